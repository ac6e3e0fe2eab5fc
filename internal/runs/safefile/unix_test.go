//go:build unix

package safefile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func modeOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	must(t, err)
	return info.Mode()
}

func TestAModeIsKeptAndANewFileFollowsTheUmask(t *testing.T) {
	startWith(t, map[string]string{"old": "old"})
	defer unix.Umask(unix.Umask(0o027))
	for _, mode := range []fs.FileMode{0o600, 0o666, 0o755, 0o444} {
		must(t, os.Chmod("old", mode), Write(t.Context(), "old", fresh()))
		if got := modeOf(t, "old"); got != mode {
			t.Errorf("%v became %v", mode, got)
		}
	}
	must(t, Write(t.Context(), "written", fresh()), Create("made", fresh()))
	if written, made := modeOf(t, "written"), modeOf(t, "made"); written != 0o640 || made != 0o640 {
		t.Errorf("new files are %v and %v", written, made)
	}
}

func TestALinkIsKeptAndWhatItLeadsToIsWritten(t *testing.T) {
	startWith(t, map[string]string{"old": "old", "kept": "binday run 1\n"})
	must(t, os.MkdirAll("deep/er", 0o777), os.Symlink("deep/er", "short"))
	for link, leadsTo := range map[string]string{
		"first": "second", "second": "old", "dangling": "absent", "deep/er/up": "../../above", "loop": "loop", "run": "kept",
	} {
		must(t, os.Symlink(leadsTo, link))
	}
	for _, link := range []string{"first", "dangling", "short/up"} {
		must(t, Write(t.Context(), link, fresh()))
		if modeOf(t, link).Type() != fs.ModeSymlink {
			t.Errorf("%s is a link no more", link)
		}
	}
	for link, want := range map[string]string{"loop": "in a loop", "run": "never overwritten"} {
		if err := Write(t.Context(), link, fresh()); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: error %v", link, err)
		}
	}
	expectOnly(t, map[string]string{
		"first": "new", "second": "new", "old": "new", "dangling": "new", "absent": "new", "above": "new",
		"short": "", "loop": "", "run": "binday run 1\n", "kept": "binday run 1\n",
	})
}

func TestAFileThatTheShellHoldsOpenIsAddedTo(t *testing.T) {
	startWith(t, map[string]string{"log": "old "})
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	held := fmt.Sprint("/dev/fd/", log.Fd())
	must(t, os.Symlink(held, "link"), Write(t.Context(), held, fresh()), Write(t.Context(), "link", fresh()))
	_, err = log.WriteString(" last")
	must(t, err, log.Close(), os.Remove("link"))
	expectOnly(t, map[string]string{"log": "old newnew last"})
}

func TestANamedPipeIsWrittenToAndWaitingForItCanBeCancelled(t *testing.T) {
	startWith(t, nil)
	must(t, unix.Mkfifo("pipe", 0o600), Check("pipe"))
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := Write(stopped, "pipe", fresh()); !errors.Is(err, context.Canceled) {
		t.Errorf("with no reader: error %v", err)
	}
	if text, err := os.ReadFile("pipe"); string(text) != "new" || modeOf(t, "pipe").Type() != fs.ModeNamedPipe {
		t.Errorf("the pipe gave %q: %v", text, err)
	}
}
