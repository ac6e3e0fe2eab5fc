package terminal

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// gap parts the things on a row.
const gap = 2

// killSign goes before the number of enemies that would die.
const killSign = "k"

// put writes text at the start of a row, and takes those cells from it.
func (c *canvas) put(row *image.Rectangle, text string, k ink) {
	if row.Dx() > 0 {
		row.Min.X = c.text(row.Min.X, row.Min.Y, fit(text, row.Dx()), k)
	}
}

// drawChips draws the fields of some groups along a row, and lets each be examined.
func (p *painter) drawChips(b *screen.Board, row image.Rectangle, groups ...screen.FieldGroup) {
	for _, group := range groups {
		for index, field := range b.Fields {
			if field.Group != group {
				continue
			}
			start, target := row.Min.X, input.Target{Kind: input.Field, Index: index}
			p.put(&row, field.Label+" ", pen(art.Ash))
			p.put(&row, field.Value, toneInk(field.Tone))
			if group == screen.Wave {
				p.drawFaces(b.View, field.Sprites, &row)
			}
			p.claim(image.Rect(start, row.Min.Y, row.Min.X, row.Max.Y), target)
			if b.Focus != nil && b.Focus.Target == target {
				p.text(row.Min.X, row.Min.Y, string(cursorBadge), strong(art.Yellow))
			}
			row.Min.X += gap + 1
		}
	}
}

// drawFaces draws the enemies that are due, given their sprites.
func (p *painter) drawFaces(v *view.View, sprites []string, row *image.Rectangle) {
	before := ": "
	for _, sprite := range sprites {
		i := slices.IndexFunc(v.Yard.Due, func(a view.Arrival) bool { return a.Kind.Sprite == sprite })
		if i < 0 {
			continue
		}
		shown := p.glyphs.of(symbol.Creature(v.Yard.Due[i].Kind))
		p.put(row, before, pen(art.Ash))
		p.put(row, string(shown.face), strong(shown.faceShade))
		before = ""
	}
}

// drawSteps gives the sign of every direction key, shoves included, and of a wait.
func (p *painter) drawSteps(b *screen.Board, row image.Rectangle) {
	if b.Aim == nil {
		return
	}
	add := func(name string, step outlook.Step) {
		cost := sign(step)
		p.put(&row, name+" ", pen(art.Ash))
		p.put(&row, cost.text, cost.ink)
		if saysAll := step.Fatal || step.Clears && step.Harm == 0; step.Kills > 0 && !saysAll {
			p.put(&row, fmt.Sprint(" ", killSign, step.Kills), strong(art.Lime))
		}
		row.Min.X += gap
	}
	for _, step := range b.Steps {
		name := string(symbol.Arrow(step.Way))
		if body, there := b.View.BodyAt(step.To); there {
			name += " " + string(symbol.Creature(body.Creature).Glyph.Face)
		}
		add(name, step)
	}
	if !b.Previewing {
		add("wait", outlook.Outcome(b.View, b.Aim))
	}
}

// tradeLines sets a counter beside the best use of the front can, on one row if they fit.
func tradeLines(b *screen.Board, width int) []line {
	var options []string
	for _, option := range b.Trade {
		options = append(options, optionText(b.View, option))
	}
	if both := strings.Join(options, "  │  "); columns(both)+2 <= width && both != "" {
		options = []string{both}
	}
	for i, option := range options {
		options[i] = fit("  "+option, width)
	}
	return inked(options, pen(art.Lilac))
}

func optionText(v *view.View, o outlook.Option) string {
	way := cmp.Or(o.Action.Way, v.Hero.Facing)
	verb := map[view.Verb]string{view.Counter: "Counter", view.Wait: "Face", view.Step: "Go"}[o.Action.Verb]
	fires := fmt.Sprint(narrate.Capital(o.Spell.String()), " deals ", o.Dealt)
	switch {
	case o.Also != nil:
		fires = fmt.Sprint("both deal ", o.Dealt)
	case o.Spell == nil && o.Dealt > 0:
		fires = fmt.Sprint("no can, deals ", o.Dealt)
	case o.Spell == nil:
		fires = "no can"
	}
	text := fmt.Sprintf("%s %c: %s", verb, symbol.Arrow(way), fires)
	if o.Kills > 0 {
		text += fmt.Sprint(", kills ", o.Kills)
	}
	if o.Clears && o.Harm > 0 && !o.Fatal { // the sign has room only for the cost
		text += ", win"
	}
	if len(o.Price) > 0 {
		return text + ", " + o.Price.With(o.Harm)
	}
	return text + ", " + sign(outlook.Step{Harm: o.Harm, Fatal: o.Fatal, Clears: o.Clears}).text
}
