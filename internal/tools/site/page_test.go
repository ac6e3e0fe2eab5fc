package site_test

import (
	"bytes"
	"image/color"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/ui/art"
)

const classic = "?campaign=classic&seed=7"

func TestItInstallsPlaysOfflineAndPicksUpANewVersion(t *testing.T) {
	v := newVisit(t)
	p := v.newTab().load(classic)
	p.await("navigator.serviceWorker.controller?.state", "activated")
	for _, fault := range call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Error("it cannot be installed:", fault.ErrorID)
	}
	p.choose("Play Classic")
	p.wait(0, 1)

	build(t, v.folder, "2.0")
	p.eval(`document.dispatchEvent(new Event("visibilitychange"))`)
	p.heard("A new version is ready")
	p.wait(1, 2)
	p.await("caches.keys().then((names) => names.length)", "1")

	v.server.Close()
	p.load("index.html?from=launcher")
	if got := p.eval(`document.getElementById("version").textContent`); got != "2.0" {
		t.Errorf("it is version %s", got)
	}
	p.choose("Continue")
	p.wait(2, 3)
}

func TestThePageShowsItsProgress(t *testing.T) {
	// The download stops half way, until it is let go.
	p := newVisit(t).newTab(`{
		const fetchAll = fetch, letGo = new Promise((resolve) => (window.letGo = resolve));
		window.fetch = async (name) => {
			const all = new Uint8Array(await (await fetchAll(name)).arrayBuffer()), half = Math.ceil(all.length / 2);
			return new Response(new ReadableStream({ async start(out) {
				out.enqueue(all.slice(0, half)); await letGo; out.enqueue(all.slice(half)); out.close();
			} }));
		};
	}`)
	p.navigate("")
	p.await(coverText, "Loading 50%")
	p.do(chromedp.EmulateViewport(1280, 720))
	p.picture("loading")
	p.do(chromedp.EmulateViewport(360, 640))
	p.picture("loading-upright")
	p.do(chromedp.EmulateViewport(320, 240))
	p.eval("letGo()")
	p.sees("Selected: Play. The Round")
}

func TestWhatCannotRunSaysWhy(t *testing.T) {
	v := newVisit(t)
	p := v.newTab("delete window.DecompressionStream")
	p.navigate("")
	p.await(coverText, "needs DecompressionStream")
	p.picture("too-old")

	p = v.newTab("delete window.WebAssembly")
	p.navigate("")
	p.await(coverText, "needs WebAssembly")

	p = v.newTab()
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.navigate("")
	if text, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](coverText)); !strings.Contains(text, "needs JavaScript") {
		t.Errorf("without JavaScript it shows %q, %v", text, err)
	}
}

func TestACrashOrABrokenDownloadGivesAMessage(t *testing.T) {
	v := newVisit(t)
	p := v.newTab("delete Navigator.prototype.serviceWorker").load("")
	p.eval(`Object.defineProperty(window, "devicePixelRatio", { value: "which makes the program panic" })`)
	p.await(`document.getElementById("cover").hidden || `+coverText, "has crashed")

	programs, _ := filepath.Glob(filepath.Join(v.folder, "*.wasm.gz"))
	must(t, os.Truncate(programs[0], 1000))
	p.navigate("")
	p.await(coverText, "could not be loaded")
}

func TestMarkupInALinkStaysText(t *testing.T) {
	markup := url.QueryEscape(`"><img id=injected src=x onerror="document.title='run'">`)
	p := newVisit(t).newTab()
	for query, want := range map[string]string{"?campaign=" + markup: "The link is ignored: the campaigns are", "?seed=" + markup + "#" + markup: "><img id=injected"} {
		p.load(query).heard(want)
		// The title names the seed, so its words may be in the page's text, and nowhere else.
		const inATag = `[...document.querySelectorAll("*")].some((e) => e.cloneNode(false).outerHTML.includes("injected"))`
		if got := p.eval(`[document.title, ` + inATag + `]`); got != "Bin Day,false" {
			t.Errorf("%s gives %s", query, got)
		}
	}
}

func TestSoundStartsOnTheFirstKeyAndAHiddenTabPauses(t *testing.T) {
	p := newVisit(t).newTab().load("?campaign=crypt&seed=7")
	p.await("audio.state", "suspended")
	p.press(kb.Enter)
	p.await("loud()", "true")
	p.sees("HP")

	// A headless tab is never hidden, so the page is told that it is.
	hide := func(hidden string) {
		p.eval(`Object.defineProperty(document, "hidden", { value: ` + hidden + `, configurable: true }).dispatchEvent(new Event("visibilitychange"))`)
	}
	hide("true")
	p.sees("Paused")
	p.await("audio.state", "suspended")
	hide("false")
	p.await("audio.state", "running")
}

func TestThePictureIsSharpAtAFractionalPixelRatio(t *testing.T) {
	p := newVisit(t).newTab()
	p.do(chromedp.EmulateViewport(331, 251, chromedp.EmulateScale(2.625)))
	p.load("").picture("hidpi")
	picture, err := png.Decode(bytes.NewReader(p.screenshot()))
	must(t, err)
	palette, blurred, area := map[color.RGBA]bool{}, 0, picture.Bounds().Inset(1)
	for _, shade := range art.Shades() {
		palette[shade] = true
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if !palette[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)] {
				blurred++
			}
		}
	}
	if blurred > 0 || area.Dx() < 860 {
		t.Errorf("%d pixels in %v are not of the palette", blurred, area)
	}
}
