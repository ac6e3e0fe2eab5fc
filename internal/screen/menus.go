package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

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
		choices = append(choices, action("Continue", func() { a.show(a.run) }))
	}
	choices = append(choices, a.offer(&a.config.Setup.Campaign))
	for i := range a.config.Others {
		choices = append(choices, a.offer(&a.config.Others[i]))
	}
	world := choice{label: "World One", do: a.showWorld, help: a.showChuteHelp, note: "Four stages of running and jumping."}
	return append(choices, world, a.helpChoice(), action("Sound", a.showSound), action("Credits", a.showCredits), action("Quit", a.abandoning("Quit", a.quit)))
}

func (a *App) helpChoice() choice {
	all := append([]*campaign.Campaign{a.config.Setup.Campaign}, a.config.Others...)
	c := action("How to play", func() { a.showHelpFor(all[a.helpTopic]) })
	if c.help = c.do; len(all) > 1 {
		c.value, c.adjust = all[a.helpTopic].Title, func(by int) { a.helpTopic = wrapped(a.helpTopic, by, len(all)) }
	}
	return c
}

// cycles are the lengths that the menu offers for a real-time clock.
var cycles = []time.Duration{3 * time.Second, 5 * time.Second, 7 * time.Second, 10 * time.Second}

// offer is the choice that plays a campaign, and sets its difficulty or cycle.
func (a *App) offer(rules **campaign.Campaign) choice {
	now := *rules
	c := action("Play "+now.Title, a.abandoning("Start a new run", func() { a.newRun(*rules) }))
	c.help = func() { a.showHelpFor(now) }
	switch {
	case len(now.Difficulties) > 1:
		c.value, c.note = now.Difficulty, "A Beat every "+narrate.Span(now, int(now.Rules.Beat))+"."
		c.adjust = func(by int) {
			index := slices.IndexFunc(now.Difficulties, func(d campaign.Difficulty) bool { return d.Name == now.Difficulty })
			*rules, _ = now.WithDifficulty(now.Difficulties[wrapped(index, by, len(now.Difficulties))].Name) // it has that one
		}
	case now.Cycle() > 0:
		c.value = narrate.Span(now, int(now.Rules.Beat))
		c.note = "In real time, with a spell every " + c.value + "."
		c.adjust = func(by int) {
			index, listed := slices.BinarySearch(cycles, now.Cycle())
			if !listed && by > 0 {
				index--
			}
			*rules, _ = now.WithCycle(cycles[wrapped(index, by, len(cycles))]) // all are in range
		}
	case now != a.config.Setup.Campaign:
		c.note = now.About
	}
	return c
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
			choices: fixed(action("Keep it", a.pop), action(label, do)),
			back:    a.pop,
		})
	}
}

// moment names a turn, or in real time gives its minutes and seconds.
func moment(rules *campaign.Campaign, turn int) string {
	if seconds := campaign.Duration(turn) / time.Second; rules.Rules.RealTime {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("Turn %d", turn)
}

func (a *App) showPause() {
	session := a.run.session
	a.push(&menu{
		page: Page{Title: "Paused", Subtitle: fmt.Sprintf("%s · Seed %d", moment(a.rules(), session.View().Turn), session.Setup().Seed)},
		back: a.pop,
		choices: func() []choice {
			zoom := "Zoom: off"
			if a.zoom {
				zoom = "Zoom: on"
			}
			return []choice{
				action("Resume", a.pop),
				action("How to play", a.showHelp),
				action("Messages", a.showMessages),
				action(zoom, func() { a.zoom = !a.zoom }),
				action("Sound", a.showSound),
				action("Title screen", a.showTitle),
				action("Quit", a.abandoning("Quit", a.quit)),
			}
		},
	})
}

func (a *App) showEnding() {
	setup, v := a.run.session.Setup(), a.run.session.View()
	scene, page := WinScene, Page{Title: "You win!", Subtitle: setup.Campaign.Ending}
	if v.Outcome == view.Lost {
		scene, page = LossScene, Page{Title: cmp.Or(setup.Campaign.LossTitle, "Binned"), Subtitle: narrate.Cause(setup.Campaign, v)}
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
	last := "Last turn"
	if rules := setup.Campaign; rules.Rules.RealTime {
		page.Rows[3], last = Row{Label: "Time", Text: moment(rules, v.Turn)}, "Last blow"
		if v.Floors == 1 && rules.HasClock() {
			page.Rows[1] = Row{Label: "Cycle", Text: narrate.Span(rules, int(rules.Rules.Beat))}
		}
	}
	if v.Outcome == view.Lost {
		page.Rows = append(page.Rows, Row{}, Row{Label: last, Text: a.run.lastBlows, Tone: narrate.Bad})
	}
	a.show(&menu{scene: scene, backdrop: setup.Campaign.Backdrop, page: page, wary: true, back: a.showTitle, choices: fixed(
		action("New run", func() { a.newRun(setup.Campaign) }),
		action("Retry this seed", func() { a.start(setup) }),
		action("Messages", a.showMessages),
		action("Title screen", a.showTitle),
	)})
}
