package terminal

import (
	"image"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
)

// markMakers lists whose the marks are. Each has a digit, which its marks repeat.
type markMakers []view.Ref

func makersOf(v *view.View) (all markMakers) {
	for _, mark := range v.Marks {
		if !mark.Looms() && !slices.Contains(all, mark.Source) {
			all = append(all, mark.Source)
		}
	}
	return all
}

// digit returns 0 for a body with no marks.
func (m markMakers) digit(ref view.Ref) rune {
	if index := slices.Index(m, ref); index >= 0 {
		return rune("1234567890"[index%10])
	}
	return 0
}

// cover lays a glyph over bare ground. Anything else keeps its face, and shows
// only the badge.
func (f *floor) cover(p image.Point, g glyph, back art.Shade, plain tcell.AttrMask) *tile {
	t := f.at(p)
	t.back, t.plain = back, t.plain&^tcell.AttrDim|plain
	if t.layer == groundLayer {
		t.face, t.faceShade = g.face, g.faceShade
	}
	if !t.pinned {
		t.badge, t.badgeShade = g.badge, g.badgeShade
	}
	return t
}

func (f *floor) layThreats() {
	for _, cloud := range f.Things.In(things.Clouds) {
		shown := f.glyphs.of(cloud.Symbol)
		f.cover(cloud.At, shown, shown.faceShade.Dim(5), 0)
	}
	f.layMarks()
	for _, sweep := range f.Things.In(things.Sweeps) {
		t := f.at(sweep.At)
		t.pinned = t.pinned && t.layer == bodyLayer // a sweep lands sooner than a mark
		f.warn(sweep.At, f.glyphs.of(sweep.Symbol), art.Orange.Dim(2))
	}
	for _, flying := range f.Things.In(things.Air) {
		if t := f.at(flying.At); t.layer != bodyLayer {
			shown := f.glyphs.of(flying.Symbol)
			*t = tile{glyph: shown, back: flying.Glyph.Back, plain: tcell.AttrBold, layer: bodyLayer, pinned: true}
		}
	}
}

func (f *floor) layMarks() {
	v := f.View
	for _, mark := range v.Marks {
		if t := f.at(mark.From); !mark.Flying && !mark.Looms() && t.layer > groundLayer && !t.pinned {
			t.badge, t.badgeShade = f.makers.digit(mark.Source), art.Yellow
			t.pinned = true
		}
	}
	for _, t := range f.Things.In(things.Marks) {
		shown, back := f.glyphs.of(t.Symbol), art.Wine
		if t.Symbol == symbol.HarmlessMark {
			if under := f.at(t.At); under.plain&tcell.AttrReverse == 0 {
				f.cover(t.At, shown, art.Pine, 0)
			}
			continue
		}
		if t.Early > 0 {
			f.layEarly(t.At, shown)
			continue
		}
		if t.Mark != nil && t.Mark.Spell.Unstoppable {
			shown = unstoppableGlyph
		}
		due := slices.DeleteFunc(v.MarksAt(t.At), view.Mark.Looms)
		if t.Mark != nil && len(due) == 1 && f.at(t.At).layer != bodyLayer {
			shown.badge, shown.badgeShade = f.makers.digit(t.Mark.Source), art.Yellow
		}
		if t.Mark != nil && v.Rules.RealTime && 2*t.Mark.In <= v.Rules.MarkTurns {
			back, shown.faceShade = art.Red.Dim(1), art.White
		}
		f.warn(t.At, shown, back)
	}
}

// layEarly covers a tile that will be hit later, unless it will also be hit now. A body keeps its badge.
func (f *floor) layEarly(p image.Point, mark glyph) {
	t := f.at(p)
	if t.plain&tcell.AttrReverse != 0 {
		return
	}
	if t.layer == bodyLayer {
		mark.badge, mark.badgeShade = t.badge, t.badgeShade
	}
	mark.face = earlyGlyph.face
	f.cover(p, mark, art.Orange.Dim(4+(p.X+p.Y)%2), 0)
}

