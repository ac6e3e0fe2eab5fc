package screen

import (
	"errors"
	"strconv"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
)

// Clipboard is a host's.
type Clipboard struct {
	// Copy returns what to tell the player, or nothing if the host does that itself. Sure says that
	// the text has reached them, and so need not be left in a file.
	Copy func(text string) (news string, sure bool)
	// Paste, if set, asks for the clipboard's text, which comes as an [input.Paste].
	Paste func()
}

// SetClipboard gives the game its host's.
func (a *App) SetClipboard(clipboard Clipboard) { a.ui.outbox.clipboard = clipboard }

// outbox makes links, and hands them and other text to the player.
type outbox struct {
	notices   *notices
	errands   *errands
	store     *store.Store // nil if nothing is kept
	clipboard Clipboard
	// These are as in [Config].
	address string
	share   func(text string)
}

// give hands the player a line of text, on the clipboard if the host can, and says what became of it.
func (o *outbox) give(text string) {
	if o.share != nil {
		o.share(text)
	}
	if o.clipboard.Copy == nil {
		return
	}
	news, sure := o.clipboard.Copy(text)
	if !sure && o.store != nil {
		if path, err := o.store.SaveCopied(text); err == nil {
			news += " It is saved in " + path
		}
	}
	if news != "" {
		o.notices.post(news)
	}
}

// runLink returns the link that holds a finished run of the Round, saved or not.
func (o *outbox) runLink(run *play.Run) (string, error) { return runlink.OfRun(o.address, run) }

// storedRun plays a run of the store's again.
func (o *outbox) storedRun(id string, meter play.Meter) (*play.Run, error) {
	file, err := o.store.ReadRun(o.store.RunPath(id))
	if err != nil {
		return nil, err
	}
	rebuilt, err := play.Rebuild(file, meter)
	if err != nil {
		return nil, err
	}
	return rebuilt.Run, rebuilt.Fault
}

func (o *outbox) storedSetup(id string) (game.Setup, error) {
	file, err := o.store.ReadRun(o.store.RunPath(id))
	if err != nil {
		return game.Setup{}, err
	}
	return play.SetupOf(file.Header)
}

// maker makes a text to copy, which may take long.
type maker func(play.Meter) (string, error)

// copier is a choice that copies a text, which is made only if it is chosen.
func (o *outbox) copier(label, note string, text maker) choice {
	var made string
	work := func(meter play.Meter) (err error) {
		made, err = text(meter)
		return err
	}
	then := func(err error) {
		if err == nil {
			o.give(made)
		} else if !errors.Is(err, play.ErrStopped) {
			o.notices.post("There is no link. " + sentence(err))
		}
	}
	return choice{label: label, note: note, do: func() { o.errands.run("Making the link", work, then) }}
}

func (o *outbox) runCopier(link maker) choice {
	return o.copier("Copy a link to the run", "To watch it, and try to beat it.", link)
}

func (o *outbox) seedCopiers(seed uint64, link maker) []choice {
	number := strconv.FormatUint(seed, 10)
	return []choice{
		o.copier("Copy a link to the seed", "To play the same, unspoilt.", link),
		o.copier("Copy the seed", number, func(play.Meter) (string, error) { return number, nil }),
	}
}

// copyChoices are the ways to pass on a run that is open.
func (o *outbox) copyChoices(run *play.Run) (choices []choice) {
	setup := run.Setup()
	if run.Over() && setup.Campaign.HasYards() {
		choices = append(choices, o.runCopier(func(play.Meter) (string, error) { return o.runLink(run) }))
	}
	ofSeed := func(play.Meter) (string, error) { return runlink.OfSeed(o.address, setup) }
	return append(choices, o.seedCopiers(setup.Seed, ofSeed)...)
}

// storedCopyChoices are the same for a run in History.
func (o *outbox) storedCopyChoices(r store.Record) (choices []choice) {
	if r.Yards && r.Summary != nil {
		choices = append(choices, o.runCopier(func(meter play.Meter) (string, error) {
			run, err := o.storedRun(r.ID, meter)
			if err != nil {
				return "", err
			}
			return o.runLink(run)
		}))
	}
	return append(choices, o.seedCopiers(r.Seed, func(play.Meter) (string, error) {
		setup, err := o.storedSetup(r.ID)
		if err != nil {
			return "", err
		}
		return runlink.OfSeed(o.address, setup)
	})...)
}

// copyEntry is the choice that leads to those.
func copyEntry(s *stack, choices []choice) choice {
	return action("Copy seed or link", func() { s.push(backMenu(s, Page{Title: "Copy"}, choices...)) })
}
