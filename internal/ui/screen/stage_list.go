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

// stageList is stages that are played for their times: World One, or the player's own.
type stageList struct {
	ui        *ui
	store     *store.Store // nil if nothing is kept
	showTitle func()
	levels    []chute.Level
	best      map[string]store.Best // nil until it is first shown
	// trouble says why times could not be read or saved.
	trouble error
}

// show opens the list, or goes straight to a stage that is in none.
func (l *stageList) show() {
	if l.best == nil {
		l.load()
	}
	if l.levels[0].ID == "" {
		l.start(0)
	} else {
		l.showList(0)
	}
}

func (l *stageList) load() {
	l.best = map[string]store.Best{}
	if len(l.levels) == 0 {
		l.levels = chute.WorldOne()
	}
	if l.store == nil || l.levels[0].ID == "" {
		return
	}
	if best, err := l.store.BestTimes(); err != nil {
		l.trouble = err
	} else {
		l.best = best
	}
}

func (l *stageList) troubleRows() []Row {
	if l.trouble == nil {
		return nil
	}
	return []Row{{Label: "Not saved", Text: l.trouble.Error(), Tone: narrate.Bad}}
}

func (l *stageList) showList(selected int) {
	var choices []choice
	for index, level := range l.levels {
		c := action(level.ID+"  "+level.Title, func() { l.start(index) })
		c.value = "new"
		if best := l.best[level.ID]; best.Frames > 0 {
			c.value = fmt.Sprintf("%s · %s s", papers(best.Papers, level), stopwatch(best.Frames))
		}
		choices = append(choices, c)
	}
	choices = append(choices, action("Title screen", l.showTitle))
	page := Page{Title: "World One", Subtitle: "Your most paper, and your best times.", Selected: selected}
	page.Rows = l.troubleRows()
	l.ui.stack.show(&menu{scene: TitleScene, page: page, back: l.showTitle, choices: fixed(choices...)})
}

// waysOut lead to the list, or from a stage that is in none, out of the game.
func (l *stageList) waysOut(index int) []choice {
	retry := action("Retry", func() { l.start(index) })
	if l.levels[index].ID == "" {
		return []choice{retry, action("Quit", l.ui.stack.quit)}
	}
	return []choice{retry, action("World One", func() { l.showList(index) })}
}

func (l *stageList) start(index int) {
	level := l.levels[index]
	s := &stage{level: level, ride: play.StartRide(level.Stage), retry: func() { l.start(index) }}
	if best := l.best[level.ID]; best.Frames > 0 {
		s.best = stopwatch(best.Frames)
	}
	s.pause = func() { s.showPause(l.ui, l.waysOut(index)...) }
	s.finished = func(run chute.Run) { l.showResult(index, run) }
	l.ui.stack.show(s)
}

func (l *stageList) showResult(index int, run chute.Run) {
	level, result := l.levels[index], store.Best{Frames: max(1, run.Time), Papers: bits.OnesCount64(run.Taken)}
	before := l.best[level.ID]
	l.best[level.ID] = before.With(result)
	if l.store != nil && level.ID != "" {
		l.trouble = l.store.Improve(level.ID, l.best[level.ID])
	}
	page := Page{Title: "Collected!", Subtitle: level.Title, Rows: append([]Row{
		{Label: "Time", Text: stopwatch(result.Frames) + " s", Tone: narrate.Warning},
		{Label: "Best", Text: stopwatch(l.best[level.ID].Frames) + " s"},
		{Label: "Paper", Text: papers(result.Papers, level)},
		{Label: "Falls", Text: strconv.Itoa(run.Falls)},
	}, l.troubleRows()...)}
	if result.Frames < before.Frames {
		page.Title = "Best time!"
		page.Rows[1] = Row{Label: "Was", Text: stopwatch(before.Frames) + " s"}
	}
	choices := l.waysOut(index)
	m := &menu{page: page, ignoresWait: true, retry: choices[0].do}
	if level.ID != "" {
		m.back = choices[1].do
	}
	if index+1 < len(l.levels) {
		choices = append([]choice{action("Next stage", func() { l.start(index + 1) })}, choices...)
	} else if level.ID != "" {
		m.scene, m.page.Subtitle = WinScene, "That is the last of World One."
	}
	m.choices = fixed(choices...)
	l.ui.stack.push(m)
}
