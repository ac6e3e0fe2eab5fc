package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"github.com/binday-game/binday/internal/runs/promise"
)

var (
	navigator = js.Global().Get("navigator")
	byteArray = js.Global().Get("Uint8Array")
)

// browser is the backend of a web page: files as rows of IndexedDB.
type browser struct {
	database
	download func(name string, data []byte)
	persist  sync.Once
}

// InBrowser returns the store of the page's origin. What is for the player to keep
// goes to download. Its methods block, so they must not be called from a callback.
func InBrowser(download func(name string, data []byte)) *Store {
	return &Store{backend: &browser{download: download}}
}

func (*browser) path(parts ...string) string { return path.Join(parts...) }

func (*browser) hidden() bool { return true }

func (*browser) slow() bool { return true }

func (*browser) lockless() bool { return false }

func (b *browser) handOver(_, name string, data []byte) (string, error) {
	name = "binday-" + name
	b.download(name, data)
	return name, nil
}

// piecesOf is the range of a file's keys. An array sorts after every number.
func piecesOf(path string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{path, 0}, []any{path, []any{}})
}

func (b *browser) open(path string) (io.ReadCloser, error) {
	data, err := b.read(path)
	return io.NopCloser(bytes.NewReader(data)), err
}

func (b *browser) read(path string) (data []byte, err error) {
	err = b.transact(reading, func(t *transaction) error {
		t.then(t.pieces.Call("getAll", piecesOf(path)), func(pieces js.Value) error {
			if pieces.Length() == 0 {
				return fs.ErrNotExist
			}
			data = nil
			for i := range pieces.Length() {
				piece := make([]byte, pieces.Index(i).Length())
				js.CopyBytesToGo(piece, byteArray.New(pieces.Index(i))) // Go refuses the array of another frame
				data = append(data, piece...)
			}
			return nil
		})
		return nil
	})
	return data, err
}

// put ends a file with a piece, and fails if there is one at that place. From 0, it
// replaces the file.
func (t *transaction) put(path string, at int, data []byte) {
	if at == 0 {
		t.pieces.Call("delete", piecesOf(path))
	}
	piece := byteArray.New(len(data))
	js.CopyBytesToJS(piece, data)
	t.pieces.Call("add", piece, []any{path, at})
	t.files.Call("put", map[string]any{"path": path, "size": at + len(data), "written": time.Now().UnixMilli()})
}

func (b *browser) replace(path string, data []byte) error {
	return b.transact(syncing, func(t *transaction) error { t.put(path, 0, data); return nil })
}

// onFile goes on with a file's row, if there is one.
func (b *browser) onFile(how access, path string, do func(t *transaction, file js.Value)) error {
	return b.transact(how, func(t *transaction) error {
		t.then(t.files.Call("get", path), func(file js.Value) error {
			if !file.Truthy() {
				return fs.ErrNotExist
			}
			do(t, file)
			return nil
		})
		return nil
	})
}

func (b *browser) extend(path string, data []byte) error {
	pieces := 0
	err := b.onFile(writing, path, func(t *transaction, file js.Value) {
		t.put(path, file.Get("size").Int(), data)
		t.then(t.pieces.Call("count", piecesOf(path)), func(count js.Value) error { pieces = count.Int(); return nil })
	})
	if err == nil && pieces > maxPieces {
		if whole, err := b.read(path); err == nil {
			_ = b.replace(path, whole) // in pieces, it is only slower to read
		}
	}
	return err
}

func (b *browser) remove(path string) error {
	return b.onFile(syncing, path, func(t *transaction, _ js.Value) {
		t.pieces.Call("delete", piecesOf(path))
		t.files.Call("delete", path)
	})
}

func stampOfRow(file js.Value) stamp {
	return stamp{int64(file.Get("size").Float()), int64(file.Get("written").Float())}
}

func (b *browser) stat(path string) (found stamp, err error) {
	err = b.onFile(reading, path, func(_ *transaction, file js.Value) { found = stampOfRow(file) })
	return found, err
}

func (b *browser) list(folder string) (map[string]stamp, error) {
	found := map[string]stamp{}
	return found, b.transact(reading, func(t *transaction) error {
		t.then(t.files.Call("getAll"), func(files js.Value) error {
			for i := range files.Length() {
				file := files.Index(i)
				if name, within := strings.CutPrefix(file.Get("path").String(), folder+"/"); within {
					found[name] = stampOfRow(file)
				}
			}
			return nil
		})
		return nil
	})
}

func (*browser) lock(path string) (func(), error) {
	options := map[string]any{}
	// A browser that cannot time the wait waits for as long as it takes.
	_ = promise.Try(func() {
		options["signal"] = js.Global().Get("AbortSignal").Call("timeout", lockPatience.Milliseconds())
	})
	return webLock(path, options)
}

func (b *browser) create(path string) (lockedFile, error) {
	// Not before there is something to lose, since a browser may ask the player.
	b.persist.Do(func() {
		go func() { _, _ = promise.Await(func() js.Value { return navigator.Get("storage").Call("persist") }) }()
	})
	file, err := b.take(path)
	switch {
	case errors.Is(err, ErrInUse):
		return nil, fs.ErrExist
	case errors.Is(err, fs.ErrNotExist):
		return file, nil
	case err == nil:
		file.unlock()
		return nil, fs.ErrExist
	}
	return nil, err
}

func (b *browser) reopen(path string) (lockedFile, error) {
	file, err := b.take(path)
	if errors.Is(err, fs.ErrNotExist) {
		file.unlock()
	}
	return file, err
}

// take locks a file and reads it. The lock is kept if there is no such file.
func (b *browser) take(path string) (file *browserFile, err error) {
	file = &browserFile{browser: b, path: path}
	if file.unlock, err = webLock(path, map[string]any{"ifAvailable": true}); err != nil {
		return nil, err
	}
	if file.whole, err = b.read(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		file.unlock()
	}
	return file, err
}
