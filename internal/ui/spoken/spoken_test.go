package spoken_test

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
	"github.com/binday-game/binday/internal/tools/tour"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/spoken"
)

var transcript = flag.Bool("transcript", false, "log all that is said of the bot's runs")

// listener plays a run, and hears it.
type listener struct {
	tour.Guide
	t        testing.TB
	narrator spoken.Narrator
}

func listen(t testing.TB, setup game.Setup) *listener {
	t.Helper()
	app, err := screen.New(screen.Config{Host: screen.Browser, Setup: setup, NewSeed: func() uint64 { return 1 }})
	if err != nil {
		t.Fatal(err)
	}
	l := &listener{Guide: tour.For(app), t: t}
	l.Press(input.Confirm)
	return l
}

func (l *listener) hear() []string { return l.narrator.Tell(l.Listen()) }

// hears checks that the next speech has some phrases, in order.
func (l *listener) hears(phrases ...string) {
	l.t.Helper()
	said := strings.Join(l.hear(), "\n")
	rest := said
	for _, phrase := range phrases {
		_, after, found := strings.Cut(rest, phrase)
		rest = after
		if !found {
			l.t.Fatalf("%q is missing or out of order in:\n%s", phrase, said)
		}
	}
}

func (l *listener) waitUntil(wanted func(*view.View) bool) {
	l.t.Helper()
	for range 20 {
		if wanted(l.Frame().Board.View) {
			return
		}
		l.hear()
		l.Press(input.Wait)
	}
	l.t.Fatal("it never came")
}

const archerInARoom = "#########/#.......#/#@....a.#/#......>#/#########"

func onAMark(v *view.View) bool { return len(v.MarksAt(v.Hero.At)) > 0 }

func TestAMarkIsSaidFirstWithTheWaysOut(t *testing.T) {
	l := listen(t, gametest.BinDayOnMap(t, archerInARoom))
	l.waitUntil(onAMark)
	l.hears("On a mark: staying costs 2. Safe: north, south. East costs 2. Counter east is safe", "Beat next.")
	l.Move(grid.North)
	l.hears("Fizz fires north and hits nothing.", "The archer's arrow misses you.", "Archer, ", "Count 4.")
}

func TestHarmComesBeforeAllElse(t *testing.T) {
	l := listen(t, gametest.BinDayOnMap(t, archerInARoom))
	l.waitUntil(onAMark)
	l.hear()
	l.Move(grid.West)
	l.Handle(input.Intent{Command: input.Move, Way: grid.West, InPlace: true})
	if first := l.hear()[0]; first != "You take 2 from the archer's arrow. HP 6 of 8." {
		t.Error(first)
	}
}

func TestAWallIsSaidEachTimeAndTimeAloneSaysNothing(t *testing.T) {
	l := listen(t, gametest.OnMap(t, "####/#@.>/####"))
	l.hears("Found: Ladder, 2 east.", "Open: east.")
	for range 2 {
		l.Move(grid.North)
		l.hears("Blocked: wall to the north.")
		l.Update(time.Second)
		if said := l.hear(); said != nil {
			t.Error(said)
		}
	}
}

func TestEachQuestionIsAnsweredAndTakesNoTurn(t *testing.T) {
	l := listen(t, gametest.BinDayOnMap(t, archerInARoom))
	l.waitUntil(onAMark)
	l.hear()
	turn := l.Frame().Board.View.Turn
	for question, want := range map[input.Command]string{
		input.AskEnemies: "3 HP, about to fire arrow, a counter takes its spell.",
		input.AskDanger:  "Archer's arrow, 2 damage: here; 1 east; 2 east",
		input.AskBin:     "Then: Spray. Cone of 2 (1 damage, pushes).",
		input.AskWay:     "Ladder, 7 steps: ",
		input.AskAround:  "North: 1 clear, then wall.",
		input.AskStatus:  "HP 8 of 8. Beat next.",
	} {
		l.Press(question)
		l.hears(want)
		l.Press(input.AskAgain)
		l.hears(want)
	}
	if now := l.Frame().Board.View.Turn; now != turn {
		t.Errorf("turn %d became %d", turn, now)
	}
}

func TestTheCursorAndThePreviewAreFollowed(t *testing.T) {
	l := listen(t, gametest.BinDayOnMap(t, archerInARoom))
	l.hear()
	l.Press(input.Examine)
	l.hears("Archer, 3 of 3 HP, 5 east.")
	l.Move(grid.North)
	l.hears("Floor, 5 east 1 north.")
	l.Press(input.Back)
	l.waitUntil(onAMark)
	l.hear()
	l.Press(input.Preview)
	l.Move(grid.East)
	l.hears("A step east costs 2. You would take: 2 from the archer's arrow")
	l.Move(grid.North)
	l.hears("A step north is safe. Fizz fires at nothing.")
}

