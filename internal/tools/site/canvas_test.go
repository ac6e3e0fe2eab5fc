package site_test

import (
	"fmt"
	"image"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/testkit/gametest"
)

const canvas = `document.getElementById("picture")`

// key sends one half of a press: the key's position, and what it types on the player's layout.
func (p tab) key(half cdpinput.DispatchKeyEventType, code, typed string) {
	p.t.Helper()
	call(p, cdpinput.DispatchKeyEvent, cdpinput.DispatchKeyEventParams{Type: half, Code: code, Key: typed})
}

func (p tab) click(button cdpinput.MouseButton, at image.Point) {
	p.t.Helper()
	for _, half := range []cdpinput.DispatchMouseEventType{
		cdpinput.DispatchMouseEventTypeMousePressed, cdpinput.DispatchMouseEventTypeMouseReleased,
	} {
		call(p, cdpinput.DispatchMouseEvent, cdpinput.DispatchMouseEventParams{
			Type: half, Button: button, X: float64(at.X), Y: float64(at.Y), ClickCount: 1,
		})
	}
	p.settle()
}

func TestKeysAreTappedHeldAndLeftToTheBrowser(t *testing.T) {
	const down, up = cdpinput.DispatchKeyEventTypeKeyDown, cdpinput.DispatchKeyEventTypeKeyUp
	// send reports whether the browser may still act on the event.
	p := newVisit(t).newTab(`window.send = (type, init) =>
		document.activeElement.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }))`).load(classic)
	p.choose("Play Classic")
	start := p.position()

	// These come within one frame. On AZERTY, the key that moves west types a Q.
	p.eval(`[["KeyD", "d"], ["KeyA", "q"], ["KeyD", "d"]].map(([code, key]) => [send("keydown", { code, key }), send("keyup", { code, key })])`)
	p.sees("Turn 3.")
	p.isAt(start.Add(east))

	shortcuts := `[{ code: "KeyA", key: "a", ctrlKey: true }, { code: "F5" }, { code: "Tab", shiftKey: true }, { code: "Space", repeat: true }]`
	if got := p.eval(shortcuts + `.map((init) => send("keydown", init))`); got != "true,true,true,false" {
		t.Errorf("the browser is left %s of %s", got, shortcuts)
	}
	p.settle()
	p.sees("Turn 3.")

	// A held key waits turn after turn, until it comes up or the focus goes.
	for _, release := range []func(){func() { p.key(up, "Space", " ") }, func() { p.eval(canvas + ".blur()") }} {
		p.eval("said.length = 0")
		p.key(down, "Space", " ")
		p.await("said.length >= 3", "true")
		release()
		p.settle()
		p.eval("said.length = 0")
		for range 5 {
			p.eval("skipTime(1000)")
			p.settle()
		}
		if got := p.eval("said"); got != "" {
			t.Errorf("after its release, a key went on to %s", got)
		}
	}
}

func TestAMouseClicksTheTileUnderItAndDropsARun(t *testing.T) {
	v := newVisit(t)
	twin := v.newTwin(classic[1:], image.Pt(640, 360))
	p := v.newTab()
	p.do(chromedp.EmulateViewport(1024, 576, chromedp.EmulateScale(1.25))) // that picture, twice enlarged
	p.load(classic)
	onPage := func(at image.Point) image.Point { return at.Mul(1024).Div(640) }
	p.drop(lostDaily(t, gametest.OnMap(t, "@G")))
	p.sees("1 of 1")

	p.load(classic).choose("Play Classic")
	twin.choose("Play Classic")
	next := p.position().Add(east)
	at := onPage(twin.middleOf(tile(next)))
	p.eval("skipTime(1000)")
	p.eval(canvas + ".blur()")
	p.click(cdpinput.MouseButtonRight, at)
	p.sees("Turn 0.")
	p.click(cdpinput.MouseButtonLeft, at)
	p.isAt(next)
	p.picture("mouse")
	p.wait(1, 2) // the click has taken the focus
}

func TestTheCanvasFollowsThePageAndRestsWhileNothingChanges(t *testing.T) {
	p := newVisit(t).newTab(`{
		const draw = CanvasRenderingContext2D.prototype.drawImage;
		window.drawn = 0;
		CanvasRenderingContext2D.prototype.drawImage = function (...all) { drawn++; draw.apply(this, all); };
	}`).load(classic)
	const size = "[" + canvas + ".width, " + canvas + ".height]"
	for _, density := range []float64{1, 2} {
		p.do(chromedp.EmulateViewport(400, 300, chromedp.EmulateScale(density)))
		p.await(size, fmt.Sprint(400*density, ",", 300*density))
	}

	// With the clock stopped, every frame's picture is the same.
	p.eval("setClockRate(0)")
	p.settle()
	p.eval("drawn = 0")
	p.settle()
	p.eval(canvas + `.dispatchEvent(new Event("contextrestored"))`)
	p.settle()
	p.settle()
	if got := p.eval("drawn"); got != "1" {
		t.Errorf("it was drawn %s times, want only once, when its pixels were lost", got)
	}
	p.eval("setClockRate(1)")

	const isFull = "Boolean(document.fullscreenElement)"
	for _, leave := range []func(){func() { p.eval("document.exitFullscreen()") }, func() { p.press(kb.F11) }} {
		p.press(kb.F11)
		p.await(isFull, "true")
		p.settle()
		leave()
		p.await(isFull, "false")
		p.settle()
	}
}

func TestABrowserWithNoFullScreenOrGamepadsPlaysOn(t *testing.T) {
	p := newVisit(t).newTab("delete Element.prototype.requestFullscreen; delete Navigator.prototype.getGamepads").load(classic)
	p.press(kb.F11)
	p.choose("Play Classic")
	p.wait(0, 1)
}
