package sound

import "time"

// The side-view stages. What is heard most often is the shortest and softest.
var chuteEffects = map[string]effect{
	"jump": {db: -13, layers: []layer{ // a hollow hop, and the lid lifts
		{hz: glide{210, 620}, gain: 1, attack: 6, ms: 130, ratio: 1, bright: 0.9},
		{wave: noise, gain: 0.2, ms: 30, band: glide{1100, 1500}, q: 2},
	}},
	"land": {db: -12, layers: []layer{ // the wheels, then the lid
		{hz: glide{200, 105}, gain: 1, ms: 90, ratio: 1.5, bright: 0.9},
		{wave: noise, gain: 0.3, ms: 40, band: glide{800, 500}, q: 1.5},
		{at: 45, hz: glide{430, 370}, gain: 0.4, ms: 45, ratio: 1.6, bright: 0.8},
	}},
	"stomp": {db: -11, layers: []layer{ // a pop, and a spring
		{hz: glide{420, 90}, gain: 1, ms: 70},
		{wave: noise, gain: 0.5, ms: 120, band: glide{2600, 1000}, q: 1.5},
		{at: 35, hz: glide{200, 820}, gain: 0.8, attack: 12, ms: 340, ratio: 2, bright: 0.7, vibrato: wobble{24, 0.1}},
	}},
	"reload": {db: -14, steady: true, layers: []layer{ // a clip winds back, and clicks home
		{hz: glide{420, 900}, gain: 0.6, attack: 12, ms: 65, times: 3, every: 48},
		{wave: noise, gain: 0.4, attack: 110, ms: 180, band: glide{700, 2600}, q: 3},
		{at: 160, notes: "D5", gain: 0.8, ms: 110, ratio: 2, bright: 0.6},
	}},
	"goal": {db: -9, steady: true, layers: []layer{ // in the key of the tune
		{wave: square, notes: "D5 G5 B5 A5", every: 85, gain: 0.6, attack: 5, ms: 170, low: glide{2800}},
		{notes: "D3 G3", every: 375, gain: 0.7, ms: 480, ratio: 1, bright: 1.3},
		{
			at: 375, wave: saw, notes: "G4 B4 D5 G5 D6", every: 12, gain: 0.45, attack: 15, ms: 900,
			low: glide{3200, 1100}, vibrato: wobble{6, 0.004},
		},
	}},
	"rattle": {db: -13, layers: []layer{ // loose bolts, over a motor that strains until the slam
		{hz: glide{640, 600}, gain: 0.6, ms: 55, ratio: 2.76, bright: 1.2, times: 8, every: 62},
		{wave: saw, hz: glide{70, 125}, gain: 1, attack: 380, ms: 520, low: glide{450, 900}, tremolo: wobble{16, 0.3}},
	}},
	"press": {db: -10, layers: []layer{ // steel on concrete, then the valve
		{hz: glide{150, 45}, gain: 1, ms: 240, ratio: 1, bright: 1},
		{hz: glide{196, 185}, gain: 0.5, ms: 260, ratio: 2.76, bright: 2.2},
		{wave: noise, gain: 0.5, ms: 90, low: glide{2400, 500}},
		{at: 230, wave: noise, gain: 0.1, attack: 40, ms: 260, band: glide{2600, 3400}, q: 2.5},
	}},
	"fan": {db: -20, layers: []layer{ // swells that overlap, so that it is heard for as long as it blows
		{wave: noise, gain: 1, attack: 130, ms: 700, band: glide{420, 900}, q: 2.5},
		{at: 200, wave: noise, gain: 0.8, attack: 300, ms: 800, band: glide{700, 1000}, q: 3},
		{at: 400, wave: noise, gain: 0.9, attack: 600, ms: 900, band: glide{1100, 520}, q: 2.5},
		{wave: saw, hz: glide{85, 105}, gain: 0.3, attack: 800, ms: 1300, low: glide{400}, tremolo: wobble{19, 0.4}},
	}},
}

// A downhill galop in G major. Two bars are one cycle of the machines.
var chute = tune{bar: time.Second, swing: 0.14, db: -20, body: section{
	chords: `G | G | C | G | Em | A7 | D | D7 | G | B7 | Em | C | G | D7 | G | G7 |
		C | D | Bm | Em | Am | D | G | G7 | C | Cm | G | E7 | A7 | D7 | G | G |
		Em | Em | C | C | Eb | F | D | D7`,
	parts: []part{
		{on: reed, db: -2, pan: 0.1, line: `
			G4 . B4 . D5 . . B4 | D5 . G5 - - . D5 . | E5 . G5 E5 . . C5 . | D5 - - . B4 . . . |
			G4 . B4 . E5 . . B4 | C#5 . E5 - - . G5 . | F#5 . E5 D5 . . E5 . | D5 - . . C5 . A4 . |
			G4 . B4 . D5 . . B4 | D#5 . F#5 - - . A5 . | G5 . F#5 E5 . . B4 . | C5 . E5 . A5 - G5 . |
			B5 . G5 D5 . . B4 . | C5 . A5 - - . F#5 . | G5 - - . D5 . B4 . | G4 . . . G4 A4 B4 . |
			E5 - - G5 - - E5 . | F#5 - - A5 - - F#5 . | D5 - - F#5 - - B5 . | G5 - - - E5 . . . |
			C5 - - E5 - - A5 . | F#5 - - E5 - - D5 . | B4 . C5 . C#5 . D5 . | F5 - - - D5 . . . |
			E5 - - G5 - - E5 . | Eb5 - - G5 - - A5 . | B5 - - G5 - - D5 . | E5 - - G#5 - - B5 . |
			A5 . G5 E5 . . C#5 . | D5 . F#5 . A5 - F#5 . | G5 - - - - . . . | . |
			. | . | . | . | G4 . Bb4 . Eb5 - - . | A4 . C5 . F5 - - . | A4 . D5 . F#5 - - . | A5 . F#5 . D5 C5 A4 .`},
		{on: marimba, db: -3, pan: 0.4, line: `. | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . |
			. | . | . | . . . . . B5 G5 E5 | . | . | . | . . . . . B5 G5 F5 | . | . | . | . | . | . | . | G5 . D5 B4 . . G4 F#4 |
			E4 . G4 . B4 . . G4 | B4 . E5 . . D5 B4 . | C5 . E5 . G5 . . E5 | G5 . C6 . . G5 E5 . | . | . | . | .`},
		{on: keys, db: -9, pan: -0.4, from: "G3", line: ". . 135 . . . 135 . | . . 135 . . 135 . 135"},
		{on: upright, db: 1, from: "E2", line: "1 - . . 5 - . . | 1 - . 8 5 . 3 ."},
		{on: kick, db: -2, line: "x . . . x . . . | x . . o x . . ."},
		{
			on: snare, db: -7, pan: -0.1,
			line: ". x . x | . x . x | . x . x | . x . x | . x . x | . x . x | . x . x | . . x . o o x o",
		},
		{on: shaker, db: -11, pan: 0.35, line: "x o x o x o x o"},
		{on: woodblock, db: -10, pan: -0.6, line: ". | . | . | . . . . . x . o"},
	},
}}