func TestTravelIsSaidOnceItStops(t *testing.T) {
	l := listen(t, gametest.OnMap(t, "#########/#@.....>#/#########"))
	l.hear()
	l.Handle(input.Intent{Command: input.Click, Target: input.Target{Kind: input.Tile, Tile: l.Frame().Board.View.Hero.At.Add(image.Pt(4, 0))}})
	var said []string
	for range 10 {
		said = append(said, l.hear()...)
		l.Update(time.Second)
	}
	if len(said) == 0 || said[0] != "You go 4 steps, ending 4 east." {
		t.Error(said)
	}
}

func TestWhatIsBehindAWallMakesNoDifference(t *testing.T) {
	everything := func(hidden string) string {
		l := listen(t, gametest.BinDayOnMap(t, "#########/#@.+"+hidden+"#/#########"))
		l.Press(input.Wait)
		return fmt.Sprint(l.hear(), l.narrator.Outline(l.Listen()))
	}
	if one, other := everything("a1%>"), everything(">..b"); one != other {
		t.Errorf("%s\ndiffers from\n%s", one, other)
	}
}

func TestEveryPageSaysAllThatItShows(t *testing.T) {
	if testing.Short() {
		t.Skip("the tour plays whole runs")
	}
	plain, pages := strings.NewReplacer(" ", "", "·", ",", "×", ",times", "↑", "up", "↓", "down", "←", "left", "→", "right"), 0
	err := tour.Visit(func(name string, f *screen.Frame) {
		var narrator spoken.Narrator
		bulletin := screen.Bulletin{Frame: f, Changed: true}
		said := plain.Replace(strings.ToLower(strings.Join(narrator.Tell(bulletin), " ")))
		if said == "" || len(narrator.Outline(bulletin)) == 0 {
			t.Errorf("%s is silent", name)
		}
		if f.Page == nil {
			return
		}
		pages++
		shown := slices.Concat([]string{f.Page.Title, f.Page.Subtitle, f.Page.Note}, f.Page.Menu)
		for _, row := range f.Page.Rows {
			shown = append(shown, row.Label, row.Text)
		}
		for _, value := range f.Page.Values {
			shown = append(shown, value.Text)
		}
		for _, card := range f.Page.Cards {
			shown = append(shown, card.Title, card.Text, f.Page.Offer.Title, f.Page.Offer.Text)
		}
		for _, text := range shown {
			if !strings.Contains(said, plain.Replace(strings.ToLower(text))) {
				t.Errorf("%s does not say %q", name, text)
			}
		}
	})
	if err != nil || pages < 20 {
		t.Errorf("%d pages, %v", pages, err)
	}
}

func TestABotsRunIsBriefAndNoTurnIsSilent(t *testing.T) {
	turns := 2000
	if testing.Short() {
		turns = 60
	}
	for _, setup := range []game.Setup{gametest.BinDay(t, 7), gametest.Classic(t, 7), gametest.Round(t, 7)} {
		l := listen(t, setup)
		var words []int
		for l.hear(); l.Frame().Board.View.Outcome == view.Playing && len(words) < turns; {
			before, advice := l.Frame().Board.View.Turn, l.Advice()
			l.Act(advice)
			if l.Frame().Board.View.Turn == before {
				t.Fatalf("%v was not played", advice)
			}
			said := strings.Join(l.hear(), " ")
			if l.Frame().Board.View.Choosing() {
				continue // that is a page
			}
			if *transcript {
				t.Log(said)
			}
			if said == "" || strings.ContainsAny(said, "{}%<") {
				t.Fatalf("turn %d: %q", len(words), said)
			}
			words = append(words, len(strings.Fields(said)))
		}
		slices.Sort(words)
		median, most := words[len(words)/2], words[len(words)-1]
		t.Logf("%s: %d turns; words: median %d, 95%% %d, most %d", setup.Campaign.Title, len(words), median, words[len(words)*95/100], most)
		usual, longest := 12, 150
		if setup.Campaign.HasYards() { // where every turn is a fight
			usual, longest = 60, 240
		}
		if median > usual || most > longest {
			t.Error("it is too wordy")
		}
	}
}

// BenchmarkTurn is what the page adds to a turn, on a mark among four enemies or more.
func BenchmarkTurn(b *testing.B) {
	l := listen(b, gametest.BinDay(b, 7))
	l.PlayUntil(func(v *view.View) bool { return v.Floor >= 3 && len(v.Enemies) >= 4 && onAMark(v) })
	bulletin := l.Listen()
	for b.Loop() {
		var narrator spoken.Narrator
		narrator.Tell(bulletin)
		narrator.Outline(bulletin)
	}
}
