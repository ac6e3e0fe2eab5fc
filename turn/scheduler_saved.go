package turn

import (
	"fmt"
	"math"
	"reflect"

	"github.com/binday-game/binday/internal/toolkit/saved"
)

type schedulerState[ID, Event comparable] struct {
	Now        int64               `json:"now"`
	Actors     []actorState[ID]    `json:"actors"` // in the order that breaks ties
	Events     []eventState[Event] `json:"events"` // by ticket
	LastTicket Ticket              `json:"last_ticket"`
}

type actorState[ID comparable] struct {
	ID    ID    `json:"id"`
	Speed int64 `json:"speed"`
	Debt  int64 `json:"debt"`
}

type eventState[Event comparable] struct {
	Ticket Ticket `json:"ticket"`
	Delay  int64  `json:"delay"`
	Event  Event  `json:"event"`
}

func (*Scheduler[ID, Event]) format() saved.Format[schedulerState[ID, Event]] {
	// An event is held to the rule for IDs: a pointer in one would come back leading to a copy.
	holds := saved.IDs[Due[ID, Event]]()
	return saved.Format[schedulerState[ID, Event]]{Name: "turn.Scheduler", Version: 1, Holds: holds}
}

// MarshalJSON implements [encoding/json.Marshaler].
func (s Scheduler[ID, Event]) MarshalJSON() ([]byte, error) {
	return s.format().JSON(s.state())
}

// GobEncode implements [encoding/gob.GobEncoder].
func (s Scheduler[ID, Event]) GobEncode() ([]byte, error) {
	return s.format().Gob(s.state())
}

// UnmarshalJSON implements [encoding/json.Unmarshaler]. After an error, s is as it was.
func (s *Scheduler[ID, Event]) UnmarshalJSON(data []byte) error {
	return s.format().FromJSON(data, s.restore)
}

// GobDecode implements [encoding/gob.GobDecoder]. After an error, s is as it was.
func (s *Scheduler[ID, Event]) GobDecode(data []byte) error {
	return s.format().FromGob(data, s.restore)
}

func (s *Scheduler[ID, Event]) state() schedulerState[ID, Event] {
	state := schedulerState[ID, Event]{Now: s.now, LastTicket: s.lastTicket}
	for _, e := range s.actors.byRank() {
		state.Actors = append(state.Actors, actorState[ID]{e.key, e.value.speed, e.value.at(s.now).debt})
	}
	for _, e := range s.events.byRank() {
		state.Events = append(state.Events, eventState[Event]{e.key, e.due - s.now, e.value})
	}
	return state
}

func (s *Scheduler[ID, Event]) restore(state schedulerState[ID, Event]) error {
	switch {
	case state.Now < 0 || state.Now > lastTick:
		return fmt.Errorf("now is %d", state.Now)
	case state.LastTicket < 0 || state.LastTicket > lastTick:
		return fmt.Errorf("last_ticket is %d", state.LastTicket)
	}
	loaded := Scheduler[ID, Event]{now: state.Now, lastTicket: state.LastTicket}
	for i, actor := range state.Actors {
		if err := loaded.restoreActor(actor); err != nil {
			return fmt.Errorf("actor %d %w", i+1, err)
		}
	}
	for i, event := range state.Events {
		if err := loaded.restoreEvent(event); err != nil {
			return fmt.Errorf("event %d %w", i+1, err)
		}
	}
	*s = loaded
	return nil
}

func (s *Scheduler[ID, Event]) restoreActor(actor actorState[ID]) error {
	switch {
	case !isKey(actor.ID):
		return fmt.Errorf("has an ID of type %T that cannot be compared", actor.ID)
	case s.actors.byKey[actor.ID] != nil:
		return fmt.Errorf("repeats the ID %.40s", fmt.Sprint(actor.ID))
	case actor.Speed < 0 || actor.Speed > math.MaxInt32:
		return fmt.Errorf("has a speed of %d", actor.Speed)
	case actor.Debt < -math.MaxInt32 || actor.Debt > mostDebt:
		return fmt.Errorf("has a debt of %d", actor.Debt)
	}
	s.addActor(actor.ID, pace{speed: actor.Speed, debt: actor.Debt, since: s.now})
	return nil
}

// isKey is false for an interface that was decoded as a list or a map.
func isKey[ID comparable](id ID) bool { return reflect.ValueOf([1]ID{id}).Index(0).Comparable() }

func (s *Scheduler[ID, Event]) restoreEvent(event eventState[Event]) error {
	switch {
	case event.Ticket < 1 || event.Ticket > s.lastTicket:
		return fmt.Errorf("has ticket %d, which was never given out", event.Ticket)
	case s.events.byKey[event.Ticket] != nil:
		return fmt.Errorf("repeats ticket %d", event.Ticket)
	case event.Delay < 0 || event.Delay > math.MaxInt32:
		return fmt.Errorf("has a delay of %d", event.Delay)
	}
	s.addEvent(event.Ticket, s.now+event.Delay, event.Event)
	return nil
}
