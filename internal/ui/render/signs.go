package render

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
)

// signPainter draws what tells of the map: marks, aims, bars, badges and numbers. It draws in
// the picture's own pixels, which are finer than those of large tiles, and keeps to the edges of
// a tile that has a body on it.
type signPainter struct {
	*paint.Canvas
	floor *floorPainter
	// side is that of a tile, and large says that there is room for detail.
	side  int
	large bool
	// showing says that a turn's spells are still being played, so the next turn's signs must wait.
	showing bool
	// focus is the enemy that is being examined, or NoID.
	focus view.ID
}

func (f *floorPainter) signs(picture *paint.Canvas) signPainter {
	s := signPainter{Canvas: picture, floor: f, side: f.camera.tile, large: f.camera.tile > 3*tile/2, focus: view.NoID}
	s.showing = f.spellsShowing()
	if focus := f.board.Focus; focus != nil && focus.Target.Kind == input.Tile {
		for i := range f.board.Intents {
			if focus.Target.Tile.In(f.board.Intents[i].Box()) {
				s.focus = f.board.Intents[i].ID
			}
		}
	}
	return s
}

func (s *signPainter) area(p image.Point) image.Rectangle { return s.floor.onPicture(s.floor.area(p)) }

func middleOf(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

// drawOnGround draws those that bodies stand on.
func (s *signPainter) drawOnGround() {
	s.drawDueMarks()
	if !s.showing {
		s.drawMarks()
		s.drawBlasts()
		s.drawReach()
		s.drawEscapes()
	}
	s.drawTethers()
	s.drawHeroRing()
}

func (s *signPainter) drawOnTop() {
	b := s.floor.board
	if !s.showing {
		s.drawMarkLines()
		s.drawAim()
	}
	bodies := b.Things.In(things.Bodies)
	for i := range bodies {
		if body := bodies[i].Body; body != nil && body.At.In(s.floor.tiles) && !s.floor.poseOf(body.ID).unborn {
			s.drawCondition(body)
		}
	}
	if boss := s.floor.boss; boss != nil && boss.HP > 0 && boss.Creature.Size <= 1 {
		s.drawBossFrame(s.floor.areaOf(boss))
	}
	s.drawLessonPointer() // beneath the signs that the lesson is about
	if !s.showing && b.View.Yard != nil && b.Aim != nil {
		s.drawLandings()
		s.drawCourses()
		s.drawHatchCounts()
		s.drawCoveredTraps()
		s.drawMarkTags()
		s.drawShots()
	}
	for i := 0; i < len(b.Intents) && !s.showing; i++ {
		s.drawIntent(&b.Intents[i])
	}
	if !s.showing && b.View.Outcome == view.Playing {
		s.drawSteps()
		s.drawCount()
	}
	s.drawNumbers()
	s.drawNews()
	s.drawCursor()
}

// drawHeroRing puts a pool of light under the hero in a fight, to find it by.
func (s *signPainter) drawHeroRing() {
	if !s.large || !s.floor.board.Camera.Now.Fight || s.floor.view.Outcome != view.Playing {
		return
	}
	area := s.floor.areaOf(&s.floor.view.Hero)
	feet, radius := image.Pt(middleOf(area).X, area.Max.Y-5), s.side/2-1
	for dot := range 8 * radius {
		p := paint.OnCircle(image.Point{}, radius, dot, 8*radius)
		s.Fill(paint.Box(feet.X+p.X, feet.Y+p.Y/3, 1, 2), art.White)
	}
}

// drawMarks stripes the tiles about to be hit. The stripes march, and cross where marks overlap.
func (s *signPainter) drawMarks() {
	marks := s.floor.board.Things.In(things.Marks)
	s.drawEarlyMarks(marks)
	for i := range marks {
		t := &marks[i]
		if !t.IsMark() || t.Early > 0 || !t.At.In(s.floor.tiles) {
			continue
		}
		under := func(other things.Thing) bool { return other.At == t.At && other.Early == 0 }
		crosses := slices.ContainsFunc(marks[:i], under)
		if isUnstoppable(t) && !crosses {
			s.drawLane(s.area(t.At), t.Mark.Way)
			continue
		}
		s.stripe(s.area(t.At), crosses)
		if t.Mark != nil && s.floor.realTime && !crosses {
			s.drawFuse(t.Mark)
		}
	}
	for i := range marks {
		if mark := marks[i].Mark; mark != nil && mark.Source.ID == s.focus {
			s.Outline(s.area(mark.At), art.White)
		}
	}
}

// drawDueMarks keeps a spell's tiles marked until its turn in the show.
func (s *signPainter) drawDueMarks() {
	for m := range s.floor.recentEvents {
		if m.Type == view.Cast && m.Subject.ID != view.HeroID && m.Spell.Trigger == nil && m.pending() && !m.rebounds() {
			for _, p := range m.Tiles {
				if m.Spell.Unstoppable {
					s.drawLane(s.area(p), m.Way)
				} else {
					s.stripe(s.area(p), false)
				}
			}
		}
	}
}

func (s *signPainter) stripe(area image.Rectangle, crosses bool) {
	pitch := s.side / 4
	if !s.large {
		pitch = 5
	}
	march := paint.Periods(s.floor.clock, 120*time.Millisecond) % pitch
	inside := area.Intersect(s.Bounds())
	// Terrain that matters shows between the stripes.
	sheer := s.floor.shownTile(s.floor.tileUnder(middleOf(area))).Own
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		row, down := s.Row(inside, y), y-area.Min.Y
		if crosses {
			down = s.side - down
		}
		for x := range row {
			switch (x + inside.Min.X - area.Min.X + down + pitch - march) % pitch {
			case 0:
				row[x] = art.Red
			case 1:
				row[x] = art.Red.Dim(1)
			default:
				if !crosses && sheer {
					row[x] = art.Reddened()[row[x]]
				} else if !crosses {
					row[x] = art.Wine.Dim(1)
				}
			}
		}
	}
	s.Outline(area, art.Red)
}

