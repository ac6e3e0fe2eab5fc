//go:build linux

package site_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
)

// A test's display has no touchscreen, so the page is told that it has, and is given touches by script.
// An iPhone's fingers have such large numbers, and its browser has no full screen.
const asAnIPhone = `{
	const match = matchMedia.bind(window);
	window.matchMedia = (query) => match(query.replace("(pointer: coarse)", "all"));
	delete Element.prototype.requestFullscreen;
	let identifier = -2147483000;
	window.tap = (clientX, clientY) => {
		const changedTouches = [{ identifier: identifier++, clientX, clientY }], target = document.elementFromPoint(clientX, clientY);
		for (const type of ["touchstart", "touchend"]) target.dispatchEvent(Object.assign(new Event(type, { bubbles: true }), { changedTouches }));
	};
}`

func TestOtherBrowsersPlayInAPhonesWindow(t *testing.T) {
	outside.Slow(t)
	inEach(t, func(t *testing.T, d *desktop) {
		const density = 2
		// Firefox has no narrower window.
		d.size, d.environment = image.Pt(500, 790).Mul(density), append(d.environment, fmt.Sprint("GDK_SCALE=", density))
		d.instrument(asAnIPhone)
		d.load(round)
		d.await("[innerWidth, devicePixelRatio]", "500,2")
		d.picture("phone-title")

		var page image.Point
		_, err := fmt.Sscanf(d.eval("[innerWidth, innerHeight]"), "%d,%d", &page.X, &page.Y)
		must(t, err)
		scale := render.PhoneScale(page.Mul(density), density)
		twin := d.newTwin(round[1:], render.PictureSize(page.Mul(density), scale))
		twin.Handle(input.Intent{From: input.Source{Device: input.ByTouch}})
		tap := func(target input.Target) {
			d.eval("skipTime(1000)")
			d.settle()
			at := twin.middleOf(target).Mul(scale).Div(density)
			d.briefly(func() { d.eval(fmt.Sprintf("tap(%d, %d)", at.X, at.Y)) })
		}
		tap(twin.choice("Play"))
		twin.choose("Play")
		d.choose("Skip") // the twin offers no lessons
		d.sees("Turn 0.")
		d.eval("tap(1, innerHeight - 1)") // which brings back the buttons that a key has put away
		tap(input.Target{Kind: input.Button, Command: input.Wait})
		d.sees("Turn 1.")
		d.picture("phone-round")

		d.workshop("?algo=cellular&seed=7&size=40x25&lake=swamp&overlay=sight")
		d.await(`document.fonts.ready.then((fonts) => [...fonts][0].status)`, "loaded")
		d.picture("phone-workshop")
		d.await("document.documentElement.scrollWidth <= innerWidth", "true")
	}, webKit, firefox)
}
