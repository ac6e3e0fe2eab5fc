package sound

import "time"

// A steam organ's waltz in D minor, which goes round as the Boiler does.
func bossBoiler() suite {
	wheel := &theme{"Dm | Dm | A7 | A7 | Gm | Dm | E7 | A7", `
		D4 F4 A4 | D5 - C#5 D5 A4 - | Bb4 - A4 | E4 - . |
		D4 G4 Bb4 | A4 - G#4 A4 F4 - | E4 G#4 B4 | A4 - .`}
	gauge := &theme{"Gm | Dm | Eb | Dm | Gm | Bb | A7 | Dm", `
		Bb4 . Bb4 A4 G4 . | A4 . F4 . D4 . | G4 . G4 A4 Bb4 . | A4 - . |
		D5 . D5 C5 Bb4 . | F4 . Bb4 . D5 . | C#5 Bb4 A4 G4 F4 E4 | D4 - .`}
	pressure := &theme{"Dm | Eb | E7 | F | Gm | Ab | A7 | A7", `
		A4 - F4 | Bb4 - G4 | B4 - G#4 | C5 - A4 | D5 - Bb4 | Eb5 - C5 | E5 D5 C#5 Bb4 A4 G4 | A4 . .`}
	simmer := &theme{"Bb | F | Gm | Dm | Bb | F | Eb | A7", `
		F4 - - | - G4 A4 | Bb4 - D4 | F4 - . | D5 - - | C5 A4 F4 | G4 - Bb4 | A4 - E4`}

	calliope := &part{on: organ, db: -5, pan: 0.1}
	whistle := &part{on: flute, db: -4, pan: 0.15}
	pipes := &part{on: steelBar, db: -3, pan: -0.2}

	leak := part{on: valve, db: -17, pan: 0.6, line: ". | . | . | . x ."}
	waltz := []part{
		{on: upright, db: -1, from: "C2", line: "1 . . | 5 . ."},
		{on: keys, db: -10, pan: -0.4, from: "F3", line: ". . 135 . 135 ."},
		{on: kick, db: -3, line: "x . ."},
		{on: pipe, db: -13, pan: -0.6, line: ". x o | . o x"},
		leak,
	}
	lurch := []part{ // two beats across the bar's three
		{on: upright, db: -1, from: "C2", line: "1 5"},
		{on: clavinet, db: -12, pan: -0.4, from: "D3", line: "1 5 8 3 8 5"},
		{on: tom, db: -6, line: "x . . o . ."},
		{on: pipe, db: -13, pan: -0.6, line: ". . x . . o"},
		leak,
	}
	return suite{
		tune: tune{bar: 1400 * time.Millisecond, db: -20.5, haste: 0.1},
		calm: []part{
			{on: upright, db: -6, from: "C2", line: "1"},
			{on: pad, db: -16, pan: -0.35, from: "G3", line: "135"},
			leak,
		},
		phases: [][]part{
			{
				{on: lowBrass, db: -6, pan: -0.25},
				{on: growl, db: -7, from: "C2", line: ". 1 8 1 5 1"},
				{on: snare, db: -7, line: ". x x | . x x | . x x | . . x o x x"},
				{on: shaker, db: -11, pan: 0.4, line: "x o x o x o"},
			},
			{
				{on: pulse, db: -6, pan: 0.5, from: "D3", line: "1 3 5 8 5 3 1 3 5 8 5 3"},
				{on: anvil, db: -10, pan: -0.5, line: "x . o"},
				{on: gong, db: -3, line: "x | . | . | ."},
			},
		},
		passages: []passage{
			{wheel, calliope, waltz, 0}, {gauge, calliope, waltz, 0}, {pressure, pipes, lurch, 0},
			{simmer, whistle, waltz, 0}, {wheel, pipes, lurch, 0}, {gauge, whistle, lurch, 0},
			{pressure, calliope, waltz, 0}, {simmer, nil, lurch, 0},
			{wheel, whistle, waltz, -2}, {gauge, pipes, waltz, -2}, {pressure, whistle, lurch, -2},
			{simmer, calliope, lurch, 0}, {wheel, calliope, lurch, 0}, {pressure, nil, waltz, 0},
		},
	}
}
