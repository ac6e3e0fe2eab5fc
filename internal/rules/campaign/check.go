package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/spell"
)

// checker checks all that the rules rely on, beyond each value's own type and
// range.
type checker struct {
	*document
	c   *Campaign
	art *Art
}

// known is the names that a campaign defines.
type known struct {
	statuses, spells, cans, items, sprites []string
}

func (k checker) references() {
	c := k.c
	n := known{
		statuses: names(c.Statuses, func(s Status) string { return s.Name }),
		spells:   names(c.Spells, func(s Spell) string { return s.Name }),
		cans:     names(c.Cans(), func(index int) string { return c.Spells[index].Name }),
		items:    names(c.Items, func(i Item) string { return i.Name }),
		sprites:  names(c.Sprites, func(s Sprite) string { return s.Name }),
	}
	k.unique("statuses", ".name", n.statuses)
	k.unique("spells", ".name", n.spells)
	k.unique("spells", ".label", names(c.Spells, func(s Spell) string { return s.Label }))
	k.unique("sprites", ".name", n.sprites)
	k.unique("difficulties", ".name", names(c.Difficulties, func(d Difficulty) string { return d.Name }))
	k.require(len(c.Statuses) <= MaxStatuses, "statuses", fmt.Sprintf("has more than %d entries", MaxStatuses))
	k.require(c.HasClock() || len(c.Spells)+len(c.Difficulties) == 0, "rules.beat", "must be given in a campaign with spells or difficulties")
	k.require(len(c.Difficulties) == 0 || slices.Contains(c.Difficulties, Difficulty{Normal, c.Rules.Beat}),
		"difficulties", fmt.Sprintf("must include %q, with the same beat as rules.beat", Normal))
	if k.art != nil {
		n.sprites = slices.Concat(n.sprites, k.art.Sprites)
		k.soundsAndBackdrop()
		for i, sprite := range c.Sprites {
			if err := k.art.CheckSprite(sprite.Pixels); err != nil {
				k.blockFault(entryPath("sprites", i)+".pixels", err)
			}
		}
	}
	k.hero(n)
	k.allKnown("rules.chute_cans", c.Rules.ChuteCans, "a spell with a label", n.cans)
	for i, status := range c.Statuses {
		k.sprite(entryPath("statuses", i)+".sprite", status.Sprite, n)
	}
	for i, s := range c.Spells {
		k.spell(entryPath("spells", i), s, n)
	}
	for i, item := range c.Items {
		k.item(entryPath("items", i), item, n)
	}
	for i, enemy := range c.Enemies {
		k.enemy(entryPath("enemies", i), enemy, n)
	}
	k.mapObjects()
}

// soundsAndBackdrop checks the names that may be left out.
func (k checker) soundsAndBackdrop() {
	optional := func(path, name, what string, known []string) {
		if name != "" {
			k.requireKnown(path, name, what, known)
		}
	}
	optional("backdrop", k.c.Backdrop, "a backdrop", k.art.Backdrops)
	for i, s := range k.c.Spells {
		optional(entryPath("spells", i)+".sound", s.Sound, "a sound", k.art.Sounds)
	}
	for i, item := range k.c.Items {
		optional(entryPath("items", i)+".sound", item.Sound, "a sound", k.art.Sounds)
	}
	for i, enemy := range k.c.Enemies {
		optional(entryPath("enemies", i)+".material", enemy.Material, "a material", k.art.Materials)
	}
	for i, f := range k.c.Floors {
		optional(entryPath("floors", i)+".music", f.Music, "a tune", k.art.Tunes)
		optional(entryPath("floors", i)+".clock_music", f.ClockMusic, "a tune", k.art.Tunes)
	}
}

func (k checker) unique(list, key string, values []string) {
	for i, value := range values {
		k.require(value == "" || slices.Index(values, value) == i, entryPath(list, i)+key, fmt.Sprintf("repeats %q", value))
	}
}

func (k checker) allKnown(list string, values []string, what string, known []string) {
	for i, value := range values {
		k.requireKnown(entryPath(list, i), value, what, known)
	}
}

func (k checker) sprite(path, name string, n known) {
	if name == "" {
		k.fault(path, "is missing or empty")
	} else if k.art != nil {
		k.requireKnown(path, name, "a sprite", n.sprites)
	}
}

func (k checker) hero(n known) {
	hero := k.c.Hero
	k.sprite("hero.sprite", hero.Sprite, n)
	k.require(hero.Verb != "" || !hero.Bumps(), "hero.verb", "must be given for a hero that shoves or does damage")
	k.require(hero.MaxHP == 0 || hero.HP <= hero.MaxHP, "hero.hp", "is more than hero.max_hp")
	k.require(!k.c.HasClock() || len(hero.Cans) > 0, "hero.cans", "is empty: a rotation needs at least one can")
	k.require(len(hero.Cans) <= maxCans, "hero.cans", fmt.Sprintf("has more than %d entries", maxCans))
	k.allKnown("hero.cans", hero.Cans, "a spell with a label", n.cans)
	k.unique("hero.cans", "", hero.Cans)
}

