package game

import "image"

// Fingerprint is alike for guesses at one turn of a yard that have the same bodies in the same
// plight, so that a search need follow only one of them. It leaves out the way that the hero
// faces, which any action can change. Rarely, guesses that differ share one.
func (g Guess) Fingerprint() uint64 {
	var sum uint64
	add := func(numbers ...int) {
		for _, n := range numbers {
			sum = (sum ^ uint64(n)) * 0x9e3779b97f4a7c15
			sum ^= sum >> 29
		}
	}
	addTiles := func(tiles []image.Point) {
		for _, p := range tiles {
			add(p.X, p.Y)
		}
	}
	w := g.w
	add(w.clock.count, w.clock.primed, w.bin.turned, len(w.floor.yard.due))
	if w.clock.settled {
		add(1)
	}
	for i := range w.floor.clouds {
		addTiles(w.floor.clouds[i].tiles)
	}
	for index := range w.floor.bodies {
		b := &w.floor.bodies[index]
		if b.form >= corpse {
			continue
		}
		ailing := b.figure(w.rules).Ailing
		add(index, b.At.X, b.At.Y, b.HP, b.Shield, b.Next, b.Rest, ailing.Bleeding, ailing.Stunned)
		if index != heroIndex {
			add(int(b.Facing))
		}
		addTiles(b.marks.tiles)
	}
	return sum
}
