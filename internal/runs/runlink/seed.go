package runlink

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/binday-game/binday/internal/rules/game"
)

// Seed is a seed as it is written: a number, or any text.
type Seed string

// Number returns the seed itself.
func (s Seed) Number() uint64 { return game.ParseSeed(string(s)) }

// IsNumber reports whether it is the number that it spells, and not a hash of its text.
func (s Seed) IsNumber() bool {
	_, err := strconv.ParseUint(strings.TrimSpace(string(s)), 10, 64)
	return err == nil
}

// writtenNumber matches one as the game labels it, or with its thousands set apart.
var writtenNumber = regexp.MustCompile(`(?i)^(?:seed:? ?)?(\d+|\d{1,3}(?:[, ]\d{3})+)$`)

// Tidy returns the seed that was most likely meant, without the quotes, spaces and stops that a
// sentence puts round one. It is empty if there is nothing else.
func (s Seed) Tidy() Seed {
	text := strings.Join(strings.Fields(strings.TrimFunc(visible(string(s)), isAroundSeed)), " ")
	if number := writtenNumber.FindStringSubmatch(text); number != nil {
		text = strings.NewReplacer(",", "", " ", "").Replace(number[1])
	}
	return Seed(text)
}

func isAroundSeed(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Quotation_Mark, r) || strings.ContainsRune(".,;:!?…。()[]<>*`#", r)
}

// Readings returns the tidy seed, and then the seed as it stands if that is another. A blank
// has none.
func (s Seed) Readings() []Seed {
	exact := Seed(strings.TrimSpace(visible(string(s))))
	switch tidy := s.Tidy(); {
	case exact == "":
		return nil
	case tidy == "" || tidy.Number() == exact.Number():
		return []Seed{exact}
	default:
		return []Seed{tidy, exact}
	}
}
