package sound

// Footsteps, blows and deaths.
var bodyEffects = map[string]effect{
	"step": {db: -15, layers: []layer{
		{hz: glide{210, 120}, gain: 1, ms: 70},
		{wave: noise, gain: 0.4, ms: 45, band: glide{900, 600}, q: 1.5},
	}},
	"step.bag": {db: -22, layers: []layer{
		{wave: noise, gain: 1, attack: 10, ms: 65, band: glide{2600, 1700}, q: 2, times: 2, every: 38},
	}},
	"step.metal": {db: -19, layers: []layer{
		{hz: glide{410}, gain: 1, ms: 100, ratio: 2.76, bright: 1.1},
		{hz: glide{150, 100}, gain: 0.6, ms: 50},
	}},
	"step.bone": {db: -17, layers: []layer{
		{hz: glide{980, 860}, gain: 1, ms: 35, ratio: 1.6, bright: 0.9},
		{at: 42, hz: glide{760, 680}, gain: 0.7, ms: 35, ratio: 1.6, bright: 0.9},
	}},
	"step.glass": {db: -21, layers: []layer{
		{notes: "E6 G6", every: 45, gain: 1, ms: 60, ratio: 2.32, bright: 0.3},
	}},
	"step.soft": {db: -19, layers: []layer{
		{wave: noise, gain: 1, attack: 25, ms: 120, low: glide{520, 240}},
	}},
	"step.animal": {db: -20, layers: []layer{ // claws
		{wave: noise, gain: 1, ms: 20, band: glide{1900, 1400}, q: 4, times: 4, every: 31},
	}},
	"die": {db: -12, layers: []layer{
		{wave: square, hz: glide{420, 60}, gain: 0.7, ms: 380, low: glide{2200, 400}},
		{wave: noise, gain: 0.5, ms: 260, low: glide{1800, 300}},
	}},
	"die.bag": {db: -9, layers: []layer{ // a pop, then the air goes out
		{hz: glide{380, 80}, gain: 1, ms: 90},
		{wave: noise, gain: 0.5, ms: 420, band: glide{2800, 700}, q: 1.5, tremolo: wobble{31, 0.3}},
		{at: 50, wave: saw, hz: glide{190, 70}, gain: 0.6, attack: 20, ms: 380, low: glide{900}, vibrato: wobble{26, 0.14}},
	}},
	"die.metal": {db: -14, layers: []layer{ // a crash, and a lid that settles
		{hz: glide{230, 205}, gain: 1, ms: 480, ratio: 2.76, bright: 3},
		{wave: noise, gain: 0.5, ms: 140, band: glide{2400, 1200}},
		{at: 170, hz: glide{520}, gain: 0.45, ms: 170, ratio: 1.41, bright: 2},
		{at: 290, hz: glide{560, 620}, gain: 0.35, ms: 380, ratio: 1.41, bright: 1.6, tremolo: wobble{21, 0.5}},
	}},
	"die.bone": {db: -10, layers: []layer{
		{notes: "B5 F5 G#5 D5 F#5 B4 C#5 G4", every: 43, gain: 0.8, ms: 60, ratio: 1.6, bright: 1.2},
		{wave: noise, gain: 0.5, ms: 110, band: glide{1900, 900}, q: 1.5},
		{at: 330, hz: glide{190, 110}, gain: 0.7, ms: 110},
	}},
	"die.glass": {db: -12, layers: []layer{ // a crack, and a shower of pieces
		{hz: glide{1320, 1240}, gain: 0.7, ms: 120, ratio: 2.32, bright: 1},
		{at: 20, wave: noise, gain: 0.7, ms: 220, band: glide{3400, 2600}, q: 1.5},
		{at: 90, notes: "F7 C7 D#7 A6 C#7 F#6", every: 58, gain: 0.3, ms: 150},
	}},
	"die.soft": {db: -12, layers: []layer{ // a flop, and the stuffing settles
		{hz: glide{170, 60}, gain: 1, attack: 12, ms: 200},
		{wave: noise, gain: 0.7, attack: 30, ms: 460, low: glide{1100, 180}},
	}},
	"die.animal": {db: -8, layers: []layer{ // a scrabble, and a small thump
		{wave: noise, gain: 0.7, attack: 8, ms: 50, band: glide{1700, 900}, q: 2, times: 4, every: 52},
		{at: 220, hz: glide{240, 100}, gain: 1, ms: 130},
	}},
	"door": {db: -10, layers: []layer{ // latch, creak, knock
		{wave: noise, gain: 0.4, ms: 30, band: glide{1700}, q: 3},
		{at: 30, wave: saw, hz: glide{55, 105}, gain: 5, attack: 80, ms: 300, band: glide{620, 980}, q: 6},
		{at: 210, hz: glide{150, 80}, gain: 0.6, ms: 130},
	}},
	"bump": {db: -12, layers: []layer{
		{hz: glide{150, 75}, gain: 1, ms: 120, ratio: 1.5, bright: 1},
		{wave: noise, gain: 0.3, ms: 50, low: glide{600}},
	}},
	"shove": {db: -8, layers: []layer{
		{hz: glide{190, 90}, gain: 1, ms: 100},
		{at: 15, wave: noise, gain: 0.55, attack: 35, ms: 220, band: glide{1000, 420}, q: 1.6},
	}},
	"hit": {db: -8, layers: []layer{
		{hz: glide{330, 85}, gain: 1, ms: 140, ratio: 1.5, bright: 1.5},
		{wave: noise, gain: 0.6, ms: 85, band: glide{2200, 900}},
	}},
	"collide": {db: -7, layers: []layer{ // a dead weight, and a smaller bounce
		{hz: glide{125, 48}, gain: 1, ms: 260, ratio: 1.41, bright: 2.6},
		{wave: noise, gain: 0.7, ms: 120, low: glide{1100, 250}},
		{at: 115, hz: glide{150, 80}, gain: 0.4, ms: 120, ratio: 1.41, bright: 2},
	}},
	"shield": {db: -15, layers: []layer{ // a hum that rises, and closes with a ring
		{wave: saw, hz: glide{147, 294}, gain: 0.9, attack: 130, ms: 300, low: glide{500, 2400}, q: 3},
		{at: 150, notes: "A5 E6", every: 10, gain: 0.5, attack: 15, ms: 520, tremolo: wobble{14, 0.25}},
	}},
	"block": {db: -13, layers: []layer{ // a blow on a bin lid
		{hz: glide{620, 590}, gain: 1, ms: 380, ratio: 1.73, bright: 2, tremolo: wobble{17, 0.2}},
		{wave: noise, gain: 0.5, ms: 35, band: glide{3000}, q: 1.5},
	}},
	"summon": {db: -12, layers: []layer{ // something wells up, and pops out
		{
			wave: saw, hz: glide{70, 240}, gain: 1.3, attack: 170, ms: 340,
			low: glide{300, 1900}, q: 3, vibrato: wobble{19, 0.08},
		},
		{at: 230, hz: glide{330, 880}, gain: 0.9, ms: 110, ratio: 1, bright: 0.8},
	}},
	"split": {db: -11, layers: []layer{ // a rip, and two halves that part
		{wave: noise, gain: 0.6, attack: 15, ms: 150, band: glide{900, 3000}, q: 2, tremolo: wobble{60, 0.4}},
		{at: 90, hz: glide{440, 790}, gain: 0.7, ms: 200, ratio: 1, bright: 0.7},
		{at: 150, hz: glide{440, 245}, gain: 0.8, ms: 220, ratio: 1, bright: 0.7},
	}},
	"hurt": {db: -9, layers: []layer{ // two falling notes, a semitone apart
		{wave: saw, hz: glide{466, 175}, gain: 0.8, ms: 330, low: glide{2600, 700}},
		{wave: saw, hz: glide{440, 165}, gain: 0.8, ms: 330, low: glide{2600, 700}},
		{hz: glide{160, 55}, gain: 0.9, ms: 200},
		{wave: noise, gain: 0.4, ms: 90, band: glide{1500}},
	}},
	"resist": {db: -11, layers: []layer{
		{hz: glide{1180}, gain: 0.6, ms: 150, ratio: 1.41, bright: 0.9},
		{hz: glide{240, 220}, gain: 0.8, ms: 60},
	}},
	"windup": {db: -14, layers: []layer{
		{wave: noise, gain: 0.7, attack: 170, ms: 300, band: glide{1200, 4200}, q: 7},
		{at: 140, hz: glide{1560, 1660}, gain: 0.35, attack: 15, ms: 220, ratio: 1.41, bright: 0.5},
	}},
	"sweep": {db: -13, layers: []layer{
		{wave: noise, gain: 1, attack: 50, ms: 240, band: glide{2800, 450}, q: 3},
	}},
	"pickup": {db: -16, layers: []layer{
		{notes: "G5 D6", every: 55, gain: 1, ms: 150, ratio: 2, bright: 0.6},
	}},
	"pickup.paper": {db: -9, layers: []layer{
		{wave: noise, gain: 0.5, attack: 8, ms: 55, band: glide{2400, 3800}, q: 2, times: 3, every: 36},
		{at: 80, notes: "A5", gain: 0.6, ms: 200},
	}},
	"pickup.can": {db: -9, layers: []layer{ // a ring pull
		{hz: glide{760, 1150}, gain: 1, ms: 55, ratio: 2.76, bright: 1},
		{at: 50, wave: noise, gain: 0.35, attack: 10, ms: 270, band: glide{4600, 3400}, q: 2.5},
	}},
	"pickup.gold": {db: -18, layers: []layer{
		{notes: "D6 A6 F#6", every: 50, gain: 1, ms: 280, ratio: 2.4, bright: 0.45},
	}},
	"take": {db: -15, layers: []layer{ // one can down, another up
		{hz: glide{390, 330}, gain: 0.9, ms: 120, ratio: 2.76, bright: 1.4},
		{at: 110, notes: "D5 A5 D6", every: 60, gain: 0.7, ms: 230, ratio: 2, bright: 1},
	}},
}

