package pipe_test

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/internal/host/pipe"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

const corridor = "#########/#@.%+.b>#/#########"

func talk(t *testing.T, text, input string) []string {
	t.Helper()
	return converse(t, gametest.OnMap(t, text), input)
}

func mustSay(t *testing.T, line string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(line, part) {
			t.Errorf("%s\ndoes not hold %s", line, part)
		}
	}
}

func TestTheFirstLine(t *testing.T) {
	setup := gametest.OnMap(t, corridor)
	setup.Seed = math.MaxUint64
	var out strings.Builder
	const want = `{"protocol":1,"campaign":"classic","seed":"18446744073709551615","turn":0,"floor":1,"outcome":"playing","score":0,` +
		`"hero":{"x":1,"y":1,"hp":5,"facing":"east"},"map":["#####????","#...+????","#####????"],` +
		`"visible":["111110000","111110000","111110000"],"enemies":[],"items":[{"id":1,"kind":"paper","x":3,"y":1}],` +
		`"statuses":{},"legal":["east","wait"],"events":[],"order":[],"threats":[]}` + "\n"
	if err := serve(setup, strings.NewReader(""), &out); err != nil || out.String() != want {
		t.Errorf("error %v\ngot  %swant %s", err, out.String(), want)
	}
}

func TestARunEndsThePipe(t *testing.T) {
	lines := talk(t, corridor, strings.Repeat("east\n", 30))
	mustSay(t, lines[3], `"enemies":[{"id":2,"kind":"takeout bag","x":5,"y":1,"hp":1,"max_hp":1,"awareness":"aware","facing":"west"}]`, `"type":"open"`)
	mustSay(t, lines[len(lines)-1], `"turn":8`, `"outcome":"won"`, `"score":1031`, `"legal":[]`, `"type":"win","text":"You win!"`)

	lines = talk(t, "@G", strings.Repeat("wait\n", 30))
	mustSay(t, lines[len(lines)-1], `"turn":5`, `"outcome":"lost","cause":"garbage bag"`)
}

func TestAWallAndABadLineChangeNothing(t *testing.T) {
	lines := talk(t, corridor, "wait\nnorth\njump\ntake\n\neast east\n"+strings.Repeat("x", 100000)+"\nwait south")
	before, _, _ := strings.Cut(lines[1], `"events"`)
	if lines[2] != before+`"events":[],"order":[],"threats":[]}` {
		t.Errorf("a step into a wall gave %s", lines[2])
	}
	for _, line := range lines[3:7] {
		mustSay(t, line, `{"error":"`, `"code":"unknown_action"`)
	}
	mustSay(t, lines[7], "4096 bytes", `"code":"line_too_long"`)
	mustSay(t, lines[8], `"turn":2`, `"facing":"south"`)
}

func TestTheLineLimitIsExact(t *testing.T) {
	padded := func(size int) string { return "wait" + strings.Repeat(" ", size-len("wait")) + "\n" }
	lines := talk(t, corridor, padded(4096)+padded(4097)+padded(4098)+"wait\n")
	for i, want := range []string{`"turn":1`, "line_too_long", "line_too_long", `"turn":2`} {
		mustSay(t, lines[i+1], want)
	}
}

func TestACanKeepsItsSecretUntilTried(t *testing.T) {
	lines := talk(t, "@22", "east\n")
	if strings.Contains(lines[0], "poison") {
		t.Errorf("the effect shows in %s", lines[0])
	}
	mustSay(t, lines[1], `"kind":"can","x":2,"y":0,"label":"green","effect":"poisoned"`, `"statuses":{"poisoned":2}`)
}

