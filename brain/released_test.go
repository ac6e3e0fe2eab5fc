package brain_test

import (
	"fmt"
	"hash/crc32"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/binday-game/binday/brain"
	"github.com/binday-game/binday/grid"
)

// randomSituation answers each question at random, so that it stands for any field and any crowd.
func randomSituation(random *rand.Rand) brain.Situation {
	var answers [7][7]int
	for p := range grid.Points(image.Rect(0, 0, 7, 7)) {
		answers[p.Y][p.X] = random.IntN(1 << 20)
	}
	answer := func(p image.Point) int { return answers[p.Y][p.X] }
	return brain.Situation{
		At:     image.Pt(3, 3),
		Facing: grid.Direction(random.IntN(5)),
		Memory: brain.Memory{Awareness: brain.Awareness(random.IntN(3)), LastKnown: image.Pt(random.IntN(7), random.IntN(7))},
		Steps:  func(p image.Point) (int, bool) { return answer(p) % 7, answer(p)%11 != 0 },
		Free:   func(p image.Point) bool { return answer(p)%3 != 0 },
		Melee:  random.IntN(2) == 0,
		Loaded: random.IntN(4) == 0,
		Range:  random.IntN(9),
		Aim:    func(p image.Point) (grid.Direction, bool) { return grid.Directions()[answer(p)%4], answer(p)%5 == 0 },
	}
}

// The sum is the first release's. Never record it again.
func TestDecideKeepsItsReleasedResults(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var decisions []byte
	for range 50000 {
		s := randomSituation(random)
		for _, b := range []brain.Brain{brain.Relentless{}, brain.Warrior{}, brain.Archer{}, brain.Mage{}} {
			d := b.Decide(s)
			decisions = append(decisions, byte(d.Verb), byte(d.Way))
		}
	}
	if got := fmt.Sprintf("%08x", crc32.ChecksumIEEE(decisions)); got != "c7bd0530" {
		t.Error(got)
	}
}

func BenchmarkDecide(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	situations := make([]brain.Situation, 256)
	for i := range situations {
		situations[i] = randomSituation(random)
	}
	brains := []brain.Brain{brain.Relentless{}, brain.Warrior{}, brain.Archer{}}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		brains[i%len(brains)].Decide(situations[i%len(situations)])
	}
}
