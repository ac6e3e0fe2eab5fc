package outlook_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/outlook"
)

// atTheBeat waits until the Beat is next, with one can and enemies that stay put unless they cast.
func atTheBeat(t *testing.T, text, can string, fit func(*campaign.Hero)) (*view.View, outlook.Previewer) {
	t.Helper()
	setup := gametest.RoundOnMap(t, text, can)
	for i := range setup.Campaign.Enemies {
		if enemy := &setup.Campaign.Enemies[i]; len(enemy.Spells) == 0 {
			enemy.Brain = campaign.Prop
		}
	}
	if fit != nil {
		fit(&setup.Campaign.Hero)
	}
	g := gametest.Start(t, setup)
	for g.View().BeatIn > 1 {
		if _, err := g.Do(view.Action{Verb: view.Wait}); err != nil {
			t.Fatal(err)
		}
	}
	return g.View(), game.NewForecaster(g.View()).Preview
}

func eastward(t *testing.T, preview outlook.Previewer, verb view.Verb) *game.Preview {
	t.Helper()
	p, err := preview(view.Action{Verb: verb, Way: grid.East})
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

// offsets words some tiles by where they are from the hero, in reading order.
func offsets(v *view.View, tiles []image.Point) string {
	var from []image.Point
	for p := range grid.Points(v.Terrain.Bounds()) {
		if slices.Contains(tiles, p) {
			from = append(from, p.Sub(v.Hero.At))
		}
	}
	return fmt.Sprint(from)
}

func TestTheAimIsWhatATabLeavesIt(t *testing.T) {
	for _, c := range []struct{ text, can, tab, want string }{
		{"..@../#####/a....", "fizz", "twin", "[(-2,0) (-1,0) (1,0) (2,0)]"},
		{"..#./@.#a/..#.", "fizz", "fork", "[(0,-1) (0,1)]"},
		{"@..G..#a", "ram", "ring-pull", "[(1,0) (2,0)]"},
	} {
		v, preview := atTheBeat(t, c.text, c.can, func(hero *campaign.Hero) { hero.Tabs = []string{c.tab} })
		if front, _ := outlook.Shots(v, eastward(t, preview, view.Wait)); offsets(v, front) != c.want {
			t.Errorf("%s with %s covers %s, want %s", c.can, c.tab, offsets(v, front), c.want)
		}
	}
}

func TestAnEnemyThatWouldBeStunnedIsNotSaidToWait(t *testing.T) {
	v, _ := atTheBeat(t, "@..a", "glue", nil)
	v.Enemies[0].HP, v.Enemies[0].MaxHP = 9, 9
	preview := eastward(t, game.NewForecaster(v).Preview, view.Wait)
	if got := outlook.Intents(v, preview)[0].Says; got != "is stopped" {
		t.Errorf("the archer %s", got)
	}
}

func TestACounterKeepsTheFrontCanOnlyWithALiningThatSaysSo(t *testing.T) {
	for _, linings := range [][]string{nil, {"double bag"}} {
		v, preview := atTheBeat(t, "@OOOa", "burst", func(hero *campaign.Hero) { hero.Linings = linings })
		front, stolen := outlook.Shots(v, eastward(t, preview, view.Counter))
		option, _ := outlook.Weigh(v, preview, view.Action{Verb: view.Counter, Way: grid.East})
		both := len(linings) > 0
		if len(stolen) != 4 || (len(front) == 1) != both || (option.Also != nil) != both {
			t.Errorf("with %v the can covers %v, the counter %v, and also fires %v", linings, front, stolen, option.Also)
		}
	}
}

func TestAMirrorsReboundAndParryAreForecast(t *testing.T) {
	v, preview := atTheBeat(t, "@.i#a", "arrow", nil)
	p := eastward(t, preview, view.Wait)
	rebounds, parries := outlook.Rebounds(p), outlook.Parries(p)
	if len(rebounds) != 1 || rebounds[0].Way != grid.West || offsets(v, rebounds[0].Tiles) != "[(0,0) (1,0)]" {
		t.Errorf("it rebounds as %+v", rebounds)
	}
	if len(parries) != 1 || !parries[0].Body.Creature.Reflects || parries[0].ByShield {
		t.Errorf("it is parried as %+v", parries)
	}
}

func TestArcsJoinOnlyBodiesThatTouch(t *testing.T) {
	v, preview := atTheBeat(t, "@.GG.#a/...G.##/.G...##", "arc", nil)
	var got []string
	for _, arc := range outlook.Arcs(eastward(t, preview, view.Wait)) {
		got = append(got, offsets(v, []image.Point{arc.From, arc.To}))
	}
	if want := []string{"[(2,0) (3,0)]", "[(3,0) (3,1)]"}; !slices.Equal(got, want) {
		t.Errorf("the arcs are %v", got)
	}
}

func TestSidesTurnWithTheirBody(t *testing.T) {
	cart := &content.Creature{Takes: []content.Modifier{{Side: spell.FrontSide, None: true}, {Side: spell.Flank, Most: 1}}}
	got := outlook.Sides(cart, grid.West)
	if got[grid.West] != outlook.Hard || got[grid.North] != outlook.Tough || got[grid.East] != outlook.Soft {
		t.Errorf("facing west it has %v", got)
	}
	got = outlook.Sides(&content.Creature{Takes: cart.Takes[:1]}, grid.North)
	if got[grid.North] != outlook.Hard || got[grid.South] != outlook.Plain {
		t.Errorf("with only a hard front it has %v", got)
	}
}

func TestAQuickEnemysStepShowsBeforeItsBlow(t *testing.T) {
	v, p := foresee(t, "@.R", "wait")
	if lunges := outlook.Lunges(p); len(lunges) != 1 || lunges[0].To != grid.East.Step(v.Hero.At) {
		t.Errorf("it lunges as %v", lunges)
	}
	if _, p := foresee(t, "@.b", "wait"); len(outlook.Lunges(p)) > 0 {
		t.Error("a plain step is a lunge")
	}
}
