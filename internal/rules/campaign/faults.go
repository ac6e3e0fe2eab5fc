package campaign

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/binday-game/binday/internal/toolkit/pasted"
)

const maxFaults = 20

// tomlFile is one campaign file.
type tomlFile struct {
	// filename is for messages, and name is its place among a mod's files.
	filename, name string
	text           []byte
	// extendedBy is where a mod names it, if it is built in.
	extendedBy spot
}

// spot is a place in a file.
type spot struct {
	*tomlFile
	offset int
}

// nowhere is the offset of a key that is left out, and has no table.
const nowhere = -1

func (s spot) line() int { return 1 + bytes.Count(s.text[:s.offset], []byte("\n")) }

func (s spot) error(message string) error {
	if s.offset == nowhere {
		return fmt.Errorf("%s: %s", s.filename, Printable(message))
	}
	return fmt.Errorf("%s: line %d: %s", s.filename, s.line(), Printable(message))
}

// document is a campaign file with all that it extends: where its keys are, and its faults.
type document struct {
	*tomlFile
	// spots has each key and list entry, by a path such as "enemies[2].hp".
	spots map[string]spot
	// texts are the values that are words, in the file's order.
	texts            []keyedText
	faults, warnings []error
}

var listIndex = regexp.MustCompile(`\[\d+\]`)

func (d *document) failed() bool { return len(d.faults) > 0 }

func (d *document) err() error { return errors.Join(d.faults...) }

func (d *document) has(path string) bool {
	_, given := d.spots[path]
	return given
}

func (d *document) note(path string, offset int) { d.spots[path] = spot{d.tomlFile, offset} }

func parentOf(path string) string { return path[:max(0, strings.LastIndexAny(path, ".["))] }

// spotOf returns where a key is, or its table if it was left out.
func (d *document) spotOf(path string) spot {
	for path != "" && !d.has(path) {
		path = parentOf(path)
	}
	return cmp.Or(d.spots[path], spot{d.tomlFile, nowhere})
}

// isOwn reports whether a key is not inherited, and isBuiltin whether it is from a built-in campaign.
func (d *document) isOwn(path string) bool     { return d.spotOf(path).tomlFile == d.tomlFile }
func (d *document) isBuiltin(path string) bool { return d.spotOf(path).extendedBy.tomlFile != nil }

// ofTwo returns the key to blame when two clash: the later, unless only the earlier is the user's.
func (d *document) ofTwo(earlier, later string) string {
	if d.isBuiltin(later) && !d.isBuiltin(earlier) {
		return earlier
	}
	return later
}

func (d *document) add(fault error) {
	if len(d.faults) < maxFaults {
		d.faults = append(d.faults, fault)
	}
}

func (d *document) faultAt(offset int, message string) {
	d.add(spot{d.tomlFile, offset}.error(message))
}

// fault reports a key at its line, or at its table's if it was left out.
func (d *document) fault(path, message string) {
	if len(d.faults) < maxFaults {
		d.add(d.about(path, message))
	}
}

func (d *document) warn(path, message string) {
	if len(d.warnings) < maxFaults {
		d.warnings = append(d.warnings, d.about(path, message))
	}
}

// about puts a key of a built-in campaign at the user's own table of that name, or else at extends.
func (d *document) about(path, message string) error {
	at := d.spotOf(path)
	message = listIndex.ReplaceAllString(path, "") + " " + message
	if !d.isBuiltin(path) {
		return at.error(message)
	}
	top, _, _ := strings.Cut(path, ".")
	own, origin := at.extendedBy, at.filename
	if name := slices.IndexFunc(d.texts, func(t keyedText) bool { return t.path == top+".name" }); !d.isBuiltin(top) {
		own = d.spotOf(top)
	} else if name >= 0 && listIndex.MatchString(top) {
		origin = fmt.Sprintf("%q in %s", d.texts[name].text, origin)
	}
	return own.error(fmt.Sprintf("%s (it is inherited from %s)", message, origin))
}

var innerLine = regexp.MustCompile(`^(?:line|row) (\d+)[:,] `)

// blockFault reports an error from a block of text, at the file's line for the
// row that it names.
func (d *document) blockFault(path string, err error) {
	match := innerLine.FindStringSubmatch(err.Error())
	if match == nil || !d.has(path) || d.isBuiltin(path) {
		d.fault(path, "cannot be read: "+err.Error())
		return
	}
	at := d.spotOf(path)
	row, _ := strconv.Atoi(match[1])
	// TOML drops a line break straight after the opening quotes.
	if opening, _, _ := bytes.Cut(at.text[at.offset:], []byte("\n")); len(opening) != len(`"""`) {
		row--
	}
	for ; row > 0; row-- {
		at.offset += bytes.IndexByte(at.text[at.offset:], '\n') + 1
	}
	d.add(at.error(listIndex.ReplaceAllString(path, "") + ": " + err.Error()[len(match[0]):]))
}

func (d *document) require(ok bool, path, message string) {
	if !ok {
		d.fault(path, message)
	}
}

// requireKnown reports a name that is not among the known ones.
func (d *document) requireKnown(path, name, what string, known []string) {
	if len(d.faults) < maxFaults && !slices.Contains(known, name) {
		d.fault(path, fmt.Sprintf("is %q, which is not %s%s", name, what, suggestion(name, known)))
	}
}

// Printable keeps what a file says from acting on a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if isUnprintable(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// isUnprintable spares the zero-width joiner and non-joiner, which emoji and some languages need.
func isUnprintable(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) }

// suggestion offers the nearest known name, or all of them if none is near and
// they are few.
func suggestion(name string, known []string) string {
	if len(known) == 0 {
		return ": the campaign has none"
	}
	if lookalike, found := pasted.In(name); found && slices.Contains(known, pasted.Retyped(name)) {
		return ": it has " + lookalike.Advice()
	}
	nearest := slices.MinFunc(known, func(a, b string) int { return editDistance(name, a) - editDistance(name, b) })
	switch {
	case 2*editDistance(name, nearest) <= len(name)+1:
		return fmt.Sprintf(": did you mean %q?", nearest)
	case len(known) <= 24:
		return ": use one of " + strings.Join(known, ", ")
	}
	return fmt.Sprintf(": the nearest is %q", nearest)
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
