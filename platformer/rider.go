package platformer

import "image"

// Rider is a body that can ride platforms and drop through one-way things. Make one
// as Rider{Body: controller.Spawn(tile)}. It is plain data, like its body.
type Rider struct {
	Body
	// CarryX and CarryY are the speed of the platform that it rides or last left.
	// CarryX moves it on top of VX, in the air too, until it lands or is carried into
	// a wall. An upward CarryY is added to a jump. Zero them while it is in the air
	// to take that speed away.
	CarryX, CarryY Fixed
	// DropWasDown is the Drop button as of the last frame.
	DropWasDown bool
	// Through is the platform that it is dropping through, counted from 1, or else 0.
	Through int
}

// StepAmong plays one frame among platforms, which have already made their moves
// for it. It only reads them, so any number of riders can share them. With none,
// it is Step with the Drop button. Keep each platform at the same index from frame
// to frame; to take one away, put the zero Platform in its place.
//
// A rider that leaves a platform keeps its sideways speed. A jump also gains the
// speed of one that rises, and a fall starts at the speed of one that sinks.
//
// The rider's speeds are kept within 2^20 pixels a frame, and its place within 2^36 pixels.
func (c *Controller) StepAmong(r *Rider, buttons Buttons, platforms []Platform) (events Events) {
	r.keepInRange()
	s := c.sweep(r, platforms)
	ground := s.footing(r, moment{})
	ground.carry(r)
	events = r.dropIfAsked(buttons, ground)
	events |= c.obey(&r.Body, buttons, r.lift())
	if r.VY < 0 {
		r.Through = 0
	}
	s = c.sweep(r, platforms) // a drop may have begun or ended
	moved, standing := s.move(r)
	if standing || !c.isPassing(r, platforms) {
		r.Through = 0
	}
	return events | moved | c.finish(&r.Body, standing, r.lift())
}

func (r *Rider) lift() Fixed { return min(r.CarryY, 0) }

func (r *Rider) keepInRange() {
	const farthest = Pixel << 36
	r.X, r.Y = clamp(r.X, -farthest, farthest), clamp(r.Y, -farthest, farthest)
	r.VX, r.VY = clamp(r.VX, -fastest, fastest), clamp(r.VY, -fastest, fastest)
	r.CarryX, r.CarryY = clamp(r.CarryX, -fastest, fastest), clamp(r.CarryY, -fastest, fastest)
}

// ShiftAmong is Shift for a rider, which solid platforms stop too. Call it after
// StepAmong, before the platforms move again. The distance is kept within 2^20 pixels.
func (c *Controller) ShiftAmong(r *Rider, distance Fixed, platforms []Platform) {
	r.keepInRange()
	s := c.sweep(r, platforms)
	room := s.roomAcross(c.box(&r.Body), s.end(), s.end())
	c.slide(&r.Body, room.fit(clamp(distance, -fastest, fastest)))
}

// Riding returns the index of the platform that carries a rider, if one does. Call it
// after StepAmong, before the platforms move again.
//
// Of several things underfoot, the one that rises fastest or sinks slowest carries
// the rider, and then the one nearest the middle of its feet. A tie goes to a tile,
// or else to the earliest platform.
func (c *Controller) Riding(r Rider, platforms []Platform) (index int, ok bool) {
	s := c.sweep(&r, platforms)
	ground := s.footing(&r, s.end())
	return ground.index, ground.index != noPlatform
}

// BoundsAmong is Bounds for drawing a rider. It rounds the rider's place together
// with its platform's, so that the two never shake by a pixel.
func (c *Controller) BoundsAmong(r Rider, platforms []Platform) image.Rectangle {
	if index, ok := c.Riding(r, platforms); ok {
		x := platforms[index].X
		r.X += Pixels(x.Round()) - x
	}
	return c.Bounds(r.Body)
}
