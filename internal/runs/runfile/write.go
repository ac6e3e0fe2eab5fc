package runfile

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
)

// Encoder makes a file's lines. Each checksum runs on from the one before, so a
// line cannot be lost, moved or borrowed unnoticed. The zero Encoder is at the start
// of a file.
type Encoder struct {
	sum   uint32
	rides int
	// midLine says that the file's last line has yet to be ended.
	midLine bool
}

func (e *Encoder) appendRecord(dst, text []byte) []byte {
	if e.midLine {
		dst, e.midLine = append(dst, '\n'), false
	}
	e.sum = crc32.Update(e.sum, crc32.IEEETable, text)
	return fmt.Appendf(dst, "%08x %s\n", e.sum, text)
}

func appendJSON[T Header | Ride | Summary](dst []byte, value T) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // only a year past 9999 could not be written
	}
	return append(dst, text...)
}

// AppendHeader must come first.
func (e *Encoder) AppendHeader(dst []byte, h Header) []byte {
	needed := firstVersion
	if h.Yards {
		needed = version
	}
	return e.appendRecord(fmt.Appendf(dst, "%s%d\n", magic, needed), appendJSON([]byte("run "), h))
}

// AppendStep leaves out the recording of a ride that is past the limits.
func (e *Encoder) AppendStep(dst []byte, s Step) []byte {
	text := fmt.Appendf(nil, "turn %08x %v", s.Digest, s.Action)
	if s.Ride != nil && s.Ride.Frames <= MaxRideFrames && e.rides < maxRides {
		text, e.rides = appendJSON(append(text, ' '), *s.Ride), e.rides+1
	}
	return e.appendRecord(dst, text)
}

// AppendSummary must come last.
func (e *Encoder) AppendSummary(dst []byte, s Summary) []byte {
	return e.appendRecord(dst, appendJSON([]byte("end "), s))
}
