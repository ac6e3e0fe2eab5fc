package lock

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Links and daily runs name an edition instead of carrying it, so a released one never changes.
// To rebalance the Round, add the next edition's file.
func TestAReleasedEditionNeverChanges(t *testing.T) {
	rules, err := campaign.Builtin("round@1")
	if err != nil {
		t.Fatal(err)
	}
	const released = "4178726cc7b69922a1da8a810f3eb5ab33a5dc7f663f060e66faea74774c7f7d"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(rules.Freeze()))); got != released {
		t.Errorf("what a run of round@1 carries has changed: its SHA-256 is %s", got)
	}
}

func TestTheLockedRunsUseAllOfTheRound(t *testing.T) {
	rules, err := campaign.Builtin("round@1")
	if err != nil {
		t.Fatal(err)
	}
	unused := partsOf(rules)
	for _, r := range load(t, filepath.Join("testdata", "release-2.json.gz")) {
		if r.Builtin != rules.FullName() {
			continue
		}
		used, err := r.uses()
		if err != nil {
			t.Fatal(err)
		}
		unused.remove(used)
	}
	if len(unused) > 0 {
		t.Errorf("no run has %q", slices.Sorted(maps.Keys(unused)))
	}
}

// parts are things that a run of yards can use, such as "large can fizz".
type parts map[string]bool

func (p parts) add(kind, name string) { p[kind+" "+name] = true }

func (p parts) remove(others parts) {
	maps.DeleteFunc(p, func(part string, _ bool) bool { return others[part] })
}

func partsOf(rules *campaign.Campaign) parts {
	all := parts{}
	for _, enemy := range rules.Enemies {
		all.add("enemy", enemy.Name)
	}
	for _, spell := range rules.Spells {
		if spell.Label == "" {
			all.add("spell", spell.Name)
		} else {
			all.add("can", spell.Name)
			all.add("large can", spell.Name)
		}
	}
	for _, tab := range rules.Tabs {
		all.add("tab", tab.Name)
	}
	for _, lining := range rules.Linings {
		all.add("lining", lining.Name)
	}
	for _, tile := range rules.Tiles {
		all.add("terrain", tile.Name)
	}
	for _, bin := range rules.Bins {
		all.add("win with", bin.Name)
	}
	for _, difficulty := range rules.Difficulties {
		all.add("difficulty", difficulty.Name)
	}
	for count := range len(rules.Missed) + 1 {
		all.add("missed", fmt.Sprint(count))
	}
	for _, verb := range []view.Verb{view.Counter, view.Rewind, view.Claim, view.Line, view.Recycle, view.Keep, view.Arrange} {
		all.add("verb", fmt.Sprint(verb))
	}
	return all
}

// uses returns what takes part in a recording. A can or a tab counts only once the hero fires it.
func (r recording) uses() (parts, error) {
	g, _, err := r.begin()
	if err != nil {
		return nil, err
	}
	used := parts{}
	used.add("difficulty", r.Difficulty)
	used.add("missed", fmt.Sprint(r.Missed))
	for _, line := range r.Input {
		action, isAction := view.ParseAction(line)
		if !isAction {
			continue
		}
		events, err := g.Do(action)
		if err != nil {
			continue
		}
		used.add("verb", fmt.Sprint(action.Verb))
		used.addCasts(events)
		used.addBoard(g.View())
	}
	if g.View().Outcome == view.Won {
		used.add("win with", r.Bin)
	}
	return used, nil
}

func (p parts) addCasts(events []view.Event) {
	for _, event := range events {
		switch {
		case event.Type != view.Cast:
		case event.Subject.ID != view.HeroID:
			p.add("spell", event.Spell.Name)
		default:
			p.addCan(event.Spell)
		}
	}
}

func (p parts) addCan(can *content.Spell) {
	p.add("tab", can.Tab.String())
	if can.IsLarge() {
		p.add("large can", can.Name)
	} else {
		p.add("can", can.Name)
	}
}

func (p parts) addBoard(v *view.View) {
	if v.Yard.Cleared {
		return
	}
	for _, body := range slices.Concat(v.Enemies, v.Props, v.Traps) {
		p.add("enemy", body.Kind)
	}
	for _, lining := range v.Linings {
		p.add("lining", lining.Name)
	}
	for at := range grid.Points(v.Terrain.Bounds()) {
		p.add("terrain", v.Terrain.At(at).Name)
	}
}

// mostCandidates is how many runs of an edition may be played, in search of its rarest parts.
const mostCandidates = 2000

// coveringRuns returns a few whole runs that between them use all of a campaign of yards.
func coveringRuns(random *rand.Rand, rules *campaign.Campaign) (picked []recording, err error) {
	var runs []recording
	var uses []parts
	for unused := partsOf(rules); len(unused) > 0; {
		if len(runs) == mostCandidates {
			return nil, fmt.Errorf("none of %d runs has %q", len(runs), slices.Sorted(maps.Keys(unused)))
		}
		run, err := wholeRun(random, rules)
		if err != nil {
			return nil, err
		}
		used, err := run.uses()
		if err != nil {
			return nil, err
		}
		runs, uses = append(runs, run), append(uses, used)
		unused.remove(used)
	}
	for unused := partsOf(rules); len(unused) > 0; {
		best, fewest := 0, unused
		for i := range runs {
			left := maps.Clone(unused)
			if left.remove(uses[i]); len(left) < len(fewest) {
				best, fewest = i, left
			}
		}
		picked, unused = append(picked, runs[best]), fewest
	}
	return picked, nil
}

// wholeRun has a bot play to the end. One that takes any prize meets the builds that a careful one avoids.
func wholeRun(random *rand.Rand, rules *campaign.Campaign) (recording, error) {
	r := recording{
		Builtin:    rules.FullName(),
		Seed:       random.Uint64(),
		Difficulty: rules.Difficulties[random.IntN(len(rules.Difficulties))].Name,
		Bin:        rules.Bins[random.IntN(len(rules.Bins))].Name,
	}
	if random.IntN(4) == 0 {
		r.Missed = 1 + random.IntN(len(rules.Missed))
	}
	player := [...]string{bot.Casual, bot.RandomPrizes}[random.IntN(2)]
	err := r.play(random, manner{bot: player, turns: wholeRunTurns, whimPercent: 1})
	return r, err
}
