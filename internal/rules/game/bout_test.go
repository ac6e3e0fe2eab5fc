package game_test

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/testkit/gametest"
)

// shippedRound must not be changed.
var shippedRound = sync.OnceValues(func() (*campaign.Campaign, error) { return campaign.Builtin(campaign.Round) })

// The tests' own cans keep their numbers, however the Round is tuned.
const (
	plenty    = campaign.MaxYardHP
	jabDamage = 2
	testCans  = `spells = [
  { name = "blank", label = "blank", footprint = "self", effects = [{ do = "heal", amount = 1, target = "foes" }] },
  { name = "jab", label = "jab", footprint = "line", range = 5, effects = [{ do = "damage", amount = 2 }] },
  { name = "swipe", label = "swipe", footprint = "ring", effects = [{ do = "damage", amount = 2 }] },
  { name = "wallop", label = "wallop", footprint = "line", range = 5, effects = [{ do = "damage", amount = 99 }] },
]`
)

// bout is a fight in the Round on a text map. The hero has plenty of HP, and so has the dummy z.
type bout struct {
	text string
	// cans, tabs and linings are names with commas between. With no cans, the hero has a blank.
	cans, tabs, linings string
	// large has the hero first win the large form of its front can. No other may have one.
	large bool
	// foeHP, if set, is that of all but the bosses, the props and the dummies.
	foeHP, heroHP int32
	// pinned keeps enemies from taking steps, so that their ranges do not decide where they stand.
	pinned bool
	// more is TOML, whose spells, tabs, linings and enemies are added unchecked.
	more string
}

func list(names string) []string {
	return strings.FieldsFunc(names, func(r rune) bool { return r == ',' })
}

func extend(t *testing.T, c *campaign.Campaign, text string) {
	t.Helper()
	var more campaign.Campaign
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&more); err != nil {
		t.Fatal(err)
	}
	c.Spells = slices.Concat(c.Spells, more.Spells)
	c.Tabs = slices.Concat(c.Tabs, more.Tabs)
	c.Linings = slices.Concat(c.Linings, more.Linings)
	c.Enemies = slices.Concat(c.Enemies, more.Enemies)
}

