package campaign

import (
	"cmp"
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
	// The holder is one of these.
	enemy, tile, status string
	ofHero              bool
	// usesUpItsTile says that it leaves another tile in its own place, and nothing lays that again.
	usesUpItsTile bool
}

// warnOfRunaways reports what could go on until it meets a bound.
func (k checker) warnOfRunaways() {
	links := k.links()
	markUsedUp(links)
	for _, l := range inCycles(links) {
		k.warn(l.path, fmt.Sprintf("can set itself off again, directly or through other triggers: "+
			"a turn stops such a chain after %d reactions, and a floor after %d summons", MaxChain, MaxSummoned))
	}
	for _, l := range links {
		if l.moment != spell.Died && l.moment != spell.Summoned && !l.usesUpItsTile {
			k.warnOfSummons(l.path, l.Effects)
		}
		k.warnOfSplits(l.path, l.Effects, func() bool { return slices.ContainsFunc(links, l.sharesAHeal) })
	}
	for i, s := range k.c.Spells {
		inRotation := func(e Enemy) bool { return slices.Contains(e.Spells, s.Name) }
		if s.Label != "" || slices.ContainsFunc(k.c.Enemies, inRotation) {
			k.warnOfSummons(entryPath("spells", i), s.Effects)
			k.warnOfSplits(entryPath("spells", i), s.Effects, func() bool { return slices.ContainsFunc(s.Effects, heals) })
		}
	}
}

func (k checker) warnOfSummons(path string, effects []Effect) {
	for i, e := range effects {
		if e.Enemy != "" && e.Limit == 0 {
			k.warn(entryPath(path+".effects", i)+".limit",
				fmt.Sprintf("is not given, so this can summon again and again: a floor stops it after %d", MaxSummoned))
		}
	}
}

// warnOfSplits knows that halving HP comes to an end, unless the halves are healed.
func (k checker) warnOfSplits(path string, effects []Effect, healed func() bool) {
	for i, e := range effects {
		if e.Do == "split" && healed() {
			k.warn(entryPath(path+".effects", i)+".do", fmt.Sprintf(
				"is split, and goes with a heal, so it can split again and again: a floor stops it after %d", MaxSummoned))
		}
	}
}

func heals(e Effect) bool { return e.Do == "heal" }

// sharesAHeal reports whether a link of the same holder heals.
func (l *link) sharesAHeal(other link) bool {
	sameHolder := l.enemy == other.enemy && l.tile == other.tile && l.status == other.status
	return sameHolder && other.moment != spell.Died && slices.ContainsFunc(other.Effects, heals)
}

func (k checker) links() (links []link) {
	add := func(holder link, path string, triggers []Trigger) {
		for i, t := range triggers {
			holder.Trigger = t
			holder.path = entryPath(path+".triggers", i)
			holder.moment = t.Moment()
			links = append(links, holder)
		}
	}
	for i, status := range k.c.Statuses {
		add(link{status: status.Name}, entryPath("statuses", i), status.Triggers)
	}
	for i, lining := range k.c.Linings {
		add(link{ofHero: true}, entryPath("linings", i), lining.Triggers)
	}
	for i, tab := range k.c.Tabs {
		add(link{ofHero: true}, entryPath("tabs", i), tab.Triggers)
	}
	for i, s := range k.c.Spells {
		add(link{ofHero: true}, entryPath("spells", i), s.Triggers)
	}
	for i, tile := range k.c.Tiles {
		add(link{tile: tile.Name}, entryPath("tiles", i), tile.Triggers)
	}
	for i, enemy := range k.c.Enemies {
		add(link{enemy: enemy.Name}, entryPath("enemies", i), enemy.Triggers)
		for j, phase := range enemy.Phases {
			add(link{enemy: enemy.Name}, entryPath(entryPath("enemies", i)+".phases", j), phase.Triggers)
		}
		if s, index := k.c.SpellNamed(enemy.LastSpell); index >= 0 {
			cast := Trigger{Footprint: s.Footprint, Range: s.Range, Drawing: s.Drawing, Effects: s.Effects}
			path := entryPath("enemies", i) + ".last_spell"
			links = append(links, link{Trigger: cast, path: path, moment: spell.Died, enemy: enemy.Name})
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
		if l.raises(e, next) && l.touches(e, next) && !next.usesUpItsTile {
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
	case next.moment == spell.Hits && l.ofHero != next.ofHero && l.status+next.status == "":
		return false
	case next.moment == spell.Shoved && onItself && l.tile == "" && next.tile == "":
		return false // a body that throws itself is not shoved
	case next.moment == spell.Hits:
		// It is the caster that hits, and a body never hits itself.
		sameBody := l.enemy == "" || next.enemy == "" || l.enemy == next.enemy
		return l.tile == "" && !onItself && sameBody
	case next.tile != "":
		// A tile that is laid over does not go off.
		survives := l.leaves() == "" || l.leaves() == next.tile
		return next.moment != spell.Hurt || survives && l.Footprint != "" && (e.Target == "" || e.Target == spell.Tiles)
	case next.enemy == "" || l.enemy == "" && l.tile == "":
		return true // a status can be on anyone
	case e.Target == spell.Foes || e.Target == spell.Other && l.Who == HeroSide:
		return false
	}
	return l.tile != "" || !onItself || l.enemy == next.enemy
}

// leaves returns the tile that its footprint ends up as, if it lays any.
func (l *link) leaves() (tile string) {
	for _, e := range l.Effects {
		tile = cmp.Or(e.Tile, tile)
	}
	return tile
}

func markUsedUp(links []link) {
	laid := map[string]bool{}
	for i := range links {
		laid[links[i].leaves()] = true
	}
	for i := range links {
		l := &links[i]
		l.usesUpItsTile = l.tile != "" && !laid[l.tile] && l.leaves() != "" && l.Shape().CoversCaster()
	}
}
