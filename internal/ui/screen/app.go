// Package screen is the stack of screens, as plain data. It takes intents and
// time, and gives a [Frame] for something else to draw.
package screen

import (
	"cmp"
	"io"
	"io/fs"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/unlocks"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
	"github.com/binday-game/binday/internal/ui/sound"
)

// App is the whole game, short of a host. It wires the parts together, and passes a
// host's calls on to them.
type App struct {
	ui       *ui
	lineup   *lineup
	runs     *runs
	history  *history
	title    *title
	transfer *transfer
	reloader *reloader

	clock time.Duration
	frame Frame
	// asked and composed are what has come about since the last [App.Listen].
	asked    input.Command
	composed bool
}

// New returns a game at its title screen. It fails if the first run could not
// start.
func New(config Config) (*App, error) {
	if _, err := game.New(config.Setup); err != nil {
		return nil, err
	}
	a := wire(config)
	a.ui.prefs.load()
	a.title.show()     // first, so that the runs are listed only once
	if !config.Fresh { // a command or a link means the same whoever follows it
		a.lineup.takeUp(a.history.recent())
	}
	a.ui.progress.keeper = unlocks.Open(config.Store)
	a.Notify(joinedBy(" ", config.Notice, a.ui.notices.text, a.ui.prefs.news(), a.ui.progress.news()))
	switch {
	case config.Replay != nil:
		viewer := &viewer{runs: a.runs, replay: config.Replay, exit: a.ui.stack.quit}
		viewer.show(a.ui)
	case len(config.Levels) > 0:
		a.title.stages.show()
	case config.Revisited:
		a.title.revisit(config)
	case config.Link != "":
		a.OpenLink(config.Link)
	case config.StartDaily:
		a.title.dailies[0].play()
	}
	return a, nil
}

// NewFilm returns a game that only shows a replay. It is done after a last look.
func NewFilm(replay *play.Replay, film Film) *App {
	a := wire(Config{Setup: replay.Setup()})
	a.Settings().Zoom = film.Zoom
	replay.Seek(film.From)
	viewer := &viewer{runs: a.runs, replay: replay, speed: film.Speed, film: &film}
	viewer.show(a.ui)
	return a
}

// wire makes the parts. Each is given those made before it, and a way back to the title screen.
func wire(c Config) *App {
	a := &App{lineup: &lineup{first: c.Setup, others: c.Others, newSeed: c.NewSeed, asked: c.Start, given: c.Seed}}
	u := newUI(c.Host, c.Store, a.rules)
	showTitle := func() { a.title.show() }
	sharer := &sharer{ui: u, store: c.Store}

	a.ui = u
	u.prompts.typed = c.Typed
	u.noFullScreen = c.NoFullScreen
	u.outbox = outbox{notices: &u.notices, errands: &u.errands, store: c.Store, address: c.Address, share: c.Share}
	u.errands = errands{stack: &u.stack, now: c.Now}
	u.studio = studio{notices: &u.notices, store: c.Store, now: c.Now, newGIF: c.NewGIF}
	a.runs = &runs{ui: u, store: c.Store, now: c.Now, taught: map[lesson]bool{chutes: c.Host == Terminal}}
	u.progress = achieved{keeper: &unlocks.Keeper{}, lineup: a.lineup, notices: &u.notices, now: c.Now}
	starter := &starter{ui: u, runs: a.runs, lineup: a.lineup}
	lessons := &collection{
		ui: u, store: c.Store, runs: a.runs, lineup: a.lineup, showTitle: showTitle, offers: c.OffersLessons,
		starter: starter,
	}
	a.runs.menus = &runMenus{
		ui: u, runs: a.runs, lineup: a.lineup, starter: starter, sharer: sharer, lessons: lessons, showTitle: showTitle,
	}
	a.transfer = &transfer{
		stack: &u.stack, notices: &u.notices, progress: &u.progress, store: c.Store, now: c.Now, pickRun: c.PickRun,
		runs: a.runs, errands: &u.errands,
	}
	u.showUnlocks = func() { a.transfer.showUnlocks(u) }
	a.history = &history{ui: u, store: c.Store, runs: a.runs, sharer: sharer, transfer: a.transfer, showTitle: showTitle}
	a.transfer.showHistory = a.history.openAt
	a.title = &title{
		ui: u, lineup: a.lineup, runs: a.runs, history: a.history, lessons: lessons, fresh: c.Fresh,
		stages: &stageList{ui: u, store: c.Store, levels: c.Levels, showTitle: showTitle},
	}
	a.wireMods(c, lessons)
	a.title.inbox = &inbox{ui: u, title: a.title}
	for _, rules := range c.Dailies {
		a.title.dailies = append(a.title.dailies, a.title.dailyOf(rules))
	}
	return a
}

