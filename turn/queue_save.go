package turn

import (
	"fmt"

	"github.com/binday-game/binday/internal/toolkit/saved"
)

type queueState[ID comparable] struct {
	Actors []ID `json:"actors"`
	// Acted is how many have had their go in this round.
	Acted int `json:"acted"`
}

func queueFormat[ID comparable]() saved.Format[queueState[ID]] {
	return saved.Format[queueState[ID]]{Name: "turn.Queue", Version: 1, Holds: saved.IDs[ID]()}
}

// MarshalJSON saves the actors and the place in the round. It refuses an ID that
// would not come back equal: one that holds a pointer, an interface or an
// unexported field. A struct that embeds a Queue saves only the queue.
func (q Queue[ID]) MarshalJSON() ([]byte, error) { return queueFormat[ID]().JSON(q.state()) }

// UnmarshalJSON replaces the queue with a saved one. After an error it is unchanged.
func (q *Queue[ID]) UnmarshalJSON(data []byte) error {
	return queueFormat[ID]().FromJSON(data, q.restore)
}

// GobEncode saves what [Queue.MarshalJSON] does.
func (q Queue[ID]) GobEncode() ([]byte, error) { return queueFormat[ID]().Gob(q.state()) }

// GobDecode replaces the queue with a saved one. After an error it is unchanged.
func (q *Queue[ID]) GobDecode(data []byte) error { return queueFormat[ID]().FromGob(data, q.restore) }

func (q *Queue[ID]) state() queueState[ID] { return queueState[ID]{q.actors, q.next} }

func (q *Queue[ID]) restore(s queueState[ID]) error {
	if s.Acted < 0 || s.Acted > len(s.Actors) {
		return fmt.Errorf("%d of its %d actors have acted", s.Acted, len(s.Actors))
	}
	q.actors, q.next = s.Actors, s.Acted
	return nil
}
