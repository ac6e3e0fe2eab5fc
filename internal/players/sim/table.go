package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// heading says what was played.
func (r Report) heading() string {
	name := strings.TrimSuffix(r.Campaign+" on "+r.Difficulty, " on ")
	if r.CycleMS > 0 {
		name += fmt.Sprintf(" at %g s", float64(r.CycleMS)/1000)
	}
	if r.Bin != "" {
		name += " as " + r.Bin
	}
	if r.Missed > 0 {
		name += fmt.Sprintf(" with %d missed", r.Missed)
	}
	kit := slices.Concat(r.StartingCans, r.StartingTabs, r.StartingLinings)
	kit = slices.DeleteFunc(kit, func(name string) bool { return name == "" })
	if len(kit) > 0 {
		name += " (" + strings.Join(kit, ", ") + ")"
	}
	return fmt.Sprintf("%s, by %s, seeds %d to %d", name, r.Bot, r.Seed, r.Seed+uint64(r.Runs-1))
}

// stage is what the campaign calls a floor.
func (r Report) stage() string {
	if r.Fights.Turns > 0 {
		return "yard"
	}
	return "floor"
}

// Verdict gives the win rate.
func (r Report) Verdict() string {
	rate, low, high := 100*r.WinRate, 100*r.Interval[0], 100*r.Interval[1]
	return fmt.Sprintf("won %d of %d: %.1f%% (95%% interval %.1f%% to %.1f%%)", r.Wins, r.Runs, rate, low, high)
}

func count(n int) string { return strconv.Itoa(n) }

func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}

// Table returns the report as text.
func (r Report) Table() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	row := func(cells ...string) { _, _ = fmt.Fprintln(table, strings.Join(cells, "\t")) } // a Builder cannot fail
	row(r.heading())
	row(r.Verdict())
	if r.Stopped > 0 {
		row(count(r.Stopped) + " went on too long, and count as not won")
	}
	row("\nturns", "least", "median", "most")
	row("all runs", count(r.Turns.Least), count(r.Turns.Median), count(r.Turns.Most))
	if r.Wins > 0 {
		row("wins", count(r.TurnsToWin.Least), count(r.TurnsToWin.Median), count(r.TurnsToWin.Most))
	}
	if f := r.Fights; f.Turns > 0 {
		row("\nin the yards", "share")
		row("turns with no enemy", percent(f.EmptyTurns, f.Turns))
		row("marked Beats countered", percent(f.Counters, f.MarkedBeats))
		row("damage by collisions", percent(f.CollisionDamage, f.Damage))
		row("damage by terrain", percent(f.TerrainDamage, f.Damage))
	}
	if r.Losses > 0 {
		row("\n"+r.stage(), "deaths", "share")
		for i, deaths := range r.DeathsByFloor {
			row(count(i+1), count(deaths), percent(deaths, r.Losses))
		}
		row("\ncause", "deaths", "share")
		for _, c := range r.DeathsByCause {
			row(c.Cause, count(c.Deaths), percent(c.Deaths, r.Losses))
		}
	}
	if r.Fights.Turns > 0 {
		r.buildRows(row)
		r.enemyRows(row)
	} else if len(r.Cans) > 0 {
		row("\ncan", "taken in", "won when taken", "in winning bins")
		for _, c := range r.Cans {
			row(c.Name, percent(c.Taken, r.Runs), percent(c.TakenAndWon, c.Taken), percent(c.WinningBins, r.Wins))
		}
	}
	_ = table.Flush()
	return text.String()
}

func (r Report) buildRows(row func(...string)) {
	heads := func(sort string) []string {
		return []string{"\n" + sort, "offered in", "taken in", "won when taken", "in winning bins"}
	}
	cells := func(p Prize) []string {
		return []string{
			p.Name, percent(p.Offered, r.Runs), percent(p.Taken, r.Runs),
			percent(p.TakenAndWon, p.Taken), percent(p.WinningBins, r.Wins),
		}
	}
	if len(r.Cans) > 0 {
		row(append(heads("can"), "made large in")...)
	}
	for _, c := range r.Cans {
		row(append(cells(c.Prize), percent(c.Large, r.Runs))...)
	}
	list := func(sort string, prizes []Prize) {
		if len(prizes) > 0 {
			row(heads(sort)...)
		}
		for _, p := range prizes {
			row(cells(p)...)
		}
	}
	list("tab", r.Tabs)
	list("lining", r.Linings)
}

func (r Report) enemyRows(row func(...string)) {
	row("\nenemy", "met in", "damage when met", "deaths", "share")
	for _, e := range r.Enemies {
		damage := fmt.Sprintf("%.2f", float64(e.Damage)/float64(max(1, e.Met)))
		row(e.Name, percent(e.Met, r.Runs), damage, count(e.Deaths), percent(e.Deaths, r.Losses))
	}
	if len(r.Bosses) > 0 {
		row("\nboss", "met in", "deaths in its yard", "share", "median Beats to kill")
	}
	for _, b := range r.Bosses {
		row(b.Name, percent(b.Met, r.Runs), count(b.Deaths), percent(b.Deaths, r.Losses), count(b.Beats.Median))
	}
	if r.Wins > 0 {
		row(fmt.Sprintf("\na win meets %.1f of the %d kinds of enemy", r.KindsMetInAWin, len(r.Enemies)))
	}
}
