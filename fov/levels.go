package fov

import (
	"image"
	"math"

	"github.com/binday-game/binday/grid"
)

const patchSide = 8

// levels holds a brightness for each tile, in patches that exist only where there is light.
type levels struct {
	patches []patch
	places  map[uint64]int // in patches, by key
	latest  int            // the patch last added to, which is most often the next one too
}

type patch struct {
	key    uint64
	levels [patchSide * patchSide]int32
}

// locate returns the key of a tile's patch, and its place in that. The tile
// must be one that a map could have.
func locate(p image.Point) (key uint64, place uint) {
	x, y := uint(p.X), uint(p.Y)
	return uint64(y/patchSide)<<32 | uint64(x/patchSide), y%patchSide*patchSide + x%patchSide
}

// anyMap holds the tiles of every map.
var anyMap = image.Rect(0, 0, grid.MaxTiles, grid.MaxTiles)

func (l *levels) at(p image.Point) int {
	key, place := locate(p)
	index, found := l.places[key]
	if !found || !p.In(anyMap) {
		return 0
	}
	return int(l.patches[index].levels[place])
}

func (l *levels) add(p image.Point, brightness int64) {
	key, place := locate(p)
	if len(l.patches) == 0 || l.patches[l.latest].key != key {
		l.latest = l.findOrMake(key)
	}
	level := &l.patches[l.latest].levels[place]
	*level = int32(min(int64(*level)+brightness, math.MaxInt32))
}

func (l *levels) findOrMake(key uint64) int {
	if index, found := l.places[key]; found {
		return index
	}
	if l.places == nil {
		l.places = map[uint64]int{}
	}
	l.places[key] = len(l.patches)
	l.patches = append(l.patches, patch{key: key})
	return len(l.patches) - 1
}

func (l *levels) clear() {
	l.patches = l.patches[:0]
	clear(l.places)
}
