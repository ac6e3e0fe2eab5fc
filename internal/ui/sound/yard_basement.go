package sound

import "time"

// A swung prowl in D Dorian, with knocks on the pipes.
func yardBasement() suite {
	prowl := &theme{"Dm | Dm | G7 | Dm | Dm | F | G7 A7 | Dm", `
		D4 . F4 G4 A4 . . F4 | G4 F4 D4 . . . . C4 | D4 . F4 G4 B4 . . G4 | A4 - - . . . . . |
		D4 . F4 G4 A4 . . D5 | C5 . A4 F4 . . G4 A4 | B4 . G4 . A4 . E4 C#4 | D4 - - . . . . .`}
	retort := &theme{"Dm | Dm | G7 | G7 | Bb | C | Dm | A7", `
		. A4 . A4 C5 A4 G4 F4 | A4 - . D4 . . . . | . B4 . B4 D5 B4 A4 G4 | B4 - . F4 . . . . |
		F4 . Bb4 . D5 - C5 Bb4 | C5 . G4 . E4 - F4 G4 | A4 - F4 D4 . . F4 . | E4 - - . A3 . C#4 .`}
	shadows := &theme{"Gm | Gm | Dm | Dm | Eb | Bb | E7 | A7", `
		Bb4 - - A4 G4 - D4 - | G4 - A4 Bb4 - - . . | A4 - - G4 F4 - D4 - | F4 - G4 A4 - - . . |
		G4 - - Bb4 - - G4 Eb4 | F4 - - D4 - - F4 Bb4 | G#4 - - B4 - - G#4 E4 | A4 - - - G4 - E4 -`}
	skylight := &theme{"F | C | Dm | Am | Bb | F | Gm | A7", `
		A4 - C5 - . A4 G4 F4 | G4 - - E4 C4 - . . | F4 - A4 - . F4 E4 D4 | E4 - - C4 A3 - . . |
		D4 - F4 - Bb4 - A4 Bb4 | C5 - A4 - F4 - . A4 | Bb4 - G4 - D4 - G4 F4 | E4 - - - . . . .`}
	stairs := &theme{"Dm | C | Bb | A7 | Dm | C | Bb A7 | Dm", `
		D5 A4 F4 A4 . D5 . . | C5 G4 E4 G4 . C5 . . | Bb4 F4 D4 F4 . Bb4 . D5 | C#5 . A4 . G4 . E4 . |
		F4 A4 D5 A4 . F4 . . | E4 G4 C5 G4 . E4 . . | D4 F4 Bb4 . A4 G4 E4 . | D4 . . . . . . .`}
	cellar := &theme{"Dm | Dm | Bb | Bb | Gm | Gm | Em | A7", `
		A4 - - - | - - F4 E4 | D4 - - - | . . F4 A4 | Bb4 - - - | - - A4 G4 | G4 - B4 - | A4 - - .`}

	wood := &part{on: marimba, db: -1, pan: 0.2}
	glow := &part{on: vibes, db: -3, pan: 0.2}
	horn := &part{on: mutedHorn, db: -3, pan: 0.15}
	piano := &part{on: keys, db: -2, pan: 0.1}

	pipes := part{on: pipe, db: -11, pan: -0.65, line: ". | . . . . . . o x | . | . . . o . x . ."}
	tiptoe := []part{
		{on: upright, db: 0, from: "E2", line: "1 . . 1 . . 5 . | 1 . . 8 . 5 3 ."},
		{on: keys, db: -12, pan: -0.4, from: "F3", line: ". . . 35 - . . . | . 35 - . . . . ."},
		{on: kick, db: -4, line: "x . . o . . . ."},
		{on: brush, db: -10, pan: -0.2, line: ". o x . . o x o"},
		pipes,
	}
	strut := []part{
		{on: upright, db: 0, from: "E2", line: "1 - . 1 8 . 5 . | 1 . 3 5 . 8 5 3"},
		{on: clavinet, db: -10, pan: -0.45, from: "F3", line: ". 35 . . 135 . . 35 | . . 135 . . 35 . ."},
		{on: kick, db: -2, line: "x . . o x . . . | x . . o . x . ."},
		{
			on: snare, db: -7, pan: -0.1,
			line: ". x . x | . x . x | . x . x | . . x . . o x . | . x . x | . x . x | . x . x | . . x . o o x x",
		},
		{on: shaker, db: -12, pan: 0.4, line: "x o x o x o x o"},
	}
	walk := []part{
		{on: upright, db: -1, from: "D2", line: "1 3 5 3 | 1 5 8 5"},
		{on: organ, db: -17, pan: -0.4, from: "F3", line: "135 - - . . . . . | . . . 135 - - . ."},
		{on: kick, db: -5, line: "x . o ."},
		{on: brush, db: -8, pan: 0.3, line: "o . x o o . x o"},
		{on: tom, db: -8, pan: -0.3, line: ". | . | . | . | . | . | . | . . . . o x o x"},
	}
	lurk := []part{
		{on: upright, db: 0, from: "D2", line: "1 - - 1 - - . . | 1 - - 5 - - 8 ."},
		{on: pad, db: -15, pan: 0.3, from: "F3", line: "135"},
		{on: tom, db: -7, line: "x . . o . . . . | x . . o . . o ."},
		{on: clavinet, db: -11, pan: 0.5, from: "E3", line: ". | . . . . 1 5 8 5"},
		pipes,
	}
	return suite{
		tune: tune{bar: 2400 * time.Millisecond, swing: 0.26, db: -21},
		calm: []part{
			{on: upright, db: -5, from: "D2", line: "1"},
			{on: pad, db: -16, pan: -0.3, from: "F3", line: "135"},
			{on: drip, db: -14, pan: 0.7, line: ". | . . . x | . | ."},
		},
		passages: []passage{
			{prowl, wood, tiptoe, 0}, {retort, wood, tiptoe, 0}, {prowl, horn, strut, 0}, {shadows, glow, walk, 0},
			{cellar, nil, lurk, 0}, {stairs, wood, strut, 0}, {skylight, glow, walk, 0}, {retort, horn, strut, 0},
			{cellar, glow, lurk, 0}, {stairs, nil, walk, 0}, {shadows, piano, tiptoe, 0},
			{prowl, glow, walk, -2}, {retort, piano, strut, -2}, {skylight, horn, tiptoe, -2},
			{cellar, horn, lurk, 0}, {prowl, nil, strut, 0}, {stairs, piano, tiptoe, 0}, {shadows, horn, lurk, 0},
			{skylight, wood, strut, 0}, {stairs, horn, walk, 0}, {prowl, piano, strut, 0}, {retort, nil, tiptoe, 0},
		},
	}
}
