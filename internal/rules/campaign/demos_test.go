package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
)

func roundWithoutDemos(t *testing.T) string {
	t.Helper()
	text, _, _ := strings.Cut(source(t, "round"), "[[demos]]")
	return text
}

func TestAFaultInADemoHasItsLineAndKey(t *testing.T) {
	const demo = "\n[[demos]]\nenemy = 'archer'\nmap = '@..a'\nscenes = [{ play = ['wait'], say = 'Look.' }]\n"
	round := roundWithoutDemos(t)
	for i, c := range []struct{ from, to, want string }{
		{"'archer'", "'arche'", `demos.enemy is "arche", which is not an enemy: did you mean "archer"?`},
		{"['wait']", "['wiat']", `demos.scenes.play is "wiat", which is not an action: did you mean "wait"?`},
		{"['wait']", "[]", "demos.scenes.play"},
		{"'@..a'", "'@...'", "demos.map has 0 enemies"},
		{"'@..a'", "'@.?a'", "demos.map: "},
		{"'@..a'", "'@..........a'", "demos.map is 14x3"},
		{"'archer'", "'archer'\nhp = 99", "demos.hp is more than hero.max_hp"},
		{"'archer'", "'archer'\ntabs = ['stra']", `demos.tabs is "stra"`},
		{"'archer'", "'archer'\npack = 'Crossfire'", "demos.pack needs a hatch"},
		{"'Look.' }]", "'Look.' }]\n[[demos]]\nmap = '@a'\nscenes = [{ play = ['wait'], say = 'A.' }]\nenemy = 'Archer'",
			"has a demo already"},
	} {
		if testing.Short() && i > 1 {
			break
		}
		text := round + strings.Replace(demo, c.from, c.to, 1)
		line := 1 + strings.Count(text[:strings.LastIndex(text, c.to)+len(c.to)], "\n")
		_, err := campaign.Read(strings.NewReader(text), "mine.toml", nil)
		if got := fmt.Sprint(err); !strings.Contains(got, c.want) || !strings.Contains(got, fmt.Sprintf("line %d: ", line)) {
			t.Errorf("%s gives %s, want line %d and %s", c.to, got, line, c.want)
		}
	}
	for text, want := range map[string]string{
		source(t, "binday") + demo:    "demos needs a [yards] table",
		round + demo + "can = 'fizz'": "must have just one of",
	} {
		if _, err := campaign.Read(strings.NewReader(text), "mine.toml", nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
