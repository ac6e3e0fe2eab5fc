//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// keypadTty is a terminal that is read through a keypad.
type keypadTty struct {
	tcell.Tty
	keypad keypad
}

func (t *keypadTty) Read(into []byte) (int, error) { return t.keypad.Read(into) }

func newScreen() (tcell.Screen, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return tcell.NewScreen() // its Init tells of the failure
	}
	return tcell.NewTerminfoScreenFromTty(&keypadTty{tty, keypad{from: tty}})
}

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

// inBackground says whether another job has the terminal.
func inBackground() bool {
	tty, err := os.Open("/dev/tty")
	if err != nil {
		return false
	}
	defer func() { _ = tty.Close() }()
	owner, err := unix.IoctlGetInt(int(tty.Fd()), unix.TIOCGPGRP)
	return err == nil && owner != syscall.Getpgrp()
}
