package screen

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
)

// aimer previews an action in each direction, and spends no turn until it is
// confirmed.
type aimer struct {
	run    *runScreen
	action view.Action
	// clicked is the way that a click has aimed, which another click confirms.
	clicked grid.Direction
}

// aimKeys are the commands that open the aimer on a verb, and confirm it.
var aimKeys = [...]input.Command{view.Wait: input.Face, view.Step: input.Preview, view.Counter: input.Counter}

func canCounter(v *view.View) bool { return slices.Contains(v.Legal, view.Action{Verb: view.Counter}) }

func (r *runScreen) aim(u *ui, command input.Command) {
	v := r.session.View()
	action := view.Action{Verb: view.Verb(slices.Index(aimKeys[:], command)), Way: v.Hero.Facing}
	if action.Verb == view.Counter {
		if !canCounter(v) {
			r.warn(r.whyNoCounter())
			return
		}
		action.Way = r.bestCounter()
	}
	u.stack.push(&aimer{run: r, action: action})
}

// bestCounter returns the way in which a counter turns out best, keeping the hero's facing if
// none is better.
func (r *runScreen) bestCounter() grid.Direction {
	best := r.session.View().Hero.Facing
	most := r.meritsOfCounter(best)
	for _, way := range grid.Directions() {
		if merits := r.meritsOfCounter(way); slices.Compare(merits, most) > 0 {
			best, most = way, merits
		}
	}
	return best
}

// meritsOfCounter returns the HP that it leaves, and then its gains, whoever deals the damage.
func (r *runScreen) meritsOfCounter(way grid.Direction) []int {
	counter := view.Action{Verb: view.Counter, Way: way}
	preview, _ := r.session.Preview(counter) // legal every way, if any
	option, _ := outlook.Weigh(r.session.View(), r.session.Preview, counter)
	option.Dealt = 0
	for _, wound := range preview.Wounds {
		if slices.ContainsFunc(r.session.View().Enemies, func(b view.Body) bool { return b.ID == wound.ID }) {
			option.Dealt += wound.HP
		}
	}
	return append([]int{preview.HP}, option.Gains()...)
}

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
	if b.Aim.Harm == 0 && b.Aim.Hero.HP > 0 {
		b.Hint = "You are on a mark, but a wait looks safe. Or {counter} to steal the spell."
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
	best, _ := r.session.Preview(view.Action{Verb: view.Counter, Way: r.bestCounter()}) // which is legal here
	switch price := outlook.PriceOf(&best); {
	case v.Yard != nil && len(price) > 0:
		b.Hint += wayOut(b, r.session.Preview) + "{counter} to counter (" + price.With(best.Harm) + ")."
	case v.Yard == nil || best.Harm == 0:
		b.Hint += wayOut(b, r.session.Preview) + counter
	case best.HP == 0:
		b.Hint += ", and a counter would be fatal."
	default:
		b.Hint += wayOut(b, r.session.Preview) + fmt.Sprintf("{counter} to counter, for %d HP.", best.Harm)
	}
}

// wayOut words the best that a step can do for a hero on a mark, as the steps' signs show it.
// In a yard, where none is safe, it tries firing each way on the spot.
func wayOut(b *Board, preview outlook.Previewer) string {
	way, least := ", and no step is clear: ", b.Aim.Harm
	bump := "Bump"
	if b.View.Yard != nil {
		bump = narrate.Capital(cmp.Or(b.Rules.Hero.Verb, bump))
	}
	for _, step := range b.Steps {
		switch {
		case step.Harm > least || step.Harm == b.Aim.Harm || step.Fatal:
		case !b.View.HasBody(step.To) && len(b.View.MarksAt(step.To)) == 0:
			way, least = "! Step off, or ", step.Harm
		case step.Harm > 0 || least == 0: // it stays on a mark, so it is a way out only if it is safe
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

func nearLadder(v *view.View) bool {
	const reach = 3
	for p := range grid.Points(image.Rectangle{Min: v.Hero.At, Max: v.Hero.At.Add(image.Pt(1, 1))}.Inset(-reach)) {
		if v.Terrain.At(p).Is(dungeon.Ladder) {
			return true
		}
	}
	return false
}

func (m *aimer) handle(u *ui, intent input.Intent) {
	v, before := m.run.session.View(), m.action
	switch intent.Command {
	case input.Move:
		m.action.Way = intent.Way
		m.clicked = 0
	case input.Click:
		// Pointing does not aim, since the mouse must cross the map to reach a button.
		if intent.Target.Kind != input.Tile {
			break
		}
		m.action.Way = spell.Towards(v.Hero.At, intent.Target.Tile, before.Way)
		if m.action.Way == m.clicked {
			m.confirm(u, intent.From)
		}
		m.clicked = m.action.Way
	case aimKeys[m.action.Verb], input.Confirm, input.Wait:
		if !intent.Repeat {
			m.confirm(u, intent.From)
		}
	case input.Face, input.Preview, input.Counter:
		if intent.Command != input.Counter || canCounter(v) {
			m.action.Verb = view.Verb(slices.Index(aimKeys[:], intent.Command))
		}
	case input.Back:
		u.stack.pop()
	case input.Rewind:
		if canRewind(v) {
			u.stack.pop()
			m.run.handle(u, intent)
		}
	default:
	}
	if m.action != before || intent.Command == input.Back {
		m.run.asked = nil
	}
}

func (m *aimer) confirm(u *ui, from input.Source) {
	if m.run.allows(u, m.action, from) {
		u.stack.pop()
		m.run.record(u, m.run.session.Act(m.action))
	}
}

func (m *aimer) compose(u *ui, f *Frame) {
	b := f.Board
	b.Focus, b.Urgent, b.HintOf = nil, false, OtherSubject
	b.Buttons = m.buttons(u)
	if err := m.run.forecast(b, m.action); err != nil {
		b.Hint = fmt.Sprintf("Not %v: %v.", m.action.Way, err)
	}
	if asked := m.run.asked; asked != nil {
		b.Hint += " " + asked.request(b.View)
		return
	}
	if m.action.Verb == view.Counter {
		m.run.showTrade(b, m.action)
	}
	b.Hint += u.prompts.byDevice(" Aim with a direction key or a click.", " The d-pad aims.", " Swipe to aim.")
}

func (m *aimer) buttons(u *ui) []Button {
	ends := []Button{
		{Label: "Do it", Icon: "touch.confirm", Command: input.Confirm},
		{Label: "Cancel", Command: input.Back},
	}
	if u.prompts.device == input.ByTouch {
		// The button that opened it is still under the thumb, and confirms.
		verbs := []Button{view.Wait: faceButton, view.Step: previewButton, view.Counter: counterButton}
		verbs[view.Counter].Off = !canCounter(m.run.session.View())
		verbs[m.action.Verb].Lit = true
		return append([]Button{verbs[view.Step], verbs[view.Wait], verbs[view.Counter]}, ends...)
	}
	if m.action.Verb != view.Step {
		ends = slices.Insert(ends, 0, Button{Label: "Step instead", Command: input.Preview})
	}
	if m.action.Verb != view.Wait {
		ends = slices.Insert(ends, 0, Button{Label: "Face instead", Command: input.Face})
	}
	return ends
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
