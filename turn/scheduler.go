package turn

import "math"

// Normal is the ordinary speed, the cost of an ordinary action, and the ticks
// that such an action takes at that speed.
const Normal = 100

// These keep all arithmetic within 64 bits.
const (
	lastTick = 1 << 62
	mostDebt = 1 << 61
	never    = math.MaxInt64
)

// Scheduler says who acts next when actors differ in speed, and when delayed
// events come due. An action takes cost*[Normal]/speed ticks, and any fraction
// is carried to the actor's next action, so speeds never drift.
//
// Within a tick, events come first, in the order that they were set. Actors
// follow in the order that they were added.
//
// A speed, cost or delay below 0 counts as 0, and one above [math.MaxInt32] as
// that. Each call but Clone takes O(log n) time. The zero Scheduler is empty
// and ready to use; copy one only with [Scheduler.Clone]. It can be saved as
// JSON or gob, which gives an error if an ID or an event would not come back
// equal: if it holds a pointer, an interface or an unexported field.
//
// As a map does, it panics on an ID that is an interface holding a slice, a map
// or a function.
type Scheduler[ID, Event comparable] struct {
	now        int64
	actors     agenda[ID, pace]
	events     agenda[Ticket, Event]
	lastRank   int64
	lastTicket Ticket
}

// Ticket names a delayed event. No two events of a scheduler have the same
// one, and none has 0. A ticket holds good in a clone and after loading.
type Ticket int64

// Due is an actor whose go it is, or else an event whose time has come.
type Due[ID, Event comparable] struct {
	Actor   ID
	Event   Event
	IsEvent bool
}

// pace is an actor's wait. It pays off speed of its debt each tick, and may
// act once it owes nothing. What it overpays counts towards its next action.
type pace struct {
	speed int64
	debt  int64 // as it stood at since
	since int64
}

// at returns the pace as it stands at a tick, which must not be past its due.
func (p pace) at(now int64) pace {
	return pace{speed: p.speed, debt: p.debt - (now-p.since)*p.speed, since: now}
}

func (p pace) due() int64 {
	if p.speed == 0 {
		return never
	}
	return p.since + (max(p.debt, 0)+p.speed-1)/p.speed
}

func inRange(n int) int64 { return int64(min(max(n, 0), math.MaxInt32)) }

// Now returns the tick of what Next last returned. It starts at 0.
func (s *Scheduler[ID, Event]) Now() int64 { return s.now }

// Add brings in an actor, whose first go is in this tick; [Scheduler.Spend]
// puts that off. For an actor that is already there, it is SetSpeed.
func (s *Scheduler[ID, Event]) Add(actor ID, speed int) {
	if s.actors.byKey[actor] != nil {
		s.SetSpeed(actor, speed)
		return
	}
	s.addActor(actor, pace{speed: inRange(speed), since: s.now})
}

func (s *Scheduler[ID, Event]) addActor(actor ID, p pace) {
	s.lastRank++
	s.actors.add(entry[ID, pace]{key: actor, value: p, due: p.due(), rank: s.lastRank})
}

// Remove takes an actor out at once. Nobody else gains or loses a go.
func (s *Scheduler[ID, Event]) Remove(actor ID) { s.actors.remove(actor) }

// Speed returns an actor's speed, or 0 and false if it is not there.
func (s *Scheduler[ID, Event]) Speed(actor ID) (speed int, ok bool) {
	e, ok := s.actors.byKey[actor]
	if !ok {
		return 0, false
	}
	return int(e.value.speed), true
}

// SetSpeed changes an actor's speed at once: the rest of its wait passes at the
// new speed. At speed 0 it has no goes, and its wait stands still. An actor
// that is not there is ignored.
func (s *Scheduler[ID, Event]) SetSpeed(actor ID, speed int) {
	s.change(actor, func(p *pace) { p.speed = inRange(speed) })
}

// Spend ends an actor's go with an action of some cost, usually [Normal]. For
// an actor that is waiting, it lengthens the wait, as a stun does. An actor
// that is not there is ignored, so one may die in its own go.
func (s *Scheduler[ID, Event]) Spend(actor ID, cost int) {
	s.change(actor, func(p *pace) { p.debt = min(p.debt+inRange(cost)*Normal, mostDebt) })
}

func (s *Scheduler[ID, Event]) change(actor ID, edit func(*pace)) {
	e, found := s.actors.byKey[actor]
	if !found {
		return
	}
	e.value = e.value.at(s.now)
	edit(&e.value)
	s.actors.move(e, e.value.due())
}

// After sets an event to come due once, so many ticks from now.
func (s *Scheduler[ID, Event]) After(delay int, event Event) Ticket {
	s.lastTicket++
	s.addEvent(s.lastTicket, s.now+inRange(delay), event)
	return s.lastTicket
}

func (s *Scheduler[ID, Event]) addEvent(ticket Ticket, due int64, event Event) {
	s.events.add(entry[Ticket, Event]{key: ticket, value: event, due: due, rank: int64(ticket)})
}

// Cancel drops an event, and reports whether it was still to come.
func (s *Scheduler[ID, Event]) Cancel(ticket Ticket) bool { return s.events.remove(ticket) }

// Next moves time on to whatever is due soonest, and returns it. An event is
// returned once. An actor is returned again and again until it spends, so a
// game can wait for a key, or be saved, in the middle of the player's go.
// The result is false if nothing will ever be due.
func (s *Scheduler[ID, Event]) Next() (due Due[ID, Event], ok bool) {
	soonest := min(s.events.soonest(), s.actors.soonest())
	if soonest > lastTick {
		return due, false
	}
	s.now = soonest
	if s.events.soonest() > soonest {
		return Due[ID, Event]{Actor: s.actors.heap[0].key}, true
	}
	event := s.events.heap[0]
	s.events.remove(event.key)
	return Due[ID, Event]{Event: event.value, IsEvent: true}, true
}

// Clone returns a copy that plays on by itself.
func (s *Scheduler[ID, Event]) Clone() Scheduler[ID, Event] {
	clone := *s
	clone.actors = s.actors.clone()
	clone.events = s.events.clone()
	return clone
}
