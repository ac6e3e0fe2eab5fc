package paint

import "time"

// How long each frame of an idle body shows, and each of something that shines.
const (
	IdlePeriod    = 380 * time.Millisecond
	ShimmerPeriod = 160 * time.Millisecond
)

// Periods counts periods of the clock, for idle animation.
func Periods(clock, period time.Duration) int { return int(clock / period % (1 << 30)) }

// Portion returns part/whole of an amount.
func Portion(amount int, part, whole time.Duration) int {
	return int(int64(amount) * int64(part) / int64(whole))
}
