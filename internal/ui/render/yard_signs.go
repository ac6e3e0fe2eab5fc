package render

import (
	"image"
	"slices"
	"strconv"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/things"
)

// drawBlasts warms the tiles that a reaction would hit, and puts dashes round them all.
func (s *signPainter) drawBlasts() {
	const dash = 3
	tiles := s.floor.board.Blasts
	for _, p := range tiles {
		area := s.area(p)
		for dot := range grid.Points(area) {
			if inside := dot.Sub(area.Min); inside.X%4 == 1 && inside.Y%4 == 1 {
				s.Set(dot, art.Orange)
			}
		}
		for _, way := range grid.Directions() {
			if slices.Contains(tiles, way.Step(p)) {
				continue
			}
			edge := area.Intersect(area.Add(way.Step(image.Point{}).Mul(s.side - 2)))
			s.Fill(edge, art.Ink)
			for dot := range grid.Points(edge) {
				if (dot.X+dot.Y)/dash%2 == 0 {
					s.Set(dot, art.Orange)
				}
			}
		}
	}
}

// drawCourses shows where the previewed action would send bodies. While that is a plain wait, it
// also shows, more faintly, where each shove would.
func (s *signPainter) drawCourses() {
	b := s.floor.board
	for _, step := range b.Steps {
		if step.Shove != nil && !b.Previewing {
			s.drawCourse(*step.Shove, false)
		}
	}
	for _, course := range b.Courses {
		s.drawCourse(course, true)
	}
}

// drawCourse runs an arrow from the edge of a body to where it stops, and marks a fall or a crash.
func (s *signPainter) drawCourse(c outlook.Course, firm bool) {
	way := c.Way.Step(image.Point{})
	// A large body's runs from the middle of its front.
	half := (c.Body.Creature.Box(c.From).Dx() - 1) * s.side / 2
	front := image.Pt(half, half).Add(way.Mul(half))
	from, to := middleOf(s.area(c.From)).Add(front).Add(way.Mul(s.side/3)), middleOf(s.area(c.To)).Add(front)
	if c.Falls {
		to = to.Sub(way.Mul(5))
	} else if s.floor.view.HasBody(c.To) || c.Body.ID == view.HeroID {
		to = to.Sub(way.Mul(s.side / 4)) // it must not hide whoever shows there
	}
	if c.From != c.To {
		s.drawShaft(from, to, firm)
		s.drawHead(to, c.Way, firm)
	}
	edge := paint.Around(middleOf(s.area(c.To)).Add(front).Add(way.Mul(s.side/2)), 0)
	switch {
	case c.Falls:
		s.BlitCentred(art.Named("badge.skull").Frame(0), s.area(c.To))
	case c.Kills:
		s.BlitCentred(art.Named("badge.skull").Frame(0), edge)
	case c.Crashes:
		s.BlitCentred(art.Named("badge.crash").Frame(0), edge)
	}
}

func (s *signPainter) drawShaft(from, to image.Point, firm bool) {
	length := max(1, paint.Distance(from, to))
	for _, pass := range [...]struct {
		radius int
		shade  art.Shade
	}{{2, art.Ink}, {1, art.White}} {
		for along := range length - 3 {
			if firm || along%5 == 0 {
				s.Fill(paint.Around(from.Add(to.Sub(from).Mul(along).Div(length)), pass.radius), pass.shade)
			}
		}
	}
}

func (s *signPainter) drawHead(tip image.Point, way grid.Direction, firm bool) {
	name := "course.head"
	if !firm {
		name = "course.head.open"
	}
	head := art.Named(name).Frame(0)
	s.BlitTurned(head, tip.Sub(head.Size.Div(2)), way)
}

// drawLandings has a small picture, under an arrow, of each body that the previewed action would bring on.
// On a tile that has yet to be cleared, it keeps to a corner.
func (s *signPainter) drawLandings() {
	v := s.floor.view
	for _, landing := range s.floor.board.Landings {
		area, frame := s.area(landing.At), s.floor.sprites.Named(landing.Kind.Sprite).Frame(0)
		plate := paint.Around(middleOf(area), min(tile/2, s.side/3))
		if v.HasBody(landing.At) || landing.At == v.Hero.At {
			plate = plate.Add(area.Min.Sub(plate.Min))
		}
		s.Fill(plate.Inset(-1), art.Ink)
		s.Outline(plate.Inset(-2), art.White)
		for dot := range grid.Points(plate) {
			from := dot.Sub(plate.Min).Mul(frame.Size.X).Div(plate.Dx())
			if from.Y < frame.Size.Y && frame.Pix[from.Y*frame.Size.X+from.X] != art.Transparent {
				s.Set(dot, frame.Pix[from.Y*frame.Size.X+from.X])
			}
		}
		s.drawHead(image.Pt(middleOf(plate).X, plate.Min.Y-4), grid.South, true)
	}
}

// drawHatchCounts says how many turns are left on each hatch that opens after the coming Beat,
// or that the yard is too full for it to.
func (s *signPainter) drawHatchCounts() {
	for _, t := range s.floor.board.Things.In(things.Landmarks) {
		if len(t.Due) == 0 || !t.Due[0].Next {
			continue
		}
		area := s.area(t.At)
		s.drawCovered(t.Due[0].Kind, t.At)
		corner := image.Pt(area.Min.X+3, area.Max.Y-s.side/8-1)
		if s.floor.view.HasBody(t.At) {
			corner.Y = area.Min.Y + 4 // clear of its HP
		} else if grid.East.Step(s.floor.view.Hero.At) == t.At {
			corner.X = area.Max.X - 4 // clear of the hero's count
		}
		if t.Due[0].NoRoom {
			s.drawTag("later", image.Pt(area.Min.X+area.Dx()/2, corner.Y), art.Ash, art.Ink)
		} else {
			s.drawTag(strconv.Itoa(t.Due[0].In), corner, art.Orange, art.Ink)
		}
	}
}
