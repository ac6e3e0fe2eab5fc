package store_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/runs/store"
)

var all = store.Query{}

func TestRunsAtTheFirstLaunchAreThePlayersAndLaterArrivalsAreNot(t *testing.T) {
	h := unopened(t)
	old := h.put("old", runText(released(1, ""), 1, unfinished))
	h.put("daily", runText(released(2, today), 2, won))
	h.relaunch()
	h.put("none", runText(released(3, ""), 3, unfinished))
	h.put("friend", runText(friends(4, ""), 4, won))
	h.bringIn(runText(friends(0, ""), 5, won))
	for range 2 {
		h.has(all, "4 foreign, 3 foreign, 2 own, 1 own, 5 foreign")
		h.has(store.Query{Best: true}, "2 own")
		h.has(store.Query{Best: true, Others: true}, "5 foreign, 4 foreign")
		h.tallies(store.Tally{Runs: 1, Wins: 1, Streak: 1, BestStreak: 1})
		h.tried(2)
		h.continues(old)
		if ids, _ := h.OwnRuns(nil); !slices.Equal(ids, []string{"daily", old}) {
			t.Error("unlocks would come from", ids)
		}
		h.relaunch()
	}
	h.put(old, runText(released(9, ""), 9, won))
	h.has(all, "9 foreign, 4 foreign, 3 foreign, 2 own, 5 foreign")
}

func TestAFriendsDailyIsNotThePlayersTryUntilItIsClaimed(t *testing.T) {
	h := newHome(t)
	copied := h.put("2026-01-31-010100", runText(friends(1, today), 1, unfinished))
	imported := h.bringIn(runText(friends(2, today), 2, won))
	h.tried(-1)
	h.continues("")
	if r, _ := h.Record(copied); r.Resumable {
		t.Error("turns could be added to it")
	}
	if r, _ := h.Record(imported); !r.Played.Equal(friends(2, "").Started) {
		t.Error("it is dated", r.Played)
	}
	if ids := h.Claimable(imported); !slices.Equal(ids, []string{imported, copied}) {
		t.Error("the device has", ids)
	}
	must(t, h.Claim([]string{imported}, h.now))
	h.relaunch().tried(2)
	must(t, h.Claim([]string{copied}, h.now))
	h.relaunch().tried(2)
	h.has(all, "2 own, 1 second")
	h.tallies(store.Tally{Runs: 1, Wins: 1, Streak: 1, BestStreak: 1})
}

func TestAnEarlierExportOfTheDailyIsNoSecondTry(t *testing.T) {
	for name, bringBack := range map[string]func(h *home, id string, export []byte){
		"imported":          func(h *home, _ string, export []byte) { h.bringIn(export) },
		"copied in":         func(h *home, _ string, export []byte) { h.put("0", export) },
		"copied over it":    func(h *home, id string, export []byte) { h.put(id, export) },
		"after deleting it": func(h *home, id string, export []byte) { must(t, h.DeleteRun(id)); h.bringIn(export) },
		"after removing it": func(h *home, id string, export []byte) { must(t, os.Remove(h.RunPath(id))); h.put("0", export) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			id, label := h.play(today, 9, lost)
			bringBack(h, id, runText(label, 2, unfinished))
			for range 2 {
				if try := h.tried(9); try.Resumable || try.Summary == nil {
					t.Errorf("the try is %+v", try)
				}
				h.continues("")
				h.has(store.Query{Others: true}, "2 copy")
				if r := h.List(store.Query{Others: true}).Records(0, 1)[0]; r.Resumable || len(h.Claimable(r.ID)) > 0 {
					t.Error("the copy can be played on or claimed")
				}
				h.relaunch()
			}
		})
	}
}

func TestOfTwoExportsOfARunThatAreClaimedTogetherTheLaterCounts(t *testing.T) {
	h := newHome(t)
	early := h.bringIn(runText(friends(1, today), 2, unfinished))
	h.bringIn(runText(friends(1, today), 9, lost))
	must(t, h.Claim(h.Claimable(early), h.now))
	h.relaunch().tried(9)
	h.continues("")
	h.has(all, "9 own, 2 copy")
}

