package terminal

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

func wantedBetween(b *screen.Between) []string {
	texts, cans := []string{b.Title, b.Prompt}, b.Bin
	if len(b.Yards) == 0 {
		cans = b.Cans()
	}
	for index, can := range cans {
		if change, changes := changeAt(b, index); changes && len(b.Yards) == 0 {
			can = change.After
		}
		texts = append(texts, can.Title)
	}
	for _, yard := range b.Yards {
		texts = append(texts, yard.Title, yard.Prize.Title)
		for _, wave := range yard.Waves {
			texts = append(texts, wave.When)
		}
		for _, topic := range yard.Terrain {
			texts = append(texts, b.Topics[topic].Label)
		}
	}
	return texts
}

func TestBetweenYardsAllFitsAndEveryCardTakesTheMouse(t *testing.T) {
	setup := gametest.RoundOfYards(t, 2, gametest.Lookout)
	setup.Campaign.Hero.Cans = []string{"fizz", "spray", "burst", "lob", "fumes"}
	app, err := screen.New(screen.Config{Host: screen.Terminal, Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	g, h := tour.For(app), simulate(t, image.Pt(minWidth, minHeight), 256)
	g.Press(input.Confirm, input.Wait, input.Wait, input.Wait)
	g.Act(view.Action{Verb: view.Counter})
	g.Update(time.Minute)
	check := func(name string, maps int) {
		t.Helper()
		f := g.Frame()
		shown := h.show(f)
		expectWhole(t, name, f, shown)
		if !strings.Contains(shown, "The Basement √@·") || strings.Count(shown, "@→") < maps {
			t.Errorf("%s lacks the route or a map:\n%s", name, shown)
		}
		for index := range f.Page.Menu {
			card := func(z zone) bool {
				return h.painter.targetAt(z.area.Min) == input.Target{Kind: input.Choice, Index: index}
			}
			if !slices.ContainsFunc(h.painter.zones, card) {
				t.Errorf("%s has no card %d to click", name, index)
			}
		}
	}
	check("the cans", 0)
	g.Press(input.Explore)
	check("the yards", 2)
	for i := range g.Frame().Between.Yards {
		yard := &g.Frame().Between.Yards[i]
		yard.Waves = slices.Repeat(yard.Waves[:1], 6)
		yard.Waves[5].When = "Beat 20"
	}
	check("six waves", 2)
}

func TestEveryLiningIsWholeInACrowdedRow(t *testing.T) {
	rules := gametest.Start(t, gametest.Round(t, 1)).View().Rules
	for _, lining := range rules.Linings {
		card := screen.Prize{Card: screen.Card{Entry: narrate.Lining(lining)}, Sort: screen.LiningPrize}
		card.Brief = card.Text
		b := &screen.Between{
			Offers: slices.Repeat([]screen.Prize{card}, 6), Selected: -1, Held: -1, Pointed: -1,
			Linings: []screen.Prize{card}, Buttons: []screen.Button{{Label: "Go"}},
		}
		frame := &screen.Frame{Rules: rules.Campaign, Between: b, Route: &screen.Route{}}
		if shown := simulate(t, image.Pt(minWidth, minHeight), 256).show(frame); strings.Contains(shown, "…") {
			t.Errorf("%s is cut short:\n%s", lining.Name, shown)
		}
	}
}
