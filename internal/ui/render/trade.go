package render

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// A plate has a line more if its cost does not fit beside its gain.
const (
	tradeRowHeight  = 25
	tradeLineHeight = 10
	tradeIconWidth  = tile + 4
)

// optionDeed words an action, as in "Counter east".
func optionDeed(b *screen.Board, o *outlook.Option) string {
	way := " " + o.Action.Way.String()
	name := "Face" + way
	switch {
	case o.Action.Verb == view.Counter:
		name = "Counter" + way
	case o.Bumps:
		name = narrate.Capital(cmp.Or(b.Rules.Hero.Verb, "bump")) + way
	case o.Action.Verb == view.Step:
		name = "Step" + way
	case o.Action.Way == 0:
		name = "Wait"
	}
	return name
}

// optionName words an action and what it fires, as in "Counter east: Arrow".
func optionName(b *screen.Board, o *outlook.Option) string {
	name := optionDeed(b, o)
	switch {
	case o.Spell == nil:
		return name
	case o.Also != nil:
		return name + ": " + narrate.Capital(o.Also.Name) + "+" + narrate.Capital(o.Spell.Name)
	}
	return name + ": " + narrate.Capital(o.Spell.Name)
}

// optionGain words what it would achieve, in full if that fits a width, and otherwise only the most of it.
func optionGain(o *outlook.Option, width int) string {
	deals, kills := fmt.Sprint("deals ", o.Dealt), fmt.Sprint("kills ", o.Kills)
	full, brief := deals, deals
	switch {
	case o.Clears:
		full, brief = "clears the yard", "clears"
	case o.Kills > 0 && o.Dealt == 0:
		full, brief = kills, kills
	case o.Kills > 0:
		full, brief = deals+", "+kills, kills
	}
	if art.TextWidth(full) <= width {
		return full
	}
	return brief
}

func optionCost(o *outlook.Option) (string, art.Shade) {
	switch {
	case o.Fatal:
		return "fatal", art.Salmon
	case o.Harm > 0:
		return o.Price.With(o.Harm), art.Salmon
	case len(o.Price) > 0:
		return o.Price.With(0), art.Yellow
	}
	return "safe", art.Lime
}

// upshotWidth is what an option's gain, in full, and its cost need on one line.
func upshotWidth(o *outlook.Option) int {
	cost, _ := optionCost(o)
	return art.TextWidth(optionGain(o, math.MaxInt)) + padding + art.TextWidth(cost)
}

// optionShades are those of the aim that an option has on the board.
func optionShades(o *outlook.Option) (edge, text art.Shade) {
	if o.Action.Verb == view.Counter {
		return art.Violet, art.Lilac
	}
	return art.Blue, art.Sky
}

// plateHeight is that of an option's plate of some width.
func plateHeight(o *outlook.Option, width int) int {
	if upshotWidth(o) > width-tradeIconWidth-2*margin {
		return tradeRowHeight + tradeLineHeight
	}
	return tradeRowHeight
}

func tradeHeight(b *screen.Board, width int) (height int) {
	for i := range b.Trade {
		height += plateHeight(&b.Trade[i], width)
	}
	return height
}

// drawTrade has a plate for each way to spend the Beat.
func (r *Renderer) drawTrade(b *screen.Board, area image.Rectangle) {
	for i := range b.Trade {
		o := &b.Trade[i]
		height := plateHeight(o, area.Dx())
		row := cutTop(&area, height)
		row.Max.Y--
		edge, shade := optionShades(o)
		r.Fill(row.Inset(1), edge.Dim(4))
		r.Outline(row, edge)
		r.claim(row, b.TradeTarget(i))
		inside := row.Inset(2)
		icon := cutLeft(&inside, tradeIconWidth)
		if o.Spell != nil {
			r.BlitCentred(stillOf(r.sprites.Named(symbol.SpellSprite(o.Spell))), cutTop(&icon, tradeIconWidth))
		}
		at, right := inside.Min.Add(image.Pt(2, 1)), inside.Max.X-2
		name, _ := paint.BreakLine(optionName(b, o), inside.Dx()-2)
		r.Text(name, at, shade)
		r.Text(optionGain(o, right-at.X), at.Add(image.Pt(0, tradeLineHeight)), art.White)
		r.drawCost(o, image.Rect(row.Min.X+margin, at.Y+tradeLineHeight+height-tradeRowHeight, right, row.Max.Y))
	}
}

// drawBriefTrade has a line for each. The cost is the last thing to give way.
func (r *Renderer) drawBriefTrade(b *screen.Board, area image.Rectangle) {
	r.Fill(area, art.Plum.Dim(2))
	top := area.Min.Y + (area.Dy()-len(b.Trade)*art.LineHeight)/2 + 2
	left, right := area.Min.X+5, area.Max.X-5
	column, upshots := 0, 0
	for i := range b.Trade {
		column = max(column, art.TextWidth(optionName(b, &b.Trade[i]))+padding)
		upshots = max(upshots, upshotWidth(&b.Trade[i]))
	}
	for i := range b.Trade {
		o := &b.Trade[i]
		row := image.Rect(left, top+i*art.LineHeight, right, area.Max.Y)
		name, width := optionName(b, o), column
		if column+upshots > row.Dx() {
			width = art.TextWidth(name) + padding
		}
		if width+upshotWidth(o) > row.Dx() {
			name = optionDeed(b, o)
			width = art.TextWidth(name) + padding
		}
		_, shade := optionShades(o)
		r.Text(name, cutLeft(&row, width).Min, shade)
		room := row.Dx() - r.drawCost(o, row) - margin
		if gain := optionGain(o, room); art.TextWidth(gain) <= room {
			r.Text(gain, row.Min, art.White)
		}
	}
}

// drawCost writes it at the top right of an area, and returns its width.
func (r *Renderer) drawCost(o *outlook.Option, area image.Rectangle) int {
	cost, shade := optionCost(o)
	cost = elide(cost, area.Dx())
	r.Text(cost, image.Pt(area.Max.X-art.TextWidth(cost), area.Min.Y), shade)
	return art.TextWidth(cost)
}
