package screen

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// newRun starts a run: the first on the seed given at launch, and later ones on
// fresh seeds.
func (a *App) newRun(rules *campaign.Campaign) {
	setup := a.config.Setup
	if rules.Name != setup.Campaign.Name {
		setup.Map = nil // its glyphs belong to one campaign
	}
	if setup.Campaign = rules; a.seedUsed {
		setup.Seed = a.config.NewSeed()
	}
	a.seedUsed = true
	a.start(setup, "")
}

// start begins a run, which is the daily one of a date if that is given.
func (a *App) start(setup game.Setup, daily string) {
	run, err := play.Begin(setup)
	journal := a.newJournal()
	if err == nil && journal != nil {
		err = run.SaveTo(journal, runfile.Label{Started: a.config.Now().UTC(), Daily: daily}, nil)
	}
	if err != nil {
		a.showProblem("The run cannot start", err)
		return
	}
	a.enter(&runScreen{session: play.Resume(run), journal: journal})
}

func (a *App) newJournal() *store.Journal {
	if a.config.Store == nil {
		return nil
	}
	return a.config.Store.NewRun(a.config.Now())
}

// enter puts a run on screen in place of the last.
func (a *App) enter(r *runScreen) {
	if a.leaveRun(); r.journal != nil && r.realTime() {
		r.journal.RunAhead()
	}
	r.begin(a)
	a.run = r
	a.show(r)
}

func (a *App) leaveRun() {
	if a.run != nil {
		_ = a.run.session.Run().Close() // the player has been told of any trouble
		a.run = nil
	}
}

// Close finishes saving. It returns why the run is not all saved, if it is not.
func (a *App) Close() error {
	if a.run == nil {
		return nil
	}
	if err := a.run.session.Run().Close(); err != nil {
		return fmt.Errorf("the last turns of the run are not saved: %w", err)
	}
	return nil
}

// trouble tries again to save the run, and returns why it cannot be.
func (a *App) trouble() error {
	if a.run == nil || a.run.session.Run().Trouble() == nil {
		return nil
	}
	return a.run.session.Run().Save()
}

// abandoning asks before doing something that would lose any of a run.
func (a *App) abandoning(label string, do func()) func() {
	return func() {
		page := Page{Title: "Give up this run?", Subtitle: "It is not saved, so it cannot be continued."}
		if err := a.trouble(); err != nil {
			page.Subtitle = "Its last turns are not saved, and would be lost. " + sentence(err)
		} else if !a.inRun() || a.run.rewind != nil || a.run.session.Run().Saved() {
			do()
			return
		}
		a.push(&menu{page: page, back: a.pop, choices: fixed(action("Keep it", a.pop), action(label, func() { a.pop(); do() }))})
	}
}

// carryOn goes back to the run that is in memory.
func (a *App) carryOn() {
	if a.show(a.run); a.inRun() {
		a.holdIfLive()
	} else {
		a.showEnding()
	}
}

// resume carries on a stored run, or offers what is good of a damaged one.
func (a *App) resume(id string) {
	path := a.config.Store.RunPath(id)
	if a.run != nil && a.run.path() == path {
		a.carryOn()
		return
	}
	journal, file, err := a.config.Store.OpenJournal(path)
	if err != nil {
		a.showProblem("It cannot be continued", err)
		return
	}
	rebuilt, err := play.Rebuild(file)
	if err == nil && rebuilt.Fault == nil && file.Size > 0 {
		rebuilt.CarryOn(journal, file)
		a.enterResumed(rebuilt.Run, journal)
		return
	}
	if err = errors.Join(err, journal.Close()); err == nil && file.Ended {
		err = errors.New("the run is over")
	}
	if err != nil {
		a.showProblem("It cannot be continued", err)
		return
	}
	rescue := func() {
		label, fresh := file.Label, a.newJournal()
		label.Rescues = id
		if err := rebuilt.SaveTo(fresh, label, rebuilt.Steps); err != nil {
			a.showProblem("It cannot be continued", err)
			return
		}
		a.enterResumed(rebuilt.Run, fresh)
	}
	if rebuilt.Fault == nil {
		rescue() // it has only been saved in another encoding
		return
	}
	a.push(&menu{
		page:    Page{Title: "The save is damaged", Subtitle: sentence(rebuilt.Fault) + " The file is kept as it is.", Wide: true},
		choices: fixed(action("Continue a copy, after "+length(file.Variant, len(rebuilt.Steps)), rescue), action("Back", a.pop)),
		back:    a.pop,
	})
}

func (a *App) enterResumed(run *play.Run, journal *store.Journal) {
	_ = run.Save() // a failure shows as the run's trouble
	a.enter(&runScreen{session: play.Resume(run), journal: journal})
	a.carryOn()
}

// watch replays a run file.
func (a *App) watch(path string, exit func()) {
	file, err := a.config.Store.ReadRun(path)
	var replay *play.Replay
	if err == nil {
		replay, err = play.NewReplay(file)
	}
	if err != nil {
		a.showProblem("It cannot be watched", err)
		return
	}
	a.showReplay(&viewer{replay: replay, exit: exit})
}

func (a *App) showProblem(title string, err error) {
	a.push(&book{pages: []Page{{Title: title, Subtitle: sentence(err)}}})
}

// sentence gives an error without the long paths that it may hold.
func sentence(err error) string {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		err = pathError.Err
	}
	if errors.Is(err, store.ErrInUse) {
		err = store.ErrInUse
	}
	return fmt.Sprintf("%.200s.", narrate.Capital(cmp.Or(strings.Split(err.Error(), "\n")...)))
}
