package bot

import (
	"cmp"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/campaign"
	"github.com/binday-game/binday/internal/game"
	"github.com/binday-game/binday/internal/route"
	"github.com/binday-game/binday/internal/view"
)

// Search plays a campaign with a clock. In a fight it tries actions on a game
// rebuilt from the view, keeping the best Width lines at each of Depth turns.
type Search struct{ Depth, Width int }

// line is a sequence of actions, remembered by its first.
type line struct {
	game.Guess
	first view.Action
	// worth is of the position, and total of every position on the way, so that
	// sooner is better.
	worth, total int
}

// Act returns the bot's action.
func (s Search) Act(rules *campaign.Campaign, v *view.View) view.Action {
	if !v.Threatened() {
		return stroll(rules, v)
	}
	lines := []line{{Guess: game.Imagine(rules, v)}}
	for depth := range s.Depth {
		var longer []line
		for _, l := range lines {
			longer = l.appendContinuations(longer, depth == 0)
		}
		slices.SortStableFunc(longer, func(a, b line) int { return cmp.Or(cmp.Compare(b.worth, a.worth), cmp.Compare(b.total, a.total)) })
		lines = distinct(longer, s.Width)
	}
	return lines[0].first
}

func (l line) appendContinuations(lines []line, isFirst bool) []line {
	if l.Outcome() != view.Playing {
		l.total += l.worth
		return append(lines, l)
	}
	try := func(action view.Action) {
		next := l
		if next.Guess, _ = l.After(action); isFirst {
			next.first = action
		}
		next.worth = worth(next.Guess)
		next.total += next.worth
		lines = append(lines, next)
	}
	for _, action := range l.Legal() {
		switch {
		case action.Verb == view.Take:
		case action.Verb == view.Step || !l.BeatIsNext():
			try(action)
		default:
			for _, action.Way = range grid.Directions() {
				try(action)
			}
		}
	}
	return lines
}

// distinct keeps the first few lines that do not look alike.
func distinct(lines []line, most int) (kept []line) {
	type look struct {
		at    image.Point
		worth int
	}
	seen := map[look]bool{}
	for _, l := range lines {
		if key := (look{l.Hero().At, l.worth}); !seen[key] && len(kept) < most {
			seen[key], kept = true, append(kept, l)
		}
	}
	return kept
}

func worth(s game.Guess) int {
	const perHeroHP, perEnemy, perEnemyHP, perStolenCan, death = 150, 60, 25, 10, -100000
	hero := s.Hero()
	if hero.HP == 0 {
		return death
	}
	total, nearest := perHeroHP*hero.HP, 0
	if s.Outcome() == view.Won {
		return total
	}
	for enemy := range s.Enemies() {
		if total -= perEnemy + perEnemyHP*enemy.HP; enemy.Countered {
			total += perStolenCan
		}
		if away := view.Distance(enemy.At, hero.At); nearest == 0 || away < nearest {
			nearest = away
		}
	}
	return total - 2*max(nearest, 2)
}

// stroll swaps in better cans, eats paper, explores, and then goes down.
func stroll(rules *campaign.Campaign, v *view.View) view.Action {
	planner := route.New(rules, v)
	var upgrades []image.Point
	for _, item := range planner.Cans() {
		can, _ := v.CanLabelled(item.Label)
		if slot, better := slotFor(rules, v, can); better && item.Top {
			if item.At == v.Hero.At {
				return view.Action{Verb: view.Take, Slot: slot}
			}
			upgrades = append(upgrades, item.At)
		}
	}
	exits := planner.Ladders()
	if v.LadderShut {
		exits = patrol(v)
	}
	for _, goals := range [...][]image.Point{upgrades, planner.Prizes(), planner.Frontier(), exits} {
		if steps := planner.To(goals...); len(steps) > 0 && slices.Contains(v.Legal, view.StepTo(steps[0])) {
			return view.StepTo(steps[0])
		}
	}
	return view.Action{Verb: view.Wait}
}

// patrol returns a known tile, and after a while another, to find a boss that
// has wandered off.
func patrol(v *view.View) []image.Point {
	const turnsEach, stride = 40, 37
	tiles := slices.DeleteFunc(slices.Collect(grid.Points(v.Terrain.Bounds())), func(p image.Point) bool { return !v.Clear(p) })
	return []image.Point{tiles[v.Turn/turnsEach*stride%len(tiles)]}
}

// slotFor returns the slot of the weakest can, and whether another is better.
func slotFor(rules *campaign.Campaign, v *view.View, can view.Can) (slot int, better bool) {
	power := func(c view.Can) int {
		damage := 1 // a guess, for one that is untried
		if spell, index := rules.SpellNamed(c.Spell); index >= 0 {
			damage = 0
			for _, effect := range spell.Effects {
				if effect.Do == "damage" {
					damage += int(effect.Amount)
				}
			}
		}
		return damage * (5 + c.Shape.Reach())
	}
	weakest := slices.MinFunc(v.Bin, func(a, b view.Can) int { return cmp.Compare(power(a), power(b)) })
	return slices.Index(v.Bin, weakest) + 1, power(can) > power(weakest) && !slices.Contains(v.Bin, can)
}