func TestInputAsPeopleSaveIt(t *testing.T) {
	want := fmt.Sprint(talk(t, corridor, "east\nwait north\n"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("east\r\nwait north\r\n")
	for _, input := range []string{"\ufeffeast\r\nwait north\r\n", wide, "  EAST \nWait\t North"} {
		if got := fmt.Sprint(talk(t, corridor, input)); got != want {
			t.Errorf("%q gave %s", input, got)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnEndlessLineIsRefused(t *testing.T) {
	var out strings.Builder
	err := serve(gametest.OnMap(t, corridor), endless{}, &out)
	mustSay(t, fmt.Sprint(err), "too long")
	mustSay(t, out.String(), "line_too_long")
}

func TestEachLineIsAnsweredBeforeTheNextIsSent(t *testing.T) {
	in, send := io.Pipe()
	receive, out := io.Pipe()
	setup := gametest.OnMap(t, corridor)
	go func() { out.CloseWithError(serve(setup, in, out)) }()
	answers := bufio.NewScanner(receive)
	answers.Scan()
	for _, c := range [][2]string{{"x\n", "error"}, {"east\n", `"turn":1`}} {
		if _, err := io.WriteString(send, c[0]); err != nil || !answers.Scan() {
			t.Fatal(err, answers.Err())
		}
		mustSay(t, answers.Text(), c[1])
	}
	if err := send.Close(); err != nil || answers.Scan() || answers.Err() != nil {
		t.Errorf("the pipe did not end cleanly: %v, %v", err, answers.Err())
	}
}

func TestAClockCampaign(t *testing.T) {
	var out strings.Builder
	input := "counter\ntake 1\nwait\nwait\nwait\nwait north\ncounter EAST\neast\ntake 4\ntake 1\n"
	if err := serve(gametest.BinDayOnMap(t, "@6..a"), strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(out.String(), "\n")
	mustSay(t, lines[0], `"difficulty":"normal"`, `"beat_in":4,"ticking":false`, `"awareness":"unaware"`, `"marks":[]`,
		`"aim":[{"x":1,"y":0},{"x":2,"y":0},{"x":3,"y":0}]`, `"footprint":"line","range":3,"spell":"fizz","effect":"2 damage"}`, `"footprint":"cone"}]`)
	for _, refused := range [...]int{1, 2, 9} {
		mustSay(t, lines[refused], `"code":"illegal_action"`)
	}
	mustSay(t, lines[6], `"facing":"north"`, `"beat_in":1`, `{"x":0,"y":0,"source":2,"spell":"arrow","in":1}`, `"legal":["east","wait","counter"]`)
	mustSay(t, lines[7], `"hp":8`, `"type":"counter"`, `"text":"Arrow fires."`, `"beat_in":4`)
	mustSay(t, lines[8], `"take 1","take 2","take 3"]`)
	mustSay(t, lines[10], `"type":"take"`, `"footprint":"cone"},{`)
	if all := out.String(); strings.Contains(all, "glue") || strings.Contains(all, "stun") {
		t.Errorf("an untried can gives itself away in %s", all)
	}
}

func TestARealTimeCampaign(t *testing.T) {
	var out strings.Builder
	input := "north\ncounter\neast\n" + strings.Repeat("wait\n", 23)
	if err := serve(gametest.CryptOnMap(t, "@>w"), strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(out.String(), "\n")
	mustSay(t, lines[0], `"turn_ms":50`, `"beat_in":200,"ticking":false`, `"ladder_shut":true`, `"kind":"counterspell"`, `"sweeps":[],"missiles":[]`)
	mustSay(t, lines[1], `"turn":1`, `"facing":"north"`)
	mustSay(t, lines[2], "there is no counter in real time")
	mustSay(t, lines[3], `"busy":3`, `"ticking":true`, `"type":"ladder_open"`)
	mustSay(t, lines[11], `"type":"wind_up"`, `"sweeps":[{"x":1,"y":0,"source":2,"in":8}]`)
	mustSay(t, lines[19], `"type":"sweep"`, `"hp":5`, `"invulnerable":20`)
}

func TestThePipeOffersOnlyTheLadder(t *testing.T) {
	var out strings.Builder
	if err := serve(gametest.BinDayOnMap(t, "@:>"), strings.NewReader("east\nchute can\n"), &out); err != nil {
		t.Fatal(err)
	}
	mustSay(t, out.String(), `"legal":["east","west","wait"]`, `"code":"unknown_action"`)
}

func converse(t *testing.T, setup game.Setup, input string) []string {
	t.Helper()
	var out strings.Builder
	if err := serve(setup, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func TestAPreviewTakesNoTurn(t *testing.T) {
	const previews = "preview wait\n  Preview   COUNTER east \npreview south\npreview north\npreview take 1\npreview\npreview preview wait\n"
	lines := converse(t, gametest.BinDayOnMap(t, "@...a/....."), strings.Repeat("wait\n", 4)+previews+"wait\n")
	mustSay(t, lines[4], `"order":[1]`, `{"x":0,"y":0,"type":"mark","source":1,"in":1,"harm":2}`)
	mustSay(t, lines[5], `{"preview":{"hp":6,"harm":2,"outcome":"playing","leaves":false,"x":0,"y":0,"facing":"east"`, `"type":"hurt"`)
	mustSay(t, lines[6], `"hp":8`, `"counter":{"source":1,"spell":"arrow"`, `"wounds":[{"id":1,"x":3,"y":0,"amount":3,"fatal":true}]`)
	mustSay(t, lines[7], `"hp":8`, `"x":0,"y":1`)
	mustSay(t, lines[8], `"code":"illegal_action"`, "a wall is in the way")
	mustSay(t, lines[9], `"code":"illegal_action"`)
	mustSay(t, lines[10], `"code":"unknown_action"`)
	mustSay(t, lines[11], `"code":"unknown_action"`)
	mustSay(t, lines[12], `"turn":5`, `"hp":6`)
}

func TestAPreviewInOtherCampaigns(t *testing.T) {
	mustSay(t, talk(t, "@G", "preview east\n")[1], `"hp":4`, `"amount":1,"fatal":false`)
	mustSay(t, talk(t, "@>", "preview east\n")[1], `"outcome":"won"`)
	mustSay(t, talk(t, "@2", "preview east\n")[1], `"hp":5`) // it is poison, which the hero does not know
	mustSay(t, converse(t, gametest.CryptOnMap(t, "@>"), "preview east\n")[1], "illegal_action", "real time")
}

func TestACampaignsOwnTerrainHasAFieldOfItsOwn(t *testing.T) {
	first := converse(t, gametest.WithMap(t, gametest.Menagerie(t, ""), "@OvBm"), "")[0]
	mustSay(t, first, `"map":[". ..."]`, `{"x":1,"y":0,"kind":"pit","walk":false,"see":true,"shoot":true}`,
		`"props":[{"id":1,"kind":"barrel"`, `"shield":1`, `"footprint":"drawn"`, `"drawing":[{"x":-1,"y":-1}`,
		`"threats":[{"x":2,"y":0,"type":"trigger","source":-1,"in":1,"harm":1}]`)
}

func serve(setup game.Setup, in io.Reader, out io.Writer) error {
	run, err := play.Begin(setup)
	if err != nil {
		return err
	}
	return pipe.Play(run, in, out, nil)
}

func TestEveryEventHasItsOwnName(t *testing.T) {
	names := pipe.EventNames[:]
	for i, name := range names {
		if name == "" || slices.Index(names, name) != i {
			t.Errorf("event %d is called %q", i, name)
		}
	}
}
