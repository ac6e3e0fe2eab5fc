package terminal

import (
	"maps"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// signStandIns leaves out the lines, which tcell knows.
var signStandIns = map[rune]string{
	'·': ".", '×': "x", '•': "o", '○': "o", '♥': "#", '…': "~", '►': ">", '◄': "<", '↑': "^", '→': ">", '↓': "v", '←': "<",
	'█': "#", '▀': "\"", '▄': "m", '■': "#", '━': "=", '≈': "~", '≡': "=",
	'▲': "^", '▼': "v", '═': "=", '║': "H", '◊': "o",
}

// nearest pairs characters with the nearest in ASCII, one for one, since a stand-in has one cell.
var nearest = [...][2]string{
	{"æðđħıłŋøœßþŧʒǥə", "addhilnoosttzge"},
	{"αβγδεζηθικλμνξοπρσςτυφχψω", "avgdezitiklmnxoprsstyfhpo"},
	{"абвгдежзиклмнопрстуфхцчшщъыьэюя", "abvgdezziklmnoprstufhccss'y'eua"},
	{"ґєіђјљњћџѕ", "geidjlncdz"},
	{"‘’‚ʼ“”„«»‹›–—‑¿¡\u00a0\u202f", `''''"""<><>---?!  `},
}

// standIns are what a terminal that does not speak UTF-8 shows for characters beyond ASCII.
func standIns() map[rune]string {
	plain := map[rune]rune{}
	for _, pair := range nearest {
		for i, character := range []rune(pair[0]) {
			plain[unicode.ToUpper(character)] = unicode.ToUpper(rune(pair[1][i]))
			plain[character] = rune(pair[1][i])
		}
	}
	all := maps.Clone(signStandIns)
	// The letters and punctuation of Europe end before the currency signs.
	for character := rune(utf8.RuneSelf); character < '₠'; character++ {
		base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(character)))
		if base < utf8.RuneSelf {
			all[character] = string(base)
		} else if standIn, found := plain[base]; found {
			all[character] = string(standIn)
		}
	}
	return all
}
