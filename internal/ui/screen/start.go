package screen

import (
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/soundtrack"
)

// starter decides the bin and the missed collections of a new run.
type starter struct {
	ui     *ui
	runs   *runs
	lineup *lineup
}

// begin starts a run of a campaign on offer. It asks how only if more than one way is open.
func (s *starter) begin(rules *campaign.Campaign) {
	asked, isAsked := s.lineup.askedOf(rules)
	if !hasStarts(rules) || isAsked && !s.lineup.seedUsed {
		s.run(rules, asked, s.lineup.chosen)
		return
	}
	if chooser := s.newChooser(rules, s.lineup.chosen); chooser.hasChoice() {
		s.ui.stack.push(chooser)
	} else {
		s.run(rules, campaign.Start{}, s.lineup.chosen)
	}
}

func hasStarts(rules *campaign.Campaign) bool { return len(rules.Bins) > 1 || len(rules.Missed) > 0 }

// choices has the way to the chooser from the end of a run, if its campaign has one.
func (s *starter) choices(played *campaign.Campaign) []choice {
	rules := s.lineup.plainForm(played)
	if rules == nil || !hasStarts(rules) {
		return nil
	}
	show := func() { s.ui.stack.push(s.newChooser(rules, s.lineup.next)) }
	return []choice{action(startTitle, s.runs.askFirst("Start a new run", show))}
}

// dealer gives a campaign its seed.
type dealer func(*campaign.Campaign) game.Setup

func (s *starter) run(rules *campaign.Campaign, start campaign.Start, deal dealer) {
	started, err := s.lineup.latest(rules).WithStart(start)
	if err != nil {
		s.ui.stack.push(problemPage("The run cannot start", err))
		return
	}
	s.runs.start(deal(started), "")
}

// newChooser opens on what was asked for at launch or else last chosen, as far as that is open.
func (s *starter) newChooser(rules *campaign.Campaign, deal dealer) *startChooser {
	u := s.ui
	u.progress.refresh()
	record, openAll := u.progress.of(rules), u.prefs.current.OpenAll
	c := &startChooser{rules: rules, bins: binCardsOf(rules, record), missedOpen: record.MissedOpen(rules)}
	if openAll {
		c.missedOpen = len(rules.Missed)
	}
	wanted := u.progress.keeper.Chosen(rules)
	asked, isAsked := s.lineup.askedOf(rules)
	if isAsked {
		c.missedOpen = max(c.missedOpen, asked.Missed)
	}
	if isAsked && !s.lineup.hasChosen {
		wanted = asked
	}
	for i := range c.bins {
		bin := &c.bins[i]
		bin.Locked = bin.Locked && !openAll && bin.name != asked.Bin
		if bin.name == wanted.Bin && !bin.Locked {
			c.bin = i
		}
	}
	c.missed = max(0, min(wanted.Missed, c.missedOpen))
	c.start = func(start campaign.Start) {
		s.lineup.hasChosen = true
		u.progress.keeper.Choose(rules, start)
		s.run(rules, start, deal)
	}
	c.menu = menu{scene: TitleScene, back: u.stack.pop, choices: func() []choice { return c.choices(u) }}
	return c
}

const startTitle = "Choose a bin"

// startChooser is the screen before a run.
type startChooser struct {
	rules      *campaign.Campaign
	bins       []BinCard
	missedOpen int
	start      func(campaign.Start)

	menu        menu
	bin, missed int
}

func (c *startChooser) hasChoice() bool {
	return c.missedOpen > 0 || slices.ContainsFunc(c.bins[1:], func(bin BinCard) bool { return !bin.Locked })
}

func (c *startChooser) choices(u *ui) []choice {
	shown := c.bins[c.bin]
	bins := choice{label: "Start as", value: shown.Title, do: func() { c.confirm(u) }}
	if shown.Locked {
		bins.label = "Locked"
	}
	if len(c.bins) > 1 {
		bins.adjust = func(by int) { c.bin = wrapped(c.bin, by, len(c.bins)) }
	}
	if len(c.rules.Missed) == 0 {
		return []choice{bins}
	}
	missed := choice{label: "Missed collections", value: "Locked", do: func() {}}
	if c.missedOpen > 0 {
		missed.value = strconv.Itoa(c.missed)
		missed.adjust = func(by int) { c.missed = wrapped(c.missed, by, c.missedOpen+1) }
		missed.do = func() { missed.adjust(1) }
	}
	return []choice{bins, missed}
}

func (c *startChooser) confirm(u *ui) {
	if bin := c.bins[c.bin]; bin.Locked {
		u.notices.post(bin.Title + " is locked. " + bin.Feat)
	} else {
		c.start(campaign.Start{Bin: bin.name, Missed: c.missed})
	}
}

func (c *startChooser) handle(u *ui, intent input.Intent) {
	target := intent.Target
	onCard := intent.Command == input.Click && target.Kind == input.Field && target.Index < len(c.bins)
	switch {
	case onCard && (target.Index != c.bin || c.menu.page.Selected != 0):
		c.bin, c.menu.page.Selected = target.Index, 0
		u.cues.play(soundtrack.MenuMove)
	case onCard || intent.Command == input.Confirm || intent.Command == input.Wait:
		if !intent.Repeat {
			c.choices(u)[0].choose(u)
		}
	case intent.Command == input.Help:
		showHelp(u, c.rules)
	default:
		c.menu.handle(u, intent)
	}
}

func (c *startChooser) compose(u *ui, f *Frame) {
	c.menu.compose(u, f)
	f.Rules, f.Between = c.rules, nil
	start := &Start{Bins: slices.Clone(c.bins), Bin: c.bin}
	for i := range start.Bins {
		start.Bins[i].HP = startingHP(c.rules, campaign.Start{Bin: start.Bins[i].name, Missed: c.missed})
	}
	page := f.Page
	page.Title, page.Wide, page.Start = startTitle, true, start
	page.Buttons = []Button{
		{Label: "Start", Command: input.Confirm, Lit: !c.bins[c.bin].Locked, Off: c.bins[c.bin].Locked},
		{Label: "Back", Command: input.Back},
	}
	if page.Selected == 0 {
		page.Rows = start.Bins[c.bin].rows()
	} else {
		page.Rows = missedRows(c.rules, c.missed, c.missedOpen)
	}
}
