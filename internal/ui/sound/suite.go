package sound

import (
	"cmp"
	"math"
	"slices"
)

// A theme is a melody, written as a part's line, and its chords.
type theme struct{ chords, melody string }

// A passage is one playing of a theme.
type passage struct {
	theme *theme
	lead  *part // plays the melody, which is left out if there is none
	band  []part
	shift int // semitones by which it is transposed
}

// A suite is a long tune, made by playing a few themes in many ways.
type suite struct {
	tune     tune   // without a body
	calm     []part // take the band's place while the music is calm
	passages []passage
	// phases are the parts that join the band in each later phase. One with no line doubles the melody.
	phases [][]part
}

// A mood says when a part is heard.
type mood uint8

const (
	always mood = iota
	unlessCalm
	onlyCalm
)

func (m mood) heard(calm bool) bool { return m == always || calm == (m == onlyCalm) }

// calmLeadDrop is how many decibels softer a melody is played while the music is calm.
const calmLeadDrop = 4

// arrange writes out a suite's passages, one after another, as the body of its tune.
func arrange(s suite) *tune {
	t := s.tune
	t.lastPhase = len(s.phases)
	for _, p := range s.passages {
		band, calm := in(unlessCalm, p.band), in(onlyCalm, s.calm)
		if p.lead != nil {
			lead := *p.lead
			lead.line = p.theme.melody
			band = append(band, in(unlessCalm, []part{lead})...)
			lead.db -= calmLeadDrop
			calm = append(calm, in(onlyCalm, []part{lead})...)
		}
		written := section{chords: p.theme.chords, parts: slices.Concat(band, calm, s.joining(p.theme))}
		written.compile(t.swing)
		written.transpose(p.shift)
		t.body.bars = append(t.body.bars, written.bars...)
		t.body.harmony = append(t.body.harmony, written.harmony...)
	}
	return &t
}

// joining returns the parts of every later phase, for one theme.
func (s *suite) joining(t *theme) (parts []part) {
	for i, band := range s.phases {
		for _, p := range in(unlessCalm, band) {
			p.phase = i + 1
			p.line = cmp.Or(p.line, t.melody)
			parts = append(parts, p)
		}
	}
	return parts
}

func in(m mood, parts []part) []part {
	parts = slices.Clone(parts)
	for i := range parts {
		parts[i].mood = m
	}
	return parts
}

// transpose moves a compiled section's chords and notes, but not its drums.
func (s *section) transpose(semitones int) {
	ratio := math.Exp2(float64(semitones) / octave)
	for bar, notes := range s.bars {
		for i := range notes {
			if notes[i].pitch != drumPitch {
				notes[i].pitch *= ratio
			}
		}
		for i, c := range s.harmony[bar] {
			s.harmony[bar][i] = chord{c[0] + semitones, c[1] + semitones, c[2] + semitones}
		}
	}
}
