package game_test

import (
	"testing"

	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

func TestNothingIsLaidOverADrainOrABelt(t *testing.T) {
	for _, can := range []string{"shards", "slick"} {
		r := bout{text: "..O../@.z../..E..", cans: can}.after(t, "...E")
		if !r.saw(view.Laid) || r.tileAt(2, 0) != "drain" || r.tileAt(2, 2) != "belt" {
			t.Errorf("%s: %v", can, r)
		}
	}
}

func TestABaleThatComesOntoAMarkedLineStopsIt(t *testing.T) {
	// The archer marks before the Beat, on which a dump leaves a bale between z and the hero.
	b := bout{text: "a.z.@", pinned: true, cans: "blank"}
	open := b.after(t, "...W")
	b.cans = "dump"
	if covered := b.after(t, "...W"); !avoidsHarm(covered, open) {
		t.Error(open, covered)
	}
}

func TestABaleIsNotStunned(t *testing.T) {
	r := bout{text: "@H./.z.", cans: "bell"}.after(t, "...E")
	stunned := map[string]bool{}
	for _, e := range ofType(r.events, view.StatusStarted) {
		stunned[e.Subject.Kind] = stunned[e.Subject.Kind] || e.Status.NoActions
	}
	if stunned["bale"] || !stunned["z"] {
		t.Error(stunned)
	}
}

func TestBurningGroundHurtsALargeBodyOnceATurn(t *testing.T) {
	more := tool("footprint = 'blast'\nrange = 3\neffects = [{ do = 'lay', tile = 'burning grease' }]") + subject("size = 2")
	if r := (bout{text: "...k./@..../.....", cans: "tool", more: more}).after(t, "...E"); r.dealt("k", spell.ByTile) != 1 {
		t.Error(r)
	}
}
