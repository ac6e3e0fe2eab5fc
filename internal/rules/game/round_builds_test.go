package game_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
)

// payoff is some moves that go better with a can, a tab or a lining than without it.
type payoff struct {
	name, moral string
	bout
	actions string
	verdict
}

func leavesFarther(better, worse result) bool { return better.stepsTo("z") > worse.stepsTo("z") }

// In each of these, the bout has the plain can that it is measured against.
var canPayoffs = []payoff{
	{"fizz", "it goes through a body", bout{text: "@zz", cans: "swipe"}, "...E", hitsMore},
	{"spray", "it makes room", bout{text: "@z..", cans: "jab"}, "...E", leavesFarther},
	{"burst", "it needs no aim", bout{text: "z@./.z.", cans: "jab"}, "...E", hitsMore},
	{"arrow", "it outreaches fizz", bout{text: "@zzzzzzzzzzzz", cans: "fizz"}, "...E", hitsMore},
	{"lob", "it hits those beside the first", bout{text: "..z/@.z/..z", cans: "jab"}, "...E", hitsMore},
	{"ram", "it hits one body harder than fizz", bout{text: "@z........", cans: "fizz"}, "...E", dealsMore("z")},
	{"slam", "it clears the ground, as burst does not", bout{text: "..z@z..", cans: "burst"}, "...E", leavesFarther},
	{"hook", "it drags a body down a drain", bout{text: "@Oz/z..", cans: "jab"}, "...E", kills("z")},
	{"glue", "its victim misses its goes", bout{text: "@G", cans: "jab", foeHP: plenty}, "...E..", lessHarm},
	{
		"fumes", "it hurts on every turn, and spares you", bout{text: "@z", cans: "jab"}, "...E..",
		func(with, without result) bool {
			return with.count(view.Hurt) > without.count(view.Hurt) && with.harm() == 0
		},
	},
	{
		"swap", "it puts another on your mark", bout{text: "@.z/.../a..", cans: "jab", pinned: true}, "...E",
		func(with, without result) bool {
			return avoidsHarm(with, without) && with.body("z").At == image.Point{}
		},
	},
	{"blowtorch", "it lights grease", bout{text: "@%%/.z%/.%%", cans: "jab"}, "...E", brings(view.Laid)},
	{
		"dash", "it takes you off a mark and past a body", bout{text: "@z../..../a...", cans: "jab", pinned: true}, "...E",
		func(with, without result) bool {
			return avoidsHarm(with, without) && with.Hero.At.X > with.body("z").At.X
		},
	},
	{"arc", "it goes round a corner", bout{text: "@z/.z/.z", cans: "jab"}, "...E", hitsMore},
	{"wrap", "it stops the mark that follows it", bout{text: "@../.../a..", cans: "jab", pinned: true}, "...E", avoidsHarm},
	{
		"tug", "it spoils the aim of one that you do not face",
		bout{text: "@./../a.", cans: "jab", foeHP: plenty, pinned: true}, "...E", avoidsHarm,
	},
	{
		"shards", "an enemy pays to come through", bout{text: "@......G", cans: "jab", foeHP: plenty}, "...E..",
		dealsMore("garbage bag", spell.ByTile),
	},
	{
		"slick", "it sends a body farther than spray", bout{text: "@z.........", cans: "spray"}, "...E", leavesFarther,
	},
	{
		"dump", "its bale is cover for the next count",
		bout{text: "@...a", cans: "jab", foeHP: plenty, pinned: true}, "...E...W", lessHarm,
	},
	{"gust", "it blows a crowd into the wall", bout{text: ".z./@z./.z.", cans: "jab"}, "...E", hitsMore},
	{
		"banger", "it bursts at the next Beat", bout{text: "..../@..z/....", cans: "jab"}, "...E...W",
		dealsMore("z", spell.ByTrigger),
	},
	{
		"boomerang", "a kill keeps it at the front",
		bout{text: "@..y/..../..../z...", cans: "jab,blank"}, "...E...S", dealsMore("z"),
	},
	{"sparkler", "it hits the diagonals", bout{text: "z.z/.@./z.z", cans: "jab"}, "...E", hitsMore},
	{
		"bell", "it stops a mark that is about to land",
		bout{text: "@./../a.", cans: "jab", foeHP: plenty, pinned: true}, "...E", avoidsHarm,
	},
}

var tabPayoffs = []payoff{
	{"straw", "it reaches one that is too far", bout{text: "@.....z", cans: "jab"}, "...E", hitsMore},
	{"straw", "a ring reaches two steps", bout{text: "z.@.z", cans: "swipe"}, "...E", hitsMore},
	{"twin", "it hits one behind you too", bout{text: "z@z", cans: "jab"}, "...E", hitsMore},
	{"kick", "it throws you off a mark", bout{text: ".@.z/..../.a..", cans: "jab", pinned: true}, "...E", avoidsHarm},
	{
		"flat", "it deals more, and leaves a move more", bout{text: "@z", cans: "jab"}, "....E",
		func(with, without result) bool {
			return with.dealt("z") > without.dealt("z") && with.CountLength > without.CountLength
		},
	},
	{"fork", "it hits those on both sides", bout{text: "z./@z/z.", cans: "jab"}, "...E", hitsMore},
	{"funnel", "it hits those beside the line", bout{text: ".z/@z/.z", cans: "jab"}, "...E", hitsMore},
	{"plunger", "it pushes a body down a drain", bout{text: "@zO/z..", cans: "jab"}, "...E", kills("z")},
	{"ring-pull", "it draws bodies into a ring", bout{text: "z.@.z", cans: "swipe"}, "...E", hitsMore},
	{"sling", "a ring goes off in a far crowd", bout{text: "...z/@..z/...z", cans: "swipe"}, "...E", hitsMore},
	{"wire", "it goes on through touching bodies", bout{text: "@z/.z/.z", cans: "jab"}, "...E", hitsMore},
}

