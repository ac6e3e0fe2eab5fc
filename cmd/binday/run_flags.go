package main

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/toolkit/anymap"
)

type seedFlag struct {
	Seed *string `placeholder:"S" help:"A number, or any text. Chosen at random, and shown, if left out."`
}

func (f seedFlag) seed() uint64 {
	if f.Seed == nil {
		return play.RandomSeed()
	}
	return game.ParseSeed(*f.Seed)
}

type rulesFlags struct {
	Campaign   string     `default:"${campaign}" placeholder:"NAME|FILE" help:"The campaign to play: ${campaigns}, or a file of your own. round is the newest edition of the Round, and round@1 is always the first. Left out, it is ${campaign}, but the bare command offers round."`
	Difficulty string     `default:"normal" placeholder:"LEVEL" help:"easy, normal or hard, where the campaign has them."`
	Cycle      *cycleFlag `placeholder:"10s" help:"The time between spells in crypt, from ${cycles}. A bare number is seconds."`
	Bin        *string    `placeholder:"NAME" help:"In round: recycling, wheelie, pedal or bank, unlocked or not."`
	Missed     *int       `placeholder:"N" help:"In round: how many missed collections, or handicaps, from 0 to 8."`
}

// rules returns the campaign with all its options applied, and passes on its warnings.
func (f rulesFlags) rules(std streams) (*campaign.Campaign, error) {
	mod, err := loadMod(f.Campaign)
	if err != nil {
		return nil, err
	}
	for _, warning := range mod.Warnings {
		std.warn(warning)
	}
	rules, err := f.withPace(mod.Campaign)
	if err != nil {
		return nil, err
	}
	return f.withStart(rules)
}

func (f rulesFlags) withStart(rules *campaign.Campaign) (_ *campaign.Campaign, err error) {
	if f.Bin != nil {
		if rules, err = rules.WithBin(*f.Bin); err != nil {
			return nil, fmt.Errorf("--bin: %w%s", err, f.roundHint())
		}
	}
	if f.Missed != nil {
		if rules, err = rules.WithMissed(*f.Missed); err != nil {
			return nil, fmt.Errorf("--missed %d: %w%s", *f.Missed, err, f.roundHint())
		}
	}
	return rules, nil
}

// roundHint is for one who may have left the campaign out.
func (f rulesFlags) roundHint() string {
	if f.Campaign != campaign.Default {
		return ""
	}
	return "; add --campaign " + campaign.Round
}

// withPace applies the difficulty and the cycle.
func (f rulesFlags) withPace(rules *campaign.Campaign) (*campaign.Campaign, error) {
	rules, err := rules.WithDifficulty(f.Difficulty)
	if err == nil && f.Cycle != nil {
		rules, err = f.Cycle.apply(rules)
	}
	return rules, err
}

type runFlags struct {
	rulesFlags
	seedFlag
	Map *string `placeholder:"FILE" help:"Play a text, JSON or Tiled map as a one-floor run."`
}

// given reports whether any flag asks for more than the default run.
func (f runFlags) given() bool {
	return f != runFlags{rulesFlags: rulesFlags{Campaign: campaign.Default, Difficulty: campaign.Normal}}
}

func (f runFlags) setup(std streams) (game.Setup, error) {
	rules, err := f.rules(std)
	if err != nil {
		return game.Setup{}, err
	}
	mod := mods.Mod{Mod: campaign.Mod{Campaign: rules}}
	err = f.addMap(&mod)
	for _, warning := range mod.Warnings {
		std.warn(warning)
	}
	return game.Setup{Campaign: mod.Campaign, Seed: f.seed(), Map: mod.Map}, err
}

// addMap gives a mod any map, with warnings of what was assumed or skipped. Even if it
// fails, it adds the files of a Tiled map.
func (f runFlags) addMap(mod *mods.Mod) error {
	if f.Map == nil {
		return nil
	}
	source, err := anymap.OpenFile(*f.Map)
	if err != nil {
		return fmt.Errorf("--map: %w", err)
	}
	level, report, err := mod.Campaign.ReadMapFile(source, game.MaxMapSide)
	for _, file := range report.Files {
		if file != *f.Map {
			mod.Files = append(mod.Files, file)
		}
	}
	for _, note := range report.Notes {
		mod.Warnings = append(mod.Warnings, fmt.Errorf("%s: %s", *f.Map, note))
	}
	if err == nil {
		mod.Map, mod.Campaign = level, mod.Campaign.WithGlyphsFor(level)
	}
	return err
}

// cycleFlag is a length of time, as it was typed.
type cycleFlag string

// Decode takes even a value that starts with a hyphen, so that a negative one is
// answered with the range, and not taken for a flag.
func (c *cycleFlag) Decode(ctx *kong.DecodeContext) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return fmt.Errorf("give a time from %v to %v", campaign.MinCycle, campaign.MaxCycle)
	}
	*c = cycleFlag(token.String())
	return nil
}

func (c cycleFlag) apply(rules *campaign.Campaign) (*campaign.Campaign, error) {
	length := strings.ToLower(strings.Join(strings.Fields(string(c)), ""))
	if !strings.ContainsFunc(length, unicode.IsLetter) {
		length += "s"
	}
	cycle, _ := time.ParseDuration(length) // zero is out of range, and that message says what to give
	rules, err := rules.WithCycle(cycle)
	if err != nil {
		return nil, fmt.Errorf("--cycle %.40q: %w", c, err)
	}
	return rules, nil
}
