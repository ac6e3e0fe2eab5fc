package art

import (
	"image"
	"io/fs"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	spaceWidth       = 2
	narrowSpace      = "\u202f"
	narrowSpaceWidth = 1
	// minHeight is the least that a letter is shortened to, under two marks.
	minHeight = 4
)

// The combining marks that some letters treat in a way of their own.
const (
	acute    = '\u0301'
	dotAbove = '\u0307'
	comma    = '\u0326'
	cedilla  = '\u0327'
	ogonek   = '\u0328'
)

// The combining marks, by their names in accents.txt.
var (
	marksAbove = map[rune]string{
		'\u0300': "grave", acute: "acute", '\u0302': "circumflex", '\u0303': "tilde", '\u0304': "macron",
		'\u0306': "breve", dotAbove: "dot", '\u0308': "diaeresis", '\u030b': "double acute", '\u030c': "caron",
	}
	marksBelow = map[rune]string{'\u0323': "dot below", comma: "comma", cedilla: "cedilla", ogonek: "ogonek"}
)

// twins are characters that are drawn as others: each of the first string as the same of the second.
var twins = [...][2]string{
	{"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEZHIKMNOPTYXov"},     // Greek, as Latin
	{"АВЕКМНОРСТХІЈЅҮӀӘӔ", "ABEKMHOPCTXIJSYIƏÆ"}, // Cyrillic capitals, as Latin
	{"аеорсухіјѕһӏәӕћ", "aeopcyxijshIəæħ"},       // small Cyrillic, as Latin
	{"ГПФкү", "ΓΠΦκγ"},                           // Cyrillic, as Greek
	{"Ðĸµ", "Đκμ"},                               // Latin
	{"‐‑‒−―", "--––—"},                           // hyphens and dashes
	{"ʼʻ‛‟ʹ′ˈ″", "’‘‘“´´'\""},                    // apostrophes and primes
	{"\u2009\u200a", narrowSpace + narrowSpace},  // thin spaces
}

// spellings are characters that are drawn as several, or as another with a mark.
var spellings = map[rune]string{
	'…': "...", 'Ĳ': "IJ", 'ĳ': "ij", 'Ŀ': "L·", 'ŀ': "l·", 'ŉ': "’n", 'ﬁ': "fi", 'ﬂ': "fl",
	'Ǆ': "DŽ", 'ǅ': "Dž", 'ǆ': "dž", 'Ǉ': "LJ", 'ǈ': "Lj", 'ǉ': "lj", 'Ǌ': "NJ", 'ǋ': "Nj", 'ǌ': "nj",
	'Ҙ': "З\u0327", 'ҙ': "з\u0327", 'Ҫ': "Ç", 'ҫ': "ç",
}

// drawings has every character that is drawn whole, in decomposed form.
var drawings = sync.OnceValue(func() map[string]shape {
	all := map[string]shape{" ": {width: spaceWidth}, narrowSpace: {width: narrowSpaceWidth}}
	sheets, _ := fs.Glob(files, "font/*.txt") // the pattern is well formed
	for _, sheet := range sheets {
		for characters, sprite := range mustLoad(sheet) {
			for i, character := range []rune(characters) {
				all[decompose(string(character))] = shapeOf(sprite[i], CapHeight+Descent-sprite[i].Size.Y)
			}
		}
	}
	return all
})

var accents = sync.OnceValue(func() map[string]Sprite { return mustLoad("accents.txt") })

// decompose splits a character into a base and its marks.
func decompose(character string) string { return norm.NFD.String(character) }

// compose draws a decomposed character. It fails if the font lacks a part, or the marks do not fit.
func compose(spelt string) (shape, bool) {
	if whole, found := drawings()[spelt]; found {
		return whole, true
	}
	base, size := utf8.DecodeRuneInString(spelt)
	marks := spelt[size:]
	if spelling, found := spellings[base]; found && marks == "" {
		return composeAll(spelling)
	}
	if marks == string(acute) && unicode.Is(unicode.Greek, base) && unicode.IsUpper(base) {
		return composeAll("΄" + string(base))
	}
	if marks == string(dotAbove) && base == 'i' {
		return compose("i") // as İ becomes in lower case
	}
	return withMarks(twinOf(base), marks)
}

func composeAll(text string) (shape, bool) {
	all := shape{width: -1}
	for text != "" {
		size := norm.NFC.NextBoundaryInString(text, true)
		next, ok := compose(decompose(text[:size]))
		if !ok {
			return shape{}, false
		}
		all, text = all.beside(next), text[size:]
	}
	return all, true
}

// twinOf returns the character whose drawing another shares, or else that character.
func twinOf(character rune) rune {
	for _, pair := range twins {
		if before, _, found := strings.Cut(pair[0], string(character)); found {
			return []rune(pair[1])[utf8.RuneCountInString(before)]
		}
	}
	if unicode.Is(unicode.Zs, character) && string(character) != narrowSpace {
		return ' '
	}
	return character
}

var dotless = map[rune]rune{'i': 'ı', 'j': 'ȷ'}

func withMarks(base rune, marks string) (shape, bool) {
	var above, below []rune
	for _, mark := range marks {
		switch {
		case marksAbove[mark] != "":
			above = append(above, mark)
		case marksBelow[mark] != "" && below == nil:
			below = append(below, mark)
		default:
			return shape{}, false
		}
	}
	if above != nil && dotless[base] != 0 {
		base = dotless[base]
	}
	letter, ok := drawings()[string(base)]
	if ok && above != nil {
		letter, ok = withMarksAbove(base, letter, above)
	}
	if ok && below != nil {
		letter, ok = withMarkBelow(base, letter, below[0])
	}
	return letter, ok
}

// markFor returns the form of a mark that suits a letter's width.
func markFor(letter shape, name string) shape {
	return shapeOf(accents()[name].Frame(letter.width+1), 0)
}

// withMarksAbove stacks marks a row clear of the letter and of each other. A tall letter
// is shortened, so that they stay below the line above.
func withMarksAbove(base rune, letter shape, marks []rune) (shape, bool) {
	room := 0
	for _, mark := range marks {
		room += markFor(letter, marksAbove[mark]).bottom() + 1
	}
	top := max(1, room-AccentHeight)
	if CapHeight-top < minHeight {
		return shape{}, false
	}
	if short, found := shortCapital(base); found {
		letter = short
	}
	for letter.top() < top {
		short, ok := letter.shortened()
		if !ok {
			return shape{}, false
		}
		letter = short
	}
	for _, mark := range marks {
		drawn := markFor(letter, marksAbove[mark])
		letter = letter.withCentred(drawn, letter.top()-1-drawn.bottom())
	}
	return letter, true
}

func shortCapital(base rune) (shape, bool) {
	for name, sprite := range accents() {
		capitals, isShort := strings.CutPrefix(name, "short ")
		before, _, found := strings.Cut(capitals, string(base))
		if isShort && found {
			return shapeOf(sprite[utf8.RuneCountInString(before)], 1), true
		}
	}
	return shape{}, false
}

// withMarkBelow fails for a letter whose descender is in the way.
func withMarkBelow(base rune, letter shape, mark rune) (shape, bool) {
	if mark == cedilla && strings.ContainsRune("GKNRknr", base) {
		mark = comma // as Latvian writes them
	}
	drawn := markFor(letter, marksBelow[mark])
	fits := letter.bottom() <= CapHeight
	if mark == ogonek {
		return letter.with(drawn, image.Pt(letter.width-drawn.width, CapHeight)), fits
	}
	return letter.with(drawn, image.Pt((letter.width-drawn.width)>>1, CapHeight)), fits
}
