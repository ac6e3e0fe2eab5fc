package screen

import (
	"slices"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
)

// What can be done in a run.
var (
	waitButton     = Button{Label: "Wait", Icon: "touch.wait", Command: input.Wait}
	counterButton  = Button{Label: "Counter", Icon: "touch.counter", Command: input.Counter}
	faceButton     = Button{Label: "Face", Icon: "touch.face", Command: input.Face}
	previewButton  = Button{Label: "Preview", Icon: "touch.preview", Command: input.Preview}
	rewindButton   = Button{Label: "Rewind", Icon: "touch.rewind", Command: input.Rewind}
	takeButton     = Button{Label: "Take", Icon: "can-red", Command: input.Take}
	chuteButton    = Button{Label: "Chute", Icon: "chute", Command: input.Confirm}
	exploreButton  = Button{Label: "Explore", Icon: "touch.explore", Command: input.Explore}
	ladderButton   = Button{Label: "Ladder", Icon: "ladder", Command: input.Descend}
	examineButton  = Button{Label: "Examine", Icon: "touch.examine", Command: input.Examine}
	messagesButton = Button{Label: "Messages", Command: input.Messages}
	zoomButton     = Button{Label: "Zoom", Command: input.Zoom}
	helpButton     = Button{Label: "Help", Command: input.Help}
	moreButton     = Button{Label: "More", Command: input.Actions}
	menuButton     = Button{Label: "Menu", Command: input.Back}
	pauseButton    = Button{Label: "Pause", Command: input.Back}
)

// mayRide reports whether there is a chute underfoot that this host can play.
func mayRide(v *view.View, host Host) bool { return v.MayRide && host != Terminal }

// underfoot lists what this tile offers, most pressing first.
func (r *runScreen) underfoot(p *prompts) (offered []Button) {
	v := r.session.View()
	if canCounter(v) {
		offered = append(offered, counterButton)
	}
	if mayRide(v, p.host) {
		offered = append(offered, chuteButton)
	}
	if _, there := v.CanUnderfoot(); there && !r.realTime() {
		offered = append(offered, takeButton)
	}
	return offered
}

// likeliest is what a gamepad's confirm button does here. None of them spends a turn
// in danger.
func (r *runScreen) likeliest(p *prompts) Button {
	switch offered := r.underfoot(p); {
	case len(offered) > 0:
		return offered[0]
	case r.session.View().Ticking && !r.realTime():
		return faceButton
	}
	return exploreButton
}

// buttons lists the prompts, least needed first.
func (r *runScreen) buttons(p *prompts) []Button {
	if r.rules().HasYards() {
		return r.yardButtons(p)
	}
	switch p.device {
	case input.ByPad:
		return r.padButtons(p)
	case input.ByTouch:
		return r.touchButtons(p)
	default:
		return r.keyButtons(p)
	}
}

func (r *runScreen) keyButtons(p *prompts) []Button {
	ticking := r.session.View().Ticking
	switch {
	case r.realTime() && p.host == Terminal:
		return []Button{helpButton, {Label: "Stop", Command: input.Wait}, pauseButton}
	case r.realTime() && ticking:
		return []Button{pauseButton}
	case r.realTime():
		return []Button{helpButton, examineButton, exploreButton, pauseButton}
	case !r.rules().HasClock():
		all := []Button{helpButton, zoomButton, exploreButton, ladderButton, waitButton, examineButton, menuButton}
		return onHost(p.host, all)
	}
	all := []Button{helpButton, examineButton, exploreButton, ladderButton}
	if ticking {
		all = []Button{examineButton, previewButton, faceButton, waitButton}
	}
	for _, b := range slices.Backward(r.underfoot(p)) {
		all = append(all[1:], b)
	}
	return append(all, menuButton)
}

// onHost drops what a terminal cannot do.
func onHost(host Host, buttons []Button) []Button {
	return slices.DeleteFunc(buttons, func(b Button) bool { return b == zoomButton && host == Terminal })
}

func (r *runScreen) padButtons(p *prompts) []Button {
	likeliest := r.likeliest(p)
	likeliest.Key = p.caption(input.Confirm, 0)
	switch {
	case !r.realTime():
		return []Button{likeliest, waitButton, moreButton, menuButton}
	case r.session.View().Ticking:
		return []Button{{Label: "Aim", Command: input.Wait}, pauseButton}
	}
	return []Button{likeliest, moreButton, pauseButton}
}

// touchButtons keep their places, so that a thumb finds them, and a late tap does no harm.
func (r *runScreen) touchButtons(p *prompts) []Button {
	v := r.session.View()
	if r.realTime() {
		explore := exploreButton
		explore.Off = v.Ticking
		return []Button{explore, {Label: "Aim", Icon: "touch.face", Command: input.Wait, Held: true}, moreButton, pauseButton}
	}
	all := []Button{exploreButton, examineButton, ladderButton, waitButton, moreButton, menuButton}
	if r.rules().HasClock() {
		all[1] = faceButton
	}
	if v.Ticking {
		all[2] = counterButton
		all[2].Off, all[2].Lit = !canCounter(v), canCounter(v)
	}
	for _, b := range r.underfoot(p) {
		if b != counterButton {
			all[0] = b
			all[0].Lit = true
		}
	}
	return all
}

// actions lists everything that has a key.
func (r *runScreen) actions(u *ui) []Button {
	all := r.underfoot(&u.prompts)
	if r.rules().HasYards() {
		if canRewind(r.session.View()) {
			all = append(all, rewindButton)
		}
		return append(all, examineButton, faceButton, previewButton, messagesButton, helpButton)
	}
	all = append(all, ladderButton, exploreButton, examineButton)
	if r.rules().HasClock() && !r.realTime() {
		all = append(all, faceButton, previewButton)
	}
	return onHost(u.host, append(all, messagesButton, zoomButton, helpButton))
}

// showActions offers them to those who have few keys.
func (r *runScreen) showActions(u *ui) {
	var choices []choice
	for _, b := range r.actions(u) {
		c := action(b.Label, func() {
			u.stack.pop()
			u.stack.top().handle(u, input.Intent{Command: b.Command})
		})
		if u.prompts.device != input.ByTouch {
			c.value = u.prompts.caption(b.Command, 0)
		}
		choices = append(choices, c)
	}
	page := Page{Title: "Actions", Buttons: []Button{closeButton}}
	u.stack.push(&menu{page: page, back: u.stack.pop, choices: fixed(choices...), perPage: 10})
}
