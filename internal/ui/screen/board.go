package screen

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/things"
)

// lowHP is where the HUD starts to warn.
const lowHP = 2

func (r *runScreen) compose(u *ui, f *Frame) {
	rules, v, plan := r.rules(), r.session.View(), r.plan()
	if way := r.session.Turning(); way != 0 {
		turned := *v
		turned.Hero.Facing = way
		v = &turned
	}
	f.Board = &Board{
		Rules: rules, View: v, Things: r.things(u, v), Look: plan.Look,
		Zoom: u.prefs.current.Zoom && !r.tapsTiles(u),
		Camera: Camera{
			Now: r.framer.now, Before: r.framer.before,
			ClosesIn: u.prefs.current.CloseIn, PrefersLarge: r.tapsTiles(u) && u.prefs.current.UprightZoom,
		},
		Floor: floorTitle(v), Place: r.place(),
		Fields: append(fields(rules, v), r.rivalFields()...), Log: r.log.latest(v.Turn),
		Trail: r.trail, Tethers: tethersOf(v), Buttons: r.buttons(&u.prompts),
	}
	if u.prefs.current.Hints {
		f.Board.Hint = r.tutor.hint
	}
	if len(rules.Floors) == 1 {
		f.Board.Floor = rules.Title
	}
	if v.Clean && v.Yard == nil && len(rules.Floors) > 1 {
		f.Board.Floor = fmt.Sprintf("Floor %d: clean", v.Floor)
	}
	r.daily.mark(f.Board)
	if r.practice() {
		f.Board.Floor = fmt.Sprintf("Practice %d/%d", v.Floor, v.Floors)
	}
	if v.Outcome == view.Playing && !v.Choosing() {
		r.composeAim(u, f.Board)
		r.adviseOnWayOut(u, f.Board)
	}
	if f.Board.Intents == nil { // there was no forecast
		f.Board.Intents = outlook.Intents(v, nil)
	}
	if r.teacher != nil {
		r.teacher.compose(u, r, f.Board)
	}
	r.composeBetween(u, f)
	if r.pointed.Kind == input.Tile && !v.Seen.At(r.pointed.Tile) {
		return
	}
	f.Board.Focus = r.focus(r.pointed, f.Board)
	// The mouse crosses bare terrain all the time, so that gets no card.
	bare := r.pointed.Kind == input.Tile && f.Board.Focus.Entries[0].Sprite == ""
	if bare && u.prompts.device != input.ByTouch {
		f.Board.Focus.Entries = nil
	}
}

// bareBoard is a yard with no forecast, buttons, log or hint.
func bareBoard(v *view.View) *Board {
	rules := v.Rules.Campaign
	return &Board{
		Rules: rules, View: v, Things: things.Of(v, nil), Look: rules.Floors[v.Floor-1].Look,
		Fields: fields(rules, v), Intents: outlook.Intents(v, nil), Tethers: tethersOf(v),
	}
}

// things lists what is on the map. A host that cannot ride chutes shows them only in a replay.
func (r *runScreen) things(u *ui, v *view.View) things.List {
	var lost []view.Body
	for _, enemy := range r.lost {
		lost = append(lost, enemy.Body)
	}
	if u.host == Terminal && !r.watched {
		shown := *v
		shown.Chutes = nil
		v = &shown
	}
	return things.Of(v, lost)
}

// animate brings up to date what changes on a board as time alone passes.
func (r *runScreen) animate(b *Board) {
	b.Turns = r.session.Recent()
	if b.Rules.Rules.RealTime {
		b.Live = Live{Played: r.played, SinceTurn: r.session.SinceTurn(), IntoCycle: r.session.IntoCycle()}
	}
}

// tapsTiles reports whether tiles should suit a finger. Where time runs, it matters
// more to see what is coming.
func (r *runScreen) tapsTiles(u *ui) bool {
	return u.upright && u.prompts.device == input.ByTouch && !r.realTime()
}

func (r *runScreen) toggleZoom(u *ui) {
	if r.tapsTiles(u) {
		toggle(u, "upright_zoom")
	} else {
		toggle(u, "zoom")
	}
}

// plan returns the campaign's entry for this floor. A map of the player's own
// borrows the look of the first.
func (r *runScreen) plan() campaign.Floor {
	setup := r.session.Setup()
	plan := setup.Campaign.Floors[r.session.View().Floor-1]
	if setup.Map != nil {
		plan.Name = "Your map"
	}
	return plan
}

// place is the name of the floor, or of the yard.
func (r *runScreen) place() string {
	if yard := r.session.View().Yard; yard != nil {
		return cmp.Or(yard.Title, r.plan().Name)
	}
	return r.plan().Name
}

func floorTitle(v *view.View) string {
	if v.Yard != nil {
		return fmt.Sprintf("Yard %d of %d", v.Floor, v.Floors)
	}
	return fmt.Sprintf("Floor %d of %d", v.Floor, v.Floors)
}

