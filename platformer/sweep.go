package platformer

// sweep moves a body and the platforms through one frame together.
//
// The frame is cut into slices, in each of which everything moves sideways and then
// up or down. Either move is exact at any speed. The slices are there only to keep
// those steps near the straight lines that they stand for.
type sweep struct {
	c         *Controller
	platforms []Platform
	through   *Platform // the one that the body is dropping through, if any
	slices    Fixed
}

func (c *Controller) sweep(r *Rider, platforms []Platform) sweep {
	return sweep{c: c, platforms: platforms, through: r.through(platforms), slices: 1}
}

// has reports whether a platform is there for the body. A drop passes all the
// one-way platforms that move as one surface.
func (s *sweep) has(p *Platform) bool {
	passed := s.through != nil && p.OneWay && p.Y == s.through.Y && p.DY == s.through.DY
	return !passed && p.valid()
}

const mostSlices = 4096

// moment is how many slices have been moved through along each axis.
type moment struct{ x, y Fixed }

func (s *sweep) end() moment { return moment{s.slices, s.slices} }

// part returns how much of a frame's move is made in its first slices. It rounds
// towards zero, so that left and right are alike.
func (s *sweep) part(move, slices Fixed) Fixed {
	if slices == 0 {
		return 0
	}
	if slices == s.slices {
		return move // the usual case, spared a division
	}
	return move * slices / s.slices
}

// share returns how much of a frame's move falls in one slice.
func (s *sweep) share(move, slice Fixed) Fixed { return s.part(move, slice+1) - s.part(move, slice) }

func (s *sweep) place(p *Platform, now moment) box {
	left, top := p.X-p.DX+s.part(p.DX, now.x), p.Y-p.DY+s.part(p.DY, now.y)
	return box{left, top, left + Pixels(p.Width), top + Pixels(p.Height)}
}

// plan chooses slices in which nothing near passes the body sideways by more than a
// quarter of its width. With nothing near, the body moves as it does in Step.
func (s *sweep) plan(r *Rider) {
	across := abs(r.VX) + abs(r.CarryX)
	corners := s.c.corner * divideUp(max(0, -r.VY), s.c.tile) // a head may slide at each row
	reach := s.c.box(&r.Body).grown(across+corners+1, abs(r.VY)+1)
	dx, dy, found := s.fastestThrough(reach)
	if !found {
		s.platforms = nil
		return
	}
	dx, _, _ = s.fastestThrough(reach.grown(dx, dy)) // those may push it into the way of others
	s.slices = clamp(divideUp(across+dx, s.c.halfWidth/2), 1, mostSlices)
}

// fastestThrough returns the top speeds of the platforms that may cross an area.
func (s *sweep) fastestThrough(area box) (dx, dy Fixed, found bool) {
	for i := range s.platforms {
		p := &s.platforms[i]
		if p.valid() && s.place(p, moment{}).union(s.place(p, s.end())).overlaps(area) {
			dx, dy, found = max(dx, abs(p.DX)), max(dy, abs(p.DY)), true
		}
	}
	return dx, dy, found
}

// move plays the frame's motion, and reports whether the body ends on something.
func (s *sweep) move(r *Rider) (events Events, standing bool) {
	s.plan(r)
	ground := s.footing(r, moment{})
	for slice := range s.slices {
		events |= s.moveAcross(r, slice)
		events |= s.moveDown(r, slice, ground.found)
		ground = s.footing(r, moment{slice + 1, slice + 1})
		ground.carry(r)
		if ground.found {
			r.VY = 0
		}
	}
	if s.inSolid(s.c.box(&r.Body), s.end()) {
		events |= Squeezed
	}
	return events, ground.found
}

