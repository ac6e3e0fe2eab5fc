//go:build !unix

package ending

import (
	"os"
	"syscall"
)

// Signals ask a program to end. On Windows, closing the console is a SIGTERM.
var Signals = []os.Signal{os.Interrupt, syscall.SIGTERM}
