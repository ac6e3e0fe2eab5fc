package sound

import "time"

// A lorry driver's boogie on D, with a horn and a reversing alarm.
func bossDustcart() suite {
	road := &theme{"D7 | D7 | G7 | D7 | Bb7 | A7 | D7 | A7", `
		D4 . F4 F#4 A4 . C5 A4 | - - . . D5 C5 A4 . | G4 . Bb4 B4 D5 . F5 D5 | - C5 A4 - . . . . |
		Bb4 - Ab4 F4 - . D4 F4 | A4 - G4 E4 - . C#4 E4 | D4 . F4 F#4 A4 . D4 . | . . . . A4 G#4 G4 E4`}
	horn := &theme{"Dm | Dm | F | G | Dm | Dm | C | A7", `
		A4 . A4 - - - . . | . . C5 A4 G4 F4 D4 . | C5 . C5 - - - . . | . . D5 B4 A4 G4 D4 . |
		D5 . D5 - - - . . | . . F5 D5 C5 A4 F4 . | G4 - E4 G4 - C5 - . | C#5 - - - A4 . . .`}
	reverse := &theme{"Gm | Gm | Dm | Dm | Gm | Bb | E7 | A7", `
		D5 - - Bb4 - - G4 . | A4 Bb4 A4 G4 - - . . | A4 - - F4 - - D4 . | E4 F4 E4 D4 - - . . |
		G4 - - Bb4 - - D5 . | F5 - - D5 - - Bb4 . | B4 . G#4 . E4 . D4 . | C#4 E4 G4 A4 - - . .`}

	horns := &part{on: brass, db: -4, pan: 0.1}
	harmonica := &part{on: reed, db: -4, pan: 0.15}
	strings := &part{on: banjo, db: -1, pan: 0.25}

	alarm := part{on: reed, db: -17, pan: 0.6, line: ". | . | . | A4 . A4 . A4 . . ."}
	boogie := []part{
		{on: growl, db: -4, from: "C2", line: "1 1 3 3 5 5 7 5"},
		{on: keys, db: -11, pan: -0.4, from: "F3", line: ". 135 . . . 135 . ."},
		{on: kick, db: -2, line: "x . x ."},
		{on: brush, db: -8, pan: 0.3, line: ". . x o . . x o"},
		alarm,
	}
	tickover := []part{
		{on: growl, db: -3, from: "C2", line: "1 - . 1 . . 7 8 | 1 - . 1 . 5 3 ."},
		{on: clavinet, db: -13, pan: -0.4, from: "F3", line: ". . 15 . . . 15 15"},
		{on: tom, db: -5, line: "x . . o . . x ."},
		{on: tin, db: -13, pan: 0.6, line: ". . x . . o x ."},
	}
	return suite{
		tune: tune{bar: 1900 * time.Millisecond, swing: 0.28, db: -21, haste: 0.1},
		calm: []part{
			{on: upright, db: -6, from: "C2", line: "1 5"},
			{on: pad, db: -16, pan: -0.35, from: "G3", line: "135"},
		},
		phases: [][]part{
			{
				{on: lowBrass, db: -6, pan: -0.25},
				{on: organ, db: -15, pan: 0.45, from: "A3", line: "135 - . 135 - . . . | . 135 . 135 . . 135 ."},
				{on: snare, db: -6, line: ". x . x | . x . x | . x . x | . . x . o x o x"},
				{on: shaker, db: -10, pan: -0.4, line: "x o x o x o x o"},
			},
			{
				{on: pulse, db: -4, pan: 0.5, from: "D3", line: "8 5 8 7 8 5 3 5"},
				{on: anvil, db: -11, pan: -0.5, line: "x o x o"},
				{on: tom, db: -2, pan: 0.2, line: ". o . x . o x o"},
				{on: gong, db: -3, line: "x | . | . | ."},
			},
		},
		passages: []passage{
			{road, horns, boogie, 0}, {horn, harmonica, tickover, 0}, {reverse, strings, boogie, 0},
			{road, harmonica, tickover, 0}, {horn, horns, boogie, 0}, {reverse, nil, tickover, 0},
			{road, strings, boogie, -2}, {reverse, horns, tickover, -2},
			{horn, strings, tickover, 0}, {road, nil, boogie, 0}, {reverse, harmonica, boogie, 0},
		},
	}
}
