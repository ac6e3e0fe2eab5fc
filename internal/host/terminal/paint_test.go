package terminal

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// simulation is tcell's, with some number of colours.
type simulation struct {
	tcell.SimulationScreen
	colours int
}

func (s simulation) Colors() int { return s.colours }

func simulate(t *testing.T, size image.Point, colours int) *host {
	t.Helper()
	device := simulation{tcell.NewSimulationScreen("UTF-8"), colours}
	if err := device.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(device.Fini)
	device.SetSize(size.X, size.Y)
	return &host{display: display{Screen: device}, painter: painter{colourful: colours >= fullColour}}
}

// show draws a frame, and returns the text on the terminal.
func (h *host) show(f *screen.Frame) string {
	size := h.display.size()
	h.painter.paint(f, size)
	h.display.show(&h.painter.canvas, f.Settings.ColourBlind)
	var text strings.Builder
	for y := range size.Y {
		for x := 0; x < size.X; {
			character, _, width := h.display.Get(x, y)
			text.WriteString(character)
			x += width
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// wanted lists the text that a frame must show in full.
func wanted(f *screen.Frame) []string {
	texts := []string{f.Notice}
	buttons := func(all []screen.Button) {
		for _, b := range all {
			texts = append(texts, "["+b.Key+"]", b.Label)
		}
	}
	switch page, b := f.Page, f.Board; {
	case f.Coach != nil && page.Pictured:
		texts = append(texts, wantedOfCoach(f.Coach)...)
		buttons(f.Coach.Buttons)
	case f.Almanac != nil && page.Pictured:
		texts = append(texts, wantedOfAlmanac(f.Almanac)...)
		buttons(f.Almanac.Buttons)
	case f.Between != nil && (page == nil || page.Pictured):
		texts = append(texts, wantedBetween(f.Between)...)
		buttons(f.Between.Buttons)
	case page != nil:
		texts = append(texts, wantedOfPage(page)...)
		buttons(page.Buttons)
	case b != nil && b.View.Yard != nil && b.Focus != nil && len(b.Focus.Entries) > 0:
		for _, entry := range b.Focus.Entries { // a long one covers the sidebar
			texts = append(texts, entry.Title, entry.Text)
		}
		texts = append(texts, b.Hint)
	case b != nil:
		texts = append(texts, b.Floor, whereabouts(b).text, b.Hint)
		for i, field := range b.Fields {
			if field.Group != screen.Lining { // those give way to the enemies
				texts = append(texts, canName(field))
			}
			// What the later cans do gives way to a crowded yard's enemies.
			if b.View.Yard == nil || field.Group != screen.Can || b.Fields[i-1].Group != screen.Can {
				texts = append(texts, field.Value)
			}
		}
		for i := 0; b.Focus != nil && i < len(b.Focus.Entries); i++ {
			texts = append(texts, b.Focus.Entries[i].Title, b.Focus.Entries[i].Text)
		}
		needed := b.Buttons
		if b.View.Yard != nil { // a fight there has more prompts than 80 columns hold
			needed = slices.DeleteFunc(slices.Clone(needed), func(b screen.Button) bool {
				return b.Off || b.Command == input.Help
			})
		}
		buttons(needed)
	case f.Stage != nil:
		texts = append(texts, f.Stage.Title)
	}
	if f.Timeline != nil {
		texts = append(texts, f.Timeline.Label)
		buttons(f.Timeline.Buttons)
	}
	return texts
}

func wantedOfPage(page *screen.Page) []string {
	texts := []string{page.Title, page.Subtitle, page.Note}
	for _, row := range page.Rows {
		texts = append(texts, row.Label, row.Text)
	}
	for i, label := range page.Menu {
		texts = append(texts, label, page.Values[i].Text)
	}
	if page.Offer != nil {
		for _, card := range append([]screen.Card{*page.Offer}, page.Cards...) {
			texts = append(texts, card.Caption, card.Title, card.Text)
		}
	}
	return texts
}

func wantedOfCoach(c *screen.Coach) []string {
	texts := []string{c.Title, c.Subtitle, c.Text, c.Remedy}
	for _, lane := range c.Lanes {
		texts = append(texts, lane.Title, lane.Caption, lane.Verdict)
	}
	return texts
}

func expectWhole(t *testing.T, name string, f *screen.Frame, shown string) {
	t.Helper()
	for word := range strings.FieldsSeq(strings.Join(wanted(f), " ")) {
		if isPath := strings.ContainsAny(word, `/\`); !strings.Contains(shown, word) && !isPath {
			t.Errorf("%s lacks %q:\n%s", name, word, shown)
			break
		}
	}
	hasMore := f.Between != nil || f.Almanac != nil && f.Page.Pictured // behind Details, or Read
	if strings.Contains(shown, "…") && !hasMore {
		t.Errorf("%s is cut short:\n%s", name, shown)
	}
}

func TestEveryScreenShowsAllItsText(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays three campaigns through")
	}
	small := image.Pt(minWidth, minHeight)
	plain := simulate(t, small, 0)
	hosts := []*host{simulate(t, small, 1<<24), plain, simulate(t, small, 8), simulate(t, image.Pt(131, 43), 256)}
	var legends []string
	err := tour.Visit(func(name string, f *screen.Frame) {
		for _, h := range hosts {
			shown := h.show(f)
			expectWhole(t, name, f, shown)
			if h == plain && strings.Contains(shown, "On the map") {
				legends = append(legends, name)
			}
		}
		for i := range small.X * small.Y {
			_, style, _ := plain.display.Get(i%small.X, i/small.X)
			if style.Foreground(tcell.ColorDefault).Background(tcell.ColorDefault) != style {
				t.Fatalf("%s has colour where there should be none", name)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"help-1", "classic-help-1", "crypt-help-1"} {
		if !slices.Contains(legends, name) {
			t.Errorf("%s has no legend: only %v do", name, legends)
		}
	}
}
