package input_test

import (
	"slices"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
)

const frame = time.Second / 60

var (
	north = input.Intent{Command: input.Move, Way: grid.North}
	east  = input.Intent{Command: input.Move, Way: grid.East}
	south = input.Intent{Command: input.Move, Way: grid.South}
	west  = input.Intent{Command: input.Move, Way: grid.West}
	right = input.Key{Code: "ArrowRight"}
)

func key(code string, label rune) input.Key { return input.Key{Code: code, Label: label} }

// meant drops the sources, and the keys that do nothing.
func meant(intents []input.Intent) []input.Intent {
	for i := range intents {
		intents[i].From = input.Source{}
	}
	return slices.DeleteFunc(intents, func(i input.Intent) bool { return i.Command == input.None })
}

func typeOn(k *input.Keyboard, intents []input.Intent, keys input.Keys, elapsed time.Duration) []input.Intent {
	return meant(k.AppendIntents(intents, new(input.Defaults()), keys, elapsed))
}

func isHold(intent input.Intent) bool { return intent.Command == input.Hold }

func TestWhatIsHeldIsReportedWhenItChanges(t *testing.T) {
	var keyboard input.Keyboard
	holding := func(held input.Held) input.Intent { return input.Intent{Command: input.Hold, Held: held} }
	type ways = [4]grid.Direction
	for i, c := range []struct {
		keys input.Keys
		want []input.Intent
	}{
		{input.Keys{Pressed: []input.Key{right}, Down: []string{"ArrowRight"}}, []input.Intent{east, holding(input.Held{Ways: ways{grid.East}})}},
		{input.Keys{Pressed: []input.Key{key("KeyD", 'd')}, Down: []string{"ArrowRight", "KeyD"}}, []input.Intent{east}},
		{input.Keys{Pressed: []input.Key{{Code: "Escape"}}, Down: []string{"KeyD", "Escape"}}, []input.Intent{{Command: input.Back}}},
		{
			input.Keys{Pressed: []input.Key{{Code: "ArrowUp"}, {Code: "Space"}}, Down: []string{"KeyD", "ArrowUp", "Space"}},
			[]input.Intent{north, {Command: input.Wait}, holding(input.Held{Ways: ways{grid.North, grid.East}, Wait: true})},
		},
		{input.Keys{Down: []string{"KeyD"}, Shift: true}, []input.Intent{holding(input.Held{Ways: ways{grid.East}, Shift: true})}},
		{input.Keys{}, []input.Intent{holding(input.Held{})}},
		{input.Keys{Pressed: []input.Key{right}}, []input.Intent{east}},
	} {
		if got := typeOn(&keyboard, nil, c.keys, frame); !slices.Equal(got, c.want) {
			t.Errorf("frame %d: got %v, want %v", i, got, c.want)
		}
	}
}

