package store

import (
	"errors"
	"syscall/js"
)

// maxPieces keeps a file quick to read: past it, the pieces are joined.
const maxPieces = 200

var errOvertaken = errors.New("another tab has carried this run on")

// browserFile is a run file in IndexedDB.
type browserFile struct {
	browser *browser
	path    string
	unlock  func()
	whole   []byte // the file as this tab last left it
	pieces  int    // added since they were last joined
}

// write fails if another tab has added to the file, which keeps tabs apart even
// where there are no locks.
func (b *browserFile) write(at int64, records []byte, sync bool) error {
	if int(at) > len(b.whole) {
		return errOvertaken
	}
	how, from, whole := writing, int(at), b.whole[:at]
	whole = append(whole, records...)
	if sync {
		how = syncing
	}
	err := b.browser.transact(how, func(t *transaction) error {
		t.then(t.files.Call("get", b.path), func(file js.Value) error {
			if file.Truthy() && file.Get("size").Int() != len(b.whole) {
				return errOvertaken
			}
			// A file that is torn, or has been cleared away, is written afresh too.
			if sync || b.pieces >= maxPieces || from != len(b.whole) || !file.Truthy() {
				from = 0
			}
			t.put(b.path, from, whole[from:])
			return nil
		})
		return nil
	})
	if err != nil {
		return err
	}
	b.whole = whole
	b.pieces++
	if from == 0 {
		b.pieces = 0
	}
	return nil
}

func (b *browserFile) close() (err error) {
	if b.pieces > 0 {
		err = b.write(int64(len(b.whole)), nil, true)
	}
	b.unlock()
	return err
}
