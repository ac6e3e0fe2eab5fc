package art

import (
	"image"
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The font's heights in pixels.
const (
	CapHeight  = 7
	LineHeight = 11
	// Descent is how far letters reach below the baseline.
	Descent = 2
	// AccentHeight is how far accents reach above the capitals: all that the line above leaves.
	AccentHeight = LineHeight - CapHeight - Descent
)

// A Letter is the picture of a character and the marks on it. Letters stand one pixel apart.
type Letter struct {
	// Bold is a pixel wider than Plain.
	Plain, Bold *Bitmap
	// Rise is how many of their rows lie above the top of a capital.
	Rise int
}

// Width is that of the plain letter.
func (l *Letter) Width() int { return l.Plain.Size.X }

// Letters yields each letter of a text with its offset in bytes. One that the font
// lacks is a box. Composed and decomposed text give the same letters, and a joiner takes no room.
func Letters(text string) iter.Seq2[int, *Letter] {
	return func(yield func(int, *Letter) bool) {
		for offset := 0; offset < len(text); {
			letter, size := firstLetter(text[offset:])
			if !yield(offset, letter) {
				return
			}
			offset += size
		}
	}
}

// Glyph returns the plain picture of a character, or a box if the font lacks it.
// It does not give an accent's rise, so use [Letters] for a user's text.
func Glyph(character rune) *Bitmap {
	letter, _ := firstLetter(string(character))
	return letter.Plain
}

// TextWidth returns the width of a line of text in pixels.
func TextWidth(text string) (width int) {
	for _, letter := range Letters(text) {
		width += letter.Width() + 1
	}
	return max(0, width-1)
}

// TextRise returns how far a line's accents reach above the top of a capital.
func TextRise(text string) (rise int) {
	for _, letter := range Letters(text) {
		rise = max(rise, letter.Rise)
	}
	return rise
}

// Undrawable returns each character of a text, with its marks, that is drawn as a box.
func Undrawable(text string) (characters []string) {
	for text != "" {
		letter, size := firstLetter(text)
		if letter == font().box {
			characters = append(characters, text[:size])
		}
		text = text[size:]
	}
	return characters
}

// maxRemembered bounds the letters that are kept once they have been put together.
const maxRemembered = 4096

// A letterCache makes each letter once, so that drawing allocates nothing.
type letterCache struct {
	ascii [utf8.RuneSelf]*Letter
	box   *Letter

	lock   sync.Mutex
	others map[string]*Letter
}

var font = sync.OnceValue(func() *letterCache {
	cache := &letterCache{box: drawings()[string(utf8.RuneError)].letter(false), others: map[string]*Letter{}}
	for character := range rune(utf8.RuneSelf) {
		cache.ascii[character] = cache.build(string(character))
	}
	return cache
})

// firstLetter returns the letter that starts a text, and its length in bytes.
func firstLetter(text string) (*Letter, int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return font().ascii[text[0]], 1
	}
	rest := strings.TrimLeftFunc(text, isJoiner)
	_, size := utf8.DecodeRuneInString(rest)
	rest = strings.TrimLeftFunc(rest[size:], func(r rune) bool { return unicode.IsMark(r) || isJoiner(r) })
	size = len(text) - len(rest)
	return font().find(text[:size]), size
}

// isJoiner is true of the zero-width joiner and non-joiner. This font's letters never join.
func isJoiner(r rune) bool { return unicode.Is(unicode.Join_Control, r) }

func (c *letterCache) find(character string) *Letter {
	c.lock.Lock()
	defer c.lock.Unlock()
	letter, found := c.others[character]
	if found {
		return letter
	}
	if len(c.others) == maxRemembered {
		clear(c.others)
	}
	letter = c.build(character)
	c.others[strings.Clone(character)] = letter
	return letter
}

func (c *letterCache) build(character string) *Letter {
	spelt := decompose(strings.Join(strings.FieldsFunc(character, isJoiner), ""))
	drawn, ok := compose(spelt)
	if !ok || spelt == "" || strings.ContainsRune(spelt, utf8.RuneError) {
		return c.box
	}
	// Closed gaps would turn ö into ō. Plain letters and signs are heavier without them.
	keepGaps := len(spelt) > 1 && spelt != "×"
	return drawn.letter(keepGaps)
}

// letter turns a shape into bitmaps. With keepGaps, bold does not join pixels that are one apart.
func (s shape) letter(keepGaps bool) *Letter {
	rise := max(0, -s.top())
	plain := blankBitmap(image.Pt(s.width, rise+CapHeight+Descent))
	bold := blankBitmap(plain.Size.Add(image.Pt(1, 0)))
	for _, p := range s.ink {
		plain.Pix[(p.Y+rise)*plain.Size.X+p.X] = White
		i := (p.Y+rise)*bold.Size.X + p.X
		bold.Pix[i] = White
		if !keepGaps || !s.has(p.Add(image.Pt(2, 0))) {
			bold.Pix[i+1] = White
		}
	}
	return &Letter{plain, bold, rise}
}

func blankBitmap(size image.Point) *Bitmap {
	b := &Bitmap{Size: size, Pix: make([]Shade, size.X*size.Y)}
	for i := range b.Pix {
		b.Pix[i] = Transparent
	}
	return b
}
