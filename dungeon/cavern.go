package dungeon

import (
	"image"
	"math/bits"
)

// cavern holds a bit for each tile, on for floor. Rows lie end to end in whole
// words, and the border is off.
type cavern struct {
	words  []uint64
	stride int
}

func (c cavern) height() int { return len(c.words) / c.stride }

func (c cavern) row(y int) []uint64 { return c.words[y*c.stride:][:c.stride] }

func (c cavern) tiles() (floor int) {
	for _, word := range c.words {
		floor += bits.OnesCount64(word)
	}
	return floor
}

// set turns a rectangle to floor or to rock.
func (c cavern) set(r image.Rectangle, floor bool) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(y)
		for x := r.Min.X; x < r.Max.X; x++ {
			row[x>>6] = row[x>>6]&^(1<<(x&63)) | uint64(count(floor))<<(x&63)
		}
	}
}

// span is an unbroken stretch of floor in one row.
type span struct {
	y, from, to int16 // to is past its last tile
	pocket      int32
}

func (s span) area() image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(s.from), int(s.y)), Max: image.Pt(int(s.to), int(s.y)+1)}
}

// spans returns all of them in reading order.
func (c cavern) spans() []span {
	most := 0
	for _, word := range c.words {
		most += bits.OnesCount64(word &^ (word << 1))
	}
	spans := make([]span, 0, most)
	for y := range c.height() {
		var carry uint64
		var from int16 // of a span that has begun, or 0
		for i, word := range c.row(y) {
			for edges := word ^ (word<<1 | carry); edges != 0; edges &= edges - 1 {
				x := int16(64*i + bits.TrailingZeros64(edges))
				if from == 0 {
					from = x
				} else {
					spans, from = append(spans, span{y: int16(y), from: from, to: x}), 0
				}
			}
			carry = word >> 63
		}
	}
	return spans
}

// fourTiles is indexed by four bits that are on for floor, and above them four that
// are on for floor or beside it.
var fourTiles = func() (table [256][4]Tile) {
	for index := range table {
		for i := range 4 {
			table[index][i] = Tile(index>>i&1 + index>>(4+i)&1)
		}
	}
	return table
}()

// paint draws floor, wall on all that touches it, and stone elsewhere.
func (c cavern) paint(target canvas) {
	var tiles [64]Tile
	for y := range c.height() {
		above, level, below := c.row(max(y-1, 0)), c.row(y), c.row(min(y+1, c.height()-1))
		row := target.tiles[y*target.width:][:target.width]
		before, column := uint64(0), above[0]|level[0]|below[0]
		for i := 0; 64*i < len(row); i++ {
			var after uint64
			if i+1 < len(level) {
				after = above[i+1] | level[i+1] | below[i+1]
			}
			floor, near := level[i], column|column<<1|before>>63|column>>1|after<<63
			for x := 0; x < min(64, len(row)-64*i); x += 4 {
				*(*[4]Tile)(tiles[x:]) = fourTiles[floor&15|near&15<<4]
				floor, near = floor>>4, near>>4
			}
			copy(row[64*i:], tiles[:])
			before, column = column, after
		}
	}
}
