package placeable_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/placeable"
)

func TestEveryKindOfALegendHasAClassAndItsOwnPicture(t *testing.T) {
	for _, name := range []string{"classic", "binday", "crypt", "round"} {
		rules, err := campaign.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		classes := placeable.Classes(rules)
		var kinds []string
		for i, class := range classes {
			kinds = append(kinds, class.Kind)
			for _, earlier := range classes[:i] {
				if reflect.DeepEqual(class.Picture, earlier.Picture) {
					t.Errorf("%s: %q looks like %q", name, class.Kind, earlier.Kind)
				}
			}
		}
		slices.Sort(kinds)
		if want := slices.Sorted(maps.Values(rules.FullLegend())); !slices.Equal(kinds, want) {
			t.Errorf("%s has the classes %q, want %q", name, kinds, want)
		}
	}
}
