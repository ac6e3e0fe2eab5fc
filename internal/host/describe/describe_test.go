package describe_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/host/describe"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func open(t *testing.T, setup game.Setup, home *store.Store) *screen.App {
	t.Helper()
	app, err := screen.New(screen.Config{
		Host: screen.Terminal, Typed: true, Setup: setup, Store: home, Now: time.Now, NewSeed: func() uint64 { return 1 },
	})
	if err != nil {
		t.Fatal(err)
	}
	return app
}

// play gives commands that are separated by semicolons, and checks for some phrases in order.
func play(t *testing.T, app *screen.App, commands string, phrases ...string) {
	t.Helper()
	var out strings.Builder
	if err := describe.Run(t.Context(), app, strings.NewReader(strings.ReplaceAll(commands, ";", "\n")), &out); err != nil {
		t.Fatal(err)
	}
	rest := out.String()
	for _, phrase := range phrases {
		_, after, found := strings.Cut(rest, phrase)
		rest = after
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", phrase, out.String())
		}
	}
}

const corridor = "##########/#@..1...>#/##########"

func TestARunIsSavedResumedWonAndWatched(t *testing.T) {
	home, setup := store.At(t.TempDir()), gametest.BinDayOnMap(t, corridor)
	play(t, open(t, setup, home), "1;e 2", "Type help", "You go 2 steps")
	play(t, open(t, setup, home), "1;hp;ladder;ladder;3;next;previous;back",
		"1: Continue", "Turn 2.", "You win!", "Score: ", "3: Watch it", "Replay, turn 0 of 7", "turn 1 of 7", "turn 0 of 7", "You win!")
}

func TestACanIsFoundGoneToAndSwapped(t *testing.T) {
	play(t, open(t, gametest.BinDayOnMap(t, corridor), nil), "1;go 1;look;look 1;go 1;take;2;bin",
		"Go where?", "can, 3 east.", "Fire it to learn", "You go 3 steps", "Type take", "2: Leave Spray. Cone of 2", "You put down Spray.", "Underfoot: Spray")
}

func TestACounterIsTriedAndThenPlayedByOneLine(t *testing.T) {
	play(t, open(t, gametest.BinDayOnMap(t, "#########/#@....a>#/#########"), nil), "1;c e;z;z;z;z;try counter east;COUNTER  East",
		"only while standing on a mark", "On a mark", "Counter east is safe. It fires the archer's arrow.", "You counter the archer")
}

func TestSettingsAndKeysAreChanged(t *testing.T) {
	play(t, open(t, gametest.BinDay(t, 1), nil), "1 right;about 1;4;4 left;1 left;3;7;q",
		"Selected: Play Bin Day, hard.", "A Beat every", "Settings.", "Selected: Hints, off.", "no value to change", "Type the key's name", "7: Wait, jump, Q.")
}

func TestBadLinesAreAnsweredAndCostNoTurn(t *testing.T) {
	atLimit := strings.Repeat(" ", describe.MaxLine-2) + "hp\r"
	commands := "\ufeff1;\x1b[2J;e 0;e 1000;e e;take 1;go 900 w;" + " " + atLimit + ";e" + strings.Repeat(" ", 1<<20) + "e;" + atLimit + ";"
	play(t, open(t, gametest.BinDayOnMap(t, corridor), nil), commands,
		`"\x1b[2j" is not a command`, `"e 0" is not`, `"e 1000" is not`, `"e e" is not`, `"take 1" is not`, "no way there",
		"limit of 200 bytes", "limit of 200 bytes", "Turn 0.")
}

func TestQuitAsksAboutARunThatIsNotSaved(t *testing.T) {
	play(t, open(t, gametest.BinDayOnMap(t, corridor), nil), "1;e;quit;hp", "not saved", "Turn 1.")
}

