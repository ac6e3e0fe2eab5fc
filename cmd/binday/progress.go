package main

import (
	"fmt"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/binday-game/binday/internal/runs/play"
)

// progressBar is on standard error, which shows only if that is a terminal. A bar that
// cannot be shown spoils nothing, so its errors go unheard. It is safe for concurrent use.
type progressBar struct {
	std   streams
	doing string
	begin sync.Once
	bar   *progressbar.ProgressBar // nil unless it shows
}

// step counts one more of some steps. The bar appears with the first.
func (p *progressBar) step(steps int) {
	if p.shows(steps) {
		_ = p.bar.Add(1)
	}
}

// meter is for work that is mostly too quick for a bar, so that appears only after a moment. It
// never stops the work: nothing has been written by then, so Ctrl+C may simply end the program.
func (p *progressBar) meter() play.Meter {
	const unnoticed = 300 * time.Millisecond
	began := time.Now()
	return func(done, steps int) bool {
		if time.Since(began) > unnoticed && p.shows(steps) {
			_ = p.bar.Set(done)
		}
		return true
	}
}

// shows makes the bar when it is first asked.
func (p *progressBar) shows(steps int) bool {
	p.begin.Do(func() {
		if isTerminal(p.std.err) {
			p.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(p.std.err), progressbar.OptionSetDescription(p.doing),
				progressbar.OptionThrottle(250*time.Millisecond), progressbar.OptionShowCount())
		}
	})
	return p.bar != nil
}

// erase takes the bar off its line.
func (p *progressBar) erase() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// end leaves the bar's line.
func (p *progressBar) end() {
	if p.bar != nil {
		_, _ = fmt.Fprintln(p.std.err)
	}
}
