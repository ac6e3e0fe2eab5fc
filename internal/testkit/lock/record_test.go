package lock

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
)

var (
	record = flag.String("record", "", "record today's rules in a new file, `NAME`.json.gz")
	count  = flag.Int("runs", 600, "how many runs to record")
)

// wholeRuns is how many of the first recordings are of a built-in campaign from start to end.
const wholeRuns = 9

// TestMain records first, if asked to. It never replaces a file.
func TestMain(m *testing.M) {
	flag.Parse()
	if *record != "" {
		if err := recordTo(filepath.Join(*folder, *record+".json.gz")); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func recordTo(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(*record))), 0))
	var recordings []recording
	for len(recordings) < *count {
		r, turns := choose(random, len(recordings))
		// Many random campaigns do not pass the check.
		if r.play(random, turns) == nil && len(r.Digests) >= 5 {
			recordings = append(recordings, r)
		}
	}
	packed := gzip.NewWriter(file)
	return errors.Join(json.NewEncoder(packed).Encode(recordings), packed.Close(), file.Close())
}

// choose returns what to play next, and for how many turns at most.
func choose(random *rand.Rand, number int) (r recording, turns int) {
	r.Seed = random.Uint64()
	names := campaign.Names()
	switch {
	case number < wholeRuns:
		r.Builtin = names[number%len(names)]
		return r, 3000
	case number%4 == 0:
		r.Builtin = names[random.IntN(len(names))]
		rules, _ := campaign.Builtin(r.Builtin) // it is one of the names
		var glyphs []rune
		for glyph := range rules.Legend() {
			glyphs = append(glyphs, glyph)
		}
		slices.Sort(glyphs)
		r.Map = campaigntest.Map(random, string(glyphs))
		if len(rules.Difficulties) > 0 {
			r.Difficulty = rules.Difficulties[random.IntN(len(rules.Difficulties))].Name
		}
	case number%4 == 1:
		r.Campaign = campaigntest.Random(random)
		r.Map = campaigntest.Map(random, campaigntest.Glyphs)
	default:
		r.Campaign = campaigntest.Random(random)
	}
	return r, 60
}

// play fills in the input, and what comes of it.
func (r *recording) play(random *rand.Rand, turns int) error {
	setup, err := r.setup()
	if err != nil {
		return err
	}
	g, err := game.New(setup)
	if err != nil {
		return err
	}
	rules := setup.Campaign
	player, err := bot.New(bot.Casual, rules, r.Seed)
	if err != nil {
		return err
	}
	whimPercent := [...]int{10, 40, 100}[random.IntN(3)]
	if r.Builtin != "" && r.Map == "" {
		whimPercent = 0
	} else if rules.Rules.RealTime {
		turns = max(3*turns, int(rules.Rules.Beat)*3/2)
	}
	for v := g.View(); v.Outcome == view.Playing && len(r.Input) < turns; v = g.View() {
		action := player.Act(v)
		if random.IntN(100) < whimPercent {
			action = whim(random, v)
		}
		_, _ = g.Do(action) // refusals are recorded too
		r.Input = append(r.Input, action.String())
	}
	lines, digests, err := r.replay()
	for _, line := range lines {
		r.Answers = append(r.Answers, crc32.ChecksumIEEE(line))
	}
	r.Digests = digests
	return err
}

// whim returns an action that is seldom wise, and now and then not legal.
func whim(random *rand.Rand, v *view.View) view.Action {
	action := v.Legal[random.IntN(len(v.Legal))]
	switch random.IntN(10) {
	case 0:
		action = view.Action{Verb: view.Verb(random.IntN(int(view.Ride))), Way: grid.North, Slot: random.IntN(5)}
		action, _ = view.ParseAction(action.String())
	case 1, 2:
		action = v.Legal[len(v.Legal)-1]
	}
	if action.Verb == view.Wait || action.Verb == view.Counter {
		action.Way = grid.Direction(random.IntN(5))
	}
	return action
}
