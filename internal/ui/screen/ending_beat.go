package screen

import (
	"math"
	"slices"
	"time"

	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/recap"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// recapPace is how many steps the recap of a run catches up in a frame.
const recapPace = 3

// follow brings the recap of a round nearer to where the run stands, by so many steps at most.
func (r *runScreen) follow(most int) {
	if !r.isRound() || r.practice() {
		return
	}
	if r.follower == nil {
		r.follower, _ = recap.New(r.session.Setup()) // it has started once already
	}
	r.follower.Follow(r.session.Run().Played(), most)
}

// catchUpRecap follows all of a stored run, which may be long.
func (r *runScreen) catchUpRecap(meter play.Meter) error {
	steps := len(r.session.Run().Played())
	for done := range steps {
		if err := meter.Tell(done, steps); err != nil {
			return err
		}
		r.follow(1)
	}
	return nil
}

// recap returns that of all of a round so far. Any other run's is empty.
func (r *runScreen) recap() recap.Recap {
	r.follow(math.MaxInt32)
	if r.follower == nil {
		return recap.Recap{}
	}
	return r.follower.Recap()
}

// recall adds to the page what each yard cost, and the best Beat.
func (e *ending) recall() {
	told, page := e.run.recap(), &e.menu.page
	if told.Harm == nil {
		return
	}
	e.menu.route.Harm = told.Harm
	rows := []Row{{Label: "HP lost", Text: e.menu.route.harmByYard(), Picture: OfRoute}}
	if told.Best != nil {
		e.reel = newBeatReel(told.Best)
		rows = append(rows, Row{Label: "Best Beat", Text: e.reel.words.Headline, Tone: narrate.Good, Picture: OfHighlight})
	}
	bin := slices.IndexFunc(page.Rows, func(row Row) bool { return row.Picture == OfRoute })
	page.Rows = slices.Insert(page.Rows, bin, rows...)
}

func (e *ending) update(_ *ui, elapsed time.Duration) {
	e.played += min(elapsed, longestFrame)
	e.project()
}

// project brings the highlight up to date. With reduced motion, it plays only when it is asked for.
func (e *ending) project() {
	if e.reel == nil {
		return
	}
	_, asked := e.ui.stack.top().(*beatPage)
	moment := e.played
	if e.ui.prefs.current.ReducedMotion && !asked {
		moment = e.reel.aimed
	}
	e.shown = e.reel.at(moment)
	e.shown.Large, e.shown.Saved = asked, e.ui.studio.percentOf(e.reel)
}

// beatChoices lead to the best Beat, if there was one.
func (e *ending) beatChoices() []choice {
	if e.reel == nil {
		return nil
	}
	return []choice{action("Best Beat", e.showBeat)}
}

// beatPage is the best Beat as large as it goes, and what can be done with it.
type beatPage struct{ *menu }

func (e *ending) showBeat() {
	words, beat := e.reel.words, e.run.recap().Best
	page := Page{Title: "Best Beat", Rows: []Row{
		{Text: words.Place + ". " + e.reel.summary(), Picture: OfHighlight},
	}}
	if e.ui.prompts.typed {
		page.Rows = append(page.Rows, beatInWords(beat)...)
	}
	choices := e.gifChoices()
	for i := range choices {
		choices[i].note = "" // the room is for the picture
	}
	if e.path != "" {
		choices = append(choices, e.watchChoice("Watch from here", beat.Count[0].Before.Turn))
	}
	e.played = 0
	e.ui.stack.push(&beatPage{backMenu(&e.ui.stack, page, choices...)})
}

// beatInWords has the messages of the Beat, for one who cannot see it.
func beatInWords(beat *recap.Beat) (rows []Row) {
	turn := beat.Turn()
	for _, line := range narrate.Turn(turn.Before.Rules.Campaign, turn.Events) {
		rows = append(rows, Row{Text: line.Text, Tone: line.Tone})
	}
	return rows
}
