package site

import (
	"errors"
	"testing"
)

const (
	header = "\x00asm\x01\x00\x00\x00"
	// Go's linker pads the size of a section to five bytes.
	before = header + "\x0a\x82\x80\x80\x80\x00hi"
	after  = "\x00\x03end"
	// "cd" at address 5, and then "ab" at 1.
	scattered = "\x0b\x0f\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x02ab"
)

func TestJoinedSegmentsFillMemoryAsBefore(t *testing.T) {
	got, err := joinSegments([]byte(before + scattered + after))
	want := header + "\x0a\x02hi" + "\x0b\x0d\x01\x00\x41\x00\x0b\x07" + "\x00ab\x00\x00cd" + after
	if err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestAModuleOfAnotherLayoutIsRefused(t *testing.T) {
	for name, module := range map[string]string{
		"empty":             "",
		"cut short":         before + scattered[:9],
		"a passive segment": before + "\x0b\x05\x01\x01\x02ab",
		"a missing segment": before + "\x0b\x01\x01",
	} {
		if _, err := joinSegments([]byte(module)); !errors.Is(err, errLayout) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
