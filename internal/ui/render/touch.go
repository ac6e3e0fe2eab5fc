package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	// The controls below the game hold three rows of keys, which have icons from iconControls up.
	lowestControls               = 3*fingerHeight + 7*keyGap
	iconControls, controlsHeight = lowestControls + 8, 200
	// A wide picture leaves 608 pixels between its gutters, if it can, for a whole floor.
	gutterWidth, narrowestGutter = 118, 96
	// fullGutter holds a pad whose arms are each as wide as a finger.
	fullGutter = 3*fingerHeight + 2*keyGap
	keyGap     = 5
)

// touchLayout is where a touchscreen's controls are. They are below or beside the game, and
// never over it.
type touchLayout struct {
	game, pad image.Rectangle
	// small holds More and Menu, away from keys, which holds the rest.
	small, keys image.Rectangle
	// timeline is set where a replay's would leave the game too low.
	timeline image.Rectangle
}

// touchLayoutFor lays out a picture. One with no controls is all game.
func touchLayoutFor(f *screen.Frame, size image.Point) touchLayout {
	whole := image.Rectangle{Max: size}
	height := min(controlsHeight, max(iconControls, size.Y/3), size.Y-leastGameHeight-fingerHeight)
	widest := max((size.X-MinWidth)/2, min(fullGutter, (size.X-leastGameWidth)/2))
	gutter := min(max(gutterWidth, (size.X-Width)/2), 150, widest)
	switch {
	case f.Device != input.ByTouch || f.Board == nil && f.Stage == nil || showsBoardBeside(f):
	case f.Between != nil && f.Timeline == nil || f.Almanac != nil:
	case size.X > size.Y && gutter >= narrowestGutter:
		return besideGame(size, gutter, f.Stage == nil || f.Timeline != nil)
	case height >= lowestControls:
		inside := image.Rect(0, size.Y-height, size.X, size.Y).Inset(2 * keyGap)
		side := min(inside.Dy(), size.X/2-4*keyGap)
		right := image.Rect(max(size.X/2, inside.Max.X-200), inside.Min.Y, inside.Max.X, inside.Max.Y)
		return touchLayout{
			game:  paint.Box(0, 0, size.X, size.Y-height),
			pad:   paint.Box(inside.Min.X, inside.Min.Y+(inside.Dy()-side)/2, side, side),
			small: paint.Sized(right.Min, image.Pt(right.Dx(), fingerHeight)),
			keys:  image.Rect(right.Min.X, right.Min.Y+fingerHeight+2*keyGap, right.Max.X, right.Max.Y),
		}
	}
	return touchLayout{game: whole}
}

func besideGame(size image.Point, gutter int, cross bool) touchLayout {
	side, right := gutter-2*keyGap, size.X-gutter+keyGap
	top := size.Y - side - size.Y/8
	d := touchLayout{
		game:  image.Rect(gutter, 0, size.X-gutter, size.Y),
		pad:   paint.Box(keyGap, top, side, side),
		small: paint.Box(right, keyGap, side, fingerHeight),
		keys:  paint.Box(right, top-keyGap, side, side+2*keyGap),
	}
	if cross && gutter < fullGutter {
		d.pad = d.pad.Inset(1 - keyGap)
	}
	if size.Y-fingerHeight < leastGameHeight {
		d.timeline = image.Rect(keyGap, keyGap, keyGap+side, d.pad.Min.Y-keyGap)
	}
	return d
}

// prompts returns the buttons that a HUD draws, which is none if the touch controls have them.
func (r *Renderer) prompts(buttons []screen.Button) []screen.Button {
	if !r.layout.pad.Empty() {
		return nil
	}
	return buttons
}

// drawTouchControls moves what has been drawn to its place in a picture, and adds the controls.
func (r *Renderer) drawTouchControls(f *screen.Frame, size image.Point) {
	d := r.layout
	r.spare.Size, r.spare.Pix, r.Pix = r.Size, r.Pix, r.spare.Pix
	r.Audit.Move(d.game.Min)
	r.Reset(size)
	r.Fill(r.Bounds(), art.Ink)
	r.Fill(d.game.Inset(-1), art.Iron)
	r.Stamp(&r.spare, d.game.Min)
	for i := range r.zones {
		r.zones[i].area = r.zones[i].area.Add(d.game.Min)
	}
	var buttons []screen.Button
	switch {
	case f.Timeline != nil:
		buttons = f.Timeline.Buttons
		if !d.timeline.Empty() {
			r.drawGutterTimeline(f.Timeline)
		}
	case f.Stage != nil:
		buttons = f.Stage.Buttons
	default:
		buttons = f.Board.Buttons
	}
	if f.Stage != nil && f.Timeline == nil {
		r.drawRunningPad(f.Held)
	} else {
		r.drawCross(f.Held)
	}
	var large []screen.Button
	for _, b := range buttons {
		switch b.Command {
		case input.Move: // the pad does that
		case input.Back:
			r.drawKey(b, cell(d.small, image.Pt(1, 0), image.Pt(2, 1)))
		case input.Actions, input.Retry:
			r.drawKey(b, cell(d.small, image.Pt(0, 0), image.Pt(2, 1)))
		default:
			b.Lit = b.Lit || b.Held && f.Held.Wait
			large = append(large, b)
		}
	}
	cells := image.Pt((len(large)+1)/2, min(len(large), 2))
	for i, b := range large {
		r.drawKey(b, cell(d.keys, image.Pt(i%cells.X, i/cells.X), cells))
	}
}

// cell returns one of the equal parts of an area, which have gaps between them.
func cell(area image.Rectangle, which, count image.Point) image.Rectangle {
	pitch := image.Pt((area.Dx()+keyGap)/count.X, (area.Dy()+keyGap)/count.Y)
	return paint.Box(area.Min.X+which.X*pitch.X, area.Min.Y+which.Y*pitch.Y, pitch.X-keyGap, pitch.Y-keyGap)
}
