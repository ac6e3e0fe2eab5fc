// Package campaigntest writes campaign files at random, for tests.
package campaigntest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/spell"
)

// Random returns a campaign file that mixes every rule in unlikely ways. Many
// pass the check, and many do not.
func Random(random *rand.Rand) string { return write(&writer{random: random}) }

// InTheOpen is [Random], with less that can be hidden: sight has no limit, the hero has tried
// its cans, and nothing is dropped. It goes with [OpenMap].
func InTheOpen(random *rand.Rand) string { return write(&writer{random: random, open: true}) }

func write(w *writer) string {
	w.realTime = w.random.IntN(3) == 0
	w.WriteString("version = 1\nname = \"random\"\ntitle = \"Random\"\n")
	w.hero()
	w.rules()
	w.content()
	for range 2 {
		w.floor()
	}
	return w.String()
}

func (w *writer) content() {
	for _, name := range [...]string{"rooted", "stunned", "asleep", "poisoned", "blind"} {
		w.status(name)
	}
	for i := range 6 {
		w.spell(i)
	}
	for i := range 2 {
		w.tile(i)
	}
	w.items()
	for i := range 5 {
		w.enemy(i)
	}
}

func (w *writer) hero() {
	w.WriteString("[hero]\nname = \"hero\"\nsprite = \"bin\"\nverb = \"hit\"\n")
	if w.inYards {
		w.choice("hp", "1\nmax_hp = 99", "90\nmax_hp = 99", "99\nmax_hp = 99")
	} else {
		w.choice("hp", "1", "20", "999", "30\nmax_hp = 32", "90\nmax_hp = 999")
	}
	if !w.open {
		w.number("sight", 0, 0, 1, 7, 7)
	}
	w.number("damage", 0, 1, 1, 99)
	w.shoves = w.random.IntN(2) == 0
	fmt.Fprintln(&w.Builder, "shoves =", w.shoves)
	w.kit = "cans = " + w.oneOf(`["s0"]`, `["s1", "s0"]`, `["s0", "s1", "s2"]`) + "\n"
	if w.inYards {
		w.kit += w.oneOf("", "tabs = [\"tab0\"]\n", "tabs = [\"tab1\"]\n")
		w.kit += w.oneOf("", "linings = [\"l0\"]\n", "linings = [\"l1\", \"l0\"]\n")
	}
	w.WriteString(w.kit)
	w.takes()
	w.timed("step_turns", 1, 4)
	w.timed("grace_turns", 0, 20)
}

func (w *writer) rules() {
	w.WriteString("[rules]\n")
	if w.realTime {
		w.WriteString("real_time = true\nbeat = 40\n")
	} else {
		w.number("beat", 2, 3, 9)
		w.number("shake", 0, 1, 99)
	}
	w.timed("mark_turns", 1, 39)
	w.number("collision", 0, 1, 99)
	w.number("noise", 0, 6, 99)
	w.number("patience", 1, 10)
	w.number("pack_size", 0, 1, 4, 20)
	w.number("notice_turns", 0, 1)
	w.choice("follow", "true", "false", "false")
	w.number("clean_heal", 0, 1, 8)
	w.choice("open_doors", "true", "false")
	w.choice("late_pick_up", "true", "false")
	w.WriteString("[score]\nkill_per_hp = 10\nladder = 20\nwin = 1000\n")
}

func (w *writer) status(name string) {
	fmt.Fprintf(&w.Builder, "[[statuses]]\nname = %q\ntitle = %[1]q\nsprite = \"heart\"\nturns = 3\n", name)
	keys := []string{"no_steps = true", "no_actions = true", "damage = 1", "heal = 2", ""}
	if !w.inYards {
		keys = append(keys, "forgets = true", "sight = 1")
	}
	fmt.Fprintln(&w.Builder, w.oneOf(keys...))
	if w.random.IntN(3) == 0 {
		w.triggers("statuses")
	}
}

func (w *writer) items() {
	w.WriteString(`[[items]]
name = "paper"
sprite = "paper"
glyph = "%"
weight = 1
heal = 1
`)
	if w.inYards {
		return
	}
	w.WriteString(`score = 1
[[items]]
name = "pill"
weight = 1
statuses = ["stunned", "blind"]
labels = [{ name = "c0", glyph = "!", sprite = "paper" }, { name = "odd", glyph = "$", sprite = "paper" }]
`)
	w.WriteString(w.oneOf("", "", "", "[[items]]\nname = \"relic\"\nsprite = \"relic\"\nrelic = true\n"))
}

// Glyphs are those of a random campaign's enemies, tiles, items and cans. The enemies' come
// twice, to be drawn more often.
const Glyphs = "abcdebcdeTU%!$345"

// Map returns a small, crowded text map with some of the glyphs on it.
func Map(random *rand.Rand, glyphs string) string {
	return mapOf(random, [...]string{".", "..........#", ".......##+"}[random.IntN(3)], glyphs)
}

// OpenMap returns a [Map] for a random campaign, with no walls and nothing untried.
func OpenMap(random *rand.Rand) string { return mapOf(random, ".", "abcdebcdeTU%") }

func mapOf(random *rand.Rand, ground, glyphs string) string {
	width, height := 5+random.IntN(9), 3+random.IntN(6)
	tiles := make([]byte, width*height)
	for i := range tiles {
		tiles[i] = ground[random.IntN(len(ground))]
		if random.IntN(6) == 0 {
			tiles[i] = glyphs[random.IntN(len(glyphs))]
		}
	}
	places := random.Perm(len(tiles))
	tiles[places[0]] = '@'
	tiles[places[1]] = '>'
	return string(bytes.Join(slices.Collect(slices.Chunk(tiles, width)), []byte("\n"))) + "\n"
}

