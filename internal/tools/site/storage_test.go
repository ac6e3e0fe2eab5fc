package site_test

import (
	"bytes"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// verify has the desktop binary play a file through.
func verify(t *testing.T, path, want string) {
	t.Helper()
	out, err := exec.Command("go", "run", "../../../cmd/binday", "replay", "--verify", path).CombinedOutput()
	if err != nil || !strings.Contains(string(out), want) {
		t.Fatalf("%s%v, want %q", out, err, want)
	}
}

// export takes the latest run out, from the title screen.
func (p player) export() string {
	p.t.Helper()
	p.choose("History")
	p.press(kb.Enter)
	p.choose("Export the run")
	return p.downloaded("binday-*.run")
}

// pick answers the file dialog that Import opens.
func (p tab) pick(path string) {
	p.t.Helper()
	call(p, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	dialogs := chromedp.Events(p.ctx, page.FileChooserOpened)
	p.seek("Import a run", func() { p.press(kb.ArrowUp) })
	p.press(kb.Enter)
	for dialog, err := range dialogs {
		must(p.t, err)
		call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: dialog.BackendNodeID})
		break
	}
}

func TestARunIsPlayedByKeysContinuedAfterAReloadAndVerifiedOnTheDesktop(t *testing.T) {
	p := newVisit(t).newTab(`StorageManager.prototype.persist = async () => (window.askedToPersist = true)`).load(classic)
	p.picture("title")
	p.choose("Play Classic")
	start := p.position()
	p.press(kb.ArrowRight)
	p.isAt(start.Add(east))
	p.wait(1, 3)
	p.await("window.askedToPersist", "true")
	p.press(kb.F12)
	file, err := os.ReadFile(p.downloaded("binday-*.png"))
	must(t, err)
	if size, err := png.DecodeConfig(bytes.NewReader(file)); size.Width != 320 {
		t.Errorf("the screenshot is %d wide, %v", size.Width, err)
	}

	p.do(chromedp.Reload())
	p.sees("Selected: Continue")
	p.sees("Classic, after 3 turns")
	p.press(kb.Enter)
	p.isAt(start.Add(east))
	p.wait(3, 4)
	p.press(kb.Escape)
	p.sees("Seed 7")
	p.choose("Title screen")
	verify(t, p.export(), "verifies: 4 turns")
	p.picture("export")
	p.load("?campaign=classic&seed=8").sees("Selected: Play Classic")
}

func TestARealTimeRunIsSavedAsItGoes(t *testing.T) {
	p := newVisit(t).newTab().load("?campaign=crypt&seed=7")
	p.choose("Play Crypt")
	p.press(" ")
	p.await(`new Promise((resolve) => indexedDB.open("binday", 1).onsuccess = ({ target }) =>
		target.result.transaction("pieces").objectStore("pieces").count().onsuccess = ({ target }) => resolve(target.result > 5))`, "true")
	p.load("").sees("Crypt, after")
	verify(t, p.export(), "unfinished")
}

// lostDaily records a daily run as the desktop would.
func lostDaily(t *testing.T, setup game.Setup) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "desktop.run")
	run, err := play.Begin(setup)
	must(t, err)
	must(t, run.SaveTo(store.NewJournal(path), runfile.Label{Daily: "2026-01-31"}, nil))
	for !run.Over() {
		_, err := run.Do(view.Action{Verb: view.Wait}, nil)
		must(t, err)
	}
	must(t, run.Close())
	return path
}

func TestADesktopRunIsImportedOnceAndItsResultCopied(t *testing.T) {
	p, path := newVisit(t).newTab().load(""), lostDaily(t, gametest.OnMap(t, "@G"))
	p.choose("History")
	p.picture("history-empty")
	p.pick(path)
	p.sees("1 of 1")
	p.picture("history")
	p.pick(path)
	p.heard("here already")

	large := filepath.Join(t.TempDir(), "large.run")
	must(t, os.WriteFile(large, []byte("shopping"), 0o644))
	p.pick(large)
	p.heard("not a Bin Day run file")
	must(t, os.Truncate(large, runfile.MaxBytes+1))
	p.pick(large)
	p.heard("the limit is 64 MiB")

	p.mayReadClipboard()
	p.press(kb.ArrowDown)
	p.sees("1 of 1")
	p.press(kb.Enter)
	p.choose("Claim it as yours")
	p.choose("Claim it")
	p.press(kb.Enter)
	p.choose("Share the result")
	p.heard("Copied")
	p.await("navigator.clipboard.readText()", "Classic daily 2026-01-31: binned")
}

