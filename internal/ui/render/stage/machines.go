package stage

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// spinUpFrames is how long before a gust its fan starts.
const spinUpFrames = 24

func columnOf(c chute.Compactor) image.Rectangle {
	block := chute.Area(c.Tile)
	return paint.Box(block.Min.X, block.Max.Y, tile, c.Reach)
}

// drawColumns shades where each ram will go, and marks it red during the warning.
func (s *painter) drawColumns() {
	for _, c := range s.level.Compactors {
		column := columnOf(c)
		if !s.shows(column) {
			continue
		}
		s.Tint(column.Add(s.origin), art.Dim(1))
		rail, march := art.Iron, 0
		if c.Shakes(s.Run.Clock) {
			rail, march = art.Red, s.Run.Clock/2%4
			s.Tint(column.Add(s.origin), art.Dim(1))
			for y := column.Min.Y + s.Run.Clock%tile; y < column.Max.Y-4; y += tile {
				for i := range 4 {
					s.putBox(paint.Box(column.Min.X+4+i, y+i, 1, 2), art.Red.Dim(1))
					s.putBox(paint.Box(column.Max.X-5-i, y+i, 1, 2), art.Red.Dim(1))
				}
			}
		}
		for y := column.Min.Y + march; y < column.Max.Y; y += 4 {
			s.putBox(paint.Box(column.Min.X, y, 1, 2), rail)
			s.putBox(paint.Box(column.Max.X-1, y, 1, 2), rail)
		}
	}
}

func (s *painter) drawCompactors() {
	clock := s.Run.Clock
	for _, c := range s.level.Compactors {
		column, at := columnOf(c), chute.Area(c.Tile).Min
		if !s.shows(column) {
			continue
		}
		ram, lamp := c.Piston(clock), art.Wine.Dim(1)
		if age := c.SinceSlam(clock); c.Reach > 0 {
			s.drawDust(image.Pt(column.Min.X+tile/2, column.Max.Y), age, 20)
		}
		s.drawPiston(ram)
		if c.Shakes(clock) {
			at.X += [...]int{-1, 0, 1, 0}[clock%4]
			lamp = [...]art.Shade{art.Yellow, art.Red}[clock/4%2]
		} else if !ram.Empty() {
			lamp = art.Red
		}
		s.put(art.Named("side.press").Frame(0), at, paint.Style{})
		s.putBox(paint.Box(at.X+6, at.Y+3, 4, 3), lamp)
		s.putBox(paint.Box(at.X+6, at.Y+3, 1, 1), art.Salmon)
		if !ram.Empty() {
			// The teeth have left the block.
			s.put(art.Named("side.shaft").Frame(0), at.Add(image.Pt(0, 12)), paint.Style{Rows: 4, Dim: 2})
		}
	}
}

// drawPiston fills exactly what crushes, from the teeth up.
func (s *painter) drawPiston(ram image.Rectangle) {
	part, shaft := art.Named("side.ram").Frame(0), art.Named("side.shaft").Frame(0)
	for bottom := ram.Max.Y; bottom > ram.Min.Y; bottom, part = bottom-part.Size.Y, shaft {
		rows := min(part.Size.Y, bottom-ram.Min.Y)
		shown := art.Bitmap{Size: image.Pt(tile, rows), Pix: part.Pix[(part.Size.Y-rows)*tile:]}
		s.Stamp(&shown, image.Pt(ram.Min.X, bottom-rows).Add(s.origin))
	}
}

func (s *painter) drawGusts() {
	for _, g := range s.level.Gusts {
		if !s.shows(g.Zone()) {
			continue
		}
		s.drawZone(g.Zone())
		if chute.Blowing(s.Run.Clock) {
			s.drawWind(g)
		}
		s.drawFan(g)
	}
}

// drawZone dots a gust's edges, and lightens it while it blows.
func (s *painter) drawZone(zone image.Rectangle) {
	shade := art.Sky.Dim(4)
	if chute.Blowing(s.Run.Clock) {
		shade = art.Sky.Dim(2)
		s.Tint(zone.Add(s.origin), &lighter)
	}
	for x := zone.Min.X; x < zone.Max.X; x += 4 {
		s.putBox(paint.Box(x, zone.Min.Y, 1, 1), shade)
		s.putBox(paint.Box(x+3, zone.Max.Y-1, 1, 1), shade)
	}
	for y := zone.Min.Y; y < zone.Max.Y; y += 4 {
		s.putBox(paint.Box(zone.Min.X, y, 1, 1), shade)
		s.putBox(paint.Box(zone.Max.X-1, y+3, 1, 1), shade)
	}
}

// drawWind blows streaks and litter through a zone.
func (s *painter) drawWind(g chute.Gust) {
	zone, phase := g.Zone(), s.Run.Clock%chute.Cycle
	length, breadth := zone.Dx(), zone.Dy()
	if g.Way == grid.North {
		length, breadth = breadth, length
	}
	streak := func(along, across, long, wide int, shade art.Shade) {
		area := paint.Box(zone.Min.X+along, zone.Min.Y+across, long, wide)
		switch g.Way {
		case grid.North:
			area = paint.Box(zone.Min.X+across, zone.Max.Y-along-long, wide, long)
		case grid.West:
			area = paint.Box(zone.Max.X-along-long, zone.Min.Y+across, long, wide)
		default:
		}
		s.putBox(area.Intersect(zone), shade)
	}
	// Streaks shorten as the gust dies.
	strength := min(16, 4+2*phase, 2+chute.BlowFrames-phase)
	for lane := range breadth / 3 {
		roll := paint.Noise(lane, g.Tile.X, g.Tile.Y)
		along, long := (roll%length+s.Run.Clock*(3+lane%3))%length, (8+roll/7%14)*strength/16
		if lane%4 == 2 {
			turn := (s.Run.Clock/4 + lane) % 2
			litter := [...]art.Shade{art.Sand, art.Green, art.Silver}[roll%3]
			streak(along, lane*3+wave(along+roll%64, 3), 3-turn, 2+turn, litter)
			continue
		}
		streak(along-long, lane*3+1, long, 1, art.Sky.Dim(2+lane%2))
		streak(along-long/4, lane*3+1, long/4+1, 1, art.White.Dim(lane%2))
	}
}

func (s *painter) drawFan(g chute.Gust) {
	middle, phase := chute.Area(g.Tile).Min.Add(image.Pt(tile/2, tile/4)), s.Run.Clock%chute.Cycle
	var turn int
	var lit bool
	switch up, down := phase-chute.Cycle+spinUpFrames, phase-chute.BlowFrames; {
	case down < 0:
		turn, lit = phase, true
	case up >= 0:
		turn, lit = up*up/(2*spinUpFrames), up/4%2 == 0
	default:
		turn = eased(min(down, 16), 16, 8)
	}
	s.putCentred(art.Named("side.fan").Frame(turn), middle, paint.Style{})
	arrow := art.Named("side.arrow").Frame(0)
	at := middle.Sub(arrow.Size.Div(2)).Add(s.origin)
	s.BlitTurned(arrow, at, g.Way)
	if !lit {
		s.Tint(paint.Sized(at, arrow.Size), art.Dim(2))
	}
}
