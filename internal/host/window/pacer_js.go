package window

import "syscall/js"

// pacer waits for the display's frames.
type pacer struct {
	due  chan struct{}
	wake js.Func
	// request is set while a frame is asked for.
	request js.Value
}

func newPacer() *pacer {
	p := &pacer{due: make(chan struct{}, 1)}
	p.wake = js.FuncOf(func(js.Value, []js.Value) any {
		p.request = js.Undefined()
		p.due <- struct{}{}
		return nil
	})
	renew := js.FuncOf(func(js.Value, []js.Value) any { p.renew(); return nil })
	for _, gesture := range []string{"keydown", "mousedown", "click", "touchend"} {
		js.Global().Call("addEventListener", gesture, renew, true)
	}
	return p
}

func (p *pacer) wait() {
	p.ask()
	<-p.due
}

func (p *pacer) ask() { p.request = js.Global().Call("requestAnimationFrame", p.wake) }

// renew makes the next frame the answer to a gesture. WebKit gives the clipboard and the file
// dialog only to a frame that was asked for during one.
func (p *pacer) renew() {
	if p.request.Truthy() {
		js.Global().Call("cancelAnimationFrame", p.request)
		p.ask()
	}
}
