package screen_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runlink"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// follow opens the page with a query, and with any changes to its launch.
func (h *home) follow(query string, changes ...func(*screen.Config)) player {
	h.t.Helper()
	config := screen.Config{
		Setup: game.Setup{Seed: 777}, NewSeed: func() uint64 { return 777 }, Store: store.At(h.folder),
		Now: func() time.Time { return h.now }, Share: func(line string) { h.shared = append(h.shared, line) },
	}
	link, err := runlink.ReadQuery(query)
	if err != nil {
		h.t.Fatal(err)
	}
	config.Follow(link)
	for _, change := range changes {
		change(&config)
	}
	return h.openWith(config)
}

func reloaded(c *screen.Config) { c.Revisited = true }

func withLink(link string) func(*screen.Config) { return func(c *screen.Config) { c.Link = link } }

func (h *home) copied() string { return h.shared[len(h.shared)-1] }

// stored returns all that is in the folder.
func (h *home) stored() (all string) {
	_ = filepath.WalkDir(h.folder, func(path string, _ fs.DirEntry, _ error) error {
		data, _ := os.ReadFile(path)
		all += path + string(data)
		return nil
	})
	return all
}

func (p player) write(text string) { p.Handle(input.Intent{Command: input.Type, Text: text}) }
func (p player) paste(text string) { p.Handle(input.Intent{Command: input.Paste, Text: text}) }

func (p player) waitToLose() {
	for p.Frame().Board.View.Outcome == view.Playing {
		p.Update(2 * time.Second)
		tour.For(p.App).Act(view.Action{})
	}
	p.Update(time.Minute)
}

// isOnSeed checks the pause screen, and leaves it open.
func (p player) isOnSeed(seed uint64) {
	p.t.Helper()
	p.press(input.Back)
	p.sees(fmt.Sprintf("Seed %d ", seed))
}

// lostLink plays the run that is on screen to its end, and copies its link.
func (h *home) lostLink(p player) string {
	h.t.Helper()
	p.waitToLose()
	p.choose("Share")
	p.choose("Copy a link to the run")
	return h.copied()
}

func friendsLink(t *testing.T) string {
	h := newHome(t)
	p := h.follow("campaign=round&difficulty=hard&bin=pedal&missed=1&seed=5")
	p.choose("Play")
	return h.lostLink(p)
}

func TestATypedSeedIsNamedAndPlayedAndAStopIsAskedAbout(t *testing.T) {
	for choice, want := range map[string]uint64{"123": 123, `"123."`: game.ParseSeed("123.")} {
		p := newHome(t).follow("")
		p.choose("Seed or link")
		// Its keys would otherwise mute the game, and leave the page.
		for _, key := range []input.Key{{Code: "KeyM", Label: 'm'}, {Code: "Backspace"}} {
			p.Handle(p.Bindings().Intent(key, key.Label))
		}
		p.write(" 124\b3.")
		p.press(input.Confirm)
		p.choose(choice)
		p.sees("Seed " + choice + " is ready")
		p.press(input.Confirm)
		p.isOnSeed(want)
		if p.Settings().Muted {
			t.Error("a typed letter is taken for a command")
		}
	}
}

func TestASeedIsTypedOnTheScreensKeysByPadOrFinger(t *testing.T) {
	p := newHome(t).follow("")
	pad := func(command input.Command, ways ...grid.Direction) {
		for _, way := range ways {
			p.Handle(input.Intent{Command: input.Move, Way: way, From: input.Source{Device: input.ByPad}})
		}
		p.Handle(input.Intent{Command: command, From: input.Source{Device: input.ByPad}})
	}
	p.choose("Seed or link")
	pad(input.Confirm, grid.West)
	pad(input.Wait)
	pad(input.Confirm, grid.West)
	for _, label := range []string{"abc", "z", " ", "ABC", "Q", "R", "←"} {
		index := slices.IndexFunc(p.Frame().Page.Entry.Keys, func(k screen.Key) bool { return k.Label == label })
		key := input.Target{Kind: input.Choice, Index: index}
		p.Handle(input.Intent{Command: input.Click, Target: key, From: input.Source{Device: input.ByTouch}})
	}
	pad(input.Confirm, grid.South, grid.West) // from the last key to Back, and on to OK
	p.sees(`Seed "9z Q" is ready`)
}

func TestALinkedSeedIsKeptUntilItIsPlayed(t *testing.T) {
	const query = "campaign=round@1&difficulty=hard&bin=pedal&seed=42"
	const named = "Seed 42 is ready: The Round, hard, pedal bin."
	h := newHome(t)
	p := h.follow(query)
	p.sees(named)
	p.choose("Daily run")
	p.choose("Start")
	p.waitToLose()
	p.choose("New run")
	p.isOnSeed(777)
	p.choose("Title screen")
	p.sees(named)

	p = h.follow(query, reloaded)
	p.sees(named)
	p.choose("Play")
	p.press(input.Wait)
	p.isOnSeed(42)
	p.choose("Copy seed or link")
	p.choose("Copy a link to the seed")
	p.choose("Copy the seed")
	if want := []string{"binday?" + query, "42"}; !slices.Equal(h.shared, want) {
		t.Errorf("it copies %q", h.shared)
	}
	p.press(input.Back)
	p.choose("Title screen")
	if strings.Contains(p.text()+h.follow(query, reloaded).text(), "Seed 42") {
		t.Error("a seed that has been played is still named")
	}
}

func TestALinkedSeedWithAStopKeepsItsMeaningAndSaysSo(t *testing.T) {
	p := newHome(t).follow("campaign=classic&seed=123.")
	p.sees(`Seed "123." is ready`, "not seed 123.")
	p.choose("Play Classic")
	p.isOnSeed(game.ParseSeed("123."))
}

