package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/binday-game/binday/internal/runs/safefile"
)

// folder is the backend of a desktop.
type folder string

// anywhere serves for paths that are in no store.
const anywhere folder = ""

func (f folder) path(parts ...string) string {
	return filepath.Join(string(f), filepath.Join(parts...))
}

func (folder) open(path string) (io.ReadCloser, error) { return os.Open(path) }

func (folder) hidden() bool { return false }

func (folder) slow() bool { return false }

func makeParent(path string) error { return os.MkdirAll(filepath.Dir(path), 0o777) }

func (folder) replace(path string, data []byte) error {
	if err := makeParent(path); err != nil {
		return err
	}
	return safefile.Write(context.Background(), path, bytes.NewReader(data))
}

func (folder) extend(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

func (folder) remove(path string) error { return os.Remove(path) }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

func (folder) stat(path string) (stamp, error) {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}, err
	}
	return stampOf(info), nil
}

func (folder) list(path string) (map[string]stamp, error) {
	entries, err := os.ReadDir(path)
	files := make(map[string]stamp, len(entries))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			files[entry.Name()] = stampOf(info)
		}
	}
	return files, err
}

func (folder) lock(path string) (func(), error) {
	if err := makeParent(path); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(path + ".lock")
	_, err := lock.TryLockContext(ctx, 5*time.Millisecond)
	return func() { _ = lock.Close() }, err // the system lets go at exit anyway
}

// createNew makes the folders on the way only within a store.
func (f folder) createNew(path string) (*os.File, error) {
	if f != anywhere {
		if err := makeParent(path); err != nil {
			return nil, err
		}
	}
	return os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
}

func (f folder) create(path string) (lockedFile, error) {
	file, err := f.createNew(path)
	if err != nil {
		return nil, err
	}
	locked := &folderFile{path: path, file: file}
	if err := locked.acquire(); err != nil {
		return nil, errors.Join(err, locked.close())
	}
	return locked, nil
}

func (folder) reopen(path string) (lockedFile, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	locked := &folderFile{path: path, torn: true}
	return locked, locked.acquire()
}

func (f folder) handOver(folder, name string, data []byte) (string, error) {
	path := f.path(folder, name)
	if err := makeParent(path); err != nil {
		return "", err
	}
	if err := safefile.Create(path, bytes.NewReader(data)); err != nil {
		return "", err
	}
	return path, nil
}
