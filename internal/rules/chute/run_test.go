package chute

import (
	"fmt"
	"image"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/platformer"
)

const (
	left  = platformer.Left
	right = platformer.Right
	jump  = platformer.Jump
)

// stageOf reads a stage in which a slash separates rows.
func stageOf(t *testing.T, text string) *Stage {
	t.Helper()
	s, err := Read(strings.NewReader(strings.ReplaceAll(text, "/", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

type ride struct {
	*Stage
	Run
}

func begin(t *testing.T, text string) *ride {
	t.Helper()
	s := stageOf(t, text)
	return &ride{s, s.Begin()}
}

func (r *ride) hold(buttons platformer.Buttons, frames int) (events Events) {
	for range frames {
		events |= r.Step(&r.Run, buttons)
	}
	return events
}

// until holds buttons up to one of some events, and returns that frame's.
func (r *ride) until(wanted Events, buttons platformer.Buttons) (events Events) {
	for frame := 0; events&wanted == 0 && frame < 1000; frame++ {
		events = r.hold(buttons, 1)
	}
	return events
}

func TestWhatARunToTheRightMeets(t *testing.T) {
	for text, want := range map[string]Events{
		"@.%.$.>/#######":         TookPaper | TookCan | Finished,
		"@.^.>/#####":             Hurt,
		"@...b...>/#########":     Hurt,
		"@....>/##..##/##..##":    Reloaded,
		"#####/..^../@...>/#####": Finished,
		"###/.^./.../@.>/###":     Finished,
	} {
		r, got := begin(t, text), Events(0)
		for got&(Hurt|Reloaded|Finished) == 0 {
			got |= r.hold(right, 1)
		}
		if got&^Landed != want {
			t.Errorf("%s: events %b, want %b", text, got, want)
		}
	}
}

func TestSpikesOnACeilingHurtAHeldJumpAndNotAHop(t *testing.T) {
	for frames, want := range map[int]Events{2: 0, 20: Hurt} {
		r := begin(t, "#../^../.../.../@.>/###")
		if got := (r.hold(jump, frames) | r.hold(0, 20)) & Hurt; got != want {
			t.Errorf("held for %d: events %b", frames, got)
		}
	}
}

func TestLeavingTheBoundsReloadsAtOnceWithoutTheCan(t *testing.T) {
	r := begin(t, "..%$@.>/..#####")
	r.until(TookPaper, left)
	if !r.HasCan {
		t.Fatal("no can")
	}
	r.until(Reloaded, left)
	want := r.Begin()
	want.Falls = 1
	if r.Run != want {
		t.Errorf("%+v", r.Run)
	}
	if events := r.hold(left, 14) | r.hold(right, 60); events != TookPaper|Finished || r.HasCan {
		t.Errorf("the second time: events %b", events)
	}
}

func TestAHurtStandsStillAndThenReloadsWithNoJumpFromAHeldButton(t *testing.T) {
	r := begin(t, "@$^>/####")
	r.until(Hurt, right)
	where := r.Body
	if r.hold(right|jump, HurtFrames-1) != 0 || r.Body != where || r.HasCan || r.hold(jump, 1) != Reloaded {
		t.Fatalf("%+v", r.Run)
	}
	if r.hold(jump, 5)|r.hold(0, 1) != 0 || r.hold(jump, 1) != Jumped {
		t.Error("the old press jumps, or a new one does not")
	}
}

func TestTheTimeRunsFromTheFirstButtonToTheGoal(t *testing.T) {
	r := begin(t, "@..>/####")
	r.hold(0, 50)
	r.hold(right, 200)
	if !r.Finished || r.Time != r.Clock-50 || r.Time > 30 {
		t.Errorf("%+v", r.Run)
	}
}

func TestAStompBurstsABagAndBouncesHigherThanAJump(t *testing.T) {
	r := begin(t, "@.>/.../b../#..")
	if events := r.until(Stomped|Hurt, 0); events != Stomped {
		t.Fatalf("events %b", events)
	}
	from, highest := r.Body.Y, r.Body.Y
	for r.Body.VY < 0 {
		r.hold(0, 1)
		highest = min(highest, r.Body.Y)
	}
	if rise := (from - highest).Round(); rise < 60 || r.until(Landed|Stomped|Hurt, 0) != Landed {
		t.Errorf("it rose %d pixels, or the bag is still there", rise)
	}
}

func TestABagPacesItsPlatformAndNoFarther(t *testing.T) {
	for text, want := range map[string][2]int{
		"@#..b.^>/########": {2, 5}, "@.....b.....>/#############": {3, 9}, "@.b..>/#.==.#": {2, 3}, "@.b.>/#...#": {2, 2},
	} {
		bag := stageOf(t, text).Bags[0]
		covered, _ := bag.At(0)
		if covered != Area(bag.Tile) {
			t.Errorf("%s: it starts at %v", text, covered)
		}
		for clock := range longCycle {
			now, _ := bag.At(clock)
			if next, _ := bag.At(clock + 1); max(next.Min.X-now.Min.X, now.Min.X-next.Min.X) > 1 {
				t.Fatalf("%s: it leaps on frame %d", text, clock)
			}
			covered = covered.Union(now)
		}
		if covered != pixels(image.Rect(want[0], 0, want[1]+1, 1)) {
			t.Errorf("%s: it covers %v", text, covered)
		}
	}
}

func TestACompactorWarnsForHalfASecondAndTheOtherKindIsOffTheBeat(t *testing.T) {
	for text, want := range map[string]int{"c../.../@.>/###": 88, "k../.../@.>/###": 28} {
		r, warned := begin(t, text), 0
		for r.hold(0, 1) != Hurt {
			if r.Compactors[0].Shakes(r.Clock) {
				warned++
			}
		}
		if r.Clock != want || warned != min(30, want-5) || r.Compactors[0].SinceSlam(want+2) != 0 {
			t.Errorf("%s: crushed on frame %d, after %d of warning", text, r.Clock, warned)
		}
	}
}

func TestGustsBlowOnTheClock(t *testing.T) {
	for text, want := range map[string]image.Point{
		"e@........>/###########": {1, 0}, ">........@w/###########": {-1, 0}, ">...u@/######": {0, -1},
	} {
		r := begin(t, text)
		start := r.Bounds(&r.Run).Min
		r.hold(0, 40)
		moved := r.Bounds(&r.Run).Min.Sub(start)
		if moved.X*want.Y != moved.Y*want.X || moved.X*want.X+moved.Y*want.Y < 50 {
			t.Errorf("%s: it moved by %v", text, moved)
		}
		r.hold(0, BlowFrames-40)
		if x, vy := r.Body.X, r.Body.VY; r.hold(0, 10)&Hurt != 0 || r.Body.X != x || r.Body.VY < vy {
			t.Errorf("%s: it blows on", text)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := builtin("1-4")
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	want := mustParse(clean)
	for name, text := range map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": crlf, "UTF-16": wide, "blank lines": clean + "\n \n", "capitals": strings.ToUpper(clean),
		"stray spaces": strings.ReplaceAll(clean, "\n", " \t\n"), "dots": strings.ReplaceAll(clean, " ", "."), "a version": "; Version 1\n" + clean,
	} {
		got := mustParse(text)
		got.text = want.text
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: differs from the clean file", name)
		}
	}
	if ragged, full := stageOf(t, "/@/#..>/####"), stageOf(t, "..../@.../#..>/####"); !reflect.DeepEqual(ragged.Tiles, full.Tiles) {
		t.Error("short rows do not end in air")
	}
}

func TestFaultsGiveLineAndColumn(t *testing.T) {
	for text, want := range map[string]string{
		"..>\n###":                      "the stage has no start",
		"@\n##":                         "the stage has no goal",
		"; version 1":                   "the stage has no start",
		"; version 1\n@>\n#+":           "line 3, column 2: unknown character '+'",
		"@\u212a>":                      `line 1, column 2: unknown character '\u212a'`,
		"@\t>":                          "line 1, column 2: unknown character: a tab",
		"@>\n.@":                        "line 2, column 2: a second start (@); the first is at line 1, column 1",
		"; version 2\n@>":               "line 1: the stage is version 2",
		"@>" + strings.Repeat("b", 65):  "line 1, column 67: too many of 'b': the limit is 64",
		"@>" + strings.Repeat(".", 999): "line 1, column 1001: the stage is too wide: the limit is 1000 columns",
		strings.Repeat("#\n", 101):      "line 101: the stage is too tall: the limit is 100 rows",
		strings.Repeat("#", 1<<20+1):    "the limit is 1 MiB",
		" \n":                           "the stage is empty",
	} {
		if _, err := Read(strings.NewReader(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20q: error %v does not say %q", text, err, want)
		}
	}
}

func TestAFloatingBagComesBackOnceTheBinLandsElsewhere(t *testing.T) {
	r := begin(t, "@........>//b///##########")
	r.until(Stomped, 0)
	if r.Stomped == 0 {
		t.Fatal("no stomp")
	}
	r.hold(right, 20)
	if r.until(Landed, 0) != Landed || r.Stomped != 0 {
		t.Errorf("%+v", r.Run)
	}
}

func TestAFanDoesNotKeepBumpingTheBinsHead(t *testing.T) {
	r, bumps := begin(t, "###///u@.>/####"), 0
	for range BlowFrames {
		if r.hold(0, 1)&HitHead != 0 {
			bumps++
		}
	}
	if bumps != 1 {
		t.Errorf("%d bumps", bumps)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("; version 1\n  c k %\n@^ b u e w $ >\n####===##  ####", uint64(1))
	f.Fuzz(func(t *testing.T, text string, presses uint64) {
		s, err := Read(strings.NewReader(text))
		if err != nil {
			return
		}
		r := ride{s, s.Begin()}
		for ; presses > 0; presses >>= 3 {
			r.hold(platformer.Buttons(presses&7), 9)
		}
		if again := mustParse(s.Text()); !reflect.DeepEqual(again.Tiles, s.Tiles) || again.Start != s.Start {
			t.Error("its text is another stage")
		}
	})
}
