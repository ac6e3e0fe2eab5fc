package safefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// startWith moves to a new folder of some files.
func startWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		must(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

// expectOnly fails unless these are all the files in the folder, hidden or not.
func expectOnly(t *testing.T, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	found := map[string]string{}
	for _, entry := range entries {
		if !entry.IsDir() {
			text, _ := os.ReadFile(entry.Name()) // a link may lead nowhere
			found[entry.Name()] = string(text)
		}
	}
	if !maps.Equal(found, want) {
		t.Errorf("the folder holds %q, want %q", found, want)
	}
}

type event func()

func (e event) Read([]byte) (int, error) {
	e()
	return 0, io.EOF
}

// halting is the text "new", with something that happens in the middle of it.
func halting(midway event) io.Reader {
	return io.MultiReader(strings.NewReader("n"), midway, strings.NewReader("ew"))
}

func fresh() io.Reader { return strings.NewReader("new") }

func TestNoPartOfAFileIsEverUnderItsName(t *testing.T) {
	startWith(t, map[string]string{"old": "old"})
	watched := func(name, want string) io.Reader {
		return halting(func() {
			if text, err := os.ReadFile(name); string(text) != want || (err == nil) != (want != "") {
				t.Errorf("midway, %s holds %q: %v", name, text, err)
			}
		})
	}
	long := strings.Repeat("x", 250)
	must(t, Write(t.Context(), "old", watched("old", "old")), Write(t.Context(), long, watched(long, "")), Create("made", watched("made", "")))
	expectOnly(t, map[string]string{"old": "new", long: "new", "made": "new"})
}

func TestAFailureLeavesEveryFileAsItWas(t *testing.T) {
	before := map[string]string{"a": "old"}
	ctx, cancel := context.WithCancelCause(t.Context())
	defer cancel(nil)
	for _, c := range []struct {
		last File
		want string
	}{
		{File{"c", iotest.ErrReader(errors.New("no room"))}, "cannot write c: no room"},
		{File{"no/c", fresh()}, "cannot write no/c: "},
		{File{".", fresh()}, "it is a folder"},
		{File{os.DevNull, fresh()}, "it is not an ordinary file"},
		{File{"c", halting(func() { must(t, os.MkdirAll("c/in the way", 0o777)) })}, "cannot write c: "},
		{File{"c", halting(func() { cancel(errors.New("told to stop")) })}, "told to stop"},
	} {
		startWith(t, before)
		err := WriteTogether(ctx, File{"a", fresh()}, File{"b", fresh()}, c.last)
		if message := fmt.Sprint(err); !strings.Contains(message, c.want) || strings.Contains(message, ".tmp") {
			t.Errorf("error %v does not say %q, or names a draft", err, c.want)
		}
		expectOnly(t, before)
	}
}

func TestARunIsSparedEvenIfItCannotBeRead(t *testing.T) {
	sound, err := os.ReadFile("../play/testdata/classic-lost.run")
	must(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(string(sound))
	must(t, err)
	runs := map[string]string{
		"sound": string(sound), "wide": wide, "marked": "\ufeff" + strings.ReplaceAll(string(sound), "\n", "\r\n"),
		"damaged": "binday run 1\nrubbish\n", "newer": "binday run 99\n",
	}
	startWith(t, runs)
	for name := range runs {
		for _, err := range []error{Check(name), Write(t.Context(), name, fresh())} {
			if !strings.Contains(fmt.Sprint(err), "never overwritten") {
				t.Errorf("%s: error %v", name, err)
			}
		}
	}
	expectOnly(t, runs)
}

func TestCheckingChangesNothing(t *testing.T) {
	before := map[string]string{"old.run": "binday runs on", "empty": ""}
	startWith(t, before)
	must(t, Check("old.run"), Check("empty"), Check("new"), Check(os.DevNull), Write(t.Context(), os.DevNull, fresh()))
	if Check("no/such") == nil {
		t.Error("a missing folder passes")
	}
	expectOnly(t, before)
}

func TestCreateGivesWayToAFileThatComesFirst(t *testing.T) {
	startWith(t, map[string]string{"old": "old"})
	rival := halting(func() { must(t, os.WriteFile("raced", []byte("theirs"), 0o644)) })
	for _, err := range []error{Create("old", fresh()), Create("raced", rival)} {
		if !errors.Is(err, fs.ErrExist) {
			t.Errorf("error %v", err)
		}
	}
	expectOnly(t, map[string]string{"old": "old", "raced": "theirs"})
}

func TestAFileIsCreatedWithoutHardLinksToo(t *testing.T) {
	startWith(t, map[string]string{"draft": "new"})
	must(t, claimAndRename("draft", "made"))
	expectOnly(t, map[string]string{"made": "new"})
}
