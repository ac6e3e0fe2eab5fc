package runlink

import (
	"errors"
	"regexp"
	"strings"
	"unicode"

	"github.com/binday-game/binday/internal/runs/play"
)

// A link's start, as it is found among other words. A program may have escaped the # or the =.
var (
	runStart   = regexp.MustCompile(`(?i)(^|#|%23)run(=|%3d)`)
	queryStart = regexp.MustCompile(`(^|\?)([^\s?]*&)?((campaign|seed|difficulty|bin|missed)=|daily[&=])|\?([^\s?]*&)?daily\b`)
	// queryRest is a word that must be the rest of a query from the line before, and not another link.
	queryRest = regexp.MustCompile(`^[^?/]*[=&]|^\d+\W*$`)
)

// IsLink reports whether a text has a link in it, good or bad. Any other text is a [Seed].
func IsLink(text string) bool {
	joined := strings.Join(linesOf(text), "")
	return runStart.MatchString(joined) || queryStart.MatchString(joined) || strings.Contains(joined, "://") ||
		strings.HasPrefix(joined, NoAddress+"#") || strings.HasPrefix(joined, NoAddress+"?")
}

// Read reads the link in a text, as a chat program or an email may have left it: among other
// words, in brackets, before a full stop, or wrapped over several lines.
func Read(text string) (Link, error) { return ReadWith(text, nil) }

// ReadWith is [Read], with a meter that follows the verifying of a run, and may stop it.
func ReadWith(text string, meter play.Meter) (Link, error) {
	if len(text) > MaxText {
		return Link{}, overLimit(MaxText, "characters")
	}
	lines := linesOf(text)
	joined := strings.Join(lines, "")
	if at := runStart.FindStringIndex(joined); at != nil {
		file, err := openRun(joined[at[1]:], meter)
		return Link{Run: file}, err
	}
	for word := range strings.FieldsSeq(joinQuery(lines)) {
		if at := queryStart.FindStringIndex(word); at != nil {
			return ReadQuery(queryOf(word[at[0]:]))
		}
	}
	return Link{}, ErrEmpty
}

// IsRunFragment reports whether what follows the # of an address is a run, or the start of one.
func IsRunFragment(fragment string) bool {
	return runStart.MatchString(fragment) || fragment != "" && strings.HasPrefix(runKey, "#"+fragment)
}

// linesOf leaves out the marks of a quotation, and all that cannot be seen.
func linesOf(text string) (lines []string) {
	for line := range strings.Lines(visible(text)) {
		lines = append(lines, strings.TrimLeft(strings.TrimSpace(line), "> "))
	}
	return lines
}

// visible drops byte order marks, soft hyphens and spaces of no width.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
}

// gaps undoes the escapes that an address bar makes of spaces and line ends. An ellipsis ends a word too.
var gaps = strings.NewReplacer("%20", " ", "%09", " ", "%0a", "", "%0d", "", "…", " ", "%e2%80%a6", " ", "...", " ")

// unsealAmongWords is [unseal] for letters that may have gaps in them, and words after them.
func unsealAmongWords(text string) ([]byte, error) {
	words := strings.Fields(gaps.Replace(strings.ToLower(text)))
	body, err := unseal(strings.Join(words, ""))
	if errors.Is(err, ErrAltered) {
		// The words after a cut may have made up the length.
		_, err = unseal(words[0])
	}
	return body, err
}

// joinQuery joins the lines of a query, but does not add the next sentence to its seed.
func joinQuery(lines []string) string {
	var joined strings.Builder
	for _, line := range lines {
		if first, _, _ := strings.Cut(line, " "); !queryRest.MatchString(first) {
			joined.WriteByte(' ')
		}
		joined.WriteString(line)
	}
	return joined.String()
}

// queryOf returns the query that a word starts with. It keeps a last mark that may show a cut.
func queryOf(word string) string {
	if end := strings.IndexAny(word, `#)]>"|—`); end >= 0 {
		word = word[:end]
	}
	word = strings.TrimLeftFunc(strings.ReplaceAll(word, "&amp;", "&"), isMark)
	return strings.TrimRightFunc(word, func(r rune) bool { return isMark(r) && r != '@' && r != '&' })
}

// isMark reports whether a character may be one that stands round a link in a sentence.
func isMark(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
