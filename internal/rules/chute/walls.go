package chute

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/pathfind"
	"github.com/binday-game/binday/platformer"
)

// border surrounds a stage, where the bin may hang over an edge.
var border = image.Pt(1, 1)

// Walls is what solid tiles shut off from the start, however well the bin might jump.
type Walls struct {
	// Fatal says that no goal is left.
	Fatal error
	// Notes are of the goals, cans and papers that are walled in.
	Notes []string
}

// Walls needs no search.
func (s *Stage) Walls() (walls Walls) {
	air := s.air()
	home := floodOf(air, s.Start.Add(border))
	isShut := func(tiles ...image.Point) bool { return !slices.ContainsFunc(tiles, home.At) }
	note := func(noun string, p image.Point, tiles ...image.Point) {
		if isShut(tiles...) {
			walls.Notes = append(walls.Notes, fmt.Sprintf("%s (%s) is walled in", noun, s.Place(p)))
		}
	}
	for _, p := range s.Goals {
		note("a goal", p, tallTiles(p)...)
	}
	for _, p := range s.Cans {
		note("a can", p, tallTiles(p)...)
	}
	for _, p := range s.Papers {
		note("a paper", p, p.Add(border))
	}
	if !isShut(tallTiles(s.Goals...)...) {
		return walls
	}
	// Each is shut off from the other. The one with less room is the one that is in.
	goal := s.Goals[0]
	switch {
	case roomIn(home) < roomIn(floodOf(air, goal.Add(border))):
		walls.Fatal = fmt.Errorf("the start (%s) is walled in", s.Place(s.Start))
	case len(s.Goals) == 1:
		walls.Fatal = fmt.Errorf("the goal (%s) is walled in", s.Place(goal))
	default:
		walls.Fatal = fmt.Errorf("every goal is walled in; the first is at %s", s.Place(goal))
	}
	return walls
}

// air is on where the stage and its border are not solid. The sky is open.
func (s *Stage) air() *grid.Mask {
	size := s.Tiles.Bounds().Size().Add(border.Mul(2))
	air := grid.NewMask(size.X, size.Y)
	for p := range grid.Points(air.Bounds()) {
		air.Set(p, s.Tiles.At(p.Sub(border)) != platformer.Solid)
	}
	return air
}

// tallTiles returns where in the air some goals or cans are. Each is two tiles tall.
func tallTiles(things ...image.Point) (tiles []image.Point) {
	for _, p := range things {
		tiles = append(tiles, p.Add(border), grid.North.Step(p).Add(border))
	}
	return tiles
}

// floodOf is on for the air that is joined to a tile of it.
func floodOf(air *grid.Mask, from image.Point) *grid.Mask {
	var field pathfind.Field
	pathfind.New(air, pathfind.Four).Fill(&field, from)
	flood := grid.NewMask(air.Bounds().Dx(), air.Bounds().Dy())
	for p := range grid.Points(air.Bounds()) {
		_, reached := field.At(p)
		flood.Set(p, reached && air.At(p))
	}
	return flood
}

// roomIn counts a flood's tiles. Nothing has more room than the open air.
func roomIn(flood *grid.Mask) (tiles int) {
	if flood.At(image.Point{}) {
		return flood.Bounds().Dx() * flood.Bounds().Dy()
	}
	for p := range grid.Points(flood.Bounds()) {
		if flood.At(p) {
			tiles++
		}
	}
	return tiles
}
