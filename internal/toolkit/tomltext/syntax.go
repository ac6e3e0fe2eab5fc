// Package tomltext reads the TOML files that the game keeps, and says what is wrong with any in the
// words of someone who typed it.
package tomltext

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/binday-game/binday/internal/toolkit/pasted"
)

// maxSuspects is how many lookalikes of a line are tried, since each costs a reading of the file.
const maxSuspects = 8

// Fault is why a text is not TOML. Its cause has nothing that could act on a terminal.
type Fault struct {
	Offset, Line int
	Cause        string
	// IsPasted says that the cause is a lookalike character.
	IsPasted bool
}

func (f Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Cause) }

// FaultOf returns what stopped a parser, if anything did. The text's lines must end in LF.
func FaultOf(parser *unstable.Parser) (fault Fault, failed bool) {
	offset, message, failed := stop(parser)
	if !failed {
		return Fault{}, false
	}
	text := parser.Data()
	start := bytes.LastIndexByte(text[:offset], '\n') + 1
	fault = Fault{Offset: offset, Line: 1 + bytes.Count(text[:start], []byte("\n"))}
	if at, lookalike, found := culprit(text, start, offset); found {
		fault.Cause = fmt.Sprintf("column %d has %s", 1+utf8.RuneCount(text[start:at]), lookalike.Advice())
		fault.IsPasted = true
	} else {
		fault.Cause = reworded(message, text[offset:])
	}
	return fault, true
}

func stop(parser *unstable.Parser) (offset int, message string, failed bool) {
	text, err := parser.Data(), parser.Error()
	if err == nil {
		return len(text), "", false
	}
	offset = len(text)
	if syntax, is := errors.AsType[*unstable.ParserError](err); is {
		// The highlight is a slice of the text, but at the very end it may be empty.
		offset = min(offset, cap(text)-cap(syntax.Highlight))
	}
	for offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]) && text[offset-1] >= utf8.RuneSelf {
		offset--
	}
	return offset, err.Error(), true
}

// culprit finds a lookalike that the parser stopped at, or else one on that line which, once
// it is retyped, lets the parser past the line. Others are innocent, as within quotes.
func culprit(text []byte, start, stopped int) (offset int, lookalike pasted.Lookalike, found bool) {
	first, _ := utf8.DecodeRune(text[stopped:])
	if lookalike, found = pasted.Of(first); found {
		return stopped, lookalike, true
	}
	line, _, _ := bytes.Cut(text[start:], []byte("\n"))
	tried := 0
	for i, r := range string(line) {
		if lookalike, found = pasted.Of(r); !found {
			continue
		}
		retyped := slices.Concat(line[:i], []byte(lookalike.Plain), line[i+utf8.RuneLen(r):])
		if parsesPast(slices.Concat(text[:start], retyped, text[start+len(line):]), start+len(retyped)) {
			return start + i, lookalike, true
		}
		if tried++; tried == maxSuspects {
			break
		}
	}
	return 0, pasted.Lookalike{}, false
}

func parsesPast(text []byte, offset int) bool {
	var parser unstable.Parser
	parser.Reset(text)
	for more := true; more; {
		more = parser.NextExpression()
	}
	stopped, _, failed := stop(&parser)
	return !failed || stopped > offset
}

// reworded explains the parser's message about the start of some text.
func reworded(message string, rest []byte) string {
	says := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(message, phrase) })
	}
	first, size := utf8.DecodeRune(rest)
	switch {
	case says("invalid UTF-8") || first == utf8.RuneError && size > 0:
		return "it has a character that is not UTF-8: save the file as UTF-8"
	case says("expected value, not end") || says("at start of value") && strings.ContainsRune("\n#", first):
		return "the value is missing"
	case says("at start of value", "expected keyword", "strings must be quoted"):
		return "text needs quotes round it, and true and false are in small letters"
	case says("cannot have new lines", "unterminated", "not terminated"):
		return "the closing quote is missing"
	case says("escape"):
		return `within double quotes, type \\ for a backslash`
	case size > 1: // the parser names only a character's first byte
		return strings.Replace(message, fmt.Sprintf("%#U", rest[0]), fmt.Sprintf("%#U", first), 1)
	}
	return message
}
