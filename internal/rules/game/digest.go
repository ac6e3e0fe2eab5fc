package game

import (
	"encoding/binary"
	"hash/crc32"
)

// Digest sums up the turn, the floor, the score, and each body's position and HP.
// Run files hold it, so that list and this method must never change.
func (g *Game) Digest() uint32 {
	facts := make([]byte, 0, 12*(1+len(g.floor.bodies)))
	add := func(numbers ...int) {
		for _, n := range numbers {
			facts = binary.LittleEndian.AppendUint32(facts, uint32(n))
		}
	}
	add(g.turn, g.depth, g.score)
	for index := range g.floor.bodies {
		b := &g.floor.bodies[index]
		add(b.at.X, b.at.Y, b.hp)
	}
	return crc32.ChecksumIEEE(facts)
}
