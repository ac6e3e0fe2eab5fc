package site_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// ofProgress is a script for the result of a request to the object store that has the progress file.
func ofProgress(request string) string {
	return `new Promise(done => indexedDB.open("binday").onsuccess = e => {
		const pieces = e.target.result.transaction("pieces", "readwrite").objectStore("pieces");
		const key = ["progress.toml", 0];
		` + request + `.onsuccess = r => { e.target.result.close(); done(r.target.result) };
	})`
}

func TestUnlocksAreRebuiltAndImported(t *testing.T) {
	p := newVisit(t).newTab().load("?campaign=round@1&seed=7")
	p.choose("Play")
	p.choose("Skip")
	p.sees("Turn 0.")
	p.wait(0, 1)
	stored := ofProgress(`pieces.get(key)`) + `.then(piece => new TextDecoder().decode(piece))`
	p.await(stored, "'fizz'")
	p.eval(ofProgress(`pieces.put(new TextEncoder().encode("oops"), key)`))
	p.load("").heard("Your saved unlocks are damaged")
	p.await(stored, "counted = true")
	p.await(stored, "'fizz'")

	path, err := filepath.Abs("../../runs/unlocks/testdata/progress-1.toml")
	must(t, err)
	p.choose("History")
	p.pick(path)
	p.heard("Its unlocks are added")
	p.await(stored, "'pedal'")
	p.press(kb.Escape)
	p.choose("Play")
	p.heard("Choose a bin")
	p.press(kb.Enter)
	p.sees("Turn 0.")
}
