package bot

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// beam tries actions on a guess, keeping the best width lines at each of depth turns.
// It reuses its memory.
type beam struct {
	depth, width int
	// allows, if set, limits what it may do.
	allows func(action view.Action, first bool) bool

	pool          game.Pool
	lines, longer []line
	tiles         []image.Point // the hero's, in each of lines
	actions       []view.Action
}

// line is a sequence of actions, remembered by its first.
type line struct {
	game.Guess
	first view.Action
	// worth is of the position, and total of every position on the way, so that
	// sooner is better.
	worth, total int
}

// best returns the line that ends best. Its guess is good until the next call.
func (b *beam) best(from game.Guess, worth func(game.Guess) int) line {
	for _, l := range b.lines {
		b.pool.Put(l.Guess)
	}
	b.lines = append(b.lines[:0], line{Guess: from})
	for depth := range b.depth {
		b.longer = b.longer[:0]
		for _, l := range b.lines {
			if l.Outcome() != view.Playing {
				l.total += l.worth
				b.longer = append(b.longer, l)
				continue
			}
			b.extend(l, depth == 0, worth)
			b.pool.Put(l.Guess)
		}
		slices.SortStableFunc(b.longer, func(a, b line) int { return cmp.Or(cmp.Compare(b.worth, a.worth), cmp.Compare(b.total, a.total)) })
		b.prune()
	}
	return b.lines[0]
}

// mayTry leaves out taking a can, which is the shopper's to decide.
func (b *beam) mayTry(action view.Action, isFirst bool) bool {
	return action.Verb != view.Take && (b.allows == nil || b.allows(action, isFirst))
}

func (b *beam) extend(l line, isFirst bool, worth func(game.Guess) int) {
	try := func(action view.Action) {
		next := l
		if next.Guess = b.pool.After(l.Guess, action); isFirst {
			next.first = action
		}
		next.worth = worth(next.Guess)
		next.total += next.worth
		b.longer = append(b.longer, next)
	}
	b.actions = l.AppendLegal(b.actions[:0])
	for _, action := range b.actions {
		switch {
		case !b.mayTry(action, isFirst):
		case action.Verb == view.Step || !l.BeatIsNext():
			try(action)
		default:
			for _, action.Way = range grid.Directions() {
				try(action)
			}
		}
	}
}

// prune keeps the first few of the longer lines that do not look alike.
func (b *beam) prune() {
	b.lines, b.tiles = b.lines[:0], b.tiles[:0]
	for _, l := range b.longer {
		at, alike := l.Hero().At, len(b.lines) >= b.width
		for i := len(b.lines) - 1; !alike && i >= 0 && b.lines[i].worth == l.worth; i-- {
			alike = b.tiles[i] == at
		}
		if alike {
			b.pool.Put(l.Guess)
		} else {
			b.lines, b.tiles = append(b.lines, l), append(b.tiles, at)
		}
	}
}
