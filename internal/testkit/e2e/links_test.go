package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// choose goes down to a choice by the keys, and chooses it.
func (s *gameWindow) choose(label string) {
	s.t.Helper()
	for page := s.twin.Frame().Page; page.Menu[page.Selected] != label; page = s.twin.Frame().Page {
		s.run("xdotool", "key", "--delay", "200", "Down")
		s.twin.Move(grid.South)
	}
	s.key("Return", input.Confirm)
}

func TestASeedIsTypedCopiedAndPastedInARealWindow(t *testing.T) {
	outside.Need(t, "xclip")
	s := launchOnMap(t, "us", gametest.Classic(t, 1), "@..>")
	s.twin.SetClipboard(screen.Clipboard{Paste: func() {}})
	s.choose("Seed or link")
	s.run("xdotool", "type", "--delay", "150", "Wm 4x")
	s.twin.Handle(input.Intent{Command: input.Type, Text: "Wm 4x"})
	s.expect("the line")
	s.press("BackSpace", input.Intent{Command: input.Type, Text: "\b"})
	s.key("Return", input.Confirm)
	s.key("Return", input.Confirm)
	s.key("Escape", input.Back)
	s.choose("Copy seed or link")
	s.choose("Copy the seed")
	s.key("Escape", input.Back)
	s.choose("Title screen")
	s.press("ctrl+v", input.Intent{Command: input.Paste, Text: fmt.Sprint(game.ParseSeed("Wm 4"))})
}

func TestInTmuxASeedIsTypedAndItsLinkIsCopiedAndPasted(t *testing.T) {
	s := installInShell(t)
	s.tmux("set-option", "-s", "set-clipboard", "on")
	s.keys("binday --terminal --campaign classic", "Enter")
	s.expect("Seed or link")
	s.tmux("set-buffer", "4")
	s.tmux("paste-buffer", "-p")
	s.expect("> 4_")
	s.keys("2", "q", "BSpace", "Enter")
	s.expect("Seed 42 is ready")
	s.keys("Enter")
	s.expect("Floor 1")
	s.keys("Escape")
	s.expect("Seed 42")
	s.keys("Down", "j", "Down", "Enter")
	s.expect("Copy a link to the seed")
	s.keys("Enter")
	s.expect("Copied, if this terminal allows it")
	if got := s.tmux("show-buffer"); strings.TrimSpace(got) != "binday?campaign=classic&seed=42" {
		t.Fatalf("the terminal is given %q", got)
	}
	s.keys("C-c")
	s.awaitPrompt()
	s.keys("binday --terminal", "Enter")
	s.expect("Seed or link")
	s.tmux("paste-buffer", "-p")
	s.expect("Seed 42 is ready: Classic.")
}
