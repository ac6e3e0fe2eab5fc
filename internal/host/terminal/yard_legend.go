package terminal

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
)

// drawGroundKey names the signs, terrain, props and traps that are in this yard, in as many rows as there are.
func (p *painter) drawGroundKey(b *screen.Board, area image.Rectangle) {
	var named []string
	row := box(area.Min.X, area.Min.Y, area.Dx(), 1)
	add := func(shown glyph, name string) {
		if name == "" || slices.Contains(named, name) {
			return
		}
		named = append(named, name)
		if columns(name)+2 > row.Dx() {
			row = box(area.Min.X, row.Max.Y, area.Dx(), 1)
		}
		if row.Min.Y < area.Max.Y {
			p.put(&row, string(shown.face)+" ", strong(shown.faceShade))
			p.put(&row, name, pen(art.Ash))
			row.Min.X += gap
		}
	}
	if len(blastTiles(b)) > 0 {
		add(blastGlyph, "blast")
	}
	for _, t := range slices.Backward(b.Things.All()) {
		shown := p.glyphs.of(t.Symbol)
		if t.Early > 0 {
			shown.face = earlyGlyph.face
		} else if t.IsMark() {
			shown = unstoppableGlyph
		}
		add(shown, keyName(t))
	}
}

// keyName is empty for what the sidebar names, and for what needs no name.
func keyName(t things.Thing) string {
	switch {
	case t.IsMark() && t.Mark != nil && t.Mark.Spell.Unstoppable:
		return t.Mark.Spell.Name + ": no counter"
	case t.IsMark() && t.Early > 0:
		return fmt.Sprint("hit in ", t.Early)
	case t.Tile != nil:
		return t.Tile.Name
	case t.Cloud != nil:
		return "cloud"
	case t.Layer == things.Traps && t.Body.Creature.LastSpell != nil:
		return t.Body.Kind + ": " + t.Body.Creature.LastSpell.Name
	case t.Body != nil && t.Layer != things.Remains && (t.Body.Creature.IsProp() || t.Body.Creature.IsTrap()):
		return t.Body.Kind
	}
	return ""
}

// yardLegend lists the signs of a fight in a yard, and then as much terrain as there are rows for.
func (p *painter) yardLegend(rules *content.Rules, rows int) (lines []pageLine) {
	add := func(g glyph, text string) {
		text = fit(text, legendWidth-2*pagePadding-tileWidth)
		lines = append(lines, pageLine{glyph: g, column: tileWidth + 1, line: line{text, pen(art.Silver)}})
	}
	add(fixed(symbol.HeroGlyph(grid.East)), "You, and your facing")
	add(pair("-2", art.Salmon), "HP it costs; "+killSign+" kills")
	add(glyph{'a', strikeBadge, art.Tan, art.Salmon}, "An enemy: it strikes")
	add(glyph{'a', markBadge, art.Tan, art.Orange}, "It is about to mark")
	add(glyph{markGlyph.face, '1', art.Salmon, art.Yellow}, "A mark, made by a1")
	add(glyph{earlyGlyph.face, '3', art.Orange, art.Orange}, "Hit in 3 turns")
	add(aimGlyph, "Your aim; "+counterGlyph.String()+" stolen")
	add(glyph{fronts[grid.West], '█', art.White, art.Silver}, "Its front; armour")
	add(ghostSides, "Where a body lands")
	add(blastGlyph, "A blast or a shock")
	add(glyph{symbol.HatchFace, 'a', art.Yellow, art.Tan}, "Hatch; who is due")
	var named []string
	addOnce := func(s symbol.Symbol, name string) {
		if !slices.Contains(named, name) {
			named = append(named, name)
			add(p.glyphs.of(s), narrate.Capital(name))
		}
	}
	for _, tile := range rules.Tiles {
		if tile.Own && (tile.Way == 0 || tile.Way == grid.East) {
			addOnce(symbol.Tile(tile), tile.Name)
		}
	}
	for _, kind := range rules.Enemies {
		if kind.IsProp() || kind.IsTrap() {
			addOnce(symbol.Creature(kind), kind.Name)
		}
	}
	return shorten(lines, rows)
}
