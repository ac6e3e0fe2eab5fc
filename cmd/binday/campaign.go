package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/demo"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render"
)

type campaignCommand struct {
	Show  showCommand  `cmd:"" help:"Print a built-in campaign, commented and ready to edit."`
	Check checkCommand `cmd:"" help:"Check a campaign file, and list its faults by line."`
}

type showCommand struct {
	Name string `arg:"" help:"One of: ${campaigns}. An edition may follow, as in round@1."`
}

func (c *showCommand) Run(std streams) error {
	source, err := campaign.Source(c.Name)
	if err == nil {
		_, err = io.WriteString(std.out, source)
	}
	return err
}

type checkCommand struct {
	File string `arg:"" help:"The campaign's TOML file."`
}

func (c *checkCommand) Run(std streams) error {
	mod, err := campaign.LoadFile(c.File, render.Art())
	if err != nil {
		return err
	}
	rules := mod.Campaign
	for _, warning := range append(mod.Warnings, c.lessonWarnings(rules)...) {
		std.warn(warning)
	}
	for _, fault := range demo.Check(rules) {
		std.warn(fmt.Errorf("%s: %w", c.File, fault))
	}
	place := "floor"
	if rules.HasYards() {
		place = "yard"
	}
	_, err = fmt.Fprintf(std.out, "%s is ready to play: %s, %s of enemy, %s\n", printable(c.File),
		narrate.Count(len(rules.Floors), place), narrate.Count(len(rules.Enemies), "kind"),
		narrate.Count(len(rules.Spells), "spell"))
	return err
}

// lessonWarnings plays each lesson every way, which the file's own check cannot.
func (c *checkCommand) lessonWarnings(rules *campaign.Campaign) (warnings []error) {
	for index := range rules.Lessons {
		lesson := play.LessonOf(rules, index)
		run, err := play.Begin(lesson.Setup)
		if err != nil {
			warnings = append(warnings, fmt.Errorf("%s: the lesson %q cannot start: %w", c.File, lesson.Name, err))
		} else if _, hopeless := lesson.Solve(run.View()); hopeless {
			warnings = append(warnings, fmt.Errorf("%s: the lesson %q cannot be passed by its first Beat", c.File, lesson.Name))
		}
	}
	return warnings
}

// loadCampaign takes a built-in campaign's name, or else a file's path.
func loadCampaign(nameOrPath string) (*campaign.Campaign, error) {
	mod, err := loadMod(nameOrPath)
	return mod.Campaign, err
}

// loadMod is loadCampaign, with the files and any warnings.
func loadMod(nameOrPath string) (campaign.Mod, error) {
	rules, unknown := campaign.Builtin(nameOrPath)
	if unknown == nil {
		return campaign.Mod{Campaign: rules}, nil
	}
	mod, err := campaign.LoadFile(nameOrPath, render.Art())
	if errors.Is(err, fs.ErrNotExist) {
		return mod, fmt.Errorf("%w, and there is no such file", unknown)
	}
	return mod, err
}
