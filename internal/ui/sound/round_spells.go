package sound

// The Round's cans.
var canEffects = map[string]effect{
	"dash": {db: -12, layers: []layer{ // wheels spin, rush past, and skid
		{hz: glide{240, 330}, gain: 0.7, ms: 30, ratio: 1.5, bright: 1.5, times: 4, every: 24},
		{at: 30, wave: noise, gain: 1, attack: 110, ms: 240, band: glide{500, 4200}, q: 2.5},
		{at: 220, hz: glide{1900, 1500}, gain: 0.3, attack: 15, ms: 170, vibrato: wobble{55, 0.04}},
	}},
	"arc": {db: -8, layers: []layer{ // three cracks, each higher, over a mains buzz
		{wave: noise, gain: 0.7, ms: 40, band: glide{4200, 2400}, times: 3, every: 95},
		{wave: saw, notes: "A5 D6 G6", hz: glide{1, 0.3}, every: 95, gain: 0.7, ms: 110, vibrato: wobble{140, 0.25}},
		{wave: saw, hz: glide{100}, gain: 2.5, attack: 120, ms: 460, band: glide{1900}, q: 2},
	}},
	"wrap": {db: -8, layers: []layer{ // film comes off the roll, and is patted down
		{wave: saw, hz: glide{45, 130}, gain: 4, attack: 170, ms: 290, band: glide{1300, 3000}, q: 4},
		{at: 260, notes: "E5 B5", every: 70, gain: 0.7, attack: 8, ms: 200, ratio: 1, bright: 0.5},
	}},
	"tug": {db: -10, layers: []layer{ // a hum sucks inwards, and things meet
		{wave: square, hz: glide{520, 130}, gain: 0.6, attack: 260, ms: 340, low: glide{1800}, tremolo: wobble{24, 0.4}},
		{at: 290, hz: glide{310, 280}, gain: 0.9, ms: 140, ratio: 3.3, bright: 1.6, times: 2, every: 45},
	}},
	"shards": {db: -9, layers: []layer{ // a smash, and a scatter that slows
		{wave: noise, gain: 0.9, ms: 160, band: glide{3800, 2400}},
		{hz: glide{900, 500}, gain: 0.7, ms: 50},
		{at: 70, notes: "E7 A#6 F#7 C7", every: 36, gain: 0.4, ms: 110, ratio: 1.19, bright: 0.4},
		{at: 260, notes: "D7 G#6 F7", every: 85, gain: 0.25, ms: 130, ratio: 1.19, bright: 0.3},
	}},
	"slick": {db: -9, layers: []layer{ // oil glugs out, and runs away
		{notes: "C4 E4 G#4", hz: glide{1, 1.7}, every: 62, gain: 1, attack: 8, ms: 80},
		{at: 140, wave: noise, gain: 0.6, attack: 90, ms: 420, band: glide{2400, 500}, q: 7},
	}},
	"dump": {db: -8, layers: []layer{ // a whistle from above, and a heavy flop
		{hz: glide{1500, 900}, gain: 0.25, attack: 90, ms: 170},
		{at: 140, hz: glide{140, 50}, gain: 1, ms: 260, ratio: 1, bright: 1.2},
		{at: 140, wave: noise, gain: 0.7, ms: 130, band: glide{700, 350}, times: 2, every: 110},
	}},
	"gust": {db: -13, layers: []layer{ // one great puff, with a whistle in it
		{wave: noise, gain: 1, attack: 110, ms: 560, band: glide{350, 1100}, q: 2},
		{at: 60, wave: noise, gain: 0.7, attack: 150, ms: 520, band: glide{900, 1900}, q: 16},
	}},
	"banger": {db: -8, layers: []layer{ // a match, and a fuse that catches
		{wave: noise, gain: 0.9, attack: 45, ms: 90, band: glide{1000, 2600}, q: 2},
		{at: 90, hz: glide{300, 190}, gain: 0.8, ms: 70},
		{at: 110, wave: noise, gain: 0.6, attack: 60, ms: 620, band: glide{3900}, q: 5, tremolo: wobble{23, 0.45}},
	}},
	"boomerang": {db: -9, layers: []layer{ // it whirls away, and back to the hand
		{wave: noise, gain: 1, attack: 30, ms: 340, band: glide{1700, 600}, q: 6, tremolo: wobble{17, 0.5}},
		{at: 200, wave: noise, gain: 0.9, attack: 230, ms: 310, band: glide{600, 1900}, q: 6, tremolo: wobble{17, 0.5}},
		{at: 490, hz: glide{480, 380}, gain: 0.7, ms: 60, ratio: 1.6, bright: 1},
	}},
	"sparkler": {db: -6, layers: []layer{ // four sparks fly up out of a crackle
		{wave: noise, gain: 0.6, ms: 16, band: glide{3600}, q: 2, times: 11, every: 47},
		{notes: "D6 F#6 A6 C7", hz: glide{1, 1.35}, every: 70, gain: 0.45, attack: 10, ms: 150, tremolo: wobble{70, 0.4}},
		{wave: noise, gain: 0.4, attack: 40, ms: 400, low: glide{500, 900}},
	}},
	"bell": {db: -15, layers: []layer{ // a hand bell, swung twice
		{hz: glide{880}, gain: 1, ms: 950, ratio: 2.4, bright: 0.9, tremolo: wobble{6, 0.2}, times: 2, every: 170},
		{hz: glide{1056}, gain: 0.4, ms: 700},
		{hz: glide{440}, gain: 0.4, ms: 1200},
	}},
}

