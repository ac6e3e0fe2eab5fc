// Package demo plays the almanac's demonstrations by the rules, and times them for a screen.
package demo

import (
	"errors"
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
)

// Form is how a take has its subject.
type Form uint8

// The forms.
const (
	AsWritten Form = iota
	Large
	Without
)

// Take is one playing of a demonstration.
type Take struct {
	Form  Form
	Start *view.View
	Steps []Step
	// Fault says why it stops short of its last action, if it does.
	Fault error
}

// Step is a turn of a take.
type Step struct {
	Caption       string
	Action        view.Action
	Events        []view.Event
	Before, After *view.View
}

// Takes plays a subject's demonstration. A can is then played again in its large form, and the same
// actions without a tab or a lining. It fails if the yard cannot be set up.
func Takes(rules *campaign.Campaign, subject campaign.Subject) ([]Take, error) {
	script, written := rules.DemoOf(subject)
	if !written {
		rules, script = plain(rules, subject)
	}
	first, err := record(rules.ForDemo(script), script, AsWritten)
	if err != nil {
		return nil, err
	}
	other, form := contrast(rules, script)
	if other == nil {
		return []Take{first}, nil
	}
	second, err := record(other, script, form)
	return []Take{first, second}, err
}

// contrast returns the rules of a second take, or nil if there is none.
func contrast(rules *campaign.Campaign, script campaign.Demo) (*campaign.Campaign, Form) {
	if script.Tab != "" || script.Lining != "" {
		script.Tab, script.Lining = "", ""
		return rules.ForDemo(script), Without
	}
	can, index := rules.SpellNamed(script.Can)
	large, grows := can.Enlarged()
	if !grows {
		return nil, AsWritten
	}
	changed := rules.ForDemo(script)
	changed.Spells = slices.Clone(rules.Spells)
	changed.Spells[index] = large
	return changed, Large
}

func record(rules *campaign.Campaign, script campaign.Demo, form Form) (Take, error) {
	g, err := game.New(game.Setup{Campaign: rules})
	if err != nil {
		return Take{}, err
	}
	take := Take{Form: form, Start: g.View()}
	before := take.Start
	for _, scene := range script.Scenes {
		for _, name := range scene.Play {
			action, _ := view.ParseAction(name) // the campaign's check has read it
			events, err := g.Do(action)
			if err != nil {
				take.Fault = fmt.Errorf("stops at action %d, %s: %w", len(take.Steps)+1, name, err)
				return take, nil
			}
			step := Step{Caption: scene.Say, Action: action, Events: events, Before: before, After: g.View()}
			take.Steps = append(take.Steps, step)
			before = step.After
		}
	}
	return take, nil
}

var errIdle = errors.New("would go just the same without it")

// Check plays the demonstrations that a campaign has written, and returns what is wrong with each.
func Check(rules *campaign.Campaign) (faults []error) {
	for _, script := range rules.Demos {
		subject := script.Subject()
		if err := check(rules, subject); err != nil {
			faults = append(faults, fmt.Errorf("the demo of the %s %q %w", subject.Sort, subject.Name, err))
		}
	}
	return faults
}

func check(rules *campaign.Campaign, subject campaign.Subject) error {
	takes, err := Takes(rules, subject)
	switch {
	case err != nil:
		return fmt.Errorf("cannot begin: %w", err)
	case takes[0].Fault != nil:
		return takes[0].Fault
	case !takesPart(subject, takes):
		return errIdle
	}
	return nil
}
