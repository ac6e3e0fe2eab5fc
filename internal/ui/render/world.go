package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

const tile = art.TileSize

var halfTile = image.Pt(tile/2, tile/2)

// world draws the map and what is on it.
type world struct {
	*canvas
	calm
	sprites  art.Set
	board    *screen.Board
	view     *view.View
	look     *art.Look
	clock    time.Duration
	scale    int
	realTime bool

	origin  image.Point     // where tile 0,0 is on the canvas
	tiles   image.Rectangle // those that are on the canvas
	hero    image.Point     // the middle of the hero on the canvas
	lamps   []image.Point   // tiles
	boss    *view.Body      // in sight, if any
	tallies []tally
	whole   bool // the floor is all on screen
}

func (r *Renderer) drawBoard(f *screen.Frame) {
	w := &r.world
	*w = world{calm: r.calm, sprites: r.sprites, board: f.Board, view: f.Board.View, clock: f.Clock, scale: 1, lamps: w.lamps[:0], tallies: w.tallies}
	if w.realTime = f.Board.Rules.Rules.RealTime; w.realTime {
		w.clock = f.Board.Live.Played
	}
	if w.clock = w.motion(w.clock); f.Board.Zoom {
		w.scale = 2
	}
	w.canvas = r.layer(w.scale)
	w.look, w.boss = art.LookNamed(f.Board.Look), w.findBoss()
	w.aimCamera(r.clearArea(f.Board), r.heroDrop(f.Board))
	w.drawTerrain()
	w.drawCorpses()
	w.applyLight()
	w.drawLamps()
	w.drawClouds()
	w.drawTraps()
	w.drawMarks()
	w.drawSweeps()
	w.drawTrail()
	w.drawPath()
	w.drawItems()
	w.drawLost()
	w.drawEmbers()
	w.drawBodies()
	w.outlineMarkedBodies()
	w.drawAim()
	w.outlineSweeps()
	w.drawBars()
	w.drawMarkLetters()
	w.drawWounds()
	w.drawCount()
	w.drawMissiles()
	w.drawMotes()
	w.drawEffects()
	w.drawCursor()
	w.fade()
	r.flatten(w.canvas)
	r.proof.cover(r.bounds().Inset(-r.size.X)) // the map goes under the HUD, and off the edges
	if f.Page == nil && !f.NoHUD {
		r.drawHUD(f)
	}
}

// aimCamera centres the hero, or the whole floor if it fits in the area that
// the HUD leaves clear. A cursor moved by keys pushes the camera along.
func (w *world) aimCamera(clearArea image.Rectangle, drop int) {
	floor := w.view.Terrain.Bounds()
	hero := w.view.Hero.At.Mul(tile).Add(halfTile).Add(w.glide(view.HeroID))
	middle := hero.Sub(image.Pt(0, drop/w.scale))
	if size := floor.Size().Mul(tile); sized(clearArea.Min, size.Mul(w.scale)).In(clearArea) {
		w.whole = true
		middle = size.Div(2).Add(w.size.Div(2)).Sub(clearArea.Min.Add(clearArea.Max).Div(2 * w.scale))
	} else if focus := w.board.Focus; focus != nil && focus.ByKeys && focus.Target.Kind == input.Tile {
		cursor, reach := focus.Target.Tile.Mul(tile).Add(halfTile), w.size.Div(4)
		middle = clamp(middle, image.Rectangle{Min: cursor.Sub(reach), Max: cursor.Add(reach)})
	}
	if w.origin = w.size.Div(2).Sub(middle); !w.still {
		w.origin = w.origin.Add(w.shake()).Add(w.quake())
	}
	w.hero = hero.Add(w.origin)
	w.tiles = image.Rectangle{Min: w.tileAt(image.Point{}), Max: w.tileAt(w.size).Add(image.Pt(1, 1))}.Intersect(floor)
}

// corner returns the top left pixel of a tile.
func (w *world) corner(p image.Point) image.Point { return p.Mul(tile).Add(w.origin) }

func (w *world) area(p image.Point) image.Rectangle { return sized(w.corner(p), image.Pt(tile, tile)) }

func (w *world) tileAt(pixel image.Point) image.Point {
	p := pixel.Sub(w.origin)
	return p.Sub(p.Mod(box(0, 0, tile, tile))).Div(tile)
}

// beat counts periods of the clock, for idle animation.
func beat(clock, period time.Duration) int { return int(clock / period % (1 << 30)) }

// clamp returns the nearest point to p from r.Min to r.Max inclusive.
func clamp(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(p.X, r.Max.X)), max(r.Min.Y, min(p.Y, r.Max.Y)))
}

func (w *world) drawPath() {
	if w.board.Focus == nil {
		return
	}
	for _, p := range w.board.Focus.Path {
		dot := around(w.corner(p).Add(halfTile), 1)
		w.fill(dot.Add(image.Pt(0, 1)), art.Ink)
		w.fill(dot, art.Yellow)
	}
}

// drawCursor draws four corner brackets, which breathe.
func (w *world) drawCursor() {
	focus := w.board.Focus
	if focus == nil || focus.Target.Kind != input.Tile {
		return
	}
	w.drawCorners(w.area(focus.Target.Tile).Inset(-1-beat(w.clock, 400*time.Millisecond)%2), 5, art.Yellow)
}
