package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11

	activeSegment = 0x00
	constantOp    = 0x41
	endOp         = 0x0b
)

var errLayout = errors.New("the compiled game is not laid out as expected")

// joinSegments rewrites a module's data as one segment that fills memory in the same way. Go's
// linker makes up to 100,000 in order to leave out zeros, which compress better than their addresses.
func joinSegments(module []byte) ([]byte, error) {
	r := reader{rest: module}
	joined := slices.Clone(r.bytes(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			const segments, address = 1, 0
			section = appendSized([]byte{segments, activeSegment, constantOp, address, endOp}, memory)
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	if r.failed {
		return nil, errLayout
	}
	return joined, nil
}

// initialMemory returns memory as a data section leaves it, up to the last byte that it sets.
func initialMemory(section []byte) (memory []byte, err error) {
	r := reader{rest: section}
	for range r.number() {
		r.expect(activeSegment)
		r.expect(constantOp)
		address := r.number() // signed, but never negative
		r.expect(endOp)
		data := r.bytes(r.number())
		if r.failed {
			return nil, errLayout
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// A reader takes a module apart, and remembers whether anything was amiss.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<30 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *reader) expect(want int) {
	if r.number() != want {
		r.failed = true
	}
}

func (r *reader) bytes(count int) []byte {
	if count > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}
