package screen_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/screen"
)

// stocked has 20 runs of Classic, of which the last two are wins, and then one of the Round.
func stocked(t *testing.T) *home {
	t.Helper()
	h := newHome(t)
	for i := range 20 {
		setup := gametest.OnMap(t, "@G")
		actions := slices.Repeat([]view.Action{{Verb: view.Wait}}, 5)
		if i >= 18 {
			setup, actions = gametest.OnMap(t, "@>"), []view.Action{shoveEast}
		}
		setup.Seed = uint64(100 + i)
		h.keep(setup, "", actions...)
	}
	h.keep(twoYards(t), "", shoveEast)
	return h
}

func (p player) isOnRow(first, selected int) {
	p.t.Helper()
	if page := p.Frame().Page; page.List.First != first || first+page.Selected != selected {
		p.t.Fatalf("it shows from %d, and is on %d; want %d and %d", page.List.First, first+page.Selected, first, selected)
	}
}

func (p player) pressKey(code string) { p.Handle(p.Bindings().Intent(input.Key{Code: code}, 0)) }

func TestHistoryScrollsFiltersAndKeepsItsRow(t *testing.T) {
	p := stocked(t).later()
	p.choose("History")
	p.sees("All: 1 of 21", "10% won (2 of 20)", "2 in a row (best 2)")
	for _, step := range []struct {
		key             string
		first, selected int
	}{{"PageDown", 8, 8}, {"PageDown", 13, 16}, {"PageDown", 13, 20}, {"PageUp", 5, 12}, {"Home", 0, 0}, {"End", 13, 20}} {
		p.pressKey(step.key)
		p.isOnRow(step.first, step.selected)
	}
	p.Handle(input.Intent{Command: input.Scroll, Rows: -3})
	p.isOnRow(10, 17)
	p.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Bar, Index: 2}})
	p.isOnRow(2, 9)
	p.Handle(input.Intent{Command: input.Move, Way: grid.North, From: input.Source{Device: input.ByTouch, Name: input.Swipe}})
	p.isOnRow(9, 16)

	p.pressKey("Tab")
	p.pressKey("PageDown")
	p.move(grid.South, 3)
	p.sees("Classic: 12 of 20", "Seed 108")
	p.press(input.Confirm)
	p.choose("Watch")
	p.press(input.Back)
	p.sees("Classic: 12 of 20", "Seed 108")
	p.isOnRow(8, 11)
	p.pressKey("Tab")
	if p.sees("The Round: 1 of 1"); strings.Contains(p.text(), "won") {
		t.Error("another campaign's wins are counted")
	}
}

func TestAScrollBarReachesBothEndsAndTouchesNeitherBetween(t *testing.T) {
	for _, length := range []int{11, 300} {
		list := screen.List{Total: 10_000, Items: make([]screen.Item, 10)}
		if top, bottom := list.TopAt(0, length), list.TopAt(length-1, length); top != 0 || bottom != 9990 {
			t.Errorf("a bar of %d goes from %d to %d", length, top, bottom)
		}
		for _, list.First = range []int{0, 1, 9989, 9990} {
			if from, size := list.Thumb(length); (from == 0) != (list.First == 0) || (from+size == length) != (list.First == 9990) {
				t.Errorf("row %d is at %d, for %d of %d", list.First, from, size, length)
			}
		}
	}
}

func TestDeletingAsksFirstAndKeepsTheTallyAndTheTry(t *testing.T) {
	h := newHome(t)
	h.walk("@>", 1)
	p := h.later()
	p.choose("Daily run")
	p.press(input.Wait, input.Back)
	p.choose("Title screen")
	p.choose("History")
	p.press(input.Delete)
	p.sees("Delete this run?", "still counts as your one try")
	p.press(input.Confirm)
	p.sees("1 of 2")
	for range 2 {
		p.sees("100% won (1 of 1)")
		p.press(input.Delete)
		p.choose("Delete it")
	}
	p.sees("Every run that you play will be here")
	if p.Close() != nil || len(h.files()) > 0 {
		t.Fatal("there is still", h.files())
	}
	p = h.later()
	p.choose("Daily run")
	p.sees("Deleted", "[Back]")
}

func TestADailyThatIsOpenTwiceCountsOnce(t *testing.T) {
	h := newHome(t)
	first, second := h.later(), h.later()
	first.choose("Daily run")
	second.choose("Daily run")
	first.press(input.Wait, input.Wait)
	second.press(input.Wait)
	second.sees("One try a day")
	second.press(input.Back)
	_ = first.Close()
	second.choose("Daily run")
	second.sees("turn 2 ")
	if len(h.files()) != 1 {
		t.Error("there are", h.files())
	}
}

func TestDailiesAreListedUnderTheirOwnDates(t *testing.T) {
	h := newHome(t)
	h.keep(twoYards(t), "2026-02-27", shoveEast)
	h.keep(twoYards(t), "2026-02-28", shoveEast)
	p := h.later()
	p.choose("History")
	p.sees("[2026-02-28  The Round, daily, normal 2026-02-27  The Round, daily, normal]")
}

