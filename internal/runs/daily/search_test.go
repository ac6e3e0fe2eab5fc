package daily_test

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// longestYard stops a stand-off.
const longestYard = 300

// line is a run as far as it has been played.
type line struct {
	game    *game.Game
	actions []view.Action
}

// search looks for a win from the start of a run, and returns the line that went best.
type search struct {
	name string
	from func(start line, setup game.Setup) line
}

// The searches, from the cheapest. None changes the game.
var (
	plainSearches = []search{
		wholeRun(bot.Casual, 0), wholeRun(bot.Casual, 1), wholeRun(bot.Casual, 2), wholeRun(bot.Expert, 0),
	}
	harderSearches = []search{yardByYard(1, 3), yardByYard(3, 4), yardByYard(8, 8), yardByYard(24, 16)}
)

// findWin returns the actions of a won run and the search that found it, or else no actions.
func findWin(setup game.Setup, searches []search) (actions []view.Action, by string, err error) {
	start, err := game.New(setup)
	if err != nil {
		return nil, "", err
	}
	for _, s := range searches {
		if best := s.from(line{game: start}, setup); best.outcome() == view.Won {
			return best.actions, s.name, nil
		}
	}
	return nil, "", nil
}

func wholeRun(name string, luck uint64) search {
	return search{name, func(l line, setup game.Setup) line {
		player, _ := bot.New(name, setup.Campaign, luck) // each plays yards
		for goesOn := true; goesOn && l.outcome() == view.Playing; {
			l, goesOn = l.throughYard(player)
		}
		return l
	}}
}

// yardByYard plays each yard many times from each of some lines, and keeps the healthiest. The
// expert has one try at it, and the casual bot's blunders make the others differ.
func yardByYard(lines, tries int) search {
	return search{fmt.Sprintf("yard by yard, %d wide", lines), func(start line, setup game.Setup) line {
		kept, luck := []line{start}, uint64(0)
		for kept[0].outcome() == view.Playing {
			var longer []line
			for _, l := range kept {
				for _, name := range append([]string{bot.Expert}, slices.Repeat([]string{bot.Casual}, tries)...) {
					luck++
					player, _ := bot.New(name, setup.Campaign, luck)
					if next, survived := l.throughYard(player); survived {
						longer = append(longer, next)
					}
				}
			}
			if len(longer) == 0 {
				break
			}
			slices.SortStableFunc(longer, func(a, b line) int { return b.game.View().Hero.HP - a.game.View().Hero.HP })
			kept = longer[:min(lines, len(longer))]
		}
		return kept[0]
	}}
}

func (l line) outcome() view.Outcome {
	_, _, outcome := l.game.Progress()
	return outcome
}

// throughYard plays a copy through a fight and the choice after it.
func (l line) throughYard(player bot.Player) (next line, survived bool) {
	next = line{l.game.Clone(), slices.Clone(l.actions)}
	_, yard, _ := l.game.Progress()
	for range longestYard {
		v := next.game.View()
		if v.Floor != yard || v.Outcome != view.Playing {
			return next, v.Outcome != view.Lost
		}
		action := player.Act(v)
		if _, err := next.game.Do(action); err != nil {
			break
		}
		next.actions = append(next.actions, action)
	}
	return next, false
}