// drawFuse grows a square on a marked tile, which fills it as the spell lands.
func (s *signPainter) drawFuse(mark *view.Mark) {
	whole := campaign.Duration(s.floor.view.Rules.MarkTurns)
	s.Outline(s.area(mark.At).Inset(paint.Portion(s.side/2, min(s.floor.remaining(mark.In), whole), whole)), art.Yellow)
}

// drawMarkLines frames a body that hides the mark under it, and leads a dotted line from
// the marks on the hero back to their makers.
func (s *signPainter) drawMarkLines() {
	f := s.floor
	for _, t := range f.board.Things.In(things.Marks) {
		if !t.IsMark() || t.Early > 0 || t.At != f.view.Hero.At {
			continue
		}
		s.Outline(s.area(t.At), [...]art.Shade{art.Red, art.White}[f.Blink(f.clock, paint.IdlePeriod)%2])
		s.Outline(s.area(t.At).Inset(-1), art.Red)
		if t.Mark == nil || t.Mark.Flying || t.Mark.From == t.At {
			continue
		}
		maker := t.Mark.From
		if kind := t.Mark.Source.Creature; kind != nil {
			maker = spell.Nearest(kind.Box(maker), t.At)
		}
		from, to := middleOf(s.area(maker)), middleOf(s.area(t.At))
		length := paint.Distance(from, to)
		for along := s.side/2 + paint.Periods(f.clock, 120*time.Millisecond)%5; along < length-s.side/2; along += 5 {
			dot := from.Add(to.Sub(from).Mul(along).Div(length))
			if !f.view.HasBody(f.tileUnder(dot)) {
				s.Fill(paint.Box(dot.X-1, dot.Y-1, 2, 2), art.White)
			}
		}
	}
}

// drawAim puts corners on the tiles that the front can would hit: faint while
// the clock rests, and heavy when the Beat is next.
func (s *signPainter) drawAim() {
	f := s.floor
	aim := f.board.Aim
	if aim == nil || !f.board.Rules.HasClock() {
		return
	}
	shade, arm, imminent := art.Sky.Dim(2), s.side/8, f.board.CastIsNear()
	if imminent {
		shade, arm = [...]art.Shade{art.Sky, art.White}[f.Blink(f.clock, paint.IdlePeriod)%2], s.side/3
	} else if f.view.Ticking {
		shade, arm = art.Sky, s.side/5
	}
	offset := f.glide(view.HeroID).Mul(s.side).Div(tile)
	for _, p := range aim.Aim {
		area := s.area(p).Add(offset).Inset(1)
		if p != aim.Hero.At {
			s.corners(area, arm, shade, imminent || s.large && f.view.Ticking)
		} else if next := f.view.Bin[0].Spell; next != nil && next.Reckless && f.view.Ticking {
			s.Corners(area.Inset(-2), arm+1, art.Red)
			s.Corners(area.Inset(-1), arm, art.Yellow)
		}
	}
	for _, p := range aim.Counter {
		if p != aim.Hero.At {
			s.Outline(s.area(p).Inset(2), art.Lilac)
			s.Outline(s.area(p).Inset(3), art.Violet)
		}
	}
	// A step's sign has the same place, and then the aim itself shows the way.
	if !slices.ContainsFunc(f.board.Steps, func(step outlook.Step) bool { return step.Way == aim.Hero.Facing }) {
		tip := aim.Hero.Facing.Step(image.Point{}).Mul(s.side/2 + 2)
		at := middleOf(s.area(aim.Hero.At)).Add(offset).Add(tip).Sub(image.Pt(2, 2))
		s.BlitTurned(art.Named("facing").Frame(0), at, aim.Hero.Facing)
	}
}

