package pipe_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

type body struct {
	ID, X, Y, HP int
	Kind         string
}

// reply is any line of the pipe's, as a client would read it.
type reply struct {
	Error, Outcome, Phase    string
	Floor                    int
	Hero                     body
	Legal, Map               []string
	Enemies, Props, Features []body
	Cans, Linings            json.RawMessage
	Offers                   []struct {
		Action                   string
		Map                      []string
		Hero                     body
		Enemies, Props, Features []body
	}
	Preview struct {
		HP                        int
		Leaves                    bool
		Cans, Linings             json.RawMessage
		Moves, Arrivals, Features []body
	}
}

type client struct {
	t       *testing.T
	send    io.Writer
	answers *bufio.Scanner
}

func connect(t *testing.T, setup game.Setup) *client {
	in, send := io.Pipe()
	receive, out := io.Pipe()
	go func() { out.CloseWithError(serve(setup, in, out)) }()
	t.Cleanup(func() { send.CloseWithError(receive.Close()) })
	answers := bufio.NewScanner(receive)
	answers.Buffer(nil, 1<<20)
	return &client{t, send, answers}
}

func (c *client) read() (r reply) {
	c.t.Helper()
	if !c.answers.Scan() {
		c.t.Fatal("no answer: ", c.answers.Err())
	}
	err := json.Unmarshal(c.answers.Bytes(), &r)
	if err != nil || r.Error != "" || strings.Contains(c.answers.Text(), ":null") {
		c.t.Fatal(err, c.answers.Text())
	}
	return r
}

func (c *client) ask(line string) reply {
	c.t.Helper()
	if _, err := fmt.Fprintln(c.send, line); err != nil {
		c.t.Fatal(err)
	}
	return c.read()
}

// finish plays a run to its end, and holds each turn to its preview or its offer. A client that
// repeats itself can dodge an archer for ever, so in a fight that drags on it only waits.
func (c *client) finish(pick func(legal []string) string) (last reply) {
	const patience, longest = 60, 2000
	now := c.read()
	for turns, began := 0, 0; now.Outcome == "playing"; turns++ {
		if turns == longest {
			c.t.Fatalf("the run has not ended after %d turns", turns)
		}
		action := pick(now.Legal)
		if now.Phase == "choice" {
			began = turns
		} else if turns > began+patience {
			action = "wait"
		}
		foreseen := c.ask("preview " + action)
		next := c.ask(action)
		c.checkPreview(action, now, foreseen, next)
		c.checkOffers(action, now, next)
		now = next
	}
	return now
}

func (c *client) checkPreview(action string, now, foreseen, next reply) {
	p := foreseen.Preview
	if p.HP != next.Hero.HP || p.Leaves != (now.Phase == "fight" && next.Phase == "choice") {
		c.t.Fatalf("the preview of %s was %+v, and then came %+v", action, p, next)
	}
	if now.Phase == "choice" && (!slices.Equal(p.Cans, next.Cans) || !slices.Equal(p.Linings, next.Linings)) {
		c.t.Fatalf("the preview of %s had %s %s, and then came %s %s", action, p.Cans, p.Linings, next.Cans, next.Linings)
	}
	if now.Phase != "fight" || action == "rewind" {
		return
	}
	places := map[int][2]int{}
	for _, b := range slices.Concat([]body{now.Hero}, now.Enemies, now.Props, p.Arrivals, p.Moves) {
		places[b.ID] = [2]int{b.X, b.Y}
	}
	for _, b := range slices.Concat([]body{next.Hero}, next.Enemies, next.Props) {
		if places[b.ID] != [2]int{b.X, b.Y} {
			c.t.Fatalf("after %s, %+v is not where %+v put it", action, b, p)
		}
	}
	for _, f := range next.Features {
		if !slices.Contains(now.Features, f) && !slices.Contains(p.Features, f) {
			c.t.Fatalf("after %s, %+v was not foreseen", action, f)
		}
	}
}

