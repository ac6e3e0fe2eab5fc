package campaign

import (
	"errors"
	"fmt"
)

const formatVersion = 1

// validate checks what the rules rely on, and reports every fault by its key.
func (c *Campaign) validate() error {
	var v validator
	v.require(c.Version == formatVersion, "version", fmt.Sprintf("must be %d", formatVersion))
	v.require(c.Hero.HP > 0, "hero.hp", "must be at least 1")
	v.require(len(c.Floors) > 0, "floors", "must list at least one floor")
	for i, status := range c.Statuses {
		v.require(status.Turns > 0, fmt.Sprintf("statuses[%d].turns", i), "must be at least 1")
	}
	for i, item := range c.Items {
		v.checkItem(c, fmt.Sprintf("items[%d]", i), item)
	}
	for i, enemy := range c.Enemies {
		v.checkEnemy(c, fmt.Sprintf("enemies[%d]", i), enemy)
	}
	return errors.Join(v.faults...)
}

type validator struct {
	faults []error
	glyphs [256]bool
}

func (v *validator) require(ok bool, key, fault string) {
	if !ok {
		v.faults = append(v.faults, fmt.Errorf("%s %s", key, fault))
	}
}

func (v *validator) checkGlyph(key, glyph string) {
	v.require(len(glyph) == 1 && !v.glyphs[glyph[0]], key+".glyph", "must be one character that nothing else uses")
	if glyph != "" {
		v.glyphs[glyph[0]] = true
	}
}

func (v *validator) checkItem(c *Campaign, key string, item Item) {
	v.require(item.Weight > 0, key+".weight", "must be at least 1")
	v.require(len(item.Labels) == len(item.Statuses), key+".labels", "must be as many as its statuses")
	for _, look := range item.Looks() {
		v.checkGlyph(key, look.Glyph)
	}
	for _, name := range item.Statuses {
		_, index := c.StatusNamed(name)
		v.require(index >= 0, key+".statuses", fmt.Sprintf("names %q, which is not a status", name))
	}
}

func (v *validator) checkEnemy(c *Campaign, key string, enemy Enemy) {
	v.require(enemy.Weight > 0, key+".weight", "must be at least 1")
	v.require(enemy.HP > 0, key+".hp", "must be at least 1")
	v.require(enemy.Brain == Relentless, key+".brain", fmt.Sprintf("must be %q", Relentless))
	v.checkGlyph(key, enemy.Glyph)
	for _, drop := range enemy.Drops {
		_, index := c.ItemNamed(drop.Item)
		v.require(index >= 0, key+".drops", fmt.Sprintf("names %q, which is not an item", drop.Item))
		v.require(drop.Max >= 0, key+".drops", "must not have a negative max")
	}
}
