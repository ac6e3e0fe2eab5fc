package chute

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"

	"github.com/binday-game/binday/grid"
)

// MaxGrade is the hardest grade of a generated stage. The easiest is 1.
const MaxGrade = 3

const (
	// generatedWidth is how far a stage runs before its last piece: about 22 s
	// at a run.
	generatedWidth = 185
	// mostDescent keeps a fall down a pit short.
	mostDescent = 8
	headroom    = 15
)

// piece is a stretch of stage that starts and ends on safe, flat ground, so that
// any may follow any other.
type piece struct {
	rows     []string
	grade    int
	from, to image.Point
}

// pieces returns the first and the last of every stage, and then the rest.
func pieces() (all []piece) {
	for _, block := range strings.Split(builtin("pieces"), "\n; grade ")[1:] {
		_, text, _ := strings.Cut(block, "\n")
		stage := mustParse(text)
		all = append(all, piece{stage.text.Rows, int(block[0] - '0'), stage.Start, stage.Goals[len(stage.Goals)-1]})
	}
	return all
}

// Generate makes a stage that holds a can, from pieces of a grade and the one
// below, with none used twice.
func Generate(seed uint64, grade int) *Stage {
	all, random := pieces(), rand.New(rand.NewPCG(seed, 0))
	chosen, at := []piece{all[0]}, all[0].to.Sub(all[0].from)
	for _, index := range random.Perm(len(all) - 2) {
		p := all[2+index]
		next := at.Add(p.to.Sub(p.from))
		if p.grade <= grade && p.grade >= grade-1 && at.X < generatedWidth && next.Y >= -3 && next.Y <= mostDescent {
			chosen, at = append(chosen, p), next
		}
	}
	return mustParse(join(append(chosen, all[1])))
}

// join lays each piece's start on the last one's goal. Ground at a piece's bottom
// edge, and ceiling at its top, run on to the edge of the stage.
func join(chosen []piece) string {
	var (
		whole   image.Rectangle
		corners []image.Point
		at      image.Point
	)
	for _, p := range chosen {
		corner := at.Sub(p.from)
		corners, at = append(corners, corner), corner.Add(p.to)
		whole = whole.Union(image.Rect(0, p.from.Y-headroom, len(p.rows[0]), len(p.rows)+3).Add(corner))
	}
	rows := make([][]byte, whole.Dy())
	for y := range rows {
		rows[y] = bytes.Repeat([]byte("."), whole.Dx())
	}
	for i, p := range chosen {
		for tile := range grid.Points(image.Rect(corners[i].X, whole.Min.Y, corners[i].X+len(p.rows[0]), whole.Max.Y)) {
			own := tile.Sub(corners[i])
			glyph := p.rows[max(0, min(own.Y, len(p.rows)-1))][own.X]
			outside, joint := own.Y < 0 || own.Y >= len(p.rows), own == p.from && i > 0 || own == p.to && i < len(chosen)-1
			if outside && glyph != '#' || joint {
				glyph = '.'
			}
			rows[tile.Y-whole.Min.Y][tile.X-whole.Min.X] = glyph
		}
	}
	return string(bytes.Join(rows, []byte("\n")))
}
