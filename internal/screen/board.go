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
		Lost: r.lost, Buttons: buttons(rules, v),
	}
	if rules.HasClock() && v.Outcome == view.Playing {
		r.composeAim(f.Board)
	}
	if r.pointed.Kind == input.Tile && !v.Seen.At(r.pointed.Tile) {
		return
	}
	// The mouse crosses bare terrain all the time, so that gets no card.
	if f.Board.Focus = r.focus(r.pointed, f.Board); r.pointed.Kind == input.Tile && f.Board.Focus.Entries[0].Sprite == "" {
		f.Board.Focus.Entries = nil
	}
}

// buttons lists the prompts, least needed first.
func buttons(rules *campaign.Campaign, v *view.View) []Button {
	wait, examine := Button{Key: "Space", Label: "Wait", Command: input.Wait}, Button{Key: "X", Label: "Examine", Command: input.Examine}
	explore, ladder := Button{Key: "Tab", Label: "Explore", Command: input.Explore}, Button{Key: "G", Label: "Ladder", Command: input.Descend}
	help, menu := Button{Key: "?", Label: "Help", Command: input.Help}, Button{Key: "Esc", Label: "Menu", Command: input.Back}
	if !rules.HasClock() {
		return []Button{help, {Key: "V", Label: "Zoom", Command: input.Zoom}, explore, ladder, wait, examine, menu}
	}
	all := []Button{help, examine, explore, ladder}
	if v.Ticking {
		all = []Button{examine, {Key: "P", Label: "Preview", Command: input.Preview}, {Key: "F", Label: "Face", Command: input.Face}, wait}
	}
	if canCounter(v) {
		all = append(all[1:], Button{Key: "C", Label: "Counter", Command: input.Counter})
	} else if _, there := v.CanUnderfoot(); there {
		all = append(all[1:], Button{Key: "T", Label: "Take", Command: input.Take})
	}
	return append(all, menu)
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
	for _, active := range v.Hero.Statuses {
		status, _ := rules.StatusNamed(active.Name)
		all = append(all, Field{
			Group: Effect, Sprite: status.Sprite, Label: status.Title, Value: strconv.Itoa(active.Turns),
			Tone: narrate.StatusTone(status), About: narrate.ActiveStatus(rules, active),
		})
	}
	if rules.HasClock() {
		all = append(all, beatField(rules, v))
	}
	for _, can := range v.Bin {
		about := narrate.Can(rules, can)
		field := Field{Group: Can, Sprite: about.Sprite, Label: about.Title, Value: "Effect unknown", About: about, Shape: can.Shape}
		if spell, index := rules.SpellNamed(can.Spell); index >= 0 {
			field.Value = narrate.Capital(narrate.Effects(spell))
		}
		all = append(all, field)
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

// beatField gives the count, and why the clock is running or not.
func beatField(rules *campaign.Campaign, v *view.View) Field {
	field := Field{Group: Beat, Sprite: "asleep", Label: "All asleep", Value: strconv.Itoa(v.BeatIn), About: narrate.Entry{
		Title: "The Beat",
		Text:  fmt.Sprintf("While any enemy is awake, this counts down from %d. After the action that you take at 1, the can at the front fires, and marks land.", rules.Rules.Beat),
	}}
	if v.Ticking && len(v.Enemies) > 0 {
		field.Sprite, field.Label = "alarm", "Seen"
	} else if v.Ticking {
		field.Sprite, field.Label = "searching", "Hunted"
	}
	if v.BeatIn == 1 {
		field.Label, field.Tone = "Beat next!", narrate.Warning
	}
	return field
}