func (a *App) wireMods(c Config, lessons *collection) {
	a.lineup.successors = map[*campaign.Campaign]*campaign.Campaign{}
	practice := &modPractice{ui: a.ui, runs: a.runs, lessons: lessons, showTitle: a.title.show}
	a.reloader = &reloader{ui: a.ui, lineup: a.lineup, title: a.title, practice: practice}
	if c.Watch != nil {
		a.reloader.followed = []*followed{{rules: c.Setup.Campaign, only: c.Setup.Map, watch: c.Watch}}
	}
	list := &modList{ui: a.ui, shelf: mods.Shelf{Store: c.Store, Art: c.Art}, title: a.title, reloader: a.reloader}
	if c.PickRun != nil {
		list.pick = a.transfer.pick
	}
	a.title.mods, a.transfer.mods = list, list
}

// rules returns the campaign being played, or else the first on offer.
func (a *App) rules() *campaign.Campaign {
	if run := a.runs.current; run != nil {
		return run.rules()
	}
	return a.lineup.first.Campaign
}

// Handle gives an intent to the top screen.
func (a *App) Handle(intent input.Intent) {
	if a.Done() || a.takesText(intent) || a.bounces(intent) || a.turnLeaf(intent) {
		return
	}
	if target := intent.Target; intent.Command == input.Click && target.Kind == input.Button {
		intent = input.Intent{Command: target.Command, Way: target.Way, From: intent.From}
	}
	u, top := a.ui, a.ui.stack.top()
	u.prompts.device = cmp.Or(intent.From.Device, u.prompts.device)
	u.stack.redraw()
	if _, binding := top.(*binder); binding && intent.From.Name != "" {
		top.handle(u, intent)
		return
	}
	if intent.Command.Asks() {
		a.asked = intent.Command
		return
	}
	switch intent.Command {
	case input.Mute:
		toggle(u, "muted")
	case input.FullScreen:
		toggle(u, "full_screen")
	case input.None, input.Screenshot: // the host has the pixels
	case input.Hold:
		u.held = intent.Held
	case input.Plugged:
		u.prompts.device = input.ByPad
		a.Notify("A gamepad is connected.")
	case input.Unplugged:
		a.Notify("A gamepad is disconnected.")
		if u.prompts.device == input.ByPad {
			u.prompts.device = input.ByKeys
			a.freeze()
		}
	case input.Blur:
		a.freeze()
	default:
		a.pass(top, intent)
		a.runs.dropSecondTry()
	}
}

// freeze pauses whatever would go on without the player.
func (a *App) freeze() {
	switch top := a.ui.stack.top().(type) {
	case *stage:
		top.handle(a.ui, input.Intent{Command: input.Blur})
	case *runScreen:
		if a.runs.underWay() && top.realTime() {
			top.pause()
		}
	}
}

// Update lets time pass, and handles the intents that came in it.
func (a *App) Update(elapsed time.Duration, intents ...input.Intent) {
	u := a.ui
	a.clock += elapsed
	u.notices.pass(elapsed)
	u.cues.clear()
	u.progress.update()
	u.studio.update()
	a.WatchMods(elapsed)
	// A stage must have its keys before its frames. Elsewhere time goes first, so
	// that what a key starts is drawn from its beginning.
	for len(intents) > 0 && isStage(u.stack.bottom()) {
		a.Handle(intents[0])
		intents = intents[1:]
	}
	u.notices.expire()
	if bottom, isTimed := u.stack.bottom().(timed); isTimed {
		bottom.update(u, elapsed)
	}
	if top, is := u.stack.top().(*almanac); is {
		top.animate(u, elapsed)
	}
	if top, is := u.stack.top().(*historyList); is {
		top.animate(u, elapsed)
	}
	u.errands.update()
	a.runs.dropSecondTry()
	a.runs.warnOfNoLocks()
	u.prefs.pass(elapsed)
	for _, intent := range intents {
		a.Handle(intent)
	}
}

