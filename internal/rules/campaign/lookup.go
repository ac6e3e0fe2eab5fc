package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/mapfile"
)

// CanKind is the kind of item that holds a spell.
const CanKind = "can"

// MarkTurns returns how long marks show.
func (c *Campaign) MarkTurns() int { return max(1, int(c.Rules.MarkTurns)) }

// Looks returns the item's labels, or a single nameless one if it has none.
func (i Item) Looks() []Label {
	if len(i.Labels) == 0 {
		return []Label{{Glyph: i.Glyph, Sprite: i.Sprite}}
	}
	return i.Labels
}

// LabelledName returns the full name of an item, such as "red can".
func LabelledName(kind, label string) string {
	if label == "" {
		return kind
	}
	return label + " " + kind
}

// Bumps reports whether stepping into an enemy does anything.
func (h Hero) Bumps() bool { return h.Shoves || h.Damage > 0 }

// IsScenery reports whether it is a trap or a prop.
func (e Enemy) IsScenery() bool { return e.Brain == Trap || e.Brain == Prop }

// Relic returns the index of the item that is the relic, or -1.
func (c *Campaign) Relic() int {
	return slices.IndexFunc(c.Items, func(i Item) bool { return i.Relic })
}

// HasClock reports whether the campaign has the Beat.
func (c *Campaign) HasClock() bool { return c.Rules.Beat > 0 }

// StatusNamed returns a status and its index, or a zero one and -1.
func (c *Campaign) StatusNamed(name string) (Status, int) {
	return find(c.Statuses, func(s *Status) bool { return s.Name == name })
}

// SpellNamed returns a spell and its index, or a zero one and -1.
func (c *Campaign) SpellNamed(name string) (Spell, int) {
	return find(c.Spells, func(s *Spell) bool { return s.Name == name })
}

// EnemyNamed returns a kind of enemy and its index, or a zero one and -1.
func (c *Campaign) EnemyNamed(name string) (Enemy, int) {
	return find(c.Enemies, func(e *Enemy) bool { return e.Name == name })
}

// TileNamed returns one of the campaign's own tiles and its index, or a zero one and -1.
func (c *Campaign) TileNamed(name string) (Tile, int) {
	return find(c.Tiles, func(t *Tile) bool {
		return slices.ContainsFunc(t.Kinds(), func(kind TileKind) bool { return kind.Name == name })
	})
}

// Cans returns the indexes of the spells that are cans.
func (c *Campaign) Cans() (cans []int) {
	for index, s := range c.Spells {
		if s.Label != "" {
			cans = append(cans, index)
		}
	}
	return cans
}

// Legend returns the campaign's glyphs for text maps. An object's kind is an
// enemy's or a tile's name, or an item's [LabelledName]; a can's has its spell for a label.
func (c *Campaign) Legend() mapfile.Legend {
	legend := mapfile.Legend{}
	add := func(glyph, kind string) {
		if glyph != "" {
			legend[rune(glyph[0])] = kind
		}
	}
	for _, enemy := range c.Enemies {
		add(enemy.Glyph, enemy.Name)
	}
	for _, tile := range c.Tiles {
		for _, kind := range tile.Kinds() {
			add(kind.Glyph, kind.Name)
		}
	}
	for _, item := range c.Items {
		for _, look := range item.Looks() {
			add(look.Glyph, LabelledName(item.Name, look.Name))
		}
	}
	for _, index := range c.Cans() {
		add(c.Spells[index].Glyph, LabelledName(CanKind, c.Spells[index].Name))
	}
	return legend
}

// Normal is the difficulty of a campaign as it is written.
const Normal = "normal"

// WithDifficulty returns a copy with a difficulty applied. Every campaign has
// [Normal].
func (c *Campaign) WithDifficulty(name string) (*Campaign, error) {
	name = normalName(name)
	difficulty, index := find(c.Difficulties, func(d *Difficulty) bool { return d.Name == name })
	if index < 0 && name == Normal {
		return c, nil
	}
	if index < 0 {
		known := names(c.Difficulties, func(d Difficulty) string { return d.Name })
		if len(known) == 0 {
			known = []string{Normal}
		}
		return nil, fmt.Errorf("%s has no difficulty %.40q: it has %s", c.Name, name, strings.Join(known, ", "))
	}
	changed := *c
	changed.Difficulty = difficulty.Name
	changed.Rules.Beat = cmp.Or(difficulty.Beat, c.Rules.Beat)
	changed.Yards.ThreatPercent = cmp.Or(difficulty.ThreatPercent, c.Yards.ThreatPercent)
	return &changed, nil
}

// WithCans returns a copy in which the hero starts with other cans, as many as before.
func (c *Campaign) WithCans(cans []string) (*Campaign, error) {
	if len(cans) != len(c.Hero.Cans) {
		return nil, fmt.Errorf("the hero of %s starts with %d cans, not %d", c.Name, len(c.Hero.Cans), len(cans))
	}
	changed, known := *c, names(c.Cans(), func(index int) string { return c.Spells[index].Name })
	changed.Hero.Cans = names(cans, normalName)
	for i, name := range changed.Hero.Cans {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%s has no can %.40q: it has %s", c.Name, name, strings.Join(known, ", "))
		} else if slices.Contains(changed.Hero.Cans[:i], name) {
			return nil, fmt.Errorf("%s is given twice", name)
		}
	}
	return &changed, nil
}

func normalName(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

func find[T any](list []T, matches func(*T) bool) (found T, index int) {
	for index := range list {
		if matches(&list[index]) {
			return list[index], index
		}
	}
	return found, -1
}

func names[T any](list []T, name func(T) string) (all []string) {
	for _, entry := range list {
		all = append(all, name(entry))
	}
	return all
}

// Drawings returns the pixels of the campaign's own sprites, by name.
func (c *Campaign) Drawings() map[string]string {
	drawings := map[string]string{}
	for _, own := range c.Sprites {
		drawings[own.Name] = own.Pixels
	}
	return drawings
}

// HidesCans reports whether the hero could come by a can that it has not tried.
func (c *Campaign) HidesCans() bool {
	dealt := slices.ContainsFunc(c.Floors, func(f Floor) bool { return f.Cans > 0 })
	return !c.HasYards() && slices.ContainsFunc(c.FoundCans(), func(index int) bool {
		can := c.Spells[index]
		dropped := slices.ContainsFunc(c.Enemies, func(e Enemy) bool { return e.Can == can.Name })
		return dealt || dropped || can.Glyph != "" || slices.Contains(c.Rules.ChuteCans, can.Name)
	})
}

// FoundCans returns the indexes of the cans that the hero does not start with.
func (c *Campaign) FoundCans() []int {
	return slices.DeleteFunc(c.Cans(), func(index int) bool { return slices.Contains(c.Hero.Cans, c.Spells[index].Name) })
}