func (k checker) spell(path string, s Spell, n known) {
	k.requireKnown(path+".footprint", string(s.Footprint), "a footprint", names(spell.Footprints(), func(f spell.Footprint) string { return string(f) }))
	k.require(s.Range > 0 || s.Footprint != spell.Line && s.Footprint != spell.First, path+".range", "must be at least 1 for this footprint")
	k.require(!s.OnHero || s.Shape().Thrown() && s.Range > 0, path+".on_hero", "needs a plus, blast or cloud with a range")
	k.require((s.Footprint == spell.Cloud) == (s.Lasts > 0), path+".lasts", "must be given for a cloud, and for nothing else")
	k.require(s.FlightTurns == 0 || s.Footprint == spell.Line, path+".flight_turns", "needs a line")
	k.require(!s.Smoke || s.Footprint == spell.Cloud, path+".smoke", "needs a cloud")
	k.require(len(s.Effects) > 0 || s.Smoke, path+".effects", "is empty: the spell would do nothing")
	k.require(len(s.Effects) <= 4, path+".effects", "has more than 4 entries")
	k.sprite(path+".animation", s.Animation, n)
	if s.Label != "" {
		k.sprite(path+".sprite", s.Sprite, n)
	}
	k.require(s.Label != "" || s.Sprite+s.Glyph == "", path+".label", "must be given for a spell with a sprite or a glyph")
	for i, effect := range s.Effects {
		at, kind := entryPath(path+".effects", i), spell.EffectNamed(effect.Do)
		if k.requireKnown(at+".do", effect.Do, "an effect", spell.EffectNames()); kind.Apply == nil {
			continue
		}
		k.require(!kind.Measured() || effect.Amount > 0, at+".amount", "must be given for "+effect.Do)
		k.require(kind.Measured() || effect.Amount == 0, at+".amount", "means nothing for "+effect.Do)
		k.require(kind.Status == "" || slices.Contains(n.statuses, kind.Status), at+".do", fmt.Sprintf("needs a status named %q", kind.Status))
	}
}

func (k checker) item(path string, item Item, n known) {
	k.require(item.Name != CanKind || len(n.cans) == 0, path+".name", "is taken by the spells with labels")
	k.require(len(item.Labels) == len(item.Statuses), path+".labels", "must be as many as its statuses")
	k.require(!item.Relic || item.Weight == 0 && len(item.Labels) == 0, path+".relic", "lies at the exit, so it has no weight or labels")
	k.require(!item.Relic || k.c.Items[k.c.Relic()].Name == item.Name, path+".relic", "is true of more than one item")
	k.require(len(item.Labels) <= 5, path+".labels", "has more than 5 entries")
	k.allKnown(path+".statuses", item.Statuses, "a status", n.statuses)
	k.unique(path+".statuses", "", item.Statuses)
	for i, name := range item.Statuses {
		status, index := k.c.StatusNamed(name)
		k.require(index < 0 || status.Turns > 0, entryPath(path+".statuses", i), fmt.Sprintf("has %q, which needs turns", name))
	}
	if len(item.Labels) == 0 {
		k.sprite(path+".sprite", item.Sprite, n)
	}
	for i, label := range item.Labels {
		k.sprite(entryPath(path+".labels", i)+".sprite", label.Sprite, n)
	}
}

func (k checker) enemy(path string, e Enemy, n known) {
	k.requireKnown(path+".brain", string(e.Brain), "a brain", []string{string(Relentless), string(Warrior), string(Archer), string(Mage), string(Trap)})
	k.sprite(path+".sprite", e.Sprite, n)
	if e.Corpse != "" {
		k.sprite(path+".corpse", e.Corpse, n)
	}
	if e.Brain == Trap {
		k.require(e.HP == 0 && !e.Boss && e.LastSpell+e.Can == "", path+".brain", "is trap, which has no hp, can or last_spell, and is no boss")
	} else {
		k.require(e.HP > 0, path+".hp", "is missing")
	}
	k.require(len(e.Spells) > 0 || e.Brain != Archer && e.Brain != Mage && e.Brain != Trap, path+".spells", "is empty: this brain needs a rotation of at least one spell")
	k.allKnown(path+".spells", e.Spells, "a spell", n.spells)
	k.allKnown(path+".immune", e.Immune, "a status", n.statuses)
	if e.LastSpell != "" {
		k.requireKnown(path+".last_spell", e.LastSpell, "a spell", n.spells)
	}
	if e.Can != "" {
		k.requireKnown(path+".can", e.Can, "a spell with a label", n.cans)
	}
	k.require(len(e.Drops) <= 5, path+".drops", "has more than 5 entries")
	for i, drop := range e.Drops {
		k.requireKnown(entryPath(path+".drops", i)+".item", drop.Item, "an item", n.items)
	}
}

// mapObjects checks that a map can tell every enemy, item and can apart.
func (k checker) mapObjects() {
	kinds := map[string]bool{dungeon.KindStart: true, dungeon.KindSpawn: true, dungeon.KindChute: true}
	glyphs := map[string]bool{}
	claim := func(path, kind, glyph string) {
		k.require(!kinds[kind], path+".name", fmt.Sprintf("makes %q, which is taken", kind))
		const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%!$&"
		k.require(len(glyph) <= 1 && strings.Contains(allowed, glyph), path+".glyph", "must be one letter, digit, %, !, $ or &")
		k.require(glyph == "" || !glyphs[glyph], path+".glyph", fmt.Sprintf("is %q, which is taken", glyph))
		kinds[kind], glyphs[glyph] = true, true
	}
	for _, index := range k.c.Cans() {
		kinds[CanKind] = true
		claim(entryPath("spells", index), LabelledName(CanKind, k.c.Spells[index].Name), k.c.Spells[index].Glyph)
	}
	for i, item := range k.c.Items {
		claim(entryPath("items", i), item.Name, item.Glyph)
		for j, label := range item.Labels {
			claim(entryPath(entryPath("items", i)+".labels", j), LabelledName(item.Name, label.Name), label.Glyph)
		}
	}
	for i, enemy := range k.c.Enemies {
		claim(entryPath("enemies", i), enemy.Name, enemy.Glyph)
	}
}
