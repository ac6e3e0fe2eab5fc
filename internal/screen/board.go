package screen

import (
	"fmt"
	"strconv"

	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/input"
	"github.com/binday-game/binday/internal/narrate"
	"github.com/binday-game/binday/internal/view"
)

// lowHP is where the HUD starts to warn.
const lowHP = 2

func (r *run) compose(a *App, f *Frame) {
	rules, v, plan := r.session.Setup().Campaign, r.session.View(), r.plan()
	f.Board = &Board{
		Rules: rules, View: v, Look: plan.Look, Zoom: a.zoom,
		Floor: floorTitle(v), Place: plan.Name,
		Fields: fields(rules, v), Log: r.log.latest(v.Turn), Hint: r.tutor.hint,
		Buttons: []Button{
			{Key: "?", Label: "Help", Command: input.Help},
			{Key: "V", Label: "Zoom", Command: input.Zoom},
			{Key: "Tab", Label: "Explore", Command: input.Explore},
			{Key: "G", Label: "Ladder", Command: input.Descend},
			{Key: "Space", Label: "Wait", Command: input.Wait},
			{Key: "X", Label: "Examine", Command: input.Examine},
			{Key: "Esc", Label: "Menu", Command: input.Back},
		},
	}
	if r.pointed.Kind == input.Tile && !v.Seen.At(r.pointed.Tile) {
		return
	}
	// The mouse crosses bare terrain all the time, so that gets no card.
	if f.Board.Focus = r.focus(r.pointed, f.Board); r.pointed.Kind == input.Tile && f.Board.Focus.Entries[0].Sprite == "" {
		f.Board.Focus.Entries = nil
	}
}

// plan returns the campaign's entry for this floor. A map of the player's own
// borrows the look of the first.
func (r *run) plan() campaign.Floor {
	setup := r.session.Setup()
	plan := setup.Campaign.Floors[r.session.View().Floor-1]
	if setup.Map != nil {
		plan.Name = "Your map"
	}
	return plan
}

func floorTitle(v *view.View) string { return fmt.Sprintf("Floor %d of %d", v.Floor, v.Floors) }

// focus describes a target, if it is something that can be examined.
func (r *run) focus(target input.Target, board *Board) *Focus {
	focus := &Focus{Target: target}
	switch {
	case target.Kind == input.Field && target.Index < len(board.Fields):
		focus.Entries = []narrate.Entry{board.Fields[target.Index].About}
	case target.Kind == input.Tile:
		focus.Entries = narrate.Tile(board.Rules, board.View, target.Tile)
		at := board.View.Hero.At
		for _, way := range r.session.Way(target.Tile) {
			at = way.Step(at)
			focus.Path = append(focus.Path, at)
		}
	default:
		return nil
	}
	return focus
}

func fields(rules *campaign.Campaign, v *view.View) []Field {
	health := Field{
		Group: Health, Sprite: "heart", Label: "HP", Value: strconv.Itoa(v.Hero.HP),
		About: narrate.Entry{Title: "Hit points", Text: "At 0 the run is over."},
	}
	if v.Hero.MaxHP == 0 {
		health.About.Text += " There is no maximum."
	}
	if v.Hero.HP <= lowHP {
		health.Tone, health.Label = narrate.Bad, "HP low!"
	}
	all := []Field{health, {
		Group: Score, Label: "Score", Value: strconv.Itoa(v.Score),
		About: narrate.Entry{Title: "Score", Text: fmt.Sprintf("A kill scores %d for each of the enemy's HP, a ladder %d, and the win %d more.",
			rules.Score.KillPerHP, rules.Score.Ladder, rules.Score.Win)},
	}}
	for _, active := range v.Statuses {
		status, _ := rules.StatusNamed(active.Name)
		all = append(all, Field{
			Group: Effect, Sprite: status.Sprite, Label: status.Title, Value: strconv.Itoa(active.Turns),
			Tone: narrate.StatusTone(status), About: narrate.ActiveStatus(rules, active),
		})
	}
	for _, label := range v.Labels {
		ref := view.Ref{Kind: label.Kind, Label: label.Name}
		about := narrate.Item(rules, v, ref)
		field := Field{Group: Legend, Sprite: about.Sprite, Label: about.Title, Value: "Untried", About: about}
		if possible := narrate.Possible(rules, v, ref); len(possible) == 1 {
			status, _ := rules.StatusNamed(possible[0])
			field.Value, field.Tone = status.Title, narrate.StatusTone(status)
		}
		all = append(all, field)
	}
	return all
}
