package screen

import (
	"cmp"
	"fmt"
	"image"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
)

// composeAim shows what waiting would come to, or the step that the mouse points
// at, or the action that is in question.
func (r *runScreen) composeAim(u *ui, b *Board) {
	v := b.View
	b.Aim = &game.Preview{Hero: v.Hero, Aim: v.Aim, HP: v.Hero.HP}
	if r.realTime() {
		return
	}
	// With the clock at rest, a cloud, the ground or a status can still do harm.
	warns := v.Ticking || v.Threatened() || len(v.Threats) > 0 || len(v.Hero.Statuses) > 0
	if warns {
		waiting, _ := r.session.Preview(view.Action{Verb: view.Wait}) // always legal
		b.show(waiting)
		b.Steps = outlook.Steps(v, r.session.Preview)
	}
	r.showTrade(b, view.Action{})
	for _, way := range grid.Directions() {
		pointedAt := r.pointed.Kind == input.Tile && r.pointed.Tile == way.Step(v.Hero.At)
		if pointedAt && warns && r.asked == nil && r.forecast(b, view.StepTo(way)) == nil {
			return
		}
	}
	if v.Yard != nil {
		r.adviseInYard(b)
	}
	r.adviseOnTile(u, b)
	r.warnOfDeath(u, b)
	if v.Yard != nil {
		r.adviseOnRewind(u, b)
	}
}

// show puts the forecast of an action on the board.
func (b *Board) show(preview game.Preview) {
	b.Aim = &preview
	b.Intents = outlook.Intents(b.View, &preview)
	if b.View.Yard != nil {
		b.Courses = outlook.Courses(&preview)
		b.Blasts = outlook.Blasts(&preview)
		b.Parries, b.Rebounds = outlook.Parries(&preview), outlook.Rebounds(&preview)
		b.Arcs, b.Lunges = outlook.Arcs(&preview), outlook.Lunges(&preview)
		b.Landings = outlook.Landings(&preview)
		preview.Aim, preview.Counter = outlook.Shots(b.View, &preview)
	}
}

// forecast shows an action on the board, and says what it is and would cost.
func (r *runScreen) forecast(b *Board, action view.Action) error {
	b.Trade = nil // the hint now has more to say
	preview, err := r.session.Preview(action)
	if err != nil {
		return err
	}
	way := cmp.Or(action.Way, b.View.Hero.Facing)
	ahead := way.Step(b.View.Hero.At)
	switch enemy, bumps := b.View.BodyAt(ahead); {
	case action.Verb == view.Counter:
		swallowed := narrate.Capital(preview.Swallowed.Name)
		b.Hint = fmt.Sprintf("Counter the %s, and fire %s %v", preview.Attacker.Kind, swallowed, way)
		if b.View.Yard != nil && !b.View.CounterReplaces() && b.View.FrontFires() {
			b.Hint += ", after your " + narrate.Capital(b.View.Bin[0].Spell.Name)
		}
	case action.Verb == view.Wait:
		b.Hint = fmt.Sprintf("Wait, facing %v", way)
	case bumps:
		b.Hint = fmt.Sprintf("%s the %s", narrate.Capital(cmp.Or(b.Rules.Hero.Verb, "bump")), enemy.Kind)
		if b.View.Yard != nil {
			b.Hint += whereTo(b.View, &preview)
		}
	case b.View.Terrain.At(ahead).Is(dungeon.Door):
		b.Hint = "Open the door"
	default:
		b.Hint = fmt.Sprintf("Step %v", way)
	}
	b.show(preview)
	b.showStolen()
	b.Previewing = true
	b.Urgent, b.HintOf = preview.Harm > 0, OtherSubject
	switch {
	case b.View.Yard != nil:
		b.Hint += upshot(&preview)
	case preview.Outcome == view.Lost:
		b.Hint += ": it would be fatal"
	case b.Urgent:
		b.Hint += fmt.Sprintf(": expect to lose %d HP", preview.Harm)
	}
	b.Hint += "."
	return nil
}

