package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const (
	splashTime  = 360 * time.Millisecond
	rewindTime  = 420 * time.Millisecond
	sparkleTime = 320 * time.Millisecond
)

// playOnce draws a sprite's frames in turn on a tile, if an age is within its length.
func (f *floorPainter) playOnce(sprite art.Sprite, corner image.Point, age, length time.Duration) {
	if sprite != nil && age >= 0 && age < length {
		f.Blit(sprite.Frame(paint.Portion(len(sprite), age, length)), corner, paint.Style{})
	}
}

// fell reports whether a death came of a fall, which leaves nothing to burst.
func fell(death timedEvent) bool {
	return slices.ContainsFunc(death.turn.Events[:death.index], func(e view.Event) bool {
		return e.Subject.ID == death.Subject.ID && e.Falls()
	})
}

// drawFall stands in for a body that is no longer in the view, until it has sunk.
func (f *floorPainter) drawFall(m timedEvent) {
	frame, sinking := f.spriteOf(m.Subject).Frame(0), m.age-m.turn.Glide(m.Event)
	switch {
	case m.turn.Settled || sinking >= play.SinkTime:
	case sinking < 0:
		f.Blit(frame, f.corner(m.At).Add(footing(frame)).Add(f.glide(m.Subject.ID)), paint.Style{})
	default:
		sunk := holeLip + paint.Portion(frame.Size.Y-holeLip, sinking, play.SinkTime)
		f.drawSunk(frame, f.corner(m.At), sunk, paint.Style{Dim: paint.Portion(3, sinking, play.SinkTime)})
	}
	f.drawSplash(m.Tile, m.At, sinking)
}

func (f *floorPainter) drawSplash(hole *content.Tile, at image.Point, age time.Duration) {
	f.playOnce(f.sprites.Extra(hole.Sprite, "splash"), f.corner(at), age, splashTime)
}

// drawSkid trails streaks behind a body as it slides.
func (f *floorPainter) drawSkid(m timedEvent) {
	length := m.turn.Glide(m.Event)
	if m.turn.Settled || f.NoMotion || !m.during(0, length) {
		return
	}
	tiles := view.Distance(m.From, m.At)
	way, gone := m.At.Sub(m.From).Div(max(1, tiles)), paint.Portion(tiles*tile, m.age, length)
	start := f.corner(m.From).Add(halfTile)
	for i, streak := range [...]int{8, 14, 10} {
		line := start.Add(image.Pt(way.Y, way.X).Mul(4*i - 4))
		if head := gone - tile/2 - 1; head > 0 {
			f.Stroke(line.Add(way.Mul(max(0, head-streak))), line.Add(way.Mul(head)), 1, art.White)
		}
	}
}

// drawDust puffs out to each side of a tile's foot.
func (f *floorPainter) drawDust(p image.Point, age time.Duration) {
	if age < 0 || age >= thumpTime {
		return
	}
	foot := f.corner(p).Add(image.Pt(tile/2, tile-3))
	for _, side := range [...]int{-1, 1} {
		at := foot.Add(image.Pt(side*(7+paint.Portion(5, age, thumpTime)), -paint.Portion(3, age, thumpTime)))
		f.Disc(at, 2-paint.Portion(2, age, thumpTime), art.Silver)
	}
}

// drawSparkle sends a gleam out from the hero, over all the ground of a cleared yard.
func (f *floorPainter) drawSparkle(m timedEvent) {
	const perTile = 40 * time.Millisecond
	gleam := art.Named("gleam")
	for p := range grid.Points(f.tiles) {
		roll := f.pick(p, saltWhich)
		if f.view.Terrain.At(p).Walk && roll%3 > 0 && !f.NoMotion {
			at := f.corner(p).Add(image.Pt(roll/3%8, roll/24%8))
			f.playOnce(gleam, at, m.age-perTile*time.Duration(paint.Distance(p, m.At)), sparkleTime)
		}
	}
}

// windBack returns how far a body still is from where a rewind has put it, in pixels.
func (f *floorPainter) windBack(m timedEvent, id view.ID) image.Point {
	if m.turn.Settled || m.turn.Before == nil || !m.during(0, rewindTime) {
		return image.Point{}
	}
	was, stood := bodyIn(m.turn.Before, id)
	now, stands := bodyIn(f.view, id)
	if !stood || !stands {
		return image.Point{}
	}
	return was.At.Sub(now.At).Mul(paint.Portion(256*tile, rewindTime-m.age, rewindTime)).Div(256)
}

func bodyIn(v *view.View, id view.ID) (view.Body, bool) {
	for _, bodies := range [...][]view.Body{v.Enemies, v.Props} {
		if i := slices.IndexFunc(bodies, func(b view.Body) bool { return b.ID == id }); i >= 0 {
			return bodies[i], true
		}
	}
	return v.Hero, id == view.HeroID
}

// drawRewind runs the map back like a tape: a torn, colourless band rolls up it.
func (f *floorPainter) drawRewind(picture *paint.Canvas) {
	for m := range f.recentEvents {
		if m.Type != view.Rewound || m.turn.Settled || !m.during(0, rewindTime) || f.NoFlashing {
			continue
		}
		height := f.shown.Dy() / 3
		top := f.shown.Max.Y - paint.Portion(f.shown.Dy()+height, m.age, rewindTime)
		band := paint.Box(f.shown.Min.X, top, f.shown.Dx(), height).Intersect(f.shown)
		picture.Tint(band, art.Colourless())
		for y := band.Min.Y; y < band.Max.Y; y++ {
			row := picture.Row(band, y)
			copy(row, row[min(len(row), paint.Noise(y/4, 0, 0)%6):])
		}
	}
}
