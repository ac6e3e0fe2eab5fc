package render

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/things"
)

// show plays a run, and draws its map with no HUD, aim or camera movement.
type show struct {
	Renderer
	t       *testing.T
	session *play.Session
	look    string
	frame   screen.Frame
}

func newShow(t *testing.T, setup game.Setup) *show {
	t.Helper()
	run, err := play.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := &show{t: t, session: play.Resume(run), look: setup.Campaign.Floors[0].Look}
	s.after(3 * time.Second)
	return s
}

// act plays some actions by name, and leaves the last one's show at its start.
func (s *show) act(names ...string) {
	s.t.Helper()
	for _, name := range names {
		action, known := view.ParseAction(name)
		if refusal := s.session.Act(action).Refusal; !known || refusal != nil {
			s.t.Fatalf("%q cannot be played: %v", name, refusal)
		}
	}
	s.after(0)
}

// after lets time pass, and draws.
func (s *show) after(elapsed time.Duration) {
	s.session.Frame(elapsed)
	rules, v := s.session.Setup().Campaign, s.session.View()
	board := &screen.Board{Rules: rules, View: v, Things: things.Of(v, nil), Turns: s.session.Recent(), Look: s.look, Zoom: true}
	s.frame = screen.Frame{Rules: rules, Board: board, NoHUD: true}
	s.Draw(&s.frame, v.Terrain.Bounds().Size().Mul(largeTile))
}

// until lets time pass until the latest turn's first event of a type has shown for a while.
func (s *show) until(kind view.EventType, shownFor time.Duration) {
	s.t.Helper()
	turn := latestPlayed(s.session.Recent())
	for i, start := range turn.Timed {
		if turn.Events[i].Type == kind {
			s.after(start + shownFor - turn.Age)
			return
		}
	}
	s.t.Fatalf("the turn has no event of type %d", kind)
}

// tile returns a tile's shades in the latest picture, one for each pixel of a sprite.
func (s *show) tile(x, y int) (shades []art.Shade) {
	area := s.tileArea(image.Pt(x, y))
	for row := area.Min.Y; row < area.Max.Y; row += largeTile / tile {
		for pair := range slices.Chunk(s.Row(area, row), largeTile/tile) {
			shades = append(shades, pair[0])
		}
	}
	return shades
}

// inYard shows an authored yard, whose second wave follows the first Beat.
func inYard(t *testing.T, text string, packs ...string) *show {
	t.Helper()
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: text, Packs: packs})
	setup.Campaign.Yards.Waves[1].After = 1
	return newShow(t, setup)
}

// alike reports whether a tile has a bitmap's pixels, lit or a level darker, but for a drifting mote.
func alike(drawn, want []art.Shade) bool {
	others := 0
	for i, shade := range want {
		if shade != art.Transparent && drawn[i] != shade && drawn[i] != shade.Dim(1) {
			others++
		}
	}
	return others <= 1
}

// shows reports whether a tile has one of a sprite's frames.
func (s *show) shows(x, y int, name string) bool {
	return slices.ContainsFunc(s.sprites.Named(name), func(b *art.Bitmap) bool { return alike(s.tile(x, y), b.Pix) })
}

func TestJoinedTilesTakeTheFormThatSuitsTheirNeighbours(t *testing.T) {
	s := inYard(t, "#############/#@.........F#/#.OOO..O..O.#/#.OOO.OOO.O.#/#.OOO..O..O.#/#...........#/#.O..OOO....#/#############")
	for form, p := range map[string]image.Point{
		"": {2, 6}, ".across": {6, 6}, ".down": {10, 3}, ".cross": {7, 3}, ".middle": {3, 3},
	} {
		if !s.shows(p.X, p.Y, "yard.drain"+form) {
			t.Errorf("the drain at %v is not drawn as %q", p, form)
		}
	}
}

