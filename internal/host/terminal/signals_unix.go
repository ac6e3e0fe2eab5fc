//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

var endSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

func notifyOfContinuing(c chan<- os.Signal) { signal.Notify(c, syscall.SIGCONT) }

// stopUntilContinued does what Ctrl+Z would outside raw mode: it stops the whole job.
func stopUntilContinued(continued <-chan os.Signal) {
	// With no shell to continue the job, the system ignores the signal.
	const ignored = 250 * time.Millisecond
	if syscall.Kill(0, syscall.SIGTSTP) != nil {
		return
	}
	// One wait may run out while the job is stopped.
	for range 2 {
		select {
		case <-continued:
			return
		case <-time.After(ignored):
		}
	}
}
