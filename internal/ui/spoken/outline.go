package spoken

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// Section is a heading, a list of lines, and things to press.
type Section struct {
	Heading  string
	Lines    []string
	Controls []Control
}

// Control is something to press, and the intents that it stands for.
type Control struct {
	Label   string
	Current bool
	Intents []input.Intent
}

// Outline returns the whole screen as text to browse.
func (n *Narrator) Outline(b screen.Bulletin) []Section {
	switch {
	case b.Page != nil:
		return []Section{pageSection(b.Page)}
	case b.Stage != nil:
		return []Section{{Heading: b.Stage.Title, Lines: []string{stageLine(b.Stage)}, Controls: controls(b.Stage.Buttons)}}
	case b.Board == nil:
		return nil
	}
	now := n.boardOf(b)
	top := Section{Heading: joined(", ", b.Board.Floor, b.Board.Place)}
	var s speech
	s.say(now.health(), now.count())
	if b.Aiming != nil {
		s.say(now.forecast(*b.Aiming))
	}
	s.say(now.focus(b.Board.Focus))
	s.say(b.Board.Hint)
	top.Lines = s
	if b.Timeline != nil {
		top.Controls = replayControls(b.Timeline)
	} else {
		top.Controls = playControls(b)
	}
	if !now.inTurns() || b.Busy && b.Timeline != nil {
		return []Section{top}
	}
	return append([]Section{top}, now.outline()...)
}

func (b *board) outline() []Section {
	if b.sections != nil {
		return b.sections
	}
	around := Section{Heading: "Around you", Lines: b.bearings()}
	goTo, way := "Go to ", "The way"
	if b.View.Yard != nil {
		goTo, way = "Step towards ", "The yard"
	}
	for _, place := range b.places() {
		if b.typed || place.At == b.View.Hero.At {
			around.Lines = append(around.Lines, line(b.placeName(place)))
			continue
		}
		click := input.Intent{Command: input.Click, Target: input.Target{Kind: input.Tile, Tile: place.At}}
		around.Controls = append(around.Controls, press(goTo+b.placeName(place), click))
	}
	var forecasts speech
	for _, step := range grid.Directions() {
		forecasts.say(b.forecast(view.StepTo(step)))
	}
	forecasts.say(b.forecast(view.Action{Verb: view.Wait}))
	b.sections = []Section{
		{Heading: "Danger", Lines: b.dangers()},
		{Heading: "Enemies", Lines: b.enemies()},
		{Heading: "Forecast", Lines: forecasts},
		{Heading: "Bin", Lines: b.bin()},
		around,
		{Heading: way, Lines: b.way()},
		{Heading: "Status", Lines: b.status()},
	}
	return b.sections
}

func press(label string, intents ...input.Intent) Control {
	return Control{Label: symbols.Replace(label), Intents: intents}
}

func controls(buttons []screen.Button) (all []Control) {
	for _, b := range buttons {
		if b.Label != "" && !b.Off && !b.Held {
			all = append(all, press(b.Label, input.Intent{Command: b.Command, Way: b.Way}))
		}
	}
	return all
}

// playControls keeps the directions first, so that they stay in place from turn to turn.
func playControls(b screen.Bulletin) (all []Control) {
	for _, way := range grid.Directions() {
		all = append(all, press(narrate.Capital(way.String()), input.Intent{Command: input.Move, Way: way}))
	}
	buttons := b.Board.Buttons
	if examining := b.Board.Focus != nil && b.Board.Focus.ByKeys; b.Aiming == nil && !examining {
		always := []screen.Button{{Label: "Wait", Command: input.Wait}, {Label: "All actions", Command: input.Actions}}
		buttons = slices.Concat(always, slices.DeleteFunc(slices.Clone(buttons), func(b screen.Button) bool {
			return b.Command == input.Wait || b.Command == input.Actions
		}))
	}
	return append(all, controls(buttons)...)
}

var replayLabels = map[grid.Direction]string{
	grid.North: "Faster", grid.South: "Slower", grid.West: "Previous turn", grid.East: "Next turn",
}

func replayControls(t *screen.Timeline) []Control {
	buttons := slices.Clone(t.Buttons)
	for i, b := range buttons {
		buttons[i].Label = cmp.Or(replayLabels[b.Way], b.Label)
	}
	return controls(buttons)
}

// Select is the intent that moves to one of a page's choices, and does not choose it.
func Select(index int) input.Intent {
	return input.Intent{Command: input.Point, Target: input.Target{Kind: input.Choice, Index: index}}
}

// Choose is the intent that chooses one of a page's choices.
func Choose(index int) input.Intent {
	return input.Intent{Command: input.Click, Target: input.Target{Kind: input.Choice, Index: index}}
}

func pageSection(p *screen.Page) Section {
	text := pageText(p)
	text.say(p.Note)
	section := Section{Heading: pageTitle(p), Lines: text}
	for i, choice := range choices(p) {
		control := press(choice, Choose(i))
		control.Current = i == p.Selected
		section.Controls = append(section.Controls, control)
		if adjustable(p, i) {
			section.Controls = append(section.Controls,
				press(p.Menu[i]+": previous value", Select(i), input.Intent{Command: input.Move, Way: grid.West}),
				press(p.Menu[i]+": next value", Select(i), input.Intent{Command: input.Move, Way: grid.East}))
		}
	}
	section.Controls = append(section.Controls, controls(p.Buttons)...)
	return section
}
