// Package bot holds players that see only the view.
package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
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
)

// Names lists the bots.
func Names() []string { return []string{Expert, Casual, CasualNoCounter, Runner, Camper, Brawler} }

// New returns a bot for a campaign. Its luck seeds its blunders, and tells it nothing.
func New(name string, rules *campaign.Campaign, luck uint64) (Player, error) {
	const blunderOdds = 20
	deep, shallow := beam{depth: 6, width: 72}, beam{depth: 3, width: 16}
	random := rand.New(rand.NewPCG(luck, 0))
	switch realTime := rules.Rules.RealTime; {
	case name == Expert && realTime:
		return &Raider{}, nil
	case (name == Casual || name == CasualNoCounter) && realTime:
		return &Raider{slowness: reactionTurns / 2}, nil
	case name == Runner && realTime:
		return &Raider{OnlyRuns: true}, nil
	case (name == Camper || name == Brawler) && realTime:
		return nil, fmt.Errorf("%s cannot play in real time: try %s, %s or %s", name, Expert, Casual, Runner)
	}
	switch name {
	case Expert, Runner:
		return &fighter{beam: deep, runs: name == Runner, random: random}, nil
	case CasualNoCounter:
		shallow.allows = func(a view.Action, _ bool) bool { return a.Verb != view.Counter }
		fallthrough
	case Casual:
		return &fighter{beam: shallow, blunderOdds: blunderOdds, random: random}, nil
	case Camper:
		return newCamper(), nil
	case Brawler:
		return &brawler{}, nil
	}
	return nil, fmt.Errorf("unknown bot %.40q: the bots are %s", name, strings.Join(Names(), ", "))
}