// Frame returns what to show. It is good until the next call to the App, and
// costs nothing to ask for when only time has passed.
func (a *App) Frame() *Frame {
	if a.ui.stack.stale {
		a.ui.stack.stale = false
		a.compose()
	}
	a.frame.Clock = a.clock
	if a.frame.Board != nil {
		a.runs.current.animate(a.frame.Board)
	}
	return &a.frame
}

func (a *App) compose() {
	u := a.ui
	a.composed = true
	a.frame = Frame{
		Rules: a.rules(), Settings: u.prefs.current, Notice: u.notices.text,
		Device: u.prompts.device, Held: u.held,
	}
	if err := a.runs.trouble(); err != nil {
		a.frame.Notice = joinedBy(" ", "Not saving.", sentence(err), u.notices.text)
	}
	for _, s := range u.stack.screens {
		s.compose(u, &a.frame)
	}
	u.leaves.compose(u.stack.top(), &a.frame)
	u.prompts.fillIn(&a.frame)
}

// Sound returns what to play, with the cues made since the last Update. It is
// good until the next call to the App.
func (a *App) Sound() sound.Update {
	s := a.Settings()
	update := sound.Update{Cues: a.ui.cues, Levels: sound.Levels{Music: s.Music, Effects: s.Effects, Muted: s.Muted}}
	if !a.Done() {
		update.Music = music(&a.ui.stack, a.Frame(), a.runs.current)
	}
	return update
}

// Done reports whether the player has quit.
func (a *App) Done() bool { return a.ui.stack.top() == nil }

// Close finishes saving. It returns why the run is not all saved, if it is not.
func (a *App) Close() error {
	a.ui.errands.close()
	a.ui.studio.finish()
	a.ui.progress.keeper.Close()
	a.ui.prefs.saveAgain()
	if home := a.runs.store; home != nil {
		defer home.Close()
	}
	return a.runs.close()
}

// Unsaved reports whether closing now would lose any of a run that is under way.
func (a *App) Unsaved() bool { return a.runs.unsaved() }

// Notify shows a line of news for long enough to read it.
func (a *App) Notify(text string) { a.ui.notices.post(text) }

// Settings returns those in force.
func (a *App) Settings() *settings.Settings { return &a.ui.prefs.current }

// Bindings returns what the keys and buttons now do.
func (a *App) Bindings() *input.Bindings { return &a.Settings().Bindings }

// SetFullScreen tells the game that the system has changed it.
func (a *App) SetFullScreen(on bool) {
	a.ui.prefs.change(func(s *settings.Settings) { s.FullScreen = on })
}

// SetUpright tells the game whether its picture is taller than it is wide. A change pauses.
func (a *App) SetUpright(upright bool) {
	if upright != a.ui.upright {
		a.ui.upright = upright
		a.freeze()
		a.ui.stack.redraw()
	}
}

// SaveScreenshot keeps the PNG that a host has made for [input.Screenshot].
func (a *App) SaveScreenshot(png []byte) { a.transfer.saveScreenshot(png) }

// ImportDropped is ImportFiles for all that was dropped on a desktop's window, which may be nil.
func (a *App) ImportDropped(files fs.FS) {
	if files != nil {
		a.ImportFiles(mods.List(files))
	}
}

// ImportFiles takes what the player has dropped or picked, or why that could not be listed. It is a
// mod, or else the first file is for [App.ImportRun].
func (a *App) ImportFiles(files []mods.File, err error) { a.transfer.importFiles(files, err) }

// ImportRun adds a run file to History, and shows it there unless that would
// interrupt play. One that is damaged part of the way is kept, as a save would be.
// A file of progress is added to the player's instead.
func (a *App) ImportRun(from io.Reader) { a.transfer.importFile(from, nil) }
