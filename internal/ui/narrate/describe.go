package narrate

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/view"
)

// Entry describes one thing.
type Entry struct {
	Title, Text string
	// Sprite is empty for bare terrain.
	Sprite string
}

// Tile describes all that the hero knows to be on a tile, topmost first.
func Tile(rules *campaign.Campaign, v *view.View, p image.Point) (entries []Entry) {
	if !v.Seen.At(p) {
		return []Entry{{Title: "Unexplored", Text: "You have not seen this place."}}
	}
	if v.Hero.At == p {
		entries = append(entries, Entry{fmt.Sprintf("%s, %d HP", Capital(rules.Hero.Name), v.Hero.HP), rules.Hero.About, rules.Hero.Sprite})
		for _, active := range v.Hero.Statuses {
			entries = append(entries, ActiveStatus(rules, active))
		}
	}
	for _, body := range slices.Concat(v.Enemies, v.Sleepers, v.Traps) {
		if body.At == p {
			entries = append(entries, Body(rules, v, body))
		}
	}
	entries = append(entries, spellsAt(rules, v, p)...)
	entries = append(entries, pile(rules, v, p)...)
	if chute, there := v.ChuteAt(p); there {
		entries = append(entries, Chute(rules, v, chute))
	}
	for _, body := range v.Corpses {
		if kind, _ := rules.EnemyNamed(body.Kind); body.At == p && len(entries) == 0 {
			entries = append(entries, Entry{"Scraps", "All that is left of " + an(kind.Name) + ".", cmp.Or(kind.Corpse, kind.Sprite)})
		}
	}
	if tile := v.Terrain.At(p); len(entries) == 0 || tile != dungeon.Floor {
		entries = append(entries, terrain(rules, v, tile))
	}
	if !v.Visible.At(p) {
		entries[len(entries)-1].Text += " Out of sight."
	}
	return entries
}

// Chute describes the mouth of one.
func Chute(rules *campaign.Campaign, v *view.View, chute view.Chute) Entry {
	entry := Entry{"Chute", "Another way down, by running and jumping. Its can is gone.", "chute"}
	if spell, index := rules.SpellNamed(chute.Prize); v.LadderShut {
		entry.Text = "It is shut while the ladder is."
	} else if index >= 0 {
		entry.Text = fmt.Sprintf("Another way down, by running and jumping. It holds %s: %v (%s).", Capital(spell.Name), spell.Shape(), Effects(rules, spell))
	}
	if !v.LadderShut {
		entry.Text += followers(rules, v)
	}
	return entry
}

// pile describes each sort of item on a tile once.
func pile(rules *campaign.Campaign, v *view.View, p image.Point) (entries []Entry) {
	var sorts []view.Ref
	count := map[view.Ref]int{}
	for _, item := range v.Items {
		if sort := (view.Ref{Kind: item.Kind, Label: item.Label}); item.At == p {
			if count[sort]++; count[sort] == 1 {
				sorts = append(sorts, sort)
			}
		}
	}
	for _, sort := range sorts {
		entry := Item(rules, v, sort)
		if count[sort] > 1 {
			entry.Title += fmt.Sprintf(" ×%d", count[sort])
		}
		entries = append(entries, entry)
	}
	return entries
}

func terrain(rules *campaign.Campaign, v *view.View, tile dungeon.Tile) Entry {
	entry := Entry{Title: Capital(tile.String())}
	switch tile {
	case dungeon.Stone, dungeon.Wall:
		entry.Text = "It stops movement and sight."
	case dungeon.Floor:
		entry.Text = "Open ground."
	case dungeon.Door:
		entry.Sprite, entry.Text = "door", "Step into it to open it, which takes a turn."
	case dungeon.Ladder:
		entry.Sprite = "ladder"
		entry.Text = fmt.Sprintf("Step on it to reach floor %d and score %d. There is no way back.", v.Floor+1, rules.Score.Ladder)
		entry.Text += followers(rules, v)
		switch {
		case v.Dormant:
			entry.Sprite, entry.Text = "ladder.shut", "The way out. It is shut until you take the "+rules.Items[rules.Relic()].Name+"."
		case v.LadderShut:
			entry.Sprite, entry.Text = "ladder.shut", "It is shut while this floor's boss lives."
		case v.Floor == v.Floors:
			entry.Text = "The last one. Step on it to win."
		}
	}
	return entry
}

