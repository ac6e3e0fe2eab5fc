package screen

import (
	"cmp"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/input"
)

// The help's rows about controls, for the device in use.

func (a *App) controlsPage(rules *campaign.Campaign) Page {
	moves := strings.Join(append([]string{"Arrows"}, a.clusters()...), ", ")
	rows := []Row{
		{Label: "Move, " + cmp.Or(rules.Hero.Verb, "bump"), Text: a.byDevice(moves, "D-pad or stick", "Swipe, use the pad, or tap the next tile")},
		{Label: "Wait", Text: a.byDevice(a.captions(input.Wait), a.captions(input.Wait), "Tap Wait, or yourself")},
	}
	if rules.HasClock() && a.device == input.ByKeys {
		keys := func(command input.Command) string { return cmp.Or(a.caption(command, 0), "none") }
		rows = append(rows, Row{Label: "Counter, face, take", Text: keys(input.Counter) + ", " + keys(input.Face) + ", " + keys(input.Take)})
	}
	if rules.Rules.RealTime {
		rows = []Row{
			{Label: "Move", Text: a.byDevice("Hold: "+moves, "Hold the d-pad or stick", "Hold the pad, or swipe and hold")},
			{Label: "Turn on the spot", Text: a.byDevice("Shift", a.caption(input.Wait, 0), "Aim") + " and a direction"},
		}
		if a.config.Host == Terminal {
			rows = append([]Row{{Label: "Walk on", Text: moves}, {Label: "Stop", Text: a.captions(input.Wait)}}, rows[1])
		}
	}
	return Page{Title: "Controls", Rows: append(rows, a.commonControls()...)}
}

func (a *App) row(label string, command input.Command) Row {
	return Row{Label: label, Text: a.captions(command)}
}

func (a *App) commonControls() []Row {
	switch a.device {
	case input.ByTouch:
		return []Row{
			{Label: "Go to a tile", Text: "Tap it. Near an enemy, a tap is one step"},
			{Label: "Examine", Text: "Press and hold anything"},
			{Label: "All actions", Text: "Tap More"},
		}
	case input.ByPad:
		return []Row{
			{Label: "What fits best", Text: a.captions(input.Confirm) + ": explore, face, counter or take"},
			a.row("All actions", input.Actions), a.row("Explore", input.Explore), a.row("Examine", input.Examine),
			a.row("Help", input.Help), a.row("Pause", input.Back),
		}
	default:
	}
	pair := func(label string, first, second input.Command) Row {
		return Row{Label: label, Text: cmp.Or(a.caption(first, 0), "none") + ", " + cmp.Or(a.caption(second, 0), "none")}
	}
	rows := []Row{
		a.row("Explore", input.Explore), a.row("Go to the ladder", input.Descend), {Label: "Go to a tile", Text: "Click it"},
		{Label: "Examine", Text: a.captions(input.Examine) + ", or point with the mouse"},
		a.row("All actions", input.Actions), pair("Messages, mute", input.Messages, input.Mute),
	}
	if a.config.Host != Terminal {
		rows = append(rows, pair("Zoom, full screen", input.Zoom, input.FullScreen), a.row("Screenshot", input.Screenshot))
	}
	return append(rows, pair("Help, pause", input.Help, input.Back))
}

func (a *App) aimingControls() []Row {
	twice := func(command input.Command, label string) string {
		key := a.byDevice(cmp.Or(a.caption(command, 0), label), a.caption(input.Confirm, 0), label)
		return key + ", a direction, " + key
	}
	take := a.byDevice("press "+cmp.Or(a.caption(input.Take, 0), "Enter"), "press "+a.caption(input.Confirm, 0), "tap Take")
	return []Row{
		{Label: "Face a way", Text: a.byDevice("Shift and a direction; or ", "", "") + twice(input.Face, "Face")},
		{Label: "Counter", Text: twice(input.Counter, "Counter")},
		{Label: "Preview a step", Text: a.byDevice(a.captions(input.Preview)+" and a direction, or point next to you", a.captions(input.Preview), "Press and hold the next tile")},
		{Label: "Take a can", Text: "Stand on it, and " + take},
	}
}

func (a *App) chuteControls() []Row {
	rows := []Row{
		{Label: "Run", Text: "Left and right"},
		{Label: "Jump", Text: a.phrase("{Jump}. Hold it to go higher", nil)},
	}
	if key := a.caption(input.Retry, 0); key != "" && a.device != input.ByTouch {
		rows = append(rows, Row{Label: "Retry", Text: key + ", except in the middle of a run"})
	}
	return rows
}

func (a *App) replayControls() []Row {
	return []Row{
		{Label: "Pause, play", Text: a.byDevice(a.captions(input.Wait), a.captions(input.Wait), "Tap it")},
		{Label: "A turn back or on", Text: "Left, right"},
		{Label: "Farther", Text: a.byDevice("Shift and left or right, or click the timeline", "Hold left or right", "Tap the timeline")},
		{Label: "Slower, faster", Text: "Down, up"},
		{Label: "Take over", Text: a.byDevice("Enter", a.caption(input.Confirm, 0), "Tap it") + ". That is practice, and is not scored or saved"},
	}
}
