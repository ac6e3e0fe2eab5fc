package game

import (
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	_ "github.com/binday-game/binday/internal/testkit/seeded"
	"github.com/binday-game/binday/pathfind"
)

// step is one turn of random play, with what the hero knew on either side of it.
type step struct {
	g             *Game
	before, after *view.View
	action        view.Action
	events        []view.Event
	// hidNothing says that the hero knew all that there was, before the turn.
	hidNothing bool
	kinds      map[view.ID]view.Ref // of every ID met so far
	hurtOn     int                  // the turn
	unseenFor  int                  // turns since any enemy was aware
}

// playAtRandom checks some invariants after every turn, and that a copy plays on
// identically. Each invariant describes its first fault.
func playAtRandom(t *rapid.T, rules *campaign.Campaign, turns int, invariants ...func(*step) string) {
	seed := rapid.Uint64().Draw(t, "seed")
	playOn(t, mustStart(t, rules, seed), rand.New(rand.NewPCG(seed, 0)), turns, invariants...)
}

func playOn(t *rapid.T, g *Game, random *rand.Rand, turns int, invariants ...func(*step) string) {
	hurries := rapid.Bool().Draw(t, "hurries")
	twin, s := g.Clone(), &step{g: g, after: g.View(), kinds: map[view.ID]view.Ref{}}
	for s.after.Outcome == view.Playing && s.after.Turn < turns {
		s.before = s.after
		if s.before.Turn%50 == 0 {
			twin = g.Clone()
		}
		action := s.before.Legal[random.IntN(len(s.before.Legal))]
		if last := s.before.Legal[len(s.before.Legal)-1]; last.Verb > view.Step && random.IntN(2) == 0 {
			action = last
		}
		if s.before.Choosing() {
			action = anyAction(g.w, random)
		}
		if hurries && s.before.Yard == nil && random.IntN(2) == 0 {
			action = towardsLadder(g, action)
		}
		if _, err := NewForecaster(s.before).Preview(action); err != nil {
			t.Fatalf("turn %d: %v cannot be previewed: %v", s.before.Turn, action, err)
		}
		s.action = action
		s.hidNothing = hidesNothing(g.w, s.before)
		var err error
		s.events, err = g.Do(action)
		twinEvents, _ := twin.Do(action)
		s.after = g.View()
		if err != nil || !reflect.DeepEqual(s.events, twinEvents) || !reflect.DeepEqual(s.after, twin.View()) {
			t.Fatalf("turn %d: error %v, or a copy played differently", s.after.Turn, err)
		}
		if fault := firstFault(s, invariants); fault != "" {
			t.Fatalf("turn %d, after %v: %s", s.after.Turn, action, fault)
		}
	}
}

// towardsLadder returns a step along the true way down if it is legal, or else another action.
func towardsLadder(g *Game, otherwise view.Action) view.Action {
	path, _ := wayDown(g)
	for _, way := range grid.Directions() {
		if len(path) > 0 && way.Step(g.w.hero().At) == path[0] && g.w.refusal(view.StepTo(way)) == nil {
			return view.StepTo(way)
		}
	}
	return otherwise
}

func wayDown(g *Game) ([]image.Point, bool) {
	return pathfind.New(g.w.floor.layout.Map().Mask((*content.Tile).Passable), pathfind.Four).AppendPath(nil, g.w.hero().At, ladderOf(g))
}

func TestTheCampaignsAsTheyShipUnderRandomPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(campaign.Names()).Draw(t, "campaign")
		rules, err := campaign.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		invariants := []func(*step) string{bodiesKeepApart, viewLeaksNothing}
		playAtRandom(t, rules, 200, append(invariants, map[string][]func(*step) string{
			"round":   {yardKeepsItsRules, forecastComesTrue, binHoldsThreeCans},
			"binday":  {ladderCanBeReached, sightIsMutual, spellsHitOnlyMarks, clockComesToRest, binHoldsThreeCans},
			"crypt":   {ladderCanBeReached, spellsHitOnlyMarks, hitsComeASecondApart},
			"classic": {ladderCanBeReached, sightIsMutual},
		}[name]...)...)
	})
}

func TestClassicUnderRandomPlay(t *testing.T) {
	// Small, crowded floors and a sturdy hero, so that wandering meets everything.
	rules := classic(t)
	rules.Hero.HP = 60
	for i := range rules.Floors {
		rules.Floors[i] = campaign.Floor{Width: 22, Height: 22, Rooms: 4, RoomMin: 5, RoomMax: 5, Enemies: 6, Items: 12}
	}
	rapid.Check(t, func(t *rapid.T) { playAtRandom(t, rules, 300, bodiesKeepApart, viewLeaksNothing, sightIsMutual) })
}

func TestBinDayUnderRandomPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, err := campaign.Builtin("binday")
		if err != nil {
			t.Fatal(err)
		}
		// Every enemy at once in a small cave, and any three cans.
		rules.Hero.HP, rules.Hero.MaxHP, rules.Hero.Cans = 200, 200, nil
		for _, can := range rapid.Permutation(rules.Cans()).Draw(t, "cans")[:3] {
			rules.Hero.Cans = append(rules.Hero.Cans, rules.Spells[can].Name)
		}
		for i := range rules.Enemies {
			rules.Enemies[i].FirstFloor = 1
		}
		rules.Floors = []campaign.Floor{{Generator: "walker", Width: 22, Height: 14, Rooms: 7, Enemies: 12, Traps: 2, Items: 4, Cans: 12}}
		if rapid.Bool().Draw(t, "rooms") {
			rules.Floors[0] = campaign.Floor{Width: 24, Height: 16, Rooms: 4, RoomMin: 5, RoomMax: 7, Enemies: 12, Traps: 2, Items: 4, Cans: 12}
		}
		rules.Floors = slices.Repeat(rules.Floors, 2)
		rules.Enemies[len(rules.Enemies)-1].FirstFloor = 2 // the boss, which would shut the way
		playAtRandom(t, rules, 200, bodiesKeepApart, viewLeaksNothing, sightIsMutual, spellsHitOnlyMarks, clockComesToRest, binHoldsThreeCans, ladderCanBeReached)
	})
}

func TestCryptUnderRandomPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, err := campaign.Builtin("crypt")
		if err != nil {
			t.Fatal(err)
		}
		// A small tomb with a short cycle, and no relic to find first.
		rules.Hero.HP, rules.Hero.MaxHP, rules.Rules.Beat, rules.Items = 200, 200, 40, rules.Items[1:]
		rules.Floors = []campaign.Floor{{Generator: "walker", Width: 24, Height: 14, Rooms: 9, RoomMin: 5, RoomMax: 7, SpawnPercent: 100, Enemies: 14, Traps: 3}}
		playAtRandom(t, rules, 300, bodiesKeepApart, viewLeaksNothing, spellsHitOnlyMarks, hitsComeASecondApart)
	})
}

func hitsComeASecondApart(s *step) string {
	if s.after.Hero.HP >= s.before.Hero.HP {
		return ""
	}
	if s.hurtOn > 0 && s.after.Turn-s.hurtOn < 20 || s.before.Hero.HP-s.after.Hero.HP > 3 {
		return fmt.Sprint("hit again after turn ", s.hurtOn)
	}
	s.hurtOn = s.after.Turn
	return ""
}

func TestSleepersNeverBlockAWayInTheTomb(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, err := campaign.Builtin("crypt")
		if err != nil {
			t.Fatal(err)
		}
		if rapid.Bool().Draw(t, "cramped") {
			rules.Floors = []campaign.Floor{{Generator: "walker", Width: 40, Height: 20, Rooms: 12, RoomMin: 1, RoomMax: 3, Enemies: 20}}
		}
		g := mustStart(t, rules, rapid.Uint64().Draw(t, "seed"))
		open := g.w.floor.layout.Map().Mask((*content.Tile).Passable)
		for _, b := range g.w.floor.bodies[firstEnemy:] {
			open.Set(b.At, open.At(b.At) && b.form != alive)
		}
		var field pathfind.Field
		pathfind.New(open, pathfind.Four).Fill(&field, g.w.hero().At)
		for p := range grid.Points(open.Bounds()) {
			if _, reachable := field.At(p); open.At(p) && !reachable {
				t.Fatal(p, "is cut off")
			}
		}
		if i := slices.IndexFunc(g.w.floor.items, func(it item) bool { return it.Look.Relic }); i < 0 || !open.At(g.w.floor.items[i].At) {
			t.Fatal("the relic is missing, or under a body")
		}
	})
}

func bodiesKeepApart(s *step) string {
	f, taken := &s.g.w.floor, 0
	for index := range f.bodies {
		b := &f.bodies[index]
		if b.form != alive {
			continue
		}
		for p := range grid.Points(b.box()) {
			if f.occupant(p) != index || !b.kind.CanBeOn(f.layout.At(p)) {
				return fmt.Sprint("a body shares or is inside ", p)
			}
			taken++
		}
	}
	for p := range grid.Points(f.bounds()) {
		if f.HasBody(p) {
			taken--
		}
	}
	if taken != 0 {
		return "a tile that nobody is on counts as taken"
	}
	return ""
}