func TestACampaignsOwnTileJoinsOnlyIfItDrawsTheForms(t *testing.T) {
	square := func(key string) string { return strings.Repeat(strings.Repeat(key, tile)+"\n", tile) }
	alone := campaign.Sprite{Name: "yard.drain", Pixels: square("p")}
	for want, sprites := range map[art.Shade][]campaign.Sprite{
		art.Plum:   {alone},
		art.Violet: {alone, {Name: "yard.drain.across", Pixels: square("v")}, {Name: "yard.drain.middle", Pixels: square("x")}},
	} {
		setup := gametest.RoundOnMap(t, "#######/#@...F#/#.OOO.#/#######")
		setup.Campaign.Sprites = sprites
		got := slices.Compact(newShow(t, setup).tile(3, 2))
		if len(got) != 1 || got[0] != want && got[0] != want.Dim(1) {
			t.Errorf("with %d sprites, the middle of a strip is %v", len(sprites), got)
		}
	}
}

func TestADungeonDrawsItsOwnTiles(t *testing.T) {
	s := newShow(t, gametest.WithMap(t, gametest.Menagerie(t, ""), "#####/#.@O#/#####"))
	if !s.shows(3, 1, "pit") {
		t.Error("the pit is not drawn")
	}
}

func TestBeltsPointTheirWayAndLightUpBeforeTheyRun(t *testing.T) {
	s := inYard(t, "########/#@....#F/#.....##/#.NESW##/########")
	points := func(name string) bool {
		for i, way := range []grid.Direction{grid.North, grid.East, grid.South, grid.West} {
			var want paint.Canvas
			want.Reset(image.Pt(tile, tile))
			want.BlitTurned(art.Named(name)[0], image.Point{}, way)
			if !alike(s.tile(2+i, 3), want.Pix) {
				return false
			}
		}
		return true
	}
	for s.session.View().BeatIn > 2 {
		s.after(time.Second)
		if !points("yard.belt") {
			t.Errorf("at count %d the belts are not at rest", s.session.View().BeatIn)
		}
		s.act("wait")
	}
	s.after(time.Second)
	if !points("yard.belt.ready") {
		t.Error("at count 2 the belts are not lit")
	}
	s.act("wait")
	s.after(play.CarryTime)
	if points("yard.belt") || points("yard.belt.ready") {
		t.Error("the belts do not run")
	}
	s.after(time.Second)
	if !points("yard.belt") {
		t.Error("the belts do not stop")
	}
}

func TestASlideTakesItsTimeAndTheDrainFillsAfterTheFall(t *testing.T) {
	s := inYard(t, "##########/#........#/#@b%%%O.#F/##########")
	bag := s.session.View().Enemies[0].ID
	s.act("east")
	s.until(view.Thrown, 120*time.Millisecond)
	if left := -s.floor.glide(bag).X; left <= tile || left >= 4*tile || !s.shows(6, 2, "yard.drain") {
		t.Errorf("in mid-slide the bag has %d pixels to go, or the drain is not open", left)
	}
	s.until(view.Laid, -time.Millisecond)
	if s.floor.glide(bag) != (image.Point{}) || s.floor.shownTile(image.Pt(6, 2)).Walk {
		t.Error("the drain fills before the bag is in it")
	}
	s.until(view.Laid, 0)
	if !s.floor.shownTile(image.Pt(6, 2)).Walk {
		t.Error("the drain does not fill")
	}
}

func TestFireSpreadsFromTheBlastAndAKeyFinishesIt(t *testing.T) {
	s := inYard(t, "#########/#@!#...#F/#..%%%%##/#########")
	burning := func() (count int) {
		for x := range 9 {
			if s.floor.flamesOn(image.Pt(x, 2)) != nil {
				count++
			}
		}
		return count
	}
	s.act("east")
	before := burning()
	s.until(view.Laid, spreadTime)
	during := burning()
	s.session.Interrupt()
	s.after(0)
	if before != 0 || during != 2 || burning() != 4 {
		t.Errorf("%d, %d and then %d tiles burn", before, during, burning())
	}
}

