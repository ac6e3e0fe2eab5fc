package mods

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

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
	mod.contents, mod.Lacking = files.kept(), files.lacking
	if err == nil {
		mod.ID = idOf(mod.Campaign, name)
	}
	return mod, err
}
