package screen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
)

// runs holds the one run that is open, and starts, resumes, replays and leaves it.
type runs struct {
	ui      *ui
	store   *store.Store // nil if nothing is kept
	now     func() time.Time
	menus   *runMenus
	current *runScreen // the latest, finished or not
	// waiting, if set, is the player's run, still open, while current is practice at a mod.
	waiting *runScreen
	taught  map[lesson]bool // since launch
	rival   rival
	// warned says that the player has been told that there are no locks.
	warned bool
}

// underWay reports whether the player has a run to go on with.
func (rs *runs) underWay() bool { return rs.current.underWay() }

// underWay may be asked of nil.
func (r *runScreen) underWay() bool {
	return r != nil && !r.watched && r.teacher == nil && r.session.View().Outcome == view.Playing
}

// kept returns the run in memory that may have a file, if there is any.
func (rs *runs) kept() *runScreen { return cmp.Or(rs.waiting, rs.current) }

// unsaved reports whether leaving now would lose any of a run that is under way.
func (rs *runs) unsaved() bool {
	r := rs.kept()
	return r.underWay() && !r.practice() && !r.session.Run().Saved()
}

// storedID returns the ID of the run that is under way, if there is one and it has a file.
func (rs *runs) storedID() string {
	r := rs.kept()
	if !r.underWay() || r.path() == "" {
		return ""
	}
	return store.RunID(r.path())
}

// holds reports whether a stored run is the one in memory, finished or not.
func (rs *runs) holds(id string) bool {
	return rs.kept() != nil && rs.kept().path() == rs.store.RunPath(id)
}

// start begins a run, which is the daily one of a date if that is given.
func (rs *runs) start(setup game.Setup, daily string) {
	run, err := play.Begin(setup)
	journal := rs.newJournal()
	if err == nil && journal != nil {
		label := rs.store.NewLabel(rs.now(), daily)
		label.ToBeat = rs.rival.toBeat(setup)
		err = run.SaveTo(journal, label, nil)
	}
	if err != nil {
		rs.ui.stack.push(problemPage("The run cannot start", err))
		return
	}
	rs.enter(&runScreen{session: play.Resume(run), journal: journal, tracking: track(run)})
}

func (rs *runs) newJournal() *store.Journal {
	if rs.store == nil {
		return nil
	}
	return rs.store.NewRun(rs.now())
}

// enter puts a run on screen in place of the last.
func (rs *runs) enter(r *runScreen) {
	rs.leave()
	if r.journal != nil && r.realTime() {
		r.journal.RunAhead()
	}
	r.host, r.taught = rs.ui.host, rs.taught
	rs.rival.meet(r)
	r.pause = func() { rs.menus.showPause(r) }
	r.end = func() { rs.menus.showEnding(r) }
	r.daily = rs.dailyTryOf(r.session.Run(), r.path())
	r.begin()
	rs.current = r
	rs.ui.stack.show(r)
}

// practise is enter, but the player's run is not left, and waits for takeBack.
func (rs *runs) practise(r *runScreen) {
	waiting := rs.kept()
	waiting.session.Interrupt()
	rs.current, rs.waiting = nil, nil
	rs.enter(r)
	rs.waiting = waiting
}

// takeBack ends any practice at a mod.
func (rs *runs) takeBack() { rs.current, rs.waiting = rs.kept(), nil }

func (rs *runs) leave() {
	rs.takeBack()
	if rs.current != nil {
		_ = rs.current.session.Run().Close() // the player has been told of any trouble
		rs.current = nil
	}
}

// close returns why the run is not all saved, if it is not.
func (rs *runs) close() error {
	if rs.current == nil {
		return nil
	}
	if err := rs.kept().session.Run().Close(); err != nil {
		return fmt.Errorf("the last turns of the run are not saved: %w", err)
	}
	return nil
}

