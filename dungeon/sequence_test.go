package dungeon_test

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
)

// scribble draws tiles of every sort at random, with no care for the border.
func scribble(random *rand.Rand, width, height int, glyphs string) *dungeon.Map {
	rows := make([]string, height)
	for y := range rows {
		for range width {
			rows[y] += string(glyphs[random.IntN(len(glyphs))])
		}
	}
	return drawn(rows...)
}

func anyMap(random *rand.Rand) *dungeon.Map {
	if random.IntN(2) == 0 {
		g := generators[random.IntN(len(generators))]
		m, _ := g.generate(request{width: g.smallest + random.IntN(30), height: g.smallest + random.IntN(20), seed: random.Uint64()})
		return m
	}
	inks := []string{".", "...#", "..# ", ".......###  ~=", "....................########    ~~==+|$"}
	m := scribble(random, 1+random.IntN(24), 1+random.IntN(16), inks[random.IntN(len(inks))])
	for range random.IntN(3) {
		m.Terrain.Set(anyTile(random, m), dungeon.Ladder)
	}
	if random.IntN(10) > 0 {
		start := anyTile(random, m)
		m.Terrain.Set(start, dungeon.Floor)
		m.Objects = append(m.Objects, dungeon.Object{Kind: dungeon.KindStart, At: start})
	}
	return m
}

func anyTile(random *rand.Rand, m *dungeon.Map) image.Point {
	return image.Pt(random.IntN(m.Terrain.Bounds().Dx()), random.IntN(m.Terrain.Bounds().Dy()))
}

func anyVault(random *rand.Rand) *dungeon.Map {
	return [...]*dungeon.Map{
		shrine(),
		drawn("#####", "#$~.|", "#####"),
		drawn(" #+# ", "##.##", "+.>.+", "##.##", " #+# "),
		drawn("###", "#@.", "###"),
		drawn("...", ".=.", "..."),
		scribble(random, 1+random.IntN(5), 1+random.IntN(5), "....## ~=+|$"),
	}[random.IntN(6)]
}

// anyStep returns a step, and a check of what that step alone promises.
func anyStep(random *rand.Rand, m *dungeon.Map) (name string, apply, check func() error) {
	before, seed := clone(m), random.Uint64()
	var at *image.Point
	if random.IntN(3) == 0 {
		at = new(anyTile(random, m))
	}
	switch random.IntN(5) {
	case 0:
		return "Join", m.Join, func() error { return checkJoined(m) }
	case 1:
		vault := anyVault(random)
		options := dungeon.StampOptions{Seed: seed, At: at, Turns: random.IntN(4), AnyFacing: random.IntN(2) == 0}
		var area image.Rectangle
		apply = func() (err error) { area, err = m.Stamp(vault, options); return err }
		return "Stamp", apply, func() error { return cmp.Or(checkJoined(m), checkWalksOutside(area, before, m)) }
	case 2:
		kind, options := [...]dungeon.TileKind{swamp, water}[random.IntN(2)], dungeon.FloodOptions{Seed: seed, At: at, Tiles: random.IntN(3) * 40}
		return "Flood", func() error { return m.Flood(kind, options) }, func() error { return checkLake(before, m, kind) }
	case 3:
		options := dungeon.ExitOptions{MinSteps: random.IntN(3) * 8}
		return "MoveExit", func() error { return m.MoveExit(options) }, func() error { return checkExit(before, m, options.MinSteps) }
	}
	options := dungeon.LockOptions{Seed: seed, Locks: 1 + random.IntN(3), Door: [...]dungeon.TileKind{{}, portal}[random.IntN(2)]}
	return "Lock", func() error { return m.Lock(options) }, func() error { return solve(m, options.Locks) }
}

func checkJoined(m *dungeon.Map) error {
	if _, count := regions(openTiles(m)); count > 1 {
		return fmt.Errorf("%d regions are left", count)
	}
	return nil
}

