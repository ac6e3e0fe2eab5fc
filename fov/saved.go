package fov

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/raster"
	"github.com/binday-game/binday/internal/toolkit/saved"
)

var (
	viewFormat     = saved.Format[viewState]{Name: "fov.View", Version: 1}
	lightingFormat = saved.Format[lightingState]{Name: "fov.Lighting", Version: 1}
)

// viewState is the tiles that are seen, within an area whose top left is X, Y.
type viewState struct {
	X    int        `json:"x"`
	Y    int        `json:"y"`
	Seen *grid.Mask `json:"seen"`
}

// MarshalJSON implements [encoding/json.Marshaler].
func (v View) MarshalJSON() ([]byte, error) { return viewFormat.JSON(v.state()) }

// GobEncode implements [encoding/gob.GobEncoder].
func (v View) GobEncode() ([]byte, error) { return viewFormat.Gob(v.state()) }

// UnmarshalJSON implements [encoding/json.Unmarshaler]. After an error, v is as it was.
func (v *View) UnmarshalJSON(data []byte) error { return viewFormat.FromJSON(data, v.restore) }

// GobDecode implements [encoding/gob.GobDecoder]. After an error, v is as it was.
func (v *View) GobDecode(data []byte) error { return viewFormat.FromGob(data, v.restore) }

func (v *View) state() viewState {
	seen := grid.NewMask(v.area.Dx(), v.area.Dy())
	v.each(func(p image.Point) { seen.Set(p.Sub(v.area.Min), true) })
	return viewState{v.area.Min.X, v.area.Min.Y, seen}
}

func (v *View) restore(state viewState) error {
	corner := image.Pt(state.X, state.Y)
	switch {
	case state.Seen == nil:
		return errors.New("seen is missing")
	case !corner.In(anyMap):
		return fmt.Errorf("its corner %v is on no map", corner)
	}
	size := state.Seen.Bounds().Size()
	*v = View{
		from:          corner,
		area:          state.Seen.Bounds().Add(corner),
		radiusSquared: math.MaxInt64,
		lit:           make(raster.Bits, size.X*size.Y/32+2),
		rows:          raster.Lines{Stride: size.X},
		columns:       raster.Lines{Origin: size.X * size.Y, Stride: size.Y},
	}
	if v.area.Empty() {
		return nil
	}
	for p := range grid.Points(state.Seen.Bounds()) {
		if state.Seen.At(p) {
			v.lit.Merge(v.rows.Index(p.Y, p.X), 1)
		}
	}
	return nil
}

// lightingState is the tiles that are lit, in reading order.
type lightingState struct {
	Tiles []litTile `json:"tiles"`
}

type litTile struct {
	X          int   `json:"x"`
	Y          int   `json:"y"`
	Brightness int32 `json:"brightness"`
}

// MarshalJSON implements [encoding/json.Marshaler].
func (l Lighting) MarshalJSON() ([]byte, error) { return lightingFormat.JSON(l.state()) }

// GobEncode implements [encoding/gob.GobEncoder].
func (l Lighting) GobEncode() ([]byte, error) { return lightingFormat.Gob(l.state()) }

// UnmarshalJSON implements [encoding/json.Unmarshaler]. After an error, l is as it was.
func (l *Lighting) UnmarshalJSON(data []byte) error { return lightingFormat.FromJSON(data, l.restore) }

// GobDecode implements [encoding/gob.GobDecoder]. After an error, l is as it was.
func (l *Lighting) GobDecode(data []byte) error { return lightingFormat.FromGob(data, l.restore) }

func (l *Lighting) state() (state lightingState) {
	for i := range l.levels.patches {
		patch := &l.levels.patches[i]
		for place, brightness := range patch.levels {
			if brightness > 0 {
				p := patch.tile(place)
				state.Tiles = append(state.Tiles, litTile{p.X, p.Y, brightness})
			}
		}
	}
	slices.SortFunc(state.Tiles, func(a, b litTile) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return state
}

func (l *Lighting) restore(state lightingState) error {
	var loaded levels
	for _, tile := range state.Tiles {
		switch p := image.Pt(tile.X, tile.Y); {
		case !p.In(anyMap):
			return fmt.Errorf("tile %v is on no map", p)
		case tile.Brightness < 1:
			return fmt.Errorf("tile %v has a brightness of %d", p, tile.Brightness)
		case loaded.at(p) != 0:
			return fmt.Errorf("tile %v is given twice", p)
		default:
			loaded.add(p, int64(tile.Brightness))
		}
	}
	l.levels = loaded
	return nil
}

// tile is the inverse of locate.
func (p *patch) tile(place int) image.Point {
	corner := image.Pt(int(p.key&math.MaxUint32), int(p.key>>32)).Mul(patchSide)
	return corner.Add(image.Pt(place%patchSide, place/patchSide))
}
