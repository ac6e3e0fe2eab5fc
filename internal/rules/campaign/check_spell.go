package campaign

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
)

const (
	maxEffects  = 4
	maxTriggers = 6
	// The search for runaways compares every trigger with every other.
	maxAllTriggers = 2700
)

// source is what a list of effects belongs to.
type source struct {
	// hasCaster is false for a tile, and hasOther true where a second body takes part.
	hasCaster, hasOther bool
}

func (k checker) spell(path string, s Spell) {
	earlier := len(k.faults)
	k.footprint(path, s.Footprint, s.Range, s.Drawing)
	k.require(!s.OnHero || s.Shape().Thrown() && s.Range > 0,
		path+".on_hero", "needs a plus, blast or cloud with a range, or a drawing with one")
	k.require((s.Footprint == spell.Cloud) == (s.Lasts > 0),
		path+".lasts", "must be given for a cloud, and for nothing else")
	k.require(s.FlightTurns == 0 || s.Footprint == spell.Line, path+".flight_turns", "needs a line")
	k.require(!s.Smoke || s.Footprint == spell.Cloud, path+".smoke", "needs a cloud")
	k.require(len(s.Effects) > 0 || s.Smoke, path+".effects", "is empty: the spell would do nothing")
	k.sprite(path+".animation", s.Animation)
	if s.Label != "" {
		k.sprite(path+".sprite", s.Sprite)
	}
	k.require(s.Label != "" || s.Sprite+s.Glyph == "", path+".label", "must be given for a spell with a sprite or a glyph")
	k.effects(path+".effects", s.Effects, source{hasCaster: true})
	k.require(s.Footprint != spell.Between || s.Label == "", path+".footprint", "cannot be between in a can")
	k.require(s.Early || !s.LinesUp && s.Way == "", path+".early", "must be true with lines_up or way")
	k.require(!s.LinesUp || s.Way == "", path+".way", "cannot go with lines_up")
	k.knownIfGiven(path+".way", s.Way, "a direction", wayNames())
	k.firingTriggers(path+".triggers", s.Triggers)
	if len(k.faults) == earlier { // or its large form would repeat them
		k.large(path+".large", s)
	}
}

func (k checker) large(path string, small Spell) {
	large, has := small.Enlarged()
	if !has {
		return
	}
	k.require(small.Label != "", path, "needs a label: only a can has a large form")
	same := large.Shape() == small.Shape() && large.Lasts == small.Lasts && slices.Equal(large.Effects, small.Effects)
	k.require(!same, path, "would change nothing")
	k.spell(path, large)
}

func wayNames() []string {
	ways := grid.Directions()
	return append(names(ways[:], grid.Direction.String), spell.VeerNames()...)
}

func (k checker) footprint(path string, footprint spell.Footprint, reach int32, drawing string) {
	k.requireKnown(path+".footprint", string(footprint), "a footprint", texts(spell.Footprints()))
	k.require(reach > 0 || !footprint.NeedsRange(),
		path+".range", "must be at least 1 for this footprint")
	k.require((footprint == spell.Drawn) == (drawing != ""),
		path+".drawing", `must be given with footprint = "drawn", and with no other`)
	if drawing == "" {
		return
	}
	if _, err := spell.ParseDrawing(drawing); err != nil {
		k.blockFault(path+".drawing", err)
	}
}

func (k checker) effects(path string, effects []Effect, from source) {
	k.atMost(path, len(effects), maxEffects)
	for i, effect := range effects {
		at := entryPath(path, i)
		k.requireKnown(at+".do", effect.Do, "an effect", spell.EffectNames())
		if kind := spell.EffectNamed(effect.Do); kind != nil {
			k.require(!kind.OnQueue || k.c.HasYards(), at+".do", fmt.Sprintf("is %s, which needs a [yards] table", effect.Do))
			k.effectKeys(at, effect, kind)
			k.target(at, effect, kind, from)
		}
	}
}

