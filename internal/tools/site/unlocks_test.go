package site_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// withPieces runs a script on the database's object store, and puts what it asks for in window.found.
func withPieces(script string) string {
	return `indexedDB.open("binday").onsuccess = e => {
		const pieces = e.target.result.transaction("pieces", "readwrite").objectStore("pieces");
		const key = ["progress.toml", 0];
		` + script + `.onsuccess = r => { window.found = r.target.result; e.target.result.close() }
	}; `
}

func TestUnlocksAreRebuiltImportedAndSharedByTabs(t *testing.T) {
	v := newVisit(t)
	p := v.newTab().load("?campaign=round@1&seed=7")
	p.choose("Play")
	p.choose("Skip")
	p.sees("Turn 0.")
	p.wait(0, 1)
	p.eval(withPieces(`pieces.put(new TextEncoder().encode("oops"), key)`) + `""`)
	p.await(`String(window.found)`, "progress.toml")
	p.load("").heard("progress.toml is damaged")
	stored := withPieces(`pieces.get(key)`) + `new TextDecoder().decode(window.found)`
	p.await(stored, "counted = true")
	p.await(stored, "'fizz'")

	other := v.newTab().load("")
	path, err := filepath.Abs("../../runs/unlocks/testdata/progress-1.toml")
	must(t, err)
	other.choose("History")
	other.pick(path)
	other.heard("Its unlocks are added")
	p.load("").choose("Play")
	p.heard("Choose a bin")
	p.press(kb.Enter)
	p.sees("Turn 0.")
}
