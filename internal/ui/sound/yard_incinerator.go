package sound

import "time"

// A machine with a tooth missing: C Phrygian, in seven.
func yardIncinerator() suite {
	furnace := &theme{"Cm | Db | Cm | Bbm | Cm | Eb | Db | Cm", `
		C4 - - G4 - F4 Eb4 | F4 - - Db4 - . . | C4 - - G4 - Ab4 G4 | F4 - - - - . . |
		C4 - - G4 - Bb4 C5 | Bb4 - G4 - Eb4 - G4 | Ab4 - F4 - Eb4 Db4 - | C4 - - - . . .`}
	pistons := &theme{"Cm | Cm | Ab | Ab | Fm | Fm | Db | G", `
		G4 . G4 . Eb4 G4 . . C5 . G4 . Eb4 . | G4 . G4 . Eb4 C4 . . . . . . . . |
		Ab4 . Ab4 . Eb4 Ab4 . . C5 . Ab4 . Eb4 . | Ab4 . G4 . Eb4 C4 . . . . . . . . |
		F4 . F4 . C4 F4 . . Ab4 . C5 . Ab4 . | G4 . F4 . C4 F4 . . . . . . . . |
		F4 . Ab4 . Db5 Ab4 . . F4 . Ab4 . F4 . | G4 . D4 . B3 D4 . . G4 - - - . .`}
	chimney := &theme{"Ab | Bb | Gm | Cm | Fm | Eb | Db | G", `
		Eb4 - Ab4 - C5 - - | D5 - Bb4 - F4 - - | G4 - Bb4 - D5 - Bb4 | C5 - - - G4 - . |
		Ab4 - C5 - - Bb4 Ab4 | G4 - Bb4 - - G4 Eb4 | F4 - Ab4 - Db5 - C5 | B4 - - - - . .`}
	embers := &theme{"Fm | Cm | Fm | Cm | Db | Ab | Bbm | G", `
		C5 - - - Ab4 - - | G4 - - - - . . | Ab4 - - - F4 - G4 | Eb4 - - - - . . |
		F4 - - - Ab4 - - | Eb4 - - - C4 - - | Db4 - - - F4 - - | D4 - - - - . .`}
	alarm := &theme{"Cm | Ebm | Cm | Abm | Cm | Ebm | Db | G7", `
		G4 - - C4 - - G4 - . . Eb4 - G4 - | Gb4 - - Bb3 - - Gb4 - - - . . . . |
		G4 - - C4 - - G4 - . . C5 - G4 - | B4 - - Eb4 - - Ab4 - - - . . . . |
		C5 - - G4 - - C5 - . . G4 - Eb4 - | Bb4 - - Gb4 - - Eb4 - - - . . . . |
		Ab4 - - F4 - - Db4 - . . F4 - Ab4 - | G4 - - F4 - - D4 - - - B3 - - .`}

	horns := &part{on: brass, db: -3, pan: 0.1}
	pipes := &part{on: organ, db: -6, pan: 0.1}
	steel := &part{on: steelBar, db: -2, pan: -0.2}
	glow := &part{on: vibes, db: -3, pan: -0.2}

	steam := part{on: valve, db: -16, pan: 0.6, line: ". | . | . | . . . . . x ."}
	idle := []part{
		{on: growl, db: -4, from: "Bb1", line: "1 . 1 . 1 . 1 . 1 . 8 . 1 ."},
		{on: pad, db: -15, pan: -0.35, from: "G3", line: "135"},
		{on: kick, db: -2, line: "x . . . x . ."},
		{on: anvil, db: -14, pan: -0.6, line: ". . . . . . x | ."},
		{on: shaker, db: -12, pan: 0.3, line: ". x . o . x . o . x . o . o"},
		steam,
	}
	drive := []part{
		{on: growl, db: -4, from: "Bb1", line: "1 1 . 1 1 . 8 1 1 . 1 8 5 1"},
		{on: pulse, db: -13, pan: 0.5, from: "F3", line: "8 5 1 8 5 1 8 5 8 5 1 8 5 3"},
		{on: kick, db: -1, line: "x . . x . . x . x . . o . ."},
		{on: snare, db: -7, line: ". . x . . . x | . . x . . . x | . . x . . . x | . . . . x . . . . . o o x x"},
		{on: shaker, db: -11, pan: -0.3, line: "o x o x o x o x o x o x o x"},
	}
	forge := []part{
		{on: growl, db: -3, from: "Bb1", line: "1 - - 1 - - 1 - . . 5 - 8 -"},
		{on: brass, db: -15, pan: 0.4, from: "F3", line: "15 - . 15 - . 135 - . . . . . ."},
		{on: kick, db: -1, line: "x . . x . . x . . . . . . ."},
		{on: tom, db: -6, pan: 0.2, line: ". . . . . . . . x o x . o . | . . . . . . . . x . o o x o"},
		{on: anvil, db: -12, pan: -0.6, line: ". . x . . o ."},
	}
	smoulder := []part{
		{on: upright, db: -1, from: "C2", line: "1 - - - 1 - 5"},
		{on: pulse, db: -14, pan: 0.5, from: "F3", line: "1 . 5 . 8 . 5 . 1 5 . 8 . 5"},
		{on: pad, db: -14, pan: -0.35, from: "G3", line: "135"},
		{on: kick, db: -5, line: "x o . . . . . . x o . . . ."},
		steam,
	}
	return suite{
		tune: tune{bar: 3 * time.Second, db: -21},
		calm: []part{
			{on: upright, db: -5, from: "C2", line: "1"},
			{on: pad, db: -15, pan: -0.35, from: "G3", line: "135"},
			steam,
		},
		passages: []passage{
			{furnace, horns, idle, 0}, {pistons, steel, drive, 0}, {chimney, horns, drive, 0},
			{embers, glow, smoulder, 0}, {alarm, nil, forge, 0}, {alarm, pipes, drive, 0},
			{furnace, steel, forge, 0}, {embers, nil, idle, 0}, {chimney, glow, smoulder, 0},
			{pistons, horns, forge, 0}, {embers, pipes, idle, 0},
			{furnace, pipes, drive, 2}, {alarm, steel, idle, 2}, {chimney, pipes, forge, 2},
			{pistons, nil, smoulder, 0}, {alarm, horns, forge, 0}, {furnace, horns, drive, 0},
			{embers, steel, smoulder, 0},
		},
	}
}
