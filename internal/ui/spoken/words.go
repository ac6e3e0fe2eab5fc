package spoken

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// speech is lines, each of one or more sentences about one thing.
type speech []string

// symbols are those that a screen reader would pass over, or read badly.
var symbols = strings.NewReplacer(
	" · ", ", ", " ×", ", times ", "×", " times",
	"↑", "Up", "↓", "Down", "←", "Left", "→", "Right",
)

// say adds a line of sentences, unless all are empty.
func (s *speech) say(sentences ...string) {
	if said := line(sentences...); said != "" {
		*s = append(*s, said)
	}
}

// line joins sentences, each with a capital and a stop.
func line(sentences ...string) string {
	var whole []string
	for _, sentence := range sentences {
		sentence = strings.Join(strings.Fields(symbols.Replace(sentence)), " ")
		if sentence == "" {
			continue
		}
		if !strings.ContainsAny(sentence[len(sentence)-1:], ".!?") {
			sentence += "."
		}
		whole = append(whole, narrate.Capital(sentence))
	}
	return strings.Join(whole, " ")
}

// joined joins the parts that are not empty.
func joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), between)
}

// either joins alternatives, and says once a verb that they share: "face north or south".
func either(choices ...string) string {
	said, shared := make([]string, len(choices)), ""
	for i, choice := range choices {
		said[i] = choice
		verb, rest, _ := strings.Cut(choice, " ")
		if verb == shared {
			said[i] = rest
		}
		shared = verb
	}
	return joined(" or ", said...)
}

// labelled returns "label: a, b", or nothing if there are no parts.
func labelled(label string, parts ...string) string {
	if text := joined(", ", parts...); text != "" {
		return label + ": " + text
	}
	return ""
}

// offset says where a tile is from another, as in "3 east 1 north", the longer leg first.
func offset(from, to image.Point) string {
	d := to.Sub(from)
	across := leg(d.X, grid.West, grid.East)
	down := leg(d.Y, grid.North, grid.South)
	switch {
	case d == image.Point{}:
		return "here"
	case d.Y*d.Y > d.X*d.X:
		return joined(" ", down, across)
	}
	return joined(" ", across, down)
}

func leg(length int, less, more grid.Direction) string {
	switch {
	case length < 0:
		return fmt.Sprintf("%d %v", -length, less)
	case length > 0:
		return fmt.Sprintf("%d %v", length, more)
	}
	return ""
}

// atMost keeps the first few of a list, and counts the rest.
func atMost(most int, parts []string) []string {
	if len(parts) <= most+1 {
		return parts
	}
	return append(parts[:most:most], fmt.Sprintf("and %d more", len(parts)-most))
}
