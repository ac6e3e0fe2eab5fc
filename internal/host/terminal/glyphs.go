package terminal

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// glyph is a tile's two cells: what is there, and a badge that says more of it.
type glyph struct {
	face, badge           rune
	faceShade, badgeShade art.Shade
}

func (g glyph) String() string { return string([]rune{g.face, g.badge}) }

func pair(text string, shade art.Shade) glyph {
	runes := []rune(text)
	return glyph{runes[0], runes[1], shade, shade}
}

// fixed returns a glyph that has its own colours.
func fixed(g symbol.Glyph) glyph { return glyph{g.Face, g.Badge, g.FaceShade, g.BadgeShade} }

// The glyphs of what the terminal adds to the things on the board.
var (
	markGlyph        = fixed(symbol.Mark.Glyph)
	earlyGlyph       = pair("//", art.Orange)
	unstoppableGlyph = pair("XX", art.Salmon)
	aimGlyph         = pair("[]", art.Sky)
	counterGlyph     = pair("{}", art.Lilac)
	trailGlyph       = pair("• ", art.Lime)
)

const previewFace, cursorBadge = '○', '◄'

// glyphs gives a campaign's things their sprites' colours.
type glyphs struct {
	rules   *campaign.Campaign
	sprites art.Set
	shades  map[string]art.Shade
}

func (g *glyphs) load(rules *campaign.Campaign) {
	if rules == g.rules {
		return
	}
	*g = glyphs{rules, art.NewSet(rules.Drawings()), map[string]art.Shade{}}
	if rules.HasYards() {
		g.shadeCans()
	}
}

// shadeCans gives each a colour of its sprite, and prefers one that no can before it has.
func (g *glyphs) shadeCans() {
	const reluctance = 8
	var uses [256]int
	for _, can := range g.rules.Spells {
		if can.Label == "" {
			continue
		}
		var weights [256]int
		for _, shade := range g.sprites.Named(can.Sprite).Frame(0).Pix {
			weights[shade] += standsOut(shade) / (1 + reluctance*uses[shade])
		}
		best := art.Ash
		if most := slices.Max(weights[:]); most > 0 {
			best = art.Shade(slices.Index(weights[:], most))
		}
		uses[best]++
		g.shades[can.Sprite] = best
	}
}

func (g *glyphs) shade(sprite string) art.Shade {
	if _, known := g.shades[sprite]; !known {
		g.shades[sprite] = vivid(g.sprites.Named(sprite).Frame(0), art.Ash)
	}
	return g.shades[sprite]
}

// vivid returns the colour that stands out most in a picture, of those bright
// enough to read.
func vivid(b *art.Bitmap, otherwise art.Shade) art.Shade {
	var weights [256]int
	best := otherwise
	for _, shade := range b.Pix {
		weights[shade] += standsOut(shade)
		if weights[shade] > weights[best] {
			best = shade
		}
	}
	return best
}

// standsOut weighs one pixel, and is 0 for one too dark to read.
func standsOut(shade art.Shade) int {
	if shade == art.Transparent {
		return 0
	}
	c := art.Shades()[shade]
	if light := 3*int(c.R) + 6*int(c.G) + int(c.B); light <= 1000 {
		return 0
	}
	return 40 + int(max(c.R, c.G, c.B)-min(c.R, c.G, c.B))
}

// of returns a symbol's glyph, with any colour that it leaves to its sprite.
func (g *glyphs) of(s symbol.Symbol) glyph {
	shown := fixed(s.Glyph)
	if shown.faceShade == symbol.None {
		shown.faceShade = g.shade(s.Sprite)
	}
	if shown.badgeShade == symbol.None {
		shown.badgeShade = shown.faceShade
	}
	return shown
}

// beside returns the glyph to go beside some text, which may have only a sprite, or neither.
func (g *glyphs) beside(s symbol.Symbol) glyph {
	switch {
	case s.Glyph.Face != 0:
		return g.of(s)
	case s.Sprite == "":
		return pair("· ", art.Ash)
	}
	return pair("• ", g.shade(s.Sprite))
}

// drawGlyph draws one outside the map.
func (c *canvas) drawGlyph(x, y int, g glyph) {
	c.text(x, y, string(g.face), strong(g.faceShade))
	c.text(x+1, y, string(g.badge), pen(g.badgeShade))
}
