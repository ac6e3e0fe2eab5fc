package screen_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

// modder has a copy of a small mod, and the game open.
type modder struct {
	player
	home   *home
	folder string
	saves  int
}

func newModder(t *testing.T) *modder {
	t.Helper()
	m := &modder{home: newHome(t), folder: t.TempDir()}
	m.t = t
	m.must(os.CopyFS(m.folder, os.DirFS("../../runs/mods/testdata/nest")))
	return m
}

func (m *modder) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *modder) path(name string) string { return filepath.Join(m.folder, name) }

func (m *modder) read(name string) string {
	data, err := os.ReadFile(m.path(name))
	m.must(err)
	return string(data)
}

// write gives each save a time of its own, which a system's clock may be too coarse for.
func (m *modder) write(name, text string) {
	m.saves++
	m.must(os.WriteFile(m.path(name), []byte(text), 0o644))
	m.must(os.Chtimes(m.path(name), time.Time{}, time.Unix(int64(m.saves), 0)))
}

func (m *modder) edit(name, old, text string) {
	m.write(name, strings.Replace(m.read(name), old, text, 1))
	m.idle()
}

func (m *modder) launchWith(config screen.Config) {
	config.NewSeed, config.Now, config.Art = func() uint64 { return 777 }, time.Now, render.Art()
	m.player = m.home.openWith(config)
}

// launchOnFile is as --campaign. With no store, nothing is saved.
func (m *modder) launchOnFile(home *store.Store) {
	read := func() (mod mods.Mod, err error) {
		mod.Mod, err = campaign.LoadFile(m.path("nest.toml"), render.Art())
		return mod, err
	}
	mod, err := read()
	m.must(err)
	m.launchWith(screen.Config{Setup: game.Setup{Campaign: mod.Campaign}, Store: home, Watch: mods.NewWatch(mod.Files, read)})
}

func (m *modder) launchBare() {
	m.launchWith(screen.Config{Setup: gametest.Classic(m.t, 1), Store: store.At(m.home.folder)})
}

// inTheLoft has eaten the paper on the way, and taken two steps there.
func inTheLoft(t *testing.T) *modder {
	t.Helper()
	m := newModder(t)
	m.launchOnFile(store.At(m.home.folder))
	m.choose("Play The Nest")
	m.move(grid.East, 5)
	m.sees("Loft turn 5 at (3,1)", "HP: 7")
	return m
}

func (p player) isTold(want string) {
	p.t.Helper()
	if got := p.Frame().Notice; !strings.Contains(got, want) {
		p.t.Fatalf("the notice is %q, want %q", got, want)
	}
}

func TestASaveRestartsTheFloorAsPracticeAndTheRunWaits(t *testing.T) {
	m := inTheLoft(t)
	saved, err := os.ReadFile(m.home.files()[0])
	m.must(err)
	m.edit("loft.txt", "@.", ".@")
	m.sees("Practice 2/2 Loft turn 0 at (2,1)", "HP: 7")
	m.isTold("Your run waits")
	m.move(grid.East, 1)
	m.edit("nest.toml", "The Nest", "Nest II")
	m.edit("nest.toml", "Loft", "Attic")
	m.sees("Practice 2/2 Attic turn 0")
	m.press(input.Back)
	m.choose("Another floor")
	m.choose("1. Porch")
	m.sees("Practice 1/2 Porch", "HP: 5")
	if now, _ := os.ReadFile(m.home.files()[0]); !bytes.Equal(now, saved) || len(m.home.files()) != 1 {
		t.Error("practice has changed the stored runs")
	}

	m.press(input.Back)
	m.choose("Back to your run")
	m.move(grid.East, 1)
	m.sees("Loft turn 6 at (4,1)")
	m.edit("art/moth.png", "", "")
	m.sees("Practice 2/2 Attic")
	m.must(m.Close())
	m.launchBare()
	m.choose("Continue")
	m.sees("Loft turn 6 at (4,1)")
}

func TestAFaultShowsUntilItIsMended(t *testing.T) {
	m := inTheLoft(t)
	m.edit("nest.toml", "hp = 4", "hp = 0")
	m.sees("The mod has a fault", " nest.toml: line 15: enemies.hp")
	m.edit("nest.toml", "hp = 0", "hp = 4")
	m.sees("Loft turn 5 at (3,1)")

	m.edit("nest.toml", "loft.txt", "attic.txt")
	m.sees("The mod has a fault", "attic.txt")
	m.choose("Close")
	m.idle()
	m.sees("Loft turn 5 at (3,1)")
	m.write("attic.txt", "#####\n#.@>#\n#####\n")
	m.idle()
	m.sees("Practice 2/2 Loft turn 0 at (2,1)")
}

func TestAnEditorThatRenamesOrWritesTwiceCausesOneRestartAndNoFault(t *testing.T) {
	m := inTheLoft(t)
	text := strings.Replace(m.read("nest.toml"), "Loft", "Attic", 1)
	for _, step := range []func(){
		func() { m.must(os.Rename(m.path("nest.toml"), m.path("nest.toml~"))) },
		func() { m.write("nest.toml", text[:40]) },
		func() { m.write("new", text); m.must(os.Rename(m.path("new"), m.path("nest.toml"))) },
	} {
		step()
		m.Update(mods.LookPeriod)
		m.sees("Loft turn 5")
	}
	m.Update(mods.LookPeriod)
	m.move(grid.East, 1)
	m.idle()
	m.sees("Practice 2/2 Attic turn 1")
}

