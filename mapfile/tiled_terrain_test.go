package mapfile_test

import (
	"bytes"
	"encoding/xml"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/toolkit/tileset"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/mapfile/tiled"
)

var brush = flag.String("brush", "", "paint with the mouse in Tiled's window, and save the map to this `file`")

type savedTMX struct {
	Cells string `xml:"layer>data"`
	Sets  []struct {
		Name  string `xml:"name,attr"`
		Tiles []struct {
			ID      int    `xml:"tileid,attr"`
			Colours string `xml:"wangid,attr"`
		} `xml:"wangtile"`
	} `xml:"tileset>wangsets>wangset"`
}

func (s savedTMX) tiles(t *testing.T) (ids []int) {
	t.Helper()
	for cell := range strings.SplitSeq(s.Cells, ",") {
		gid, err := strconv.Atoi(strings.TrimSpace(cell))
		must(t, err)
		ids = append(ids, gid-1)
	}
	return ids
}

// checkTerrainSets wants two tiles of a set to agree on the side between them. If they
// did not, the brush would change one whenever it passed the other.
func checkTerrainSets(t *testing.T, tmx []byte) {
	t.Helper()
	var saved savedTMX
	must(t, xml.Unmarshal(tmx, &saved))
	m, _, err := tiled.Read(bytes.NewReader(tmx), tiled.Options{})
	must(t, err)
	if len(saved.Sets) < 3 {
		t.Fatalf("there are %d terrain sets", len(saved.Sets))
	}
	ids, bounds := saved.tiles(t), m.Terrain.Bounds()
	for _, set := range saved.Sets {
		colours := map[int][]string{}
		for _, tile := range set.Tiles {
			colours[tile.ID] = strings.Split(tile.Colours, ",")
		}
		if len(colours) < 2*15 {
			t.Fatalf("%q has %d tiles", set.Name, len(colours))
		}
		for p := range grid.Points(bounds) {
			for side, way := range grid.Directions() {
				q := way.Step(p)
				if !q.In(bounds) {
					continue
				}
				here, there := colours[ids[p.Y*bounds.Dx()+p.X]], colours[ids[q.Y*bounds.Dx()+q.X]]
				if here != nil && there != nil && here[2*side] != there[(2*side+4)%8] {
					t.Fatalf("in %q, the tile at %v is %s and that at %v is %s", set.Name, p, here, q, there)
				}
			}
		}
	}
}

func TestNeighboursInATerrainSetAgree(t *testing.T) {
	for seed := range uint64(10) {
		m, err := dungeon.Rooms(dungeon.RoomsOptions{Width: 40, Height: 30, Seed: seed})
		must(t, err)
		var tmx bytes.Buffer
		must(t, mapfile.WriteTMX(&tmx, m, mapfile.ExportOptions{}))
		checkTerrainSets(t, tmx.Bytes())
	}
}

const paintedKinds = "; version 2\n; tile ~ water: transparent\n; tile O block\n"

const unpainted = paintedKinds + `

 #########
 #.......#
 #.@.....+....
 #.......#   .
 #.......O   .
 #.....>.#
 #########
                  .
`

const painted = paintedKinds + `
           .....
 ####.####    .
 #...#...#    .
 #.@.#...+.....
 #...#####   .
 #~~.....O
 #~~...>.######
 #########    #
                  .
`

// window writes the xdotool commands for Debian's Tiled 1.8, at 1400x900, once the
// panels on the left are shut and a map of 19x10 is fitted in the view.
type window struct{ script []string }

func (w *window) do(format string, args ...any) {
	w.script = append(w.script, "xdotool "+fmt.Sprintf(format, args...)+" sleep 0.4")
}

func (w *window) click(x, y int) { w.do("mousemove %d %d sleep 0.2 click 1", x, y) }

func (w *window) choose(set, colour int) {
	w.click(1220, 532+21*set)
	w.click(1220, 655+21*colour)
}

// drag goes through the middles of some tiles, given as x and y. It paints whole
// tiles, or else the sides between them, and then skips the middles.
func (w *window) drag(whole bool, xy ...int) {
	const tile, third = 56, 3
	var path []image.Point
	for pair := range slices.Chunk(xy, 2) {
		path = append(path, image.Pt(48+pair[0]*tile, 222+pair[1]*tile))
	}
	moves := path[:1:1]
	for i, to := range path[1:] {
		way := to.Sub(path[i])
		steps := third * max(way.X, way.Y, -way.X, -way.Y) / tile
		for step := range steps {
			moves = append(moves, path[i].Add(way.Mul(step+1).Div(steps)))
		}
	}
	if whole {
		w.do("mousemove %d %d keydown ctrl", moves[0].X+1, moves[0].Y)
	} else {
		isMiddle := func(p image.Point) bool { return (p.X-path[0].X)%tile == 0 && (p.Y-path[0].Y)%tile == 0 }
		moves = slices.DeleteFunc(moves, isMiddle)
	}
	w.do("mousemove %d %d sleep 0.2 mousedown 1", moves[0].X, moves[0].Y)
	for _, p := range moves {
		w.script = append(w.script, fmt.Sprintf("xdotool mousemove %d %d sleep 0.05", p.X, p.Y))
	}
	w.do("mouseup 1 keyup ctrl")
}

