package campaign

import (
	"fmt"
	"slices"
	"strings"
)

// Deed is something that the hero can do in a yard, and that a feat can count.
type Deed string

// The deeds.
const (
	Kill Deed = "kill"
	// CollisionKill is an enemy's death by a collision, and HazardKill one by a tile, a trap or a prop.
	CollisionKill Deed = "collision kill"
	HazardKill    Deed = "hazard kill"
	Counter       Deed = "counter"
	// Steal counts each can once.
	Steal Deed = "steal"
	// CleanYard is a yard cleared without the loss of any HP.
	CleanYard Deed = "clean yard"
)

// Span is how long a feat has to be done in.
type Span string

// The spans.
const (
	OneTurn Span = "turn"
	OneYard Span = "yard"
	OneRun  Span = "run"
)

// Spans lists them.
func Spans() []Span { return []Span{OneTurn, OneYard, OneRun} }

// deedWords have a deed's sentence for a count of one, and for more.
type deedWords struct {
	deed      Deed
	one, many string
}

var deeds = []deedWords{
	{Kill, "Kill an enemy", "Kill %d enemies"},
	{CollisionKill, "Kill an enemy by collision", "Kill %d enemies by collision"},
	{HazardKill, "Kill an enemy with terrain or a blast", "Kill %d enemies with terrain or blasts"},
	{Counter, "Counter a spell", "Counter %d spells"},
	{Steal, "Steal a can", "Steal %d different cans"},
	{CleanYard, "Clear a yard unhurt", "Clear %d yards unhurt"},
}

// Feat opens a bin in the menus. It changes nothing in play. A bin with the zero Feat is always open.
type Feat struct {
	Deed   Deed  `toml:"deed,required" text:"name"`
	Count  int32 `toml:"count,required" range:"1,999"`
	Within Span  `toml:"within,required" text:"name"`
}

// String says what to do, as a sentence. It is empty for the zero Feat.
func (f Feat) String() string {
	words, index := find(deeds, func(w *deedWords) bool { return w.deed == f.Deed })
	switch {
	case index < 0:
		return ""
	case f.Count == 1:
		return words.one + "."
	}
	return fmt.Sprintf(words.many+" in one %s.", f.Count, f.Within)
}

func (k checker) feat(path string, f Feat) {
	if f == (Feat{}) {
		return
	}
	known := names(deeds, func(w deedWords) string { return string(w.deed) })
	k.require(slices.Contains(known, string(f.Deed)), path+".deed", "must be one of "+strings.Join(known, ", "))
	k.require(slices.Contains(Spans(), f.Within), path+".within", "must be turn, yard or run")
	if f.Deed == CleanYard {
		k.require(f.Within == OneRun, path+".within", "must be run, for a deed that takes a whole yard")
		k.require(int(f.Count) <= len(k.c.Floors), path+".count", "is more than the campaign's yards")
	}
	if f.Deed == Steal {
		k.require(int(f.Count) <= k.c.stealable(), path+".count", "is more than the cans that can be stolen")
	}
}

// stealable counts the different cans that enemies have.
func (c *Campaign) stealable() (count int) {
	for _, index := range c.Cans() {
		if slices.ContainsFunc(c.Enemies, func(e Enemy) bool { return e.Can == c.Spells[index].Name }) {
			count++
		}
	}
	return count
}
