package input

import (
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
)

// Function is something that a key or a button can be bound to.
type Function struct {
	// Name is its key in the settings file, and never changes.
	Name, Title   string
	Command       Command
	Way           grid.Direction
	keys, buttons string
}

// Functions lists them all. Those that menus need come first, so they win a conflict.
var Functions = [...]Function{
	{"confirm", "Confirm", Confirm, 0, "Enter NumpadEnter", "A"},
	{"back", "Back, pause", Back, 0, "Escape Backspace", "B Start"},
	{"north", "Move up", Move, grid.North, "ArrowUp KeyW k Numpad8", "Up"},
	{"west", "Move left", Move, grid.West, "ArrowLeft KeyA h Numpad4", "Left"},
	{"south", "Move down", Move, grid.South, "ArrowDown KeyS j Numpad2", "Down"},
	{"east", "Move right", Move, grid.East, "ArrowRight KeyD l Numpad6", "Right"},
	{"wait", "Wait, jump", Wait, 0, "Space . Numpad5", "X"},
	{"actions", "All actions", Actions, 0, "i", "Y"},
	{"counter", "Counter", Counter, 0, "c", "RT"},
	{"face", "Face", Face, 0, "f", "LT"},
	{"preview", "Preview", Preview, 0, "p", ""},
	{"take", "Take a can", Take, 0, "t ,", ""},
	{"rewind", "Rewind", Rewind, 0, "u z", "L3"},
	{"explore", "Explore", Explore, 0, "Tab e o Numpad0", "RB"},
	{"ladder", "Go to the ladder", Descend, 0, "g >", ""},
	{"examine", "Examine", Examine, 0, "x", "LB"},
	{"messages", "Messages", Messages, 0, "n", ""},
	{"retry", "Retry a stage", Retry, 0, "r", ""},
	{"help", "Help", Help, 0, "? F1", "Select"},
	{"zoom", "Zoom", Zoom, 0, "v", "R3"},
	{"mute", "Mute", Mute, 0, "m", ""},
	{"full_screen", "Full screen", FullScreen, 0, "F11", ""},
	{"screenshot", "Screenshot", Screenshot, 0, "F12 F2", ""},
	{"say_enemies", "Say the enemies", AskEnemies, 0, "1", ""},
	{"say_danger", "Say the danger", AskDanger, 0, "2", ""},
	{"say_bin", "Say the bin", AskBin, 0, "3", ""},
	{"say_way", "Say the way", AskWay, 0, "4", ""},
	{"say_around", "Say what is around", AskAround, 0, "5", ""},
	{"say_status", "Say the status", AskStatus, 0, "6", ""},
	{"say_again", "Say it again", AskAgain, 0, "7", ""},
	{"browse", "Browse as text", AskText, 0, "8", ""},
}

// Layout has the names of the keys or the buttons of each of [Functions]. Its lists
// are replaced, never changed.
type Layout [len(Functions)][]string

// Bindings says what the keys and the buttons do.
type Bindings struct{ Keys, Buttons Layout }

var defaults = func() (b Bindings) {
	for i, f := range Functions {
		b.Keys[i], b.Buttons[i] = strings.Fields(f.keys), strings.Fields(f.buttons)
	}
	return b
}()

// Defaults returns the bindings that the game comes with.
func Defaults() Bindings { return defaults }

// fixed cannot be rebound, so that no layout locks a player out of the menus. The
// values index [Functions].
var fixed = map[string]int{
	"Enter": 0, "Escape": 1, "ArrowUp": 2, "ArrowLeft": 3, "ArrowDown": 4, "ArrowRight": 5,
	"Start": 1, "Up": 2, "Left": 3, "Down": 4, "Right": 5,
}

// Fixed returns the function that a key or a button always has, if there is one.
func Fixed(name string) (function int, is bool) {
	function, is = fixed[name]
	return function, is
}

// Of returns a device's layout.
func (b *Bindings) Of(d Device) *Layout {
	if d == ByPad {
		return &b.Buttons
	}
	return &b.Keys
}

// Find returns the first function that lists a name, or -1.
func (l *Layout) Find(name string) int {
	return slices.IndexFunc(l[:], func(names []string) bool { return slices.Contains(names, name) })
}

// Drop takes a name from every function.
func (l *Layout) Drop(name string) {
	for i, names := range l {
		l[i] = slices.DeleteFunc(slices.Clone(names), func(n string) bool { return n == name })
	}
}

// Owner returns the function of a key or a button, or -1. A position beats a default
// character, so that WASD is the same cluster on every layout.
func (b *Bindings) Owner(s Source) int {
	if function, is := Fixed(s.Name); is {
		return function
	}
	layout := b.Of(s.Device)
	named, placed := layout.Find(s.Name), layout.Find(s.Position)
	if placed < 0 || named >= 0 && named != defaults.Of(s.Device).Find(s.Name) {
		return named
	}
	return placed
}

// Bind makes a key or a button the one for a function, besides any that is fixed. A
// function that it leaves with none gets what this one had.
func (b *Bindings) Bind(function int, s Source) {
	layout, loser := b.Of(s.Device), b.Owner(s)
	var kept, freed []string
	for _, name := range layout[function] {
		if _, is := Fixed(name); is && name != s.Name {
			kept = append(kept, name)
		} else if name != s.Name {
			freed = append(freed, name)
		}
	}
	layout.Drop(s.Name)
	layout.Drop(s.Position)
	layout[function] = append([]string{s.Name}, kept...)
	if loser >= 0 && !slices.ContainsFunc(layout[loser], isFree) {
		layout[loser] = slices.Concat(freed, layout[loser])
	}
}

func isFree(name string) bool {
	_, is := Fixed(name)
	return !is
}

// Locked reports whether a gamepad could not work the menus: one that has only a
// d-pad and four buttons has none that is fixed to confirm or go back.
func (b *Bindings) Locked() bool {
	return !slices.ContainsFunc(b.Buttons[0], isFree) || !slices.ContainsFunc(b.Buttons[1], isFree)
}

// Names returns the keys or buttons of a command, the one to prompt with first.
func (b *Bindings) Names(d Device, command Command, way grid.Direction) []string {
	function := slices.IndexFunc(Functions[:], func(f Function) bool { return f.Command == command && f.Way == way })
	if function < 0 {
		return nil
	}
	names := b.Of(d)[function]
	for _, name := range defaults.Of(d)[function] {
		if !isFree(name) && !slices.Contains(names, name) {
			names = append(slices.Clip(names), name)
		}
	}
	return names
}

// listKeys have these jobs unless they are bound to others.
var listKeys = map[string]Command{"PageUp": PageUp, "PageDown": PageDown, "Home": First, "End": Last, "Delete": Delete}

// Intent returns what a key means when it typed a character. An unbound one has
// only a source, unless it is for lists.
func (b *Bindings) Intent(key Key, typed rune) Intent { return b.intent(key.source(typed)) }

func (b *Bindings) intent(s Source) Intent {
	if function := b.Owner(s); function >= 0 {
		return Intent{Command: Functions[function].Command, Way: Functions[function].Way, From: s}
	}
	return Intent{Command: listKeys[s.Name], From: s}
}
