// Package outside finds the outside programs that tests need.
package outside

import (
	"os"
	"os/exec"
	"testing"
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
