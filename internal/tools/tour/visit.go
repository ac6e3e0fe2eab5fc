package tour

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// Runs that the bots win.
const (
	ClassicSeed = 4
	BinDaySeed  = 3
	cryptSeed   = 3
	roundSeed   = 1
)

type visit struct {
	Guide
	show func(name string, f *screen.Frame)
}

// Visit shows every screen, and a fight on every floor of every campaign.
func Visit(show func(name string, f *screen.Frame)) error { return VisitBy(input.ByKeys, false, show) }

// VisitBy is Visit with the prompts and controls of a device, which may be upright.
func VisitBy(device input.Device, upright bool, show func(name string, f *screen.Frame)) (err error) {
	home, err := os.MkdirTemp("", "binday-tour")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(home)) }()
	for _, part := range [...]struct {
		campaign, prefix string
		seed             uint64
		play             func(visit)
	}{
		{"classic", "classic-", ClassicSeed, visit.classic},
		{"binday", "", BinDaySeed, visit.binDay},
		{"crypt", "crypt-", cryptSeed, visit.crypt},
		{"binday", "world-", BinDaySeed, visit.worldOne},
		{"binday", "chute-", BinDaySeed, visit.binDayChute},
		{"binday", "past-", BinDaySeed, visit.pastRuns},
		{campaign.Round, "first-", roundSeed, visit.firstCollection},
		{campaign.Round, "bins-", roundSeed, visit.bins},
		{campaign.Round, "round-", roundSeed, visit.round},
		{campaign.Round, "forecast-", roundSeed, visit.forecast},
		{campaign.Round, "build-", roundSeed, visit.build},
		{campaign.Round, "boiler-", roundSeed, boss(0)},
		{campaign.Round, "dustcart-", roundSeed, boss(1)},
		{campaign.Round, "furnace-", roundSeed, boss(2)},
		{campaign.Round, "between-", roundSeed, visit.betweenYards},
		{campaign.Round, "coach-", coachSeed, visit.coach},
		{campaign.Round, "coach-", coachSeed, visit.noWayOut},
		{campaign.Round, "daily-", roundSeed, visit.dailyRound},
		{campaign.Round, historyPrefix, roundSeed, visit.history},
		{campaign.Round, "almanac-", roundSeed, visit.almanac},
		{campaign.Round, "links-", roundSeed, visit.links},
	} {
		kept := store.At(home)
		if part.prefix == historyPrefix {
			kept = store.At(filepath.Join(home, "stocked"))
			if err := stock(kept); err != nil {
				return err
			}
		}
		guide, err := launch(part.campaign, part.seed, kept)
		if err != nil {
			return err
		}
		guide.Handle(input.Intent{From: input.Source{Device: device}})
		guide.SetUpright(upright)
		part.play(visit{guide, func(name string, f *screen.Frame) { show(part.prefix+name, f) }})
		if err := guide.Close(); err != nil {
			return err
		}
	}
	return nil
}

func (v visit) shoot(name string, after time.Duration) {
	v.Update(after)
	v.show(name, v.Frame())
}

func (v visit) help() {
	v.Choose("How to play")
	const book = "Rules and controls"
	if slices.Contains(v.Frame().Page.Menu, book) { // the campaign has lessons too
		v.Choose(book)
		defer v.Press(input.Back)
	}
	for page := 1; len(v.Frame().Page.Menu) == 0; page++ {
		v.shoot(fmt.Sprintf("help-%d", page), 0)
		v.Press(input.Confirm)
	}
}

// finish wins the run, and starts the next.
func (v visit) finish() {
	v.PlayUntil(func(*view.View) bool { return false })
	v.shoot("win", 2*time.Second)
	v.Press(input.Confirm)
}

// die waits for the next enemies to win.
func (v visit) die() {
	for v.Frame().Board.View.Outcome == view.Playing {
		v.PlayUntil(func(now *view.View) bool { return len(now.Enemies) > 0 })
		v.Press(input.Wait)
	}
	v.shoot("death", 900*time.Millisecond)
	v.shoot("loss", 2*time.Second)
}

func (v visit) classic() {
	v.help()
	v.Choose("Play Classic")
	v.shoot("start", 600*time.Millisecond)
	for floor := 1; floor <= v.Frame().Board.View.Floors; floor++ {
		v.PlayUntil(func(now *view.View) bool {
			return now.Floor == floor && len(now.Enemies) > 0 && len(now.Corpses) >= floor && lit(now) >= 40
		})
		v.shoot(fmt.Sprintf("floor-%d", floor), 300*time.Millisecond)
	}
	v.Press(input.Examine)
	v.shoot("examine", time.Second)
	v.Press(input.Back, input.Zoom)
	v.shoot("zoom", 0)
	v.Press(input.Zoom)
	v.finish()
	v.PlayUntil(func(now *view.View) bool { return now.Sight > 0 })
	v.shoot("impaired", 300*time.Millisecond)
	v.die()
}

func (v visit) binDay() {
	v.shoot("title", 0)
	v.help()
	v.Choose("Credits")
	v.shoot("credits", 0)
	v.Press(input.Back)
	v.settings()
	v.Choose("Play Bin Day")
	v.shoot("start", 600*time.Millisecond)
	v.Press(input.Actions)
	v.shoot("actions", 0)
	v.Press(input.Back)
	v.PlayUntil(func(now *view.View) bool { return slices.Contains(now.Legal, view.Action{Verb: view.Counter}) })
	v.Press(input.Counter)
	v.shoot("counter", time.Second)
	v.Press(input.Back)
	v.PlayUntil(func(now *view.View) bool { _, there := now.CanUnderfoot(); return there })
	v.Press(input.Take)
	v.shoot("take", time.Second)
	v.Press(input.Back)
	for floor := v.Frame().Board.View.Floor + 1; floor < v.Frame().Board.View.Floors; floor++ {
		v.PlayUntil(func(now *view.View) bool {
			return now.Floor > floor || now.Floor == floor && len(now.Marks) > 0 && len(now.Enemies) > 1 && len(now.Corpses) > 0
		})
		v.shoot(fmt.Sprintf("floor-%d", floor), time.Second)
		v.Act(v.Advice())
		v.shoot(fmt.Sprintf("floor-%d-beat", floor), 240*time.Millisecond)
	}
	v.PlayUntil(func(now *view.View) bool {
		return slices.ContainsFunc(now.Marks, func(m view.Mark) bool { return m.Source.Kind == "incinerator" })
	})
	v.shoot("boss", time.Second)
	v.Press(input.Examine)
	v.shoot("examine", 0)
	v.Press(input.Back, input.Messages)
	v.shoot("messages", 0)
	v.Press(input.Back, input.Back)
	v.shoot("pause", 0)
	v.Press(input.Back)
	v.PlayUntil(func(now *view.View) bool { return !now.LadderShut })
	v.shoot("boss-dies", 800*time.Millisecond)
	v.finish()
	v.die()
}

func lit(v *view.View) (tiles int) {
	for p := range grid.Points(v.Visible.Bounds()) {
		if v.Visible.At(p) {
			tiles++
		}
	}
	return tiles
}
