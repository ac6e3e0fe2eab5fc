package screen

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// lesson is a rule that is taught once, in one line, when it first matters.
type lesson uint8

// The lessons, most pressing first.
const (
	marks lesson = iota
	facing
	counting
	shoving
	rotating
	shaking
	searching
	traps
	fighting
	crowds
	moving
	doors
	labels
	ladders
	healing
	chutes
	exploring
	// These are for real time.
	escaping
	casting
	sweeps
	burning
	dodging
	raiding
	relic
	sleepers
	saving
	lessonCount
)

const (
	hintTurns      = 8 // a hint stays this long, if it still matters
	liveHintTurns  = 100
	exploringAfter = 25
)

// tutor chooses the hint.
type tutor struct {
	hint    string
	current lesson
	until   int
}

func (t *tutor) observe(rules *campaign.Campaign, v *view.View, taught map[lesson]bool) {
	// In real time, a hint outlasts its cause, or nobody could read it.
	stays, over := hintTurns, t.current.line(rules, v) == ""
	if rules.Rules.RealTime {
		stays = liveHintTurns
		over = v.Outcome != view.Playing || t.current >= raiding && rules.Relic() >= 0 && !v.Dormant
	}
	if t.hint != "" && (v.Turn >= t.until || over) {
		t.hint = ""
	}
	if rules.Rules.RealTime && t.hint != "" && v.Turn < t.until-stays/2 {
		return
	}
	for l := range lessonCount {
		if t.hint != "" && l >= t.current {
			return
		}
		if taught[l] {
			continue
		}
		if line := l.line(rules, v); line != "" {
			*t = tutor{line, l, v.Turn + stays}
			taught[l] = true
			return
		}
	}
}

// line returns the lesson's hint, or nothing if it does not matter now.
func (l lesson) line(rules *campaign.Campaign, v *view.View) string {
	calm := len(v.Enemies) == 0
	switch {
	case v.Outcome != view.Playing || v.Yard != nil: // yards have lessons of their own
	case rules.Rules.RealTime:
		return l.realTimeLine(rules, v)
	case l < fighting:
		return l.clockLine(rules, v)
	case l == fighting && !calm && !rules.Hero.Shoves && rules.Hero.Bumps():
		return fmt.Sprintf("Step into an enemy to %s it. Wait for it to come, and you strike first.", rules.Hero.Verb)
	case l == crowds && len(v.Enemies) > 1 && !rules.HasClock():
		return "In a doorway or a corridor, only one enemy can reach you at a time."
	case !calm:
	case l == moving && v.Turn < 2:
		return "{Move}. Find the ladder down."
	case l == doors && inSight(v, dungeon.Door):
		return "Step into a door to open it. Nothing behind it can see you until then."
	case l == labels && !rules.HasClock() || l == healing:
		return itemLesson(v, l == labels)
	case l == chutes && len(v.Chutes) > 0 && v.Visible.At(v.Chutes[0].At):
		return "A chute is another way down, and holds a can. It is safe to walk on."
	case l == ladders && inSight(v, dungeon.Ladder) && !v.LadderShut:
		return ladderLesson(rules, v)
	case l == exploring && v.Turn >= exploringAfter:
		return "{Explore} to explore. That stops at the first sign of danger."
	}
	return ""
}

func ladderLesson(rules *campaign.Campaign, v *view.View) string {
	switch {
	case !rules.Rules.Follow:
		return "The ladder leads down, and nothing follows you. {Ladder} to go there."
	case v.Clean:
		return "This floor is clean, so no enemy will follow you down the ladder. {Ladder} to go there."
	}
	return "The ladder leads down, but enemies left alive will follow. {Ladder} to go there."
}

