// Package render draws a screen.Frame as pixels, and tells what is under a
// pointer. The picture depends on the frame and the size alone.
package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/render/scene"
	"github.com/binday-game/binday/internal/ui/render/scenery"
	"github.com/binday-game/binday/internal/ui/render/stage"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/sound"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// The picture's usual size, and the smallest of a desktop window.
const (
	Width     = 640
	Height    = 360
	MinWidth  = 320
	MinHeight = 240
)

// ScaleFor returns the whole number by which to enlarge the picture for a
// window. The picture then fills the window, at about its usual size.
func ScaleFor(window image.Point) int {
	long, short := max(window.X, window.Y), min(window.X, window.Y)
	nearest := min((long+Width/2)/Width, (short+Height/2)/Height)
	return max(1, min(nearest, window.X/MinWidth, window.Y/MinHeight))
}

// Renderer draws frames. It reuses its memory, and the zero Renderer is ready.
type Renderer struct {
	paint.Canvas
	small   paint.Canvas // what is drawn at half size and then doubled
	strip   paint.Canvas // what is drawn apart so that it is clipped
	spare   art.Bitmap   // for moving the game beside the touch controls
	picture *image.RGBA
	lanes   []*Renderer // for the coach's boards
	inset   *Renderer   // for a board within a page

	layout touchLayout
	touch  bool
	calm   paint.Calm

	rules   *campaign.Campaign // whose sprites these are
	sprites art.Set

	offered   [campaign.MaxChoices]scenery.Backdrop // of the yards on offer
	floor     floorPainter
	backdrop  scenery.Backdrop
	zones     []zone // back to front
	board     boardLayout
	badged    []view.ID       // the enemies that have a badge at the edge
	floating  image.Rectangle // a card that is over the map
	minimap   minimap
	timeline  screen.Scale
	scrollBar scrollBar
	diagram   []image.Point
}

// zone is a part of the picture that takes the pointer.
type zone struct {
	area   image.Rectangle
	target input.Target
}

// Draw returns the picture of a frame. The next Draw overwrites it.
func (r *Renderer) Draw(f *screen.Frame, size image.Point) *image.RGBA {
	r.Shades(f, size)
	return r.toRGBA(shadesOf(f))
}

// Shades is Draw, with the pixels in reading order as indexes into [art.Shades].
func (r *Renderer) Shades(f *screen.Frame, size image.Point) []art.Shade {
	r.layout, r.touch = touchLayoutFor(f, size), f.Device == input.ByTouch
	r.calm = paint.Calm{
		NoMotion:   f.Settings.ReducedMotion,
		NoFlashing: f.Settings.ReducedMotion || f.Settings.ReducedFlashing,
	}
	game := r.layout.game.Size()
	if f.Timeline != nil {
		game.Y -= r.timelineHeight()
	}
	ending := layOutEnding(f, size)
	f = ending.frame
	r.Reset(game.Sub(image.Pt(0, ending.height())))
	r.loadSprites(f.Rules)
	r.zones, r.badged = r.zones[:0], r.badged[:0]
	r.minimap, r.floor.board = minimap{}, nil
	r.floating = image.Rectangle{}
	switch {
	case f.Coach != nil:
		r.drawCoach(f)
	case f.Almanac != nil:
		r.drawAlmanac(f)
	case f.Stage != nil:
		r.drawStage(f)
	case f.Between != nil:
		r.drawBetween(f)
	case f.Board != nil:
		r.drawBoard(f)
	case f.Highlight != nil && f.Scene == screen.NoScene:
		r.drawHighlight(f, r.Bounds())
	default:
		r.drawScene(f)
	}
	if f.Timeline != nil && r.layout.timeline.Empty() {
		r.drawTimeline(f.Timeline)
	}
	if !r.layout.pad.Empty() {
		r.drawTouchControls(f, size)
	}
	if f.Page != nil && !f.Page.Pictured {
		r.drawPage(f)
	}
	if ending.height() > 0 {
		r.drawEnding(ending)
	}
	if f.Notice != "" {
		r.drawNotice(f)
	}
	if f.Settings.Muted {
		icon := art.Named("sound.muted").Frame(0)
		r.Blit(icon, r.layout.game.Max.Sub(icon.Size).Sub(image.Pt(margin, 2*margin+buttonHeight)), paint.Style{})
	}
	return r.Pix
}

