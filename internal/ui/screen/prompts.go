package screen

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

// prompts says commands as the keys, buttons or touches now in use. Screens name
// commands, and never keys.
type prompts struct {
	host     Host
	typed    bool         // as in [Config]
	device   input.Device // the last that was used
	bindings *input.Bindings
	rules    func() *campaign.Campaign
}

// byDevice picks the wording for the device in use.
func (p *prompts) byDevice(keys, pad, touch string) string {
	return [...]string{input.ByKeys: keys, input.ByPad: pad, input.ByTouch: touch}[p.device]
}

func (p *prompts) drawnAs(pixels, characters string) string {
	if p.host == Terminal {
		return characters
	}
	return pixels
}

// caption returns the key or button of a command, if it has one.
func (p *prompts) caption(command input.Command, way grid.Direction) string {
	if p.typed {
		return wordFor(command, way)
	}
	if names := p.bindings.Names(p.device, command, way); len(names) > 0 {
		return input.Caption(names[0])
	}
	return ""
}

// captions lists all the keys or buttons of a command, for help.
func (p *prompts) captions(command input.Command) string {
	names := p.bindings.Names(p.device, command, 0)
	if len(names) == 0 && command != input.Actions {
		return "Under " + p.captions(input.Actions)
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
func (p *prompts) clusters() (sets []string) {
	isArrow := func(name string) bool { return strings.HasPrefix(name, "Arrow") }
	usualNames := strings.NewReplacer("KHJL", "HJKL", "Num 8 Num 4 Num 2 Num 6", "number pad")
	for i := 0; ; i++ {
		set := ""
		for _, way := range [...]grid.Direction{grid.North, grid.West, grid.South, grid.East} {
			names := slices.DeleteFunc(slices.Clone(p.bindings.Names(input.ByKeys, input.Move, way)), isArrow)
			if i >= len(names) {
				return sets
			}
			set += " " + input.Caption(names[i])
		}
		if len(set) == len(" W A S D") {
			set = strings.ReplaceAll(set, " ", "")
		}
		sets = append(sets, usualNames.Replace(strings.TrimSpace(set)))
	}
}

func (p *prompts) directions() string {
	sets := append([]string{"the arrows"}, p.clusters()...)
	return p.byDevice(strings.Join(sets[:min(2, len(sets))], " or "), "the d-pad", "the pad")
}

var placeholder = regexp.MustCompile(`\{[A-Za-z_ ]+\}`)

// phrase fills in a text's placeholders, given the buttons on screen. One that names
// a function, as {explore} does, becomes "press Tab" or "tap Explore". A capital is kept.
func (p *prompts) phrase(text string, shown []Button) string {
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		name := strings.ToLower(strings.Trim(found, "{}"))
		said := p.idiom(name, shown)
		if index := slices.IndexFunc(input.Functions[:], func(f input.Function) bool { return f.Name == name }); index >= 0 {
			said = p.pressing(input.Functions[index].Command, shown)
		}
		if found != strings.ToLower(found) {
			said = narrate.Capital(said)
		}
		return cmp.Or(said, found)
	})
}

func (p *prompts) idiom(name string, shown []Button) string {
	if p.typed {
		return typedIdioms[name]
	}
	switch name {
	case "directions":
		return p.directions()
	case "move":
		keys := "move with " + p.directions() + ", or click a tile"
		return p.byDevice(keys, "move with the d-pad or the stick", "swipe to step, or tap a tile")
	case "step":
		return p.byDevice("step with "+p.directions(), "step with the d-pad", "swipe to step")
	case "count":
		return p.drawnAs("the number at your foot", "the count")
	case "costs":
		byPreview := p.pressing(input.Preview, shown) + " and a direction to see what a step costs"
		return p.drawnAs("a red number is what a step costs, and green is safe", byPreview)
	case "walk":
		if p.host == Terminal {
			return "a direction walks, until you " + p.pressing(input.Wait, shown)
		}
		return "hold " + p.directions() + " to walk"
	case "aim":
		if p.rules().Rules.RealTime {
			return p.byDevice("Shift", p.caption(input.Wait, 0), "Aim") + " and a direction aims"
		}
		face := p.pressing(input.Face, shown) + " to aim"
		return p.byDevice("Shift and a direction aims", face, face)
	case "marks":
		return p.drawnAs("red stripes", "red crosses")
	case "corners":
		return p.drawnAs("blue corners", "[] brackets")
	case "jump":
		keys := strings.TrimPrefix(p.caption(input.Wait, 0)+" or Up", " or ")
		return p.byDevice(keys, p.caption(input.Confirm, 0), "the big button")
	}
	return ""
}

// isTucked reports whether a command that has no button of its own is only among the actions.
func (p *prompts) isTucked(command input.Command) bool {
	return p.device == input.ByTouch || p.caption(command, 0) == ""
}

func (p *prompts) pressing(command input.Command, shown []Button) string {
	index := slices.IndexFunc(shown, func(b Button) bool { return b.Command == command })
	switch {
	case p.typed:
		return "type " + wordFor(command, 0)
	case p.device == input.ByTouch && index >= 0:
		return "tap " + shown[index].Label
	case p.device == input.ByTouch:
		return "tap More"
	case index >= 0:
		return "press " + shown[index].Key
	}
	return "press " + cmp.Or(p.caption(command, 0), p.caption(input.Actions, 0), p.caption(input.Back, 0))
}

// keyed returns the buttons that the device has, each with its key. On a touchscreen
// that is all of them, and only a direction has one.
func (p *prompts) keyed(buttons []Button) (shown []Button) {
	for _, b := range buttons {
		if p.device != input.ByTouch || b.Way != 0 {
			b.Key = cmp.Or(b.Key, p.caption(b.Command, b.Way))
		}
		if b.Key != "" || p.device == input.ByTouch {
			shown = append(shown, b)
		}
	}
	return shown
}

// fillIn puts a composed frame in the terms of the device.
func (p *prompts) fillIn(f *Frame) {
	if b := f.Board; b != nil {
		b.Buttons = p.keyed(b.Buttons)
		b.Hint = p.phrase(b.Hint, b.Buttons)
	}
	if s := f.Stage; s != nil {
		s.Buttons = p.keyed(s.Buttons)
		if s.Hint != "" {
			s.Hint = p.phrase(s.Hint, s.Buttons)
		}
	}
	if f.Page != nil {
		f.Page.Buttons = p.keyed(f.Page.Buttons)
	}
	if f.Timeline != nil {
		f.Timeline.Buttons = p.keyed(f.Timeline.Buttons)
	}
}
