// Package anymap reads a map in any format that can be read: text, JSON or Tiled's.
// The content tells which, whatever the file's name. Every error names the file.
package anymap

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/mapfile"
	"github.com/binday-game/binday/mapfile/tiled"
)

// File is a map as it was read. It may have no start.
type File struct {
	Map *dungeon.Map
	tiled.Report
	// Letters tell what a Tiled object whose class is one character is played as. At first they are the legend.
	Letters mapfile.Legend
	name    string
	format  Format
	options mapfile.TextOptions
	typed   bytes.Buffer // a text map as it was read
}

// Source is an open file whose format is known. Each of its methods reads it, and closes it.
type Source struct {
	Format Format
	// Files are those of a Tiled map, once it has been read or refused.
	Files []string
	name  string
	file  fs.File
	// head is the start of the file as UTF-8, and whole is all of it as it is.
	head  []byte
	whole io.Reader
	// readTiled opens the file again, with its folder.
	readTiled func(tiled.Options) (*dungeon.Map, tiled.Report, error)
}

// Open opens a file whose tilesets and templates must be in the same file system.
func Open(files fs.FS, name string) (*Source, error) {
	if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: it is not an ordinary file", name)
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	return newSource(file, name, func(options tiled.Options) (*dungeon.Map, tiled.Report, error) {
		return tiled.ReadFS(files, name, options)
	})
}

// OpenFile opens a file that the user has named, whose tilesets and templates may be
// anywhere. It may be a pipe.
func OpenFile(path string) (*Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return newSource(file, path, func(options tiled.Options) (*dungeon.Map, tiled.Report, error) {
		return tiled.ReadFile(path, options)
	})
}

func newSource(file fs.File, name string, readTiled func(tiled.Options) (*dungeon.Map, tiled.Report, error)) (*Source, error) {
	start, err := io.ReadAll(io.LimitReader(file, headBytes))
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", name, err), file.Close())
	}
	s := &Source{name: name, file: file, head: decoded(start), readTiled: readTiled}
	s.Format, s.whole = formatOf(s.head, name), io.MultiReader(bytes.NewReader(start), file)
	return s, nil
}

// ReadWith passes the file's bytes to a reader of the caller's.
func (s *Source) ReadWith(read func(io.Reader) error) error {
	if err := errors.Join(read(s.whole), s.file.Close()); err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	return nil
}

// ReadTiled reads it as a Tiled map.
func (s *Source) ReadTiled(options tiled.Options) (m *dungeon.Map, report tiled.Report, err error) {
	if info, err := s.file.Stat(); err == nil && info.Mode().IsRegular() {
		m, report, err = s.readTiled(options)
		s.Files = report.Files
		return m, report, errors.Join(err, s.file.Close())
	}
	// A pipe has no folder, and cannot be opened twice.
	err = s.ReadWith(func(r io.Reader) (err error) {
		m, report, err = tiled.Read(r, options)
		return err
	})
	return m, report, err
}

// ReadMap reads it as a map, with any tilesets and templates. In a Tiled map, each kind in
// the legend may be painted as a tile or placed as an object.
func (s *Source) ReadMap(options mapfile.TextOptions) (_ *File, err error) {
	f := &File{Letters: options.Legend, name: s.name, format: s.Format, options: options}
	switch s.Format {
	case Tiled:
		kinds := slices.Sorted(maps.Values(options.Legend))
		f.Map, f.Report, err = s.ReadTiled(tiled.Options{ObjectKinds: kinds, MaxSide: options.MaxSide})
	case JSON:
		err = s.ReadWith(func(r io.Reader) (err error) {
			f.Map, f.Origin, err = mapfile.ReadJSON(r, mapfile.JSONOptions{MaxSide: options.MaxSide})
			return err
		})
	case Text:
		options.Legend = withoutTerrain(options.Legend, s.head)
		err = s.ReadWith(func(r io.Reader) (err error) {
			f.Map, err = mapfile.ReadVault(io.TeeReader(r, &f.typed), options)
			return err
		})
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}
