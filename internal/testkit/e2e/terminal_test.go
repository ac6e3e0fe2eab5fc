package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func installInShell(t *testing.T) shell {
	t.Helper()
	return startShell(t, filepath.Dir(install(t)("").Path))
}

// winClassic plays a small map to its end, by way of an enemy and a door.
func (s shell) winClassic(flags string) {
	s.t.Helper()
	s.write("floor.txt", "#######/#@b+.>#/#######")
	s.keys("binday --campaign classic --seed 1 --map floor.txt "+flags, "Enter")
	s.expect("► Play Classic")
	s.keys("Enter")
	s.expect("##@ b ++")
	s.keys("d", "Right", "l", "d", "Right", "l")
	s.expect("You win!")
}

func TestInTmuxNumberPadFiveWaitsWithNumLockOff(t *testing.T) {
	s := installInShell(t)
	s.write("floor.txt", "#######/#@...>#/#######")
	s.keys("binday --terminal --campaign classic --map floor.txt", "Enter")
	s.expect("► Play Classic")
	s.keys("Enter", "BTab")
	s.keys("-l", "\x1b[E")
	s.keys("Escape")
	s.expect("Turn 1 ")
	s.keys("C-c") // or it may still be writing as its folder is removed
	s.awaitPrompt()
}

func TestInTmuxItWinsResizesQuitsAndLeavesTheShellAsItWas(t *testing.T) {
	s := installInShell(t)
	check := s.remember()
	s.winClassic("--terminal")
	s.tmux("resize-window", "-x", "50", "-y", "12")
	s.expect("50x12")
	s.tmux("resize-window", "-x", "120", "-y", "40")
	s.await("the page in the middle", regexp.MustCompile(`(?m)^.{38}┌─+ You win!`).MatchString)
	s.tmux("resize-window", "-x", "80", "-y", "24")
	s.await("the page in the middle", regexp.MustCompile(`(?m)^.{18}┌─+ You win!`).MatchString)
	s.keys("Escape")
	s.expect("Credits")
	s.keys("Up")
	s.expect("► Quit")
	s.keys("Enter")
	check()

	s.keys("binday replay home/runs/*.run --terminal", "Enter")
	s.expect("Turn 6")
	s.keys("Escape")
	check()
}

func TestInTmuxEveryEndRestoresTheShellAndKeepsTheRun(t *testing.T) {
	s := installInShell(t)
	s.write("floor.txt", "#@.........>#")
	check := s.remember()
	for _, end := range []string{"C-c", "TERM", "HUP", "INT", "QUIT"} {
		s.run("rm -rf home")
		// Bash would hide a fault by putting the line right itself, so the settings are read before it can.
		s.keys(`sh -c 'stty -g >before.txt; sh -c "echo \$\$ >pid.txt; exec binday --terminal --map floor.txt"; stty -g >after.txt'`, "Enter")
		s.expect("► Play")
		s.keys("Enter", "d", "d")
		s.expect("##· · @→")
		if end == "C-c" {
			s.keys(end)
		} else {
			s.tmux("run-shell", "kill -"+end+" "+s.read("pid.txt"))
		}
		check()
		if s.read("before.txt") != s.read("after.txt") {
			t.Errorf("%s left the line as %s", end, s.read("after.txt"))
		}
		s.run("binday replay --verify home/runs/*.run >verified.txt")
		if !strings.Contains(s.read("verified.txt"), "2 turns") {
			t.Errorf("after %s: %s", end, s.read("verified.txt"))
		}
	}
}

func TestInTmuxCryptHoldsADirectionAndSuspends(t *testing.T) {
	s := installInShell(t)
	s.write("tomb.txt", "#########/#@.....>#/#########")
	check := s.remember()
	s.keys("binday --terminal --campaign crypt --map tomb.txt", "Enter")
	s.expect("► Play Crypt")
	s.keys("Enter", "Right")
	s.expect("@→##")
	s.keys("C-z")
	s.expect("Stopped  ")
	check()
	s.keys("fg", "Enter")
	s.expect("Paused")
	s.keys("Enter", "Left")
	s.expect("You win!")
	s.keys("C-z")
	s.awaitPrompt()
	s.run("kill %1; while jobs %1 >/dev/null 2>&1; do sleep 0.1; done")
	check()
}

func TestInTmuxItWaitsInTheBackgroundToBeResumedOrKilled(t *testing.T) {
	s := installInShell(t)
	check := s.remember()
	putInBackground := func() {
		s.expect("► Play")
		s.keys("C-z")
		s.awaitPrompt()
		s.run("bg; sleep 0.5") // long enough to have reached for the terminal
	}
	s.keys("binday --terminal", "Enter")
	putInBackground()
	check()
	s.keys("fg", "Enter")
	putInBackground()
	s.run("kill %1; while jobs %1 >/dev/null 2>&1; do sleep 0.1; done")
	check()
}

func TestWithNoDisplayItStartsInTheTerminalAndSaysWhy(t *testing.T) {
	if _, err := os.Stat("/dev/fb0"); err == nil {
		t.Skip("the game could play on this machine's framebuffer")
	}
	s := installInShell(t)
	s.keys("NO_COLOR=1 binday", "Enter")
	s.expect("There is no display")
	if styled := s.tmux("capture-pane", "-p", "-e"); regexp.MustCompile(`\x1b\[(\d+;)*[34][0-8]`).MatchString(styled) {
		t.Errorf("NO_COLOR gave colour: %q", styled)
	}
	s.keys("C-c")
	s.awaitPrompt()
	s.run("! TERM=dumb binday")
	s.expect(`TERM="dumb"`)
}

func TestInTmuxNothingPrintsOverTheGame(t *testing.T) {
	s := installInShell(t)
	s.keys(`sh -c 'echo $$ >pid.txt; exec binday --terminal'`, "Enter")
	s.expect("► Play")
	// The sound system's libraries write to this descriptor.
	if target, err := os.Readlink("/proc/" + s.read("pid.txt") + "/fd/2"); target != os.DevNull {
		t.Errorf("standard error goes to %q: %v", target, err)
	}
}

func TestInTmuxTheSharedLineOutlastsTheGame(t *testing.T) {
	s := installInShell(t)
	// With one HP, beside an enemy, the first turn ends the day's run.
	s.run(`binday campaign show classic | sed 's/^hp = 5/hp = 1/' >short.toml`)
	s.run(`printf '[[floors]]\nname = "End"\nlook = "cellar"\nmap = "@G>"\n' >floor.toml`)
	s.run(`sed -i '/^\[\[floors\]\]/,$d' short.toml; cat floor.toml >>short.toml`)
	s.keys("binday --terminal --daily --campaign short.toml", "Enter")
	s.expect("@ G")
	s.keys("Space")
	s.expect("Share")
	s.keys("Up", "k", "Enter")
	s.expect("Share the result")
	s.keys("Enter")
	s.expect("Your result")
	s.keys("C-c")
	s.awaitPrompt()
	s.expect("\nClassic (mod) daily ")
}
