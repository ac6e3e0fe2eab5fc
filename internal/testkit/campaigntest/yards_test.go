package campaigntest_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
)

// noteKeys marks each field that is set anywhere within a value, by its type and its name.
func noteKeys(value reflect.Value, used map[string]bool) {
	switch value.Kind() {
	case reflect.Slice:
		for _, entry := range value.Seq2() {
			noteKeys(entry, used)
		}
	case reflect.Struct:
		for field, content := range value.Fields() {
			if !content.IsZero() {
				used[value.Type().Name()+"."+field.Name] = true
				noteKeys(content, used)
			}
		}
	default:
	}
}

func TestRandomYardsThatPassTheCheckUseEveryKeyOfABuild(t *testing.T) {
	used := map[string]bool{}
	for seed := range uint64(40) {
		text := campaigntest.InYards(rand.New(rand.NewPCG(seed, 0)))
		if c, err := campaign.Read(strings.NewReader(text), "random.toml", nil); err == nil {
			noteKeys(reflect.ValueOf(*c), used)
		}
	}
	if !used["Tile.Fixed"] {
		t.Error("none has a fixed tile")
	}
	for _, table := range []reflect.Type{
		reflect.TypeFor[campaign.Tab](), reflect.TypeFor[campaign.Lining](), reflect.TypeFor[campaign.Large](),
		reflect.TypeFor[campaign.Missed](), reflect.TypeFor[campaign.Modifier](), reflect.TypeFor[campaign.Phase](),
		reflect.TypeFor[campaign.PrizeOdds](), reflect.TypeFor[campaign.Feat](), reflect.TypeFor[campaign.Demo](),
		reflect.TypeFor[campaign.Scene](),
	} {
		for field := range table.Fields() {
			if key := table.Name() + "." + field.Name; !used[key] {
				t.Error("none uses", key)
			}
		}
	}
}