func (s *sweep) moveAcross(r *Rider, slice Fixed) Events {
	room := s.roomAcross(s.c.box(&r.Body), moment{slice, slice}, moment{slice + 1, slice})
	start, wanted := r.X, s.share(r.VX, slice)+s.share(r.CarryX, slice)
	allowed := room.fit(wanted)
	switch walled := s.c.slide(&r.Body, allowed); {
	case walled:
		r.slowTo(0, allowed)
	case wanted > room.most && wanted < room.least:
		r.slowTo(0, wanted)
	case wanted > room.most:
		r.slowTo(room.after.DX, 1)
	case wanted < room.least:
		r.slowTo(room.before.DX, -1)
	}
	if !room.allows(r.X - start) {
		return Squeezed
	}
	return 0
}

// slowTo slows a body to the speed of what it has met on one side, given by a sign.
// It follows a thing that moves away, but takes no speed from one that pushes it.
func (r *Rider) slowTo(speed, side Fixed) {
	way := clamp(side, -1, 1)
	r.VX = way * min(way*r.VX, max(0, way*(speed-r.CarryX)))
	r.CarryX = way * min(way*r.CarryX, max(0, way*(speed-r.VX)))
}

func (s *sweep) moveDown(r *Rider, slice Fixed, stood bool) (events Events) {
	from, to := moment{slice + 1, slice}, moment{slice + 1, slice + 1}
	wanted := s.share(r.VY, slice)
	if stood {
		ground := s.footing(r, from)
		speed := ground.dy
		if !ground.found {
			r.VY = max(r.VY, r.CarryY)
			speed = r.VY
		}
		wanted = s.share(speed, slice)
	}
	room := s.roomDown(s.c.box(&r.Body), from, to)
	if wanted < min(0, room.least) && s.roundPlatform(&r.Body, room.before, from) {
		room = s.roomDown(s.c.box(&r.Body), from, to)
	}
	start, allowed := r.Y, room.fit(wanted)
	floor := min(room.most, room.oneWay)
	if floor < wanted {
		r.VY = max(r.VY, 0) // a platform may catch up with a body that is still rising
	}
	switch unroofed := min(wanted, floor); {
	case s.travel(&r.Body, allowed, max(0, room.least), from, to):
		r.VY = max(r.VY, 0)
		events = HitHead
	case unroofed < room.least:
		r.VY = max(r.VY, room.before.DY)
		if unroofed < 0 {
			events = HitHead
		}
	}
	if !room.allows(r.Y - start) {
		events |= Squeezed
	}
	return events
}

// travel moves a body up or down through the tiles, and reports whether a ceiling
// stopped it. Its head slides past a corner only if no platform is in the way of that.
// forced is how far a platform presses it down.
func (s *sweep) travel(b *Body, distance, forced Fixed, from, to moment) (stopped bool) {
	if distance >= 0 {
		s.c.fallBy(b, distance, forced)
		return false
	}
	moved := *b
	stopped = s.c.rise(&moved, -distance, s.c.corner)
	if moved.X != b.X {
		way := s.c.box(b)
		way.left = min(b.X, moved.X) - s.c.halfWidth
		way.right = max(b.X, moved.X) + s.c.halfWidth
		room, risen := s.roomDown(way, from, to), moved.Y-b.Y
		if room.fit(risen) != risen || !room.allows(risen) || s.inSolid(way, from) {
			return s.c.rise(b, -distance, 0)
		}
	}
	*b = moved
	return stopped
}

// roundPlatform slides a body the shorter way from under a platform, if that is near
// enough and nothing is in the way.
func (s *sweep) roundPlatform(b *Body, p *Platform, now moment) bool {
	body, at := s.c.box(b), s.place(p, now)
	left, right := body.right-at.left, at.right-body.left
	shift := right
	if left < right {
		shift = -left
	}
	if left == right || abs(shift) > s.c.corner {
		return false
	}
	moved, room := *b, s.roomAcross(body, now, now)
	if !room.allows(shift) || s.c.slide(&moved, shift) {
		return false
	}
	*b = moved
	return true
}
