package render

import (
	"image"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	// headroom is how much is kept in view above the bin's feet.
	headroom = 4 * tile
	// shortestView is the least height shown, so that a low stage has a steady sky.
	shortestView = 10 * tile
)

// side draws a side-view stage. Its methods take the stage's pixels, unless they
// say otherwise.
type side struct {
	*canvas
	*screen.Stage
	calm
	level  *chute.Stage
	look   *stageLook
	origin image.Point     // where the stage's pixel 0,0 is on the canvas
	window image.Rectangle // the part of the canvas that shows the stage
}

func (r *Renderer) drawStage(f *screen.Frame) {
	scale := 1
	if f.Stage.Zoom {
		scale = 2
	}
	s := side{calm: r.calm, canvas: r.layer(scale), Stage: f.Stage, level: f.Stage.Stage, look: stageLookNamed(f.Stage.Look)}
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
	r.flatten(s.canvas)
	if f.Page == nil && !f.NoHUD {
		r.drawStageHUD(f.Stage)
	}
}

// aimCamera centres the camera's target as far as the edges allow. A stage that
// is smaller than the canvas goes in the middle, below the HUD.
func (s *side) aimCamera(scale int) {
	extent := s.level.Tiles.Bounds().Size().Mul(tile)
	top := min(0, extent.Y-shortestView)
	s.origin = s.size.Div(2).Sub(s.Camera)
	if spare := s.size.X - extent.X; spare >= 0 {
		s.origin.X = spare / 2
	} else {
		s.origin.X = max(spare, min(s.origin.X, 0))
	}
	bar := stageBarHeight / scale
	if spare := s.size.Y - extent.Y + top; spare >= 0 {
		s.origin.Y = min(spare, max(spare/2, bar+margin)) - top
	} else {
		s.origin.Y = min(s.origin.Y, -top)
	}
	s.origin.Y = max(s.origin.Y, s.size.Y/8+2*tile-s.Feet.Y, min(s.size.Y-extent.Y, -top))
	if !s.still {
		s.origin.Y += s.jolt()
	}
	s.window = image.Rect(0, min(top, s.Feet.Y-headroom), extent.X, extent.Y).Add(s.origin).Intersect(s.bounds())
}

// jolt is how far the camera is knocked by a slam nearby, or a hurt.
func (s *side) jolt() (pixels int) {
	knocks := [...]int{2, 2, 0, 0, 1, 1}
	if age := chute.HurtFrames - s.Run.Hurting; s.Run.Hurting > 0 && age < len(knocks) {
		return knocks[age]
	}
	if s.Run.Hurting > 0 || s.Run.Finished {
		return 0 // the clock has stopped
	}
	for _, c := range s.level.Compactors {
		near := s.Feet.In(around(c.Piston(s.Run.Clock).Max, 5*tile))
		if age := c.SinceSlam(s.Run.Clock); near && c.Reach > 0 && age < len(knocks) {
			pixels = max(pixels, (knocks[age]+1)/2)
		}
	}
	return pixels
}

// shows reports whether anything within two tiles of an area is on the canvas.
func (s *side) shows(area image.Rectangle) bool {
	return area.Inset(-2 * tile).Add(s.origin).Overlaps(s.window)
}

func (s *side) put(b *art.Bitmap, at image.Point, st style) { s.draw(b, at.Add(s.origin), st) }

func (s *side) putCentred(b *art.Bitmap, middle image.Point, st style) {
	s.put(b, middle.Sub(b.Size.Div(2)), st)
}

func (s *side) paint(area image.Rectangle, shade art.Shade) { s.fill(area.Add(s.origin), shade) }

// drawSurround blacks out what is beyond the stage. Its edge is dashed, because
// it is not a wall.
func (s *side) drawSurround() {
	w, dark := s.window, art.Ink.Dim(2)
	s.fill(box(0, 0, s.size.X, w.Min.Y), dark)
	s.fill(box(0, w.Max.Y, s.size.X, s.size.Y), dark)
	s.fill(box(0, 0, w.Min.X, s.size.Y), dark)
	s.fill(box(w.Max.X, 0, s.size.X, s.size.Y), dark)
	for x := w.Min.X; x < w.Max.X; x += 8 {
		s.fill(box(x+2, w.Min.Y-3, 4, 1), art.Slate)
		s.fill(box(x+2, w.Max.Y+2, 4, 1), art.Iron)
	}
	for y := w.Max.Y; y >= w.Min.Y+6; y -= 8 {
		s.fill(box(w.Min.X-3, y-6, 1, 4), art.Iron)
		s.fill(box(w.Max.X+2, y-6, 1, 4), art.Iron)
	}
}
