package site_test

import (
	"archive/zip"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func textOf(id string) string { return `document.getElementById("` + id + `").textContent` }

// workshop waits until the page shows a map or a fault.
func (p player) workshop(query string) {
	p.t.Helper()
	p.navigate("workshop.html" + query)
	p.await(`Boolean(`+textOf("summary")+` || `+textOf("fault-text")+`)`, "true")
}

// keys types into what a selector finds, over any text that is there.
func (p tab) keys(selector, keys string) {
	p.t.Helper()
	p.eval(`[document.querySelector("` + selector + `")].map((e) => (e.focus(), e.select?.()))`)
	p.do(chromedp.KeyEvent(keys))
}

// equalsGen runs the page's command, and compares what it writes with some files.
func (p tab) equalsGen(program string, downloaded fs.FS, count int) {
	p.t.Helper()
	gen := exec.Command(program, strings.Fields(p.eval(textOf("command")))[1:]...)
	gen.Dir = p.t.TempDir()
	vault, err := os.ReadFile(p.downloaded("vault1.txt"))
	must(p.t, err)
	must(p.t, os.WriteFile(filepath.Join(gen.Dir, "vault1.txt"), vault, 0o644))
	out, err := gen.CombinedOutput()
	written, _ := filepath.Glob(filepath.Join(gen.Dir, "walker-*"))
	if err != nil || len(written) != count {
		p.t.Fatalf("%s writes %q: %v %s", gen, written, err, out)
	}
	for _, path := range written {
		want, _ := os.ReadFile(path)
		if got, err := fs.ReadFile(downloaded, filepath.Base(path)); err != nil || string(got) != string(want) {
			p.t.Errorf("the download's %s is not gen's: %v", filepath.Base(path), err)
		}
	}
}

// The parts share one Chromium, which is slow to start.
func TestTheWorkshop(t *testing.T) {
	shared := newVisit(t)
	for name, part := range map[string]func(*testing.T, tab){
		"a map made by keys downloads as gen writes it": downloadByKeys,
		"it fits a phone and a screen reader":           useOnAPhone,
		"a bad option is named, as text":                giveBadOptions,
		"a large map is given up for the next":          abandonALargeMap,
		"the title links to it, and loads none of it":   findFromTheGame,
	} {
		t.Run(name, func(t *testing.T) {
			v := *shared
			v.t = t
			p := v.newTab()
			defer p.close()
			part(t, p)
		})
	}
}

func downloadByKeys(t *testing.T, p tab) {
	p.workshop("?seed=1")
	program := filepath.Join(t.TempDir(), "binday")
	must(t, exec.Command("go", "build", "-o", program, "../../../cmd/binday").Run())

	p.keys("[name=algo]", kb.ArrowRight+kb.Tab+"7"+kb.Tab+kb.Tab+kb.ArrowLeft+kb.Tab+kb.Tab+kb.Tab+"40")
	p.keys("[data-list=vault] [data-add]", kb.Enter+kb.Tab+kb.Enter)
	p.keys("[data-list=lake] [data-add]", kb.Enter+kb.ArrowDown)
	p.keys("#step-locks", "2")
	const flags = "--algo walker --size 79x40 --seed 7 --vault vault1.txt --lake swamp --locks 2 --format "
	p.await(textOf("command"), flags+"godot4")
	p.keys("#download", kb.Enter)
	p.downloaded("walker-7.tscn")
	p.equalsGen(program, os.DirFS(p.downloads), 1)

	// The address alone brings the form back.
	p.await("location.search", "locks=2")
	p.workshop(p.eval("location.search"))
	p.keys("#format", "Tiled")
	p.await(textOf("command"), flags+"tmx")
	p.keys("#download", kb.Enter)
	archive, err := zip.OpenReader(p.downloaded("walker-7.zip"))
	must(t, err)
	defer func() { must(t, archive.Close()) }()
	p.equalsGen(program, archive, 2)

	if got := p.eval(`performance.getEntriesByType("resource").some(({ name }) => name.includes("/game-"))`); got != "false" {
		t.Error("the workshop loads the game")
	}
}

func useOnAPhone(t *testing.T, p tab) {
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.workshop("?algo=cellular&seed=7&size=40x25&rule=4,5,3&lake=swamp&vault=%23.%2B&overlay=sight")
	p.await(`document.fonts.ready.then((fonts) => [...fonts][0].status)`, "loaded")
	p.picture("workshop-phone")
	const small = `[...document.querySelectorAll("a, button, select, textarea, input:not([type=checkbox])")]
		.filter((e) => e.offsetHeight > 0 && Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => e.name || e.textContent)`
	if got := p.eval(`document.documentElement.scrollWidth + String(` + small + `)`); got != "360" {
		t.Error("the page is too wide, or these are too small for a finger:", got)
	}
	for _, node := range call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		for _, property := range node.Properties {
			if property.Name == "focusable" && len(node.Name.Value) <= len(`""`) {
				t.Errorf("a %s has no name for a screen reader", node.Role.Value)
			}
		}
	}

	p.do(chromedp.MouseClickXY(184, 52+112))
	p.await(textOf("summary"), "at 20, 12,")
	p.keys("#frame", kb.ArrowLeft+kb.ArrowUp)
	p.await("location.search", "from=19,11")
	p.eval(`new MutationObserver(() => (window.filmed = true)).observe(document.getElementById("film"), { attributeFilter: ["width"] })`)
	p.keys("#dig", kb.Enter)
	p.await("window.filmed && "+textOf("dig"), "Watch it dig")
}

