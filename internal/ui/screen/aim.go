package screen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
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

// TradeTarget is what a click on one of the Trade's options does: it aims that, and then confirms it.
func (b *Board) TradeTarget(index int) input.Target {
	action := b.aimOf(b.Trade[index])
	return input.Target{Kind: input.Button, Command: aimKeys[action.Verb], Way: action.Way}
}

// aimOf returns an option's action as the aimer holds it, which is always with a way.
func (b *Board) aimOf(o outlook.Option) view.Action {
	o.Action.Way = cmp.Or(o.Action.Way, b.View.Hero.Facing)
	return o.Action
}

func (r *runScreen) aim(u *ui, intent input.Intent) {
	v := r.session.View()
	action := view.Action{Verb: view.Verb(slices.Index(aimKeys[:], intent.Command)), Way: cmp.Or(intent.Way, v.Hero.Facing)}
	if action.Verb == view.Counter {
		if !canCounter(v) {
			r.warn(r.whyNoCounter())
			return
		}
		action = outlook.BestCounter(v, r.session.Preview)
	}
	u.stack.push(&aimer{run: r, action: action})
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
		if intent.Command == aimKeys[m.action.Verb] {
			m.action.Way = cmp.Or(intent.Way, before.Way)
		}
		if !intent.Repeat && m.action == before {
			m.confirm(u, intent.From)
		}
	case input.Face, input.Preview, input.Counter:
		if intent.Command != input.Counter || canCounter(v) {
			m.action.Verb = view.Verb(slices.Index(aimKeys[:], intent.Command))
			m.action.Way = cmp.Or(intent.Way, before.Way)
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
	m.run.showTrade(b, m.action)
	isOption := func(o outlook.Option) bool { return b.aimOf(o) == m.action }
	if !slices.ContainsFunc(b.Trade, isOption) {
		b.Trade = nil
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
