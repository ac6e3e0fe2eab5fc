package settings_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/testkit/manual"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
)

func manualPage(t *testing.T, path string) manual.Page {
	t.Helper()
	pages := manual.Pages(t, "../../..")
	at := slices.IndexFunc(pages, func(p manual.Page) bool { return p.Path == path })
	if at < 0 {
		t.Fatal("there is no", path)
	}
	return pages[at]
}

// expectTable compares the first cells of every row under a heading with those wanted.
func expectTable(t *testing.T, heading string, want [][]string) {
	t.Helper()
	var got [][]string
	for _, row := range manualPage(t, "docs/settings-keys.md").Rows {
		if row.Heading == heading {
			got = append(got, row.Cells[:len(want[0])])
		}
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("under %s, the manual has\n%q\nand the game has\n%q", heading, got, want)
	}
}

func TestTheManualListsExactlyTheOptions(t *testing.T) {
	var want [][]string
	usual := settings.Defaults()
	for _, o := range settings.Options {
		if o.Switch != nil {
			want = append(want, []string{o.Name, strconv.FormatBool(*o.Switch(&usual)), "true, false"})
		} else {
			want = append(want, []string{o.Name, strconv.Itoa(*o.Number(&usual)), fmt.Sprintf("%d to %d", o.Least, o.Most)})
		}
	}
	expectTable(t, "Options", want)
}

func TestTheManualListsExactlyTheDefaultBindings(t *testing.T) {
	var want [][]string
	usual := input.Defaults()
	for i, f := range input.Functions {
		want = append(want, []string{f.Name, f.Title, strings.Join(usual.Keys[i], " "), strings.Join(usual.Buttons[i], " ")})
	}
	expectTable(t, "Keys and buttons", want)
}

func TestTheManualsExampleDoesWhatItSays(t *testing.T) {
	code := manualPage(t, "docs/settings.md").Code
	at := slices.IndexFunc(code, func(c manual.Code) bool { return c.Info == "toml" })
	if at < 0 {
		t.Fatal("the page has no example")
	}
	s, conflicts, err := settings.Read([]byte(code[at].Text))
	if err != nil || len(conflicts) > 0 {
		t.Fatal(conflicts, err)
	}
	counter, confirm := s.Bindings.Names(input.ByKeys, input.Counter, 0), s.Bindings.Names(input.ByPad, input.Confirm, 0)
	if s.Music != 3 || !s.ColourBlind || counter[0] != "q" || confirm[0] != "B" {
		t.Errorf("it gives %+v", s)
	}
}
