package sound

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAPassageIsTransposedAndHasTwoArrangements(t *testing.T) {
	only := &theme{"Am", "A4"}
	written := arrange(suite{
		calm:     []part{{from: "A2", line: "1"}},
		passages: []passage{{only, &part{}, []part{{line: "x"}}, 0}, {only, nil, []part{{line: "x"}}, -2}},
	}).body
	for calm, want := range map[bool]string{false: "1 440 | 1 |", true: "110 440 | 98 |"} {
		var got []string
		for _, notes := range written.bars {
			for _, n := range notes {
				if n.part.mood.heard(calm) {
					got = append(got, fmt.Sprintf("%.0f", n.pitch))
				}
			}
			got = append(got, "|")
		}
		if strings.Join(got, " ") != want {
			t.Errorf("calm %v: got %v, want %s", calm, got, want)
		}
	}
	if got := written.harmony[1][0]; got != mustChord("Gm") {
		t.Errorf("the count would take its notes from %v", got)
	}
}

func TestNoPassageComesTwiceOrClimbsAmongTheLastCounts(t *testing.T) {
	secondCount := frequency(lastCountFrom - widestGap)
	for _, s := range []suite{yardBasement(), yardLandfill(), yardIncinerator(), bossBoiler(), bossDustcart(), bossFurnace()} {
		for i, p := range s.passages {
			same := func(q passage) bool { return q.theme == p.theme && q.lead == p.lead && &q.band[0] == &p.band[0] }
			if slices.ContainsFunc(s.passages[:i], same) {
				t.Errorf("passage %d, on %s, is a repeat", i, p.theme.chords)
			}
		}
		for bar, notes := range arrange(s).body.bars {
			if slices.ContainsFunc(notes, func(n note) bool { return n.pitch >= secondCount }) {
				t.Errorf("the tune that opens on %s is too high in bar %d", s.passages[0].theme.chords, bar)
			}
		}
	}
}
