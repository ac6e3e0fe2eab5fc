package bot

import (
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// tree owns the guesses of a search. Nothing in a yard is hidden, so there it keeps them, and
// the next turn's search need not play them again.
type tree struct {
	pool  game.Pool
	spare []*position
	// root is nil unless guesses are being kept.
	root *position
}

// position is a guess, the action that led to it, and those that are kept from one action on.
type position struct {
	game.Guess
	action view.Action
	next   []*position
}

// follow returns a guess at a view, which came of an action. It is good until the next call.
func (t *tree) follow(v *view.View, action view.Action) game.Guess {
	old := t.root
	t.root = nil
	if old != nil {
		for i, p := range old.next {
			if p.action == action && p.StandsFor(v) {
				t.root = p
				old.next = append(old.next[:i], old.next[i+1:]...)
				break
			}
		}
		t.free(old)
	}
	if v.Yard == nil {
		return game.Imagine(v)
	}
	if t.root == nil {
		t.root = t.hold(t.pool.Imagine(v), action)
	}
	return t.root.Guess
}

// start returns the position of a guess, which it takes over.
func (t *tree) start(from game.Guess) *position {
	if t.root != nil && t.root.Guess != from {
		t.free(t.root)
		t.root = nil
	}
	if t.root != nil {
		return t.root
	}
	return t.hold(from, view.Action{})
}

func (t *tree) after(from *position, action view.Action) *position {
	for _, p := range from.next {
		if p.action == action {
			return p
		}
	}
	p := t.hold(t.pool.After(from.Guess, action), action)
	if t.root != nil {
		from.next = append(from.next, p)
	}
	return p
}

func (t *tree) hold(guess game.Guess, action view.Action) *position {
	last := len(t.spare) - 1
	if last < 0 {
		return &position{Guess: guess, action: action}
	}
	p := t.spare[last]
	t.spare = t.spare[:last]
	p.Guess, p.action, p.next = guess, action, p.next[:0]
	return p
}

// leave says that this search is done with a position.
func (t *tree) leave(p *position) {
	if t.root == nil {
		t.free(p)
	}
}

func (t *tree) free(p *position) {
	for _, next := range p.next {
		t.free(next)
	}
	t.pool.Put(p.Guess)
	t.spare = append(t.spare, p)
}
