package campaign

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Default is the campaign played when none is named.
const Default = "binday"

const (
	formatVersion = 1
	maxFileMiB    = 1
)

//go:embed builtin/*.toml
var builtin embed.FS

// Art is what a campaign may refer to, and how its own sprites are checked.
type Art struct {
	Sprites, Looks, Backdrops []string
	Sounds, Materials, Tunes  []string
	CheckSprite               func(pixels string) error
	// Undrawable returns the characters of a text that the font lacks.
	Undrawable func(text string) []string
}

// Round is the main campaign. Its name alone means its newest edition.
const Round = "round"

// editionMark goes between the name of a built-in campaign and its edition, as in round@1. A
// file's name has it if the campaign has editions, of which none ever changes once released.
const editionMark = "@"

// Names lists the built-in campaigns, without their editions.
func Names() []string {
	return slices.Compact(names(builtinFiles(), func(file string) string {
		name, _, _ := strings.Cut(file, editionMark)
		return name
	}))
}

func builtinFiles() []string {
	files, _ := fs.Glob(builtin, "builtin/*.toml") // the pattern is well formed
	return names(files, func(file string) string { return strings.TrimSuffix(path.Base(file), ".toml") })
}

// Source returns the file of a built-in campaign, named in any letter case.
func Source(name string) (string, error) {
	file := normalName(name)
	newest := file
	for edition := 1; slices.Contains(builtinFiles(), withEdition(file, edition)); edition++ {
		newest = withEdition(file, edition)
	}
	data, err := builtin.ReadFile("builtin/" + newest + ".toml")
	if err == nil {
		return string(data), nil
	}
	if plain, _, _ := strings.Cut(file, editionMark); slices.Contains(Names(), plain) {
		return "", fmt.Errorf("this release has no edition %q: %q alone means the newest that it has", name, plain)
	}
	return "", fmt.Errorf("unknown campaign %q: the campaigns are %s", name, strings.Join(Names(), ", "))
}

func withEdition(name string, edition int) string { return name + editionMark + strconv.Itoa(edition) }

// FullName returns its name with its edition, if it has one, as links and dailies give it.
func (c *Campaign) FullName() string {
	if c.Edition == 0 {
		return c.Name
	}
	return withEdition(c.Name, int(c.Edition))
}

// Builtin loads a built-in campaign. Its art is checked by tests, not here.
func Builtin(name string) (*Campaign, error) {
	source, err := Source(name)
	if err != nil {
		return nil, err
	}
	return Read(strings.NewReader(source), name, nil)
}

// Read loads and checks a campaign file. The error lists each fault on a line of
// its own, with the file's name, the line and the key. With no art, the names of
// pictures and sounds go unchecked.
func Read(r io.Reader, filename string, art *Art) (*Campaign, error) {
	check, err := readAsWritten(r, filename, art)
	if err != nil {
		return nil, err
	}
	return check.c.WithDifficulty(Normal)
}

// Check is [Read], and also warns of what can be played but is unlikely to be meant.
// Warnings have the form of faults.
func Check(r io.Reader, filename string, art *Art) (c *Campaign, warnings []error, err error) {
	check, err := readAsWritten(r, filename, art)
	if err != nil {
		return nil, nil, err
	}
	check.warnOfRunaways()
	check.warnOfUndrawable()
	c, err = check.c.WithDifficulty(Normal)
	return c, check.faults, err
}

// readAsWritten also checks what need not hold once a difficulty or a cycle is frozen in.
func readAsWritten(r io.Reader, filename string, art *Art) (checker, error) {
	check, err := read(r, filename, art, maxFileMiB)
	if err != nil {
		return checker{}, err
	}
	check.counts()
	return check, check.err()
}

func read(r io.Reader, filename string, art *Art, limitMiB int) (checker, error) {
	d, err := readDocument(r, filename, limitMiB)
	if err != nil {
		return checker{}, err
	}
	c, err := d.decode()
	if err != nil {
		return checker{}, err
	}
	// Each stage relies on those before it.
	check := checker{d, c, art, knownTo(c, art)}
	stages := [...]func(){check.pace, check.references, check.sketches, check.floors, check.lessons, check.demos}
	for _, stage := range stages {
		stage()
		if d.failed() {
			return checker{}, d.err()
		}
	}
	return check, nil
}

func readDocument(r io.Reader, filename string, limitMiB int) (*document, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	data, err := io.ReadAll(io.LimitReader(decoded, int64(limitMiB)<<20+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filename, err)
	}
	if len(data) > limitMiB<<20 {
		return nil, fmt.Errorf("%s: the file is too large: the limit is %d MiB", filename, limitMiB)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, fmt.Errorf("%s: this is not UTF-8 text, or UTF-16 with a byte order mark: save it as UTF-8", filename)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	d := &document{filename: filename, text: []byte(text), offsets: map[string]int{}}
	d.index()
	if !d.failed() && len(d.offsets) == 0 {
		return nil, fmt.Errorf(`%s: the file is empty: it needs at least version, name, title, hero and floors `+
			`("binday campaign show %s" prints one to start from)`, filename, Default)
	}
	return d, d.err()
}

func (d *document) decode() (*Campaign, error) {
	c := &Campaign{}
	err := toml.Unmarshal(d.text, c)
	if decoding, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := decoding.Position()
		return nil, fmt.Errorf("%s: line %d: %s", d.filename, line, Printable(strings.TrimPrefix(err.Error(), "toml: ")))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %s", d.filename, Printable(err.Error()))
	}
	d.tidy("", reflect.ValueOf(c).Elem(), "")
	return c, d.err()
}
