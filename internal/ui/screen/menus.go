package screen

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/narrate"
)

func (a *App) inRun() bool {
	return a.run != nil && !a.run.watched && a.run.session.View().Outcome == view.Playing
}

// moment names a turn, or in real time gives its minutes and seconds.
func moment(rules *campaign.Campaign, turn int) string {
	if rules.Rules.RealTime {
		return minutes(turn)
	}
	return fmt.Sprintf("Turn %d", turn)
}

func minutes(turns int) string {
	seconds := campaign.Duration(turns) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// quitting is the choice that ends the game, on a host that can.
func (a *App) quitting() []choice {
	if a.config.Host == Browser {
		return nil
	}
	return []choice{action("Quit", a.abandoning("Quit", a.quit))}
}

func (a *App) showPause() {
	session := a.run.session
	a.push(&menu{
		page: Page{Title: "Paused", Subtitle: fmt.Sprintf("%s · Seed %d", moment(a.rules(), session.View().Turn), session.Setup().Seed)},
		back: a.pop,
		choices: func() []choice {
			leave := append([]choice{action("Title screen", a.showTitle)}, a.quitting()...)
			if a.run.rewind != nil {
				leave[0] = action("Back to the replay", a.run.rewind)
			}
			return append([]choice{
				action("Resume", a.pop),
				action("How to play", a.showHelp),
				action("Messages", a.showMessages),
				action("Settings", a.showSettings),
			}, leave...)
		},
	})
}

// ending is the page for a run that is over, with no choices yet.
func (a *App) ending() *menu {
	setup, v := a.run.session.Setup(), a.run.session.View()
	scene, page := WinScene, Page{Title: "You win!", Subtitle: setup.Campaign.Ending}
	if v.Outcome == view.Lost {
		scene, page = LossScene, Page{Title: cmp.Or(setup.Campaign.LossTitle, "Binned"), Subtitle: narrate.Cause(setup.Campaign, v)}
	}
	page.Rows = []Row{
		{Label: "Score", Text: strconv.Itoa(v.Score), Tone: narrate.Warning},
		{Label: "Floor", Text: fmt.Sprintf("%d of %d", v.Floor, v.Floors)},
		{Label: "Defeated", Text: strconv.Itoa(a.run.session.Run().Kills())},
		{Label: "Turns", Text: strconv.Itoa(v.Turn)},
		{Label: "Seed", Text: strconv.FormatUint(setup.Seed, 10)},
	}
	if difficulty := setup.Campaign.Difficulty; difficulty != "" {
		page.Rows[1].Text += ", " + difficulty
	}
	last := "Last turn"
	if rules := setup.Campaign; rules.Rules.RealTime {
		page.Rows[3], last = Row{Label: "Time", Text: moment(rules, v.Turn)}, "Last blow"
		if v.Floors == 1 && rules.HasClock() {
			page.Rows[1] = Row{Label: "Cycle", Text: narrate.Span(rules, int(rules.Rules.Beat))}
		}
	}
	if v.Outcome == view.Lost && a.run.lastBlows != "" {
		page.Rows = append(page.Rows, Row{}, Row{Label: last, Text: a.run.lastBlows, Tone: narrate.Bad})
	}
	return &menu{scene: scene, backdrop: setup.Campaign.Backdrop, page: page, wary: true, choices: fixed()}
}

func (a *App) showEnding() {
	m, run, path := a.ending(), a.run.session.Run(), a.run.path()
	setup, extra := run.Setup(), action("Messages", a.showMessages)
	if a.show(m); a.run.rewind != nil {
		m.page.Rows[0].Text = "None, in practice"
		m.back, m.choices = a.run.rewind, fixed(action("Back to the replay", a.run.rewind), extra)
		return
	}
	if label := run.Label(); label.Daily != "" {
		extra = action("Share the result", func() { a.share(label, play.VariantOf(setup.Campaign), run.Summary()) })
	}
	choices := []choice{
		action("New run", a.abandoning("Start a new run", func() { a.newRun(a.onOffer(setup.Campaign)) })),
		action("Retry this seed", a.abandoning("Retry", func() { a.start(setup, "") })),
	}
	if a.trouble() == nil && path != "" {
		choices = append(choices, action("Watch it", func() { a.watch(path, a.showTitle) }))
	}
	m.back, m.choices = a.showTitle, fixed(append(choices, extra, action("Title screen", a.showTitle))...)
}
