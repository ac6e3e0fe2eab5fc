package render

import (
	"image"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// A route has names and landmarks at its full height. A slim one has only the way itself.
const routeHeight, slimRouteHeight = 46, 20

// uprightRoute is the least height at which a narrow picture has a full one.
const uprightRoute = 440

// routePainter draws a route from the side, on a canvas of its own: each district is a stretch of
// its wall and floor, each yard a bag or a tick, and the lorry waits at the end.
type routePainter struct {
	*paint.Canvas
	*screen.Route
	sprites art.Set
	clock   time.Duration
	// road is the width that the districts share, and lead what each keeps for its landmark.
	road, lead int
}

func (r *Renderer) drawRoute(f *screen.Frame, area image.Rectangle) {
	if area.Empty() {
		return
	}
	inner := area.Inset(1)
	r.strip.Reset(inner.Size())
	p := routePainter{Canvas: &r.strip, Route: f.Route, sprites: r.sprites, clock: r.calm.Motion(f.Clock)}
	p.measure()
	for index := range p.Districts {
		p.drawDistrict(index)
	}
	p.drawStops()
	r.Stretch(&r.strip, inner, tile)
	r.Outline(area, art.Iron)
	if !p.isFull() {
		return
	}
	for yard, harm := range p.Harm {
		r.drawHarm(harm, inner.Min.Add(p.stop(yard)))
	}
	for index, d := range p.Districts {
		shade := art.Ash
		if p.reached(d) {
			shade = art.Sand
		}
		left, right := p.span(index)
		left += p.lead + margin
		r.elidedText(d.Name, inner.Min.Add(image.Pt(left, 2)), right-left-2, shade)
	}
}

// drawHarm puts what a yard cost over its stop.
func (r *Renderer) drawHarm(harm int, stop image.Point) {
	if harm == 0 {
		return
	}
	text, shade := "-"+strconv.Itoa(harm), art.Yellow
	if harm >= screen.BadHarm {
		shade = art.Salmon
	}
	width := art.TextWidth(text)
	label := paint.Box(stop.X-width/2-1, stop.Y-tile-art.CapHeight-3, width+2, art.CapHeight+2)
	r.Fill(label, art.Void)
	r.Text(text, label.Min.Add(image.Pt(1, 1)), shade)
}

func (p *routePainter) isFull() bool { return p.Size.Y >= routeHeight-2 }

func (p *routePainter) reached(d screen.District) bool { return d.First <= p.Cleared }

func (p *routePainter) goal() *art.Bitmap {
	if p.Size.X < 2*art.Named("route.lorry")[0].Size.X+tile*p.Yards {
		return art.Named("route.flag").Frame(paint.Periods(p.clock, paint.IdlePeriod))
	}
	return art.Named("route.lorry").Frame(0)
}

func (p *routePainter) measure() {
	const landmark = 36
	p.road = p.Size.X - p.goal().Size.X - margin
	if p.Outcome == view.Won {
		p.road -= tile / 2 // for the hero
	}
	if p.isFull() && p.road >= len(p.Districts)*landmark+p.Yards*(tile+margin) {
		p.lead = landmark
	}
}

// along returns the x that is some half yards along the road, within a district.
func (p *routePainter) along(district, halves int) int {
	return (district+1)*p.lead + halves*(p.road-len(p.Districts)*p.lead)/(2*p.Yards)
}

func (p *routePainter) span(index int) (left, right int) {
	d := p.Districts[index]
	left, right = p.along(index, 2*d.First)-p.lead, p.along(index, 2*(d.First+d.Yards))
	if index == len(p.Districts)-1 {
		right = p.Size.X
	}
	return left, right
}

// drawDistrict runs on past its end, where the next covers it.
func (p *routePainter) drawDistrict(index int) {
	d := p.Districts[index]
	look := art.LookNamed(d.Look)
	site := art.Site{Floors: [2]art.Sprite{look.Floor, look.Floor}, Wall: look.Wall, Beyond: look.Rock.Top}
	if len(look.Sites) > 0 {
		site = look.Sites[0]
	}
	left, right := p.span(index)
	ground := p.Size.Y - 7
	if p.isFull() {
		ground = p.Size.Y - tile
	}
	for i, x := 0, left; x < right; i, x = i+1, x+tile {
		wall := site.Wall.Face.Frame(paint.Noise(i, index, 0))
		p.Stamp(site.Beyond.Frame(i), image.Pt(x, 0))
		p.Stamp(site.Beyond.Frame(i+1), image.Pt(x, tile))
		p.Stamp(wall, image.Pt(x, ground-wall.Size.Y))
		p.Stamp(site.Floors[i%2].Frame(i), image.Pt(x, ground))
		if site.Lamp != nil && p.isFull() && i%3 == 0 {
			p.Blit(site.Lamp.Frame(0), image.Pt(x, ground-tile), paint.Style{})
		}
	}
	p.Tint(image.Rect(left, 0, right, ground+2), art.Dim(1))
	p.Tint(image.Rect(left, 0, right, max(0, ground-tile)), art.Dim(3))
	if p.lead > 0 && len(site.Props) > 0 {
		landmark := site.Props[0].Frame(paint.Periods(p.clock, paint.IdlePeriod))
		p.stand(landmark, image.Pt(left+p.lead/2+1, p.Size.Y-padding), 0)
	}
	if !p.reached(d) {
		p.Tint(image.Rect(left, 0, right, p.Size.Y), art.Dim(2))
	}
	p.Fill(paint.Box(left-1, 0, 1, p.Size.Y), art.Void)
}

// stand draws a bitmap with the middle of its foot at a point.
func (p *routePainter) stand(b *art.Bitmap, foot image.Point, dim int) {
	p.Blit(b, image.Pt(foot.X-b.Size.X/2, max(0, foot.Y-b.Size.Y)), paint.Style{Dim: dim})
}

// stop returns where a yard is.
func (p *routePainter) stop(yard int) image.Point {
	return image.Pt(p.along(p.DistrictOf(yard), 2*yard+1), p.Size.Y-1-p.Size.Y/12)
}

func (p *routePainter) drawStops() {
	end := image.Pt(p.Size.X-barGap-p.goal().Size.X/2, p.stop(0).Y)
	hero, pose := end.Sub(image.Pt(p.goal().Size.X/2+tile/3, 0)), "east"
	switch p.Outcome {
	case view.Lost:
		hero, pose = p.stop(p.Cleared), "dead"
	case view.Playing:
		hero = p.stop(p.Cleared - 1).Add(p.stop(p.Cleared)).Div(2)
	case view.Won:
	}
	for x := 2; x < end.X; x += 5 {
		shade := art.Ink
		if x < hero.X {
			shade = art.Yellow
		}
		p.Fill(paint.Box(x, end.Y-3, 3, 1), shade)
	}
	for yard := range p.Yards {
		done, due := "route.done", "route.due"
		if yard < len(p.Bosses) && p.Bosses[yard] != "" {
			done, due = "route.boss.done", "route.boss"
		}
		switch {
		case yard < p.Cleared:
			p.stand(art.Named(done).Frame(0), p.stop(yard), 0)
		case yard > p.Cleared || p.Outcome == view.Playing:
			p.stand(art.Named(due).Frame(0), p.stop(yard), min(1, yard-p.Cleared))
		}
	}
	p.stand(p.goal(), end.Add(image.Pt(0, 1)), 0)
	p.stand(p.sprites.Pose(p.Hero, pose).Frame(paint.Periods(p.clock, paint.IdlePeriod)), hero, 0)
}
