package sound

import "time"

// A junk band's jig in E minor and G major, in 12/8, out in the wind.
func yardLandfill() suite {
	jig := &theme{"Em | D | Em | Bm | Em | G | Am Bm | Em", `
		E4 - G4 B4 - G4 E4 - G4 B4 - . | A4 - F#4 D4 - F#4 A4 - - . . . |
		E4 - G4 B4 - G4 E4 G4 B4 D5 - B4 | B4 - A4 F#4 - D4 F#4 - - . . . |
		E4 - G4 B4 - G4 E4 - G4 B4 - C5 | D5 - B4 G4 - B4 D5 - - B4 - . |
		C5 B4 A4 E4 - A4 B4 A4 F#4 D4 - F#4 | E4 - - - - - . . . . . .`}
	gulls := &theme{"G | D | C | G | Em | Am | C | D", `
		D5 - - - - B4 G4 - - B4 - - | A4 - - - - F#4 D4 - - . . . |
		E4 - G4 C5 - - - - B4 A4 - G4 | B4 - - - - - . . . . . . |
		B4 - - - - G4 E4 - - G4 - - | A4 - - - - B4 C5 - - A4 - - |
		G4 - - E4 - G4 C5 - - B4 - G4 | A4 - - - - - . . . . . .`}
	scramble := &theme{"Em | A | Em | A | C | G | Am | B7", `
		B4 G4 E4 . . E4 G4 . B4 . . . | C#5 A4 E4 . . E4 A4 . . . . . |
		B4 G4 E4 . . E4 G4 . B4 D5 . B4 | C#5 . A4 E4 . F#4 E4 . . . . . |
		C5 G4 E4 . . E4 G4 . C5 . . . | B4 G4 D4 . . D4 G4 . B4 . . . |
		A4 B4 C5 A4 . E4 C4 . E4 A4 . G4 | F#4 . D#4 B3 . D#4 F#4 - - . . .`}
	horizon := &theme{"C | G | Am | Em | C | G | F | B7", `
		E4 - G4 C5 | B4 - - G4 | A4 - C5 A4 | G4 - E4 . | E4 G4 C5 D5 | D5 - B4 G4 | A4 - C5 A4 | B4 - - .`}
	shanty := &theme{"Am | Em | Am | Bm | C | D | G B7 | Em", `
		A4 - A4 A4 - G4 A4 - C5 A4 - . | G4 - E4 E4 - D4 E4 - - . . . |
		A4 - A4 A4 - G4 A4 - B4 C5 - . | D5 - B4 F#4 - A4 B4 - - . . . |
		C5 - - G4 - - E4 - G4 C5 - . | D5 - - A4 - - F#4 - G4 A4 - . |
		B4 - G4 D4 - G4 F#4 - D#4 B3 - D#4 | E4 - - - - - . . . . . .`}

	whistle := &part{on: flute, db: -4, pan: 0.15}
	squeezebox := &part{on: reed, db: -4, pan: 0.1}
	strings := &part{on: banjo, db: 0, pan: 0.25}
	bow := &part{on: fiddle, db: -4, pan: 0.2}

	cans := part{on: tin, db: -12, pan: -0.6, line: ". | . . . . . . . . o x . . | . | . . . . . o x . o x . ."}
	breeze := part{on: wind, db: -19, pan: 0.5, line: "x | - | . | ."}
	amble := []part{
		{on: upright, db: 0, from: "E2", line: "1 . 5 . | 1 . 5 3"},
		{on: banjo, db: -10, pan: -0.45, from: "G3", line: ". . . 135 . 35 . . . 135 . ."},
		{on: tom, db: -6, line: "x . . . . o x . . . . ."},
		{on: shaker, db: -12, pan: 0.45, line: "x . o x . o x . o x . o"},
		cans,
	}
	stomp := []part{
		{on: upright, db: 0, from: "E2", line: "1 - . 5 - . 8 - . 5 - 3"},
		{on: banjo, db: -9, pan: -0.45, from: "C3", line: "1 5 8 3 5 8 1 5 8 3 8 5"},
		{on: kick, db: -2, line: "x o x o"},
		{on: brush, db: -7, pan: 0.3, line: ". . o x . o . . o x . o | . . o x . o . . o x o o"},
		{on: tom, db: -7, pan: -0.2, line: ". | . | . | . | . | . | . | . . . . . . x o o x o x"},
	}
	drift := []part{
		{on: upright, db: -1, from: "C2", line: "1 - - 5"},
		{on: harp, db: -9, pan: -0.4, from: "D3", line: "1 5 8 . . . 3 5 8 . . . | 1 5 8 . 5 . 3 . . . . ."},
		{on: pad, db: -16, pan: 0.3, from: "G3", line: "135"},
		{on: tom, db: -9, line: "x . . . . o o . . . . ."},
		breeze,
	}
	clatter := []part{ // three beats across the bar's four
		{on: upright, db: 0, from: "E2", line: "1 - . . 5 - . . 8 - . . | 1 - . 1 - . 5 - . 3 - ."},
		{on: marimba, db: -8, pan: 0.45, from: "G3", line: ". . 35 . . . 35 . . . 15 . | . . 35 . . 35 . . 15 . . ."},
		{on: kick, db: -3, line: "x x x | x . x ."},
		{on: woodblock, db: -13, pan: 0.6, line: "x . o . x o . o . x . o"},
		{on: snare, db: -9, line: ". | . x . x"},
		cans,
	}
	return suite{
		tune: tune{bar: 2600 * time.Millisecond, db: -21},
		calm: []part{
			{on: harp, db: -9, pan: -0.4, from: "C3", line: "1 5 8 ."},
			{on: pad, db: -16, pan: 0.3, from: "G3", line: "135"},
			breeze,
		},
		passages: []passage{
			{jig, strings, amble, 0}, {jig, squeezebox, stomp, 0}, {gulls, whistle, amble, 0},
			{scramble, strings, clatter, 0}, {horizon, bow, drift, 0}, {shanty, nil, amble, 0},
			{shanty, squeezebox, stomp, 0}, {gulls, bow, clatter, 0}, {horizon, nil, drift, 0},
			{scramble, whistle, amble, 0},
			{jig, bow, clatter, -2}, {gulls, squeezebox, stomp, -2}, {shanty, whistle, drift, -2},
			{horizon, squeezebox, amble, 0}, {scramble, nil, clatter, 0}, {scramble, bow, stomp, 0},
			{gulls, strings, drift, 0}, {shanty, strings, clatter, 0}, {jig, whistle, stomp, 0},
			{horizon, whistle, drift, 0},
		},
	}
}
