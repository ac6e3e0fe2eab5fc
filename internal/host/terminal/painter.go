package terminal

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// The smallest terminal that the layout fits.
const (
	minWidth  = 80
	minHeight = 24
)

func tooSmall(size image.Point) bool { return size.X < minWidth || size.Y < minHeight }

// painter draws frames as text, and tells what is under the pointer. The zero
// painter is ready.
type painter struct {
	canvas
	// colourful says that the terminal can show sprites.
	colourful bool

	glyphs   glyphs
	camera   camera
	zones    []zone // back to front
	scrubber screen.Scale
}

// zone is a part of the terminal that takes the pointer.
type zone struct {
	area   image.Rectangle
	target input.Target
}

func (p *painter) paint(f *screen.Frame, size image.Point) {
	p.reset(size)
	p.zones = p.zones[:0]
	if tooSmall(size) {
		const message = "Paused. Bin Day needs %dx%d, and this terminal is %dx%d. Ctrl+C quits."
		lines := wrap(fmt.Sprintf(message, minWidth, minHeight, size.X, size.Y), size.X)
		p.centredLines(p.bounds(), max(0, size.Y-len(lines))/2, lines, strong(art.Sand))
		return
	}
	p.glyphs.load(f.Rules)
	switch {
	case f.Coach != nil:
		p.drawCoach(f)
	case f.Almanac != nil:
		p.drawAlmanac(f)
	case f.Stage != nil:
		p.drawStage(f.Stage)
	case f.Between != nil:
		p.drawBetween(f)
	case f.Board != nil:
		p.drawBoard(f)
	default:
		p.drawScene(f)
	}
	if f.Timeline != nil {
		p.drawTimeline(f.Timeline)
	}
	if f.Route != nil && f.Between == nil {
		p.drawRoute(f.Route, box(0, 0, size.X, 1))
	}
	if f.Page != nil && !f.Page.Pictured && !p.drawBesideHighlight(f) {
		p.drawPage(f)
	}
	if f.Settings.Muted {
		p.text(size.X-len(" Muted "), 0, " Muted ", pen(art.Ash))
	}
	if f.Notice != "" {
		p.drawNotice(f)
	}
}

// drawNotice goes over everything, along the edge where it hides least.
func (p *painter) drawNotice(f *screen.Frame) {
	lines, area := wrap(f.Notice, p.size.X-2), p.bounds()
	// A yard's top rows have its waves, so there a short notice takes the row of the prompts.
	overPrompts := f.Board != nil && f.Board.View.Yard != nil && len(lines) == 1 && f.Timeline == nil
	if f.Board != nil && f.Page == nil && !overPrompts {
		area.Min.X = p.camera.area.Min.X
		lines = wrap(f.Notice, area.Dx()-2)
	} else if f.Timeline == nil {
		area.Min.Y = area.Max.Y - len(lines)
	}
	area.Max.Y = area.Min.Y + len(lines)
	k := ink{art.Ink, art.Yellow, lit.plain}
	p.fill(area, " ", k)
	p.centredLines(area, area.Min.Y, lines, k)
}

// drawStage stands in for a replay's side-view stage, which text cannot show.
func (p *painter) drawStage(s *screen.Stage) {
	const width = 48
	panel := box((p.size.X-width)/2, p.size.Y/2-5, width, 7)
	p.panel(panel, s.Title, pen(art.Steel))
	p.centred(panel, panel.Min.Y+2, "A side-view stage, seen only in a window.", pen(art.Silver))
	across := s.Stage.Tiles.Bounds().Dx() * chute.TileSize
	p.centred(panel, panel.Min.Y+4, meter("━", "─", width-14, s.Feet.X, across)+" "+s.Time+" s", pen(art.Sky))
}

func (p *painter) claim(area image.Rectangle, target input.Target) {
	p.zones = append(p.zones, zone{area, target})
}

// targetAt returns what the last paint put at a cell.
func (p *painter) targetAt(at image.Point) input.Target {
	for _, z := range slices.Backward(p.zones) {
		if !at.In(z.area) {
			continue
		}
		switch {
		case z.target.Kind == input.Tile && z.area == p.camera.area:
			z.target.Tile = p.camera.tileAt(at)
		case z.target.Kind == input.Moment:
			z.target.Index = p.scrubber.TurnAt(at.X)
		}
		return z.target
	}
	return input.Target{}
}
