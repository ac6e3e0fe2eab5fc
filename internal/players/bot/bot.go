// Package bot holds players that see only the view.
package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// Player plays one run. It must be shown every turn, and may remember what it saw.
type Player interface {
	Act(v *view.View) view.Action
}

// The bots' names.
const (
	Expert          = "expert"
	Casual          = "casual"
	CasualNoCounter = "casual-no-counter"
	Runner          = "runner"
	Camper          = "camper"
	Brawler         = "brawler"
	Novice          = "novice"
	AlwaysCounter   = "always-counter"
	NoShove         = "no-shove"
	Lazy            = "lazy"
	Kiter           = "kiter"
	RandomPrizes    = "random-prizes"
)

// Names lists the bots.
func Names() []string {
	return []string{
		Expert, Casual, Novice, CasualNoCounter, AlwaysCounter, NoShove, Lazy, Kiter, RandomPrizes, Runner, Camper, Brawler,
	}
}

// New returns a bot for a campaign. Its luck seeds its blunders, and tells it nothing.
func New(name string, rules *campaign.Campaign, luck uint64) (Player, error) {
	switch {
	case !slices.Contains(Names(), name):
		return nil, fmt.Errorf("unknown bot %.40q: the bots are %s", name, strings.Join(Names(), ", "))
	case rules.Rules.RealTime:
		return newRaider(name)
	case name == Kiter && !rules.HasClock():
		return nil, fmt.Errorf("%s leaves the fighting to its cans, and %s has none: try %s", name, rules.Name, Runner)
	case name == Camper:
		return newCamper(), nil
	case name == Brawler:
		return &brawler{}, nil
	}
	f := newFighter(name)
	f.random = rand.New(rand.NewPCG(luck, 0))
	return f, nil
}

func newRaider(name string) (Player, error) {
	switch name {
	case Expert:
		return &Raider{}, nil
	case Casual, CasualNoCounter:
		return &Raider{slowness: reactionTurns / 2}, nil
	case Runner:
		return &Raider{OnlyRuns: true}, nil
	}
	return nil, fmt.Errorf("%s cannot play in real time: try %s, %s or %s", name, Expert, Casual, Runner)
}

// newFighter makes all but the experts and the novice by giving the casual player one habit.
func newFighter(name string) *fighter {
	f := &fighter{beam: beam{depth: 3, width: 16}, blunderOdds: 20}
	switch name {
	case Expert, Runner:
		return &fighter{beam: beam{depth: 6, width: 72}, runs: name == Runner}
	case Novice:
		f.depth, f.blunderOdds = 2, 10
	case CasualNoCounter:
		f.allows = func(_ game.Guess, a view.Action, _ bool) bool { return a.Verb != view.Counter }
	case AlwaysCounter:
		f.allows = func(from game.Guess, a view.Action, _ bool) bool { return a.Verb == view.Counter || !from.MayCounter() }
	case NoShove:
		f.allows = func(from game.Guess, a view.Action, _ bool) bool { return !from.Bumps(a) }
	case RandomPrizes:
		f.gambles = true
	case Lazy:
		f.idles = true
	case Kiter:
		f.keepsAway = true
		f.allows = func(from game.Guess, a view.Action, _ bool) bool { return a.Verb == view.Step && !from.Bumps(a) }
	}
	return f
}
