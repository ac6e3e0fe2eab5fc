package sound

// What is won and lost from the bin, and blows that go astray.
var buildEffects = map[string]effect{
	"tab": {db: -13, steady: true, layers: []layer{ // a ratchet, and it clicks home
		{notes: "A5 B5 C#6", every: 40, gain: 0.6, ms: 30, ratio: 2.76, bright: 1},
		{at: 150, hz: glide{420, 260}, gain: 0.8, ms: 50},
		{at: 160, notes: "D6", gain: 0.7, ms: 380, ratio: 2, bright: 0.5},
	}},
	"lining": {db: -12, steady: true, layers: []layer{ // a liner is shaken out, and settles on a warm chord
		{wave: noise, gain: 0.6, attack: 50, ms: 130, band: glide{700, 2400}, q: 1.5, times: 2, every: 110},
		{at: 220, notes: "D4 A4 E5", every: 45, gain: 0.6, attack: 40, ms: 650, ratio: 1, bright: 0.8},
	}},
	"enlarge": {db: -16, steady: true, layers: []layer{ // three strokes of a pump, and a deeper can
		{notes: "D4 F#4 A4", hz: glide{1, 1.33}, every: 110, gain: 0.8, attack: 55, ms: 120, ratio: 1, bright: 1},
		{at: 350, notes: "D3 D5", every: 5, gain: 0.8, ms: 700, ratio: 2, bright: 1.6},
	}},
	"recycle": {db: -11, steady: true, layers: []layer{ // a can is crushed, and three notes go round
		{wave: noise, gain: 0.7, ms: 55, band: glide{1900, 900}, q: 3, times: 3, every: 42},
		{hz: glide{480, 170}, gain: 0.6, ms: 170, ratio: 2.76, bright: 2},
		{at: 190, notes: "D5 A5 F#5 D5", every: 75, gain: 0.7, attack: 10, ms: 220},
	}},
	"steal": {db: -11, steady: true, layers: []layer{ // a snatch, and notes that tiptoe down
		{wave: noise, gain: 0.7, attack: 50, ms: 90, band: glide{900, 3800}, q: 4},
		{at: 90, wave: square, notes: "D5 C#5 A#4 G4", every: 85, gain: 0.8, ms: 120, low: glide{1900}},
	}},
	"regain": {db: -16, steady: true, layers: []layer{ // they run back up, and it drops in
		{wave: square, notes: "G4 A#4 C#5", every: 60, gain: 0.7, ms: 100, low: glide{1900}},
		{at: 190, notes: "D5 D6", every: 10, gain: 0.7, ms: 460, ratio: 2, bright: 0.7},
		{at: 190, hz: glide{210, 110}, gain: 0.7, ms: 100},
	}},
	"dud": {db: -15, layers: []layer{ // an empty nozzle, and a droop
		{wave: noise, gain: 0.6, ms: 45, band: glide{1700}, q: 2, times: 2, every: 80},
		{at: 150, wave: square, hz: glide{196, 123}, gain: 0.9, attack: 30, ms: 380, low: glide{1000, 350}, q: 3},
	}},
	"clog": {db: -9, layers: []layer{ // something wet drops in, and sticks
		{hz: glide{620, 140}, gain: 1, attack: 8, ms: 130},
		{at: 90, wave: noise, gain: 0.8, attack: 30, ms: 240, band: glide{900, 260}, q: 6, tremolo: wobble{24, 0.4}},
	}},
	"prime": {db: -9, layers: []layer{ // a can is shaken, higher and higher
		{notes: "B5 F#5 D6 A5 F#6", every: 48, gain: 0.8, ms: 45, ratio: 1.41, bright: 1},
		{wave: noise, gain: 0.3, attack: 220, ms: 320, band: glide{1800, 3800}, q: 4},
	}},
	"stall": {db: -10, layers: []layer{ // brakes, a crunch, and an engine that coughs out
		{hz: glide{1500, 1250}, gain: 0.3, attack: 30, ms: 160, vibrato: wobble{45, 0.03}},
		{at: 90, wave: noise, gain: 0.8, ms: 240, low: glide{2200, 300}},
		{at: 200, wave: saw, notes: "G2 F2 D2", hz: glide{1, 0.7}, every: 170, gain: 1, ms: 170, low: glide{900}, q: 2},
	}},
	"armour": {db: -10, layers: []layer{ // a dead knock, and a ricochet
		{hz: glide{270, 250}, gain: 1, ms: 80, ratio: 3.3, bright: 2},
		{at: 30, hz: glide{2300, 1100}, gain: 0.45, attack: 12, ms: 280, vibrato: wobble{48, 0.03}},
	}},
	"escape": {db: -10, layers: []layer{ // feet run off, and a hatch drops behind them
		{notes: "A4 C5 B4 D5 C#5 E5", every: 45, gain: 0.7, ms: 40, ratio: 1.6, bright: 0.9},
		{at: 330, hz: glide{200, 180}, gain: 1, ms: 260, ratio: 1.41, bright: 2.4},
	}},
}

// A boss's stings are on D, as its tune is. The tune ducks under them.
var bossEffects = map[string]effect{
	"boss.enter": {db: -9, steady: true, ducks: 1500, layers: []layer{ // two footfalls, and a chord with a tritone
		{hz: glide{120, 38}, gain: 1, ms: 420, ratio: 1, bright: 1.4, times: 3, every: 380},
		{wave: noise, gain: 0.4, ms: 220, low: glide{1400, 200}, times: 3, every: 380},
		{wave: saw, notes: "D3 Eb3", every: 380, gain: 0.8, attack: 20, ms: 420, low: glide{1500, 500}},
		{
			at: 760, wave: saw, notes: "D2 D3 G#3 D4", every: 8, gain: 0.6, attack: 40, ms: 1700,
			low: glide{2400, 400}, vibrato: wobble{6, 0.006},
		},
	}},
	"boss.phase": {db: -11, steady: true, ducks: 900, layers: []layer{ // plating gives way, and the brass climbs
		{hz: glide{190, 150}, gain: 0.9, ms: 600, ratio: 2.76, bright: 3.5},
		{wave: noise, gain: 0.6, ms: 300, band: glide{2600, 600}},
		{at: 200, wave: saw, notes: "D3 F3 G#3", every: 120, gain: 0.9, attack: 15, ms: 220, low: glide{2000}},
		{
			at: 560, wave: saw, notes: "A3 D4 A4", every: 6, gain: 0.6, attack: 30, ms: 950,
			low: glide{2800, 800}, tremolo: wobble{13, 0.2},
		},
	}},
	"boss.death": {db: -10, steady: true, ducks: 2300, layers: []layer{ // it bursts and runs down, and a major chord
		{notes: "D3 C3 A2", hz: glide{1, 0.3}, every: 260, gain: 1, ms: 450},
		{wave: noise, gain: 0.7, ms: 420, low: glide{2800, 200}, times: 3, every: 260},
		{at: 200, wave: saw, hz: glide{440, 40}, gain: 0.4, attack: 150, ms: 1200, low: glide{1500, 500}},
		{at: 800, notes: "G#5 D5 F5 B4", every: 95, gain: 0.2, ms: 130, ratio: 2.76, bright: 1.3},
		{
			at: 1250, wave: saw, notes: "D3 A3 D4 F#4 A4 D5", every: 25, gain: 0.45, attack: 50, ms: 1550,
			low: glide{3000, 900}, vibrato: wobble{5.5, 0.004},
		},
	}},
}
