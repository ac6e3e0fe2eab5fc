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
type folder struct {
	root   string
	locker *locker
}

func folderAt(root string) folder { return folder{root, &locker{}} }

// anywhere is the root for paths that are in no store.
const anywhere = ""

func (f folder) path(parts ...string) string {
	return filepath.Join(f.root, filepath.Join(parts...))
}

func (folder) open(path string) (io.ReadCloser, error) { return os.Open(path) }

func (folder) hidden() bool { return false }

func (folder) slow() bool { return false }

func (f folder) lockless() bool { return f.locker.lockless.Load() }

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

func (f folder) lock(path string) (func(), error) {
	if err := makeParent(path); err != nil {
		return nil, err
	}
	lock := flock.New(path + ".lock")
	err := f.locker.try(lock)
	for began := time.Now(); errors.Is(err, ErrInUse); err = f.locker.try(lock) {
		if time.Since(began) > lockPatience {
			return nil, errors.New("another copy of the game will not let go of it")
		}
		time.Sleep(5 * time.Millisecond)
	}
	return func() { _ = lock.Close() }, err // the system lets go at exit anyway
}

func (f folder) create(path string) (lockedFile, error) {
	if err := makeParent(path); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	locked := &folderFile{folder: f, path: path, file: file}
	if err := locked.acquire(); err != nil {
		return nil, errors.Join(err, locked.close())
	}
	return locked, nil
}

func (f folder) reopen(path string) (lockedFile, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	locked := &folderFile{folder: f, path: path, torn: true}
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