var liningPayoffs = []payoff{
	{"spring lid", "a shove reaches a wall that is farther", bout{text: "@z.#"}, "e", dealsMore("z")},
	{"steel rim", "a collision deals more", bout{text: "@z#"}, "e", dealsMore("z")},
	{
		"double bag", "the front can fires with a counter",
		bout{text: "@z/../a.", cans: "jab", pinned: true}, "...c", dealsMore("z"),
	},
	{"big mouth", "one counter stops two arrows", bout{text: "@.a/.../a..", pinned: true}, "...c", avoidsHarm},
	{"wellies", "glass does not hurt", bout{text: "@v.z"}, "e", avoidsHarm},
	{"wellies", "nor does a gas bottle", bout{text: "@!z"}, "e", avoidsHarm},
	{"rattle", "a kill by a shove primes the can", bout{text: "@y#/z..", cans: "jab"}, "e..S", dealsMore("z")},
	{"caddy", "a kill by a shove heals a hero who is low", bout{text: "@y#/z..", heroHP: 1}, "e", brings(view.Healed)},
	{"tin tacks", "a blow hurts its striker", bout{text: "@G"}, ".", dealsMore("garbage bag")},
	{"popper", "a kill hurts the one beside it", bout{text: "@y/.z", cans: "jab"}, "...E", dealsMore("z")},
	{"flypaper", "a collision stops the blow that would follow", bout{text: "@G#", foeHP: plenty}, "e", avoidsHarm},
	{
		"spoilsport", "one that has marked takes more",
		bout{text: "@.a", cans: "jab", foeHP: plenty, pinned: true}, "...E", dealsMore("archer"),
	},
	{"periscope", "a far body takes more", bout{text: "@....z", cans: "jab"}, "...E", dealsMore("z")},
}

// checkPayoffs plays each bout as it is, and as fit changes it.
func checkPayoffs(t *testing.T, payoffs []payoff, fit func(b *bout, name string)) {
	for _, p := range payoffs {
		t.Run(p.name+": "+p.moral, func(t *testing.T) {
			with := p.bout
			fit(&with, p.name)
			p.check(t, with.after(t, p.actions), p.after(t, p.actions))
		})
	}
}

// putFirst puts a can in place of the front one.
func (b *bout) putFirst(can string) {
	b.cans = strings.Join(append([]string{can}, list(b.cans)[1:]...), ",")
}

func TestEachCanPaysOff(t *testing.T) {
	checkPayoffs(t, canPayoffs, (*bout).putFirst)
}

func TestEachTabPaysOff(t *testing.T) {
	checkPayoffs(t, tabPayoffs, func(b *bout, name string) { b.tabs = name })
}

func TestEachLiningPaysOff(t *testing.T) {
	checkPayoffs(t, liningPayoffs, func(b *bout, name string) { b.linings = name })
}

// beyondSmall returns a map with a dummy on a tile that only a large can covers, if there is one.
func beyondSmall(large *content.Spell) (text string, exists bool) {
	size := image.Pt(campaign.YardWidth+2, campaign.YardHeight+2)
	hero := image.Pt(0, size.Y/2)
	covered := large.Small.AppendTiles(nil, spell.OpenGround{}, hero, grid.East)
	for _, p := range large.AppendTiles(nil, spell.OpenGround{}, hero, grid.East) {
		if p.In(image.Rectangle{Max: size}) && !slices.Contains(covered, p) {
			tiles := []byte(strings.Repeat(strings.Repeat(".", size.X)+"/", size.Y))
			tiles[hero.Y*(size.X+1)] = '@'
			tiles[p.Y*(size.X+1)+p.X] = 'z'
			return string(tiles), true
		}
	}
	return "", false
}

func TestEachLargeCanKeepsItsPayoffAndDealsMoreOrReachesFarther(t *testing.T) {
	for _, p := range canPayoffs {
		t.Run(p.name, func(t *testing.T) {
			small := p.bout
			small.putFirst(p.name)
			large := small
			large.large = true
			own, can := large.after(t, p.actions), large.after(t, "").Bin[0].Spell
			if !can.IsLarge() {
				t.Fatal("it has no large form")
			}
			p.check(t, own, p.after(t, p.actions))
			if own.dealt("") > small.after(t, p.actions).dealt("") {
				return
			}
			text, exists := beyondSmall(can)
			if !exists {
				t.Fatal("it does neither")
			}
			small.text, large.text = text, text
			dealsMore("z").check(t, large.after(t, "...E"), small.after(t, "...E"))
		})
	}
}

func TestNoCanTabOrLiningLacksAPayoff(t *testing.T) {
	require := func(payoffs []payoff, name string) {
		if !slices.ContainsFunc(payoffs, func(p payoff) bool { return p.name == name }) {
			t.Errorf("%s needs a test of its payoff", name)
		}
	}
	round := roundAsShipped(t)
	for _, index := range round.Cans() {
		require(canPayoffs, round.Spells[index].Name)
	}
	for _, tab := range round.Tabs {
		require(tabPayoffs, tab.Name)
	}
	for _, lining := range round.Linings {
		require(liningPayoffs, lining.Name)
	}
}
