// Package stage draws a side-view stage and its HUD.
package stage

import (
	"image"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	tile    = art.TileSize
	margin  = paint.Margin
	padding = paint.Padding

	// headroom is how much is kept in view above the bin's feet.
	headroom = 4 * tile
	// shortestView is the least height shown, so that a low stage has a steady sky.
	shortestView = 10 * tile
)

// painter draws a side-view stage. Its methods take the stage's pixels, unless they
// say otherwise.
type painter struct {
	*paint.Canvas
	*screen.Stage
	paint.Calm
	level  *chute.Stage
	look   *look
	origin image.Point     // where the stage's pixel 0,0 is on the canvas
	hero   art.Sprite      // nil for the recycling bin
	window image.Rectangle // the part of the canvas that shows the stage
}

// Draw covers a canvas with the part of a stage that the camera sees. The canvas
// will be shown at a scale, under a HUD that is not enlarged. The hero's sprite is among some.
func Draw(c *paint.Canvas, shown *screen.Stage, sprites art.Set, scale int, spared paint.Calm) {
	s := painter{Canvas: c, Stage: shown, Calm: spared, level: shown.Stage, look: lookNamed(shown.Look)}
	if shown.Hero != "" && shown.Hero != posedHero {
		s.hero = sprites.Pose(shown.Hero, "east")
		if shown.Run.Hurting > 0 {
			s.hero = sprites.Pose(shown.Hero, "hurt", "east")
		}
	}
	s.aimCamera(scale)
	s.drawBackdrop()
	s.drawGusts()
	s.drawGoals()
	s.drawColumns()
	s.drawTiles()
	s.drawCompactors()
	s.drawPickups()
	s.drawBags()
	s.drawTraces()
	s.drawWipe()
	s.drawSurround()
	s.drawBin()
}

// aimCamera centres the camera's target as far as the edges allow. A stage that
// is smaller than the canvas goes in the middle, below the HUD.
func (s *painter) aimCamera(scale int) {
	extent := s.level.Tiles.Bounds().Size().Mul(tile)
	top := min(0, extent.Y-shortestView)
	s.origin = s.Size.Div(2).Sub(s.Camera)
	if spare := s.Size.X - extent.X; spare >= 0 {
		s.origin.X = spare / 2
	} else {
		s.origin.X = max(spare, min(s.origin.X, 0))
	}
	bar := barHeight / scale
	if spare := s.Size.Y - extent.Y + top; spare >= 0 {
		s.origin.Y = min(spare, max(spare/2, bar+margin)) - top
	} else {
		s.origin.Y = min(s.origin.Y, -top)
	}
	s.origin.Y = max(s.origin.Y, s.Size.Y/8+2*tile-s.Feet.Y, min(s.Size.Y-extent.Y, -top))
	if !s.NoMotion {
		s.origin.Y += s.jolt()
	}
	s.window = image.Rect(0, min(top, s.Feet.Y-headroom), extent.X, extent.Y).Add(s.origin).Intersect(s.Bounds())
}

// jolt is how far the camera is knocked by a slam nearby, or a hurt.
func (s *painter) jolt() (pixels int) {
	knocks := [...]int{2, 2, 0, 0, 1, 1}
	if age := chute.HurtFrames - s.Run.Hurting; s.Run.Hurting > 0 && age < len(knocks) {
		return knocks[age]
	}
	if s.Run.Hurting > 0 || s.Run.Finished {
		return 0 // the clock has stopped
	}
	for _, c := range s.level.Compactors {
		near := s.Feet.In(paint.Around(c.Piston(s.Run.Clock).Max, 5*tile))
		if age := c.SinceSlam(s.Run.Clock); near && c.Reach > 0 && age < len(knocks) {
			pixels = max(pixels, (knocks[age]+1)/2)
		}
	}
	return pixels
}

// shows reports whether anything within two tiles of an area is on the canvas.
func (s *painter) shows(area image.Rectangle) bool {
	return area.Inset(-2 * tile).Add(s.origin).Overlaps(s.window)
}

func (s *painter) put(b *art.Bitmap, at image.Point, st paint.Style) { s.Blit(b, at.Add(s.origin), st) }

func (s *painter) putCentred(b *art.Bitmap, middle image.Point, st paint.Style) {
	s.put(b, middle.Sub(b.Size.Div(2)), st)
}

func (s *painter) putBox(area image.Rectangle, shade art.Shade) { s.Fill(area.Add(s.origin), shade) }

// drawSurround blacks out what is beyond the stage. Its edge is dashed, because
// it is not a wall.
func (s *painter) drawSurround() {
	w, dark := s.window, art.Ink.Dim(2)
	s.Fill(paint.Box(0, 0, s.Size.X, w.Min.Y), dark)
	s.Fill(paint.Box(0, w.Max.Y, s.Size.X, s.Size.Y), dark)
	s.Fill(paint.Box(0, 0, w.Min.X, s.Size.Y), dark)
	s.Fill(paint.Box(w.Max.X, 0, s.Size.X, s.Size.Y), dark)
	for x := w.Min.X; x < w.Max.X; x += 8 {
		s.Fill(paint.Box(x+2, w.Min.Y-3, 4, 1), art.Slate)
		s.Fill(paint.Box(x+2, w.Max.Y+2, 4, 1), art.Iron)
	}
	for y := w.Max.Y; y >= w.Min.Y+6; y -= 8 {
		s.Fill(paint.Box(w.Min.X-3, y-6, 1, 4), art.Iron)
		s.Fill(paint.Box(w.Max.X+2, y-6, 1, 4), art.Iron)
	}
}
