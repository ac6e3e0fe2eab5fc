package settings_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
)

func faceBy(key string) func(*settings.Settings) {
	index := slices.IndexFunc(input.Functions[:], func(f input.Function) bool { return f.Name == "face" })
	return func(s *settings.Settings) { s.Bindings.Bind(index, input.Source{Device: input.ByKeys, Name: key}) }
}

func TestAChangeAltersOnlyItsOwnLines(t *testing.T) {
	louder := func(s *settings.Settings) { s.Music = 9 }
	for _, c := range []struct {
		alter         func(*settings.Settings)
		before, after string
	}{
		{louder, "# caf\xe9\r\nVersion=1\n\n\t'Music'=  0x3   # shh\r\n", "# caf\xe9\r\nVersion=1\n\n\t'Music'=  9   # shh\r\n"},
		{louder, "\ufeffversion = 1\r\n\r\n# mine\r\n[keys]", "\ufeffversion = 1\r\nmusic = 9\r\n\r\n# mine\r\n[keys]"},
		{louder, "# only this", "version = 1\nmusic = 9\n# only this"},
		{faceBy("q"), "version = 1\r", "version = 1\r\r[keys]\rface = [\"q\"]\r"},
		{faceBy("q"), "version = 1\nkeys.mute = '#'\n", "version = 1\nkeys.mute = '#'\nkeys.face = [\"q\"]\n"},
		{faceBy("q"), "version = 1\n[keys]\n# face = 'f'\n# mute = 'm'\n", "version = 1\n[keys]\n# face = 'f'\nface = [\"q\"]\n# mute = 'm'\n"},
		{faceBy("q"), "version = 1\n[keys]\nface = [ # a\n  '#', # b\n  'y',\n] # c\n", "version = 1\n[keys]\nface = [\"q\"] # a\n  # b\n# c\n"},
		{faceBy("f"), "version = 1\n[keys]\nface = 'q' # mine\nmute = 'm'\n", "version = 1\n[keys]\n# mine\nmute = 'm'\n"},
		{faceBy("KeyU"), "version = 1\n[keys]\n", "version = 1\n[keys]\nface = [\"KeyU\"]\nrewind = [\"u\", \"z\"]\n"},
		{func(s *settings.Settings) { s.OpenAll = false }, "version = 1\nopen_all = true\n", "version = 1\n"},
	} {
		s, _ := read(t, c.before)
		c.alter(&s)
		if got, err := s.Over([]byte(c.before)); err != nil || string(got) != c.after {
			t.Errorf("%q became\n%q (%v), want\n%q", c.before, got, err, c.after)
		}
	}
}

func TestAFullListStillReadsWhenPlayAddsItsFixedKey(t *testing.T) {
	const file = "version = 1\n[keys]\nnorth = ['ArrowUp', 'q']\nface = ['!', '@', '$', '%', '^', '&', '*', '(']\n"
	s, _ := read(t, file)
	faceBy("q")(&s)
	after, err := s.Over([]byte(file))
	if got, _ := read(t, string(after)); err != nil || !same(got, s) || len(s.Bindings.Keys[2]) != 9 {
		t.Errorf("%v in\n%s", err, after)
	}
}

func TestAFileIsNeverMadeTooLargeToRead(t *testing.T) {
	s := settings.Defaults()
	s.Zoom = true
	full := "version = 1\n" + strings.Repeat("#", settings.MaxBytes-12)
	if _, err := s.Over([]byte(full)); !strings.Contains(fmt.Sprint(err), "over the limit of 64 KiB") {
		t.Errorf("got %v", err)
	}
}

var someKeys = []string{"q", "x", "u", "1", "#", "=", `"`, "KeyU", "KeyW", "Digit2", "F3", "Escape"}

var someButtons = []string{"A", "B", "X", "L3", "LB"}

// typist writes a readable file by hand. Each comment is numbered.
type typist struct {
	*rapid.T
	lines    []string
	comments int
}

func (w *typist) pick(choices ...string) string {
	return rapid.SampledFrom(choices).Draw(w.T, "choice")
}

func (w *typist) comment() string {
	w.comments++
	return fmt.Sprintf("%s# <%d> %s", w.pick("", " ", "\t"), w.comments, w.pick("", "music = 1", "[keys]", `"é’ # `))
}

func (w *typist) line(code string) {
	if rapid.Bool().Draw(w.T, "commented") {
		code += w.comment()
	}
	w.lines = append(w.lines, w.pick("", "  ")+code)
	if w.pick("", "", "gap") != "" {
		w.lines = append(w.lines, w.pick("", "  ", "# face = 'f'", "# zoom = true", w.comment()))
	}
}

func (w *typist) key(name string) string {
	return w.pick(name, strings.ToUpper(name), `"`+name+`"`) + w.pick("=", " = ", "\t=  ")
}

