package art

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A language has the letters that it adds to ASCII, or its own alphabet, in both cases.
type language struct{ name, alphabet, sample string }

func languages(t *testing.T) (all []language) {
	t.Helper()
	text, err := os.ReadFile("testdata/languages.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(strings.TrimSpace(line), "|")
		alphabet := fields[1]
		if unicode.Is(unicode.Latin, []rune(alphabet)[0]) {
			alphabet += "abcdefghijklmnopqrstuvwxyz"
		}
		all = append(all, language{fields[0], alphabet + strings.ToUpper(alphabet), fields[2] + strings.ToUpper(fields[2])})
	}
	return all
}

func lettersOf(text string) (all []Letter) {
	for _, letter := range Letters(text) {
		all = append(all, *letter)
	}
	return all
}

func TestEveryLanguageCanBeDrawnComposedOrNot(t *testing.T) {
	all := append(languages(t), language{name: "signs", sample: "‘’‚“”„«»‹›‐‑–—…¿¡\u00a0\u202f\u2009°ªº№§€£•\u037e\u0387"})
	for _, l := range all {
		text := l.alphabet + l.sample
		if lacking := Undrawable(text); lacking != nil {
			t.Errorf("%s lacks %q", l.name, lacking)
		}
		if !reflect.DeepEqual(lettersOf(norm.NFC.String(text)), lettersOf(norm.NFD.String(text))) {
			t.Errorf("%s looks different when decomposed", l.name)
		}
	}
}

func TestTheLettersOfTheEuropeanBlocksAreAllThere(t *testing.T) {
	for _, block := range [][2]rune{{'À', 'ſ'}, {'Ά', 'ώ'}, {'Ѐ', 'џ'}} {
		for character := block[0]; character <= block[1]; character++ {
			if unicode.IsLetter(character) && Undrawable(string(character)) != nil {
				t.Errorf("no glyph for %c", character)
			}
		}
	}
}

func TestNoTwoLettersOfALanguageLookTheSame(t *testing.T) {
	for _, l := range languages(t) {
		seen := map[string]rune{}
		for _, character := range l.alphabet {
			letter := lettersOf(string(character))[0]
			for _, picture := range []string{fmt.Sprint("plain", *letter.Plain), fmt.Sprint("bold", *letter.Bold)} {
				if other, found := seen[picture]; found && other != character {
					t.Errorf("in %s, %c looks like %c", l.name, character, other)
				}
				seen[picture] = character
			}
		}
	}
}

func TestALetterWithAnyMarksKeepsToItsLine(t *testing.T) {
	const marks = "\u0301\u0304\u0308\u030c\u0327"
	check := func(character string) {
		drawn, ok := compose(decompose(character))
		if ok && (drawn.top() < -AccentHeight || drawn.bottom() > CapHeight+Descent) {
			t.Errorf("%+q is drawn from row %d to %d", character, drawn.top(), drawn.bottom())
		}
	}
	for character := range rune(0x2200) {
		check(string(character))
	}
	for base := range drawings() {
		for _, first := range marks {
			for _, second := range marks {
				check(base + string(first) + string(second))
			}
		}
	}
}

func TestAnAccentStandsClearOfItsCapital(t *testing.T) {
	for _, capital := range "ÁÂÃÄĂĀČÊĖĞİŃŐŘŠŰŴŶŹŻŽЁЙЇЎЃЌΪ" {
		drawn, _ := compose(decompose(string(capital)))
		if drawn.row(-1) == 0 || drawn.row(0) != 0 || drawn.row(1) == 0 {
			t.Errorf("%c has no gap under its accent", capital)
		}
	}
}

func TestWhatCannotBeDrawnIsOneBoxWithItsMarks(t *testing.T) {
	want := []string{"\u0301", "語", "ἀ", "a\u0301\u0301\u0301", "🗑\ufe0f", "\xff"}
	if got := Undrawable(strings.Join(want, " é")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAJoinerTakesNoRoom(t *testing.T) {
	for _, text := range []string{"Auf\u200clagé", "\u200dAuflagé\u200d", "Auflage\u200d\u0301"} {
		if TextWidth(text) != TextWidth("Auflagé") || Undrawable(text) != nil {
			t.Errorf("%+q is %d wide, with the boxes %+q", text, TextWidth(text), Undrawable(text))
		}
	}
	if Undrawable("\u200d") == nil {
		t.Error("a text of nothing else cannot be seen")
	}
}

func TestTheLettersThatAreRememberedAreBounded(t *testing.T) {
	for character := range rune(maxRemembered + 1) {
		Glyph('一' + character)
	}
	if count := len(font().others); count > maxRemembered || Undrawable("é") != nil {
		t.Errorf("%d letters are remembered, or é is lost", count)
	}
}
