package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// The classes of object that mapfile writes for what is not an object in a map.
const (
	roomClass = "room"
	doorClass = "door"
	exitClass = "exit"
)

const maxObjects = 1 << 20

// object is one of Tiled's, or a template for them. Its measures are in pixels.
type object struct {
	class    string
	at, size vector
	rotation float64
	outline  *box
	// set and tile are nil unless it is a tile object.
	set  *tileset
	tile *tile
	// inherited are its template's properties.
	inherited, properties map[string]string
}

func (r *reader) readObjects(layers []layer, sources *grid.Grid[source]) error {
	for _, l := range layers {
		for e := range l.all("object") {
			o, err := r.instance(e)
			if err == nil {
				o.at = o.at.plus(l.offset)
				err = r.place(o, e, sources)
			}
			if err != nil {
				return fmt.Errorf("%v: %s: %w", l, describeObject(e), err)
			}
		}
	}
	return nil
}

func describeObject(e *element) string {
	text := "an object"
	if id := (&fields{element: e}).whole("id"); id != 0 {
		text = fmt.Sprint("object ", id)
	}
	if name := cmp.Or(e.text("name"), e.class()); name != "" {
		text += fmt.Sprintf(" %.40q", name)
	}
	return text
}

func (r *reader) instance(e *element) (o object, err error) {
	if reference := e.text("template"); reference != "" {
		if o, err = r.template(reference); err != nil {
			return o, fmt.Errorf("template %.200q: %w", reference, err)
		}
	}
	return r.readObject(e, o, r.tilesets)
}

func (r *reader) template(reference string) (object, error) {
	file, err := r.files.locate(r.name, reference)
	if known, found := r.templates[file]; found || err != nil {
		return known, err
	}
	root, err := r.files.load(file, "template")
	if err != nil {
		return object{}, err
	}
	sets, err := r.readTilesets(root, file)
	if err != nil {
		return object{}, err
	}
	e := root.first("object")
	if e == nil {
		return object{}, errors.New("it has no object")
	}
	r.templates[file], err = r.readObject(e, object{}, sets)
	return r.templates[file], err
}

// readObject takes what the element leaves out from a template, which may be zero.
func (r *reader) readObject(e *element, template object, sets tilesets) (o object, err error) {
	f := fields{element: e}
	o = object{
		class:    cmp.Or(e.class(), template.class),
		at:       vector{f.number("x"), f.number("y")},
		size:     vector{f.numberOr("width", template.size.x), f.numberOr("height", template.size.y)},
		rotation: f.numberOr("rotation", template.rotation),
		set:      template.set, tile: template.tile, inherited: template.properties,
	}
	if gid := f.gid("gid"); gid != 0 {
		if o.set, o.tile, err = sets.find(gid); err != nil {
			return o, err
		}
	}
	if o.outline, err = outlineOf(e); err != nil {
		return o, err
	}
	o.outline = cmp.Or(o.outline, template.outline)
	o.properties, err = r.properties(e)
	return o, cmp.Or(f.err, err)
}

func (o object) bounds() box {
	shape := box{}.with(o.size)
	switch {
	case o.tile != nil:
		size := vector{cmp.Or(o.size.x, o.tile.size.x), cmp.Or(o.size.y, o.tile.size.y)}
		shape = box{}.with(size).moved(size.times(vector{-o.set.anchor.x, -o.set.anchor.y}))
	case o.outline != nil:
		shape = *o.outline
	}
	return shape.turned(o.rotation).moved(o.at)
}

func (r *reader) place(o object, e *element, sources *grid.Grid[source]) error {
	picture := cmp.Or(o.tile, &tile{})
	class, shape := cmp.Or(o.class, picture.class), o.bounds()
	shown := shape.tile(r.tileSize, o.tile != nil)
	note := func(reason string) {
		r.notes.Of(reason).Add(func() string { return fmt.Sprintf("%s at %v", describeObject(e), shown) })
	}
	// No class that means anything is long, and a template's must not be folded for each of its objects.
	const longestKnown = 200
	folded, p := fold(class[:min(len(class), longestKnown)]), shown.Sub(r.bounds.Min)
	hasProperties := len(o.properties)+len(o.inherited) > 0
	switch {
	case class == "":
		note("skipped for having no class")
		return nil
	case folded == roomClass:
		r.addRoom(shape.tiles(r.tileSize), hasProperties, note)
		return nil
	case !shown.In(r.bounds):
		note("skipped for being outside the map")
		return nil
	}
	if size := shape.tiles(r.tileSize).Size(); o.tile == nil && max(size.X, size.Y) > 1 {
		note("put on one tile, though it is larger")
	}
	if folded == doorClass || folded == exitClass || folded == dungeon.Ladder.String() {
		terrain, _ := r.terrainNamed(folded)
		if !r.mark(p, terrain, sources.At(p), note) || !hasProperties {
			return nil
		}
		class = folded
	}
	return r.addObject(cmp.Or(r.objectKinds[folded], class), p, picture.properties, o.inherited, o.properties)
}

func (r *reader) addRoom(shown image.Rectangle, hasProperties bool, note func(string)) {
	room := shown.Intersect(r.bounds)
	switch {
	case room.Empty():
		note("skipped for being a room with no tile of the map in it")
		return
	case room != shown:
		note("cut to the edge of the map")
	}
	if hasProperties {
		note("read without its properties, for being a room")
	}
	r.level.Rooms = append(r.level.Rooms, room.Sub(r.bounds.Min))
}

// mark makes a cell a door or a ladder. It refuses where a tile's class says otherwise,
// as when a wall is painted over an exported door and its object is left behind.
func (r *reader) mark(p image.Point, terrain dungeon.Tile, from source, note func(string)) bool {
	under := r.level.Terrain.At(p)
	switch {
	case from != named || under == terrain:
	case under == dungeon.Floor:
		note(fmt.Sprintf("taken as a %v, though the tile under it is floor", terrain))
	default:
		note("skipped for being a door or an exit on other terrain")
		return false
	}
	r.level.Terrain.Set(p, terrain)
	return true
}

func (r *reader) addObject(kind string, p image.Point, properties ...map[string]string) error {
	if len(r.level.Objects) == maxObjects {
		return fmt.Errorf("there are too many objects: the limit is %d", maxObjects)
	}
	all, err := r.merged(properties...)
	r.level.Objects = append(r.level.Objects, dungeon.Object{Kind: kind, At: p, Properties: all})
	return cmp.Or(err, r.spend(len(kind)))
}
