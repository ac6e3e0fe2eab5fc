package turn

import (
	"cmp"
	"container/heap"
	"maps"
	"slices"
)

// entry is something that waits on an agenda.
type entry[Key comparable, Value any] struct {
	key   Key
	value Value
	due   int64
	rank  int64 // the lower goes first in a tie
	place int   // in the heap
}

// agenda finds the soonest of its entries, or any by its key. The zero agenda
// is empty.
type agenda[Key comparable, Value any] struct {
	heap  entryHeap[Key, Value]
	byKey map[Key]*entry[Key, Value]
}

func (a *agenda[Key, Value]) add(e entry[Key, Value]) {
	if a.byKey == nil {
		a.byKey = map[Key]*entry[Key, Value]{}
	}
	a.byKey[e.key] = &e
	heap.Push(&a.heap, &e)
}

func (a *agenda[Key, Value]) remove(key Key) bool {
	e, found := a.byKey[key]
	if found {
		delete(a.byKey, key)
		heap.Remove(&a.heap, e.place)
	}
	return found
}

func (a *agenda[Key, Value]) move(e *entry[Key, Value], due int64) {
	e.due = due
	heap.Fix(&a.heap, e.place)
}

// soonest returns the least due time, or never if there are no entries.
func (a *agenda[Key, Value]) soonest() int64 {
	if len(a.heap) == 0 {
		return never
	}
	return a.heap[0].due
}

func (a *agenda[Key, Value]) byRank() []*entry[Key, Value] {
	return slices.SortedFunc(maps.Values(a.byKey), func(e, f *entry[Key, Value]) int {
		return cmp.Compare(e.rank, f.rank)
	})
}

func (a *agenda[Key, Value]) clone() agenda[Key, Value] {
	entries := make([]entry[Key, Value], len(a.heap))
	clone := agenda[Key, Value]{
		heap:  make(entryHeap[Key, Value], len(a.heap)),
		byKey: make(map[Key]*entry[Key, Value], len(a.heap)),
	}
	for i, e := range a.heap {
		entries[i] = *e
		clone.heap[i] = &entries[i]
		clone.byKey[e.key] = &entries[i]
	}
	return clone
}

// entryHeap implements [heap.Interface].
type entryHeap[Key comparable, Value any] []*entry[Key, Value]

func (h entryHeap[Key, Value]) Len() int { return len(h) }

func (h entryHeap[Key, Value]) Less(i, j int) bool {
	return h[i].due < h[j].due || h[i].due == h[j].due && h[i].rank < h[j].rank
}

func (h entryHeap[Key, Value]) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].place, h[j].place = i, j
}

func (h *entryHeap[Key, Value]) Push(added any) {
	e := added.(*entry[Key, Value])
	e.place = len(*h)
	*h = append(*h, e)
}

func (h *entryHeap[Key, Value]) Pop() any {
	last := len(*h) - 1
	e := (*h)[last]
	*h = slices.Delete(*h, last, last+1)
	return e
}
