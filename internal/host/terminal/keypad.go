package terminal

import (
	"bytes"
	"io"
	"slices"
	"strings"
)

// middleKeys are what terminals send for number pad 5 with Num Lock off: xterm's two modes, the
// Linux console's and kitty's. tcell discards them all.
var middleKeys = []string{"\x1b[E", "\x1bOE", "\x1b[G", "\x1b[57427u", "\x1b[57427~"}

// clearKey is one that tcell reports as KeyClear, which is that key's name on Windows.
const clearKey = "\x1b[57416u"

// keypad reads a terminal, and follows each of middleKeys with clearKey. It holds nothing back,
// so Esc is not delayed.
type keypad struct {
	from   io.Reader
	escape []byte // the start of the latest sequence
	ready  bytes.Buffer
}

func (k *keypad) Read(into []byte) (int, error) {
	if k.ready.Len() > 0 {
		return k.ready.Read(into)
	}
	n, err := k.from.Read(into)
	for _, b := range into[:n] {
		k.pass(b)
	}
	return copy(into, k.ready.Next(len(into))), err
}

func (k *keypad) pass(b byte) {
	k.ready.WriteByte(b)
	if b == '\x1b' {
		k.escape = k.escape[:0]
	}
	k.escape = append(k.escape, b)
	if slices.Contains(middleKeys, string(k.escape)) {
		k.ready.WriteString(clearKey)
	}
	if !slices.ContainsFunc(middleKeys, func(key string) bool { return strings.HasPrefix(key, string(k.escape)) }) {
		k.escape = k.escape[:0]
	}
}
