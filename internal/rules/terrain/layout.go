package terrain

import (
	"cmp"
	"image"
	"math"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/fov"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/pathfind"
)

// Layout is a map that never changes, and keeps the answers that it has given. Copies
// of a game share it, which is what makes searching cheap. A layout and those made from
// it must not be used at the same time by different goroutines.
type Layout struct {
	tiles       Map
	transparent *grid.Mask
	timed       []image.Point
	cache       *cache
	answers     answers
}

// answers are kept by a tile's place in reading order.
type answers struct {
	fields  map[int32]*pathfind.Field
	sights  map[int32]*fov.View
	changed map[change]*Layout
}

type change struct {
	at   image.Point
	tile content.TileID
}

// cache counts the answers of all the layouts of a floor. Past a limit they forget them
// all, so that an old layout never keeps a long line of later ones in memory.
type cache struct {
	rules   *content.Rules
	holders []*Layout
	tiles   int

	finder    *pathfind.Finder
	finderFor *Layout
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
	}
}

func isTimed(t *content.Tile) bool { return t.Awaits(spell.Beat) || t.Awaits(spell.Turn) }

// At returns the tile at a point.
func (l *Layout) At(p image.Point) *content.Tile { return l.tiles.At(p) }

// Map returns the tiles, which must not be changed.
func (l *Layout) Map() Map { return l.tiles }

// Transparent is on where sight passes. It must not be changed.
func (l *Layout) Transparent() *grid.Mask { return l.transparent }

// Timed lists the tiles with a trigger for the Beat or for each turn, in reading order.
func (l *Layout) Timed() []image.Point { return l.timed }

// EnemiesCross reports whether an enemy's path can go over a kind of tile.
func (l *Layout) EnemiesCross(t *content.Tile) bool {
	return t.Walk || t.Base == dungeon.Door && l.cache.rules.OpenDoors
}

// StepsTo returns enemies' walking distances to a tile on the map.
func (l *Layout) StepsTo(goal image.Point) *pathfind.Field {
	if field, found := l.answers.fields[l.place(goal)]; found {
		return field
	}
	c := l.cache
	if c.finderFor != l {
		c.finder = pathfind.New(l.tiles.Mask(l.EnemiesCross), pathfind.Four)
		c.finderFor = l
	}
	field := &pathfind.Field{}
	c.finder.Fill(field, goal)
	l.makeRoom(l.area())
	l.answers.fields[l.place(goal)] = field
	return field
}

// SightFrom returns what an unimpaired body sees from a tile on the map.
func (l *Layout) SightFrom(p image.Point) *fov.View {
	if sight, found := l.answers.sights[l.place(p)]; found {
		return sight
	}
	radius := cmp.Or(l.cache.rules.Sight, math.MaxInt16)
	sight := &fov.View{}
	sight.Compute(l.transparent, p, radius)
	l.makeRoom(min(l.area(), radius*radius))
	l.answers.sights[l.place(p)] = sight
	return sight
}

// With returns the layout that has one tile changed.
func (l *Layout) With(at image.Point, tile *content.Tile) *Layout {
	if next, found := l.answers.changed[change{at, tile.ID}]; found {
		return next
	}
	next := &Layout{tiles: l.tiles.Clone(), transparent: l.transparent, timed: l.timed, cache: l.cache}
	next.tiles.Set(at, tile.ID)
	if tile.See != l.At(at).See {
		next.transparent = l.transparent.Clone()
		next.transparent.Set(at, tile.See)
	}
	if isTimed(tile) != isTimed(l.At(at)) {
		next.timed = next.tiles.Find(isTimed)
	}
	l.makeRoom(l.area())
	l.answers.changed[change{at, tile.ID}] = next
	return next
}

func (l *Layout) area() int { return l.tiles.Bounds().Dx() * l.tiles.Bounds().Dy() }

func (l *Layout) place(p image.Point) int32 { return int32(p.Y*l.tiles.Bounds().Dx() + p.X) }

// makeRoom readies the layout to keep an answer of some size.
func (l *Layout) makeRoom(tiles int) {
	c := l.cache
	if c.tiles > mostCached {
		for _, holder := range c.holders {
			holder.answers = answers{}
		}
		c.holders = nil
		c.tiles = 0
	}
	c.tiles += max(tiles, leastCached)
	if l.answers.fields == nil {
		l.answers = answers{map[int32]*pathfind.Field{}, map[int32]*fov.View{}, map[change]*Layout{}}
		c.holders = append(c.holders, l)
	}
}
