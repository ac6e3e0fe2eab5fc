// Package gif writes GIFs of the game's pictures. It touches no files, so a browser can use it.
package gif

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"

	"github.com/binday-game/binday/internal/ui/art"
)

// Rate is in frames a second. It divides the hundredths in which a GIF counts, and makes a
// real-time turn one frame.
const Rate = 20

// Writer writes GIF89a a frame at a time, which image/gif cannot. Each frame
// holds only what has changed.
type Writer struct {
	out    *bufio.Writer // it keeps its first error for Flush
	size   image.Point
	scale  int
	shown  []art.Shade
	row    []byte
	packed bytes.Buffer
	lzw    lzw.Writer
}

// NewWriter begins a GIF whose frames have some size, and are enlarged by a whole number.
func NewWriter(out *bufio.Writer, size image.Point, scale int) *Writer {
	w := &Writer{out: out, size: size, scale: scale, shown: slices.Repeat([]art.Shade{art.Transparent}, size.X*size.Y)}
	w.writeHeader()
	return w
}

// End closes the GIF, but does not flush it.
func (w *Writer) End() error { return w.out.WriteByte(';') }

func appendPoint(dst []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(dst, uint16(p.X)), uint16(p.Y))
}

func (w *Writer) writeHeader() {
	const tableOf256 = 0xf7
	header := append(appendPoint([]byte("GIF89a"), w.size.Mul(w.scale)), tableOf256, 0, 0)
	var table [3 * 256]byte
	for i, shade := range art.Shades() {
		copy(table[3*i:], []byte{shade.R, shade.G, shade.B})
	}
	const loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	_, _ = w.out.Write(slices.Concat(header, table[:], []byte(loopForEver)))
}

// changed returns the area in which a frame differs, which is at least a pixel.
func (w *Writer) changed(frame []art.Shade) (area image.Rectangle) {
	for y := range w.size.Y {
		now, before := frame[y*w.size.X:][:w.size.X], w.shown[y*w.size.X:][:w.size.X]
		left, right := 0, w.size.X
		for left < right && now[left] == before[left] {
			left++
		}
		for left < right && now[right-1] == before[right-1] {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// WriteFrame adds a picture, in reading order.
func (w *Writer) WriteFrame(frame []art.Shade) error {
	const keptWithTransparency, codeBits = 0x05, 8
	area := w.changed(frame)
	w.packed.Reset()
	w.lzw.Reset(&w.packed, lzw.LSB, codeBits)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		w.row = w.row[:0]
		for i := y*w.size.X + area.Min.X; i < y*w.size.X+area.Max.X; i++ {
			shade := frame[i]
			if shade == w.shown[i] {
				shade = art.Transparent
			}
			for range w.scale {
				w.row = append(w.row, byte(shade))
			}
		}
		for range w.scale {
			_, _ = w.lzw.Write(w.row) // it goes to memory
		}
	}
	_ = w.lzw.Close()
	copy(w.shown, frame)

	head := []byte{0x21, 0xf9, 4, keptWithTransparency, 100 / Rate, 0, byte(art.Transparent), 0, ','}
	head = appendPoint(head, area.Min.Mul(w.scale))
	head = appendPoint(head, area.Size().Mul(w.scale))
	_, _ = w.out.Write(append(head, 0, codeBits))
	for block := range slices.Chunk(w.packed.Bytes(), 255) {
		_ = w.out.WriteByte(byte(len(block)))
		_, _ = w.out.Write(block)
	}
	return w.out.WriteByte(0)
}
