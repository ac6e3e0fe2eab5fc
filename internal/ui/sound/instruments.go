package sound

// Instruments that play notes.
var (
	marimba = []layer{
		{hz: glide{1}, gain: 1, ms: 650},
		{hz: glide{4}, gain: 0.25, ms: 130},
	}
	vibes = []layer{
		{hz: glide{1}, gain: 1, attack: 4, half: 550, release: 350, ratio: 2, bright: 0.45, tremolo: wobble{4.5, 0.14}},
		{hz: glide{4}, gain: 0.25, ms: 450},
	}
	bell = []layer{
		{hz: glide{1}, gain: 1, attack: 4, ms: 3200, ratio: 3.5, bright: 0.7},
	}
	harp = []layer{
		{hz: glide{1}, gain: 1, attack: 3, ms: 900, ratio: 1, bright: 1.9},
	}
	keys = []layer{
		{hz: glide{1}, gain: 1, attack: 5, half: 400, release: 120, ratio: 1, bright: 1.2},
	}
	flute = []layer{
		{hz: glide{1}, gain: 1, attack: 50, half: 2200, release: 160, ratio: 1, bright: 0.6, vibrato: wobble{5, 0.004}},
	}
	reed = []layer{
		{
			wave: square, hz: glide{1}, gain: 0.8, attack: 10, half: 700, release: 90,
			low: glide{2400, 1300}, vibrato: wobble{5.5, 0.003},
		},
	}
	brass = []layer{
		{
			wave: saw, hz: glide{1}, gain: 1.3, attack: 25, half: 1200, release: 110,
			low: glide{2300, 1000}, q: 1.1, vibrato: wobble{5.5, 0.004},
		},
	}
	lowBrass = []layer{ // an octave below what is written
		{wave: saw, hz: glide{0.5}, gain: 1.3, attack: 20, half: 900, release: 90, low: glide{1700, 700}, q: 1.4},
	}
	organ = []layer{
		{wave: square, hz: glide{1}, gain: 0.7, attack: 8, release: 70, low: glide{2200}},
		{hz: glide{2.003}, gain: 0.3, attack: 8, release: 70},
	}
	pad = []layer{
		{wave: saw, hz: glide{0.998}, gain: 0.8, attack: 350, release: 600, low: glide{900, 600}},
		{wave: saw, hz: glide{1.003}, gain: 0.6, attack: 450, release: 600, low: glide{600, 900}},
	}
	drone = []layer{
		{hz: glide{1}, gain: 1, attack: 1500, release: 2200, ratio: 1.002, bright: 1},
	}
	clavinet = []layer{
		{wave: square, hz: glide{1}, gain: 1, attack: 3, ms: 240, low: glide{2600, 500}, q: 2.5},
	}
	mutedHorn = []layer{
		{
			wave: saw, hz: glide{1}, gain: 1.1, attack: 20, half: 900, release: 90,
			low: glide{800, 1700}, q: 2.2, vibrato: wobble{5, 0.004},
		},
	}
	banjo = []layer{
		{hz: glide{1}, gain: 0.8, ms: 520, ratio: 3, bright: 1.3},
		{wave: saw, hz: glide{1.002}, gain: 0.5, ms: 260, low: glide{3200, 900}},
	}
	fiddle = []layer{
		{wave: saw, hz: glide{1}, gain: 1.2, attack: 55, release: 130, low: glide{2100}, q: 1.3, vibrato: wobble{6, 0.007}},
	}
	steelBar = []layer{
		{hz: glide{1}, gain: 1, ms: 900, ratio: 2, bright: 1.6},
		{hz: glide{2.76}, gain: 0.25, ms: 220},
	}
	pulse = []layer{
		{wave: saw, hz: glide{1}, gain: 1.4, attack: 3, ms: 230, low: glide{2400, 400}, q: 3},
	}
	// Both basses have enough overtones to be heard on a small speaker.
	upright = []layer{
		{hz: glide{1}, gain: 1, attack: 6, half: 420, release: 80, ratio: 1, bright: 1.5},
	}
	growl = []layer{
		{wave: saw, hz: glide{1}, gain: 1.4, attack: 4, half: 260, release: 40, low: glide{900, 220}, q: 1.3},
	}
)

// Drums and other noises.
var (
	kick = []layer{
		{hz: glide{130, 36}, gain: 1, ms: 200},
	}
	tom = []layer{
		{hz: glide{170, 85}, gain: 1, ms: 280, ratio: 1.5, bright: 0.5},
	}
	snare = []layer{
		{wave: noise, gain: 0.7, ms: 150, band: glide{2300, 1500}},
		{hz: glide{220, 160}, gain: 0.6, ms: 90},
	}
	brush = []layer{
		{wave: noise, gain: 1, attack: 8, ms: 150, band: glide{3000, 2000}, q: 1.2},
	}
	shaker = []layer{
		{wave: noise, gain: 1, attack: 5, ms: 60, band: glide{6000}, q: 2.5},
	}
	woodblock = []layer{
		{hz: glide{880, 820}, gain: 1, ms: 60, ratio: 1.6, bright: 0.6},
	}
	anvil = []layer{
		{hz: glide{523}, gain: 1, ms: 450, ratio: 2.76, bright: 1.4},
	}
	pipe = []layer{
		{hz: glide{294}, gain: 1, ms: 260, ratio: 2.4, bright: 1.2},
	}
	tin = []layer{
		{hz: glide{610, 570}, gain: 1, ms: 110, ratio: 1.41, bright: 1.8},
	}
	valve = []layer{
		{wave: noise, gain: 1, attack: 120, ms: 800, band: glide{4200, 2600}, q: 2},
	}
	drip = []layer{
		{hz: glide{900, 2400}, gain: 1, ms: 90},
	}
	gong = []layer{
		{hz: glide{95, 42}, gain: 1, ms: 700},
		{hz: glide{147}, gain: 0.5, ms: 1200, ratio: 1.41, bright: 2.5},
		{wave: noise, gain: 0.3, ms: 900, band: glide{3500, 1200}},
	}
	wind = []layer{
		{wave: noise, gain: 1, attack: 2500, release: 3000, band: glide{260, 620}, q: 4},
	}
	riser = []layer{
		{wave: noise, gain: 1, attack: 900, release: 30, band: glide{500, 4000}, q: 3},
	}
)

// The clock's instruments. Their overtones carry the low notes on a small speaker.
var (
	countBell = []layer{
		{hz: glide{1}, gain: 1, ms: 420, ratio: 2, bright: 0.9},
		{hz: glide{4}, gain: 0.2, ms: 60},
	}
	lastBell = []layer{ // longer, and trembling
		{hz: glide{1}, gain: 1.2, ms: 900, ratio: 1, bright: 0.6, tremolo: wobble{12, 0.2}},
		{hz: glide{0.5}, gain: 0.55, ms: 700},
	}
	mallet = []layer{
		{hz: glide{1}, gain: 1, attack: 8, ms: 260, ratio: 1, bright: 0.9},
	}
	beatBass = []layer{
		{hz: glide{1}, gain: 1, attack: 8, half: 380, release: 300, ratio: 1, bright: 1.4},
	}
	beatBrass = []layer{
		{wave: saw, hz: glide{1}, gain: 0.75, attack: 8, half: 300, release: 300, low: glide{2200, 300}, q: 1.1},
	}
	beatDrum = []layer{
		{hz: glide{160, 40}, gain: 1.1, ms: 240},
		{wave: noise, gain: 0.35, ms: 260, low: glide{2400, 300}},
	}
)
