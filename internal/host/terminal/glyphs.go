package terminal

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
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

// The glyphs that every campaign has. No campaign can claim their characters.
var (
	doorGlyph    = pair("++", art.Tan)
	ladderGlyph  = pair("> ", art.Yellow)
	shutGlyph    = pair(">#", art.Ash)
	chuteGlyph   = pair(": ", art.Sky)
	markGlyph    = pair("××", art.Salmon)
	aimGlyph     = pair("[]", art.Sky)
	counterGlyph = pair("{}", art.Lilac)
	sweepGlyph   = pair("//", art.Yellow)
	cloudGlyph   = pair("≈≈", art.Silver)
	lostGlyph    = pair("? ", art.Ash)
	scrapsGlyph  = pair(", ", art.Taupe)
	trailGlyph   = pair("• ", art.Lime)
)

const (
	heroFace, previewFace = '@', '○'
	canFace, trapFace     = '=', '^'
	plainItemFace         = '*'
	cursorBadge           = '◄'
)

var arrows = [...]rune{0: ' ', grid.North: '↑', grid.East: '→', grid.South: '↓', grid.West: '←'}

// glyphs gives a campaign's things their characters, and their sprites' colours.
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
		if shade == art.Transparent {
			continue
		}
		c := art.Shades()[shade]
		if light := 3*int(c.R) + 6*int(c.G) + int(c.B); light > 1000 {
			weights[shade] += 40 + int(max(c.R, c.G, c.B)-min(c.R, c.G, c.B))
		}
		if weights[shade] > weights[best] {
			best = shade
		}
	}
	return best
}

// initial returns the first letter of a name that is sure to fill one cell.
func initial(name string, otherwise rune) rune {
	if at := strings.IndexFunc(name, func(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }); at >= 0 {
		return rune(name[at])
	}
	return otherwise
}

func (g *glyphs) hero(facing grid.Direction) glyph {
	return glyph{heroFace, arrows[facing], art.White, art.Sky}
}

func (g *glyphs) enemyKind(kind campaign.Enemy) glyph {
	face := initial(kind.Name, 'e')
	if kind.Brain == campaign.Trap {
		face = trapFace
	} else if kind.Glyph != "" {
		face = rune(kind.Glyph[0])
	}
	return glyph{face, ' ', g.shade(kind.Sprite), art.Ash}
}

// enemy has a badge for what it knows, unless it never gives up.
func (g *glyphs) enemy(body view.Body) glyph {
	kind, _ := g.rules.EnemyNamed(body.Kind)
	shown := g.enemyKind(kind)
	if kind.Brain != campaign.Relentless && kind.Brain != campaign.Trap && body.HP > 0 {
		shown.badge = [...]rune{brain.Unaware: 'z', brain.Aware: '!', brain.Alert: '?'}[body.Awareness]
		shades := [...]art.Shade{brain.Unaware: art.Sky, brain.Aware: art.Salmon, brain.Alert: art.Yellow}
		shown.badgeShade = shades[body.Awareness]
	}
	return shown
}

// item shows a can by its label: its glyph in a text map would tell what is inside.
func (g *glyphs) item(ref view.Ref) glyph {
	shade := g.shade(g.rules.SpriteOf(ref.Kind, ref.Label))
	if ref.Label != "" {
		return glyph{canFace, initial(ref.Label, ' '), shade, shade}
	}
	kind, _ := g.rules.ItemNamed(ref.Kind)
	return glyph{rune(cmp.Or(kind.Glyph, string(plainItemFace))[0]), ' ', shade, shade}
}

// entry returns the glyph of what some text describes, or else a bullet.
func (g *glyphs) entry(title, sprite string) glyph {
	found := pair("• ", g.shade(sprite))
	switch sprite {
	case "":
		return pair("· ", art.Ash)
	case "door":
		return doorGlyph
	case "ladder":
		return ladderGlyph
	case "ladder.shut":
		return shutGlyph
	case "mark":
		return markGlyph
	case "heart":
		return pair("♥ ", art.Red)
	case g.rules.Hero.Sprite:
		found = g.hero(0)
	}
	for _, item := range g.rules.Items {
		for _, look := range item.Looks() {
			if look.Sprite == sprite {
				found = g.item(view.Ref{Kind: item.Name, Label: look.Name})
			}
		}
	}
	for _, can := range g.rules.Spells {
		if can.Sprite == sprite && g.rules.HidesCans() {
			found = g.item(view.Ref{Kind: campaign.CanKind, Label: can.Label})
		}
	}
	for _, kind := range g.rules.Enemies {
		if name, _, _ := strings.Cut(title, ","); kind.Sprite == sprite && name == narrate.Capital(kind.Name) {
			found = g.enemyKind(kind)
		}
	}
	return found
}

// drawGlyph draws one outside the map.
func (c *canvas) drawGlyph(x, y int, g glyph) {
	c.text(x, y, string(g.face), strong(g.faceShade))
	c.text(x+1, y, string(g.badge), pen(g.badgeShade))
}
