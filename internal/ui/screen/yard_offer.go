package screen

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/things"
)

// addYard makes the card of a yard as it would begin. Met tells the kinds that are not new.
func (b *Between) addYard(v *view.View, met func(*content.Creature) bool) {
	rules := v.Rules.Campaign
	plan := rules.Floors[v.Floor-1]
	yard := YardOffer{
		Title: cmp.Or(v.Yard.Title, plan.Name), Prize: prizeOf(v, v.Yard.Prize), Hatch: none,
		Board: &Board{Rules: rules, View: v, Things: things.Of(v, nil), Look: plan.Look},
	}
	addTerrain := func(name string, entry narrate.Entry) {
		if topic := b.topic(name, entry); !slices.Contains(yard.Terrain, topic) {
			yard.Terrain = append(yard.Terrain, topic)
		}
	}
	for p := range grid.Points(v.Terrain.Bounds()) {
		if tile := v.Terrain.At(p); tile.Own {
			addTerrain(tile.Name, narrate.Tile(rules, tile))
		}
	}
	for _, body := range slices.Concat(v.Props, v.Traps) {
		addTerrain(body.Creature.Name, narrate.Enemy(rules, body.Creature))
	}
	for _, wave := range v.Yard.Waves {
		yard.Waves = append(yard.Waves, b.waveOf(v, wave, met))
	}
	if boss, has := v.Boss(); has {
		kind := boss.Creature
		yard.Boss = &Boss{
			Name: "The " + narrate.Capital(kind.Name), Question: kind.Question, Sprite: kind.Sprite,
			HP: boss.MaxHP, Topic: b.enemyTopic(v, kind, met),
		}
	}
	if len(v.Yard.Hatches) > 0 {
		yard.Hatch = b.topic(v.Rules.Yards.Hatch.Name, narrate.Hatches(v.Rules))
	}
	b.Yards = append(b.Yards, yard)
}

// topic returns the index of one in the yard that is being added.
func (b *Between) topic(name string, entry narrate.Entry) int {
	topic := Topic{Entry: entry, Label: narrate.Capital(name), Yard: len(b.Yards)}
	same := func(t Topic) bool { return t.Label == topic.Label && t.Yard == topic.Yard }
	if i := slices.IndexFunc(b.Topics, same); i >= 0 {
		return i
	}
	b.Topics = append(b.Topics, topic)
	return len(b.Topics) - 1
}

// enemyTopic never calls a boss new, since each is met only once.
func (b *Between) enemyTopic(v *view.View, kind *content.Creature, met func(*content.Creature) bool) int {
	topic := b.topic(kind.Name, narrate.Enemy(v.Rules.Campaign, kind))
	b.Topics[topic].New, b.Topics[topic].Question = !met(kind) && !kind.Boss, kind.Question
	return topic
}

// Newcomers returns the kinds in a yard's waves that this run has not met.
func (b *Between) Newcomers(yard YardOffer) (topics []Topic) {
	for _, wave := range yard.Waves {
		for _, crowd := range wave.Crowds {
			if crowd.New {
				topics = append(topics, b.Topics[crowd.Topic])
			}
		}
	}
	return topics
}

func (b *Between) waveOf(v *view.View, wave view.Wave, met func(*content.Creature) bool) WaveOffer {
	offer := WaveOffer{When: "Start", Kinds: narrate.Kinds(wave.Enemies), Size: fmt.Sprint(len(wave.Enemies), " in all")}
	if wave.After > 0 {
		offer.When = fmt.Sprintf("Beat %d", wave.After)
	}
	for _, kind := range wave.Enemies {
		known := len(b.Topics)
		topic := b.enemyTopic(v, kind, met)
		if i := slices.IndexFunc(offer.Crowds, func(c Crowd) bool { return c.Topic == topic }); i >= 0 {
			offer.Crowds[i].Count++
		} else {
			offer.Crowds = append(offer.Crowds, Crowd{Topic: topic, Count: 1, New: topic == known && b.Topics[topic].New})
		}
	}
	offer.Packs = cmp.Or(strings.Join(wave.Packs, ", "), narrate.Capital(offer.Kinds))
	return offer
}

// groundIn counts a yard's terrain, as in "14 tiles of grease, 3 gas bottles, 4 hatches".
func groundIn(v *view.View) string {
	var names []string
	tiles := map[string]int{}
	for p := range grid.Points(v.Terrain.Bounds()) {
		if tile := v.Terrain.At(p); tile.Own {
			tiles[tile.Name]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(tiles)) {
		names = append(names, narrate.Count(tiles[name], "tile")+" of "+name)
	}
	var fixtures []*content.Creature
	for _, body := range slices.Concat(v.Props, v.Traps) {
		fixtures = append(fixtures, body.Creature)
	}
	if len(fixtures) > 0 {
		names = append(names, narrate.Kinds(fixtures))
	}
	if hatches := len(v.Yard.Hatches); hatches > 0 {
		names = append(names, narrate.Count(hatches, v.Rules.Yards.Hatch.Name))
	}
	return narrate.Capital(cmp.Or(strings.Join(names, ", "), "open ground"))
}
