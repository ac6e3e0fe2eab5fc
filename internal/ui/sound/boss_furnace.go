package sound

import "time"

// A dirge in D Phrygian, in five, over a fire that is being stoked.
func bossFurnace() suite {
	maw := &theme{"Dm | Eb | Dm | Cm | Dm | Bb | Eb | Dm", `
		D4 - - A4 - | Bb4 - - G4 Eb4 | F4 - - D4 - | Eb4 - - - . |
		D4 - - A4 - | D5 - - Bb4 F4 | G4 - Bb4 G4 Eb4 | D4 - - - .`}
	stoke := &theme{"Dm | Fm | Dm | Bbm | Gm | Eb | Bb | A", `
		A4 . A4 D5 . A4 F4 . A4 . | Ab4 . Ab4 C5 . Ab4 F4 - . . | A4 . A4 D5 . E5 F5 . D5 . | Db5 - - Bb4 - - F4 - . . |
		G4 . G4 Bb4 . G4 D5 . Bb4 . | G4 . G4 Bb4 . G4 Eb5 - . . | D5 - - Bb4 - - F4 . D4 . | E4 - - A4 - - C#5 - . .`}
	ashes := &theme{"Gm | Dm | Eb | Bb | Cm | Gm | Eb | A", `
		D5 - - Bb4 - | A4 - - - . | G4 - Bb4 Eb5 - | D5 - - - . |
		Eb5 - D5 C5 - | Bb4 - A4 G4 - | G4 - - Bb4 G4 | A4 - - - .`}

	pipes := &part{on: organ, db: -6, pan: 0.1}
	horns := &part{on: brass, db: -4, pan: 0.1}
	steel := &part{on: steelBar, db: -3, pan: -0.2}

	draught := part{on: wind, db: -19, pan: 0.5, line: "x | - | . | ."}
	march := []part{
		{on: growl, db: -3, from: "Bb1", line: "1 - - 1 - - 1 - 5 -"},
		{on: pad, db: -15, pan: -0.35, from: "F3", line: "135"},
		{on: tom, db: -4, line: "x . . x . . o . o ."},
		{on: bell, db: -14, pan: -0.5, from: "A3", line: "1 | ."},
	}
	bellows := []part{
		{on: upright, db: -1, from: "C2", line: "1 - - 5 -"},
		{on: harp, db: -10, pan: -0.45, from: "D3", line: "1 5 8 1 5 8 3 5 8 5"},
		{on: kick, db: -3, line: "x o . . . . x o . ."},
		draught,
	}
	return suite{
		tune: tune{bar: 2400 * time.Millisecond, db: -21, haste: 0.09},
		calm: []part{
			{on: upright, db: -6, from: "C2", line: "1"},
			{on: pad, db: -16, pan: -0.35, from: "G3", line: "135"},
			draught,
		},
		phases: [][]part{
			{
				{on: pulse, db: -6, pan: 0.5, from: "D3", line: "8 1 1 8 1 1 8 1 5 1"},
				{on: snare, db: -7, line: ". . . x . . . . x . | . . . x . . . o x x"},
				{on: anvil, db: -12, pan: -0.6, line: ". . . x o"},
				{on: shaker, db: -11, pan: -0.3, line: "x o o x o o x o x o"},
			},
			{
				{on: lowBrass, db: -4, pan: -0.25},
				{on: brass, db: -13, pan: 0.4, from: "A3", line: "135 . . 135 . . 135 . 135 ."},
				{on: kick, db: -4, line: ". o x . o x . x . x"},
				{on: gong, db: -3, line: "x | ."},
				{on: riser, db: -15, pan: 0.3, line: ". | . | . | . . x - -"},
			},
		},
		passages: []passage{
			{maw, pipes, march, 0}, {stoke, steel, march, 0}, {ashes, horns, bellows, 0},
			{maw, horns, bellows, 0}, {stoke, pipes, bellows, 0}, {ashes, nil, march, 0},
			{maw, steel, march, 1}, {ashes, pipes, march, 1},
			{stoke, horns, march, 0}, {maw, nil, bellows, 0}, {ashes, steel, bellows, 0},
		},
	}
}