func TestARunThatCannotBeSavedOutlastsPractice(t *testing.T) {
	m := newModder(t)
	m.launchOnFile(nil)
	m.choose("Play The Nest")
	m.move(grid.East, 1)
	m.edit("nest.toml", "#@.%>#", "#..@>#")
	m.press(input.Back)
	m.choose("Quit")
	m.sees("Give up this run?")
	m.choose("Keep it")
	m.choose("Back to your run")
	m.sees("Porch turn 1 at (2,1)")
}

func TestASaveAtTheTitleOrInAnotherGameOnlyChangesTheNextRun(t *testing.T) {
	m := newModder(t)
	m.launchOnFile(store.At(m.home.folder))
	m.edit("nest.toml", "The Nest", "Nest II")
	m.sees("Play Nest II")
	m.choose("More games")
	m.choose("Play Classic")
	m.press(input.Wait)
	m.edit("nest.toml", `"Porch"`, "Step")
	m.isTold("nest.toml: line 20")
	m.edit("nest.toml", "Step", `"Step"`)
	m.sees("turn 1")
	m.press(input.Back)
	m.choose("Title screen")
	m.choose("Play Nest II")
	m.sees("Floor 1", "Step turn 0")
}

func TestAYardRestartsInTheBinThatWasChosenAndALessonStaysALesson(t *testing.T) {
	m := newModder(t)
	m.write("nest.toml", "version = 1\nextends = \"round\"\nname = \"nest\"\ntitle = \"The Nest\"\nabout = \"One.\"\n")
	m.launchOnFile(store.At(m.home.folder))
	m.Settings().OpenAll = true
	m.choose("Difficulty")
	m.choose("Play")
	m.move(grid.East, 1)
	m.edit("nest.toml", "One.", "Two.")
	m.press(input.Confirm)
	for _, about := range []string{"Two.", "Three."} {
		rules := m.Frame().Board.Rules
		if rules.About != about || rules.Bin != "wheelie" || rules.Difficulty != "hard" {
			t.Error(rules.About, rules.Bin, rules.Difficulty)
		}
		m.edit("nest.toml", "Two.", "Three.")
	}
	m.sees("Practice 1/")
	m.press(input.Back)
	m.choose("How to play")
	m.choose("First collection")
	m.edit("nest.toml", "Three.", "Four.")
	if b := m.Frame().Board; b.Lesson != 1 || b.Rules.About != "Four." {
		t.Error(b.Lesson, b.Rules.About)
	}
}

func TestADroppedModIsListedPlayedReplacedAndRemoved(t *testing.T) {
	m := newModder(t)
	m.launchBare()
	m.ImportDropped(os.DirFS(m.folder))
	m.isTold("The Nest is added")
	m.sees("Two floors, and a moth.", "[Play Remove Back]")
	m.must(m.Close())

	m.launchBare()
	m.choose("Mods")
	m.choose("The Nest")
	m.choose("Play")
	m.move(grid.East, 4)
	m.edit("nest.toml", "Loft", "Attic")
	m.edit("nest.toml", "The Nest", "Nest II")
	m.sees("Loft turn 4")
	m.ImportDropped(os.DirFS(m.folder))
	m.sees("Practice 2/2 Attic turn 0")
	m.press(input.Back)
	m.choose("Back to your run")
	m.press(input.Back)
	m.choose("Title screen")
	m.choose("Mods")
	m.sees("[Nest II Back]")
	m.choose("Nest II")
	m.choose("Remove")
	m.choose("Remove it")
	m.sees("[Back]")
	m.must(m.Close())

	m.launchBare()
	m.sees("More games Seed or link")
	m.choose("Continue")
	m.sees("Loft turn 4")
}

// desktop is a folder whose files say where they are, as a window's do.
type desktop struct{ fs.FS }

type placed struct{ *os.File }

func (p placed) AbsPath() string { return p.Name() }

func (d desktop) Open(name string) (fs.File, error) {
	file, err := d.FS.Open(name)
	if err != nil {
		return nil, err
	}
	return placed{file.(*os.File)}, nil
}

func TestAModDroppedOnAWindowIsWatchedAndItsLastGoodSaveIsKept(t *testing.T) {
	m := newModder(t)
	m.launchBare()
	m.ImportDropped(desktop{os.DirFS(m.folder)})
	m.edit("nest.toml", "The Nest", "Nest II")
	m.sees("Nest II")
	m.choose("Play")
	m.edit("nest.toml", "Porch", "Step")
	m.sees("Practice 1/2 Step")
	m.edit("nest.toml", "hp = 4", "hp = 0")
	m.sees("The mod has a fault")
	m.must(m.Close())

	m.launchBare()
	m.choose("Mods")
	m.choose("Nest II")
	m.choose("Play")
	m.sees("Step turn 0")
}

func TestABadDropSaysWhyAndChangesNothing(t *testing.T) {
	m := newModder(t)
	m.launchBare()
	m.ImportDropped(os.DirFS(m.folder))
	paths, _ := filepath.Glob(filepath.Join(m.home.folder, "mods", "*"))
	kept, err := os.ReadFile(paths[0])
	m.must(err)
	m.choose("Play")
	m.write("art/moth.png", "no picture")
	m.ImportDropped(os.DirFS(m.folder))
	m.sees("The mod is not added", "moth.png")
	m.ImportDropped(fstest.MapFS{"\x1b[2J.zip": {Data: []byte("shopping")}})
	m.sees("\ufffd[2J.zip: it is not a zip")
	m.choose("Close")
	m.sees("Porch turn 0")
	after, _ := filepath.Glob(filepath.Join(m.home.folder, "mods", "*"))
	if now, _ := os.ReadFile(paths[0]); len(after) != 1 || !bytes.Equal(now, kept) {
		t.Error("what is kept has changed:", after)
	}
}
