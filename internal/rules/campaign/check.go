package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/pasted"
	"github.com/binday-game/binday/internal/toolkit/textgrid"
)

// checker checks all that the rules rely on, beyond each value's own type and
// range.
type checker struct {
	*document
	reader
	c     *Campaign
	known *known
}

// known is the names that a campaign can refer to.
type known struct {
	statuses, spells, cans, items, sprites, tiles, elements, tabs, linings []string
	// bodies are the enemies that take up one tile.
	bodies []string
}

// layable are the tiles that an effect can lay in any campaign.
var layable = []string{dungeon.Floor.String(), dungeon.Wall.String()}

func knownTo(c *Campaign, art *Art) *known {
	n := &known{
		statuses: names(c.Statuses, func(s Status) string { return s.Name }),
		spells:   names(c.Spells, func(s Spell) string { return s.Name }),
		cans:     names(c.Cans(), func(index int) string { return c.Spells[index].Name }),
		items:    names(c.Items, func(i Item) string { return i.Name }),
		sprites:  names(c.Sprites, func(s Sprite) string { return s.Name }),
		tiles:    append(tileNames(c), layable...),
		elements: elementsOf(c),
		tabs:     names(c.Tabs, func(t Tab) string { return t.Name }),
		linings:  names(c.Linings, func(l Lining) string { return l.Name }),
	}
	for _, enemy := range c.Enemies {
		if enemy.Brain != Trap && enemy.Size <= 1 {
			n.bodies = append(n.bodies, enemy.Name)
		}
	}
	if art != nil {
		n.sprites = append(n.sprites, art.Sprites...)
	}
	return n
}

func tileNames(c *Campaign) (all []string) {
	for _, tile := range c.Tiles {
		all = append(all, names(tile.Kinds(), func(kind TileKind) string { return kind.Name })...)
	}
	return all
}

func elementsOf(c *Campaign) []string {
	all := names(c.Spells, func(s Spell) string { return s.Element })
	all = append(all, names(checker{c: c}.links(), func(l link) string { return l.Element })...)
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(name string) bool { return name == "" })
}

func (k checker) references() {
	c := k.c
	k.unique("statuses", ".name", k.known.statuses)
	k.unique("spells", ".name", k.known.spells)
	k.unique("spells", ".label", names(c.Spells, func(s Spell) string { return s.Label }))
	k.unique("sprites", ".name", k.known.sprites[:len(c.Sprites)])
	k.unique("difficulties", ".name", names(c.Difficulties, func(d Difficulty) string { return d.Name }))
	k.atMost("statuses", len(c.Statuses), MaxStatuses)
	k.require(c.HasClock() || len(c.Spells)+len(c.Difficulties) == 0,
		"rules.beat", "must be given in a campaign with spells or difficulties")
	k.require(c.HasClock() || !c.Rules.CounterReplaces && c.Rules.CounterBonus == 0,
		"rules.beat", "must be given with counter_replaces or counter_bonus")
	k.atMost("tiles", len(k.known.tiles)-len(layable), maxListLength)
	k.difficulties()
	k.yards()
	if k.art != nil {
		k.soundsAndPictures()
	}
	k.hero()
	k.build()
	k.allKnown("rules.chute_cans", c.Rules.ChuteCans, "a spell with a label", k.known.cans)
	for i, status := range c.Statuses {
		k.sprite(entryPath("statuses", i)+".sprite", status.Sprite)
		k.triggers(entryPath("statuses", i)+".triggers", status.Triggers, false)
	}
	for i, s := range c.Spells {
		k.spell(entryPath("spells", i), s)
	}
	for i, tile := range c.Tiles {
		k.tile(entryPath("tiles", i), tile)
	}
	for i, item := range c.Items {
		k.item(entryPath("items", i), item)
	}
	for i, enemy := range c.Enemies {
		k.enemy(entryPath("enemies", i), enemy)
	}
	if links := k.links(); len(links) > maxAllTriggers {
		k.fault(links[maxAllTriggers].path, fmt.Sprintf("come to more than %d in all", maxAllTriggers))
	}
	k.mapObjects()
}

