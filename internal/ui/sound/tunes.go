package sound

import "time"

var tunes = map[string]*tune{
	"title":       compile(title),
	"basement":    compile(basement),
	"landfill":    compile(landfill),
	"incinerator": compile(incinerator),
	"tomb":        compile(tomb),
	"crypt":       compile(crypt),
	"chute":       compile(chute),

	"yard-basement":    arrange(yardBasement()),
	"yard-landfill":    arrange(yardLandfill()),
	"yard-incinerator": arrange(yardIncinerator()),

	"boss-boiler":   arrange(bossBoiler()),
	"boss-dustcart": arrange(bossDustcart()),
	"boss-furnace":  arrange(bossFurnace()),
}

// A jaunty collection round in F major.
var title = tune{bar: 2200 * time.Millisecond, swing: 0.22, db: -19, body: section{
	chords: "F | Am | Bb | C | F | Dm | Gm C | F | Bb | C | Am | Dm | Gm | Am | Bb | C7",
	parts: []part{
		{on: reed, db: -2, pan: 0.1, line: `
			C5 . A4 C5 F5 - E5 F5 | E5 - C5 - A4 - . . | D5 . Bb4 D5 F5 - G5 F5 | E5 - - D5 C5 - . . |
			C5 . A4 C5 F5 - G5 A5 | A5 - F5 - D5 - . F5 | G5 - F5 D5 E5 - C5 E5 | F5 - - - . . . . |
			. D5 F5 Bb5 A5 - F5 - | G5 - - E5 C5 - . . | . C5 E5 A5 G5 - E5 - | F5 - - E5 D5 - . . |
			Bb4 - D5 - G5 - F5 - | E5 - C5 - A4 - C5 - | D5 - F5 - Bb5 - A5 - | G5 - - - . E5 D5 Bb4`},
		{on: marimba, db: -6, pan: 0.45, from: "F4", line: ". | . | . | . . . . . . 5 3 | . | . | . | . . . . 8 5 3 1"},
		{on: keys, db: -8, pan: -0.4, from: "A3", line: ". . 135 . . . 135 . | . . 135 . . 135 - ."},
		{on: upright, db: 0, from: "E2", line: "1 - . . 5 - . . | 1 - . 1 5 - 3 -"},
		{on: kick, db: -2, line: "x . . . x . . . | x . . o x . . ."},
		{on: snare, db: -6, pan: -0.1, line: ". x . x | . x . x | . x . x | . . x . . o x o"},
		{on: shaker, db: -10, pan: 0.35, line: "x o x o x o x o"},
	},
}}

// On tiptoe in D minor, under a leaking pipe.
var basement = tune{bar: 2800 * time.Millisecond, swing: 0.3, db: -22, body: section{
	chords: "Dm | G7 | Dm | Am | Dm | G7 | Bb A7 | Dm | Gm | C7 | F | Bb | Gm | Dm | E7 | A7",
	parts: []part{
		{on: vibes, db: -1, pan: 0.2, line: `
			. D4 F4 A4 - . G4 A4 | B4 - - G4 - - . . | . D4 F4 A4 - . C5 A4 | G4 - E4 - - - . . |
			. D4 F4 A4 - . D5 E5 | F5 - - D5 B4 - . . | D5 - Bb4 F4 E4 - A4 C#5 | D5 - - - . . . . |
			. . Bb4 D5 F5 - D5 - | E5 - - C5 G4 - . . | . . A4 C5 E5 - C5 - | D5 - - Bb4 F4 - . . |
			. . G4 Bb4 D5 - C5 Bb4 | A4 - - F4 D4 - . . | . E4 G#4 B4 D5 - B4 - | C#5 - - A4 - - . .`},
		{on: keys, db: -11, pan: -0.4, from: "F3", line: "357 - . 357 . . . . | . . 357 - - . . ."},
		{on: upright, db: -1, from: "E2", line: "1 . . 1 5 . . . | 1 . 3 . 5 . 8 5"},
		{on: kick, db: -4, line: "x . . . . o . ."},
		{on: brush, db: -9, pan: -0.2, line: ". . x . . . x o"},
		{on: drip, db: -11, pan: 0.7, line: ". | . . . . . . . x | . | . | . | . | . | . . . . . x . o"},
	},
}}

