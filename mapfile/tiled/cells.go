package tiled

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/binday-game/binday/dungeon"
)

const (
	bytesPerCell = 4
	largestLayer = dungeon.MaxSide * dungeon.MaxSide
)

// block is the cells of a layer, or of one of its chunks, still encoded.
type block struct {
	area                  image.Rectangle
	encoding, compression string
	content               []byte
}

// cellSource yields the numbers in a block, and then io.EOF.
type cellSource interface{ next() (uint32, error) }

// unpacker decodes blocks a cell at a time, so that one which claims or holds too
// much takes no memory. Its parts are reused, since a map may have many chunks.
type unpacker struct {
	packed   []byte
	buffered bufio.Reader
	zlib     io.Reader
	gzip     gzip.Reader
	zstd     *zstd.Decoder
}

// eachTile passes on the cells that are not empty, without their flags.
func (u *unpacker) eachTile(b block, take func(p image.Point, gid uint32) error) error {
	source, err := u.open(b)
	if err != nil {
		return err
	}
	size := b.area.Size()
	for i := range size.X * size.Y {
		gid, err := source.next()
		if err == io.EOF { //nolint:errorlint // a reader returns it bare
			return fmt.Errorf("it has %d tiles, and %dx%d needs %d", i, size.X, size.Y, size.X*size.Y)
		}
		if gid &^= gidFlags; err == nil && gid != 0 {
			err = take(b.area.Min.Add(image.Pt(i%size.X, i/size.X)), gid)
		}
		if err != nil {
			return err
		}
	}
	if _, err = source.next(); err == nil {
		return fmt.Errorf("it has more than the %d tiles that %dx%d needs", size.X*size.Y, size.X, size.Y)
	} else if err == io.EOF { //nolint:errorlint // as above
		return nil
	}
	return err
}

func (u *unpacker) open(b block) (cellSource, error) {
	switch {
	case b.encoding != "base64" && b.encoding != "csv" && b.encoding != "":
		return nil, fmt.Errorf("its encoding is %.40q, and must be csv or base64", b.encoding)
	case b.encoding != "base64":
		return &csvCells{b.content}, nil
	}
	var err error
	text := slices.DeleteFunc(slices.Clone(b.content), isSpace)
	if u.packed, err = base64.StdEncoding.AppendDecode(u.packed[:0], text); err != nil {
		return nil, fmt.Errorf("its base64 is damaged: %w", err)
	}
	plain, err := u.decompress(bytes.NewReader(u.packed), b.compression)
	if err != nil {
		return nil, err
	}
	u.buffered.Reset(plain)
	return binaryCells{&u.buffered, b.compression}, nil
}

func (u *unpacker) decompress(packed io.Reader, compression string) (plain io.Reader, err error) {
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		plain, err = &u.gzip, u.gzip.Reset(packed)
	case "zlib":
		if used, ok := u.zlib.(zlib.Resetter); ok {
			err = used.Reset(packed, nil)
		} else {
			u.zlib, err = zlib.NewReader(packed)
		}
		plain = u.zlib
	case "zstd":
		if u.zstd != nil {
			err = u.zstd.Reset(packed)
		} else {
			// With a concurrency of 1 it starts no goroutine, and so needs no closing.
			u.zstd, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(largestLayer*bytesPerCell))
		}
		plain = u.zstd
	default:
		return nil, fmt.Errorf("its compression is %.40q, and must be zlib, gzip or zstd", compression)
	}
	if err != nil {
		return nil, damaged(compression, err)
	}
	return plain, nil
}

func damaged(compression string, err error) error {
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) || errors.Is(err, zstd.ErrWindowSizeExceeded) {
		return errors.New("its zstd data claims to unpack to more than the largest map")
	}
	return fmt.Errorf("its %s data is damaged: %w", compression, err)
}

type binaryCells struct {
	plain       *bufio.Reader
	compression string
}

func (c binaryCells) next() (uint32, error) {
	cell, err := c.plain.Peek(bytesPerCell)
	switch {
	case err == nil:
		_, err = c.plain.Discard(bytesPerCell)
		return binary.LittleEndian.Uint32(cell), err
	case err != io.EOF: //nolint:errorlint // a reader returns it bare
		return 0, damaged(c.compression, err)
	case len(cell) > 0:
		return 0, errors.New("its data ends part of the way through a tile")
	}
	return 0, io.EOF
}

type csvCells struct{ rest []byte }

func (c *csvCells) next() (uint32, error) {
	text, start := c.rest, 0
	for start < len(text) && isSeparator(text[start]) {
		start++
	}
	if start == len(text) {
		return 0, io.EOF
	}
	value, end := uint64(0), start
	for ; end < len(text) && !isSeparator(text[end]); end++ {
		digit := text[end] - '0'
		if value = value*10 + uint64(digit); digit > 9 || value > math.MaxUint32 {
			field, _, _ := bytes.Cut(text[start:], []byte(","))
			return 0, fmt.Errorf("%.20q is not the number of a tile", bytes.TrimSpace(field))
		}
	}
	c.rest = text[end:]
	return uint32(value), nil
}

func isSpace(c byte) bool     { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }
func isSeparator(c byte) bool { return c == ',' || isSpace(c) }
