package runlink

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/binday-game/binday/internal/rules/game"
)

// A link's start, as it is found among other words. A program may have escaped the # or the =.
var (
	runStart   = regexp.MustCompile(`(?i)(^|#|%23)run(=|%3d)`)
	queryStart = regexp.MustCompile(`(?i)(^|[?&])((campaign|seed|difficulty|bin|missed)=|daily(&|=))|[?&]daily\b`)
)

// IsLink reports whether a text has a link in it, good or bad. Any other text is a seed.
func IsLink(text string) bool {
	text = unwrapped(text)
	return runStart.MatchString(text) || queryStart.MatchString(text) || strings.Contains(text, "://")
}

// Read reads the link in a text, as a chat program or an email may have left it: among other
// words, in brackets, before a full stop, or wrapped over several lines.
func Read(text string) (Link, error) {
	if len(text) > MaxText {
		return Link{}, overLimit(MaxText, "characters")
	}
	joined := unwrapped(text)
	if at := runStart.FindStringIndex(joined); at != nil {
		file, err := openRun(sealedPart(joined[at[1]:]))
		return Link{Run: file}, err
	}
	at := queryStart.FindStringIndex(joined)
	if at == nil {
		return Link{}, ErrEmpty
	}
	return ReadQuery(queryPart(joined[at[0]:]))
}

// ReadFragment reads what follows the # of an address. It finds no run, and no fault, in a fragment
// that is not the game's.
func ReadFragment(fragment string) (Link, error) {
	switch {
	case runStart.MatchString(fragment):
		return Read(fragment)
	case fragment != "" && strings.HasPrefix(runKey, "#"+fragment):
		return Link{}, ErrCutShort
	}
	return Link{}, nil
}

// unwrapped joins a text's lines, less any marks of quotation, and drops what cannot be seen.
func unwrapped(text string) string {
	var joined strings.Builder
	for line := range strings.Lines(visible(text)) {
		joined.WriteString(strings.TrimLeft(strings.TrimSpace(line), "> "))
	}
	return joined.String()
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

// sealedPart closes the gaps in a run's letters. An address bar turns line ends into escapes.
func sealedPart(text string) string {
	text = strings.NewReplacer("%20", "", "%0a", "", "%0d", "", "%09", "").Replace(strings.ToLower(text))
	return strings.Join(strings.Fields(text), "")
}

// queryPart cuts a query off from what follows it.
func queryPart(text string) string {
	if end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '#' }); end >= 0 {
		text = text[:end]
	}
	return strings.ReplaceAll(strings.TrimFunc(text, isMark), "&amp;", "&")
}

// isMark reports whether a character is one that stands round a link or a seed in a sentence.
func isMark(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }

// Seed is a seed as a player has typed or pasted it.
type Seed struct {
	Number uint64
	// Text is what the number is made from. It is the number itself, or else it is hashed.
	Text string
}

// ReadSeed returns the seed that a text most likely means, and then the one that --seed would make of it, if
// that is another. The first leaves out the quotes, spaces and stops that a sentence puts round a seed.
func ReadSeed(text string) []Seed {
	exact := strings.TrimSpace(visible(text))
	likely := strings.Join(strings.Fields(strings.TrimFunc(exact, isAroundSeed)), " ")
	if number := numberPart.FindStringSubmatch(likely); number != nil {
		likely = strings.NewReplacer(",", "", " ", "").Replace(number[2])
	}
	var seeds []Seed
	for _, reading := range []string{likely, exact} {
		if seed := (Seed{game.ParseSeed(reading), reading}); reading != "" && (seeds == nil || seeds[0].Number != seed.Number) {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

// numberPart matches a number as the game labels it, or with its thousands set apart.
var numberPart = regexp.MustCompile(`(?i)^(seed:? ?)?(\d+|\d{1,3}([, ]\d{3})+)$`)

func isAroundSeed(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Quotation_Mark, r) || strings.ContainsRune(".,;:!?…。()[]<>*`#", r)
}

// IsNumber reports whether it is the number that it spells, and not a hash.
func (s Seed) IsNumber() bool {
	_, err := strconv.ParseUint(s.Text, 10, 64)
	return err == nil
}
