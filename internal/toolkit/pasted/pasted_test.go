package pasted_test

import (
	"testing"
	"unicode"

	"golang.org/x/text/width"

	"github.com/binday-game/binday/internal/toolkit/pasted"
)

func TestALookalikeIsNamedWithWhatToType(t *testing.T) {
	for text, want := range map[string]string{
		"a “b”":   `a curly quote (U+201C): type " instead`,
		"é’":      "a curly quote (U+2019): type ' instead",
		"\u00a0":  "a no-break space (U+00A0): type a plain space instead",
		"\u2009":  "a typeset space (U+2009): type a plain space instead",
		"–5":      "a dash (U+2013): type - instead",
		"＝":       "a full-width character (U+FF1D): type = instead",
		"…":       "an ellipsis (U+2026): type ... instead",
		"a\u200b": "a zero-width space (U+200B): delete it",
		"\u202e":  "an invisible mark of writing direction (U+202E): delete it",
		"\u2028":  "a word processor's line break (U+2028): start a new line instead",
	} {
		if found, is := pasted.In(text); !is || found.Advice() != want {
			t.Errorf("%+q: got %q, want %q", text, found.Advice(), want)
		}
	}
	if found, is := pasted.In("a-b \"é\" 語\t"); is {
		t.Errorf("plain text has %v", found)
	}
}

func TestFullWidthCharactersAreRetypedAsUnicodeNarrowsThem(t *testing.T) {
	for r := '\uff00'; r <= '\uffef'; r++ {
		want := width.LookupRune(r).Narrow()
		if want == 0 || want > unicode.MaxASCII {
			want = r
		}
		if got := pasted.Retyped(string(r)); got != string(want) {
			t.Errorf("%U is retyped as %q, want %q", r, got, want)
		}
	}
}