func TestARunInRealTimeIsLeftAsItWas(t *testing.T) {
	home := store.At(t.TempDir())
	crypt := open(t, gametest.Crypt(t, 1), home)
	crypt.Update(0, input.Intent{Command: input.Confirm})
	crypt.Update(time.Second / 20)
	turn := fmt.Sprintf("Turn %d.", crypt.Frame().Board.View.Turn)
	if err := crypt.Close(); err != nil {
		t.Fatal(err)
	}
	const refused = "cannot be played by ear"
	play(t, open(t, gametest.BinDay(t, 1), home), "1;e;o;menu;1;hp", refused, refused, refused, "Paused", turn)
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestItEndsOnASignalOrWhenNobodyListens(t *testing.T) {
	silent, writer := io.Pipe()
	defer func() { _ = writer.Close() }()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := describe.Run(ctx, open(t, gametest.BinDay(t, 1), nil), silent, io.Discard); err != nil {
		t.Error(err)
	}
	if err := describe.Run(t.Context(), open(t, gametest.BinDay(t, 1), nil), silent, brokenPipe{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Error(err)
	}
}

// advice turns what was just said into a command, by the first pattern that fits.
type advice []struct {
	heard   *regexp.Regexp
	command string
}

var inAYard = advice{
	{regexp.MustCompile(`(\d+): Leave what is on offer`), "$1"},
	{regexp.MustCompile(`Choose the next yard|Go on, and `), "1"},
	{regexp.MustCompile(`(?i)(?:shove |step )?(face \w+|north|east|south|west)( or [^.]*)? clears the yard`), "$1"},
	{regexp.MustCompile(`Counter (\w+)[^.]* is safe, and`), "counter $1"},
	{regexp.MustCompile(`Best with \w+: (?:shove |step )?(face \w+|\w+) is safe`), "$1"},
	{regexp.MustCompile(`Safe: [^.]*shove (\w+)`), "$1"},
	{regexp.MustCompile(`Safe: (face \w+|north|east|south|west)[,.]`), "$1"},
	{regexp.MustCompile(`Counter (\w+)[^.]*, and kills`), "counter $1"},
	{regexp.MustCompile(`hits [^.]* if you (face \w+)`), "$1"},
	{regexp.MustCompile(``), "wait"},
}

var inADungeon = advice{
	{regexp.MustCompile(`Counter (\w+)[^.]* is safe, and`), "counter $1"},
	{regexp.MustCompile(`A counter any way is safe`), "counter north"},
	{regexp.MustCompile(`Safe: (?:shove )?(face \w+|north|east|south|west)[,.]`), "$1"},
	{regexp.MustCompile(`hits [^.]* if you (face \w+)`), "$1"},
	{regexp.MustCompile(`Count \d|Beat next|cannot explore`), "wait"},
	{regexp.MustCompile(``), "explore"},
}

func TestAPlayerWhoOnlyReadsTheLinesCleansTheFirstFloor(t *testing.T) {
	seeds := uint64(20)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		const goal = "The floor is clean!"
		if last := playByEar(t, open(t, gametest.BinDay(t, seed), nil), inADungeon, goal); !strings.Contains(last, goal) {
			t.Errorf("seed %d ends with: %s", seed, last)
		}
	}
}

func TestAPlayerWhoOnlyReadsTheLinesClearsAYardAndGoesOn(t *testing.T) {
	yard := gametest.Yard{Map: "*......./..O...a./.@...%%b/...#..%.", Packs: []string{"Leftovers"}}
	const goal = "Yard 2 of"
	setup := gametest.RoundOfYards(t, 1, yard)
	setup.Campaign.Hero.HP, setup.Campaign.Hero.MaxHP = 40, 40 // whatever the tuning
	if last := playByEar(t, open(t, setup, nil), inAYard, goal); !strings.Contains(last, goal) {
		t.Errorf("it ends with: %s", last)
	}
}

// playByEar talks through pipes, and returns the last thing that it heard.
func playByEar(t *testing.T, app *screen.App, patterns advice, goal string) (heard string) {
	commands, typing := io.Pipe()
	replies, printing := io.Pipe()
	go func() { printing.CloseWithError(describe.Run(t.Context(), app, commands, printing)) }()
	defer func() { _ = typing.Close() }()
	lines, command := bufio.NewScanner(replies), "1"
	for range 300 {
		// The refusal of a second line marks the end of the reply.
		go func() { _, _ = io.WriteString(typing, command+"\nover\n") }()
		heard = ""
		for lines.Scan() && !strings.HasPrefix(lines.Text(), `"over"`) {
			heard += lines.Text() + " "
		}
		if strings.Contains(heard, goal) || strings.Contains(heard, "Finished off") {
			break
		}
		for _, a := range patterns {
			if match := a.heard.FindStringSubmatchIndex(heard); match != nil {
				command = string(a.heard.ExpandString(nil, a.command, heard, match))
				break
			}
		}
	}
	return heard
}

func TestAFatalChoiceIsCalledSoAndALossIsToldInFull(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "#########/#@....a>#/#########")
	setup.Campaign.Hero.HP = 2
	play(t, open(t, setup, nil), "1;z;z;z;z;try e;e;e",
		"staying is fatal", "A step east is fatal.", "You take 2 from the archer's arrow.", "Finished off by an archer's arrow", "1: New run")
}

func TestAYardHasRewindAndNoTravel(t *testing.T) {
	play(t, open(t, gametest.RoundOnMap(t, "@.%%#G"), nil), "1;help;explore;u;e;try rewind;REWIND;hp;look;look 1;yard",
		"Rewind, u.", "no need for that in a yard", "nothing to rewind", "A rewind goes back to the start of the count, with 10 HP",
		"You rewind", "You end 1 west of where you were", "Rewind: used.", "1: Grease, your row, 2 to 3 east.", "slides on",
		"The yard is 6 wide and 1 deep", "No more waves")
	play(t, open(t, gametest.BinDayOnMap(t, corridor), nil), "1;rewind", `"rewind" is not a command here`)
}
