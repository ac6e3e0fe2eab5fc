package narrate

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// Name returns the full name of a body or an item.
func Name(ref view.Ref) string { return campaign.LabelledName(ref.Kind, ref.Label) }

// Count returns "1 turn", "2 turns" and so on.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Span returns how long some turns last: "3 turns", or in real time "1.5 s".
func Span(rules *campaign.Campaign, turns int) string {
	if rules.Rules.RealTime {
		return fmt.Sprintf("%g s", campaign.Duration(turns).Seconds())
	}
	return Count(turns, "turn")
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func an(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// list returns "a", "a and b" or "a, b and c".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// sentences gathers some, or parts of one.
type sentences []string

func (s *sentences) addIf(holds bool, sentence string) {
	if holds {
		*s = append(*s, sentence)
	}
}

func (s sentences) String() string { return strings.TrimSpace(strings.Join(s, " ")) }
