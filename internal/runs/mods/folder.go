package mods

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/binday-game/binday/internal/rules/campaign"
)

// opener opens a file by its path from a campaign file's folder.
type opener func(name string) (io.ReadCloser, error)

// folded is the same for names that Windows or macOS takes as one.
func folded(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// among opens the files that are in a folder, whose path is empty or ends in a slash.
func among(files []File, folder string) opener {
	exact, alike := map[string]File{}, map[string]File{}
	for _, f := range files {
		if name, within := strings.CutPrefix(f.Path, folder); within {
			exact[name], alike[folded(name)] = f, f
		}
	}
	return func(name string) (io.ReadCloser, error) {
		f, found := exact[name]
		if !found {
			f, found = alike[folded(name)]
		}
		if !found {
			return nil, fs.ErrNotExist
		}
		return f.Open()
	}
}

// FromDisk loads a mod so that it can be kept. It reads nothing outside the file's folder.
func FromDisk(file string, art *campaign.Art) (Mod, error) {
	root, err := os.OpenRoot(filepath.Dir(file))
	if err != nil {
		return Mod{Mod: campaign.Mod{Files: []string{file}}}, err
	}
	defer func() { _ = root.Close() }() // it was only read
	mod, err := load(func(name string) (io.ReadCloser, error) {
		if info, err := root.Stat(name); err == nil && !info.Mode().IsRegular() {
			return nil, errors.New("it is not a plain file") // a pipe would never open
		}
		return root.Open(name)
	}, filepath.Base(file), art)
	mod.Path = file
	for i, name := range mod.Files {
		mod.Files[i] = filepath.Join(root.Name(), name)
	}
	return mod, err
}

func load(open opener, name string, art *campaign.Art) (mod Mod, err error) {
	files := &recorder{open: open}
	mod.Mod, err = campaign.Load(files, name, art)
	mod.contents, mod.Lacking = files.contents, files.lacking
	if err == nil {
		mod.ID = idOf(mod.Campaign, name)
	}
	return mod, err
}

// recorder is a folder that keeps a copy of each file that is opened, so that what is stored
// is just what was checked.
type recorder struct {
	open     opener
	contents []content
	bytes    int
	lacking  bool
}

func (r *recorder) Open(name string) (fs.File, error) {
	read, err := r.read(name)
	r.lacking = r.lacking || errors.Is(err, fs.ErrNotExist)
	if cause, is := errors.AsType[*fs.PathError](err); is {
		err = cause.Err
	}
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return copied{bytes.NewReader(read.data), name}, nil
}

func (r *recorder) read(name string) (content, error) {
	if index := slices.IndexFunc(r.contents, func(c content) bool { return c.name == name }); index >= 0 {
		return r.contents[index], nil
	}
	if !fs.ValidPath(name) {
		return content{}, fs.ErrInvalid
	}
	file, err := r.open(name)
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
