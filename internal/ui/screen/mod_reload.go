package screen

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// reloader takes up each new version of a mod that is being edited.
type reloader struct {
	ui       *ui
	lineup   *lineup
	title    *title
	practice *modPractice
	followed []*followed
	// fault is the latest page of one, which may have been closed.
	fault screen
}

// followed is a mod, and its latest version that could be played.
type followed struct {
	// id is empty for the one that the game was launched with.
	id    string
	rules *campaign.Campaign
	only  *dungeon.Map
	// watch is nil unless its files are on a disk. keep, if set, stores a new version.
	watch  *mods.Watch
	keep   func(mods.Mod)
	faulty bool
}

// WatchMods lets time pass for the files of mods alone, and reports whether any has been saved.
// [App.Update] does this too.
func (a *App) WatchMods(elapsed time.Duration) (saved bool) {
	if a.Done() || isStage(a.ui.stack.bottom()) { // a ride cannot be taken up again
		return false
	}
	for _, f := range a.reloader.followed {
		if f.watch != nil && f.watch.Saved(elapsed) {
			a.reloader.reload(f)
			return true
		}
	}
	return false
}

func (l *reloader) forget(id string) {
	l.followed = slices.DeleteFunc(l.followed, func(f *followed) bool { return f.id == id })
}

// followDropped takes up a mod in place of an earlier form, and watches it if it is on a disk.
func (l *reloader) followDropped(mod mods.Mod, before *campaign.Campaign, art *campaign.Art, keep func(mods.Mod)) {
	index := slices.IndexFunc(l.followed, func(f *followed) bool { return f.id == mod.ID })
	if index < 0 {
		index, l.followed = len(l.followed), append(l.followed, &followed{id: mod.ID, rules: before})
	}
	f := l.followed[index]
	f.watch, f.keep, f.faulty = nil, keep, false
	if mod.Path != "" {
		f.watch = mods.NewWatch(mod.Files, func() (mods.Mod, error) { return mods.FromDisk(mod.Path, art) })
	}
	l.closeFault()
	if !isStage(l.ui.stack.bottom()) {
		l.takeUp(f, mod)
	}
}

func (l *reloader) reload(f *followed) {
	mod, err := f.watch.Read()
	if err == nil {
		_, err = game.New(game.Setup{Campaign: mod.Campaign, Map: mod.Map, Seed: l.lineup.first.Seed})
	}
	if err != nil {
		l.tellFault(f, err)
		return
	}
	wasFaulty := f.faulty
	f.faulty = false
	l.closeFault()
	if wasFaulty && reflect.DeepEqual(mod.Campaign, f.rules) && reflect.DeepEqual(mod.Map, f.only) {
		l.ui.notices.post(mod.Campaign.Title + " is mended, and is as it was.")
		return
	}
	l.ui.notices.post(mod.Campaign.Title + " is reloaded.")
	l.takeUp(f, mod)
	if l.title.isOnTop() {
		l.title.show()
	}
	if f.keep != nil {
		f.keep(mod)
	}
}

// takeUp offers a new version from now on, and begins the floor again if the mod is being played.
func (l *reloader) takeUp(f *followed, mod mods.Mod) {
	r, before := l.practice.runOf(f, mod.Campaign), f.rules
	f.rules, f.only = mod.Campaign, mod.Map
	offered := l.lineup.replace(before, mod)
	if r != nil {
		if err := l.practice.restart(r, f, offered); err != nil {
			l.tellFault(f, err)
			return
		}
	}
	if len(mod.Warnings) > 0 {
		l.ui.notices.post(joinedBy(" ", l.ui.notices.text, warningNews(mod.Warnings)))
	}
}

func warningNews(warnings []error) string {
	return narrate.Count(len(warnings), "warning") + ": " + faultRows(errors.Join(warnings...), narrate.Warning)[0].Text
}

// tellFault stops the mod's run or the title screen to show it, and no other game.
func (l *reloader) tellFault(f *followed, err error) {
	f.faulty = true
	if l.practice.runOf(f, f.rules) == nil && !l.ui.stack.isAtTitle() {
		l.ui.notices.post(faultRows(err, narrate.Bad)[0].Text)
		return
	}
	l.showFault(faultPage("The mod has a fault", "Mend it and save, and the game carries on.", err))
}

// showFault puts a page over all else, in place of the last such.
func (l *reloader) showFault(page Page) {
	stack := &l.ui.stack
	l.closeFault()
	l.ui.notices.post("")
	if ride, is := stack.top().(*stage); is {
		ride.handle(l.ui, input.Intent{Command: input.Blur})
	}
	l.fault = &menu{page: page, back: stack.pop, ignoresWait: true, choices: fixed(action("Close", stack.pop))}
	stack.push(l.fault)
}

func (l *reloader) closeFault() {
	l.ui.stack.show(slices.DeleteFunc(l.ui.stack.screens, func(s screen) bool { return s == l.fault })...)
}
