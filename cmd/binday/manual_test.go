package main

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/binday-game/binday/internal/players/bot"
	"github.com/binday-game/binday/internal/testkit/manual"
)

func commands() []*kong.Node { return newParser(streams{}).Model.Leaves(true) }

func rowsOf(t *testing.T, path string) []manual.Row {
	t.Helper()
	pages := manual.Pages(t, "../..")
	at := slices.IndexFunc(pages, func(page manual.Page) bool { return page.Path == path })
	if at < 0 {
		t.Fatal("there is no", path)
	}
	return pages[at].Rows
}

// expectListed compares the first column under a heading with some names.
func expectListed(t *testing.T, path, heading string, names []string) {
	t.Helper()
	var listed []string
	for _, row := range rowsOf(t, path) {
		if row.Heading == heading {
			listed = append(listed, strings.Split(row.Cells[0], ", ")...)
		}
	}
	slices.Sort(listed)
	if want := slices.Sorted(slices.Values(names)); !slices.Equal(listed, want) {
		t.Errorf("%s lists\n%q, and there are\n%q", path, listed, want)
	}
}

func TestTheManualListsEveryCommandAndBot(t *testing.T) {
	var names []string
	for _, command := range commands() {
		names = append(names, command.Path())
	}
	expectListed(t, "docs/commands.md", "Commands", names)
	expectListed(t, "docs/bots.md", "The bots", bot.Names())
}

// defaultOf is what the help shows. An option that must know whether it was given has its default as a placeholder.
func defaultOf(flag *kong.Flag) string {
	if !flag.HasDefault && strings.IndexFunc(flag.PlaceHolder, unicode.IsDigit) == 0 {
		return flag.PlaceHolder
	}
	return flag.Default
}

// listedFlags returns the default of each command and flag in the manual's tables.
func listedFlags(t *testing.T) map[string]string {
	t.Helper()
	listed := map[string]string{}
	for _, row := range rowsOf(t, "docs/commands.md") {
		owners, isFlags := strings.CutPrefix(row.Heading, "Flags of ")
		if !isFlags {
			continue
		}
		defaults := strings.Split(row.Cells[1], ", ")
		for owner := range strings.SplitSeq(strings.Replace(owners, " and ", ", ", 1), ", ") {
			for i, name := range strings.Split(row.Cells[0], ", ") {
				listed[owner+" "+name] = defaults[min(i, len(defaults)-1)]
			}
		}
	}
	return listed
}

func TestTheManualListsEveryFlagWithItsDefault(t *testing.T) {
	listed, actual := listedFlags(t), map[string]string{}
	for _, command := range commands() {
		for _, flag := range command.Flags {
			actual[command.Path()+" --"+flag.Name] = defaultOf(flag)
			if flag.Short != 0 {
				actual[command.Path()+" -"+string(flag.Short)] = defaultOf(flag)
			}
		}
	}
	for _, flag := range slices.Sorted(maps.Keys(actual)) {
		if got, isListed := listed[flag]; !isListed {
			t.Errorf("docs/commands.md lacks %s", flag)
		} else if got != actual[flag] {
			t.Errorf("docs/commands.md gives %s the default %q, and it is %q", flag, got, actual[flag])
		}
		delete(listed, flag)
	}
	for flag := range listed {
		t.Errorf("docs/commands.md lists %s, which does not exist", flag)
	}
}

func TestEveryFlagThatTheManualMentionsExists(t *testing.T) {
	known := map[string]bool{}
	for _, command := range commands() {
		for _, flag := range slices.Concat(command.AllFlags(false)...) {
			known[flag.Name] = true
		}
	}
	mention := regexp.MustCompile(`(?:^|[^\w-])--([a-z][a-z-]*)`)
	for _, page := range manual.Pages(t, "../..") {
		text := page.Text
		for _, code := range page.Code {
			// Commands are run, and so their own programs check their flags.
			if code.Info == "sh" {
				text = strings.Replace(text, code.Text, "", 1)
			}
		}
		for _, match := range mention.FindAllStringSubmatch(text, -1) {
			if !known[match[1]] {
				t.Errorf("%s mentions --%s, which no command has", page.Path, match[1])
			}
		}
	}
}
