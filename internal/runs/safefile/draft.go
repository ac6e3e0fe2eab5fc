package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// newMode is that of a new file, less the user's umask.
const newMode fs.FileMode = 0o666

// change is a file on its way to being replaced.
type change struct {
	path   string // as the user gave it
	target target
	// draft names the new contents, and backup any copy of the old.
	draft, backup string
}

func (c *change) prepare(content io.Reader, mayBeUndone bool) (err error) {
	if c.target, err = follow(c.path); err != nil {
		return err
	}
	if err := c.target.checkReplaceable(); err != nil {
		return err
	}
	if mayBeUndone && c.target.old != nil {
		old, err := os.Open(c.target.path)
		if err != nil {
			return err
		}
		c.backup, err = c.target.draft(old)
		if err = errors.Join(err, old.Close()); err != nil {
			return err
		}
	}
	c.draft, err = c.target.draft(content)
	return err
}

func (c *change) undo() error {
	if c.target.old == nil {
		return os.Remove(c.target.path)
	}
	return rename(c.backup, c.target.path)
}

func (c *change) discard() {
	remove(c.draft)
	remove(c.backup)
}

// remove is for a file that may have been renamed, or never made.
func remove(path string) { _ = os.Remove(path) }

// draft writes a hidden file beside the target, with its mode, and returns the name.
func (t target) draft(content io.Reader) (string, error) {
	mode := newMode
	if t.old != nil {
		mode = t.old.Mode().Perm()
	}
	folder, _ := filepath.Split(t.path)
	name := fmt.Sprintf("%s.binday-%x.tmp", folder, rand.Uint64()) //nolint:forbidigo // no run depends on it
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", err
	}
	if t.old != nil {
		_ = file.Chmod(mode) // the umask has had its say, and a file system with no modes may refuse
	}
	_, err = io.Copy(file, content)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		remove(name)
		return "", err
	}
	return name, nil
}
