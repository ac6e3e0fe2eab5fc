package narrate_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func TestATurnsLogJoinsWhatBelongsTogether(t *testing.T) {
	rules := gametest.Classic(t, 0).Campaign
	bag, paper, can := view.Ref{ID: 1, Kind: "garbage bag"}, view.Ref{Kind: "paper"}, view.Ref{Kind: "can", Label: "red"}
	var got []string
	for _, line := range narrate.Turn(rules, []view.Event{
		{Type: view.Moved},
		{Type: view.Died, Subject: bag},
		{Type: view.Dropped, Object: paper}, {Type: view.Dropped, Object: can}, {Type: view.Dropped, Object: can},
		{Type: view.PickedUp, Object: paper}, {Type: view.Healed, Amount: 2},
		{Type: view.PickedUp, Object: can}, {Type: view.StatusStarted, Status: "healing", Amount: 3},
		{Type: view.Healed, Status: "healing", Amount: 2},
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
	rules, bag := gametest.BinDay(t, 0).Campaign, view.Ref{ID: 1, Kind: "garbage bag"}
	notice, follow := view.Event{Type: view.Noticed, Subject: bag}, view.Event{Type: view.Followed, Subject: bag}
	got := fmt.Sprint(narrate.Turn(rules, []view.Event{notice, notice, notice, notice, follow, follow, notice, follow}))
	if want := "[{4 enemies see you! 3} {2 enemies follow you down! 3} {A garbage bag sees you! 3} {The garbage bag follows you down! 3}]"; got != want {
		t.Error(got)
	}
}

func TestEveryEventHasASentence(t *testing.T) {
	rules := gametest.Classic(t, 0).Campaign
	for what := range view.EventTypes {
		if text := narrate.Event(rules, view.Event{Type: what}).Text; !strings.ContainsAny(text, ".!") {
			t.Errorf("event %d says %q", what, text)
		}
	}
}

func TestEverythingCanBeExaminedWithoutSpoilers(t *testing.T) {
	setup := gametest.OnMap(t, "@123%>...G+./#")
	g := gametest.Start(t, setup)
	examine := func(x, y int, want string) {
		t.Helper()
		if got := fmt.Sprint(narrate.Tile(setup.Campaign, g.View(), image.Pt(x, y))); !strings.Contains(got, want) {
			t.Errorf("%d,%d: %s does not say %q", x, y, got, want)
		}
	}
	step := func() {
		if _, err := g.Do(view.StepTo(grid.East)); err != nil {
			t.Fatal(err)
		}
	}
	examine(0, 0, "Recycling bin, 5 HP")
	examine(0, 1, "Wall")
	examine(1, 0, "could be healing, poison or impaired vision")
	examine(4, 0, "heal 2 HP")
	examine(5, 0, "to win")
	examine(9, 0, "Garbage bag, 3 of 3 HP")
	examine(9, 0, "3 bites and costs you 2 HP")
	examine(10, 0, "Door")
	examine(11, 0, "Unexplored")
	step()
	examine(1, 0, "heal 2 HP a turn for 2 more turns")
	examine(2, 0, "could be poison or impaired vision")
	step()
	examine(3, 0, "can only be impaired vision")
	step()
	examine(10, 0, "Out of sight")
}

func TestAShakenCanShowsItsExtraDamageOnce(t *testing.T) {
	rules := gametest.BinDay(t, 0).Campaign
	rules.Spells[0].Effects = []campaign.Effect{{Do: "damage", Amount: 2}, {Do: "damage", Amount: 3}}
	known := view.Can{Spell: rules.Spells[0].Name}
	for _, c := range []struct {
		can   view.Can
		shake int
		want  string
	}{{known, 0, "2 damage, 3 damage"}, {known, 1, "2+1 damage, 3 damage"}, {view.Can{Label: "red"}, 1, "Effect unknown"}} {
		about, brief := narrate.HeldCan(rules, c.can, c.shake)
		if brief != c.want || strings.Contains(about.Text, "Shaken") != (c.shake > 0) {
			t.Errorf("shaken by %d, want %q, got %q and %q", c.shake, c.want, brief, about.Text)
		}
	}
}