func roundAsShipped(t *testing.T) *campaign.Campaign {
	t.Helper()
	c, err := shippedRound()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func floorOf(text string) campaign.Floor {
	return campaign.Floor{Map: strings.ReplaceAll(text, "/", "\n")}
}

// setup has only as much of the Round as it needs, since the rest is slow to compile.
func (b bout) setup(t *testing.T) game.Setup {
	t.Helper()
	c := *roundAsShipped(t)
	c.Packs, c.Outlines, c.Pieces = nil, nil, nil
	c.Statuses = slices.Clone(c.Statuses)
	c.Yards.MostEnemies = 20
	c.Floors = []campaign.Floor{floorOf(b.text)}
	c.Hero.HP, c.Hero.MaxHP = cmp.Or(b.heroHP, plenty), plenty
	c.Hero.Cans, c.Hero.Tabs, c.Hero.Linings = list(cmp.Or(b.cans, "blank")), list(b.tabs), list(b.linings)
	extend(t, &c, testCans)
	extend(t, &c, b.more)
	c.Tabs = slices.DeleteFunc(c.Tabs, func(tab campaign.Tab) bool { return !slices.Contains(c.Hero.Tabs, tab.Name) })
	for i := range c.Enemies {
		if enemy := &c.Enemies[i]; !enemy.IsScenery() && !enemy.Boss {
			enemy.HP = cmp.Or(b.foeHP, enemy.HP)
		}
	}
	setup := withDummies(game.Setup{Campaign: &c})
	z := &c.Enemies[len(c.Enemies)-1]
	z.HP = plenty
	for i := 0; i < len(c.Enemies) && b.pinned; i++ {
		c.Enemies[i].Triggers = slices.Concat(c.Enemies[i].Triggers, z.Triggers)
	}
	if b.large {
		c.Floors = slices.Insert(c.Floors, 0, floorOf("@y"))
		c.Yards.PrizeOdds = campaign.PrizeOdds{Large: 1}
	}
	return setup
}

func (b bout) start(t *testing.T) *game.Game {
	t.Helper()
	g := gametest.Start(t, b.setup(t))
	if b.large {
		do(t, g, "east", "prize 1", "yard 1")
	}
	return g
}

// result is how a bout stands, with all that has happened in it.
type result struct {
	*view.View
	events []view.Event
}

func (b bout) after(t *testing.T, actions string) result {
	t.Helper()
	return resultOf(t, b.start(t), actions)
}

func resultIn(t *testing.T, setup game.Setup, actions string) result {
	t.Helper()
	return resultOf(t, gametest.Start(t, setup), actions)
}

func resultOf(t *testing.T, g *game.Game, actions string) (r result) {
	t.Helper()
	for _, letter := range actions {
		r.events = append(r.events, play(t, g, string(letter))...)
	}
	r.View = g.View()
	return r
}

func (r result) String() string {
	facts := []string{draw(r.Rules.Campaign, r.View), fmt.Sprint("harm ", r.harm())}
	for _, enemy := range r.Enemies {
		facts = append(facts, fmt.Sprintf("%s %d/%d", enemy.Kind, enemy.HP, enemy.MaxHP))
	}
	return strings.Join(facts, ", ")
}

func meansOf(hurt view.Event) spell.Means {
	switch {
	case hurt.Type == view.Struck:
		return spell.ByBlow
	case hurt.Tile != nil:
		return spell.ByTile
	case hurt.Spell != nil:
		return hurt.Spell.Means()
	}
	return spell.ByCollision
}

// damage sums that of some events, by any of some means or else by all.
func damage(events []view.Event, counts func(view.Event) bool, by []spell.Means) (sum int) {
	for _, e := range events {
		if counts(e) && (len(by) == 0 || slices.Contains(by, meansOf(e))) {
			sum += e.Amount
		}
	}
	return sum
}

// harm is the damage that the hero has taken.
func (r result) harm(by ...spell.Means) int { return damage(r.events, view.Event.HurtsHero, by) }

// dealt is the damage that a kind of enemy has taken, or with no name, that all have.
func (r result) dealt(kind string, by ...spell.Means) int {
	return damage(r.events, func(e view.Event) bool {
		return e.Type == view.Hurt && !e.HurtsHero() && cmp.Or(kind, e.Subject.Kind) == e.Subject.Kind
	}, by)
}

// wounded counts the living enemies that have lost HP.
func (r result) wounded() (count int) {
	for _, enemy := range r.Enemies {
		if enemy.HP < enemy.MaxHP {
			count++
		}
	}
	return count
}

func (r result) count(what view.EventType) int { return len(ofType(r.events, what)) }

func (r result) saw(what view.EventType) bool { return r.count(what) > 0 }

func (r result) killed(kind string) bool {
	return slices.ContainsFunc(ofType(r.events, view.Died), func(e view.Event) bool { return e.Subject.Kind == kind })
}

// body returns the first living enemy of a kind, or else a zero one.
func (r result) body(kind string) view.Body {
	for _, enemy := range r.Enemies {
		if enemy.Kind == kind {
			return enemy
		}
	}
	return view.Body{}
}

// stepsTo returns how far from the hero that enemy is.
func (r result) stepsTo(kind string) int { return view.Distance(r.Hero.At, r.body(kind).At) }

func (r result) tileAt(x, y int) string { return r.Terrain.At(image.Pt(x, y)).Name }

// refuses checks that an action is not legal, and why.
func refuses(t *testing.T, g *game.Game, name, why string) {
	t.Helper()
	action, _ := view.ParseAction(name)
	_, foreseen := game.NewForecaster(g.View()).Preview(action)
	if _, err := g.Do(action); !strings.Contains(fmt.Sprint(err), why) || foreseen == nil {
		t.Errorf("%s gives %v, and its preview %v", name, err, foreseen)
	}
}

// A verdict says whether one way for a bout to go is better than another.
type verdict func(better, worse result) bool

func avoidsHarm(better, worse result) bool { return better.harm() == 0 && worse.harm() > 0 }

func lessHarm(better, worse result) bool { return better.harm() < worse.harm() }

func hitsMore(better, worse result) bool { return better.wounded() > worse.wounded() }

func dealsMore(kind string, by ...spell.Means) verdict {
	return func(better, worse result) bool { return better.dealt(kind, by...) > worse.dealt(kind, by...) }
}

func kills(kind string) verdict {
	return func(better, worse result) bool { return better.killed(kind) && !worse.killed(kind) }
}

func avoidsHarmBy(by spell.Means) verdict {
	return func(better, worse result) bool { return better.harm(by) == 0 && worse.harm(by) > 0 }
}

func avoids(what view.EventType) verdict {
	return func(better, worse result) bool { return !better.saw(what) && worse.saw(what) }
}

func brings(what view.EventType) verdict {
	return func(better, worse result) bool { return better.saw(what) && !worse.saw(what) }
}

func both(first, second verdict) verdict {
	return func(better, worse result) bool { return first(better, worse) && second(better, worse) }
}

func (v verdict) check(t *testing.T, better, worse result) {
	t.Helper()
	if !v(better, worse) {
		t.Errorf("this is no better:\n%v\nthan this:\n%v", better, worse)
	}
}
