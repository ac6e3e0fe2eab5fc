package play

import "math/rand/v2"

// RandomSeed is short enough to read out to a friend.
func RandomSeed() uint64 { return rand.Uint64N(1e9) } //nolint:forbidigo // the one place where a seed is chosen
