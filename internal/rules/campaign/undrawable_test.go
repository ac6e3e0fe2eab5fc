package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/render"
)

func TestCheckWarnsOfWhatTheFontLacksAndStillAcceptsTheFile(t *testing.T) {
	const (
		enemy = "[[enemies]]\nsprite = 'aerosol'\nhp = 1\nbrain = 'prop'\n"
		box   = ", which the font lacks: it is drawn as a box"
	)
	start := gametest.MenagerieText(t) + enemy
	at := func(line int) string { return fmt.Sprintf("mine.toml: line %d: ", strings.Count(start, "\n")+line) }
	for keys, want := range map[string]string{
		"name = 'Żółty жук'\nabout = '„Ώρα“ — ¿e\u0301?\u00a0…'":          "",
		"name = '" + strings.Repeat("e\u0301", 24) + "'":                  "",
		"name = 'a'\ncorpse = '語'\n[[sprites]]\nname = '語'\npixels = 'k'": "",

		"name = 'a'\nabout = '語 and 語'": at(2) + `enemies.about has "語" (U+8A9E)` + box,
		`name = "\u8a9e"`:               at(1) + `enemies.name has "語" (U+8A9E)` + box,
		"name = 'a'\nverb = 'q\u0328'":  at(2) + "enemies.verb has \"q\u0328\" (U+0071 U+0328)" + box,
		"name = 'a'\ndeath = 'აბგდე'": at(2) + `enemies.death has "ა" (U+10D0), "ბ" (U+10D1), "გ" (U+10D2) and 2 more, ` +
			"which the font lacks: they are drawn as boxes",
		"name = '語'\ntriggers = [{ on = 'beat', effects = [{ do = 'summon', enemy = '語', limit = 1 }] }]": at(1) +
			`enemies.name has "語" (U+8A9E)` + box,
	} {
		rules, warnings, err := campaign.Check(strings.NewReader(start+keys), "mine.toml", render.Art())
		if got := fmt.Sprint(warnings); err != nil || rules == nil || got != "["+want+"]" {
			t.Errorf("%s\ngives %s and error %v, want %s", keys, got, err, want)
		}
	}
}

func TestTheBuiltinCampaignsCanBeDrawn(t *testing.T) {
	for _, name := range campaign.Names() {
		_, warnings, err := campaign.Check(strings.NewReader(source(t, name)), name, render.Art())
		if err != nil || strings.Contains(fmt.Sprint(warnings), "font") {
			t.Error(warnings, err)
		}
	}
}
