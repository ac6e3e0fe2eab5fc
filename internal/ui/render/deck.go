package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	deckHeight, lowestDeck = 200, 120
	// A wide picture leaves 608 pixels between its gutters, if it can, for a whole floor.
	gutterWidth, narrowestGutter = 118, 96
	deckGap                      = 5
	smallKeyHeight               = 32
)

// deck is where a touchscreen's controls are. They are below or beside the game, and
// never over it.
type deck struct {
	game, pad image.Rectangle
	// small holds More and Menu, away from keys, which holds the rest.
	small, keys image.Rectangle
}

// deckFor lays out a picture. One with no deck is all game.
func deckFor(f *screen.Frame, size image.Point) deck {
	whole := image.Rectangle{Max: size}
	height, gutter := min(deckHeight, size.Y/3, size.Y-MinHeight), min(max(gutterWidth, (size.X-Width)/2), 150, (size.X-MinWidth)/2)
	switch {
	case f.Device != input.ByTouch || f.Board == nil && f.Stage == nil:
	case size.X > size.Y && gutter >= narrowestGutter:
		side, right := gutter-2*deckGap, image.Rect(size.X-gutter, 0, size.X, size.Y).Inset(deckGap)
		top := size.Y - side - size.Y/8
		return deck{
			game: image.Rect(gutter, 0, size.X-gutter, size.Y), pad: box(deckGap, top, side, side),
			small: box(right.Min.X, deckGap, side, smallKeyHeight), keys: box(right.Min.X, top-deckGap, side, side+2*deckGap),
		}
	case height >= lowestDeck:
		inside := image.Rect(0, size.Y-height, size.X, size.Y).Inset(2 * deckGap)
		side := min(inside.Dy(), size.X/2-4*deckGap)
		right := image.Rect(max(size.X/2, inside.Max.X-200), inside.Min.Y, inside.Max.X, inside.Max.Y)
		return deck{
			game: box(0, 0, size.X, size.Y-height), pad: box(inside.Min.X, inside.Min.Y+(inside.Dy()-side)/2, side, side),
			small: sized(right.Min, image.Pt(right.Dx(), smallKeyHeight)), keys: image.Rect(right.Min.X, right.Min.Y+smallKeyHeight+2*deckGap, right.Max.X, right.Max.Y),
		}
	}
	return deck{game: whole}
}

// prompts returns the buttons that a HUD draws, which is none if the deck has them.
func (r *Renderer) prompts(buttons []screen.Button) []screen.Button {
	if !r.deck.pad.Empty() {
		return nil
	}
	return buttons
}

// drawDeck moves what has been drawn to its place in a picture, and adds the controls.
func (r *Renderer) drawDeck(f *screen.Frame, size image.Point) {
	d := r.deck
	r.spare.Size, r.spare.Pix, r.pix = r.size, r.pix, r.spare.Pix
	r.proof.move(d.game.Min)
	r.reset(size)
	r.fill(r.bounds(), art.Ink)
	r.fill(d.game.Inset(-1), art.Iron)
	r.stamp(&r.spare, d.game.Min)
	for i := range r.zones {
		r.zones[i].area = r.zones[i].area.Add(d.game.Min)
	}
	var buttons []screen.Button
	switch {
	case f.Timeline != nil:
		buttons = f.Timeline.Buttons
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
	pitch := image.Pt((area.Dx()+deckGap)/count.X, (area.Dy()+deckGap)/count.Y)
	return box(area.Min.X+which.X*pitch.X, area.Min.Y+which.Y*pitch.Y, pitch.X-deckGap, pitch.Y-deckGap)
}