// warn covers a tile that is about to be hit.
func (f *floor) warn(p image.Point, g glyph, back art.Shade) {
	t := f.cover(p, g, back, tcell.AttrReverse)
	t.pinned = true
	if t.layer > groundLayer {
		t.faceShade = art.White
	}
}

// layAim brackets the tiles that the hero would hit. On a mark, the bracket takes
// the place of the cross, and the digit stays.
func (f *floor) layAim() {
	if f.Aim == nil {
		return
	}
	shown, back := pair(aimGlyph.String(), art.Blue.Dim(1)), art.Navy.Dim(2)
	if f.CastIsNear() {
		shown, back = pair(aimGlyph.String(), art.White), art.Cobalt
	} else if f.View.Ticking {
		shown, back = aimGlyph, art.Navy
	}
	bracket := func(p image.Point, g glyph, back art.Shade) {
		t := f.at(p)
		switch {
		case p == f.Aim.Hero.At:
			return
		case t.plain&tcell.AttrReverse != 0:
			back = t.back
		case t.layer > groundLayer && !f.View.Ticking:
			g.badge, g.badgeShade = t.badge, t.badgeShade // with the clock at rest, its own says more
		}
		f.cover(p, g, back, tcell.AttrUnderline)
	}
	for _, p := range f.Aim.Aim {
		bracket(p, shown, back)
	}
	for _, p := range f.Aim.Counter {
		both := counterGlyph
		if slices.Contains(f.Aim.Aim, p) {
			both.badge = aimGlyph.badge
		}
		bracket(p, both, art.Plum)
	}
}

// layPassing lays what comes and goes within a turn, over all the rest.
func (f *floor) layPassing(chosen settings.Settings) {
	if !chosen.ReducedMotion && !chosen.ReducedFlashing {
		f.layFlashes()
	}
	f.layPointer()
	f.layFocus()
}

// layFlashes lights, for a moment, where spells and blows have just landed. It
// leaves alone whatever the player must read to choose the next action.
func (f *floor) layFlashes() {
	const length = 240 * time.Millisecond
	flash := func(p image.Point, shade art.Shade, dim int) {
		t := f.at(p)
		if t.plain&tcell.AttrReverse != 0 || len(f.View.MarksAt(p)) > 0 {
			return
		}
		t.back, t.faceShade = shade.Dim(dim), art.White
		if t.layer == groundLayer {
			t.glyph = pair("**", shade)
		}
	}
	for _, turn := range f.Turns {
		for index, start := range turn.Timed {
			event, age := &turn.Events[index], turn.Age-start
			if turn.Settled || age < 0 || age >= length {
				continue
			}
			shade, tiles := art.Red, event.Tiles
			switch event.Type {
			case view.Cast:
				spell := event.Spell
				shade = f.glyphs.shade(spell.Animation)
				if spell.FlightTurns > 0 {
					continue // the missile shows for itself
				}
			case view.Swept:
				shade = art.Orange
			case view.Struck, view.Hurt:
				tiles = []image.Point{event.At}
			default:
				continue
			}
			for _, p := range tiles {
				flash(p, shade, 1+int(3*age/length))
			}
		}
	}
}

// layPointer picks out the tile that a lesson speaks of.
func (f *floor) layPointer() {
	if f.Pointer == nil {
		return
	}
	t := f.at(*f.Pointer)
	t.badge = '◄'
	t.back, t.faceShade, t.badgeShade = art.Yellow, art.Ink, art.Ink
	t.plain = tcell.AttrReverse | tcell.AttrBold
}

// layFocus marks the way to what is examined. Its text says all that the badge did.
func (f *floor) layFocus() {
	if f.Focus == nil || f.Focus.Target.Kind != input.Tile {
		return
	}
	for _, p := range f.Focus.Path {
		if t := f.at(p); t.face == '·' || t.face == '.' {
			t.glyph = pair(trailGlyph.String(), art.Sand)
		}
	}
	t := f.at(f.Focus.Target.Tile)
	t.back, t.faceShade, t.badgeShade = art.Sand, art.Ink, art.Ink
	t.plain = tcell.AttrReverse | tcell.AttrBold
	if f.Focus.ByKeys {
		t.badge = cursorBadge
	}
}