func (k checker) effectKeys(path string, e Effect, kind *spell.Effect) {
	key := func(which spell.Keys, name string, given bool) {
		k.require(given || kind.Needs&which == 0, path+"."+name, "must be given for "+e.Do)
		k.require(!given || (kind.Needs|kind.Takes)&which != 0, path+"."+name, "means nothing for "+e.Do)
	}
	key(spell.AmountKey, "amount", e.Amount > 0)
	key(spell.DistanceKey, "distance", e.Distance > 0)
	key(spell.LimitKey, "limit", e.Limit > 0)
	key(spell.StatusKey, "status", e.Status != "")
	key(spell.EnemyKey, "enemy", e.Enemy != "")
	key(spell.TileKey, "tile", e.Tile != "")
	k.knownIfGiven(path+".status", e.Status, "a status", k.known.statuses)
	k.knownIfGiven(path+".enemy", e.Enemy, "an enemy with hp and no size", k.known.bodies)
	k.knownIfGiven(path+".tile", e.Tile, "a tile", k.known.tiles)
	k.require(kind.Status == "" || slices.Contains(k.known.statuses, kind.Status),
		path+".do", fmt.Sprintf("needs a status named %q", kind.Status))
}

func (k checker) target(path string, e Effect, kind *spell.Effect, from source) {
	k.require(from.hasCaster || !kind.NeedsCaster, path+".do", "needs a caster, which a tile is not")
	if e.Target == "" {
		return
	}
	path += ".target"
	switch {
	case !slices.Contains(spell.Targets(), e.Target):
		k.requireKnown(path, string(e.Target), "a target", texts(spell.Targets()))
	case len(kind.Targets) > 0 && !slices.Contains(kind.Targets, e.Target):
		k.fault(path, fmt.Sprintf("must be %s for %s", kind.Targets[0], e.Do))
	case e.Target == spell.Caster && !from.hasCaster:
		k.fault(path, "cannot be caster for a tile: other is the body that set it off")
	case e.Target == spell.Other && !from.hasOther:
		k.fault(path, "can be other only in a trigger whose moment has a second body")
	}
}

func (k checker) triggers(path string, triggers []Trigger, ofTile bool) {
	k.atMost(path, len(triggers), maxTriggers)
	for i, t := range triggers {
		at := entryPath(path, i)
		moment, known := spell.MomentNamed(t.On)
		if !known {
			k.requireKnown(at+".on", t.On, "a moment", spell.MomentNames())
			continue
		}
		kind := moment.Kind()
		from := source{hasCaster: true, hasOther: kind.Other != ""}
		if ofTile {
			from = source{hasOther: !kind.Timed}
			k.require(kind.OfTile != "", at+".on", fmt.Sprintf("is %q, which never comes to a tile", t.On))
		}
		k.conditions(at, t, from)
		k.reach(at, t)
		k.landing(at, t)
		k.effects(at+".effects", t.Effects, from)
	}
}

func (k checker) conditions(path string, t Trigger, from source) {
	if means := t.Moment().Kind().Means; len(means) > 0 {
		k.knownIfGiven(path+".by", string(t.By), "a way for this moment to come about", texts(means))
	} else {
		k.require(t.By == "", path+".by", "means nothing for "+t.On)
	}
	k.require(t.With == "" || t.Moment() == spell.Hurt, path+".with", "means nothing for "+t.On)
	k.knownIfGiven(path+".with", t.With, "the element of a spell or a trigger", k.known.elements)
	k.knownIfGiven(path+".who", string(t.Who), "a side", texts([]Side{HeroSide, EnemySide}))
	k.require(t.Who == "" || from.hasOther, path+".who", "means nothing for "+t.On)
	k.require(!t.FromOther || from.hasOther, path+".from_other", "means nothing for "+t.On)
	k.require(t.HPAtMost == 0 || from.hasCaster, path+".hp_at_most", "means nothing for a tile")
	k.require(t.Count == 0 || k.c.HasClock(), path+".count", "needs rules.beat")
	k.require(t.Moment() != spell.Beat || k.c.HasClock(), path+".on", "is beat, which needs rules.beat")
}

func (k checker) landing(path string, t Trigger) {
	if t.Footprint == "" {
		k.require(t.Range == 0 && t.Drawing == "", path+".footprint", "must be given with a range or a drawing")
	} else {
		k.footprint(path, t.Footprint, t.Range, t.Drawing)
	}
	k.require(t.Footprint != spell.Cloud, path+".footprint", "cannot be cloud in a trigger: lay a tile instead")
	k.require(t.Footprint != spell.Between, path+".footprint", "cannot be between in a trigger")
	k.knownIfGiven(path+".way", t.Way, "a direction", wayNames())
	k.require(t.Sound == "" || t.Animation != "", path+".sound", "needs an animation to go with it")
	if t.Animation != "" {
		k.sprite(path+".animation", t.Animation)
	}
	if k.art != nil {
		k.knownIfGiven(path+".sound", t.Sound, "a sound", k.art.Sounds)
	}
}

func texts[T ~string](values []T) []string {
	return names(values, func(value T) string { return string(value) })
}
