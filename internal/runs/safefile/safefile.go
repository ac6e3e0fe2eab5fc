// Package safefile is the one place that writes a user's files. Each is written as a
// hidden draft beside it, and then takes its name, so it is whole or as it was however
// the program ends. A symbolic link and a file's mode are kept, and a saved run is never replaced.
package safefile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// File is a file to be written.
type File struct {
	Path    string
	Content io.Reader
}

// Write makes or replaces a file. A stream cannot be replaced, so it is added to.
func Write(ctx context.Context, path string, content io.Reader) error {
	if IsStream(path) {
		return about(path, pour(ctx, path, content))
	}
	return WriteTogether(ctx, File{path, content})
}

// WriteTogether makes or replaces ordinary files, in their order. If it fails or is
// cancelled, they are all as they were.
func WriteTogether(ctx context.Context, files ...File) error {
	var changes []*change
	defer func() {
		for _, c := range changes {
			c.discard()
		}
	}()
	for i, file := range files {
		c := &change{path: file.Path}
		changes = append(changes, c)
		mayBeUndone := i < len(files)-1
		if err := c.prepare(file.Content, mayBeUndone); err != nil {
			return about(file.Path, err)
		}
		if err := context.Cause(ctx); err != nil {
			return err
		}
	}
	for i, c := range changes {
		if err := about(c.path, rename(c.draft, c.target.path)); err != nil {
			for _, done := range slices.Backward(changes[:i]) {
				err = errors.Join(err, done.undo())
			}
			return err
		}
	}
	return nil
}

// Check says why [Write] would refuse a path, so that no long job is done in vain.
func Check(path string) error {
	if IsStream(path) {
		return nil
	}
	c := change{path: path}
	defer c.discard()
	return about(path, c.prepare(strings.NewReader(""), false))
}

// Create makes a file, or fails with [fs.ErrExist] if anything has its name.
func Create(path string, content io.Reader) error {
	if _, err := os.Lstat(path); err == nil {
		return about(path, fs.ErrExist)
	}
	draft, err := target{path: path}.draft(content)
	if err != nil {
		return about(path, err)
	}
	defer remove(draft)
	// Unlike a rename, a hard link replaces nothing. FAT, as on a memory stick, has none.
	if os.Link(draft, path) == nil {
		return nil
	}
	return about(path, claimAndRename(draft, path))
}

// claimAndRename leaves an empty file if the program is killed between its two steps.
func claimAndRename(draft, path string) error {
	claim, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, newMode)
	if err != nil {
		return err
	}
	if err = claim.Close(); err == nil {
		err = rename(draft, path)
	}
	if err != nil {
		remove(path)
	}
	return err
}

// pour writes to a stream. A named pipe can keep it waiting for ever, so it leaves
// the work behind when it is cancelled.
func pour(ctx context.Context, path string, content io.Reader) error {
	done := make(chan error, 1)
	go func() {
		stream, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err == nil {
			_, err = io.Copy(stream, content)
			err = errors.Join(err, stream.Close())
		}
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// about names the user's file in an error, in place of any draft.
func about(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}
