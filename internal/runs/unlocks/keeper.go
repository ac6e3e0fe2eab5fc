// Package unlocks keeps a player's progress between launches, in a file that several copies of
// the game can share, and that can be rebuilt from the player's runs.
package unlocks

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/runs/store"
)

// Keeper holds the progress, and keeps its file in step. Whatever goes wrong with the file,
// nothing that it holds is lost before the game ends. The zero Keeper has no file.
type Keeper struct {
	store *store.Store
	held  content
	// picked has the starts that have been chosen and are not yet saved.
	picked  map[string]campaign.Start
	unsaved bool
	rebuild *rebuild // nil unless one is under way
	// trouble is the last that was put in the news.
	trouble string
	news    []News
}

// News is something about the file that the player should be told: a sentence, and the reason.
type News struct {
	Text string
	Why  error
}

// Open reads a store's file. If that is missing or cannot be used, it starts to rebuild the
// progress from the runs, in the background. The store may be nil.
func Open(home *store.Store) *Keeper {
	k := &Keeper{store: home}
	if home == nil {
		return k
	}
	k.Refresh()
	if k.held.whole {
		return k
	}
	if hasRuns, err := home.HasRuns(); hasRuns {
		k.Recount()
	} else {
		k.held.whole = err == nil
	}
	return k
}

// Recount takes in all the player's runs again, in the background.
func (k *Keeper) Recount() {
	if k.rebuild != nil {
		k.rebuild.stop()
	}
	k.rebuild = startRebuild(k.store)
}

// Count takes in one stored run, if it is the player's. It fails only if the meter stops it.
func (k *Keeper) Count(id string, meter play.Meter) error {
	if r, found := k.store.Record(id); !found || r.Standing != store.Own {
		return nil
	}
	found, err := progressOf(k.store, id, meter)
	k.Add(found)
	return err
}

// Progress returns all that is known so far.
func (k *Keeper) Progress() progress.Progress { return k.held.progress }

// Chosen returns the start that was last chosen in a campaign. It may be one that the campaign lacks.
func (k *Keeper) Chosen(rules *campaign.Campaign) campaign.Start { return k.held.chosen[rules.ID()] }

// Choose remembers a start.
func (k *Keeper) Choose(rules *campaign.Campaign, start campaign.Start) {
	if start != k.Chosen(rules) {
		k.picked = overlay(k.picked, map[string]campaign.Start{rules.ID(): start})
		k.held.chosen = overlay(k.held.chosen, k.picked)
		k.save()
	}
}

// Add takes in more, and saves it if any of it is new, as it reports.
func (k *Keeper) Add(more progress.Progress) (grown bool) {
	grown = k.take(more)
	if grown {
		k.save()
	}
	return grown
}

func (k *Keeper) take(more progress.Progress) (grown bool) {
	before := k.held.progress
	k.held.progress = before.With(more)
	return !k.held.progress.Equal(before)
}

// TakeNews returns what has yet to be told.
func (k *Keeper) TakeNews() []News {
	news := k.news
	k.news = nil
	return news
}

// Refresh takes up what other copies of the game have saved, and tries again at what is unsaved.
func (k *Keeper) Refresh() {
	if k.store == nil {
		return
	}
	_, err := k.read()
	switch _, isDamaged := errors.AsType[damage](err); {
	case isDamaged || k.unsaved:
		k.save()
	case err != nil:
		k.report(k.leftAlone(), err)
	}
}

// Settle takes up what a rebuild has found, and reports whether that is anything new. It waits
// up to some time for the rebuild to finish.
func (k *Keeper) Settle(patience time.Duration) (grown bool) {
	if k.rebuild == nil {
		return false
	}
	found, finished := k.rebuild.collect(patience)
	grown = k.take(found)
	if finished {
		k.held.whole = k.held.whole || k.rebuild.complete
		k.rebuild = nil
		k.save()
	}
	return grown
}

// Await waits for any rebuild, and tells a meter how many of the runs are done.
func (k *Keeper) Await(meter play.Meter) error {
	for k.Settle(0); k.rebuild != nil; k.Settle(breath) {
		if err := meter.Tell(k.rebuild.collected, int(k.rebuild.runs.Load())); err != nil {
			return err
		}
	}
	return nil
}

