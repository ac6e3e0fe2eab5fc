package brain

import "image"

// Patrol walks from post to post while it is unaware, and is otherwise a
// [Warrior]. It looks about for one go at each post, and passes over one that
// it can get no nearer to. After a chase it takes up its round again.
//
// It keeps its place in the round, so give each body a Patrol of its own, and
// save it with the body. Perceive puts the next post in Memory.LastKnown, so
// Steps must lead there even while the body is unaware.
type Patrol struct {
	Lookout
	// Posts are visited in order, and the first follows the last. One post makes
	// a sentry, and with none the body stays where it is.
	Posts []image.Point
	// Next is the index of the post that it is heading for. One that is out of
	// range counts as 0.
	Next int
}

// Perceive implements [Brain] and [Mind].
func (p *Patrol) Perceive(m Memory, s Senses) Memory {
	m = p.Lookout.Perceive(m, s)
	if m.Awareness == Unaware && len(p.Posts) > 0 {
		m.LastKnown = p.Posts[p.next()]
	}
	return m
}

// Decide implements [Brain].
func (p *Patrol) Decide(s Situation) Decision { return p.Choose(Scene{Situation: s}) }

// Choose implements [Mind].
func (p *Patrol) Choose(s Scene) Decision {
	if s.Memory.Awareness != Unaware || len(p.Posts) == 0 {
		return Warrior{}.Choose(s)
	}
	if s.Memory.LastKnown != p.Posts[p.next()] {
		return s.lookAbout() // until Perceive has pointed Steps at the post
	}
	if step := s.approach(); step.Verb == Step {
		return step
	}
	p.Next = (p.next() + 1) % len(p.Posts)
	return s.lookAbout()
}

func (p *Patrol) next() int {
	if p.Next < 0 || p.Next >= len(p.Posts) {
		return 0
	}
	return p.Next
}
