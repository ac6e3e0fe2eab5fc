package narrate

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// Name returns the full name of a body or an item.
func Name(ref view.Ref) string { return campaign.LabelledName(ref.Kind, ref.Label) }

// Count returns "1 turn", "2 turns" and so on.
func Count(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func plural(noun string) string {
	for _, hiss := range [...]string{"s", "x", "z", "ch", "sh"} {
		if strings.HasSuffix(noun, hiss) {
			return noun + "es"
		}
	}
	stem, endsInY := strings.CutSuffix(noun, "y")
	if endsInY && strings.TrimRight(stem, "aeiou") == stem {
		return stem + "ies"
	}
	return noun + "s"
}

// Span returns how long some turns last: "3 turns", or in real time "1.5 s".
func Span(rules *campaign.Campaign, turns int) string {
	if rules.Rules.RealTime {
		return fmt.Sprintf("%g s", campaign.Duration(turns).Seconds())
	}
	return Count(turns, "turn")
}

// openers are the marks that may stand before a name's first letter.
const openers = "¿¡«»‹›„‚“”‘ \u00a0\u202f"

// Capital returns text with its first letter as a capital.
func Capital(text string) string {
	word := strings.TrimLeft(text, openers)
	if word == "" {
		return text
	}
	first, size := utf8.DecodeRuneInString(word)
	return text[:len(text)-len(word)] + string(unicode.ToTitle(first)) + word[size:]
}

// uncapital undoes [Capital], for words of our own.
func uncapital(text string) string { return strings.ToLower(text[:1]) + text[1:] }

// vowels are the letters that take "an", whatever their accents. Cyrillic е, ю and я start with a y.
const vowels = "aeiou" + "æøœıəĳ" + "αεηιουω" + "аиіоуыэәөү"

func an(noun string) string {
	word := strings.ToLower(strings.TrimLeft(noun, openers))
	soundsLikeY := strings.IndexAny(norm.NFC.String(word), "йїў") == 0
	if strings.IndexAny(norm.NFD.String(word), vowels) == 0 && !soundsLikeY {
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

// clauses returns "a", "a, and b" or "a, b, and c".
func clauses(parts []string) string {
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + ", and " + parts[last]
}

// sentences gathers some, or parts of one.
type sentences []string

func (s *sentences) addIf(holds bool, sentence string) {
	if holds {
		*s = append(*s, sentence)
	}
}

func (s sentences) withCommas() string { return strings.Join(s, ", ") }

func (s sentences) String() string { return strings.TrimSpace(strings.Join(s, " ")) }
