package screen

import (
	"fmt"
	"strconv"

	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/view"
)

func (a *App) inRun() bool { return a.run != nil && a.run.session.View().Outcome == view.Playing }

func (a *App) showTitle() {
	a.show(&menu{scene: TitleScene, page: Page{Subtitle: a.config.Setup.Campaign.About}, choices: a.titleChoices})
}

func (a *App) titleChoices() (choices []choice) {
	if a.inRun() {
		choices = append(choices, choice{"Continue", func() { a.show(a.run) }})
	}
	offer := func(rules **campaign.Campaign) {
		choices = append(choices, choice{"Play " + (*rules).Title, a.abandoning("Start a new run", func() { a.newRun(*rules) })})
		if len((*rules).Difficulties) > 1 {
			choices = append(choices, choice{
				fmt.Sprintf("Difficulty: %s (Beat of %d)", (*rules).Difficulty, (*rules).Rules.Beat),
				func() { *rules = (*rules).WithNextDifficulty() },
			})
		}
	}
	offer(&a.config.Setup.Campaign)
	for i := range a.config.Others {
		offer(&a.config.Others[i])
	}
	return append(choices, choice{"How to play", a.showHelp}, choice{"Credits", a.showCredits}, choice{"Quit", a.abandoning("Quit", a.quit)})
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
	if difficulty := setup.Campaign.Difficulty; difficulty != "" {
		page.Rows[1].Text += ", " + difficulty
	}
	if v.Outcome == view.Lost {
		page.Rows = append(page.Rows, Row{}, Row{Label: "Last turn", Text: a.run.lastBlows, Tone: narrate.Bad})
	}
	a.show(&menu{scene: scene, page: page, back: a.showTitle, choices: fixed(
		choice{"New run", func() { a.newRun(setup.Campaign) }},
		choice{"Retry this seed", func() { a.start(setup) }},
		choice{"Messages", a.showMessages},
		choice{"Title screen", a.showTitle},
	)})
}
