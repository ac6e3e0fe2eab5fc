package paint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/ui/art"
)

func TestBreakLine(t *testing.T) {
	for text, want := range map[string][]string{"one two three": {"one two", "three"}, "mmmmmmmm": {"mmmm", "mmmm"}, "fits": {"fits", ""}} {
		if line, rest := BreakLine(text, art.TextWidth("one two")); !slices.Equal([]string{line, rest}, want) {
			t.Errorf("%q breaks into %q and %q", text, line, rest)
		}
	}
}

func TestALineBreaksNeitherAtANoBreakSpaceNorBeforeAnAccent(t *testing.T) {
	for text, want := range map[string]string{
		"one t\u00a0wooo":            "one",
		strings.Repeat("e\u0301", 9): strings.Repeat("e\u0301", 6),
	} {
		if line, _ := BreakLine(text, art.TextWidth("eeeeee")); line != want {
			t.Errorf("%q breaks after %q", text, line)
		}
	}
}

// styles are the ways to draw a line, with the least distance from a line above.
var styles = map[string]struct {
	draw  func(c *Canvas, line string, at image.Point, shade art.Shade)
	below int
}{
	"plain": {(*Canvas).Text, art.LineHeight},
	"bold":  {(*Canvas).BoldText, art.LineHeight},
	"heading": {
		func(c *Canvas, line string, at image.Point, shade art.Shade) { c.Heading(line, at, shade) }, art.LineHeight + 1,
	},
}

func TestAccentedCapitalsLeaveTheLineAboveWhole(t *testing.T) {
	for name, style := range styles {
		var c Canvas
		c.Reset(image.Pt(200, 40))
		c.Text(strings.Repeat("gjpqy", 9), image.Point{}, art.White)
		const inked = art.CapHeight + art.Descent
		above := slices.Clone(c.Pix[:inked*c.Size.X])
		style.draw(&c, "ÅÉŐŠĞÑÎЙЎΐĺ", image.Pt(0, style.below), art.Sand)
		if !slices.Equal(c.Pix[:len(above)], above) {
			t.Errorf("%s text draws on the line above", name)
		}
		if !slices.Contains(c.Row(c.Bounds(), inked), art.Sand) {
			t.Errorf("%s text has lost the tops of its accents", name)
		}
	}
}

func TestDecomposedTextDrawsTheSameAndAllocatesNothing(t *testing.T) {
	const composed, decomposed = "Żółć Ёй Ώ", "Z\u0307o\u0301łc\u0301 Е\u0308и\u0306 Ω\u0301"
	for name, style := range styles {
		var a, b Canvas
		a.Reset(image.Pt(200, 30))
		b.Reset(a.Size)
		style.draw(&a, composed, image.Pt(2, 5), art.White)
		allocations := testing.AllocsPerRun(2, func() { style.draw(&b, decomposed, image.Pt(2, 5), art.White) })
		if !slices.Equal(a.Pix, b.Pix) || allocations > 0 {
			t.Errorf("%s text differs, or allocates %v times", name, allocations)
		}
	}
}

func TestTheAuditCountsAccentsAsPartOfALine(t *testing.T) {
	c := Canvas{Audit: new(TextAudit)}
	c.Text("É", image.Point{}, art.White)
	c.Heading("É", image.Point{}, art.White)
	c.Heading("E", image.Point{}, art.White)
	for i, want := range []int{-2, -3, 0} {
		if got := c.Audit.Lines[i].Area.Min.Y; got != want {
			t.Errorf("line %d starts at %d, want %d", i, got, want)
		}
	}
}
