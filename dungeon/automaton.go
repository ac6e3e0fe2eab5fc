package dungeon

import (
	"math/bits"
	"math/rand/v2"
)

// reach is how far a tile's neighbourhood extends.
const reach = 2

// automaton holds a bit for each tile, on for rock, and counts 64 tiles'
// neighbours at once. Rows lie end to end, each filled out to whole words with
// rock, and there are rows of rock above and below.
type automaton struct {
	words      []uint64
	outside    []uint64 // for each word of a row, the bits past the map's edge
	width      int
	first, end int // the words of the map's own rows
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
	a := &automaton{outside: make([]uint64, stride), width: width, first: 1 + reach*stride}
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
	words := a.words[a.first:a.end]
	clear(words)
	for digit := bits.TrailingZeros(uint(chance)); digit < digits; digit++ {
		on := -uint64(chance >> digit & 1)
		for i, rock := range words {
			words[i] = majority(rock, random.Uint64(), on)
		}
	}
	for i := range words {
		words[i] |= a.outside[i%len(a.outside)]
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
	stride, least, fewer := len(a.outside), sliced(rule.AtLeast), sliced(rule.FewerThan)
	for begin := a.first; begin < a.end; begin += stride {
		for column, outside := range a.outside {
			i := begin + column
			rock := a.nearAtLeast(i, stride, &least)
			if rule.FewerThan > 0 {
				rock |= ^a.wideAtLeast(i, stride, &fewer)
			}
			a.words[i] = rock | outside
		}
	}
}

// nearAtLeast reports for each tile whether its 3x3 square has so much rock.
func (a *automaton) nearAtLeast(i, stride int, n *number) uint64 {
	above, level, below := &a.sums[i-stride].three, &a.sums[i].three, &a.sums[i+stride].three
	ones, carry := addBits(above[0], level[0], below[0])
	twos, fours := addBits(above[1], level[1], below[1])
	return n.reachedBy(ones, twos^carry, fours^twos&carry, fours&twos&carry, 0)
}

// wideAtLeast reports for each tile whether its 5x5 square has so much rock.
func (a *automaton) wideAtLeast(i, stride int, n *number) uint64 {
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
	return n.reachedBy(ones, twos, fours, eights^eightD, sixteens|eights&eightD)
}

// addBits adds three bits in each of 64 places.
func addBits(a, b, c uint64) (sum, carry uint64) {
	return a ^ b ^ c, majority(a, b, c)
}

func majority(a, b, c uint64) uint64 { return a&b | c&(a^b) }

// number has a word for each binary digit, all on where the digit is 0.
type number [5]uint64

func sliced(value int) (n number) {
	for digit := range n {
		n[digit] = uint64(value>>digit&1) - 1
	}
	return n
}

// reachedBy compares 64 sliced counts with n: subtracting it must borrow nothing.
func (n *number) reachedBy(ones, twos, fours, eights, sixteens uint64) uint64 {
	enough := majority(fours, n[2], majority(twos, n[1], ones|n[0]))
	return majority(sixteens, n[4], majority(eights, n[3], enough))
}

// cavern returns the floor as it is now, within a border of rock.
func (a *automaton) cavern() cavern {
	c := cavern{words: make([]uint64, a.end-a.first), stride: len(a.outside)}
	last := a.width - 1
	for y := 1; y < c.height()-1; y++ {
		floor := c.row(y)
		for i, rock := range a.row(y) {
			floor[i] = ^rock
		}
		floor[0] &^= 1
		floor[last>>6] &^= 1 << (last & 63)
	}
	return c
}
