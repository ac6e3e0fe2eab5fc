package terrain

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
)

func doors(t testing.TB, size image.Point) (*Layout, *content.Rules) {
	t.Helper()
	source, err := campaign.Builtin("classic")
	if err != nil {
		t.Fatal(err)
	}
	rules := content.Compile(source)
	tiles := NewMap(rules, size)
	for p := range grid.Points(tiles.Bounds()) {
		tiles.Set(p, content.TileID(dungeon.Door))
	}
	tiles.Set(image.Point{}, content.TileID(dungeon.Floor))
	return NewLayout(rules, tiles), rules
}

func TestAChangedLayoutAnswersAfreshAndTheOldOneAsBefore(t *testing.T) {
	shut, rules := doors(t, image.Pt(3, 1))
	start, door, beyond := image.Pt(0, 0), image.Pt(1, 0), image.Pt(2, 0)
	ask := func(l *Layout) string {
		_, reachable := l.StepsTo(start).At(door)
		return fmt.Sprint(l.At(door).Name, " ", reachable, l.SightFrom(start).Visible(beyond))
	}
	before := ask(shut)
	open := shut.With(door, rules.Tiles[dungeon.Floor])
	if before != "door false false" || ask(open) != "floor true true" || ask(shut) != before {
		t.Errorf("it was %s, is %s once opened, and the old one is %s", before, ask(open), ask(shut))
	}
	if shut.With(door, rules.Tiles[dungeon.Floor]) != open {
		t.Error("the same change was worked out twice")
	}
}

func TestAnOldLayoutDoesNotKeepAllThatFollowIt(t *testing.T) {
	const side = 1024
	first, rules := doors(t, image.Pt(side, side))
	var kept []weak.Pointer[Layout]
	last := first
	for x := 1; x <= 60; x++ {
		last = last.With(image.Pt(x, 0), rules.Tiles[dungeon.Floor])
		kept = append(kept, weak.Make(last))
	}
	runtime.GC()
	kept = slices.DeleteFunc(kept, func(p weak.Pointer[Layout]) bool { return p.Value() == nil })
	if most := 2 + mostCached/(side*side); len(kept) > most {
		t.Errorf("%d layouts are still in memory, want %d at most", len(kept), most)
	}
	runtime.KeepAlive(first)
}

// BenchmarkChangeATile changes one tile of a small floor, and finds the way across it.
func BenchmarkChangeATile(b *testing.B) {
	layout, rules := doors(b, image.Pt(13, 9))
	for i := 0; b.Loop(); i++ {
		layout = layout.With(image.Pt(1, 0), rules.Tiles[dungeon.Floor+dungeon.Tile(i%2)])
		layout.StepsTo(image.Point{})
	}
}
