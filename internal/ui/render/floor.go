package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/things"
)

const tile = art.TileSize

var halfTile = image.Pt(tile/2, tile/2)

// floorPainter draws the map and what is on it.
type floorPainter struct {
	*paint.Canvas
	paint.Calm
	sprites  art.Set
	board    *screen.Board
	view     *view.View
	look     *art.Look
	clock    time.Duration
	scale    int
	realTime bool

	origin    image.Point     // where tile 0,0 is on the canvas
	tiles     image.Rectangle // those that are on the canvas
	hero      image.Point     // the middle of the hero on the canvas
	lamps     []image.Point   // tiles
	boss      *view.Body      // in sight, if any
	hpChanges []hpChange
	whole     bool // the floor is all on screen
}

func (r *Renderer) drawBoard(frame *screen.Frame) {
	b, f := frame.Board, &r.floor
	*f = floorPainter{
		Calm:      r.calm,
		sprites:   r.sprites,
		board:     b,
		view:      b.View,
		look:      art.LookNamed(b.Look),
		clock:     frame.Clock,
		scale:     1,
		realTime:  b.Rules.Rules.RealTime,
		lamps:     f.lamps[:0],
		hpChanges: f.hpChanges,
	}
	if f.realTime {
		f.clock = b.Live.Played
	}
	f.clock = f.Motion(f.clock)
	if b.Zoom {
		f.scale = 2
	}
	f.Canvas = r.layer(f.scale)
	f.boss = f.findBoss()
	f.aimCamera(r.clearArea(b), r.heroDrop(b))
	f.drawTerrain()
	f.drawLandmarks(true)
	f.drawLayer(things.Remains)
	f.applyLight()
	f.drawLamps()
	f.drawLayer(things.Clouds)
	f.drawLayer(things.Traps)
	f.drawLayer(things.Marks)
	f.drawMarkLines()
	f.drawLayer(things.Sweeps)
	f.drawTrail()
	f.drawPath()
	f.drawLayer(things.Items)
	f.drawLayer(things.Memories)
	f.drawEmbers()
	f.drawBodies()
	f.outlineMarkedBodies()
	f.drawAim()
	f.outlineSweeps()
	f.drawBars()
	f.drawMarkLetters()
	f.drawWounds()
	f.drawCount()
	f.drawLayer(things.Air)
	f.drawMotes()
	f.drawEffects()
	f.drawCursor()
	f.fade()
	r.flatten(f.Canvas)
	r.Audit.Cover(r.Bounds().Inset(-r.Size.X)) // the map goes under the HUD, and off the edges
	if frame.Page == nil && !frame.NoHUD {
		r.drawHUD(frame)
	}
}

// drawLayer draws the things of one layer that are on the canvas, or may reach onto it.
func (f *floorPainter) drawLayer(layer things.Layer) {
	all := f.board.Things.In(layer)
	for i := range all {
		if all[i].At.In(f.tiles.Inset(-2)) {
			f.drawThing(all, i)
		}
	}
}

// drawThing animates one of a layer's things if it knows how, and otherwise draws its sprite.
func (f *floorPainter) drawThing(layer []things.Thing, index int) {
	switch t := &layer[index]; {
	case t.Layer == things.Remains:
		f.drawRemains(t)
	case t.Layer == things.Memories:
		f.drawMemory(t)
	case t.Layer == things.Marks:
		f.drawMark(t, slices.ContainsFunc(layer[:index], func(under things.Thing) bool { return under.At == t.At }))
	case t.Layer == things.Sweeps:
		f.drawSweep(t.Mark)
	case t.Cloud != nil:
		f.drawCloud(t)
	case t.Item != nil:
		f.drawItem(t, placeInPile(layer, index))
	case t.Missile != nil:
		f.drawMissile(t)
	case t.Body != nil && t.Layer == things.Traps:
		f.drawTrap(t)
	case t.Body != nil:
		f.drawBody(*t.Body, t.Sprite)
	default:
		f.drawPlain(t, 0)
	}
}

// drawPlain draws a thing's sprite as it idles.
func (f *floorPainter) drawPlain(t *things.Thing, dim int) {
	frame := f.sprites.Named(t.Sprite).Frame(paint.Periods(f.clock, paint.IdlePeriod))
	f.Blit(frame, f.corner(t.At), paint.Style{Dim: dim})
}

// aimCamera centres the hero, or the whole floor if it fits in the area that
// the HUD leaves clear. A cursor moved by keys pushes the camera along.
func (f *floorPainter) aimCamera(clearArea image.Rectangle, drop int) {
	floor := f.view.Terrain.Bounds()
	hero := f.view.Hero.At.Mul(tile).Add(halfTile).Add(f.glide(view.HeroID))
	middle := hero.Sub(image.Pt(0, drop/f.scale))
	if size := floor.Size().Mul(tile); paint.Sized(clearArea.Min, size.Mul(f.scale)).In(clearArea) {
		f.whole = true
		middle = size.Div(2).Add(f.Size.Div(2)).Sub(clearArea.Min.Add(clearArea.Max).Div(2 * f.scale))
	} else if focus := f.board.Focus; focus != nil && focus.ByKeys && focus.Target.Kind == input.Tile {
		cursor, reach := focus.Target.Tile.Mul(tile).Add(halfTile), f.Size.Div(4)
		middle = paint.Clamp(middle, image.Rectangle{Min: cursor.Sub(reach), Max: cursor.Add(reach)})
	}
	f.origin = f.Size.Div(2).Sub(middle)
	if !f.NoMotion {
		f.origin = f.origin.Add(f.shake()).Add(f.quake())
	}
	f.hero = hero.Add(f.origin)
	f.tiles = image.Rectangle{Min: f.tileAt(image.Point{}), Max: f.tileAt(f.Size).Add(image.Pt(1, 1))}.Intersect(floor)
}

// corner returns the top left pixel of a tile.
func (f *floorPainter) corner(p image.Point) image.Point { return p.Mul(tile).Add(f.origin) }

func (f *floorPainter) area(p image.Point) image.Rectangle {
	return paint.Sized(f.corner(p), image.Pt(tile, tile))
}

func (f *floorPainter) tileAt(pixel image.Point) image.Point {
	p := pixel.Sub(f.origin)
	return p.Sub(p.Mod(paint.Box(0, 0, tile, tile))).Div(tile)
}

func (f *floorPainter) drawPath() {
	if f.board.Focus == nil {
		return
	}
	for _, p := range f.board.Focus.Path {
		dot := paint.Around(f.corner(p).Add(halfTile), 1)
		f.Fill(dot.Add(image.Pt(0, 1)), art.Ink)
		f.Fill(dot, art.Yellow)
	}
}

// drawCursor draws four corner brackets, which breathe.
func (f *floorPainter) drawCursor() {
	focus := f.board.Focus
	if focus == nil || focus.Target.Kind != input.Tile {
		return
	}
	f.Corners(f.area(focus.Target.Tile).Inset(-1-paint.Periods(f.clock, 400*time.Millisecond)%2), 5, art.Yellow)
}
