package render

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const rosterRowHeight = 25

// drawRoster lists the enemies from the top of an area, in the order that they act: with words
// as far as there is room, and then as faces. It returns the y below them.
func (r *Renderer) drawRoster(b *screen.Board, area image.Rectangle) int {
	entries, columns := b.Roster(), max(1, area.Dx()/faceWidth)
	height := func(worded int) int {
		return worded*rosterRowHeight + (len(entries)-worded+columns-1)/columns*faceHeight
	}
	worded := len(entries)
	for worded > 0 && height(worded) > area.Dy() {
		worded--
	}
	for _, i := range entries[:worded] {
		row := cutTop(&area, rosterRowHeight)
		row.Max.Y--
		r.drawRosterRow(b, i, row)
	}
	return r.drawFaces(b, entries[worded:], area)
}

// drawPlate draws the back of an enemy's entry, whose edge is red if it would hurt the hero.
func (r *Renderer) drawPlate(b *screen.Board, index int, area image.Rectangle) {
	intent, edge := &b.Intents[index], art.Iron
	switch {
	case b.Focus != nil && b.Focus.Target.Kind == input.Tile && b.Focus.Target.Tile.In(intent.Box()):
		edge = art.Yellow
	case intent.Harm > 0:
		edge = art.Red
	case intent.Creature.Boss:
		edge = art.Orange
	}
	r.Fill(area.Inset(1), art.Slate.Dim(1))
	r.Outline(area, edge)
	r.claim(area, b.RosterTarget(index))
}

func (r *Renderer) drawRosterRow(b *screen.Board, index int, row image.Rectangle) {
	intent := &b.Intents[index]
	r.drawPlate(b, index, row)
	inside := row.Inset(2)
	r.drawPortrait(b, intent, cutLeft(&inside, tile+4))
	inside.Min.X += 2
	top := cutTop(&inside, 10)
	if intent.HP > 0 {
		bar := cutRight(&top, 36)
		drawHP(&r.Canvas, paint.Box(bar.Min.X, bar.Min.Y+2, bar.Dx()-2, 4), gaugeOf(b, intent))
		hp := strconv.Itoa(intent.HP)
		r.Text(hp, cutRight(&top, art.TextWidth(hp)+3).Min.Add(image.Pt(0, 1)), art.Salmon)
	}
	r.Text(briefName(intent.Title, top.Dx()-2), top.Min.Add(image.Pt(0, 1)), art.White)
	if intent.Counterable {
		r.BlitCentred(art.Named("badge.counter").Frame(0), cutRight(&inside, 11))
	}
	shade := art.Ash
	if name := badgeOf(intent); name != "" {
		r.BlitCentred(art.Named(name).Frame(0), cutLeft(&inside, 10))
		inside.Min.X += 2
		shade = art.Sand
	}
	if intent.Harm > 0 {
		shade = art.Salmon
	}
	r.Text(briefName(intent.Says, inside.Dx()), inside.Min.Add(image.Pt(0, 1)), shade)
}

// briefName drops words from the front of some text until it fits, and then letters from the end.
func briefName(text string, width int) string {
	for art.TextWidth(text) > width {
		_, rest, more := strings.Cut(text, " ")
		if !more {
			text, _ = paint.BreakLine(text, width)
			break
		}
		text = rest
	}
	return text
}

// drawFaces lays some of the roster out in rows, and counts any that do not fit. It returns the y below them.
func (r *Renderer) drawFaces(b *screen.Board, entries []int, area image.Rectangle) int {
	columns := area.Dx() / faceWidth
	room, bottom := columns*(area.Dy()/faceHeight), area.Min.Y
	for i := 0; i < len(entries) && i < room; i++ {
		cell := paint.Box(area.Min.X+i%columns*faceWidth, area.Min.Y+i/columns*faceHeight, faceWidth-1, faceHeight-1)
		bottom = cell.Max.Y + 1
		if left := len(entries) - i; i == room-1 && left > 1 {
			r.Text("+", cell.Min.Add(image.Pt(3, 8)), art.Ash)
			r.Text(strconv.Itoa(min(left, 99)), cell.Min.Add(image.Pt(10, 8)), art.Ash)
			break
		}
		r.drawFaceCell(b, entries[i], cell)
	}
	return bottom
}

