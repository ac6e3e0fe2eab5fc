// Package outside finds the outside programs that tests need.
package outside

import (
	"os"
	"os/exec"
	"testing"
)

// Need skips a test for a user who lacks a program, and fails it in CI.
func Need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatalf("%s is not installed", program)
		} else if err != nil {
			t.Skipf("%s is not installed: .ci/run lists the Debian packages that this test needs", program)
		}
	}
}
