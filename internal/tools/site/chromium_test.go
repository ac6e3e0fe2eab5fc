package site_test

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/tools/site"
)

var pictures = flag.String("pictures", "", "a folder for screenshots from Chromium")

//go:embed testdata/probe.js
var probe string

// patience only bounds a failure: every wait is for a state.
const patience = 90 * time.Second

var compiled = sync.OnceValues(site.Compile)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func build(t *testing.T, folder, version string) {
	t.Helper()
	outside.Need(t, "go")
	program, err := compiled()
	must(t, err)
	must(t, site.Write(folder, program, version))
}

// visit is one Chromium, and a host that serves the site from a sub-path with no
// types but HTML's and JavaScript's.
type visit struct {
	t                 *testing.T
	browser           context.Context
	server            *httptest.Server
	folder, downloads string
}

const subPath = "/some/where/"

func newVisit(t *testing.T, flags ...chromedp.ExecAllocatorOption) *visit {
	t.Helper()
	outside.Need(t, "chromium")
	v := &visit{t: t, folder: t.TempDir(), downloads: t.TempDir()}
	build(t, v.folder, "1.0")
	files := http.StripPrefix(subPath, http.FileServer(http.Dir(v.folder)))
	v.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if kind := filepath.Ext(r.URL.Path); kind != "" && kind != ".html" && kind != ".js" {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		w.Header().Set("Cache-Control", "no-store") // so that only the worker can serve it offline
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(v.server.Close)

	flags = append(append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-3d-apis", true), // the game needs no WebGL
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"),
	), flags...)
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), flags...)
	t.Cleanup(stop)
	v.browser, stop = chromedp.NewContext(allocator)
	t.Cleanup(stop)
	must(t, chromedp.Do(v.browser))
	_, err := chromedp.CallBrowser(v.browser, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: v.downloads,
	})
	must(t, err)
	return v
}

// until polls for a state, and fails with what it last found.
func until(t *testing.T, check func() (found string, done bool)) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		if found, done := check(); done {
			return
		} else if time.Since(start) > patience {
			t.Fatal(found)
		}
	}
}

// downloaded waits for one file, and returns its path.
func (v *visit) downloaded(pattern string) (path string) {
	v.t.Helper()
	until(v.t, func() (string, bool) {
		paths, _ := filepath.Glob(filepath.Join(v.downloads, pattern))
		partial, _ := filepath.Glob(filepath.Join(v.downloads, "*.crdownload"))
		path = strings.Join(paths, " ")
		return "no download of " + pattern, len(paths) == 1 && len(partial) == 0
	})
	return path
}

type tab struct {
	*visit
	ctx   context.Context
	close func()
}

// newTab is blank. The scripts run before each page that it loads.
func (v *visit) newTab(scripts ...string) tab {
	v.t.Helper()
	p := tab{visit: v}
	p.ctx, p.close = chromedp.NewContext(v.browser)
	p.do(chromedp.EmulateViewport(320, 240)) // the least to draw
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	for _, script := range append(scripts, probe) {
		call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return p
}

func call[P, R any](p tab, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	must(p.t, err)
	return result
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must(p.t, chromedp.Do(p.ctx, steps...))
}

func (p tab) try(script string) (string, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
}

// eval returns an expression's value as text.
func (p tab) eval(script string) string {
	p.t.Helper()
	value, err := p.try(script)
	must(p.t, err)
	return value
}

// await waits for an expression's value to hold some text.
func (p tab) await(script, want string) {
	p.t.Helper()
	until(p.t, func() (string, bool) {
		got, err := p.try(script)
		return fmt.Sprintf("%s is %q (%v), want %q", script, got, err, want), strings.Contains(got, want)
	})
}

const statusLine, coverText = `document.getElementById("status").textContent`, `document.getElementById("cover").innerText`

// sees waits for the line for screen readers. heard also takes one that has passed.
func (p tab) sees(text string)  { p.t.Helper(); p.await(statusLine, text) }
func (p tab) heard(text string) { p.t.Helper(); p.await(`said.join("\n")`, text) }

func (p tab) navigate(query string) {
	p.t.Helper()
	p.do(chromedp.Navigate(p.server.URL + subPath + query))
}

// load waits until the game is on screen.
func (p tab) load(query string) tab {
	p.t.Helper()
	p.navigate(query)
	p.await(`document.getElementById("cover").hidden || `+coverText, "true")
	return p
}

// settle waits until the game has had a frame of its own.
func (p tab) settle() {
	p.t.Helper()
	p.eval("nextFrame().then(nextFrame)")
}

// briefly makes a gesture short by the page's clock, however long it takes.
func (p tab) briefly(gesture func()) {
	p.t.Helper()
	p.eval("setClockRate(0.01)")
	gesture()
	p.settle()
	p.eval("setClockRate(1)")
}

func (p tab) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.briefly(func() { p.do(chromedp.KeyEvent(key)) })
	}
}

// seek steps through a menu until a choice is selected.
func (p tab) seek(label string, next func()) {
	p.t.Helper()
	for range 20 {
		if strings.Contains(p.eval(statusLine), "Selected: "+label) {
			return
		}
		next()
	}
	p.t.Fatalf("there is no choice %q: %s", label, p.eval(statusLine))
}

func (p tab) choose(label string) {
	p.t.Helper()
	p.seek(label, func() { p.press(kb.ArrowDown) })
	p.press(kb.Enter)
}

// wait spends turns up to a number.
func (p tab) wait(from, to int) {
	p.t.Helper()
	for turn := from + 1; turn <= to; turn++ {
		p.press(" ")
		p.sees("Turn " + strconv.Itoa(turn) + ".")
	}
}

func (p tab) screenshot() []byte {
	p.t.Helper()
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	must(p.t, err)
	return picture
}

// picture keeps a screenshot, if -pictures asks.
func (p tab) picture(name string) {
	p.t.Helper()
	if *pictures != "" {
		must(p.t, os.WriteFile(filepath.Join(*pictures, name+".png"), p.screenshot(), 0o644))
	}
}

var east, heroAt = image.Pt(1, 0), regexp.MustCompile(`At \d+, \d+\.`)

// position returns the hero's tile.
func (p tab) position() (at image.Point) {
	p.t.Helper()
	p.sees("At ")
	_, err := fmt.Sscanf(heroAt.FindString(p.eval(statusLine)), "At %d, %d.", &at.X, &at.Y)
	must(p.t, err)
	return at
}

func (p tab) isAt(at image.Point) { p.t.Helper(); p.sees(fmt.Sprintf("At %d, %d.", at.X, at.Y)) }