// The spells of the Round's enemies.
var enemySpellEffects = map[string]effect{
	"steam": {db: -15, layers: []layer{ // a valve knocks, and a long scalding jet
		{hz: glide{190, 150}, gain: 0.9, ms: 110, ratio: 2.4, bright: 2},
		{at: 30, wave: noise, gain: 1, attack: 70, ms: 950, band: glide{2000, 3400}, q: 1.8},
		{at: 90, hz: glide{1750, 2050}, gain: 0.25, attack: 220, ms: 700, vibrato: wobble{9, 0.01}},
	}},
	"drive": {db: -9, layers: []layer{ // a diesel goes up through two gears
		{wave: saw, hz: glide{48, 105}, gain: 1, attack: 180, ms: 400, low: glide{500, 1500}, q: 2},
		{at: 260, wave: saw, hz: glide{66, 135}, gain: 1.1, attack: 150, ms: 620, low: glide{1600, 600}, q: 2},
		{wave: noise, gain: 0.5, attack: 300, ms: 900, low: glide{400, 800}, tremolo: wobble{27, 0.35}},
	}},
	"stink": {db: -11, layers: []layer{ // a raspberry, and a fly
		{wave: saw, hz: glide{92, 58}, gain: 1.2, attack: 25, ms: 380, low: glide{900}, q: 5, vibrato: wobble{33, 0.2}},
		{
			at: 200, wave: saw, hz: glide{235, 270}, gain: 2, attack: 170, ms: 460,
			band: glide{1800}, q: 4, vibrato: wobble{8, 0.07},
		},
	}},
	"snap": {db: -10, layers: []layer{ // plastic stretches, cracks, and twangs
		{wave: saw, hz: glide{210, 520}, gain: 0.5, attack: 90, ms: 120, low: glide{1600}},
		{at: 110, wave: noise, gain: 1, ms: 35, band: glide{3000}},
		{at: 115, hz: glide{250, 175}, gain: 0.9, ms: 300, ratio: 2, bright: 2.2, vibrato: wobble{32, 0.06}},
	}},
	"soak": {db: -6, layers: []layer{ // a wringing, and drips that rise
		{wave: noise, gain: 0.7, attack: 90, ms: 260, band: glide{500, 1300}, q: 5, tremolo: wobble{29, 0.4}},
		{at: 150, notes: "F5 A5 C6", hz: glide{1, 1.6}, every: 105, gain: 0.8, attack: 5, ms: 100},
	}},
	"glare": {db: -14, layers: []layer{ // a glint, and a beam of two notes that beat
		{hz: glide{900, 2600}, gain: 0.7, ms: 80},
		{at: 50, notes: "B6 C7", every: 5, gain: 0.6, attack: 70, ms: 520},
		{at: 50, wave: saw, hz: glide{494}, gain: 0.6, attack: 70, ms: 400, low: glide{3200, 1200}},
	}},
	"spit": {db: -10, layers: []layer{ // a hawk, a cough, and a coal that sizzles off
		{wave: noise, gain: 0.7, attack: 120, ms: 170, band: glide{300, 900}, q: 4, tremolo: wobble{38, 0.45}},
		{at: 150, hz: glide{330, 70}, gain: 1, ms: 150, ratio: 0.5, bright: 2},
		{at: 160, wave: noise, gain: 0.6, attack: 10, ms: 430, band: glide{3200, 900}, q: 3},
	}},
}
