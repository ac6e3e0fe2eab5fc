package levelgen_test

import (
	"maps"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/levelgen"
)

func TestNewKindsComeAFewAtATimeInTheLastWaveOfEitherYard(t *testing.T) {
	round, err := campaign.Builtin(campaign.Round)
	if err != nil {
		t.Fatal(err)
	}
	rules := content.Compile(round)
	for seed := range uint64(10) {
		deal, err := levelgen.Make(rules, seed, nil)
		if err != nil {
			t.Fatal(err)
		}
		met := map[string]bool{}
		for i, offers := range deal.Offers {
			plan := round.Floors[i]
			if plan.Map != "" {
				continue
			}
			fresh := newKinds(t, offers[0].Yard, met)
			if other := newKinds(t, offers[len(offers)-1].Yard, met); i > 0 && !maps.Equal(fresh, other) {
				t.Errorf("seed %d, yard %d: one choice brings in %v, and the other %v", seed, i+1, fresh, other)
			}
			if plan.Newcomers > 0 && len(fresh) > int(plan.Newcomers) {
				t.Errorf("seed %d, yard %d: it brings in %v", seed, i+1, fresh)
			}
			for name := range fresh {
				if enemy, _ := round.EnemyNamed(name); int(enemy.FirstFloor) > i+1 {
					t.Errorf("seed %d, yard %d: it is too soon for the %s", seed, i+1, name)
				}
			}
			maps.Copy(met, fresh)
			if i == 0 {
				addFirstKinds(round, met)
			}
		}
	}
}

// addFirstKinds adds those that the first yard may have, whether or not it drew them.
func addFirstKinds(round *campaign.Campaign, met map[string]bool) {
	for _, enemy := range round.Enemies {
		met[enemy.Name] = met[enemy.Name] || enemy.FirstFloor == 1
	}
}

// newKinds also checks that they keep to the last wave, unless nothing has been met yet.
func newKinds(t *testing.T, yard *levelgen.Yard, met map[string]bool) map[string]bool {
	t.Helper()
	fresh := map[string]bool{}
	for i, wave := range yard.Waves {
		for _, kind := range wave.Enemies {
			if met[kind.Name] {
				continue
			}
			fresh[kind.Name] = true
			if len(met) > 0 && i < len(yard.Waves)-1 {
				t.Errorf("%s: the %s is first met in wave %d", yard.Title, kind.Name, i+1)
			}
		}
	}
	return fresh
}
