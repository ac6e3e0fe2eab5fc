package screen

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/daily"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
)

// showFresh shows the title screen with the run that has been asked for selected.
func (t *title) showFresh() {
	t.fresh = true
	t.show()
}

func (t *title) isOnTop() bool    { return t.menu != nil && t.ui.stack.top() == t.menu }
func (t *title) isAtBottom() bool { return t.ui.stack.bottom() == t.menu }

// AtTitle reports whether the title screen is showing, with nothing over it.
func (a *App) AtTitle() bool { return a.title.isOnTop() }

// subtitle names the seed that is waiting to be played, if one is.
func (t *title) subtitle() string {
	rules, seed := t.lineup.first.Campaign, t.lineup.waiting()
	if seed == "" {
		return rules.About
	}
	text := "Seed " + seedName(seed) + " is ready to play."
	if asked, _ := t.lineup.askedOf(rules); !t.lineup.anyGame {
		terms := slices.Concat([]string{rules.Title, rules.Difficulty}, askedTerms(rules, asked))
		text = fmt.Sprintf("Seed %s is ready: %s.", seedName(seed), joinedBy(", ", terms...))
	}
	if tidy := seed.Tidy(); !seed.IsNumber() && tidy.IsNumber() {
		text += " It is text, so it is not seed " + seedName(tidy) + "."
	}
	if len(t.dailies) > 0 && t.isUntriedDaily(t.dailies[0], seed.Number()) {
		text += " It is today's daily run, so take your one try first."
	}
	return text
}

// dailyOf returns the daily run of any campaign.
func (t *title) dailyOf(rules *campaign.Campaign) *dailyRun {
	return &dailyRun{rules: rules, now: t.runs.now, runs: t.runs, history: t.history}
}

// isUntriedDaily reports whether a seed is that of today's daily run, which the player has yet to finish.
func (t *title) isUntriedDaily(d *dailyRun, seed uint64) bool {
	if t.history.store == nil {
		return false
	}
	date := daily.Date(d.now())
	if seed != daily.Setup(d.rules, date).Seed {
		return false
	}
	try, taken := t.history.dailyTry(date, d.rules)
	return !taken || try.Resumable
}

// sharedChoices has the run that has come in a link, if one has.
func (t *title) sharedChoices() []choice {
	if t.inbox.shared == nil {
		return nil
	}
	return []choice{t.inbox.shared.choice()}
}

func (t *title) entryChoice() choice {
	return choice{label: entryTitle, note: "Type or paste one from a friend.", do: func() { t.inbox.showEntry() }}
}

// revisit takes up a link again after a reload, without doing what it says a second time.
func (t *title) revisit(c Config) {
	records := t.history.recent()
	hasPlayed := func(seed uint64, title string) bool {
		return slices.ContainsFunc(records, func(r store.Record) bool { return r.Seed == seed && r.Title == title })
	}
	if first := t.lineup.first; c.Seed != "" && hasPlayed(first.Seed, first.Campaign.Title) {
		t.lineup.seedUsed = true
	}
	t.fresh = false
	t.inbox.read(c.Link, func(a arrival) {
		t.inbox.shared = a.shared
		t.show()
		switch latest, found := t.history.latest(); {
		case c.StartDaily && found && isToday(t.dailies[0], latest):
			t.dailies[0].play()
		case c.Link == "" || found:
		case a.link.Run == nil || !hasPlayed(a.link.Run.Seed, a.link.Run.Title):
			if err := t.inbox.take(a); err != nil {
				t.inbox.refuse(err)
			}
		}
	})
}

func isToday(d *dailyRun, run store.Record) bool {
	return run.Daily == daily.Date(d.now()) && run.Variant == play.VariantOf(d.rules)
}
