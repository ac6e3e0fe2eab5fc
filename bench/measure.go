package main

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"time"
)

// contest is one batch of calls, as each side makes them.
type contest struct {
	name        string
	calls       int
	ours, gruid func()
}

// result holds the nanoseconds for one call.
type result struct {
	name        string
	ours, gruid float64
}

// measureAll warms both sides, then alternates them and keeps the best round
// of each, so that a busy spell on the machine favours neither.
func measureAll(contests []contest, e effort) []result {
	var results []result
	for _, c := range contests {
		c.ours()
		c.gruid()
		runtime.GC()
		best := result{c.name, math.Inf(1), math.Inf(1)}
		for range e.rounds {
			best.ours = min(best.ours, timeRound(c.ours, e.round)/float64(c.calls))
			best.gruid = min(best.gruid, timeRound(c.gruid, e.round)/float64(c.calls))
		}
		results = append(results, best)
	}
	return results
}

// timeRound returns the mean nanoseconds that a batch takes.
func timeRound(batch func(), least time.Duration) float64 {
	start := time.Now()
	for n := 1.0; ; n++ {
		batch()
		if spent := time.Since(start); spent >= least {
			return float64(spent) / n
		}
	}
}

func table(w work, results []result) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\n%s: %s\n  %-36s %10s %10s %7s\n", w.name, w.title, "", "ours µs", "gruid µs", "ratio")
	if w.perMap {
		results = append(results, geometricMean(results))
	}
	for _, r := range results {
		fmt.Fprintf(&text, "  %-36s %10.2f %10.2f %7.1f\n", r.name, r.ours/1000, r.gruid/1000, r.gruid/r.ours)
	}
	return text.String()
}

// geometricMean is over the three headline maps if all are there, and
// otherwise over every map.
func geometricMean(results []result) result {
	headline := []string{"den312d", "den520d", "brc202d"}
	mean := result{"geomean of all", 1, 1}
	if found := slices.DeleteFunc(slices.Clone(results), func(r result) bool {
		return !slices.Contains(headline, r.name)
	}); len(found) == len(headline) {
		results, mean.name = found, "geomean of "+strings.Join(headline, " ")
	}
	for _, r := range results {
		mean.ours *= math.Pow(r.ours, 1/float64(len(results)))
		mean.gruid *= math.Pow(r.gruid, 1/float64(len(results)))
	}
	return mean
}