func (k checker) difficulties() {
	c := k.c
	for i, d := range c.Difficulties {
		k.require(d.Beat > 0 || d.ThreatPercent > 0, entryPath("difficulties", i)+".beat", "is missing or empty")
	}
	asWritten := func(d Difficulty) bool {
		threat := cmp.Or(c.Yards.ThreatPercent, 100)
		return d.Name == Normal && cmp.Or(d.Beat, c.Rules.Beat) == c.Rules.Beat && cmp.Or(d.ThreatPercent, threat) == threat
	}
	same := "the same beat as rules.beat"
	if c.HasYards() {
		same = "the same beat and threat_percent as the rest of the file"
	}
	k.require(len(c.Difficulties) == 0 || slices.ContainsFunc(c.Difficulties, asWritten),
		"difficulties", fmt.Sprintf("must include %q, with %s", Normal, same))
}

// soundsAndPictures checks the names that may be left out, and the campaign's own sprites.
func (k checker) soundsAndPictures() {
	k.knownIfGiven("backdrop", k.c.Backdrop, "a backdrop", k.art.Backdrops)
	for i, s := range k.c.Spells {
		k.knownIfGiven(entryPath("spells", i)+".sound", s.Sound, "a sound", k.art.Sounds)
	}
	for i, item := range k.c.Items {
		k.knownIfGiven(entryPath("items", i)+".sound", item.Sound, "a sound", k.art.Sounds)
	}
	for i, tile := range k.c.Tiles {
		k.knownIfGiven(entryPath("tiles", i)+".sound", tile.Sound, "a sound", k.art.Sounds)
	}
	for i, enemy := range k.c.Enemies {
		k.knownIfGiven(entryPath("enemies", i)+".material", enemy.Material, "a material", k.art.Materials)
		k.knownIfGiven(entryPath("enemies", i)+".voice", enemy.Voice, "a sound", k.art.Sounds)
	}
	for i, f := range k.c.Floors {
		k.knownIfGiven(entryPath("floors", i)+".music", f.Music, "a tune", k.art.Tunes)
		k.knownIfGiven(entryPath("floors", i)+".clock_music", f.ClockMusic, "a tune", k.art.Tunes)
	}
	for i, sprite := range k.c.Sprites {
		if err := k.art.CheckSprite(sprite.Pixels); err != nil {
			k.blockFault(entryPath("sprites", i)+".pixels", err)
		}
	}
}

func (k checker) knownIfGiven(path, name, what string, known []string) {
	if name != "" {
		k.requireKnown(path, name, what, known)
	}
}

func (k checker) atMost(list string, entries, most int) {
	k.require(entries <= most, list, fmt.Sprintf("has more than %d entries", most))
}

func (k checker) unique(list, key string, values []string) {
	for i, value := range values {
		if first := slices.Index(values, value); value != "" && first != i {
			k.fault(k.ofTwo(entryPath(list, first)+key, entryPath(list, i)+key), fmt.Sprintf("repeats %q", value))
		}
	}
}

func (k checker) allKnown(list string, values []string, what string, known []string) {
	for i, value := range values {
		k.requireKnown(entryPath(list, i), value, what, known)
	}
}

func (k checker) sprite(path, name string) {
	if name == "" {
		k.fault(path, "is missing or empty")
	} else if k.art != nil {
		k.requireKnown(path, name, "a sprite", k.known.sprites)
	}
}

func (k checker) hero() {
	hero := k.c.Hero
	k.sprite("hero.sprite", hero.Sprite)
	k.require(hero.Verb != "" || !hero.Bumps(), "hero.verb", "must be given for a hero that shoves or does damage")
	k.require(hero.MaxHP == 0 || hero.HP <= hero.MaxHP, "hero.hp", "is more than hero.max_hp")
	k.require(!k.c.HasClock() || len(hero.Cans) > 0, "hero.cans", "is empty: a rotation needs at least one can")
	k.cans("hero.cans", hero.Cans)
}

