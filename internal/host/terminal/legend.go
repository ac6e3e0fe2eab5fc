package terminal

import (
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/symbol"
)

const legendWidth = 28

// legend lists the glyphs of a campaign, but for the enemies and items that the help shows.
func (p *painter) legend() (lines []pageLine) {
	rules := p.glyphs.rules
	clock, live := rules.HasClock(), rules.Rules.RealTime
	add := func(needed bool, g glyph, text string) {
		if needed {
			lines = append(lines, pageLine{glyph: g, column: tileWidth + 1, line: line{text, pen(art.Silver)}})
		}
	}
	needsSight := func(e campaign.Enemy) bool { return e.Brain != campaign.Relentless }
	hasAwareness := slices.ContainsFunc(rules.Enemies, needsSight)
	add(!clock, fixed(symbol.HeroGlyph(0)), "You")
	add(clock, fixed(symbol.HeroGlyph(grid.East)), "You, and your facing")
	add(true, pair("##", art.Tan), "Wall")
	add(true, pair("·.", art.Ash), "In sight; remembered")
	add(true, fixed(symbol.Door.Glyph), "Door")
	add(true, fixed(symbol.Ladder.Glyph), "Ladder; "+fixed(symbol.ShutLadder.Glyph).String()+" if shut")
	add(!live, pair(string(symbol.CanFace)+"r", art.Red), "A can: this is red")
	add(hasAwareness, glyph{'a', 'z', art.Tan, art.Sky}, "An enemy, unaware")
	add(hasAwareness, glyph{'a', '!', art.Tan, art.Salmon}, "It sees you")
	add(hasAwareness, glyph{'a', '?', art.Tan, art.Yellow}, "It is searching")
	add(clock, fixed(symbol.LostGlyph), "Where one was last")
	add(clock, glyph{'a', '1', art.Tan, art.Yellow}, "The maker of marks 1")
	add(clock, glyph{markGlyph.face, '1', art.Salmon, art.Yellow}, "A mark: will be hit")
	add(clock, markGlyph, "Several marks")
	add(clock, aimGlyph, "Your aim")
	add(clock, glyph{aimGlyph.face, '1', art.Sky, art.Yellow}, "Your aim, on a mark")
	add(clock && !live, counterGlyph, "A counter's aim")
	add(clock && !live, glyph{previewFace, symbol.Arrow(grid.East), art.White, art.Sky}, "A previewed step")
	add(clock && !live, pair(fixed(symbol.CloudGlyph).String(), art.Silver), "A cloud")
	add(live, fixed(symbol.Sweep.Glyph), "A sword will sweep")
	add(live, pair("→→", art.White), "An arrow in flight")
	add(rules.Relic() >= 0, trailGlyph, "The way out")
	hasTraps := slices.ContainsFunc(rules.Enemies, func(e campaign.Enemy) bool { return e.Brain == campaign.Trap })
	add(hasTraps, pair(string(symbol.TrapFace)+" ", art.Orange), "A trap")
	add(true, fixed(symbol.ScrapsGlyph), "Scraps")
	return lines
}

func (p *painter) drawLegend(x int) {
	lines := p.legend()
	if rules := p.glyphs.rules; rules.HasYards() {
		lines = p.yardLegend(content.Compile(rules), p.size.Y-2)
	}
	height := max(len(lines)+2, bookHeight)
	panel := box(x, (p.size.Y-height)/2, legendWidth, height)
	p.panel(panel, "On the map", pen(art.Steel))
	p.drawLines(lines, panel.Min.Add(image.Pt(pagePadding, (height-len(lines))/2)))
}
