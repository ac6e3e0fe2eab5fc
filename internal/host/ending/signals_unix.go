//go:build unix

package ending

import (
	"os"
	"os/signal"
	"syscall"
)

// Signals ask a program to end.
var Signals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}

// Under nohup a hangup is ignored, and listening for it would undo that.
func init() {
	if !signal.Ignored(syscall.SIGHUP) {
		Signals = append(Signals, syscall.SIGHUP)
	}
}
