package screen

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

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
