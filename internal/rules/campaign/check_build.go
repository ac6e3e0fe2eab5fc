package campaign

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/binday-game/binday/internal/rules/spell"
)

const (
	// Each spell is compiled with each tab.
	maxTabs   = 32
	maxBins   = 12
	maxMissed = 12
	// maxModifiers is for one entry. The hero's list also takes those of the missed collections.
	maxModifiers = 6
)

// build checks all that the hero can gather in yards, or start with.
func (k checker) build() {
	c := k.c
	k.atMost("tabs", len(c.Tabs), maxTabs)
	k.unique("tabs", ".name", k.known.tabs)
	for i, tab := range c.Tabs {
		k.tab(entryPath("tabs", i), tab)
	}
	k.unique("linings", ".name", k.known.linings)
	for i, lining := range c.Linings {
		k.lining(entryPath("linings", i), lining)
	}
	k.kit("hero", c.Hero.Cans, c.Hero.Tabs, c.Hero.Linings)
	k.bins()
	k.atMost("missed", len(c.Missed), maxMissed)
	room := maxModifiers * (1 + maxMissed)
	for i, missed := range c.Missed {
		room -= len(missed.Takes)
		path := entryPath("missed", i)
		k.modifiers(path+".takes", missed.Takes, maxModifiers)
		k.changesSomething(path, reflect.ValueOf(missed))
	}
	k.modifiers("hero.takes", c.Hero.Takes, max(maxModifiers, room))
}

// changesSomething requires a key besides those that an entry must have. An empty list is none.
func (k checker) changesSomething(path string, entry reflect.Value) {
	for field, value := range entry.Fields() {
		_, required := keyOf(field)
		if !required && !value.IsZero() && (value.Kind() != reflect.Slice || value.Len() > 0) {
			return
		}
	}
	k.fault(path, "would change nothing")
}

func (k checker) tab(path string, tab Tab) {
	k.sprite(path+".sprite", tab.Sprite)
	k.changesSomething(path, reflect.ValueOf(tab))
	k.require(!slices.Equal(tab.Ways, []string{spell.Ahead.String()}), path+".ways", "would change nothing")
	k.allKnown(path+".ways", tab.Ways, "a way", spell.VeerNames())
	k.unique(path+".ways", "", tab.Ways)
	k.require(tab.Fade == 0 || len(tab.Ways) > 1, path+".fade", "needs two ways or more")
	k.effects(path+".effects", tab.Effects, source{hasCaster: true})
	k.firingTriggers(path+".triggers", tab.Triggers)
}

// firingTriggers checks those that the hero has only while a spell fires.
func (k checker) firingTriggers(path string, triggers []Trigger) {
	k.triggers(path, triggers, false)
	for i, t := range triggers {
		moment, known := spell.MomentNamed(t.On)
		comes := slices.Contains([]spell.Moment{spell.Firing, spell.Fired, spell.Hits, spell.Kills}, moment)
		k.require(!known || comes, entryPath(path, i)+".on",
			fmt.Sprintf("is %s, which does not come as a can fires: use firing, hits, kills or fired", t.On))
	}
}

func (k checker) lining(path string, lining Lining) {
	k.sprite(path+".sprite", lining.Sprite)
	k.changesSomething(path, reflect.ValueOf(lining))
	k.require(lining.Shove == 0 || k.c.Hero.Shoves, path+".shove", "needs hero.shoves")
	k.require(!lining.CounterKeepsCan || k.c.Rules.CounterReplaces,
		path+".counter_keeps_can", "needs rules.counter_replaces")
	k.modifiers(path+".deals", lining.Deals, maxModifiers)
	k.modifiers(path+".takes", lining.Takes, maxModifiers)
	k.triggers(path+".triggers", lining.Triggers, false)
	never := []spell.Moment{spell.Died, spell.Countered, spell.Summoned, spell.Phase}
	for i, t := range lining.Triggers {
		k.require(!slices.Contains(never, t.Moment()), entryPath(path+".triggers", i)+".on",
			fmt.Sprintf("is %s, which never comes to the hero", t.On))
	}
}

func (k checker) modifiers(path string, list []Modifier, most int) {
	k.atMost(path, len(list), most)
	for i, m := range list {
		at := entryPath(path, i)
		k.knownIfGiven(at+".by", string(m.By), "a way to be hurt", texts(spell.Hurt.Kind().Means))
		k.knownIfGiven(at+".with", m.With, "the element of a spell or a trigger", k.known.elements)
		k.knownIfGiven(at+".side", string(m.Side), "a side", texts(spell.Sides()))
		changes := m.Add != 0 || m.Most > 0
		k.require(changes != m.None, at, "must have add or most, or else none")
	}
}

// kit checks what a hero starts with, besides its cans.
func (k checker) kit(path string, cans, tabs, linings []string) {
	for i, tab := range tabs {
		k.knownIfGiven(entryPath(path+".tabs", i), tab, "a tab", k.known.tabs)
	}
	k.unique(path+".tabs", "", tabs)
	k.require(len(tabs) <= len(cans), path+".tabs", "are more than its cans")
	k.allKnown(path+".linings", linings, "a lining", k.known.linings)
	k.unique(path+".linings", "", linings)
}

func (k checker) bins() {
	bins, hero := k.c.Bins, k.c.Hero
	k.atMost("bins", len(bins), maxBins)
	k.unique("bins", ".name", names(bins, func(b Bin) string { return b.Name }))
	for i, bin := range bins {
		path := entryPath("bins", i)
		k.sprite(path+".sprite", bin.Sprite)
		k.cans(path+".cans", bin.Cans)
		k.kit(path, bin.Cans, bin.Tabs, bin.Linings)
		k.feat(path+".feat", bin.Feat)
	}
	if len(bins) > 0 {
		first := bins[0]
		sameKit := slices.Equal(first.Cans, hero.Cans) && slices.Equal(first.Tabs, hero.Tabs) &&
			slices.Equal(first.Linings, hero.Linings)
		k.require(sameKit && first.HP == hero.MaxHP, "bins[0]",
			"must begin with the hero as it is written: the same cans, tabs and linings, and its max_hp for hp")
		k.require(first.Feat == Feat{}, "bins[0].feat", "cannot be given, since the first bin is always open")
	}
}
