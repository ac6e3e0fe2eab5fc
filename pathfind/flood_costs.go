package pathfind

import (
	"math"
	"math/bits"
	"slices"
)

// fillByCost is Dijkstra's search from the sources outwards. A tile adds its own
// cost to all its neighbours alike, so it waits that long in a ring of waves and
// then wets them. The first value that a tile gets is thus its least.
func (g *ground) fillByCost(dst *Field, limit int, sources []Source) {
	base := g.lowestStart(sources)
	f := g.startFlood(dst, base)
	if limit == 0 {
		limit = math.MaxInt
	}
	if limit < base {
		return
	}
	last := uint32(min(above(base, limit), maxSpan))
	seeds := f.seeds.sorted(g, sources, base, last)
	_, dearest := g.costRange()
	ring := f.emptyRing(dearest)
	mask := uint32(len(ring) - 1)

	waiting := 0
	for now := uint32(0); now <= last; now++ {
		if waiting == 0 {
			if len(seeds) == 0 {
				return
			}
			now = seeds[0].rise
		}
		wave := &ring[now&mask]
		if len(*wave) == 0 && (len(seeds) == 0 || seeds[0].rise > now) {
			continue
		}
		f.next = f.spread(*wave, f.next)
		for ; len(seeds) > 0 && seeds[0].rise == now; seeds = seeds[1:] {
			f.next = f.wetSource(f.next, seeds[0].cell)
		}
		dst.write(f.next, now+1)
		waiting += len(f.next) - len(*wave)
		*wave = (*wave)[:0]
		f.delay(ring, f.next, now)
	}
}

// delay makes each tile wait for as long as it costs.
func (f *flood) delay(ring [][]int32, cells []int32, now uint32) {
	costs, mask := f.costs, uint32(len(ring)-1)
	if costs == nil {
		ring[(now+1)&mask] = append(ring[(now+1)&mask], cells...)
		return
	}
	for _, at := range cells {
		wave := &ring[(now+uint32(costs[at]))&mask]
		*wave = append(*wave, at)
	}
}

// emptyRing returns more waves than the longest wait, and a power of two.
func (f *flood) emptyRing(longest uint8) [][]int32 {
	size := 1 << bits.Len8(longest)
	for len(f.ring) < size {
		f.ring = append(f.ring, make([]int32, 0, firstRoom))
	}
	for i := range size {
		f.ring[i] = f.ring[i][:0]
	}
	return f.ring[:size]
}

// lowestStart is that of the sources on open tiles, or 0 if there are none.
func (g *ground) lowestStart(sources []Source) (lowest int) {
	found := false
	for _, source := range sources {
		if g.isOpen(source.At) && (!found || source.Start < lowest) {
			lowest, found = source.Start, true
		}
	}
	return lowest
}

// above is high less low, which may be too much for an int.
func above(low, high int) uint64 { return uint64(uint(high) - uint(low)) }

// seed is a source, with how far its Start is above the lowest.
type seed struct {
	cell int32
	rise uint32
}

// seeds is the scratch in which sources are put in order.
type seeds struct {
	list, spare []seed
	sources     []Source // those of a flee map
}

// sorted returns the open sources that rise no higher than last, lowest first.
// A flee map has a source on every tile, so this is a radix sort.
func (s *seeds) sorted(g *ground, sources []Source, base int, last uint32) []seed {
	s.list = s.list[:0]
	var highest uint32
	for _, source := range sources {
		rise := above(base, source.Start)
		if g.isOpen(source.At) && rise <= uint64(last) {
			s.list = append(s.list, seed{int32(g.cell(source.At)), uint32(rise)})
			highest = max(highest, uint32(rise))
		}
	}
	for shift := 0; shift < bits.Len32(highest); shift += 8 {
		s.sortByByte(shift)
	}
	return s.list
}

func (s *seeds) sortByByte(shift int) {
	var places [257]int32
	for _, seed := range s.list {
		places[seed.rise>>shift&0xff+1]++
	}
	for i := range 256 {
		places[i+1] += places[i]
	}
	s.spare = slices.Grow(s.spare[:0], len(s.list))[:len(s.list)]
	for _, seed := range s.list {
		place := &places[seed.rise>>shift&0xff]
		s.spare[*place] = seed
		*place++
	}
	s.list, s.spare = s.spare, s.list
}
