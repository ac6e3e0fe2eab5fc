package screen

import (
	"cmp"
	"fmt"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
)

// modPractice plays a mod's new version from the start of a floor, while the player's run waits.
type modPractice struct {
	ui        *ui
	runs      *runs
	lessons   *collection
	showTitle func()
}

// runOf returns the run that is on screen, if it is the player's own of a mod, or practice at
// that. The mod may have been given another name or title since it began.
func (p *modPractice) runOf(f *followed, edited *campaign.Campaign) *runScreen {
	r, bottom := p.runs.current, p.ui.stack.bottom()
	if e, is := bottom.(*ending); is {
		bottom = e.run
	}
	if r == nil || bottom != r || r.watched || r.practice() && r.mod == nil {
		return nil
	}
	played, onMap := r.rules(), r.session.Setup().Map != nil
	if r.teacher != nil {
		played, onMap = r.teacher.rules, false
	}
	if onMap == (f.only != nil) && (r.mod == f || sameGame(played, f.rules) || sameGame(played, edited)) {
		return r
	}
	return nil
}

// restart begins a run's floor again, or its lesson, under a mod's new rules.
func (p *modPractice) restart(r *runScreen, f *followed, rules *campaign.Campaign) error {
	if t := r.teacher; t != nil {
		if t.index < len(rules.Lessons) {
			p.lessons.try(&teacher{rules: rules, index: t.index})
		}
		return nil
	}
	rules = atDifficulty(rules, r.rules().Difficulty)
	if started, err := rules.WithStart(r.rules().Start()); err == nil { // or else it has lost that bin
		rules = started
	}
	setup := game.Setup{Campaign: rules, Seed: r.session.Setup().Seed, Map: f.only}
	if err := p.begin(f, setup, r.session.Run().Entrance()); err != nil {
		return err
	}
	r.mod = f
	if !r.practice() && r.underWay() {
		p.ui.notices.post("Reloaded, as practice. Your run waits in the pause menu.")
	} else {
		p.ui.notices.post("Reloaded, as practice.")
	}
	return nil
}

func (p *modPractice) begin(f *followed, setup game.Setup, at game.Entrance) error {
	run, err := play.BeginAt(setup, at)
	if err != nil {
		return err
	}
	r := &runScreen{session: play.Resume(run), mod: f, rewind: p.leave}
	r.practiceWays = func() []choice { return p.choices(r) }
	p.runs.practise(r)
	holdIfRealTime(&p.ui.stack, r)
	return nil
}

func (p *modPractice) leave() {
	p.runs.takeBack()
	if p.runs.underWay() {
		p.runs.carryOn()
	} else {
		p.showTitle()
	}
}

func (p *modPractice) choices(r *runScreen) []choice {
	setup, place := r.session.Setup(), "floor"
	if r.isRound() {
		place = "yard"
	}
	from := func(at game.Entrance) func() {
		return func() { _ = p.begin(r.mod, setup, at) } // this setup has begun before
	}
	choices := []choice{action("This "+place+" again", from(r.session.Run().Entrance()))}
	if r.session.View().Floors > 1 {
		var floors []choice
		for i, plan := range setup.Campaign.Floors {
			at := r.session.Run().Entrance()
			at.Floor, at.Pick = i+1, 1
			floors = append(floors, action(fmt.Sprintf("%d. %s", at.Floor, cmp.Or(plan.Title, plan.Name)), from(at)))
		}
		list := backMenu(&p.ui.stack, Page{Title: "Another " + place}, floors...)
		list.perPage = 13 // all of the Round, and Back
		choices = append(choices, action(list.page.Title, func() { p.ui.stack.push(list) }))
	}
	if p.runs.kept().underWay() {
		return append(choices, action("Back to your run", p.leave))
	}
	return append(choices, action("Title screen", p.leave))
}
