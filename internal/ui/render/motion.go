package render

import (
	"image"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
)

// The timing of a blow.
const (
	windUp    = play.WindUp
	recovery  = 110 * time.Millisecond
	flashTime = 90 * time.Millisecond
)

// moment is an event, timed against the others of its turn.
type moment struct {
	*view.Event
	turn *play.Turn
	// age is the time since it began to show, and negative until then.
	age time.Duration
	// index counts the events of the turn.
	index int
}

// moments yields the recent events.
func (w *world) moments(yield func(moment) bool) {
	for t := range w.board.Turns {
		turn := &w.board.Turns[t]
		for i, start := range turn.Timed {
			if !yield(moment{&turn.Events[i], turn, turn.Age - start, i}) {
				return
			}
		}
	}
}

// during reports whether a moment is from start to start+length old.
func (m moment) during(start, length time.Duration) bool {
	return m.age >= start && m.age < start+length
}

// portion returns part/whole of an amount.
func portion(amount int, part, whole time.Duration) int {
	return int(int64(amount) * int64(part) / int64(whole))
}

// arc rises from 0 to a height and falls back as part goes from 0 to whole.
func arc(height int, part, whole time.Duration) int {
	return portion(portion(256*4*height, part, whole), whole-part, whole) / 256
}

// glide returns how far a body still is from its tile, in pixels.
func (w *world) glide(id view.ID) (offset image.Point) {
	for m := range w.moments {
		if m.Type != view.Moved && m.Type != view.Thrown || m.Subject.ID != id || m.turn.Settled {
			continue
		}
		if length := m.turn.Glide(m.Event); m.age < length {
			offset = offset.Add(m.From.Sub(m.At).Mul(portion(tile, length-max(0, m.age), length)))
		}
	}
	return offset
}

// pose is how a body looks at this instant.
type pose struct {
	offset                            image.Point
	lift                              int // above its shadow
	attacking, hurt, flashes, walking bool
}

func (w *world) poseOf(id view.ID) pose {
	p := pose{offset: w.glide(id)}
	for m := range w.moments {
		moves, towards := !m.turn.Settled, m.At.Sub(m.From)
		switch {
		case m.Subject.ID != id && (m.Type != view.Struck || m.Object.ID != id):
		case m.Type == view.Moved && m.turn.Live:
			p.walking = p.walking || m.during(0, m.turn.Glide(m.Event))
		case m.Type == view.Moved && moves && m.during(0, m.turn.Pace):
			p.lift = arc(2, m.age, m.turn.Pace)
		case m.Type == view.Waited && moves && m.during(0, recovery):
			p.lift = arc(2, m.age, recovery)
		case m.Type == view.Opened && moves && m.during(0, recovery):
			p.offset = towards.Mul(arc(4, m.age, recovery))
		case m.Type == view.PickedUp || m.Type == view.Took || m.Type == view.Countered || m.Type == view.Cast || m.Type == view.Swept:
			p.attacking = p.attacking || moves && m.during(0, 2*recovery)
		case m.Type == view.Hurt:
			p.hurt, p.flashes = p.hurt || m.during(0, 3*flashTime), p.flashes || m.Status == "" && m.during(0, flashTime)
		case (m.Type == view.Struck || m.Type == view.Shoved) && m.Subject.ID == id && moves && m.during(0, windUp+recovery):
			reach := min(portion(8, m.age, windUp), portion(8, windUp+recovery-m.age, recovery))
			p.offset, p.attacking = p.offset.Add(towards.Mul(reach)), true
		case m.Type == view.Struck && m.Object.ID == id && m.during(windUp, 3*flashTime):
			p.hurt, p.flashes = true, m.during(windUp, flashTime)
			if moves && m.during(windUp, recovery) {
				p.offset = p.offset.Add(towards.Mul(portion(4, windUp+recovery-m.age, recovery)))
			}
		}
	}
	if turn, moving := w.unsettled(); moving && id == view.HeroID {
		if turn.Age < recovery {
			p.offset = p.offset.Add(turn.Bumped.Step(image.Point{}).Mul(arc(2, turn.Age, recovery)))
		}
		if turn.Arrived && turn.Age < fadeTime {
			p.lift = portion(portion(2*tile, fadeTime-turn.Age, fadeTime), fadeTime-turn.Age, fadeTime)
		}
	}
	if p.flashes = p.flashes && !w.steady; w.still {
		p.lift = 0
	}
	return p
}

// unsettled returns the oldest turn that may still be moving.
func (w *world) unsettled() (*play.Turn, bool) {
	for i := range w.board.Turns {
		if turn := &w.board.Turns[i]; !turn.Settled {
			return turn, true
		}
	}
	return nil, false
}

// shake jolts the camera when a blow lands on the hero.
func (w *world) shake() (offset image.Point) {
	for m := range w.moments {
		if m.Type == view.Struck && m.HurtsHero() && !m.turn.Settled && m.during(windUp, recovery) {
			offset = m.At.Sub(m.From).Mul([...]int{2, -1, 1}[portion(3, m.age-windUp, recovery)])
		}
	}
	return offset
}