func TestOneFrameOfKeys(t *testing.T) {
	type keys = []input.Key
	type intents = []input.Intent
	for _, c := range []struct {
		name    string
		pressed keys
		typed   string
		want    intents
	}{
		{"arrows", keys{{Code: "ArrowUp"}, right, {Code: "ArrowDown"}, {Code: "ArrowLeft"}}, "", intents{north, east, south, west}},
		{"WASD", keys{key("KeyA", 'a'), key("KeyD", 'd'), key("KeyS", 's'), key("KeyW", 'w')}, "wdsa", intents{north, east, south, west}},
		{"ZQSD on AZERTY", keys{key("KeyA", 'q'), key("KeyW", 'z')}, "zq", intents{north, west}},
		{"the W and A of AZERTY do nothing", keys{key("KeyZ", 'w'), key("KeyQ", 'a')}, "wa", nil},
		{"position beats letter on Dvorak", keys{key("KeyD", 'e')}, "e", intents{east}},
		{"vi keys", keys{key("KeyH", 'h'), key("KeyJ", 'j'), key("KeyK", 'k'), key("KeyL", 'l')}, "kljh", intents{north, east, south, west}},
		{"vi keys follow the letter on Dvorak", keys{key("KeyC", 'j')}, "j", intents{south}},
		{"vi keys on a Cyrillic layout", keys{key("KeyL", 'д')}, "д", intents{east}},
		{"caps lock", keys{key("KeyL", 'l')}, "L", intents{east}},
		{"the number pad with num lock", keys{key("Numpad2", '2'), key("Numpad8", '8')}, "82", intents{north, south}},
		{"the number pad without", keys{key("Numpad4", '4'), key("Numpad5", '5')}, "", intents{west, {Command: input.Wait}}},
		{"quick taps all count, in order", keys{key("KeyD", 'd'), key("KeyS", 's')}, "ddsd", intents{east, east, south, east}},
		{"a shifted symbol is not its key's label", keys{key("Period", '.')}, ">", intents{{Command: input.Descend}}},
		{"a symbol key that typed nothing", keys{key("Period", '.')}, "", nil},
		{"a letter key that typed nothing", keys{key("KeyX", 'x')}, "", intents{{Command: input.Examine}}},
		{"the system's auto-repeat", nil, "ll.", nil},
		{"auto-repeat beside a fresh key", keys{key("KeyK", 'k')}, "lk", intents{north}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var keyboard input.Keyboard
			if got := typeOn(&keyboard, nil, input.Keys{Pressed: c.pressed, Typed: []rune(c.typed)}, frame); !slices.Equal(got, c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

// hold presses a key, keeps it down for some frames and lets it go.
func hold(k input.Key, frames int, each time.Duration) (intents []input.Intent) {
	var keyboard input.Keyboard
	intents = typeOn(&keyboard, intents, input.Keys{Pressed: []input.Key{k}, Down: []string{k.Code}}, each)
	for range frames {
		intents = typeOn(&keyboard, intents, input.Keys{Down: []string{k.Code}}, each)
	}
	for range 60 {
		intents = typeOn(&keyboard, intents, input.Keys{}, each)
	}
	return slices.DeleteFunc(intents, isHold)
}

func TestHoldingAKey(t *testing.T) {
	if got := hold(right, 60, frame); len(got) != 9 || got[0].Repeat || !got[1].Repeat || got[8].Way != grid.East {
		t.Errorf("a second gave %v, want a press and eight repeats", got)
	}
	if got := hold(right, 12, frame); len(got) != 1 {
		t.Errorf("a slow tap gave %v", got)
	}
	if got := hold(right, 1, 5*time.Second); len(got) != 1 {
		t.Errorf("a tap across a stall gave %v", got)
	}
	if got := hold(input.Key{Code: "Enter"}, 60, frame); len(got) != 1 {
		t.Errorf("Enter repeated: %v", got)
	}
}

func TestAutoRepeatsInAStalledFrameAreNotFreshTaps(t *testing.T) {
	keys := input.Keys{Pressed: []input.Key{key("KeyD", 'd')}, Typed: []rune("ddd"), Down: []string{"KeyD"}}
	if got := typeOn(new(input.Keyboard), nil, keys, time.Second); len(got) != 4 || got[0].Repeat || !got[1].Repeat || !got[2].Repeat {
		t.Errorf("got %v", got)
	}
}

func TestADoubleTapInAStalledFrameIsTwoTaps(t *testing.T) {
	twice := []input.Key{key("KeyD", 'd'), key("KeyD", 'd')}
	keys := input.Keys{Pressed: twice, Typed: []rune("dd"), Down: []string{"KeyD"}}
	if got := typeOn(new(input.Keyboard), nil, keys, time.Second); len(got) != 3 || got[0].Repeat || got[1].Repeat {
		t.Errorf("got %v", got)
	}
}

func TestShiftTurnsInPlace(t *testing.T) {
	keys := input.Keys{Pressed: []input.Key{key("KeyD", 'd'), key("KeyC", 'c')}, Typed: []rune("DC"), Shift: true}
	want := []input.Intent{{Command: input.Move, Way: grid.East, InPlace: true}, {Command: input.Counter}}
	if got := typeOn(new(input.Keyboard), nil, keys, frame); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
