package screen

import (
	"errors"
	"fmt"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runlink"
)

// inbox takes the seeds and the links that are typed, pasted or followed. It stores nothing.
type inbox struct {
	ui    *ui
	title *title
	// shared is the latest run to have come in a link, if any.
	shared *sharedRun
}

// OpenLink opens a link that has come from outside the game, or says why it cannot. A run that
// is under way is not left unless the player chooses that.
func (a *App) OpenLink(text string) {
	if a.Done() {
		return
	}
	a.freeze()
	a.title.inbox.open(text)
}

func (in *inbox) open(text string) { in.openLink(text, in.refuse) }

func (in *inbox) refuse(err error) { in.ui.stack.push(problemPage("The link cannot be opened", err)) }

func (in *inbox) showEntry() *seedEntry {
	entry := &seedEntry{inbox: in}
	in.ui.stack.push(entry)
	return entry
}

// arrival is a link that has been read. Any run in it has been verified, and is ready to watch.
type arrival struct {
	link   runlink.Link
	shared *sharedRun
	err    error
}

// read comes to nothing if the player cancels it.
func (in *inbox) read(text string, then func(arrival)) {
	var a arrival
	in.ui.errands.run("Opening the link", func(meter play.Meter) (err error) {
		if a.link, err = runlink.ReadWith(text, meter.Part(1, 2)); err == nil && a.link.Run != nil {
			a.shared, err = in.newShared(a.link.Run, meter.Part(2, 2))
		}
		return err
	}, func(err error) {
		if a.err = err; !errors.Is(err, play.ErrStopped) {
			then(a)
		}
	})
}

// openLink changes nothing if it fails.
func (in *inbox) openLink(text string, failed func(error)) {
	in.read(text, func(a arrival) {
		if err := in.take(a); err != nil {
			failed(err)
		}
	})
}

func (in *inbox) take(a arrival) error {
	t, link := in.title, a.link
	switch {
	case a.err != nil:
		return a.err
	case a.shared != nil:
		in.receive(a.shared)
	case link.Rules.Rules.RealTime && in.ui.prompts.typed:
		return fmt.Errorf("%s runs in real time, so it cannot be played by ear", link.Rules.Title)
	case link.Daily:
		t.show()
		t.runs.askFirst("Start a new run", t.dailyOf(link.Rules).offer)()
	default:
		t.lineup.follow(link)
		t.showFresh()
	}
	return nil
}

// takeSeed keeps a seed for the next run. If it can be read in two ways, it asks which is meant.
func (in *inbox) takeSeed(seed runlink.Seed) {
	keep := func(seed runlink.Seed) func() {
		return func() {
			in.title.lineup.keep(seed)
			in.title.showFresh()
		}
	}
	switch readings := seed.Readings(); len(readings) {
	case 0:
		keep("")()
	case 1:
		keep(readings[0])()
	default:
		page := Page{Title: "Which seed?", Subtitle: "Every stop and space makes another seed.", Wide: true}
		in.ui.stack.push(backMenu(&in.ui.stack, page,
			choice{label: seedName(readings[0]), note: "Without the marks round it.", do: keep(readings[0])},
			choice{label: seedName(readings[1]), note: "Just as it is written.", do: keep(readings[1])}))
	}
}

// seedName is a seed's number, or the start of its text in quotes.
func seedName(seed runlink.Seed) string {
	const longest = 24
	if seed.IsNumber() {
		return fmt.Sprint(seed.Number())
	}
	text := []rune(campaign.Printable(strings.TrimSpace(string(seed))))
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	return `"` + string(text) + `"`
}
