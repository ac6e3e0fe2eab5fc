package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/binday-game/binday/internal/toolkit/export"
)

// writeFile replaces a file, or the file that a link leads to, whole or not at all.
// It writes straight to a device, which must not be replaced.
func writeFile(path string, content *bytes.Buffer) (err error) {
	const mode = 0o666 // less the user's umask
	target := path
	// /dev/stdout can lead to a file that the shell holds open.
	isStream := strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/")
	if resolved, err := filepath.EvalSymlinks(path); err == nil && !isStream {
		target = resolved
	}
	info, missing := os.Lstat(target)
	if missing == nil && info.Mode().IsRegular() {
		err = atomic.WriteFile(target, content)
	} else if err = os.WriteFile(target, content.Bytes(), mode); err != nil && errors.Is(missing, fs.ErrNotExist) {
		_ = os.Remove(target) // there may be nothing to remove
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// writeTogether writes a map and the files beside it, or leaves them all as they were.
func writeTogether(level export.File, beside []export.File) error {
	if len(beside) == 0 {
		return writeFile(level.Path, bytes.NewBuffer(level.Content))
	}
	path := beside[0].Path
	undo := func() error { return os.Remove(path) }
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
		}
		before, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		undo = func() error { return writeFile(path, bytes.NewBuffer(before)) }
	}
	if err := writeFile(path, bytes.NewBuffer(beside[0].Content)); err != nil {
		return err
	}
	if err := writeTogether(level, beside[1:]); err != nil {
		return errors.Join(err, undo())
	}
	return nil
}
