package site_test

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// drop drags files or folders onto the page.
func (p tab) drop(paths ...string) {
	p.t.Helper()
	for _, step := range []cdpinput.DispatchDragEventType{
		cdpinput.DispatchDragEventTypeDragEnter, cdpinput.DispatchDragEventTypeDragOver, cdpinput.DispatchDragEventTypeDrop,
	} {
		files := &cdpinput.DragData{Items: []*cdpinput.DragDataItem{}, Files: paths, DragOperationsMask: 1}
		call(p, cdpinput.DispatchDragEvent, cdpinput.DispatchDragEventParams{Type: step, X: 50, Y: 50, Data: files})
	}
}

func TestADroppedModPlaysAndIsThereAfterAReload(t *testing.T) {
	v, scratch := newVisit(t), t.TempDir()
	folder, zipped := filepath.Join(scratch, "mods", "nest"), filepath.Join(scratch, "nest.zip")
	must(t, os.CopyFS(folder, os.DirFS("../../runs/mods/testdata/nest")))
	file, err := os.Create(zipped)
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, errors.Join(archive.AddFS(os.DirFS(filepath.Dir(folder))), archive.Close(), file.Close()))
	v.releasedDatabase(2, "")

	p := v.newTab()
	p.do(chromedp.EmulateViewport(640, 360))
	p.load(classic).drop(zipped)
	p.heard("The Nest is added to Mods.")
	p.choose("Play")
	p.wait(0, 1)

	p.load(classic).drop(filepath.Join(folder, "nest.toml"))
	p.sees("The mod is not added")
	p.sees("Drop it with all its files")
	p.picture("mod-refused")
	p.choose("Close")
	p.choose("Mods")
	p.choose("The Nest")
	p.choose("Play")
	p.press(kb.ArrowRight, kb.ArrowRight, kb.ArrowRight)
	p.sees("Turn 3.")

	must(t, os.WriteFile(filepath.Join(folder, "loft.txt"), []byte("#######\n#m..@>#\n#######\n"), 0o644))
	p.drop(folder)
	p.heard("Reloaded, as practice.")
	p.sees("At 4, 1.")
	p.picture("mod-practice")
	must(t, os.WriteFile(filepath.Join(folder, "loft.txt"), []byte("#######\n#m.@.>#\n#######\n"), 0o644))
	p.drop(filepath.Join(folder, "art"), filepath.Join(folder, "loft.txt"), filepath.Join(folder, "nest.toml"))
	p.sees("At 3, 1.")

	p.load(classic).choose("History")
	p.sees("1 of 4")
}
