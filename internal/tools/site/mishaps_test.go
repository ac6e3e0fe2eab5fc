//go:build linux

package site_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// continues loads the game, and takes up its run, which must be at some turn.
func (p player) continues(turn int) {
	p.t.Helper()
	p.load("")
	p.choose("Continue")
	p.sees("Turn " + strconv.Itoa(turn) + ".")
}

func TestEveryTurnThatWasShownOutlastsAQuitAndAKill(t *testing.T) {
	outside.Slow(t)
	inEach(t, func(_ *testing.T, d *desktop) {
		d.beginTheRound()
		d.press("m")
		d.wait(0, 2)
		d.quit()
		d.continues(2)
		for turn := 3; turn <= 4; turn++ {
			d.strike(" ")
			d.sees("Turn " + strconv.Itoa(turn) + ".")
			d.kill()
			d.continues(turn)
		}
		d.load("")
		d.choose("Settings")
		d.choose("Sound")
		d.await("document.body.textContent", "Mute, on")
	}, webKit, firefox, chromium)
}

// addBallast stores random bytes in another database of the origin's, and gives the name of any refusal.
const addBallast = `new Promise((resolve) => {
	const part = new Uint8Array(%d), opening = indexedDB.open("ballast");
	for (let at = 0; at < part.length; at += 1 << 16) crypto.getRandomValues(part.subarray(at, at + (1 << 16)));
	opening.onupgradeneeded = () => opening.result.createObjectStore("parts", { autoIncrement: true });
	opening.onerror = () => resolve(opening.error.name);
	opening.onsuccess = () => {
		const adding = opening.result.transaction("parts", "readwrite");
		adding.objectStore("parts").add(part);
		adding.oncomplete = adding.onabort = () => resolve(adding.error?.name ?? "");
		opening.result.close();
	};
})`

// fillQuota adds ever smaller parts, until the browser refuses them.
func (p player) fillQuota() {
	p.t.Helper()
	const most = 1200 << 20 // WebKitGTK allows 1,000 MiB
	total := 0
	for size := 16 << 20; size >= 16; {
		switch refusal := p.eval(fmt.Sprintf(addBallast, size)); {
		case refusal == "QuotaExceededError":
			size /= 4
		case refusal != "" || total > most:
			p.t.Fatalf("there is no quota at %d bytes: %s", total, refusal)
		default:
			total += size
		}
	}
}

// waitUntilFull spends turns, since a database may have some room of its own left. It returns the first that is not saved.
func (p player) waitUntilFull(turn int) int {
	p.t.Helper()
	until(p.t, func() (string, bool) {
		p.wait(turn, turn+1)
		turn++
		status := p.eval(statusLine)
		return status, strings.Contains(status, "Not saving. The browser's storage is full.")
	})
	return turn
}

func (p player) turn() int {
	p.t.Helper()
	p.sees("Turn ")
	turn, err := strconv.Atoi(p.eval(statusLine + `.match(/Turn (\d+)/)[1]`))
	must(p.t, err)
	return turn
}

func TestPlayGoesOnAtTheBrowsersQuotaAndSavingCatchesUp(t *testing.T) {
	outside.Slow(t)
	inEach(t, func(t *testing.T, d *desktop) {
		const kibibytes = 20 << 10
		d.preferences = preference("dom.quotaManager.temporaryStorage.fixedLimit", kibibytes)
		d.load(classic)
		d.choose("Play Classic")
		d.wait(0, 2)
		d.await("navigator.serviceWorker.controller?.state", "activated")
		d.fillQuota()

		turn := d.waitUntilFull(2)
		saved := turn - 1
		d.wait(turn, turn+2)
		d.picture("full")
		d.load("")
		d.choose("Continue")
		// Firefox may find room for a later try.
		if turn = d.turn(); turn < saved {
			t.Errorf("%d turns were saved, and %d are left", saved, turn)
		}
		turn = d.waitUntilFull(turn)

		d.eval(`new Promise((resolve) => (indexedDB.deleteDatabase("ballast").onsuccess = resolve))`)
		d.wait(turn, turn+1)
		if status := d.eval(statusLine); strings.Contains(status, "Not saving") {
			t.Error(status)
		}
		d.quit()
		d.continues(turn + 1)
	}, webKit, firefox)
}

// An iPhone may end the process that keeps WebKit's databases, while the page is in the background.
func TestSavingGoesOnAfterWebKitLosesItsStorageProcess(t *testing.T) {
	outside.Slow(t)
	inEach(t, func(t *testing.T, d *desktop) {
		d.beginTheRound()
		d.wait(0, 2)
		must(t, syscall.Kill(d.child("WebKitNetworkProcess"), syscall.SIGKILL))
		d.wait(2, 3)
		if status := d.eval(statusLine); strings.Contains(status, "Not saving") {
			t.Error(status)
		}
		d.press(kb.Escape)
		d.choose("Title screen")
		d.choose("Continue") // which reads the file
		d.wait(3, 4)
		d.continues(4)
	}, webKit)
}

// child returns the ID of a process that the browser has started.
func (d *desktop) child(program string) int {
	d.t.Helper()
	browser := strconv.Itoa(d.browser.Process.Pid)
	children, err := os.ReadFile("/proc/" + browser + "/task/" + browser + "/children")
	must(d.t, err)
	for id := range strings.FieldsSeq(string(children)) {
		if path, _ := os.Readlink("/proc/" + id + "/exe"); strings.HasSuffix(path, program) {
			number, err := strconv.Atoi(id)
			must(d.t, err)
			return number
		}
	}
	d.t.Fatal("the browser has no", program)
	return 0
}
