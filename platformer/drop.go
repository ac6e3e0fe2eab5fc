package platformer

// A drop has no timer. It puts the feet below the surface by the least length there
// is, and one-way things hold only feet that come from above. A platform might sink
// past those feet and catch them again, so the body remembers that one.

func (r *Rider) dropIfAsked(buttons Buttons, ground footing) Events {
	held := buttons&Drop != 0
	pressed := held && !r.DropWasDown
	r.DropWasDown = held
	if !pressed || !ground.found || ground.solid {
		return 0
	}
	r.Y++
	r.VY = max(r.VY, r.CarryY)
	r.Through = ground.sinker + 1
	r.Grounded, r.Coyote = false, 0
	r.JumpWasDown = true
	return Dropped
}

func (r *Rider) through(platforms []Platform) *Platform {
	if r.Through < 1 || r.Through > len(platforms) || !platforms[r.Through-1].valid() {
		return nil
	}
	return &platforms[r.Through-1]
}

// isPassing reports whether a drop through a platform is still under way. It is over
// once the top is a body's height from the feet, which may be because it outran them.
func (c *Controller) isPassing(r *Rider, platforms []Platform) bool {
	p := r.through(platforms)
	return p != nil && abs(p.Y-r.Y) < c.height
}
