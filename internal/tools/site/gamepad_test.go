package site_test

import (
	"fmt"
	"testing"
)

// fakePad stands behind the page's Gamepad API, and is not yet plugged in.
const fakePad = `{
	const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
	window.pad = { id: "Test pad", index: 0, mapping: "standard", connected: false, axes: [0, 0, 0, 0], buttons };
	navigator.getGamepads = () => [pad.connected ? pad : null];
	window.plug = (connected) => {
		pad.connected = connected;
		dispatchEvent(Object.assign(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"), { gamepad: pad }));
	};
}`

// Buttons of the standard layout.
const buttonA, buttonB, buttonX, buttonDown, buttonRight = 0, 1, 2, 13, 15

func (p tab) push(button int) {
	p.t.Helper()
	p.briefly(func() {
		p.eval(fmt.Sprintf("Object.assign(pad.buttons[%d], { pressed: true, value: 1 })", button))
		p.settle()
		p.eval(fmt.Sprintf("Object.assign(pad.buttons[%d], { pressed: false, value: 0 })", button))
	})
}

func (p tab) lean(x float64) {
	p.t.Helper()
	p.briefly(func() {
		p.eval(fmt.Sprint("pad.axes[0] = ", x))
		p.settle()
		p.eval("pad.axes[0] = 0")
	})
}

func TestAGamepadPluggedInDuringPlayPlaysAndChangesASettingThatLasts(t *testing.T) {
	p := newVisit(t).newTab(fakePad).load(classic)
	p.choose("Play Classic")
	start := p.position()
	p.eval("plug(true)")
	p.heard("A gamepad is connected")
	p.push(buttonRight)
	p.isAt(start.Add(east))
	p.lean(-0.1) // within the dead zone
	p.push(buttonX)
	p.sees("Turn 2.")
	p.isAt(start.Add(east))
	p.lean(-1)
	p.isAt(start)
	p.picture("gamepad")

	p.push(buttonB)
	for _, label := range []string{"Settings", "Sound", "Music"} {
		p.seek(label, func() { p.push(buttonDown) })
		p.push(buttonA)
	}
	p.sees("Music. 8.")
	p.eval("plug(false)")
	p.heard("A gamepad is disconnected")

	p.load("")
	p.choose("Settings")
	p.choose("Sound")
	p.sees("Music. 8.")
}
