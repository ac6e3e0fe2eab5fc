package narrate_test

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func TestATurnsLogJoinsWhatBelongsTogether(t *testing.T) {
	rules := gametest.Classic(t, 0).Campaign
	tables := content.Compile(rules)
	bag, healing := view.BodyRef(1, tables.Enemies[1]), tables.Statuses[2]
	paper, can := view.ItemRef(0, tables.Items[0][0]), view.ItemRef(0, tables.Items[1][0])
	var got []string
	for _, line := range narrate.Turn(rules, []view.Event{
		{Type: view.Moved},
		{Type: view.Died, Subject: bag},
		{Type: view.Dropped, Object: paper}, {Type: view.Dropped, Object: can}, {Type: view.Dropped, Object: can},
		{Type: view.PickedUp, Object: paper}, {Type: view.Healed, Amount: 2},
		{Type: view.PickedUp, Object: can}, {Type: view.StatusStarted, Status: healing, Amount: 3},
		{Type: view.Healed, Status: healing, Amount: 2},
		{Type: view.Struck, Subject: bag, Amount: 1},
	}) {
		got = append(got, line.Text)
	}
	const want = `The garbage bag bursts. It drops 1 paper and 2 cans.
You pick up the paper. You heal 2 HP.
You pick up the red can. Healing for 3 turns!
You heal 2 HP.
The garbage bag slams you for 1.`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestACrowdIsCounted(t *testing.T) {
	rules := gametest.BinDay(t, 0).Campaign
	bag := view.BodyRef(1, content.Compile(rules).Enemies[2])
	notice, follow := view.Event{Type: view.Noticed, Subject: bag}, view.Event{Type: view.Followed, Subject: bag}
	got := told(narrate.Turn(rules, []view.Event{notice, notice, notice, notice, follow, follow, notice}))
	if want := "5 enemies see you! | 2 garbage bags follow you down!"; got != want {
		t.Error(got)
	}
}

func TestEveryEventHasASentenceOfItsOwn(t *testing.T) {
	rules := gametest.Menagerie(t, "").Campaign
	tables := content.Compile(rules)
	pit, saidOf := tables.Tiles[len(tables.Tiles)-2], map[string]view.EventType{}
	for what := range view.EventTypes {
		said := 0
		for _, subject := range []view.Ref{view.BodyRef(view.HeroID, tables.Hero), view.BodyRef(1, tables.Enemies[0]), view.Nobody} {
			event := view.Event{
				Type: what, Subject: subject, Object: view.ItemRef(2, tables.Spells[0].Can), Amount: 1,
				Status: tables.Statuses[0], Spell: tables.Spells[0], Tile: pit,
				Tab: &content.Tab{Name: "straw"}, Lining: &content.Lining{Name: "rattle"},
			}
			if subject == view.Nobody {
				event.Spell = pit.Triggers[0].Spell
			}
			text := narrate.Event(rules, event).Text
			if text == "" {
				continue
			}
			if other, taken := saidOf[text]; taken && other != what || !strings.ContainsAny(text, ".!") {
				t.Errorf("event %d says %q, which is no sentence, or is event %d's", what, text, other)
			}
			saidOf[text] = what
			said++
		}
		if said == 0 {
			t.Errorf("event %d has no sentence", what)
		}
	}
}

func TestWhatACampaignInventsIsDescribed(t *testing.T) {
	rules := gametest.Menagerie(t, "").Campaign
	tables := content.Compile(rules)
	for want, got := range map[string]string{
		"When it deals damage, it heals 1 HP.":                   narrate.Enemy(rules, tables.Enemies[0]).Text,
		"(heals allies 2 HP). It starts with a shield of 1.":     narrate.Enemy(rules, tables.Enemies[1]).Text,
		"When it is hurt by a spell, it splits in two.":          narrate.Enemy(rules, tables.Enemies[2]).Text,
		"destroyed, it deals 3 damage to everything next to it.": narrate.Enemy(rules, tables.Enemies[3]).Text,
		"but not sight or spells. An enemy that is pushed in is": narrate.Tile(rules, tables.Tiles[5]).Text,
		"a turn. When its bearer dies, it deals 1 damage to":     narrate.Status(rules, tables.Statuses[0]).Text,
		"1 damage, burning for 2":                                narrate.Effects(rules, tables.Spells[0]),
		"pushes 3 tiles, a shield of 1 to the caster":            narrate.Effects(rules, tables.Spells[2]),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q does not say %q", got, want)
		}
	}
}

func TestAShakenCanShowsItsExtraDamageOnce(t *testing.T) {
	rules := gametest.BinDay(t, 0).Campaign
	rules.Spells[0].Effects = []campaign.Effect{{Do: "damage", Amount: 2}, {Do: "damage", Amount: 3}}
	fizz := content.Compile(rules).Spells[0]
	known := view.Can{Look: fizz.Can, Spell: fizz}
	for _, c := range []struct {
		can   view.Can
		shake int
		want  string
	}{{known, 0, "2 damage, 3 damage"}, {known, 1, "2+1 damage, 3 damage"}, {view.Can{Look: fizz.Can}, 1, "Effect unknown"}} {
		about, brief := narrate.HeldCan(rules, c.can, c.shake)
		if brief != c.want || strings.Contains(about.Text, "Shaken") != (c.shake > 0) {
			t.Errorf("shaken by %d, want %q, got %q and %q", c.shake, c.want, brief, about.Text)
		}
	}
}
