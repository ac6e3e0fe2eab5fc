package sound

import (
	"slices"
	"testing"
	"time"
)

func TestTheChordIsTheOneWrittenForThatPlace(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		tune      string
		cycle, at time.Duration
		want      chord
	}{
		{"basement", 0, 0, chord{2, 5, 9}},
		{"basement", 0, 3000 * ms, chord{7, 11, 14}},
		{"basement", 0, 17000 * ms, chord{10, 14, 17}}, // the halves of "Bb A7"
		{"basement", 0, 18500 * ms, chord{9, 13, 16}},
		{"basement", 0, 44750 * ms, chord{2, 5, 9}},       // about to loop
		{"crypt", 5000 * ms, 4000 * ms, chord{9, 13, 16}}, // its ending
		{"no such tune", 0, 0, homeChord},
	} {
		var p tunePlayer
		p.load(tunes[c.tune], c.cycle, c.at, 1)
		if got := p.chord(); got != c.want {
			t.Errorf("%s at %v: got %v, want %v", c.tune, c.at, got, c.want)
		}
	}
}

func TestEveryChordHasANoteInEveryBand(t *testing.T) {
	for name, tune := range tunes {
		for _, c := range slices.Concat(slices.Concat(tune.body.harmony, tune.ending.harmony)...) {
			for from := bassFrom; from <= lastCountFrom; from++ {
				key := c.noteFrom(from)
				inChord := slices.ContainsFunc(c[:], func(class int) bool { return (key-class)%octave == 0 })
				if !inChord || key < from || key >= from+widestGap {
					t.Fatalf("%s: from key %d, %v gives %d", name, from, c, key)
				}
			}
		}
	}
}
