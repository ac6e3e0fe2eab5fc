package runlink

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"io"
	"strings"
)

// An envelope is a head, a deflated body, and a checksum of both. The head has the version, the
// length of the rest and a checksum of its own. It is the same in every version, which is how a
// link that is newer or cut short is told from one that is altered.
const (
	version   = 1
	headBytes = 5
	sumBytes  = crc32.Size
)

// letters has no punctuation for a chat program to trim, or to take for markup.
var letters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

func head(version byte, length int) []byte {
	start := binary.BigEndian.AppendUint16([]byte{version}, uint16(length))
	return binary.BigEndian.AppendUint16(start, uint16(crc32.ChecksumIEEE(start)))
}

func seal(body []byte) string {
	var deflated bytes.Buffer
	// The level is a valid one, and a buffer takes all that it is given.
	deflater, _ := flate.NewWriter(&deflated, flate.BestCompression)
	_, _ = deflater.Write(body)
	_ = deflater.Close()
	whole := append(head(version, deflated.Len()+sumBytes), deflated.Bytes()...)
	return letters.EncodeToString(binary.BigEndian.AppendUint32(whole, crc32.ChecksumIEEE(whole)))
}

// unseal returns the body of the envelope that a text starts with.
func unseal(text string) ([]byte, error) {
	start, err := decodeFirst(text, headBytes)
	if err != nil {
		return nil, err
	}
	found, length := start[0], int(binary.BigEndian.Uint16(start[1:]))
	switch {
	case !bytes.Equal(start, head(found, length)) || found == 0:
		return nil, ErrAltered
	case found > version:
		return nil, ErrNewerFormat
	case length < sumBytes:
		return nil, ErrAltered
	}
	whole, err := decodeFirst(text, headBytes+length)
	if err != nil {
		return nil, err
	}
	summed, sum := whole[:len(whole)-sumBytes], whole[len(whole)-sumBytes:]
	if crc32.ChecksumIEEE(summed) != binary.BigEndian.Uint32(sum) {
		return nil, ErrAltered
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(summed[headBytes:])), maxUnpacked+1))
	if err != nil {
		return nil, ErrAltered
	}
	if len(body) > maxUnpacked {
		return nil, overLimit(maxUnpacked>>10, "KiB, once it is unpacked")
	}
	return body, nil
}

func decodeFirst(text string, count int) ([]byte, error) {
	needed := letters.EncodedLen(count)
	if len(text) < needed {
		return nil, ErrCutShort
	}
	decoded, err := letters.DecodeString(text[:needed])
	if err == nil && letters.EncodeToString(decoded) == text[:needed] { // the last letter has bits to spare
		return decoded, nil
	}
	// Whatever marks the cut, such as an ellipsis, may make up the length.
	if len(strings.TrimRightFunc(text, isMark)) < needed {
		return nil, ErrCutShort
	}
	return nil, ErrAltered
}
