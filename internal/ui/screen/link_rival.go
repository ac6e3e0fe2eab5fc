package screen

import (
	"fmt"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// rival is a score from a link, which is the one to beat in any run of the same seed and game.
type rival struct {
	seed    uint64
	variant runfile.Variant
	score   int
}

// toBeat returns 0 for any other run.
func (r rival) toBeat(setup game.Setup) int {
	if r.seed != setup.Seed || r.variant != play.VariantOf(setup.Campaign) {
		return 0
	}
	return r.score
}

// meet gives a run its score to beat. One that was saved with a score passes that on to its retries.
func (r *rival) meet(run *runScreen) {
	if run.watched || run.practice() || !run.isRound() {
		return
	}
	setup := run.session.Setup()
	if saved := run.session.Run().Label().ToBeat; saved > 0 && r.toBeat(setup) == 0 {
		*r = rival{setup.Seed, play.VariantOf(setup.Campaign), saved}
	}
	run.toBeat = r.toBeat(setup)
}

func (r *runScreen) rivalRank() string { return narrate.Rank(view.RankOf(r.toBeat)) }

// isAhead reports whether more yards are cleared than the rival's.
func (r *runScreen) isAhead() bool { return r.route().Cleared > view.RankOf(r.toBeat).Yards }

// rivalLines are for the log, as a yard begins.
func (r *runScreen) rivalLines() []narrate.Line {
	switch {
	case r.toBeat == 0:
		return nil
	case r.isAhead():
		return []narrate.Line{{Text: "You are past the shared run.", Tone: narrate.Good}}
	}
	return []narrate.Line{{Text: "To beat: " + r.rivalRank() + "."}}
}

func (r *runScreen) rivalFields() []Field {
	if r.toBeat == 0 {
		return nil
	}
	field := Field{Group: Rival, Label: "To beat", Value: narrate.Count(view.RankOf(r.toBeat).Yards, "yard")}
	field.About = narrate.Entry{
		Title: "To beat: " + r.rivalRank(),
		Text:  "The shared run's rank on this seed. More yards beat it, then more HP, then fewer turns.",
	}
	if r.isAhead() {
		field.Label, field.Tone = "Beaten", narrate.Good
	}
	return []Field{field}
}

// rivalRows are for the pause screen and the ending.
func (r *runScreen) rivalRows() []Row {
	v := r.session.View()
	switch {
	case r.toBeat == 0:
		return nil
	case v.Outcome == view.Playing:
		return []Row{{Label: "To beat", Text: r.rivalRank(), Tone: narrate.Warning}}
	case v.Score > r.toBeat:
		return []Row{{Label: "Shared", Text: fmt.Sprintf("You beat %s!", r.rivalRank()), Tone: narrate.Good}}
	case v.Score == r.toBeat:
		return []Row{{Label: "Shared", Text: "A dead heat", Tone: narrate.Warning}}
	}
	return []Row{{Label: "To beat", Text: r.rivalRank() + " still stands", Tone: narrate.Bad}}
}
