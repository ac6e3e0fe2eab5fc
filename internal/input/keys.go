package input

import (
	"unicode"

	"github.com/binday-game/binday/grid"
)

// Key is a physical key.
type Key struct {
	// Code names its position, as browsers do: "KeyW", "ArrowUp", "Numpad8".
	Code string
	// Label is the character that it types by itself on the player's layout,
	// in lower case, or 0.
	Label rune
}

// intent returns what a key means when it typed a character. Position comes
// first, so that WASD is the same cluster on every layout.
func (k Key) intent(typed rune) Intent {
	if intent := byPosition(k.Code); intent.Command != None {
		return intent
	}
	if typed > unicode.MaxASCII && !unicode.Is(unicode.Latin, typed) && len(k.Code) == len("KeyA") {
		// A layout in another script has Latin letters printed on its keys too.
		typed = rune(k.Code[len("Key")])
	}
	return byCharacter(unicode.ToLower(typed))
}

func move(way grid.Direction) Intent { return Intent{Command: Move, Way: way} }

func byPosition(code string) Intent {
	switch code {
	case "ArrowUp", "KeyW", "Numpad8":
		return move(grid.North)
	case "ArrowRight", "KeyD", "Numpad6":
		return move(grid.East)
	case "ArrowDown", "KeyS", "Numpad2":
		return move(grid.South)
	case "ArrowLeft", "KeyA", "Numpad4":
		return move(grid.West)
	case "Space", "Numpad5":
		return Intent{Command: Wait}
	case "Enter", "NumpadEnter":
		return Intent{Command: Confirm}
	case "Escape", "Backspace":
		return Intent{Command: Back}
	case "Tab", "Numpad0":
		return Intent{Command: Explore}
	case "F12", "F2":
		return Intent{Command: Screenshot}
	case "F1":
		return Intent{Command: Help}
	}
	return Intent{}
}

func byCharacter(typed rune) Intent {
	switch typed {
	case 'k':
		return move(grid.North)
	case 'l':
		return move(grid.East)
	case 'j':
		return move(grid.South)
	case 'h':
		return move(grid.West)
	case '.':
		return Intent{Command: Wait}
	case 'e', 'o':
		return Intent{Command: Explore}
	case '>', 'g':
		return Intent{Command: Descend}
	case 'x':
		return Intent{Command: Examine}
	case '?':
		return Intent{Command: Help}
	case 'm':
		return Intent{Command: Mute}
	case 'n':
		return Intent{Command: Messages}
	case 'c':
		return Intent{Command: Counter}
	case 'f':
		return Intent{Command: Face}
	case 'p':
		return Intent{Command: Preview}
	case 't', ',':
		return Intent{Command: Take}
	case 'r':
		return Intent{Command: Retry}
	case 'v':
		return Intent{Command: Zoom}
	}
	return Intent{}
}
