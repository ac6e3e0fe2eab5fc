//go:build !unix

package terminal

import (
	"os"
	"syscall"

	"github.com/gdamore/tcell/v2"
)

var endSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func newScreen() (tcell.Screen, error) { return tcell.NewScreen() }

// There is no job control here, and no sound library that prints.

func notifyOfContinuing(chan<- os.Signal) {}

func stopUntilContinued(<-chan os.Signal) {}

func inBackground() bool { return false }

func hushErrors() (restore func(), err error) { return func() {}, nil }