func (s *signPainter) corners(area image.Rectangle, arm int, shade art.Shade, heavy bool) {
	s.Corners(area.Inset(1), arm-1, art.Navy)
	if heavy {
		s.Corners(area.Inset(1), arm-1, art.Blue)
	}
	s.Corners(area, arm, shade)
}

// drawCondition shows a body's HP along its foot, and its shield and statuses down its left.
func (s *signPainter) drawCondition(body *view.Body) {
	f, area := s.floor, s.floor.areaOf(body)
	unhurtProp := body.Creature.IsProp() && body.HP == body.MaxHP && s.gaugeOf(body).wound == 0
	s.drawSides(body)
	shielded := f.shownShield(body)
	if shielded {
		s.drawBubble(area)
	}
	if body.ID != view.HeroID && !f.view.Dormant && !unhurtProp {
		height := 2 + s.side/largeTile
		bar := paint.Box(area.Min.X+2, area.Max.Y-height, area.Dx()-4, height)
		drawPhases(s.Canvas, bar, f.asShown(*body).Creature, s.gaugeOf(body))
	}
	s.drawLoot(body)
	at := area.Min.Sub(image.Pt(3, 3))
	if body.Creature.Quick && s.isPressing(body) {
		s.Blit(art.Named("badge.quick").Frame(0), area.Min, paint.Style{})
		at.Y += 8
	}
	if shielded {
		s.Blit(art.Named(symbol.Shield.Sprite).Frame(0), at, paint.Style{})
		at.Y += 8
	}
	for _, status := range body.Statuses {
		if at.Y < area.Max.Y-12 && (s.large || body.ID != view.HeroID) {
			s.Blit(f.sprites.Named(status.Sprite).Frame(0), at, paint.Style{})
			at.Y += 8
		}
	}
}

// drawBossFrame picks a boss out of a crowd.
func (s *signPainter) drawBossFrame(area image.Rectangle) {
	s.Outline(area.Inset(-3), art.Ink)
	s.Outline(area.Inset(-2), art.Orange)
	s.Outline(area.Inset(-1), art.Yellow)
	s.BlitCentred(art.Named("badge.boss").Frame(0), paint.Around(image.Pt(middleOf(area).X, area.Min.Y-4), 0))
}

func (s *signPainter) drawArrow(name string, middle image.Point, way grid.Direction) {
	arrow := art.Named(name).Frame(0)
	s.BlitTurned(arrow, middle.Sub(image.Pt(arrow.Size.Y/2, arrow.Size.Y/2)), way)
}

// drawTag centres a character or two on a small plate.
func (s *signPainter) drawTag(text string, middle image.Point, back, fore art.Shade) {
	size := image.Pt(max(5, art.TextWidth(text))+2, art.CapHeight+2)
	tag := paint.Sized(middle.Sub(size.Div(2)), size)
	s.Fill(tag.Inset(-1), art.Ink)
	s.Fill(tag, back)
	s.Glyphs(text, image.Pt(tag.Min.X+(tag.Dx()-art.TextWidth(text))/2, tag.Min.Y+1), fore)
}

// drawCount repeats the clock's count at the hero's corner, where the eye is.
func (s *signPainter) drawCount() {
	v := s.floor.view
	if !v.Ticking || s.floor.realTime {
		return
	}
	back, fore := art.Navy, art.White
	if v.BeatIn == 1 {
		back, fore = art.Yellow, art.Ink
	}
	s.drawTag(strconv.Itoa(v.BeatIn), s.floor.areaOf(&v.Hero).Max.Sub(image.Pt(s.side/8-1, s.side/8+1)), back, fore)
}

// drawCursor draws four corner brackets, which breathe.
func (s *signPainter) drawCursor() {
	if focus := s.floor.board.Focus; focus != nil && focus.Target.Kind == input.Tile {
		breath := paint.Periods(s.floor.clock, 400*time.Millisecond) % 2
		area := s.floor.focusArea(focus.Target.Tile).Inset(-1 - breath)
		if focus.ByKeys && area.Dx() > 2*s.side { // the keys move it a tile at a time
			s.Corners(s.area(focus.Target.Tile).Inset(2), s.side/6, art.Yellow)
		}
		s.Corners(area.Inset(1), s.side/3-1, art.Ink) // or it is lost on grease
		s.Corners(area, s.side/3, art.Yellow)
	}
}

// focusArea returns where a tile is on the picture, or all of a large body that is on it.
func (f *floorPainter) focusArea(p image.Point) image.Rectangle {
	if body, there := f.view.BodyAt(p); there {
		return f.onPicture(f.boxOn(body.Box()))
	}
	return f.onPicture(f.area(p))
}
