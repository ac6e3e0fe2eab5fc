package runfile

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/binday-game/binday/internal/rules/view"
)

// ErrNotARun is the error for some other kind of file.
var ErrNotARun = errors.New("this is not a Bin Day run file")

// File is the good part of a run file.
type File struct {
	Header
	Steps []Step
	// Summary is nil if the run is unfinished, or the file stops short.
	Summary *Summary

	// Damage says why the good part ends early. It is nil for a file that is
	// merely cut short, as a crash leaves it.
	Damage error
	// Ended says that the run was finished, even if that is past the damage.
	Ended bool
	// Size is the bytes of the good part, after which Encoder carries on. It is 0 if
	// the file is damaged or has been re-encoded, and so cannot be added to.
	Size    int
	Encoder Encoder
}

// Yard returns the one that a run of yards has reached, from 1.
func (f *File) Yard() int {
	yard := 1
	for _, step := range f.Steps {
		if step.Action.Verb == view.Enter {
			yard++
		}
	}
	return yard
}

// Read reads all that is good of a file. It fails only if that is nothing. Like a
// map, the file may have been given a byte order mark or other line ends.
func Read(r io.Reader) (*File, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > MaxBytes {
		return nil, fmt.Errorf("the file is too large: the limit is %d MiB", MaxBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNotARun, err)
	}
	first, rest, _ := bytes.Cut(text, []byte("\n"))
	number, isRun := bytes.CutPrefix(bytes.TrimSpace(first), []byte(magic))
	found, err := strconv.ParseUint(string(number), 10, 31)
	if !isRun || err != nil || found == 0 {
		return nil, ErrNotARun
	}
	if found > version {
		const message = "the run is from a newer version of the game: its format is %d, and this release reads up to %d"
		return nil, fmt.Errorf(message, found, version)
	}
	f := &File{}
	used, records := f.readRecords(rest)
	switch {
	case records == 0 && f.Damage == nil:
		return nil, errors.New("the run file is cut short before its first turn")
	case records == 0:
		return nil, fmt.Errorf("nothing of the run can be read: %w", f.Damage)
	case f.Damage == nil && bytes.Equal(raw, text):
		f.Size = len(first) + 1 + used
	}
	f.Ended = f.Summary != nil || f.Damage != nil && bytes.Contains(rest[used:], []byte(` end {`))
	return f, nil
}

func (f *File) readRecords(text []byte) (used, records int) {
	const shortestTurn = len("00000000 turn 0 east\n")
	f.Steps = slices.Grow(f.Steps, min(bytes.Count(text, []byte(" turn ")), len(text)/shortestTurn))
	number, names := 1, actionNames{}
	for line := range bytes.Lines(text) {
		number++
		ended := line[len(line)-1] == '\n'
		if ended && len(bytes.TrimSpace(line)) == 0 {
			used += len(line)
			continue
		}
		record, intact := f.check(bytes.TrimRight(line, " \t\r\n"))
		if !intact && !ended && !f.hasSpoiltEnd(line) {
			break // a write that was cut short is not damage
		}
		if !intact || !f.take(record, records == 0, names) {
			f.Damage = fmt.Errorf("line %d is damaged", number)
			break
		}
		f.Encoder.midLine = !ended
		f.Encoder.sum = crc32.Update(f.Encoder.sum, crc32.IEEETable, record)
		used, records = used+len(line), records+1
	}
	return used, records
}

// hasSpoiltEnd reports whether a line is sound, but for something else in place of its line end.
func (f *File) hasSpoiltEnd(line []byte) bool {
	_, intact := f.check(line[:len(line)-1])
	return intact
}

// check reports whether a line has the checksum that the next one should.
func (f *File) check(line []byte) (record []byte, intact bool) {
	sum, record, _ := bytes.Cut(line, []byte(" "))
	var number [crc32.Size]byte
	var want [2 * crc32.Size]byte
	binary.BigEndian.PutUint32(number[:], crc32.Update(f.Encoder.sum, crc32.IEEETable, record))
	hex.Encode(want[:], number[:])
	return record, bytes.Equal(sum, want[:])
}

// take reports whether a record makes sense where it is, and if so keeps it.
func (f *File) take(record []byte, first bool, names actionNames) bool {
	kind, body, _ := bytes.Cut(record, []byte(" "))
	switch {
	case first:
		return string(kind) == "run" && json.Unmarshal(body, &f.Header) == nil
	case f.Summary != nil:
		return false
	case string(kind) == "end":
		var summary Summary
		if json.Unmarshal(body, &summary) == nil {
			f.Summary = &summary
		}
		return f.Summary != nil
	}
	return string(kind) == "turn" && f.takeStep(body, names)
}

func (f *File) takeStep(body []byte, names actionNames) bool {
	digits, name, _ := bytes.Cut(body, []byte(" "))
	digest, err := strconv.ParseUint(string(digits), 16, 32)
	step := Step{Digest: uint32(digest)}
	if at := bytes.IndexByte(name, '{'); at >= 0 {
		step.Ride = &Ride{}
		err = errors.Join(err, json.Unmarshal(name[at:], step.Ride))
		name = name[:at]
	}
	var known bool
	step.Action, known = names.parse(name)
	if err != nil || !known {
		return false
	}
	if ride := step.Ride; ride != nil {
		f.Encoder.rides++
		badLength := ride.Frames < 0 || ride.Frames > MaxRideFrames
		if step.Action.Verb != view.Ride || f.Encoder.rides > maxRides || badLength {
			return false
		}
	}
	f.Steps = append(f.Steps, step)
	return true
}

// actionNames has those that have been parsed, since a long run says the same few again and again.
type actionNames map[string]view.Action

func (n actionNames) parse(name []byte) (action view.Action, known bool) {
	if action, known = n[string(name)]; known {
		return action, true
	}
	if action, known = view.ParseAction(string(name)); known {
		n[string(name)] = action
	}
	return action, known
}
