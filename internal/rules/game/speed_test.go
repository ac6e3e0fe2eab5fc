package game

import (
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
)

func BenchmarkLoadingTheRound(b *testing.B) {
	for b.Loop() {
		theRound(b)
	}
}

func BenchmarkStartingTheRound(b *testing.B) {
	rules, err := campaign.Builtin(campaign.Round)
	for seed := uint64(0); b.Loop() && err == nil; seed++ {
		_, err = New(Setup{Campaign: rules, Seed: seed})
	}
	if err != nil {
		b.Fatal(err)
	}
}
