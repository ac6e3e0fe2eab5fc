package mods

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// LookPeriod is the time between looks at the files. A save is taken up once two looks agree,
// so an editor that renames, or writes twice, is seldom caught half way.
const LookPeriod = 200 * time.Millisecond

// Watch follows the files of a mod by their paths, and so whatever takes their places.
type Watch struct {
	read  func() (Mod, error)
	files []string
	// taken is how the files were just before they were last read, and seen at the last look.
	taken, seen []stamp
	sinceLook   time.Duration
}

// stamp changes whenever a file does. It is zero for one that is missing.
type stamp struct {
	size, written int64
	mode          os.FileMode
}

// NewWatch starts from some files on a disk that have just been read. Read loads the mod again,
// and gives its files even if it fails.
func NewWatch(files []string, read func() (Mod, error)) *Watch {
	w := &Watch{read: read, files: files}
	w.taken = w.look()
	return w
}

func (w *Watch) look() []stamp {
	stamps := make([]stamp, len(w.files))
	for i, path := range w.files {
		if info, err := os.Stat(path); err == nil {
			stamps[i] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
		}
	}
	return stamps
}

// Saved lets time pass, and reports whether the files have changed and come to rest.
func (w *Watch) Saved(elapsed time.Duration) bool {
	w.sinceLook += elapsed
	if w.sinceLook < LookPeriod {
		return false
	}
	before := w.seen
	w.sinceLook, w.seen = 0, w.look()
	return slices.Equal(w.seen, before) && !slices.Equal(w.seen, w.taken)
}

// Read loads the mod, and follows the files that it now has. Its faults name them from its folder.
func (w *Watch) Read() (mod Mod, err error) {
	// A file that is new to the list may be saved just after it is read, so it is read once more.
	for range 2 {
		w.taken = w.look()
		if mod, err = w.read(); slices.Equal(mod.Files, w.files) {
			break
		}
		w.files = mod.Files
	}
	for i, warning := range mod.Warnings {
		mod.Warnings[i] = w.shortened(warning)
	}
	return mod, w.shortened(err)
}

func (w *Watch) shortened(fault error) error {
	if fault == nil || len(w.files) == 0 || filepath.Dir(w.files[0]) == "." {
		return fault
	}
	return errors.New(strings.ReplaceAll(fault.Error(), filepath.Dir(w.files[0])+string(filepath.Separator), ""))
}
