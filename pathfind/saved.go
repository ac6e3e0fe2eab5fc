package pathfind

import (
	"errors"
	"fmt"
	"math"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/toolkit/saved"
)

// fieldState gives each tile's value as Base plus its count, less one. A tile
// that is unreachable has a count of 0.
type fieldState struct {
	Base   int64              `json:"base"`
	Counts *grid.Grid[uint32] `json:"counts"`
}

type finderState struct {
	Moves Moves      `json:"moves"`
	Open  *grid.Mask `json:"open"`
}

type weightedState struct {
	Moves Moves             `json:"moves"`
	Costs *grid.Grid[uint8] `json:"costs"`
}

var (
	fieldFormat    = saved.Format[fieldState]{Name: "pathfind.Field", Version: 1}
	finderFormat   = saved.Format[finderState]{Name: "pathfind.Finder", Version: 1}
	weightedFormat = saved.Format[weightedState]{Name: "pathfind.Weighted", Version: 1}

	errNoTiles = errors.New("its tiles are missing")
)

// MarshalJSON saves every tile's value.
func (d Field) MarshalJSON() ([]byte, error) { return fieldFormat.JSON(d.state()) }

// UnmarshalJSON replaces the field with a saved one. After an error it is unchanged.
func (d *Field) UnmarshalJSON(data []byte) error { return fieldFormat.FromJSON(data, d.restore) }

// GobEncode saves every tile's value.
func (d Field) GobEncode() ([]byte, error) { return fieldFormat.Gob(d.state()) }

// GobDecode replaces the field with a saved one. After an error it is unchanged.
func (d *Field) GobDecode(data []byte) error { return fieldFormat.FromGob(data, d.restore) }

func (d *Field) state() fieldState {
	counts := grid.New[uint32](d.width, d.height)
	for p := range grid.Points(d.bounds()) {
		if value, reachable := d.At(p); reachable {
			counts.Set(p, uint32(above(d.base, value))+1)
		}
	}
	return fieldState{int64(d.base), counts}
}

func (d *Field) restore(s fieldState) error {
	if s.Counts == nil {
		return errNoTiles
	}
	if int64(int(s.Base)) != s.Base {
		return fmt.Errorf("its base of %d does not fit an int", s.Base)
	}
	size := s.Counts.Bounds().Size()
	field := Field{layout: layout{size.X, size.Y}, base: int(s.Base)}
	field.low = make([]uint16, field.cells())
	highest := min(above(field.base, math.MaxInt), maxSpan) + 1
	for p := range grid.Points(field.bounds()) {
		count, at := s.Counts.At(p), field.cell(p)
		if uint64(count) > highest {
			return fmt.Errorf("the value at %v is too high", p)
		}
		field.write([]int32{int32(at)}, count)
	}
	*d = field
	return nil
}

// MarshalJSON saves the finder's moves and tiles.
func (f Finder) MarshalJSON() ([]byte, error) { return finderFormat.JSON(f.state()) }

// UnmarshalJSON replaces the finder with a saved one. After an error it is unchanged.
func (f *Finder) UnmarshalJSON(data []byte) error { return finderFormat.FromJSON(data, f.restore) }

// GobEncode saves the finder's moves and tiles.
func (f Finder) GobEncode() ([]byte, error) { return finderFormat.Gob(f.state()) }

// GobDecode replaces the finder with a saved one. After an error it is unchanged.
func (f *Finder) GobDecode(data []byte) error { return finderFormat.FromGob(data, f.restore) }

func (f *Finder) state() finderState {
	return finderState{f.moves, f.costGrid().Mask(func(cost uint8) bool { return cost != 0 })}
}

func (f *Finder) restore(s finderState) error {
	if s.Open == nil {
		return errNoTiles
	}
	if err := s.Moves.check(); err != nil {
		return err
	}
	*f = *New(s.Open, s.Moves)
	return nil
}

// MarshalJSON saves the finder's moves and costs.
func (w Weighted) MarshalJSON() ([]byte, error) { return weightedFormat.JSON(w.state()) }

// UnmarshalJSON replaces the finder with a saved one. After an error it is unchanged.
func (w *Weighted) UnmarshalJSON(data []byte) error { return weightedFormat.FromJSON(data, w.restore) }

// GobEncode saves the finder's moves and costs.
func (w Weighted) GobEncode() ([]byte, error) { return weightedFormat.Gob(w.state()) }

// GobDecode replaces the finder with a saved one. After an error it is unchanged.
func (w *Weighted) GobDecode(data []byte) error { return weightedFormat.FromGob(data, w.restore) }

func (w *Weighted) state() weightedState { return weightedState{w.moves, w.costGrid()} }

func (w *Weighted) restore(s weightedState) error {
	if s.Costs == nil {
		return errNoTiles
	}
	if err := s.Moves.check(); err != nil {
		return err
	}
	*w = *NewWeighted(s.Costs, s.Moves)
	return nil
}

func (g *ground) costGrid() *grid.Grid[uint8] {
	costs := grid.New[uint8](g.width, g.height)
	for p := range grid.Points(g.bounds()) {
		costs.Set(p, g.cost(p))
	}
	return costs
}
