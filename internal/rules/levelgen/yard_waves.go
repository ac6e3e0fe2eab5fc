package levelgen

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
)

// pack is a campaign's, weighed.
type pack struct {
	name               string
	enemies            []*content.Creature
	threat, firstFloor int
}

func weighPacks(rules *content.Rules) (packs []pack) {
	for _, written := range rules.Campaign.Packs {
		p := pack{name: written.Name}
		p.threat, p.firstFloor = rules.Campaign.Weigh(written)
		for _, name := range written.Enemies {
			_, index := rules.Campaign.EnemyNamed(name)
			p.enemies = append(p.enemies, rules.Enemies[index])
		}
		packs = append(packs, p)
	}
	return packs
}

func waveOf(plan campaign.Wave, packs []pack) view.Wave {
	wave := view.Wave{After: int(plan.After)}
	for _, p := range packs {
		wave.Packs = append(wave.Packs, p.name)
		wave.Enemies = append(wave.Enemies, p.enemies...)
	}
	return wave
}

// strangers returns the kinds in a pack that are not among some.
func (p pack) strangers(met []*content.Creature) (kinds []*content.Creature) {
	for _, kind := range p.enemies {
		if !slices.Contains(met, kind) && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// introduce draws the kinds that are new on a floor, whichever of its yards is chosen. A kind
// that is in no pack without other strangers brings those along.
func (y *yardDealer) introduce(number int) {
	y.known, y.fresh = append(y.known, y.fresh...), nil
	y.current = nil
	for i, written := range y.rules.Campaign.Packs {
		if !y.rules.Campaign.IsGoneBy(written, number) {
			y.current = append(y.current, y.packs[i])
		}
	}
	plan := y.rules.Campaign.Floors[number-1]
	if plan.Map != "" {
		return
	}
	for _, kind := range shuffled(y.stream(kindStream+uint64(number)), y.rules.Enemies) {
		met := slices.Concat(y.known, y.fresh)
		its := slices.DeleteFunc(packsWith(y.current, kind), func(p pack) bool { return p.firstFloor > number })
		if len(its) == 0 || slices.Contains(met, kind) {
			continue
		}
		least := slices.MinFunc(its, func(a, b pack) int { return len(a.strangers(met)) - len(b.strangers(met)) })
		y.fresh = append(y.fresh, least.strangers(met)...)
		if plan.Newcomers > 0 && len(y.fresh) >= int(plan.Newcomers) {
			return
		}
	}
}

func packsWith(packs []pack, kind *content.Creature) []pack {
	return slices.DeleteFunc(slices.Clone(packs), func(p pack) bool { return !slices.Contains(p.enemies, kind) })
}

// packsOf returns those that have no kinds but some.
func (y yardDealer) packsOf(kinds []*content.Creature) []pack {
	hasStranger := func(p pack) bool { return len(p.strangers(kinds)) > 0 }
	return slices.DeleteFunc(slices.Clone(y.current), hasStranger)
}

// drawWaves shares out a yard's threat. What one wave leaves unspent goes to the next. The kinds
// that are new on this floor come in the last wave alone, which is meant to be the smallest.
func (y yardDealer) drawWaves(plan campaign.Floor, random *rand.Rand) (waves [][]pack) {
	known, all := y.packsOf(y.known), y.packsOf(slices.Concat(y.known, y.fresh))
	fresh := y.fresh
	if len(known) == 0 {
		known, fresh = all, nil
	}
	keys := y.rules.Campaign.Yards
	threat := int(plan.Threat*cmp.Or(keys.ThreatPercent, 100)+50) / 100
	m := muster{random: random}
	percent, spent := 0, 0
	for i, wave := range keys.Waves {
		percent += int(wave.Percent)
		budget := (threat*percent+50)/100 - spent
		m.wave, m.left, m.room = nil, budget, int(keys.MostEnemies)
		if i == len(keys.Waves)-1 && len(fresh) > 0 {
			m.addNewcomers(all, fresh)
		} else {
			m.addSurely(known)
		}
		for m.add(known) {
		}
		spent += budget - m.left
		waves = append(waves, m.wave)
	}
	return waves
}

// muster fills one wave after another.
type muster struct {
	random *rand.Rand
	drawn  []string
	wave   []pack
	// left is the threat that the wave may yet take, and room the enemies.
	left, room int
}

// add draws a pack that fits, if any does. It favours large ones, which have a point to make,
// those with a kind that comes late, and those that the yard has not had.
func (m *muster) add(packs []pack) bool {
	fitting := slices.DeleteFunc(slices.Clone(packs), func(p pack) bool {
		inWave := slices.ContainsFunc(m.wave, func(other pack) bool { return other.name == p.name })
		return inWave || p.threat > m.left || len(p.enemies) > m.room
	})
	if len(fitting) == 0 {
		return false
	}
	m.take(weighted(m.random, fitting, func(p pack) int32 {
		const heaviest = 300
		if slices.Contains(m.drawn, p.name) {
			return 1
		}
		return int32(min(p.threat, heaviest) * min(p.threat, heaviest) * max(1, p.firstFloor))
	}))
	return true
}

// addNewcomers draws a pack for each of some kinds, from an equal share of the wave's threat, for
// as long as the wave has room.
func (m *muster) addNewcomers(packs []pack, kinds []*content.Creature) {
	for i, kind := range kinds {
		its := slices.DeleteFunc(packsWith(packs, kind), func(p pack) bool { return len(p.enemies) > m.room })
		if len(its) == 0 || len(packsWith(m.wave, kind)) > 0 {
			continue
		}
		heldBack := m.left - m.left/(len(kinds)-i)
		m.left -= heldBack
		m.addSurely(its)
		m.left += heldBack
	}
}

// addSurely takes the least pack if none fits, since no wave is empty.
func (m *muster) addSurely(packs []pack) {
	if !m.add(packs) {
		m.take(slices.MinFunc(packs, func(a, b pack) int { return cmp.Compare(a.threat, b.threat) }))
	}
}

func (m *muster) take(p pack) {
	m.wave = append(m.wave, p)
	m.drawn = append(m.drawn, p.name)
	m.left -= p.threat
	m.room -= len(p.enemies)
}
