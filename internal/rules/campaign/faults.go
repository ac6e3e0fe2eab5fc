package campaign

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const maxFaults = 20

// document is a campaign file's text, where its keys are, and its faults.
type document struct {
	filename string
	text     []byte
	// offsets has each key and list entry, by a path such as "enemies[2].hp".
	offsets map[string]int
	// texts are the values that are words, in the file's order.
	texts  []keyedText
	faults []error
}

var listIndex = regexp.MustCompile(`\[\d+\]`)

func (d *document) failed() bool { return len(d.faults) > 0 }

func (d *document) err() error { return errors.Join(d.faults...) }

func (d *document) has(path string) bool {
	_, given := d.offsets[path]
	return given
}

func (d *document) line(offset int) int { return 1 + bytes.Count(d.text[:offset], []byte("\n")) }

func (d *document) faultAt(offset int, message string) {
	if len(d.faults) < maxFaults {
		d.faults = append(d.faults, fmt.Errorf("%s: line %d: %s", d.filename, d.line(offset), Printable(message)))
	}
}

// fault reports a key at its line, or at its table's if it was left out.
func (d *document) fault(path, message string) {
	given := path
	for given != "" && !d.has(given) {
		given = given[:max(0, strings.LastIndexAny(given, ".["))]
	}
	d.faultAt(d.offsets[given], listIndex.ReplaceAllString(path, "")+" "+message)
}

var innerLine = regexp.MustCompile(`^(?:line|row) (\d+)[:,] `)

// blockFault reports an error from a block of text, at the file's line for the
// row that it names.
func (d *document) blockFault(path string, err error) {
	match := innerLine.FindStringSubmatch(err.Error())
	if match == nil {
		d.fault(path, "cannot be read: "+err.Error())
		return
	}
	offset := d.offsets[path]
	row, _ := strconv.Atoi(match[1])
	// TOML drops a line break straight after the opening quotes.
	if opening, _, _ := bytes.Cut(d.text[offset:], []byte("\n")); len(opening) != len(`"""`) {
		row--
	}
	for ; row > 0; row-- {
		offset += bytes.IndexByte(d.text[offset:], '\n') + 1
	}
	d.faultAt(offset, listIndex.ReplaceAllString(path, "")+": "+err.Error()[len(match[0]):])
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
		if unicode.IsGraphic(r) || r == '\u200d' { // the joiner within an emoji
			return r
		}
		return unicode.ReplacementChar
	}, text)
}

// suggestion offers the nearest known name, or all of them if none is near and
// they are few.
func suggestion(name string, known []string) string {
	if len(known) == 0 {
		return ": the campaign has none"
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
