package screen

import (
	"fmt"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/narrate"
)

const (
	keptMessages  = 500
	shownMessages = 16
	shownTurns    = 12
	// In real time, this many turns count as one.
	liveMoment     = 20
	liveShownTurns = 5 * liveMoment
)

// log is a run's messages. One that is said again at once gets a count.
type log struct {
	messages []Message // oldest first
	last     narrate.Line
	times    int
	live     bool
}

func (l *log) add(turn int, lines ...narrate.Line) {
	for _, line := range lines {
		if end := len(l.messages) - 1; line == l.last && l.messages[end].Turn >= turn-l.moment() {
			l.times++
			counted := narrate.Line{Text: fmt.Sprintf("%s ×%d", line.Text, l.times), Tone: line.Tone}
			l.messages[end] = Message{Line: counted, Turn: turn}
			continue
		}
		l.last, l.times = line, 1
		l.messages = append(l.messages[max(0, len(l.messages)+1-keptMessages):], Message{Line: line, Turn: turn})
	}
}

func (l *log) moment() int {
	if l.live {
		return liveMoment
	}
	return 1
}

// latest returns the few messages that are still news.
func (l *log) latest(turn int) (shown []Message) {
	oldest := turn - shownTurns
	if l.live {
		oldest = turn - liveShownTurns
	}
	for i, message := range l.messages {
		message.Fresh = message.Turn > turn-l.moment()
		if message.Turn >= oldest && (i >= len(l.messages)-shownMessages || message.Fresh && message.Result) {
			shown = append(shown, message)
		}
	}
	return shown
}

const messagesPerPage = 10

// book opens the log at its end, on a full page.
func (l *log) book(rules *campaign.Campaign) *book {
	var rows []Row
	for _, message := range slices.Backward(l.messages) {
		rows = append(rows, Row{Label: moment(rules, message.Turn), Text: message.Text, Tone: message.Tone})
	}
	var pages []Page
	for chunk := range slices.Chunk(rows, messagesPerPage) {
		pages = append(pages, Page{Title: "Messages", Rows: chunk})
	}
	if len(pages) == 0 {
		pages = []Page{{Title: "Messages", Subtitle: "Nothing has happened lately."}}
	}
	slices.Reverse(pages)
	for _, page := range pages {
		slices.Reverse(page.Rows)
	}
	return &book{pages: pages, open: len(pages) - 1, fromEnd: true}
}
