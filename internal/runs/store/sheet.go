package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	sheetVersion = 1
	// maxSheetBytes holds about half a million runs.
	maxSheetBytes = 256 << 20
)

// sheet is a file of facts, one to a line. Each has its own checksum, so damage costs only
// the lines that it touches.
type sheet struct {
	facts []string
	// clean says that the file is there, and just as the game writes it.
	clean bool
	// damaged says that some line is lost.
	damaged bool
}

func sheetHeading(kind string) []byte { return fmt.Appendf(nil, "binday %s %d\n", kind, sheetVersion) }

func sheetName(kind string) string { return kind + ".txt" }

func appendFact(dst []byte, fact string) []byte {
	return fmt.Appendf(dst, "%08x %s\n", crc32.ChecksumIEEE([]byte(fact)), fact)
}

// readSheet returns what is good of a file. If it fails, the file must be left as it is.
func (s *Store) readSheet(kind string) (sheet, error) {
	raw, err := s.read(s.backend.path(sheetName(kind)), maxSheetBytes+1)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return sheet{}, nil
	case err != nil:
		return sheet{}, err
	case len(raw) > maxSheetBytes:
		return sheet{}, fmt.Errorf("it is over the limit of %d MiB", maxSheetBytes>>20)
	}
	read := sheet{clean: bytes.HasPrefix(raw, sheetHeading(kind)) && bytes.HasSuffix(raw, []byte("\n"))}
	if !read.clean {
		raw, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), raw) // the checksums judge what comes of it
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	heading, rest, _ := bytes.Cut(raw, []byte("\n"))
	number := strings.TrimPrefix(string(bytes.TrimSpace(heading)), "binday "+kind+" ")
	if version, _ := strconv.Atoi(number); version > sheetVersion {
		return sheet{}, fmt.Errorf("it is version %d, and this release reads only version %d", version, sheetVersion)
	}
	for line := range bytes.Lines(rest) {
		hex, fact, _ := bytes.Cut(bytes.TrimSpace(line), []byte(" "))
		if sum, err := strconv.ParseUint(string(hex), 16, 32); err == nil && uint32(sum) == crc32.ChecksumIEEE(fact) {
			read.facts = append(read.facts, string(fact))
		} else {
			read.clean, read.damaged = false, read.damaged || len(hex) > 0
		}
	}
	return read, nil
}
