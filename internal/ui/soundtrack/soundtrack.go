// Package soundtrack says what a run sounds like: which cues its events make, and
// which music plays. Like the picture, it uses only what the hero knows.
package soundtrack

import (
	"cmp"
	"image"
	"slices"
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
	view.Shielded: "shield", view.Blocked: "block", view.Summoned: "summon", view.Split: "split",
	view.Arrived: "hatch", view.HeldBack: "hatch.held", view.Cleared: "cleared", view.Rewound: "rewind",
	view.Ordered: "order", view.Began: "begin",
	view.Fitted: "tab", view.Lined: "lining", view.Recycled: "recycle", view.Reflected: "glare",
	view.Phased: "boss.phase", view.Stalled: "stall", view.Robbed: "steal", view.Restored: "regain",
	view.Fled: "escape", view.Clogged: "clog", view.Dudded: "dud", view.Primed: "prime", view.Reloaded: "reload",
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
	// The clock comes first, since it hurries whatever was cued before it.
	cues = appendClock(cues, rules, before, after, turn)
	var tiles tileSounds
	for index, start := range turn.Timed {
		event := turn.Events[index]
		cue := sound.Cue{Sound: eventSound(event), Delay: start}
		if event.Subject.ID != view.HeroID {
			cue.Offset = event.At.Sub(after.Hero.At)
		}
		name := sting(&event, after)
		if name != "" {
			cue.Sound, cue.Offset = name, image.Point{}
		}
		switch event.Type {
		case view.Struck:
			cue.Delay += play.WindUp
			fallthrough
		case view.Moved, view.Hurt, view.Died, view.Thrown, view.Arrived:
			cue.Variant = after.Turn + index
		case view.Cast:
			isAlike := func(other sound.Cue) bool { return other.Sound == cue.Sound && other.Delay == start }
			if !turn.Live && slices.ContainsFunc(cues, isAlike) {
				continue // traps that go off together are no louder for it
			}
		case view.Cleared:
			if after.Outcome == view.Won || fellsBoss(after, turn) {
				continue // either has its own fanfare
			}
		case view.RunWon:
			if fellsBoss(after, turn) {
				cue.Delay += deathSting
			}
		default:
		}
		if cue.Sound != "" {
			cues = append(cues, cue)
		}
		if event.IsCollision() && event.HurtsHero() {
			cue.Sound = "collide" // as well as the sound that always means lost HP
			cues = append(cues, cue)
		}
		cue.Sound = tiles.next(&event)
		if cue.Sound != "" {
			cues = append(cues, cue)
		}
	}
	cues = appendVoices(cues, after, turn)
	return appendWarning(cues, before, after, turn)
}

// appendClock counts each turn, or in real time leaves the counting to the music.
func appendClock(cues []sound.Cue, rules *campaign.Campaign, before, after *view.View, turn *play.Turn) []sound.Cue {
	switch {
	case !before.Ticking || before.Floor != after.Floor || after.Outcome != view.Playing:
	case has(turn, view.Rewound):
	case after.Choosing():
		// The last kill ends the turn, so the count does not show whether the Beat came.
		if before.BeatIn == 1 && has(turn, view.Cast) {
			return append(cues, sound.Cue{Sound: sound.Downbeat, Delay: firstCast(turn)})
		}
	case before.BeatIn == after.BeatIn:
	case before.BeatIn == 1 && rules.Rules.RealTime:
		return append(cues, sound.Cue{Sound: "beat"})
	case before.BeatIn == 1:
		return append(cues, sound.Cue{Sound: sound.Downbeat, Delay: firstCast(turn)})
	case after.Ticking && !rules.Rules.RealTime:
		return append(cues, sound.Cue{Sound: sound.Count, Count: after.BeatIn})
	}
	return cues
}

// firstCast returns when a turn's first spell or dud shows, or 0 if it has none.
func firstCast(turn *play.Turn) time.Duration {
	for index, start := range turn.Timed {
		what := turn.Events[index].Type
		if what == view.Cast || what == view.Dudded {
			return start
		}
	}
	return 0
}

// eventSound returns what an event sounds like, apart from its tile.
func eventSound(e view.Event) string {
	ofMaterial := func(name string) string { return strings.TrimSuffix(name+"."+e.Subject.Creature.Material, ".") }
	switch e.Type {
	case view.Moved:
		return ofMaterial("step")
	case view.Thrown:
		if e.Tile == nil && play.Slides(&e) {
			return ofMaterial("step")
		}
		return ""
	case view.Died:
		if hasTileSound(&e) && !e.Tile.Walk {
			return "" // it has fallen out of hearing
		}
		return ofMaterial("die")
	case view.Struck, view.Hurt:
		if e.HurtsHero() {
			return "hurt"
		}
		if e.IsCollision() {
			return "collide"
		}
		if hasTileSound(&e) {
			return ""
		}
		return "hit"
	case view.Deflected:
		if e.Tile != nil || e.Status != nil {
			return "" // there was no blow
		}
		return "armour"
	case view.Kept:
		if e.Spell.IsLarge() {
			return "enlarge"
		}
		return "keep"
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
	if v.Choosing() {
		return sound.Music{Tune: floor.Music, Calm: true}
	}
	held := v.Ticking && v.BeatIn == 1 && !rules.Rules.RealTime
	if v.Ticking && floor.ClockMusic != "" {
		return sound.Music{Tune: floor.ClockMusic, Cycle: rules.Cycle(), At: intoCycle, Held: held}
	}
	return sound.Music{Tune: floor.Music, Held: held, Phase: bossPhase(v)}
}
