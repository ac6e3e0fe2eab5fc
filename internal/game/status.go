package game

import "github.com/binday-game/binday/internal/view"

// startStatus gives the hero a status, or restarts its count.
func (g *Game) startStatus(index int) {
	status := g.rules.Statuses[index]
	g.hero().statuses[index] = int(status.Turns)
	g.reportStatus(view.StatusStarted, status.Name, status.Turns)
}

// tickStatuses applies the hero's statuses in the campaign's order, unless or
// until the run is over.
func (g *Game) tickStatuses() {
	turnsLeft := g.hero().statuses
	for index, status := range g.rules.Statuses {
		if turnsLeft[index] == 0 || g.outcome != view.Playing {
			continue
		}
		turnsLeft[index]--
		g.heal(heroIndex, int(status.Heal), status.Name)
		if status.Damage > 0 {
			g.reportStatus(view.Hurt, status.Name, status.Damage)
			g.damage(heroIndex, int(status.Damage), view.Cause{Status: status.Name})
		}
		if turnsLeft[index] == 0 && g.outcome == view.Playing {
			g.reportStatus(view.StatusEnded, status.Name, 0)
		}
	}
}

func (g *Game) reportStatus(what view.EventType, name string, amount int32) {
	g.report(view.Event{Type: what, Subject: g.bodyRef(heroIndex), At: g.hero().at, Status: name, Amount: int(amount)})
}
