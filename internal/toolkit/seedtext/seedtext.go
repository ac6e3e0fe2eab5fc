// Package seedtext reads a seed as it is typed, for runs and maps alike.
package seedtext

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"
)

// Parse returns the number that text spells in decimal, or else a hash of
// it. Spaces around the text do not count. Players share seeds as text, so the
// hash must never change.
func Parse(text string) uint64 {
	text = strings.TrimSpace(text)
	if number, err := strconv.ParseUint(text, 10, 64); err == nil {
		return number
	}
	sum := sha256.Sum256([]byte(text))
	return binary.BigEndian.Uint64(sum[:])
}
