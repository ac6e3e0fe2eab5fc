package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/toolkit/tilefile"
)

// gidFlags are the bits of a tile's number that flip and rotate it.
const gidFlags = 0xf << 28

type tileset struct {
	// count is 0 if the file does not say.
	count int
	// anchor is where a tile object's position is, from its top left (0,0) to its bottom right (1,1).
	anchor vector
	tiles  map[uint32]*tile
	// plain stands for every tile that the file does not list.
	plain tile
}

type tile struct {
	class      string
	collides   bool
	size       vector
	properties map[string]string
	// These are worked out when the tile is first met on such a layer.
	onPlainLayer, onWallLayer *meaning
}

// tilesets are those of a map or a template, by rising first number.
type tilesets []numberedTileset

type numberedTileset struct {
	*tileset
	first uint32
}

func (sets tilesets) find(gid uint32) (*tileset, *tile, error) {
	i, exact := slices.BinarySearchFunc(sets, gid, func(s numberedTileset, gid uint32) int { return cmp.Compare(s.first, gid) })
	if !exact {
		i--
	}
	if i >= 0 {
		set, id := sets[i].tileset, gid-sets[i].first
		if listed := set.tiles[id]; listed != nil {
			return set, listed, nil
		}
		if set.count == 0 || int(id) < set.count {
			return set, &set.plain, nil
		}
	}
	return nil, nil, fmt.Errorf("no tileset has a tile numbered %d", gid)
}

// readTilesets reads those of a map or a template, which is in the named file.
func (r *reader) readTilesets(owner *element, file string) (sets tilesets, err error) {
	for e := range owner.all("tileset") {
		f := fields{element: e}
		set := numberedTileset{first: cmp.Or(f.gid("firstgid"), 1)}
		if e.has("source") {
			set.tileset, err = r.externalTileset(file, e.text("source"))
		} else {
			set.tileset, err = r.readTileset(e, file)
		}
		if err = cmp.Or(f.err, err); err != nil {
			return nil, fmt.Errorf("tileset %.200q: %w", cmp.Or(e.text("source"), e.text("name")), err)
		}
		sets = append(sets, set)
	}
	// A tileset with no tiles shares its first number with the next, which must prevail.
	slices.Reverse(sets)
	slices.SortStableFunc(sets, func(a, b numberedTileset) int { return cmp.Compare(a.first, b.first) })
	return slices.CompactFunc(sets, func(a, b numberedTileset) bool { return a.first == b.first }), nil
}

func (r *reader) externalTileset(from, reference string) (*tileset, error) {
	file, err := r.files.locate(from, reference)
	if err != nil || r.external[file] != nil {
		return r.external[file], err
	}
	root, err := r.files.load(file, "tileset")
	if err != nil {
		return nil, err
	}
	r.external[file], err = r.readTileset(root, file)
	return r.external[file], err
}

var anchors = map[string]vector{
	"topleft": {0, 0}, "top": {0.5, 0}, "topright": {1, 0},
	"left": {0, 0.5}, "center": {0.5, 0.5}, "right": {1, 0.5}, //nolint:misspell // Tiled's word
	"bottomleft": {0, 1}, "bottom": {0.5, 1}, "bottomright": {1, 1},
	"unspecified": {0, 1}, "": {0, 1},
}

func (r *reader) readTileset(e *element, file string) (*tileset, error) {
	f := fields{element: e}
	anchor, known := anchors[fold(f.text("objectalignment"))]
	if !known {
		f.refuse("objectalignment", "one of Tiled's, such as bottomleft")
	}
	set := &tileset{count: f.whole("tilecount"), anchor: anchor, tiles: map[uint32]*tile{}}
	set.plain.size = vector{f.numberOr("tilewidth", r.tileSize.x), f.numberOr("tileheight", r.tileSize.y)}
	if f.err != nil {
		return nil, f.err
	}
	if e.first("tiles") != nil {
		return nil, errors.New("it is in the JSON of Tiled 1.1 or earlier: save it again with a later Tiled")
	}
	for listed := range e.all("tile") {
		if err := r.addTile(set, listed); err != nil {
			return nil, fmt.Errorf("tile %.20q: %w", listed.text("id"), err)
		}
		r.lookForPicture(listed, file)
	}
	r.lookForPicture(e, file)
	return set, nil
}

// lookForPicture is for a tileset, or a tile of a collection.
func (r *reader) lookForPicture(e *element, file string) {
	picture := e.text("image")
	if image := e.first("image"); image != nil {
		picture = image.text("source")
	}
	if picture != "" && r.files.lacks(file, picture) {
		r.notes.Of("missing, though only Tiled needs it").Add(func() string { return fmt.Sprintf("the picture %.200q", picture) })
	}
}

func (r *reader) addTile(set *tileset, e *element) (err error) {
	f := fields{element: e}
	t := &tile{class: e.class()}
	t.size = vector{f.numberOr("imagewidth", set.plain.size.x), f.numberOr("imageheight", set.plain.size.y)}
	if image := e.first("image"); image != nil {
		own := fields{element: image}
		t.size = vector{own.numberOr("width", t.size.x), own.numberOr("height", t.size.y)}
		f.err = cmp.Or(f.err, own.err)
	}
	if shapes := e.first("objectgroup"); shapes != nil {
		t.collides = shapes.first("object") != nil
	}
	set.tiles[f.gid("id")] = t
	if t.properties, err = r.properties(e); err != nil {
		return err
	}
	if err := r.declareKind(t); err != nil {
		r.notes.Of("not taken as terrain of the map's own").Add(func() string { return fmt.Sprintf("the class %.40q (%v)", t.class, err) })
	}
	return f.err
}

// declareKind adds the terrain that a tile with a class and a glyph describes.
func (r *reader) declareKind(t *tile) error {
	glyph, describes := t.properties["glyph"]
	_, isObject := r.objectKinds[fold(t.class)]
	_, isKnown := r.level.TileNamed(t.class)
	if !describes || t.class == "" || isObject || isKnown {
		return nil
	}
	f := fields{element: &element{}}
	for name, value := range t.properties {
		f.attributes = append(f.attributes, attribute{name, value})
	}
	spelt := tilefile.Tile{
		Name: t.class, Glyph: glyph, Passable: f.flag("passable", !t.collides), Transparent: f.flag("transparent", false),
		Look: f.text("look"), Colour: f.text("colour"),
	}
	if f.has("cost") {
		spelt.Cost = new(f.whole("cost"))
	}
	// Tiled's own type for a colour starts with its opacity.
	if len(spelt.Colour) == len("#aarrggbb") {
		spelt.Colour = spelt.Colour[len("#aa"):]
	}
	kind, err := spelt.Kind()
	if err = cmp.Or(f.err, err); err == nil {
		_, err = r.level.Declare(kind)
	}
	return err
}
