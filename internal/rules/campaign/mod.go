package campaign

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Mod is a campaign that was loaded from a user's files.
type Mod struct {
	Campaign *Campaign
	// Warnings are of what can be played but is unlikely to be meant. They have the form of faults.
	Warnings []error
	// Files are all that were read or looked for, the campaign file first. A load that fails
	// lists them too, since a change to any of them may mend it.
	Files []string
}

// Load reads and checks a campaign file, and what it refers to among the same files. Its
// error is as [Read]'s. For a file on a disk, use [LoadFile]: [os.DirFS] follows links out of a folder.
func Load(files fs.FS, name string, art *Art) (Mod, error) {
	s := newShelf(files, "")
	file, err := s.Open(name)
	if err != nil {
		return Mod{Files: s.listed}, err
	}
	return load(file, &tomlFile{filename: name, name: name}, s, art)
}

// LoadFile is [Load] for a file on a disk, which may refer only to what is in its folder or
// below. Faults and Files give paths on the disk.
func LoadFile(path string, art *Art) (Mod, error) {
	dir, name := filepath.Split(path)
	s := newShelf(folder(dir), dir)
	s.list(name)
	file, err := os.Open(path) // the user has named it, so it may be a link or a pipe
	if err != nil {
		return Mod{Files: s.listed}, err
	}
	return load(file, &tomlFile{filename: path, name: name}, s, art)
}

func load(file io.ReadCloser, from *tomlFile, s *shelf, art *Art) (Mod, error) {
	c, warnings, err := reader{art: art, shelf: s}.check(file, from)
	if err = errors.Join(err, file.Close()); err != nil {
		return Mod{Files: s.listed}, err
	}
	return Mod{c.apartFromBuiltins(), warnings, s.listed}, nil
}
