package screen

// Waiting reports whether the game only waits for the player. Nothing then moves but idle
// animation, so a host may update it seldom.
func (a *App) Waiting() bool {
	if _, working := a.ui.stack.top().(*errand); working || a.ui.studio.busy() {
		return false
	}
	if top, is := a.ui.stack.top().(*almanac); is {
		return !top.moving(a.ui)
	}
	covered := len(a.ui.stack.screens) > 1
	switch bottom := a.ui.stack.bottom().(type) {
	case *ending:
		return !bottom.shown.Large
	case *stage:
		return covered || bottom.stopped
	case *viewer:
		return covered || bottom.paused
	case *searcher:
		return bottom.over
	case *comparison:
		return covered || !bottom.moving()
	case *runScreen:
		if bottom.realTime() {
			return covered
		}
		return bottom.untilEnd <= 0 && len(bottom.session.Recent()) == 0 && !bottom.pending()
	}
	return true
}