func (w *typist) bindings(prefix string, names []string) {
	for _, function := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(input.Functions)-1), 0, 6, rapid.ID).Draw(w.T, "functions") {
		code := prefix + w.key(input.Functions[function].Name)
		if w.pick("list", "list", "alone") == "alone" {
			w.line(code + "'" + w.pick(names...) + "'")
			continue
		}
		code += "["
		for range rapid.IntRange(0, 3).Draw(w.T, "names") {
			if code += fmt.Sprintf("%q,", w.pick(names...)); rapid.Bool().Draw(w.T, "broken") {
				w.line(code)
				code = ""
			}
		}
		w.line(code + "]")
	}
}

func handWritten(t *rapid.T) string {
	w := &typist{T: t}
	w.line("")
	w.line(w.key("version") + "1")
	for _, o := range rapid.Permutation(settings.Options).Draw(t, "order")[:rapid.IntRange(0, 6).Draw(t, "options")] {
		if o.Switch != nil {
			w.line(w.key(o.Name) + w.pick("true", "false"))
		} else {
			w.line(w.key(o.Name) + w.pick("10", "+1_0", "0xa"))
		}
	}
	if w.pick("dotted", "table") == "dotted" {
		w.bindings("keys.", someKeys)
	} else {
		w.line(w.pick("[keys]", "[ Keys ]"))
		w.bindings("", someKeys)
	}
	if rapid.Bool().Draw(t, "buttons") {
		w.line("[buttons]")
		w.bindings("", someButtons)
	}
	end := w.pick("\n", "\r\n", "\r")
	return strings.Join(w.lines, end) + w.pick(end, "")
}

// change makes one that play can.
func change(t *rapid.T, s *settings.Settings) {
	o := rapid.SampledFrom(settings.Options).Draw(t, "option")
	source := input.Source{Device: input.ByKeys, Name: rapid.SampledFrom(someKeys[:len(someKeys)-1]).Draw(t, "key")}
	switch kind := rapid.IntRange(0, 6).Draw(t, "change"); {
	case kind == 0:
		s.Bindings = input.Defaults()
	case kind <= 2 && o.Switch != nil:
		*o.Switch(s) = !*o.Switch(s)
	case kind <= 2:
		*o.Number(s) = rapid.IntRange(o.Least, o.Most).Draw(t, "number")
	case kind == 3:
		source = input.Source{Device: input.ByPad, Name: rapid.SampledFrom(someButtons).Draw(t, "button")}
		fallthrough
	default:
		after := s.Bindings
		if after.Bind(rapid.IntRange(0, len(input.Functions)-1).Draw(t, "function"), source); !after.Locked() {
			s.Bindings = after
		}
	}
}

var (
	numbered = regexp.MustCompile(`# (<\d+>|face|zoom)[^\r\n]*`)
	lineEnd  = regexp.MustCompile(`\r\n|\r|\n`)
)

func blankLines(text string) int {
	lines := lineEnd.Split(text, -1)
	return len(slices.DeleteFunc(lines[:len(lines)-1], func(line string) bool { return strings.TrimSpace(line) != "" }))
}

func TestAnyFileReadsBackAsTheNewSettingsWithAllItsComments(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM), unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM),
	}
	rapid.Check(t, func(t *rapid.T) {
		before, saved := handWritten(t), rapid.SampledFrom(encodings).Draw(t, "encoding")
		file, _ := saved.NewEncoder().Bytes([]byte(before))
		s, conflicts, err := settings.Read(file)
		if unchanged, _ := s.Over(file); err != nil || conflicts == nil && !bytes.Equal(unchanged, file) {
			t.Fatalf("with no change, %q became %q (%v)", file, unchanged, err)
		}
		for range rapid.IntRange(1, 6).Draw(t, "changes") {
			change(t, &s)
			if file, err = s.Over(file); err != nil {
				t.Fatal(err)
			}
			after, _ := saved.NewDecoder().String(string(file))
			again, _ := saved.NewEncoder().String(after)
			ends := slices.Compact(lineEnd.FindAllString(before+" "+after, -1))
			switch got, conflicts, err := settings.Read(file); {
			case err != nil || conflicts != nil || !same(got, s):
				t.Fatalf("%q reads as other settings (%v, %q)", after, err, conflicts)
			case !slices.Equal(numbered.FindAllString(after, -1), numbered.FindAllString(before, -1)):
				t.Fatalf("the comments of %q became %q", before, after)
			case again != string(file) || len(ends) > 1 || blankLines(after) < blankLines(before):
				t.Fatalf("the form of %q became %q", before, file)
			case toml.Unmarshal([]byte(lineEnd.ReplaceAllString(after, "\n")), &struct{}{}) != nil:
				t.Fatalf("%q is not TOML", after)
			}
		}
	})
}

func FuzzOver(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("version=1#a\r[[keys]]\nface='''\n#\n'''#b\n[x]\n[keys]\nmute=[#c\n'q']"))
	f.Fuzz(func(t *testing.T, file []byte) {
		s, _, _ := settings.Read(file)
		s.Music, s.OpenAll = (s.Music+1)%10, !s.OpenAll
		faceBy("KeyU")(&s)
		after, err := s.Over(file)
		if got, _, _ := settings.Read(after); len(file) < settings.MaxBytes/2 && (err != nil || !same(got, s)) {
			t.Errorf("%v in %q", err, after)
		}
	})
}
