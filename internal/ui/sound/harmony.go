package sound

import "time"

// A chord is a triad, as semitones above C: its root, third and fifth.
type chord [3]int

// homeChord stands in where there is no tune. Most steady effects are in its key.
var homeChord = mustChord("Dm")

func mustChord(name string) chord {
	root, kind := pitchClass(name)
	degrees, known := chordKinds[kind]
	if !known {
		panic("sound: no such chord: " + name)
	}
	return chord{root, root + degrees['3'], root + degrees['5']}
}

// keyFrom returns the lowest key of a pitch class, at or above from.
func keyFrom(class, from int) int { return from + (class+120-from)%12 }

// widestGap is the most semitones from a note of a triad to the next.
const widestGap = 5

// noteFrom returns the chord's lowest key at or above from, which is less than widestGap above it.
func (c chord) noteFrom(from int) int {
	return min(keyFrom(c[0], from), keyFrom(c[1], from), keyFrom(c[2], from))
}

// chord returns the chord for a note that starts now. Such a note rings on, so
// just before a change it takes the next chord.
func (p *tunePlayer) chord() chord {
	const ahead = 120 * time.Millisecond
	if p.tune == nil {
		return homeChord
	}
	place := (p.position + ahead) % p.length * time.Duration(p.bars)
	s, bar := p.tune.locate(int(place/p.length), p.bars)
	chords := s.harmony[bar]
	return chords[place%p.length*time.Duration(len(chords))/p.length]
}
