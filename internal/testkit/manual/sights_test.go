package manual

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// sight starts a command that does not end by itself, sees that it has started, and stops it.
type sight func(r *reader, folder, script string) error

// patience is only ever used up by a failure.
const patience = 2 * time.Minute

// watch runs a script until it has been seen, given what it has printed.
func (r *reader) watch(folder, script string, seen func(printed string) bool) error {
	log, err := os.Create(filepath.Join(r.scratch, "printed"))
	must(r.t, err)
	defer func() { _ = log.Close() }()
	ctx, stop := context.WithCancel(r.t.Context())
	defer stop()
	// The timeout program ends all that the script has started, such as the child of go run.
	cmd := r.command(ctx, folder, "timeout", "--kill-after=5", fmt.Sprint(patience.Seconds()), "bash", "-c", script)
	cmd.Stdout, cmd.Stderr = log, log
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	must(r.t, cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	printed := func() string {
		text, _ := os.ReadFile(log.Name()) // it was just made
		return string(text)
	}
	for !seen(printed()) {
		select {
		case status := <-ended:
			return errors.Join(status, fmt.Errorf("it ended before it was seen\n%s", printed()))
		case <-time.After(50 * time.Millisecond):
		}
	}
	stop()
	<-ended
	return nil
}

// window waits for a window whose title matches, on a new virtual display.
func window(title string) sight {
	return func(r *reader, folder, script string) error {
		outside.Need(r.t, "Xvfb", "xdotool")
		server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset")
		out, err := server.StdoutPipe()
		must(r.t, err)
		must(r.t, server.Start())
		defer func() {
			_ = server.Process.Signal(os.Interrupt)
			_ = server.Wait() // it reports the interrupt
		}()
		number, err := bufio.NewReader(out).ReadString('\n')
		must(r.t, err)
		display := "DISPLAY=:" + strings.TrimSpace(number)
		return r.watch(folder, "export "+display+"; "+script, func(string) bool {
			return exec.Command("env", display, "xdotool", "search", "--onlyvisible", "--name", title).Run() == nil
		})
	}
}

// tiledWindow waits for Tiled to show a map. Its settings keep it off the network.
func tiledWindow(r *reader, folder, script string) error {
	home := r.t.TempDir()
	must(r.t, writeFile(filepath.Join(home, "mapeditor.org/tiled.conf"), []byte("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")))
	exports := fmt.Sprintf("export HOME=%q XDG_CONFIG_HOME=%[1]q XDG_DATA_HOME=%[1]q XDG_RUNTIME_DIR=%[1]q; ", home)
	return window(`\.tm[xj]`)(r, folder, exports+script)
}

// terminalScreen waits for words on the alternate screen of a new tmux.
func terminalScreen(r *reader, folder, script string) error {
	outside.Need(r.t, "tmux")
	sockets, err := os.MkdirTemp("", "tmux") //nolint:usetesting // the test's name would make a socket's path too long
	must(r.t, err)
	tmux := func(args ...string) string {
		args = append([]string{"-u", "-f", os.DevNull, "-S", filepath.Join(sockets, "socket")}, args...)
		out, err := r.command(r.t.Context(), folder, "tmux", args...).CombinedOutput()
		must(r.t, err)
		return string(out)
	}
	const ended = "The command has ended."
	tmux("new-session", "-d", "-x", "80", "-y", "24", "bash", "-c", script+"; echo "+ended+"; read")
	defer func() {
		tmux("kill-server")
		_ = os.RemoveAll(sockets)
	}()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		alternate, shown, _ := strings.Cut(tmux("display-message", "-p", "#{alternate_on}", ";", "capture-pane", "-p"), "\n")
		if strings.Contains(shown, ended) || time.Now().After(deadline) {
			return fmt.Errorf("it ended before it was seen\n%s", strings.TrimSpace(shown))
		} else if alternate == "1" && strings.TrimSpace(shown) != "" {
			return nil
		}
	}
}

var loopback = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`)

// site waits for a page at the address that the command prints.
func site(r *reader, folder, script string) error {
	return r.watch(folder, script, func(printed string) bool {
		answer, err := http.Get(loopback.FindString(printed))
		if err != nil {
			return false
		}
		_ = answer.Body.Close()
		return answer.StatusCode == http.StatusOK
	})
}
