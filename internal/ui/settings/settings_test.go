package settings_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	_ "github.com/binday-game/binday/internal/testkit/seeded"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
)

const clean = "version = 1\nmusic = 3\nzoom = true\n[keys]\ncounter = [\"q\", \"F3\"]\n[buttons]\npreview = [\"L3\"]\n"

func read(t *testing.T, text string) (settings.Settings, []string) {
	t.Helper()
	s, conflicts, err := settings.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s, conflicts
}

// same compares every field, and takes an empty list for none.
func same(a, b settings.Settings) bool { return fmt.Sprint(a) == fmt.Sprint(b) }

func TestAFileAsPeopleSaveIt(t *testing.T) {
	want, _ := read(t, clean)
	if want.Music != 3 || !want.Zoom || want.Effects != 8 || want.Bindings.Intent(input.Key{Code: "F3"}, 0).Command != input.Counter {
		t.Fatalf("read as %+v", want)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"BOM": "\ufeff" + clean, "UTF-16": utf16, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"by hand": "\n  Version=1 \n\nZOOM = true # big\nMusic = 3\nbuttons.Preview = 'l3'\n[ Keys ]\ncounter = [\" Q\",\n'f3 ',]",
	} {
		if got, conflicts := read(t, text); !same(got, want) || conflicts != nil {
			t.Errorf("%s reads as\n%s%v", name, got.Text(), conflicts)
		}
	}
	if empty, _ := read(t, "# nothing\n"); !same(empty, settings.Defaults()) {
		t.Error("an empty file is not the defaults")
	}
}

func TestABrokenFileIsReportedByLineAndGivesTheDefaults(t *testing.T) {
	for text, want := range map[string]string{
		"music = 3":                                    `it must start with the line "version = 1"`,
		`version = "1"`:                                `line 1: "version" must be a whole number, not text in quotes: write 1 without the quotes`,
		"version = 1\nmusic = 2.5":                     `line 2: "music" must be a whole number from 0 to 10, not 2.5`,
		"version = 1\nmusic\u00a0= 2":                  "line 2: column 6 has a no-break space (U+00A0): type a plain space instead",
		"version = 1\nkeys.face = [“q”]":               `line 2: column 14 has a curly quote (U+201C): type " instead`,
		"version = 1\nkeys.face = [\x93q\x94]":         "line 2: it has a character that is not UTF-8",
		"version = 1\nkeys.face = ['–']":               `line 2: "keys.face" has a dash (U+2013): type - instead`,
		"version = 1\nkeys.face = [1]":                 `line 2: "keys.face" must be a list of names in quotes, as in ["X"], not 1: write "1"`,
		"new = 1\nversion = 2":                         "line 2: this release reads only version = 1",
		"version = 1\nmusic = 3\nzoom = yes":           "line 3: ",
		"version = 1\nmusic = 3\nzoom =":               "line 3: ",
		"version = 1\nmusic = 3\n[keys":                "line 3: ",
		"version = 1\n\nmusic = 11":                    `line 3: "music" must be a whole number from 0 to 10`,
		"version = 1\nmusic = []":                      `line 2: "music" must be a whole number`,
		"version = 1\nzoom = \"true\"":                 `line 2: "zoom" must be true or false`,
		"version = 1\nzoom = true\nZOOM = false":       `line 3: "zoom" is set already, on line 2`,
		"version = 1\n\"\\u001b[2J\" = 1":              `line 2: "\x1b[2j" is not a setting`,
		"version = 1\n[keys]\nzoom = true":             `line 3: "keys.zoom" must be a list of names`,
		"version = 1\n[buttons]\nmusic = 3":            `line 3: "buttons.music" must come before the first [table]`,
		"version = 1\n[keys]\nface = [\"Banana\"]":     `line 3: "keys.face" has "Banana", which is not a key`,
		"version = 1\n[buttons]\nface = [\"q\"]":       "which is not a button",
		"v\x00e\x00":                                   "not UTF-8",
		clean + strings.Repeat("#", settings.MaxBytes): "over the limit of 64 KiB",
	} {
		got, _, err := settings.Read([]byte(text))
		if err == nil || !strings.Contains(err.Error(), want) || !same(got, settings.Defaults()) {
			t.Errorf("%.50q: got %v, want %q and the defaults", text, err, want)
		}
	}
}

func TestConflictsAreSettledAndTold(t *testing.T) {
	s, conflicts := read(t, "version = 1\n[keys]\ncounter = ['x', 'Esc']\nface = ['x']\nback = []\n[buttons]\nwait = ['A']")
	want := []string{
		`line 3: X is for both "Counter" and "Examine", and does the first`, `line 3: Esc is for both "Back, pause" and "Counter", and does the first`,
		`line 4: X is for both "Counter" and "Face", and does the first`, `line 7: A is for both "Wait, jump" and "Confirm", and does the first`,
		"no button is left to confirm or go back with, so the buttons are the usual ones",
	}
	if !slices.Equal(conflicts, want) {
		t.Errorf("told of %q", conflicts)
	}
	if b := s.Bindings; b.Locked() || b.Intent(input.Key{Code: "Escape"}, 0).Command != input.Back || b.Intent(input.Key{Code: "KeyX"}, 'x').Command != input.Counter {
		t.Errorf("settled as %v", b)
	}
}

func TestWhatIsSetInPlayIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := settings.Defaults()
		for _, o := range settings.Options {
			if o.Switch != nil {
				*o.Switch(&s) = rapid.Bool().Draw(t, o.Name)
			} else {
				*o.Number(&s) = rapid.IntRange(o.Least, o.Most).Draw(t, o.Name)
			}
		}
		for range rapid.IntRange(0, 30).Draw(t, "rebindings") {
			source := input.Source{Device: input.ByPad, Name: rapid.SampledFrom([]string{"A", "B", "X", "Y", "LB", "L3"}).Draw(t, "button")}
			if rapid.Bool().Draw(t, "by keys") {
				code := rapid.SampledFrom([]string{"KeyW", "KeyC", "Numpad8", "Quote"}).Draw(t, "code")
				source = s.Bindings.Intent(input.Key{Code: code}, rune(rapid.IntRange(' ', '~').Draw(t, "typed"))).From
			}
			after := s.Bindings
			after.Bind(rapid.IntRange(0, len(input.Functions)-1).Draw(t, "function"), source)
			if !after.Locked() {
				s.Bindings = after
			}
		}
		got, conflicts, err := settings.Read(s.Text())
		if err != nil || conflicts != nil || !same(got, s) || toml.Unmarshal(s.Text(), &struct{}{}) != nil {
			t.Errorf("%v, %v in\n%s", err, conflicts, s.Text())
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(clean))
	f.Add(settings.Defaults().Text())
	f.Fuzz(func(t *testing.T, file []byte) {
		s, _, _ := settings.Read(file)
		if _, conflicts, err := settings.Read(s.Text()); err != nil || conflicts != nil || s.Bindings.Locked() {
			t.Errorf("%v, %v in\n%s", err, conflicts, s.Text())
		}
	})
}
