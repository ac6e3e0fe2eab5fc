// Package runlink makes and reads what players send each other: a seed, a link to a seed, and a
// whole run in a link's fragment. No error repeats any of the text. docs/link-format.md has the format.
package runlink

import (
	"errors"
	"fmt"
)

// NoAddress stands before the query or the fragment of a link where the game has no web page.
const NoAddress = "binday"

// The limits on reading a link, which also bound the work of verifying it.
const (
	// MaxText is the most bytes of a link, with any words around it.
	MaxText = 16_000
	// maxUnpacked is the most bytes that a run may inflate to.
	maxUnpacked = 64 << 10
	maxTurns    = 10_000
)

// What can be wrong with a link.
var (
	ErrCutShort     = errors.New("it is cut short, so ask for the whole of it")
	ErrEmpty        = errors.New("it is cut short before any seed or run, or is not the game's")
	ErrAltered      = errors.New("it has been altered since it was made")
	ErrTooLong      = errors.New("it is too long")
	ErrNewerFormat  = errors.New("it is a newer kind of link than this version of the game reads")
	ErrNewerEdition = errors.New("it is from a newer edition than this version of the game has")
)

// Why a run has no link.
var (
	ErrOwnRules   = errors.New("a link can name only a built-in campaign, as this version has it")
	ErrNotOfYards = errors.New("only a run of the Round fits in a link")
	ErrUnfinished = errors.New("only a finished run goes in a link")
)

func overLimit(limit int, unit string) error {
	return fmt.Errorf("%w: the limit is %d %s", ErrTooLong, limit, unit)
}
