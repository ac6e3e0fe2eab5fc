// Package outside finds the outside programs that tests need.
package outside

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"
)

// Need skips a test for a user who lacks a program, and fails it in CI. Under -short
// it always skips, so call it before anything slow. A test that builds needs "go".
func Need(t *testing.T, programs ...string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("-short runs no outside program, and this test needs %q", programs)
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatalf("%s is not installed", program)
		} else if err != nil {
			t.Skipf("%s is not installed: .ci/run lists the Debian packages that this test needs", program)
		}
	}
}

// Slow skips a test that takes minutes, unless BINDAY_SLOW is set. Call it before Need.
func Slow(t *testing.T) {
	t.Helper()
	if os.Getenv("BINDAY_SLOW") == "" {
		t.Skip("this test takes minutes: set BINDAY_SLOW=1 to run it")
	}
}

// Run runs an editor with no display, and with a folder as its home. It returns what was printed.
func Run(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	tool := exec.CommandContext(ctx, program, args...)
	tool.Dir = folder
	tool.Env = append(os.Environ(), "HOME="+folder, "XDG_RUNTIME_DIR="+folder, "QT_QPA_PLATFORM=offscreen", "LC_ALL=C.UTF-8", "LANG=en") // Godot rejects LANG=C
	output, err := tool.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, output)
	}
	return string(output)
}
