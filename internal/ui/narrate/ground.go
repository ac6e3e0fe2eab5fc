package narrate

import (
	"fmt"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// Entry describes one thing. Its sprite is empty for bare terrain.
type Entry struct {
	Title, Text string
	symbol.Symbol
}

// Terrain describes a tile as the hero finds it.
func Terrain(v *view.View, tile *content.Tile) Entry {
	entry := Entry{Title: Capital(tile.Name)}
	switch {
	case tile.Own:
		return Tile(v.Rules.Campaign, tile)
	case tile.Is(dungeon.Floor):
		entry.Text = "Open ground."
	case tile.Is(dungeon.Door):
		entry.Text = "Step into it to open it, which takes a turn."
	case v.Yard != nil && v.Rules.Collision > 0:
		entry.Text = fmt.Sprintf("It stops movement and spells. A body that is pushed into it takes %d.", v.Rules.Collision)
	case !tile.Is(dungeon.Ladder):
		entry.Text = "It stops movement and sight."
	case v.Dormant:
		entry.Text = "The way out. It is shut until you take the " + v.Rules.Relic.Name + "."
	case v.LadderShut:
		entry.Text = "It is shut while this floor's boss lives."
	case v.Floor == v.Floors:
		entry.Text = "The last one. Step on it to win."
	default:
		const down = "Step on it to reach floor %d and score %d. There is no way back."
		entry.Text = fmt.Sprintf(down, v.Floor+1, v.Rules.LadderScore) + followers(v)
	}
	return entry
}

// Chute describes the mouth of one.
func Chute(v *view.View, chute view.Chute) Entry {
	const about = "Another way down, by running and jumping. "
	entry := Entry{"Chute", about + "Its can is gone." + followers(v), symbol.Chute}
	if prize := chute.Prize; v.LadderShut {
		entry.Text = "It is shut while the ladder is."
	} else if prize != nil {
		holds := fmt.Sprintf("It holds %s: %v (%s).", Capital(prize.Name), prize.Shape, Effects(v.Rules.Campaign, prize))
		entry.Text = about + holds + followers(v)
	}
	return entry
}

// followers is a warning for a way down, or nothing.
func followers(v *view.View) string {
	if !v.Rules.Follow || v.Clean {
		return ""
	}
	return " Enemies that you leave alive will follow you."
}
