package turn_test

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/testkit/savetest"
	"github.com/binday-game/binday/turn"
)

func queueOf[ID comparable](acted int, actors ...ID) *turn.Queue[ID] {
	queue := &turn.Queue[ID]{}
	for _, actor := range actors {
		queue.Add(actor)
	}
	for range acted {
		queue.Next()
	}
	return queue
}

func TestASavedQueueCarriesOnFromMidRound(t *testing.T) {
	actors := []int{4, 0, 4, 9}
	for _, codec := range savetest.Codecs {
		for acted := range len(actors) + 1 {
			loaded := savetest.Copy(t, codec, queueOf(acted, actors...))
			rest, next := round(loaded, func(int) {}), round(loaded, func(int) {})
			if !slices.Equal(rest, actors[acted:]) || !slices.Equal(next, actors) {
				t.Errorf("%s, after %d: %v and then %v", codec.Name, acted, rest, next)
			}
		}
	}
}

func TestAQueueComesBackHoweverItIsHeld(t *testing.T) {
	savetest.ComesBack(t, turn.Queue[int]{})
	savetest.ComesBack(t, *queueOf[uint8](1, 7, 8))
	savetest.ComesBack(t, *queueOf(2, image.Pt(1, 2), image.Point{}))
	savetest.Opens(t, "queue-1", queueOf(1, "hero", "rat"))
}

func TestAQueueRefusesIDsThatWouldChange(t *testing.T) {
	type handle struct{ Kind, index int }
	type tagged struct {
		Kind  int
		Index int `json:"-"`
	}
	for want, queue := range map[string]json.Marshaler{
		"*int would not come back":         queueOf(0, new(int)),
		"interface {} would not come back": queueOf[any](0, 1),
		"the field index":                  queueOf(0, handle{1, 2}),
		"the field Index":                  queueOf(0, tagged{1, 2}),
	} {
		for _, codec := range savetest.Codecs {
			if _, err := codec.Save(queue); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s: error %v does not say %q", codec.Name, err, want)
			}
		}
	}
}

func TestADamagedQueueIsRefusedAndChangesNothing(t *testing.T) {
	for _, acted := range []int{-1, 2} {
		queue := queueOf(0, 5)
		err := json.Unmarshal(fmt.Appendf(nil, `{"type":"turn.Queue","version":1,"actors":[1],"acted":%d}`, acted), queue)
		if !strings.Contains(fmt.Sprint(err), "of its 1 actors have acted") || !slices.Equal(round(queue, func(int) {}), []int{5}) {
			t.Errorf("acted %d: error %v, and the queue is %v", acted, err, queue)
		}
	}
}

func FuzzLoadQueue(f *testing.F) {
	asJSON, _ := queueOf(1, 3, 4).MarshalJSON()
	asGob, _ := queueOf(1, 3, 4).GobEncode()
	f.Add(asJSON)
	f.Add(asGob)
	f.Fuzz(func(t *testing.T, data []byte) {
		var queue turn.Queue[int]
		if queue.UnmarshalJSON(data) != nil && queue.GobDecode(data) != nil {
			return
		}
		rest, next := round(&queue, func(int) {}), round(&queue, func(int) {})
		if len(rest) > len(next) || !slices.Equal(rest, next[len(next)-len(rest):]) {
			t.Errorf("the round ends %v, and the next is %v", rest, next)
		}
	})
}
