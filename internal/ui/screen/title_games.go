package screen

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// showOtherGames opens the list of all that the title screen does not lead with.
func (t *title) showOtherGames() {
	stack := &t.ui.stack
	m := &menu{scene: TitleScene, page: Page{Title: "More games"}, back: stack.pop}
	m.choices = func() []choice {
		return slices.Concat(t.otherGames(), t.mods.gameChoices(), t.otherHelp(), []choice{action("Back", stack.pop)})
	}
	stack.push(m)
}

func (t *title) otherGames() (choices []choice) {
	for i := range t.lineup.others {
		choices = append(choices, t.offer(&t.lineup.others[i]))
	}
	if t.ui.host != Terminal {
		choices = append(choices, choice{
			label: "World One", note: "Four stages of running and jumping.",
			do: t.stages.show, help: func() { showChuteHelp(t.ui) },
		})
	}
	for _, d := range t.dailies[min(1, len(t.dailies)):] {
		choices = append(choices, d.choice(d.rules.Title+" daily"))
	}
	return choices
}

// otherHelp has the choice that opens the help of any other campaign, if there are some.
func (t *title) otherHelp() []choice {
	others := t.lineup.others
	if len(others) == 0 {
		return nil
	}
	c := action("How to play", func() { t.lessons.showHelp(others[t.helpTopic]) })
	c.help = c.do
	c.value = others[t.helpTopic].Title
	c.adjust = func(by int) { t.helpTopic = wrapped(t.helpTopic, by, len(others)) }
	return []choice{c}
}

// extent says how long a run of a campaign would be.
func (l *lineup) extent(rules *campaign.Campaign) string {
	floors := len(rules.Floors)
	if l.setup(rules, 0).Map != nil {
		floors = 1
	}
	if !rules.HasYards() {
		return narrate.Count(floors, "floor") + "."
	}
	yards := narrate.Count(floors, "yard")
	if rules.Difficulty == "" {
		return yards + "."
	}
	return yards + ", " + rules.Difficulty + "."
}

// hardness says what a campaign's difficulty comes to.
func hardness(rules *campaign.Campaign) string {
	switch more := cmp.Or(rules.Yards.ThreatPercent, 100) - 100; {
	case !rules.HasYards():
		return "A Beat every " + narrate.Span(rules, int(rules.Rules.Beat)) + "."
	case more > 0:
		return fmt.Sprintf("%d%% more rubbish in each yard.", more)
	case more < 0:
		return fmt.Sprintf("%d%% less rubbish in each yard.", -more)
	}
	return "The usual rubbish in each yard."
}

// cycles are the lengths that the menu offers for a real-time clock.
var cycles = []time.Duration{3 * time.Second, 5 * time.Second, 7 * time.Second, 10 * time.Second}

// offer is the choice that plays a campaign, and sets its difficulty or cycle.
func (t *title) offer(rules **campaign.Campaign) choice {
	now := *rules
	c := action("Play "+now.Title, t.runs.askFirst("Start a new run", func() { t.lessons.play(*rules) }))
	c.help = func() { showHelp(t.ui, now) }
	c.note = t.lineup.extent(now)
	switch {
	case len(now.Difficulties) > 1:
		c.value = now.Difficulty
		c.note = hardness(now)
		c.adjust = func(by int) {
			index := slices.IndexFunc(now.Difficulties, func(d campaign.Difficulty) bool { return d.Name == now.Difficulty })
			*rules, _ = now.WithDifficulty(now.Difficulties[wrapped(index, by, len(now.Difficulties))].Name) // it has that one
			t.menu.page.Subtitle = t.subtitle()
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
