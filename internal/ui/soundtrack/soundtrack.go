// Package soundtrack says what a run sounds like: which cues its events make, and
// which music plays. Like the picture, it uses only what the hero knows.
package soundtrack

import (
	"cmp"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/sound"
)

// What menus play.
const (
	Title      = "title"
	MenuMove   = "menu.move"
	MenuChoose = "menu.choose"
)

// plain has the events that always sound the same.
var plain = [view.EventTypes]string{
	view.Opened: "door", view.Noticed: "notice", view.Healed: "heal", view.Descended: "descend",
	view.RunWon: "win", view.RunLost: "loss", view.Shoved: "shove", view.Resisted: "resist",
	view.Marked: "mark", view.Countered: "counter", view.Took: "take", view.Rested: "rest",
	view.LadderOpened: "unlock", view.WoundUp: "windup", view.Swept: "sweep", view.Cleaned: "clean",
	view.Shielded: "status", view.Blocked: "resist", view.Summoned: "notice", view.Split: "notice",
}

// Materials lists what an enemy may be made of.
func Materials() (materials []string) {
	for _, name := range sound.Names() {
		if material, found := strings.CutPrefix(name, "die."); found {
			materials = append(materials, material)
		}
	}
	return materials
}

// AppendTurn appends the cues of a turn between two views, each timed to its
// animation.
func AppendTurn(cues []sound.Cue, rules *campaign.Campaign, before, after *view.View, turn *play.Turn) []sound.Cue {
	if turn.Bumped != 0 {
		cues = append(cues, sound.Cue{Sound: "bump"})
	}
	if name := clockSound(rules, before, after); name != "" {
		cues = append(cues, sound.Cue{Sound: name})
	}
	for index, start := range turn.Timed {
		event := turn.Events[index]
		cue := sound.Cue{Sound: eventSound(event), Delay: start}
		if event.Subject.ID != view.HeroID {
			cue.Offset = event.At.Sub(after.Hero.At)
		}
		switch event.Type {
		case view.Struck:
			cue.Delay += play.WindUp
			fallthrough
		case view.Moved, view.Hurt, view.Died:
			cue.Variant = after.Turn + index
		default:
		}
		if cue.Sound != "" {
			cues = append(cues, cue)
		}
	}
	return cues
}

// clockSound counts each turn, or in real time leaves the counting to the music.
func clockSound(rules *campaign.Campaign, before, after *view.View) string {
	switch {
	case before == after || !before.Ticking || before.Floor != after.Floor || after.Outcome != view.Playing:
	case before.BeatIn == 1:
		return "beat"
	case rules.Rules.RealTime || !after.Ticking:
	case after.BeatIn == 1:
		return "tick.last"
	default:
		return "tick"
	}
	return ""
}

func eventSound(e view.Event) string {
	ofMaterial := func(name string) string { return strings.TrimSuffix(name+"."+e.Subject.Creature.Material, ".") }
	switch e.Type {
	case view.Moved:
		return ofMaterial("step")
	case view.Died:
		return ofMaterial("die")
	case view.Struck, view.Hurt:
		if e.HurtsHero() {
			return "hurt"
		}
		return "hit"
	case view.Cast:
		return cmp.Or(e.Spell.Sound, "cast")
	case view.PickedUp:
		return cmp.Or(e.Object.Item.Sound, "pickup")
	case view.StatusStarted:
		if e.Status.Harmful && e.Subject.ID == view.HeroID {
			return "status"
		}
		return ""
	default:
		return plain[e.Type]
	}
}

// Music returns what plays on a floor, some way into a real-time clock's cycle.
func Music(rules *campaign.Campaign, floor campaign.Floor, v *view.View, intoCycle time.Duration) sound.Music {
	if v.Ticking && floor.ClockMusic != "" {
		return sound.Music{Tune: floor.ClockMusic, Cycle: rules.Cycle(), At: intoCycle}
	}
	return sound.Music{Tune: floor.Music}
}
