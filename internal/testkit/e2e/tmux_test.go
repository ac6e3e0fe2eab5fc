package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/testkit/outside"
)

const prompt = "ready$"

// shell is bash in a tmux server of the test's own, with no display or sound device.
type shell struct {
	t              *testing.T
	socket, folder string
}

// startShell has the programs of a folder on its path, and works in another.
func startShell(t *testing.T, bin string) shell {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the test hides the display by its variables, on Linux")
	}
	outside.Need(t, "tmux", "bash", "stty")
	sockets, err := os.MkdirTemp("", "tmux") //nolint:usetesting // the test's name would make a socket's path too long
	if err != nil {
		t.Fatal(err)
	}
	s := shell{t, filepath.Join(sockets, "socket"), t.TempDir()}
	t.Cleanup(func() {
		_ = s.command("kill-server").Run() // it may have ended by itself
		_ = os.RemoveAll(sockets)
	})
	s.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", s.folder,
		"env", "-i", "TERM=tmux-256color", "LANG=C.UTF-8", "PS1="+prompt+" ", "HISTFILE=", "PATH="+bin+":"+os.Getenv("PATH"),
		"BINDAY_HOME="+filepath.Join(s.folder, "home"), "PULSE_SERVER=unix:/nonexistent", "ALSA_CONFIG_PATH="+os.DevNull, "bash", "--norc", "--noprofile")
	s.expect(prompt)
	return s
}

func (s shell) command(args ...string) *exec.Cmd {
	return exec.Command("tmux", append([]string{"-u", "-f", os.DevNull, "-S", s.socket}, args...)...)
}

func (s shell) tmux(args ...string) string {
	s.t.Helper()
	out, err := s.command(args...).CombinedOutput()
	if err != nil {
		s.t.Fatalf("tmux %q: %v\n%s", args, err, out)
	}
	return string(out)
}

func (s shell) keys(keys ...string) { s.tmux(append([]string{"send-keys"}, keys...)...) }

func (s shell) await(what string, ready func(shown string) bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		if shown := s.tmux("capture-pane", "-p"); ready(shown) {
			return
		} else if time.Now().After(deadline) {
			s.t.Fatalf("waited for %s, and saw\n%s", what, shown)
		}
	}
}

func (s shell) expect(text string) {
	s.t.Helper()
	s.await(fmt.Sprintf("%q", text), func(shown string) bool { return strings.Contains(shown, text) })
}

func (s shell) awaitPrompt() {
	s.t.Helper()
	s.await("the prompt", func(shown string) bool { return strings.HasSuffix(strings.TrimSpace(shown), prompt) })
}

// run types a command, and waits for it to succeed.
func (s shell) run(command string) {
	s.t.Helper()
	stamp := time.Now().UnixNano()
	s.keys(fmt.Sprintf("%s; echo done %d $?", command, stamp), "Enter")
	s.expect(fmt.Sprintf("\ndone %d 0", stamp))
	s.awaitPrompt()
}

// write puts a map in the shell's folder. A slash separates rows.
func (s shell) write(name, rows string) {
	s.t.Helper()
	if err := os.WriteFile(filepath.Join(s.folder, name), []byte(strings.ReplaceAll(rows, "/", "\n")), 0o644); err != nil {
		s.t.Fatal(err)
	}
}

func (s shell) read(name string) string {
	s.t.Helper()
	text, err := os.ReadFile(filepath.Join(s.folder, name))
	if err != nil {
		s.t.Fatal(err)
	}
	return strings.TrimSpace(string(text))
}

// state is the line's settings, and every mode that the game changes.
func (s shell) state() string {
	s.t.Helper()
	s.run("stty -g >stty.txt")
	return s.read("stty.txt") + s.tmux("display-message", "-p",
		" alternate=#{alternate_on} cursor=#{cursor_flag} mouse=#{mouse_any_flag}#{mouse_sgr_flag} keypad=#{keypad_flag}#{keypad_cursor_flag} wrap=#{wrap_flag}")
}

// remember fills the scrollback, and returns a check that the shell is as it is now.
func (s shell) remember() (check func()) {
	s.t.Helper()
	s.run("seq -f 'old line %g' 60")
	before := s.state()
	history := strings.TrimSpace(s.tmux("capture-pane", "-p", "-J", "-S", "-"))
	return func() {
		s.t.Helper()
		s.awaitPrompt()
		if after := s.state(); after != before {
			s.t.Errorf("the terminal was\n%sand is\n%s", before, after)
		}
		if now := s.tmux("capture-pane", "-p", "-J", "-S", "-"); !strings.HasPrefix(now, history) || strings.ContainsAny(now, "│█") {
			s.t.Errorf("the scrollback was\n%s\nand is\n%s", history, now)
		}
	}
}
