package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
)

// Verb is a kind of action.
type Verb uint8

// The verbs. A step may turn into opening a door or bumping an enemy.
const (
	Wait Verb = iota
	Step
	Counter
	Take
	// Ride is a whole ride down the chute underfoot, or the one between two yards.
	Ride
	// Rewind goes back to the start of a count.
	Rewind

	// These are for between yards. Enter goes on to the yard that is its Pick. Claim puts the
	// can or the tab that is the prize in a Slot, and Keep the stolen can that is its Pick. Line takes
	// the lining that is its Pick. Recycle gives up the prize for HP. Arrange gives the cans an Order.
	Enter
	Claim
	Line
	Recycle
	Keep
	Arrange
)

// IsChoice reports whether it is for between yards.
func (v Verb) IsChoice() bool { return v >= Enter }

// IsYardOnly reports whether it is a rewind or a choice. Only yards have those, and nobody acts in one.
func (v Verb) IsYardOnly() bool { return v == Rewind || v.IsChoice() }

// Order has the slots that the cans come from, front first, and then zeros.
type Order [campaign.MaxCans]uint8

// ChuteOutcome is how a ride ended.
type ChuteOutcome uint8

// The outcomes. Giving up forfeits the can, or it would undo any fall in the making.
// A first fall is told in the same way.
const (
	GaveUp ChuteOutcome = iota
	Through
	WithCan
)

var rideNames = []string{GaveUp: "chute quit", Through: "chute through", WithCan: "chute can"}

// Action is what a body does with its turn. A wait or a counter may have a
// direction to face.
type Action struct {
	Verb Verb
	Way  grid.Direction
	// Slot is the place in the bin that a take fills, from 1 at the front.
	Slot    int
	Outcome ChuteOutcome
	Order   Order
	// Pick is one of the things on offer, from 1.
	Pick int
}

// StepTo returns the action of stepping one way.
func StepTo(way grid.Direction) Action { return Action{Verb: Step, Way: way} }

// String returns the action's name on the pipe, which never changes.
func (a Action) String() string {
	name := "wait"
	switch a.Verb {
	case Step:
		return a.Way.String()
	case Take:
		return "take " + strconv.Itoa(a.Slot)
	case Rewind:
		return "rewind"
	case Enter:
		return "yard " + strconv.Itoa(a.Pick)
	case Claim:
		return "prize " + strconv.Itoa(a.Slot)
	case Line:
		return "lining " + strconv.Itoa(a.Pick)
	case Recycle:
		return "recycle"
	case Keep:
		return "keep " + strconv.Itoa(a.Pick) + " " + strconv.Itoa(a.Slot)
	case Arrange:
		return a.Order.action()
	case Ride:
		return rideNames[a.Outcome]
	case Counter:
		name = "counter"
	case Wait:
	}
	if a.Way != 0 {
		name += " " + a.Way.String()
	}
	return name
}

func (o Order) action() string {
	words := []string{"order"}
	for _, slot := range o {
		if slot > 0 {
			words = append(words, strconv.Itoa(int(slot)))
		}
	}
	return strings.Join(words, " ")
}

// parseNumbered reads an action that is a word and then any numbers.
func parseNumbered(words []string) (Action, bool) {
	if len(words) == 0 {
		return Action{}, false
	}
	var numbers []int
	for _, word := range words[1:] {
		number, err := strconv.Atoi(word)
		if err != nil {
			return Action{}, false
		}
		numbers = append(numbers, number)
	}
	switch verb, count := words[0], len(numbers); {
	case verb == "rewind" && count == 0:
		return Action{Verb: Rewind}, true
	case verb == "take" && count == 1:
		return Action{Verb: Take, Slot: numbers[0]}, true
	case verb == "yard" && count == 1:
		return Action{Verb: Enter, Pick: numbers[0]}, true
	case verb == "prize" && count == 1:
		return Action{Verb: Claim, Slot: numbers[0]}, true
	case verb == "lining" && count == 1:
		return Action{Verb: Line, Pick: numbers[0]}, true
	case verb == "recycle" && count == 0:
		return Action{Verb: Recycle}, true
	case verb == "keep" && count == 2:
		return Action{Verb: Keep, Pick: numbers[0], Slot: numbers[1]}, true
	case verb == "order" && count > 0 && count <= len(Order{}):
		action := Action{Verb: Arrange}
		for place, slot := range numbers {
			action.Order[place] = uint8(slot)
		}
		return action, slices.Min(numbers) >= 1 && slices.Max(numbers) <= len(Order{})
	}
	return Action{}, false
}

// ParseAction reads an action's name, in any letter case and spacing.
func ParseAction(text string) (Action, bool) {
	words := strings.Fields(strings.ToLower(text))
	name := strings.Join(words, " ")
	if action, isNumbered := parseNumbered(words); isNumbered {
		return action, true
	}
	if outcome := slices.Index(rideNames, name); outcome >= 0 {
		return Action{Verb: Ride, Outcome: ChuteOutcome(outcome)}, true
	}
	for _, verb := range [...]Verb{Wait, Step, Counter} {
		for way := range grid.West + 1 {
			if action := (Action{Verb: verb, Way: way}); name == action.String() && (verb != Step || way != 0) {
				return action, true
			}
		}
	}
	return Action{}, false
}