// adviseOnTile gives the hint, if any, for where the hero stands.
func (r *runScreen) adviseOnTile(u *ui, b *Board) {
	v := b.View
	if v.WouldFollow && !v.Threatened() && nearLadder(v) {
		b.Hint = "Enemies are still alive here, and will follow you down."
		if heal := b.Rules.Rules.CleanHeal; heal > 0 && !v.Cleaned {
			b.Hint += fmt.Sprintf(" Leave none, and you heal %d.", heal)
		}
	}
	if can, there := v.CanUnderfoot(); there && !v.Threatened() {
		about := narrate.Can(b.Rules, can)
		b.Hint = fmt.Sprintf("{Take} to swap this can for one of yours. %s. %s", about.Title, about.Text)
	}
	if mouth, open := play.OpenChute(v); open && mayRide(v, u.host) {
		b.Hint = "{Confirm} to ride the chute. " + narrate.Chute(v, mouth).Text
	} else if open {
		b.Hint = "A chute cannot be ridden in a terminal. Take the ladder."
	}
	if !canCounter(v) {
		return
	}
	b.HintOf = CounterableMark
	best, _ := r.session.Preview(outlook.BestCounter(v, r.session.Preview)) // which is legal here
	if b.Aim.Harm == 0 && b.Aim.Hero.HP > 0 {
		b.Hint = hintOnSafeMark(b.Aim, &best)
		return
	}
	b.Hint, b.Urgent = "You are on a mark", true
	counter := "{counter} to fire it back."
	if marks := len(v.MarksAt(v.Hero.At)); marks > 1 {
		b.Hint, counter = fmt.Sprintf("You are on %d marks", marks), "{counter} to fire the nearest back."
		if v.Linings.CounterTakesAll() {
			counter = "{counter} to swallow all that you can."
		}
	}
	way := wayOut(b, r.session.Preview)
	least := best.Harm
	if v.Yard != nil && way == noWayOut && best.HP > 0 {
		least = outlook.BestWithoutCounter(v, r.session.Preview).Harm
	}
	switch price := outlook.PriceOf(&best); {
	case least < best.Harm && least == b.Aim.Harm:
		b.Hint += way + fmt.Sprintf("a wait costs %d HP, and a counter %d.", least, best.Harm)
	case least < best.Harm:
		b.Hint += way + fmt.Sprintf("your best move costs %d HP, and a counter %d.", least, best.Harm)
	case v.Yard != nil && len(price) > 0:
		b.Hint += way + "{counter} to fire back (" + price.With(best.Harm) + ")."
	case v.Yard == nil || best.Harm == 0:
		b.Hint += way + counter
	case best.HP == 0:
		b.Hint += ", and a counter would be fatal."
	default:
		b.Hint += way + fmt.Sprintf("{counter} to fire back, for %d HP.", best.Harm)
	}
}

// hintOnSafeMark is for a hero whom a wait would not hurt.
func hintOnSafeMark(wait, counter *game.Preview) string {
	hint := "You are on a mark, but a wait looks safe. "
	if outlook.UsesShield(wait) {
		hint = "You are on a mark, which your shield would take. "
	}
	switch {
	case counter.HP == 0:
		return hint + "A counter would be fatal."
	case counter.Harm > 0:
		return hint + fmt.Sprintf("A counter would cost %d HP.", counter.Harm)
	}
	return hint + "Or {counter} to steal the spell."
}

const noWayOut = ", and no step is clear: "

// wayOut words the best that a step can do for a hero on a mark, as the steps' signs show it.
// In a yard, where none is safe, it tries firing each way on the spot.
func wayOut(b *Board, preview outlook.Previewer) string {
	way, least := noWayOut, b.Aim.Harm
	bump := "Bump"
	if b.View.Yard != nil {
		bump = narrate.Capital(cmp.Or(b.Rules.Hero.Verb, bump))
	}
	for _, step := range b.Steps {
		switch {
		case step.Harm > least || step.Harm == b.Aim.Harm || step.Fatal:
		case !b.View.HasBody(step.To) && len(b.View.MarksAt(step.To)) == 0:
			way, least = "! Step off, or ", step.Harm
		case step.Costs() || least == 0: // it stays on a mark, so it is a way out only if it is safe
		case b.View.HasBody(step.To):
			way, least = fmt.Sprintf("! %s %v, or ", bump, step.Way), 0
		default:
			way, least = fmt.Sprintf("! Step %v, or ", step.Way), 0
		}
	}
	if least == 0 || b.View.Yard == nil {
		return way
	}
	for _, facing := range grid.Directions() {
		if p, err := preview(view.Action{Verb: view.Wait, Way: facing}); err == nil && p.Harm == 0 {
			return fmt.Sprintf("! Face %v, or ", facing)
		}
	}
	return way
}

func nearLadder(v *view.View) bool {
	const reach = 3
	for p := range grid.Points(image.Rectangle{Min: v.Hero.At, Max: v.Hero.At.Add(image.Pt(1, 1))}.Inset(-reach)) {
		if v.Terrain.At(p).Is(dungeon.Ladder) {
			return true
		}
	}
	return false
}
