package web

import (
	"bytes"
	"io"
	"path"
	"syscall/js"

	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/promise"
	"github.com/binday-game/binday/internal/ui/screen"
)

// acceptDrops imports the files and folders that are dropped on an element.
func (p *Page) acceptDrops(target js.Value) {
	handle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		event.Call("preventDefault") // or the browser would leave the game to show the file
		if event.Get("type").String() == "drop" {
			p.dropped(event.Get("dataTransfer").Get("items"))
		}
		return nil
	})
	target.Call("addEventListener", "dragover", handle)
	target.Call("addEventListener", "drop", handle)
}

// dropped takes hold of the items, which last only as long as their event. Folders are listed later.
func (p *Page) dropped(items js.Value) {
	var all drop
	var folders []js.Value
	for i := range items.Length() {
		item := items.Index(i)
		if entry := item.Call("webkitGetAsEntry"); entry.Truthy() && entry.Get("isDirectory").Bool() {
			folders = append(folders, entry)
		} else if file := item.Call("getAsFile"); file.Truthy() {
			all.files = append(all.files, fileOf(file))
		}
	}
	all.seen = len(all.files) + len(folders)
	if all.seen == 0 {
		return // it was text, or a link
	}
	p.later(func(app *screen.App) {
		err := all.addEntries("", folders)
		app.ImportFiles(all.files, err)
	})
}

func fileOf(file js.Value) mods.File {
	open := func() (io.ReadCloser, error) { return &blob{value: file}, nil }
	return mods.File{Path: file.Get("name").String(), Open: open}
}

// drop is the files that have been found, among so many entries.
type drop struct {
	files []mods.File
	seen  int
}

func (d *drop) addEntries(folder string, entries []js.Value) error {
	if d.seen > mods.MaxFiles {
		return mods.ErrTooMany
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Get("name").String())
		if folder != "" && mods.IsClutter(path.Base(name)) {
			continue
		}
		if entry.Get("isFile").Bool() {
			d.files = append(d.files, mods.File{Path: name, Open: func() (io.ReadCloser, error) {
				file, err := answer(entry, "file")
				return &blob{value: file}, err
			}})
		} else if err := d.addFolder(name, entry.Call("createReader")); err != nil {
			return err
		}
	}
	return nil
}

// addFolder asks until there are no more, since a reader gives only some entries at a time.
func (d *drop) addFolder(name string, reader js.Value) error {
	for {
		batch, err := answer(reader, "readEntries")
		if err != nil || batch.Length() == 0 {
			return err
		}
		entries := make([]js.Value, batch.Length())
		for i := range entries {
			entries[i] = batch.Index(i)
		}
		d.seen += len(entries)
		if err := d.addEntries(name, entries); err != nil {
			return err
		}
	}
}

// answer waits for a method that takes two callbacks, for its result and for its failure.
func answer(object js.Value, method string) (js.Value, error) {
	return promise.Await(func() js.Value {
		return js.Global().Get("Promise").New(object.Get(method).Call("bind", object))
	})
}

// blob reads a file a part at a time, so that a reader's limit bounds the memory.
type blob struct {
	value  js.Value
	offset int
	part   bytes.Reader
}

func (b *blob) Read(p []byte) (int, error) {
	const partBytes = 4 << 20
	if b.part.Len() == 0 {
		read := func() js.Value { return b.value.Call("slice", b.offset, b.offset+partBytes).Call("arrayBuffer") }
		buffer, err := promise.Await(read)
		if err != nil {
			return 0, err
		}
		data := make([]byte, buffer.Get("byteLength").Int())
		b.offset += js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
		b.part.Reset(data)
	}
	return b.part.Read(p)
}

func (*blob) Close() error { return nil }
