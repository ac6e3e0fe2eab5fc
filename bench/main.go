// Command bench times the toolkit beside gruid, on the same work in the same
// run, after checking that the answers are right. See docs/speed.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
)

const notes = `
Times are for one call, the best of several rounds. A ratio is gruid's time over ours.
path8:   gruid's diagonals cost 1 and cut corners; ours cost sqrt 2 and cut none. pathking is like for like.
sight:   gruid sees a square and we see a disc. It also lists the tiles, as it does for distance.
dungeon: the algorithms differ. gruid digs caves in a reused grid; we return a new map with rooms.
`

// effort is how much to measure.
type effort struct {
	queries int // the most that are timed on one map
	rounds  int
	round   time.Duration // the least that one side runs in a round
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	dir := flags.String("maps", "", "`folder` of Moving AI .map and .map.scen files (default: generated dungeons)")
	only := flags.String("only", "", "time only the work whose `name` starts so: "+workNames())
	quick := flags.Bool("quick", false, "time fewer queries and rounds: rough figures in a few seconds")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: name a folder with -maps", flags.Arg(0))
	}
	chosen := slices.DeleteFunc(works(), func(w work) bool { return !strings.HasPrefix(w.name, *only) })
	if len(chosen) == 0 {
		return fmt.Errorf("-only %q matches none of %s", *only, workNames())
	}
	e := effort{queries: 320, rounds: 7, round: 10 * time.Millisecond}
	if *quick {
		e = effort{queries: 32, rounds: 2, round: time.Millisecond}
	}
	levels, err := loadLevels(*dir)
	if err != nil {
		return err
	}

	heading := fmt.Sprintf("%s %s/%s\n", runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if slices.ContainsFunc(chosen, func(w work) bool { return w.checked }) {
		summary, err := check(levels, e)
		if err != nil {
			return err
		}
		heading += summary
	}
	if _, err := io.WriteString(out, heading); err != nil {
		return err
	}
	for _, w := range chosen {
		if _, err := io.WriteString(out, table(w, measureAll(w.contests(levels, e), e))); err != nil {
			return err
		}
	}
	_, err = io.WriteString(out, notes)
	return err
}

func workNames() string {
	var names []string
	for _, w := range works() {
		names = append(names, w.name)
	}
	return strings.Join(names, ", ")
}