func TestASecondTabCannotContinueARunUntilTheFirstCloses(t *testing.T) {
	v := newVisit(t)
	first := v.newTab().load(classic)
	first.choose("Play Classic")
	first.wait(0, 1)
	second := v.newTab().load("")
	second.choose("Continue")
	second.sees("open in another copy")
	first.wait(1, 2)
	first.close()
	second.await("navigator.locks.query().then(({ held }) => held.length)", "0")
	second.press(kb.Escape)
	second.choose("Continue")
	second.wait(2, 3)
}

// A page on plain HTTP has no locks.
func TestWithoutLocksTheSlowerTabIsToldAndTheRunStaysWhole(t *testing.T) {
	const noLocks = "delete Navigator.prototype.locks"
	v := newVisit(t)
	first := v.newTab(noLocks).load(classic)
	first.choose("Play Classic")
	first.wait(0, 1)
	second := v.newTab(noLocks).load("")
	second.choose("Continue")
	second.wait(1, 2)
	first.wait(1, 4)
	first.sees("Not saving. Another tab has carried this run on.")
	first.close()
	second.wait(2, 3)
	second.press(kb.Escape)
	second.choose("Title screen")
	verify(t, second.export(), "verifies: 3 turns")
}

func TestBlockedStorageGivesANoticeAndPlayGoesOn(t *testing.T) {
	// This is the profile of a user who lets no site keep data.
	profile := t.TempDir()
	must(t, os.Mkdir(filepath.Join(profile, "Default"), 0o777))
	must(t, os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(`{"profile":{"default_content_setting_values":{"cookies":2}}}`), 0o644))
	p := newVisit(t, chromedp.UserDataDir(profile)).newTab().load(classic)
	p.choose("Play Classic")
	p.wait(0, 2)
	p.picture("blocked")
	p.sees("Not saving. The browser's storage is blocked.")
}

func TestARunCatchesUpAfterStorageIsFullOrCleared(t *testing.T) {
	v := newVisit(t)
	p := v.newTab()
	call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: v.server.URL, QuotaSize: new(1.0)})
	p.load(classic).choose("Play Classic")
	p.wait(0, 2)
	p.sees("Not saving. The browser's storage is full.")
	call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: v.server.URL})
	p.wait(2, 3)
	if status := p.eval(statusLine); strings.Contains(status, "Not saving") {
		t.Fatal(status)
	}
	call(p, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: v.server.URL, StorageTypes: "indexeddb"})
	p.wait(3, 4)
	p.load("").sees("Classic, after 4 turns")
}

func TestTheStoresOwnTestsPassInAPage(t *testing.T) {
	v := newVisit(t)
	compile := exec.Command("go", "test", "-c", "-trimpath", "-o", filepath.Join(v.folder, "store.wasm"), "../../runs/store")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatal(string(out), err)
	}
	p := v.newTab("HTMLCanvasElement.prototype.getContext = () => null") // so that the game does not start
	p.navigate("")
	out := p.eval(`(async () => {
		const go = Object.assign(new Go(), { argv: ["store", "-test.v", "-test.run=InABrowser"] }), lines = [];
		console.log = (line) => lines.push(line);
		const program = await WebAssembly.instantiate(await (await fetch("store.wasm")).arrayBuffer(), go.importObject);
		await go.run(program.instance);
		return lines.join("\n");
	})()`)
	if !strings.HasSuffix(out, "\nPASS") || !strings.Contains(out, "--- PASS") || strings.Contains(out, "SKIP") {
		t.Error(out)
	}
}

func TestTheLessonsAreOfferedOnce(t *testing.T) {
	p := newVisit(t).newTab().load("")
	p.choose("Play")
	p.choose("Learn by playing")
	p.sees("Get in line with that bag")
	p.load("?campaign=round@1&seed=7").choose("Play")
	p.sees("Turn 0.")
	p.press(kb.Escape)
	p.sees("Seed 7")
}
