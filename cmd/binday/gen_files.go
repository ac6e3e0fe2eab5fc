package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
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
	if resolved, err := filepath.EvalSymlinks(path); err == nil && !strings.HasPrefix(path, "/dev/std") && !strings.HasPrefix(path, "/dev/fd/") {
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
func writeWithTileset(path string, content *bytes.Buffer, tilesetPath string) error {
	var sheet bytes.Buffer
	if err := mapfile.WriteTileset(&sheet); err != nil {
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

// readMap reads a text or JSON map to play. A run stores its map as text, so JSON
// goes through text too: what is played is then exactly what is replayed.
func readMap(r io.Reader, options mapfile.TextOptions) (*dungeon.Map, error) {
	const marksAndSpace = "\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(buffered.Size()) // the readers meet any error again
	if !bytes.HasPrefix(bytes.TrimLeft(head, marksAndSpace), []byte("{")) {
		return mapfile.ReadText(buffered, options)
	}
	level, _, err := mapfile.ReadJSON(buffered, mapfile.JSONOptions{MaxSide: options.MaxSide})
	if err != nil {
		return nil, err
	}
	starts := 0
	for _, object := range level.Objects {
		if object.Kind == dungeon.KindStart {
			starts++
		}
	}
	if starts != 1 {
		return nil, fmt.Errorf(`the map has %d objects of kind "start", and needs exactly one`, starts)
	}
	var text bytes.Buffer
	if err := mapfile.WriteText(&text, level, options); err != nil {
		return nil, fmt.Errorf("the game plays only what a text map can hold: %w", err)
	}
	return mapfile.ReadText(&text, options)
}
