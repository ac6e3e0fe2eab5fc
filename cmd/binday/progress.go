package main

import (
	"fmt"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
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
	p.begin.Do(func() {
		if isTerminal(p.std.err) {
			p.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(p.std.err), progressbar.OptionSetDescription(p.doing),
				progressbar.OptionThrottle(250*time.Millisecond), progressbar.OptionShowCount())
		}
	})
	if p.bar != nil {
		_ = p.bar.Add(1)
	}
}

// end leaves the bar's line.
func (p *progressBar) end() {
	if p.bar != nil {
		_, _ = fmt.Fprintln(p.std.err)
	}
}
