// Package symbol says how each sort of thing shows: in the window, in a terminal and on
// the minimap.
package symbol

import (
	"cmp"
	"strconv"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
)

// Symbol is one thing's appearance on every host.
type Symbol struct {
	// Sprite is empty for what has no picture of its own.
	Sprite string
	Glyph  Glyph
	Dot    Dot
}

// Glyph is a tile's two cells in a terminal: what is there, and a badge that says more of it.
type Glyph struct {
	Face, Badge           rune
	FaceShade, BadgeShade art.Shade
	// Back is the tile's background, unless it is None.
	Back art.Shade
}

// Dot is a tile on the minimap. A ring goes round it, some pixels out.
type Dot struct {
	Fill, Ring art.Shade
	Gap        int
}

// None is no shade. A glyph's face or badge then takes its colour from the sprite.
const None = art.Void

func pair(text string, shade art.Shade) Glyph {
	runes := []rune(text)
	return Glyph{Face: runes[0], Badge: runes[1], FaceShade: shade, BadgeShade: shade}
}

// The symbols that every campaign has. No campaign can claim their characters.
var (
	Door         = Symbol{"door", Glyph{'+', '+', art.Tan, art.Tan, art.Peat}, Dot{Fill: art.Tan}}
	Ladder       = Symbol{"ladder", pair("> ", art.Yellow), Dot{art.Yellow, art.Yellow, 2}}
	ShutLadder   = Symbol{"ladder.shut", pair(">#", art.Ash), Ladder.Dot}
	Chute        = Symbol{"chute", pair(": ", art.Sky), Dot{Ring: art.Orange, Gap: 1}}
	Mark         = Symbol{Sprite: "mark", Glyph: pair("××", art.Salmon)}
	HarmlessMark = Symbol{Sprite: "mark.harmless", Glyph: pair("°°", art.Lime)}
	Sweep        = Symbol{Sprite: "raised-weapon", Glyph: pair("//", art.Yellow)}
	Heart        = Symbol{Sprite: "heart", Glyph: pair("♥ ", art.Red)}
	Shield       = Symbol{Sprite: "shield", Glyph: pair("◊ ", art.Sky)}
)

// The glyphs of things whose sprites are a campaign's.
var (
	CloudGlyph  = pair("≈≈", None)
	LostGlyph   = pair("? ", art.Ash)
	ScrapsGlyph = pair(", ", art.Taupe)
)

// Faces that stand for a whole sort of thing.
const (
	CanFace   = '='
	TrapFace  = '^'
	HatchFace = '≡'
)

// Arrow returns the character that points a way, or a space for none.
func Arrow(way grid.Direction) rune {
	return [...]rune{0: ' ', grid.North: '↑', grid.East: '→', grid.South: '↓', grid.West: '←'}[way]
}

// HeroGlyph is the hero, facing a way or none.
func HeroGlyph(facing grid.Direction) Glyph {
	return Glyph{Face: '@', Badge: Arrow(facing), FaceShade: art.White, BadgeShade: art.Sky}
}

// Hero is the hero with some sprite.
func Hero(sprite string) Symbol { return Symbol{Sprite: sprite, Glyph: HeroGlyph(0)} }

// Creature is a kind of enemy, trap or prop.
func Creature(kind *content.Creature) Symbol {
	s := Symbol{Sprite: kind.Sprite, Glyph: Glyph{Face: faceOf(kind.Glyph, kind.Name, 'e'), Badge: ' '}}
	if kind.IsTrap() {
		s.Glyph.Face = TrapFace
	}
	return s
}

