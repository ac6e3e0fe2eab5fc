package runlink

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
)

// runKey is what a run follows in a link.
const runKey = "#run="

// OfRun returns the link that holds a finished run of the Round. The address is that of the
// game's web page, if it has one.
func OfRun(address string, run *play.Run) (string, error) {
	setup := run.Setup()
	switch {
	case !setup.Campaign.HasYards():
		return "", ErrNotOfYards
	case !run.Over():
		return "", ErrUnfinished
	}
	_, noChutes, err := builtinOf(setup)
	if err != nil {
		return "", err
	}
	rules := setup.Campaign
	p := packed{
		edition: rules.FullName(), difficulty: unlessNormal(rules.Difficulty), start: rules.Start(), noChutes: noChutes,
		daily: dateOrNone(run.Label().Daily), seed: setup.Seed, steps: run.Played(), proof: proofOf(run.Played()),
	}
	body := p.encode()
	link := cmp.Or(address, NoAddress) + runKey + seal(body)
	if len(link) > MaxText || len(body) > maxUnpacked {
		return "", overLimit(MaxText, "characters")
	}
	if _, err := decode(body); err != nil {
		return "", err
	}
	return link, nil
}

func unlessNormal(difficulty string) string {
	if difficulty == campaign.Normal {
		return ""
	}
	return difficulty
}

func dateOrNone(text string) string {
	if _, err := time.Parse(time.DateOnly, text); err != nil {
		return ""
	}
	return text
}

func proofOf(steps []runfile.Step) uint32 {
	var digests []byte
	for _, step := range steps {
		digests = binary.BigEndian.AppendUint32(digests, step.Digest)
	}
	return crc32.ChecksumIEEE(digests)
}

// builtinOf returns a run's rules as their names alone give them, and fails if those are others.
// A modder's copy may keep the name of ours.
func builtinOf(setup game.Setup) (named *campaign.Campaign, noChutes bool, err error) {
	rules := setup.Campaign
	named, err = builtin(rules.FullName(), rules.Difficulty)
	if err == nil {
		named, err = named.WithStart(rules.Start())
	}
	if err != nil || setup.Map != nil {
		return nil, false, ErrOwnRules
	}
	switch rules.Freeze() {
	case named.Freeze():
		return named, false, nil
	case named.WithoutChutes().Freeze():
		return named, true, nil
	}
	return nil, false, ErrOwnRules
}

// builtin returns a campaign at a difficulty, which is normal if it is empty.
func builtin(name, difficulty string) (*campaign.Campaign, error) {
	rules, err := campaign.Builtin(name)
	if plain, edition, _ := strings.Cut(name, "@"); err != nil && slices.Contains(campaign.Names(), plain) {
		if number, _ := strconv.Atoi(edition); number > 1 {
			return nil, ErrNewerEdition
		}
		return nil, fmt.Errorf("there is no such edition of %s", plain)
	}
	if err != nil {
		return nil, fmt.Errorf("the campaigns are %s", strings.Join(campaign.Names(), ", "))
	}
	chosen, err := rules.WithDifficulty(cmp.Or(difficulty, campaign.Normal))
	if err != nil {
		return nil, fmt.Errorf("%s has no such difficulty", rules.Title)
	}
	return chosen, nil
}

// openRun unpacks and verifies the run that a text starts with.
func openRun(text string, meter play.Meter) (*runfile.File, error) {
	body, err := unsealAmongWords(text)
	if err != nil {
		return nil, err
	}
	p, err := decode(body)
	if err != nil {
		return nil, err
	}
	rules, err := builtin(p.edition, p.difficulty)
	if err != nil {
		return nil, err
	}
	if rules, err = rules.WithStart(p.start); err != nil || !rules.HasYards() || p.daily != dateOrNone(p.daily) {
		return nil, ErrAltered
	}
	if p.noChutes {
		rules = rules.WithoutChutes()
	}
	return p.playOut(rules, meter)
}

// playOut returns the file that the run's player has.
func (p packed) playOut(rules *campaign.Campaign, meter play.Meter) (*runfile.File, error) {
	run, err := play.Begin(game.Setup{Campaign: rules, Seed: p.seed})
	if err != nil {
		return nil, err
	}
	for i, step := range p.steps {
		if err := playStep(run, step, meter.At(i, len(p.steps))); errors.Is(err, play.ErrStopped) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%w: turn %d cannot be played", ErrAltered, i+1)
		}
	}
	if !run.Over() || proofOf(run.Played()) != p.proof {
		return nil, fmt.Errorf("%w: the run does not go as it says", ErrAltered)
	}
	summary := run.Summary()
	header := runfile.Header{
		Label: runfile.Label{Daily: p.daily}, Seed: p.seed, Variant: play.VariantOf(rules), Campaign: rules.Freeze(),
	}
	return &runfile.File{Header: header, Steps: run.Played(), Summary: &summary, Ended: true}, nil
}

// playStep fails unless a step is legal, and any ride ends as it says on the stage that the seed makes.
func playStep(run *play.Run, step runfile.Step, meter play.Meter) error {
	if ride := step.Ride; ride != nil {
		mouth, isOpen := play.OpenChute(run.View())
		if !isOpen {
			return ErrAltered
		}
		stage := chute.Generate(mouth.Seed, mouth.Grade)
		ride.Stage, ride.Physics = stage.Text(), runfile.Physics(stage.Physics())
	}
	if err := play.CheckRide(step, meter); err != nil {
		return err
	}
	_, err := run.Do(step.Action, step.Ride)
	return err
}
