package gametest_test

import (
	"reflect"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func sharedKinds(t *testing.T, of reflect.Type) {
	t.Helper()
	switch of.Kind() {
	case reflect.Map, reflect.Pointer, reflect.Interface:
		t.Errorf("copies would share a %v", of)
	case reflect.Slice:
		sharedKinds(t, of.Elem())
	case reflect.Struct:
		for field := range of.Fields() {
			sharedKinds(t, field.Type)
		}
	default:
	}
}

func TestEachSetupHasACampaignOfItsOwn(t *testing.T) {
	sharedKinds(t, reflect.TypeFor[campaign.Campaign]())
	gametest.Round(t, 1).Campaign.Spells[0].Effects[0].Amount++
	want, err := campaign.Builtin(campaign.Round)
	if err != nil || !reflect.DeepEqual(gametest.Round(t, 1).Campaign, want) {
		t.Error("a change to one has reached the next", err)
	}
}
