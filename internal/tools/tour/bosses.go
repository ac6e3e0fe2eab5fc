package tour

import (
	"fmt"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
)

// bestiaryYard has a line for a mirror to turn back, and enemies that each need a sign.
const bestiaryYard = `
*..r.....u*
.....w.G...
.x......r..
.@..i....l.
....T......
.R..Gb..A..
*..$...M..*`

// lead makes one floor a campaign's first, for a hero who is sure to last.
func (v visit) lead(floor campaign.Floor) *campaign.Campaign {
	const plenty = 60
	rules := v.Frame().Rules
	rules.Floors[0] = floor
	rules.Hero.HP, rules.Hero.MaxHP = plenty, plenty
	return rules
}

// boss returns the visit to the yard of a campaign's boss, by its place among them.
func boss(place int) func(visit) {
	return func(v visit) {
		generated := func(f campaign.Floor) bool { return f.Map == "" }
		authored := slices.DeleteFunc(slices.Clone(v.Frame().Rules.Floors), generated)
		v.lead(authored[place])
		v.Choose("Play")
		v.shoot("entrance", time.Second)
		v.shoot("marks", Settled)
		v.examine(func(body view.Body) bool { return body.Creature.Boss })
		v.shoot("examine", 0)
		v.Press(input.Help)
		v.shoot("read", 0)
		v.Press(input.Back, input.Back)
		v.PlayUntil(func(now *view.View) bool { return now.BeatIn == 1 })
		v.shoot("due", Settled)
		*v.adviser, _ = bot.New(bot.Casual, v.Frame().Rules, 0) // it is quicker, and plays any yard
		if v.playTo(view.Phased, play.PhaseTime*3/5) {
			v.shoot("phase", 0)
		}
		if v.playTo(view.Cleared, -play.WreckTime) {
			v.shoot("blasts", 0)
			v.shoot("wreck", play.WreckTime+400*time.Millisecond)
		}
	}
}

// playTo lets a bot play until there is an event of a type, and then lets that show for a while.
// It reports whether the yard had one.
func (v visit) playTo(kind view.EventType, shownFor time.Duration) bool {
	const patience = 200
	for range patience {
		if now := v.Frame().Board.View; now.Outcome != view.Playing || now.Yard.Cleared {
			break
		}
		v.Update(Settled)
		v.Act(v.Advice())
		for _, turn := range v.Frame().Board.Turns {
			for i, start := range turn.Timed {
				if turn.Events[i].Type == kind {
					v.Update(max(0, start+shownFor))
					return true
				}
			}
		}
	}
	return false
}

// build shows a bin with tabs and linings, among the enemies that have signs of their own.
func (v visit) build() {
	first := v.Frame().Rules.Floors[0]
	rules := v.lead(campaign.Floor{Name: first.Name, Look: first.Look, Music: first.Music, Map: bestiaryYard[1:]})
	rules.Hero.Sprite = rules.Bins[len(rules.Bins)-1].Sprite
	rules.Hero.Cans = []string{"arrow", "arc", "dash", "bell"}
	rules.Hero.Tabs = []string{"twin", "fork", "kick", "flat"}
	rules.Hero.Linings = []string{"double bag", "rattle", "periscope"}
	v.Choose("Play")
	v.shoot("start", Settled)
	v.examine(func(body view.Body) bool { return body.Spell != nil && body.Spell.OnHero })
	v.shoot("reach", 0)
	v.Press(input.Back)
	for turn := 1; turn <= 3; turn++ {
		v.Act(view.Action{Verb: view.Wait, Way: grid.East})
		v.shoot(fmt.Sprintf("turn-%d", turn), Settled)
	}
	v.Press(input.Back)
	v.Choose("Your bin")
	v.shoot("bin", 0)
}

// examine moves the cursor to the first enemy that is wanted.
func (v visit) examine(wanted func(view.Body) bool) {
	v.Press(input.Examine)
	for range slices.IndexFunc(v.Frame().Board.View.Enemies, wanted) {
		v.Press(input.Explore)
	}
}
