package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
)

const sharedTitle = "A shared run"

// sharedRun is another player's, which has come in a link. It is only ever in memory.
type sharedRun struct {
	*inbox
	file   *runfile.File
	replay *play.Replay
	// plain is its campaign with its difficulty alone applied.
	plain *campaign.Campaign
	// daily is the one that it gives away, if it has today's seed.
	daily *dailyRun
}

// receive plays a run that has been verified. It offers it instead if that would break into play.
func (in *inbox) receive(s *sharedRun) {
	in.shared = s
	switch runs := in.title.runs; {
	case runs.underWay() || s.wouldSpoil():
		if in.title.isAtBottom() {
			in.title.show()
		}
		s.offer()
	default:
		runs.askFirst("Watch", s.watch)()
	}
}

func (in *inbox) newShared(file *runfile.File, meter play.Meter) (s *sharedRun, err error) {
	s = &sharedRun{inbox: in, file: file}
	if s.replay, err = play.NewReplay(file, meter); err != nil {
		return nil, err
	}
	normal, err := campaign.Builtin(file.Edition)
	if err != nil {
		return nil, err
	}
	if s.plain, err = normal.WithDifficulty(cmp.Or(file.Difficulty, campaign.Normal)); err != nil {
		return nil, err
	}
	// Any run on the day's seed gives away the daily run in the menus.
	s.daily = in.title.dailyOf(normal)
	if file.Daily != "" {
		s.daily = in.title.dailyOf(s.plain)
	}
	return s, nil
}

func (s *sharedRun) wouldSpoil() bool { return s.title.isUntriedDaily(s.daily, s.file.Seed) }

func (s *sharedRun) rank() string { return narrate.Rank(view.RankOf(s.file.Summary.Score)) }

func (s *sharedRun) watch() {
	leave := func() {
		s.title.runs.leave()
		s.title.show()
		s.offer()
	}
	s.replay.Seek(0)
	v := &viewer{runs: s.title.runs, replay: s.replay, exit: leave, ended: leave}
	v.show(s.ui)
	prompts := &s.ui.prompts
	buttons := prompts.keyed([]Button{{Label: "Leave", Command: input.Back}})
	s.ui.notices.post(prompts.phrase(sharedTitle+": "+s.rank()+". {Back} to try its seed.", buttons))
}

func (s *sharedRun) offer() {
	runs, summary := s.title.runs, s.file.Summary
	page := Page{Title: sharedTitle, Subtitle: cmp.Or(summary.Cause, "It won."), Wide: true}
	page.Rows = []Row{
		{Label: "To beat", Text: s.rank(), Tone: narrate.Warning},
		{Label: "Game", Text: s.terms()},
		{Label: "Seed", Text: strconv.FormatUint(s.file.Seed, 10)},
	}
	choices := []choice{
		{label: "Play this seed", note: "The same yards, with that score to beat.", do: runs.askFirst("Start a new run", s.play)},
		{label: "Watch it", note: "Every turn has been checked.", do: runs.askFirst("Watch", s.watch)},
	}
	if s.wouldSpoil() {
		page.Subtitle = "This is today's daily run. You can watch it once you have had your one try."
		choices = []choice{{
			label: "Play the daily run", note: "Your one try, with that score to beat.",
			do: runs.askFirst("Start a new run", s.playDaily),
		}}
	}
	s.ui.stack.push(backMenu(&s.ui.stack, page, choices...))
}

// terms says what game it was.
func (s *sharedRun) terms() string {
	f := s.file
	terms := slices.Concat([]string{f.Title, f.Difficulty}, startTerms(f.BinTitle, f.Missed))
	if f.Daily != "" {
		terms = append(terms, "daily of "+f.Daily)
	}
	return strings.Join(terms, ", ")
}

func (s *sharedRun) challenge() {
	s.title.runs.rival = rival{seed: s.file.Seed, variant: s.file.Variant, score: s.file.Summary.Score}
}

// play starts a run of the player's own, after the lessons if they want them. It is no daily run.
func (s *sharedRun) play() {
	s.title.lessons.playThen(s.plain, func() {
		s.challenge()
		s.title.runs.start(s.replay.Setup(), "")
	})
}

func (s *sharedRun) playDaily() {
	s.challenge()
	s.daily.play()
}

func (s *sharedRun) choice() choice {
	return choice{label: "Shared run", note: "To beat: " + s.rank() + ".", do: s.offer}
}
