package terminal

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
)

// layer is the most important sort of thing on a tile.
type layer uint8

const (
	groundLayer layer = iota // may be written over
	thingLayer               // keeps its face
	bodyLayer
)

// tile is how one looks, once all that is on it has been laid down.
type tile struct {
	glyph
	back  art.Shade
	plain tcell.AttrMask
	layer layer
	// pinned says that the badge must stay.
	pinned bool
}

// floor lays out the tiles that the camera shows, from the ground up.
type floor struct {
	*screen.Board
	glyphs *glyphs
	area   image.Rectangle
	tiles  []tile
	spare  tile // stands for every tile outside the area
	makers markMakers
}

func (f *floor) at(p image.Point) *tile {
	if !p.In(f.area) {
		return &f.spare
	}
	return &f.tiles[(p.Y-f.area.Min.Y)*f.area.Dx()+p.X-f.area.Min.X]
}

func (p *painter) newFloor(b *screen.Board, makers markMakers) *floor {
	area := p.camera.tiles
	return &floor{Board: b, glyphs: &p.glyphs, area: area, tiles: make([]tile, area.Dx()*area.Dy()), makers: makers}
}

func (p *painter) drawFloor(frame *screen.Frame, makers markMakers) {
	f := p.newFloor(frame.Board, makers)
	f.layTerrain(p.colourful)
	f.layThings()
	f.layHero()
	f.layThreats()
	f.layAim()
	f.layPassing(frame.Settings)
	for at := range grid.Points(f.area) {
		t, left := f.at(at), p.camera.cellOf(at)
		p.set(left, cell{string(t.face), ink{t.faceShade, t.back, t.plain}})
		p.set(left.Add(image.Pt(1, 0)), cell{string(t.badge), ink{t.badgeShade, t.back, t.plain}})
	}
}

// layTerrain lets light fall off with distance, and dulls what is only remembered.
func (f *floor) layTerrain(colourful bool) {
	v, look := f.View, art.LookNamed(f.Look)
	wall := art.Silver // of the basic colours, brick red is the marks'
	if colourful {
		wall = vivid(look.Wall.Face.Frame(0), vivid(look.Floor.Frame(0), look.Wall.Rim))
	}
	for p := range grid.Points(f.area) {
		t, away := f.at(p), p.Sub(v.Hero.At)
		dark := min(2, (away.X*away.X+away.Y*away.Y)/18)
		t.glyph = pair("  ", art.Void)
		if !v.Seen.At(p) {
			continue
		}
		switch v.Terrain.At(p).Base {
		case dungeon.Stone, dungeon.Wall:
			t.glyph, t.back = pair("##", wall.Dim(dark)), wall.Dim(dark+4)
		case dungeon.Floor, dungeon.Door, dungeon.Ladder:
			t.glyph, t.back = pair("· ", art.Silver.Dim(dark)), art.Slate.Dim(dark+1)
		}
		if !v.Visible.At(p) {
			t.faceShade, t.back, t.plain = art.Steel.Dim(1), art.Void, tcell.AttrDim
			t.badgeShade = t.faceShade
			if t.face == '·' {
				t.face = '.'
			} else {
				t.back = art.Slate.Dim(2)
			}
		}
	}
}

// put replaces a tile's glyph, a little dimmed if it is out of sight.
func (f *floor) put(p image.Point, g glyph, l layer) {
	t := f.at(p)
	t.glyph, t.layer = g, l
	if !f.View.Visible.At(p) {
		t.faceShade, t.badgeShade = g.faceShade.Dim(1), g.badgeShade.Dim(1)
	} else if l > groundLayer {
		t.plain = tcell.AttrBold
	}
}

// scatter puts a glyph only on bare ground.
func (f *floor) scatter(p image.Point, g glyph) {
	if f.at(p).layer == groundLayer {
		f.put(p, g, groundLayer)
	}
}

// layThings lays all but the threats, which go over the rest without hiding it.
func (f *floor) layThings() {
	for _, t := range f.Things.In(things.Remains) {
		f.scatter(t.At, f.glyphs.of(t.Symbol))
	}
	for _, p := range f.Trail {
		f.scatter(p, trailGlyph)
	}
	for _, layer := range [...]things.Layer{things.Landmarks, things.Traps, things.Items, things.Memories} {
		for _, t := range f.Things.In(layer) {
			f.lay(t, thingLayer)
		}
	}
	for _, t := range f.Things.In(things.Items) {
		if t.Item != nil && t.Item.Top {
			f.lay(t, thingLayer)
		}
	}
	f.uncoverWaysDown()
	for _, t := range f.Things.In(things.Bodies) {
		f.lay(t, bodyLayer)
		if t.Box().Dx() > 1 {
			f.layLarge(t.Body)
		}
	}
}

// uncoverWaysDown shows a ladder or a chute in front of whatever lies on it.
func (f *floor) uncoverWaysDown() {
	for _, t := range f.Things.In(things.Landmarks) {
		if t.Symbol != symbol.Ladder && t.Symbol != symbol.ShutLadder && t.Symbol != symbol.Chute {
			continue
		}
		way, over := f.glyphs.of(t.Symbol), f.at(t.At).glyph
		if over.face != way.face {
			f.put(t.At, glyph{way.face, over.face, way.faceShade, over.faceShade}, thingLayer)
		}
	}
}

func (f *floor) lay(t things.Thing, l layer) {
	f.put(t.At, f.glyphs.of(t.Symbol), l)
	if t.Glyph.Back != symbol.None {
		f.at(t.At).back = t.Glyph.Back
	}
}

// layHero adds its facing, and any step that is being previewed.
func (f *floor) layHero() {
	v := f.View
	hero := fixed(symbol.HeroGlyph(v.Hero.Facing))
	if v.Hero.Grace > 0 || v.Outcome == view.Lost {
		hero.faceShade = art.Salmon
	}
	if !f.Rules.HasClock() {
		hero.badge = ' '
	} else if aim := f.Aim; aim != nil && aim.Hero.At == v.Hero.At {
		hero.badge = symbol.Arrow(aim.Hero.Facing)
	} else if aim != nil {
		hero.badge = ' '
		f.put(aim.Hero.At, glyph{previewFace, symbol.Arrow(aim.Hero.Facing), art.White, art.Sky}, bodyLayer)
		f.at(aim.Hero.At).pinned = true
	}
	f.put(v.Hero.At, hero, bodyLayer)
	f.at(v.Hero.At).pinned = hero.badge != ' '
}
