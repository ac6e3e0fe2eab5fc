package coach

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// longestLine is the most turns that a way out may take.
const longestLine = 160

// beam looks for a line that clears a yard, keeping the best few positions at each turn. It
// holds at most twice its width in guesses, and reuses their memory.
type beam struct {
	pool  game.Pool
	width int

	// level is the positions after as many turns as there are trails. Those before extended have
	// been tried, and led to the options.
	level    []game.Guess
	extended int
	options  []option
	// trails has the options that were kept at each turn, and next the guesses of the last of those.
	trails [][]option
	next   []game.Guess

	// line is set once it has won. Until then, pruned says that it has passed over some position.
	line   []view.Action
	pruned bool

	actions []view.Action
	seen    map[uint64]bool
	alike   map[outline]int32
}

// option is an action from a position of the level before, and what it comes to.
type option struct {
	action actionCode
	clears bool
	from   int32
	outline
	// echo counts the earlier options with the same outline.
	echo int32
}

// outline is a rough likeness of a position.
type outline struct {
	worth int32
	x, y  int16
}

// actionCode is an action of a fight, in less room.
type actionCode struct {
	verb view.Verb
	way  grid.Direction
}

func (c actionCode) action() view.Action { return view.Action{Verb: c.verb, Way: c.way} }

// start drops any search that was under way.
func (b *beam) start(from *view.View, width int) {
	b.release(b.level)
	b.release(b.next)
	b.level, b.next = append(b.level[:0], b.pool.Imagine(from)), b.next[:0]
	b.width, b.extended = width, 0
	b.options, b.trails = b.options[:0], nil
	b.line, b.pruned = nil, false
	b.seen, b.alike = map[uint64]bool{}, map[outline]int32{}
}

func (b *beam) release(guesses []game.Guess) {
	for _, g := range guesses {
		b.pool.Put(g)
	}
}

// over reports whether it has won, or has nowhere left to look.
func (b *beam) over() bool { return b.line != nil || len(b.level) == 0 }

// step does a little of the search, and returns what that cost in turns played.
func (b *beam) step() int {
	switch {
	case b.extended < len(b.level):
		return b.extend()
	case len(b.options) > 0:
		return b.choose()
	}
	return b.advance()
}

// extend tries every action from one position.
func (b *beam) extend() int {
	from := b.level[b.extended]
	b.actions = slices.DeleteFunc(from.AppendChoices(b.actions[:0]), isNoMove)
	for _, action := range b.actions {
		after := b.pool.After(from, action)
		if fingerprint := after.Fingerprint(); after.Outcome() != view.Lost && !b.seen[fingerprint] {
			b.seen[fingerprint] = true
			b.note(action, after)
		}
		b.pool.Put(after)
	}
	b.extended++
	if b.extended == len(b.level) && len(b.options) == 0 {
		b.giveUp()
	}
	return len(b.actions)
}

// isNoMove reports whether an action is anything but a step, a wait or a counter, such as taking a can.
func isNoMove(a view.Action) bool {
	return a.Verb != view.Step && a.Verb != view.Wait && a.Verb != view.Counter
}

func (b *beam) note(action view.Action, after game.Guess) {
	at := after.HeroAt()
	like := outline{int32(bot.Judge(after)), int16(at.X), int16(at.Y)}
	b.options = append(b.options, option{
		action: actionCode{action.Verb, action.Way}, clears: after.Cleared(), from: int32(b.extended),
		outline: like, echo: b.alike[like],
	})
	b.alike[like]++
}

func (b *beam) giveUp() {
	b.release(b.level)
	b.level = b.level[:0]
}

// echoCost is what an option loses in rank for each that looks like it, so that the beam stays varied.
const echoCost = 20

func betterFirst(a, b option) int {
	if a.clears != b.clears {
		if a.clears {
			return -1
		}
		return 1
	}
	return cmp.Or(
		cmp.Compare(b.worth-echoCost*b.echo, a.worth-echoCost*a.echo),
		cmp.Compare(a.from, b.from), cmp.Compare(a.action.verb, b.action.verb), cmp.Compare(a.action.way, b.action.way))
}

// choose keeps the best of a turn's options.
func (b *beam) choose() int {
	const sortedPerTurn = 16
	cost := 1 + len(b.options)/sortedPerTurn
	slices.SortFunc(b.options, betterFirst)
	kept := slices.Clone(b.options[:min(b.width, len(b.options))])
	b.pruned = b.pruned || len(kept) < len(b.options)
	b.trails, b.options = append(b.trails, kept), b.options[:0]
	clear(b.seen)
	clear(b.alike)
	if kept[0].clears {
		b.line = b.bestLine()
	} else if len(b.trails) == longestLine {
		b.pruned = true
		b.giveUp()
	}
	return cost
}

// advance plays one of the options that were kept. After the last, those are the level.
func (b *beam) advance() int {
	kept := b.trails[len(b.trails)-1]
	o := kept[len(b.next)]
	b.next = append(b.next, b.pool.After(b.level[o.from], o.action.action()))
	if len(b.next) == len(kept) {
		b.release(b.level)
		b.level, b.next, b.extended = b.next, b.level[:0], 0
	}
	return 1
}

// bestLine returns the actions that lead to the best of the latest options.
func (b *beam) bestLine() []view.Action {
	line, index := make([]view.Action, len(b.trails)), int32(0)
	for turn, kept := range slices.Backward(b.trails) {
		line[turn], index = kept[index].action.action(), kept[index].from
	}
	return line
}
