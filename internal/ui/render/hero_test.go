package render

import (
	"testing"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/screen"
)

func TestEachBinIsItselfInTheStreetAndInAChute(t *testing.T) {
	round, ride := gametest.Round(t, 0).Campaign, play.StartRide(chute.WorldOne()[0].Stage)
	var r Renderer
	seen := map[string]string{}
	for _, bin := range round.Bins {
		rules, err := round.WithBin(bin.Name)
		if err != nil {
			t.Fatal(err)
		}
		for name, f := range map[string]screen.Frame{
			"title": {Scene: screen.TitleScene}, "win": {Scene: screen.WinScene}, "loss": {Scene: screen.LossScene},
			"chute": {Stage: &screen.Stage{RideView: ride.View(), Hero: bin.Sprite}},
		} {
			f.Rules, f.Page = rules, &screen.Page{Title: "Paused", BesideBoard: true}
			picture := string(r.Draw(&f, usual).Pix)
			if other, same := seen[picture]; same {
				t.Errorf("the %s of %s looks like %s", name, bin.Name, other)
			}
			seen[picture] = "the " + name + " of " + bin.Name
		}
	}
}
