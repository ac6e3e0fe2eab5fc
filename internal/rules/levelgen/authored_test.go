package levelgen_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
)

// eachDeal deals a campaign file on some seeds.
func eachDeal(t *testing.T, text string, seeds uint64, check func(deal *levelgen.Deal)) {
	t.Helper()
	c, err := campaign.Read(strings.NewReader(text), "mine.toml", nil)
	if err != nil {
		t.Fatal(err)
	}
	rules := content.Compile(c)
	for seed := range seeds {
		deal, err := levelgen.Make(rules, seed, nil)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		check(deal)
	}
}

// The start's room is left of the door, and the room at the bottom is sealed.
const rooms = `
################
#.....#........#
#.@...+........#
#.....#...a....#
#.....#.......>#
################
#..............#
################
`

func authored(base, rows, keys string) string {
	return fmt.Sprintf("extends = %q\n[[floors]]\nname = 'A'\nlook = 'cellar'\nmap = '''%s'''\n%s", base, rows, keys)
}

func TestChanceAddsToAnAuthoredFloorOutOfSightAndInReach(t *testing.T) {
	layouts := map[string]bool{}
	eachDeal(t, authored("binday", rooms, "enemies = 6\nitems = 3\ncans = 1"), 30, func(deal *levelgen.Deal) {
		level, taken := deal.Levels[0], map[image.Point]bool{}
		for _, enemy := range level.Enemies {
			if taken[enemy.At] = true; !enemy.At.In(image.Rect(7, 1, 15, 5)) {
				t.Errorf("an enemy at %v", enemy.At)
			}
		}
		if first := level.Enemies[0]; len(taken) != 7 || first.Kind.Name != "archer" || first.At != image.Pt(10, 3) {
			t.Errorf("enemies at %v, of which the first is %v", taken, first)
		}
		if len(level.Items) != 4 || slices.ContainsFunc(level.Items, func(i levelgen.Item) bool { return i.At.Y > 4 }) {
			t.Errorf("items %v", level.Items)
		}
		layouts[fmt.Sprint(taken)] = true
	})
	if len(layouts) < 20 {
		t.Errorf("only %d layouts", len(layouts))
	}
}

func TestEnemiesGatherAtAnAuthoredSpawnPoint(t *testing.T) {
	eachDeal(t, authored("binday", "@....*........>", "enemies = 3"), 5, func(deal *levelgen.Deal) {
		enemies := deal.Levels[0].Enemies
		if len(enemies) != 3 || slices.ContainsFunc(enemies, func(e levelgen.Enemy) bool { return e.At.X < 4 || e.At.X > 6 }) {
			t.Errorf("enemies %v", enemies)
		}
	})
}

func TestChanceNeverBlocksTheWayToAnAuthoredRelic(t *testing.T) {
	const corridor = "\n@........>\n####.#.#.#\n####w#.#.#\n"
	eachDeal(t, authored("crypt", corridor, "enemies = 3"), 30, func(deal *levelgen.Deal) {
		enemies := deal.Levels[0].Enemies
		if enemies[0].At != image.Pt(4, 2) || len(enemies) < 2 || slices.ContainsFunc(enemies, func(e levelgen.Enemy) bool { return e.At.Y == 0 }) {
			t.Errorf("enemies %v", enemies)
		}
	})
}

func TestAnEnemyIsDrawnFromItsFirstFloorToItsLast(t *testing.T) {
	const moth = "[[enemies]]\nname = 'moth'\nsprite = 'gull'\nhp = 9\nbrain = 'warrior'\ndamage = 1\nweight = 50\nfirst_floor = 2\nlast_floor = 3\n"
	for _, start := range []string{"extends = 'binday'\n", "extends = 'round'\npacks = [{ name = 'Moth', enemies = ['moth'] }]\n"} {
		var floors []int
		eachDeal(t, start+moth, 12, func(deal *levelgen.Deal) {
			for i, level := range deal.Levels {
				var kinds []*content.Creature
				for _, enemy := range level.Enemies {
					kinds = append(kinds, enemy.Kind)
				}
				for n := 0; level.Yard != nil && n < len(level.Yard.Waves); n++ {
					kinds = append(kinds, level.Yard.Waves[n].Enemies...)
				}
				if slices.ContainsFunc(kinds, func(kind *content.Creature) bool { return kind.Name == "moth" }) {
					floors = append(floors, i+1)
				}
			}
		})
		if slices.Sort(floors); !slices.Equal(slices.Compact(floors), []int{2, 3}) {
			t.Errorf("%.17s: it is on the floors %v", start, slices.Compact(floors))
		}
	}
}
