package narrate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func told(lines []narrate.Line) string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, " | ")
}

func TestACauseIsToldOnceWithWhatCameOfIt(t *testing.T) {
	for _, c := range []struct{ text, actions, want string }{
		{"@G.", "wait,east", "You shove the garbage bag."},
		{"@G#", "wait,east", "You shove the garbage bag, and the impact deals 1. | The garbage bag slams you for 2."},
		{"@Gb#", "wait,east", "You shove the garbage bag into the takeout bag, for 1 each. | The garbage bag slams you for 2."},
		{"b@b", "wait,wait", "You take 2 from 2 takeout bags."},
		{"@...a", "wait,wait,wait,wait,counter east", "You counter: Arrow hits the archer, and it crumples. It drops Arrow."},
		{".@...a", "wait,wait,wait,wait,counter west", "You counter, but Arrow hurts nobody."},
	} {
		setup := gametest.BinDayOnMap(t, c.text)
		g, got := gametest.Start(t, setup), ""
		for name := range strings.SplitSeq(c.actions, ",") {
			action, _ := view.ParseAction(name)
			events, err := g.Do(action)
			if err != nil {
				t.Fatal(c.text, name, err)
			}
			got = told(narrate.Turn(setup.Campaign, events))
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestABotsTurnsAreWholeSentencesAndEveryCounterHasAResult(t *testing.T) {
	counters := 0
	for _, setup := range []game.Setup{gametest.BinDay(t, 7), gametest.Menagerie(t, "")} {
		g := gametest.Start(t, setup)
		player, _ := bot.New(bot.Casual, setup.Campaign, 1)
		for turn := 0; turn < 200 && g.View().Outcome == view.Playing; turn++ {
			action := player.Act(g.View())
			events, _ := g.Do(action)
			lines := narrate.Turn(setup.Campaign, events)
			text := told(lines)
			if strings.Contains(text, "  ") || strings.Contains(text, " .") || len(lines) > 6 {
				t.Errorf("turn %d reads %q", turn, text)
			}
			if action.Verb == view.Counter {
				counters++
			}
			if slices.ContainsFunc(lines, func(l narrate.Line) bool { return l.Result }) != (action.Verb == view.Counter) {
				t.Errorf("%v reads %q", action, text)
			}
		}
	}
	if counters == 0 {
		t.Error("nobody countered")
	}
}

func TestAShoveSaysEachOnlyOfEqualWounds(t *testing.T) {
	bag := view.Ref{ID: 5, Kind: "bag", Creature: &content.Creature{}}
	boiler := view.Ref{ID: 6, Kind: "boiler", Creature: &content.Creature{}}
	got := told(narrate.Turn(gametest.Round(t, 1).Campaign, []view.Event{
		{Type: view.Shoved, Subject: view.Ref{ID: view.HeroID}, Object: bag},
		{Type: view.Hurt, Subject: bag, Amount: 2},
		{Type: view.Hurt, Subject: boiler, Amount: 3},
	}))
	if want := "You shove the bag into the boiler. The impact deals 2 to the bag, and 3 to the boiler."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABosssTurnsAreToldWithoutNoise(t *testing.T) {
	const toBeat = "wait,wait,wait,wait"
	for _, c := range []struct{ text, can, actions, want string }{
		{"@Z./...", "fizz", "east", "You shove the thing, but it cannot be moved."},
		{"@bZ./....", "fizz", "east", "You shove the takeout bag into the thing. The impact kills the takeout bag, and deals 2 to the thing."},
		{"Z.#/..#/@##", "hook", "wait north,wait,wait,wait", "Hook deals 1 to the thing."},
		{"HbZ./H.../@###", "fizz", toBeat, "The thing's barge hits the takeout bag, and it falls apart. | " +
			"The thing crashes into the bale, and takes 4!"},
	} {
		setup := withEnemy(t, bossKeys+"spells = ['barge']\ntakes = [{ by = 'spell', most = 1 }]", c.text)
		setup.Campaign.Hero.Cans = []string{c.can}
		if got, _ := play(t, setup, c.actions); got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestWhatBelongsTogetherInAYardIsToldOnce(t *testing.T) {
	body := func(id view.ID, kind content.Creature) view.Ref { return view.BodyRef(id, &kind) }
	hero, boss := body(view.HeroID, content.Creature{}), body(1, content.Creature{Name: "cart", Boss: true})
	rat, fridge := body(2, content.Creature{Name: "rat"}), body(3, content.Creature{Name: "fridge"})
	banger := body(4, content.Creature{Name: "banger", Role: campaign.Prop, Death: "goes off"})
	fizz, bang := &content.Spell{Name: "fizz"}, &content.Spell{Name: "bang", Trigger: &content.Trigger{}}
	of := func(subject view.Ref, what view.EventType) view.Event {
		return view.Event{Type: what, Subject: subject, Amount: 2}
	}
	hurt := func(subject, by view.Ref, s *content.Spell) view.Event {
		return view.Event{Type: view.Hurt, Subject: subject, Object: by, Spell: s, Amount: 2}
	}
	for want, events := range map[string][]view.Event{
		"The fridge cannot be moved.": {of(fridge, view.Resisted), of(fridge, view.Resisted), of(fridge, view.Resisted)},
		"2 rats appear!":              {of(rat, view.Summoned), of(rat, view.Summoned)},
		"The cart heals 4 HP.":        {of(boss, view.Healed), of(boss, view.Healed)},
		"The rat and the cart heal.":  {of(rat, view.Healed), of(boss, view.Healed)},
		"The banger goes off. The bang deals 2 to the rat.": {
			hurt(rat, banger, bang), hurt(banger, banger, bang), of(banger, view.Died),
		},
		"The rat takes 2 from its own fizz.": {hurt(rat, rat, fizz)},
		"Fizz kills the cart. | The yard is clear!": {
			hurt(boss, hero, fizz), of(boss, view.Died), of(rat, view.Died), of(fridge, view.Died), of(hero, view.Cleared),
		},
	} {
		if got := told(narrate.Turn(gametest.Round(t, 0).Campaign, events)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
