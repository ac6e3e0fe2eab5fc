package campaign

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
)

const maxLessons = 12

// Lesson is a tiny yard that teaches one rule, and must be cleared by the end of its first Beat.
type Lesson struct {
	Name string `toml:"name,required" text:"title"`
	Map  string `toml:"map,required" text:"block"`
	// Cans and HP, if given, replace the hero's.
	Cans []string `toml:"cans" text:"name"`
	HP   int32    `toml:"hp" range:"1,99"`
	// Unhurt says that any loss of HP fails it.
	Unhurt bool `toml:"unhurt"`
	// Lines are what is said. Of those that apply, the last is shown.
	Lines []Line `toml:"lines,required"`
	// Moral is shown once it is cleared.
	Moral string `toml:"moral,required"`
}

// Line is something that a lesson says, while all of its conditions hold.
type Line struct {
	Text string `toml:"text,required"`
	// Count is the clock's, and Standing the hero's column and row.
	Count    int32   `toml:"count" range:"1,9"`
	Standing []int32 `toml:"standing" range:"1,13"`
	When     string  `toml:"when" text:"name"`
	// It points at the nearest enemy or prop of a kind, or else at a column and row.
	PointsAt string  `toml:"points_at" text:"name"`
	Tile     []int32 `toml:"tile" range:"1,13"`
}

// The situations that a line may wait for.
const (
	// OnMark is the hero standing on a mark.
	OnMark = "on a mark"
	// BesideEnemy is an enemy one step away.
	BesideEnemy = "beside an enemy"
)

// Placeholders are what a line may have in braces. Each becomes the control, or the sign on the
// board, that the player has.
var Placeholders = []string{
	"step", "wait", "face", "counter", "preview", "rewind", "marks", "corners", "count", "costs",
}

// Spot returns the tile of a column and a row, which count from 1. It reports false for none.
func Spot(columnAndRow []int32) (image.Point, bool) {
	if len(columnAndRow) != 2 {
		return image.Point{}, false
	}
	return image.Pt(int(columnAndRow[0])-1, int(columnAndRow[1])-1), true
}

// ForLesson returns a copy whose only yard is a lesson's, with the look and music of the first.
func (c *Campaign) ForLesson(l Lesson) *Campaign {
	changed := *c
	changed.Floors = []Floor{{Name: l.Name, Look: c.Floors[0].Look, Music: c.Floors[0].Music, Map: l.Map}}
	changed.Yards.Rewinds = 1
	if len(l.Cans) > 0 {
		changed.Hero.Cans = l.Cans
		changed.Hero.Tabs = c.Hero.Tabs[:min(len(c.Hero.Tabs), len(l.Cans))]
	}
	if l.HP > 0 {
		changed.Hero.HP = l.HP
	}
	return &changed
}

func (k checker) lessons() {
	c := k.c
	k.require(c.HasYards() || !k.has("lessons"), "lessons", "needs a [yards] table")
	k.atMost("lessons", len(c.Lessons), maxLessons)
	if k.failed() {
		return
	}
	c.Lessons = keepFitting(k, "lessons", c.Lessons, k.lesson)
}

func (k checker) lesson(path string, l Lesson) {
	k.allKnown(path+".cans", l.Cans, "a spell with a label", k.known.cans)
	k.unique(path+".cans", "", l.Cans)
	k.atMost(path+".cans", len(l.Cans), MaxCans)
	k.require(l.HP <= k.c.Hero.MaxHP, path+".hp", "is more than hero.max_hp")
	level, err := k.c.ReadMap(Floor{Map: l.Map})
	if err != nil {
		k.blockFault(path+".map", err)
		return
	}
	fault := k.c.faultOfYard(level)
	k.require(fault == "", path+".map", fault)
	for j, line := range l.Lines {
		k.lessonLine(entryPath(path+".lines", j), line, level)
	}
}

var placeholder = regexp.MustCompile(`\{([^{}]*)\}`)

func (k checker) lessonLine(path string, line Line, level *dungeon.Map) {
	for _, found := range placeholder.FindAllStringSubmatch(line.Text, -1) {
		k.requireKnown(path+".text", strings.ToLower(found[1]), "a placeholder", Placeholders)
	}
	k.require(line.Count <= k.c.Rules.Beat, path+".count", "is more than rules.beat")
	if line.When != "" {
		k.requireKnown(path+".when", line.When, "a situation", []string{OnMark, BesideEnemy})
	}
	if line.PointsAt != "" {
		kinds := names(level.Objects, func(o dungeon.Object) string { return o.Kind })
		kinds = slices.DeleteFunc(kinds, func(kind string) bool {
			_, index := k.c.EnemyNamed(kind)
			return index < 0
		})
		k.requireKnown(path+".points_at", line.PointsAt, "an enemy or a prop on its map", kinds)
		k.require(!k.has(path+".tile"), path+".tile", "cannot go with points_at")
	}
	k.spot(path+".standing", line.Standing, level)
	k.spot(path+".tile", line.Tile, level)
}

func (k checker) spot(path string, columnAndRow []int32, level *dungeon.Map) {
	bounds := level.Terrain.Bounds()
	p, given := Spot(columnAndRow)
	k.require(!k.has(path) || given && p.In(bounds), path,
		fmt.Sprintf("must be a column and a row of its map, from [1, 1] to [%d, %d]", bounds.Dx(), bounds.Dy()))
}
