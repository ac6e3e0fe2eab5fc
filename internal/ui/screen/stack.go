package screen

import (
	"time"

	"github.com/binday-game/binday/internal/ui/input"
)

// screen is one layer of the stack. Only the top one gets intents.
type screen interface {
	handle(u *ui, intent input.Intent)
	// compose puts the screen on a frame, over those below it.
	compose(u *ui, f *Frame)
}

// timed is a screen that time passes on, when it is at the bottom of the stack.
type timed interface {
	update(u *ui, elapsed time.Duration)
}

// live is a screen on which time may run without the player.
type live interface {
	// covered comes just before another screen goes over it.
	covered(s *stack)
}

// stack is the open screens, the lowest first. It is empty once the player has quit.
type stack struct {
	screens []screen
	// stale says that the frame must be composed again.
	stale bool
	// pressed is the latest press that a screen was given.
	pressed press
}

func (s *stack) redraw() { s.stale = true }

// show replaces the whole stack.
func (s *stack) show(screens ...screen) {
	s.screens = screens
	s.redraw()
}

func (s *stack) push(top screen) {
	if below, is := s.top().(live); is {
		below.covered(s)
	}
	s.show(append(s.screens, top)...)
}

func (s *stack) pop() { s.show(s.screens[:len(s.screens)-1]...) }

func (s *stack) quit() { s.show() }

// isAtTitle reports whether the player is among the menus, and in no game.
func (s *stack) isAtTitle() bool {
	bottom, isMenu := s.bottom().(*menu)
	return isMenu && bottom.scene == TitleScene
}

// top returns nil if the stack is empty, as does bottom.
func (s *stack) top() screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

func (s *stack) bottom() screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[0]
}
