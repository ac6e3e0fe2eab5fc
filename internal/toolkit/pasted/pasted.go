// Package pasted names the characters that word processors, web pages and keyboards put
// in place of plain ones, so that a message can say what is there and what to type.
package pasted

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Lookalike is a character that passes for some plain text, or for nothing.
type Lookalike struct {
	Rune rune
	// Name has its article, as in "a curly quote".
	Name  string
	Plain string
}

var named = [...]struct{ runes, name, plain string }{
	{"“”„‟", "a curly quote", `"`},
	{"‘’‚‛", "a curly quote", "'"},
	{"«»", "an angle quote", `"`},
	{"「」", "a corner quote", `"`},
	{"″", "a double prime", `"`},
	{"′", "a prime", "'"},
	{"´", "an accent", "'"},
	{"\u00a0\u2007\u202f", "a no-break space", " "},
	{"\u3000", "a full-width space", " "},
	{"\u200b\u2060\ufeff", "a zero-width space", ""},
	{"\u200c", "a zero-width non-joiner", ""},
	{"\u200d", "a zero-width joiner", ""},
	{"\u00ad", "a soft hyphen", ""},
	{"\u0085\u2028\u2029", "a word processor's line break", "\n"},
	{"−", "a typeset minus", "-"},
	{"…", "an ellipsis", "..."},
	{"×", "a multiplication sign", "x"},
	{"·•", "a raised dot", "."},
	{"。", "a full-width full stop", "."},
	{"、", "a full-width comma", ","},
}

// The full-width forms are in the order of ASCII's.
const firstWide, lastWide = '！', '～'

// Of reports whether a character is a lookalike. None in ASCII is.
func Of(r rune) (Lookalike, bool) {
	if r <= unicode.MaxASCII {
		return Lookalike{}, false
	}
	for _, n := range named {
		if strings.ContainsRune(n.runes, r) {
			return Lookalike{r, n.name, n.plain}, true
		}
	}
	switch {
	case r >= firstWide && r <= lastWide:
		return Lookalike{r, "a full-width character", string(r - firstWide + '!')}, true
	case unicode.Is(unicode.Pd, r):
		return Lookalike{r, "a dash", "-"}, true
	case unicode.Is(unicode.Zs, r):
		return Lookalike{r, "a typeset space", " "}, true
	case unicode.Is(unicode.Bidi_Control, r):
		return Lookalike{r, "an invisible mark of writing direction", ""}, true
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return Lookalike{r, "an invisible character", ""}, true
	}
	return Lookalike{}, false
}

// In returns the first in a text.
func In(text string) (Lookalike, bool) {
	for _, r := range text {
		if found, is := Of(r); is {
			return found, true
		}
	}
	return Lookalike{}, false
}

// Retyped returns a text with each lookalike as it was meant.
func Retyped(text string) string {
	var plain strings.Builder
	for _, r := range text {
		if found, is := Of(r); is {
			plain.WriteString(found.Plain)
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// String names it in ASCII, which any font and terminal can show.
func (l Lookalike) String() string { return fmt.Sprintf("%s (%U)", l.Name, l.Rune) }

// Advice names it, and says what to type.
func (l Lookalike) Advice() string {
	switch l.Plain {
	case "":
		return l.String() + ": delete it"
	case " ":
		return l.String() + ": type a plain space instead"
	case "\n":
		return l.String() + ": start a new line instead"
	}
	return fmt.Sprintf("%s: type %s instead", l, l.Plain)
}

// BlameJSON returns the line and the cause of a syntax error. It names any lookalike that
// the parser stopped at, of which the error has only the first byte.
func BlameJSON(data []byte, syntax *json.SyntaxError) (line int, cause error) {
	at := max(0, syntax.Offset-1)
	line = 1 + bytes.Count(data[:at], []byte("\n"))
	first, _ := utf8.DecodeRune(data[at:])
	if found, is := Of(first); is {
		return line, errors.New("it has " + found.Advice())
	}
	return line, syntax
}

// Quoted names any character of a drawing: a lookalike in words, and another in quotes.
func Quoted(r rune) string {
	if found, is := Of(r); is {
		return found.String()
	}
	if r == utf8.RuneError {
		return "a character that is not UTF-8"
	}
	return fmt.Sprintf("%q", r)
}
