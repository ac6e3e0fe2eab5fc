package tour

import (
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// LookUp turns an open almanac to a chapter and an entry, by their names.
func (g Guide) LookUp(chapter, label string) {
	index := slices.IndexFunc(g.Frame().Almanac.Chapters, func(c screen.Chapter) bool { return c.Title == chapter })
	g.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Field, Index: index}})
	index = slices.IndexFunc(g.Frame().Almanac.Entries, func(e screen.AlmanacEntry) bool { return e.Label == label })
	g.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Choice, Index: max(0, index)}})
}

// WatchTo lets the almanac's demonstration play until some of its turns have, or all of them.
func (g Guide) WatchTo(turns int) {
	for demo := g.Frame().Almanac.Demo; demo.Played < min(turns, demo.Turns); demo = g.Frame().Almanac.Demo {
		g.Update(time.Minute) // it never skips a turn
	}
}

// almanac opens it in a first run, and then with everything open.
func (v visit) almanac() {
	v.Choose("Play")
	v.Press(input.Back)
	v.Choose("Almanac")
	v.shoot("first", 0)
	v.Move(grid.North)
	v.shoot("unmet", 0)
	v.LookUp("Bins", "Pedal Bin")
	v.shoot("feat", 0)
	v.Move(grid.East)
	v.shoot("missed", 0)
	v.Press(input.Back)

	v.Settings().OpenAll = true
	defer func() { v.Settings().OpenAll = false }()
	v.Choose("Almanac")
	for _, stop := range [...]struct {
		name, chapter, label string
		turns                int
	}{
		{"enemy", "Enemies", "Mattress", 3},
		{"boss", "Bosses", "Boiler", 2},
		{"can", "Cans", "Arc", 2},
		{"tab", "Tabs", "Fork", 1},
		{"terrain", "Terrain", "Burning grease", 5},
	} {
		v.LookUp(stop.chapter, stop.label)
		v.WatchTo(stop.turns)
		v.shoot(stop.name, 300*time.Millisecond)
	}
	v.Press(input.Confirm)
	v.shoot("in-full", 0)
}
