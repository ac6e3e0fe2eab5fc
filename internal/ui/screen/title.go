package screen

import (
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// recentRuns is how far back the title screen looks for one to continue.
const recentRuns = 20

func (a *App) showTitle() {
	var first []choice
	_ = a.trouble() // the frame shows any that remains
	records := a.records(recentRuns)
	if index := slices.IndexFunc(records, func(r store.Record) bool { return r.Resumable }); a.inRun() {
		first = []choice{{label: "Continue", do: a.carryOn, note: a.rules().Title + ", " + floorTitle(a.run.session.View())}}
	} else if index >= 0 {
		r := records[index]
		first = []choice{{label: "Continue", do: a.abandoning("Continue", func() { a.resume(r.ID) }), note: r.Title + ", after " + length(r.Variant, r.Turns) + "."}}
	}
	title := &menu{scene: TitleScene, page: Page{Subtitle: a.config.Setup.Campaign.About}, choices: func() []choice { return a.titleChoices(first) }}
	if a.config.Fresh && !a.seedUsed {
		title.page.Selected = len(first)
	}
	a.show(title)
}

// campaigns lists those on offer.
func (a *App) campaigns() []*campaign.Campaign {
	return append([]*campaign.Campaign{a.config.Setup.Campaign}, a.config.Others...)
}

// onOffer returns today's form of a campaign, which a stored run may be older than.
func (a *App) onOffer(rules *campaign.Campaign) *campaign.Campaign {
	for _, offered := range a.campaigns() {
		if offered.Name == rules.Name && offered.Title == rules.Title && offered.Rules.Beat == rules.Rules.Beat {
			return offered
		}
	}
	return rules
}

func (a *App) titleChoices(first []choice) []choice {
	choices := slices.Clone(first)
	choices = append(choices, a.offer(&a.config.Setup.Campaign))
	for i := range a.config.Others {
		choices = append(choices, a.offer(&a.config.Others[i]))
	}
	if a.config.Host != Terminal {
		choices = append(choices, choice{label: "World One", do: a.showWorld, help: a.showChuteHelp, note: "Four stages of running and jumping."})
	}
	if a.config.Daily != nil {
		date, _ := a.today()
		choices = append(choices, choice{label: "Daily run", do: a.abandoning("Start a new run", a.playDaily), note: "The same for everyone on " + date + "."})
	}
	if a.config.Store != nil {
		choices = append(choices, choice{label: "History", do: a.showHistory, note: "Past runs, to watch or retry."})
	}
	choices = append(choices, a.helpChoice(), action("Settings", a.showSettings), action("Credits", a.showCredits))
	return append(choices, a.quitting()...)
}

func (a *App) helpChoice() choice {
	all := a.campaigns()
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
	c.help, c.note = func() { a.showHelpFor(now) }, narrate.Count(len(now.Floors), "floor")+"."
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
