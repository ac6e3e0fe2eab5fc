package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/render/scenery"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/things"
)

const tile = art.TileSize

var halfTile = image.Pt(tile/2, tile/2)

// floorPainter draws the map and what is on it, with small tiles on a canvas of its own. That
// is then stretched over the picture.
type floorPainter struct {
	*paint.Canvas
	paint.Calm
	sprites  art.Set
	board    *screen.Board
	view     *view.View
	look     *art.Look
	clock    time.Duration
	realTime bool

	origin    image.Point     // where tile 0,0 is on the canvas
	tiles     image.Rectangle // those that are on the canvas
	hero      image.Point     // the middle of the hero on the canvas
	lamps     []image.Point   // tiles
	boss      *view.Body      // in sight, if any
	hpChanges []hpChange
	backdrop  *scenery.Backdrop
	unlaid    []unlaidTile
	events    []timedEvent

	camera camera
	shown  image.Rectangle // where the canvas goes on the picture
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
		Canvas:    &r.small,
		realTime:  b.Rules.Rules.RealTime,
		lamps:     f.lamps[:0],
		hpChanges: f.hpChanges,
		backdrop:  &r.backdrop,
		unlaid:    f.unlaid[:0],
		events:    f.events[:0],
	}
	f.timeEvents()
	if f.realTime {
		f.clock = b.Live.Played
	}
	f.clock = f.Motion(f.clock)
	f.boss = bossOf(b.View)
	r.board = r.layOutBoard(frame)
	f.aimCamera(&r.board, frame.Page != nil)

	// Signs on the ground go between the two halves, and the rest of them over both.
	f.drawGround()
	r.Stretch(f.Canvas, f.shown, f.camera.tile)
	signs := f.signs(&r.Canvas)
	signs.drawOnGround()
	f.Fill(f.Bounds(), art.Transparent)
	f.drawFigures()
	r.StretchOver(f.Canvas, f.shown, f.camera.tile)
	signs.drawOnTop()
	f.drawRewind(&r.Canvas)
	f.fade(&r.Canvas)
	r.Audit.Cover(r.Bounds().Inset(-r.Size.X)) // the map's own numbers go off the edges
	if frame.Page == nil && !frame.NoHUD {
		r.drawHUD(frame)
	} else if showsBoardBeside(frame) {
		r.drawPointers()
	}
}

func (f *floorPainter) drawGround() {
	f.findUnlaid()
	site := f.site()
	if site != nil {
		f.drawSite(site)
	} else {
		f.drawTerrain()
	}
	f.drawLandmarks(true)
	f.drawLayer(things.Remains)
	if site == nil { // a site has its own light, and no dark corners
		f.applyLight()
		f.drawLamps()
	}
	f.drawFirelight()
	f.spotlight()
}

func (f *floorPainter) drawFigures() {
	f.drawFlames()
	f.drawLayer(things.Clouds)
	f.drawLayer(things.Traps)
	f.drawLayer(things.Marks)
	f.drawLayer(things.Sweeps)
	f.drawComing()
	f.drawTrail()
	f.drawPath()
	f.drawLayer(things.Items)
	f.drawLayer(things.Memories)
	f.drawEmbers()
	f.drawGhost()
	f.drawBodies()
	f.outlineSweeps()
	f.drawDial()
	f.drawLayer(things.Air)
	f.drawMotes()
	f.drawWreckSmoke()
	f.drawEffects()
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
		if !t.IsMark() { // that one is a sign
			f.drawPlain(t, 0)
		}
	case t.Layer == things.Sweeps:
		f.drawSweep(t.Mark)
	case t.Cloud != nil:
		f.drawCloud(t)
	case t.Item != nil:
		f.drawItem(t, placeInPile(layer, index).Add(f.asideOfLadder(t.At)))
	case t.Missile != nil:
		f.drawMissile(t)
	case t.Body != nil && t.Layer == things.Traps:
		f.drawTrap(t)
	case t.Body != nil:
		f.drawBody(*t.Body)
	default:
		f.drawPlain(t, 0)
	}
}

// drawPlain draws a thing's sprite as it idles.
func (f *floorPainter) drawPlain(t *things.Thing, dim int) {
	frame := f.sprites.Named(t.Sprite).Frame(paint.Periods(f.clock, paint.IdlePeriod))
	f.Blit(frame, f.corner(t.At), paint.Style{Dim: dim})
}

// aimCamera readies the canvas. Under a page there is no HUD, so the map stays where it was and
// runs on to the picture's edges.
func (f *floorPainter) aimCamera(l *boardLayout, underPage bool) {
	hero := f.view.Hero.At.Mul(tile).Add(halfTile).Add(f.glide(view.HeroID))
	f.camera = framer{Board: f.board, shown: l.shown, usual: l.usual, hero: hero}.camera(f.NoMotion)
	f.shown = l.shown
	if underPage {
		f.shown = l.whole
	}
	f.Reset(f.shown.Size().Mul(tile).Div(f.camera.tile).Add(image.Pt(1, 1)))
	f.origin = middleOf(l.usual).Sub(f.shown.Min).Mul(tile).Div(f.camera.tile).Sub(f.camera.middle)
	if !f.NoMotion {
		f.origin = f.origin.Add(f.shake()).Add(f.quake()).Add(f.rumble())
	}
	f.hero = hero.Add(f.origin)
	onCanvas := image.Rectangle{Min: f.tileAt(image.Point{}), Max: f.tileAt(f.Size).Add(image.Pt(1, 1))}
	f.tiles = onCanvas.Intersect(f.view.Terrain.Bounds())
}

// onPicture returns where an area of the canvas is shown.
func (f *floorPainter) onPicture(area image.Rectangle) image.Rectangle {
	stretch := func(p image.Point) image.Point { return p.Mul(f.camera.tile).Div(tile).Add(f.shown.Min) }
	return image.Rectangle{Min: stretch(area.Min), Max: stretch(area.Max)}
}

// areaOf returns where a body is on the picture, as it glides.
func (f *floorPainter) areaOf(body *view.Body) image.Rectangle {
	return f.onPicture(f.boxOn(body.Box()).Add(f.glide(body.ID)))
}

// tileUnder returns the tile at a pixel of the picture.
func (f *floorPainter) tileUnder(pixel image.Point) image.Point {
	return f.tileAt(pixel.Sub(f.shown.Min).Mul(tile).Div(f.camera.tile))
}

func (f *floorPainter) showsWholeFloor() bool {
	return f.onPicture(pixelsOf(f.view.Terrain.Bounds()).Add(f.origin)).In(f.shown.Inset(-tile))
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
