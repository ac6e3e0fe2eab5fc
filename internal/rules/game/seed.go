package game

import "github.com/binday-game/binday/internal/toolkit/seedtext"

// ParseSeed returns the seed that a player means by some text.
func ParseSeed(text string) uint64 { return seedtext.Parse(text) }
