package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// maxShelfMiB limits all that one mod reads.
const maxShelfMiB = 64

var (
	errOutside    = errors.New("it is outside the mod's folder, and a mod reads nothing there")
	errNotPlain   = errors.New("it is not an ordinary file")
	errShelfSpent = fmt.Errorf("the mod's files are too large: the limit is %d MiB in all", maxShelfMiB)
)

// shelf is the files that a mod may read. It lists those that are asked for, and limits what is read.
type shelf struct {
	files fs.FS
	// prefix turns a name into the path that the user knows.
	prefix   string
	listed   []string
	isListed map[string]bool
	left     int64
}

func newShelf(files fs.FS, prefix string) *shelf {
	return &shelf{files: files, prefix: prefix, isListed: map[string]bool{}, left: maxShelfMiB << 20}
}

func (s *shelf) pathOf(name string) string {
	if s.prefix == "" {
		return name
	}
	return s.prefix + filepath.FromSlash(name)
}

func (s *shelf) list(name string) {
	if !s.isListed[name] {
		s.isListed[name] = true
		s.listed = append(s.listed, s.pathOf(name))
	}
}

func (s *shelf) Stat(name string) (fs.FileInfo, error) {
	s.list(name)
	return fs.Stat(s.files, name)
}

// Open looks first, since opening a pipe could wait for ever.
func (s *shelf) Open(name string) (fs.File, error) {
	info, err := s.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "open", Path: name, Err: errNotPlain}
	case info.Size() < 0 || info.Size() > s.left:
		return nil, &fs.PathError{Op: "open", Path: name, Err: errShelfSpent}
	}
	s.left -= info.Size()
	return s.files.Open(name)
}

// find returns the name of a file that another refers to, perhaps with Windows' backslashes.
func (s *shelf) find(from *tomlFile, reference string) (string, error) {
	reference = strings.ReplaceAll(reference, `\`, "/")
	name := path.Join(path.Dir(from.name), reference)
	if hasDrive := strings.Index(reference, ":/") == 1; hasDrive || path.IsAbs(reference) || !fs.ValidPath(name) {
		return "", errOutside
	}
	_, err := s.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%w%s", errNoSuchFile, s.otherCase(name))
	}
	return name, withoutPath(err)
}

var errNoSuchFile = errors.New("there is no such file")

// otherCase is for a mod that was made where letter case does not matter.
func (s *shelf) otherCase(name string) string {
	entries, _ := fs.ReadDir(s.files, path.Dir(name)) // a hint can be done without
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) && entry.Name() != path.Base(name) {
			return fmt.Sprintf(", but there is %q: letter case matters", entry.Name())
		}
	}
	return ""
}

func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// folder is one on a disk, out of which no link leads. It is opened only when it is needed.
type folder string

func (f folder) Open(name string) (fs.File, error) { return inFolder(f, name, fs.FS.Open) }

func (f folder) Stat(name string) (fs.FileInfo, error) { return inFolder(f, name, fs.Stat) }

func inFolder[T any](f folder, name string, do func(fs.FS, string) (T, error)) (result T, err error) {
	root, err := os.OpenRoot(cmp.Or(string(f), "."))
	if err != nil {
		return result, err
	}
	result, err = do(root.FS(), name)
	// Package os does not export this error.
	if err != nil && withoutPath(err).Error() == "path escapes from parent" {
		err = &fs.PathError{Op: "open", Path: name, Err: errOutside}
	}
	_ = root.Close() // nothing was written
	return result, err
}
