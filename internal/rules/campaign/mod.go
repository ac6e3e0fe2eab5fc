package campaign

import (
	"errors"
	"io/fs"
	"os"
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
	file, err := files.Open(name)
	if err != nil {
		return Mod{Files: []string{name}}, err
	}
	c, warnings, err := Check(file, name, art)
	return Mod{c, warnings, []string{name}}, errors.Join(err, file.Close())
}

// LoadFile is [Load] for a file on a disk, which may refer only to what is in its folder or
// below. Faults and Files give paths on the disk.
func LoadFile(path string, art *Art) (Mod, error) {
	file, err := os.Open(path)
	if err != nil {
		return Mod{Files: []string{path}}, err
	}
	c, warnings, err := Check(file, path, art)
	return Mod{c, warnings, []string{path}}, errors.Join(err, file.Close())
}
