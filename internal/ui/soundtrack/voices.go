package soundtrack

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/sound"
)

// A crowded turn has only its most urgent voices, one after another.
const (
	mostVoices = 3
	voiceGap   = 220 * time.Millisecond
)

// A call is an enemy's wish to be heard.
type call struct {
	cue     sound.Cue
	urgency int
}

// occasions has the events at which an enemy calls, and how long it waits for the event's own sound.
var occasions = [view.EventTypes]struct {
	urgency int
	wait    time.Duration
}{
	view.Marked:   {1, 150 * time.Millisecond},
	view.Summoned: {2, 250 * time.Millisecond},
	view.Arrived:  {2, 250 * time.Millisecond},
	view.Began:    {2, 750 * time.Millisecond},
	view.Struck:   {3, 0},
	view.Died:     {4, 60 * time.Millisecond},
	view.Phased:   {4, 250 * time.Millisecond},
}

// bossUrgency puts any call of a boss before all others.
const bossUrgency = 10

// appendVoices appends the voices of a turn, each once at most, or twice if one of its kind dies.
func appendVoices(cues []sound.Cue, after *view.View, turn *play.Turn) []sound.Cue {
	calls := callsOf(after, turn)
	slices.SortStableFunc(calls, func(a, b call) int {
		far := func(c call) int { return view.Distance(c.cue.Offset, image.Point{}) }
		return cmp.Or(b.urgency-a.urgency, far(a)-far(b))
	})
	var heard []sound.Cue
	for _, c := range calls {
		same := func(other sound.Cue) bool { return other.Sound == c.cue.Sound && other.Dying == c.cue.Dying }
		if len(heard) < mostVoices && !slices.ContainsFunc(heard, same) {
			heard = append(heard, c.cue)
		}
	}
	slices.SortStableFunc(heard, func(a, b sound.Cue) int { return cmp.Compare(a.Delay, b.Delay) })
	for i := 1; i < len(heard); i++ {
		heard[i].Delay = max(heard[i].Delay, heard[i-1].Delay+voiceGap)
	}
	return append(cues, heard...)
}

func callsOf(after *view.View, turn *play.Turn) (calls []call) {
	for index, start := range turn.Timed {
		event := &turn.Events[index]
		occasion := occasions[event.Type]
		if occasion.urgency == 0 {
			continue
		}
		add := func(who view.Ref, at image.Point) {
			kind := who.Creature
			if kind == nil || kind.Voice == "" {
				return
			}
			cue := sound.Cue{Sound: kind.Voice, Offset: at.Sub(after.Hero.At), Dying: event.Type == view.Died}
			cue.Delay = start + occasion.wait
			urgency := occasion.urgency
			if kind.Boss {
				urgency += bossUrgency
			}
			calls = append(calls, call{cue, urgency})
		}
		switch event.Type {
		case view.Began:
			for i := range after.Enemies {
				add(after.Enemies[i].Ref, after.Enemies[i].At)
			}
		case view.Struck:
			add(event.Subject, event.From)
		default:
			add(event.Subject, event.At)
		}
	}
	return calls
}
