package mods

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
)

// maxCampaignFiles limits how many are loaded to find the one that extends the rest.
const maxCampaignFiles = 8

// File is one of a drop, or of a zip. Its path has slashes.
type File struct {
	Path string
	Open func() (io.ReadCloser, error)
}

// onDisk is a dropped file that says where it is, as a desktop's do.
type onDisk interface{ AbsPath() string }

// IsClutter reports whether a file or a folder is one that systems and tools leave about.
func IsClutter(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// List returns the files of a drop, less any clutter within its folders.
func List(drop fs.FS) (files []File, err error) {
	seen := 0
	err = fs.WalkDir(drop, ".", func(name string, entry fs.DirEntry, err error) error {
		seen++
		clutter := path.Dir(name) != "." && IsClutter(path.Base(name))
		switch {
		case err != nil:
			return err
		case seen > MaxFiles:
			return ErrTooMany
		case clutter && entry.IsDir():
			return fs.SkipDir
		case !clutter && entry.Type().IsRegular():
			files = append(files, File{name, func() (io.ReadCloser, error) { return drop.Open(name) }})
		}
		return nil
	})
	return files, err
}

func (f File) hasExtension(extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(f.Path)))
}

// AreMeant reports whether some files have been dropped as a mod, whole or not.
func AreMeant(files []File) bool {
	isWhole := func(f File) bool { return f.hasExtension(".toml", ".zip") }
	isPart := len(files) > 0 && files[0].hasExtension(".png", ".tmx", ".tmj", ".tsx", ".tsj")
	return isPart || slices.ContainsFunc(files, isWhole)
}

// Find loads the one mod that is among some files, or in the one zip that is.
func Find(files []File, art *campaign.Art) (Mod, error) {
	zips := topmost(files, ".zip")
	if len(zips) == 0 || len(topmost(files, ".toml")) > 0 {
		return choose(files, art)
	}
	if len(zips) > 1 {
		return Mod{}, fmt.Errorf("there are several zips (%s): drop one mod at a time", listed(zips))
	}
	file, err := zips[0].Open()
	if err != nil {
		return Mod{}, err
	}
	data, err := readAll(file, MaxBytes)
	if err == nil {
		files, _, err = unzip(data)
	}
	if err != nil {
		return Mod{}, fmt.Errorf("%s: %w", zips[0].Path, err)
	}
	return choose(files, art)
}

// topmost returns, of the files with an extension, those that are in the fewest folders.
func topmost(files []File, extension string) (found []File) {
	depth := func(f File) int { return strings.Count(f.Path, "/") }
	for _, f := range files {
		switch {
		case !f.hasExtension(extension):
		case len(found) == 0 || depth(f) < depth(found[0]):
			found = []File{f}
		case depth(f) == depth(found[0]):
			found = append(found, f)
		}
	}
	return found
}

func listed(files []File) string {
	const most = 3
	var names []string
	for _, f := range files[:min(len(files), most)] {
		names = append(names, f.Path)
	}
	if len(files) > most {
		names = append(names, "and more")
	}
	return strings.Join(names, ", ")
}

// choose loads the campaign file that no other extends.
func choose(files []File, art *campaign.Art) (mod Mod, err error) {
	candidates := topmost(files, ".toml")
	if len(candidates) == 0 {
		return Mod{}, errors.New("there is no campaign file, whose name ends in .toml: drop that with its maps and pictures")
	}
	if len(candidates) > maxCampaignFiles {
		return Mod{}, severalOf(candidates)
	}
	loaded, faults, extended := map[string]Mod{}, map[string]error{}, map[string]bool{}
	for _, f := range candidates {
		loaded[f.Path], faults[f.Path] = loadDropped(f, files, art)
		for _, read := range loaded[f.Path].contents {
			if name := folded(path.Join(path.Dir(f.Path), read.name)); name != folded(f.Path) {
				extended[name] = true
			}
		}
	}
	tops := slices.DeleteFunc(slices.Clone(candidates), func(f File) bool { return extended[folded(f.Path)] })
	switch len(tops) {
	case 0: // they extend each other, as the fault of any says
		return Mod{}, faults[candidates[0].Path]
	case 1:
		return loaded[tops[0].Path], faults[tops[0].Path]
	}
	return Mod{}, severalOf(tops)
}

func severalOf(files []File) error {
	return fmt.Errorf("there are several campaign files (%s): drop one mod at a time", listed(files))
}

// loadDropped gives a campaign file its folder on the disk, or else the files that came with it.
func loadDropped(campaignFile File, files []File, art *campaign.Art) (Mod, error) {
	file, err := campaignFile.Open()
	if err != nil {
		return Mod{}, fmt.Errorf("%s: %w", campaignFile.Path, err)
	}
	_ = file.Close() // nothing was read
	if found, is := file.(onDisk); is {
		return FromDisk(found.AbsPath(), art)
	}
	folder, name := path.Split(campaignFile.Path)
	return load(among(files, folder), name, art)
}
