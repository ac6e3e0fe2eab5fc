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

// title is the title screen, which leads to everything else.
type title struct {
	ui      *ui
	lineup  *lineup
	runs    *runs
	history *history
	daily   *daily
	stages  *stageList
	// fresh says that the player has asked for the first run, so no other is suggested.
	fresh     bool
	helpTopic int // an index into the campaigns
}

func (t *title) show() {
	_ = t.runs.saveAgain() // the frame shows any trouble that remains
	first := t.continueChoices()
	m := &menu{scene: TitleScene, page: Page{Subtitle: t.lineup.first.Campaign.About}}
	m.choices = func() []choice { return slices.Concat(first, t.choices()) }
	if t.fresh && !t.lineup.seedUsed {
		m.page.Selected = len(first)
	}
	t.ui.stack.show(m)
}

// continueChoices has the run that is under way, or else the latest that can be resumed, if any.
func (t *title) continueChoices() []choice {
	records := t.history.records(recentRuns)
	if r := t.runs.current; t.runs.underWay() {
		note := r.rules().Title + ", " + floorTitle(r.session.View())
		return []choice{{label: "Continue", do: t.runs.carryOn, note: note}}
	}
	index := slices.IndexFunc(records, func(r store.Record) bool { return r.Resumable })
	if index < 0 {
		return nil
	}
	r := records[index]
	resume := t.runs.askFirst("Continue", func() { t.runs.resume(r.ID) })
	return []choice{{label: "Continue", do: resume, note: r.Title + ", after " + length(r.Variant, r.Turns) + "."}}
}

func (t *title) choices() []choice {
	u := t.ui
	choices := []choice{t.offer(&t.lineup.first.Campaign)}
	for i := range t.lineup.others {
		choices = append(choices, t.offer(&t.lineup.others[i]))
	}
	if u.host != Terminal {
		choices = append(choices, choice{
			label: "World One", note: "Four stages of running and jumping.",
			do: t.stages.show, help: func() { showChuteHelp(u) },
		})
	}
	if t.daily.rules != nil {
		date, _ := t.daily.today()
		start := t.runs.askFirst("Start a new run", t.daily.play)
		choices = append(choices, choice{label: "Daily run", do: start, note: "The same for everyone on " + date + "."})
	}
	if t.history.store != nil {
		choices = append(choices, choice{label: "History", do: t.history.show, note: "Past runs, to watch or retry."})
	}
	choices = append(choices,
		t.helpChoice(),
		action("Settings", func() { showSettings(u) }),
		action("Credits", func() { u.stack.push(credits()) }))
	return append(choices, t.runs.quitChoices()...)
}

func (t *title) helpChoice() choice {
	all := t.lineup.campaigns()
	c := action("How to play", func() { showHelp(t.ui, all[t.helpTopic]) })
	c.help = c.do
	if len(all) > 1 {
		c.value = all[t.helpTopic].Title
		c.adjust = func(by int) { t.helpTopic = wrapped(t.helpTopic, by, len(all)) }
	}
	return c
}

// cycles are the lengths that the menu offers for a real-time clock.
var cycles = []time.Duration{3 * time.Second, 5 * time.Second, 7 * time.Second, 10 * time.Second}

// offer is the choice that plays a campaign, and sets its difficulty or cycle.
func (t *title) offer(rules **campaign.Campaign) choice {
	now := *rules
	c := action("Play "+now.Title, t.runs.askFirst("Start a new run", func() { t.runs.start(t.lineup.next(*rules), "") }))
	c.help = func() { showHelp(t.ui, now) }
	c.note = narrate.Count(len(now.Floors), "floor") + "."
	switch {
	case len(now.Difficulties) > 1:
		c.value = now.Difficulty
		c.note = "A Beat every " + narrate.Span(now, int(now.Rules.Beat)) + "."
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
	case now != t.lineup.first.Campaign:
		c.note = now.About
	}
	return c
}
