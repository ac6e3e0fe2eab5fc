package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/raster"
)

// FirstOwnTile is the tile of a map's TileKinds[0], and the others follow it. The
// tiles between [Ladder] and this one are reserved.
const FirstOwnTile Tile = 32

const (
	maxTileKinds  = 256 - int(FirstOwnTile)
	maxNameLength = 40
	// reservedGlyphs have a meaning in every text map, or stand for an unknown tile.
	reservedGlyphs = "#.+>@*:;?"
)

// TileKind describes a kind of terrain, such as a game's swamp or locked door.
type TileKind struct {
	// Name is how maps and files know the kind. It has up to 40 letters, digits,
	// hyphens, underscores and single inner spaces.
	Name string
	// Glyph is its character in a map file: any visible one but #.+>@*:;?
	Glyph rune
	// Passable tiles can be walked on, and Transparent ones seen through.
	Passable, Transparent bool
	// Cost is that of a step onto a passable tile. The default is 1.
	Cost uint8
	// Look and Colour choose its picture in exports. Colour is 0xRRGGBB, and the
	// default suits the look.
	Look   Look
	Colour uint32
}

// Look is what a [TileKind] is drawn as. The zero Look is ground if the kind is
// passable and transparent, plants if it is only passable, liquid if it is only
// transparent, and otherwise a block.
type Look uint8

// The looks.
const (
	LookGround Look = iota + 1
	LookPlants
	LookLiquid
	LookBlock
	LookDoor
)

// String returns "ground", "plants", "liquid", "block", "door" or "default", and
// for any other value its number, as in "Look(9)".
func (l Look) String() string {
	if l > LookDoor {
		return fmt.Sprintf("Look(%d)", l)
	}
	return [...]string{"default", "ground", "plants", "liquid", "block", "door"}[l]
}

var builtInKinds = [...]TileKind{
	Stone:  {Name: "stone", Glyph: ' '},
	Wall:   {Name: "wall", Glyph: '#'},
	Floor:  {Name: "floor", Glyph: '.', Passable: true, Transparent: true},
	Door:   {Name: "door", Glyph: '+', Passable: true},
	Ladder: {Name: "ladder", Glyph: '>', Passable: true, Transparent: true},
}

// unknownKind stands in for a tile that a map has not declared.
var unknownKind TileKind

func (m *Map) kindOf(t Tile) *TileKind {
	switch {
	case t <= Ladder:
		return &builtInKinds[t]
	case t >= FirstOwnTile && int(t-FirstOwnTile) < len(m.TileKinds):
		return &m.TileKinds[t-FirstOwnTile]
	}
	return &unknownKind
}

// TileKind describes a tile, if it is built in or one of the map's own.
func (m *Map) TileKind(t Tile) (TileKind, bool) {
	kind := m.kindOf(t)
	return *kind, kind != &unknownKind
}

// TileNamed returns the tile with a name, if it is built in or one of the map's own.
func (m *Map) TileNamed(name string) (Tile, bool) {
	named := func(kind TileKind) bool { return kind.Name == name }
	builtIn, own := slices.IndexFunc(builtInKinds[:], named), slices.IndexFunc(m.TileKinds, named)
	switch {
	case builtIn >= 0:
		return Tile(builtIn), true
	case own >= 0 && own < maxTileKinds:
		return FirstOwnTile + Tile(own), true
	}
	return Stone, false
}

// Declare adds a kind to the map's TileKinds, and returns its tile. If the map
// already has a tile of that name, built in or its own, Declare returns that tile
// and changes nothing. A map may have 224 kinds of its own, each with its own glyph.
func (m *Map) Declare(kind TileKind) (Tile, error) {
	tile, known := m.TileNamed(kind.Name)
	if known {
		return tile, nil
	}
	if err := kind.checkAfter(m.TileKinds); err != nil {
		return Stone, err
	}
	// Maps may share one list of kinds, so its spare room is not ours to write in.
	m.TileKinds = append(slices.Clip(m.TileKinds), kind)
	return FirstOwnTile + Tile(len(m.TileKinds)-1), nil
}