func viewLeaksNothing(s *step) string {
	v, sameFloor := s.after, s.before.Floor == s.after.Floor
	for p := range grid.Points(v.Terrain.Bounds()) {
		forgot := sameFloor && s.before.Seen.At(p) && !v.Seen.At(p)
		if forgot || v.Visible.At(p) && !v.Seen.At(p) || !v.Seen.At(p) && !v.Terrain.At(p).Is(dungeon.Stone) {
			return fmt.Sprint("memory is wrong at ", p)
		}
	}
	var refs []view.Ref
	tiles := slices.Clone(v.Aim)
	for _, enemy := range slices.Concat(v.Enemies, v.Props) {
		refs = append(refs, enemy.Ref)
		if !v.Visible.At(enemy.At) {
			return fmt.Sprint("out of sight: ", enemy)
		}
		if enemy.Awareness != brain.Unaware {
			tiles = append(tiles, enemy.LastKnown)
		}
	}
	for _, threat := range v.Threats {
		tiles = append(tiles, threat.At)
	}
	for _, cloud := range v.Clouds {
		tiles = append(tiles, cloud.At)
	}
	for _, it := range v.Items {
		refs, tiles = append(refs, it.Ref), append(tiles, it.At)
	}
	for _, b := range slices.Concat(v.Sleepers, v.LeftProps, v.Traps, v.Corpses) {
		refs, tiles = append(refs, b.Ref), append(tiles, b.At)
	}
	for _, chute := range v.Chutes {
		tiles = append(tiles, chute.At)
	}
	for _, missile := range v.Missiles {
		tiles = append(append(tiles, missile.At), missile.Ahead...)
	}
	for _, mark := range slices.Concat(v.Marks, v.Sweeps) {
		refs, tiles = append(refs, mark.Source), append(tiles, mark.At, mark.From)
	}
	for _, event := range s.events {
		if sameFloor {
			tiles = append(append(tiles, event.At), event.Tiles...)
		}
	}
	if fault := toldOfWhatIsOutOfSight(s); fault != "" {
		return fault
	}
	if i := slices.IndexFunc(tiles, func(p image.Point) bool { return !v.Seen.At(p) }); i >= 0 {
		return fmt.Sprintf("it tells of a tile never seen: %v, after %+v", tiles[i], s.events)
	}
	for _, ref := range refs {
		if old, met := s.kinds[ref.ID]; met && old != ref || ref.ID == view.HeroID || ref.ID > s.g.w.witness.lastID {
			return fmt.Sprint("a bad ID: ", ref)
		}
		s.kinds[ref.ID] = ref
	}
	for _, can := range v.Cans {
		if can.Spell != nil && !s.g.w.witness.tried.has(can.Spell) {
			return "an untried can shows its spell"
		}
	}
	return ""
}

// toldOfWhatIsOutOfSight checks the turns in which sight stayed as it was.
func toldOfWhatIsOutOfSight(s *step) string {
	changesSight := func(e view.Event) bool {
		return e.Subject.ID == view.HeroID && e.Type != view.Waited || e.Type == view.Cast || e.Type == view.Laid
	}
	if !reflect.DeepEqual(s.before.Visible, s.after.Visible) || slices.ContainsFunc(s.events, changesSight) {
		return ""
	}
	for _, event := range s.events {
		if !s.after.Visible.At(event.At) {
			return fmt.Sprintf("an event out of sight: %+v", event)
		}
	}
	for _, corpse := range s.after.Corpses {
		if !s.after.Visible.At(corpse.At) && !slices.ContainsFunc(s.before.Corpses, func(old view.Body) bool { return old.ID == corpse.ID }) {
			return fmt.Sprint("a new corpse out of sight: ", corpse)
		}
	}
	if s.after.Score != s.before.Score && len(s.after.Corpses)+len(s.after.Traps) == len(s.before.Corpses)+len(s.before.Traps) {
		return "the score tells of an unseen kill"
	}
	return ""
}

func sightIsMutual(s *step) string {
	if s.before.Floor != s.after.Floor {
		return ""
	}
	for _, enemy := range s.after.Enemies {
		if enemy.Awareness != brain.Aware {
			return fmt.Sprint("it is seen and does not see: ", enemy)
		}
	}
	for _, b := range s.g.w.floor.bodies[firstEnemy:] {
		if s.g.w.rules.Beat > 0 && b.Awareness == brain.Aware && !s.after.Visible.At(b.At) {
			return fmt.Sprint("it sees and is not seen: ", b.At)
		}
	}
	return ""
}

