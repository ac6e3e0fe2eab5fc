package runlink

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A link's start, as it is found among other words. A program may have escaped the # or the =.
var (
	runStart   = regexp.MustCompile(`(?i)(^|#|%23)run(=|%3d)`)
	queryStart = regexp.MustCompile(`(^|\?)(\S*&)?((campaign|seed|difficulty|bin|missed)=|daily[&=])|\?(\S*&)?daily\b`)
	// queryRest is a word that must be the rest of a query from the line before.
	queryRest = regexp.MustCompile(`[=&]|^\d+\W*$`)
)

// IsLink reports whether a text has a link in it, good or bad. Any other text is a [Seed].
func IsLink(text string) bool {
	joined := strings.Join(linesOf(text), "")
	return runStart.MatchString(joined) || queryStart.MatchString(joined) || strings.Contains(joined, "://") ||
		strings.HasPrefix(joined, NoAddress+"#") || strings.HasPrefix(joined, NoAddress+"?")
}

// Read reads the link in a text, as a chat program or an email may have left it: among other
// words, in brackets, before a full stop, or wrapped over several lines.
func Read(text string) (Link, error) {
	if len(text) > MaxText {
		return Link{}, overLimit(MaxText, "characters")
	}
	lines := linesOf(text)
	joined := strings.Join(lines, "")
	if at := runStart.FindStringIndex(joined); at != nil {
		file, err := openRun(sealedPart(joined[at[1]:]))
		return Link{Run: file}, err
	}
	words := strings.Fields(joinQuery(lines))
	index := slices.IndexFunc(words, queryStart.MatchString)
	if index < 0 {
		return Link{}, ErrEmpty
	}
	return ReadQuery(queryOf(words[index]))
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

// sealedPart closes the gaps in a run's letters. An address bar turns them into escapes.
func sealedPart(text string) string {
	text = strings.NewReplacer("%20", "", "%0a", "", "%0d", "", "%09", "").Replace(strings.ToLower(text))
	return strings.Join(strings.Fields(text), "")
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

// queryOf cuts a query out of its address.
func queryOf(address string) string {
	if _, after, found := strings.Cut(address, "?"); found {
		address = after
	}
	if end := strings.IndexAny(address, `#)]>"`); end >= 0 {
		address = address[:end]
	}
	return strings.ReplaceAll(strings.TrimFunc(address, isMark), "&amp;", "&")
}

// isMark reports whether a character may be one that stands round a link in a sentence.
func isMark(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