// Passable is [Tile.Passable] for the map's own tiles too. Like Transparent, it is
// false for an undeclared tile, and can be passed to the terrain's Mask method.
func (m *Map) Passable(t Tile) bool { return m.kindOf(t).Passable }

// Transparent reports whether sight passes through a tile: floor, the ladder, or a
// transparent kind of the map's own.
func (m *Map) Transparent(t Tile) bool { return m.kindOf(t).Transparent }

// Cost returns the cost of a step onto a tile, or 0 if it is not passable. Floor,
// doors and the ladder cost 1.
func (m *Map) Cost(t Tile) uint8 {
	kind := m.kindOf(t)
	if !kind.Passable {
		return 0
	}
	return cmp.Or(kind.Cost, 1)
}

// Costs returns a new grid of each tile's [Map.Cost], as pathfind.NewWeighted takes it.
func (m *Map) Costs() *grid.Grid[uint8] {
	var table [256]uint8
	for t := range table {
		table[t] = m.Cost(Tile(t))
	}
	size := m.Terrain.Bounds().Size()
	costs := raster.NewCells[uint8](size.X, size.Y)
	values := costs.Values()
	for i, tile := range (*raster.Cells[Tile])(m.Terrain).Values() {
		values[i] = table[tile]
	}
	return (*grid.Grid[uint8])(costs)
}

// CheckTerrain returns an error if the map or its terrain is nil, if one of its
// TileKinds is faulty, or if the terrain holds a tile that is not declared.
func (m *Map) CheckTerrain() error {
	if m == nil || m.Terrain == nil {
		return errors.New("the map has no terrain")
	}
	for i, kind := range m.TileKinds {
		if err := kind.checkAfter(m.TileKinds[:i]); err != nil {
			return fmt.Errorf("TileKinds[%d]: %w", i, err)
		}
	}
	width := m.Terrain.Bounds().Dx()
	for i, tile := range (*raster.Cells[Tile])(m.Terrain).Values() {
		if tile > Ladder && m.kindOf(tile) == &unknownKind {
			return fmt.Errorf("the terrain at (%d,%d) is %d, which is not a kind of tile", i%width, i/width, tile)
		}
	}
	return nil
}

// checkAfter refuses a kind that is faulty, or that cannot join some earlier ones.
func (k TileKind) checkAfter(earlier []TileKind) error {
	switch {
	case len(earlier) >= maxTileKinds:
		return fmt.Errorf("%.40q is one too many: a map may have %d kinds of its own", k.Name, maxTileKinds)
	case !isName(k.Name):
		const rule = "letters, digits, hyphens, underscores and single inner spaces"
		return fmt.Errorf("the name %.40q must be 1 to %d %s", k.Name, maxNameLength, rule)
	case !isOwnGlyph(k.Glyph):
		return fmt.Errorf("the glyph of %q is %q, and must be visible and none of %s", k.Name, k.Glyph, reservedGlyphs)
	case k.Look > LookDoor:
		return fmt.Errorf("the look of %q is %d, which is not a look", k.Name, k.Look)
	case k.Colour > 0xffffff:
		return fmt.Errorf("the colour of %q is %#x, and must be 0xRRGGBB", k.Name, k.Colour)
	}
	for _, other := range slices.Concat(builtInKinds[:], earlier) {
		if other.Name == k.Name {
			return fmt.Errorf("the name %q is taken", k.Name)
		}
		if other.Glyph == k.Glyph {
			return fmt.Errorf("the glyph of %q is %q, which %q has already", k.Name, k.Glyph, other.Name)
		}
	}
	return nil
}

func isName(name string) bool {
	foreign := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune("-_ ", r)
	}
	if name == "" || utf8.RuneCountInString(name) > maxNameLength || strings.ContainsFunc(name, foreign) {
		return false
	}
	return name == strings.Join(strings.Fields(name), " ")
}

func isOwnGlyph(glyph rune) bool {
	visible := unicode.In(glyph, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol)
	return visible && glyph != utf8.RuneError && !strings.ContainsRune(reservedGlyphs, glyph)
}
