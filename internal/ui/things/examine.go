package things

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/narrate"
)

// Describe tells of all that the hero knows to be on a tile, topmost first.
func (l List) Describe(p image.Point) (entries []narrate.Entry) {
	v := l.view
	if !v.Seen.At(p) {
		return []narrate.Entry{{Title: "Unexplored", Text: "You have not seen this place."}}
	}
	counts := map[narrate.Entry]int{}
	for _, t := range l.topmostFirst(p) {
		// Scraps are worth a word only where there is nothing else.
		if t.Layer == Remains && len(entries) > 0 {
			continue
		}
		entry := t.describe()
		if entry.Sprite == "" {
			entry.Symbol = t.Symbol
		}
		counts[entry]++
		if counts[entry] == 1 {
			entries = append(entries, entry)
		}
		if t.Body == &v.Hero {
			entries = append(entries, narrate.HeroStatuses(v)...)
		}
	}
	for i, entry := range entries {
		if counts[entry] > 1 {
			entries[i].Title += fmt.Sprintf(" ×%d", counts[entry])
		}
	}
	if len(entries) == 0 {
		entries = append(entries, narrate.Terrain(v, v.Terrain.At(p)))
	}
	last := &entries[len(entries)-1]
	last.Text += narrate.Reach(v, p)
	if !v.Visible.At(p) {
		last.Text += " Out of sight."
	}
	return entries
}

func (l List) topmostFirst(p image.Point) (there []Thing) {
	for _, t := range l.all {
		if p.In(t.Box()) {
			there = append(there, t)
		}
	}
	slices.SortStableFunc(there, func(a, b Thing) int { return cmp.Compare(b.Layer, a.Layer) })
	return there
}

// Stops lists the tiles that examine goes round: bodies, hatches, items, and the ways down.
func (l List) Stops() (tiles []image.Point) {
	ranked := slices.DeleteFunc(slices.Clone(l.all), func(t Thing) bool { return t.rank == 0 })
	slices.SortStableFunc(ranked, func(a, b Thing) int { return cmp.Compare(a.rank, b.rank) })
	listed := map[image.Point]bool{}
	for _, t := range ranked {
		if !listed[t.At] {
			listed[t.At] = true
			tiles = append(tiles, t.At)
		}
	}
	return tiles
}
