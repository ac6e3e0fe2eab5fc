package tileset

import (
	_ "embed" // for the sprites
	"image"
	"image/color"
	"strings"
	"sync"

	"github.com/binday-game/binday/grid"
)

//go:embed sprites.txt
var sprites string

// keys stand for the colours in sprites.txt.
const keys = "Kk12345wzabcdeqrsoyghilmnu"

var colours = [len(keys)]uint32{
	0x0a0912, 0x191524, 0x2b2840, 0x43405c, 0x63627e, 0x8b8ca5, 0xbbbecd, 0xf6f2e8,
	0x9a8783, 0x3e2529, 0x673c34, 0x98603f, 0xc98f57, 0xecc78e,
	0x7e2341, 0xd43b4b, 0xf78c7b, 0xf08733, 0xffd85e,
	0x2d6b48, 0x56a84f, 0xade26d, 0x1d2c63, 0x2759b3, 0x3f95ea, 0x96d9f8,
}

// Transparent is the index of the one entry in the palette that is not a colour.
// Each colour follows it, at every level of light.
const Transparent = 0

const (
	levels = 9
	// topHeight is how much of a block's top shows above its face.
	topHeight = 6
)

func palette() color.Palette {
	all := color.Palette{color.RGBA{}}
	for _, rgb := range colours {
		tone := opaque(rgb)
		for range levels {
			all = append(all, tone)
			tone = darker(tone)
		}
	}
	return all
}

func opaque(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// darker dims a colour by one level. Blue fades slowest, so shadows are cool.
func darker(c color.RGBA) color.RGBA {
	return color.RGBA{uint8(int(c.R) * 200 >> 8), uint8(int(c.G) * 203 >> 8), uint8(int(c.B) * 214 >> 8), 0xff}
}

// shade returns the palette index of a colour, dimmed by some levels.
func shade(key byte, dim int) uint8 { return uint8(1 + strings.IndexByte(keys, key)*levels + dim) }

// ramp replaces the greys 1 to 4 of a sprite.
type ramp [4]uint8

var greys = ramp{shade('1', 0), shade('2', 0), shade('3', 0), shade('4', 0)}

func tones(key byte) ramp {
	return ramp{shade(key, 3), shade(key, 2), shade(key, 1), shade(key, 0)}
}

// builtInSheet returns the tiles that every map has, which must not be changed.
var builtInSheet = sync.OnceValue(func() *image.Paletted {
	sheet := image.NewPaletted(image.Rect(0, 0, Columns*Side, builtInRows*Side), palette())
	for id := range count {
		brush{sheet, id.Bounds().Min}.paint(id)
	}
	return sheet
})

var tileArea = image.Rect(0, 0, Side, Side)

// brush paints one tile, in the tile's own coordinates.
type brush struct {
	sheet  *image.Paletted
	corner image.Point
}

func (b brush) paint(id ID) {
	switch {
	case id < firstStone:
		b.wall(id/Columns, id%Columns)
	case id < firstFloor:
		b.stone((id-firstStone)/Columns, id%Columns)
	case id < firstDirt:
		b.floor("floor.flags", tones('z'), id%Columns)
	case id < door:
		b.floor("floor.dirt", tones('z'), id%Columns)
	case id <= ladder:
		b.floor("floor.flags", tones('z'), 0)
	case id < terrainCount:
		b.wall(0, openNorth|openSouth)
	}
	if id >= door {
		names := [count - door]string{"door", "door.side", "ladder", "lamp", "vent", "start", "spawn", "chute", "object", "key", "padlock"}
		b.stamp(names[id-door], 0, greys, 0)
	}
}

func (b brush) floor(name string, ground ramp, column ID) {
	b.stamp(name, column%4, ground, 0)
	if column&shadeNorth != 0 {
		b.dim(image.Rect(0, 0, Side, 2), 1)
		b.dim(image.Rect(0, 0, Side, 4), 1)
	}
	if column&shadeWest != 0 {
		b.dim(image.Rect(0, 0, 2, Side), 1)
	}
}

func (b brush) wall(variant, open ID) {
	b.stamp("top.wall", variant, ramp{shade('b', 0), shade('c', 1), shade('c', 0), shade('d', 0)}, 0)
	if open&openSouth != 0 {
		b.stamp("face.bricks", variant, ramp{shade('a', 0), shade('b', 0), shade('c', 1), shade('c', 0)}, topHeight)
	}
	b.edges(open, shade('d', 0))
}

// stone is dark, but for where a passage lights it.
func (b brush) stone(variant, open ID) {
	const reach = 3 // pixels for each level of light
	b.stamp("top.rock", variant, tones('3'), 0)
	for p := range grid.Points(tileArea) {
		depth := Side
		for side, away := range [4]int{p.Y, Side - 1 - p.X, max(0, topHeight-p.Y), p.X} {
			if open&(1<<side) != 0 {
				depth = min(depth, away)
			}
		}
		b.dim(image.Rectangle{p, p.Add(image.Pt(1, 1))}, min(4, (depth+1)/reach))
	}
	if open&openSouth != 0 {
		b.stamp("face.rock", variant, tones('3'), topHeight)
	}
	b.edges(open, shade('3', 0))
}

// edges gives a block's exposed sides a lit rim and an outline.
func (b brush) edges(open ID, rim uint8) {
	top, ink := Side, shade('k', 0)
	if open&openSouth != 0 {
		top = topHeight
		b.fill(image.Rect(0, top-1, Side, top), rim)
		b.dim(image.Rect(0, top, Side, top+1), 2)
	}
	if open&openNorth != 0 {
		b.fill(image.Rect(0, 1, Side, 2), rim)
	}
	if open&openWest != 0 {
		b.fill(image.Rect(1, 0, 2, top), rim)
		b.fill(image.Rect(0, 0, 1, Side), ink)
	}
	if open&openEast != 0 {
		b.fill(image.Rect(Side-2, 0, Side-1, top), rim)
		b.fill(image.Rect(Side-1, 0, Side, Side), ink)
	}
	if open&openNorth != 0 {
		b.fill(image.Rect(0, 0, Side, 1), ink)
	}
}

func (b brush) stamp(name string, variant ID, greys ramp, top int) {
	_, rows, _ := strings.Cut(sprites, "\n= "+name+"\n")
	rows, _, _ = strings.Cut(rows, "\n\n")
	for y, row := range strings.Split(strings.TrimSpace(rows), "\n") {
		for x, key := range []byte(strings.Fields(row)[variant]) {
			if key >= '1' && key <= '4' {
				b.sheet.SetColorIndex(b.corner.X+x, b.corner.Y+top+y, greys[key-'1'])
			} else if key != '.' {
				b.sheet.SetColorIndex(b.corner.X+x, b.corner.Y+top+y, shade(key, 0))
			}
		}
	}
}

func (b brush) fill(area image.Rectangle, index uint8) {
	for p := range grid.Points(area.Add(b.corner)) {
		b.sheet.SetColorIndex(p.X, p.Y, index)
	}
}

func (b brush) dim(area image.Rectangle, by int) {
	for p := range grid.Points(area.Add(b.corner)) {
		index := int(b.sheet.ColorIndexAt(p.X, p.Y))
		b.sheet.SetColorIndex(p.X, p.Y, uint8(index+min(by, levels-1-(index-1)%levels)))
	}
}
