package levelgen

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/pathfind"
)

func builtin(t *testing.T, name string) *campaign.Campaign {
	t.Helper()
	rules, err := campaign.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func levelsOf(t *testing.T, rules *content.Rules, seed uint64) []Level {
	t.Helper()
	deal, err := Make(rules, seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return deal.Levels
}

func TestClassicFloorsFollowTheirTable(t *testing.T) {
	rules := builtin(t, "classic")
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

func TestEachFloorShufflesTheCansAnew(t *testing.T) {
	rules, pairs := content.Compile(builtin(t, "classic")), map[string]bool{}
	for seed := range uint64(300) {
		floors := levelsOf(t, rules, seed)
		pairs[fmt.Sprint(floors[0].Meanings, floors[1].Meanings)] = true
	}
	if len(pairs) != 6*6 {
		t.Errorf("%d pairs of shuffles on floors 1 and 2, want all 36", len(pairs))
	}
}

func TestBinDayFloorsFollowTheirPlan(t *testing.T) {
	rules := builtin(t, "binday")
	tables := content.Compile(rules)
	const seeds = 100
	var caveTiles, basementRooms, packs, mixedPacks, enemies int
	for seed := range uint64(seeds) {
		cans := map[*content.Spell]bool{}
		for i, level := range levelsOf(t, tables, seed) {
			count, members := map[string]int{}, map[int][]campaign.Enemy{}
			sight := terrain.NewLayout(tables, level.Terrain).SightFrom(level.Start)
			for _, enemy := range level.Enemies {
				kind, _ := rules.EnemyNamed(enemy.Kind.Name)
				count[kind.Name]++
				if sight.Visible(enemy.At) || int(kind.FirstFloor) > i+1 {
					t.Fatalf("seed %d, floor %d: a %s at %v", seed, i+1, kind.Name, enemy.At)
				}
				if !enemy.Kind.IsTrap() {
					members[enemy.Pack] = append(members[enemy.Pack], kind)
				}
			}
			for _, it := range level.Items {
				count[it.Look.Name]++
				if it.Look.IsCan {
					cans[it.Spell] = true
				}
			}
			living := len(level.Enemies) - count["trap"]
			got := fmt.Sprint(level.Terrain.Bounds().Size(), living, count["trap"], count["paper"], count["can"], count["incinerator"])
			if want := fmt.Sprint(image.Pt(38, 20), []int{4, 7, 10, 13, 17, 18, 18, 16, 18}[i], i/6*3, 2, 1, i/8); got != want {
				t.Fatalf("seed %d, floor %d: size, enemies, traps, paper, cans and bosses are %s, want %s", seed, i+1, got, want)
			}
			packs, mixedPacks = packs+len(members), mixedPacks+countMixed(members)
			enemies += living
		}
		site, _ := rules.Dig(rules.Floors[3], seed<<8)
		basement, _ := rules.Dig(rules.Floors[0], seed)
		caveTiles += len(site.ForItems)
		basementRooms += len(basement.Rooms)
		if len(cans) != 9 {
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

func TestFourFloorsHaveAChuteWhichChangesNothingElse(t *testing.T) {
	with := builtin(t, "binday")
	without := *with
	without.Floors = slices.Clone(with.Floors)
	for i := range without.Floors {
		without.Floors[i].Chute = 0
	}
	for seed := range uint64(40) {
		plain := levelsOf(t, content.Compile(&without), seed)
		for i, f := range levelsOf(t, content.Compile(with), seed) {
			mouths := f.Chute.Mouths
			f.Chute = plain[i].Chute
			if len(mouths) != i%2 || !sameLevel(f, plain[i]) {
				t.Fatalf("seed %d, floor %d has chutes at %v, or differs", seed, i+1, mouths)
			}
		}
	}
}

// sameLevel compares by name, since each compiling of a campaign has its own tables.
func sameLevel(a, b Level) bool {
	describe := func(level Level) (facts []string) {
		for p := range grid.Points(level.Terrain.Bounds()) {
			facts = append(facts, level.Terrain.At(p).Base.String())
		}
		for _, enemy := range level.Enemies {
			facts = append(facts, fmt.Sprint(enemy.Kind.Name, enemy.At, enemy.Pack, len(enemy.Drops)))
		}
		for _, item := range level.Items {
			facts = append(facts, fmt.Sprint(item.Look.Name, item.Look.Label, item.Spell, item.At))
		}
		return append(facts, fmt.Sprint(level.Start, level.Chute.Mouths))
	}
	return slices.Equal(describe(a), describe(b))
}

func TestScatteredTilesAndPropsCutNothingOffAndMoveNothing(t *testing.T) {
	plain := builtin(t, "binday")
	plain.Enemies = append(plain.Enemies, campaign.Enemy{Name: "crate", HP: 1, Brain: campaign.Prop, Weight: 9})
	plain.Tiles = []campaign.Tile{{Name: "pit", Weight: 1}}
	pitted := *plain
	pitted.Floors = slices.Clone(plain.Floors)
	for i := range plain.Floors {
		plain.Floors[i].Traps, pitted.Floors[i].Traps = 20, 20
		pitted.Floors[i].Tiles = 30
	}
	for seed := range uint64(10) {
		without := levelsOf(t, content.Compile(plain), seed)
		for i, level := range levelsOf(t, content.Compile(&pitted), seed) {
			pits := level.Terrain.Find(func(t *content.Tile) bool { return t.Own })
			if len(pits) == 0 || !sameLevel(level, without[i]) {
				t.Fatalf("seed %d, floor %d has %d pits, or differs in more", seed, i+1, len(pits))
			}
			open := level.Terrain.Mask((*content.Tile).Passable)
			for _, enemy := range level.Enemies {
				open.Set(enemy.At, !enemy.Kind.IsProp())
			}
			var field pathfind.Field
			pathfind.New(open, pathfind.Four).Fill(&field, level.Start)
			for p := range grid.Points(open.Bounds()) {
				if _, reachable := field.At(p); open.At(p) && !reachable {
					t.Fatalf("seed %d, floor %d: %v is cut off", seed, i+1, p)
				}
			}
		}
	}
}
