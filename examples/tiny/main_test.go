package main

import (
	"strings"
	"testing"
)

func TestItPlaysToAnEndWithBitesAndKills(t *testing.T) {
	escapes, bites, kills := 0, 0, 0
	for seed := range uint64(20) {
		g, err := newGame(seed)
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		rats := len(g.rats)
		if err := g.play(strings.NewReader("WASD?\r\n"+strings.Repeat("g", 300)), &out); err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(out.String(), "You escape!\n") {
			escapes++
		} else if !strings.HasSuffix(out.String(), "The rats win.\n") {
			t.Fatalf("seed %d does not end:\n%s", seed, &out)
		}
		bites, kills = bites+5-g.hp, kills+rats-len(g.rats)
	}
	if escapes == 0 || bites == 0 || kills == 0 {
		t.Errorf("%d escapes, %d bites and %d kills", escapes, bites, kills)
	}
}
