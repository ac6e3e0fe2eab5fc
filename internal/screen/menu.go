package screen

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/input"
)

// menu is a page with choices.
type menu struct {
	// scene, if set, replaces whatever is below the menu.
	scene   Scene
	page    Page
	choices func() []choice
	// back, if set, is what Escape does.
	back func()
}

type choice struct {
	label string
	do    func()
}

func fixed(choices ...choice) func() []choice { return func() []choice { return choices } }

func (m *menu) handle(a *App, intent input.Intent) {
	choices, selected := m.choices(), &m.page.Selected
	switch intent.Command {
	case input.Move:
		// A key still held from the run must not wander through the menu.
		if !intent.Repeat && intent.Way == grid.North {
			*selected = (*selected + len(choices) - 1) % len(choices)
		} else if !intent.Repeat && intent.Way == grid.South {
			*selected = (*selected + 1) % len(choices)
		}
	case input.Point, input.Click:
		if intent.Target.Kind == input.Choice && intent.Target.Index < len(choices) {
			if *selected = intent.Target.Index; intent.Command == input.Click {
				choices[*selected].do()
			}
		}
	case input.Wait:
		// Space is also the wait key, which may be in mid-mash as a run ends.
		if !intent.Repeat && m.scene != WinScene && m.scene != LossScene {
			choices[*selected].do()
		}
	case input.Confirm:
		choices[*selected].do()
	case input.Back:
		if m.back != nil {
			m.back()
		}
	case input.Help:
		a.showHelp()
	default:
	}
}

func (m *menu) compose(_ *App, f *Frame) {
	page := m.page
	for _, c := range m.choices() {
		page.Menu = append(page.Menu, c.label)
	}
	if f.Page = &page; m.scene != NoScene {
		f.Scene, f.Board = m.scene, nil
	}
}