// A wistful waltz in E minor, out in the open.
var landfill = tune{bar: 2 * time.Second, db: -22, body: section{
	chords: `Em | C | G | D | Em | C | Am | Bm | Em | C | G | D | Am | Em | Bm | Em |
		C | G | Am | Em | C | G | Am | B7`,
	parts: []part{
		{on: flute, db: -2, pan: 0.15, line: `
			B4 - - E5 F#5 - | G5 - - - E5 - | D5 - - B4 G4 - | A4 - - - - . |
			B4 - - E5 F#5 - | G5 - - A5 G5 - | E5 - C5 - A4 - | B4 - - - - . |
			B4 - - E5 F#5 - | G5 - - - A5 - | B5 - - A5 G5 - | F#5 - D5 - - . |
			C5 - E5 - A5 - | G5 - - F#5 E5 - | D5 - B4 - F#5 - | E5 - - - - . |
			. | . | . | . | . | . | . . . . A4 C5 | B4 - - - - .`},
		{on: marimba, db: -1, pan: 0.3, line: `. | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . |
			E5 . G5 . E5 C5 | D5 . B4 . . . | C5 . E5 . C5 A4 | B4 . G4 . . . |
			E4 G4 C5 . E5 . | D5 . G5 . D5 B4 | C5 . E5 . . . | D#5 . . . F#4 A4`},
		{on: harp, db: -6, pan: -0.45, from: "E3", line: "1 5 8 5 3 5 | 1 3 5 8 5 ."},
		{on: pad, db: -15, pan: 0.3, from: "G3", line: "135"},
		{on: upright, db: -1, from: "C2", line: "1 - - | 1 - 5"},
		{on: tom, db: -7, line: "x . . | o . ."},
		{on: shaker, db: -12, pan: 0.5, line: ". . x . x o"},
		{on: woodblock, db: -9, pan: -0.6, line: ". | . | . | . . . o x ."},
	},
}}

// Machinery in C minor, with a flattened second.
var incinerator = tune{bar: 1900 * time.Millisecond, db: -21, body: section{
	chords: `Cm | Cm | Db | Cm | Cm | Eb | Db | G | Ab | Bb | Gm | Cm | Fm | Ab | Db | G |
		Cm | Cm | Ab | Ab | Fm | Fm | Db | G`,
	parts: []part{
		{on: brass, db: -2, pan: 0.1, line: `
			C4 - - G4 - - F4 Eb4 | G4 - - - - - . . | Ab4 - - F4 - - Db4 F4 | Eb4 - Db4 - C4 - . . |
			C4 - - G4 - - Bb4 C5 | Bb4 - - G4 - - Eb4 G4 | F4 - - Ab4 - - G4 F4 | G4 - - - - - . . |
			C5 - - Eb5 - - C5 - | D5 - - Bb4 - - F4 - | G4 - - Bb4 - - D5 - | C5 - - - G4 - . . |
			Ab4 - - C5 - - F5 - | Eb5 - - C5 - - Ab4 - | F4 - Ab4 - Db5 - C5 - | B4 - - - - - . . |
			. | . | . | . | . | . | . | .`},
		{on: vibes, db: -4, pan: -0.3, line: `. | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . |
			G5 - - Eb5 | D5 Eb5 C5 - | Eb5 - - C5 | Bb4 C5 Ab4 - | C5 - - Ab4 | G4 Ab4 F4 - | Ab4 - F4 - | D4 - G4 -`},
		{on: harp, db: -11, pan: 0.5, from: "G3", line: "8 . 5 8 . 5 8 5"},
		{on: pad, db: -12, pan: -0.35, from: "G3", line: "135"},
		{on: growl, db: -4, from: "Bb1", line: "1 1 . 1 1 . 8 1 | 1 1 . 1 1 . 5 8"},
		{on: kick, db: -1, line: "x . . x . . x . | x . . x . . o ."},
		{on: snare, db: -7, line: ". . x . | . . x . | . . x . | . . . . x . o o"},
		{on: anvil, db: -11, pan: -0.6, line: ". | . . . x"},
		{on: shaker, db: -11, pan: 0.3, line: "o x o x o x o x"},
	},
}}