// Warnings, the clock, rewards and menus.
var signalEffects = map[string]effect{
	"notice": {db: -15, layers: []layer{
		{wave: square, notes: "E5 Bb5", every: 65, gain: 1, ms: 150, low: glide{2400}},
	}},
	"mark": {db: -10, layers: []layer{
		{wave: saw, hz: glide{294, 330}, gain: 1, attack: 15, ms: 150, low: glide{1500}, q: 2, times: 2, every: 105},
		{hz: glide{415, 466}, gain: 0.5, attack: 15, ms: 150, times: 2, every: 105},
	}},
	"counter": {db: -6, layers: []layer{ // a gulp, the lid, and a sparkle
		{wave: noise, gain: 0.4, attack: 70, ms: 130, band: glide{3200, 500}, q: 3},
		{at: 50, hz: glide{520, 110}, gain: 0.9, attack: 10, ms: 130},
		{at: 140, hz: glide{140, 620}, gain: 1, attack: 15, ms: 160, ratio: 1, bright: 1},
		{at: 230, notes: "A5 D6 A6", every: 45, gain: 0.4, ms: 330, ratio: 2, bright: 0.6},
	}},
	// Only a campaign's own spells and items play the ticks. A turn-based clock has count.go.
	"tick": {db: -9, steady: true, layers: []layer{
		{notes: "D5", gain: 1, ms: 70, ratio: 2.3, bright: 0.8},
	}},
	"tick.last": {db: -12, steady: true, layers: []layer{
		{notes: "A5 A5", every: 75, gain: 1, ms: 120, ratio: 2.3, bright: 0.8},
	}},
	"beat": {db: -9, steady: true, layers: []layer{
		{hz: glide{170, 42}, gain: 1, ms: 260, ratio: 1, bright: 0.8},
		{notes: "D6", gain: 0.25, ms: 200, ratio: 2, bright: 0.7},
	}},
	"rest": {db: -15, steady: true, layers: []layer{
		{notes: "A4 D4", every: 140, gain: 1, attack: 15, ms: 450, ratio: 1, bright: 0.6},
	}},
	"heal": {db: -16, layers: []layer{
		{notes: "F5 A5 C6 F6", every: 65, gain: 1, attack: 20, ms: 340},
	}},
	"status": {db: -13, layers: []layer{
		{hz: glide{440, 250}, gain: 1, attack: 25, ms: 560, ratio: 0.5, bright: 1.5, vibrato: wobble{10, 0.07}},
	}},
	"relic": {db: -9, steady: true, layers: []layer{
		{hz: glide{110, 38}, gain: 1, ms: 1200},
		{wave: noise, gain: 0.25, ms: 1600, band: glide{3600, 500}},
		{
			wave: saw, notes: "D3 A3 D4 F4 A4", every: 12, gain: 0.4, attack: 90, ms: 2600,
			low: glide{2600, 400}, vibrato: wobble{5, 0.004},
		},
		{at: 120, notes: "D5 F5 A5 C#6 D6", every: 110, gain: 0.3, ms: 1700, ratio: 3.5, bright: 0.8},
	}},
	"unlock": {db: -14, steady: true, layers: []layer{
		{hz: glide{260, 200}, gain: 0.9, ms: 90, ratio: 2.76, bright: 2.5, times: 3, every: 75},
		{at: 260, notes: "D5 A5 D6", every: 90, gain: 0.6, ms: 750, ratio: 2, bright: 1},
	}},
	"clean": {db: -14, steady: true, layers: []layer{
		{at: 120, notes: "D5 F#5 A5 D6 F#6", every: 60, gain: 0.6, ms: 600, ratio: 2, bright: 0.8},
	}},
	"descend": {db: -10, steady: true, layers: []layer{ // rung by rung
		{notes: "D5 A4 F4 D4 A3", every: 95, gain: 0.8, ms: 230, ratio: 4, bright: 0.7},
		{at: 480, hz: glide{147, 70}, gain: 1, ms: 320},
	}},
	"win": {db: -9, steady: true, layers: []layer{
		{wave: square, notes: "C5 A4 C5 F5 E5 F5 G5", every: 135, gain: 0.7, attack: 6, ms: 300, low: glide{2600}},
		{notes: "F3 A3 C3", every: 315, gain: 0.7, ms: 550, ratio: 1, bright: 1.3},
		{
			at: 990, wave: saw, notes: "F3 C4 F4 C5 F5 A5", every: 18, gain: 0.45, attack: 20, ms: 1700,
			low: glide{3000, 900}, vibrato: wobble{5.5, 0.004},
		},
	}},
	"loss": {db: -9, steady: true, layers: []layer{
		{wave: saw, notes: "A4 F4 E4 C#4", every: 270, gain: 1, attack: 25, ms: 520, low: glide{1700, 500}, q: 1.5},
		{
			at: 1130, wave: saw, notes: "D3 F3 D4", every: 10, gain: 0.6, attack: 40, ms: 1600,
			low: glide{1300, 250}, vibrato: wobble{5, 0.008},
		},
		{at: 1130, hz: glide{100, 45}, gain: 0.6, ms: 500},
	}},
	"menu.move": {db: -15, steady: true, layers: []layer{
		{notes: "C5", gain: 1, ms: 70, ratio: 2, bright: 0.7},
	}},
	"menu.choose": {db: -18, steady: true, layers: []layer{
		{notes: "C5 F5", every: 60, gain: 1, ms: 190, ratio: 2, bright: 1},
	}},
}
