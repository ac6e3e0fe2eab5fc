//go:build !js

package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// isPhone reports whether the display is mainly a touchscreen.
func isPhone() bool { return false }

// system is the desktop around the window.
type system struct {
	// appeared is needed since Ebitengine hides a window until its first picture.
	appeared bool
	period   time.Duration
	stop     chan struct{}
}

func (s *system) hidden() bool {
	visible := ebiten.IsWindowVisible() && !ebiten.IsWindowMinimized()
	s.appeared = s.appeared || visible
	return s.appeared && !visible
}

func (s *system) fullScreen() bool { return ebiten.IsFullscreen() }

func (s *system) setFullScreen(full bool) { ebiten.SetFullscreen(full) }

// doze has the loop sleep until the system has an event for it, or a period has passed, so a key
// is heard at once. With no period it runs at the display's rate.
//
// Otherwise Ebitengine presents four frames for every change, and polls 60 times a second.
//
//nolint:staticcheck // no newer call waits for events
func (s *system) doze(period time.Duration) {
	if period == s.period {
		return
	}
	if s.period != 0 {
		close(s.stop)
	}
	s.period = period
	if period == 0 {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
		return
	}
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	s.stop = make(chan struct{})
	go repeat(ebiten.ScheduleFrame, period, s.stop)
}

func (s *system) dozing() bool { return s.period != 0 }

func repeat(do func(), period time.Duration, stop <-chan struct{}) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			do()
		case <-stop:
			return
		}
	}
}
