package game

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/terrain"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
)

var yardCount = flag.Int("yards", 400, "how many of the Round's yards to examine")

func theRound(t rapid.TB) *campaign.Campaign {
	rules, err := campaign.Builtin(campaign.Round)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// yardKeepsItsRules holds in any campaign of yards.
func yardKeepsItsRules(s *step) string {
	v := s.after
	unseen := func(p image.Point) bool { return !v.Visible.At(p) }
	switch {
	case slices.ContainsFunc(slices.Collect(grid.Points(v.Terrain.Bounds())), unseen):
		return "some of the yard is out of sight"
	case len(v.Enemies) > v.Rules.Yards.MostEnemies:
		return fmt.Sprint(len(v.Enemies), " enemies are alive")
	case v.Outcome == view.Playing && !v.Choosing() && len(v.Enemies) == 0 && !s.g.w.floor.awaitsSummons():
		return "the yard is empty, and the fight goes on"
	case v.Outcome == view.Playing && len(v.Legal) == 0:
		return "nothing can be done"
	}
	return ""
}

// everyEnemyCanBeReached lets the hero through props, which any can breaks in the end.
func everyEnemyCanBeReached(s *step) string {
	v := s.after
	reached := terrain.Nearby(v.Terrain.Walkable, v.Hero.At, campaign.YardWidth*campaign.YardHeight/2)
	if open := v.Terrain.Find(func(t *content.Tile) bool { return t.Walk }); len(reached) != len(open) {
		return fmt.Sprintf("%d of %d open tiles can be reached", len(reached), len(open))
	}
	return ""
}

func TestTheRoundUnderRandomPlay(t *testing.T) {
	shipped := theRound(t)
	rapid.Check(t, func(t *rapid.T) {
		// A sturdy hero with any build, in any three of the yards, which may have any enemies.
		rules := *shipped
		rules.Hero.HP, rules.Hero.MaxHP = 99, 99
		rules.Enemies = slices.Clone(rules.Enemies)
		for i := range rules.Enemies {
			rules.Enemies[i].FirstFloor = 1
		}
		rules.Floors = rapid.Permutation(rules.Floors).Draw(t, "floors")[:3]
		rules.Floors[0].Newcomers = 0
		seed := rapid.Uint64().Draw(t, "seed")
		g, random := mustStart(t, &rules, seed), rand.New(rand.NewPCG(seed, 0))
		skipAhead(g, random)
		playOn(t, g, random, 60, append(slices.Concat(stateOfAYard, viewsOfAYard), everyEnemyCanBeReached)...)
	})
}

// anyStart applies any bin and missed collections, and passes the result through a run file's form.
func anyStart(t *rapid.T, rules *campaign.Campaign, random *rand.Rand) *campaign.Campaign {
	start := campaign.Start{Bin: rules.Bins[random.IntN(len(rules.Bins))].Name, Missed: random.IntN(len(rules.Missed) + 1)}
	rules, err := rules.WithStart(start)
	if err != nil {
		t.Fatal(err)
	}
	thawed, err := campaign.Thaw(rules.Freeze(), rules.Difficulty)
	if err != nil {
		t.Fatal(err)
	}
	return thawed
}

// So many random files come upon every event of yards.
const filesToMeetAll = 1000

func TestAnyCampaignOfYardsThatPassesTheCheckPlays(t *testing.T) {
	tried, passed := 0, 0
	var met [view.EventTypes]bool
	invariants := append(slices.Concat(stateOfAYard, viewsOfAYard), func(s *step) string {
		for _, event := range s.events {
			met[event.Type] = true
		}
		return ""
	})
	rapid.Check(t, func(t *rapid.T) {
		for try := range uint64(2) {
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "file"), try))
			text := campaigntest.InYards(random)
			tried++
			if rules, err := campaign.Read(strings.NewReader(text), "random.toml", nil); err == nil {
				t.Log(text)
				passed++
				playAtRandom(t, anyStart(t, rules, random), 60, invariants...)
			}
		}
	})
	t.Logf("%d of %d files passed the check", passed, tried)
	if 3*passed < tried {
		t.Error("that is too few for this test to mean much")
	}
	for what := view.Arrived; what < view.EventTypes && passed >= filesToMeetAll; what++ {
		if !met[what] {
			t.Errorf("no turn had an event of type %d", what)
		}
	}
}

// escapes tries every way through the first Beat, in the real game.
func escapes(g *Game) bool {
	v := g.View()
	if v.Yard.Beats > 0 || v.Yard.Cleared {
		return true
	}
	return slices.ContainsFunc(Imagine(v).AppendChoices(nil), func(action view.Action) bool {
		next := g.Clone()
		events, err := next.Do(action)
		return err == nil && !slices.ContainsFunc(events, view.Event.HurtsHero) && escapes(next)
	})
}

// faultOfYard examines one as it begins.
func faultOfYard(g *Game) string {
	v := g.View()
	generated := len(g.w.floor.yard.plan.Openings) > 0
	open := func(p image.Point) bool {
		prop, there := v.BodyAt(p)
		return v.Terrain.Walkable(p) && (!there || !prop.Creature.IsProp())
	}
	for p := range grid.Points(v.Terrain.Bounds()) {
		if open(p) && len(terrain.Nearby(open, p, 1)) < 3 {
			return fmt.Sprint(p, " has one way in")
		}
	}
	for _, enemy := range v.Enemies {
		if steps := view.Distance(enemy.At, v.Hero.At); generated && (steps < 3 || steps > 7) {
			return fmt.Sprint("an enemy starts ", steps, " steps away")
		}
	}
	size := v.Terrain.Bounds().Size()
	switch {
	case size.X > campaign.YardWidth+2 || size.Y > campaign.YardHeight+2:
		return fmt.Sprint("it is ", size)
	case len(slices.Compact(slices.SortedFunc(slices.Values(v.Yard.Hatches), inReadingOrder))) != len(v.Yard.Hatches):
		return "two hatches share a tile"
	case !escapes(g):
		return "the hero cannot come through the first Beat unhurt"
	}
	return everyEnemyCanBeReached(&step{after: v})
}

func inReadingOrder(a, b image.Point) int { return (a.Y-b.Y)*100 + a.X - b.X }

func TestEveryGeneratedYardIsJoinedUpAndStartsFairly(t *testing.T) {
	titles := map[string]bool{}
	for seed, examined := uint64(0), 0; examined < *yardCount; seed++ {
		rules := theRound(t)
		rules, _ = rules.WithDifficulty(rules.Difficulties[int(seed)%len(rules.Difficulties)].Name)
		g, err := New(Setup{Campaign: rules, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(seed, 0))
		for _, level := range slices.Concat(g.w.deal.Offers...) {
			for slot, can := range random.Perm(len(rules.Cans()))[:g.w.bin.size] {
				g.w.bin.slots[slot] = g.w.rules.Spells[rules.Cans()[can]]
			}
			g.w.depth = 0
			g.w.enterYard(&level, view.Prize{}, 10)
			if fault := faultOfYard(g); fault != "" {
				t.Errorf("seed %d, %s, with %v: %s", seed, level.Yard.Title, g.Bin(), fault)
			}
			titles[level.Yard.Title] = true
			examined++
		}
	}
	for _, piece := range theRound(t).Pieces {
		if piece.Landmark != titles[piece.Name] {
			t.Errorf("%s names a yard: %t", piece.Name, titles[piece.Name])
		}
	}
}
