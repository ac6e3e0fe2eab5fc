package play_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// arrival is what must be the same when a floor is begun again.
func arrival(t *testing.T, setup game.Setup, at game.Entrance) string {
	t.Helper()
	run, err := play.BeginAt(setup, at)
	if err != nil {
		t.Fatal(err)
	}
	return standing(run)
}

func standing(run *play.Run) string {
	v, summary := run.View(), run.Summary()
	facts := []string{fmt.Sprintln("floor", v.Floor, "at", v.Hero.At, "HP", v.Hero.HP, run.Bin(), summary.Linings)}
	if v.Yard != nil {
		facts = append(facts, fmt.Sprintln(v.Yard.Title, summary.Cans))
		for _, enemy := range v.Enemies {
			facts = append(facts, fmt.Sprintln(enemy.Creature.Name, enemy.At))
		}
	}
	return strings.Join(facts, "")
}

// playToFloor takes the last yard on offer, and calls arrived on each new floor.
func playToFloor(t *testing.T, setup game.Setup, floor int, arrived func(*play.Run)) *play.Run {
	t.Helper()
	run, err := play.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	player, err := bot.New("expert", setup.Campaign, 1)
	if err != nil {
		t.Fatal(err)
	}
	for v := run.View(); v.Floor < floor; v = run.View() {
		action := player.Act(v)
		if action.Verb == view.Enter {
			action.Pick = len(v.Yard.Choice.Next)
		}
		if _, err := run.Do(action, nil); err != nil {
			t.Fatal(err)
		}
		if run.View().Floor != v.Floor {
			arrived(run)
		}
	}
	return run
}

func TestAFloorBeginsAgainAsTheHeroCameToIt(t *testing.T) {
	for _, setup := range []game.Setup{gametest.Round(t, 1), gametest.BinDay(t, 1)} {
		playToFloor(t, setup, 4, func(run *play.Run) {
			if got, want := arrival(t, setup, run.Entrance()), standing(run); got != want {
				t.Errorf("it begins again as\n%sand first began as\n%s", got, want)
			}
		})
	}
}

func TestAnEditThatTheKitDoesNotFitGivesTheHerosStart(t *testing.T) {
	setup := gametest.Round(t, 1)
	at := playToFloor(t, setup, 3, func(*play.Run) {}).Entrance()
	bare := game.Entrance{Floor: at.Floor, Pick: at.Pick}
	if arrival(t, setup, at) == arrival(t, setup, bare) {
		t.Fatal("the hero has brought nothing")
	}
	for name, edit := range map[string]func(*campaign.Campaign){
		"the hero's HP": func(c *campaign.Campaign) { c.Hero.HP-- },
		"fewer floors":  func(c *campaign.Campaign) { c.Hero.HP, c.Floors = 3, c.Floors[:1] },
	} {
		edited := gametest.Round(t, 1)
		edit(edited.Campaign)
		if got, want := arrival(t, edited, at), arrival(t, edited, bare); got != want {
			t.Errorf("%s: got\n%swant\n%s", name, got, want)
		}
	}
}
