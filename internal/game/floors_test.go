package game

import (
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/view"
	"github.com/binday-game/binday/pathfind"
)

// These tests look inside the state, to compare the view with the truth.

func classic(t *testing.T) *campaign.Campaign {
	t.Helper()
	rules, err := campaign.Builtin("classic")
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestClassicFloorsFollowTheirTable(t *testing.T) {
	rules := classic(t)
	table := []struct{ side, rooms, enemies, items int }{{30, 5, 5, 2}, {35, 7, 8, 4}, {40, 9, 12, 6}, {45, 12, 18, 8}, {50, 15, 26, 10}}
	if len(rules.Floors) != len(table) {
		t.Fatalf("%d floors", len(rules.Floors))
	}
	count := map[string]int{}
	for i, want := range table {
		mostRooms := 0
		for seed := range uint64(300) {
			level, err := generate(rules, rules.Floors[i], rand.New(rand.NewPCG(seed, 0)))
			if err != nil {
				t.Fatal(err)
			}
			mostRooms = max(mostRooms, len(level.Rooms))
			if fault := misplaced(level, want.enemies); fault != "" || len(level.Objects) != 1+want.enemies+want.items ||
				level.Terrain.Bounds().Size() != image.Pt(want.side, want.side) {
				t.Fatalf("floor %d, seed %d: %d objects in %v; %s", i+1, seed, len(level.Objects), level.Terrain.Bounds(), fault)
			}
			for _, object := range level.Objects {
				count[object.Kind]++
			}
		}
		if mostRooms != want.rooms {
			t.Errorf("floor %d has up to %d rooms", i+1, mostRooms)
		}
	}
	for _, pair := range [][2]int{
		{count["takeout bag"], count["garbage bag"]},
		{count["paper"], count["red can"] + count["green can"] + count["purple can"]},
		{count["red can"], count["purple can"]},
	} {
		if pair[0]*10 < pair[1]*9 || pair[1]*10 < pair[0]*9 {
			t.Errorf("%v are not equally likely, in %v", pair, count)
		}
	}
}

// misplaced describes the first thing out of place on a generated map.
func misplaced(level *dungeon.Map, enemies int) string {
	start, _ := level.Start()
	ladder, _ := level.Exit()
	if _, ok := pathfind.New(level.Terrain.Mask(dungeon.Tile.Passable), pathfind.Four).AppendPath(nil, start, ladder); !ok ||
		!start.In(level.Rooms[0]) || !ladder.In(level.Rooms[len(level.Rooms)-1]) {
		return "the start or the ladder"
	}
	for _, room := range level.Rooms {
		if walled := room.Inset(-1); min(walled.Dx(), walled.Dy()) < 5 || max(walled.Dx(), walled.Dy()) > 8 {
			return fmt.Sprint("room ", room)
		}
	}
	for i, object := range level.Objects[1:] {
		room := slices.IndexFunc(level.Rooms, object.At.In)
		if isEnemy := object.Kind == "takeout bag" || object.Kind == "garbage bag"; isEnemy != (i < enemies) || room < 0 || isEnemy && room == 0 || object.At == ladder {
			return fmt.Sprint(object)
		}
	}
	return ""
}

func mustStart(t rapid.TB, rules *campaign.Campaign, seed uint64) *Game {
	g, err := New(Setup{Campaign: rules, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// takeLadder sets the hero beside the ladder and steps onto it.
func takeLadder(t *testing.T, g *Game) {
	t.Helper()
	ladder, _ := (&dungeon.Map{Terrain: g.floor.terrain}).Exit()
	for _, way := range grid.Directions() {
		beside := ladder.Sub(way.Step(image.Point{}))
		if _, taken := g.scratch.occupant(beside); !taken && g.floor.terrain.At(beside).Clear() {
			g.move(heroIndex, beside)
			if _, err := g.Do(view.StepTo(way)); err != nil {
				t.Fatal(err)
			}
			return
		}
	}
	t.Fatal("no free tile beside the ladder")
}

func TestALadderStartsTheNextFloorAndCarriesEffectsDown(t *testing.T) {
	g := mustStart(t, classic(t), 3)
	g.startStatus(1)
	g.floor.meanings[0].known = true
	takeLadder(t, g)
	v := g.View()
	if v.Floor != 2 || v.Score != 20 || v.Hero.HP != 5 || fmt.Sprint(v.Statuses) != "[{poisoned 3}]" || v.Labels[0].Status != "" {
		t.Errorf("floor %d, score %d, HP %d, statuses %v, labels %v", v.Floor, v.Score, v.Hero.HP, v.Statuses, v.Labels)
	}
	if !reflect.DeepEqual(v.Seen, v.Visible) {
		t.Error("the new floor does not start black")
	}
	for range 4 {
		takeLadder(t, g)
	}
	if v := g.View(); v.Outcome != view.Won || v.Floor != 5 || v.Score != 1100 {
		t.Errorf("outcome %v on floor %d with %d", v.Outcome, v.Floor, v.Score)
	}
}

func TestEachFloorShufflesTheCansAnew(t *testing.T) {
	rules, pairs := classic(t), map[string]bool{}
	for seed := range uint64(300) {
		floors := mustStart(t, rules, seed).floors
		pairs[fmt.Sprint(floors[0].meanings, floors[1].meanings)] = true
	}
	if len(pairs) != 6*6 {
		t.Errorf("%d pairs of shuffles on floors 1 and 2, want all 36", len(pairs))
	}
}

func TestAFloorDoesNotDependOnWhatThePlayerDid(t *testing.T) {
	rules := classic(t)
	hasty, slow := mustStart(t, rules, 9), mustStart(t, rules, 9)
	for index := heroIndex + 1; index < len(slow.floor.bodies); index++ {
		slow.damage(index, 9, view.Cause{})
	}
	takeLadder(t, hasty)
	takeLadder(t, slow)
	a, b := hasty.floor, slow.floor
	if !reflect.DeepEqual(a.terrain, b.terrain) || !reflect.DeepEqual(a.bodies[1:], b.bodies[1:]) || !reflect.DeepEqual(a.meanings, b.meanings) {
		t.Error("the two second floors differ")
	}
}

func TestInvariantsUnderRandomPlay(t *testing.T) {
	// Small, crowded floors and a sturdy hero, so that wandering meets everything.
	rules := classic(t)
	rules.Hero.HP = 60
	for i := range rules.Floors {
		rules.Floors[i] = campaign.Floor{Width: 22, Height: 22, Rooms: 4, RoomMin: 5, RoomMax: 5, Enemies: 6, Items: 12}
	}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		g, random := mustStart(t, rules, seed), rand.New(rand.NewPCG(seed, 0))
		twin, kinds := g.Clone(), map[view.ID]view.Ref{}
		for v := g.View(); v.Outcome == view.Playing && v.Turn < 300; {
			action := v.Legal[random.IntN(len(v.Legal))]
			if v.Turn%50 == 0 {
				twin = g.Clone()
			}
			events, err := g.Do(action)
			twinEvents, _ := twin.Do(action)
			before := v
			if v = g.View(); err != nil || !reflect.DeepEqual(events, twinEvents) || !reflect.DeepEqual(v, twin.View()) {
				t.Fatalf("turn %d: error %v, or a copy played differently", v.Turn, err)
			}
			if fault := brokenState(g) + leak(g, before, v, events, kinds); fault != "" {
				t.Fatalf("turn %d: %s", v.Turn, fault)
			}
		}
	})
}

func brokenState(g *Game) string {
	taken := map[image.Point]bool{}
	for _, b := range g.floor.bodies {
		if b.hp > 0 && (taken[b.at] || !g.floor.terrain.At(b.at).Clear()) {
			return fmt.Sprint("a body shares or is inside ", b.at)
		}
		taken[b.at] = taken[b.at] || b.hp > 0
	}
	return ""
}

func leak(g *Game, before, v *view.View, events []view.Event, kinds map[view.ID]view.Ref) string {
	for p := range grid.Points(v.Terrain.Bounds()) {
		wasSeen := before.Floor == v.Floor && before.Seen.At(p)
		if v.Seen.At(p) != (wasSeen || v.Visible.At(p)) || !v.Seen.At(p) && v.Terrain.At(p) != dungeon.Stone {
			return fmt.Sprint("memory is wrong at ", p)
		}
	}
	var refs []view.Ref
	for _, enemy := range v.Enemies {
		if refs = append(refs, enemy.Ref); !v.Visible.At(enemy.At) || enemy.Awareness != view.Aware {
			return fmt.Sprint("out of sight, or does not see the hero: ", enemy)
		}
	}
	for _, it := range v.Items {
		if refs = append(refs, it.Ref); !v.Seen.At(it.At) {
			return fmt.Sprint("never seen: ", it)
		}
	}
	for _, ref := range refs {
		if old, met := kinds[ref.ID]; met && old != ref || ref.ID == view.HeroID || ref.ID > g.lastID {
			return fmt.Sprint("a bad ID: ", ref)
		}
		kinds[ref.ID] = ref
	}
	for _, event := range events {
		if before.Floor == v.Floor && !v.Visible.At(event.At) {
			return fmt.Sprint("an event out of sight: ", event)
		}
	}
	return ""
}
