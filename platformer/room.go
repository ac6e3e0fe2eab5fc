package platformer

import "math"

// box is a half-open area.
type box struct{ left, top, right, bottom Fixed }

func (c *Controller) box(b *Body) box {
	return box{b.X - c.halfWidth, b.Y - c.height, b.X + c.halfWidth, b.Y}
}

func (a box) sharesColumns(b box) bool { return a.left < b.right && b.left < a.right }
func (a box) sharesRows(b box) bool    { return a.top < b.bottom && b.top < a.bottom }
func (a box) overlaps(b box) bool      { return a.sharesColumns(b) && a.sharesRows(b) }

func (a box) grown(x, y Fixed) box { return box{a.left - x, a.top - y, a.right + x, a.bottom + y} }

func (a box) union(b box) box {
	return box{min(a.left, b.left), min(a.top, b.top), max(a.right, b.right), max(a.bottom, b.bottom)}
}

// room is how far platforms let a body move along one axis. Each must end on the
// side of the body on which it began, so none can pass through at any speed. One
// that has the body inside it is on neither side, and sets no limit.
type room struct {
	least, most   Fixed     // by solid platforms
	before, after *Platform // those that set least and most
	oneWay        Fixed     // the most by one-way platforms
}

func openRoom() room { return room{least: math.MinInt64, most: math.MaxInt64, oneWay: math.MaxInt64} }

func (r *room) atLeast(distance Fixed, p *Platform) {
	if distance > r.least {
		r.least, r.before = distance, p
	}
}

func (r *room) atMost(distance Fixed, p *Platform) {
	if distance < r.most {
		r.most, r.after = distance, p
	}
}

func (r *room) allows(distance Fixed) bool { return r.least <= distance && distance <= r.most }

// fit returns the allowed move nearest to a wanted one. If none is allowed, the body
// is pushed only until it touches the other side.
func (r *room) fit(wanted Fixed) Fixed {
	if r.least > r.most {
		return clamp(0, r.most, r.least)
	}
	return clamp(min(wanted, r.oneWay), r.least, r.most)
}

// roomAcross is for a time in which the platforms move only sideways.
func (s *sweep) roomAcross(body box, from, to moment) room {
	r := openRoom()
	for i := range s.platforms {
		p := &s.platforms[i]
		if p.OneWay || !p.valid() {
			continue
		}
		switch at := s.place(p, from); {
		case !at.sharesRows(body):
		case at.right <= body.left:
			r.atLeast(s.place(p, to).right-body.left, p)
		case at.left >= body.right:
			r.atMost(s.place(p, to).left-body.right, p)
		}
	}
	return r
}

// roomDown is for a time in which the platforms move only up and down.
func (s *sweep) roomDown(body box, from, to moment) room {
	r := openRoom()
	for i := range s.platforms {
		p := &s.platforms[i]
		if !s.has(p) {
			continue
		}
		switch at := s.place(p, from); {
		case !at.sharesColumns(body):
		case at.top >= body.bottom && p.OneWay:
			r.oneWay = min(r.oneWay, s.place(p, to).top-body.bottom)
		case at.top >= body.bottom:
			r.atMost(s.place(p, to).top-body.bottom, p)
		case at.bottom <= body.top && !p.OneWay:
			r.atLeast(s.place(p, to).bottom-body.top, p)
		}
	}
	return r
}

// inSolid reports whether an area overlaps a solid platform.
func (s *sweep) inSolid(area box, now moment) bool {
	for i := range s.platforms {
		p := &s.platforms[i]
		if !p.OneWay && p.valid() && s.place(p, now).overlaps(area) {
			return true
		}
	}
	return false
}
