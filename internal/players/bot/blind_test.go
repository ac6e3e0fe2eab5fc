package bot

import (
	"reflect"
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// Two runs differ in everything behind a door. Each bot must play
// them alike for as long as they look alike, and then differently.
func TestBotsDecideFromTheViewAlone(t *testing.T) {
	const room = "#######/#@...b#/#.....#/#..a..#/###+###/"
	for _, name := range Names() {
		var games [2]*game.Game
		var players [2]Player
		rules := gametest.BinDay(t, 0).Campaign
		rules.Rules.Noise, rules.Rules.CleanHeal, rules.Hero.HP, rules.Hero.MaxHP = 0, 0, 99, 99
		for i, hidden := range [...]string{"#>....#/#######", "#G%.c>#/#######"} {
			games[i] = gametest.Start(t, gametest.WithMap(t, game.Setup{Campaign: rules, Seed: gametest.Seed}, room+hidden))
			players[i], _ = New(name, rules, 1)
		}
		alike, differed := 0, false
		for a, b := games[0].View(), games[1].View(); a.Outcome == view.Playing && b.Outcome == view.Playing && !differed && a.Turn < 500; a, b = games[0].View(), games[1].View() {
			actions := [2]view.Action{players[0].Act(a), players[1].Act(b)}
			differed = actions[0] != actions[1]
			if reflect.DeepEqual(a, b) && alike == a.Turn {
				alike++
				if differed {
					t.Fatalf("%s: on turn %d, one view gave %v", name, a.Turn, actions)
				}
			}
			for i, g := range games {
				if _, err := g.Do(actions[i]); err != nil {
					t.Fatal(err)
				}
			}
		}
		if alike < 5 || !differed {
			t.Errorf("%s: the runs looked alike for %d turns, and differed: %v", name, alike, differed)
		}
	}
}
