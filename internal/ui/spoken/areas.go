package spoken

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/route"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/things"
)

// namedBoxes is the most into which an area is cut, before it is only counted.
const namedBoxes = 3

// isGreat reports whether a hazard is told as an area, and not tile by tile.
func (b *board) isGreat(h hazard) bool {
	return h.spell != nil && h.spell.Early || b.View.Yard != nil && len(h.tiles) > namedTiles
}

// around words a diamond round a large body, which boxes would tell badly. It is empty for all else.
func (b *board) around(h hazard) string {
	isCaster := func(body view.Body) bool { return body.ID == h.source && body.Box().Dx() > 1 }
	if h.spell == nil || h.spell.Shape.Footprint != spell.Diamond || !slices.ContainsFunc(b.View.Enemies, isCaster) {
		return ""
	}
	return "all within " + narrate.Count(h.spell.Shape.Range, "step") + " of it"
}

// area words some tiles as a few boxes, nearest first. A box may run over walls and large bodies.
func (b *board) area(tiles []image.Point) string {
	whole := patch{tiles: tiles}
	for _, p := range tiles {
		whole.bounds = whole.bounds.Union(spell.Box(p, 1))
	}
	var said []string
	for left := slices.Clone(tiles); len(left) > 0; {
		box := b.largestBox(left[0], tiles, whole.bounds)
		left = slices.DeleteFunc(left, func(p image.Point) bool { return p.In(box) })
		said = append(said, b.boxPlace(box))
	}
	if len(said) > namedBoxes {
		return b.extent(whole)
	}
	return joined("; and ", said...)
}

// largestBox grows one from a tile, for as long as all on which the hero could stand is among some tiles.
func (b *board) largestBox(from image.Point, tiles []image.Point, bounds image.Rectangle) image.Rectangle {
	fills := func(box image.Rectangle) bool {
		for p := range grid.Points(box) {
			body, there := b.View.BodyAt(p)
			large := there && body.Box().Dx() > 1
			if !slices.Contains(tiles, p) && b.View.Terrain.At(p).Walk && !large {
				return false
			}
		}
		return box.In(bounds)
	}
	box := spell.Box(from, 1)
	for before := (image.Rectangle{}); before != box; {
		before = box
		for _, way := range grid.Directions() {
			if larger := box.Union(box.Add(way.Step(image.Point{}))); fills(larger) {
				box = larger
			}
		}
	}
	return box
}

// wayOut gives the shortest walk, round the bodies as they stand, to a tile that nothing but a blow threatens.
func (b *board) wayOut(turns int) string {
	v := b.View
	threatens := func(t view.Threat) bool { return t.Danger != view.FromBlow && !things.OnlyCarries(t) }
	open := grid.NewMask(v.Terrain.Bounds().Dx(), v.Terrain.Bounds().Dy())
	var safe []image.Point
	for p := range grid.Points(open.Bounds()) {
		free := v.Terrain.At(p).Walk && !v.HasBody(p) && p != v.Hero.At
		open.Set(p, free || p == v.Hero.At)
		if free && !slices.ContainsFunc(v.ThreatsAt(p), threatens) {
			safe = append(safe, p)
		}
	}
	switch walk := route.Descend(open, v.Hero.At, safe); {
	case len(walk) == 0:
		return "No way out is open"
	case len(walk) > turns:
		return "The nearest way out is too far, at " + narrate.Count(len(walk), "step")
	default:
		return "Way out, " + legs(walk)
	}
}

// looming returns the marks that are not yet due.
func (b *board) looming() []hazard {
	return slices.DeleteFunc(b.hazards(), func(h hazard) bool { return !h.looms })
}

// loomsHere says what will land on the hero's tile later, and how to be elsewhere by then.
func (b *board) loomsHere() string {
	for _, h := range b.looming() {
		if h.tiles[0] == b.View.Hero.At {
			return line(fmt.Sprintf("The %s lands on you in %d turns", h.name, h.in), b.wayOut(h.in))
		}
	}
	return ""
}

// hazardLine has its name, harm and tiles.
func (b *board) hazardLine(h hazard) string {
	parts := []string{h.name}
	if h.harm > 0 {
		parts = append(parts, fmt.Sprintf("%d damage", h.harm))
	}
	if h.looms {
		parts = append(parts, fmt.Sprintf("in %d turns", h.in))
	}
	if h.spell != nil && h.spell.Unstoppable {
		parts = append(parts, "no counter")
	}
	if around := b.around(h); around != "" {
		return joined(", ", parts...) + ": " + around
	}
	if b.isGreat(h) {
		return joined(", ", parts...) + ": " + b.area(h.tiles)
	}
	var tiles []string
	for _, p := range h.tiles {
		tiles = append(tiles, b.where(p))
	}
	return joined(", ", parts...) + ": " + joined("; ", atMost(namedTiles, tiles)...)
}
