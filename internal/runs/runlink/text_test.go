package runlink

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
)

func wrap(text string, width int, lineEnd string) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, lineEnd)
}

// inChat gives a link as chat programs and email leave it.
func inChat(link string) []string {
	return []string{
		link + ".",
		"\ufeff  " + link + " \r\n",
		"Beat that! (" + link + ") If you can.",
		"<" + link + ">\nthanks",
		"[my run](" + link + ")",
		"“" + link + "”",
		"<" + link + "|my run>",
		link + "—good luck",
		"Seen this?" + link,
		"https://example.org/out?to=" + link,
		link + "\nhttps://example.org/watch?v=1",
		link + "\n" + link,
		wrap(link, 30, "\r\n"),
		"> " + wrap(link, 40, "\n> "),
		wrap(link, 9, "\u200b"),
		strings.ReplaceAll(link, "&", "&amp;"),
	}
}

func TestARunSurvivesChatPrograms(t *testing.T) {
	run, file := played(game.Setup{Campaign: round("", campaign.Start{})}, "", standStill)
	made := must(OfRun("", run))
	sealed := strings.TrimPrefix(made, linkStart)
	if !regexp.MustCompile(`^[a-z2-7]+$`).MatchString(sealed) {
		t.Error("a run has more than letters and digits")
	}
	texts := append(inChat("https://example.org/game/?fbclid=x"+runKey+sealed),
		strings.ToUpper(made), linkStart+wrap(sealed, 20, "%20"), "binday%23run%3D"+sealed, "run="+sealed)
	for _, text := range texts {
		if link, err := Read(text); err != nil || !IsLink(text) || len(link.Run.Steps) != len(file.Steps) {
			t.Errorf("%.70q: %v", text, err)
		}
	}
}

func TestASeedsLinkHasItsTermsAndSurvivesChatPrograms(t *testing.T) {
	start := campaign.Start{Bin: "pedal", Missed: 2}
	made := must(OfSeed("https://example.org/game/", game.Setup{Campaign: round("hard", start), Seed: 123456789}))
	if want := "https://example.org/game/?campaign=round@1&difficulty=hard&bin=pedal&missed=2&seed=123456789"; made != want {
		t.Fatal(made)
	}
	for _, text := range inChat(made) {
		link, err := Read(text)
		if err != nil || !IsLink(text) || link.Seed != "123456789" || link.Rules.Difficulty != "hard" || *link.Start != start {
			t.Errorf("%q gives seed %q: %v", text, link.Seed, err)
		}
	}
}

func TestADailyRunsLinkIsFoundInItsShareLine(t *testing.T) {
	const line = "The Round daily 2026-01-31: binned in yard 2 of 12, 40 turns 🟩💀⬛ binday?campaign=round@1&daily"
	if link, err := Read(line); err != nil || !IsLink(line) || !link.Daily || !link.Rules.HasYards() {
		t.Errorf("it gives %+v, %v", link.Daily, err)
	}
}

func TestOnlyABuiltInCampaignsSeedHasALink(t *testing.T) {
	crypt := must(builtin("crypt", ""))
	if got := must(OfSeed("", game.Setup{Campaign: crypt, Seed: 7})); got != "binday?campaign=crypt&seed=7" {
		t.Error(got)
	}
	if _, err := OfSeed("", game.Setup{Campaign: must(crypt.WithCycle(campaign.MinCycle))}); !errors.Is(err, ErrOwnRules) {
		t.Error("a link leaves out the cycle:", err)
	}
}

func TestASeedIsReadAsItWasMeantAndAsItStands(t *testing.T) {
	for text, want := range map[Seed]string{
		"123":              `["123"]`,
		"\ufeff 123 \r\n":  `["123"]`,
		"\u00a0123\u200b":  `["123"]`,
		" 123.":            `["123" "123."]`,
		"“123”,":           `["123" "“123”,"]`,
		"Seed: 1,234,567!": `["1234567" "Seed: 1,234,567!"]`,
		"Wet Tuesday":      `["Wet Tuesday"]`,
		"wet  tuesday?":    `["wet tuesday" "wet  tuesday?"]`,
		"1.5":              `["1.5"]`,
		"daily grind":      `["daily grind"]`,
		"???":              `["???"]`,
		" \n":              `[]`,
	} {
		if got := fmt.Sprintf("%q", text.Readings()); got != want || IsLink(string(text)) {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}
