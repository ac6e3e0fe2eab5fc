package sound

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"
)

// A tune is a body and an ending. Fitted to a cycle, its body is cut short or
// repeated, and its ending is kept.
type tune struct {
	bar   time.Duration
	swing float64 // how late the off-beat quavers are: 1/3 is triplets
	db    float64
	swell float64 // how many decibels quieter the loop starts than it ends
	haste float64 // the share of its tempo that is added in each later phase

	body, ending section
	lastPhase    int
}

// A section is as long as its chords. Shorter parts repeat.
type section struct {
	chords string
	parts  []part

	// Written out by compile, bar by bar.
	bars    [][]note
	harmony [][]chord
}

// A part is one instrument's line. Bars are separated by |, and a bar's words
// share its time equally:
//
//	C4 F#5 Bb2    a note
//	1 3 5 7 8 9   a degree of the chord, on the first root at or above from
//	135           several degrees, all within the octave above from
//	x o           a drum, loud or soft
//	- .           hold, rest
type part struct {
	on      []layer
	db, pan float64
	from    string
	line    string
	mood    mood
	phase   int // the first in which it is heard
}

type note struct {
	part       *part
	at, length float64 // in bars
	pitch, db  float64
}

// drumPitch leaves the frequencies of a drum's layers as they are written.
const drumPitch = 1

// Tunes lists the tunes that Music can ask for, in order.
func Tunes() []string { return slices.Sorted(maps.Keys(tunes)) }

// Length is how long a tune's loop is without a Cycle, or 0 for an unknown name.
func Length(name string) time.Duration {
	if t := tunes[name]; t != nil {
		return t.length()
	}
	return 0
}

// Phases is how many arrangements Music.Phase chooses among, or 0 for an unknown name.
func Phases(name string) int {
	if t := tunes[name]; t != nil {
		return t.lastPhase + 1
	}
	return 0
}

func (t *tune) length() time.Duration {
	return t.bar * time.Duration(len(t.body.bars)+len(t.ending.bars))
}

// notes returns one bar of a loop of so many.
func (t *tune) notes(bar, of int) []note {
	s, index := t.locate(bar, of)
	return s.bars[index]
}

// locate finds where a bar of a loop of so many is written. The opening bar gives
// way to the ending only if there is no other.
func (t *tune) locate(bar, of int) (s *section, index int) {
	if left := of - bar; left <= len(t.ending.bars) && (bar > 0 || of == 1) {
		return &t.ending, len(t.ending.bars) - left
	}
	return &t.body, bar % len(t.body.bars)
}

// compile writes out a tune's notes. A mistake in the tables panics at start-up.
func compile(t tune) *tune {
	t.body.compile(t.swing)
	if t.ending.chords != "" {
		t.ending.compile(t.swing)
	}
	return &t
}

func (s *section) compile(swing float64) {
	chords := splitBars(s.chords)
	s.bars = make([][]note, len(chords))
	s.harmony = make([][]chord, len(chords))
	for bar, names := range chords {
		for _, name := range names {
			s.harmony[bar] = append(s.harmony[bar], mustChord(name))
		}
	}
	for i := range s.parts {
		s.write(&s.parts[i], chords, swing)
	}
}

func (s *section) write(p *part, chords [][]string, swing float64) {
	line := splitBars(p.line)
	if len(chords)%len(line) != 0 {
		panic(fmt.Sprintf("sound: %d bars do not fit %d: %s", len(line), len(chords), p.line))
	}
	var held []note
	for bar := range chords {
		words := line[bar%len(line)]
		for i, word := range words {
			at := swung(float64(i)/float64(len(words)), swing)
			length := swung(float64(i+1)/float64(len(words)), swing) - at
			if word == "-" {
				for n := range held {
					held[n].length += length
				}
				continue
			}
			first, db := len(s.bars[bar]), p.db
			if word == "o" {
				db -= 7
			}
			for _, pitch := range p.pitches(word, chords[bar][i*len(chords[bar])/len(words)]) {
				s.bars[bar] = append(s.bars[bar], note{p, at, length, pitch, db})
			}
			held = s.bars[bar][first:]
		}
	}
}

func splitBars(text string) (bars [][]string) {
	for bar := range strings.SplitSeq(text, "|") {
		bars = append(bars, strings.Fields(bar))
	}
	return bars
}

// swung delays the middle of each of a bar's four beats.
func swung(at, swing float64) float64 {
	_, within := math.Modf(4 * at)
	return at + swing*min(within, 1-within)/4
}

func (p *part) pitches(word, chord string) []float64 {
	switch {
	case word == ".":
		return nil
	case word == "x" || word == "o":
		return []float64{drumPitch}
	case word[0] >= 'A':
		return []float64{frequency(mustKey(word))}
	}
	root, kind := pitchClass(chord)
	from := mustKey(p.from)
	var pitches []float64
	for _, degree := range word {
		interval, ok := chordKinds[kind][degree]
		if !ok {
			panic(fmt.Sprintf("sound: %s has no degree %c", chord, degree))
		}
		above := (root+120-from)%12 + interval
		if len(word) > 1 {
			above %= 12
		}
		pitches = append(pitches, frequency(from+above))
	}
	return pitches
}

// chordKinds gives the semitones from the root to each degree.
var chordKinds = map[string]map[rune]int{
	"":  {'1': 0, '3': 4, '5': 7, '7': 11, '8': 12, '9': 14},
	"7": {'1': 0, '3': 4, '5': 7, '7': 10, '8': 12, '9': 14},
	"m": {'1': 0, '3': 3, '5': 7, '7': 10, '8': 12, '9': 14},
}

// pitchClass reads a letter and any sharp or flat, as semitones above C.
func pitchClass(name string) (semitones int, rest string) {
	semitones = strings.IndexByte("C D EF G A B", name[0])
	if semitones < 0 {
		panic("sound: no such note: " + name)
	}
	if rest, sharp := strings.CutPrefix(name[1:], "#"); sharp {
		return semitones + 1, rest
	}
	if rest, flat := strings.CutPrefix(name[1:], "b"); flat {
		return semitones - 1, rest
	}
	return semitones, name[1:]
}

// mustKey returns a note's MIDI number: A4 is 69.
func mustKey(name string) int {
	semitones, octave := pitchClass(name)
	if len(octave) != 1 || octave < "0" || octave > "9" {
		panic("sound: no such note: " + name)
	}
	return 12*int(octave[0]-'0'+1) + semitones
}

func frequency(key int) float64 { return 440 * math.Exp2(float64(key-69)/12) }