func TestOfManyCopiesOfTheGameOnlyOneGetsTheTry(t *testing.T) {
	h := newHome(t)
	copies := []*home{h, h.secondCopy(), h.secondCopy(), h.secondCopy()}
	results := make([]error, len(copies))
	var playing sync.WaitGroup
	for i, c := range copies {
		playing.Go(func() {
			journal, text := c.NewRun(c.now), runText(c.NewLabel(c.now, today), i+1, unfinished)
			if results[i] = journal.Append(text, false); results[i] != nil {
				results[i] = journal.Append(text, false)
			}
			_ = journal.Close()
		})
	}
	playing.Wait()
	first := slices.Index(results, nil)
	for i, c := range copies {
		if i != first && !errors.Is(results[i], store.ErrTryTaken) {
			t.Errorf("copy %d got %v", i, results[i])
		}
		if try, _ := c.DailyTry(today, classic); !try.Resumable || try.Turns != first+1 {
			t.Errorf("copy %d finds %+v", i, try)
		}
	}
	h.has(all, fmt.Sprint(first+1, " own"))
}

func TestARunThatWasCarriedOnElsewhereIsClaimedOnlyIfItKeepsEveryTurn(t *testing.T) {
	h := newHome(t)
	_, label := h.play(today, 3, unfinished)
	var e runfile.Encoder
	otherwise := e.AppendHeader(nil, runfile.Header{Label: label, Variant: classic})
	for range 5 {
		otherwise = e.AppendStep(otherwise, runfile.Step{Digest: 1})
	}
	for _, text := range [][]byte{runText(label, 2, unfinished), otherwise} {
		id := h.bringIn(text)
		must(t, h.Claim([]string{id}, h.now))
		h.tried(3)
		must(t, h.DeleteRun(id))
	}
	further := h.bringIn(runText(label, 7, won))
	h.tried(3)
	must(t, h.Claim(h.Claimable(further), h.now))
	h.relaunch().tried(7)
	h.continues("")
	h.tallies(store.Tally{Runs: 1, Wins: 1, Streak: 1, BestStreak: 1})
}

func TestDeletingARunChangesNoTallyAndGivesNoTryBack(t *testing.T) {
	h := newHome(t)
	var ids []string
	var texts [][]byte
	for i, end := range []outcome{won, won, lost, won, unfinished} {
		id, label := h.play(map[int]string{4: today}[i], i+1, end)
		ids, texts = append(ids, id), append(texts, runText(label, i+1, end))
	}
	want := store.Tally{Runs: 4, Wins: 3, Streak: 1, BestStreak: 2}
	for _, id := range ids {
		must(t, h.DeleteRun(id))
		h.relaunch().tallies(want)
	}
	h.has(all, "")
	if try := h.tried(5); !try.Deleted || try.Resumable {
		t.Errorf("the try is %+v", try)
	}
	// What is brought back whole takes its old place.
	h.bringIn(texts[2])
	again := h.bringIn(texts[4])
	h.relaunch().has(all, "5 own, 3 own")
	h.tallies(want)
	h.continues(again)
}

func TestARunThatIsOpenElsewhereIsNotDeleted(t *testing.T) {
	h := newHome(t)
	id, _ := h.play("", 1, unfinished)
	journal, _, err := h.secondCopy().Resume(id, h.now)
	must(t, err)
	if err := h.DeleteRun(id); !errors.Is(err, store.ErrInUse) {
		t.Error(err)
	}
	must(t, journal.Close())
	h.has(all, "1 own")
}

func TestContinueHasTheRunJustPlayedWhateverTheFilesAndTheClockSay(t *testing.T) {
	h := unopened(t)
	tomorrow := time.Now().Add(24 * time.Hour)
	for i := range 30 {
		id := h.put(fmt.Sprint("9999-", i), runText(runfile.Label{Started: tomorrow.Add(time.Duration(i))}, 1, lost))
		must(t, os.Chtimes(h.RunPath(id), tomorrow, tomorrow))
	}
	first, _ := h.relaunch().play("", 2, unfinished)
	h.relaunch().continues(first)
	h.now = h.now.Add(-time.Hour)
	second, _ := h.play("", 3, unfinished)
	must(t, os.Chtimes(h.RunPath(first), tomorrow, tomorrow))
	h.relaunch().continues(second)

	journal, file, err := h.Resume(first, h.now)
	must(t, err)
	must(t, errors.Join(journal.Append(file.Encoder.AppendStep(nil, runfile.Step{}), false), journal.Close()))
	h.relaunch().continues(first)
}

func TestTheRescueOfADamagedDailyIsTheSameTry(t *testing.T) {
	h := newHome(t)
	id, label := h.play(today, 4, unfinished)
	h.put(id, append(runText(label, 2, unfinished), "spoilt\n"...))
	label.Rescues = id
	journal := h.relaunch().Rescue(id, h.now)
	must(t, errors.Join(journal.Append(runText(label, 6, won), false), journal.Close()))
	h.relaunch().tried(6)
	must(t, h.DeleteRun(store.RunID(journal.Path())))
	h.relaunch().tried(6)
	h.continues("")
}
