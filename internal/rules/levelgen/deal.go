// Package levelgen spends all of a run's chance, before the first turn: it makes the
// floors, and shuffles the labels.
package levelgen

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/terrain"
)

// MaxMapSide is the largest width or height of a map that can be played.
const MaxMapSide = 1024

// Deal is all that a seed decides.
type Deal struct {
	// Labels has the look of each spell that is a can, by the spell's ID.
	Labels []*content.Item
	Levels []Level
	// Offers has the yards that each floor may be, if floors are yards. Levels has the first of each.
	Offers [][]Level
}

// Level is a floor before the hero comes to it.
type Level struct {
	Terrain terrain.Map
	Start   image.Point
	// Enemies are in the order that they act.
	Enemies  []Enemy
	Items    []Item
	Meanings []Meaning
	Chute    Chute
	// Yard is nil unless it is one.
	Yard *Yard
}

// Enemy is an enemy, a trap or a prop.
type Enemy struct {
	Kind *content.Creature
	At   image.Point
	// Pack is the same for those that wake together, or 0.
	Pack  int
	Drops []*content.Item
}

// Item is something on the floor.
type Item struct {
	Look *content.Item
	// Spell is set for a can.
	Spell *content.Spell
	At    image.Point
}

// Meaning is what one look of an item does on one floor.
type Meaning struct {
	Look   *content.Item
	Status *content.Status
}

// A floor's chance comes from the stream of its number. These are added to that for
// features with a stream of their own, so that the rest of a floor is the same with one
// as without. Stream 0 shuffles the labels and the cans to be found.
const (
	chuteStream = 1 << 32
	tileStream  = 2 << 32
	kindStream  = 3 << 32
)

// dealer makes one run's floors.
type dealer struct {
	rules  *content.Rules
	seed   uint64
	labels []*content.Item
}

func (d *dealer) stream(number uint64) *rand.Rand { return rand.New(rand.NewPCG(d.seed, number)) }

// Make deals a run. A map, if there is one, is its only floor, with nothing added. It
// fails if any floor cannot be played.
func Make(rules *content.Rules, seed uint64, only *dungeon.Map) (*Deal, error) {
	d := &dealer{rules: rules, seed: seed}
	random := d.stream(0)
	d.shuffleLabels(random)
	if rules.Yards != nil {
		return d.dealYards(only)
	}
	if only != nil {
		level, err := d.readLevel(only, d.stream(1))
		if err != nil {
			return nil, err
		}
		level.Chute = d.digChute(only, 0, d.stream(chuteStream+1))
		return &Deal{Labels: d.labels, Levels: []Level{level}}, nil
	}
	found := rules.Campaign.FoundCans()
	random.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	deal, dealt := &Deal{Labels: d.labels}, 0
	for i, plan := range rules.Campaign.Floors {
		var cans []string
		for range plan.Cans {
			cans = append(cans, rules.Spells[found[dealt%len(found)]].Name)
			dealt++
		}
		level, err := d.makeLevel(i+1, cans)
		if err != nil {
			return nil, fmt.Errorf("floor %d: %w", i+1, err)
		}
		deal.Levels = append(deal.Levels, level)
	}
	return deal, nil
}

func (d *dealer) shuffleLabels(random *rand.Rand) {
	cans, hidden := d.rules.Campaign.Cans(), d.rules.Campaign.HidesCans()
	d.labels = make([]*content.Item, len(d.rules.Spells))
	for i, drawn := range random.Perm(len(cans)) {
		if !hidden {
			drawn = i // with no can to find, there is nothing to hide
		}
		d.labels[cans[i]] = d.rules.Spells[cans[drawn]].Can
	}
}

func (d *dealer) makeLevel(number int, cans []string) (Level, error) {
	plan := d.rules.Campaign.Floors[number-1]
	s := stocker{rules: d.rules.Campaign, number: number, random: d.stream(uint64(number)), cans: cans}
	made, err := s.makeMap(plan)
	if err != nil {
		return Level{}, err
	}
	chute := d.digChute(made, int(plan.Chute), d.stream(chuteStream+uint64(number)))
	s.scatterTiles(int(plan.Tiles), chute.Mouths, d.stream(tileStream+uint64(number)))
	level, err := d.readLevel(made, s.random)
	level.Chute = chute
	return level, err
}
