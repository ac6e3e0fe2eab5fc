package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// These limit a map with its tilesets and templates.
const (
	maxMiB   = 128
	maxFiles = 1000
)

var errTooLarge = fmt.Errorf("the file is too large: the limit is %d MiB, with tilesets and templates", maxMiB)

// folder is where a map's files are.
type folder interface {
	// resolve returns the name of the file that another refers to, with forward slashes.
	resolve(from, reference string) (string, error)
	stat(name string) (fs.FileInfo, error)
	open(name string) (fs.File, error)
}

type closedFolder struct{ files fs.FS }

func (closedFolder) resolve(from, reference string) (string, error) {
	name := path.Join(path.Dir(from), reference)
	hasDrive := strings.Index(reference, ":/") == 1
	if path.IsAbs(reference) || hasDrive || !fs.ValidPath(name) {
		return "", errors.New("it is outside the folder that may be read: move it in, or embed it in the map")
	}
	return name, nil
}

func (f closedFolder) stat(name string) (fs.FileInfo, error) { return fs.Stat(f.files, name) }
func (f closedFolder) open(name string) (fs.File, error)     { return f.files.Open(name) }

type disk struct{}

func (disk) resolve(from, reference string) (string, error) {
	if filepath.IsAbs(reference) {
		return reference, nil
	}
	return filepath.Join(filepath.Dir(from), reference), nil
}

func (disk) stat(name string) (fs.FileInfo, error) { return os.Stat(name) }
func (disk) open(name string) (fs.File, error)     { return os.Open(name) }

type noFolder struct{}

var errNoFolder = errors.New("the map was read without its folder, so it must embed its tilesets and detach its templates")

func (noFolder) resolve(string, string) (string, error) { return "", errNoFolder }
func (noFolder) stat(string) (fs.FileInfo, error)       { return nil, errNoFolder }
func (noFolder) open(string) (fs.File, error)           { return nil, errNoFolder }

// library reads a folder's files, and counts what they have used of the limits.
type library struct {
	folder folder
	names  []string
	bytes  int
	tree   treeBuilder
}

// locate takes Windows' backslashes too.
func (l *library) locate(from, reference string) (string, error) {
	return l.folder.resolve(from, strings.ReplaceAll(reference, `\`, "/"))
}

// lacks reports whether a file is known not to be there.
func (l *library) lacks(from, reference string) bool {
	name, err := l.locate(from, reference)
	if err == nil {
		_, err = l.folder.stat(name)
	}
	return errors.Is(err, fs.ErrNotExist)
}

// open looks first, since opening a pipe could wait for ever.
func (l *library) open(name string) (fs.File, error) {
	l.names = append(l.names, name)
	info, err := l.folder.stat(name)
	switch {
	case err != nil:
		return nil, withoutPath(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case len(l.names) > maxFiles:
		return nil, fmt.Errorf("the map uses too many files: the limit is %d", maxFiles)
	case info.Size() > int64(maxMiB<<20-l.bytes):
		return nil, errTooLarge
	}
	file, err := l.folder.open(name)
	return file, withoutPath(err)
}

// withoutPath leaves it to the caller to name the file.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// load reads a file that must hold a "tileset" or a "template".
func (l *library) load(name, want string) (*element, error) {
	file, err := l.open(name)
	if err != nil {
		return nil, err
	}
	root, err := l.parse(file, want)
	return root, errors.Join(err, file.Close())
}

func (l *library) parse(r io.Reader, want string) (root *element, err error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, int64(maxMiB<<20-l.bytes)+1))
	l.bytes += len(data)
	text := bytes.TrimSpace(data)
	switch {
	case err != nil:
		return nil, err
	case l.bytes > maxMiB<<20:
		return nil, errTooLarge
	case len(text) == 0:
		return nil, errors.New("the file is empty")
	case !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		return nil, errors.New("this is not UTF-8 text, or UTF-16 with a byte order mark")
	case text[0] == '<':
		root, err = l.tree.fromXML(data)
	case text[0] == '{':
		root, err = l.tree.fromJSON(data, want)
	default:
		return nil, fmt.Errorf("this is not a %s of Tiled's, which starts with < or {", want)
	}
	if err == nil && root.name != want {
		return nil, fmt.Errorf("this is not a %s of Tiled's: it holds a %.40q", want, root.name)
	}
	return root, err
}
