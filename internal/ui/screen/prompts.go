package screen

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// Screens name commands, and never keys. This file says them as the keys, buttons
// or touches now in use.

// byDevice picks the wording for the device in use.
func (a *App) byDevice(keys, pad, touch string) string {
	return [...]string{input.ByKeys: keys, input.ByPad: pad, input.ByTouch: touch}[a.device]
}

func (a *App) drawnAs(pixels, characters string) string {
	if a.config.Host == Terminal {
		return characters
	}
	return pixels
}

// caption returns the key or button of a command, if it has one.
func (a *App) caption(command input.Command, way grid.Direction) string {
	if names := a.settings.Bindings.Names(a.device, command, way); len(names) > 0 {
		return input.Caption(names[0])
	}
	return ""
}

// captions lists all the keys or buttons of a command, for help.
func (a *App) captions(command input.Command) string {
	names := a.settings.Bindings.Names(a.device, command, 0)
	if len(names) == 0 && command != input.Actions {
		return "Under " + a.captions(input.Actions)
	}
	return cmp.Or(listed(names, " or "), "nothing")
}

func listed(names []string, between string) string {
	var captions []string
	for _, name := range names {
		captions = append(captions, input.Caption(name))
	}
	return strings.Join(captions, between)
}

// clusters names the sets of four keys that move, besides the arrows.
func (a *App) clusters() (sets []string) {
	for i := 0; ; i++ {
		set := ""
		for _, way := range [...]grid.Direction{grid.North, grid.West, grid.South, grid.East} {
			names := slices.DeleteFunc(slices.Clone(a.settings.Bindings.Names(input.ByKeys, input.Move, way)), func(name string) bool { return strings.HasPrefix(name, "Arrow") })
			if i >= len(names) {
				return sets
			}
			set += " " + input.Caption(names[i])
		}
		if len(set) == len(" W A S D") {
			set = strings.ReplaceAll(set, " ", "")
		}
		sets = append(sets, strings.NewReplacer("KHJL", "HJKL", "Num 8 Num 4 Num 2 Num 6", "number pad").Replace(strings.TrimSpace(set)))
	}
}

func (a *App) directions() string {
	sets := append([]string{"the arrows"}, a.clusters()...)
	return a.byDevice(strings.Join(sets[:min(2, len(sets))], " or "), "the d-pad", "the pad")
}

var placeholder = regexp.MustCompile(`\{[A-Za-z_ ]+\}`)

// phrase fills in a text's placeholders, given the buttons on screen. One that names
// a function, as {explore} does, becomes "press Tab" or "tap Explore". A capital is kept.
func (a *App) phrase(text string, shown []Button) string {
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		name := strings.ToLower(strings.Trim(found, "{}"))
		said := a.idiom(name, shown)
		if index := slices.IndexFunc(input.Functions[:], func(f input.Function) bool { return f.Name == name }); index >= 0 {
			said = a.pressing(input.Functions[index].Command, shown)
		}
		if found != strings.ToLower(found) {
			said = narrate.Capital(said)
		}
		return cmp.Or(said, found)
	})
}

func (a *App) idiom(name string, shown []Button) string {
	switch name {
	case "directions":
		return a.directions()
	case "move":
		return a.byDevice("move with "+a.directions()+", or click a tile", "move with the d-pad or the stick", "swipe to step, or tap a tile")
	case "walk":
		if a.config.Host == Terminal {
			return "a direction walks, until you " + a.pressing(input.Wait, shown)
		}
		return "hold " + a.directions() + " to walk"
	case "aim":
		if a.rules().Rules.RealTime {
			return a.byDevice("Shift", a.caption(input.Wait, 0), "Aim") + " and a direction aims"
		}
		face := a.pressing(input.Face, shown) + " to aim"
		return a.byDevice("Shift and a direction aims", face, face)
	case "marks":
		return a.drawnAs("red stripes", "red crosses")
	case "corners":
		return a.drawnAs("blue corners", "[] brackets")
	case "jump":
		return a.byDevice(strings.TrimPrefix(a.caption(input.Wait, 0)+" or Up", " or "), a.caption(input.Confirm, 0), "the big button")
	}
	return ""
}

func (a *App) pressing(command input.Command, shown []Button) string {
	index := slices.IndexFunc(shown, func(b Button) bool { return b.Command == command })
	switch {
	case a.device == input.ByTouch && index >= 0:
		return "tap " + shown[index].Label
	case a.device == input.ByTouch:
		return "tap More"
	case index >= 0:
		return "press " + shown[index].Key
	}
	return "press " + cmp.Or(a.caption(command, 0), a.caption(input.Actions, 0), a.caption(input.Back, 0))
}

// keyed returns the buttons that the device has, each with its key. On a touchscreen
// that is all of them, and only a direction has one.
func (a *App) keyed(buttons []Button) (shown []Button) {
	for _, b := range buttons {
		if a.device != input.ByTouch || b.Way != 0 {
			b.Key = cmp.Or(b.Key, a.caption(b.Command, b.Way))
		}
		if b.Key != "" || a.device == input.ByTouch {
			shown = append(shown, b)
		}
	}
	return shown
}

// prompt puts a composed frame in the terms of the device.
func (a *App) prompt(f *Frame) {
	if b := f.Board; b != nil {
		b.Buttons = a.keyed(b.Buttons)
		b.Hint = a.phrase(b.Hint, b.Buttons)
	}
	if s := f.Stage; s != nil {
		s.Buttons = a.keyed(s.Buttons)
		if s.Hint != "" {
			s.Hint = a.phrase(s.Hint, s.Buttons)
		}
	}
	if f.Page != nil {
		f.Page.Buttons = a.keyed(f.Page.Buttons)
	}
	if f.Timeline != nil {
		f.Timeline.Buttons = a.keyed(f.Timeline.Buttons)
	}
}
