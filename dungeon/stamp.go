package dungeon

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

const stampTries = 8

// StampOptions configures [Map.Stamp]. Zero fields take their defaults.
type StampOptions struct {
	Seed uint64
	// At is where the top left of the turned vault goes. The default is a random
	// one of the places that spoil the least, such as solid stone.
	At *image.Point
	// Mirror swaps the vault's left and right. Then it is given Turns quarter turns
	// clockwise, from 0 to 3.
	Mirror bool
	Turns  int
	// AnyFacing lets the seed choose the mirroring and the turns instead.
	AnyFacing bool
}

// Stamp copies a small map into this one, with its objects and its own kinds of
// terrain, and returns the area that it covers. The vault's stone is not copied,
// so it can have any outline. A start or a ladder in it replaces the map's own.
//
// Every door and gap in the vault's outer wall is given a way out, and then the
// map is joined as by [Map.Join], without digging through the vault. No walk outside
// the vault comes to need a ladder or a door of the game's. Rooms that the vault
// overlaps leave Map.Rooms, and the rectangle around its ground is added.
//
// Stamp fails if the vault does not fit, has no way in, blocks the only way past,
// would open the border, or would cover a ladder or bury an object. It also fails if
// the map has locks.
func (m *Map) Stamp(vault *Map, options StampOptions) (image.Rectangle, error) {
	if err := vault.checkForStep(); err != nil {
		return image.Rectangle{}, fmt.Errorf("the vault: %w", err)
	}
	if err := cmp.Or(m.checkForStep(), checkRange("Turns", options.Turns, 0, 3)); err != nil {
		return image.Rectangle{}, err
	}
	if err := m.checkUnlocked("a vault"); err != nil {
		return image.Rectangle{}, err
	}
	base := *m
	vault, err := base.adopt(vault)
	if err != nil {
		return image.Rectangle{}, fmt.Errorf("the vault: %w", err)
	}
	base.giveWayTo(vault)

	random := newRandom(options.Seed, stampStream)
	facing, tries := options.Turns+4*count(options.Mirror), stampTries
	if options.AnyFacing {
		facing = random.IntN(8)
	} else if options.At != nil {
		tries = 1
	}
	var costs siteCosts
	if options.At == nil {
		costs = newSiteCosts(copyOf(&base), base.Rooms)
	}
	size := vault.Terrain.Bounds().Size()
	err = fmt.Errorf("there is no space for a vault of %dx%d clear of the border, objects and ladders", size.X, size.Y)
	for try := range tries {
		s := stamper{vault: vault.turned(facing%4, facing >= 4)}
		facing = (facing + count(options.AnyFacing)) % 8
		size := s.vault.Terrain.Bounds().Size()
		corner, found := options.At, true
		if corner == nil {
			corner = new(image.Point)
			*corner, found = costs.pick(size, try, random)
		}
		if !found {
			continue
		}
		s.draft, s.area = copyOf(&base), image.Rectangle{Min: *corner, Max: corner.Add(size)}
		if err = s.checkPlace(); err != nil {
			continue
		}
		if err = s.press(&base); err == nil {
			s.commit(m)
			m.Objects, m.Rooms, m.TileKinds = s.objects(base.Objects), s.rooms(base.Rooms), base.TileKinds
			return s.area, nil
		}
	}
	return image.Rectangle{}, err
}

// giveWayTo drops the start and the ladders if a vault brings its own. It writes
// to nothing that m shares with another map.
func (m *Map) giveWayTo(vault *Map) {
	if vault.has(KindStart) {
		m.Objects = slices.DeleteFunc(slices.Clone(m.Objects), func(o Object) bool { return o.Kind == KindStart })
	}
	if slices.Contains(newCanvas(vault.Terrain).tiles, Ladder) {
		m.Terrain = m.Terrain.Clone()
		tiles := newCanvas(m.Terrain).tiles
		for i, tile := range tiles {
			if tile == Ladder {
				tiles[i] = Floor
			}
		}
	}
}

// stamper puts a turned vault on an area of a draft.
type stamper struct {
	*draft
	vault *Map
	area  image.Rectangle
}

// tileAt returns the vault's tile over a tile of the map, or stone.
func (s *stamper) tileAt(p image.Point) Tile { return s.vault.Terrain.At(p.Sub(s.area.Min)) }