// Close stops any rebuild, which starts again at the next launch, and makes a last try at saving.
func (k *Keeper) Close() {
	k.Settle(0)
	if k.rebuild != nil {
		k.rebuild.stop()
		k.rebuild = nil
	}
	if k.unsaved {
		k.save()
	}
}

// Export gives the player a file of their progress, and says where it is.
func (k *Keeper) Export(now time.Time) (string, error) {
	if k.store == nil {
		return "", errors.New("there is nowhere to save")
	}
	// It says nothing of the runs in the place that it is taken to.
	text, err := content{progress: k.held.progress}.text()
	if err != nil {
		return "", err
	}
	return k.store.ExportProgress(text, now)
}

// Import adds the progress in a file, and reports whether any of it is new. It takes nothing away.
func (k *Keeper) Import(text []byte) (grown bool, err error) {
	imported, err := parse(text)
	if err != nil {
		return false, err
	}
	if _, err := (content{progress: k.held.progress.With(imported.progress)}).text(); err != nil {
		return false, err
	}
	k.trouble = "" // the player must hear again if this is not saved
	return k.Add(imported.progress), nil
}

const notSaved = "Unlocks are not saved."

// leftAlone says that the file is not used. It is named only if the player could find it.
func (k *Keeper) leftAlone() string {
	if k.store.Hidden() {
		return "Your saved unlocks cannot be read."
	}
	return "Your " + store.ProgressName + " is left as it is, and not used."
}

// rebuilt says that the file was damaged, and has been kept under a name.
func (k *Keeper) rebuilt(name string) string {
	if k.store.Hidden() {
		return "Your saved unlocks are damaged, so they are rebuilt from your runs."
	}
	return fmt.Sprintf("Your %s is damaged, so it is kept as %s, and rebuilt from your runs.", store.ProgressName, name)
}

// damage is a file that no version of the game wrote.
type damage struct{ error }

// read takes in the file, and returns its text.
func (k *Keeper) read() ([]byte, error) {
	text, err := k.store.Progress(MaxBytes + 1)
	if err != nil || len(text) == 0 {
		return nil, err
	}
	stored, err := parse(text)
	switch {
	case len(text) > MaxBytes: // and so it could not be kept whole
		return text, errTooLarge
	case errors.Is(err, errNewer):
		return text, err
	case err != nil:
		return text, damage{err}
	}
	k.take(stored.progress)
	k.held.chosen = overlay(stored.chosen, k.picked)
	k.held.whole = k.held.whole || stored.whole
	return text, nil
}

func (k *Keeper) save() {
	if k.store == nil {
		return
	}
	k.unsaved = true
	if outcome, err := k.write(); err != nil {
		k.report(outcome, err)
		return
	}
	k.unsaved, k.picked, k.trouble = false, nil, ""
}

// write adds what is held to the file as it now stands. An error comes with what to tell the player.
func (k *Keeper) write() (outcome string, err error) {
	unlock, err := k.store.LockProgress()
	if err != nil {
		return notSaved, err
	}
	defer unlock()
	before, err := k.read()
	if damaged, is := errors.AsType[damage](err); is {
		name, err := k.store.KeepDamagedProgress(before)
		if err != nil {
			return k.leftAlone(), damaged
		}
		k.news = append(k.news, News{k.rebuilt(name), damaged})
	} else if err != nil {
		return k.leftAlone(), err
	}
	text, err := k.held.text()
	if err == nil && !bytes.Equal(text, before) {
		err = k.store.SaveProgress(text)
	}
	return notSaved, err
}

// report tells of a trouble once, for as long as it lasts.
func (k *Keeper) report(text string, why error) {
	if text != k.trouble {
		k.trouble = text
		k.news = append(k.news, News{text, why})
	}
}

func overlay(under, over map[string]campaign.Start) map[string]campaign.Start {
	both := map[string]campaign.Start{}
	maps.Copy(both, under)
	maps.Copy(both, over)
	return both
}
