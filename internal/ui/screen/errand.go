package screen

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
)

const (
	// atOnce is how long work may hold up the game before it has a page.
	atOnce = 100 * time.Millisecond
	// leastAtOnce is how many turns are done by then anyway, so that a stall gives short work no page.
	leastAtOnce = 256
	// errandPerFrame is a frame's share after that.
	errandPerFrame = 10 * time.Millisecond
)

// errands runs work that may be long, such as playing a stored run again, a little in each frame.
type errands struct {
	stack   *stack
	now     func() time.Time // nil if there is no clock, and so all work is done at once
	pending []*errand
}

// errand is such work, and the page that shows how far it has got. The work has a goroutine, but
// that and the game take turns, so it may touch whatever the game does.
type errand struct {
	title   string
	then    func(error)
	percent int

	// A stint lasts until it has been told of so many turns, and its time has come.
	turns int
	until time.Time
	// goOn starts a stint, and rested ends it.
	goOn   chan bool
	rested chan struct{}

	over  bool
	err   error
	crash string
}

// run does some work, and then gives its error to a function. That is [play.ErrStopped] if the
// player cancelled it, or has left its page in some other way.
func (es *errands) run(title string, work func(play.Meter) error, then func(error)) {
	if es.now == nil {
		then(work(nil))
		return
	}
	e := &errand{title: title, then: then, turns: leastAtOnce, goOn: make(chan bool), rested: make(chan struct{})}
	go e.do(work, es.now)
	if e.stint(es.now().Add(atOnce)); e.over {
		then(e.err)
		return
	}
	es.pending = append(es.pending, e)
	es.stack.push(e)
}

// attempt is run for work that has nothing to undo. Any failure has a page, with a title of its own.
func (es *errands) attempt(title, failure string, work func(play.Meter) error, then func()) {
	es.run(title, work, func(err error) {
		if err == nil {
			then()
		} else if !errors.Is(err, play.ErrStopped) {
			es.stack.push(problemPage(failure, err))
		}
	})
}

func (es *errands) busy() bool { return len(es.pending) > 0 }

// update gives a stint to the errand whose page is on top, and stops any whose page has gone.
func (es *errands) update() {
	for _, e := range slices.Clone(es.pending) {
		if !slices.Contains(es.stack.screens, screen(e)) {
			es.stop(e)
		}
	}
	e, isErrand := es.stack.top().(*errand)
	if !isErrand {
		return
	}
	es.stack.redraw()
	if e.stint(es.now().Add(errandPerFrame)); e.over {
		es.stack.pop()
		es.end(e, e.err)
	}
}

func (es *errands) stop(e *errand) {
	for !e.over {
		e.resume(false)
	}
	es.end(e, play.ErrStopped)
}

func (es *errands) end(e *errand, err error) {
	es.pending = slices.DeleteFunc(es.pending, func(other *errand) bool { return other == e })
	e.then(err)
}

// close stops them all, as the game ends.
func (es *errands) close() {
	for es.busy() {
		es.stop(es.pending[0])
	}
}

func (e *errand) stint(until time.Time) {
	e.until = until
	e.resume(true)
}

func (e *errand) resume(goOn bool) {
	e.goOn <- goOn
	<-e.rested
	if e.crash != "" {
		panic(e.crash) // on the game's goroutine, whose host then tidies up
	}
}

func (e *errand) do(work func(play.Meter) error, now func() time.Time) {
	defer func() {
		if cause := recover(); cause != nil {
			e.crash = fmt.Sprintf("%v\n%s", cause, debug.Stack())
		}
		e.over = true
		e.rested <- struct{}{}
	}()
	<-e.goOn
	e.err = work(func(done, total int) bool {
		e.percent = int(100 * int64(done) / int64(max(1, total)))
		if e.turns--; e.turns > 0 || now().Before(e.until) {
			return true
		}
		e.rested <- struct{}{}
		return <-e.goOn
	})
}

func (e *errand) handle(u *ui, intent input.Intent) {
	if intent.Command == input.Back && !intent.Repeat {
		u.stack.pop()
		u.errands.stop(e)
	}
}

func (e *errand) compose(_ *ui, f *Frame) {
	// The words change seldom, since a host that speaks says every change.
	const step = 25
	words := fmt.Sprintf("%d percent done.", e.percent/step*step)
	f.Page = &Page{
		Title: e.title, Subtitle: "There are many turns to go through.",
		Rows:    []Row{{Text: words, Gauge: true, Percent: e.percent}},
		Buttons: []Button{{Label: "Cancel", Command: input.Back}},
	}
}
