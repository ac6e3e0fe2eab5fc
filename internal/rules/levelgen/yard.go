package levelgen

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// Yard is what a level has if it is one fight.
type Yard struct {
	Title string
	Waves []view.Wave
	// Openings are ways to stand the first wave, of which the rules take the first that is fair
	// to the hero's cans. An authored yard has none: its first wave is among the level's enemies.
	Openings [][]image.Point
	Hatches  []image.Point
	Due      []view.Arrival
	Prizes   Prizes
}

// yardDealer makes one run's yards.
type yardDealer struct {
	*dealer
	builder *builder
	// current are those of the packs that this floor is not too late for.
	packs, current []pack
	// known are the kinds of enemy that earlier floors have had, and fresh those that this one adds.
	known, fresh []*content.Creature
}

func (d *dealer) dealYards(only *dungeon.Map) (*Deal, error) {
	y := yardDealer{dealer: d, builder: newBuilder(d.rules.Campaign), packs: weighPacks(d.rules)}
	if only != nil {
		return y.dealOne(only)
	}
	deal := &Deal{Labels: d.labels}
	for i := range d.rules.Campaign.Floors {
		y.introduce(i + 1)
		offers, err := y.offers(i + 1)
		if err != nil {
			return nil, fmt.Errorf("floor %d: %w", i+1, err)
		}
		deal.Levels = append(deal.Levels, offers[0])
		deal.Offers = append(deal.Offers, offers)
	}
	return deal, nil
}

// dealOne is for a map that takes the place of the campaign's yards, which no check has seen.
func (y yardDealer) dealOne(only *dungeon.Map) (*Deal, error) {
	if fault := y.rules.Campaign.WhyNotAYard(only); fault != "" {
		return nil, errors.New("the map " + fault)
	}
	level, err := y.authored(only, campaign.Floor{Name: y.rules.Campaign.Floors[0].Name}, y.stream(1))
	if err != nil {
		return nil, err
	}
	return &Deal{Labels: y.labels, Levels: []Level{level}, Offers: [][]Level{{level}}}, nil
}

// offers makes the yards that a floor may be. The first floor, and an authored one, is one yard.
func (y yardDealer) offers(number int) (levels []Level, err error) {
	plan, random := y.rules.Campaign.Floors[number-1], y.stream(uint64(number))
	count := y.rules.Yards.Choices
	if number == 1 || plan.Map != "" {
		count = 1
	}
	sorts := y.drawSorts(count, random)
	for i := range count {
		level, err := y.level(plan, random)
		if err != nil {
			return nil, err
		}
		level.Yard.Prizes = y.dealPrizes(plan, sorts[i], random)
		if plan.Chute > 0 {
			level.Chute = Chute{Seed: y.stream(chuteStream + uint64(number)).Uint64(), Grade: int(plan.Chute)}
		}
		levels = append(levels, level)
	}
	return levels, nil
}

func (y yardDealer) level(plan campaign.Floor, random *rand.Rand) (Level, error) {
	if plan.Map == "" {
		return y.generated(plan, random)
	}
	made, err := y.rules.Campaign.ReadMap(plan)
	if err != nil {
		return Level{}, err
	}
	return y.authored(made, plan, random)
}

func (y yardDealer) authored(made *dungeon.Map, plan campaign.Floor, random *rand.Rand) (Level, error) {
	level, err := y.readLevel(made, random)
	if err != nil {
		return Level{}, err
	}
	yard := &Yard{Title: cmp.Or(plan.Title, plan.Name), Waves: []view.Wave{{}}}
	for _, enemy := range level.Enemies {
		if enemy.Kind.Brain != nil {
			yard.Waves[0].Enemies = append(yard.Waves[0].Enemies, enemy.Kind)
		}
	}
	for _, object := range made.Objects {
		if object.Kind == dungeon.KindSpawn {
			yard.Hatches = append(yard.Hatches, object.At)
		}
	}
	for i, name := range plan.Packs {
		_, index := y.rules.Campaign.PackNamed(name)
		wave := campaign.Wave{After: int32(i+1) * plan.Every}
		if plan.Every == 0 {
			wave = y.rules.Campaign.Yards.Waves[i+1]
		}
		yard.Waves = append(yard.Waves, waveOf(wave, y.packs[index:index+1]))
	}
	yard.schedule()
	level.Yard = yard
	return level, nil
}

func (y yardDealer) generated(plan campaign.Floor, random *rand.Rand) (Level, error) {
	plot, title := y.builder.build(plan, random)
	start := chooseStart(plot, random)
	made := plot.Map()
	made.Objects = append(made.Objects, dungeon.Object{Kind: dungeon.KindStart, At: start})
	level, err := y.readLevel(made, random)
	if err != nil {
		return Level{}, err
	}
	yard := &Yard{Title: title}
	hatches := 0
	for i, packs := range y.drawWaves(plan, random) {
		wave := waveOf(y.rules.Campaign.Yards.Waves[i], packs)
		yard.Waves = append(yard.Waves, wave)
		if i == 0 {
			yard.Openings = openings(packs, plot.Ring(start), start, random)
		} else {
			hatches = max(hatches, len(wave.Enemies))
		}
	}
	yard.Hatches = chooseHatches(plot, start, hatches, random)
	yard.schedule()
	level.Yard = yard
	return level, nil
}

// schedule gives each enemy of the later waves a hatch. They take them in turn, so that
// all are used.
func (y *Yard) schedule() {
	for i, wave := range y.Waves[1:] {
		for _, kind := range wave.Enemies {
			hatch := y.Hatches[len(y.Due)%len(y.Hatches)]
			y.Due = append(y.Due, view.Arrival{Kind: kind, At: hatch, Wave: i + 1, After: wave.After})
		}
	}
}

func shuffled[T any](random *rand.Rand, list []T) []T {
	list = slices.Clone(list)
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
