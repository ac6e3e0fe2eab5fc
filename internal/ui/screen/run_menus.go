package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/narrate"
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
	leave := action("Title screen", m.showTitle)
	if r.practice() {
		leave = action("Back to the replay", r.rewind)
	}
	choices := []choice{
		action("Resume", u.stack.pop),
		action("How to play", func() { m.lessons.showHelp(r.rules()) }),
		action("Messages", func() { r.showMessages(u) }),
		action("Settings", func() { showSettings(u) }),
		leave,
	}
	choices = slices.Insert(choices, 2, almanacChoices(u, m.lineup.named(r.rules()), r.tracking)...)
	if v := r.session.View(); r.isRound() {
		choices = slices.Insert(choices, 1, action("Your bin", func() { u.stack.push(binBook(v)) }))
	}
	when := fmt.Sprintf("%s · Seed %d", moment(r.rules(), r.session.View().Turn), r.session.Setup().Seed)
	u.stack.push(&menu{
		page:    Page{Title: "Paused", Subtitle: when, BesideBoard: true},
		back:    u.stack.pop,
		choices: fixed(append(choices, m.runs.quitChoices()...)...),
	})
}

func (m *runMenus) showEnding(r *runScreen) {
	ending, run := endingPage(r), r.session.Run()
	m.ui.stack.show(ending)
	extra := action("Messages", func() { r.showMessages(m.ui) })
	if r.practice() {
		ending.page.Rows[0].Text = "None, in practice"
		ending.back = r.rewind
		ending.choices = fixed(action("Back to the replay", r.rewind), extra)
		return
	}
	setup, path := run.Setup(), r.path()
	if label := run.Label(); label.Daily != "" {
		extra = action("Share the result", func() { m.sharer.share(label, play.VariantOf(setup.Campaign), run.Summary()) })
	}
	startAnother := func() { m.runs.start(m.lineup.next(m.lineup.onOffer(setup.Campaign)), "") }
	choices := []choice{action("New run", m.runs.askFirst("Start a new run", startAnother))}
	choices = append(choices, m.starter.choices(setup.Campaign)...)
	choices = append(choices, action("Retry this seed", m.runs.askFirst("Retry", func() { m.runs.start(setup, "") })))
	if t := r.tracking; t != nil && len(t.opened) > 0 {
		unlocked := Row{Label: "Unlocked", Text: listOpenings(t.opened, opening.String), Tone: narrate.Good}
		ending.page.Rows = slices.Insert(ending.page.Rows, 1, unlocked)
	}
	if m.runs.saveAgain() == nil && path != "" {
		choices = append(choices, action("Watch it", func() { m.runs.watch(path, m.showTitle) }))
	}
	ending.back = m.showTitle
	ending.choices = fixed(append(choices, extra, action("Title screen", m.showTitle))...)
}

// endingPage is the page for a run that is over, with no choices yet.
func endingPage(r *runScreen) *menu {
	rules, v := r.rules(), r.session.View()
	scene, page := WinScene, Page{Title: "You win!", Subtitle: rules.Ending}
	if v.Outcome == view.Lost {
		scene, page = LossScene, Page{Title: cmp.Or(rules.LossTitle, "Binned"), Subtitle: narrate.Cause(rules, v)}
	}
	page.Rows = []Row{
		{Label: "Score", Text: strconv.Itoa(v.Score), Tone: narrate.Warning},
		{Label: "Floor", Text: fmt.Sprintf("%d of %d", v.Floor, v.Floors)},
		{Label: "Defeated", Text: strconv.Itoa(r.session.Run().Kills())},
		{Label: "Turns", Text: strconv.Itoa(v.Turn)},
		{Label: "Seed", Text: strconv.FormatUint(r.session.Setup().Seed, 10)},
	}
	if rules.Difficulty != "" {
		page.Rows[1].Text += ", " + rules.Difficulty
	}
	var route *Route
	if v.Yard != nil {
		route = r.route()
		page.Rows = roundRows(r, route)
	}
	last := "Last turn"
	if rules.Rules.RealTime {
		last = "Last blow"
		page.Rows[3] = Row{Label: "Time", Text: moment(rules, v.Turn)}
		if v.Floors == 1 && rules.HasClock() {
			page.Rows[1] = Row{Label: "Cycle", Text: narrate.Span(rules, int(rules.Rules.Beat))}
		}
	}
	if v.Outcome == view.Lost && r.lastBlows != "" {
		page.Rows = append(page.Rows, Row{}, Row{Label: last, Text: r.lastBlows, Tone: narrate.Bad})
	}
	return &menu{scene: scene, backdrop: rules.Backdrop, route: route, page: page, ignoresWait: true, choices: fixed()}
}