func (s *stamper) checkPlace() error {
	if !s.area.Min.In(s.bounds) || !s.area.In(s.bounds) {
		size := s.vault.Terrain.Bounds().Size()
		return fmt.Errorf("the option At is %v, which puts a vault of %dx%d off the map", s.area.Min, size.X, size.Y)
	}
	for p := range grid.Points(s.area) {
		at, tile := s.at(p), s.tileAt(p)
		switch {
		case tile == Stone:
		case s.byTile[tile]&open != 0 && !s.is(at, open) && !p.In(s.bounds.Inset(1)):
			return fmt.Errorf("the option At is %v, where the vault would open the border at %v", s.area.Min, p)
		case s.tiles[at] == Ladder || s.is(at, taken) && s.byTile[tile]&ground == 0:
			return fmt.Errorf("the option At is %v, where the vault would cover the ladder or object at %v", s.area.Min, p)
		}
	}
	return nil
}

// press draws the vault, and joins the map again.
func (s *stamper) press(m *Map) error {
	before := s.regionsOf(walkable)
	var gates []int32
	for p := range grid.Points(s.area) {
		if at, tile := s.at(p), s.tileAt(p); tile != Stone {
			s.tiles[at], s.marks[at] = tile, s.byTile[tile]&^soft
		}
	}
	s.markObjects(s.objects(nil))
	for p := range grid.Points(s.area) {
		if s.tileAt(p) == Stone || !s.is(s.at(p), open) {
			continue
		}
		s.clearEntrance(p)
		if s.is(s.at(p), gate) && s.tileAt(p) != Ladder {
			gates = append(gates, s.at(p))
		}
	}
	if err := s.rejoin(append(gates, s.ladders()...), m.Rooms); err != nil {
		return fmt.Errorf("the vault has no way in, or blocks the only way past: %w", err)
	}
	return s.checkWalks(before)
}

// rejoin digs tunnels. At first some gates are shut, so that the map does not come
// to depend on them, and the walls of earlier vaults are hard.
func (s *stamper) rejoin(gates []int32, rooms []image.Rectangle) error {
	var spared []int32
	for at, furnished := range s.cover(s.furnished(s.untouched(rooms))) {
		if furnished && s.is(int32(at), soft) {
			spared = append(spared, int32(at))
		}
	}
	s.toggle(gates, gate)
	s.toggle(spared, soft)
	err := s.join(s.regionsOf(open), s.dig)
	s.toggle(gates, gate)
	if err != nil || len(gates) > 0 {
		err = s.join(s.regionsOf(open), s.dig)
	}
	if err != nil && len(spared) > 0 {
		s.toggle(spared, soft)
		err = s.join(s.regionsOf(open), s.dig)
	}
	return err
}

// checkWalks refuses to part two tiles outside the vault that a walk joined before.
func (s *stamper) checkWalks(before regions) error {
	after := s.regionsOf(walkable)
	for _, tiles := range before.each {
		var first int32
		for _, at := range tiles {
			if after.number[at] == 0 || s.tileAt(s.place(at)) != Stone {
				continue
			}
			first = cmp.Or(first, at)
			if after.number[at] != after.number[first] {
				return fmt.Errorf("the vault blocks the only way from %v to %v", s.place(first), s.place(at))
			}
		}
	}
	return nil
}

// clearEntrance digs the tile outside a door or a one-tile gap in the vault's
// outer wall. Beside any other open tile at the vault's edge it raises wall.
func (s *stamper) clearEntrance(p image.Point) {
	shut := func(q image.Point) bool { return s.tileAt(q) != Stone && !s.is(s.at(q), open) }
	for _, out := range steps {
		along, outside := image.Pt(out.Y, out.X), s.at(p.Add(out))
		isEntrance := s.isDoor(s.at(p)) || shut(p.Add(along)) && shut(p.Sub(along))
		if isEntrance && s.tileAt(p.Add(out)) == Stone && s.is(outside, soft) {
			s.dig(outside)
		}
	}
	for _, offset := range s.ring {
		if at := s.at(p) + offset; s.tiles[at] == Stone {
			s.tiles[at] = Wall
		}
	}
}

// objects returns a new list of some objects and then the vault's.
func (s *stamper) objects(earlier []Object) []Object {
	all := slices.Concat(earlier, s.vault.Objects)
	for i := len(earlier); i < len(all); i++ {
		all[i].At = all[i].At.Add(s.area.Min)
	}
	return all
}

func (s *stamper) untouched(rooms []image.Rectangle) []image.Rectangle {
	return slices.DeleteFunc(slices.Clone(rooms), s.area.Overlaps)
}

// rooms returns a new list of the rooms that the vault spares, and then its own.
func (s *stamper) rooms(earlier []image.Rectangle) []image.Rectangle {
	var floor image.Rectangle
	for p := range grid.Points(s.area) {
		if tile := s.tileAt(p); s.byTile[tile]&ground != 0 || tile == Ladder {
			floor = floor.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
		}
	}
	if floor.Empty() {
		return earlier
	}
	return append(s.untouched(earlier), floor)
}