// Still air, and a bell that foreshadows the crypt's theme.
var tomb = tune{bar: 5 * time.Second, db: -24, body: section{
	chords: "Dm | Dm | Bb | Bb | Gm | Dm | Gm | A",
	parts: []part{
		{
			on: bell, db: -3, pan: 0.3,
			line: ". D5 . A4 | . . F5 E5 | D5 . . . | . | . Bb4 . D5 | A4 . . . | . . G4 . | . C#5 . .",
		},
		{on: drone, db: -4, pan: -0.1, from: "D2", line: "1"},
		{on: drone, db: -13, pan: 0.3, from: "F3", line: "35"},
		{on: wind, db: -13, pan: -0.5, line: "x | ."},
		{on: drip, db: -8, pan: -0.7, line: ". | . x . . . | . | . . x o . . . ."},
	},
}}

// A chase in D minor. Eight bars make ten seconds, and four make five. The
// ending climbs through the dominant, and the cast lands on the opening gong.
var crypt = tune{bar: 1250 * time.Millisecond, db: -18, swell: 4,
	body: section{
		chords: "Dm | Dm | F | C | Gm | Dm | Gm | A | Dm | Dm | Bb | F | Gm | Dm | Eb | A | Bb | F | C | Dm | Gm | Dm",
		parts: []part{
			{on: organ, db: -3, pan: 0.1, line: `
				D5 - - - A4 - D5 E5 | F5 - E5 D5 A4 - . . | C5 - F5 - A5 - G5 F5 | G5 - E5 - C5 - . . |
				Bb4 - D5 - G5 - F5 E5 | F5 - D5 - A4 - . . | G4 - Bb4 - D5 - E5 F5 | E5 - - - A4 - . . |
				D5 - - - A4 - D5 E5 | F5 - G5 A5 D5 - . . | Bb5 - A5 - F5 - D5 F5 | A5 - F5 - C5 - . . |
				G5 - F5 - D5 - Bb4 D5 | F5 - D5 - A4 - . . | G4 - Bb4 - Eb5 - D5 - | C#5 - - - E5 - . . |
				D5 - - - - - F5 - | C5 - - - A4 - . . | E5 - - - - - G5 - | F5 - - - D5 - . . |
				Bb4 - D5 - G5 - F5 E5 | F5 - D5 - A4 - . .`},
			{on: gong, db: 7, line: "x | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . | ."},
			{on: harp, db: -9, pan: -0.45, from: "F3", line: "1 5 8 5 3 5 8 5"},
			{on: growl, db: -4, from: "C2", line: "1 - . 1 8 - 1 ."},
			{on: kick, db: -2, line: "x . . o . . . . | x . . o . . o ."},
			{on: snare, db: -5, line: ". x"},
			{on: shaker, db: -10, pan: 0.4, line: "x o x o"},
		},
	},
	ending: section{
		chords: "Bb | A7",
		parts: []part{
			{on: organ, db: -3, pan: 0.1, line: "F4 - Bb4 - D5 - F5 - | A4 C#5 E5 G5 A5 - C#6 -"},
			{on: brass, db: -12, pan: -0.35, from: "F3", line: "135 135 | 135 135 135 135"},
			{on: growl, db: -4, from: "A1", line: "1 1 8 1 1 1 8 1 | 1 8 1 8 1 8 1 8"},
			{on: kick, db: -2, line: "x x | x x x x"},
			{on: snare, db: -3, line: "o . o . o o o o | o o o o o o o o x x x x x x x x"},
			{on: riser, db: -7, line: ". | x"},
		},
	},
}
