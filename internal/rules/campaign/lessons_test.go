package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
)

func TestAFaultInALessonHasItsLineAndKey(t *testing.T) {
	const lesson = "\n[[lessons]]\nname = 'Mine'\nmoral = 'Done.'\nmap = '@..b'\nlines = [{ text = 'Go.' }]\n"
	round := source(t, "round")
	for _, c := range []struct{ from, to, want string }{
		{"'@..b'", "'@...'", "lessons.map has 0 enemies"},
		{"'@..b'", "'@.?b'", "lessons.map: "},
		{"'Done.'", "'Done.'\ncans = ['fiz']", `lessons.cans is "fiz"`},
		{"'Done.'", "'Done.'\nhp = 50", "lessons.hp is more than hero.max_hp"},
		{"'Go.'", "'{Wiat}.'", `lessons.lines.text is "wiat", which is not a placeholder: did you mean "wait"?`},
		{"'Go.'", "'Go.', count = 9", "lessons.lines.count is more than rules.beat"},
		{"'Go.'", "'Go.', when = 'on mark'", `did you mean "on a mark"?`},
		{"'Go.'", "'Go.', points_at = 'archer'", "is not an enemy or a prop on its map"},
		{"'Go.'", "'Go.', tile = [5, 1]", "lessons.lines.tile must be a column and a row of its map, from [1, 1] to [4, 1]"},
		{"'Go.'", "'Go.', standing = [1]", "lessons.lines.standing must be a column and a row"},
	} {
		text := round + strings.Replace(lesson, c.from, c.to, 1)
		line := 1 + strings.Count(text[:strings.LastIndex(text, c.to)+len(c.to)], "\n")
		_, err := campaign.Read(strings.NewReader(text), "mine.toml", nil)
		if got := fmt.Sprint(err); !strings.Contains(got, c.want) || !strings.Contains(got, fmt.Sprintf("line %d: ", line)) {
			t.Errorf("%s gives %s, want line %d and %s", c.to, got, line, c.want)
		}
	}
	_, err := campaign.Read(strings.NewReader(source(t, "binday")+lesson), "mine.toml", nil)
	if !strings.Contains(fmt.Sprint(err), "lessons needs a [yards] table") {
		t.Errorf("a dungeon's lessons give %v", err)
	}
}
