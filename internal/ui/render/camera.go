package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	largeTile  = 2 * tile
	cameraTime = 280 * time.Millisecond
)

// camera is how the map is seen.
type camera struct {
	// middle is the floor's pixel that is in the middle of the layout's usual area.
	middle image.Point
	// tile is the side of one in the picture.
	tile int
}

// framer works out a camera for a board.
type framer struct {
	*screen.Board
	shown, usual image.Rectangle
	// hero is the floor's pixel at the middle of the hero, as it glides.
	hero image.Point
}

// camera glides from the framing before the latest turn to the one after it. It pulls back
// only once that turn's show is over.
func (a framer) camera(noMotion bool) camera {
	if a.View.Yard != nil {
		return a.frameYard()
	}
	now, before := a.Camera.Now, a.Camera.Before
	to := a.frame(now)
	turn := latestPlayed(a.Turns)
	if noMotion || turn == nil || turn.Settled || now == before {
		return to
	}
	age := turn.Age
	if !now.Fight {
		age -= turn.Length() + cameraTime
	}
	if age >= cameraTime {
		return to
	}
	const whole = 256
	part := paint.Portion(whole, max(0, age), cameraTime)
	part = part * part * (3*whole - 2*part) / (whole * whole) // slow at each end
	from := a.frame(before)
	return camera{
		middle: from.middle.Add(to.middle.Sub(from.middle).Mul(part).Div(whole)),
		tile:   from.tile + (to.tile-from.tile)*part/whole,
	}
}

func latestPlayed(turns []play.Turn) *play.Turn {
	for i := range slices.Backward(turns) {
		if turns[i].Bumped == 0 {
			return &turns[i]
		}
	}
	return nil
}

// frame takes its aims in turn, so that each gives way to those after it.
func (a framer) frame(framing screen.Framing) camera {
	floor := a.View.Terrain.Bounds()
	c := camera{middle: a.hero, tile: a.tileSize(framing)}
	if framing.Fight {
		c.middle = framing.Anchor.Mul(tile)
	}
	a.fill(&c, pixelsOf(floor), !framing.Fight && !a.View.Rules.RealTime)
	if framing.Fight {
		a.keepInView(&c, pixelsOf(framing.Needed.Inset(-1).Intersect(floor)))
		a.keepInView(&c, pixelsOf(framing.Needed))
	}
	a.keepInView(&c, paint.Around(a.hero, 3*tile/2).Intersect(pixelsOf(floor)))
	if focus := a.Focus; focus != nil && focus.ByKeys && focus.Target.Kind == input.Tile {
		cursor := paint.Sized(focus.Target.Tile, image.Pt(1, 1))
		a.keepInView(&c, pixelsOf(cursor.Inset(-1).Intersect(floor)))
	}
	return c
}

func (a framer) tileSize(framing screen.Framing) int {
	wholeFloor := a.fits(a.View.Terrain.Bounds().Size(), largeTile)
	large := a.Camera.PrefersLarge
	if framing.Fight {
		large = (large || a.Camera.ClosesIn) && a.fits(framing.Span, largeTile)
	}
	if a.Zoom || large || wholeFloor && a.Camera.ClosesIn {
		return largeTile
	}
	return tile
}

func (a framer) fits(tiles image.Point, side int) bool {
	return tiles.X*side <= a.shown.Dx() && tiles.Y*side <= a.shown.Dy()
}

func pixelsOf(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: tiles.Min.Mul(tile), Max: tiles.Max.Mul(tile)}
}

// reach returns the floor's pixels that an area of the picture holds, counted from the middle.
func (a framer) reach(c camera, area image.Rectangle) image.Rectangle {
	area = area.Sub(middleOf(a.usual))
	return image.Rectangle{Min: area.Min.Mul(tile).Div(c.tile), Max: area.Max.Mul(tile).Div(c.tile)}
}

// fill centres the floor along each axis on which it fits. Along another, it can stop at the
// floor's edges, to waste no room on what is beyond them.
func (a framer) fill(c *camera, floor image.Rectangle, stops bool) {
	reach := a.reach(*c, a.usual)
	least, most := floor.Min.Sub(reach.Min), floor.Max.Sub(reach.Max)
	along := func(at, least, most int) int {
		if least >= most {
			return (least + most) / 2
		}
		if !stops {
			return at
		}
		return max(least, min(at, most))
	}
	c.middle = image.Pt(along(c.middle.X, least.X, most.X), along(c.middle.Y, least.Y, most.Y))
}

// keepInView moves as little as will show an area, along each axis on which it fits.
func (a framer) keepInView(c *camera, area image.Rectangle) {
	reach := a.reach(*c, a.shown)
	least, most := area.Max.Sub(reach.Max), area.Min.Sub(reach.Min)
	along := func(at, least, most int) int {
		if least > most {
			return at
		}
		return max(least, min(at, most))
	}
	c.middle = image.Pt(along(c.middle.X, least.X, most.X), along(c.middle.Y, least.Y, most.Y))
}