func checkWalksOutside(area image.Rectangle, before, after *dungeon.Map) error {
	was, is := walkableTiles(before), walkableTiles(after)
	return checkJoinedWhere(was, is, func(p image.Point) bool { return !p.In(area) })
}

func checkLake(before, after *dungeon.Map, kind dungeon.TileKind) error {
	lake, _ := after.TileNamed(kind.Name)
	covered := 0
	for p := range grid.Points(after.Terrain.Bounds()) {
		was, is := before.Terrain.At(p), after.Terrain.At(p)
		if was == is {
			continue
		}
		if is != lake || !before.Passable(was) || was == dungeon.Door || was == dungeon.Ladder {
			return fmt.Errorf("%v at %v became %v", was, p, is)
		}
		covered++
	}
	if covered == 0 {
		return errors.New("nothing was covered")
	}
	return checkStillJoined(walkableTiles(before), walkableTiles(after))
}

func checkExit(before, after *dungeon.Map, minSteps int) error {
	if steps := stepsToExit(after); steps < max(1, minSteps) {
		return fmt.Errorf("the exit is %d steps away, and not %d", steps, minSteps)
	}
	start, _ := after.Start()
	reach := walk(walkableTiles(after), fourWays, start)
	for _, ladder := range tilesOf(after, dungeon.Ladder) {
		if before.Terrain.At(ladder) != dungeon.Ladder && reach.At(ladder) == 0 {
			return errors.New("the new ladder cannot be walked to")
		}
	}
	return checkStillJoined(walkableTiles(before), walkableTiles(after))
}

func checkStillJoined(before, after *grid.Mask) error {
	return checkJoinedWhere(before, after, func(image.Point) bool { return true })
}

// checkJoinedWhere looks for two tiles of both masks that only the first joins.
func checkJoinedWhere(before, after *grid.Mask, matters func(image.Point) bool) error {
	was, _ := regions(before)
	is, _ := regions(after)
	became := map[int]int{}
	for p := range grid.Points(before.Bounds()) {
		if !before.At(p) || !after.At(p) || !matters(p) {
			continue
		}
		if became[was.At(p)] = cmp.Or(became[was.At(p)], is.At(p)); became[was.At(p)] != is.At(p) {
			return fmt.Errorf("%v is cut off", p)
		}
	}
	return nil
}

// checkAnyStep checks what every step promises.
func checkAnyStep(before, after *dungeon.Map) error {
	was, is, bounds := openTiles(before), openTiles(after), after.Terrain.Bounds()
	for p := range grid.Points(bounds) {
		if is.At(p) && !was.At(p) && !p.In(bounds.Inset(1)) {
			return fmt.Errorf("the border is open at %v", p)
		}
	}
	for _, object := range before.Objects {
		kept := slices.ContainsFunc(after.Objects, func(o dungeon.Object) bool { return reflect.DeepEqual(o, object) })
		if !kept && object.Kind != dungeon.KindStart || kept && was.At(object.At) && !is.At(object.At) {
			return fmt.Errorf("%v is lost or buried", object)
		}
	}
	if keys := len(objectsOf(after, dungeon.KindKey)); keys > 0 {
		if err := solve(after, keys); err != nil {
			return err
		}
	}
	return cmp.Or(after.CheckTerrain(), checkStillJoined(was, is), checkGraph(after))
}

