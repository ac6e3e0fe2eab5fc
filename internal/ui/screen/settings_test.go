package screen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func (p player) typeKey(code string, typed rune) {
	p.Handle(p.Bindings().Intent(input.Key{Code: code}, typed))
}

func (h *home) writeSettings(text string) (path string) {
	h.t.Helper()
	path = filepath.Join(h.folder, store.SettingsName)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		h.t.Fatal(err)
	}
	return path
}

func TestSettingsLastAndPromptsFollowThem(t *testing.T) {
	h, setup := newHome(t), gametest.BinDayOnMap(t, "@1..>")
	p := h.launch(setup)
	p.press(input.Mute)
	p.choose("Settings")
	p.choose("Hints")
	p.choose("Keys")
	p.move(grid.East, 1)
	p.move(grid.South, 3)
	p.press(input.Confirm)
	p.sees("Take a can Press its new key")
	p.typeKey("ShiftLeft", 0)
	p.typeKey("KeyM", 'm')
	p.sees(`M is for "Mute", which would then have T or ,`)
	p.choose(`Use it for "Take a can"`)

	p = h.launch(setup)
	p.choose("Play Bin Day")
	if p.Frame().Board.Hint != "" || !p.Sound().Levels.Muted {
		t.Errorf("the settings are %+v", p.Settings())
	}
	p.move(grid.East, 1)
	p.sees("Press M to swap")
	if !strings.Contains(prompts(p.Frame().Board.Buttons), "M Take") {
		t.Errorf("the prompts are %s", prompts(p.Frame().Board.Buttons))
	}
	p.typeKey("KeyM", 'm')
	p.sees("Swap a can")
}

func TestNoRebindingLocksAPlayerOut(t *testing.T) {
	h := plugIn(launch(t, gametest.Classic(t, 1)))
	h.pick("Settings")
	h.pick("Gamepad")
	h.pick("Preview")
	h.push(padA)
	h.sees("which menus need", "[Leave it]")
	h.push(padA)
	h.pick("Confirm")
	h.push(padB)
	h.pick(`Use it for "Confirm"`)
	if got := prompts(h.Frame().Page.Buttons); !strings.HasSuffix(got, "A Close") {
		t.Errorf("after a swap, the prompts are %s", got)
	}
	h.push(padB, padLeft, padA)
	h.sees("Stick dead zone")

	h.choose("Keys")
	h.choose("Wait, jump")
	h.typeKey("Escape", 0)
	h.typeKey("Escape", 0)
	h.sees("Stick dead zone")
}

func TestABrokenSettingsFileIsKeptUntilItIsMended(t *testing.T) {
	const broken = "version = 1\nmusic = 2\nzoom = 7\n"
	h := newHome(t)
	path := h.writeSettings(broken)
	p := h.launch(gametest.Classic(t, 1))
	if !strings.Contains(p.Frame().Notice, `Line 3: "zoom" must be`) || p.Sound().Levels.Music != 7 {
		t.Errorf("%q, with %+v", p.Frame().Notice, p.Sound().Levels)
	}
	p.press(input.Mute)
	p.choose("Settings")
	p.sees("left as it is", "Line 3")
	if kept, _ := os.ReadFile(path); string(kept) != broken || !p.Sound().Levels.Muted {
		t.Errorf("the file is now\n%s", kept)
	}
	h.writeSettings("version = 1\nmusic = 2\n[keys]\nface = ['c']")
	p.press(input.Back)
	p.choose("Settings")
	p.sees(`Line 4: C is for both "Face" and "Counter"`)
	p.choose("Hints")
	if now := h.launch(gametest.Classic(t, 1)); now.Settings().Music != 2 || now.Settings().Hints || now.Frame().Notice != "" {
		t.Errorf("%q, with %+v", now.Frame().Notice, now.Settings())
	}
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	h := newHome(t)
	first, second := h.launch(gametest.Classic(t, 1)), h.launch(gametest.Classic(t, 1))
	first.press(input.Mute)
	second.press(input.FullScreen)
	if s := h.launch(gametest.Classic(t, 1)).Settings(); !s.Muted || !s.FullScreen {
		t.Errorf("%+v", s)
	}
}

func TestFullScreenIsOfferedOnlyWhereItCanBeHad(t *testing.T) {
	for _, refused := range []bool{false, true} {
		p := newHome(t).openWith(screen.Config{Host: screen.Browser, Setup: twoYards(t), Now: time.Now, NoFullScreen: refused})
		p.choose("Settings")
		p.choose("Picture")
		p.press(input.FullScreen)
		if listed := strings.Contains(p.text(), "Full screen"); listed == refused || p.Settings().FullScreen == refused {
			t.Errorf("refused is %t, and it shows\n%s", refused, p.text())
		}
	}
}
