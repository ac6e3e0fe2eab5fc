// Package outlook sums up the rules' forecast for a player: what each step would cost, and
// what each enemy is about to do. It judges nothing by itself.
package outlook

import (
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Previewer tries an action, as [game.Forecaster.Preview] does.
type Previewer func(view.Action) (game.Preview, error)

// Step is what a direction key would lead to.
type Step struct {
	Way grid.Direction
	// To is the tile that way, whether or not the hero would get there.
	To    image.Point
	Harm  int
	Fatal bool
	// UsesShield says that the hero's shield would take a hit.
	UsesShield bool
	// Clears says that it would finish a yard.
	Clears bool
	// Kills is how many enemies would die in that turn, in a yard.
	Kills int
	// Shove is where it would send the body that is in the way, if anywhere.
	Shove *Course
}

// Costs reports whether it would take HP or a shield.
func (s Step) Costs() bool { return s.Harm > 0 || s.UsesShield }

// Outcome returns what any action would lead to, as a step that goes nowhere.
func Outcome(v *view.View, p *game.Preview) Step {
	step := Step{To: v.Hero.At, Harm: p.Harm, Fatal: p.Outcome == view.Lost, Clears: Clears(p)}
	step.UsesShield = UsesShield(p)
	if v.Yard != nil {
		_, step.Kills = toll(v, p)
	}
	return step
}

// Steps returns those that are legal, from north round to west.
func Steps(v *view.View, preview Previewer) (steps []Step) {
	for _, way := range grid.Directions() {
		p, err := preview(view.StepTo(way))
		if err != nil {
			continue
		}
		step := Outcome(v, &p)
		step.Way, step.To = way, way.Step(v.Hero.At)
		courses := Courses(&p)
		if len(courses) > 0 && courses[0].From == step.To && courses[0].Way == way && v.HasBody(step.To) {
			step.Shove = &courses[0]
		}
		steps = append(steps, step)
	}
	return steps
}

// UsesShield reports whether the hero's shield would take a hit, in a fight that then goes on.
func UsesShield(p *game.Preview) bool { return !Clears(p) && slices.ContainsFunc(p.Events, hitsShield) }

func hitsShield(e view.Event) bool { return e.Type == view.Blocked && e.Subject.ID == view.HeroID }

// Deed is the main thing that an enemy is about to do.
type Deed uint8

// The deeds, from the least pressing to the most.
const (
	Sleeps Deed = iota
	// Held is kept from acting by a status.
	Held
	Waits
	Moves
	// MayMark says that it can mark for the next Beat, and Marks that it will in this turn.
	MayMark
	Marks
	// Looms has marks that are not yet due.
	Looms
	// Fires has marks that are about to land.
	Fires
	Strikes
	// Flees is on its way to a hatch, and Escapes would go down it.
	Flees
	Escapes
	// Dies does so before it does anything else.
	Dies
)

// Intent is an enemy, a trap or a fuse, and its part in the coming turn.
type Intent struct {
	view.Body
	Deed Deed
	// Title is its name, and Says its deed, in words.
	Title, Says string
	// Harm is the damage that it would deal to the hero, and Wound what it would lose.
	Harm, Wound int
	// Mend is the HP that it would gain.
	Mend int
	// ByHero is the part of Wound that is the hero's doing.
	ByHero int
	// Counterable says that a counter would take its spell.
	Counterable bool
	// Swallowed says that the action being previewed is that counter, in a yard.
	Swallowed bool
	// Parries says that it would be hit, and lose nothing.
	Parries bool
	// HitsShield says that the hero's shield would take a hit of its dealing.
	HitsShield bool
	// robs says that it would take a tab or a can.
	robs bool
	// stopped says that it would be given a status that keeps it from acting, before it has acted.
	stopped bool
	// landsIn is the turns until marks that loom are due.
	landsIn int
	// cutShort says that the forecast ends at the hero's death, and so may not reach its turn.
	cutShort bool
}

// Intents returns those of the enemies in sight and of the traps that are about to fire, in
// the order that they act. With no preview, as in real time, they come from the view alone.
func Intents(v *view.View, p *game.Preview) (intents []Intent) {
	places := map[view.ID]int{}
	for i, id := range v.Order {
		places[id] = i
	}
	marking, early := map[view.ID]bool{}, map[view.ID]int{}
	for _, mark := range v.Marks {
		marking[mark.Source.ID] = marking[mark.Source.ID] || !mark.Flying
		if mark.Looms() {
			early[mark.Source.ID] = mark.In
		}
	}
	for _, body := range slices.Concat(v.Enemies, v.Traps) {
		if body.HP > 0 || marking[body.ID] || !body.Creature.IsTrap() {
			intent := Intent{Body: body, Deed: standing(body, marking[body.ID]), Counterable: body.ID == v.Attacker}
			intent.landsIn = early[body.ID]
			if intent.landsIn > 0 {
				intent.Deed = Looms
			}
			intents = append(intents, intent)
		}
	}
	slices.SortFunc(intents, func(a, b Intent) int { return places[a.ID] - places[b.ID] })
	if p != nil {
		foresee(intents, p)
	}
	for i := range intents {
		intents[i].Swallowed = v.Yard != nil && intents[i].Counterable && p != nil && p.Swallowed != nil
		intents[i].cutShort = p != nil && p.Outcome == view.Lost
		intents[i].Title = narrate.Capital(intents[i].Kind)
		intents[i].Says = intents[i].String()
	}
	return intents
}

// standing returns what shows of a body's intent without a forecast.
func standing(body view.Body, hasMarks bool) Deed {
	switch {
	case body.WindUp > 0:
		return Strikes
	case hasMarks:
		return Fires
	case body.Hatch > 0:
		return Flees
	case body.MayMark:
		return MayMark
	case slices.ContainsFunc(body.Statuses, func(s view.Status) bool { return s.NoActions }):
		return Held
	case body.Awareness == brain.Unaware:
		return Sleeps
	}
	return Waits
}

func foresee(intents []Intent, p *game.Preview) {
	byID, acted := map[view.ID]*Intent{}, map[view.ID]bool{}
	for i := range intents {
		byID[intents[i].ID] = &intents[i]
		intents[i].Mend = p.MendOf(intents[i].ID)
	}
	for _, wound := range p.Wounds {
		if intent := byID[wound.ID]; intent != nil {
			intent.Wound = wound.HP
			intent.ByHero = wound.ByHero
		}
	}
	for _, parry := range Parries(p) {
		if intent := byID[parry.Body.ID]; intent != nil {
			intent.Parries = true
		}
	}
	for _, e := range p.Events {
		doer := e.Subject.ID
		if e.Type == view.Hurt && e.HurtsHero() || e.Type == view.Countered || hitsShield(e) {
			doer = e.Object.ID
		}
		intent := byID[doer]
		if intent == nil {
			continue
		}
		if e.HurtsHero() {
			intent.Harm += e.Amount
		}
		switch e.Type {
		case view.Struck:
			intent.Deed = Strikes
			acted[doer] = true
		case view.Blocked:
			intent.HitsShield = intent.HitsShield || hitsShield(e)
			if hitsShield(e) && !acted[doer] {
				intent.Deed = Strikes
				acted[doer] = true
			}
		case view.Cast:
			acted[doer] = true
		case view.Marked:
			intent.Deed = max(intent.Deed, Marks)
		case view.Moved, view.Opened:
			intent.Deed = max(intent.Deed, Moves)
		case view.Robbed:
			intent.robs = true
		case view.Fled:
			intent.Deed = Escapes
		case view.StatusStarted:
			intent.stopped = intent.stopped || e.Status.NoActions && !acted[doer]
		case view.Cancelled, view.Countered:
			intent.Deed = Waits
		case view.Died:
			if !acted[doer] {
				intent.Deed = Dies
			}
		default:
		}
	}
}

// String words the deed briefly, to follow the enemy's name.
func (i Intent) String() string {
	switch {
	case i.Harm > 0 && i.HP > 0 && i.Wound >= i.HP:
		return fmt.Sprintf("hits for %d, then dies", i.Harm)
	case i.robs && i.Harm > 0:
		return fmt.Sprintf("hits for %d, robs you", i.Harm)
	case i.robs:
		return "robs you"
	case i.HitsShield && i.Harm == 0:
		return "hits your shield"
	case i.Deed == Strikes && i.Harm == 0:
		return "swings"
	case i.Deed == Strikes:
		return fmt.Sprintf("hits you for %d", i.Harm)
	case i.Deed == Fires && i.Harm > 0:
		return fmt.Sprintf("%v hits you for %d", i.Spell, i.Harm)
	case i.Deed == Fires:
		return fmt.Sprintf("fires %v", i.Spell)
	case i.Harm > 0 && i.Creature.Reflects:
		return fmt.Sprintf("turns %d back on you", i.Harm)
	case i.Harm > 0:
		return fmt.Sprintf("hurts you for %d", i.Harm)
	case i.Mend > 0 && i.Deed != Marks && i.Deed < Flees:
		return fmt.Sprintf("regains %d HP", i.Mend)
	case i.Deed == Looms:
		return fmt.Sprintf("%v in %d turns", i.Spell, i.landsIn)
	case i.Deed == Marks:
		return fmt.Sprintf("marks %v", i.Spell)
	case i.Deed == MayMark:
		return fmt.Sprintf("readies %v", i.Spell)
	case i.Deed == Waits && i.Swallowed:
		return "is countered"
	case i.Deed == Waits && i.stopped:
		return "is stopped"
	case i.Parries && i.Deed <= Moves:
		return "takes no damage"
	case i.Deed == Waits && i.Pause > 0:
		return "is waking"
	case i.Deed == Waits && i.cutShort:
		return "no move foreseen"
	}
	return [...]string{
		Sleeps: "is unaware", Held: "cannot act", Waits: "waits", Moves: "moves",
		Flees: "runs for a hatch", Escapes: "gets away", Dies: "dies",
	}[i.Deed]
}
