package demo_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/demo"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
)

var loadRound = sync.OnceValues(func() (*campaign.Campaign, error) { return campaign.Builtin(campaign.Round) })

func round(t *testing.T) *campaign.Campaign {
	t.Helper()
	rules, err := loadRound()
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func subjectsOf(rules *campaign.Campaign) (all []campaign.Subject) {
	add := func(sort campaign.Sort, name string) { all = append(all, campaign.Subject{Sort: sort, Name: name}) }
	for _, enemy := range rules.Enemies {
		add(campaign.EnemySort, enemy.Name)
	}
	for _, index := range rules.Cans() {
		add(campaign.CanSort, rules.Spells[index].Name)
	}
	for _, tab := range rules.Tabs {
		add(campaign.TabSort, tab.Name)
	}
	for _, lining := range rules.Linings {
		add(campaign.LiningSort, lining.Name)
	}
	for _, tile := range rules.Tiles {
		add(campaign.TileSort, tile.Name)
	}
	add(campaign.TileSort, campaign.Hatch)
	return all
}

func takes(t *testing.T, rules *campaign.Campaign, sort campaign.Sort, name string) []demo.Take {
	t.Helper()
	all, err := demo.Takes(rules, campaign.Subject{Sort: sort, Name: name})
	if err != nil {
		t.Fatalf("%s %s: %v", sort, name, err)
	}
	return all
}

func TestEveryEntryOfTheRoundHasADemoThatPlaysOutAndShowsIt(t *testing.T) {
	rules := round(t)
	for _, subject := range subjectsOf(rules) {
		if _, written := rules.DemoOf(subject); !written {
			t.Errorf("%v has no demo", subject)
		}
	}
	for _, fault := range demo.Check(rules) {
		t.Error(fault)
	}
}

func TestTheRoundsDemosComeToThePointOfTheirCaptions(t *testing.T) {
	// Each list is in order. A thing that the Round no longer has is passed over.
	points := map[campaign.Sort]map[string][]view.EventType{
		campaign.EnemySort: {
			"takeout bag": {view.Struck, view.Shoved, view.Died}, "archer": {view.Marked, view.Countered, view.Hurt},
			"garbage bag": {view.Shoved, view.Hurt, view.Hurt}, "lobber": {view.Marked, view.Hurt, view.Cancelled},
			"charger": {view.Marked, view.Thrown, view.Laid}, "gum": {view.StatusStarted},
			"angler": {view.Marked, view.Thrown}, "aerosol": {view.Died, view.Marked, view.Hurt},
			"compactor": {view.Marked, view.Hurt}, "fridge": {view.Hurt, view.Resisted},
			"gull": {view.Marked, view.Thrown}, "mattress": {view.Deflected, view.Shoved, view.Hurt},
			"six-pack ring": {view.Marked, view.Hurt}, "nappy": {view.Countered, view.Clogged, view.Dudded},
			"fly-tipper": {view.Marked, view.Summoned}, "sponge": {view.Hurt, view.Healed},
			"bubble wrap": {view.Shielded, view.Blocked}, "bottle": {view.Thrown, view.Died, view.Laid},
			"magnet": {view.Marked, view.Thrown}, "compost heap": {view.Died, view.Summoned},
			"rat": {view.Shoved, view.Moved, view.Struck}, "mirror": {view.Reflected, view.Hurt},
			"battery": {view.Hurt, view.Cast, view.Hurt}, "fox": {view.Robbed, view.Moved, view.Fled},
			"boiler": {view.Summoned, view.Shoved, view.Hurt}, "dustcart": {view.Stalled, view.Deflected},
			"incinerator": {view.Countered, view.Phased, view.Robbed}, "vent": {view.Marked, view.Hurt},
			"gas bottle": {view.Shoved, view.Died, view.Hurt}, "bale": {view.Thrown, view.Hurt},
			"banger": {view.Thrown, view.Cast, view.Hurt},
		},
		campaign.CanSort: {
			"hook": {view.Thrown, view.Laid}, "glue": {view.StatusStarted}, "blowtorch": {view.Laid},
			"wrap": {view.Shielded, view.Blocked}, "dump": {view.Summoned}, "gust": {view.Thrown, view.Hurt},
			"banger": {view.Summoned, view.Hurt}, "boomerang": {view.Reloaded, view.Hurt}, "bell": {view.Cancelled},
		},
		campaign.TileSort: {campaign.Hatch: {view.Arrived, view.HeldBack}, "belt": {view.Thrown}},
	}
	rules := round(t)
	for _, script := range rules.Demos {
		subject := script.Subject()
		wanted := points[subject.Sort][subject.Name]
		if len(wanted) == 0 {
			continue
		}
		for _, step := range takes(t, rules, subject.Sort, subject.Name)[0].Steps {
			for _, event := range step.Events {
				if len(wanted) > 0 && event.Type == wanted[0] {
					wanted = wanted[1:]
				}
			}
		}
		if len(wanted) > 0 {
			t.Errorf("the demo of %v never comes to events %v", subject, wanted)
		}
	}
}

func TestAnEntryWithNoDemoOrGlyphGetsAPlainOne(t *testing.T) {
	rules := *round(t)
	rules.Demos = nil
	rules.Enemies, rules.Tiles = slices.Clone(rules.Enemies), slices.Clone(rules.Tiles)
	for i := range rules.Enemies {
		rules.Enemies[i].Glyph = ""
	}
	for i := range rules.Tiles {
		rules.Tiles[i].Glyph = ""
	}
	for i, subject := range subjectsOf(&rules) {
		if testing.Short() && i%5 > 0 {
			continue
		}
		take := takes(t, &rules, subject.Sort, subject.Name)[0]
		v := take.Start
		present := slices.ContainsFunc(slices.Concat(v.Enemies, v.Props, v.Traps), func(b view.Body) bool {
			return b.Kind == subject.Name
		})
		if len(take.Steps) == 0 || subject.Sort == campaign.EnemySort && !present {
			t.Errorf("%v has %d steps, and %v", subject, len(take.Steps), take.Fault)
		}
	}
	if rules.Enemies[0].Glyph != "" {
		t.Error("the campaign was changed")
	}
}

// withDemo gives the Round one demo, on a strip of floor.
func withDemo(t *testing.T, script campaign.Demo, play ...string) *campaign.Campaign {
	t.Helper()
	rules := *round(t)
	script.Map, script.Beat = "@..F...\n", 2
	script.Scenes = []campaign.Scene{{Play: play, Say: "Look."}}
	rules.Demos = []campaign.Demo{script}
	return &rules
}

func TestTheCheckFindsADemoThatStopsShortOrShowsNothing(t *testing.T) {
	for want, rules := range map[string]*campaign.Campaign{
		`enemy "fridge" stops at action 2, counter`: withDemo(t, campaign.Demo{Enemy: "fridge"}, "wait", "counter"),
		`enemy "archer" would go just the same`:     withDemo(t, campaign.Demo{Enemy: "archer"}, "wait", "wait"),
		`can "fizz" would go just the same`:         withDemo(t, campaign.Demo{Can: "fizz"}, "wait west", "wait"),
		`lining "wellies" would go just the same`:   withDemo(t, campaign.Demo{Lining: "wellies"}, "wait", "wait"),
		`tile "glass" would go just the same`:       withDemo(t, campaign.Demo{Tile: "glass"}, "wait", "wait"),
	} {
		if faults := demo.Check(rules); len(faults) != 1 || !strings.Contains(faults[0].Error(), want) {
			t.Errorf("got %v, want %s", faults, want)
		}
	}
}

func TestAReelShowsEveryTurnOfBothFormsAndLoops(t *testing.T) {
	all := takes(t, withDemo(t, campaign.Demo{Can: "fizz"}, "wait", "wait"), campaign.CanSort, "fizz")
	if len(all) != 2 || all[1].Form != demo.Large || !demo.Differ(all[0], all[1]) {
		t.Fatal("the large can should follow, and do more")
	}
	reel := demo.NewReel(all)
	if reel.Pass(time.Millisecond) {
		t.Error("it gave no time for a first look")
	}
	var seen []int
	for !reel.Looped() {
		_, played := reel.Take()
		seen = append(seen, played)
		if animating := len(reel.Turns()) > 0; animating != (played > 0) {
			t.Errorf("after %d turns, animating is %v", played, animating)
		}
		reel.Pass(time.Hour)
	}
	if !slices.Equal(seen, []int{0, 1, 2, 0, 1, 2}) || reel.View() != all[0].Start {
		t.Errorf("it showed %v", seen)
	}
}

func TestARandomCampaignsDemosBeginAndHaveAReel(t *testing.T) {
	played := 0
	for seed := range uint64(8) {
		text := campaigntest.InYards(rand.New(rand.NewPCG(seed, 0)))
		rules, err := campaign.Read(strings.NewReader(text), "random.toml", nil)
		if err != nil {
			continue
		}
		for _, script := range rules.Demos {
			all, err := demo.Takes(rules, script.Subject())
			if err != nil || demo.NewReel(all).View() == nil {
				t.Fatalf("seed %d, %v: %v", seed, script.Subject(), err)
			}
			played++
		}
	}
	if played == 0 {
		t.Error("none has a demo")
	}
}
