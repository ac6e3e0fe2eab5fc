package render

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

var usual = image.Pt(Width, Height)

func onMap(t *testing.T, text string) tour.Guide {
	t.Helper()
	return started(t, gametest.OnMap(t, text))
}

func started(t testing.TB, setup game.Setup) tour.Guide {
	t.Helper()
	app, err := screen.New(screen.Config{Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	g := tour.For(app)
	g.Press(input.Confirm)
	g.Update(2 * time.Second)
	return g
}

func picture(g tour.Guide) []byte { return new(Renderer).Draw(g.Frame(), usual).Pix }

func TestThePictureShowsNothingUnseen(t *testing.T) {
	a, b := onMap(t, "#######/#@.+..#/#######/#......"), onMap(t, "#######/#@.+G>#/####+  /###%..#")
	if !bytes.Equal(picture(a), picture(b)) {
		t.Error("what is behind the door changes the picture")
	}
}

func TestEverythingClickableCanBeHit(t *testing.T) {
	g := onMap(t, "@"+strings.Repeat(".", 40))
	var r Renderer
	targets := func() map[input.Target]bool {
		found := map[input.Target]bool{}
		for p := range grid.Points(r.Draw(g.Frame(), usual).Rect) {
			found[r.TargetAt(p)] = true
		}
		return found
	}
	if b := g.Frame().Board; len(b.Fields) == 0 || len(b.Buttons) == 0 {
		t.Fatal("there is nothing to click")
	}
	found := targets()
	for index := range g.Frame().Board.Fields {
		if !found[input.Target{Kind: input.Field, Index: index}] {
			t.Errorf("field %d cannot be pointed at", index)
		}
	}
	for _, button := range g.Frame().Board.Buttons {
		if !found[input.Target{Kind: input.Button, Command: button.Command}] {
			t.Errorf("%s cannot be clicked", button.Label)
		}
	}
	if got := r.TargetAt(r.minimap.square(image.Pt(3, 0)).Min); got != (input.Target{Kind: input.Tile, Tile: image.Pt(3, 0)}) {
		t.Errorf("the minimap gives %v", got)
	}
	g.Press(input.Back)
	found = targets()
	if len(found) != len(g.Frame().Page.Menu)+1 {
		t.Errorf("under the pause menu: %v", found)
	}
}

func TestStepsGlideAndAKeyFinishesThem(t *testing.T) {
	g := onMap(t, "@....")
	var r Renderer
	heroX := func() int { r.Draw(g.Frame(), usual); return r.floor.hero.X }
	start := heroX()
	g.Move(grid.East)
	g.Update(50 * time.Millisecond)
	if moved := heroX() - start; moved != tile/2 {
		t.Errorf("half way through a step, the hero has moved %d pixels", moved)
	}
	g.Press(input.Confirm)
	if moved := heroX() - start; moved != tile {
		t.Errorf("after a key, the hero has moved %d pixels", moved)
	}
}

func TestABlowFlashesAndRecoils(t *testing.T) {
	g := onMap(t, "@G")
	g.Move(grid.East)
	g.Update(windUp)
	var r Renderer
	r.Draw(g.Frame(), usual)
	hero, bag := r.floor.poseOf(view.HeroID), r.floor.poseOf(g.Frame().Board.View.Enemies[0].ID)
	if !hero.attacking || hero.offset.X <= 0 || hero.flashes || !bag.flashes || bag.offset.X <= 0 {
		t.Errorf("as the hero's blow lands: hero %+v, bag %+v", hero, bag)
	}
}

func TestThingsKeepMovingWhileTheGameWaits(t *testing.T) {
	g := onMap(t, "@.")
	before := picture(g)
	g.Update(paint.IdlePeriod)
	if bytes.Equal(before, picture(g)) {
		t.Error("the picture stands still")
	}
}

func TestAnyCampaignThatPassesTheCheckIsDrawn(t *testing.T) {
	var r Renderer
	wanted, drawn := 60, 0
	if testing.Short() {
		wanted = 16
	}
	for seed := range uint64(wanted) {
		random := rand.New(rand.NewPCG(seed, 0))
		write := campaigntest.Random
		if seed%4 == 3 {
			write = campaigntest.InYards
		}
		rules, err := campaign.Read(strings.NewReader(write(random)), "random.toml", Art())
		if err != nil {
			continue
		}
		drawn++
		app, err := screen.New(screen.Config{Setup: game.Setup{Campaign: rules, Seed: seed}, NewSeed: random.Uint64})
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < 600 && !app.Done(); i++ {
			if i%10 == 0 && !r.Draw(app.Frame(), image.Pt(MinWidth+i, MinHeight+i/4)).Opaque() {
				t.Fatalf("seed %d: the picture has holes", seed)
			}
			intent := input.Intent{Command: input.Move, Way: grid.Directions()[random.IntN(4)]}
			if random.IntN(3) == 0 {
				intent.Command = input.Command(random.IntN(int(input.Point)))
			}
			app.Handle(intent)
			app.Update(time.Duration(random.IntN(200)) * time.Millisecond)
		}
	}
	if drawn < wanted/2 {
		t.Errorf("only %d of %d campaigns passed the check", drawn, wanted)
	}
}

func TestAnIdleFrameAllocatesNothing(t *testing.T) {
	var r Renderer
	f := onMap(t, "@.%.G").Frame()
	if allocs := testing.AllocsPerRun(2, func() { r.Draw(f, usual) }); allocs != 0 {
		t.Errorf("it allocates %v times", allocs)
	}
}

func TestACampaignsOwnSpriteIsDrawn(t *testing.T) {
	g := onMap(t, "@.")
	builtin := picture(g)
	g.Frame().Rules.Sprites = []campaign.Sprite{{Name: "bin", Pixels: "yy\nyy"}}
	if bytes.Equal(builtin, picture(g)) {
		t.Error("the hero looks the same")
	}
}

func TestScaleFor(t *testing.T) {
	for window, want := range map[image.Point]int{{1280, 720}: 2, {1920, 1080}: 3, {3840, 2160}: 6, {1366, 700}: 2, {1000, 700}: 2, {800, 600}: 1, {320, 240}: 1, {1, 1}: 1, {1170, 2532}: 3} {
		if got := ScaleFor(window); got != want {
			t.Errorf("%v: scale %d, want %d", window, got, want)
		}
	}
}

func onFloor(b *testing.B, name string, seed uint64, floor int) tour.Guide {
	b.Helper()
	g, err := tour.Launch(name, seed)
	if err != nil {
		b.Fatal(err)
	}
	g.Press(input.Confirm)
	g.PlayUntil(func(v *view.View) bool { return v.Floor == floor })
	return g
}

// inLateYard returns a run of one yard from the end of the Round.
func inLateYard(b *testing.B, seed uint64) tour.Guide {
	b.Helper()
	setup := gametest.Round(b, seed)
	floors := setup.Campaign.Floors
	setup.Campaign.Floors = floors[len(floors)-2 : len(floors)-1]
	return started(b, setup)
}

// BenchmarkTurnAndFrame plays a last floor over and over, or one late yard after another. Each turn
// goes through the screens, the rules and the forecasts, and is drawn in mid-animation.
func BenchmarkTurnAndFrame(b *testing.B) {
	always, yards := func(*view.View) bool { return true }, uint64(0)
	for _, c := range []struct {
		name  string
		start func(*testing.B) tour.Guide
		timed func(*view.View) bool
	}{
		{"classic", func(b *testing.B) tour.Guide { return onFloor(b, "classic", tour.ClassicSeed, 5) }, always},
		{"binday fights", func(b *testing.B) tour.Guide { return onFloor(b, "binday", tour.BinDaySeed, 9) }, (*view.View).Threatened},
		{"round", func(b *testing.B) tour.Guide { yards++; return inLateYard(b, yards) }, always},
	} {
		b.Run(c.name, func(b *testing.B) {
			var r Renderer
			g := c.start(b)
			for b.Loop() {
				b.StopTimer()
				for g.PlayUntil(c.timed); g.Frame().Board.View.Outcome != view.Playing; g.PlayUntil(c.timed) {
					g = c.start(b)
				}
				action := g.Advice()
				b.StartTimer()
				g.Act(action)
				g.Update(60 * time.Millisecond)
				r.Draw(g.Frame(), usual)
			}
		})
	}
}

func BenchmarkIdleFrame(b *testing.B) {
	var r Renderer
	g := onFloor(b, "classic", tour.ClassicSeed, 5)
	g.PlayUntil(func(v *view.View) bool { return len(v.Enemies) > 0 && len(v.Corpses) > 5 })
	r.Draw(g.Frame(), usual)
	b.ReportAllocs()
	for b.Loop() {
		g.Update(time.Second / 60)
		r.Draw(g.Frame(), usual)
	}
}
