package screen

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// menu is a page with choices.
type menu struct {
	// scene, if set, replaces whatever is below the menu.
	scene    Scene
	backdrop string
	route    *Route
	page     Page
	choices  func() []choice
	// back and retry, if set, are what those keys do.
	back, retry func()
	// ignoresWait is for a menu that may open while Space is being mashed.
	ignoresWait bool
	// setsVolume keeps the music playing.
	setsVolume bool
	// perPage, if set, is the most choices on show. Left and right then turn the page.
	perPage int
}

type choice struct {
	label string
	do    func()
	// value, if any, is changed by adjust, to the left or the right.
	value  string
	adjust func(by int)
	note   string
	// help, if set, is what the help key does here.
	help func()
}

func action(label string, do func()) choice { return choice{label: label, do: do} }

// wrapped moves an index round a list of some length.
func wrapped(index, by, length int) int { return (index + by + length) % length }

func (c choice) turn(u *ui, way grid.Direction) {
	if by := way.Step(image.Point{}).X; c.adjust != nil && by != 0 {
		c.adjust(by)
		u.cues.play(soundtrack.MenuMove)
	}
}

func (c choice) choose(u *ui) {
	u.cues.play(soundtrack.MenuChoose)
	c.do()
}

func fixed(choices ...choice) func() []choice { return func() []choice { return choices } }

// backMenu is a menu whose last choice closes it.
func backMenu(s *stack, page Page, choices ...choice) *menu {
	return &menu{page: page, back: s.pop, choices: fixed(append(choices, action("Back", s.pop))...)}
}

func (m *menu) handle(u *ui, intent input.Intent) {
	choices, selected := m.choices(), &m.page.Selected
	moveTo := func(index int) {
		if index != *selected {
			*selected = index
			u.cues.play(soundtrack.MenuMove)
		}
	}
	switch target := intent.Target; intent.Command {
	case input.Move:
		// A key still held from the run must not wander through the menu.
		if intent.Repeat {
			break
		}
		by, swiped := intent.Way.Step(image.Point{}), intent.From.Name == input.Swipe
		row := m.first() + target.Index
		switch {
		case by.Y != 0:
			moveTo(wrapped(*selected, by.Y, len(choices)))
		case !swiped:
			choices[*selected].turn(u, intent.Way)
		case target.Kind == input.Choice && row < len(choices):
			moveTo(row)
			choices[row].turn(u, intent.Way)
		}
		if swiped {
			by.X = -by.X // a finger drags the page, as in a book
		}
		if by.X != 0 && m.perPage > 0 {
			moveTo(wrapped(*selected/m.perPage, by.X, m.pages(choices)) * m.perPage)
		}
	case input.Point, input.Click:
		target.Index += m.first()
		if target.Kind != input.Choice || target.Index >= len(choices) {
			break
		}
		moveTo(target.Index)
		if intent.Command == input.Click && target.Way != 0 {
			choices[*selected].turn(u, target.Way)
		} else if intent.Command == input.Click {
			choices[*selected].choose(u)
		}
	case input.Wait:
		if !intent.Repeat && !m.ignoresWait {
			choices[*selected].choose(u)
		}
	case input.Confirm:
		choices[*selected].choose(u)
	case input.Back:
		if m.back != nil {
			m.back()
		}
	case input.Retry:
		if m.retry != nil {
			m.retry()
		}
	case input.Help:
		if help := choices[*selected].help; help != nil {
			help()
		} else {
			showHelp(u, u.rules())
		}
	default:
	}
}

// first returns the index of the first choice on show.
func (m *menu) first() int {
	if m.perPage == 0 {
		return 0
	}
	return m.page.Selected / m.perPage * m.perPage
}

func (m *menu) pages(choices []choice) int { return (len(choices)-1)/m.perPage + 1 }

func (m *menu) compose(_ *ui, f *Frame) {
	page, choices := m.page, m.choices()
	if m.perPage > 0 && len(choices) > m.perPage {
		page.turn(m.first()/m.perPage, m.pages(choices))
		page.Slots = m.perPage
		page.Selected -= m.first()
		choices = choices[m.first():min(m.first()+m.perPage, len(choices))]
	}
	for index, c := range choices {
		page.HasNotes = page.HasNotes || c.note != ""
		page.Menu = append(page.Menu, c.label)
		page.Values = append(page.Values, Value{c.value, c.adjust != nil})
		if index == page.Selected {
			page.Note = c.note
		}
	}
	f.Page = &page
	if m.scene != NoScene {
		f.Scene, f.Backdrop = m.scene, m.backdrop
		f.Board, f.Stage, f.Route = nil, nil, m.route
	}
}
