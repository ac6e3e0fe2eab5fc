package brain_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"image"
	"os"
	"reflect"
	"testing"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
)

type plainData struct {
	Memory     brain.Memory
	Senses     brain.Senses
	Decision   brain.Decision
	Relentless brain.Relentless
	Warrior    brain.Warrior
	Archer     brain.Archer
	Mage       brain.Mage
	Coward     brain.Coward
	Wanderer   brain.Wanderer
	Patrol     brain.Patrol
	PatrolAt   *brain.Patrol
}

func samples() plainData {
	lookout := brain.Lookout{Patience: 3}
	patrol := brain.Patrol{Lookout: lookout, Posts: []image.Point{{1, 2}, {3, 4}}, Next: 1}
	return plainData{
		Memory:   brain.Memory{Awareness: brain.Alert, LastKnown: image.Pt(5, 6), Searched: 2},
		Senses:   brain.Senses{Target: image.Pt(7, 8), Seen: true, Noise: image.Pt(9, 1), Heard: true, Elapsed: 1},
		Decision: brain.Decision{Verb: brain.Strike, Way: grid.SouthWest},
		Warrior:  brain.Warrior{Lookout: lookout},
		Archer:   brain.Archer{Lookout: lookout, HoldPercent: 80},
		Mage:     brain.Mage{Lookout: lookout},
		Coward:   brain.Coward{Lookout: lookout},
		Wanderer: brain.Wanderer{Lookout: lookout},
		Patrol:   patrol,
		PatrolAt: &patrol,
	}
}

func TestPlainDataIsSavedWhole(t *testing.T) {
	var fromJSON, fromGob, fromFile plainData
	var data bytes.Buffer
	text, saveErr := json.Marshal(samples())
	stored, readErr := os.ReadFile("testdata/plain.json")
	for _, err := range []error{
		saveErr, json.Unmarshal(text, &fromJSON),
		readErr, json.Unmarshal(stored, &fromFile),
		gob.NewEncoder(&data).Encode(samples()), gob.NewDecoder(&data).Decode(&fromGob),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, got := range []plainData{fromJSON, fromGob, fromFile} {
		if !reflect.DeepEqual(got, samples()) {
			t.Errorf("got %+v", got)
		}
	}
}
