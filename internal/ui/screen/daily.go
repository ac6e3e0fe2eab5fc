package screen

import (
	"fmt"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/daily"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// dailyRun is the run that is the same for everyone on a date.
type dailyRun struct {
	rules   *campaign.Campaign
	now     func() time.Time
	runs    *runs
	history *history
}

func (d *dailyRun) choice(label string) choice {
	return choice{
		label: label, note: "One try at the run of " + daily.Date(d.now()) + ".",
		do: d.runs.askFirst("Start a new run", d.offer), help: func() { showHelp(d.runs.ui, d.rules) },
	}
}

// offer gives the terms of a round before its one try is taken.
func (d *dailyRun) offer() {
	u, now := d.runs.ui, d.now()
	date := daily.Date(now)
	if _, taken := d.history.dailyTry(date, d.rules); taken || !d.rules.HasYards() {
		d.play()
		return
	}
	page := Page{Title: "Daily run", Subtitle: d.rules.Title + ", " + date, Rows: []Row{
		{Label: "Yards", Text: "The same for everyone today"},
		{Label: "Tries", Text: "One. You can leave it and carry on, but not start again", Tone: narrate.Warning},
		{Label: "Next", Text: narrate.Capital(untilNextDaily(now))},
	}}
	u.stack.push(backMenu(&u.stack, page,
		action("Start", d.play),
		action("How to play", func() { d.runs.menus.lessons.showHelp(d.rules) })))
}

// play starts today's run. Only the first try is the daily one, so after
// that it goes on with that try, or shows its result.
func (d *dailyRun) play() {
	now := d.now()
	date := daily.Date(now)
	switch try, taken := d.history.dailyTry(date, d.rules); {
	case !taken:
		d.runs.start(daily.Setup(d.rules, date), date)
	case try.Resumable:
		d.runs.resume(try.ID)
	default:
		d.history.showRecord(try)
		d.runs.ui.notices.post("You have had today's one try. " + nextDaily(date, now))
	}
}

// untilNextDaily is as in "in 5 hours, at 01:00", by the player's clock.
func untilNextDaily(now time.Time) string {
	next := daily.Next(now)
	left := next.Sub(now)
	span := narrate.Count(int(left.Round(time.Hour)/time.Hour), "hour")
	if left < 90*time.Minute {
		span = narrate.Count(int((left+time.Minute-1)/time.Minute), "minute")
	}
	return fmt.Sprintf("in %s, at %s", span, next.Format("15:04"))
}

// nextDaily says when the run after that of a date comes.
func nextDaily(date string, now time.Time) string {
	if date != daily.Date(now) {
		return "A new one is out."
	}
	return "The next comes " + untilNextDaily(now) + "."
}

// dailyTry is the player's one try at the run of a date. Any other run has the zero value.
type dailyTry struct {
	date string
	// terms are what the player must know before the first move.
	terms string
}

// dailyTryOf leaves out a daily run that is a friend's, or a second try. The path is its file, if any.
func (rs *runs) dailyTryOf(run *play.Run, path string) dailyTry {
	date := run.Label().Daily
	if date == "" {
		return dailyTry{}
	}
	if path != "" {
		if record, _ := rs.store.Record(store.RunID(path)); record.Standing != store.Own {
			return dailyTry{}
		}
	}
	return dailyTry{date, "This is the daily run, and you have one try. " + nextDaily(date, rs.now())}
}

// dailyRows say that a run is the daily one, if it is.
func (m *runMenus) dailyRows(r *runScreen) []Row {
	date := r.daily.date
	if date == "" {
		return nil
	}
	return []Row{{Label: "Daily", Text: date + ", one try. " + nextDaily(date, m.runs.now())}}
}

// mark says on a board that its run is the daily one, if it is.
func (t dailyTry) mark(b *Board) {
	if t.date == "" {
		return
	}
	v := b.View
	b.Daily, b.Floor = true, "Daily "+strings.ToLower(floorTitle(v))
	if v.Turn == 0 {
		b.Hint = t.terms
	}
}
