package sound

import "math"

// A dying effect starts lower, is drawn out, and falls all the way through.
const (
	dyingFrom, dyingTo = 0.84, 0.34 // multiples of its pitch
	dyingStretch       = 1.6
)

// lastGasp returns an effect as it sounds when its maker dies. Its repeats must be written out.
func (e *effect) lastGasp() *effect {
	length := 0
	for _, l := range e.layers {
		length = max(length, l.at+l.ms)
	}
	sag := glide{dyingFrom, dyingTo}
	stretched := func(ms int) int { return int(math.Round(float64(ms) * dyingStretch)) }
	gasp := &effect{db: e.db, steady: e.steady}
	for _, l := range e.layers {
		from, to := sag.at(float64(l.at)/float64(length)), sag.at(float64(l.at+l.ms)/float64(length))
		for _, g := range [...]*glide{&l.hz, &l.low, &l.band} {
			*g = glide{g[0] * from, g.at(1) * to}
		}
		l.at, l.attack, l.ms = stretched(l.at), stretched(l.attack), stretched(l.ms)
		gasp.layers = append(gasp.layers, l)
	}
	return gasp
}
