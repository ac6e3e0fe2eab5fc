package dungeon

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
)

const (
	minSpacing   = 5  // a floor of two tiles, its walls, and a lane for corridors
	maxDetour    = 5  // the most plots that one loop adds
	triesPerStop = 4  // loops that try to begin at each
	bendPercent  = 25 // the chance that a loop crosses a plot with no room
)

// LoopsOptions configures [Loops]. Zero fields take their defaults.
type LoopsOptions struct {
	// Width and Height default to 80 and 50. Each is from 11 to [MaxSide].
	Width, Height int
	Seed          uint64
	// Spacing is roughly how far it is from one room's middle to the next, from 5
	// to 40. The default is 12. A map too small for that still has four rooms.
	Spacing int
	// SideRoomPercent is the chance that a gap which the loops leave gets a room
	// with one door. The default is 50, and a negative value gives none.
	SideRoomPercent int
	// Watch, if set, is shown the unfinished map after each loop and side room.
	// It must neither change the map nor keep it.
	Watch func(*Map)
}

// Loops generates round, pillared and cross-shaped halls, joined by walled
// corridors. It begins with a ring of four, and adds chains of rooms that leave
// what is built at one place and come back at another. So every room but a side
// room can be reached by two ways that share no corridor. The start is in the first
// room, and the ladder in a room far from it. Each of Map.Rooms is the rectangle
// around a room's floor.
func Loops(options LoopsOptions) (*Map, error) {
	o := options
	o.Width, o.Height = sizeOrDefault(o.Width, o.Height)
	o.Spacing, o.SideRoomPercent = cmp.Or(o.Spacing, 12), cmp.Or(o.SideRoomPercent, 50)
	if err := cmp.Or(
		checkSize(o.Width, o.Height, 2*minSpacing+1),
		checkRange("Spacing", o.Spacing, minSpacing, maxRoomSide),
		checkRange("SideRoomPercent", max(o.SideRoomPercent, 0), 0, 100),
	); err != nil {
		return nil, err
	}

	plots := image.Pt(max(2, (o.Width-1)/o.Spacing), max(2, (o.Height-1)/o.Spacing))
	e := estate{builder: newBuilder(o.Width, o.Height, o.Seed, o.Watch), stopOn: grid.New[int32](plots.X, plots.Y)}
	corner := e.tileIn(image.Rectangle{Max: plots.Sub(image.Pt(1, 1))})
	ring := []image.Point{corner, corner.Add(image.Pt(1, 0)), corner.Add(image.Pt(1, 1)), corner.Add(image.Pt(0, 1))}
	e.build(append(ring, corner), 0)
	// Each stop in turn, old or new, is where a few loops try to begin.
	for try := 0; try < triesPerStop*len(e.built); try++ { //nolint:intrange // the list grows as loops are built
		e.build(e.detour(e.built[try/triesPerStop].plot), bendPercent)
	}
	e.addSideRooms(o.SideRoomPercent)
	return e.finish(inPlace(e.Map), centre(e.Rooms[0])), nil
}

// estate is a lattice of plots, each with space for a room. Corridors bend in
// the lanes between plots, so none crosses another.
type estate struct {
	*builder
	stopOn *grid.Grid[int32] // for each plot, one more than its index in built, or 0
	built  []stop
}

// stop is where corridors meet on a plot: a room, or a single tile of corridor.
type stop struct {
	plot  image.Point
	floor image.Rectangle
}

func (s stop) isRoom() bool { return s.floor.Dx() > 1 }

// around returns the plots beside one that are built on, or that are not.
func (e *estate) around(plot image.Point, built bool) []image.Point {
	found := make([]image.Point, 0, len(steps))
	for _, step := range steps {
		if next := plot.Add(step); next.In(e.stopOn.Bounds()) && (e.stopOn.At(next) != 0) == built {
			found = append(found, next)
		}
	}
	return found
}

// detour wanders from a stop over two or more empty plots to another stop. It
// returns the whole chain, or nothing if it did not come back.
func (e *estate) detour(from image.Point) []image.Point {
	chain := []image.Point{from}
	inChain := func(plot image.Point) bool { return slices.Contains(chain, plot) }
	for range maxDetour {
		empty := slices.DeleteFunc(e.around(chain[len(chain)-1], false), inChain)
		if len(empty) == 0 {
			break
		}
		chain = append(chain, empty[e.random.IntN(len(empty))])
	}
	for ; len(chain) > 2; chain = chain[:len(chain)-1] {
		ends := slices.DeleteFunc(e.around(chain[len(chain)-1], true), inChain)
		if len(ends) > 0 {
			return append(chain, ends[e.random.IntN(len(ends))])
		}
	}
	return nil
}

