package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// hudShade is the back of all that is beside the map.
var hudShade = art.Ink.Dim(1)

func (r *Renderer) drawHUD(f *screen.Frame) {
	b, l, clock := f.Board, &r.board, r.calm.Motion(f.Clock)
	r.drawWarning(b, clock)
	r.drawPointers()
	r.drawBanner(b)
	panels := [...]image.Rectangle{l.bar, l.cans, l.side, l.faces, l.chips, l.boss, l.yard, l.words, l.buttons}
	for _, area := range panels {
		if !area.Empty() {
			r.Fill(area, hudShade)
			r.claim(area, input.Target{})
		}
	}
	r.drawBar(b, clock)
	r.drawYardBoss(b, l.boss)
	switch {
	case !l.yard.Empty():
		r.drawYardPanel(b)
		r.drawYardWords(b)
	case l.side.Empty():
		r.drawSmallPanels(b)
	default:
		r.drawSide(b, clock)
		r.drawHint(b, l.words)
	}
	buttons := r.prompts(b.Buttons)
	for buttonsWidth(buttons) > l.buttons.Dx()-2*margin && len(buttons) > 0 {
		buttons = buttons[1:]
	}
	r.drawButtons(buttons, l.buttons.Max.X-margin-buttonsWidth(buttons), l.buttons.Min.Y+barGap)
	r.outlineFocusedField(b.Focus)
	r.drawEntrance(b)
}

// drawSide stacks the effects, and the roster or else the minimap. What is left is for a card, or
// the log.
func (r *Renderer) drawSide(b *screen.Board, clock time.Duration) {
	const leastForWords = 3 * art.LineHeight
	rest := r.board.side.Inset(barGap)
	if b.View.Yard != nil {
		r.drawYardSide(b, &rest)
	}
	for index, field := range b.Fields {
		if field.Group == screen.Effect && rest.Dy() > rest.Dx() {
			r.drawChip(field, index, cutTop(&rest, chipHeight))
			rest.Min.Y++
		}
	}
	if bossOf(b.View) != nil && b.View.Yard == nil {
		r.drawBossBar(b, cutTop(&rest, bossBarHeight+1))
	}
	room := rest
	forTrade := tradeHeight(b, rest.Dx())
	room.Max.Y -= max(leastForWords, forTrade+barGap)
	switch fighting := b.View.Threatened() && len(b.Intents) > 0; {
	case fighting && r.floor.realTime:
		r.drawMinimap(b, cutTop(&room, minimapHeight), clock)
		room.Min.Y += barGap
		rest.Min.Y = r.drawRoster(b, room)
	case fighting:
		rest.Min.Y = r.drawRoster(b, room)
	case b.View.Yard == nil && !r.floor.showsWholeFloor():
		rest.Min.Y = r.drawMinimap(b, cutTop(&room, minimapHeight), clock)
	}
	rest.Min.Y += barGap
	if b.HasCard() {
		r.drawCard(b.Focus, rest)
		return
	}
	r.drawTrade(b, cutBottom(&rest, forTrade))
	if _, entering := r.floor.entrance(); !entering { // its band would cut the lines
		r.drawLog(b, rest.Inset(barGap))
	}
}

func (r *Renderer) drawSmallPanels(b *screen.Board) {
	l := &r.board
	if b.View.Threatened() {
		r.drawFaces(b, b.Roster(), image.Rect(l.faces.Min.X+barGap, l.faces.Min.Y+1, l.faces.Max.X, l.faces.Max.Y))
	}
	r.drawBossBar(b, l.boss)
	chips := l.chips
	for index, field := range b.Fields {
		if width := chipWidth(field); field.Group == screen.Effect && chips.Dx() >= width+barGap {
			chips.Min.X += barGap
			r.drawChip(field, index, cutLeft(&chips, width))
		}
	}
	words := l.words
	if b.Hint != "" {
		r.drawHint(b, cutBottom(&words, wordsHeight(paint.ParagraphHeight(b.Hint, words.Dx()-2*padding))))
		words.Max.Y += 3
	}
	text := image.Rect(words.Min.X+padding, words.Min.Y+2, words.Max.X-padding, words.Max.Y-1)
	if b.HasCard() {
		r.drawBrief(b.Focus.Entries, text)
	} else {
		r.drawLog(b, text)
	}
}

func chipWidth(field screen.Field) int {
	return art.TextWidth(field.Label) + art.TextWidth(field.Value) + 33
}

// drawChip draws an active effect.
func (r *Renderer) drawChip(field screen.Field, index int, area image.Rectangle) {
	shade := toneShade(field.Tone)
	r.Outline(area, shade.Dim(3))
	r.BlitCentred(r.sprites.Named(field.Sprite).Frame(0), paint.Box(area.Min.X+3, area.Min.Y, chipHeight, chipHeight))
	r.Text(briefName(field.Label, area.Dx()-31-art.TextWidth(field.Value)), area.Min.Add(image.Pt(21, 4)), shade)
	r.Text(field.Value, image.Pt(area.Max.X-padding-art.TextWidth(field.Value), area.Min.Y+4), art.White)
	r.claim(area, input.Target{Kind: input.Field, Index: index})
}

func (r *Renderer) drawHint(b *screen.Board, area image.Rectangle) {
	shade := art.Sand
	if b.Urgent && b.Hint != "" {
		shade = art.White
		r.Fill(area, art.Wine.Dim(1))
	} else if b.Lesson > 0 {
		r.drawLessonLine(b.Hint, area)
		return
	}
	r.CentredParagraph(b.Hint, middleOf(area).X, area.Min.Y+4, area.Dx()-2*padding, shade)
}

// drawBanner names a floor as the hero arrives, unless it arrives in a fight.
func (r *Renderer) drawBanner(b *screen.Board) {
	const shown, fading = 1100 * time.Millisecond, 60 * time.Millisecond
	area := r.board.shown
	if b.View.Threatened() || b.View.Yard != nil || area.Dy() < 8*tile || paint.HeadingWidth(b.Place) > area.Dx() {
		return
	}
	top, x := area.Min.Y+tile, middleOf(area).X
	if r.floor.onPicture(paint.Around(r.floor.hero, 0)).Min.Y < middleOf(area).Y {
		top = area.Max.Y - 3*tile
	}
	for _, turn := range b.Turns {
		if dim := int((turn.Age - shown) / fading); turn.Arrived && !turn.Settled && dim < art.Darkest {
			r.CentredText(b.Floor, x, top, art.Silver.Dim(dim))
			r.Heading(b.Place, image.Pt(x-paint.HeadingWidth(b.Place)/2, top+art.LineHeight+1), art.Sand.Dim(dim))
		}
	}
}

// drawWarning reddens the map's edges while HP is low.
func (r *Renderer) drawWarning(b *screen.Board, clock time.Duration) {
	for _, field := range b.Fields {
		if field.Group == screen.Health && field.Tone == narrate.Bad {
			pulse := [...]int{0, 1, 2, 1}[r.calm.Blink(clock, 200*time.Millisecond)%4]
			for inset := range 3 {
				r.Outline(r.board.shown.Inset(inset), art.Red.Dim(pulse+inset))
			}
		}
	}
}