func spellsHitOnlyMarks(s *step) string {
	for _, e := range s.events {
		if e.Type == view.Hurt && e.Spell != nil && e.Object.ID != view.HeroID && s.before.Visible.At(e.At) && len(s.before.MarksAt(e.At)) == 0 {
			return fmt.Sprintf("%s hit %v, which was not marked", e.Spell, e.At)
		}
	}
	if s.after.BeatIn < 1 {
		return "the count has run out"
	}
	if !s.g.w.rules.RealTime && len(s.after.Marks) > 0 && s.after.BeatIn != 1 && s.after.Outcome == view.Playing {
		return "there are marks, and the Beat is not next"
	}
	return ""
}

func clockComesToRest(s *step) string {
	s.unseenFor++
	if len(s.after.Enemies) > 0 || slices.ContainsFunc(s.events, func(e view.Event) bool { return e.Subject.ID != view.HeroID && e.Subject.Kind != "trap" }) {
		s.unseenFor = 0
	}
	// The last to be alerted searches in full, and a last spell may follow.
	if longest := 2*s.g.w.rules.Patience + 2*s.g.w.rules.Beat; s.after.Ticking && s.unseenFor > longest {
		return fmt.Sprint("the clock still runs after ", s.unseenFor, " turns unseen")
	}
	return ""
}

func binHoldsThreeCans(s *step) string {
	if bin := s.after.Bin; len(bin) != 3 || bin[0].Look == bin[1].Look || bin[1].Look == bin[2].Look || bin[0].Look == bin[2].Look {
		return fmt.Sprint("the bin holds ", bin)
	}
	return ""
}

func ladderCanBeReached(s *step) string {
	if _, found := wayDown(s.g); !found {
		return "the ladder is cut off"
	}
	return ""
}

// TestAnyCampaignThatPassesTheCheckPlays writes campaign files at random.
func TestAnyCampaignThatPassesTheCheckPlays(t *testing.T) {
	tried, passed := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		for try := range uint64(3) {
			text := campaigntest.Random(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "file"), try)))
			tried++
			if rules, err := campaign.Read(strings.NewReader(text), "random.toml", nil); err == nil {
				t.Log(text)
				passed++
				playAtRandom(t, rules, 100, bodiesKeepApart, viewLeaksNothing, viewIgnoresWhatIsHidden, turnKeepsItsBounds)
			}
		}
	})
	if 3*passed < tried {
		t.Errorf("%d of %d files passed the check: too few for this test to mean much", passed, tried)
	}
}

// viewIgnoresWhatIsHidden changes all that the hero cannot know of, and looks again.
func viewIgnoresWhatIsHidden(s *step) string {
	other := s.g.Clone()
	f := &other.w.floor
	f.ready()
	for index := firstEnemy; index < len(f.bodies); index++ {
		if b := &f.bodies[index]; b.form == alive && !slices.Contains(s.after.Order, b.id) {
			b.HP++
			b.Shield++
			b.Facing = b.Facing%4 + 1
			b.pack = 0
			if to := grid.East.Step(b.At); f.vacant(to) && !f.glimpses(to) && !b.hasMarks() {
				f.cover(b, nobody)
				b.At = to
				f.cover(b, index)
			}
		}
	}
	// What stops sight must stay, or the view would rightly change.
	for p := range grid.Points(f.bounds()) {
		next := f.rules.Tiles[(p.X+p.Y+s.after.Turn)%len(f.rules.Tiles)]
		if (p.X+s.after.Turn)%8 == 0 && !f.glimpses(p) && view.Distance(p, s.after.Hero.At) > 2 && next.See == f.layout.At(p).See {
			f.layout = f.layout.With(p, next)
		}
	}
	if got := other.View(); !reflect.DeepEqual(got, s.after) {
		return fmt.Sprintf("the view has changed from\n%+v\nto\n%+v", s.after, got)
	}
	return ""
}

// turnKeepsItsBounds also checks the totals that the floor keeps.
func turnKeepsItsBounds(s *step) string {
	w := s.g.w
	recount := floor{}
	for i := range w.floor.bodies {
		recount.count(&w.floor.bodies[i], +1)
		if w.floor.bodies[i].Summoned {
			recount.summoned++
		}
	}
	switch {
	case len(w.reactions.queue) > 0:
		return "a reaction is left over"
	case recount.summoned > campaign.MaxSummoned:
		return fmt.Sprint(recount.summoned, " were summoned")
	case recount.foes != w.floor.foes || recount.bosses != w.floor.bosses || recount.summoned != w.floor.summoned:
		return "the floor's totals are wrong"
	}
	return ""
}