// followers is a warning for a way down, or nothing.
func followers(rules *campaign.Campaign, v *view.View) string {
	if !rules.Rules.Follow || v.Clean {
		return ""
	}
	return " Enemies that you leave alive will follow you."
}

// Item describes an item, as far as the hero knows it.
func Item(rules *campaign.Campaign, v *view.View, ref view.Ref) Entry {
	item, index := rules.ItemNamed(ref.Kind)
	if can, isCan := v.CanLabelled(ref.Label); isCan && index < 0 {
		return Can(rules, can)
	}
	entry := Entry{Title: Capital(Name(ref)), Text: ItemKind(rules, item).Text, Sprite: rules.SpriteOf(ref.Kind, ref.Label)}
	if ref.Label == "" {
		return entry
	}
	if status, index := rules.StatusNamed(v.Known(ref)); index >= 0 {
		entry.Text = fmt.Sprintf("%s on this floor. %s", status.Title, Status(rules, status).Text)
		return entry
	}
	possible := Possible(rules, v, ref)
	verdict := "It could be"
	if len(possible) == 1 {
		verdict = "It can only be"
	}
	entry.Text = fmt.Sprintf("Untried on this floor. %s %s.", verdict, anyOf(rules, possible))
	return entry
}

// Possible lists the statuses that a labelled item may give, by what the hero
// has tried.
func Possible(rules *campaign.Campaign, v *view.View, ref view.Ref) []string {
	if known := v.Known(ref); known != "" {
		return []string{known}
	}
	item, _ := rules.ItemNamed(ref.Kind)
	return slices.DeleteFunc(slices.Clone(item.Statuses), func(name string) bool {
		return slices.ContainsFunc(v.Labels, func(l view.Label) bool { return l.Kind == ref.Kind && l.Status == name })
	})
}

// ItemKind describes a kind of item, whatever its label.
func ItemKind(rules *campaign.Campaign, item campaign.Item) Entry {
	text := item.About
	if item.Heal > 0 {
		text += fmt.Sprintf(" Step on it to heal %d HP.", item.Heal)
	}
	if item.Relic {
		text += " Taking it wakes the dead, and opens the ladder."
	} else if item.Heal == 0 && item.Score > 0 {
		text += fmt.Sprintf(" It scores %d.", item.Score)
	}
	if len(item.Statuses) > 0 {
		text += fmt.Sprintf(" Each colour gives %s, shuffled on every floor.", anyOf(rules, item.Statuses))
	}
	return Entry{Capital(item.Name), text, item.Looks()[0].Sprite}
}

func anyOf(rules *campaign.Campaign, statuses []string) string {
	var titles []string
	for _, name := range statuses {
		status, _ := rules.StatusNamed(name)
		titles = append(titles, strings.ToLower(status.Title))
	}
	return list(titles, "or")
}

// Status describes a kind of status.
func Status(rules *campaign.Campaign, status campaign.Status) Entry {
	if status.Turns == 0 {
		return Entry{status.Title, effects(status) + ".", status.Sprite}
	}
	return Entry{status.Title, fmt.Sprintf("%s for %s.", effects(status), Span(rules, int(status.Turns))), status.Sprite}
}

// ActiveStatus describes a status that the hero has.
func ActiveStatus(rules *campaign.Campaign, active view.Status) Entry {
	status, _ := rules.StatusNamed(active.Name)
	left := strings.Replace(Span(rules, active.Turns), " turn", " more turn", 1)
	return Entry{status.Title, fmt.Sprintf("%s for %s.", effects(status), left), status.Sprite}
}

// StatusTone says whether a status is welcome.
func StatusTone(status campaign.Status) Tone {
	if status.Harmful() {
		return Bad
	}
	return Good
}

func effects(status campaign.Status) string {
	var parts []string
	if status.Heal > 0 {
		parts = append(parts, fmt.Sprintf("heal %d HP a turn", status.Heal))
	}
	if status.Damage > 0 {
		parts = append(parts, fmt.Sprintf("lose %d HP a turn", status.Damage))
	}
	if status.Sight > 0 {
		parts = append(parts, "see only "+Count(int(status.Sight), "tile"))
	}
	if status.NoActions {
		parts = append(parts, "can do nothing")
	} else if status.NoSteps {
		parts = append(parts, "cannot step")
	}
	if status.Forgets {
		parts = append(parts, "forget whom you saw")
	}
	if len(parts) == 0 {
		return "It does nothing"
	}
	return "You " + list(parts, "and")
}
