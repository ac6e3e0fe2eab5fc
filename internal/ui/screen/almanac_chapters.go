package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/runs/progress"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// unmetLabel stands for the name of what has not been met.
const unmetLabel = "???"

// chapter is some articles, with those that are known first.
type chapter struct {
	title string
	// pending is said of what is not known, as in "3 to meet".
	pending  string
	articles []article
}

// article is an entry, and what its demonstration shows. That is the zero Subject if it has none.
type article struct {
	AlmanacEntry
	subject campaign.Subject
	// more is too long for its page, and is told only in full.
	more string
}

func (c chapter) known() (count int) {
	for _, a := range c.articles {
		if a.Known {
			count++
		}
	}
	return count
}

// left says how many of its articles are still to come.
func (c chapter) left() string {
	if left := len(c.articles) - c.known(); left > 0 {
		return fmt.Sprintf("%d still to %s", left, c.pending)
	}
	return "None left to " + c.pending
}

// compiler writes a campaign's chapters, as far as a player has got.
type compiler struct {
	*content.Rules
	record progress.Record
	// openAll is the setting.
	openAll bool
}

// chapters leaves out those that would be empty.
func (c compiler) chapters() []chapter {
	isEnemy := func(kind *content.Creature) bool { return kind.Brain != nil && !kind.Boss }
	isBoss := func(kind *content.Creature) bool { return kind.Brain != nil && kind.Boss }
	isScenery := func(kind *content.Creature) bool { return kind.Brain == nil }
	all := []chapter{
		{"Enemies", "meet", c.creatures(isEnemy)},
		{"Bosses", "meet", c.creatures(isBoss)},
		{"Cans", "find", c.cans()},
		{"Tabs", "find", c.tabs()},
		{"Linings", "find", c.linings()},
		{"Terrain", "find", append(c.tiles(), c.creatures(isScenery)...)},
		{"Bins", "open", c.bins()},
		{"Missed", "open", c.missed()},
	}
	for i := range all {
		known := slices.DeleteFunc(slices.Clone(all[i].articles), func(a article) bool { return !a.Known })
		unknown := slices.DeleteFunc(all[i].articles, func(a article) bool { return a.Known })
		all[i].articles = slices.Concat(known, unknown)
	}
	return slices.DeleteFunc(all, func(c chapter) bool { return len(c.articles) == 0 })
}

var progressKinds = map[campaign.Sort]progress.Kind{
	campaign.EnemySort: progress.Enemy, campaign.CanSort: progress.Can, campaign.TabSort: progress.Tab,
	campaign.LiningSort: progress.Lining, campaign.TileSort: progress.Terrain,
}

// article keeps only the sprite of a thing that has not been met, and says where to look for it.
func (c compiler) article(sort campaign.Sort, name string, about narrate.Entry, where string) article {
	if !c.openAll && !c.record.Has(progressKinds[sort], name) {
		unmet := narrate.Entry{Title: "Not met yet", Text: where, Symbol: symbol.Symbol{Sprite: about.Sprite}}
		return article{AlmanacEntry: AlmanacEntry{Entry: unmet, Label: unmetLabel}}
	}
	entry := AlmanacEntry{Entry: about, Label: narrate.Capital(name), Known: true}
	return article{AlmanacEntry: entry, subject: campaign.Subject{Sort: sort, Name: name}}
}

func (c compiler) creatures(wanted func(*content.Creature) bool) (all []article) {
	for i, kind := range c.Enemies {
		if !wanted(kind) {
			continue
		}
		a := c.article(campaign.EnemySort, kind.Name, narrate.Enemy(c.Campaign, kind), c.haunt(c.Campaign.Enemies[i]))
		if a.Known {
			a.Lead = kind.Question
			a.Text, a.more = narrate.EnemyInParts(c.Campaign, kind)
		}
		if a.Known && !kind.Boss {
			a.Text, a.more = strings.TrimSpace(a.Text+" "+a.more), ""
		}
		all = append(all, a)
	}
	return all
}

const inSomeYard = "It is somewhere in the yards."

// haunt says where an enemy may be met.
func (c compiler) haunt(enemy campaign.Enemy) string {
	hasIt := func(pack campaign.Pack) bool { return slices.Contains(pack.Enemies, enemy.Name) }
	switch {
	case enemy.Boss && !slices.ContainsFunc(c.Campaign.Packs, hasIt):
		return "It waits in a yard of its own."
	case enemy.LastFloor > 0:
		return fmt.Sprintf("It can turn up from yard %d to yard %d.", max(1, enemy.FirstFloor), enemy.LastFloor)
	case enemy.FirstFloor > 0:
		return fmt.Sprintf("It can turn up from yard %d on.", enemy.FirstFloor)
	}
	return inSomeYard
}

