package campaign

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/spell"
)

// Bounds that the rules keep, so that every turn ends.
const (
	// MaxChain is how many reactions, in one turn, other reactions can set off.
	MaxChain = 250
	// MaxSummoned is how many bodies can be added to one floor.
	MaxSummoned = 200
)

// link is a trigger or a last spell, as part of a chain that may feed itself.
type link struct {
	Trigger
	path   string
	moment spell.Moment
	// The holder is one of these, or else a status.
	enemy, tile string
}

// warnOfRunaways reports what could go on until it meets a bound.
func (k checker) warnOfRunaways() {
	links := k.links()
	for _, l := range inCycles(links) {
		k.fault(l.path, fmt.Sprintf("can set itself off again, directly or through other triggers: "+
			"a turn stops such a chain after %d reactions, and a floor after %d summons", MaxChain, MaxSummoned))
	}
	for _, l := range links {
		if l.moment != spell.Died && l.moment != spell.Summoned && !l.usesUpItsTile() {
			k.warnOfSummons(l.path, l.Effects)
		}
	}
	for i, s := range k.c.Spells {
		inRotation := func(e Enemy) bool { return slices.Contains(e.Spells, s.Name) }
		if s.Label != "" || slices.ContainsFunc(k.c.Enemies, inRotation) {
			k.warnOfSummons(entryPath("spells", i), s.Effects)
		}
	}
}

func (k checker) warnOfSummons(path string, effects []Effect) {
	for i, e := range effects {
		k.require(e.Enemy == "" || e.Limit > 0, entryPath(path+".effects", i)+".limit",
			fmt.Sprintf("is not given, so this can summon again and again: a floor stops it after %d", MaxSummoned))
	}
}

func (k checker) links() (links []link) {
	add := func(holder link, path string, triggers []Trigger) {
		for i, t := range triggers {
			links = append(links, link{t, entryPath(path+".triggers", i), t.Moment(), holder.enemy, holder.tile})
		}
	}
	for i, status := range k.c.Statuses {
		add(link{}, entryPath("statuses", i), status.Triggers)
	}
	for i, tile := range k.c.Tiles {
		add(link{tile: tile.Name}, entryPath("tiles", i), tile.Triggers)
	}
	for i, enemy := range k.c.Enemies {
		add(link{enemy: enemy.Name}, entryPath("enemies", i), enemy.Triggers)
		if s, index := k.c.SpellNamed(enemy.LastSpell); index >= 0 {
			cast := Trigger{Footprint: s.Footprint, Range: s.Range, Drawing: s.Drawing, Effects: s.Effects}
			links = append(links, link{cast, entryPath("enemies", i) + ".last_spell", spell.Died, enemy.Name, ""})
		}
	}
	return links
}

// inCycles strips away, for as long as it can, each link that feeds none of the rest or
// that none of them feeds.
func inCycles(links []link) (left []link) {
	feeds, fedBy := make([][]int, len(links)), make([][]int, len(links))
	for from := range links {
		for to := range links {
			if links[from].feeds(&links[to]) {
				feeds[from] = append(feeds[from], to)
				fedBy[to] = append(fedBy[to], from)
			}
		}
	}
	stripped := make([]bool, len(links))
	remains := func(i int) bool { return !stripped[i] }
	for again := true; again; {
		again = false
		for i := range links {
			if remains(i) && (!slices.ContainsFunc(feeds[i], remains) || !slices.ContainsFunc(fedBy[i], remains)) {
				stripped[i] = true
				again = true
			}
		}
	}
	for i, l := range links {
		if remains(i) {
			left = append(left, l)
		}
	}
	return left
}

// feeds reports whether one trigger can set off another, and that can happen without end.
// A body dies only once, so a death counts only for one that the chain has summoned.
func (l *link) feeds(next *link) bool {
	for _, e := range l.Effects {
		if e.Enemy != "" && e.Enemy == next.enemy && (next.moment == spell.Died || next.moment == spell.Summoned) {
			return true
		}
		if l.raises(e, next) && l.touches(e, next) && !next.usesUpItsTile() {
			return true
		}
	}
	return false
}

func (l *link) raises(e Effect, next *link) bool {
	kind := spell.EffectNamed(e.Do)
	switch {
	case !slices.Contains(kind.Raises, next.moment) || kind.Adds():
		return false
	case next.moment == spell.Hurt || next.moment == spell.Hits:
		if kind.Wounds {
			return next.By == "" || next.By == l.means()
		}
		return next.tile == "" && (next.By == "" || next.By == spell.ByCollision)
	}
	// A body that is only ever sent on the way that it was going comes to a wall.
	slides := l.moment == spell.Entered && next.moment == spell.Entered && l.Way == "" && l.Footprint == ""
	return next.By != spell.ByStep && !slides
}

// means returns how its damage comes about.
func (l *link) means() spell.Means {
	switch {
	case l.tile != "":
		return spell.ByTile
	case l.On == "": // a last spell
		return spell.BySpell
	}
	return spell.ByTrigger
}

// touches reports whether an effect can reach what holds another trigger.
func (l *link) touches(e Effect, next *link) bool {
	onItself := e.Target == spell.Caster || l.Footprint == "" && e.Target != spell.Other
	switch {
	case next.moment == spell.Shoved && onItself && l.tile == "" && next.tile == "":
		return false // a body that throws itself is not shoved
	case next.moment == spell.Hits:
		// It is the caster that hits, and a body never hits itself.
		sameBody := l.enemy == "" || next.enemy == "" || l.enemy == next.enemy
		return l.tile == "" && !onItself && sameBody
	case next.tile != "":
		return next.moment != spell.Hurt || l.Footprint != "" && (e.Target == "" || e.Target == spell.Tiles)
	case next.enemy == "" || l.enemy == "" && l.tile == "":
		return true // a status can be on anyone
	case e.Target == spell.Foes || e.Target == spell.Other && l.Who == HeroSide:
		return false
	}
	return l.tile != "" || !onItself || l.enemy == next.enemy
}

// usesUpItsTile reports whether a tile's trigger leaves another tile in its place.
func (l *link) usesUpItsTile() bool {
	if l.tile == "" || l.Footprint == spell.Ring {
		return false
	}
	return slices.ContainsFunc(l.Effects, func(e Effect) bool { return e.Tile != "" && e.Tile != l.tile })
}
