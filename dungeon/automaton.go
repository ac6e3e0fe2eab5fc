package dungeon

import "math/rand/v2"

// reach is how far a tile's neighbourhood extends.
const reach = 2

// automaton holds a bit for each tile, on for rock, and counts 64 tiles'
// neighbours at once. Rows lie end to end, each filled out to whole words with
// rock, and there are rows of rock above and below.
type automaton struct {
	words      []uint64
	outside    []uint64 // for each word of a row, the bits past the map's edge
	first, end int      // the words of the map's own rows
	sums       []rowSums
}

// rowSums counts the rock among each tile's three and five nearest in its row.
// A count is sliced: its lowest bit is in one word, its next in another.
type rowSums struct {
	three [2]uint64
	five  [3]uint64
}

func newAutomaton(width, height int) *automaton {
	stride := (width + reach + 63) / 64
	a := &automaton{outside: make([]uint64, stride), first: 1 + reach*stride}
	a.end = a.first + height*stride
	a.words, a.sums = make([]uint64, a.end+a.first), make([]rowSums, a.end+a.first)
	for i := range a.words {
		a.words[i] = ^uint64(0)
	}
	for i := range a.outside {
		a.outside[i] = ^uint64(0) << max(0, width-64*i)
	}
	return a
}

// row returns the words of a row, which may be just off the map.
func (a *automaton) row(y int) []uint64 {
	return a.words[a.first+y*len(a.outside):][:len(a.outside)]
}

// scatter makes each tile rock with a chance. Each binary digit of the chance,
// from the lowest, halves the odds so far and adds a half if it is on.
func (a *automaton) scatter(random *rand.Rand, percent int) {
	const digits = 10
	chance := (percent<<digits + 50) / 100
	for i := a.first; i < a.end; i++ {
		var rock uint64
		for digit := range digits {
			if chance>>digit&1 == 1 {
				rock |= random.Uint64()
			} else {
				rock &= random.Uint64()
			}
		}
		a.words[i] = rock | a.outside[(i-a.first)%len(a.outside)]
	}
}

// pass applies a rule once to every tile.
func (a *automaton) pass(rule CellularRule) {
	for i := 1; i < len(a.words)-1; i++ {
		before, word, after := a.words[i-1], a.words[i], a.words[i+1]
		ones, twos := addBits(word<<1|before>>63, word, word>>1|after<<63)
		moreOnes, carry := addBits(ones, word<<2|before>>62, word>>2|after<<62)
		a.sums[i] = rowSums{three: [2]uint64{ones, twos}, five: [3]uint64{moreOnes, twos ^ carry, twos & carry}}
	}
	stride := len(a.outside)
	for begin := a.first; begin < a.end; begin += stride {
		for column, outside := range a.outside {
			i := begin + column
			near := a.countNear(i, stride)
			rock := atLeast(near[:], rule.AtLeast)
			if rule.FewerThan > 0 {
				wide := a.countWide(i, stride)
				rock |= ^atLeast(wide[:], rule.FewerThan)
			}
			a.words[i] = rock | outside
		}
	}
}

// countNear counts the rock in each tile's 3x3 square.
func (a *automaton) countNear(i, stride int) [4]uint64 {
	above, level, below := &a.sums[i-stride].three, &a.sums[i].three, &a.sums[i+stride].three
	ones, carry := addBits(above[0], level[0], below[0])
	twos, fours := addBits(above[1], level[1], below[1])
	return [4]uint64{ones, twos ^ carry, fours ^ twos&carry, fours & twos & carry}
}

// countWide counts the rock in each tile's 5x5 square.
func (a *automaton) countWide(i, stride int) [5]uint64 {
	p, q, r := &a.sums[i-2*stride].five, &a.sums[i-stride].five, &a.sums[i].five
	s, t := &a.sums[i+stride].five, &a.sums[i+2*stride].five

	ones, twoA := addBits(p[0], q[0], r[0])
	ones, twoB := addBits(ones, s[0], t[0])

	twos, fourA := addBits(p[1], q[1], r[1])
	twos, fourB := addBits(twos, s[1], t[1])
	twos, fourC := addBits(twos, twoA, twoB)

	fours, eightA := addBits(p[2], q[2], r[2])
	fours, eightB := addBits(fours, s[2], t[2])
	fours, eightC := addBits(fours, fourA, fourB)
	fours, eightD := addBits(fours, fourC, 0)

	eights, sixteens := addBits(eightA, eightB, eightC)
	return [5]uint64{ones, twos, fours, eights ^ eightD, sixteens | eights&eightD}
}

// addBits adds three bits in each of 64 places.
func addBits(a, b, c uint64) (sum, carry uint64) {
	return a ^ b ^ c, a&b | c&(a^b)
}

// atLeast compares 64 sliced counts with a number that has no more digits.
func atLeast(counts []uint64, number int) uint64 {
	enough := ^uint64(0)
	for digit, bits := range counts {
		needed := -uint64(number >> digit & 1)
		enough = bits&enough | (bits|enough)&^needed
	}
	return enough
}

// paint draws the map's tiles as stone and floor, with a border of stone.
func (a *automaton) paint(c canvas) {
	for y := 1; y < len(c.tiles)/c.width-1; y++ {
		words, tiles := a.row(y), c.tiles[y*c.width:][:c.width]
		for x := 1; x < len(tiles)-1; x++ {
			tiles[x] = Floor * Tile(^words[x>>6]>>(x&63)&1)
		}
	}
}
