package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/recap"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// highlightOf has the words for a Beat, and no board.
func highlightOf(beat *recap.Beat) Highlight {
	v := beat.Turn().Before
	h := Highlight{Place: fmt.Sprintf("Yard %d", v.Floor), Headline: headline(beat), Story: story(beat)}
	if v.Yard.Title != "" {
		h.Place += ": " + v.Yard.Title
	}
	if fired := firedOn(beat); fired != nil {
		h.Can = new(canCard(v.Rules.Campaign, view.KnownCan(fired), ""))
	}
	return h
}

func headline(beat *recap.Beat) string {
	kills, boss := len(beat.Kills), beat.Boss()
	switch {
	case boss != nil && kills > 1:
		return fmt.Sprintf("The %s and %d more", boss.Name, kills-1)
	case boss != nil:
		return "The end of the " + boss.Name
	case kills > 1:
		return fmt.Sprintf("%d kills at once", kills)
	case kills == 1:
		return fmt.Sprintf("A kill, and %d damage", beat.Damage)
	}
	return fmt.Sprintf("%d damage at once", beat.Damage)
}

// story says what did the killing, and at what cost.
func story(beat *recap.Beat) string {
	turn := beat.Turn()
	var said []string
	stolen := ""
	if fired := firedOn(beat); fired != nil && turn.Action.Verb == view.Counter {
		stolen = narrate.CanName(fired)
		said = append(said, "You countered with "+stolen+".")
	}
	if len(beat.Kills) > 0 {
		said = append(said, killers(beat.Kills, stolen))
	}
	cost := "You lost no HP."
	if beat.Harm > 0 {
		cost = fmt.Sprintf("You lost %d HP.", beat.Harm)
	}
	return strings.Join(append(said, cost), " ")
}

// firedOn returns the hero's first spell of a Beat, or nil.
func firedOn(beat *recap.Beat) *content.Spell {
	for _, e := range beat.Turn().Events {
		if e.Type == view.Cast && e.Subject.ID == view.HeroID && e.Spell.Trigger == nil {
			return e.Spell
		}
	}
	return nil
}

// killers is as in "Fizz killed 3, and the drain 1." A can that has just been named is "it".
func killers(kills []recap.Kill, named string) string {
	var names []string
	count := map[string]int{}
	for _, kill := range kills {
		name := killer(kill.Blow)
		if name == named {
			name = "it"
		}
		if count[name] == 0 {
			names = append(names, name)
		}
		count[name]++
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(count[b], count[a]) })
	if len(names) == 1 {
		all := [...]string{"made the kill", "killed both", "killed them all"}[min(len(kills), 3)-1]
		return narrate.Capital(names[0]) + " " + all + "."
	}
	tolls := []string{fmt.Sprintf("%s killed %d", narrate.Capital(names[0]), count[names[0]])}
	for _, name := range names[1:] {
		tolls = append(tolls, fmt.Sprintf("%s %d", name, count[name]))
	}
	last := len(tolls) - 1
	return strings.Join(tolls[:last], ", ") + ", and " + tolls[last] + "."
}

func killer(blow view.Event) string {
	dealer := blow.Object.Creature
	switch {
	case blow.Tile != nil:
		return "the " + blow.Tile.Name
	case blow.Status != nil:
		return strings.ToLower(blow.Status.Title)
	case blow.IsCollision():
		return "collisions"
	case blow.Spell == nil:
		return "blows"
	case blow.Object.ID == view.HeroID:
		return narrate.CanName(blow.Spell)
	case dealer != nil && (dealer.IsProp() || dealer.IsTrap()):
		return "the " + dealer.Name
	}
	return "their own side"
}

// harmByYard lists the HP lost in each yard, a district at a time.
func (r *Route) harmByYard() string {
	var districts []string
	for _, d := range r.Districts {
		var yards []string
		for _, harm := range r.Harm[min(d.First, len(r.Harm)):min(d.First+d.Yards, len(r.Harm))] {
			yards = append(yards, strconv.Itoa(harm))
		}
		if len(yards) > 0 {
			districts = append(districts, strings.Join(yards, ", "))
		}
	}
	return strings.Join(districts, "; ") + " (by yard)"
}
