package terminal

import (
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/testkit/gametest"
)

func TestAnEnemyWithNoGlyphShowsItsInitialInAnyAlphabet(t *testing.T) {
	for name, want := range map[string][2]string{
		"жук": {"ж", "Жук"}, "λύκος": {"λ", "Λύκος"}, "e\u0301cureuil": {"é", "E\u0301cureuil"}, "ｗ缶": {"e", "Ｗ缶"},
	} {
		setup := gametest.BinDayOnMap(t, "@.b>")
		for i, enemy := range setup.Campaign.Enemies {
			if enemy.Glyph != "b" {
				continue
			}
			for j, object := range setup.Map.Objects {
				if object.Kind == enemy.Name {
					setup.Map.Objects[j].Kind = name
				}
			}
			setup.Campaign.Enemies[i].Name, setup.Campaign.Enemies[i].Glyph = name, ""
		}
		s := startSession(t, setup)
		s.write(".")
		s.expect(want[0]+"!", want[1])
		for row := range strings.Lines(s.text()) {
			if columns(strings.TrimSuffix(row, "\n")) != minWidth {
				t.Errorf("with %s, a row is %q", name, row)
			}
		}
	}
}

func TestNamesCanBeMadeOutWithoutUTF8(t *testing.T) {
	all := standIns()
	for text, want := range map[string]string{
		"Żółć": "Zolc", "Ёлка": "Elka", "Λύκος": "Lykos", "„Işık“ — ×": `"Isik" - x`, "Þjóð": "Tjod", "ЯЏω¡": "ADo!",
	} {
		got := strings.Map(func(r rune) rune { return []rune(all[r] + string(r))[0] }, text)
		if got != want {
			t.Errorf("%s is shown as %s, want %s", text, got, want)
		}
	}
}
