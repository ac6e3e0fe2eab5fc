package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	margin  = paint.Margin
	padding = paint.Padding

	barGap        = 2
	barHeight     = 35
	slimBarHeight = 20
	sideWidth     = 176
	// A face is an enemy's cell in a roster that has no room for words.
	faceWidth, faceHeight = 28, 24
	bossBarHeight         = 13
	chipHeight            = 16
)

// boardLayout shares out a picture. No panel is ever over the map.
type boardLayout struct {
	whole image.Rectangle
	// cans is the bar's second row, if it needs one.
	bar, cans image.Rectangle
	// A large picture has a side, for the roster, the minimap, cards and the log. A small one has
	// only faces for a roster, a strip for any effects, and another for a boss.
	side, faces, chips, boss image.Rectangle
	// yard takes the place of the faces and the effects in a yard, with its waves and spoils.
	yard image.Rectangle
	// words holds the hint, and in a small picture a card or the log too.
	words, buttons image.Rectangle
	// shown is the map's part. The camera is aimed for usual, which is the same but when a
	// panel has grown for a while, so that the map then moves no more than it must.
	shown, usual image.Rectangle
}

func cutTop(area *image.Rectangle, height int) image.Rectangle {
	strip := *area
	strip.Max.Y = min(area.Max.Y, area.Min.Y+height)
	area.Min.Y = strip.Max.Y
	return strip
}

func cutBottom(area *image.Rectangle, height int) image.Rectangle {
	strip := *area
	strip.Min.Y = max(area.Min.Y, area.Max.Y-height)
	area.Max.Y = strip.Min.Y
	return strip
}

func cutLeft(area *image.Rectangle, width int) image.Rectangle {
	strip := *area
	strip.Max.X = min(area.Max.X, area.Min.X+width)
	area.Min.X = strip.Max.X
	return strip
}

func cutRight(area *image.Rectangle, width int) image.Rectangle {
	strip := *area
	strip.Min.X = max(area.Min.X, area.Max.X-width)
	area.Max.X = strip.Min.X
	return strip
}

func (r *Renderer) layOutBoard(f *screen.Frame) (l boardLayout) {
	b, rest := f.Board, r.Bounds()
	if f.NoHUD {
		return boardLayout{whole: rest, shown: rest, usual: rest}
	}
	if showsBoardBeside(f) {
		beside := r.besidePage(f)
		return boardLayout{whole: rest, shown: beside, usual: beside}
	}
	l.whole = rest
	switch {
	case rest.Dy() < 280:
		l.bar = cutTop(&rest, slimBarHeight+2*barGap)
	case rest.Dx() < 600 && (len(b.View.Bin) > 0 || len(b.View.Labels) > 0):
		l.bar = cutTop(&rest, barHeight+2*barGap)
		l.cans = cutTop(&rest, slimBarHeight+barGap)
	default:
		l.bar = cutTop(&rest, barHeight+2*barGap)
	}
	if len(r.prompts(b.Buttons)) > 0 {
		l.buttons = cutBottom(&rest, buttonHeight+2*barGap)
	}
	switch {
	case r.Size.X >= 520 && r.Size.Y >= 280:
		l.cutLarge(b, rest)
	case b.View.Yard != nil:
		l.cutSmallYard(b, rest)
	default:
		l.cutSmall(b, rest)
	}
	return l
}

func (l *boardLayout) cutLarge(b *screen.Board, rest image.Rectangle) {
	l.usual = rest
	l.usual.Max = rest.Max.Sub(image.Pt(sideWidth, wordsHeight(art.LineHeight)))
	l.words = cutBottom(&rest, wordsHeight(max(art.LineHeight, paint.ParagraphHeight(b.Hint, rest.Dx()-2*padding))))
	l.side = cutRight(&rest, sideWidth)
	if yardBoss(b.View) != nil {
		l.boss = cutTop(&rest, bossBarHeight)
		l.usual.Min.Y = rest.Min.Y
	}
	l.shown = rest
}

func (l *boardLayout) cutSmall(b *screen.Board, rest image.Rectangle) {
	whole, lines := rest, max(2, min(4, rest.Dy()/80))
	width := rest.Dx() - 2*padding
	needed := paint.ParagraphHeight(b.Hint, width) + newsHeight(b, width)
	if b.HasCard() {
		needed = paint.ParagraphHeight(b.Hint, width) + briefHeight(b.Focus.Entries, width)
	}
	// The hero, with a tile all round, always has room.
	most := rest.Dy() - 3*tile - chipHeight - bossBarHeight
	l.words = cutBottom(&rest, min(most, wordsHeight(max(needed, lines*art.LineHeight))))
	if whole.Dx() > whole.Dy() {
		l.faces = cutRight(&rest, faceWidth+2*barGap)
	} else {
		l.faces = cutTop(&rest, faceHeight+barGap)
	}
	l.usual = rest
	l.usual.Max.Y = whole.Max.Y - wordsHeight(lines*art.LineHeight)
	if len(b.View.Hero.Statuses) > 0 || b.View.Hero.Shield > 0 {
		l.chips = cutTop(&rest, chipHeight)
	}
	if bossOf(b.View) != nil {
		l.boss = cutTop(&rest, bossBarHeight)
	}
	l.shown = rest
}

func wordsHeight(text int) int { return text + 5 }
