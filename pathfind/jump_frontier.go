package pathfind

import (
	"image"
	"math/bits"
)

// node is a tile where a path may turn, and one way of getting there.
type node struct {
	cost, total  int64 // without and with the estimate of what remains
	x, y         int32
	parent, next int32 // the node before on the path, and the next in the bucket
	heading      heading
}

func (n *node) point() image.Point { return image.Pt(int(n.x), int(n.y)) }

const (
	none        = -1 // in place of a node's number
	buckets     = 64
	bucketShift = 29 // a bucket spans about 0.4 of a step
)

// frontier holds the nodes that wait to be expanded, in a ring of buckets by
// total. It is cheaper than a heap because it does not sort within a bucket,
// where the newest comes first. A node may thus be expanded before a slightly
// better way to it is known, and is then expanded again.
type frontier struct {
	nodes    []node // every node of the search, waiting or not
	heads    [buckets]int32
	lowest   int64  // the bucket being emptied
	occupied uint64 // bit i is for bucket lowest+i
}

// reset empties the frontier, for totals from the one given upwards.
func (f *frontier) reset(total int64) {
	f.nodes, f.occupied, f.lowest = f.nodes[:0], 0, total>>bucketShift
	for i := range f.heads {
		f.heads[i] = none
	}
}

// floor is a total that no waiting node is below.
func (f *frontier) floor() int64 { return f.lowest << bucketShift }

// push makes a node wait. One that is beyond the ring goes in the last bucket,
// from which pop moves it on.
func (f *frontier) push(id int32) {
	n := &f.nodes[id]
	ahead := uint(min(n.total>>bucketShift-f.lowest, buckets-1))
	head := &f.heads[(uint(f.lowest)+ahead)%buckets]
	n.next, *head = *head, id
	f.occupied |= 1 << (ahead % buckets)
}

// pop takes a node from the lowest bucket that has one, or returns none.
func (f *frontier) pop() int32 {
	for f.occupied != 0 {
		skip := uint(bits.TrailingZeros64(f.occupied)) % buckets
		f.occupied >>= skip
		f.lowest += int64(skip)
		head := &f.heads[uint(f.lowest)%buckets]
		id := *head
		n := &f.nodes[id]
		*head = n.next
		f.occupied &^= uint64(bit(n.next == none))
		if n.total>>bucketShift == f.lowest {
			return id
		}
		f.push(id)
	}
	return none
}
