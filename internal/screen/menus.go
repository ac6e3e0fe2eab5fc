package screen

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/view"
)

func (a *App) inRun() bool { return a.run != nil && a.run.session.View().Outcome == view.Playing }

func (a *App) showTitle() {
	rules := a.config.Setup.Campaign
	choices := []choice{
		{"Play " + rules.Title, a.newRun},
		{"How to play", a.showHelp},
		{"Credits", a.showCredits},
		{"Quit", a.abandoning("Quit", a.quit)},
	}
	if a.inRun() {
		choices = slices.Replace(choices, 0, 1,
			choice{"Continue", func() { a.show(a.run) }},
			choice{"New run", a.abandoning("Start a new run", a.newRun)})
	}
	a.show(&menu{scene: TitleScene, page: Page{Subtitle: rules.About}, choices: fixed(choices...)})
}

// abandoning asks before doing something that would lose a run in progress.
func (a *App) abandoning(label string, do func()) func() {
	return func() {
		if !a.inRun() {
			do()
			return
		}
		a.push(&menu{
			page:    Page{Title: "Give up this run?", Subtitle: "It cannot be continued afterwards."},
			choices: fixed(choice{"Keep it", a.pop}, choice{label, do}),
			back:    a.pop,
		})
	}
}

func (a *App) showPause() {
	session := a.run.session
	a.push(&menu{
		page: Page{Title: "Paused", Subtitle: fmt.Sprintf("Turn %d · Seed %d", session.View().Turn, session.Setup().Seed)},
		back: a.pop,
		choices: func() []choice {
			zoom := "Zoom: off"
			if a.zoom {
				zoom = "Zoom: on"
			}
			return []choice{
				{"Resume", a.pop},
				{"How to play", a.showHelp},
				{"Messages", a.showMessages},
				{zoom, func() { a.zoom = !a.zoom }},
				{"Title screen", a.showTitle},
				{"Quit", a.abandoning("Quit", a.quit)},
			}
		},
	})
}

func (a *App) showEnding() {
	setup, v := a.run.session.Setup(), a.run.session.View()
	scene, page := WinScene, Page{Title: "You win!", Subtitle: setup.Campaign.Ending}
	if v.Outcome == view.Lost {
		scene, page = LossScene, Page{Title: "Binned", Subtitle: narrate.Cause(setup.Campaign, v)}
	}
	page.Rows = []Row{
		{Label: "Score", Text: strconv.Itoa(v.Score), Tone: narrate.Warning},
		{Label: "Floor", Text: fmt.Sprintf("%d of %d", v.Floor, v.Floors)},
		{Label: "Defeated", Text: strconv.Itoa(a.run.kills)},
		{Label: "Turns", Text: strconv.Itoa(v.Turn)},
		{Label: "Seed", Text: strconv.FormatUint(setup.Seed, 10)},
	}
	if messages := a.run.log.messages; v.Outcome == view.Lost {
		// The last message only says that the hero fell.
		page.Rows = append(page.Rows, Row{})
		for _, message := range messages[max(0, len(messages)-3) : len(messages)-1] {
			page.Rows = append(page.Rows, Row{Label: fmt.Sprintf("Turn %d", message.Turn), Text: message.Text, Tone: message.Tone})
		}
	}
	a.show(&menu{scene: scene, page: page, back: a.showTitle, choices: fixed(
		choice{"New run", a.newRun},
		choice{"Retry this seed", func() { a.start(setup) }},
		choice{"Messages", a.showMessages},
		choice{"Title screen", a.showTitle},
	)})
}
