//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// filming is a long movie that is under way. Its folder is also its temporary folder.
type filming struct {
	*exec.Cmd
	folder   string
	messages strings.Builder
}

// startFilming runs the command through any wrapper.
func startFilming(t *testing.T, wrapper ...string) *filming {
	t.Helper()
	run, err := filepath.Abs("../../runs/play/testdata/crypt-won.run")
	if err != nil {
		t.Fatal(err)
	}
	movie := install(t)("", "movie", run, "--speed", "0.1", "-o", "m.gif")
	line := slices.Concat(wrapper, movie.Args)
	f := &filming{Cmd: exec.CommandContext(t.Context(), line[0], line[1:]...), folder: t.TempDir()}
	f.Dir, f.Env, f.Stderr = f.folder, movie.Env, &f.messages
	f.Env = append(f.Env, "TMPDIR="+f.folder)
	if err := f.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if begun, _ := filepath.Glob(filepath.Join(f.folder, "*", "movie.gif")); begun != nil {
			return f
		}
	}
	t.Fatal("the movie never began")
	return nil
}

// endsBy sends signals, of which the last must be the one that ends it.
func (f *filming) endsBy(t *testing.T, signals ...syscall.Signal) {
	t.Helper()
	for _, signal := range signals {
		if err := f.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
	}
	err, last := f.Wait(), signals[len(signals)-1]
	if left, _ := os.ReadDir(f.folder); f.ProcessState.ExitCode() != 1 || len(left) > 0 || !strings.Contains(f.messages.String(), last.String()) {
		t.Errorf("%v: it ended with %v, said %q, and left %v", last, err, &f.messages, left)
	}
}

func TestAMovieThatIsToldToEndLeavesNothing(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM} {
		startFilming(t, "env", "--default-signal").endsBy(t, signal) // the tests may be under nohup themselves
	}
}

func TestUnderNohupAMovieOutlivesAHangup(t *testing.T) {
	startFilming(t, "nohup").endsBy(t, syscall.SIGHUP, syscall.SIGTERM)
}
