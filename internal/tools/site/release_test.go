package site_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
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

// finishStage plays the solver's way, with the clock moved by hand. It returns the time that is shown.
func (p player) finishStage(stage *chute.Stage) string {
	p.eval("(setClockRate(0.001), window.held = 0)")
	for _, buttons := range append(stage.Solve().Buttons, 0) {
		p.eval(fmt.Sprintf(`(async (buttons) => {
			for (const [button, code] of [[%d, "ArrowLeft"], [%d, "ArrowRight"], [%d, "Space"]]) {
				const event = new KeyboardEvent(buttons & button ? "keydown" : "keyup", { code, bubbles: true });
				if ((buttons ^ held) & button) document.activeElement.dispatchEvent(event);
			}
			held = buttons;
			skipTime(%d);
			await nextFrame().then(nextFrame);
		})(%d)`, platformer.Left, platformer.Right, platformer.Jump, 1000*chute.HoldFrames/platformer.Rate+1, buttons))
	}
	p.eval("setClockRate(1)")
	p.sees("Collected!")
	return regexp.MustCompile(`[\d.]+ s`).FindString(p.eval(statusLine))
}

// loseClassic makes the moves of a stored run, on its seed.
func (p player) loseClassic() {
	run, err := os.ReadFile("../../runs/play/testdata/classic-lost.run")
	must(p.t, err)
	codes := map[string]string{"north": "ArrowUp", "south": "ArrowDown", "west": "ArrowLeft", "east": "ArrowRight", "wait": "Space"}
	p.load("?campaign=classic&seed=1")
	p.choose("Play Classic")
	for _, turn := range regexp.MustCompile(`(?m)^\w+ turn \w+ (\w+)`).FindAllStringSubmatch(string(run), -1) {
		p.eval(fmt.Sprintf(`(["keydown", "keyup"].map((type) => document.activeElement.dispatchEvent(new KeyboardEvent(type, { code: %q, bubbles: true }))),
			skipTime(1000), nextFrame().then(nextFrame))`, codes[turn[1]]))
	}
	p.skipUntil("Selected: ", func() {})
}

// playFirstRelease returns the best time that it sets.
func (p player) playFirstRelease() (best string) {
	p.load("")
	p.await("navigator.serviceWorker.controller?.state", "activated")
	p.choose("World One")
	p.choose("1-1")
	best = p.finishStage(chute.WorldOne()[0].Stage)

	p.load("")
	p.choose("Settings")
	p.choose("Sound")
	p.press(kb.ArrowLeft, kb.ArrowLeft)
	p.choose("Mute")
	p.press(kb.Escape)
	p.choose("Picture")
	p.choose("Colour")

	p.loseClassic()
	p.load(classic)
	p.choose("Play Classic")
	p.press(kb.ArrowRight)
	p.wait(1, 3)

	p.load("?campaign=binday&difficulty=hard&seed=7")
	p.choose("Play Bin Day")
	p.wait(0, 5)
	return best
}

// hasFirstProfile looks for all that playFirstRelease did.
func (p player) hasFirstProfile(best string) {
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
	p.sees(best)

	p.load("")
	p.choose("Continue")
	p.wait(5, 6)
	p.press(kb.Escape)
	p.choose("Title screen")
	p.choose("History")
	p.sees("1 of 3")
	p.await(everything, "0% won (0 of 1)")
	p.picture("first-release")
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
	p.hasFirstProfile("17.85 s")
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
	best := p.playFirstRelease()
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
	p.hasFirstProfile(best)
}

// unpainted spares the processor, which stands in for a graphics card.
const unpainted = `for (const name of ["drawElements", "drawArrays", "clear"]) WebGL2RenderingContext.prototype[name] = () => {};`
