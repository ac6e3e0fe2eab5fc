package recap

import (
	"cmp"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Beat is the last turn of a count.
type Beat struct {
	// Count has the turns that led up to it, and then the Beat itself.
	Count []Turn
	// Kills leaves out those who only die with their boss.
	Kills []Kill
	// Damage is the HP that enemies lost, and Harm the hero.
	Damage, Harm int
}

// Kill is an enemy, and the last event that hurt or took it.
type Kill struct {
	Enemy *content.Creature
	Blow  view.Event
}

func harmIn(turn Turn) (harm int) {
	for _, e := range turn.Events {
		if e.HurtsHero() {
			harm += e.Amount
		}
	}
	return harm
}

func beatOf(count []Turn) *Beat {
	turn := count[len(count)-1]
	beat := &Beat{Count: slices.Clone(count), Harm: harmIn(turn)}
	left, blows := map[view.ID]int{}, map[view.ID]view.Event{}
	for _, enemy := range turn.Before.Enemies {
		left[enemy.ID] = enemy.HP
	}
	wound := func(victim view.ID, amount int, blow view.Event) {
		if hp, isEnemy := left[victim]; isEnemy {
			amount = min(amount, hp)
			beat.Damage += amount
			left[victim], blows[victim] = hp-amount, blow
		}
	}
	for _, e := range turn.Events {
		switch id := e.Subject.ID; {
		case e.Type == view.Arrived || e.Type == view.Summoned || e.Type == view.Split:
			left[id] = e.Subject.Creature.MaxHP
		case e.Type == view.Hurt:
			wound(id, e.Amount, e)
		case e.Type == view.Struck:
			wound(e.Object.ID, e.Amount, e)
		case e.Falls():
			wound(id, left[id], e)
		case e.Type == view.Died:
			if hp, isEnemy := left[id]; isEnemy && (hp == 0 || beat.Boss() == nil) {
				beat.Kills = append(beat.Kills, Kill{e.Subject.Creature, blows[id]})
			}
		}
	}
	return beat
}

// Turn returns the Beat itself.
func (b *Beat) Turn() Turn { return b.Count[len(b.Count)-1] }

// Boss returns the one that it killed, or nil.
func (b *Beat) Boss() *content.Creature {
	for _, kill := range b.Kills {
		if kill.Enemy.Boss {
			return kill.Enemy
		}
	}
	return nil
}

// bossKills is how many kills a boss counts for.
const bossKills = 3

func (b *Beat) toll() int {
	if b.Boss() != nil {
		return len(b.Kills) - 1 + bossKills
	}
	return len(b.Kills)
}

// compare ranks Beats by their kills, then their damage, and then how little they cost.
func compare(a, b *Beat) int { return cmp.Or(a.toll()-b.toll(), a.Damage-b.Damage, b.Harm-a.Harm) }
