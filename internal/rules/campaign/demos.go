package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

const maxDemoActions = 24

// Hatch is what a hatch is called, where a tile could be named.
const Hatch = "hatch"

// Demo is a few turns in a tiny yard, with which the almanac shows one thing.
type Demo struct {
	// One of these names what it shows. A can, a tab or a lining is put first in the hero's kit.
	Enemy  string `toml:"enemy" text:"name"`
	Can    string `toml:"can" text:"name"`
	Tab    string `toml:"tab" text:"name"`
	Lining string `toml:"lining" text:"name"`
	Tile   string `toml:"tile" text:"name"`

	// Map is the floor alone. A wall is put round it.
	Map string `toml:"map,required" text:"block"`
	// Pack comes through the map's hatches after the first Beat.
	Pack string `toml:"pack" text:"title"`

	// Cans and HP, if given, replace the hero's. It has no tabs or linings but these.
	Cans    []string `toml:"cans" text:"name"`
	Tabs    []string `toml:"tabs" text:"name"`
	Linings []string `toml:"linings" text:"name"`
	HP      int32    `toml:"hp" range:"1,99"`
	// Beat and BossPercent, if given, replace the campaign's, to come to the point sooner.
	Beat        int32 `toml:"beat" range:"2,9"`
	BossPercent int32 `toml:"boss_percent" range:"10,100"`

	Scenes []Scene `toml:"scenes,required"`
}

// Scene is some of the hero's actions, named as on the pipe, and the caption that goes with them.
type Scene struct {
	Play []string `toml:"play,required" text:"name"`
	Say  string   `toml:"say,required"`
}

// Sort is the list that a subject is from. It is also the key that names one in a demo.
type Sort string

// The sorts. Props and traps are among the enemies.
const (
	EnemySort  Sort = "enemy"
	CanSort    Sort = "can"
	TabSort    Sort = "tab"
	LiningSort Sort = "lining"
	TileSort   Sort = "tile"
)

// Subject is a thing that a demo can show.
type Subject struct {
	Sort Sort
	Name string
}

// Subject returns what a checked demo shows.
func (d Demo) Subject() Subject { return d.subjects()[0] }

func (d Demo) subjects() []Subject {
	all := []Subject{{EnemySort, d.Enemy}, {CanSort, d.Can}, {TabSort, d.Tab}, {LiningSort, d.Lining}, {TileSort, d.Tile}}
	return slices.DeleteFunc(all, func(s Subject) bool { return s.Name == "" })
}

// DemoOf returns the demo of a subject, if the campaign has one.
func (c *Campaign) DemoOf(s Subject) (Demo, bool) {
	demo, index := find(c.Demos, func(d *Demo) bool { return d.Subject() == s })
	return demo, index >= 0
}

// ForDemo returns a copy whose only yard is a demo's, and whose hero has its kit.
func (c *Campaign) ForDemo(d Demo) *Campaign {
	changed := *c
	floor := Floor{Name: c.Floors[0].Name, Look: c.lookFor(d), Map: walled(d.Map)}
	if d.Pack != "" {
		floor.Packs = []string{d.Pack}
		floor.Every = 1
	}
	changed.Floors = []Floor{floor}
	changed.Rules.Beat = cmp.Or(d.Beat, c.Rules.Beat)
	changed.Yards.BossPercent = d.BossPercent
	changed.Yards.ThreatPercent = 0

	hero := &changed.Hero
	hero.HP = cmp.Or(d.HP, hero.HP)
	if len(d.Cans) > 0 {
		hero.Cans = d.Cans
	}
	hero.Cans = putFirst(d.Can, hero.Cans, MaxCans)
	hero.Tabs = putFirst(d.Tab, d.Tabs, len(hero.Cans))
	hero.Linings = putFirst(d.Lining, d.Linings, len(c.Linings))
	return &changed
}

// lookFor sets an enemy where it is first met, and all else in the first yard.
func (c *Campaign) lookFor(d Demo) string {
	enemy, _ := c.EnemyNamed(d.Enemy)
	first := min(max(1, int(enemy.FirstFloor)), len(c.Floors)) - 1
	if enemy.Boss && enemy.Glyph != "" {
		first = max(0, slices.IndexFunc(c.Floors, enemy.isDrawnOn))
	}
	return c.Floors[first].Look
}

