package lock

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
)

var (
	record = flag.String("record", "", "record today's rules in a new file, `NAME`.json.gz")
	count  = flag.Int("runs", 300, "how many runs to record, besides those of the Round")
)

const (
	// wholeRuns is how many of the first recordings are of a built-in campaign from start to end.
	wholeRuns     = 3
	wholeRunTurns = 3000
)

// manner is how a recording is played.
type manner struct {
	bot         string
	turns       int
	whimPercent int
}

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
	round, err := campaign.Builtin("round")
	if err != nil {
		return err
	}
	recordings, err := coveringRuns(random, round)
	if err != nil {
		return err
	}
	for number := 0; number < *count; {
		r, how := choose(random, number)
		// Many random campaigns do not pass the check.
		if r.play(random, how) == nil && len(r.Input) >= 5 {
			recordings = append(recordings, r)
			number++
		}
	}
	known := fields{}
	for i := range recordings {
		if err := recordings[i].noteAnswers(known.learn); err != nil {
			return err
		}
	}
	packed := gzip.NewWriter(file)
	return errors.Join(json.NewEncoder(packed).Encode(recordings), packed.Close(), file.Close(), known.save(path))
}

// choose returns what to play next, and how.
func choose(random *rand.Rand, number int) (r recording, how manner) {
	r.Seed = random.Uint64()
	names := []string{"binday", "classic", "crypt"}
	switch {
	case number < wholeRuns:
		r.Builtin = names[number%len(names)]
		return r, manner{bot: bot.Casual, turns: wholeRunTurns}
	case number%6 == 0:
		r.Builtin = names[random.IntN(len(names))]
		rules, _ := campaign.Builtin(r.Builtin) // it is one of the names
		r.Map = campaigntest.Map(random, string(slices.Sorted(maps.Keys(rules.Legend()))))
		if len(rules.Difficulties) > 0 {
			r.Difficulty = rules.Difficulties[random.IntN(len(rules.Difficulties))].Name
		}
	case number%6 == 1:
		r.Campaign = campaigntest.Random(random)
		r.Map = campaigntest.Map(random, campaigntest.Glyphs)
	case number%6 == 2:
		r.Campaign = campaigntest.Random(random)
	default:
		r.Campaign = campaigntest.InYards(random)
	}
	return r, manner{bot: bot.Casual, turns: 60, whimPercent: [...]int{10, 40, 100}[random.IntN(3)]}
}

// play fills in the input.
func (r *recording) play(random *rand.Rand, how manner) error {
	g, rules, err := r.begin()
	if err != nil {
		return err
	}
	player, err := bot.New(how.bot, rules, r.Seed)
	if err != nil {
		return err
	}
	if rules.Rules.RealTime && how.turns < wholeRunTurns {
		how.turns = max(3*how.turns, int(rules.Rules.Beat)*3/2)
	}
	for v := g.View(); v.Outcome == view.Playing && len(r.Input) < how.turns; v = g.View() {
		action := player.Act(v)
		if random.IntN(100) < how.whimPercent {
			action = whim(random, v)
		}
		if random.IntN(10) == 0 && !rules.Rules.RealTime {
			r.Input = append(r.Input, "preview "+whim(random, v).String())
		}
		_, _ = g.Do(action) // refusals are recorded too
		r.Input = append(r.Input, action.String())
	}
	return nil
}

// noteAnswers fills in what comes of the input.
func (r *recording) noteAnswers(released filter) error {
	lines, digests, err := r.replay(released)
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
