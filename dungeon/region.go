package dungeon

import "image"

// region is a rectangle packed as four 16-bit numbers, each the distance of one
// side from the same side of the largest map. Every number grows as the region
// shrinks, so one subtraction compares all four sides.
type region uint64

const (
	leftSide   region = 0xffff
	topSide           = leftSide << 16
	rightSide         = leftSide << 32
	bottomSide        = leftSide << 48

	everySide region = 0x0001_0001_0001_0001
	guards           = everySide << 15     // spare bits, which stop a borrow
	nowhere          = everySide * MaxSide // holds nothing
)

func newRegion(r image.Rectangle) region {
	return region(r.Min.X) | region(r.Min.Y)<<16 | region(MaxSide-r.Max.X)<<32 | region(MaxSide-r.Max.Y)<<48
}

func (r region) rectangle() image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(uint16(r)), int(uint16(r>>16))),
		Max: image.Pt(MaxSide-int(uint16(r>>32)), MaxSide-int(r>>48)),
	}
}

func (r region) holds(inner region) bool {
	return ((inner|guards)-r)&guards == guards
}

func (r region) width() int  { return MaxSide - int(uint16(r+r>>32)) }
func (r region) height() int { return MaxSide - int(uint16(r>>16+r>>48)) }

// with returns r with one side taken from another region.
func (r region) with(side, other region) region {
	return r&^side | other&side
}

func anyHolds(regions []region, inner region) bool {
	holders := 0
	for _, r := range regions {
		holders += count(r.holds(inner))
	}
	return holders > 0
}
