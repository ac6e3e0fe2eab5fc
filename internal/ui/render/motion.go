package render

import (
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// The timing of a blow.
const (
	windUp    = play.WindUp
	recovery  = 110 * time.Millisecond
	flashTime = 90 * time.Millisecond
)

// timedEvent is an event, timed against the others of its turn.
type timedEvent struct {
	*view.Event
	turn *play.Turn
	// age is the time since it began to show, and negative until then.
	age time.Duration
	// index counts the events of the turn.
	index int
}

// timeEvents lists the recent events, once for each frame. In a yard every tile must be read before
// each move, so nothing is left there of a turn that a key has finished.
func (f *floorPainter) timeEvents() {
	for t := range f.board.Turns {
		turn := &f.board.Turns[t]
		if turn.Settled && f.view.Yard != nil {
			continue
		}
		for i, start := range turn.Timed {
			f.events = append(f.events, timedEvent{&turn.Events[i], turn, turn.Age - start, i})
		}
	}
}

// recentEvents yields the recent events.
func (f *floorPainter) recentEvents(yield func(timedEvent) bool) { slices.Values(f.events)(yield) }

// pending reports whether its turn in the show is yet to come.
func (m timedEvent) pending() bool { return m.age < 0 && !m.turn.Settled }

// shownHP returns a body's HP as far as the show has got.
func (f *floorPainter) shownHP(body *view.Body) int {
	hp := body.HP
	for m := range f.recentEvents {
		switch {
		case !m.pending():
		case m.Type == view.Hurt && m.Subject.ID == body.ID, m.Type == view.Struck && m.Object.ID == body.ID:
			hp += m.Amount
		case m.Type == view.Healed && m.Subject.ID == body.ID:
			hp -= m.Amount
		}
	}
	if body.MaxHP > 0 {
		return min(hp, body.MaxHP)
	}
	return hp
}

func (f *floorPainter) awaitsDeath(id view.ID) bool {
	for m := range f.recentEvents {
		if m.Type == view.Died && m.Subject.ID == id && m.stillStands() {
			return true
		}
	}
	return false
}

// stillStands reports whether the subject of a death has yet to be seen to fall.
func (m timedEvent) stillStands() bool {
	return m.pending() || play.IsLarge(m.Event) && !m.turn.Settled && m.age < play.WreckTime
}

// during reports whether an event is from start to start+length old.
func (m timedEvent) during(start, length time.Duration) bool {
	return m.age >= start && m.age < start+length
}

// arc rises from 0 to a height and falls back as part goes from 0 to whole.
func arc(height int, part, whole time.Duration) int {
	return paint.Portion(paint.Portion(256*4*height, part, whole), whole-part, whole) / 256
}

// glide returns how far a body still is from its tile, in pixels.
func (f *floorPainter) glide(id view.ID) (offset image.Point) {
	for m := range f.recentEvents {
		if m.Type == view.Rewound {
			offset = offset.Add(f.windBack(m, id))
		}
		if m.Type != view.Moved && m.Type != view.Thrown || m.Subject.ID != id || m.turn.Settled {
			continue
		}
		if length := m.turn.Glide(m.Event); m.age < length {
			offset = offset.Add(m.From.Sub(m.At).Mul(paint.Portion(tile, length-max(0, m.age), length)))
		}
	}
	return offset
}

// pose is how a body looks at this instant.
type pose struct {
	offset                            image.Point
	lift                              int // above its shadow
	sunk                              int // down a hole
	attacking, hurt, flashes, walking bool
	// unborn says that its summoning or arrival has yet to show.
	unborn bool
}

// leapOut throws a new body from where it came.
func (p *pose) leapOut(m timedEvent) {
	p.unborn = !m.turn.Settled && m.age < 0
	if !m.turn.Settled && m.during(0, dropTime) {
		p.offset = m.From.Sub(m.At).Mul(paint.Portion(tile, dropTime-m.age, dropTime))
		p.lift = arc(6, m.age, dropTime)
	}
}

// bumpOrLand shows the hero walking into a wall, or dropping on to a new floor.
func (p *pose) bumpOrLand(turn *play.Turn) {
	if turn.Age < recovery {
		p.offset = p.offset.Add(turn.Bumped.Step(image.Point{}).Mul(arc(2, turn.Age, recovery)))
	}
	if turn.Arrived && turn.Age < fadeTime {
		p.lift = paint.Portion(paint.Portion(2*tile, fadeTime-turn.Age, fadeTime), fadeTime-turn.Age, fadeTime)
	}
}

func (f *floorPainter) poseOf(id view.ID) pose {
	p := pose{offset: f.glide(id)}
	for m := range f.recentEvents {
		moves, towards := !m.turn.Settled, m.At.Sub(m.From)
		switch {
		case m.Subject.ID != id && (m.Type != view.Struck || m.Object.ID != id):
		case m.Type == view.Moved && m.turn.Live:
			p.walking = p.walking || m.during(0, m.turn.Glide(m.Event))
		case m.Type == view.Phased && m.during(0, play.PhaseTime):
			p.attacking, p.flashes = true, m.during(0, 2*flashTime)
		case m.Type == view.Moved && moves && m.during(0, m.turn.Pace) && !play.IsLarge(m.Event):
			p.lift = arc(2, m.age, m.turn.Pace)
		case m.Type == view.Waited && moves && m.during(0, recovery):
			p.lift = arc(2, m.age, recovery)
		case m.Type == view.Opened && moves && m.during(0, recovery):
			p.offset = towards.Mul(arc(4, m.age, recovery))
		case m.Type == view.Cast && id == view.HeroID && moves && m.during(-play.Inhale, play.Inhale):
			p.lift = arc(4, m.age+play.Inhale, play.Inhale)
		case m.Type == view.PickedUp, m.Type == view.Took,
			m.Type == view.Countered, m.Type == view.Cast, m.Type == view.Swept:
			p.attacking = p.attacking || moves && m.during(0, 2*recovery)
		case m.Type == view.Summoned || m.Type == view.Split:
			p.leapOut(m)
		case m.Type == view.Arrived:
			p.climbOut(m)
		case m.Type == view.HeldBack && moves && m.during(0, thumpTime):
			p.lift = thump(m.age)
		case m.Type == view.Cleared && moves && m.during(0, 2*dropTime):
			p.lift = arc(5, m.age%dropTime, dropTime)
		case m.Type == view.Hurt:
			p.hurt, p.flashes = p.hurt || m.during(0, 3*flashTime), p.flashes || m.Status == nil && m.during(0, flashTime)
		case (m.Type == view.Struck || m.Type == view.Shoved) && m.Subject.ID == id && moves && m.during(0, windUp+recovery):
			reach := min(paint.Portion(8, m.age, windUp), paint.Portion(8, windUp+recovery-m.age, recovery))
			p.offset, p.attacking = p.offset.Add(towards.Mul(reach)), true
		case m.Type == view.Struck && m.Object.ID == id && m.during(windUp, 3*flashTime):
			p.hurt, p.flashes = true, m.during(windUp, flashTime)
			if moves && m.during(windUp, recovery) {
				p.offset = p.offset.Add(towards.Mul(paint.Portion(4, windUp+recovery-m.age, recovery)))
			}
		}
	}
	if turn, moving := f.unsettled(); moving && id == view.HeroID {
		p.bumpOrLand(turn)
	}
	p.flashes = p.flashes && !f.NoFlashing
	if f.NoMotion {
		p.lift = 0
	}
	return p
}

// unsettled returns the oldest turn that may still be moving.
func (f *floorPainter) unsettled() (*play.Turn, bool) {
	for i := range f.board.Turns {
		if turn := &f.board.Turns[i]; !turn.Settled {
			return turn, true
		}
	}
	return nil, false
}

// shake jolts the camera when a blow lands on the hero, and as the hero's can goes off.
func (f *floorPainter) shake() (offset image.Point) {
	for m := range f.recentEvents {
		fires := m.Type == view.Cast && m.Subject.ID == view.HeroID && !m.turn.Live
		if fires && !m.turn.Settled && m.during(0, recovery) {
			offset = m.Way.Step(image.Point{}).Mul([...]int{-2, 1, -1}[paint.Portion(3, m.age, recovery)])
		}
		if m.Type == view.Cast && !m.turn.Settled && m.during(0, 2*recovery) && f.coreOf(m) != nil {
			offset = [...]image.Point{{2, -1}, {-2, 1}, {1, 1}, {-1, 0}}[paint.Portion(4, m.age, 2*recovery)]
		}
		if m.Type == view.Struck && m.HurtsHero() && !m.turn.Settled && m.during(windUp, recovery) {
			offset = m.At.Sub(m.From).Mul([...]int{2, -1, 1}[paint.Portion(3, m.age-windUp, recovery)])
		}
	}
	return offset
}