func (e *estate) addSideRooms(percent int) {
	for plot := range grid.Points(e.stopOn.Bounds()) {
		if e.stopOn.At(plot) != 0 {
			continue
		}
		neighbours := e.around(plot, true)
		if len(neighbours) > 0 && e.random.IntN(100) < percent {
			e.build([]image.Point{neighbours[e.random.IntN(len(neighbours))], plot}, 0)
		}
	}
}

// build joins each plot of a chain to the next, with a stop on any that has none.
func (e *estate) build(chain []image.Point, bendPercent int) {
	for i, plot := range chain {
		if e.stopOn.At(plot) == 0 {
			e.built = append(e.built, stop{plot, e.addFloor(plot, e.random.IntN(100) < bendPercent)})
			e.stopOn.Set(plot, int32(len(e.built)))
		}
		if i > 0 {
			e.addCorridor(chain[i-1], plot)
		}
	}
	if len(chain) > 0 {
		e.showStep()
	}
}

// lanes returns where the lanes above a plot and to its left cross.
func (e *estate) lanes(plot image.Point) image.Point {
	last, plots := e.Terrain.Bounds().Max.Sub(image.Pt(1, 1)), e.stopOn.Bounds().Max
	return image.Pt(plot.X*last.X/plots.X, plot.Y*last.Y/plots.Y)
}

// addFloor digs a room on a plot, or only a bend.
func (e *estate) addFloor(plot image.Point, bend bool) image.Rectangle {
	space := image.Rectangle{Min: e.lanes(plot).Add(image.Pt(2, 2)), Max: e.lanes(plot.Add(image.Pt(1, 1)))}
	space.Max = space.Max.Sub(image.Pt(1, 1))
	if bend {
		at := e.tileIn(space)
		e.lay(at, Floor)
		return squareIn(at, 1, space)
	}
	// An odd side has a middle tile for its door.
	side := func(most int) int { return max(min(most, 3), e.between(most/2, most-1)&^1+1) }
	size := image.Pt(side(space.Dx()), side(space.Dy()))
	corner := e.tileIn(image.Rectangle{Min: space.Min, Max: space.Max.Sub(size).Add(image.Pt(1, 1))})
	room := image.Rectangle{Min: corner, Max: corner.Add(size)}

	isFloor := roomShapes[e.random.IntN(len(roomShapes))]
	if min(size.X, size.Y) < minShapedSide {
		isFloor = plainRoom
	}
	for p := range grid.Points(room) {
		if isFloor(p.Sub(centre(room)), size.Div(2)) {
			e.lay(p, Floor)
		}
	}
	e.Rooms = append(e.Rooms, room)
	return room
}

// addCorridor runs from the middle of one stop's side to the lane, along it, and
// on to the middle of the other's.
func (e *estate) addCorridor(a, b image.Point) {
	if b.X < a.X || b.Y < a.Y {
		a, b = b, a
	}
	way := b.Sub(a)
	level := func(p, with image.Point) image.Point { // p moved along the way
		return image.Pt(p.X+way.X*(with.X-p.X), p.Y+way.Y*(with.Y-p.Y))
	}
	first, second := e.built[e.stopOn.At(a)-1], e.built[e.stopOn.At(b)-1]
	from, to := level(centre(first.floor), first.floor.Max), level(centre(second.floor), second.floor.Min).Sub(way)
	at := from
	e.lay(at, Floor)
	for _, bend := range [...]image.Point{level(from, e.lanes(b)), level(to, e.lanes(b)), to} {
		for at != bend {
			at = grid.Towards(at, bend).Step(at)
			e.lay(at, Floor)
		}
	}
	if first.isRoom() {
		e.lay(from, Door)
	}
	// Two doors with one tile between them look like a mistake.
	if second.isRoom() && (!first.isRoom() || distance(from, to) > 2) {
		e.lay(to, Door)
	}
}

// lay sets a tile, and turns the stone around it to wall.
func (e *estate) lay(p image.Point, tile Tile) {
	for y := p.Y - 1; y <= p.Y+1; y++ {
		row := e.tiles[e.index(image.Pt(p.X-1, y)):][:3]
		row[0], row[1], row[2] = max(row[0], Wall), max(row[1], Wall), max(row[2], Wall)
	}
	e.tiles[e.index(p)] = tile
}
