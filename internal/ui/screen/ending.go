package screen

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// ending is the screen after a run. Its menu is short: whatever else can be done with the run is
// under Share or Look back.
type ending struct {
	*runMenus
	run *runScreen
	// path is the run's file, or empty unless all of the run is in one.
	path string
	// leave goes back to where the player came from.
	leave func()
	menu  *menu

	// reel is nil unless the run has a best Beat, which has played for so long and is now shown so.
	reel   *beatReel
	played time.Duration
	shown  Highlight
}

// showEnding shows that of the run that is open.
func (m *runMenus) showEnding(r *runScreen) {
	path := ""
	if m.runs.saveAgain() == nil {
		path = r.path()
	}
	m.openEnding(r, path, m.showTitle)
}

func (m *runMenus) openEnding(r *runScreen, path string, leave func()) {
	e := &ending{runMenus: m, run: r, path: path, leave: leave, menu: endingPage(r)}
	if r.practice() {
		e.menu.page.Rows[0].Text = "None, in practice"
		e.menu.back = r.rewind
		e.menu.choices = fixed(append(r.practiceChoices(), e.messagesChoice())...)
	} else {
		e.recall()
		e.menu.page.Rows = slices.Insert(e.menu.page.Rows, 1, e.news()...)
		e.menu.back = e.leave
		e.menu.choices = fixed(e.choices()...)
	}
	e.show()
}

// show puts the ending on screen, or back there.
func (e *ending) show() { e.ui.stack.show(e) }

func (e *ending) handle(u *ui, intent input.Intent) {
	if intent.Command == input.Click && intent.Target.Kind == input.Field && e.reel != nil {
		e.beatChoices()[0].choose(u)
		return
	}
	e.menu.handle(u, intent)
}

func (e *ending) compose(u *ui, f *Frame) {
	e.menu.compose(u, f)
	f.Rules = e.run.rules()
	if e.reel != nil {
		e.project()
		f.Highlight = &e.shown
	}
}

// news is what goes just below the score.
func (e *ending) news() []Row {
	rows := append(e.run.rivalRows(), e.dailyRows(e.run)...)
	if t := e.run.tracking; t != nil && len(t.opened) > 0 {
		rows = append(rows, Row{Label: "Unlocked", Text: listOpenings(t.opened, opening.String), Tone: narrate.Good})
	}
	return rows
}

// choices are in groups, any of which may be empty. The first choice is selected.
func (e *ending) choices() []choice {
	return slices.Concat(
		e.runs.coachChoices(e.run, e.show),
		e.playChoices(),
		e.lookChoices(),
		e.shareEntry(),
		[]choice{e.leaveChoice()},
	)
}

func (e *ending) leaveChoice() choice {
	if e.run.watched {
		return action("Back", e.leave)
	}
	return action("Title screen", e.leave)
}

func (e *ending) playChoices() []choice {
	setup := e.run.session.Setup()
	startAnother := func() { e.runs.start(e.lineup.next(e.lineup.onOffer(setup.Campaign)), "") }
	return slices.Concat(
		[]choice{action("New run", e.runs.askFirst("Start a new run", startAnother))},
		e.starter.choices(setup.Campaign),
		[]choice{action("Retry this seed", e.runs.askFirst("Retry", func() { e.runs.start(setup, "") }))},
	)
}

// lookChoices go over the run again. A round has more of them, so they are under one entry.
func (e *ending) lookChoices() []choice {
	choices := e.beatChoices()
	if e.path != "" {
		choices = append(choices, e.watchChoice("Watch it", 0))
	}
	if !e.run.isRound() {
		return append(choices, e.messagesChoice())
	}
	stack := &e.ui.stack
	choices = append(choices, action("Your bin", func() { stack.push(binBook(e.run.session.View())) }), e.messagesChoice())
	return []choice{action("Look back", func() { stack.push(backMenu(stack, Page{Title: "Look back"}, choices...)) })}
}

// watchChoice replays the run from a turn, and comes back here.
func (e *ending) watchChoice(label string, turn int) choice {
	return action(label, e.runs.askFirst("Watch", func() { e.runs.watch(e.path, turn, e.show) }))
}

func (e *ending) messagesChoice() choice {
	return action("Messages", func() { e.run.showMessages(e.ui) })
}
