package game

import (
	"fmt"
	"math/rand/v2"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/internal/rules/campaign"
)

// plan is what is settled before the first turn, and never changes: the
// campaign with its names resolved, and all that the seed decides.
type plan struct {
	rules  *campaign.Campaign
	spells []campaign.Spell
	kinds  []enemyKind
	relic  int // the kind of item, or -1

	labels []string // of each spell that is a can, in this run
	floors []floor  // as made
}

// enemyKind is what the rules look up about a campaign's enemy.
type enemyKind struct {
	brain          brain.Brain // nil for a trap
	spells         []int
	lastSpell, can int // or noSpell
}

const noSpell = -1

func newPlan(rules *campaign.Campaign) *plan {
	p := &plan{rules: rules, spells: rules.Spells, relic: rules.Relic()}
	lookout := brain.Lookout{Patience: p.patience()}
	brains := map[campaign.Brain]brain.Brain{
		campaign.Relentless: brain.Relentless{},
		campaign.Warrior:    brain.Warrior{Lookout: lookout},
		campaign.Archer:     brain.Archer{Lookout: lookout},
		campaign.Mage:       brain.Mage{Lookout: lookout},
	}
	for _, enemy := range rules.Enemies {
		kind := enemyKind{brain: brains[enemy.Brain], spells: p.spellsNamed(enemy.Spells)}
		_, kind.lastSpell = rules.SpellNamed(enemy.LastSpell)
		_, kind.can = rules.SpellNamed(enemy.Can)
		p.kinds = append(p.kinds, kind)
	}
	return p
}

func (p *plan) patience() int {
	if p.rules.Rules.Patience == 0 {
		return 10
	}
	return int(p.rules.Rules.Patience)
}

func (p *plan) spellsNamed(names []string) (spells []int) {
	for _, name := range names {
		_, index := p.rules.SpellNamed(name)
		spells = append(spells, index)
	}
	return spells
}

// deal spends all of a run's chance. Stream 0 shuffles the labels and the deck
// of cans to be found, and each floor has the stream of its number.
func (p *plan) deal(setup Setup) error {
	random := rand.New(rand.NewPCG(setup.Seed, 0))
	cans, deck, hidden := p.rules.Cans(), p.rules.FoundCans(), p.rules.HidesCans()
	p.labels = make([]string, len(p.spells))
	for i, drawn := range random.Perm(len(cans)) {
		if !hidden {
			drawn = i // with no can to find, there is nothing to hide
		}
		p.labels[cans[i]] = p.spells[cans[drawn]].Label
	}
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })

	if setup.Map != nil {
		made, err := p.readFloor(setup.Map, rand.New(rand.NewPCG(setup.Seed, 1)))
		if err == nil {
			p.digChute(&made, setup.Map, 0, rand.New(rand.NewPCG(setup.Seed, chuteStream+1)))
		}
		p.floors = []floor{made}
		return err
	}
	dealt := 0
	for i, floorPlan := range p.rules.Floors {
		s := stocker{rules: p.rules, number: i + 1, random: rand.New(rand.NewPCG(setup.Seed, uint64(i+1)))}
		for range floorPlan.Cans {
			s.cans, dealt = append(s.cans, p.spells[deck[dealt%len(deck)]].Name), dealt+1
		}
		level, err := s.makeMap(floorPlan)
		var made floor
		if err == nil {
			made, err = p.readFloor(level, s.random)
		}
		if err != nil {
			return fmt.Errorf("floor %d: %w", s.number, err)
		}
		p.digChute(&made, level, int(floorPlan.Chute), rand.New(rand.NewPCG(setup.Seed, chuteStream+uint64(i+1))))
		p.floors = append(p.floors, made)
	}
	return nil
}