func TestAnEnemyWaitsInTheShadowOfItsHatchUntilItArrives(t *testing.T) {
	s := inYard(t, "########/#@....#F/#...*.##/########", "A Stray Bag")
	out := func() bool { return slices.Contains(s.tile(4, 2), art.Sand) }
	waiting := func() bool { return !out() && slices.Contains(s.tile(4, 2), art.Sand.Dim(1)) }
	for s.session.View().Yard.Beats == 0 {
		if !waiting() {
			t.Errorf("at count %d the bag is not shown waiting", s.session.View().BeatIn)
		}
		s.act("wait west")
	}
	s.until(view.Arrived, -time.Millisecond)
	if !waiting() {
		t.Error("the bag is out before its event")
	}
	s.until(view.Arrived, time.Second)
	if s.floor.comingAt(image.Pt(4, 2)) != nil || !out() {
		t.Error("the bag does not come out")
	}
}

func TestAWaitingEnemyLeavesItsHatchsRimAndTheNextTilesClear(t *testing.T) {
	const text = "########/#@....#F/#...*.##/########"
	s, empty := inYard(t, text, "A Stray Bag"), inYard(t, text)
	rim := s.sprites.Pose("hatch", "ready").Frame(0)
	for i, shade := range s.tile(4, 2) {
		lit := shade == art.Yellow || shade == art.Orange
		if (rim.Pix[i] == art.Yellow || rim.Pix[i] == art.Orange) && !lit {
			t.Fatalf("pixel %d of the rim is hidden", i)
		}
	}
	if !alike(s.tile(4, 1), empty.tile(4, 1)) {
		t.Error("it reaches into the tile above")
	}
}

func TestARewindCarriesBodiesBack(t *testing.T) {
	s := inYard(t, "########/#@....#F/########")
	s.act("east", "east", "rewind")
	start := s.floor.glide(view.HeroID).X
	s.after(rewindTime / 2)
	half := s.floor.glide(view.HeroID).X
	s.after(rewindTime)
	if start != 2*tile || half != tile || s.floor.glide(view.HeroID).X != 0 {
		t.Errorf("the hero is %d and then %d pixels from its tile", start, half)
	}
}

func TestTheHeroStaysInSightAfterTheLastYard(t *testing.T) {
	s := inYard(t, "######/#@bO.#/######")
	s.act("east")
	s.after(3 * time.Second)
	if s.session.View().Outcome != view.Won || !slices.Contains(s.tile(1, 1), art.Blue) {
		t.Error("the run is not won, or the hero has gone")
	}
}

func TestAnIdleFrameOfAYardAllocatesNothing(t *testing.T) {
	s := inYard(t, "########/#@.OOo.F/#&%EvH*#/########", "A Stray Bag")
	if allocs := testing.AllocsPerRun(2, func() { s.Draw(&s.frame, usual) }); allocs != 0 {
		t.Errorf("it allocates %v times", allocs)
	}
}

func TestTerrainShowsThroughAMark(t *testing.T) {
	under := func(glyph string) []art.Shade {
		s := inYard(t, "#######/#@..#F#/#.."+glyph+"###/#######")
		signs := s.floor.signs(&s.Canvas)
		signs.stripe(s.tileArea(image.Pt(3, 2)), false)
		return s.tile(3, 2)
	}
	if slices.Equal(under("E"), under("W")) || slices.Equal(under("%"), under("v")) {
		t.Error("a mark hides the terrain under it")
	}
}

func TestAnEnemyWithOnlyASideViewLooksTowardsTheHero(t *testing.T) {
	for text, want := range map[string]bool{"@...a": true, "a...@": false} {
		s := newShow(t, gametest.RoundOnMap(t, text))
		if got := s.floor.mirrors(s.session.View().Enemies[0]); got != want {
			t.Errorf("%s: the archer looks west: %v", text, got)
		}
	}
}
