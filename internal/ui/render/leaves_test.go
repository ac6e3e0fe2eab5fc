package render

import (
	"image"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

var lowPhone = image.Pt(445, 177)

func launchSmall(t *testing.T, device input.Device, size image.Point) tour.Guide {
	t.Helper()
	g, err := tour.Launch("binday", tour.BinDaySeed)
	if err != nil {
		t.Fatal(err)
	}
	g.SetLeaves(func(f *screen.Frame) (int, int) { return Leaves(f, size) })
	g.Handle(input.Intent{From: input.Source{Device: device}})
	return g
}

func swipe(way grid.Direction) input.Intent {
	return input.Intent{Command: input.Move, Way: way, From: input.Source{Device: input.ByTouch, Name: input.Swipe}}
}

func tapTurn(way grid.Direction) input.Intent {
	return input.Intent{Command: input.Click, Target: input.Target{Kind: input.Button, Command: input.Move, Way: way}}
}

func TestTurningAMenuChangesNoneOfItsValues(t *testing.T) {
	g := launchSmall(t, input.ByTouch, lowPhone)
	before := g.Frame().Page.Values[0]
	for step, c := range []struct {
		intent input.Intent
		want   int
	}{
		{swipe(grid.South), 0}, {tapTurn(grid.East), 1}, {tapTurn(grid.West), 0}, {swipe(grid.North), 1}, {swipe(grid.South), 0},
	} {
		g.Handle(c.intent)
		page := g.Frame().Page
		if shown, _ := Leaves(g.Frame(), lowPhone); shown != c.want || page.Selected != 0 || page.Values[0] != before {
			t.Fatalf("step %d shows leaf %d, want %d, of %+v", step, shown, c.want, page)
		}
	}
}

func TestABookTurnsThroughEveryLeafBothWays(t *testing.T) {
	type place struct {
		page string
		leaf int
	}
	size := image.Pt(250, 170)
	g := launchSmall(t, input.ByPad, size)
	g.Choose("How to play")
	here := func() place {
		shown, _ := Leaves(g.Frame(), size)
		return place{g.Frame().Page.Subtitle, shown}
	}
	var read []place
	for len(read) == 0 || here() != read[len(read)-1] {
		read = append(read, here())
		_, count := Leaves(g.Frame(), size)
		g.Move(grid.East)
		if last := read[len(read)-1]; last.leaf+1 < count && here() != (place{last.page, last.leaf + 1}) {
			t.Fatalf("after %v comes %v", last, here())
		}
	}
	divided := false
	for i := len(read) - 2; i >= 0; i-- {
		g.Move(grid.West)
		divided = divided || read[i].leaf > 0
		if here() != read[i] {
			t.Fatalf("going back gives %v, want %v", here(), read[i])
		}
	}
	if !divided {
		t.Error("no page had a second leaf")
	}
}

func TestLongTextAndAFullBinFitAPhone(t *testing.T) {
	long := strings.Repeat("A very long line of a campaign's own. ", 40) + "End."
	card := screen.Card{Caption: "Keep"}
	card.Title, card.Text, card.Sprite = "Fizz", long[:100], "can-red"
	f := *launchSmall(t, input.ByTouch, lowPhone).Frame()
	for name, page := range map[string]*screen.Page{
		"text":  {Title: long[:40], Rows: []screen.Row{{Sprite: "bin", Label: "Bin", Text: long}, {Text: long}}},
		"cards": {Title: "Swap a can", Offer: &card, Cards: []screen.Card{card, card, card, card, card, card}},
	} {
		f.Page = page
		for _, v := range append(phoneViews(true), phoneViews(false)...) {
			checkPhone(t, new(Renderer), name, &f, v)
		}
	}
}

func TestAShortMenuOverTheTitlesSceneIsInAThumbsReach(t *testing.T) {
	page := &screen.Page{Title: "Question", Menu: []string{"Yes", "No"}, Values: make([]screen.Value, 2)}
	f := &screen.Frame{Rules: gametest.Round(t, 1).Campaign, Device: input.ByTouch, Scene: screen.TitleScene, Page: page}
	for _, v := range phoneViews(true) {
		var r Renderer
		r.Draw(f, v.size)
		if panel := r.leavesOf(f).panel; !v.size.Div(2).In(panel) {
			t.Errorf("at %v the panel is at %v", v.size, panel)
		}
	}
}
