package site_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// mayReadClipboard answers the browser's question beforehand.
func (p tab) mayReadClipboard() {
	p.t.Helper()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	must(p.t, err)
}

// paste puts a text on the clipboard, and presses the keys that paste.
func (p tab) paste(text string) {
	p.t.Helper()
	p.press(kb.Shift) // a page may write to the clipboard only after a key
	p.eval(fmt.Sprintf("navigator.clipboard.writeText(%q)", text))
	for _, phase := range []cdpinput.DispatchKeyEventType{cdpinput.DispatchKeyEventTypeRawKeyDown, cdpinput.DispatchKeyEventTypeKeyUp} {
		call(p, cdpinput.DispatchKeyEvent, cdpinput.DispatchKeyEventParams{
			Type: phase, Modifiers: 2, Key: "v", Code: "KeyV", WindowsVirtualKeyCode: 'V',
		})
	}
}

// skipUntil lets time run fast, and does something on every frame, until the status line has some text.
func (p player) skipUntil(text string, each func()) {
	p.t.Helper()
	until(p.t, func() (string, bool) {
		p.eval("skipTime(1000)")
		p.settle()
		status := p.eval(statusLine)
		done := strings.Contains(status, text)
		if !done {
			each()
		}
		return status, done
	})
}

func (p player) waitToLose() { p.t.Helper(); p.skipUntil("Selected: ", func() { p.press(" ") }) }

func TestOneProfileCopiesItsRunAndAnotherWatchesItAndPlaysTheSeed(t *testing.T) {
	first := newVisit(t).newTab().load("?campaign=round@1&difficulty=hard&bin=pedal&seed=5")
	first.mayReadClipboard()
	first.sees("Seed 5 is ready: The Round, hard, pedal bin.")
	first.choose("Play")
	first.choose("Skip")
	first.sees("Yard 1 of 12")
	start := first.position()
	first.waitToLose()
	first.choose("Share")
	first.choose("Copy a link to the run")
	first.heard("Copied to the clipboard")
	link := first.eval("navigator.clipboard.readText()")
	if !strings.HasPrefix(link, first.server.URL+subPath+"#run=") {
		t.Fatal("it copies", link)
	}
	first.close()

	second := newVisit(t).newTab() // another Chromium, with storage of its own
	second.do(chromedp.Navigate(link + "."))
	second.heard("A shared run: 0 yards")
	second.heard("Replay.")
	second.skipUntil("Selected: Play this seed", func() {}) // which comes by itself only at the end
	second.sees("The Round, hard, pedal bin")
	second.picture("shared-run")
	second.press(kb.Enter)
	second.choose("Skip")
	second.sees("To beat: 0 yards")
	second.isAt(start)
	second.wait(0, 1)

	second.eval(fmt.Sprintf("location.href = %q", link[:len(link)-5]))
	second.sees("It is cut short")
	second.press(kb.Escape)
	second.eval(fmt.Sprintf("location.href = %q", link))
	second.sees("Selected: Play this seed")
	second.do(chromedp.Reload())
	second.sees("Selected: Continue")
	second.choose("History")
	second.sees("1 of 1")
	second.sees("unfinished")
}

func TestSeedsAndLinksAreTypedPastedAndTapped(t *testing.T) {
	v := newVisit(t)
	p := v.newTab().load("")
	p.choose("Seed or link")
	p.sees("A number, any words")
	p.do(chromedp.KeyEvent("Wet Mondax\by\r"))
	p.sees(`Seed "Wet Monday" is ready`)
	p.paste("try " + v.server.URL + "/?campaign=classic&seed=77.")
	p.sees("Seed 77 is ready: Classic.")
	p.paste(" 123.")
	p.sees("Most likely seed 123.")
	p.close()

	phone := v.newPhone(360, 660, classic)
	phone.twin.SetClipboard(screen.Clipboard{Paste: func() {}})
	phone.mayReadClipboard()
	phone.tapChoice("Seed or link")
	phone.tap(input.Target{Kind: input.Button, Command: input.Examine})
	phone.sees("Most likely seed 123.")
	const seven, erase = 6, 29
	phone.tap(input.Target{Kind: input.Choice, Index: erase})
	phone.tap(input.Target{Kind: input.Choice, Index: seven})
	phone.picture("seed-entry")
	phone.tap(input.Target{Kind: input.Button, Command: input.Confirm})
	phone.sees("Seed 1237 is ready")
}

func TestAReloadAfterTheDailyRunContinuesTheNextOne(t *testing.T) {
	p := newVisit(t).newTab().load("?campaign=round@1&daily")
	p.sees("Turn 0.")
	p.waitToLose()
	p.choose("New run")
	p.wait(0, 1)
	p.do(chromedp.Reload())
	p.sees("Selected: Continue")
	p.press(kb.Enter)
	p.sees("Turn 1.")
}
