package screen

import (
	"cmp"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/input"
)

// The help's rows about controls, for the device in use.

func controlsPage(p *prompts, rules *campaign.Campaign) Page {
	if p.typed {
		return Page{Title: "Controls", Rows: []Row{{Text: "Type help for the commands. The rules are on the next pages."}}}
	}
	moves := strings.Join(append([]string{"Arrows"}, p.clusters()...), ", ")
	move := p.byDevice(moves, "D-pad or stick", "Swipe, use the pad, or tap the next tile")
	rows := []Row{
		{Label: "Move, " + cmp.Or(rules.Hero.Verb, "bump"), Text: move},
		{Label: "Wait", Text: p.byDevice(p.captions(input.Wait), p.captions(input.Wait), "Tap Wait, or yourself")},
	}
	if rules.HasClock() && p.device == input.ByKeys {
		rows = append(rows, firstKeysRow(p, "Counter, face, take", input.Counter, input.Face, input.Take))
	}
	if rules.Rules.RealTime {
		rows = []Row{
			{Label: "Move", Text: p.byDevice("Hold: "+moves, "Hold the d-pad or stick", "Hold the pad, or swipe and hold")},
			{Label: "Turn on the spot", Text: p.byDevice("Shift", p.caption(input.Wait, 0), "Aim") + " and a direction"},
		}
		if p.host == Terminal {
			rows = append([]Row{{Label: "Walk on", Text: moves}, {Label: "Stop", Text: p.captions(input.Wait)}}, rows[1])
		}
	}
	return Page{Title: "Controls", Rows: append(rows, commonControls(p)...)}
}

func keysRow(p *prompts, label string, command input.Command) Row {
	return Row{Label: label, Text: p.captions(command)}
}

// firstKeysRow gives one key for each of several commands.
func firstKeysRow(p *prompts, label string, commands ...input.Command) Row {
	var keys []string
	for _, command := range commands {
		keys = append(keys, cmp.Or(p.caption(command, 0), "none"))
	}
	return Row{Label: label, Text: strings.Join(keys, ", ")}
}

func commonControls(p *prompts) []Row {
	switch p.device {
	case input.ByTouch:
		return []Row{
			{Label: "Go to a tile", Text: "Tap it. Near an enemy, a tap is one step"},
			{Label: "Examine", Text: "Press and hold anything"},
			{Label: "All actions", Text: "Tap More"},
		}
	case input.ByPad:
		return []Row{
			{Label: "What fits best", Text: p.captions(input.Confirm) + ": explore, face, counter or take"},
			keysRow(p, "All actions", input.Actions),
			keysRow(p, "Explore", input.Explore),
			keysRow(p, "Examine", input.Examine),
			keysRow(p, "Help", input.Help),
			keysRow(p, "Pause", input.Back),
		}
	default:
	}
	rows := []Row{
		keysRow(p, "Explore", input.Explore),
		keysRow(p, "Go to the ladder", input.Descend),
		{Label: "Go to a tile", Text: "Click it"},
		{Label: "Examine", Text: p.captions(input.Examine) + ", or point with the mouse"},
		keysRow(p, "All actions", input.Actions),
		firstKeysRow(p, "Messages, mute", input.Messages, input.Mute),
	}
	if p.host != Terminal {
		rows = append(rows,
			firstKeysRow(p, "Zoom, full screen", input.Zoom, input.FullScreen),
			keysRow(p, "Screenshot", input.Screenshot))
	}
	return append(rows, firstKeysRow(p, "Help, pause", input.Help, input.Back))
}

// earPages has the page of questions, where there are keys for them and they are answered.
func earPages(p *prompts) []Page {
	if p.host != Browser || p.device != input.ByKeys {
		return nil
	}
	page := Page{Title: "With a screen reader"}
	for _, f := range input.Functions {
		if f.Command.Asks() {
			page.Rows = append(page.Rows, firstKeysRow(p, f.Title, f.Command))
		}
	}
	return []Page{page}
}

func aimingControls(p *prompts) []Row {
	if p.typed {
		return []Row{
			{Label: "Face a way", Text: "Type face and a direction. It takes a turn"},
			{Label: "Counter", Text: "Type counter and a direction"},
			{Label: "Hear what an action would do", Text: "Type try before it"},
			{Label: "Take a can", Text: "Stand on it, and type take"},
		}
	}
	twice := func(command input.Command, label string) string {
		key := p.byDevice(cmp.Or(p.caption(command, 0), label), p.caption(input.Confirm, 0), label)
		return key + ", a direction, " + key
	}
	takeKey := cmp.Or(p.caption(input.Take, 0), "Enter")
	take := p.byDevice("press "+takeKey, "press "+p.caption(input.Confirm, 0), "tap Take")
	keys := p.captions(input.Preview)
	preview := p.byDevice(keys+" and a direction, or point next to you", keys, "Press and hold the next tile")
	return []Row{
		{Label: "Face a way", Text: p.byDevice("Shift and a direction; or ", "", "") + twice(input.Face, "Face")},
		{Label: "Counter", Text: twice(input.Counter, "Counter")},
		{Label: "Preview a step", Text: preview},
		{Label: "Take a can", Text: "Stand on it, and " + take},
	}
}

func chuteControls(p *prompts) []Row {
	rows := []Row{
		{Label: "Run", Text: "Left and right"},
		{Label: "Jump", Text: p.phrase("{Jump}. Hold it to go higher", nil)},
	}
	if key := p.caption(input.Retry, 0); key != "" && p.device != input.ByTouch {
		rows = append(rows, Row{Label: "Retry", Text: key + ", except in the middle of a run"})
	}
	return rows
}

func replayControls(p *prompts) []Row {
	if p.typed {
		return []Row{
			{Label: "A turn back or on", Text: "Type previous or next"},
			{Label: "Take over", Text: "Type ok. That is practice, and is not scored or saved"},
		}
	}
	farther := p.byDevice("Shift and left or right, or click the timeline", "Hold left or right", "Tap the timeline")
	distance := "Farther"
	if p.rules().HasYards() {
		distance = "A yard back or on"
		shoulders := p.caption(input.Examine, 0) + " or " + p.caption(input.Explore, 0)
		farther = p.byDevice(farther, shoulders, farther)
	}
	takeOver := p.byDevice("Enter", p.caption(input.Confirm, 0), "Tap it")
	return []Row{
		{Label: "Pause, play", Text: p.byDevice(p.captions(input.Wait), p.captions(input.Wait), "Tap it")},
		{Label: "A turn back or on", Text: "Left, right"},
		{Label: distance, Text: farther},
		{Label: "Slower, faster", Text: "Down, up"},
		{Label: "Take over", Text: takeOver + ". That is practice, and is not scored or saved"},
	}
}