func (c compiler) cans() (all []article) {
	for _, index := range c.Campaign.Cans() {
		can := c.Spells[index]
		about := narrate.Spell(c.Campaign, can)
		if can.Large != nil {
			about.Text += " " + narrate.Enlarged(c.Campaign, can)
		}
		if c.record.Has(progress.LargeCan, can.Name) {
			about.Text += " You have had it large."
		}
		a := c.article(campaign.CanSort, can.Name, about, c.sourceOf(can))
		if a.Known {
			a.Lead = can.About
		}
		all = append(all, a)
	}
	return all
}

const withABin = "A bin may start with it."

// sourceOf says how a can may be come by.
func (c compiler) sourceOf(can *content.Spell) string {
	won := slices.Contains(c.Yards.PrizeCans, can)
	stolen := slices.ContainsFunc(c.Enemies, func(kind *content.Creature) bool { return kind.Can == can })
	switch {
	case won && stolen:
		return "It can be a prize, or be stolen by a counter."
	case won:
		return "It can be a prize."
	case stolen:
		return "It can be stolen by a counter."
	}
	return withABin
}

func (c compiler) tabs() (all []article) {
	for _, tab := range c.Tabs {
		about := narrate.Tab(tab)
		about.Text = narrate.TabRule
		a := c.article(campaign.TabSort, tab.Name, about, "It can be a prize.")
		if a.Known {
			a.Lead = tab.About
		}
		all = append(all, a)
	}
	return all
}

func (c compiler) linings() (all []article) {
	for _, lining := range c.Linings {
		source := "It can be a prize."
		if lining.NoPrize {
			source = withABin
		}
		all = append(all, c.article(campaign.LiningSort, lining.Name, narrate.Lining(lining), source))
	}
	return all
}

func (c compiler) tiles() (all []article) {
	var names []string // a tile with arrows is listed for each
	for _, tile := range c.Tiles {
		if tile.Own && !slices.Contains(names, tile.Name) {
			names = append(names, tile.Name)
			about := narrate.Tile(c.Campaign, tile)
			about.Title = narrate.Capital(tile.Name)
			all = append(all, c.article(campaign.TileSort, tile.Name, about, inSomeYard))
		}
	}
	return append(all, c.article(campaign.TileSort, c.Yards.Hatch.Name, narrate.Hatches(c.Rules), inSomeYard))
}

func (c compiler) bins() (all []article) {
	for _, bin := range c.Campaign.Bins {
		entry := AlmanacEntry{
			Label: bin.Title, Known: c.openAll || c.record.IsOpen(bin),
			Done: c.record.Towards(bin.Feat), Goal: int(bin.Feat.Count),
		}
		entry.Title, entry.Symbol = fmt.Sprintf("%s, %d HP", bin.Title, bin.HP), symbol.Hero(bin.Sprite)
		kit := strings.Join(slices.Concat(bin.Cans, bin.Tabs, bin.Linings), ", ")
		entry.Text = strings.TrimSpace(bin.About + " It starts with " + kit + ".")
		switch {
		case !entry.Known:
			entry.Title = bin.Title + ", locked"
			entry.Lead = "To open it: " + bin.Feat.String()
			entry.Text = fmt.Sprintf("Your best so far is %d of %d.", entry.Done, entry.Goal)
		case entry.Goal > 0 && entry.Done == entry.Goal:
			entry.Lead = "Done: " + bin.Feat.String()
		}
		entry.Text += c.winsOf(bin)
		all = append(all, article{AlmanacEntry: entry})
	}
	return all
}

// winsOf starts with a space, unless the bin has never won.
func (c compiler) winsOf(bin campaign.Bin) string {
	missed, won := c.record.MostMissedWon(c.Campaign, bin)
	switch {
	case !won:
		return ""
	case missed == 0:
		return " You have won with it."
	}
	return " You have won with it at " + narrate.Count(missed, "missed collection") + "."
}

func (c compiler) missed() (all []article) {
	open := c.record.MissedOpen(c.Campaign)
	for i, missed := range c.Campaign.Missed {
		entry := AlmanacEntry{Label: missed.Name, Known: c.openAll || i < open, Number: i + 1, Lead: missed.About}
		entry.Title = fmt.Sprintf("Missed collection %d: %s", i+1, missed.Name)
		entry.Text = "A missed collection is a handicap, and is added to all those before it."
		switch {
		case !entry.Known && i == 0:
			entry.Text += " To open this one, win a run."
		case !entry.Known:
			entry.Text += " To open this one, win with " + narrate.Count(i, "missed collection") + "."
		}
		all = append(all, article{AlmanacEntry: entry})
	}
	return all
}
