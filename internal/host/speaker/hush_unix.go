//go:build unix

package speaker

import (
	"os"
	"runtime/debug"
	"sync"

	"golang.org/x/sys/unix"
)

var hushed struct {
	sync.Mutex
	callers int
	restore func()
}

// Hush discards standard error, where the sound system's libraries print, until every
// caller has called its restore, which it may do twice. A crash is still reported.
func Hush() (restore func()) {
	hushed.Lock()
	defer hushed.Unlock()
	if hushed.callers++; hushed.callers == 1 {
		hushed.restore = discardErrors()
	}
	return sync.OnceFunc(func() {
		hushed.Lock()
		defer hushed.Unlock()
		if hushed.callers--; hushed.callers == 0 {
			hushed.restore()
		}
	})
}

// discardErrors changes nothing if it fails.
func discardErrors() (restore func()) {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return func() {}
	}
	defer func() { _ = null.Close() }()
	kept, err := unix.FcntlInt(uintptr(unix.Stderr), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return func() {}
	}
	// Whatever fails here, there is nowhere left to say so.
	_ = debug.SetCrashOutput(os.Stderr, debug.CrashOptions{})
	_ = unix.Dup2(int(null.Fd()), unix.Stderr)
	return func() {
		_ = unix.Dup2(kept, unix.Stderr)
		_ = unix.Close(kept)
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	}
}