func (c *client) checkOffers(action string, now, next reply) {
	var actions []string
	for _, o := range now.Offers {
		actions = append(actions, o.Action)
		if o.Action != action || !strings.HasPrefix(action, "yard") {
			continue
		}
		offered := reply{Map: o.Map, Hero: o.Hero, Enemies: o.Enemies, Props: o.Props, Features: o.Features}
		got := reply{Map: next.Map, Hero: next.Hero, Enemies: next.Enemies, Props: next.Props, Features: next.Features}
		if !reflect.DeepEqual(offered, got) || next.Floor != now.Floor+1 {
			c.t.Fatalf("%s offered %+v, and gave %+v", action, offered, next)
		}
	}
	if now.Phase == "choice" && !slices.Equal(actions, now.Legal) || now.Phase == "fight" && actions != nil {
		c.t.Fatalf("in a %s, %q are legal and %q on offer", now.Phase, now.Legal, actions)
	}
}

// trapped is a yard that the first Beat clears, whichever way the hero then faces.
var trapped = gametest.Yard{Map: "@b"}

func TestAClientThatOnlyPicksFromLegalFinishesARunAsPreviewed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pickers := map[string]func([]string) string{
		"first":  func(legal []string) string { return legal[0] },
		"last":   func(legal []string) string { return legal[len(legal)-1] },
		"random": func(legal []string) string { return legal[random.IntN(len(legal))] },
	}
	seeds := uint64(12)
	if testing.Short() {
		seeds = 1
	}
	for name, pick := range pickers {
		for seed := range seeds {
			setup := gametest.RoundOfYards(t, 3, trapped)
			setup.Seed = seed
			if last := connect(t, setup).finish(pick); last.Floor < 2 || len(last.Legal) > 0 {
				t.Errorf("the %s client ended seed %d with %+v", name, seed, last)
			}
		}
	}
}

func TestPreviewsHoldOnEveryTerrain(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	yard := gametest.Yard{Map: "*.!%%b/O@b%%t/EEvH.*/a.OO..", Packs: []string{"Leftovers"}}
	for range 4 {
		connect(t, gametest.RoundOfYards(t, 0, yard)).finish(func(legal []string) string {
			return legal[random.IntN(len(legal))]
		})
	}
}

func TestAYardsStateHasItsTerrainAndWaves(t *testing.T) {
	yard := gametest.Yard{Map: "@O%S*/#!t.G", Packs: []string{"A Lookout"}}
	first := converse(t, gametest.RoundOfYards(t, 1, yard), "")[0]
	mustSay(t, first, `"floor":1`, `"phase":"fight","floors":2`, `"offers":[]`, `"stolen":[],"rewinds":1`,
		`"rank":{"yards":0,"hp":0,"turns":0}`, `"map":[". ...","#...."]`, `"hatches":[{"x":4,"y":0}]`,
		`"kind":"drain","walk":false`, `"shoot":true,"slippery":true}`, `"shoot":true,"way":"south"}`,
		`"kind":"gas bottle"`, `"kind":"vent"`,
		`"packs":["A Lookout"],"enemies":[{"kind":"archer","x":4,"y":0,"in":`)
}

func TestAHatchIsAThreatAndCanBeHeld(t *testing.T) {
	yard := gametest.Yard{Map: "@*.#G", Packs: []string{"A Lookout"}}
	all := strings.Join(converse(t, gametest.RoundOfYards(t, 0, yard), "east\n"+strings.Repeat("wait\n", 20)), "\n")
	mustSay(t, all, `{"x":1,"y":0,"type":"hatch","source":-1,"in":1`, `"subject":0,"x":1,"y":0,"kind":"archer"}`,
		`"type":"hold"`, `"delayed":true`, `"type":"arrive"`, `"kind":"archer","from":{"x":1,"y":0}}`)
}

