package screen

import (
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/demo"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// projector shows one demonstration.
type projector struct {
	reel  *demo.Reel
	shown Demo
	// told is all of it in sentences.
	told []Row
}

// project returns nil if there is nothing to show.
func project(rules *campaign.Campaign, subject campaign.Subject) *projector {
	if subject == (campaign.Subject{}) {
		return nil
	}
	takes, err := demo.Takes(rules, subject)
	if err != nil || len(takes[0].Steps) == 0 {
		return nil // the campaign's check warns of it
	}
	p := &projector{reel: demo.NewReel(takes), told: tell(takes)}
	p.cut()
	return p
}

// pass lets time go by. Unless it is playing, only the latest turn plays out.
func (p *projector) pass(u *ui, elapsed time.Duration, playing bool) {
	if !playing {
		p.reel.Age(elapsed)
	} else if p.reel.Pass(elapsed) {
		p.arrive(u)
	}
	p.shown.Board.Turns = p.reel.Turns()
}

func (p *projector) step(u *ui) {
	p.reel.Advance()
	p.arrive(u)
}

// arrive shows the next stop. Only the first time round is heard.
func (p *projector) arrive(u *ui) {
	p.cut()
	u.stack.redraw()
	if b := p.shown.Board; len(b.Turns) > 0 && !p.reel.Looped() && b.View.Outcome == view.Playing {
		u.cues = soundtrack.AppendTurn(u.cues, b.Rules, b.Turns[0].Before, b.View, &b.Turns[0])
	}
}

// cut makes the board for where the reel stands, with the signs that a player would have.
func (p *projector) cut() {
	take, played := p.reel.Take()
	v := p.reel.View()
	b := bareBoard(v)
	b.Turns = p.reel.Turns()
	if played < len(take.Steps) {
		if waiting, err := game.NewForecaster(v).Preview(view.Action{Verb: view.Wait}); err == nil {
			b.show(waiting)
		}
	}
	p.shown = Demo{Board: b, Take: takeName(p.reel.Takes(), take.Form), Played: played, Turns: len(take.Steps)}
	switch {
	case take.Form == demo.Without:
		p.shown.Caption = "The same moves, without it."
	case len(take.Steps) > 0:
		p.shown.Caption = take.Steps[max(0, played-1)].Caption
	}
}

func takeName(takes []demo.Take, form demo.Form) string {
	switch {
	case len(takes) == 1:
		return ""
	case form == demo.Large:
		return "Large"
	case form == demo.Without:
		return "Without"
	case takes[1].Form == demo.Large:
		return "Small"
	}
	return "With"
}

// tell gives each caption, and then what happens under it.
func tell(takes []demo.Take) []Row {
	rows := []Row{{Text: "Demonstration, against " + narrate.Kinds(takes[0].Start.Yard.Waves[0].Enemies) + "."}}
	openings := map[demo.Form]string{demo.Large: "With the large can:", demo.Without: "Without it:"}
	for _, take := range takes {
		var caption string
		for i, step := range take.Steps {
			switch {
			case take.Form == demo.AsWritten && step.Caption != caption:
				caption = step.Caption
				rows = append(rows, Row{Text: caption, Tone: narrate.Warning}, Row{})
			case i == 0:
				rows = append(rows, Row{Text: openings[take.Form], Tone: narrate.Warning}, Row{})
			}
			last := &rows[len(rows)-1]
			last.Text = strings.TrimSpace(last.Text + " " + tellStep(step))
		}
	}
	return rows
}

func tellStep(step demo.Step) string {
	var events []view.Event
	var said []string
	for _, e := range step.Events {
		if e.Type == view.Moved && e.Subject.ID == view.HeroID {
			said = append(said, "You step "+step.Action.Way.String()+".")
		}
		if e.Type != view.RunWon && e.Type != view.Cleared { // no run is at stake
			events = append(events, e)
		}
	}
	for _, line := range narrate.Turn(step.After.Rules.Campaign, events) {
		said = append(said, line.Text)
	}
	return strings.Join(said, " ")
}
