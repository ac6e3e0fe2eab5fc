//go:build !unix

package terminal

import (
	"os"

	"github.com/gdamore/tcell/v2"
)

func newScreen() (tcell.Screen, error) { return tcell.NewScreen() }

// There is no job control here.

func notifyOfContinuing(chan<- os.Signal) {}

func stopUntilContinued(<-chan os.Signal) {}

func inBackground() bool { return false }
