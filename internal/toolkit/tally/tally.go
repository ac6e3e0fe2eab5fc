// Package tally sums up what was assumed or skipped in a map, in a line for each reason.
package tally

import "fmt"

// Tally counts the things that share a reason.
type Tally struct {
	reason, first string
	count         int
}

// Add counts a thing, and asks for a description only of the first.
func (t *Tally) Add(describe func() string) {
	if t.count == 0 {
		t.first = describe()
	}
	t.count++
}

// Notes are tallies, in the order that their reasons came up. The zero Notes has none.
type Notes struct {
	tallies  []*Tally
	byReason map[string]*Tally
}

// Of returns the tally for a reason, such as "skipped for having no class".
func (n *Notes) Of(reason string) *Tally {
	if n.byReason == nil {
		n.byReason = map[string]*Tally{}
	}
	if n.byReason[reason] == nil {
		n.byReason[reason] = &Tally{reason: reason}
		n.tallies = append(n.tallies, n.byReason[reason])
	}
	return n.byReason[reason]
}

// Reasons returns how many have come up.
func (n *Notes) Reasons() int { return len(n.tallies) }

// Lines gives each reason that has counted anything, with its first thing and how many more.
func (n *Notes) Lines() (lines []string) {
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
