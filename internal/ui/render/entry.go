package render

import (
	"image"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// entryLayout shares out a page that takes text. A low picture has no head, and its buttons are
// beside the line.
type entryLayout struct {
	panel, head, line, reading, keys, buttons image.Rectangle
}

func (r *Renderer) layOutEntry(page *screen.Page) (l entryLayout) {
	const lineHeight, lowButton = 24, 62
	entry, room := page.Entry, r.Bounds().Inset(1)
	pitch, readingLines := image.Pt(33, 27), 2
	if r.touch {
		pitch = image.Pt(fingerHeight+12, fingerHeight+2)
	}
	if r.Size.Y > r.Size.X {
		pitch.X, readingLines = fingerHeight+12, 3
	}
	rows, reading := len(entry.Keys)/entry.Columns, readingLines*art.LineHeight+margin
	size := image.Pt(entry.Columns*pitch.X-keyGap, paint.HeadingHeight+lineHeight+reading+(rows+1)*pitch.Y)
	size = size.Add(image.Pt(2*padding, 2*padding+margin))
	low := size.Y > room.Dy()
	if low {
		pitch.Y = min(pitch.Y, fingerHeight)
		size = image.Pt(max(size.X, 440), (rows+1)*pitch.Y-keyGap+reading+2*margin)
	}
	l.panel = centred(image.Pt(min(size.X, room.Dx()), min(size.Y, room.Dy())), room)
	body := l.panel.Inset(padding)
	if low {
		body = l.panel.Inset(3)
		l.line = cutTop(&body, pitch.Y-keyGap)
		l.buttons = cutRight(&l.line, len(page.Buttons)*lowButton-keyGap)
		l.line.Max.X -= keyGap
	} else {
		l.head = cutTop(&body, paint.HeadingHeight+margin)
		l.line = cutTop(&body, lineHeight)
		l.buttons = cutBottom(&body, pitch.Y-keyGap)
		body.Max.Y -= keyGap
	}
	l.keys = cutBottom(&body, rows*pitch.Y-keyGap)
	l.reading = body
	l.keys.Min.X += (l.keys.Dx() + keyGap) % entry.Columns / 2 // keys of one width leave some over
	return l
}

// drawTextEntry draws the line that is being typed, over its keyboard.
func (r *Renderer) drawTextEntry(f *screen.Frame) {
	page, entry, l := f.Page, f.Page.Entry, r.layOutEntry(f.Page)
	r.Tint(r.Bounds(), art.Dim(2))
	r.Outline(l.panel.Inset(-1), art.Void)
	r.Fill(l.panel, art.Ink)
	r.Outline(l.panel, art.Steel)
	if !l.head.Empty() {
		r.Heading(page.Title, image.Pt(middleOf(l.head).X-paint.HeadingWidth(page.Title)/2, l.head.Min.Y+2), art.Sand)
	}
	r.drawTypedLine(entry.Text, l.line, r.calm.Motion(f.Clock))
	shade := toneShade(entry.Reading.Tone)
	if entry.Reading.Tone == narrate.Plain {
		shade = art.Ash
	}
	height := paint.ParagraphHeight(entry.Reading.Text, l.reading.Dx())
	r.CentredParagraph(entry.Reading.Text, middleOf(l.reading).X, middleOf(l.reading).Y-height/2+2, l.reading.Dx(), shade)
	count := image.Pt(entry.Columns, len(entry.Keys)/entry.Columns)
	for i, key := range entry.Keys {
		area := cell(l.keys, image.Pt(i%count.X, i/count.X), count)
		r.drawTypingKey(key, area, i == entry.Cursor)
		r.claim(withGaps(area), input.Target{Kind: input.Choice, Index: i})
	}
	for i, button := range page.Buttons {
		area := cell(l.buttons, image.Pt(i, 0), image.Pt(len(page.Buttons), 1))
		if keyed := button.Key + ": " + button.Label; strings.TrimSpace(button.Key) != "" && art.TextWidth(keyed)+margin <= area.Dx() {
			button.Label = keyed
		}
		r.drawKey(button, area)
		if len(entry.Keys)+i == entry.Cursor {
			r.Outline(area.Inset(-1), art.White)
		}
	}
}

// drawTypedLine shows the end of a line, in large letters if all of it fits so.
func (r *Renderer) drawTypedLine(text string, box image.Rectangle, clock time.Duration) {
	r.Fill(box, art.Void)
	r.Outline(box, art.Sky)
	x, width := box.Min.X+padding, box.Dx()-3*padding
	if paint.HeadingWidth(text) <= width {
		x = r.Heading(text, image.Pt(x, middleOf(box).Y-art.CapHeight-1), art.White).X
	} else {
		for art.TextWidth(text) > width {
			_, size := utf8.DecodeRuneInString(text)
			text = text[size:]
		}
		r.Text(text, image.Pt(x, textTop(box)), art.White)
		x += art.TextWidth(text) + 1
	}
	if paint.Periods(clock, paint.IdlePeriod)%2 == 0 {
		r.Fill(paint.Box(x, middleOf(box).Y-art.CapHeight-1, 2, 2*art.CapHeight+2), art.Yellow)
	}
}

func (r *Renderer) drawTypingKey(key screen.Key, area image.Rectangle, underCursor bool) {
	face, shade := r.keyCap(area, underCursor, false), art.White
	if underCursor {
		r.Outline(area.Inset(-1), art.White)
	}
	if key.Special {
		shade = art.Yellow
	}
	middle := middleOf(face)
	switch {
	case key.Label == " ":
		r.Fill(paint.Box(middle.X-7, middle.Y+2, 14, 2), shade)
		r.Fill(paint.Box(middle.X-7, middle.Y-1, 2, 3), shade)
		r.Fill(paint.Box(middle.X+5, middle.Y-1, 2, 3), shade)
	case r.touch && paint.HeadingWidth(key.Label) <= face.Dx()-2*padding:
		r.Heading(key.Label, middle.Sub(image.Pt(paint.HeadingWidth(key.Label)/2-1, art.CapHeight+1)), shade)
	default:
		r.CentredText(key.Label, middle.X, textTop(face), shade)
	}
}
