package screen_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/internal/ui/input"
)

func TestTheDailySaysSoFromItsTermsToItsEnding(t *testing.T) {
	const next = "in 30 minutes, at 01:00"
	h := newHome(t)
	p := h.filming()
	p.choose("Daily run")
	p.sees("The Round, 2026-02-28", "Tries One.", "Next In 30 minutes, at 01:00")
	p.choose("Start")
	p.sees("Daily yard 1 of 4", "you have one try", next)
	p.waitUntil(2)
	p.sees("Daily yard 2 of 4")
	p.press(input.Back)
	p.sees("Daily 2026-02-28, one try.", next)
	_ = p.Close()

	p = h.filming()
	p.choose("Daily run")
	p.sees("Daily yard 2 of 4")
	p.waitUntil(4)
	p.sees("Daily 2026-02-28, one try.", next)
	p.choose("Retry this seed")
	if text := p.text(); strings.Contains(strings.ToLower(text), "daily") {
		t.Errorf("a retry is told as\n%s", text)
	}

	p = h.filming()
	p.choose("Daily run")
	if notice := p.Frame().Notice; !strings.Contains(notice, "one try") || !strings.Contains(notice, next) {
		t.Errorf("a second try is told %q", notice)
	}
	h.now = h.now.Add(time.Hour)
	p.choose("See the ending")
	p.sees("Daily 2026-02-28, one try. A new one is out.")
	p = h.filming()
	p.choose("Daily run")
	p.sees("The Round, 2026-03-01", "In 24 hours, at 01:00")
}

func TestTheDailysLineHasASquareForEachYardAndALink(t *testing.T) {
	h := newHome(t)
	p := h.filming()
	p.choose("Daily run")
	p.choose("Start")
	p.waitUntil(4)
	p.choose("Share")
	p.choose("Share the result")
	p = h.filming()
	p.choose("Daily run")
	p.choose("Share the result")
	const want = "The Round daily 2026-02-28: binned in yard 3 of 4, 20 turns 🟩🟥💀⬛ https://example.org/?campaign=round@1&daily"
	if !slices.Equal(h.shared, []string{want, want}) {
		t.Errorf("shared %q", h.shared)
	}
}

func TestAFriendsDailyIsNotToldOrSharedAsThePlayers(t *testing.T) {
	friend := newHome(t)
	p := friend.filming()
	p.choose("Daily run")
	p.choose("Start")
	p.waitUntil(4)
	file, err := os.ReadFile(friend.files()[0])
	if err != nil {
		t.Fatal(err)
	}
	p = newHome(t).filming()
	p.ImportRun(bytes.NewReader(file))
	p.press(input.Confirm)
	p.choose("See the ending")
	ending := p.text()
	p.choose("Share")
	if strings.Contains(ending, "one try") || strings.Contains(p.text(), "the result") {
		t.Errorf("it is told as\n%s%s", ending, p.text())
	}
}
