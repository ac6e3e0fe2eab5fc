package site_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp/kb"
)

var storedRuns = flag.Int("runs", 60, "how many runs the released database has")

// releasedDatabase fills the origin's as the release lays it out. The last of the runs is
// unfinished, and in two pieces. They were written in the opposite order to their names.
func (v *visit) releasedDatabase(runs int, settings string) {
	v.t.Helper()
	run, err := os.ReadFile("../../runs/play/testdata/classic-lost.run")
	must(v.t, err)
	texts, err := json.Marshal([]string{string(run), settings})
	must(v.t, err)
	p := v.newTab()
	defer p.close()
	p.navigate("worker.js") // any page of the origin that is not the game
	p.eval(fmt.Sprintf(`new Promise((resolve) => {
		const [run, settings] = %s, runs = %d, request = indexedDB.open("binday", 1);
		request.onupgradeneeded = () => {
			const files = request.result.createObjectStore("files", { keyPath: "path" });
			const pieces = request.result.createObjectStore("pieces");
			const put = (path, written, ...parts) => {
				let size = 0;
				for (const part of parts.map((part) => new TextEncoder().encode(part))) {
					pieces.add(part, [path, size]);
					size += part.length;
				}
				files.put({ path, size, written });
			};
			const lines = run.split(/^/m), start = [lines.slice(0, 4).join(""), lines[4]];
			for (let i = 1; i <= runs; i++) {
				const name = new Date(Date.UTC(2025, 0, 1, 0, i)).toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
				put("runs/" + name + ".run", Date.now() - i, ...(i < runs ? [run] : start));
			}
			if (settings) put("settings.toml", 1, settings);
		};
		request.onsuccess = () => resolve(request.result.close() ?? true);
	})`, texts, runs))
}

// timeEnter presses it, and returns how long the page takes to say something new, by its own clock.
func (p tab) timeEnter() string {
	p.t.Helper()
	p.eval(`(window.took = new Promise((resolve) => addEventListener("keydown", () => {
		const began = Date.now(), done = () => resolve(Date.now() - began + " ms");
		new MutationObserver(done).observe(document.getElementById("status"), { childList: true });
	}, { once: true, capture: true })), true)`)
	p.press(kb.Enter)
	return p.eval("took")
}

// With -runs 10000 -v, this measures the waits too.
func TestAReleasedDatabaseIsThePlayersOwnAndScrolls(t *testing.T) {
	v, runs := newVisit(t), *storedRuns
	v.releasedDatabase(runs, "")
	p := v.newTab()
	for _, launch := range []string{"first", "later"} {
		began := time.Now()
		p.load("").sees("Classic, after 3 turns")
		title := time.Since(began).Round(time.Millisecond)
		p.seek("Daily run", func() { p.press(kb.ArrowDown) })
		daily := p.timeEnter()
		p.press(kb.Escape)
		p.seek("History", func() { p.press(kb.ArrowDown) })
		t.Logf("%s launch: the title in %v, the daily in %s, History in %s", launch, title, daily, p.timeEnter())
		p.sees(fmt.Sprint("1 of ", runs))
		for read := runs; read > 0; read -= 500 { // each wait has its own patience
			p.await(fmt.Sprintf(`Number(%s.match(/(\d+) still to read/)?.[1] ?? 0) <= %d`, statusLine, max(0, read-500)), "true")
		}
		t.Log("all are read after", time.Since(began).Round(time.Millisecond))
	}
	p.await("document.body.textContent", fmt.Sprintf("0%% won (0 of %d)", runs-1))
	twoNotches := input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: 160, Y: 20, DeltaX: 1, DeltaY: 200}
	call(p, input.DispatchMouseEvent, twoNotches)
	p.sees(fmt.Sprint("7 of ", runs))
	p.press(kb.End)
	p.sees(fmt.Sprint(runs, " of ", runs))
	p.press(kb.Delete)
	p.choose("Delete it")
	p.sees(fmt.Sprint(runs-1, " of ", runs-1))
	p.load("").choose("Continue")
	p.wait(3, 4)
}

func TestOfTwoTabsOnlyTheFirstToPlayHasTheDaily(t *testing.T) {
	v := newVisit(t)
	first, second := v.newTab().load("?daily"), v.newTab().load("?daily")
	first.wait(0, 2)
	second.press(" ")
	second.sees("One try a day")
	first.close()
	second.await("navigator.locks.query().then(({ held }) => held.length)", "0")
	second.load("?daily").wait(2, 3)
}

func TestWithStorageFullAnExportIsWholeAndASettingWaits(t *testing.T) {
	v := newVisit(t)
	p := v.newTab()
	call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: v.server.URL, QuotaSize: new(1.0)})
	p.load(classic).choose("Play Classic")
	p.wait(0, 3)
	p.press("m")
	p.heard("Settings are not saved. The browser's storage is full.")
	p.press(kb.Escape)
	p.choose("Export this run")
	verify(t, p.downloaded("binday-*.run"), "verifies: 3 turns")
	call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: v.server.URL})
	p.heard("Your settings are now saved.")
	p.load("").choose("Settings")
	p.choose("Sound")
	p.await("document.body.textContent", "Mute, on")
}

func TestABrowsersPlayerIsToldOfNoFile(t *testing.T) {
	v := newVisit(t)
	v.releasedDatabase(0, "music = loud")
	p := v.newTab().load("")
	p.heard("Your saved settings cannot be read")
	p.choose("Settings")
	p.choose("Start afresh")
	p.choose("Replace them")
	p.heard("Your settings are now saved.")
	if said := p.eval(`said.join("\n")`); strings.Contains(said, ".toml") {
		t.Error(said)
	}
}
