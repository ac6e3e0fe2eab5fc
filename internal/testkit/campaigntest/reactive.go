package campaigntest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/spell"
)

// These write the keys by which things react to one another.

// holder is what a list of effects belongs to.
type holder struct{ isTile, hasOther, isDead bool }

func (w *writer) tile(index int) {
	fmt.Fprintf(&w.Builder, "[[tiles]]\nname = \"t%d\"\nglyph = \"%c\"\n", index, 'T'+index)
	w.WriteString("sprite = \"paper\"\nweight = 1\n")
	crossing := w.random.IntN(4)
	w.WriteString([...]string{"", "shoot = true\n", "walk = true\nshoot = true\n"}[min(crossing, 2)])
	w.choice("see", "true", "true", "true", "true", "false")
	if crossing >= 2 {
		w.choice("slippery", "true", "false", "false")
	}
	if crossing >= 2 && w.inYards {
		w.number("detour", 0, 3, 99)
	}
	if w.inYards {
		w.maybe(3, "fixed", "true")
	}
	never := [...][]spell.Moment{{spell.Entered, spell.Hurt}, {spell.Entered}, {spell.Shoved}}
	w.triggers("tiles", never[min(crossing, 2)]...)
}

// triggers writes some for any moment but those that never come to their holder.
func (w *writer) triggers(list string, never ...spell.Moment) {
	for range w.random.IntN(3) {
		on := spell.Moment(w.random.IntN(int(spell.Moments)))
		comes := list != "tiles" || on.Kind().OfTile != ""
		if comes && !slices.Contains(never, on) && (!w.realTime || on != spell.Countered) {
			w.trigger(list, on)
		}
	}
}

func (w *writer) trigger(list string, on spell.Moment) {
	moment := on.Kind()
	from := holder{hasOther: moment.Other != "", isDead: on == spell.Died}
	if list == "tiles" {
		from = holder{isTile: true, hasOther: !moment.Timed}
	}
	fmt.Fprintf(&w.Builder, "[[%s.triggers]]\non = %q\n", list, moment.Name)
	w.conditions(moment, from)
	w.WriteString(w.oneOf("", "", "animation = \"fx.fizz\"\n", "animation = \"fx.fizz\"\nname = \"pop\"\n"))
	w.maybe(4, "way", `"north"`, `"back"`, `"left"`)
	w.maybe(6, "chains", "true")
	if from.hasOther {
		w.maybe(4, "from_other", "true")
	}
	if footprint := w.oneOf("", "", "", "ring", "plus", "line", "drawn", "diamond", "quarters"); footprint != "" {
		w.footprint(spell.Footprint(footprint), 1, 1, 3)
	}
	w.effects(2, from)
}

// takes writes a list of modifiers now and then.
func (w *writer) takes() {
	if w.random.IntN(3) == 0 {
		fmt.Fprintf(&w.Builder, "takes = [%s, %s]\n", w.modifier(), w.modifier())
	}
}

func (w *writer) modifier() string {
	when := w.oneOf("", `by = "spell", `, `by = "collision", `, `by = "tile", `, `side = "front", `, `side = "back", `,
		"beyond = 2, ", "marking = true, ")
	if w.inYards && w.random.IntN(8) == 0 {
		when = `with = "string", `
	}
	return "{ " + when + w.oneOf("add = 1", "add = -1", "add = 99", "most = 1", "add = 2, most = 3", "none = true") + " }"
}

func (w *writer) conditions(moment *spell.MomentKind, from holder) {
	switch condition := w.random.IntN(8); {
	case condition == 0 && from.isTile && moment == spell.Hurt.Kind():
		w.choice("by", `"spell"`, `"trigger"`, `"tile"`)
	case condition == 0 && len(moment.Means) > 0:
		by := moment.Means[w.random.IntN(len(moment.Means))]
		if by != spell.ByStatus && by != spell.ByTile || moment != spell.Hits.Kind() && moment != spell.Kills.Kind() {
			fmt.Fprintf(&w.Builder, "by = %q\n", by)
		}
	case condition == 1 && from.hasOther:
		w.choice("who", `"hero"`, `"enemy"`)
	case condition == 2 && moment != spell.Beat.Kind() && moment != spell.Countered.Kind():
		w.number("count", 1, 2)
	case condition == 3 && !from.isTile:
		w.number("hp_at_most", 2, 20)
	}
}

func (w *writer) footprint(footprint spell.Footprint, ranges ...int) {
	fmt.Fprintf(&w.Builder, "footprint = %q\n", footprint)
	w.number("range", ranges...)
	if footprint == spell.Drawn {
		w.choice("drawing", `"x.x\n.@.\nx.x"`, `"*xx\n..x"`, `"x..@..x"`)
	}
}

// effects writes a list of up to so many.
func (w *writer) effects(most int, from holder) {
	var list []string
	for len(list) == 0 || len(list) < most && w.random.IntN(2) == 0 {
		name := w.oneOf(append(spell.EffectNames(), "damage", "damage", "push")...)
		kind := spell.EffectNamed(name)
		needsLife := kind.NeedsCaster || name == "split"
		if (w.inYards || !kind.OnQueue) && (!from.isTile || !kind.NeedsCaster) && (!from.isDead || !needsLife) {
			list = append(list, fmt.Sprintf("{ do = %q%s%s }", name, w.values(kind), w.target(kind, from)))
		}
	}
	fmt.Fprintf(&w.Builder, "effects = [%s]\n", strings.Join(list, ", "))
}

func (w *writer) values(kind *spell.Effect) (keys string) {
	write := func(key spell.Keys, name string, values ...string) {
		if kind.Needs&key != 0 || kind.Takes&key != 0 && w.random.IntN(2) == 0 {
			keys += ", " + name + " = " + w.oneOf(values...)
		}
	}
	write(spell.AmountKey, "amount", "1", "1", "2", "2", "3", "99")
	write(spell.DistanceKey, "distance", "2", "20")
	write(spell.LimitKey, "limit", "1", "3")
	write(spell.StatusKey, "status", `"rooted"`, `"poisoned"`, `"blind"`)
	write(spell.EnemyKey, "enemy", `"e1"`, `"e2"`, `"e4"`)
	write(spell.TileKey, "tile", `"t0"`, `"t1"`, `"floor"`, `"wall"`)
	return keys
}

func (w *writer) target(kind *spell.Effect, from holder) string {
	target := spell.Targets()[w.random.IntN(len(spell.Targets()))]
	allowed := len(kind.Targets) == 0 || slices.Contains(kind.Targets, target)
	hasCaster := !from.isTile && !from.isDead
	exists := (target != spell.Caster || hasCaster) && (target != spell.Other || from.hasOther)
	if !allowed || !exists || w.random.IntN(2) == 0 {
		return ""
	}
	return fmt.Sprintf(", target = %q", target)
}
