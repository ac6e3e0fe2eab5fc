package manual

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// reader follows one page, in a scratch folder that starts with only the examples.
type reader struct {
	t       *testing.T
	slow    bool // whether to run the commands that cost real time
	scratch string
	folder  string // where the reader is now
	env     []string
}

// goFlags lets every copy of the clone share its compiled packages.
const goFlags = "GOFLAGS=-trimpath -buildvcs=false"

// install returns a folder that holds the game.
func install(t *testing.T) string {
	t.Helper()
	bin := t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "install", root+"/cmd/binday")
	build.Env = append(os.Environ(), goFlags, "GOBIN="+bin)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return bin
}

func newReader(t *testing.T, bin string, slow bool) *reader {
	t.Helper()
	scratch := t.TempDir()
	r := &reader{t: t, slow: slow, scratch: scratch, folder: filepath.Join(scratch, "mine")}
	r.env = append(os.Environ(), goFlags,
		"PATH="+bin+":"+os.Getenv("PATH"), "GOBIN="+filepath.Join(scratch, "bin"), "BINDAY_HOME="+filepath.Join(scratch, "home"),
		"BINDAY_SLOW=", "DISPLAY=", "WAYLAND_DISPLAY=", "PULSE_SERVER=unix:/nonexistent", "ALSA_CONFIG_PATH="+os.DevNull)
	must(t, os.CopyFS(filepath.Join(r.folder, "examples"), os.DirFS(root+"/examples")))
	return r
}

// clone is the reader's own copy of the source, so that no command changes the real one.
func (r *reader) clone() string {
	clone := r.clonePath()
	if exists(clone) {
		return clone
	}
	for _, file := range filesUnder(r.t, ".") {
		content, err := os.ReadFile(filepath.Join(root, file))
		must(r.t, err)
		must(r.t, writeFile(filepath.Join(clone, file), content))
	}
	return clone
}

// clonePath is ../binday from where the reader starts.
func (r *reader) clonePath() string { return filepath.Join(r.scratch, "binday") }

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}

func (r *reader) write(name, text string) error {
	return writeFile(filepath.Join(r.folder, name), []byte(text))
}

// enter goes to a folder of the reader's, or else of the clone's.
func (r *reader) enter(name string) error {
	for _, from := range []string{r.folder, r.clone()} {
		if exists(from, name) {
			r.folder = filepath.Join(from, name)
			return nil
		}
	}
	return fmt.Errorf("there is no folder %s", name)
}

func (r *reader) command(ctx context.Context, folder, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = folder, r.env
	return cmd
}

func (r *reader) run(script string, planned plan) error {
	outside.Need(r.t, planned.needs...)
	folder := planned.folder
	if folder == "" {
		folder = r.folder
	}
	r.t.Log(script)
	if planned.opens != nil {
		return planned.opens(r, folder, script)
	}
	out, err := r.command(r.t.Context(), folder, "bash", "-o", "pipefail", "-c", script).CombinedOutput()
	if err == nil && !regexp.MustCompile(planned.printed).Match(out) {
		err = fmt.Errorf("it printed nothing like %s", planned.printed)
	}
	if err != nil {
		return fmt.Errorf("%w\n%s", err, out[max(0, len(out)-2000):])
	}
	return nil
}
