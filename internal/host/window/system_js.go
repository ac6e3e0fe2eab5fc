package window

import (
	"sync"
	"syscall/js"
	"time"

	"github.com/binday-game/binday/internal/runs/promise"
)

var coarsePointer = sync.OnceValue(func() js.Value { return js.Global().Call("matchMedia", "(pointer: coarse)") })

// isPhone reports whether the display is mainly a touchscreen.
func isPhone() bool { return coarsePointer().Get("matches").Bool() }

// system is the browser, which paces the frames itself, and gives a hidden tab none.
type system struct{}

func (system) hidden() bool { return false }

func (system) doze(time.Duration) {}

func (system) dozing() bool { return false }

func (system) fullScreen() bool { return document.Get("fullscreenElement").Truthy() }

// setFullScreen may be refused, and then the page stays as it is.
func (system) setFullScreen(full bool) {
	target, method := document, "exitFullscreen"
	if full {
		target, method = document.Get("documentElement"), "requestFullscreen"
	}
	go func() { _, _ = promise.Await(func() js.Value { return target.Call(method) }) }()
}
