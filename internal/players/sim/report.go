package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
)

// Report sums up a trial. Its JSON names are promised: add to them, and rename nothing.
type Report struct {
	Campaign     string   `json:"campaign"`
	Edition      int      `json:"edition,omitempty"`
	Difficulty   string   `json:"difficulty,omitempty"`
	CycleMS      int64    `json:"cycle_ms,omitempty"`
	StartingCans []string `json:"starting_cans,omitempty"`
	Bot          string   `json:"bot"`
	Seed         uint64   `json:"seed,string"`
	Runs         int      `json:"runs"`
	Wins         int      `json:"wins"`
	Losses       int      `json:"losses"`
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
	// Fights is left out for a campaign with no yards.
	Fights Fights `json:"fights,omitzero"`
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

// Can counts the runs in which one was picked up, those of them that were won, and
// the wins that ended with it in the bin.
type Can struct {
	Name        string `json:"name"`
	Taken       int    `json:"taken"`
	TakenAndWon int    `json:"taken_and_won"`
	WinningBins int    `json:"winning_bins"`
}

func (t Trial) report(results []result) Report {
	r := Report{
		Campaign: t.Rules.Name, Difficulty: t.Rules.Difficulty, Bot: t.Bot, Seed: t.Seed, Runs: t.Runs,
		Edition: int(t.Rules.Edition), CycleMS: t.Rules.Cycle().Milliseconds(), StartingCans: t.Rules.Hero.Cans,
		DeathsByFloor: make([]int, len(t.Rules.Floors)), DeathsByCause: []Cause{}, Cans: []Can{},
	}
	var all, won []int
	causes := map[string]int{}
	for _, one := range results {
		all = append(all, one.turns)
		r.Fights.add(one.fights)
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
			r.Cans = append(r.Cans, tally(t.Rules.Spells[index].Name, results))
		}
	}
	return r
}

func tally(name string, results []result) Can {
	can := Can{Name: name}
	for _, one := range results {
		taken, won := slices.Contains(one.taken, name), one.outcome == view.Won
		if taken {
			can.Taken++
		}
		if taken && won {
			can.TakenAndWon++
		}
		if won && slices.Contains(one.bin, name) {
			can.WinningBins++
		}
	}
	return can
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