// Art returns what a campaign file may ask to have drawn or played.
func Art() *campaign.Art {
	return &campaign.Art{
		Sprites: art.Names(), Looks: art.LookNames(), Backdrops: []string{scene.Street, scene.Tomb},
		Sounds: sound.Names(), Materials: soundtrack.Materials(), Tunes: sound.Tunes(),
		CheckSprite: func(pixels string) error {
			_, err := art.ParseSprite(pixels)
			return err
		},
		Trace: art.Trace, Undrawable: art.Undrawable,
	}
}

func (r *Renderer) loadSprites(rules *campaign.Campaign) {
	if rules == r.rules {
		return
	}
	r.rules, r.sprites = rules, art.NewSet(rules.Drawings())
}

// TargetAt returns what the last Draw put at a pixel.
func (r *Renderer) TargetAt(p image.Point) input.Target {
	inGame := p.Sub(r.layout.game.Min)
	if inGame.In(r.floating) {
		return input.Target{}
	}
	for _, z := range slices.Backward(r.zones) {
		if !p.In(z.area) {
			continue
		}
		switch z.target.Kind {
		case input.Tile:
			z.target.Tile = r.minimap.tileAt(inGame)
		case input.Moment:
			z.target.Index = r.timeline.TurnAt(inGame.X)
		case input.Bar:
			z.target.Index = r.scrollBar.topAt(p)
		case input.Pad:
			if z.area == r.layout.pad {
				z.target.Way = r.layout.wayAt(p)
			}
		default:
		}
		return z.target
	}
	if r.floor.board == nil || !p.In(r.layout.game) {
		return input.Target{}
	}
	return input.Target{Kind: input.Tile, Tile: r.floor.tileUnder(inGame)}
}

func (r *Renderer) claim(area image.Rectangle, target input.Target) {
	r.zones = append(r.zones, zone{area, target})
}

// compact reports whether the picture is too small for the full layout.
func (r *Renderer) compact() bool { return r.Size.X < 480 || r.Size.Y < 300 }

// layer returns the canvas on which to draw at a scale of 1 or 2. Call
// flatten when it is drawn.
func (r *Renderer) layer(scale int) *paint.Canvas {
	if scale == 1 {
		return &r.Canvas
	}
	r.small.Reset(r.Size.Add(image.Pt(1, 1)).Div(2))
	return &r.small
}

func (r *Renderer) flatten(layer *paint.Canvas) {
	if layer == &r.small {
		r.Double(layer)
	}
}

// toRGBA turns shades into colours.
func (r *Renderer) toRGBA(shades []color.RGBA) *image.RGBA {
	if r.picture == nil || r.picture.Rect != r.Bounds() {
		r.picture = image.NewRGBA(r.Bounds())
	}
	var colours [256]uint32
	for shade, c := range shades {
		colours[shade] = binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, c.A})
	}
	out := r.picture.Pix
	for i, shade := range r.Pix {
		binary.LittleEndian.PutUint32(out[4*i:4*i+4], colours[shade])
	}
	return r.picture
}

// drawStage draws a side-view stage and its HUD, with the buttons at the bottom.
func (r *Renderer) drawStage(f *screen.Frame) {
	scale := 1
	if f.Stage.Zoom {
		scale = 2
	}
	layer := r.layer(scale)
	stage.Draw(layer, f.Stage, r.sprites, scale, r.calm)
	r.flatten(layer)
	if f.Page != nil || f.NoHUD {
		return
	}
	for _, panel := range stage.DrawHUD(&r.Canvas, f.Stage) {
		if !panel.Empty() {
			r.claim(panel, input.Target{})
		}
	}
	buttons := r.prompts(f.Stage.Buttons)
	r.drawButtons(buttons, r.Size.X-margin-buttonsWidth(buttons), r.Size.Y-margin-buttonHeight)
}
