package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/binday-game/binday/internal/runs/runfile"
)

// maxLinks is as many as Linux follows.
const maxLinks = 40

// descriptor matches the names of files that the shell holds open, which may be ordinary ones.
var descriptor = regexp.MustCompile(`^/(dev/std(in|out|err)|(dev|proc/[^/]+)/fd/\d+)$`)

// target is where a path leads.
type target struct {
	path string
	old  fs.FileInfo // nil if nothing is there
}

// IsStream reports whether a path leads to a device, a pipe, or an open file such as /dev/stdout.
func IsStream(path string) bool {
	t, err := follow(path)
	return err == nil && t.isStream()
}

func (t target) isStream() bool {
	return descriptor.MatchString(t.path) || t.old != nil && !t.old.Mode().IsRegular() && !t.old.IsDir()
}

// follow goes through links, even to a file that is not there yet. It cleans no path,
// since ".." after a linked folder does not undo the name before it.
func follow(path string) (target, error) {
	for range maxLinks {
		link, err := os.Readlink(path)
		if err != nil || descriptor.MatchString(path) {
			old, err := os.Stat(path)
			if errors.Is(err, fs.ErrNotExist) {
				return target{path: path}, nil
			}
			return target{path, old}, err
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(link) {
			link = folder + link
		}
		path = link
	}
	return target{}, errors.New("its symbolic links go round in a loop")
}

// checkReplaceable knows a run by its first line, so it spares a damaged or a newer one too.
func (t target) checkReplaceable() error {
	const headBytes = 512
	switch {
	case t.isStream():
		return errors.New("it is not an ordinary file")
	case t.old == nil:
		return nil
	case t.old.IsDir():
		return errors.New("it is a folder, and not an ordinary file")
	}
	file, err := os.Open(t.path)
	if err != nil {
		return err
	}
	_, err = runfile.Read(io.LimitReader(file, headBytes))
	_ = file.Close() // it was only read
	if _, unread := errors.AsType[*fs.PathError](err); unread {
		return err
	}
	if !errors.Is(err, runfile.ErrNotARun) {
		return errors.New("it is a run file, and a run is never overwritten")
	}
	return nil
}
