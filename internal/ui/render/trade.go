package render

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const tradeRowHeight = 25

// optionName words an action and what it fires, as in "Counter east: Arrow".
func optionName(b *screen.Board, o *outlook.Option) string {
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
	switch {
	case o.Spell == nil:
		return name
	case o.Also != nil:
		return name + ": " + narrate.Capital(o.Also.Name) + "+" + narrate.Capital(o.Spell.Name)
	}
	return name + ": " + narrate.Capital(o.Spell.Name)
}

func optionGain(o *outlook.Option) string {
	switch {
	case o.Clears:
		return "clears the yard"
	case o.Kills > 0:
		return fmt.Sprintf("deals %d, kills %d", o.Dealt, o.Kills)
	}
	return "deals " + strconv.Itoa(o.Dealt)
}

func optionCost(o *outlook.Option) (string, art.Shade) {
	switch {
	case o.Fatal:
		return "fatal", art.Salmon
	case o.Harm > 0 && o.Clogs:
		return fmt.Sprintf("-%d, dud", o.Harm), art.Salmon
	case o.Harm > 0:
		return fmt.Sprintf("-%d HP", o.Harm), art.Salmon
	case o.Clogs:
		return "a dud", art.Yellow
	}
	return "safe", art.Lime
}

// optionShades are those of the aim that an option has on the board.
func optionShades(o *outlook.Option) (edge, text art.Shade) {
	if o.Action.Verb == view.Counter {
		return art.Violet, art.Lilac
	}
	return art.Blue, art.Sky
}

// drawTrade has a plate for each way to spend the Beat.
func (r *Renderer) drawTrade(b *screen.Board, area image.Rectangle) {
	for i := range b.Trade {
		o, row := &b.Trade[i], cutTop(&area, tradeRowHeight)
		row.Max.Y--
		edge, shade := optionShades(o)
		r.Fill(row.Inset(1), edge.Dim(4))
		r.Outline(row, edge)
		inside := row.Inset(2)
		if icon := cutLeft(&inside, tile+4); o.Spell != nil && o.Spell.Can != nil {
			r.BlitCentred(r.sprites.Named(o.Spell.Can.Sprite).Frame(0), icon)
		}
		at := inside.Min.Add(image.Pt(2, 1))
		name, _ := paint.BreakLine(optionName(b, o), inside.Dx()-2)
		r.Text(name, at, shade)
		r.drawUpshot(o, image.Pt(at.X, at.Y+10), inside.Max.X-2)
	}
}

// drawBriefTrade has a line for each.
func (r *Renderer) drawBriefTrade(b *screen.Board, area image.Rectangle) {
	r.Fill(area, art.Plum.Dim(2))
	top := area.Min.Y + (area.Dy()-len(b.Trade)*art.LineHeight)/2 + 2
	area = area.Inset(3)
	column := 0
	for i := range b.Trade {
		column = min(max(column, art.TextWidth(optionName(b, &b.Trade[i]))+padding), area.Dx()/2)
	}
	for i := range b.Trade {
		o, at := &b.Trade[i], image.Pt(area.Min.X+2, top+i*art.LineHeight)
		_, shade := optionShades(o)
		name, _ := paint.BreakLine(optionName(b, o), column)
		r.Text(name, at, shade)
		r.drawUpshot(o, at.Add(image.Pt(column, 0)), area.Max.X-2)
	}
}

// drawUpshot writes what an option gains from a point, and what it costs up to an x.
func (r *Renderer) drawUpshot(o *outlook.Option, at image.Point, right int) {
	cost, shade := optionCost(o)
	r.Text(optionGain(o), at, art.White)
	r.Text(cost, image.Pt(right-art.TextWidth(cost), at.Y), shade)
}