func TestALinkPastedOnTheTitleScreenPutsItsGameFirst(t *testing.T) {
	p := newHome(t).follow("")
	p.paste("try https://example.org/?campaign=classic&seed=9.")
	p.sees("Seed 9 is ready: Classic.")
	p.choose("More games")
	p.sees("Play The Round")
	p.press(input.Back)
	p.choose("Play Classic")
	p.paste("binday?campaign=crypt") // which means nothing in play
	p.isOnSeed(9)
}

func TestASharedRunIsWatchedThenOfferedAndIsNeverThePlayersOwn(t *testing.T) {
	link, h := friendsLink(t), newHome(t)
	p := h.follow("", withLink(link))
	before := h.stored()
	for p.Frame().Timeline != nil {
		p.Update(time.Second / 10)
	}
	p.sees("A shared run", "The Round, hard, pedal bin, 1 missed")
	if h.stored() != before {
		t.Error("watching it stores something")
	}
	rank := p.Frame().Page.Rows[0].Text
	p.choose("Play this seed")
	p.press(input.Wait)
	if p.Close() != nil {
		t.Fatal("not saved")
	}

	p = h.follow("", withLink(link), reloaded)
	p.sees("Shared run")
	p = h.follow("")
	p.choose("Continue")
	p.sees("To beat: 0 yards")
	p.isOnSeed(5)
	p.sees(rank)
	p.press(input.Back)
	if again := h.lostLink(p); again != link {
		t.Errorf("the same play has another link: %s", again)
	}
	p.press(input.Back)
	p.sees("A dead heat")
	p.choose("Retry this seed")
	tour.For(p.App).PlayUntil(func(v *view.View) bool { return v.Floor == 2 })
	p.sees("Beaten: 0 yards", "You are past the shared run.")
	p.waitToLose()
	p.sees("You beat " + rank)
	p.choose("New run")
	if strings.Contains(p.text(), "To beat") {
		t.Error("another seed has a score to beat")
	}
}

func TestHistoryCopiesTheSameLinkAsTheEnding(t *testing.T) {
	h := newHome(t)
	p := h.follow("campaign=round&daily")
	link := h.lostLink(p)
	p = h.follow("")
	p.choose("Daily run")
	p.choose("Copy seed or link")
	p.choose("Copy a link to the run")
	if len(h.shared) != 2 || h.copied() != link {
		t.Errorf("it copies %q", h.shared)
	}
}

func TestALinkToTodaysDailyIsNotShownBeforeThePlayersOwnTry(t *testing.T) {
	friend, h := newHome(t), newHome(t)
	link := friend.lostLink(friend.follow("campaign=round&daily"))
	p := h.follow("", withLink(link))
	p.sees("today's daily run", "[Play the daily run Back]")
	p.choose("Play the daily run")
	p.sees("turn 0", "To beat")
	p.press(input.Wait)
	p.OpenLink(link)
	p.sees("[Play the daily run Back]")
	p.press(input.Back)
	p.waitToLose()
	p.choose("Title screen")
	p.choose("Shared run")
	p.sees("daily of 2026-02-28", "[Play this seed Watch it Back]")

	later := newHome(t)
	later.now = later.now.Add(24 * time.Hour)
	if later.follow("", withLink(link)).Frame().Timeline == nil {
		t.Error("yesterday's daily run is not shown")
	}
}

func TestALinkLeavesTheRunUnderWayAndABadOneSaysWhyAndStoresNothing(t *testing.T) {
	link, h := friendsLink(t), newHome(t)
	p := h.follow("campaign=classic")
	p.choose("Play Classic")
	p.press(input.Wait)
	before := h.stored()
	for text, want := range map[string]string{
		link:                               "Play this seed",
		link[:len(link)-9]:                 "cut short",
		link[:40] + "0" + link[41:]:        "altered",
		link + strings.Repeat("a", 1<<20):  "too long",
		"binday?campaign=round@2&seed=<b>": "newer edition",
	} {
		p.OpenLink(text)
		p.sees(want)
		p.press(input.Back)
		p.sees("turn 1")
	}
	p.press(input.Back)
	p.choose("Title screen")
	p.paste(link[:30])
	p.sees("cut short")
	if h.stored() != before {
		t.Error("the folder has changed")
	}
}

func TestAReloadOfTheDailysAddressGoesOnWithTheLatestRun(t *testing.T) {
	const query = "campaign=round&daily"
	h := newHome(t)
	p := h.follow(query)
	p.press(input.Wait)
	_ = p.Close()
	p = h.follow(query, reloaded)
	p.sees("turn 1")
	p.waitToLose()
	h.now = h.now.Add(time.Minute)
	p.choose("New run")
	p.press(input.Wait, input.Wait)
	_ = p.Close()
	p = h.follow(query, reloaded)
	p.press(input.Confirm)
	p.sees("turn 2")
	p.isOnSeed(777)
}

func TestTextThatMayNotHaveBeenCopiedIsLeftInAFile(t *testing.T) {
	h := newHome(t)
	p := h.follow("campaign=classic&seed=8")
	p.SetClipboard(screen.Clipboard{Copy: func(string) (string, bool) { return "Not copied.", false }})
	p.choose("Play Classic")
	p.press(input.Back)
	p.choose("Copy seed or link")
	p.choose("Copy the seed")
	path, _ := strings.CutPrefix(p.Frame().Notice, "Not copied. It is saved in ")
	if text, err := os.ReadFile(path); string(text) != "8\n" {
		t.Errorf("%q: %q, %v", p.Frame().Notice, text, err)
	}
}
