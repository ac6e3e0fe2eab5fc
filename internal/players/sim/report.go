package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Report sums up a trial. Its JSON names are promised: add to them, and rename nothing.
type Report struct {
	Campaign        string   `json:"campaign"`
	Edition         int      `json:"edition,omitempty"`
	Difficulty      string   `json:"difficulty,omitempty"`
	CycleMS         int64    `json:"cycle_ms,omitempty"`
	StartingCans    []string `json:"starting_cans,omitempty"`
	StartingTabs    []string `json:"starting_tabs,omitempty"`
	StartingLinings []string `json:"starting_linings,omitempty"`
	Bin             string   `json:"bin,omitempty"`
	Missed          int      `json:"missed,omitempty"`
	Bot             string   `json:"bot"`
	Seed            uint64   `json:"seed,string"`
	Runs            int      `json:"runs"`
	Wins            int      `json:"wins"`
	Losses          int      `json:"losses"`
	// Stopped runs went on too long, and count as not won.
	Stopped int     `json:"stopped"`
	WinRate float64 `json:"win_rate"`
	// Interval is Wilson's, at 95%.
	Interval [2]float64 `json:"win_rate_interval"`
	// DeathsByFloor starts at the first.
	DeathsByFloor []int   `json:"deaths_by_floor"`
	DeathsByCause []Cause `json:"deaths_by_cause"`
	Turns         Spread  `json:"turns"`
	TurnsToWin    Spread  `json:"turns_to_win"`
	Cans          []Can   `json:"cans"`
	// These are left out for a campaign with no yards.
	Fights  Fights  `json:"fights,omitzero"`
	Tabs    []Prize `json:"tabs,omitempty"`
	Linings []Prize `json:"linings,omitempty"`
	Enemies []Enemy `json:"enemies,omitempty"`
	Bosses  []Boss  `json:"bosses,omitempty"`
	// KindsMetInAWin is the mean number of those in Enemies.
	KindsMetInAWin float64 `json:"kinds_met_in_a_win,omitempty"`

	Results []Run `json:"results"`
}

// Run is how one seed went, and the build that it ended with.
type Run struct {
	Seed uint64 `json:"seed,string"`
	// Result is won, lost or stopped.
	Result  string   `json:"result"`
	Floor   int      `json:"floor"`
	Turns   int      `json:"turns"`
	HP      int      `json:"hp"`
	Cause   string   `json:"cause,omitempty"`
	Bin     []Place  `json:"bin,omitempty"`
	Linings []string `json:"linings,omitempty"`
}

// Place is one in the hero's queue.
type Place struct {
	Can   string `json:"can"`
	Large bool   `json:"large,omitempty"`
	Tab   string `json:"tab,omitempty"`
}

func (one *result) run() Run {
	run := Run{
		Seed: one.seed, Result: "stopped", Floor: one.floor, Turns: one.turns,
		HP: one.story.hp, Bin: one.story.bin, Linings: one.story.linings.held,
	}
	switch one.outcome {
	case view.Won:
		run.Result = "won"
	case view.Lost:
		run.Result, run.Cause = "lost", causeName(one.cause)
	case view.Playing:
	}
	if run.Bin == nil {
		for _, can := range one.bin {
			run.Bin = append(run.Bin, Place{Can: can})
		}
	}
	return run
}

// Cause counts the deaths by an enemy, by its spell, or by a status.
type Cause struct {
	Cause  string `json:"cause"`
	Deaths int    `json:"deaths"`
}

// Spread describes some lengths. It is all zeros if there are none.
type Spread struct {
	Least  int `json:"least"`
	Median int `json:"median"`
	Most   int `json:"most"`
}

// Can is a prize that may also have been made large in some runs.
type Can struct {
	Prize
	Large int `json:"large,omitempty"`
}

// Prize counts the runs in which a can, a tab or a lining was offered between yards, those in
// which it was taken, those of them that were won, and the wins that ended with it in the bin.
type Prize struct {
	Name        string `json:"name"`
	Offered     int    `json:"offered,omitempty"`
	Taken       int    `json:"taken"`
	TakenAndWon int    `json:"taken_and_won"`
	WinningBins int    `json:"winning_bins"`
}

