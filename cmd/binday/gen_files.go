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

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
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

// writeWithTileset writes both files, or leaves both as they were.
func writeWithTileset(path string, content *bytes.Buffer, tilesetPath string, level *dungeon.Map) error {
	var sheet bytes.Buffer
	if err := mapfile.WriteTilesetFor(&sheet, level); err != nil {
		return err
	}
	undo := func() error { return os.Remove(tilesetPath) }
	if info, err := os.Stat(tilesetPath); err == nil {
		if !info.Mode().IsRegular() {
			return fmt.Errorf("cannot write %s: it is not an ordinary file", tilesetPath)
		}
		before, err := os.ReadFile(tilesetPath)
		if err != nil {
			return err
		}
		undo = func() error { return writeFile(tilesetPath, bytes.NewBuffer(before)) }
	}
	if err := writeFile(tilesetPath, &sheet); err != nil {
		return err
	}
	if err := writeFile(path, content); err != nil {
		return errors.Join(err, undo())
	}
	return nil
}
