package game

import (
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// condition is what a body's statuses add up to.
type condition struct {
	noSteps, noActions, forgets bool
	sight                       int // 0 for no limit
}

func (g *Game) condition(b *body) (c condition) {
	if b.statuses == [campaign.MaxStatuses]int8{} {
		return c
	}
	for index := range g.rules.Statuses {
		if s := &g.rules.Statuses[index]; b.statuses[index] > 0 {
			c = condition{c.noSteps || s.NoSteps, c.noActions || s.NoActions, c.forgets || s.Forgets, tighter(c.sight, int(s.Sight))}
		}
	}
	return c
}

// afflict gives a body a status, or restarts its count.
func (g *Game) afflict(index, status, turns int) {
	b, s := &g.floor.bodies[index], &g.rules.Statuses[status]
	if index != heroIndex && slices.Contains(g.rules.Enemies[b.kind].Immune, s.Name) {
		g.report(view.Event{Type: view.Resisted, Status: s.Name}, index)
		return
	}
	// The hero always gets an action between two stuns, or they might never end.
	if index == heroIndex && s.NoActions && g.condition(b).noActions {
		return
	}
	if index == heroIndex || b.statuses[status] == 0 {
		g.report(view.Event{Type: view.StatusStarted, Status: s.Name, Amount: turns}, index)
	}
	// The hero has acted already, so this turn is not one that it loses.
	if index == heroIndex && (s.NoSteps || s.NoActions) {
		turns++
	}
	b.statuses[status] = int8(turns)
	if s.NoActions {
		g.cancelMarks(index)
	}
	if s.Forgets {
		b.memory = brain.Memory{}
	}
}

// tickStatuses applies each body's statuses in the campaign's order, unless or
// until the run is over.
func (g *Game) tickStatuses() {
	for index := range g.floor.bodies {
		b := &g.floor.bodies[index]
		for status := range g.rules.Statuses {
			if b.statuses[status] == 0 || g.outcome != view.Playing {
				continue
			}
			s := &g.rules.Statuses[status]
			b.statuses[status]--
			g.heal(index, int(s.Heal), s.Name)
			g.hurt(index, int(s.Damage), view.Cause{Status: s.Name}, view.Event{Status: s.Name})
			if b.statuses[status] == 0 && b.hp > 0 {
				g.report(view.Event{Type: view.StatusEnded, Status: s.Name}, index)
			}
		}
	}
}