func TestAnImportAddsToNothingUntilItIsClaimed(t *testing.T) {
	there, here, setup := newHome(t), newHome(t), twoYards(t)
	there.now = there.now.AddDate(0, 0, -9)
	there.keep(setup, "", shoveEast, nextYard)
	theirs, _ := os.ReadFile(there.files()[0])
	file, _ := runfile.Read(bytes.NewReader(theirs))
	file.Started, file.Profile = there.now, "friend"
	var e runfile.Encoder
	theirs = e.AppendStep(e.AppendStep(e.AppendHeader(nil, file.Header), file.Steps[0]), file.Steps[1])

	p := here.launch(setup)
	p.ImportRun(bytes.NewReader(theirs))
	p.sees("2026-02-20  [imported] The Round")
	p.press(input.Confirm)
	p.choose("Continue")
	p.move(grid.East, 1)
	_ = p.Close()
	p = here.launch(setup)
	p.choose("History")
	p.sees("[imported]", "won ·")
	if p.move(grid.East, 1); !p.Progress(setup.Campaign).Equal(progress.Record{}) {
		t.Error("it has unlocked", p.Progress(setup.Campaign))
	}
	p.sees("No run is finished yet")
	p.move(grid.East, 1)
	p.press(input.Confirm)
	p.choose("Claim it as yours")
	p.choose("Claim it")
	p.sees("100% won (1 of 1)")
	if p.Progress(setup.Campaign).Equal(progress.Record{}) || strings.Contains(p.text(), "[imported]") {
		t.Error("it still does not count:", p.text())
	}
}

func TestARunThatCannotBeSavedIsExportedWhole(t *testing.T) {
	h := newHome(t)
	if err := os.WriteFile(filepath.Join(h.folder, "runs"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	p := h.launch(gametest.OnMap(t, "@....>"))
	p.choose("Play Classic")
	p.move(grid.East, 3)
	p.press(input.Back)
	p.choose("Export this run")
	_, path, _ := strings.Cut(p.Frame().Notice, "Saved ")
	if file, err := store.ReadRun(path); err != nil || len(file.Steps) != 3 {
		t.Error(p.Frame().Notice, err)
	}
}

func TestASettingIsSavedOnceItCanBeOverWhatAnotherCopySaved(t *testing.T) {
	h := newHome(t)
	p, path := h.later(), filepath.Join(h.folder, store.SettingsName)
	if err := os.Mkdir(path, 0o777); err != nil {
		t.Fatal(err)
	}
	p.press(input.Mute)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	h.later().press(input.FullScreen)
	p.Update(time.Minute)
	if s := h.later().Settings(); !s.Muted || !s.FullScreen {
		t.Errorf("muted is %t, and full screen %t", s.Muted, s.FullScreen)
	}
}

func TestSettingsThatCannotBeSavedAreExplainedWithNoPath(t *testing.T) {
	h := newHome(t)
	if err := os.Symlink(filepath.Join("gone", "mine.toml"), filepath.Join(h.folder, store.SettingsName)); err != nil {
		t.Skip(err)
	}
	p := h.later()
	p.press(input.Mute)
	_, cause := os.Stat(filepath.Join(h.folder, "gone", "mine.toml"))
	want := "Settings are not saved. " + narrate.Capital(errors.Unwrap(cause).Error()) + "."
	if notice := p.Frame().Notice; notice != want {
		t.Errorf("got %q, want %q", notice, want)
	}
}

func TestAChangeInPlayKeepsTheCommentsOfTheSettingsFile(t *testing.T) {
	h := newHome(t)
	path := filepath.Join(h.folder, store.SettingsName)
	if err := os.WriteFile(path, []byte("# mine\r\nversion = 1\r\nmuted = false # shh\r\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	h.later().press(input.Mute)
	if text, err := os.ReadFile(path); string(text) != "# mine\r\nversion = 1\r\nmuted = true # shh\r\n" {
		t.Errorf("it became %q (%v)", text, err)
	}
}

func TestRestoringTheDefaultKeysAsksFirst(t *testing.T) {
	p := newHome(t).later()
	p.choose("Settings")
	p.choose("Keys")
	p.press(input.Confirm)
	p.Handle(p.Bindings().Intent(input.Key{Code: "KeyQ"}, 'q'))
	p.move(grid.North, 1)
	p.press(input.Confirm)
	p.sees("Restore the defaults?", "1 action")
	p.press(input.Confirm)
	if p.Bindings().Keys.Find("q") < 0 {
		t.Fatal("two presses of Enter lose the keys")
	}
	p.press(input.Confirm)
	p.choose("Restore them")
	if p.Bindings().Keys.Find("q") >= 0 {
		t.Error("they are not restored")
	}
}