func (t Trial) report(results []result) Report {
	r := Report{
		Campaign: t.Rules.Name, Difficulty: t.Rules.Difficulty, Bot: t.Bot, Seed: t.Seed, Runs: t.Runs,
		Edition: int(t.Rules.Edition), CycleMS: t.Rules.Cycle().Milliseconds(), StartingCans: t.Rules.Hero.Cans,
		StartingTabs: t.Rules.Hero.Tabs, StartingLinings: t.Rules.Hero.Linings, Bin: t.Rules.Bin, Missed: t.Rules.MissedCount,
		DeathsByFloor: make([]int, len(t.Rules.Floors)), DeathsByCause: []Cause{}, Cans: []Can{},
	}
	var all, won []int
	causes := map[string]int{}
	for _, one := range results {
		all = append(all, one.turns)
		r.Fights.add(one.fights)
		r.Results = append(r.Results, one.run())
		switch one.outcome {
		case view.Won:
			won = append(won, one.turns)
		case view.Lost:
			r.Losses++
			r.DeathsByFloor[one.floor-1]++
			causes[causeName(one.cause)]++
		case view.Playing:
			r.Stopped++
		}
	}
	r.Wins = len(won)
	r.Turns, r.TurnsToWin = spreadOf(all), spreadOf(won)
	r.WinRate, r.Interval = float64(r.Wins)/float64(r.Runs), wilson(r.Wins, r.Runs)
	for cause, deaths := range causes {
		r.DeathsByCause = append(r.DeathsByCause, Cause{cause, deaths})
	}
	slices.SortFunc(r.DeathsByCause, func(a, b Cause) int {
		return cmp.Or(b.Deaths-a.Deaths, cmp.Compare(a.Cause, b.Cause))
	})
	// With no others to find, there is nothing to tell of cans.
	if cans := t.Rules.Cans(); len(cans) > len(t.Rules.Hero.Cans) {
		for _, index := range cans {
			r.Cans = append(r.Cans, tallyCan(t.Rules.Spells[index].Name, results))
		}
	}
	if t.Rules.HasYards() {
		r.addYards(content.Compile(t.Rules), results)
	}
	return r
}

func tallyCan(name string, results []result) Can {
	can := Can{Prize: tally(name, results, func(one *result) dealings {
		return dealings{offered: one.story.offeredCans, taken: one.taken, held: one.bin}
	})}
	for i := range results {
		can.Large += oneIf(results[i].story.enlarged.has(name))
	}
	return can
}

func tally(name string, results []result, dealingsOf func(*result) dealings) Prize {
	prize := Prize{Name: name}
	for i := range results {
		d, won := dealingsOf(&results[i]), results[i].outcome == view.Won
		prize.Offered += oneIf(d.offered.has(name))
		prize.Taken += oneIf(d.taken.has(name))
		prize.TakenAndWon += oneIf(won && d.taken.has(name))
		prize.WinningBins += oneIf(won && d.held.has(name))
	}
	return prize
}

func oneIf(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func causeName(c view.Cause) string {
	if c.Enemy != "" && c.Spell != "" {
		return c.Enemy + ", " + c.Spell
	}
	return cmp.Or(c.Enemy, c.Spell, c.Status, c.Tile, "collision")
}

func spreadOf(lengths []int) Spread {
	slices.Sort(lengths)
	if len(lengths) == 0 {
		return Spread{}
	}
	return Spread{lengths[0], lengths[len(lengths)/2], lengths[len(lengths)-1]}
}

func wilson(wins, runs int) [2]float64 {
	const z = 1.959964
	n, w := float64(runs), float64(wins)
	middle, half := (w+z*z/2)/(n+z*z), z*math.Sqrt(w*(n-w)/n+z*z/4)/(n+z*z)
	return [2]float64{max(0, middle-half), min(1, middle+half)}
}
