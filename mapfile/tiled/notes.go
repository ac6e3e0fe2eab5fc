package tiled

import "fmt"

// maxReasons keeps the notes to a screenful.
const maxReasons = 20

// tally counts the things that were assumed or skipped for one reason.
type tally struct {
	reason, first string
	count         int
}

// add asks for a description only of the first.
func (t *tally) add(describe func() string) {
	if t.count == 0 {
		t.first = describe()
	}
	t.count++
}

// notes are tallies in the order that their reasons came up.
type notes struct {
	tallies  []*tally
	byReason map[string]*tally
}

func (n *notes) of(reason string) *tally {
	if n.byReason == nil {
		n.byReason = map[string]*tally{}
	}
	if n.byReason[reason] == nil {
		n.byReason[reason] = &tally{reason: reason}
		n.tallies = append(n.tallies, n.byReason[reason])
	}
	return n.byReason[reason]
}

func (n *notes) lines() (lines []string) {
	for _, t := range n.tallies {
		switch {
		case t.count == 1:
			lines = append(lines, t.reason+": "+t.first)
		case t.count > 1:
			lines = append(lines, fmt.Sprintf("%s: %s, and %d more", t.reason, t.first, t.count-1))
		}
	}
	return lines
}
