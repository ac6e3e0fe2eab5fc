package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func betweenYards(t *testing.T, cans ...string) tour.Guide {
	t.Helper()
	setup := gametest.RoundOfYards(t, 2, gametest.Lookout)
	setup.Campaign.Hero.Cans = cans
	app, err := screen.New(screen.Config{Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	g := tour.For(app)
	g.Press(input.Confirm, input.Wait, input.Wait, input.Wait)
	g.Act(view.Action{Verb: view.Counter})
	g.Update(time.Minute)
	return g
}

// crowd gives a frame the most and the longest of all that a campaign may have.
func crowd(f *screen.Frame) {
	const long = "Wm Wide Worm Mow Mammoth"
	b := f.Between
	b.Offers = slices.Repeat(b.Offers[:1], 6)
	b.Offers[5].Title, b.Bin[0].Title = long, long
	b.Left = "Leaving " + screen.Titles(b.Offers)
	if len(b.Yards) == 0 {
		f.Page.Menu = make([]string, len(b.Cans()))
	}
	for i := range b.Yards {
		yard := &b.Yards[i]
		yard.Title, yard.Prize.Title = long, long
		yard.Waves = slices.Repeat(yard.Waves[:1], 6)
		yard.Waves[5] = screen.WaveOffer{When: "Beat 20", Packs: long + ", " + long, Crowds: slices.Repeat([]screen.Crowd{{Count: 3}}, 4)}
		yard.Terrain = make([]int, 7)
	}
	f.Route.Districts, f.Route.Yards = nil, 40
	for first := 0; first < f.Route.Yards; first += 4 {
		f.Route.Districts = append(f.Route.Districts, screen.District{Name: long, Look: "tomb", First: first, Yards: 4})
	}
}

func checkBetween(t *testing.T, r *Renderer, name string, f *screen.Frame) {
	t.Helper()
	if f.Device == input.ByTouch {
		for _, v := range slices.Concat(phoneViews(true), phoneViews(false)) {
			checkPhone(t, r, name, f, v)
			checkNamed(t, r, name, f.Between)
		}
		return
	}
	for _, size := range []image.Point{usual, {MinWidth, MinHeight}, {360, 640}, {533, 300}, {480, 270}, {800, 450}} {
		checkFit(t, r, name, f, size)
		checkNamed(t, r, name, f.Between)
	}
}

// checkNamed checks that the last picture has each wave of the yard that is selected.
func checkNamed(t *testing.T, r *Renderer, name string, b *screen.Between) {
	t.Helper()
	said := fmt.Sprint(r.Audit.Lines)
	for i := 0; len(b.Yards) > 0 && i < len(b.Yards[b.Selected].Waves); i++ {
		if when := b.Yards[b.Selected].Waves[i].When; !strings.Contains(said, when) {
			t.Errorf("%s at %v leaves out %q", name, r.Size, when)
		}
	}
}

func TestBetweenYardsTheLeastAndTheMostFitEverySize(t *testing.T) {
	var r Renderer
	for _, device := range []input.Device{input.ByKeys, input.ByTouch} {
		for _, cans := range [][]string{{"fizz"}, {"fizz", "spray", "burst", "lob", "fumes"}} {
			if testing.Short() && len(cans) == 1 {
				continue
			}
			g := betweenYards(t, cans...)
			g.Handle(input.Intent{From: input.Source{Device: device}})
			for _, step := range []string{"the cans", "the yards"} {
				if len(cans) > 1 {
					crowd(g.Frame())
				}
				checkBetween(t, &r, fmt.Sprint(step, " with ", cans), g.Frame())
				g.Press(input.Explore)
			}
		}
	}
}

func TestATallPhoneShowsBothYardsAtOnce(t *testing.T) {
	g := betweenYards(t, "fizz")
	g.Handle(input.Intent{From: input.Source{Device: input.ByTouch}})
	g.Press(input.Explore)
	var r Renderer
	for height, want := range map[int]int{844: 2, 553: 1} {
		v := viewOn(tour.Phone{Upright: image.Pt(390, height), Density: 3}, true)
		checkPhone(t, &r, "the yards", g.Frame(), v)
		if got := strings.Count(fmt.Sprint(r.Audit.Lines), "Start"); got != want {
			t.Errorf("a phone %d high shows the waves of %d yards, want %d", height, got, want)
		}
	}
}

func TestTheMouseFindsEveryEnemyAndTerrainOnOfferAndItsTipFits(t *testing.T) {
	g := betweenYards(t, "fizz")
	g.Press(input.Explore)
	var r Renderer
	for index, topic := range g.Frame().Between.Topics {
		if index == g.Frame().Between.Yards[topic.Yard].Hatch {
			continue
		}
		target := input.Target{Kind: input.Field, Index: index}
		g.Handle(input.Intent{Command: input.Point, Target: target})
		checkFit(t, &r, topic.Label, g.Frame(), usual)
		found := slices.ContainsFunc(r.zones, func(z zone) bool { return r.TargetAt(middleOf(z.area)) == target })
		if !found || !strings.Contains(fmt.Sprint(r.Audit.Lines), topic.Title) || len(r.Audit.Overlays) != 1 {
			t.Errorf("%s has no tip", topic.Label)
		}
	}
}

func TestAFullBuildALiningAndABossFitEverySize(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Lookout, gametest.Yard{Map: "#######/#@..Q.#/#.....#/#######"})
	c := setup.Campaign
	c.Hero.Cans, c.Hero.Tabs = []string{"arrow", "boomerang", "shards"}, []string{"twin", "ring-pull", "fork"}
	c.Hero.HP, c.Floors[0].Linings = 1, 3
	for _, lining := range c.Linings[:7] {
		c.Hero.Linings = append(c.Hero.Linings, lining.Name)
	}
	app, err := screen.New(screen.Config{Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	g := tour.For(app)
	g.Press(input.Confirm, input.Wait, input.Wait, input.Wait)
	g.Act(view.Action{Verb: view.Counter})
	g.Update(time.Minute)
	var r Renderer
	check := func(name, want string) {
		for _, device := range []input.Device{input.ByTouch, input.ByKeys} {
			if testing.Short() && device == input.ByTouch {
				continue
			}
			g.Handle(input.Intent{From: input.Source{Device: device}})
			checkBetween(t, &r, name, g.Frame())
			if !strings.Contains(fmt.Sprint(r.Audit.Lines), want) {
				t.Errorf("%s leaves out %q", name, want)
			}
		}
	}
	check("the linings", g.Frame().Between.Offers[0].Title)
	g.Move(grid.West)
	check("a stolen can", "Large Arrow")
	g.Press(input.Explore)
	waves := &g.Frame().Between.Yards[0].Waves
	*waves = slices.Repeat(*waves, 7)
	checkPhone(t, &r, "many waves", touched(g.Frame()), phoneView{image.Pt(445, 177), 1.5})
	check("the boss", "The Boiler")
	g.Press(input.Confirm)
	check("the question", "Go on, and recycle")
}

func touched(f *screen.Frame) *screen.Frame {
	same := *f
	same.Device = input.ByTouch
	return &same
}