func (l lesson) clockLine(rules *campaign.Campaign, v *view.View) string {
	adjacent := slices.ContainsFunc(v.Enemies, func(e view.Body) bool {
		return view.Distance(e.At, v.Hero.At) == 1 && !e.Creature.Immovable
	})
	switch {
	case !rules.HasClock():
	case l == marks && len(v.Marks) > 0 && !canCounter(v):
		return "{Marks} are hit after your next action. Stay off them."
	case l == facing && v.BeatIn == 1 && len(v.Marks) == 0:
		return narrate.Can(rules, v.Bin[0]).Title + " fires after this action. {Aim} without a step."
	case l == counting && v.Ticking && v.BeatIn > 1:
		next := narrate.Can(rules, v.Bin[0]).Title
		return fmt.Sprintf("The clock is counting. When you act at 1, %s hits the {corners}.", next)
	case l == shaking && v.Shake > 0 && v.BeatIn > 1 && v.Bin[0].Spell != v.Rules.StartingCans[0]:
		return fmt.Sprintf("+%d means the can is shaken, and hits harder. Waiting before the Beat settles it.", v.Shake)
	case l == shoving && adjacent && rules.Hero.Shoves:
		return "Step into an enemy to shove it. Against a wall or another enemy, that hurts it."
	case l == rotating && v.Ticking && v.Bin[0].Spell != v.Rules.StartingCans[0]:
		return "A can that has fired goes to the back. Cans never run out, and never hurt you."
	case l == searching && v.Ticking && len(v.Enemies) == 0:
		return "Enemies that lose sight of you search for a while. The clock runs until they give up."
	case l == traps && len(v.Traps) > 0 && v.Visible.At(v.Traps[0].At) && v.Traps[0].MaxHP == 0:
		return "A trap marks on every Beat, for enemies too. It is harmless while the clock rests."
	}
	return ""
}

func (l lesson) realTimeLine(rules *campaign.Campaign, v *view.View) string {
	sees := func(wanted func(*content.Item) bool) bool {
		return slices.ContainsFunc(v.Items, func(it view.Item) bool {
			return v.Visible.At(it.At) && wanted(it.Item)
		})
	}
	next := &content.Spell{}
	if len(v.Bin) > 0 && v.Bin[0].Spell != nil {
		next = v.Bin[0].Spell
	}
	switch {
	case l == escaping && rules.Relic() >= 0 && !v.Dormant:
		return "The dead are waking! Follow the dots back to the ladder."
	case l == sweeps && len(v.Sweeps) > 0:
		return "A raised sword sweeps three tiles. Step back, and then run round."
	case l == burning && next.Reckless && v.Ticking:
		return narrate.Capital(next.Name) + " is next. Keep out of the {corners}: it burns you too."
	case l == dodging && len(v.Marks) > 0:
		return "{Marks} are about to be hit. Step off."
	case l == casting && next.Name != "" && (v.Ticking || v.Turn > 3*liveHintTurns):
		return "When the clock reaches 0, a spell hits the {corners}. {Aim}."
	case l == raiding && v.Dormant && v.Turn == 0:
		return "{Walk}. Find the relic, and learn the way back."
	case l == relic && sees(func(it *content.Item) bool { return it.Relic }):
		return "The relic! Once you take it, the dead wake and the clock starts."
	case l == sleepers && v.Dormant && len(v.Enemies) > 0:
		return "The dead lie still, for now. {Examine} to examine them."
	case l == saving && v.Dormant && sees(func(it *content.Item) bool { return it.Heal > 0 }):
		return "What heals is used up when stepped on. Leave it for the way back."
	}
	return ""
}

func itemLesson(v *view.View, labelled bool) string {
	wanted := func(item view.Item) bool { return v.Visible.At(item.At) && (item.Label != "") == labelled }
	i := slices.IndexFunc(v.Items, wanted)
	if i < 0 {
		return ""
	}
	item := v.Items[i].Item
	if item.Heal == 0 && !labelled {
		return ""
	}
	if labelled {
		return fmt.Sprintf("A %s may help or harm. Each colour's effect is shuffled on every floor.", item.Name)
	}
	if v.Hero.HP == v.Hero.MaxHP {
		const advice = "%s heals %d HP, and is used up when stepped on. Leave it until you are hurt."
		return fmt.Sprintf(advice, narrate.Capital(item.Name), item.Heal)
	}
	return fmt.Sprintf("Step on %s to heal %d HP.", item.Name, item.Heal)
}

func inSight(v *view.View, tile dungeon.Tile) bool {
	for p := range grid.Points(v.Terrain.Bounds()) {
		if v.Terrain.At(p).Is(tile) && v.Visible.At(p) {
			return true
		}
	}
	return false
}
