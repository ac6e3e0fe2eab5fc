package mods

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// encrypted is a bit of an entry's flags.
const encrypted = 1

var errDamaged = errors.New("its part of the zip is damaged")

// unzip lists a zip's files, and unpacks none. Reading one fails once it passes the size that it claims.
func unzip(data []byte) (files []File, comment string, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // the names are checked below
		return nil, "", errors.New("it is not a zip, or it is damaged")
	}
	if len(archive.File) > MaxFiles {
		return nil, "", ErrTooMany
	}
	room, taken := uint64(MaxBytes), map[string]bool{}
	for _, entry := range archive.File {
		name := nameOf(entry)
		switch {
		case !fs.ValidPath(name) || strings.IndexByte(name, ':') == 1:
			return nil, "", fmt.Errorf("the name %.80q leads out of the zip", name)
		case isFolder(entry) || !entry.Mode().IsRegular() || slices.ContainsFunc(strings.Split(name, "/"), IsClutter):
			continue
		case entry.UncompressedSize64 > room:
			return nil, "", fmt.Errorf("with %.80q, it unpacks to more than the limit of %d MiB", name, MaxBytes>>20)
		case entry.Flags&encrypted != 0:
			return nil, "", errors.New("it is locked with a password")
		case entry.Method != zip.Store && entry.Method != zip.Deflate:
			return nil, "", fmt.Errorf("%.80q is packed in an unusual way: zip it again with Deflate", name)
		case taken[name]:
			return nil, "", fmt.Errorf("it has %.80q twice", name)
		}
		room -= entry.UncompressedSize64
		taken[name] = true
		files = append(files, File{name, func() (io.ReadCloser, error) { return unpack(entry) }})
	}
	return files, archive.Comment, nil
}

func unpack(entry *zip.File) (io.ReadCloser, error) {
	file, err := entry.Open()
	if err != nil {
		return nil, errDamaged
	}
	data, err := readAll(file, MaxBytes)
	if err != nil {
		return nil, errDamaged
	}
	return io.NopCloser(bytes.NewReader(data)), nil
}

func isFolder(entry *zip.File) bool {
	return strings.HasSuffix(entry.Name, `\`) || entry.Mode().IsDir()
}

// nameOf undoes the backslashes of some of Windows' tools, and the format's first encoding.
func nameOf(entry *zip.File) string {
	name := entry.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a character
	}
	return path.Clean(strings.ReplaceAll(name, `\`, "/"))
}

func pack(contents []content, comment string) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, c := range contents {
		entry, err := archive.Create(c.name)
		if err == nil {
			_, err = entry.Write(c.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.SetComment(comment), archive.Close())
	return data.Bytes(), err
}
