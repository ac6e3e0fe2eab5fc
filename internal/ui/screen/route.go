package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Route is how far a round has come.
type Route struct {
	Districts []District
	// Cleared is how many yards are, of all the Yards. A run that is lost ended in the next.
	Cleared, Yards int
	Outcome        view.Outcome
	// Bosses has the name of each yard's boss, which is empty for most.
	Bosses []string
	// Harm, if set, has the HP lost in each yard that was reached.
	Harm []int
	// Hero is its sprite. Bin and Linings are set once the run is over.
	Hero         string
	Bin, Linings []Prize
}

// District is yards in a row that have one name.
type District struct {
	Name, Look string
	// First counts the yards before it.
	First, Yards int
}

func (r *runScreen) route() *Route {
	v := r.session.View()
	route := &Route{Cleared: v.Floor - 1, Yards: v.Floors, Outcome: v.Outcome, Hero: v.Hero.Sprite()}
	if v.Yard.Cleared {
		route.Cleared++
	}
	if v.Outcome != view.Playing {
		route.Bin, route.Linings = binCards(v), liningCards(v.Linings)
	}
	for i, floor := range r.rules().Floors[:v.Floors] {
		if i == v.Floor-1 {
			floor = r.plan()
		}
		if last := len(route.Districts) - 1; last < 0 || route.Districts[last].Name != floor.Name {
			route.Districts = append(route.Districts, District{Name: floor.Name, Look: floor.Look, First: i})
		}
		route.Districts[len(route.Districts)-1].Yards++
		route.Bosses = append(route.Bosses, r.rules().BossOn(floor))
	}
	return route
}

// String gives the route in words, as far as it has come.
func (r *Route) String() string {
	var parts []string
	for _, d := range r.Districts {
		switch cleared := r.Cleared - d.First; {
		case cleared >= d.Yards:
			parts = append(parts, d.Name+" cleared")
		case cleared >= 0:
			parts = append(parts, fmt.Sprintf("%s %d of %d", d.Name, cleared, d.Yards))
		}
	}
	return strings.Join(parts, ", ")
}

// roundRows sum up a campaign of yards that is over. The rank comes first.
func roundRows(r *runScreen, route *Route) []Row {
	rules, seed := r.rules(), strconv.FormatUint(r.session.Setup().Seed, 10)
	if rules.Difficulty != "" {
		seed += ", on " + rules.Difficulty
	}
	for _, term := range startTerms(narrate.BinTitle(rules), rules.MissedCount) {
		seed += ", " + term
	}
	rows := []Row{{Label: "Rank", Text: narrate.Score(rules, r.session.View().Score), Tone: narrate.Warning}}
	if route.Outcome == view.Lost {
		place := fmt.Sprintf("Yard %d of %d, %s", route.Cleared+1, route.Yards, r.plan().Name)
		rows = append(rows, Row{Label: "Reached", Text: place, Picture: OfRoute})
	}
	for _, row := range append([]Row{{Label: "Bin", Text: Titles(route.Bin)}}, liningRows(route.Linings)...) {
		row.Picture = OfRoute
		rows = append(rows, row)
	}
	return append(rows,
		Row{Label: "Defeated", Text: strconv.Itoa(r.session.Run().Kills())},
		Row{Label: "Seed", Text: seed})
}

// DistrictOf returns the index of the one that has a yard, which is counted from 0.
func (r *Route) DistrictOf(yard int) int {
	return slices.IndexFunc(r.Districts, func(d District) bool { return yard < d.First+d.Yards })
}
