package screen

import (
	"fmt"

	"github.com/binday-game/binday/internal/narrate"
)

const (
	keptMessages  = 500
	shownMessages = 5
	shownTurns    = 12
)

// log is a run's messages. One that is said again at once gets a count.
type log struct {
	messages []Message // oldest first
	last     narrate.Line
	times    int
}

func (l *log) add(turn int, lines ...narrate.Line) {
	for _, line := range lines {
		if end := len(l.messages) - 1; line == l.last && l.messages[end].Turn >= turn-1 {
			l.times++
			l.messages[end] = Message{narrate.Line{Text: fmt.Sprintf("%s ×%d", line.Text, l.times), Tone: line.Tone}, turn}
			continue
		}
		l.last, l.times = line, 1
		l.messages = append(l.messages[max(0, len(l.messages)+1-keptMessages):], Message{line, turn})
	}
}

// latest returns the few messages that are still news.
func (l *log) latest(turn int) []Message {
	shown := l.messages[max(0, len(l.messages)-shownMessages):]
	for len(shown) > 0 && shown[0].Turn < turn-shownTurns {
		shown = shown[1:]
	}
	return shown
}
