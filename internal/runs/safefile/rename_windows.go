package safefile

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// renamePatience is short, because play stands still for it.
const renamePatience = 250 * time.Millisecond

// rename waits a moment for a file that is open, which Windows can neither move nor replace.
// A virus scanner, or another copy of the game, may be reading it.
func rename(from, to string) error {
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		err := os.Rename(from, to)
		if !errors.Is(err, windows.ERROR_ACCESS_DENIED) && !errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
			return err
		}
		if old, err := os.Stat(to); err == nil && old.Mode()&0o200 == 0 {
			return errors.New("it is read-only")
		}
		if time.Since(began) >= renamePatience {
			return errors.New("access is denied, and another program may have it open")
		}
	}
}
