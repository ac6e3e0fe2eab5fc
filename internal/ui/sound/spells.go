package sound

// Each spell has a shape of its own, so that it can be told without looking.
var spellEffects = map[string]effect{
	"cast": {db: -12, layers: []layer{
		{hz: glide{300, 1300}, gain: 1, attack: 20, ms: 320, ratio: 2, bright: 1.2},
		{wave: noise, gain: 0.25, attack: 30, ms: 300, band: glide{1200, 3600}, q: 3},
	}},
	"fizz": {db: -6, layers: []layer{ // a cork, then bubbles
		{hz: glide{320, 900}, gain: 1, ms: 50},
		{wave: noise, gain: 0.4, attack: 15, ms: 450, band: glide{3000, 5000}, q: 3, tremolo: wobble{43, 0.3}},
		{at: 50, notes: "E5 B5 G5 D6 A5 F6", hz: glide{1, 1.6}, every: 42, gain: 0.4, ms: 60},
	}},
	"spray": {db: -13, layers: []layer{ // two squirts
		{wave: noise, gain: 0.8, attack: 10, ms: 100, band: glide{3200, 2600}, q: 2},
		{at: 90, wave: noise, gain: 1, attack: 25, ms: 400, band: glide{3600, 1700}, q: 2},
	}},
	"burst": {db: -11, layers: []layer{
		{hz: glide{620, 70}, gain: 1, ms: 170},
		{wave: noise, gain: 0.7, ms: 380, low: glide{3800, 350}},
	}},
	"arrow": {db: -10, layers: []layer{ // the string, then the flight
		{wave: saw, hz: glide{250, 205}, gain: 1.2, ms: 220, low: glide{3000, 350}, q: 2.5},
		{at: 30, wave: noise, gain: 0.45, attack: 40, ms: 260, band: glide{3800, 1700}, q: 9},
	}},
	"lob": {db: -8, layers: []layer{ // out of a tube, over, and down
		{hz: glide{130, 380}, gain: 1, ms: 90},
		{at: 40, hz: glide{1350, 650}, gain: 0.3, attack: 60, ms: 270},
		{at: 220, wave: noise, gain: 0.7, ms: 280, low: glide{1600, 200}},
		{at: 220, hz: glide{150, 55}, gain: 0.8, ms: 200},
	}},
	"ram": {db: -10, layers: []layer{ // an engine, and what it meets
		{wave: saw, hz: glide{65, 210}, gain: 1, attack: 120, ms: 210, low: glide{500, 2000}, q: 2},
		{at: 140, hz: glide{210, 55}, gain: 1, ms: 250, ratio: 1.41, bright: 2.5},
		{at: 140, wave: noise, gain: 0.5, ms: 140, low: glide{2200, 500}},
	}},
	"slam": {db: -10, layers: []layer{
		{hz: glide{125, 34}, gain: 1, ms: 480},
		{hz: glide{165, 150}, gain: 0.5, ms: 560, ratio: 2.76, bright: 3},
		{wave: noise, gain: 0.5, ms: 480, low: glide{1300, 110}},
	}},
	"hook": {db: -6, layers: []layer{ // cast, catch, and reel in
		{wave: noise, gain: 0.5, attack: 40, ms: 120, band: glide{900, 3400}, q: 5},
		{at: 90, hz: glide{1250}, gain: 0.6, ms: 110, ratio: 1.41, bright: 1},
		{at: 150, notes: "G4 A4 B4 C#5 D#5 F5 G5", every: 30, gain: 0.8, ms: 32, ratio: 2.76, bright: 1.6},
	}},
	"glue": {db: -8, layers: []layer{ // a splat that stretches
		{wave: noise, gain: 0.6, ms: 150, band: glide{2000, 350}, q: 4},
		{
			at: 30, wave: saw, hz: glide{150, 75}, gain: 0.7, attack: 30, ms: 420,
			low: glide{1500, 220}, q: 6, vibrato: wobble{15, 0.1},
		},
		{at: 290, hz: glide{170, 520}, gain: 0.5, ms: 80},
	}},
	"fumes": {db: -6, layers: []layer{
		{wave: noise, gain: 0.5, attack: 70, ms: 700, band: glide{1700, 900}, q: 4, tremolo: wobble{12, 0.35}},
		{at: 40, notes: "G3 C#4 A3 D#4 G#3", hz: glide{1, 1.9}, every: 95, gain: 0.6, attack: 8, ms: 120},
	}},
	"smoke": {db: -12, layers: []layer{
		{wave: noise, gain: 1, attack: 35, ms: 750, low: glide{1300, 220}},
		{hz: glide{140, 80}, gain: 0.5, attack: 12, ms: 150},
	}},
	"swap": {db: -12, layers: []layer{ // two notes that cross
		{hz: glide{330, 1320}, gain: 1, attack: 130, ms: 360, tremolo: wobble{28, 0.25}},
		{hz: glide{1320, 330}, gain: 0.8, attack: 130, ms: 360, tremolo: wobble{28, 0.25}},
	}},
	"flame": {db: -10, layers: []layer{
		{wave: noise, gain: 1, attack: 70, ms: 680, low: glide{450, 1900}, q: 1.4, tremolo: wobble{19, 0.2}},
		{wave: saw, hz: glide{72, 58}, gain: 0.5, attack: 50, ms: 560, low: glide{350}},
		{at: 110, wave: noise, gain: 0.3, ms: 14, band: glide{2900}, q: 2, times: 5, every: 71},
	}},
	"ice": {db: -11, layers: []layer{
		{wave: noise, gain: 0.5, ms: 110, band: glide{4600, 2800}, q: 2},
		{notes: "A6 E6 B6 F6 D6 G#6", every: 34, gain: 0.5, ms: 330, ratio: 1.41, bright: 0.7},
		{hz: glide{420, 210}, gain: 0.5, ms: 70},
	}},
	"slumber": {db: -14, layers: []layer{ // a lullaby and a sigh
		{notes: "A5 F5 D5 A4", every: 125, gain: 1, attack: 45, ms: 640, vibrato: wobble{5, 0.008}},
		{wave: noise, gain: 0.15, attack: 220, ms: 900, band: glide{1300, 450}, q: 2},
	}},
	"strike": {db: -9, layers: []layer{ // fire falls from above
		{wave: saw, hz: glide{1700, 260}, gain: 0.5, attack: 50, ms: 130, low: glide{3000}},
		{at: 80, hz: glide{150, 36}, gain: 1, ms: 620},
		{at: 80, wave: noise, gain: 0.8, ms: 900, low: glide{3200, 160}, tremolo: wobble{23, 0.15}},
	}},
	"curse": {db: -17, layers: []layer{ // a tritone that sags
		{
			wave: saw, notes: "D3 G#3 D#4", hz: glide{1, 0.78}, every: 35, gain: 1, attack: 110, ms: 720,
			low: glide{1700, 420}, q: 4, vibrato: wobble{7, 0.025},
		},
	}},
	"spikes": {db: -10, layers: []layer{
		{hz: glide{220, 130}, gain: 0.7, ms: 60},
		{at: 15, wave: noise, gain: 0.6, ms: 70, band: glide{1800, 4600}, q: 5, times: 3, every: 34},
		{at: 85, hz: glide{1420}, gain: 0.4, ms: 260, ratio: 1.73, bright: 1.1},
	}},
}