func (k checker) cans(path string, cans []string) {
	k.atMost(path, len(cans), MaxCans)
	k.allKnown(path, cans, "a spell with a label", k.known.cans)
	k.unique(path, "", cans)
}

func (k checker) tile(path string, tile Tile) {
	k.sprite(path+".sprite", tile.Sprite)
	for builtIn := range dungeon.Ladder + 1 {
		k.require(tile.Name != builtIn.String(), path+".name", fmt.Sprintf("is %q, which is taken", tile.Name))
	}
	k.require(tile.Shoot || !tile.Walk, path+".shoot", "must be true with walk, or no spell could hit a body there")
	k.require(tile.Walk || !tile.Slippery && tile.Detour == 0, path+".walk", "must be true with slippery or detour")
	k.require(tile.Arrows == "" || len(tile.Kinds()) > 1 && tile.Glyph == "", path+".arrows",
		"must be four glyphs, for north, east, south and west, in place of glyph")
	k.triggers(path+".triggers", tile.Triggers, true)
	k.tileMoments(path+".triggers", tile)
}

func (k checker) item(path string, item Item) {
	k.require(item.Name != CanKind || len(k.known.cans) == 0, path+".name", "is taken by the spells with labels")
	k.require(len(item.Labels) == len(item.Statuses), path+".labels", "must be as many as its statuses")
	k.require(!item.Relic || item.Weight == 0 && len(item.Labels) == 0,
		path+".relic", "lies at the exit, so it has no weight or labels")
	k.require(!item.Relic || k.c.Items[k.c.Relic()].Name == item.Name, path+".relic", "is true of more than one item")
	k.atMost(path+".labels", len(item.Labels), 5)
	k.allKnown(path+".statuses", item.Statuses, "a status", k.known.statuses)
	k.unique(path+".statuses", "", item.Statuses)
	for i, name := range item.Statuses {
		status, index := k.c.StatusNamed(name)
		k.require(index < 0 || status.Turns > 0,
			entryPath(path+".statuses", i), fmt.Sprintf("has %q, which needs turns", name))
	}
	if len(item.Labels) == 0 {
		k.sprite(path+".sprite", item.Sprite)
	}
	for i, label := range item.Labels {
		k.sprite(entryPath(path+".labels", i)+".sprite", label.Sprite)
	}
}

// isGlyph is also true of none.
func isGlyph(text string) bool {
	return text == "" || len(text) == 1 && strings.ContainsAny(text, textgrid.ObjectGlyphs)
}

// mapObjects checks that a map can tell every enemy, item, can and tile apart.
func (k checker) mapObjects() {
	// These have the path of the entry that has taken each.
	kinds := map[string]string{dungeon.KindStart: "", dungeon.KindSpawn: "", dungeon.KindChute: ""}
	glyphs := map[string]string{}
	claim := func(path, kind, glyph string) {
		if first, taken := kinds[kind]; taken {
			k.fault(k.ofTwo(cmp.Or(first, path), path)+".name", fmt.Sprintf("makes %q, which is taken", kind))
		}
		if lookalike, found := pasted.In(glyph); found && isGlyph(pasted.Retyped(glyph)) {
			k.fault(path+".glyph", "has "+lookalike.Advice())
		} else {
			k.require(isGlyph(glyph), path+".glyph", "must be one letter, digit, %, !, $ or &")
		}
		if first, taken := glyphs[glyph]; taken && glyph != "" {
			k.fault(k.ofTwo(first, path)+".glyph", fmt.Sprintf("is %q, which is taken", glyph))
		}
		kinds[kind], glyphs[glyph] = path, path
	}
	for _, index := range k.c.Cans() {
		kinds[CanKind] = ""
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
	for i, tile := range k.c.Tiles {
		for _, kind := range tile.Kinds() {
			claim(entryPath("tiles", i), kind.Name, kind.Glyph)
		}
	}
}
