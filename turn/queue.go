// Package turn runs turn-based games: a [Queue] says who acts next, a [Scheduler]
// does so with speeds and delayed events, and a [Loop] keeps game turns apart
// from drawn frames.
package turn

import "slices"

// Queue gives each actor one go a round, in the order that they were added.
// Actors may come and go in mid-round. After [Queue.Clone],
// a copy plays on by itself. The zero Queue is empty and ready to use.
type Queue[ID comparable] struct {
	actors []ID
	next   int
}

// Add puts an actor at the back. Added in mid-round, it acts in that round.
// An actor added twice acts twice a round.
func (q *Queue[ID]) Add(actor ID) {
	q.actors = append(q.actors, actor)
}

// Remove takes an actor out at once, however often it was added.
// Nobody else gains or loses a go. As == does, it panics on an ID that is an
// interface holding a slice, a map or a function.
func (q *Queue[ID]) Remove(actor ID) {
	for i := slices.Index(q.actors, actor); i >= 0; i = slices.Index(q.actors, actor) {
		q.actors = slices.Delete(q.actors, i, i+1)
		if i < q.next {
			q.next--
		}
	}
}

// Next returns the actor whose go it is. At the end of a round it returns
// false once, and the call after that starts the next round.
func (q *Queue[ID]) Next() (actor ID, ok bool) {
	if q.next == len(q.actors) {
		q.next = 0
		return actor, false
	}
	q.next++
	return q.actors[q.next-1], true
}

// Clone returns a copy that shares nothing with q.
func (q *Queue[ID]) Clone() Queue[ID] {
	return Queue[ID]{actors: slices.Clone(q.actors), next: q.next}
}
