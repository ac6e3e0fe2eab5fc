// Command binday is the game, and its tools for scripts and game makers.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/rules/campaign"
)

const description = `Bin Day: a short roguelike in which you are a recycling bin.

With no command, it plays the Round in a window, or in the terminal if there is no display, ` +
	`and takes --campaign, --difficulty, --bin, --missed, --cycle, --seed, --daily, --map, --link, --terminal and --describe.`

type commandLine struct {
	Version kong.VersionFlag `help:"Say which build this is."`

	Play     playCommand     `cmd:"" default:"withargs" help:"Play in a window or the terminal (the default)."`
	Chute    chuteCommand    `cmd:"" help:"Play World One or a stage of your own, or check that one can be finished."`
	Pipe     pipeCommand     `cmd:"" help:"Play over standard input and output, as JSON lines."`
	Replay   replayCommand   `cmd:"" help:"Watch a run file, or verify it."`
	Coach    coachCommand    `cmd:"" help:"Find the last way out of a lost run of the Round."`
	Movie    movieCommand    `cmd:"" help:"Make a GIF, an MP4 or a PNG of a run file."`
	Sim      simCommand      `cmd:"" help:"Have a bot play many runs, and report how they went."`
	Gen      genCommand      `cmd:"" help:"Generate a map."`
	Convert  convertCommand  `cmd:"" help:"Turn a text, JSON or Tiled map into any format of gen's."`
	Campaign campaignCommand `cmd:"" help:"Show and check campaign files."`
}

// streams are the standard input, output and error.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

func (s streams) warn(err error) { _, _ = fmt.Fprintln(s.err, "warning:", printable(err.Error())) }

// warnOf passes on what was assumed or skipped in a file.
func (s streams) warnOf(file string, notes []string) {
	for _, note := range notes {
		s.warn(fmt.Errorf("%s: %s", file, note))
	}
}

// printable keeps a file's name or contents from acting as a terminal escape.
func printable(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = campaign.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// Exit statuses.
const (
	failed    = 1
	badUsage  = 2
	undecided = 3
)

func main() {
	os.Exit(run(os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr}))
}

func newParser(std streams) *kong.Kong {
	build, _ := debug.ReadBuildInfo()
	return kong.Must(&commandLine{},
		kong.Name("binday"), kong.Description(description), kong.Writers(std.out, std.err),
		recipeVars(), kong.Vars{
			"version":  describeBuild(version, build),
			"campaign": campaign.Default, "campaigns": strings.Join(campaign.Names(), ", "),
			"bots":    strings.Join(bot.Names(), ", "),
			"maxSide": fmt.Sprint(dungeon.MaxSide), "cycles": fmt.Sprint(campaign.MinCycle, " to ", campaign.MaxCycle),
		})
}

func run(args []string, std streams) int {
	fail := func(status int, err error) int {
		_, _ = fmt.Fprintln(std.err, "binday:", printable(err.Error()))
		return status
	}
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:len(args):len(args)], "--help")
	}
	command, err := newParser(std).Parse(withLinkFlag(args))
	if err != nil {
		return fail(badUsage, fmt.Errorf("%w (see binday --help)", err))
	}
	if err := command.Run(std); errors.Is(err, errGaveUp) {
		return fail(undecided, err)
	} else if err != nil {
		return fail(failed, err)
	}
	return 0
}
