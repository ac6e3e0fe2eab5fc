package mods

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// recorder is a folder that keeps a copy of each file that is opened, so that what is stored
// is just what was checked.
type recorder struct {
	open     opener
	contents []content
	bytes    int
	lacking  bool
	// lookedFor are files that are there, whether or not they were then read.
	lookedFor []string
}

func (r *recorder) Open(name string) (fs.File, error) {
	read, err := r.read(name)
	if err != nil {
		return nil, r.failure(name, err)
	}
	return copied{bytes.NewReader(read.data), name}, nil
}

// Stat reads nothing, so a file has no size until it has been opened.
func (r *recorder) Stat(name string) (fs.FileInfo, error) {
	read, found := r.find(name)
	if !found && !slices.Contains(r.lookedFor, name) {
		file, err := r.openValid(name)
		if err != nil {
			return nil, r.failure(name, err)
		}
		_ = file.Close() // nothing was read
		r.lookedFor = append(r.lookedFor, name)
	}
	return copied{bytes.NewReader(read.data), name}, nil
}

// kept returns the files that were read, and an empty one for each that was only looked for,
// such as a tileset's picture. A kept mod is then not warned that it lacks those.
func (r *recorder) kept() []content {
	all := r.contents
	for _, name := range r.lookedFor {
		if _, found := r.find(name); !found && !slices.ContainsFunc(strings.Split(name, "/"), IsClutter) {
			all = append(all, content{name: name})
		}
	}
	return all
}

func (r *recorder) failure(name string, err error) error {
	r.lacking = r.lacking || errors.Is(err, fs.ErrNotExist)
	if cause, is := errors.AsType[*fs.PathError](err); is {
		err = cause.Err
	}
	return &fs.PathError{Op: "open", Path: name, Err: err}
}

func (r *recorder) find(name string) (read content, found bool) {
	if index := slices.IndexFunc(r.contents, func(c content) bool { return c.name == name }); index >= 0 {
		return r.contents[index], true
	}
	return content{}, false
}

func (r *recorder) openValid(name string) (io.ReadCloser, error) {
	if !fs.ValidPath(name) {
		return nil, fs.ErrInvalid
	}
	return r.open(name)
}

func (r *recorder) read(name string) (content, error) {
	if read, found := r.find(name); found {
		return read, nil
	}
	file, err := r.openValid(name)
	if err != nil {
		return content{}, err
	}
	data, err := readAll(file, MaxBytes-r.bytes)
	r.bytes = min(MaxBytes, r.bytes+len(data)) // even if it is refused, so that many such cost no more
	if err != nil {
		return content{}, err
	}
	r.contents = append(r.contents, content{name, data})
	return content{name, data}, nil
}

// copied is a file in memory, and its own description.
type copied struct {
	*bytes.Reader
	path string
}

func (c copied) Stat() (fs.FileInfo, error) { return c, nil }
func (c copied) Name() string               { return path.Base(c.path) }
func (copied) Close() error                 { return nil }
func (copied) Mode() fs.FileMode            { return 0o444 }
func (copied) ModTime() time.Time           { return time.Time{} }
func (copied) IsDir() bool                  { return false }
func (copied) Sys() any                     { return nil }
