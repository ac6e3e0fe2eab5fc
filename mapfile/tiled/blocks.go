package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/binday-game/binday/dungeon"
)

// maxCells limits all layers together. It leaves room for the chunks round a small map.
func (r *reader) maxCells() int {
	side := max(r.options.MaxSide, 256)
	return min(64*side*side, 8*largestLayer)
}

// tileLayer is a layer whose cells have been found, but not decoded.
type tileLayer struct {
	layer
	blocks []block
	// shift is the layer's offset, to the nearest tile.
	shift   image.Point
	chunked bool
}

// tileLayers refuses too many cells before any is decoded.
func (r *reader) tileLayers(layers []layer, infinite bool) (found []tileLayer, err error) {
	cells := 0
	for _, l := range layers {
		if l.name != "layer" {
			continue
		}
		tiles, err := r.findBlocks(l, infinite)
		if err != nil {
			return nil, fmt.Errorf("%v: %w", l, err)
		}
		for _, b := range tiles.blocks {
			if cells += b.area.Dx() * b.area.Dy(); cells > r.maxCells() {
				return nil, fmt.Errorf("the layers have too many cells: the limit is %d in all", r.maxCells())
			}
		}
		found = append(found, tiles)
	}
	return found, nil
}

func (r *reader) findBlocks(l layer, infinite bool) (tileLayer, error) {
	data := cmp.Or(l.first("data"), l.element) // JSON has no element between
	whole := block{encoding: fold(data.text("encoding")), compression: fold(data.text("compression")), content: data.content}
	tiles := tileLayer{layer: l, shift: l.offset.over(r.tileSize).point(math.Round)}
	if tiles.shift != (image.Point{}) {
		r.notes.Of("moved by its offset, to the nearest tile").Add(l.String)
	}
	for chunk := range data.all("chunk") {
		f, b := fields{element: chunk}, whole
		corner := image.Pt(f.whole("x"), f.whole("y"))
		area, err := areaOf(&f, corner)
		if err != nil {
			return tiles, fmt.Errorf("the chunk at %v: %w", corner, err)
		}
		b.area, b.content = area, chunk.content
		tiles.blocks, tiles.chunked = append(tiles.blocks, b), true
	}
	if _, err := (&csvCells{whole.content}).next(); tiles.chunked || infinite && errors.Is(err, io.EOF) {
		return tiles, nil
	}
	var err error
	if whole.area = r.bounds; infinite || l.has("width") || l.has("height") {
		whole.area, err = areaOf(&fields{element: l.element}, image.Point{})
	}
	if size, want := whole.area.Size(), r.bounds.Size(); err == nil && !infinite && size != want {
		err = fmt.Errorf("it is %dx%d, and the map is %dx%d", size.X, size.Y, want.X, want.Y)
	}
	tiles.blocks = []block{whole}
	return tiles, err
}

func areaOf(f *fields, corner image.Point) (image.Rectangle, error) {
	size := image.Pt(f.whole("width"), f.whole("height"))
	if f.err == nil && (min(size.X, size.Y) < 1 || max(size.X, size.Y) > dungeon.MaxSide) {
		f.err = fmt.Errorf("it is %dx%d, and each side must be from 1 to %d", size.X, size.Y, dungeon.MaxSide)
	}
	return image.Rectangle{Min: corner, Max: corner.Add(size)}, f.err
}

// eachTile passes on the layer's tiles, at the places where Tiled shows them.
func (l tileLayer) eachTile(u *unpacker, take func(p image.Point, gid uint32) error) error {
	for _, b := range l.blocks {
		corner := b.area.Min
		b.area = b.area.Add(l.shift)
		if err := u.eachTile(b, take); err != nil && l.chunked {
			return fmt.Errorf("%v: the chunk at %v: %w", l.layer, corner, err)
		} else if err != nil {
			return fmt.Errorf("%v: %w", l.layer, err)
		}
	}
	return nil
}