// focus describes a target, if it is something that can be examined.
func (r *runScreen) focus(target input.Target, board *Board) *Focus {
	focus := &Focus{Target: target}
	switch {
	case target.Kind == input.Field && target.Index < len(board.Fields):
		focus.Entries = []narrate.Entry{board.Fields[target.Index].About}
	case target.Kind == input.Field && target.Index < len(board.Fields)+len(board.Intents):
		focus.Target = tileTarget(board.Intents[target.Index-len(board.Fields)].At)
		focus.Entries = board.Things.Describe(focus.Target.Tile)
	case target.Kind == input.Tile:
		focus.Entries = board.Things.Describe(target.Tile)
		focus.Path = r.pathTo(target.Tile)
	default:
		return nil
	}
	if focus.Target.Kind == input.Tile {
		focus.Reach = reachAt(board.View, focus.Target.Tile)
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
	all := []Field{health, scoreField(rules, v)}
	if hits := v.Hero.Shield; hits > 0 {
		about := narrate.Shield(hits)
		all = append(all, Field{
			Group: Effect, Sprite: about.Sprite, Label: about.Title, Value: strconv.Itoa(hits),
			Tone: narrate.Good, About: about,
		})
	}
	for _, active := range v.Hero.Statuses {
		all = append(all, Field{
			Group: Effect, Sprite: active.Sprite, Label: active.Title, Value: countdown(rules, active.Turns),
			Tone: narrate.StatusTone(active.Status), About: narrate.ActiveStatus(rules, active),
		})
	}
	if rules.Cycle() > 0 {
		all = append(all, cycleField(rules, v))
	} else if rules.HasClock() {
		all = append(all, beatField(rules, v))
	}
	all = append(all, queueFields(v)...)
	for _, label := range v.Labels {
		about := narrate.Item(v, label.Look)
		field := Field{Group: Legend, Sprite: about.Sprite, Label: about.Title, Value: "Untried", About: about}
		if possible := narrate.Possible(v, label.Look); len(possible) == 1 {
			field.Value, field.Tone = possible[0].Title, narrate.StatusTone(possible[0])
		}
		all = append(all, field)
	}
	if v.Yard != nil {
		all = append(all, yardFields(v)...)
	}
	return all
}

func scoreField(rules *campaign.Campaign, v *view.View) Field {
	if v.Yard != nil {
		return yardField(v)
	}
	points := rules.Score
	scoring := fmt.Sprintf("A kill scores %d for each of the enemy's HP, ", points.KillPerHP)
	if points.Ladder == 0 {
		scoring += fmt.Sprintf("and the win %d.", points.Win)
	} else {
		scoring += fmt.Sprintf("a ladder %d, and the win %d more.", points.Ladder, points.Win)
	}
	about := narrate.Entry{Title: "Score", Text: scoring}
	return Field{Group: Score, Label: "Score", Value: strconv.Itoa(v.Score), About: about}
}

// countdown gives turns as they are, or in real time as seconds, rounded up.
func countdown(rules *campaign.Campaign, turns int) string {
	if rules.Rules.RealTime {
		turns = int((campaign.Duration(turns) + time.Second - 1) / time.Second)
	}
	return strconv.Itoa(turns)
}

// cycleField gives the seconds until the next spell.
func cycleField(rules *campaign.Campaign, v *view.View) Field {
	const warning = 2 * time.Second
	const about = "Once it starts, your next spell fires every %s, the way you face. " +
		"Mages and traps fire with it, and archers get an arrow."
	field := Field{Group: Beat, Label: "Stopped", Value: countdown(rules, v.BeatIn), About: narrate.Entry{
		Title: "The clock",
		Text:  fmt.Sprintf(about, narrate.Span(rules, int(rules.Rules.Beat))),
	}}
	if v.Ticking {
		field.Label = "Run"
	}
	if v.Ticking && campaign.Duration(v.BeatIn) <= min(warning, rules.Cycle()/2) {
		field.Label, field.Tone = "Aim!", narrate.Warning
	}
	return field
}

// beatField gives the count, and why the clock is running or not.
func beatField(rules *campaign.Campaign, v *view.View) Field {
	if v.Yard != nil {
		return yardBeatField(v)
	}
	const about = "While any enemy is awake, this counts down from %d. " +
		"After the action that you take at 1, the can at the front fires, and marks land."
	field := Field{Group: Beat, Sprite: "asleep", Label: "All asleep", Value: strconv.Itoa(v.BeatIn), About: narrate.Entry{
		Title: "The Beat",
		Text:  fmt.Sprintf(about, rules.Rules.Beat),
	}}
	switch {
	case v.Ticking && len(v.Enemies) > 0:
		field.Sprite, field.Label = "alarm", "Seen"
	case v.Ticking:
		field.Sprite, field.Label = "searching", "Hunted"
	case v.Clean:
		field.Label = "All clear"
	}
	if v.BeatIn == 1 {
		field.Label, field.Tone = "Beat next!", narrate.Warning
	}
	return field
}
