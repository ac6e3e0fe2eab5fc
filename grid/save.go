package grid

import (
	"errors"
	"fmt"

	"github.com/binday-game/binday/internal/toolkit/raster"
	"github.com/binday-game/binday/internal/toolkit/saved"
)

// gridState has its tiles in reading order. Both encodings write a list of any
// kind of uint8 as a string of bytes.
type gridState[T any] struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Tiles  []T `json:"tiles"`
}

const gridName, gridVersion = "grid.Grid", 1

var (
	jsonOutlineFormat = saved.Format[jsonOutline]{Name: gridName, Version: gridVersion}
	gobOutlineFormat  = saved.Format[outline]{Name: gridName, Version: gridVersion}
)

func gridFormat[T any]() saved.Format[gridState[T]] {
	return saved.Format[gridState[T]]{Name: gridName, Version: gridVersion, Holds: saved.Values[Grid[T], T]()}
}

// MarshalJSON saves the grid's size and values. It refuses a T that would not come
// back whole: one that holds an interface, or an unexported field that is not
// tagged json:"-".
func (g Grid[T]) MarshalJSON() ([]byte, error) { return gridFormat[T]().JSON(g.state()) }

// UnmarshalJSON replaces the grid with a saved one. After an error it is unchanged.
func (g *Grid[T]) UnmarshalJSON(data []byte) error {
	if err := jsonOutlineFormat.FromJSON(data, jsonOutline.check); err != nil {
		return err
	}
	return gridFormat[T]().FromJSON(data, g.restore)
}

// GobEncode is like [Grid.MarshalJSON], but takes interfaces whose types are
// registered with gob, and refuses a tile that is nil.
func (g Grid[T]) GobEncode() ([]byte, error) { return gridFormat[T]().Gob(g.state()) }

// GobDecode replaces the grid with a saved one. After an error it is unchanged.
func (g *Grid[T]) GobDecode(data []byte) error {
	if err := gobOutlineFormat.FromGob(data, outline.check); err != nil {
		return err
	}
	return gridFormat[T]().FromGob(data, g.restore)
}

func (g *Grid[T]) state() gridState[T] {
	size := g.Bounds().Size()
	return gridState[T]{size.X, size.Y, (*raster.Cells[T])(g).Values()}
}

// restore keeps the decoded list, so the stated size never decides an allocation.
func (g *Grid[T]) restore(s gridState[T]) error {
	if err := (outline{s.Width, s.Height}).checkCount(len(s.Tiles)); err != nil {
		return err
	}
	*g = Grid[T](raster.CellsOf(s.Width, s.Height, s.Tiles))
	return nil
}

// maskState has a bit for each tile in reading order, the lowest of each byte first.
type maskState struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Bits   []byte `json:"bits"`
}

var maskFormat = saved.Format[maskState]{Name: "grid.Mask", Version: 1}

// MarshalJSON saves the mask's size and tiles.
func (m Mask) MarshalJSON() ([]byte, error) { return maskFormat.JSON(m.state()) }

// UnmarshalJSON replaces the mask with a saved one. After an error it is unchanged.
func (m *Mask) UnmarshalJSON(data []byte) error { return maskFormat.FromJSON(data, m.restore) }

// GobEncode saves the mask's size and tiles.
func (m Mask) GobEncode() ([]byte, error) { return maskFormat.Gob(m.state()) }

// GobDecode replaces the mask with a saved one. After an error it is unchanged.
func (m *Mask) GobDecode(data []byte) error { return maskFormat.FromGob(data, m.restore) }

func (m *Mask) state() maskState {
	size := m.Bounds().Size()
	return maskState{size.X, size.Y, (*raster.Bitmap)(m).Bytes()}
}

func (m *Mask) restore(s maskState) error {
	if err := checkSize(s.Width, s.Height); err != nil {
		return err
	}
	tiles := s.Width * s.Height
	length := (tiles + 7) / 8
	switch {
	case len(s.Bits) != length:
		return fmt.Errorf("size %dx%d needs %d bytes, and there are %d", s.Width, s.Height, length, len(s.Bits))
	case tiles%8 != 0 && s.Bits[length-1]>>(tiles%8) != 0:
		return errors.New("a bit is on after the last tile")
	}
	*m = Mask(*raster.BitmapOf(s.Width, s.Height, s.Bits))
	return nil
}