type writer struct {
	strings.Builder
	random                  *rand.Rand
	realTime, open, inYards bool
	// These are as they have been written. The kit is the hero's cans, tabs and linings.
	shoves, counterReplaces bool
	kit                     string
}

func (w *writer) oneOf(choices ...string) string { return choices[w.random.IntN(len(choices))] }

func (w *writer) choice(key string, values ...string) {
	fmt.Fprintln(&w.Builder, key, "=", w.oneOf(values...))
}

func (w *writer) number(key string, values ...int) {
	fmt.Fprintln(&w.Builder, key, "=", values[w.random.IntN(len(values))])
}

// maybe writes a key once in so many times.
func (w *writer) maybe(times int, key string, values ...string) {
	if w.random.IntN(times) == 0 {
		w.choice(key, values...)
	}
}

// timed writes a key that only real time has.
func (w *writer) timed(key string, values ...int) {
	if w.realTime {
		w.number(key, values...)
	}
}

func (w *writer) floor() {
	w.WriteString("[[floors]]\nname = \"Floor\"\nlook = \"cellar\"\n")
	if w.open {
		w.WriteString("map = '@>'\n")
		return
	}
	if w.random.IntN(2) == 0 {
		fmt.Fprintf(&w.Builder, "map = '''\n%s'''\n", Map(w.random, Glyphs))
		return
	}
	w.choice("generator", `"rooms"`, `"walker"`)
	w.number("width", 9, 16, 24, 24)
	w.number("height", 14, 18)
	w.number("rooms", 2, 6, 200)
	w.number("enemies", 0, 3, 5, 12)
	w.number("items", 0, 8)
	w.number("cans", 0, 6)
	w.number("traps", 0, 2)
	w.number("tiles", 0, 5, 500)
}

func (w *writer) spell(index int) {
	ofCans := slices.DeleteFunc(spell.Footprints(), func(f spell.Footprint) bool { return f == spell.Between })
	footprint := ofCans[w.random.IntN(len(ofCans))]
	fmt.Fprintf(&w.Builder, "[[spells]]\nname = \"s%d\"\nlabel = \"c%[1]d\"\nglyph = \"%[1]d\"\n", index)
	w.WriteString("sprite = \"can-red\"\nanimation = \"fx.fizz\"\n")
	w.footprint(footprint, 1, 3, 20)
	w.choice("reckless", "true", "false")
	if footprint == spell.Line {
		w.timed("flight_turns", 1, 3)
	}
	if footprint == spell.Cloud {
		w.number("lasts", 1, 20)
	}
	if footprint == spell.Cloud && !w.inYards {
		w.choice("smoke", "true", "false")
	}
	if (spell.Shape{Footprint: footprint}).Thrown() {
		w.choice("on_hero", "true", "false")
	}
	w.maybe(6, "chains", "true")
	w.maybe(9, "unstoppable", "true")
	w.effects(4, holder{})
	if w.inYards {
		w.yardSpell()
	}
}

func (w *writer) enemy(index int) {
	fmt.Fprintf(&w.Builder, "[[enemies]]\nname = \"e%d\"\nglyph = \"%c\"\n", index, 'a'+index)
	w.WriteString("sprite = \"gum\"\nweight = 1\n")
	var never []spell.Moment
	switch {
	case index == 0:
		never = []spell.Moment{spell.Entered, spell.Shoved, spell.Hurt, spell.Died, spell.Summoned, spell.Rammed}
		w.WriteString("brain = \"trap\"\n")
		w.rotation()
	case index == 4 && w.random.IntN(2) == 0:
		never = []spell.Moment{spell.Countered}
		w.WriteString("brain = \"prop\"\n")
		w.body()
	default:
		w.fighter()
		w.body()
		w.maybe(5, "quick", "true")
		if w.inYards {
			w.habits()
		}
	}
	w.triggers("enemies", append(never, spell.Firing, spell.Fired, spell.Phase)...)
}

func (w *writer) rotation() {
	rotations := []string{`["s3"]`, `["s4", "s5", "s0"]`, `["s1"]`}
	if w.inYards {
		rotations = append(rotations, `["tether"]`)
	}
	w.choice("spells", rotations...)
}

func (w *writer) fighter() {
	w.choice("brain", `"relentless"`, `"warrior"`, `"archer"`, `"mage"`)
	w.rotation()
	w.number("damage", 0, 1)
	w.number("step_turns", 1, 3)
	w.timed("wind_up_turns", 1, 8)
	w.timed("cooldown_turns", 1, 20)
	w.choice("boss", "true", "false", "false", "false")
}

func (w *writer) body() {
	w.number("hp", 1, 3, 6, 999)
	w.number("shield", 0, 0, 0, 2)
	w.choice("immovable", "true", "false", "false")
	w.WriteString(w.oneOf("", "", "", "slides = true\n", "stops_lines = true\n", "reflects = true\n"))
	w.takes()
	w.choice("immune", `[]`, `["rooted", "poisoned"]`, `["stunned", "asleep", "blind"]`)
	w.WriteString(w.oneOf("", "last_spell = \"s5\"\n", "last_spell = \"s2\"\n"))
	w.WriteString(w.oneOf("", "can = \"s4\"\n"))
	if !w.open {
		w.WriteString(w.oneOf("", "drops = [{ item = \"pill\", max = 9 }]\n"))
	}
}
