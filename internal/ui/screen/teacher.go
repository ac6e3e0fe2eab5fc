package screen

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// patience is how many failures it takes for a teacher to give the answer away.
const patience = 2

// byHolding is how a finger previews a step at once, with no menu.
const byHolding = "press and hold the next tile"

var previewPlaceholder = regexp.MustCompile(`(?i)\{preview\}`)

// teacher follows the tries at one lesson, and says what to do next.
type teacher struct {
	// rules is the campaign that has the lesson.
	rules    *campaign.Campaign
	index    int
	lesson   play.Lesson
	failures int

	// These are as of the latest turn.
	verdict play.Verdict
	text    string
	pointer *image.Point
}

func (k *teacher) isLast() bool { return k.index == len(k.rules.Lessons)-1 }

func (k *teacher) progress() string {
	return fmt.Sprintf("Lesson %d of %d", k.index+1, len(k.rules.Lessons))
}

// observe takes in a turn, and ends a try that has failed.
func (k *teacher) observe(r *runScreen) {
	v := r.session.View()
	k.verdict = k.lesson.Judge(v)
	k.pointer = nil
	switch k.verdict {
	case play.Undecided:
		k.advise(v)
		return
	case play.Passed:
		k.text = "Nicely done."
	case play.Harmed:
		k.text = "You were hit. Have another go."
	case play.TooLate:
		k.text = "The Beat has passed, and rubbish is left. Have another go."
	}
	r.untilEnd = lastLook
	if k.verdict != play.Passed {
		r.untilEnd *= 2 // there is more to take in
	}
}

func (k *teacher) advise(v *view.View) {
	answer, hopeless := k.lesson.Solve(v)
	switch {
	case hopeless && canRewind(v):
		k.text = "That will not clear it in time. {Rewind} to go back."
	case hopeless:
		k.text = "That will not clear it in time. Play on, and then have another go."
	case k.failures >= patience && len(answer) > 0:
		k.giveAway(v, answer[0])
	default:
		k.text, k.pointer = k.lesson.Advice(v)
	}
}

func (k *teacher) giveAway(v *view.View, action view.Action) {
	switch {
	case action.Verb == view.Step:
		ahead := action.Way.Step(v.Hero.At)
		k.text, k.pointer = fmt.Sprintf("Try this: step %v.", action.Way), &ahead
	case action.Verb == view.Counter:
		k.text = fmt.Sprintf("Try this: {counter}, and fire %v.", action.Way)
	case action.Way == 0 || action.Way == v.Hero.Facing:
		k.text = "Try this: {wait} to stand still."
	default:
		k.text = fmt.Sprintf("Try this: {face}, and turn %v.", action.Way)
	}
}

// compose puts the lesson's words on a board, in place of any but a question's.
func (k *teacher) compose(u *ui, r *runScreen, b *Board) {
	b.Floor = k.progress()
	b.Lesson = k.index + 1
	b.Pointer = k.pointer
	b.Trade = nil
	b.Buttons = slices.Clone(b.Buttons)
	for i, button := range b.Buttons {
		if button.Command == input.Back {
			b.Buttons[i].Label = "Skip"
		}
		if button.Command == input.Counter { // it would lure the player from another answer
			b.Buttons[i].Lit = button.Lit && strings.Contains(strings.ToLower(k.text), "{counter}")
		}
	}
	if r.asked != nil || r.rewinder.asking {
		return
	}
	b.Hint, b.HintOf = k.text, OtherSubject
	b.Urgent = k.verdict == play.Harmed || k.verdict == play.TooLate
	if u.prompts.device == input.ByTouch {
		b.Hint = strings.NewReplacer("{preview}", byHolding, "{Preview}", narrate.Capital(byHolding)).Replace(b.Hint)
	} else if u.prompts.isTucked(input.Preview) {
		b.Hint = previewPlaceholder.ReplaceAllString(b.Hint, "$0, then Preview,")
	}
}
