package platformer

import "image"

const noPlatform = -1

// footing is what a body stands on.
type footing struct {
	found  bool
	solid  bool // some of it is not one-way
	sinker int  // the platform in it that sinks fastest
	carrier
}

// carrier is the part of a footing that a body moves with.
type carrier struct {
	index   int
	dx, dy  Fixed
	offside Fixed // how far it is from the middle of the feet
}

// footing returns what is under a body's feet. One that is rising has nothing there.
func (s *sweep) footing(r *Rider, now moment) footing {
	ground := footing{sinker: noPlatform, carrier: carrier{index: noPlatform}}
	if r.VY < 0 {
		return ground
	}
	c, body := s.c, s.c.box(&r.Body)
	if c.supports(&r.Body) {
		row := int(r.Y / c.tile)
		for column, end := c.columns(body.left, body.right); column < end; column++ {
			kind, left := c.tiles.At(image.Pt(column, row)), Fixed(column)*c.tile
			if kind == Solid || kind == OneWay {
				ground.add(carrier{index: noPlatform, offside: offside(r.X, left, left+c.tile)}, kind == Solid)
			}
		}
	}
	for i := range s.platforms {
		p := &s.platforms[i]
		if !s.has(p) {
			continue
		}
		at := s.place(p, now)
		if at.top != r.Y || !at.sharesColumns(body) {
			continue
		}
		ground.add(carrier{i, p.DX, p.DY, offside(r.X, at.left, at.right)}, !p.OneWay)
		if ground.sinker == noPlatform || p.DY > s.platforms[ground.sinker].DY {
			ground.sinker = i
		}
	}
	return ground
}

func offside(x, left, right Fixed) Fixed { return max(0, left-x, x-right) }

// add keeps the carrier that [Controller.Riding] describes.
func (f *footing) add(part carrier, solid bool) {
	if !f.found || part.dy < f.dy || part.dy == f.dy && part.offside < f.offside {
		f.carrier = part
	}
	f.found = true
	f.solid = f.solid || solid
}

// carry gives a body the speed of its footing. With none, it keeps what it had.
func (f footing) carry(r *Rider) {
	if f.found {
		r.CarryX, r.CarryY = f.dx, f.dy
	}
}
