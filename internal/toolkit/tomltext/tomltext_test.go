package tomltext_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/binday-game/binday/internal/toolkit/tomltext"
)

func faultOf(text string) (tomltext.Fault, bool) {
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for more := true; more; {
		more = parser.NextExpression()
	}
	return tomltext.FaultOf(&parser)
}

var causes = map[string]string{
	"a = “Mine”":             `column 5 has a curly quote (U+201C): type " instead`,
	"a = \"Mum’s”":           `column 11 has a curly quote (U+201D): type " instead`,
	"a = 'Mine’":             "column 10 has a curly quote (U+2019): type ' instead",
	"a = [\"b”, \"c\"]":      `column 8 has a curly quote (U+201D): type " instead`,
	"a\u00a0= 1":             "column 2 has a no-break space (U+00A0): type a plain space instead",
	"a = \"é\"\u00a0":        "column 8 has a no-break space (U+00A0): type a plain space instead",
	"a ＝ 1":                  "column 3 has a full-width character (U+FF1D): type = instead",
	"a = –1":                 "column 5 has a dash (U+2013): type - instead",
	"a = tr\u200bue":         "column 7 has a zero-width space (U+200B): delete it",
	"\ufeffa = 1":            "column 1 has a zero-width space (U+FEFF): delete it",
	"a = \"Mum’s":            "the closing quote is missing",
	"a = \"語":                "the closing quote is missing",
	"a = Mum’s":              "text needs quotes round it, and true and false are in small letters",
	"a = tea":                "text needs quotes round it, and true and false are in small letters",
	"a = True # “b”":         "text needs quotes round it, and true and false are in small letters",
	"a =":                    "the value is missing",
	"a = \"maps\\écurie\"":   `within double quotes, type \\ for a backslash`,
	"a = 1 é":                "expected newline but got U+00E9 'é'",
	"a = \x93Mine\x94":       "it has a character that is not UTF-8: save the file as UTF-8",
	"a = \ufffdMine\ufffd\t": "it has a character that is not UTF-8: save the file as UTF-8",
}

func TestAFaultNamesWhatIsReallyThere(t *testing.T) {
	for line, want := range causes {
		for _, rest := range []string{"", "\nz = 1\n"} {
			if fault, _ := faultOf("# “fine”\n" + line + rest); fault.Error() != "line 2: "+want {
				t.Errorf("%+q: got %q, want %q", line+rest, fault, want)
			}
		}
	}
}

func FuzzFaultOf(f *testing.F) {
	for line := range causes {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, text string) {
		fault, _ := faultOf(text)
		if fault.Offset > len(text) || strings.ContainsFunc(fault.Cause, func(r rune) bool { return !unicode.IsPrint(r) }) {
			t.Errorf("%+q at %d", fault.Cause, fault.Offset)
		}
	})
}

func TestAValueOfTheWrongType(t *testing.T) {
	for _, c := range []struct {
		got  unstable.Kind
		text string
		want unstable.Kind
		end  string
	}{
		{unstable.String, "1", unstable.Integer, ", not text in quotes: write 1 without the quotes"},
		{unstable.String, "True", unstable.Bool, ", not text in quotes: write true without the quotes"},
		{unstable.String, "\x1b[2J", unstable.Integer, ", not text in quotes"},
		{unstable.Float, "5.5", unstable.Integer, ", not 5.5"},
		{unstable.Integer, "1984", unstable.String, `, not 1984: write "1984"`},
		{unstable.Integer, strings.Repeat("9", 99), unstable.String, ", not a whole number"},
		{unstable.Array, "", unstable.String, ", not a list"},
	} {
		if end := (tomltext.Value{Kind: c.got, Text: c.text}).InPlaceOf(c.want); end != c.end {
			t.Errorf("%q: got %q, want %q", c.text, end, c.end)
		}
	}
}
