package platformer

import "image"

// Each move tries every row or column that it crosses, so no speed is too high.

// span returns the tiles that a half-open stretch touches, kept to some count.
func (c *Controller) span(from, to Fixed, count int) (first, end int) {
	keep := func(index Fixed) int { return int(max(0, min(index, Fixed(count)))) }
	return keep(divideDown(from, c.tile)), keep(divideUp(to, c.tile))
}

func (c *Controller) columns(from, to Fixed) (first, end int) {
	return c.span(from, to, c.tiles.Bounds().Dx())
}

func (c *Controller) rows(from, to Fixed) (first, end int) {
	return c.span(from, to, c.tiles.Bounds().Dy())
}

// across reports whether a row has a kind of tile within a body's width of x.
func (c *Controller) across(row int, x Fixed, kind Tile) bool {
	for column, end := c.columns(x-c.halfWidth, x+c.halfWidth); column < end; column++ {
		if c.tiles.At(image.Pt(column, row)) == kind {
			return true
		}
	}
	return false
}

func (c *Controller) walls(column int, b *Body) bool {
	for row, end := c.rows(b.Y-c.height, b.Y); row < end; row++ {
		if c.tiles.At(image.Pt(column, row)) == Solid {
			return true
		}
	}
	return false
}

func (c *Controller) floors(row int, x Fixed) bool {
	return c.across(row, x, Solid) || c.across(row, x, OneWay)
}

func (c *Controller) supports(b *Body) bool {
	if b.Y%c.tile != 0 {
		return false
	}
	row, end := c.rows(b.Y, b.Y+1)
	return row < end && c.floors(row, b.X)
}

// slide moves a body sideways, and reports whether a wall stopped it.
func (c *Controller) slide(b *Body, distance Fixed) (stopped bool) {
	if distance > 0 {
		edge := b.X + c.halfWidth
		for column, end := c.columns(edge, edge+distance); column < end; column++ {
			if face := Fixed(column) * c.tile; face >= edge && c.walls(column, b) {
				b.X = face - c.halfWidth
				return true
			}
		}
	} else if distance < 0 {
		edge := b.X - c.halfWidth
		for first, end := c.columns(edge+distance, edge); end > first; end-- {
			if face := Fixed(end) * c.tile; face <= edge && c.walls(end-1, b) {
				b.X = face + c.halfWidth
				return true
			}
		}
	}
	b.X += distance
	return false
}

// fallBy moves a body down. For the forced part of the way, only solid tiles stop it.
func (c *Controller) fallBy(b *Body, distance, forced Fixed) {
	for row, end := c.rows(b.Y, b.Y+distance); row < end; row++ {
		top := Fixed(row) * c.tile
		if top >= b.Y && c.across(row, b.X, Solid) || top >= b.Y+forced && c.across(row, b.X, OneWay) {
			b.Y = top
			return
		}
	}
	b.Y += distance
}

// rise moves a body up, and reports whether a ceiling stopped it. Its head
// slides past so much of a corner.
func (c *Controller) rise(b *Body, distance, corner Fixed) (stopped bool) {
	head := b.Y - c.height
	for first, end := c.rows(head-distance, head); end > first; end-- {
		if underside := Fixed(end) * c.tile; underside <= head && c.across(end-1, b.X, Solid) {
			b.Y = underside + c.height
			if !c.roundCorner(b, end-1, corner) {
				return true
			}
		}
	}
	b.Y = head - distance + c.height
	return false
}

// roundCorner slides a body the shorter way from under a row, if that is near
// enough. Two ways that are equally good are left alone, so as to favour neither.
func (c *Controller) roundCorner(b *Body, row int, corner Fixed) bool {
	nearest := func(way Fixed) Fixed {
		trailing := way*b.X - c.halfWidth
		for shift := (divideDown(trailing, c.tile)+1)*c.tile - trailing; shift <= corner; shift += c.tile {
			if moved := *b; !c.slide(&moved, way*shift) && !c.across(row, moved.X, Solid) {
				return shift
			}
		}
		return corner + 1
	}
	left, right := nearest(-1), nearest(1)
	if left < right {
		b.X -= left
	} else if right < left {
		b.X += right
	}
	return left != right
}