func paintingScript() string {
	const wallOnAnything, wallAndFloor, stoneAndFloor, waterAndFloor = 0, 1, 2, 3
	const own, floor = 0, 1
	w := &window{script: []string{"tiled floor.tmx &"}}
	w.do("search --sync --name floor.tmx sleep 2 windowsize 1400 900 sleep 1")
	w.click(251, 31)
	w.click(262, 100)
	w.click(1180, 855)
	w.do("mousemove 600 800 key ctrl+slash")

	w.choose(wallOnAnything, own)
	w.drag(false, 5, 2, 5, 5, 9, 5)
	w.drag(false, 9, 7, 14, 7, 14, 8)
	w.choose(wallAndFloor, floor)
	w.drag(true, 5, 2)
	w.choose(stoneAndFloor, floor)
	w.drag(true, 5, 2)
	w.drag(true, 14, 4, 14, 1, 15, 1, 11, 1)
	w.choose(stoneAndFloor, own)
	w.drag(false, 13, 6, 12, 6)
	w.choose(waterAndFloor, own)
	w.drag(false, 2, 6, 3, 6, 3, 7, 2, 7, 2, 6)

	w.click(1262, 855) // the tileset
	w.click(1200, 145) // the layer of objects
	w.click(1150, 714) // the ogre
	w.click(758, 70)   // Insert Tile
	w.drag(true, 7, 3)
	w.do("key ctrl+s sleep 1 key ctrl+q")
	return strings.Join(append(w.script, "wait"), "\n")
}

func paintInTiled(t *testing.T) []byte {
	t.Helper()
	outside.Need(t, "tiled", "xvfb-run", "xdotool")
	m, folder := mustRead(t, unpainted), t.TempDir()
	save(t, filepath.Join(folder, "tileset.png"), func(w io.Writer) error { return classes.WriteTileset(w, m) })
	save(t, filepath.Join(folder, "floor.tmx"), func(w io.Writer) error { return classes.WriteTMX(w, m, mapfile.ExportOptions{}) })
	save(t, filepath.Join(folder, ".config/mapeditor.org/tiled.conf"), func(w io.Writer) error {
		_, err := io.WriteString(w, "[Install]\nCheckForUpdates=false\nDisplayNews=false\n") // keeps it off the network
		return err
	})
	runTool(t, folder, "xvfb-run", "-a", "-s", "-screen 0 1400x900x24", "env", "QT_QPA_PLATFORM=xcb", "sh", "-c", paintingScript())
	return load(t, filepath.Join(folder, "floor.tmx"))
}

// Tiled 1.8 cannot script its terrain brush, so without -brush this reads what was once painted.
func TestPaintedTerrainJoinsAndComesBack(t *testing.T) {
	tmx := load(t, "testdata/painted.tmx")
	if *brush != "" {
		tmx = paintInTiled(t)
		must(t, os.WriteFile(*brush, tmx, 0o644))
	}
	got, _, err := tiled.Read(bytes.NewReader(tmx), tiled.Options{})
	must(t, err)
	want := mustRead(t, painted)
	want.Objects = append(want.Objects, dungeon.Object{Kind: "ogre", At: image.Pt(7, 3)})
	if !reflect.DeepEqual(got, want) {
		var text strings.Builder
		must(t, mapfile.WriteVault(&text, &dungeon.Map{Terrain: got.Terrain, TileKinds: got.TileKinds}, options))
		t.Fatalf("it comes back with %v as\n%s", got.Objects, &text)
	}
	var saved savedTMX
	must(t, xml.Unmarshal(tmx, &saved))
	for i, id := range saved.tiles(t) {
		p := image.Pt(i%19, i/19)
		if joined := tileset.At(want, p).Exposed(); want.Terrain.At(p) == dungeon.Wall && tileset.ID(id).Exposed() != joined {
			t.Errorf("the wall at %v is tile %d, and should have the exposed sides %04b", p, id, joined)
		}
	}
	checkTerrainSets(t, tmx)
}
