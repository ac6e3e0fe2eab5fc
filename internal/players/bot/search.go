package bot

import (
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// beam tries actions on a guess, keeping the best width lines at each of depth turns.
// It reuses its memory.
type beam struct {
	depth, width int
	// allows, if set, limits what it may do.
	allows func(from game.Guess, action view.Action, first bool) bool

	// searched is how many turns the lines are long.
	searched      int
	tree          tree
	lines, longer []line
	actions       []view.Action
	ranks         []rank
}

// line is a sequence of actions, remembered by its first.
type line struct {
	*position
	first view.Action
	at    image.Point // the hero's, once it may be kept
	// worth is of the position, and total of every position on the way, so that
	// sooner is better.
	worth, total int
}

// follow returns a guess at a view that came of an action, to search from. It is good until the next call.
func (b *beam) follow(v *view.View, action view.Action) game.Guess {
	b.clear()
	return b.tree.follow(v, action)
}

func (b *beam) clear() {
	for _, l := range b.lines {
		b.tree.leave(l.position)
	}
	b.lines = b.lines[:0]
}

// best returns the line that ends best. Its guess is good until the next call.
func (b *beam) best(from game.Guess, worth func(game.Guess) int) line {
	b.clear()
	b.lines = append(b.lines, line{position: b.tree.start(from)})
	b.searched = 0
	return b.deepen(b.depth, worth)
}

// deepen carries the last search on by some turns.
func (b *beam) deepen(turns int, worth func(game.Guess) int) line {
	for range turns {
		b.longer = b.longer[:0]
		for _, l := range b.lines {
			if l.Outcome() != view.Playing {
				l.total += l.worth
				b.longer = append(b.longer, l)
				continue
			}
			b.extend(l, b.searched == 0, worth)
			b.tree.leave(l.position)
		}
		b.prune()
		b.searched++
	}
	return b.lines[0]
}

// mayTry leaves out taking a can, which is the shopper's to decide, and a rewind.
func (b *beam) mayTry(from game.Guess, action view.Action, isFirst bool) bool {
	if action.Verb == view.Take || action.Verb == view.Rewind {
		return false
	}
	return b.allows == nil || b.allows(from, action, isFirst)
}

// allowed narrows some actions in place. With nothing left, it allows a wait, which is always legal.
func (b *beam) allowed(from game.Guess, actions []view.Action, isFirst bool) []view.Action {
	actions = slices.DeleteFunc(actions, func(a view.Action) bool { return !b.mayTry(from, a, isFirst) })
	if len(actions) == 0 {
		return append(actions, view.Action{Verb: view.Wait})
	}
	return actions
}

func (b *beam) extend(l line, isFirst bool, worth func(game.Guess) int) {
	b.actions = l.AppendChoices(b.actions[:0])
	for _, action := range b.allowed(l.Guess, b.actions, isFirst) {
		next := l
		next.position = b.tree.after(l.position, action)
		if isFirst {
			next.first = action
		}
		next.worth = worth(next.Guess)
		next.total += next.worth
		b.longer = append(b.longer, next)
	}
}

// rank stands for a line in sorting, since it is much smaller.
type rank struct{ worth, total, index int32 }

func betterFirst(a, b rank) int {
	switch {
	case a.worth != b.worth:
		return int(b.worth - a.worth)
	case a.total != b.total:
		return int(b.total - a.total)
	}
	return int(a.index - b.index)
}

// prune keeps the best few of the longer lines that do not look alike.
func (b *beam) prune() {
	b.lines, b.ranks = b.lines[:0], b.ranks[:0]
	for i := range b.longer {
		b.ranks = append(b.ranks, rank{int32(b.longer[i].worth), int32(b.longer[i].total), int32(i)})
	}
	slices.SortFunc(b.ranks, betterFirst)
	for _, r := range b.ranks {
		l := &b.longer[r.index]
		if len(b.lines) < b.width {
			l.at = l.HeroAt()
		}
		if len(b.lines) == b.width || b.hasLike(l) {
			b.tree.leave(l.position)
			continue
		}
		b.lines = append(b.lines, *l)
	}
}

// hasLike reports whether a line that is kept has the same worth, with the hero on the same tile.
func (b *beam) hasLike(l *line) bool {
	for i := len(b.lines) - 1; i >= 0 && b.lines[i].worth == l.worth; i-- {
		if b.lines[i].at == l.at {
			return true
		}
	}
	return false
}
