package terminal

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
)

// plot returns the two rows of a yard's tile, parted by a slash.
func (s session) plot(x, y int) string {
	s.pass(time.Second) // until any flash is over
	rows, face := strings.Split(s.text(), "\n"), s.painter.camera.cellOf(image.Pt(x, y))
	part := func(y int) string { return string([]rune(rows[y])[face.X-1 : face.X+3]) }
	return part(face.Y) + "/" + part(face.Y+1)
}

func (s session) expectRow(y int, plots ...string) {
	s.t.Helper()
	for x, want := range plots {
		if got := s.plot(x, y); want != "" && got != want {
			s.t.Fatalf("%d,%d is %q, not %q, in\n%s", x, y, got, want, s.text())
		}
	}
}

func TestAYardsTerrainHasGlyphsAndAKey(t *testing.T) {
	yard := gametest.Yard{Map: "@.......G/.O%vS!Ht*", Packs: []string{"A Lookout"}}
	s := startSession(t, gametest.RoundOfYards(t, 1, yard))
	s.expectRow(0, " @→ /    ", "[· ]/    ")
	s.expectRow(1, " ·  /    ", " OO / OO ", " %% /    ", " vv /    ", " ↓↓ / ↓↓ ", " !  / 1  ", "", " ^  /    ", " ≡≡ /    ")
	s.expect("O drain", "% grease", "v glass", "↓ belt", "! gas bottle", "H bale", "^ vent", "≡ hatch")
	s.expect("Wave 2 in ", ": a", "Rewind 1 left", "Prize ")
	s.write("?")
	s.expect("OO Drain", "&& Burning grease", "→→ Belt", "^  Vent", "H  Bale", "≡a Hatch")
	if shown := s.text(); strings.Contains(shown, "Ladder") || strings.Contains(shown, "…") {
		t.Errorf("the legend is of a dungeon, or cut short:\n%s", shown)
	}
}

func TestAHatchShowsWhoIsDueAndWhen(t *testing.T) {
	s := startSession(t, gametest.RoundOfYards(t, 0, gametest.Yard{Map: "*@#G", Packs: []string{"A Lookout"}}))
	for !s.app.Frame().Board.View.Yard.Due[0].Next {
		s.write(" ")
	}
	s.expectRow(0, " ≡a / in4")
	s.write("a")
	s.expectRow(0, " @← /≡a  ")
	s.write("  ")
	s.expectRow(0, " @← /≡a-1")
}

func TestStepsHaveSignsAndAMarkItsTrade(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@...a#G/.######"))
	s.write("   ")
	s.expectRow(0, "×@→×/ -2 ", "[×1]/ -2 ")
	s.expectRow(1, " ·  / ok ")
	s.expect("→ -2  ↓ ok  wait -2", "Counter →: Arrow deals 3, kills 1, ok  │  ")
	s.write("c")
	s.expect("{ Arrow", "{a1}", "3→0")
	s.press(tcell.KeyEnter)
	s.expect("Stolen Arrow")
	s.write("u")
	s.expect("Rewind used")
}

func TestAPreviewShowsWhereAShoveEnds(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "@G%%O"))
	bag := s.app.Frame().Board.View.Enemies[0]
	s.expectRow(0, fmt.Sprintf(" @→ / -%d ", bag.Creature.Damage), fmt.Sprintf("[G!]/ %d  ", bag.HP))
	s.expect("→ G win")
	s.write("pd")
	s.expectRow(0, "", fmt.Sprintf("[G ]/ %d→0", bag.HP), "", "", "(G→)/ OO ")
}

// fullYard is as large as a yard may be, and has a marked drain, of which there is much to tell.
const fullYard = "#############/#@%.......G.#/#...........#/#...........#/#.....Ot....#/" +
	"#....t.t....#/#.....t.....#/#...........#/#############"

func TestExamineNeverCoversTheYardAndThePointerFindsEachTile(t *testing.T) {
	for _, size := range []image.Point{{minWidth, minHeight}, {106, 34}} {
		s := startSession(t, gametest.RoundOnMap(t, fullYard))
		s.display.Screen.(simulation).SetSize(size.X, size.Y)
		s.write("   ")
		s.pass(time.Second)
		s.text()
		yard := s.painter.camera
		if wantsLarge := size.X > minWidth; wantsLarge != (yard.pitch() == image.Pt(6, 3)) {
			t.Errorf("at %v, a tile is %v", size, yard.pitch())
		}
		plain := append([]cell(nil), s.painter.cells...)
		for _, tile := range []image.Point{{1, 1}, {6, 4}, {7, 5}, {12, 8}, {0, 0}} {
			target := s.painter.targetAt(yard.cellsOf(tile).Intersect(yard.area).Min)
			if target.Tile != tile {
				t.Fatalf("the pointer at %v finds %v", tile, target)
			}
			s.app.Handle(input.Intent{Command: input.Point, Target: target})
			expectWhole(t, "examine", s.app.Frame(), s.text())
			for p := range grid.Points(yard.area) {
				if now := s.painter.cells[p.Y*size.X+p.X].text; now != plain[p.Y*size.X+p.X].text && now != "•" {
					t.Fatalf("examining %v changes the yard at %v:\n%s", tile, p, s.text())
				}
			}
		}
	}
}

func TestASummonsShowsWhereItWouldLand(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "......##/@.....#G/......##", "dump", "shards"))
	s.write("   ")
	at := s.app.Frame().Board.Landings[0].At
	if got := s.plot(at.X, at.Y); !strings.HasPrefix(got, "(H") || !strings.HasSuffix(got, "new") {
		t.Errorf("its tile is %q in\n%s", got, s.text())
	}
	s.expect(" damage, glass")
}

func TestAStepGivesItsKillsBesideItsCostAndANoticeHidesNeither(t *testing.T) {
	s := startSession(t, gametest.RoundOnMap(t, "G@bb#"))
	s.app.Notify("Some news.")
	s.expect(fmt.Sprintf("→ b -%d k2", s.app.Frame().Board.Steps[0].Harm), "Last wave", "Some news.")
}
