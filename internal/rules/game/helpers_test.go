package game_test

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/mapfile"
)

// parse reads an action written as n, e, s or w for a step, a dot for a wait, N,
// E, S or W for a wait that faces, c for a counter, or a digit for a take.
func parse(letter rune) view.Action {
	if i := strings.IndexRune("neswNESW", letter); i >= 0 {
		return view.Action{Verb: [...]view.Verb{view.Step, view.Wait}[i/4], Way: grid.Directions()[i%4]}
	}
	switch letter {
	case '.':
		return view.Action{Verb: view.Wait}
	case 'c':
		return view.Action{Verb: view.Counter}
	}
	return view.Action{Verb: view.Take, Slot: int(letter - '0')}
}

// play takes some actions, and returns the last turn's events.
func play(t *testing.T, g *game.Game, actions string) (events []view.Event) {
	t.Helper()
	for _, letter := range actions {
		var err error
		if events, err = g.Do(parse(letter)); err != nil {
			t.Fatalf("turn %d, %v: %v", g.View().Turn+1, parse(letter), err)
		}
	}
	return events
}

func after(t *testing.T, text, actions string) *view.View {
	t.Helper()
	g := gametest.Start(t, gametest.OnMap(t, text))
	play(t, g, actions)
	return g.View()
}

// draw returns a view as a text map, with ? for what was never seen, * for a mark
// and u for an untried can.
func draw(rules *campaign.Campaign, v *view.View) string {
	bounds := v.Terrain.Bounds()
	glyphs := map[image.Point]string{}
	glyphOf := map[string]string{}
	for glyph, name := range rules.Legend() {
		glyphOf[name] = string(glyph)
	}
	for _, mark := range v.Marks {
		glyphs[mark.At] = "*"
	}
	for _, item := range v.Items {
		if can, isCan := v.CanOf(item.Item); isCan {
			item.Label = can.Spell.String()
		}
		glyphs[item.At] = cmp.Or(glyphOf[campaign.LabelledName(item.Kind, item.Label)], "u")
	}
	for _, enemy := range slices.Concat(v.Traps, v.Props, v.Enemies) {
		glyphs[enemy.At] = glyphOf[enemy.Kind]
	}
	glyphs[v.Hero.At] = "@"
	rows := make([]string, bounds.Dy())
	for p := range grid.Points(bounds) {
		switch {
		case glyphs[p] != "":
			rows[p.Y] += glyphs[p]
		case v.Terrain.At(p).Own:
			rows[p.Y] += v.Terrain.At(p).Glyph
		case v.Seen.At(p):
			rows[p.Y] += string(mapfile.Glyph(v.Terrain.At(p).Base))
		default:
			rows[p.Y] += "?"
		}
	}
	return strings.Join(rows, "/")
}

func ofType(events []view.Event, what view.EventType) (found []view.Event) {
	for _, event := range events {
		if event.Type == what {
			found = append(found, event)
		}
	}
	return found
}
