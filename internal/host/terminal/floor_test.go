package terminal

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/chute"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/campaigntest"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

// session is a run on a simulated terminal with no colour.
type session struct {
	*host
	t *testing.T
}

func startSession(t *testing.T, setup game.Setup) session {
	t.Helper()
	s := session{simulate(t, image.Pt(minWidth, minHeight), 0), t}
	var err error
	if s.app, err = screen.New(screen.Config{Host: screen.Terminal, Setup: setup, NewSeed: func() uint64 { return 1 }}); err != nil {
		t.Fatal(err)
	}
	s.press(tcell.KeyEnter)
	return s
}

// send handles an event, with no time gone by.
func (s session) send(event tcell.Event) {
	s.t.Helper()
	s.lastFrame, s.controls.autoRepeat = time.Now(), autoRepeat{}
	if goOn, err := s.handle(event); !goOn || err != nil {
		s.t.Fatal("the game ended:", err)
	}
}

func (s session) press(key tcell.Key) { s.send(tcell.NewEventKey(key, 0, tcell.ModNone)) }

func (s session) write(keys string) {
	for _, key := range keys {
		s.send(tcell.NewEventKey(tcell.KeyRune, key, tcell.ModNone))
	}
}

func (s session) pass(length time.Duration) {
	for range length / framePeriod {
		s.lastFrame = time.Now().Add(-framePeriod)
		s.update()
	}
}

func (s session) text() string { return s.show(s.app.Frame()) }

func (s session) expect(texts ...string) {
	s.t.Helper()
	for _, want := range texts {
		if shown := s.text(); !strings.Contains(shown, want) {
			s.t.Fatalf("no %q in\n%s", want, shown)
		}
	}
}

// await lets a real-time run go on until it shows some text.
func (s session) await(text string) {
	s.t.Helper()
	for i := 0; i < 2000 && !strings.Contains(s.text(), text); i++ {
		s.pass(framePeriod)
	}
	s.expect(text)
}

func TestTheBeatIsReadableAsPlainText(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#########/#@....a>#/#########"))
	s.write("D")
	s.expect("##@→[][][]", "a!", "► Fizz", "• Spray", "Archer", "3/3")
	for range 6 {
		if s.app.Frame().Board.View.BeatIn > 1 {
			s.write("D")
		}
	}
	s.expect("Beat in 1", "@→[1[1a1", "×1 3→1", "On a mark!", "HP 8/8 -2")
	s.write("c")
	s.expect("{a!}", "{1")
	s.write("p")
	s.expect("@×○→")
	s.press(tcell.KeyEscape)
	s.write("x")
	s.expect("a◄", "Archer, 3 of 3 HP")
}

func TestCryptsDangersAreReadableAsPlainText(t *testing.T) {
	s := startSession(t, gametest.CryptOnMap(t, "########/#......#/#@>...w#/#......#/########"))
	s.expect("wz", "Stopped")
	s.write("d ")
	s.await("Under a sweep!")
	s.expect("//", "w!", "Spell in")

	s = startSession(t, gametest.CryptOnMap(t, "##########/#@>.....a#/##########"))
	s.write("d ")
	s.await("armed")
	s.await("×1")
	s.await("←←")
}

func TestACansGlyphTellsItsLabelAndNotItsSpell(t *testing.T) {
	s := startSession(t, gametest.BinDayOnMap(t, "#####/#1@>#/#####"))
	s.expect("##=" + s.app.Frame().Board.View.Items[0].Label[:1] + "@")
}

func TestAReplayedStageHasAStandIn(t *testing.T) {
	h := simulate(t, image.Pt(minWidth, minHeight), 0)
	stage := &screen.Stage{Title: "The Chute", Time: "1.50", RideView: play.StartRide(chute.Generate(1, 1)).View()}
	shown := h.show(&screen.Frame{Rules: gametest.BinDay(t, 1).Campaign, Stage: stage, Timeline: &screen.Timeline{Label: "Turn 3"}})
	for _, want := range []string{"The Chute", "1.50 s", "Turn 3"} {
		if !strings.Contains(shown, want) {
			t.Errorf("no %q in\n%s", want, shown)
		}
	}
}

func TestOutsideTextIsNeverAnEscapeAndKeepsTheLayout(t *testing.T) {
	const hostile = "a\x1b]0;x\a\u009b2J\r\n\xff\u202e 缶の日 e\u0301 🗑️ \u200dMi\u200dn\u200ce 👩\u200d🚀"
	setup := gametest.BinDayOnMap(t, "@.b>")
	rules := setup.Campaign
	rules.Title, rules.About, rules.Hero.About, rules.Enemies[0].About = hostile, hostile, hostile, strings.Repeat(hostile, 60)
	s := startSession(t, setup)
	for _, keys := range []string{"", "x", "x?", "ddddddd"} {
		s.write(keys)
		s.app.Notify(hostile)
		for row := range strings.SplitSeq(strings.TrimSuffix(s.text(), "\n"), "\n") {
			if strings.ContainsFunc(row, unicode.IsControl) || strings.ContainsRune(row, '\u200d') || columns(row) != minWidth {
				t.Errorf("after %q, a row is %q", keys, row)
			}
		}
		s.expect("缶の日")
	}
}

func TestAnyCampaignShowsItsHeroAtAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	campaigns := 12
	if testing.Short() {
		campaigns = 2
	}
	for played := 0; played < campaigns; {
		rules, err := campaign.Read(strings.NewReader(campaigntest.Random(random)), "random.toml", nil)
		if err != nil {
			continue // not every random one is valid
		}
		played++
		s := startSession(t, game.Setup{Campaign: rules, Seed: 1})
		for range 60 {
			s.write(string([]rune("wasdwasde cftx?n")[random.IntN(16)]))
			if s.app.Done() {
				break // the run ended, and the keys went on to choose Quit
			}
			s.pass(3 * framePeriod)
			f := s.app.Frame()
			s.painter.paint(f, image.Pt(1+random.IntN(140), 1+random.IntN(50)))
			s.text()
			if f.Page != nil || f.Board.Focus != nil {
				s.app.Handle(input.Intent{Command: input.Back})
			} else if at := s.painter.camera.cellOf(f.Board.View.Hero.At); s.painter.cells[at.Y*minWidth+at.X].text != "@" {
				t.Fatalf("the hero is hidden:\n%s", s.text())
			}
		}
	}
}

func TestALongMenuScrollsToItsChoice(t *testing.T) {
	h, page := simulate(t, image.Pt(minWidth, minHeight), 0), &screen.Page{Title: "Many", Note: "A note."}
	for letter := range 50 {
		page.Menu, page.Values = append(page.Menu, "Choice "+string(rune('A'+letter))), append(page.Values, screen.Value{})
	}
	rules := gametest.BinDay(t, 1).Campaign
	for page.Selected = range page.Menu {
		shown := h.show(&screen.Frame{Rules: rules, Page: page})
		if !strings.Contains(shown, "► "+page.Menu[page.Selected]) || !strings.Contains(shown, page.Note) || !strings.ContainsAny(shown, "↑↓") {
			t.Fatalf("at %d:\n%s", page.Selected, shown)
		}
	}
}
