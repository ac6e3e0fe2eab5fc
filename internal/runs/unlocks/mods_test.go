package unlocks_test

import (
	"testing"
	"testing/fstest"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestAModOfTheRoundSharesNothingWithIt(t *testing.T) {
	const yard = "\n[[floors]]\nname = 'A'\nlook = 'yard-basement'\nmap = '@bO'\n"
	ours := gametest.Round(t, 1).Campaign
	for _, keys := range []string{"", "title = 'Mine'", "name = 'mine'", "name = ' ROUND '\ntitle = ' The Round '"} {
		files := fstest.MapFS{"mine.toml": {Data: []byte("extends = 'round'\n" + keys + yard)}}
		mod, err := campaign.Load(files, "mine.toml", nil)
		if err != nil {
			t.Fatal(err)
		}
		h := newHome(t)
		h.win(game.Setup{Campaign: mod.Campaign})
		k := h.open()
		if all := k.Progress(); len(all.Of(ours).Won) > 0 || len(all.Of(mod.Campaign).Won) == 0 {
			t.Errorf("%q: the progress is %v", keys, all)
		}
		if k.Choose(mod.Campaign, campaign.Start{Bin: "pedal"}); h.open().Chosen(ours) != (campaign.Start{}) {
			t.Errorf("%q: it has chosen the Round's bin", keys)
		}
		// Bests go by the title, and the day's one try by the whole variant.
		if v := play.VariantOf(mod.Campaign); v.Title == ours.Title || runlink.OfDaily("", v) != "" {
			t.Errorf("%q: the variant %v is taken for the Round's", keys, v)
		}
	}
}
