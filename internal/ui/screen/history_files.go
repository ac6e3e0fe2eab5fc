package screen

import (
	"fmt"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
)

const deleteFailure = "It cannot be deleted"

// fileChoices are those that claim, export or delete a run.
func (h *history) fileChoices(r store.Record) (choices []choice) {
	if r.Deleted {
		return nil
	}
	if ids := h.store.Claimable(r.ID); len(ids) > 0 {
		choices = append(choices, action("Claim it as yours", func() { h.askToClaim(r, ids) }))
	}
	if h.ui.host == Browser {
		choices = append(choices, action("Export the run", func() { h.transfer.exportRun(r.ID) }))
	}
	return append(choices, action("Delete", func() { h.askToDelete(r) }))
}

// naming says which run a question is about.
func (h *history) naming(r store.Record) string {
	return joinedBy(", ", titleOf(r), termsOf(r), h.date(r)) + ": " + result(r) + "."
}

func (h *history) askToDelete(r store.Record) {
	cost := "It cannot be brought back."
	switch {
	case r.Standing != store.Own:
	case r.Daily != "":
		cost += " It still counts as your one try of that day."
	case r.Summary != nil:
		cost += " Your win rate, streak and unlocks stay as they are."
	}
	page := Page{Title: "Delete this run?", Subtitle: h.naming(r), Rows: []Row{{Text: cost}}, Wide: true}
	confirm(&h.ui.stack, page, "Keep it", action("Delete it", func() { h.countAndDelete(r) }))
}

// countAndDelete keeps what the run has unlocked, since a rebuild may not have come to it yet.
func (h *history) countAndDelete(r store.Record) {
	count := func(meter play.Meter) error { return h.ui.progress.keeper.Count(r.ID, meter) }
	h.ui.errands.attempt("Deleting the run", deleteFailure, count, func() { h.delete(r) })
}

func (h *history) delete(r store.Record) {
	if h.runs.holds(r.ID) {
		h.runs.leave()
	}
	err := h.store.DeleteRun(r.ID)
	h.show()
	if err != nil {
		h.ui.stack.push(problemPage(deleteFailure, err))
	} else {
		h.ui.notices.post("The run is deleted.")
	}
}

// askToClaim is given the run's own ID first.
func (h *history) askToClaim(r store.Record, ids []string) {
	effect := "If you played it on another device, it can count here too: in your best scores, streak and unlocks."
	if r.Standing == store.Copy {
		effect = "It carries on a run that you began here, and will take that one's place."
	} else if r.Daily != "" {
		effect += " It will be your one try of that day, unless you have had that here."
	}
	answers := []choice{action("Claim it", func() { h.claim(ids[:1]) })}
	if len(ids) > 1 {
		answers = append(answers, action(fmt.Sprintf("Claim all %d from that device", len(ids)), func() { h.claim(ids) }))
	}
	page := Page{Title: "Is this run yours?", Subtitle: h.naming(r), Rows: []Row{{Text: effect}}, Wide: true}
	confirm(&h.ui.stack, page, "Leave it", answers...)
}

func (h *history) claim(ids []string) {
	err := h.store.Claim(ids, h.runs.now())
	// One short run counts at once, and any more in the background.
	if progress := &h.ui.progress; len(ids) > 1 || progress.keeper.Count(ids[0], progress.forAMoment()) != nil {
		progress.keeper.Recount()
	}
	h.show()
	switch r, _ := h.store.Record(ids[0]); {
	case err != nil:
		h.ui.notices.post("The claim is not saved. " + sentence(err))
	case r.Standing == store.SecondTry:
		h.ui.notices.post("It is yours, but you had tried that day's run already.")
	default:
		h.ui.notices.post("It now counts as yours.")
	}
}
