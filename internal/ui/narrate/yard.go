package narrate

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Rank words one, as in "7 yards, 4 HP, 212 turns". A lost run has no HP to tell of.
func Rank(rank view.Rank) string {
	if rank.HP == 0 {
		return Count(rank.Yards, "yard") + ", " + Count(rank.Turns, "turn")
	}
	return fmt.Sprintf("%s, %d HP, %s", Count(rank.Yards, "yard"), rank.HP, Count(rank.Turns, "turn"))
}

// Score is a run's score for a person to read: a number, or in a campaign of yards its rank.
func Score(rules *campaign.Campaign, score int) string {
	switch {
	case !rules.HasYards():
		return strconv.Itoa(score)
	case score <= 0:
		return Count(0, "yard")
	}
	return Rank(view.RankOf(score))
}

// Prize describes what clearing a yard wins. Its title is enough by itself: "Arrow" or "3 HP".
func Prize(rules *campaign.Campaign, prize view.Prize) Entry {
	switch {
	case prize.Can != nil:
		return Spell(rules, prize.Can)
	case prize.Tab != nil:
		entry := Tab(prize.Tab)
		entry.Title += " tab"
		return entry
	case len(prize.Linings) == 1:
		entry := Lining(prize.Linings[0])
		entry.Title += " lining"
		return entry
	case len(prize.Linings) > 0:
		text := "You choose " + LiningNames(prize.Linings, "or") + "."
		return Entry{"A lining", text, Lining(prize.Linings[0]).Symbol}
	case prize.Heal > 0:
		text := fmt.Sprintf("You heal %d more as you leave.", prize.Heal)
		return Entry{fmt.Sprintf("%d HP", prize.Heal), text, symbol.Heart}
	}
	return Entry{Title: "The win", Text: "This yard is the last."}
}

// Spell describes a can whose spell is known, as all are in yards.
func Spell(rules *campaign.Campaign, can *content.Spell) Entry {
	return Can(rules, view.KnownCan(can))
}

// StolenSpell describes a spell as a counter would fire it now, and gives its effects in brief.
func StolenSpell(v *view.View, stolen *content.Spell) (about Entry, brief string) {
	rules := v.Rules.Campaign
	about = Entry{Capital(stolen.Name), CounterRule(rules), symbol.Symbol{Sprite: symbol.SpellSprite(stolen)}}
	return about, Capital(shakenEffects(rules, stolen, v.CounterExtra))
}

// Kinds lists some enemies, as in "2 takeout bags and an archer".
func Kinds(enemies []*content.Creature) string {
	var parts []string
	for i, kind := range enemies {
		if slices.Index(enemies, kind) < i {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(enemies), func(other *content.Creature) bool { return other == kind })
		if count := len(enemies) - len(others); count > 1 {
			parts = append(parts, Count(count, kind.Name))
		} else {
			parts = append(parts, one(kind.Name, kind.Boss))
		}
	}
	return list(parts, "and")
}

// Wave says who is in one and when it comes, as in "After Beat 2: 2 takeout bags and an archer".
func Wave(wave view.Wave) string {
	if wave.After == 0 {
		return "At the start: " + Kinds(wave.Enemies)
	}
	return fmt.Sprintf("After Beat %d: %s", wave.After, Kinds(wave.Enemies))
}

// Arrivals says who is due and when, with a sentence for each moment: "An archer comes in 3 turns."
func Arrivals(due []view.Arrival) string {
	var times []int
	kinds := map[int][]*content.Creature{}
	for _, arrival := range due {
		times = append(times, arrival.In)
		kinds[arrival.In] = append(kinds[arrival.In], arrival.Kind)
	}
	slices.Sort(times)
	var said sentences
	for _, in := range slices.Compact(times) {
		verb, soon := "come", "in "+Count(in, "turn")
		if len(kinds[in]) == 1 {
			verb = "comes"
		}
		if in == 1 {
			soon = "after your next action"
		}
		said = append(said, fmt.Sprintf("%s %s %s.", Capital(Kinds(kinds[in])), verb, soon))
	}
	if crowded := slices.DeleteFunc(slices.Clone(due), func(a view.Arrival) bool { return !a.NoRoom }); len(crowded) > 0 {
		said = append(said, fmt.Sprintf("The yard is too full for %d, who will wait unless enemies die first.", len(crowded)))
	}
	return said.String()
}

// Hatch describes one, with who is due there.
func Hatch(v *view.View, at image.Point) Entry {
	keys, due := v.Rules.Yards, v.Yard.DueAt(at)
	entry := Entry{Capital(keys.Hatch.Name), "Nobody else will come through it.", symbol.Hatch(keys.Hatch, due)}
	switch {
	case len(due) == 0:
	case due[0].Delayed:
		entry.Text = Arrivals(due) + " It cannot be held shut again: the nearest free tile will do."
	default:
		entry.Text = Arrivals(due) + " " + HatchRule(v.Rules.Campaign)
	}
	return entry
}

// Hatches describes them all.
func Hatches(rules *content.Rules) Entry {
	hatch, text := rules.Yards.Hatch, "Later waves come through these. "+HatchRule(rules.Campaign)
	return Entry{Capital(hatch.Name), text, symbol.Hatch(hatch, nil)}
}

// HatchRule says what comes of standing on a hatch.
func HatchRule(rules *campaign.Campaign) string {
	if damage := rules.Yards.HatchDamage; damage > 0 {
		return fmt.Sprintf("A body on the hatch takes %d, and holds it shut for one more Beat.", damage)
	}
	return "A body on the hatch holds it shut for one more Beat."
}

// CounterRule says what becomes of a spell that is countered.
func CounterRule(rules *campaign.Campaign) string {
	text := "The stolen spell fires after your front can"
	if rules.Rules.CounterReplaces {
		text = "The stolen spell fires in place of your front can"
	}
	if bonus := rules.Rules.CounterBonus; bonus > 0 {
		text += fmt.Sprintf(", for %d more", bonus)
	}
	if rules.Rules.CounterReplaces && rules.Rules.Shake > 0 {
		text += ", with any shake"
	}
	if rules.HasYards() {
		return text + ". Its can is on offer after the yard."
	}
	return text + "."
}

// BinTitle is what the hero's bin is known as, as in "bottle bank". It is empty for a campaign's first.
func BinTitle(rules *campaign.Campaign) string {
	if rules.Bin == "" {
		return ""
	}
	return rules.Hero.Name
}
