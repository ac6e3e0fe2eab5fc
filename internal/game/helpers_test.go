package game_test

import (
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/internal/gametest"
	"github.com/binday-game/binday/internal/view"
	"github.com/binday-game/binday/mapfile"
)

// play takes actions written as n, e, s and w for steps and a dot for a wait,
// and returns the last turn's events.
func play(t *testing.T, g *game.Game, actions string) (events []view.Event) {
	t.Helper()
	for _, letter := range actions {
		action := view.Action{Verb: view.Wait}
		if i := strings.IndexRune("nesw", letter); i >= 0 {
			action = view.StepTo(grid.Directions()[i])
		}
		var err error
		if events, err = g.Do(action); err != nil {
			t.Fatalf("%v: %v", action, err)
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

// draw returns a view as a text map, with ? for what was never seen.
func draw(rules *campaign.Campaign, v *view.View) string {
	bounds := v.Terrain.Bounds()
	glyphs := map[image.Point]string{}
	glyphOf := map[string]string{}
	for glyph, name := range rules.Legend() {
		glyphOf[name] = string(glyph)
	}
	for _, item := range v.Items {
		glyphs[item.At] = glyphOf[campaign.LabelledName(item.Kind, item.Label)]
	}
	for _, enemy := range v.Enemies {
		glyphs[enemy.At] = glyphOf[enemy.Kind]
	}
	glyphs[v.Hero.At] = "@"
	rows := make([]string, bounds.Dy())
	for p := range grid.Points(bounds) {
		switch {
		case glyphs[p] != "":
			rows[p.Y] += glyphs[p]
		case v.Seen.At(p):
			rows[p.Y] += string(mapfile.Glyph(v.Terrain.At(p)))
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
