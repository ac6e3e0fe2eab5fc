package sound

// Terrain. Each has a shape of its own, so that it can be told without looking.
var terrainEffects = map[string]effect{
	"drain": {db: -10, layers: []layer{ // a fall, a splash, and glugs
		{hz: glide{760, 190}, gain: 0.5, attack: 20, ms: 260},
		{at: 150, wave: noise, gain: 0.6, attack: 8, ms: 320, band: glide{2400, 600}, q: 1.3},
		{at: 230, notes: "D4 A3 F3 D3", hz: glide{1, 2.1}, every: 105, gain: 0.9, attack: 10, ms: 130},
	}},
	"glass": {db: -13, layers: []layer{ // a crunch, and splinters
		{wave: noise, gain: 0.8, ms: 45, band: glide{3400, 2200}, q: 1.5, times: 2, every: 34},
		{at: 25, notes: "G7 C#7 A7 D#7", every: 47, gain: 0.4, ms: 130, ratio: 1.19, bright: 0.35},
	}},
	"grease": {db: -13, layers: []layer{ // a squelch, and a skid that rises
		{wave: noise, gain: 0.6, attack: 8, ms: 100, band: glide{450, 1500}, q: 4},
		{at: 30, hz: glide{380, 1050}, gain: 0.8, attack: 150, ms: 380, ratio: 1, bright: 0.9, vibrato: wobble{27, 0.05}},
	}},
	"belt": {db: -14, layers: []layer{ // a motor, rollers, and the stop
		{wave: saw, hz: glide{78, 112}, gain: 1, attack: 110, ms: 420, low: glide{420, 760}, q: 2},
		{wave: noise, gain: 0.4, ms: 28, band: glide{1050}, q: 4, times: 6, every: 46},
		{at: 290, hz: glide{230, 130}, gain: 0.8, ms: 90, ratio: 1.5, bright: 1},
	}},
	"ignite": {db: -11, layers: []layer{ // a spark, a whoomph, and spitting fat
		{wave: noise, gain: 0.5, ms: 25, band: glide{3800}, q: 3},
		{at: 30, hz: glide{55, 150}, gain: 0.9, attack: 90, ms: 300},
		{at: 30, wave: noise, gain: 0.9, attack: 140, ms: 520, band: glide{220, 2600}, q: 1.6},
		{at: 300, wave: noise, gain: 0.35, ms: 16, band: glide{3300}, q: 3, times: 7, every: 83},
	}},
	"blast": {db: -10.5, layers: []layer{ // the bottle cracks, goes up, and comes down in bits
		{hz: glide{880, 700}, gain: 0.4, ms: 90, ratio: 2.76, bright: 2},
		{at: 15, hz: glide{135, 30}, gain: 1, ms: 700, ratio: 0.5, bright: 1.2},
		{at: 15, wave: noise, gain: 0.9, ms: 1100, low: glide{2600, 70}},
		{at: 430, notes: "F5 B4 D#5", every: 125, gain: 0.14, ms: 130, ratio: 2.76, bright: 1.3},
	}},
	"step.bale": {db: -20, layers: []layer{ // cardboard on concrete
		{wave: noise, gain: 1, attack: 110, ms: 340, band: glide{620, 420}, q: 1.5, tremolo: wobble{48, 0.3}},
	}},
	"die.bale": {db: -9, layers: []layer{ // the strap snaps, and the paper slumps
		{wave: saw, hz: glide{520, 330}, gain: 0.6, ms: 90, low: glide{3000, 700}, q: 2},
		{at: 50, hz: glide{140, 70}, gain: 0.8, attack: 10, ms: 190},
		{at: 60, wave: noise, gain: 0.4, attack: 15, ms: 130, band: glide{1500, 700}, q: 1.2, times: 4, every: 78},
	}},
}

// Waves, and what happens between yards.
var yardEffects = map[string]effect{
	"wave": {db: -16, steady: true, layers: []layer{ // a lorry reversing, below the count's notes
		{wave: square, notes: "A4 A4 A4", every: 190, gain: 1, attack: 30, ms: 190, low: glide{1700}},
		{wave: saw, hz: glide{55}, gain: 0.7, attack: 220, ms: 720, low: glide{330}, tremolo: wobble{13, 0.35}},
	}},
	"hatch": {db: -11, layers: []layer{ // a shutter runs up, and bangs open
		{hz: glide{250, 300}, gain: 0.5, ms: 40, ratio: 3.3, bright: 2, times: 4, every: 32},
		{wave: noise, gain: 0.35, attack: 90, ms: 150, band: glide{600, 1900}, q: 3},
		{at: 135, hz: glide{290, 270}, gain: 0.9, ms: 340, ratio: 1.41, bright: 2.4},
	}},
	"hatch.held": {db: -9, layers: []layer{ // fists on the underside
		{hz: glide{175, 120}, gain: 1, ms: 110, ratio: 2.76, bright: 1.3, times: 3, every: 125},
		{wave: noise, gain: 0.3, ms: 45, low: glide{800}, times: 3, every: 125},
	}},
	"begin": {db: -13, steady: true, layers: []layer{ // a gate rolls back, and the lid claps twice
		{wave: noise, gain: 0.5, attack: 220, ms: 340, band: glide{300, 1300}, q: 2, tremolo: wobble{26, 0.3}},
		{at: 280, notes: "D4 A4", every: 130, gain: 1, ms: 330, ratio: 2.76, bright: 1.1},
		{at: 410, hz: glide{150, 60}, gain: 0.8, ms: 200},
	}},
	"cleared": {db: -11, steady: true, layers: []layer{ // open fifths, which suit major and minor
		{wave: square, notes: "A4 D5 E5", every: 95, gain: 0.6, attack: 5, ms: 190, low: glide{2600}},
		{at: 300, notes: "D3", gain: 0.7, ms: 600, ratio: 1, bright: 1.3},
		{
			at: 300, wave: saw, notes: "D4 A4 D5 A5", every: 14, gain: 0.5, attack: 15, ms: 1000,
			low: glide{3000, 900}, vibrato: wobble{6, 0.004},
		},
	}},
	"rewind": {db: -15, steady: true, layers: []layer{ // a tape spools back, and the key clicks up
		{wave: saw, hz: glide{170, 1250}, gain: 0.9, attack: 330, ms: 520, low: glide{900, 2600}, vibrato: wobble{17, 0.22}},
		{wave: noise, gain: 0.3, attack: 400, ms: 480, band: glide{700, 3000}, q: 2},
		{at: 470, hz: glide{520, 330}, gain: 0.9, ms: 60, ratio: 1.6, bright: 1},
	}},
	"keep": {db: -13, steady: true, layers: []layer{ // a can drops in, and the lid shuts on it
		{notes: "A5 E5", every: 70, gain: 0.6, ms: 110, ratio: 2.76, bright: 1},
		{at: 170, hz: glide{210, 110}, gain: 1, ms: 120, ratio: 1.5, bright: 1},
		{at: 240, notes: "D5 A5", every: 15, gain: 0.5, attack: 10, ms: 480, ratio: 2, bright: 0.6},
	}},
	"order": {db: -15, steady: true, layers: []layer{ // cans knock together
		{notes: "E5 B4 G5", every: 48, gain: 1, ms: 80, ratio: 2.76, bright: 1},
	}},
}
