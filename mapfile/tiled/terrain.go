package tiled

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/tally"
)

// maxReasons keeps the notes to a screenful, however many classes a tileset has.
const maxReasons = 20

// source is how a cell came by its terrain.
type source uint8

const (
	unpainted source = iota
	assumed
	named
)

// meaning is what a tile puts on the map.
type meaning struct {
	terrain dungeon.Tile
	source  source
	// object is the kind of object that the tile stands for, if any.
	object string
	// tally counts its uses, if its terrain is worth a note.
	tally *tally.Tally
}

// covers reports whether it replaces what lower layers left in a cell. A tile that is
// only assumed to be floor may be a decoration, so it hides no door or swamp.
func (m *meaning) covers(under dungeon.Tile, from source) bool {
	switch {
	case from == unpainted:
		return true
	case under == dungeon.Wall:
		return m.terrain == dungeon.Wall && m.source == named
	}
	return m.source == named || m.terrain == dungeon.Wall || under == dungeon.Stone
}

// readTerrain gives the map its terrain, and returns the source of each cell.
func (r *reader) readTerrain(all []layer, infinite bool) (*grid.Grid[source], error) {
	layers, err := r.tileLayers(all, infinite)
	if err != nil {
		return nil, err
	}
	cells := &unpacker{}
	if infinite {
		if err := r.crop(layers, cells); err != nil {
			return nil, err
		}
	}
	size := r.bounds.Size()
	r.level.Terrain = grid.New[dungeon.Tile](size.X, size.Y)
	sources := grid.New[source](size.X, size.Y)
	for _, l := range layers {
		if err := r.paint(l, cells, sources); err != nil {
			return nil, err
		}
	}
	r.fillEmpty(sources)
	return sources, nil
}

// crop sets the bounds of an infinite map.
func (r *reader) crop(layers []tileLayer, cells *unpacker) error {
	for _, l := range layers {
		err := l.eachTile(cells, func(p image.Point, _ uint32) error {
			if !p.In(r.bounds) {
				r.bounds = r.bounds.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	if r.bounds.Empty() {
		return errors.New("the map is infinite and has no tiles, so it has no size")
	}
	return r.checkSize()
}

func (r *reader) paint(l tileLayer, cells *unpacker, sources *grid.Grid[source]) error {
	outside := r.notes.Of("skipped for being outside the map")
	return l.eachTile(cells, func(shown image.Point, gid uint32) error {
		describe := func() string { return fmt.Sprintf("the tile at %v on %v", shown, l.layer) }
		if !shown.In(r.bounds) {
			outside.Add(describe)
			return nil
		}
		_, t, err := r.tilesets.find(gid)
		if err != nil {
			return fmt.Errorf("at %v: %w", shown, err)
		}
		p, m := shown.Sub(r.bounds.Min), r.meaningOf(t, l.forWalls)
		if m.tally != nil {
			m.tally.Add(describe)
		}
		if m.covers(r.level.Terrain.At(p), sources.At(p)) {
			r.level.Terrain.Set(p, m.terrain)
			sources.Set(p, m.source)
		}
		if m.object == "" {
			return nil
		}
		return r.addObject(m.object, p, t.properties)
	})
}

func (r *reader) fillEmpty(sources *grid.Grid[source]) {
	empty := &tally.Tally{}
	if r.options.Empty == dungeon.Stone {
		empty = r.notes.Of("taken as stone for being empty")
	}
	for p := range grid.Points(sources.Bounds()) {
		if sources.At(p) == unpainted {
			r.level.Terrain.Set(p, r.options.Empty)
			empty.Add(func() string { return fmt.Sprintf("the cell at %v", p.Add(r.bounds.Min)) })
		}
	}
}

func (r *reader) meaningOf(t *tile, forWalls bool) *meaning {
	known := &t.onPlainLayer
	if forWalls {
		known = &t.onWallLayer
	}
	if *known == nil {
		*known = new(r.interpret(t, forWalls))
	}
	return *known
}

func (r *reader) interpret(t *tile, forWalls bool) meaning {
	if terrain, found := r.terrainNamed(t.class); found {
		return meaning{terrain: terrain, source: named}
	}
	if kind, found := r.objectKinds[fold(t.class)]; found && t.class != "" {
		return meaning{terrain: dungeon.Floor, source: assumed, object: kind}
	}
	terrain, reason := dungeon.Floor, "taken as floor for having no collision shape"
	switch {
	case t.collides:
		terrain, reason = dungeon.Wall, "taken as wall for having a collision shape"
	case forWalls:
		terrain, reason = dungeon.Wall, "taken as wall for the name of its layer"
	}
	switch {
	case t.class == "":
		reason += ", with no class"
	case r.notes.Reasons() < maxReasons:
		reason += fmt.Sprintf(", as the class %.40q names no terrain", t.class)
	default:
		reason += ", as its class names no terrain"
	}
	return meaning{terrain: terrain, source: assumed, tally: r.notes.Of(reason)}
}

// terrainNamed prefers the very name, since a map's kinds may differ only in letter case.
func (r *reader) terrainNamed(class string) (dungeon.Tile, bool) {
	folded := fold(class)
	if folded == exitClass {
		folded = dungeon.Ladder.String()
	}
	for _, name := range []string{class, folded} {
		if terrain, found := r.level.TileNamed(name); found {
			return terrain, true
		}
	}
	for _, kind := range r.level.TileKinds {
		if strings.EqualFold(kind.Name, folded) {
			return r.level.TileNamed(kind.Name)
		}
	}
	return dungeon.Stone, false
}