func checkGraph(m *dungeon.Map) error {
	g, err := m.Graph()
	if err != nil {
		return err
	}
	if len(g.Links) != len(g.Rooms) || !slices.Equal(g.Rooms[:len(m.Rooms)], m.Rooms) {
		return errors.New("the graph does not begin with the map's rooms")
	}
	group := make([]int, len(g.Rooms))
	var spread func(room, number int)
	spread = func(room, number int) {
		if group[room] == 0 {
			group[room] = number
			for _, next := range g.Links[room] {
				spread(next, number)
			}
		}
	}
	for room, links := range g.Links {
		spread(room, room+1)
		for i, next := range links {
			if next == room || i > 0 && links[i-1] >= next || !slices.Contains(g.Links[next], room) {
				return fmt.Errorf("room %d has the links %v", room, links)
			}
		}
	}
	open := openTiles(m)
	region, _ := regions(open)
	groupOf, regionOf := map[int]int{}, map[int]int{}
	for p := range grid.Points(open.Bounds()) {
		room := g.Nearest.At(p)
		if (room >= 0) != open.At(p) {
			return fmt.Errorf("the room nearest to %v is %d", p, room)
		}
		if room < 0 {
			continue
		}
		r, n := region.At(p), group[room]
		groupOf[r], regionOf[n] = cmp.Or(groupOf[r], n), cmp.Or(regionOf[n], r)
		if groupOf[r] != n || regionOf[n] != r {
			return fmt.Errorf("the links and the terrain differ on where %v leads", p)
		}
	}
	return nil
}

func TestSweepOfStepsInAnyOrderOnAnyMap(t *testing.T) {
	t.Parallel()
	done := map[string]int{}
	for seed := range uint64(3 * *seeds) {
		random := rand.New(rand.NewPCG(seed, 0))
		m := anyMap(random)
		for range 6 {
			before := clone(m)
			name, apply, check := anyStep(random, m)
			if err := apply(); err != nil {
				if !reflect.DeepEqual(m, before) {
					t.Fatalf("seed %d: %s changed the map, and failed: %v", seed, name, err)
				}
				continue
			}
			done[name]++
			if err := cmp.Or(check(), checkAnyStep(before, m)); err != nil {
				t.Fatalf("seed %d: %s: %v%s%s", seed, name, err, picture(before), picture(m))
			}
		}
	}
	for _, name := range []string{"Join", "Stamp", "Flood", "MoveExit", "Lock"} {
		if done[name] < *seeds/2 {
			t.Errorf("%s worked only %d times", name, done[name])
		}
	}
}

func shrine() *dungeon.Map {
	return drawn(
		"#########",
		"#~..#...#",
		"#.$.....+",
		"#...#...#",
		"#########")
}

// usualSteps are in their best order.
var usualSteps = []struct {
	name  string
	apply func(m *dungeon.Map, seed uint64) error
}{
	{"Join", func(m *dungeon.Map, _ uint64) error { return m.Join() }},
	{"Stamp", func(m *dungeon.Map, seed uint64) error {
		_, err := m.Stamp(shrine(), dungeon.StampOptions{Seed: seed, AnyFacing: true})
		return err
	}},
	{"Flood", func(m *dungeon.Map, seed uint64) error { return m.Flood(water, dungeon.FloodOptions{Seed: seed}) }},
	{"MoveExit", func(m *dungeon.Map, _ uint64) error { return m.MoveExit(dungeon.ExitOptions{}) }},
	{"Lock", func(m *dungeon.Map, seed uint64) error { return m.Lock(dungeon.LockOptions{Seed: seed, Locks: 2}) }},
	{"Graph", func(m *dungeon.Map, _ uint64) error { _, err := m.Graph(); return err }},
}

func TestSweepOfTheUsualStepsNeverFailsAtTheDefaultSize(t *testing.T) {
	forEach(t, func(t *testing.T, generate generator) {
		for seed := range uint64(*seeds / 10) {
			m := mustMake(t, generate, request{seed: seed})
			for _, step := range usualSteps {
				if err := step.apply(m, seed); err != nil {
					t.Fatalf("seed %d: %s: %v%s", seed, step.name, err, picture(m))
				}
			}
			if err := cmp.Or(brokenPromise(m), solve(m, 2)); err != nil {
				t.Fatalf("seed %d: %v%s", seed, err, picture(m))
			}
		}
	})
}