// trouble returns why the run is not being saved, if it is not.
func (rs *runs) trouble() error {
	if rs.current == nil {
		return nil
	}
	return rs.kept().session.Run().Trouble()
}

// warnOfNoLocks does so once, if the store has had to do without them.
func (rs *runs) warnOfNoLocks() {
	if !rs.warned && rs.store != nil && rs.store.Lockless() {
		rs.warned = true
		rs.ui.notices.post(joinedBy(" ", rs.ui.notices.text, sentence(store.ErrNoLocks)))
	}
}

// saveAgain tries again to save a run that is in trouble, and returns why it cannot be.
func (rs *runs) saveAgain() error {
	if rs.trouble() == nil {
		return nil
	}
	return rs.kept().session.Run().Save()
}

// quitChoices has the choice that ends the game, on a host that can.
func (rs *runs) quitChoices() []choice {
	if rs.ui.host == Browser {
		return nil
	}
	return []choice{action("Quit", rs.askFirst("Quit", rs.ui.stack.quit))}
}

// askFirst asks before doing something that would lose any of a run.
func (rs *runs) askFirst(label string, do func()) func() {
	return func() {
		page := Page{Title: "Give up this run?", Subtitle: "It is not saved, so it cannot be continued."}
		if err := rs.saveAgain(); err != nil {
			page.Subtitle = "Its last turns are not saved, and would be lost. " + sentence(err)
		} else if !rs.unsaved() {
			do()
			return
		}
		stack := &rs.ui.stack
		giveUp := action(label, func() {
			stack.pop()
			do()
		})
		choices := slices.Concat([]choice{action("Keep it", stack.pop)}, rs.exportChoices(), []choice{giveUp})
		stack.push(&menu{page: page, back: stack.pop, choices: fixed(choices...)})
	}
}

// exportChoices has the way to take out the run in memory, while it cannot be saved.
func (rs *runs) exportChoices() []choice {
	if rs.trouble() == nil {
		return nil
	}
	return []choice{{label: "Export this run", note: "All of it, saved or not.", do: rs.export}}
}

// export gives the player the run in memory, up to its latest turn.
func (rs *runs) export() {
	name, err := rs.store.ExportPlayed(rs.kept().journal, rs.now())
	tellExported(&rs.ui.stack, &rs.ui.notices, name, err)
}

// dropSecondTry ends a daily run that turns out to have been begun in another copy of the game.
func (rs *runs) dropSecondTry() {
	if !errors.Is(rs.trouble(), store.ErrTryTaken) {
		return
	}
	rs.leave()
	rs.menus.showTitle()
	const why = "Today's daily run was begun in another tab or copy of the game. Only that first try counts."
	rs.ui.stack.push(onePage(Page{Title: "One try a day", Subtitle: why}))
}

// carryOn goes back to the run that is in memory.
func (rs *runs) carryOn() {
	rs.ui.stack.show(rs.current)
	if rs.underWay() {
		holdIfRealTime(&rs.ui.stack, rs.current)
	} else {
		rs.current.end()
	}
}

// watch replays a run file, from just after a turn.
func (rs *runs) watch(path string, turn int, exit func()) {
	var replay *play.Replay
	rs.ui.errands.attempt("Loading the replay", "It cannot be watched", func(meter play.Meter) error {
		file, err := rs.store.ReadRun(path)
		if err == nil {
			replay, err = play.NewReplay(file, meter)
		}
		if err != nil {
			return err
		}
		return replay.SeekWith(turn, meter.At(1, 1))
	}, func() {
		v := &viewer{runs: rs, replay: replay, exit: exit}
		v.show(rs.ui)
	})
}

// retry starts a stored run afresh, under the rules that it had.
func (rs *runs) retry(id string) {
	setup, err := rs.ui.outbox.storedSetup(id)
	if err != nil {
		rs.ui.stack.push(problemPage("It cannot be retried", err))
		return
	}
	rs.start(setup, "")
}
