package play_test

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/runtest"
)

var (
	runs   = flag.Int("runs", 12, "how many runs to record")
	folder = flag.String("folder", "", "keep recorded runs here, and verify this `folder` instead of testdata")
	add    = flag.Bool("add", false, "record the files that testdata lacks")
)

func read(tb testing.TB, data []byte) *runfile.File {
	tb.Helper()
	file, err := runfile.Read(bytes.NewReader(data))
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func stored(tb testing.TB, name string) *runfile.File {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".run"))
	if err != nil {
		tb.Fatal(err)
	}
	return read(tb, data)
}

func record(tb testing.TB, player runtest.Player, setup game.Setup) []byte {
	tb.Helper()
	data, err := player.Record(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func verify(tb testing.TB, name string, file *runfile.File) play.Rebuilt {
	tb.Helper()
	rebuilt, err := play.Rebuild(file, nil)
	if err != nil || rebuilt.Fault != nil || len(rebuilt.Steps) == 0 || rebuilt.Over() != file.Ended {
		tb.Fatalf("%s: error %v, fault %v", name, err, rebuilt.Fault)
	}
	return rebuilt
}

// A file in testdata stands for what players have stored. Once released, it is
// never recorded again.
func TestEachCampaignIsKeptWonAndLost(t *testing.T) {
	for name, c := range map[string]struct {
		setup  func(testing.TB, uint64) game.Setup
		player runtest.Player
	}{
		"classic-won": {gametest.Classic, runtest.Player{}}, "classic-lost": {gametest.Classic, runtest.Player{}},
		"binday-won": {gametest.BinDay, runtest.Player{Rides: true}}, "binday-lost": {gametest.BinDay, runtest.Player{Careless: true}},
		"round-won": {gametest.Round, runtest.Player{Rides: true}}, "round-lost": {gametest.Round, runtest.Player{Careless: true}},
		"crypt-won": {gametest.Crypt, runtest.Player{}}, "crypt-lost": {gametest.Crypt, runtest.Player{Careless: true}},
	} {
		path, won := filepath.Join("testdata", name+".run"), strings.HasSuffix(name, "won")
		_, missing := os.Stat(path)
		for seed := uint64(1); *add && missing != nil; seed++ {
			c.player.Turns = 4000
			data := record(t, c.player, c.setup(t, seed))
			if summary := read(t, data).Summary; summary != nil && summary.Won == won {
				missing = os.WriteFile(path, data, 0o644)
			}
		}
		file := stored(t, name)
		if rides := slices.ContainsFunc(file.Steps, func(s runfile.Step) bool { return s.Ride != nil }); file.Summary.Won != won || rides != c.player.Rides {
			t.Errorf("%s: %+v", name, file.Summary)
		}
	}
}

func TestRecordedRunsVerify(t *testing.T) {
	count := *runs
	if testing.Short() {
		count = min(count, 4) // one of each campaign
	}
	for seed := range uint64(count) {
		setup := [...]func(testing.TB, uint64) game.Setup{gametest.Classic, gametest.BinDay, gametest.Crypt, gametest.Round}[seed%4](t, seed)
		switch seed % 8 {
		case 1, 3:
			setup.Campaign, _ = setup.Campaign.WithDifficulty("easy")
		case 2:
			setup.Campaign, _ = setup.Campaign.WithCycle(5 * time.Second)
		}
		data, name := record(t, runtest.Player{Careless: true, Rides: true, Turns: 3000}, setup), fmt.Sprint(seed, ".run")
		verify(t, name, read(t, data))
		if *folder == "" {
			continue
		}
		if err := errors.Join(os.MkdirAll(*folder, 0o755), os.WriteFile(filepath.Join(*folder, name), data, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestStoredRunsVerify(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(cmp.Or(*folder, "testdata"), "*.run"))
	t.Log(len(paths), "files")
	if len(paths) == 0 {
		t.Fatal("there are no files")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		verify(t, path, read(t, data))
	}
}

func TestARunCarriesItsCampaignAndItsMap(t *testing.T) {
	setup := gametest.BinDayOnMap(t, "/ @.1..a/ #...>", "hook", "lob", "swap")
	setup.Campaign, _ = setup.Campaign.WithDifficulty("hard")
	setup.Campaign.Hero.HP = 3
	got := verify(t, "an edited campaign", read(t, record(t, runtest.Player{Turns: 50}, setup))).Setup()
	setup.Campaign.Difficulties = nil
	if !reflect.DeepEqual(got, setup) {
		t.Errorf("got %+v", got.Campaign)
	}
}

func TestTheFirstTurnThatDiffersIsNamedAndTheRunPlaysUpToIt(t *testing.T) {
	ride := slices.IndexFunc(stored(t, "binday-won").Steps, func(s runfile.Step) bool { return s.Ride != nil })
	for _, c := range []struct {
		spoil func(*runfile.File)
		good  int
		want  string
	}{
		{func(f *runfile.File) { f.Steps[40].Digest++ }, 40, "turn 41 differs from the record"},
		{func(f *runfile.File) { f.Steps[0].Action.Verb = view.Take }, 0, "is not legal"},
		{func(f *runfile.File) { f.Steps[ride].Ride.Physics.JumpHeight = 5 }, ride, `the ride comes to "chute quit", not "chute can"`},
		{func(f *runfile.File) { f.Steps, f.Damage = f.Steps[:9], errors.New("line 12 is damaged") }, 9, "line 12 is damaged, at turn 10"},
		{func(f *runfile.File) { f.Steps = f.Steps[:9] }, 9, "the ending differs"},
	} {
		file := stored(t, "binday-won")
		c.spoil(file)
		got, err := play.Rebuild(file, nil)
		if err != nil || !strings.Contains(fmt.Sprint(got.Fault), c.want) || len(got.Steps) != c.good || got.View().Turn != c.good {
			t.Errorf("want %q after %d turns, got %v after %d; error %v", c.want, c.good, got.Fault, len(got.Steps), err)
		}
	}
}

func TestATurnIsSavedBeforeItIsShownAndAFullDiskIsCaughtUpWith(t *testing.T) {
	run, err := play.Begin(gametest.OnMap(t, "@.....>"))
	var disk runtest.Memory
	if err = errors.Join(err, run.SaveTo(&disk, runfile.Label{}, nil)); err != nil {
		t.Fatal(err)
	}
	s, full := play.Resume(run), errors.New("no space")
	for turn, c := range []struct {
		fault error
		saved int
	}{{nil, 1}, {full, 1}, {full, 1}, {nil, 4}} {
		disk.Fault = c.fault
		s.Act(view.StepTo(grid.North)) // a wall, which is no turn
		s.Act(view.StepTo(grid.East))
		if s.View().Turn != turn+1 || !errors.Is(run.Trouble(), c.fault) || len(verify(t, "the save", read(t, disk.Data)).Steps) != c.saved {
			t.Errorf("turn %d: trouble %v, in\n%s", turn+1, run.Trouble(), disk.Data)
		}
	}
	s.Travel(play.Goal{Destination: play.TheLadder})
	pass(s, time.Second)
	if file := read(t, disk.Data); len(file.Steps) != 6 || file.Summary == nil || !file.Summary.Won {
		t.Errorf("after travel: %+v", file.Steps)
	}
}

func TestSeekingAndWatchingComeToTheSameState(t *testing.T) {
	names := []string{"binday-won", "crypt-won"}
	if testing.Short() {
		names = names[:1]
	}
	for _, name := range names {
		file := stored(t, name)
		watched, err := play.NewReplay(file, nil)
		sought, err2 := play.NewReplay(file, nil)
		if err = errors.Join(err, err2); err != nil {
			t.Fatal(err)
		}
		turns, goals := 0, 0
		for stop := 97; !watched.AtEnd(); stop += 97 {
			watched.Pass(time.Hour, stop, func(play.Report) { turns++ }, func(events chute.Events) {
				if events&chute.Finished != 0 {
					goals++
				}
			})
			sought.Seek(len(file.Steps) - stop)
			sought.Seek(stop)
			if !reflect.DeepEqual(sought.Session().View(), watched.Session().View()) {
				t.Fatalf("%s differs at turn %d", name, stop)
			}
		}
		rides := len(slices.DeleteFunc(slices.Clone(file.Steps), func(s runfile.Step) bool { return s.Ride == nil }))
		if turns != len(file.Steps) || goals != rides {
			t.Errorf("%s showed %d turns and %d of %d rides", name, turns, goals, rides)
		}
	}
}

// BenchmarkResume reads and replays a whole run of Bin Day, and one that is ten
// times as long, since its hero goes to and fro before it sets out.
func BenchmarkResume(b *testing.B) {
	whole := stored(b, "binday-won")
	for _, times := range []int{1, 10} {
		run, err := play.Begin(verify(b, "the run", whole).Setup())
		var file runtest.Memory
		err = errors.Join(err, run.SaveTo(&file, runfile.Label{}, nil))
		dawdle := slices.Repeat([]runfile.Step{{Action: view.StepTo(grid.North)}, {Action: view.StepTo(grid.South)}}, (times-1)*len(whole.Steps)/2)
		if len(dawdle) > 0 {
			out := run.View().Legal[0]
			for i := range dawdle {
				dawdle[i].Action.Way = grid.Directions()[(int(out.Way)-1+2*(i%2))%4]
			}
		}
		for _, step := range append(dawdle, whole.Steps...) {
			_, refused := run.Do(step.Action, step.Ride)
			err = errors.Join(err, refused)
		}
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(len(dawdle)+len(whole.Steps), " turns"), func(b *testing.B) {
			for b.Loop() {
				verify(b, "the run", read(b, file.Data))
			}
		})
	}
}
