package narrate_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// play returns the log of some actions, with commas between them, and the view after.
func play(t *testing.T, setup game.Setup, actions string) (string, *view.View) {
	t.Helper()
	g := gametest.Start(t, setup)
	var lines []narrate.Line
	for name := range strings.SplitSeq(actions, ",") {
		action, _ := view.ParseAction(name)
		events, err := g.Do(action)
		if err != nil {
			t.Fatal(name, err)
		}
		lines = append(lines, narrate.Turn(setup.Campaign, events)...)
	}
	return told(lines), g.View()
}

func TestWhatTerrainDoesIsTold(t *testing.T) {
	for _, c := range []struct{ text, actions, want string }{
		{"@GO", "east", "You shove the garbage bag into the drain. | The yard is clear!"},
		{"@G%%..", "east", "The garbage bag slides 3 tiles east on the grease."},
		{"@E..#G", "east,wait,wait", "The belt carries you 1 tile east."},
		{"@v.#G", "east", "You take 1 from the glass."},
		{"@!#/##G", "east", "You take 3 from the gas bottle's blast."},
		{"@..#G", "east,rewind", "You rewind to the start of the count."},
	} {
		if got, _ := play(t, gametest.RoundOnMap(t, c.text), c.actions); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAHatchTellsWhoIsDueAndWhoHeldIt(t *testing.T) {
	setup := gametest.RoundOfYards(t, 0, gametest.Yard{Map: "@*..#F", Packs: []string{"A Lookout"}})
	_, v := play(t, setup, "east")
	if got := narrate.Hatch(v, v.Hero.At).Text; !strings.HasPrefix(got, "An archer comes in ") {
		t.Error(got)
	}
	got, _ := play(t, setup, "east"+strings.Repeat(",wait", v.Yard.Due[0].In+v.Rules.Beat))
	for _, want := range []string{"You hold the hatch shut on an archer.", "An archer climbs out of a hatch!"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q does not say %q", got, want)
		}
	}
}

func TestTerrainIsDescribedInPlainWords(t *testing.T) {
	rules := gametest.Round(t, 0).Campaign
	tables := content.Compile(rules)
	var texts []string
	for _, tile := range tables.Tiles {
		texts = append(texts, narrate.Tile(rules, tile).Text)
	}
	for _, kind := range tables.Enemies {
		texts = append(texts, narrate.Enemy(rules, kind).Text)
	}
	for _, want := range []string{
		"An enemy that is pushed in is gone, and leaves a filled drain. If you are pushed in, you take",
		"slides on to the first dry tile. Flame turns the whole patch to burning grease.",
		"flame damage to whatever is on it. As the turn at count 2 ends, it turns to grease.",
		"to whatever steps or lands on it. Enemies walk round it if they can.",
		"After your action at count 2, it carries whatever is on it 1 tile north.",
		"It stops a line spell. Once pushed, it slides until it hits something.",
		"flame damage to everything next to it.",
	} {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, want) }) {
			t.Errorf("nothing says %q", want)
		}
	}
}

func TestARankAPrizeAndAWaveInWords(t *testing.T) {
	rules := gametest.Round(t, 0).Campaign
	enemies := content.Compile(rules).Enemies
	wave := view.Wave{After: 2, Enemies: []*content.Creature{enemies[0], enemies[1], enemies[0]}}
	for want, got := range map[string]string{
		"12 yards, 4 HP, 312 turns": narrate.Score(rules, view.Rank{Yards: 12, HP: 4, Turns: 312}.Score()),
		"1 yard, 40 turns":          narrate.Score(rules, view.Rank{Yards: 1, Turns: 40}.Score()),
		"0 yards":                   narrate.Score(rules, 0),
		"70":                        narrate.Score(gametest.BinDay(t, 0).Campaign, 70),
		"3 HP":                      narrate.Prize(rules, view.Prize{Heal: 3}).Title,

		"After Beat 2: 2 takeout bags and an archer": narrate.Wave(wave),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABeltsCollisionIsNotBlamedOnAShoveOrASpell(t *testing.T) {
	// The hero rides the belt into a wall, so the rules name the belt.
	g := gametest.Start(t, gametest.RoundOnMap(t, "@E#G"))
	var bump view.Event
	for _, action := range []view.Action{view.StepTo(grid.East), {Verb: view.Wait}, {Verb: view.Wait}, {Verb: view.Wait}} {
		events, _ := g.Do(action)
		if i := slices.IndexFunc(events, view.Event.IsCollision); i >= 0 {
			bump = events[i]
		}
	}
	if bump.Carrier == nil {
		t.Fatalf("the collision is %+v", bump)
	}
	bottle := view.Ref{ID: 5, Kind: "bottle"}
	bump.Subject, bump.Amount = view.Ref{ID: 6, Kind: "angler", Creature: &content.Creature{}}, 2
	for _, earlier := range []view.Event{
		{Type: view.Shoved, Subject: view.Ref{ID: view.HeroID}, Object: bottle},
		{Type: view.Cast, Subject: bottle, Spell: &content.Spell{}},
	} {
		got := told(narrate.Turn(g.View().Rules.Campaign, []view.Event{earlier, bump}))
		if !strings.HasSuffix(got, "A collision on the belt deals 2 to the angler.") {
			t.Errorf("it reads %q", got)
		}
	}
}

func TestNoEnemysCardHasBracketsWithinBrackets(t *testing.T) {
	rules := gametest.Start(t, gametest.Round(t, 1)).View().Rules
	nested := regexp.MustCompile(`\([^)]*\(`)
	for _, kind := range rules.Enemies {
		if text := narrate.Enemy(rules.Campaign, kind).Text; nested.MatchString(text) {
			t.Errorf("the %s reads %q", kind.Name, text)
		}
	}
}

func TestAnEnemysRulesNeverCallThePlayerItsFoes(t *testing.T) {
	round := gametest.Round(t, 1).Campaign
	var texts []string
	for _, kind := range content.Compile(round).Enemies {
		texts = append(texts, narrate.Enemy(round, kind).Text)
	}
	all := strings.Join(texts, "\n")
	if strings.Contains(all, "foes") || !strings.Contains(all, "damage to you)") {
		t.Error(all)
	}
}

func TestABodyThatAWallPushesDoesNotFallIntoIt(t *testing.T) {
	setup := gametest.Round(t, gametest.Seed)
	blows := campaign.Trigger{On: "acted", Footprint: "ring", Effects: []campaign.Effect{{Do: "push"}}}
	setup.Campaign.Tiles = append(setup.Campaign.Tiles, campaign.Tile{Name: "fan", Glyph: "$", Triggers: []campaign.Trigger{blows}})
	if got, v := play(t, gametest.WithMap(t, setup, "$!..#@#G"), "wait"); v.Props[0].At.X != v.Hero.At.X-3 || strings.Contains(got, "falls") {
		t.Errorf("it is at %v, and the log is %q", v.Props[0].At, got)
	}
}