func giveBadOptions(t *testing.T, p tab) {
	markup := url.QueryEscape(`"><img id=injected src=x>`)
	p.workshop("?seed=" + markup + "&min-room-side=" + markup + "&" + markup)
	p.await(textOf("fault-text"), `Shortest room side (min-room-side) is "\"><img id=injected src=x>", and must be a whole number from 4 to 40.`)
	p.keys("#mend", kb.Enter)
	p.await(textOf("notes"), "<img id=injected src=x>")
	if got := p.eval(`[document.getElementById("injected"), ` + textOf("fault-text") + `]`); got != "," {
		t.Error("the page has", got)
	}
	p.keys("#step-locks", "27")
	p.await(`[document.activeElement.ariaInvalid, document.getElementById("download").disabled, `+textOf("fault-text")+`]`,
		"true,true,Locks and keys (locks) is 27, and must be from 1 to 26.")
}

func abandonALargeMap(t *testing.T, p tab) {
	p.navigate("workshop.html?algo=cellular&seed=7&size=1024x1024&rule=100,5,0" + strings.Repeat("&lake=water", 20))
	p.await(`performance.getEntriesByType("resource").map(({ name }) => name)`, ".wasm.gz")
	p.eval(`new MutationObserver(() => (window.first ??= ` + textOf("summary") + `)).observe(document.getElementById("summary"), { childList: true })`)
	p.eval(`(history.pushState(null, "", "?seed=7&size=30x20"), dispatchEvent(new Event("popstate")))`)
	p.await("Boolean(window.first)", "true")
	if got := p.eval("first"); !strings.HasPrefix(got, "30 by 20") {
		t.Error("it waited for", got)
	}
}

func findFromTheGame(t *testing.T, p tab) {
	const link = `[document.getElementById("workshop")].map((a) => a.hidden ? "hidden" : a.href)`
	p.load(classic)
	p.await(link, subPath+"workshop.html")
	p.await("navigator.serviceWorker.controller?.state", "activated")
	const kept = `caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((all) => all.map(({ url }) => url))`
	if got := p.eval(kept); strings.Contains(got, "workshop") || !strings.Contains(got, ".wasm.gz") {
		t.Error("the game keeps", got)
	}
	p.choose("Play Classic")
	p.await(link, "hidden")
}

// TestWorkshopPicture draws docs/pictures/workshop.png.
func TestWorkshopPicture(t *testing.T) {
	if *pictures == "" {
		t.Skip("it needs -pictures")
	}
	p := newVisit(t).newTab()
	p.do(chromedp.EmulateViewport(1280, 860))
	p.workshop("?algo=loops&seed=7&size=56x38&lake=water&locks=1")
	p.await(`document.fonts.ready.then(() => `+textOf("busy")+` === "")`, "true")
	p.picture("workshop")
}