func (r *Renderer) drawFaceCell(b *screen.Board, index int, cell image.Rectangle) {
	intent := &b.Intents[index]
	r.drawPlate(b, index, cell)
	inside := cell.Inset(1)
	if bar := cutBottom(&inside, 4); intent.HP > 0 {
		drawHP(&r.Canvas, bar.Inset(1), gaugeOf(b, intent))
	}
	r.drawPortrait(b, intent, cutLeft(&inside, tile))
	if name := badgeOf(intent); name != "" {
		r.BlitCentred(art.Named(name).Frame(0), cutTop(&inside, 9))
	}
	if intent.Counterable {
		r.BlitCentred(art.Named("badge.counter").Frame(0), inside)
	}
}

// drawPortrait has the aim's corners round a face, as the map has round its tile.
func (r *Renderer) drawPortrait(b *screen.Board, intent *outlook.Intent, area image.Rectangle) {
	covers := func(p image.Point) bool { return p.In(intent.Box()) }
	aimedAt := b.Aim != nil && b.View.Ticking && intent.HP > 0 && slices.ContainsFunc(b.Aim.Aim, covers)
	if aimedAt {
		r.Fill(area, art.Navy)
	}
	r.drawFace(&intent.Body, area)
	if aimedAt {
		r.Corners(area, 4, art.Sky)
	}
}

// drawFace centres a body's sprite in an area, and crops it to that.
func (r *Renderer) drawFace(body *view.Body, area image.Rectangle) {
	sprite := r.sprites.Named(body.Sprite())
	if body.HP == 0 {
		sprite = r.sprites.Pose(body.Sprite(), "fuse")
	}
	r.drawCropped(sprite.Frame(0), area)
}

// drawCropped shrinks a sprite of several tiles to one.
func (r *Renderer) drawCropped(face *art.Bitmap, area image.Rectangle) {
	shrink := max(1, min(face.Size.X, face.Size.Y)/tile)
	size := face.Size.Div(shrink)
	corner := middleOf(area).Sub(size.Div(2))
	for p := range grid.Points(image.Rectangle{Max: size}) {
		shade := commonest(face, paint.Sized(p.Mul(shrink), image.Pt(shrink, shrink)))
		if shade != art.Transparent && corner.Add(p).In(area) {
			r.Set(corner.Add(p), shade)
		}
	}
}

// commonest returns the shade that most of a part of a bitmap has. Outlines count for less, or a
// shrunken sprite would be little else.
func commonest(b *art.Bitmap, part image.Rectangle) art.Shade {
	best, most := art.Transparent, 0
	for p := range grid.Points(part) {
		shade, weight, count := b.Pix[p.Y*b.Size.X+p.X], 5, 0
		if shade == art.Ink {
			weight = 2
		}
		for other := range grid.Points(part) {
			if b.Pix[other.Y*b.Size.X+other.X] == shade {
				count += weight
			}
		}
		if count > most {
			best, most = shade, count
		}
	}
	return best
}

// drawBossBar names a boss beside a cell for each of its HP.
func (r *Renderer) drawBossBar(b *screen.Board, area image.Rectangle) {
	for i := range b.Intents {
		if boss := &b.Intents[i]; boss.Creature.Boss && boss.HP > 0 {
			r.drawBossHP(b, boss, area)
			return
		}
	}
}

func (r *Renderer) drawBossHP(b *screen.Board, boss *outlook.Intent, area image.Rectangle) {
	area = area.Inset(2)
	name := briefName(boss.Title, area.Dx()/2)
	r.Text(name, cutLeft(&area, art.TextWidth(name)+margin).Min.Add(image.Pt(0, 1)), art.Yellow)
	drawHP(&r.Canvas, area.Inset(1), gaugeOf(b, boss))
}
