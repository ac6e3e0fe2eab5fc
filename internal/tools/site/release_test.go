package site_test

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/platformer"
)

var firstRelease = flag.String("first-release", "", "a folder that the first release's binday-site has built")

// firstProfile is the database that the first release's site was left with, by playFirstRelease.
const firstProfile = "testdata/first-release.json"

// dumpDatabase gives every row, with the pieces as text.
const dumpDatabase = `new Promise((resolve) => (indexedDB.open("binday").onsuccess = ({ target: { result: database } }) => {
	const reading = database.transaction(["files", "pieces"]), store = reading.objectStore("pieces");
	const [files, keys, pieces] = [reading.objectStore("files").getAll(), store.getAllKeys(), store.getAll()];
	reading.oncomplete = () => resolve(JSON.stringify({
		files: files.result,
		pieces: keys.result.map(([path, offset], i) => ({ path, offset, text: new TextDecoder().decode(pieces.result[i]) })),
	}, null, "\t"));
}))`

// finishStage plays the solver's way, with the clock moved by hand.
func (p player) finishStage(stage *chute.Stage) {
	p.t.Helper()
	p.eval("setClockRate(0)")
	var held platformer.Buttons
	for _, buttons := range append(stage.Solve().Buttons, 0) {
		for button, code := range map[platformer.Buttons]string{platformer.Left: "ArrowLeft", platformer.Right: "ArrowRight", platformer.Jump: "Space"} {
			if event := map[bool]string{true: "keydown", false: "keyup"}[buttons&button != 0]; (buttons^held)&button != 0 {
				p.eval(fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent(%q, { code: %q, bubbles: true }))`, event, code))
			}
		}
		held = buttons
		p.eval(fmt.Sprintf("(skipTime(%d), nextFrame().then(nextFrame))", 1000*chute.HoldFrames/platformer.Rate+1))
	}
	p.eval("setClockRate(1)")
	p.sees("Collected!")
}

func (p player) playFirstRelease() {
	p.load("")
	p.t.Log("loaded")
	p.await("navigator.serviceWorker.controller?.state", "activated")
	p.choose("Settings")
	p.choose("Sound")
	p.press(kb.ArrowLeft, kb.ArrowLeft)
	p.choose("Mute")
	p.press(kb.Escape)
	p.choose("Picture")
	p.choose("Colour")

	p.load("")
	p.choose("World One")
	p.choose("1-1")
	p.finishStage(chute.WorldOne()[0].Stage)
	p.t.Log(p.eval(statusLine))

	p.load("?campaign=crypt&seed=7")
	p.choose("Play Crypt")
	p.press(" ")
	p.skipUntil("Selected: ", func() {})
	p.t.Log(p.eval(statusLine))

	p.load(classic)
	p.choose("Play Classic")
	p.press(kb.ArrowRight)
	p.wait(1, 3)

	p.load("?campaign=binday&difficulty=hard&seed=7")
	p.choose("Play Bin Day")
	p.wait(0, 5)
}

// hasFirstProfile looks for all that playFirstRelease did.
func (p player) hasFirstProfile() {
	const everything = "document.body.textContent"
	p.load("")
	p.sees("Bin Day, after 5 turns")
	p.choose("Settings")
	p.choose("Sound")
	p.await(everything, "Music, 5")
	p.await(everything, "Mute, on")
	p.press(kb.Escape)
	p.choose("Picture")
	p.await(everything, "blind palette, on")
	p.press(kb.Escape, kb.Escape)
	p.choose("More games")
	p.choose("World One")
	p.t.Log(p.eval(statusLine))

	p.load("")
	p.choose("Continue")
	p.wait(5, 6)
	p.press(kb.Escape)
	p.choose("Title screen")
	p.choose("History")
	p.sees("1 of 3")
	p.picture("first-release")
	p.t.Log(p.eval(`document.getElementById("outline").innerText`))
}

func TestWhatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	rows, err := os.ReadFile(firstProfile)
	must(t, err)
	p := newVisit(t).newTab()
	p.navigate("worker.js") // any page of the origin that is not the game
	p.eval(fmt.Sprintf(`new Promise((resolve) => {
		const rows = %s, request = indexedDB.open("binday", 1);
		request.onupgradeneeded = () => {
			const files = request.result.createObjectStore("files", { keyPath: "path" });
			const pieces = request.result.createObjectStore("pieces");
			for (const file of rows.files) files.add(file);
			for (const { path, offset, text } of rows.pieces) pieces.add(new TextEncoder().encode(text), [path, offset]);
		};
		request.onsuccess = () => resolve(request.result.close());
	})`, rows))
	p.hasFirstProfile()
}

func TestTheFirstReleasesSiteGivesWayToThisOne(t *testing.T) {
	outside.Slow(t)
	if *firstRelease == "" {
		t.Skip("it needs -first-release")
	}
	// That release draws with WebGL.
	v := newVisit(t, chromedp.Flag("disable-3d-apis", false), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true))
	must(t, os.RemoveAll(v.folder))
	must(t, os.CopyFS(v.folder, os.DirFS(*firstRelease)))
	p := v.newTab(unpainted)
	p.playFirstRelease()
	if _, err := os.Stat(firstProfile); err != nil { // it is recorded once, and never again
		must(t, os.WriteFile(firstProfile, []byte(p.eval(dumpDatabase)+"\n"), 0o644))
	}
	p.close()

	build(t, v.folder, "2.0")
	p = v.newTab(unpainted)
	p.navigate("")
	// The old page comes from the cache. If the new one is ready before the game is, it reloads by itself.
	p.await(`said.some((line) => line?.includes("A new version is ready")) || `+textOf("version")+` === "2.0"`, "true")
	p.await("caches.keys().then((names) => names.length)", "1")
	v.server.Close()
	p.hasFirstProfile()
}

// unpainted spares the processor, which stands in for a graphics card.
const unpainted = `for (const name of ["drawElements", "drawArrays", "clear"]) WebGL2RenderingContext.prototype[name] = () => {};`