func putFirst(name string, rest []string, most int) []string {
	if name == "" {
		return rest
	}
	rest = slices.DeleteFunc(slices.Clone(rest), func(other string) bool { return other == name })
	return append([]string{name}, rest[:min(len(rest), max(0, most-1))]...)
}

func walled(floor string) string {
	rows := strings.Split(strings.Trim(floor, "\n"), "\n")
	width := len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) }))
	edge := strings.Repeat("#", width+2) + "\n"
	inside := names(rows, func(row string) string { return "#" + row + strings.Repeat("#", width+1-len(row)) + "\n" })
	return edge + strings.Join(inside, "") + edge
}

// demoActions lists what a scene may play.
func demoActions() []string {
	all := []string{"wait", "counter"}
	for _, way := range grid.Directions() {
		all = append(all, way.String(), "wait "+way.String(), "counter "+way.String())
	}
	return all
}

func (k checker) demos() {
	k.require(k.c.HasYards() || !k.has("demos"), "demos", "needs a [yards] table")
	if k.failed() {
		return
	}
	var shown []Subject
	k.c.Demos = keepFitting(k, "demos", k.c.Demos, func(path string, d Demo) {
		if len(d.subjects()) != 1 {
			k.fault(path, "must have just one of enemy, can, tab, lining and tile")
			return
		}
		subject := d.Subject()
		key := path + "." + string(subject.Sort)
		k.subject(key, subject)
		k.require(!slices.Contains(shown, subject), key, fmt.Sprintf("is %q, which has a demo already", subject.Name))
		shown = append(shown, subject)
		k.demoKit(path, d)
		k.demoMap(path, d)
		k.scenes(path+".scenes", d.Scenes)
	})
}

func (k checker) subject(path string, s Subject) {
	switch s.Sort {
	case EnemySort:
		k.requireKnown(path, s.Name, "an enemy", names(k.c.Enemies, func(e Enemy) string { return e.Name }))
	case CanSort:
		k.requireKnown(path, s.Name, "a spell with a label", k.known.cans)
	case TabSort:
		k.requireKnown(path, s.Name, "a tab", k.known.tabs)
	case LiningSort:
		k.requireKnown(path, s.Name, "a lining", k.known.linings)
	case TileSort:
		k.requireKnown(path, s.Name, "a tile", append(names(k.c.Tiles, func(t Tile) string { return t.Name }), Hatch))
	}
}

func (k checker) demoKit(path string, d Demo) {
	k.cans(path+".cans", d.Cans)
	k.kit(path, k.c.ForDemo(d).Hero.Cans, d.Tabs, d.Linings)
	k.require(d.HP <= k.c.Hero.MaxHP, path+".hp", "is more than hero.max_hp")
}

func (k checker) demoMap(path string, d Demo) {
	// As it is written, so that a fault names the right row and column.
	if _, err := k.c.ReadMap(Floor{Map: d.Map}); err != nil {
		k.blockFault(path+".map", err)
		return
	}
	level, err := k.c.ReadMap(Floor{Map: walled(d.Map)})
	if err != nil {
		k.fault(path+".map", "cannot be read: "+err.Error())
		return
	}
	fault := k.c.WhyNotAYard(level)
	k.require(fault == "", path+".map", fault)
	if d.Pack == "" {
		return
	}
	_, index := k.c.PackNamed(d.Pack)
	k.require(index >= 0, path+".pack", fmt.Sprintf("is %q, which is not a pack", d.Pack))
	hasHatch := slices.ContainsFunc(level.Objects, func(o dungeon.Object) bool { return o.Kind == dungeon.KindSpawn })
	k.require(hasHatch, path+".pack", "needs a hatch on the map")
}

func (k checker) scenes(path string, scenes []Scene) {
	total := 0
	for i, scene := range scenes {
		at := entryPath(path, i) + ".play"
		k.require(len(scene.Play) > 0, at, "is empty")
		k.allKnown(at, scene.Play, "an action", demoActions())
		total += len(scene.Play)
	}
	k.require(len(scenes) > 0, path, "is empty")
	k.require(total <= maxDemoActions, path, fmt.Sprintf("have %d actions, and the most is %d", total, maxDemoActions))
}
