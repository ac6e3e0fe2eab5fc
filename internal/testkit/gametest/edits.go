package gametest

import (
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
)

// Enemy returns the entry of a setup's campaign that has a glyph, to be changed.
func Enemy(tb testing.TB, setup game.Setup, glyph string) *campaign.Enemy {
	tb.Helper()
	at := slices.IndexFunc(setup.Campaign.Enemies, func(e campaign.Enemy) bool { return e.Glyph == glyph })
	if at < 0 {
		tb.Fatalf("no enemy has the glyph %q", glyph)
	}
	return &setup.Campaign.Enemies[at]
}

// Aftertaste has the hero on a nappy's mark after three waits. Countering it sets off some effects.
func Aftertaste(tb testing.TB, effects ...campaign.Effect) game.Setup {
	tb.Helper()
	setup := RoundOnMap(tb, ".@.p#G", "fizz")
	Enemy(tb, setup, "p").Triggers = []campaign.Trigger{{On: "countered", Effects: effects}}
	return setup
}

// BitterAftertaste is [Aftertaste] with a price of 1 HP, a root for 2, a push and a dud.
func BitterAftertaste(tb testing.TB) game.Setup {
	tb.Helper()
	return Aftertaste(tb,
		campaign.Effect{Do: "damage", Amount: 1, Target: "other"},
		campaign.Effect{Do: "root", Amount: 2, Target: "other"},
		campaign.Effect{Do: "push", Target: "other"},
		campaign.Effect{Do: "dud"},
	)
}

// Runaway has a dustcart that drives, drives and tips, and a hero who outlasts that.
func Runaway(tb testing.TB) game.Setup {
	tb.Helper()
	setup := RoundOnMap(tb, ".........../@.......D../.........../...........", "wrap")
	setup.Campaign.Hero.HP, setup.Campaign.Hero.MaxHP = campaign.MaxYardHP, campaign.MaxYardHP
	Enemy(tb, setup, "D").Spells = []string{"drive", "drive", "tip"}
	return setup
}
