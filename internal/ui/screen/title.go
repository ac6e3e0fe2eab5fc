package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
)

// title is the title screen, which leads to everything else.
type title struct {
	ui      *ui
	lineup  *lineup
	runs    *runs
	history *history
	lessons *collection
	// dailies are the one on the title screen, and then those among the other games.
	dailies []*dailyRun
	stages  *stageList
	inbox   *inbox
	mods    *modList
	// menu is the latest that was shown.
	menu *menu
	// fresh says that the player has asked for the first run, so no other is suggested.
	fresh     bool
	helpTopic int // an index into the other campaigns
}

func (t *title) show() {
	t.runs.takeBack()
	_ = t.runs.saveAgain() // the frame shows any trouble that remains
	resume, kept := t.continueChoices(), t.mods.titleChoices()
	m := &menu{scene: TitleScene}
	m.page.Leads = len(resume) + len(t.waysIn())
	m.page.Subtitle = t.subtitle()
	m.choices = func() []choice { return slices.Concat(resume, t.waysIn(), t.sharedChoices(), t.lesserChoices(kept)) }
	t.menu = m
	if t.fresh && !t.lineup.seedUsed {
		m.page.Selected = len(resume)
	}
	t.ui.stack.show(m)
}

// continueChoices has the run that is under way, or else the latest that can be resumed, if any.
func (t *title) continueChoices() []choice {
	r, found := t.history.latest()
	if r := t.runs.current; t.runs.underWay() {
		note := r.rules().Title + ", " + floorTitle(r.session.View())
		return []choice{{label: "Continue", do: t.runs.carryOn, note: note}}
	}
	if !found {
		return nil
	}
	note := r.Title + ", after " + length(r.Variant, r.Turns) + "."
	if r.Yards {
		note = fmt.Sprintf("%s, in yard %d.", r.Title, r.Yard)
	}
	resume := t.runs.askFirst("Continue", func() { t.runs.resume(r.ID) })
	return []choice{{label: "Continue", do: resume, note: note}}
}

// waysIn start a run. A campaign of yards is simply Play, and has its difficulty further down.
func (t *title) waysIn() []choice {
	play := t.offer(&t.lineup.first.Campaign)
	if rules := t.lineup.first.Campaign; rules.HasYards() {
		play = choice{label: "Play", do: play.do, help: play.help, note: rules.Title + ": " + t.lineup.extent(rules)}
		if asked, _ := t.lineup.askedOf(rules); asked != (campaign.Start{}) && !t.lineup.seedUsed {
			play.note = rules.Title + ": " + strings.Join(askedTerms(rules, asked), ", ") + "."
		}
	}
	if len(t.dailies) == 0 {
		return []choice{play}
	}
	return []choice{play, t.dailies[0].choice("Daily run")}
}

func (t *title) lesserChoices(mods []choice) (choices []choice) {
	u, rules := t.ui, t.lineup.first.Campaign
	if rules.HasYards() && len(rules.Difficulties) > 1 {
		c := t.offer(&t.lineup.first.Campaign)
		c.label = "Difficulty"
		c.do = func() { c.adjust(1) }
		choices = append(choices, c)
	}
	if len(t.otherGames()) > 0 {
		choices = append(choices, choice{label: "More games", do: t.showOtherGames, note: "Other ways to take the bins out."})
	}
	choices = append(choices, mods...)
	choices = append(choices, t.entryChoice())
	choices = append(choices, almanacChoices(u, rules, nil)...)
	if t.history.store != nil {
		choices = append(choices, choice{label: "History", do: t.history.open, note: "Past runs, to watch or retry."})
	}
	choices = append(choices,
		action("How to play", func() { t.lessons.showHelp(rules) }),
		action("Settings", func() { showSettings(u) }),
		action("Credits", func() { u.stack.push(credits()) }))
	return append(choices, t.runs.quitChoices()...)
}
