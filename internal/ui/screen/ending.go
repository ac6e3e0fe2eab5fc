package screen

import (
	"slices"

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
}

func (m *runMenus) showEnding(r *runScreen) {
	e := &ending{runMenus: m, run: r, leave: m.showTitle, menu: endingPage(r)}
	if m.runs.saveAgain() == nil {
		e.path = r.path()
	}
	if r.practice() {
		e.menu.page.Rows[0].Text = "None, in practice"
		e.menu.back = r.rewind
		e.menu.choices = fixed(r.backChoice(), e.messagesChoice())
	} else {
		e.menu.page.Rows = slices.Insert(e.menu.page.Rows, 1, e.news()...)
		e.menu.back = e.leave
		e.menu.choices = fixed(e.choices()...)
	}
	e.show()
}

// show puts the ending on screen, or back there.
func (e *ending) show() { e.ui.stack.show(e.menu) }

// news is what goes just below the score.
func (e *ending) news() (rows []Row) {
	if t := e.run.tracking; t != nil && len(t.opened) > 0 {
		rows = append(rows, Row{Label: "Unlocked", Text: listOpenings(t.opened, opening.String), Tone: narrate.Good})
	}
	return rows
}

// choices are in groups, any of which may be empty. The first choice is selected.
func (e *ending) choices() []choice {
	return slices.Concat(
		e.playChoices(),
		e.lookChoices(),
		e.shareEntry(),
		[]choice{action("Title screen", e.showTitle)},
	)
}

func (e *ending) playChoices() []choice {
	setup := e.run.session.Setup()
	startAnother := func() { e.runs.start(e.lineup.next(e.lineup.onOffer(setup.Campaign)), "") }
	return slices.Concat(
		[]choice{action("New run", e.runs.askFirst("Start a new run", startAnother))},
		e.runs.coachChoices(e.run, e.show),
		e.starter.choices(setup.Campaign),
		[]choice{action("Retry this seed", e.runs.askFirst("Retry", func() { e.runs.start(setup, "") }))},
	)
}

// lookChoices go over the run again. A round has more of them, so they are under one entry.
func (e *ending) lookChoices() []choice {
	var choices []choice
	if e.path != "" {
		choices = append(choices, action("Watch it", func() { e.runs.watch(e.path, e.leave) }))
	}
	if !e.run.isRound() {
		return append(choices, e.messagesChoice())
	}
	stack := &e.ui.stack
	choices = append(choices, action("Your bin", func() { stack.push(binBook(e.run.session.View())) }), e.messagesChoice())
	return []choice{action("Look back", func() { stack.push(backMenu(stack, Page{Title: "Look back"}, choices...)) })}
}

func (e *ending) messagesChoice() choice {
	return action("Messages", func() { e.run.showMessages(e.ui) })
}
