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
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/pathfind"
)

// These tests look inside the state, to compare the view with the truth.

func classic(t *testing.T) *campaign.Campaign { return builtin(t, "classic") }

func builtin(t *testing.T, name string) *campaign.Campaign {
	t.Helper()
	rules, err := campaign.Builtin(name)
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
			level, err := (&stocker{rules: rules, number: i + 1, random: rand.New(rand.NewPCG(seed, 0))}).makeMap(rules.Floors[i])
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
		if _, taken := g.occupant(beside); !taken && g.floor.terrain.At(beside).Clear() {
			g.move(heroIndex, beside, view.Moved)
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
	g.afflict(heroIndex, 1, 3)
	g.floor.meanings[0].known = true
	takeLadder(t, g)
	v := g.View()
	if v.Floor != 2 || v.Score != 20 || v.Hero.HP != 5 || fmt.Sprint(v.Hero.Statuses) != "[{poisoned 3}]" || v.Labels[0].Status != "" {
		t.Errorf("floor %d, score %d, HP %d, statuses %v, labels %v", v.Floor, v.Score, v.Hero.HP, v.Hero.Statuses, v.Labels)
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

func TestBinDayFloorsFollowTheirPlan(t *testing.T) {
	rules := builtin(t, "binday")
	const seeds = 100
	var caveTiles, basementRooms, packs, mixedPacks, enemies int
	for seed := range uint64(seeds) {
		g, cans := mustStart(t, rules, seed), map[int]bool{}
		for i, f := range g.floors {
			count, members := map[string]int{}, map[int][]campaign.Enemy{}
			sight := seenFrom(f.terrain.Mask(dungeon.Tile.Clear), f.bodies[heroIndex].at, 7)
			for _, b := range f.bodies[firstEnemy:] {
				kind := rules.Enemies[b.kind]
				if count[kind.Name]++; sight.Visible(b.at) || int(kind.FirstFloor) > i+1 {
					t.Fatalf("seed %d, floor %d: a %s at %v", seed, i+1, kind.Name, b.at)
				}
				if b.form == alive {
					members[b.pack] = append(members[b.pack], kind)
				}
			}
			for _, it := range f.items {
				if count[g.itemRef(it).Kind]++; it.kind == canKind {
					cans[it.label] = true
				}
			}
			living := len(f.bodies) - 1 - count["trap"]
			got := fmt.Sprint(f.terrain.Bounds().Size(), living, count["trap"], count["paper"], count["can"], count["incinerator"])
			if want := fmt.Sprint(image.Pt(38, 20), []int{4, 7, 10, 13, 17, 18, 18, 16, 18}[i], i/6*3, 2, 1, i/8); got != want {
				t.Fatalf("seed %d, floor %d: size, enemies, traps, paper, cans and bosses are %s, want %s", seed, i+1, got, want)
			}
			packs, mixedPacks = packs+len(members), mixedPacks+countMixed(members)
			enemies += living
		}
		site, _ := rules.Dig(rules.Floors[3], seed<<8)
		basement, _ := rules.Dig(rules.Floors[0], seed)
		if caveTiles, basementRooms = caveTiles+len(site.ForItems), basementRooms+len(basement.Rooms); len(cans) != 9 {
			t.Fatalf("seed %d has %d different cans to find", seed, len(cans))
		}
	}
	t.Logf("%d open tiles a cave, %.1f rooms a basement, %.1f enemies a pack", caveTiles/seeds, float64(basementRooms)/seeds, float64(enemies)/float64(packs))
	if caveTiles < 135*seeds || caveTiles > 165*seeds || basementRooms < 5*seeds || enemies < 5*packs || enemies > 7*packs || mixedPacks*10 < packs*9 {
		t.Errorf("%d of %d packs are mixed, or the averages above are off", mixedPacks, packs)
	}
}

func countMixed(packs map[int][]campaign.Enemy) (mixed int) {
	for _, pack := range packs {
		shoots := slices.ContainsFunc(pack, func(e campaign.Enemy) bool { return len(e.Spells) > 0 })
		if shoots && slices.ContainsFunc(pack, func(e campaign.Enemy) bool { return e.Damage > 0 }) {
			mixed++
		}
	}
	return mixed
}
