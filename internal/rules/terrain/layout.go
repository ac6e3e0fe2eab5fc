package terrain

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/pathfind"
)

// Layout is a map that keeps the answers that it has given. Copies of a game share it, which
// is what makes searching cheap, so only a [Layout.Draft] ever changes. A layout and those
// made from it must not be used at the same time by different goroutines.
type Layout struct {
	tiles       Map
	transparent *grid.Mask
	// borrowsMask says that transparent is another layout's too.
	borrowsMask bool
	timed       []image.Point
	timedStale  bool
	cache       *cache

	// The first three go by a tile's place in reading order. Each is shared among the layouts
	// that would answer alike.
	fields  *answers[int32, *pathfind.Field]
	sights  *answers[int32, *fov.View]
	roads   *roads
	changed *answers[change, *Layout]
}

type answers[Question comparable, Answer any] struct{ known map[Question]Answer }

type change struct {
	place, tile int32
}

// cache counts the answers of all the layouts of a floor. Past a limit they forget them
// all, so that an old layout never keeps a long line of later ones in memory.
type cache struct {
	rules   *content.Rules
	holders []interface{ forget() }
	tiles   int

	finder    *pathfind.Finder
	finderFor *answers[int32, *pathfind.Field]
	survey    survey
}

// The cache's limit, and the least that an answer counts for, in tiles.
const mostCached, leastCached = 1 << 22, 256

// NewLayout returns the layout of a map, which must not be changed afterwards.
func NewLayout(rules *content.Rules, tiles Map) *Layout {
	return &Layout{
		tiles:       tiles,
		transparent: tiles.Mask(func(t *content.Tile) bool { return t.See }),
		timed:       tiles.Find(isTimed),
		cache:       &cache{rules: rules},
		fields:      &answers[int32, *pathfind.Field]{},
		sights:      &answers[int32, *fov.View]{},
		roads:       &roads{},
		changed:     &answers[change, *Layout]{},
	}
}

func isTimed(t *content.Tile) bool {
	return slices.ContainsFunc(t.Triggers, func(trigger *content.Trigger) bool { return trigger.On.Kind().Timed })
}

// At returns the tile at a point.
func (l *Layout) At(p image.Point) *content.Tile { return l.tiles.At(p) }

// Map returns the tiles, which must not be changed.
func (l *Layout) Map() Map { return l.tiles }

// Transparent is on where sight passes. It must not be changed.
func (l *Layout) Transparent() *grid.Mask { return l.transparent }

// Timed lists the tiles with a trigger that goes off as time passes, in reading order.
func (l *Layout) Timed() []image.Point {
	if l.timedStale {
		l.timed = l.tiles.Find(isTimed)
		l.timedStale = false
	}
	return l.timed
}

// EnemiesCross reports whether an enemy's path can go over a kind of tile.
func (l *Layout) EnemiesCross(t *content.Tile) bool {
	return t.Walk || t.Base == dungeon.Door && l.cache.rules.OpenDoors
}

// StepsTo returns enemies' walking distances to a tile on the map.
func (l *Layout) StepsTo(goal image.Point) *pathfind.Field {
	if field, found := l.fields.known[l.place(goal)]; found {
		return field
	}
	c := l.cache
	if c.finderFor != l.fields {
		c.finder = pathfind.New(l.tiles.Mask(l.EnemiesCross), pathfind.Four)
		c.finderFor = l.fields
	}
	field := &pathfind.Field{}
	c.finder.Fill(field, goal)
	l.fields.keep(c, l.place(goal), field, l.area())
	return field
}

// SightFrom returns what an unimpaired body sees from a tile on the map.
func (l *Layout) SightFrom(p image.Point) *fov.View {
	if sight, found := l.sights.known[l.place(p)]; found {
		return sight
	}
	radius := cmp.Or(l.cache.rules.Sight, math.MaxInt16)
	sight := &fov.View{}
	sight.Compute(l.transparent, p, radius)
	l.sights.keep(l.cache, l.place(p), sight, min(l.area(), radius*radius))
	return sight
}

// With returns the layout that has one tile changed.
func (l *Layout) With(at image.Point, tile *content.Tile) *Layout {
	question := change{l.place(at), int32(tile.ID)}
	if next, found := l.changed.known[question]; found {
		return next
	}
	next := l.Draft()
	next.Set(at, tile)
	l.changed.keep(l.cache, question, next, l.area())
	return next
}

// Draft returns a copy, which its maker may [Layout.Set] until it is shared or copied.
func (l *Layout) Draft() *Layout {
	draft := *l
	draft.tiles = l.tiles.Clone()
	draft.borrowsMask = true
	draft.changed = &answers[change, *Layout]{}
	return &draft
}

// Set changes a tile of a draft, and keeps the answers that still hold.
func (l *Layout) Set(at image.Point, tile *content.Tile) {
	old := l.At(at)
	l.tiles.Set(at, tile.ID)
	l.timedStale = l.timedStale || isTimed(tile) != isTimed(old)
	if l.EnemiesCross(tile) != l.EnemiesCross(old) {
		l.fields = &answers[int32, *pathfind.Field]{}
	}
	if tile.Walk != old.Walk || tile.Shoot != old.Shoot || tile.Detour != old.Detour {
		l.roads = &roads{}
	}
	if tile.See == old.See {
		return
	}
	if l.borrowsMask {
		l.transparent = l.transparent.Clone()
		l.borrowsMask = false
	}
	l.transparent.Set(at, tile.See)
	l.sights = &answers[int32, *fov.View]{}
}

func (l *Layout) area() int { return l.tiles.Bounds().Dx() * l.tiles.Bounds().Dy() }

func (l *Layout) place(p image.Point) int32 { return int32(p.Y*l.tiles.Bounds().Dx() + p.X) }

// keep notes an answer that takes up so many tiles, and first makes room for it.
func (a *answers[Question, Answer]) keep(c *cache, question Question, answer Answer, tiles int) {
	if c.tiles > mostCached {
		for _, holder := range c.holders {
			holder.forget()
		}
		c.holders = nil
		c.tiles = 0
	}
	c.tiles += max(tiles, leastCached)
	if a.known == nil {
		a.known = map[Question]Answer{}
		c.holders = append(c.holders, a)
	}
	a.known[question] = answer
}

func (a *answers[Question, Answer]) forget() { a.known = nil }
