package campaigntest

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// InYards is [Random] for a campaign of yards.
func InYards(random *rand.Rand) string {
	w := &writer{random: random, open: true, inYards: true}
	w.WriteString("version = 1\nname = \"random\"\ntitle = \"Random\"\n")
	w.hero()
	w.yardRules()
	w.content()
	w.giant()
	w.build()
	for i := range 3 {
		fmt.Fprintf(&w.Builder, "[[packs]]\nname = \"p%d\"\n", i)
		w.choice("enemies", `["e1"]`, `["e2", "e3"]`, `["e3", "e3"]`)
	}
	w.WriteString("[[outlines]]\nname = \"Outline\"\n")
	w.choice("map", `".....\n.....\n....."`, `"-.......\n........\n...#....\n........"`, `"....\n....\n.U..\n....\n...."`)
	for i := range 3 {
		fmt.Fprintf(&w.Builder, "[[pieces]]\nname = \"Piece %d\"\nlandmark = %t\n", i, i == 0)
		w.choice("map", `"T"`, `"U"`, `"a.a"`, `"#"`, `"T-\n-T"`, `"NE\nWS"`, `"EEE"`, `"a"`)
	}
	for range 3 {
		w.yard()
	}
	w.demos()
	return w.String()
}

func (w *writer) yardRules() {
	w.WriteString("[rules]\n")
	w.number("beat", 2, 3, 4, 9)
	w.number("shake", 0, 1, 99)
	w.number("collision", 0, 2, 99)
	w.number("counter_bonus", 0, 1)
	w.counterReplaces = w.random.IntN(3) > 0
	fmt.Fprintln(&w.Builder, "counter_replaces =", w.counterReplaces)
	w.WriteString("[yards]\n")
	w.number("choices", 1, 2)
	w.number("most_enemies", 2, 3, 7)
	w.number("hatch_damage", 0, 1, 99)
	w.number("rewinds", 0, 1, 3)
	w.number("heal", 0, 1)
	w.number("prize_heal", 0, 3)
	w.number("recycle", 0, 1, 99)
	w.maybe(3, "boss_percent", "10", "2000")
	w.maybe(2, "prize_odds", "{ large = 1 }", "{ tab = 3, lining = 1 }", "{ can = 1, heal = 1000 }")
	w.choice("prize_cans", "[]", `["s3"]`, `["s0", "s4", "s5"]`)
	w.choice("waves", "[{ percent = 100 }]", "[{ percent = 1 }, { after = 1, percent = 99 }]",
		"[{ percent = 40 }, { after = 1, percent = 30 }, { after = 2, percent = 30 }]")
	w.WriteString("[[tiles]]\nname = \"belt\"\narrows = \"NESW\"\nsprite = \"paper\"\nwalk = true\nshoot = true\n")
	w.maybe(2, "fixed", "true")
	w.WriteString("triggers = [{ on = \"acted\", effects = [{ do = \"push\" }] }]\n")
}

func (w *writer) yard() {
	w.WriteString("[[floors]]\nname = \"Yard\"\nlook = \"cellar\"\n")
	if w.random.IntN(3) == 0 {
		w.number("linings", 1, 3)
		w.maybe(2, "chute", "1", "3")
	}
	if w.random.IntN(2) == 0 {
		w.number("threat", 1, 1, 5, 20, 999)
		w.number("pieces", 0, 2, 9)
		w.maybe(2, "newcomers", "1", "20")
		return
	}
	rows := []string{w.oneOf("@.E*..", "@%3*.."), w.oneOf(".a.*.b", "c.N*.b"), w.oneOf("T.....", "..U...")}
	if w.random.IntN(2) == 0 {
		rows = []string{w.oneOf("@3.*...", "@.E*.U."), w.oneOf("...*G..", "..a*G.."), "b......", "U......", ".T.UU.."}
	}
	fmt.Fprintf(&w.Builder, "map = '''\n%s\n'''\n", strings.Join(rows, "\n"))
	w.maybe(2, "title", `"Lair"`)
	w.WriteString(w.oneOf("", "", "packs = [\"p0\"]\n", "packs = [\"p0\", \"p1\", \"p2\"]\nevery = 1\n"))
}
