package campaigntest

import (
	"fmt"

	"github.com/binday-game/binday/internal/rules/spell"
)

// These write the keys that only yards have: the hero's build, and the habits of enemies.

func (w *writer) yardSpell() {
	w.maybe(4, "about", `"A can."`)
	if w.random.IntN(4) == 0 {
		w.WriteString("early = true\n")
		w.WriteString(w.oneOf("", "lines_up = true\n", "way = \"right\"\n", "way = \"west\"\n"))
	}
	w.firingTrigger("spells")
	if w.random.IntN(3) == 0 {
		return
	}
	w.WriteString("[spells.large]\n")
	switch w.random.IntN(3) {
	case 0:
		w.footprint(spell.Cloud, 2)
		w.number("lasts", 2)
	case 1:
		w.footprint(spell.Drawn, 4)
	default:
		w.number("range", 5)
		w.effects(2, holder{})
	}
}

func (w *writer) firingTrigger(list string) {
	moments := [...]spell.Moment{spell.Firing, spell.Fired, spell.Hits, spell.Kills}
	if w.random.IntN(3) == 0 {
		w.trigger(list, moments[w.random.IntN(len(moments))])
	}
}

func (w *writer) habits() {
	w.maybe(4, "voice", `"fizz"`)
	w.maybe(4, "question", `"Why?"`)
	w.maybe(4, "flies", "true")
	w.maybe(2, "flees", "true")
	w.maybe(4, "count", "-3", "-1", "3")
	if w.random.IntN(3) == 0 {
		w.WriteString("[[enemies.triggers]]\non = \"acted\"\n")
		w.choice("effects", `[{ do = "steal" }]`, `[{ do = "swallow" }]`)
	}
}

// giant writes an enemy with phases, which may be large, and the spell of a pair.
func (w *writer) giant() {
	w.WriteString(`[[spells]]
name = "tether"
footprint = "between"
range = 9
element = "string"
animation = "fx.fizz"
`)
	w.effects(2, holder{})
	w.WriteString("[[enemies]]\nname = \"giant\"\nglyph = \"G\"\nsprite = \"gum\"\nhp = 9\n")
	w.fighter()
	w.number("size", 1, 2, 2, 3)
	w.takes()
	w.maybe(3, "last_spell", `"s5"`)
	w.triggers("enemies", spell.Firing, spell.Fired)
	for _, hp := range [...]int{8, 4} {
		fmt.Fprintf(&w.Builder, "[[enemies.phases]]\nname = \"Phase\"\nhp = %d\n", hp)
		w.maybe(2, "sprite", `"paper"`)
		w.maybe(2, "spells", `["s2"]`, `["s5", "tether"]`)
		w.takes()
		w.trigger("enemies.phases", spell.Phase)
	}
}

func (w *writer) build() {
	for i := range 4 {
		w.tab(i)
		w.lining(i)
	}
	const bin = "[[bins]]\nname = %q\ntitle = %[1]q\nsprite = \"bin\"\nhp = %d\n%s"
	fmt.Fprintf(&w.Builder, bin, "first", 99, w.kit)
	fmt.Fprintf(&w.Builder, bin, "second", 60, `cans = ["s5", "s4", "s3", "s2", "s1"]
tabs = ["tab3", "tab2", "tab1"]
linings = ["l3", "l2"]
`)
	w.feat()
	for range 2 {
		w.WriteString("[[missed]]\nname = \"Missed\"\nabout = \"It is harder.\"\n")
		w.number("more_threat", 1, 100)
		keys := [...]string{"more_boss_hp", "more_enemy_hp", "less_hp", "less_heal", "less_prize_heal", "sooner"}
		for _, key := range keys {
			w.maybe(3, key, "1", "20")
		}
		w.takes()
	}
}

func (w *writer) tab(index int) {
	fmt.Fprintf(&w.Builder, "[[tabs]]\nname = \"tab%d\"\nabout = \"A tab.\"\nsprite = \"paper\"\n", index)
	w.number("damage", -99, -1, 1, 1, 99)
	w.maybe(4, "reach", "1", "9")
	w.maybe(4, "sling", "1", "20")
	w.maybe(4, "wide", "true")
	w.maybe(4, "chains", "true")
	w.maybe(3, "ways", `["back"]`, "[\"ahead\", \"back\"]\nfade = 1", `["left", "right", "ahead"]`)
	w.maybe(4, "count", "-3", "1", "3")
	if w.random.IntN(3) == 0 {
		w.effects(2, holder{})
	}
	w.firingTrigger("tabs")
}

func (w *writer) lining(index int) {
	fmt.Fprintf(&w.Builder, "[[linings]]\nname = \"l%d\"\nabout = \"A lining.\"\nsprite = \"paper\"\n", index)
	fmt.Fprintf(&w.Builder, "deals = [%s]\n", w.modifier())
	w.takes()
	w.maybe(3, "counter_takes_all", "true")
	w.maybe(4, "no_prize", "true")
	if w.shoves {
		w.maybe(3, "shove", "1", "20")
	}
	if w.counterReplaces {
		w.maybe(3, "counter_keeps_can", "true")
	}
	w.triggers("linings", spell.Died, spell.Countered, spell.Summoned, spell.Phase)
}

func (w *writer) feat() {
	deed := w.oneOf("kill", "collision kill", "hazard kill", "counter", "steal", "clean yard")
	count, within := w.oneOf("1", "2", "999"), w.oneOf("turn", "yard", "run")
	if deed == "steal" || deed == "clean yard" { // the check holds these to what can be done
		count, within = "1", "run"
	}
	w.maybe(2, "feat", fmt.Sprintf("{ deed = %q, count = %s, within = %q }", deed, count, within))
}

// demos writes one for some of each sort of subject. Their scenes may not be legal to the end.
func (w *writer) demos() {
	for _, subject := range [...]string{`enemy = "e1"`, `can = "s3"`, `tab = "tab2"`, `lining = "l2"`, `tile = "t0"`} {
		if w.random.IntN(2) == 0 {
			continue
		}
		fmt.Fprintf(&w.Builder, "[[demos]]\n%s\n", subject)
		w.choice("map", `"@.b..\n....."`, `"@c.T\n...*\n.b.."`, `"@E.b.\n..*.."`+"\npack = \"p0\"")
		w.maybe(3, "cans", `["s4"]`, `["s1", "s2"]`)
		w.maybe(3, "tabs", `["tab0"]`)
		w.maybe(3, "linings", `["l1", "l3"]`)
		w.maybe(3, "hp", "1", "99")
		w.maybe(3, "beat", "2", "9")
		w.maybe(3, "boss_percent", "10", "100")
		for range 1 + w.random.IntN(2) {
			w.WriteString("[[demos.scenes]]\nsay = \"Look.\"\n")
			w.choice("play", `["wait"]`, `["east", "wait", "wait west"]`, `["south", "wait", "wait", "counter"]`)
		}
	}
}
