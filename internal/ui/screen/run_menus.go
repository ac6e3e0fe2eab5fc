package screen

import (
	"fmt"
	"slices"
)

// runMenus are the menus of a run: its pause and its ending.
type runMenus struct {
	ui        *ui
	runs      *runs
	lineup    *lineup
	starter   *starter
	sharer    *sharer
	lessons   *collection
	showTitle func()
}

func (m *runMenus) showPause(r *runScreen) {
	u := m.ui
	leave := []choice{action("Title screen", m.showTitle)}
	if r.practice() {
		leave = r.practiceChoices()
	}
	choices := []choice{
		action("Resume", u.stack.pop),
		action("How to play", func() { m.lessons.showHelp(r.rules()) }),
		action("Messages", func() { r.showMessages(u) }),
		copyEntry(&u.stack, u.outbox.copyChoices(r.session.Run())),
		action("Settings", func() { showSettings(u) }),
	}
	choices = append(choices, leave...)
	choices = slices.Insert(choices, 2, almanacChoices(u, m.lineup.named(r.rules()), r.tracking)...)
	if v := r.session.View(); r.isRound() {
		choices = slices.Insert(choices, 1, action("Your bin", func() { u.stack.push(binBook(v)) }))
	}
	choices = append(choices, m.runs.exportChoices()...)
	if !u.upright { // where another row would hide part of the board; the title screen has it
		choices = append(choices, m.runs.quitChoices()...)
	}
	when := fmt.Sprintf("%s · Seed %d", moment(r.rules(), r.session.View().Turn), r.session.Setup().Seed)
	page := Page{Title: "Paused", Subtitle: when, Rows: append(r.rivalRows(), m.dailyRows(r)...)}
	page.BesideBoard = !u.upright || len(page.Rows) == 0 // a small phone has no room for both
	u.stack.push(&menu{page: page, back: u.stack.pop, choices: fixed(choices...)})
}
