package campaign

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"image"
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
	// maxFrozenMiB is for a run's copy, which has escapes, pictures, and all that it extends.
	// frozenMargin leaves room for a bin and missed collections to add to it.
	maxFrozenMiB = 8
	frozenMargin = 64 << 10
)

//go:embed builtin/*.toml
var builtin embed.FS

// Art is what a campaign may refer to, and how its own sprites are checked.
type Art struct {
	Sprites, Looks, Backdrops []string
	Sounds, Materials, Tunes  []string
	CheckSprite               func(pixels string) error
	// Trace returns a part of a picture as pixels, with its frames side by side.
	Trace func(picture image.Image, area image.Rectangle, frames int) (pixels string, err error)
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

// Read loads and checks a campaign file that refers to no other. The error lists each fault on a
// line of its own, with the file's name, the line and the key. With no art, the names of
// pictures and sounds go unchecked.
func Read(r io.Reader, filename string, art *Art) (*Campaign, error) {
	check, err := reader{art: art}.readAsWritten(r, &tomlFile{filename: filename})
	if err != nil {
		return nil, err
	}
	return check.c.WithDifficulty(Normal)
}

// reader is how a campaign is read.
type reader struct {
	art *Art
	// shelf is nil if it may read no other file.
	shelf *shelf
	// frozen says that it comes from a run.
	frozen bool
}

func (r reader) find(from *tomlFile, reference string) (string, error) {
	if r.shelf == nil {
		return "", errors.New("this campaign may read no other file")
	}
	return r.shelf.find(from, reference)
}

func (r reader) check(text io.Reader, from *tomlFile) (c *Campaign, warnings []error, err error) {
	check, err := r.readAsWritten(text, from)
	if err != nil {
		return nil, nil, err
	}
	if len(check.c.Freeze()) > maxFrozenMiB<<20-frozenMargin {
		const tooLarge = "%s: with its pictures and all that it extends, it is too large: a run carries at most %d MiB"
		return nil, nil, fmt.Errorf(tooLarge, from.filename, maxFrozenMiB)
	}
	check.warnOfRunaways()
	check.warnOfUndrawable()
	c, err = check.c.WithDifficulty(Normal)
	return c, check.warnings, err
}

// readAsWritten also checks what need not hold once a difficulty or a cycle is frozen in.
func (r reader) readAsWritten(text io.Reader, from *tomlFile) (checker, error) {
	check, err := r.read(text, from)
	if err != nil {
		return checker{}, err
	}
	check.counts()
	return check, check.err()
}

func (r reader) read(text io.Reader, from *tomlFile) (checker, error) {
	d, c, err := r.readMerged(text, from, nil)
	if err != nil {
		return checker{}, err
	}
	if d.tidy("", reflect.ValueOf(c).Elem(), ""); d.failed() {
		return checker{}, d.err()
	}
	// Each stage relies on those before it.
	k := checker{d, r, c, knownTo(c, r.art)}
	for _, stage := range [...]func(){k.pictures, k.pace, k.references, k.mapFiles, k.sketches, k.floors, k.lessons, k.demos} {
		stage()
		if d.failed() {
			return checker{}, d.err()
		}
	}
	for i := range c.Floors {
		c.Floors[i].File = "" // only faults had a use for it
	}
	return k, nil
}

// readMerged decodes a file, over any that it extends. The chain is those that extend it.
func (r reader) readMerged(text io.Reader, from *tomlFile, chain []string) (*document, *Campaign, error) {
	limitMiB := maxFileMiB
	if r.frozen {
		limitMiB = maxFrozenMiB
	}
	d, err := readDocument(text, from, limitMiB)
	if err != nil {
		return nil, nil, err
	}
	c, err := d.decode()
	if err == nil && d.has("extends") {
		c, err = r.extend(d, c, append(chain, from.name))
	}
	return d, c, err
}

func readDocument(r io.Reader, from *tomlFile, limitMiB int) (*document, error) {
	filename := from.filename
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
	from.text = []byte(text)
	d := &document{tomlFile: from, spots: map[string]spot{}}
	d.index()
	if !d.failed() && len(d.spots) == 0 {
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
	return c, nil
}
