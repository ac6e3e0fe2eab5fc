package things_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/things"
)

func TestEverythingCanBeExaminedWithoutSpoilers(t *testing.T) {
	setup := gametest.OnMap(t, "@123%>...G+./#")
	g := gametest.Start(t, setup)
	examine := func(x, y int, want string) {
		t.Helper()
		if got := fmt.Sprint(things.Of(g.View(), nil).Describe(image.Pt(x, y))); !strings.Contains(got, want) {
			t.Errorf("%d,%d: %s does not say %q", x, y, got, want)
		}
	}
	step := func() {
		if _, err := g.Do(view.StepTo(grid.East)); err != nil {
			t.Fatal(err)
		}
	}
	examine(0, 0, "Recycling bin, 5 HP")
	examine(0, 1, "Wall")
	examine(1, 0, "could be healing, poison or impaired vision")
	examine(4, 0, "heal 2 HP")
	examine(5, 0, "to win")
	examine(9, 0, "Garbage bag, 3 of 3 HP")
	examine(9, 0, "3 bites and costs you 2 HP")
	examine(10, 0, "Door")
	examine(11, 0, "Unexplored")
	step()
	examine(1, 0, "heal 2 HP a turn for 2 more turns")
	examine(2, 0, "could be poison or impaired vision")
	step()
	examine(3, 0, "can only be impaired vision")
	step()
	examine(10, 0, "Out of sight")
}

func TestExamineTellsOfWhatThreatensATile(t *testing.T) {
	g := gametest.Start(t, gametest.CryptOnMap(t, "..../@>w./...."))
	for action := view.StepTo(grid.East); len(g.View().Sweeps) == 0; action = (view.Action{}) {
		if _, err := g.Do(action); err != nil {
			t.Fatal(err)
		}
	}
	for p, want := range map[image.Point]string{
		{1, 0}: "The skeleton warrior sweeps this tile in 0.4 s, for 2.",
		{3, 1}: "Open ground. In reach of a skeleton warrior (2).",
		{3, 0}: "Open ground.",
	} {
		if got := things.Of(g.View(), nil).Describe(p); len(got) != 1 || got[0].Text != want {
			t.Errorf("%v is %+v, want %q", p, got, want)
		}
	}
}

// Whatever the view has on a tile is a thing that every host can show, and every event has words.
func TestNothingInAViewGoesUnshownOrUnsaid(t *testing.T) {
	layers, events := map[things.Layer]bool{}, map[view.EventType]bool{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		rules, err := campaign.Read(strings.NewReader(campaigntest.Random(random)), "random.toml", nil)
		if err != nil {
			continue
		}
		g := gametest.Start(t, gametest.WithMap(t, game.Setup{Campaign: rules}, campaigntest.Map(random, campaigntest.Glyphs)))
		for v := g.View(); v.Outcome == view.Playing && v.Turn < 60; v = g.View() {
			list := things.Of(v, nil)
			checkThings(t, v, list)
			for _, thing := range list.All() {
				layers[thing.Layer] = true
			}
			told, _ := g.Do(v.Legal[random.IntN(len(v.Legal))])
			for _, event := range told {
				events[event.Type] = true
				if text := narrate.Event(rules, event).Text; text == "" || strings.Contains(text, "  ") {
					t.Fatalf("seed %d: %+v is told as %q", seed, event, text)
				}
			}
		}
	}
	if len(layers) != int(things.Air)+1 || len(events) < 28 {
		t.Errorf("only %d layers and %d types of event were met", len(layers), len(events))
	}
}

func checkThings(t *testing.T, v *view.View, list things.List) {
	t.Helper()
	shown := map[image.Point]bool{}
	for _, thing := range list.All() {
		shown[thing.At] = true
		if thing.Glyph.Face == 0 || thing.Sprite == "" && thing.Layer != things.Remains {
			t.Fatalf("%+v cannot be shown", thing)
		}
	}
	for _, threat := range v.Threats {
		if threat.Danger != view.FromBlow && threat.In == 1 && !shown[threat.At] {
			t.Fatalf("nothing shows %+v", threat)
		}
	}
	some := list.All()[v.Turn%len(list.All())]
	for _, entry := range list.Describe(some.At) {
		if entry.Title == "" || strings.ContainsAny(entry.Text, "{}%") {
			t.Fatalf("%+v is described as %+v", some, entry)
		}
	}
}

func TestABeltShowsItsWayAndIsNoMarkAndAHatchHasWhoIsDue(t *testing.T) {
	g := gametest.Start(t, gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@W*.#F", Packs: []string{"A Lookout"}}))
	for g.View().BeatIn != 2 {
		if _, err := g.Do(view.Action{Verb: view.Wait}); err != nil {
			t.Fatal(err)
		}
	}
	list := things.Of(g.View(), nil)
	ground := list.In(things.Landmarks)
	if len(ground) != 2 || ground[0].Glyph.Face != '←' || len(ground[1].Due) != 1 || len(list.In(things.Marks)) > 0 {
		t.Errorf("the ground has %+v, and the marks are %+v", ground, list.In(things.Marks))
	}
}
