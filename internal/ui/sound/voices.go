package sound

// An enemy's voice is short, since several may be heard in a turn. Each has a rhythm and a register of its own.
var voiceEffects = map[string]effect{
	"voice-takeout-bag": {db: -12, layers: []layer{ // a papery snigger
		{wave: noise, gain: 0.6, ms: 50, band: glide{2800}, q: 3, times: 3, every: 70},
		{wave: square, notes: "B5 A5 G5", every: 70, gain: 0.6, attack: 6, ms: 65, low: glide{2200}},
	}},
	"voice-garbage-bag": {db: -16, layers: []layer{ // a belch
		{wave: saw, hz: glide{140, 92}, gain: 1, attack: 50, ms: 380, low: glide{420, 950}, q: 6, vibrato: wobble{28, 0.12}},
	}},
	"voice-archer": {db: -13, layers: []layer{ // a string is tried twice
		{wave: saw, notes: "E4 B4", hz: glide{1, 1.04}, every: 120, gain: 1, ms: 210, low: glide{3200, 500}, q: 2},
	}},
	"voice-lobber": {db: -12, layers: []layer{ // heave, ho
		{hz: glide{210, 180}, gain: 0.8, attack: 20, ms: 120, ratio: 1, bright: 1.2},
		{at: 130, hz: glide{200, 460}, gain: 1, attack: 70, ms: 230, ratio: 1, bright: 1.2},
	}},
	"voice-charger": {db: -12, layers: []layer{ // two snorts, and a hoof
		{wave: noise, gain: 1, attack: 25, ms: 130, band: glide{1000, 600}, q: 3, times: 2, every: 140},
		{at: 280, hz: glide{190, 110}, gain: 0.9, ms: 70, ratio: 2.76, bright: 1.5},
	}},
	"voice-gum": {db: -11, layers: []layer{ // a bubble swells, and pops
		{hz: glide{300, 620}, gain: 0.7, attack: 200, ms: 260, vibrato: wobble{14, 0.05}},
		{at: 270, hz: glide{1500, 600}, gain: 1, ms: 40},
	}},
	"voice-angler": {db: -9, layers: []layer{ // a reel runs out, and the float lands
		{hz: glide{1650}, gain: 0.8, ms: 18, ratio: 1.41, bright: 1, times: 8, every: 27},
		{at: 240, hz: glide{380, 760}, gain: 0.7, ms: 90},
	}},
	"voice-aerosol": {db: -11, layers: []layer{ // its pea rattles, and it hisses
		{notes: "D#7 B6", every: 65, gain: 0.6, ms: 35, ratio: 1.41, bright: 0.5},
		{at: 130, wave: noise, gain: 0.7, attack: 20, ms: 220, band: glide{4100}, q: 5},
	}},
	"voice-compactor": {db: -12, layers: []layer{ // a ram whines, and its jaws shut
		{wave: saw, hz: glide{330, 390}, gain: 2, attack: 130, ms: 240, band: glide{1100}, q: 3},
		{at: 210, hz: glide{120, 70}, gain: 1, ms: 190, ratio: 2.76, bright: 3},
	}},
	"voice-fridge": {db: -11, layers: []layer{ // a compressor shudders on, and the shelves chink
		{wave: square, hz: glide{120}, gain: 1, attack: 120, ms: 470, low: glide{520}, tremolo: wobble{11, 0.3}},
		{at: 30, notes: "F#6 G6", every: 60, gain: 0.2, ms: 80},
	}},
	"voice-gull": {db: -8, layers: []layer{ // a long cry, and a short one
		{wave: saw, hz: glide{1350, 900}, gain: 1, attack: 45, ms: 230, band: glide{2300, 1700}, q: 2},
		{at: 210, wave: saw, hz: glide{1200, 880}, gain: 0.8, attack: 25, ms: 150, band: glide{2100, 1700}, q: 2},
	}},
	"voice-mattress": {db: -14, layers: []layer{ // a bedspring
		{hz: glide{150, 260}, gain: 1, ms: 480, ratio: 3, bright: 1.6, vibrato: wobble{13, 0.2}},
	}},
	"voice-rings": {db: -13, layers: []layer{ // one squeaks, and the other answers
		{hz: glide{700, 1100}, gain: 1, attack: 30, ms: 110, ratio: 2, bright: 0.6},
		{at: 150, hz: glide{1100, 700}, gain: 1, attack: 30, ms: 110, ratio: 2, bright: 0.6},
	}},
	"voice-nappy": {db: -7, layers: []layer{ // a wail
		{
			wave: saw, hz: glide{470, 420}, gain: 1, attack: 110, ms: 470,
			band: glide{800, 1700}, q: 3, vibrato: wobble{9, 0.04},
		},
	}},
	"voice-fly-tipper": {db: -15, layers: []layer{ // an innocent whistle
		{notes: "E6 C6", every: 95, gain: 0.8, attack: 25, ms: 120},
		{at: 210, hz: glide{1050, 1570}, gain: 1, attack: 90, ms: 210},
	}},
	"voice-alarm-clock": {db: -15, layers: []layer{ // a hammer between two bells
		{hz: glide{2100}, gain: 0.8, ms: 110, ratio: 1.41, bright: 0.4, times: 6, every: 56},
		{at: 28, hz: glide{2500}, gain: 0.6, ms: 110, times: 6, every: 56},
	}},
	"voice-sponge": {db: -12, layers: []layer{ // a squelch, in and out
		{wave: noise, gain: 1, attack: 60, ms: 170, band: glide{1900, 700}, q: 8, tremolo: wobble{45, 0.4}},
		{at: 150, wave: noise, gain: 1, attack: 70, ms: 200, band: glide{700, 2400}, q: 8, tremolo: wobble{45, 0.4}},
	}},
	"voice-bubble-wrap": {db: -10, layers: []layer{ // pops, out of step
		{notes: "A5 E6 C6", hz: glide{1, 0.4}, every: 43, gain: 1, ms: 28},
		{at: 190, notes: "F6 B5", hz: glide{1, 0.4}, every: 71, gain: 1, ms: 28},
	}},
	"voice-bottle": {db: -14, layers: []layer{ // a breath across its neck
		{hz: glide{385, 392}, gain: 1, attack: 70, ms: 360},
		{wave: noise, gain: 0.25, attack: 30, ms: 220, band: glide{1180}, q: 8},
	}},
	"voice-magnet": {db: -14, layers: []layer{ // a field that throbs
		{wave: saw, hz: glide{165}, gain: 1, attack: 60, ms: 170, low: glide{300, 2600}, q: 7, times: 3, every: 115},
	}},
	"voice-compost": {db: -8, layers: []layer{ // slow bubbles in mud
		{notes: "D3 G3 C3 F3", hz: glide{1, 1.8}, every: 88, gain: 1, attack: 12, ms: 100, ratio: 1, bright: 0.5},
	}},
	"voice-rat": {db: -13, layers: []layer{ // two squeaks
		{hz: glide{2700, 3500}, gain: 1, attack: 15, ms: 70, vibrato: wobble{60, 0.04}, times: 2, every: 85},
	}},
	"voice-mirror": {db: -18, layers: []layer{ // a chime, played backwards and then forwards
		{notes: "G#6 D#7", every: 4, gain: 0.7, attack: 190, ms: 215},
		{at: 200, notes: "G#6 D#7", every: 4, gain: 0.6, ms: 260},
	}},
	"voice-battery": {db: -11, layers: []layer{ // a short circuit
		{wave: saw, hz: glide{100}, gain: 4, attack: 5, ms: 70, band: glide{2600}, q: 2},
		{at: 85, wave: saw, hz: glide{100}, gain: 4, attack: 110, ms: 230, band: glide{2200, 3200}, q: 2},
	}},
	"voice-fox": {db: -15, layers: []layer{ // a hoarse yap
		{wave: saw, hz: glide{520, 820}, gain: 1, attack: 30, ms: 60, low: glide{1900}, q: 3},
		{at: 45, wave: saw, hz: glide{820, 480}, gain: 1, ms: 140, low: glide{2200, 900}, q: 3, vibrato: wobble{85, 0.08}},
	}},
	"voice-boiler": {db: -9, layers: []layer{ // its pipes hammer, and its whistle blows
		{hz: glide{147}, gain: 1, ms: 150, ratio: 2.4, bright: 2.5, times: 3, every: 85},
		{at: 220, notes: "D5 F5 G#5", hz: glide{1, 1.06}, every: 8, gain: 0.35, attack: 130, ms: 520},
		{at: 220, wave: noise, gain: 0.2, attack: 130, ms: 520, band: glide{2400}, q: 3},
	}},
	"voice-dustcart": {db: -12, layers: []layer{ // an air horn, short and long
		{wave: saw, notes: "G3 A#3", every: 3, gain: 0.8, attack: 50, ms: 170, low: glide{1900}, q: 2},
		{at: 180, wave: saw, notes: "G3 A#3", every: 3, gain: 0.8, attack: 70, ms: 640, low: glide{1900}, q: 2},
	}},
	"voice-furnace": {db: -11, layers: []layer{ // a roar from a deep throat
		{wave: saw, hz: glide{49, 62}, gain: 1, attack: 200, ms: 850, low: glide{300, 800}, q: 4, vibrato: wobble{21, 0.1}},
		{wave: noise, gain: 0.8, attack: 260, ms: 850, band: glide{220, 700}, q: 2, tremolo: wobble{15, 0.3}},
	}},
}