// Body is an enemy, a trap or a prop in sight. One that can give up has a badge for what it knows.
func Body(body *view.Body) Symbol {
	s := Creature(body.Creature)
	switch {
	case body.HP == 0:
		return s
	case body.Creature.IsProp():
		s.Dot.Fill = art.Orange
		return s
	}
	s.Dot.Fill = art.Red
	if body.Creature.GivesUp() {
		s.Glyph.Badge = [...]rune{brain.Unaware: 'z', brain.Aware: '!', brain.Alert: '?'}[body.Awareness]
		shades := [...]art.Shade{brain.Unaware: art.Sky, brain.Aware: art.Salmon, brain.Alert: art.Yellow}
		s.Glyph.BadgeShade = shades[body.Awareness]
	}
	return s
}

// Item shows a can by its label: its glyph in a text map would tell what is inside.
func Item(look *content.Item) Symbol {
	s := Symbol{Sprite: look.Sprite, Glyph: pair(cmp.Or(look.Glyph, "*")+" ", None), Dot: Dot{Fill: art.Green}}
	if look.Label != "" {
		s.Glyph = Glyph{Face: CanFace, Badge: faceOf("", look.Label, ' ')}
	}
	if look.Relic {
		s.Dot.Ring, s.Dot.Gap = art.Lilac, 2
	}
	return s
}

// Tile is one of a campaign's own. Its face is doubled, as a wall's is, so that it is not
// taken for an enemy. One that points a way shows that.
func Tile(tile *content.Tile) Symbol {
	face := faceOf(tile.Glyph, tile.Name, '~')
	if tile.Way != 0 {
		face = Arrow(tile.Way)
	}
	s := Symbol{Sprite: tile.Sprite, Glyph: Glyph{Face: face, Badge: face}, Dot: Dot{Fill: art.Teal}}
	if !tile.Walk {
		s.Glyph.Back, s.Dot.Fill = art.Navy, art.Cobalt
	}
	return s
}

// Hatch is one through which some enemies are due, soonest first. It counts down to any that
// follows the coming Beat.
func Hatch(hatch *content.Tile, due []view.Arrival) Symbol {
	s := Symbol{Sprite: hatch.Sprite, Glyph: pair(string(HatchFace)+" ", art.Ash)}
	switch {
	case len(due) == 0:
	case due[0].Next && due[0].In <= 9:
		s.Glyph = pair(string(HatchFace)+strconv.Itoa(due[0].In), art.Yellow)
	default:
		s.Glyph = pair(string(HatchFace)+string(HatchFace), art.Orange)
	}
	return s
}

// MarkOf is a marked tile. One that was marked early has its turns left for a badge, and one that
// cannot be countered has a face of its own.
func MarkOf(mark *view.Mark) Symbol {
	if mark.Harmless {
		return HarmlessMark
	}
	s := Mark
	if mark.Spell.Unstoppable {
		s.Glyph = pair("‼‼", art.Salmon)
	}
	if mark.Looms() {
		return Early(s, mark.In)
	}
	return s
}

// Early is a mark that has some turns left.
func Early(mark Symbol, turns int) Symbol {
	mark.Glyph.Badge = '0' + rune(min(turns, 9))
	mark.Glyph.FaceShade, mark.Glyph.BadgeShade = art.Orange, art.Orange
	return mark
}

// SpellSprite returns that of its can, or else its animation.
func SpellSprite(s *content.Spell) string {
	if s.Can != nil {
		return s.Can.Sprite
	}
	return s.Animation
}

// Missile is a spell in flight.
func Missile(missile *view.Missile) Symbol {
	arrow := Arrow(missile.Way)
	return Symbol{Sprite: missile.Spell.Animation, Glyph: Glyph{arrow, arrow, art.White, art.White, art.Red}}
}

// firstWide is where letters that take two cells begin, in the scripts that faceOf takes.
const firstWide = 'Ａ'

// faceOf returns a text map's glyph, or else the first letter of a name that is sure to
// fill one cell.
func faceOf(glyph, name string, otherwise rune) rune {
	if glyph != "" {
		return rune(glyph[0])
	}
	for _, r := range norm.NFC.String(name) {
		if unicode.IsLetter(r) && r < firstWide && unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) {
			return r
		}
	}
	return otherwise
}