func TestRewindIsAnAction(t *testing.T) {
	lines := converse(t, gametest.RoundOnMap(t, ".@G"), "rewind\nwait\npreview rewind\n Rewind \nwait\nrewind\n")
	mustSay(t, lines[1], "illegal_action", "nothing to rewind")
	mustSay(t, lines[2], `"rewind"]`, `"type":"hit"`, `"object":0,"from":{"x":2,"y":0}`)
	mustSay(t, lines[3], `{"preview":{"hp":10,"harm":0,"outcome":"playing","leaves":false,"aim":[]`)
	mustSay(t, lines[4], `"turn":2`, `"hp":10`, `"beat_in":4`, `"rewinds":0`, `"type":"rewind"`)
	mustSay(t, lines[6], "illegal_action", "no rewind left")
}

// steal clears its yard with a counter.
const steal = "wait\nwait\nwait\ncounter east\n"

func TestOffersDescribeTheChoices(t *testing.T) {
	setup := gametest.RoundOfYards(t, 2, gametest.Yard{Map: "@...a"})
	lines := converse(t, setup, steal+"  KEEP  1\t2 \nOrder 2 1 3\nYARD 2\n")
	mustSay(t, lines[4], `"phase":"choice"`, `"type":"clear"`, `"rank":{"yards":1,"hp":10,"turns":4}`,
		`"stolen":[{"label":"green"`, `{"action":"yard 2","type":"yard","name":"`, `"waves":[{"wave":1,"after":0,"packs":["`,
		`{"action":"keep 1 2","type":"keep","can":{"label":"green"`, `"slot":2,"replaces":{"label":"blue"`,
		`{"action":"order 3 1 2","type":"order","cans":[{"label":"yellow"`)
	mustSay(t, lines[5], `"type":"keep","text":`, `"amount":2,"spell":"arrow"`)
	mustSay(t, lines[6], `"cans":[{"label":"green"`, `"type":"order","text":`)
	mustSay(t, lines[7], `"floor":2`, `"phase":"fight"`, `"type":"begin"`, `"stolen":[]`)
}

func TestABadLineBetweenYardsChangesNothing(t *testing.T) {
	const unknown, illegal = `"code":"unknown_action"`, `"code":"illegal_action"`
	cases := [][3]string{
		{"yard 9", illegal, "no such yard"}, {"yard 0", illegal, "no such yard"}, {"yard -1", illegal, "no such yard"},
		{"preview yard 3", illegal, "no such yard"}, {"keep 2 1", illegal, "no such stolen can"},
		{"keep 1 4", illegal, "slot"}, {"order 1 1 2", illegal, "each slot"}, {"order 2 1", illegal, "each slot"},
		{"order 1 2 3", illegal, "order that is new"}, {"east", illegal, "choose the next"},
		{"rewind", illegal, "choose the next"}, {"keep", unknown, "keep N SLOT"}, {"yard", unknown, "yard N"},
		{"yard one", unknown, "yard N"}, {"order 1 2 259", unknown, "each slot"}, {"prize 1 2", unknown, "prize SLOT"},
	}
	var bad []string
	for _, c := range cases {
		bad = append(bad, c[0])
	}
	input := "yard 1\n" + steal + strings.Join(bad, "\n") + "\nyard 1\n"
	lines := converse(t, gametest.RoundOfYards(t, 2, gametest.Yard{Map: "@...a"}), input)
	mustSay(t, lines[1], illegal, "only between yards")
	for i, c := range cases {
		mustSay(t, lines[6+i], c[1], c[2])
	}
	mustSay(t, lines[len(lines)-1], `"turn":5,"floor":2`)
}

func TestOtherCampaignsKnowNothingOfYards(t *testing.T) {
	lines := converse(t, gametest.BinDayOnMap(t, "@.G"), "rewind\nyard 1\npreview order 2 1 3\npreview east\neast\n")
	for _, line := range lines[1:4] {
		mustSay(t, line, `"code":"unknown_action"`, "counter or take N")
	}
	for _, field := range []string{`"phase"`, `"offers"`, `"from"`, `"moves"`, `"features"`} {
		if all := strings.Join(lines, "\n"); strings.Contains(all, field) {
			t.Errorf("%s is in %s", field, all)
		}
	}
}
