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

	guards region = 0x8000_8000_8000_8000 // spare bits, which stop a borrow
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

// spans reports whether the width and the height are both at least side.
func (r region) spans(side int) bool {
	margins := r + r>>32 // left plus right, then top plus bottom
	return int(max(uint16(margins), uint16(margins>>16))) <= MaxSide-side
}

func anyHolds(regions []region, inner region) bool {
	for _, r := range regions {
		if r.holds(inner) {
			return true
		}
	}
	return false
}
