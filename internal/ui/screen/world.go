package screen

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// world is a list of stages that are played for their times.
type world struct {
	levels []chute.Level
	best   map[string]store.Best
	// trouble says why times could not be read or saved.
	trouble error
}

// showWorld opens World One, or the player's own stage.
func (a *App) showWorld() {
	if a.world == nil {
		a.world = &world{levels: a.config.Levels, best: map[string]store.Best{}}
		if len(a.world.levels) == 0 {
			a.world.levels = chute.WorldOne()
		}
		a.world.load(a.config.Store)
	}
	if w := a.world; w.levels[0].ID == "" {
		w.start(a, 0)
	} else {
		w.showList(a, 0)
	}
}

func (w *world) load(home *store.Store) {
	if home == nil || w.levels[0].ID == "" {
		return
	}
	if best, err := home.BestTimes(); err != nil {
		w.trouble = err
	} else {
		w.best = best
	}
}

func (w *world) troubleRows() []Row {
	if w.trouble == nil {
		return nil
	}
	return []Row{{Label: "Not saved", Text: w.trouble.Error(), Tone: narrate.Bad}}
}

func (w *world) showList(a *App, selected int) {
	var choices []choice
	for index, level := range w.levels {
		c := action(level.ID+"  "+level.Title, func() { w.start(a, index) })
		if c.value = "new"; w.best[level.ID].Frames > 0 {
			best := w.best[level.ID]
			c.value = fmt.Sprintf("%s · %s s", papers(best.Papers, level), stopwatch(best.Frames))
		}
		choices = append(choices, c)
	}
	a.show(&menu{
		scene: TitleScene, back: a.showTitle, choices: fixed(append(choices, action("Title screen", a.showTitle))...),
		page: Page{Title: "World One", Subtitle: "Your most paper, and your best times.", Rows: w.troubleRows(), Selected: selected},
	})
}

// waysOut lead to the list, or from a stage that is in none, out of the game.
func (w *world) waysOut(a *App, index int) []choice {
	retry := action("Retry", func() { w.start(a, index) })
	if w.levels[index].ID == "" {
		return []choice{retry, action("Quit", a.quit)}
	}
	return []choice{retry, action("World One", func() { w.showList(a, index) })}
}

func (w *world) start(a *App, index int) {
	level := w.levels[index]
	s := &stage{level: level, ride: play.StartRide(level.Stage), retry: func() { w.start(a, index) }}
	if best := w.best[level.ID]; best.Frames > 0 {
		s.best = stopwatch(best.Frames)
	}
	s.pause = func() { a.showStagePause(s, w.waysOut(a, index)...) }
	s.finished = func(run chute.Run) { w.showResult(a, index, run) }
	a.show(s)
}

func (w *world) showResult(a *App, index int, run chute.Run) {
	level, result := w.levels[index], store.Best{Frames: max(1, run.Time), Papers: bits.OnesCount64(run.Taken)}
	before := w.best[level.ID]
	if w.best[level.ID] = before.With(result); a.config.Store != nil && level.ID != "" {
		w.trouble = a.config.Store.Improve(level.ID, w.best[level.ID])
	}
	page := Page{Title: "Collected!", Subtitle: level.Title, Rows: append([]Row{
		{Label: "Time", Text: stopwatch(result.Frames) + " s", Tone: narrate.Warning},
		{Label: "Best", Text: stopwatch(w.best[level.ID].Frames) + " s"},
		{Label: "Paper", Text: papers(result.Papers, level)},
		{Label: "Falls", Text: strconv.Itoa(run.Falls)},
	}, w.troubleRows()...)}
	if result.Frames < before.Frames {
		page.Title, page.Rows[1] = "Best time!", Row{Label: "Was", Text: stopwatch(before.Frames) + " s"}
	}
	choices := w.waysOut(a, index)
	m := &menu{page: page, wary: true, retry: choices[0].do}
	if level.ID != "" {
		m.back = choices[1].do
	}
	if index+1 < len(w.levels) {
		choices = append([]choice{action("Next stage", func() { w.start(a, index+1) })}, choices...)
	} else if level.ID != "" {
		m.scene, m.page.Subtitle = WinScene, "That is the last of World One."
	}
	m.choices = fixed(choices...)
	a.push(m)
}
