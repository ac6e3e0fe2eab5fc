package screen

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

const almanacTitle = "Almanac"

// almanac is the screen of what the player has met. Left and right turn its chapters, and up and
// down go through one.
type almanac struct {
	rules    *campaign.Campaign
	chapters []chapter
	open     int
	// selected has the place that is kept in each chapter.
	selected  []int
	projector *projector // nil if the selected article has no demonstration
	paused    bool
}

// almanacChoices has the way into the almanac, for a campaign that has one. A run may be under way.
func almanacChoices(u *ui, rules *campaign.Campaign, run *tracking) []choice {
	if !rules.HasYards() {
		return nil
	}
	show := func() {
		u.progress.refresh()
		record := u.progress.of(rules)
		if run != nil { // which is not kept until its first turn
			record = record.With(run.tracker.Progress().Of(rules))
		}
		u.stack.push(newAlmanac(rules, record, u.prefs.current.OpenAll))
	}
	return []choice{{label: almanacTitle, do: show, note: "All that you have met, and how it works."}}
}

func newAlmanac(rules *campaign.Campaign, record progress.Record, openAll bool) *almanac {
	author := compiler{Rules: content.Compile(rules), record: record, openAll: openAll}
	a := &almanac{rules: rules, chapters: author.chapters()}
	a.selected = make([]int, len(a.chapters))
	a.projector = project(rules, a.article().subject)
	return a
}

func (a *almanac) article() article { return a.chapters[a.open].articles[a.selected[a.open]] }

func (a *almanac) turnTo(u *ui, chapter, entry int) {
	if chapter == a.open && entry == a.selected[chapter] {
		return
	}
	a.open, a.selected[chapter] = chapter, entry
	a.projector = project(a.rules, a.article().subject)
	a.paused = false
	u.cues.play(soundtrack.MenuMove)
}

func (a *almanac) handle(u *ui, intent input.Intent) {
	switch target := intent.Target; intent.Command {
	case input.Move:
		a.move(u, intent)
	case input.Click:
		if target.Kind == input.Choice && target.Index < len(a.chapters[a.open].articles) {
			a.turnTo(u, a.open, target.Index)
		} else if target.Kind == input.Field && target.Index < len(a.chapters) {
			a.turnTo(u, target.Index, a.selected[target.Index])
		}
	case input.Wait:
		if a.projector == nil || intent.Repeat {
			break
		}
		if u.prefs.current.ReducedMotion {
			a.projector.step(u)
		} else {
			a.paused = !a.paused
		}
	case input.Confirm:
		u.stack.push(a.inFull())
	case input.Back:
		u.stack.pop()
	default:
	}
}

func (a *almanac) move(u *ui, intent input.Intent) {
	by, swiped := intent.Way.Step(image.Point{}), intent.From.Name == input.Swipe
	if intent.Repeat && (swiped || by.X != 0) {
		return
	}
	if swiped {
		by = by.Mul(-1) // a finger drags the page, as in a book
	}
	chapter := wrapped(a.open, by.X, len(a.chapters))
	a.turnTo(u, chapter, wrapped(a.selected[chapter], by.Y, len(a.chapters[chapter].articles)))
}

// playing reports whether a demonstration goes on by itself. With reduced motion, none does.
func (a *almanac) playing(u *ui) bool {
	return a.projector != nil && !a.paused && !u.prefs.current.ReducedMotion && !u.prompts.typed
}

// moving reports whether the picture changes with no key pressed.
func (a *almanac) moving(u *ui) bool {
	return a.playing(u) || a.projector != nil && len(a.projector.shown.Board.Turns) > 0
}

// animate is for time that passes while it is on top.
func (a *almanac) animate(u *ui, elapsed time.Duration) {
	if a.projector != nil {
		a.projector.pass(u, elapsed, a.playing(u))
	}
}

// rows has all the words of the selected article but its title.
func (a *almanac) rows() []Row {
	entry := a.article()
	rows := []Row{{Text: entry.Lead, Tone: narrate.Warning}, {Text: entry.Text}, {Text: entry.more}}
	if a.projector != nil {
		rows = append(rows, a.projector.told...)
	}
	return slices.DeleteFunc(rows, func(row Row) bool { return row.Text == "" })
}

// inFull is for words that a small screen has cut short, and tells the demonstration too.
func (a *almanac) inFull() *book {
	const lettersPerPage = 700 // as many as a terminal has room for
	full := &book{rules: a.rules}
	letters := lettersPerPage
	for _, row := range a.rows() {
		if letters+len(row.Text) > lettersPerPage {
			full.pages = append(full.pages, Page{Title: a.article().Title})
			letters = 0
		}
		page := &full.pages[len(full.pages)-1]
		page.Rows = append(page.Rows, row)
		letters += len(row.Text)
	}
	return full
}

func (a *almanac) compose(u *ui, f *Frame) {
	open := a.chapters[a.open]
	shown := &Almanac{Chapter: a.open, Selected: a.selected[a.open], Left: open.left()}
	for _, c := range a.chapters {
		shown.Chapters = append(shown.Chapters, Chapter{c.title, c.articles[0].Sprite, c.known(), len(c.articles)})
	}
	for _, article := range open.articles {
		shown.Entries = append(shown.Entries, article.AlmanacEntry)
	}
	if a.projector != nil {
		shown.Demo = &a.projector.shown
	}
	shown.Buttons = u.prompts.keyed(a.buttons(u))
	f.Almanac, f.Page, f.Rules = shown, a.inWords(), a.rules
	f.Between, f.Route = nil, nil
}

func (a *almanac) buttons(u *ui) []Button {
	play := Button{Label: "Pause", Command: input.Wait, Off: a.projector == nil}
	if u.prefs.current.ReducedMotion {
		play.Label = "Step"
	} else if a.paused {
		play.Label = "Play"
	}
	buttons := []Button{play, {Label: "Read", Command: input.Confirm}, closeButton}
	if u.prompts.device == input.ByTouch {
		return buttons
	}
	return append([]Button{
		{Command: input.Move, Way: grid.West}, {Label: "Chapter", Command: input.Move, Way: grid.East},
		{Command: input.Move, Way: grid.North}, {Label: "Entry", Command: input.Move, Way: grid.South},
	}, buttons...)
}

// inWords is the almanac for a host that speaks. All that has not been met is one choice.
func (a *almanac) inWords() *Page {
	open, entry := a.chapters[a.open], a.article()
	page := &Page{
		Title: almanacTitle + ": " + open.title, Pictured: true, HasNotes: true,
		Subtitle: fmt.Sprintf("Chapter %d of %d. %s.", a.open+1, len(a.chapters), open.left()),
		Buttons: []Button{
			{Label: "Previous chapter", Command: input.Move, Way: grid.West},
			{Label: "Next chapter", Command: input.Move, Way: grid.East}, closeButton,
		},
	}
	for _, article := range open.articles {
		if article.Label == unmetLabel {
			page.Menu = append(page.Menu, "Not met yet")
			break
		}
		page.Menu = append(page.Menu, article.Title)
	}
	page.Selected = min(a.selected[a.open], len(page.Menu)-1)
	var said []string
	if entry.Label == unmetLabel {
		said = append(said, fmt.Sprintf("%d of %d.", a.selected[a.open]+1, len(open.articles)))
	}
	for _, row := range a.rows() {
		said = append(said, row.Text)
	}
	page.Note = strings.Join(said, " ")
	return page
}
