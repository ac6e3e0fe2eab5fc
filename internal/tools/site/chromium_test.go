package site_test

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// visit is one Chromium, which is driven through its own protocol.
type visit struct {
	host
	browser context.Context
}

const onlyLoopback = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

func newVisit(t *testing.T, flags ...chromedp.ExecAllocatorOption) *visit {
	t.Helper()
	outside.Need(t, "chromium")
	v := &visit{host: newHost(t)}
	v.server.Start()

	flags = append(append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-3d-apis", true), // the game needs no WebGL
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", onlyLoopback),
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

type tab struct {
	player
	ctx   context.Context
	close func()
}

// newTab is blank. The scripts run before each page that it loads.
func (v *visit) newTab(scripts ...string) tab {
	v.t.Helper()
	p := tab{player: player{host: &v.host}}
	p.ctx, p.close = chromedp.NewContext(v.browser)
	p.driver = devTools{v.t, p.ctx}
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

func (p tab) load(query string) tab {
	p.t.Helper()
	p.player.load(query)
	return p
}

type devTools struct {
	t   *testing.T
	ctx context.Context
}

func (d devTools) try(script string) (string, error) {
	ctx, cancel := context.WithTimeout(d.ctx, *patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](asText(script), chromedp.EvalAwaitPromise))
}

func (d devTools) open(address string) {
	d.t.Helper()
	must(d.t, chromedp.Do(d.ctx, chromedp.Navigate(address)))
}

func (d devTools) strike(key string) {
	d.t.Helper()
	must(d.t, chromedp.Do(d.ctx, chromedp.KeyEvent(key)))
}

func (d devTools) screenshot() []byte {
	d.t.Helper()
	picture, err := chromedp.Run(d.ctx, chromedp.CaptureScreenshot())
	must(d.t, err)
	return picture
}
