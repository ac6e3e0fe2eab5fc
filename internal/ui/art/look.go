package art

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// Look is how a floor's terrain appears. The frames of terrain are variants.
type Look struct {
	Floor, Dirt      Sprite
	Wall, Rock       Block
	Lamp             Sprite
	OnWalls, OnFloor []Sprite
	// Mote is the colour of what drifts in the air.
	Mote Shade
	// Shadier is how much darker than usual it gets away from any light, in
	// sixteenths of a level.
	Shadier int
	// Sites are the places that a yard of this look may be. A look that has none draws a yard
	// as it does any floor.
	Sites []Site
}

// Block is solid terrain, seen from above and a little in front.
type Block struct {
	Top, Face Sprite
	// Rim is the lit edge of the top.
	Rim Shade
}

// ramp replaces the greys 1 to 4 of a terrain sprite, darkest first.
type ramp [4]Shade

// tones returns a ramp of one colour, whose lightest is at a level of light.
func tones(colour Shade, level int) ramp {
	return ramp{colour.Dim(level + 3), colour.Dim(level + 2), colour.Dim(level + 1), colour.Dim(level)}
}

type lookPlan struct {
	wallTop                             string // if not the usual
	floor, face, lamp                   string
	ground, dirt, stones, faceRamp, top ramp
	onWalls, onFloor                    []string
	shadier                             int
	mote                                Shade
}

var looks = sync.OnceValue(func() map[string]*Look {
	return map[string]*Look{
		"yard-basement":    basement.build(),
		"yard-landfill":    landfill.build(),
		"yard-incinerator": incinerator.build(),
		"cellar": lookPlan{
			floor: "floor.flags", face: "face.bricks", lamp: "lamp", mote: Sand,
			ground: tones(Taupe, 0), dirt: tones(Taupe, 0), stones: tones(Taupe, 2),
			faceRamp: ramp{Peat, Umber, Rust.Dim(1), Rust}, top: ramp{Umber, Rust.Dim(1), Rust, Tan},
			onWalls: []string{"vent", "pipe", "poster"}, onFloor: []string{"cracks", "pebbles", "cracks", "pebbles", "drain"},
		}.build(),
		"drains": lookPlan{
			floor: "floor.cobbles", face: "face.blocks", lamp: "lamp.green", mote: Lime,
			ground: tones(Teal, 0), dirt: tones(Teal, 0), stones: tones(Moss, 1),
			faceRamp: ramp{Slate, Iron, Steel, Ash.Dim(1)}, top: ramp{Silver.Dim(3), Silver.Dim(2), Silver.Dim(1), Silver},
			onWalls: []string{"outfall", "pipe", "outfall"}, onFloor: []string{"puddle", "moss", "drain", "moss"},
		}.build(),
		"archive": lookPlan{
			floor: "floor.boards", face: "face.shelves", lamp: "lamp", mote: Sand,
			ground: ramp{Umber.Dim(1), Umber, Rust.Dim(1), Rust}, dirt: tones(Tan, 1), stones: tones(Taupe, 2),
			faceRamp: ramp{Peat.Dim(1), Peat, Umber, Rust}, top: ramp{Taupe.Dim(3), Taupe.Dim(2), Taupe.Dim(1), Sand.Dim(1)},
			onWalls: []string{"poster"}, onFloor: []string{"cracks"},
		}.build(),
		"freezer": lookPlan{
			floor: "floor.tiles", face: "face.panels", lamp: "lamp.tube", mote: White,
			ground: tones(Silver, 1), dirt: tones(Silver, 1), stones: tones(Sky, 4),
			faceRamp: tones(Sky, 2), top: ramp{Sky.Dim(3), Sky.Dim(2), Sky.Dim(1), White},
			onWalls: []string{"icicles", "vent", "icicles"}, onFloor: []string{"frost", "drain", "frost"},
		}.build(),
		"landfill": lookPlan{
			floor: "floor.litter", face: "face.refuse", lamp: "lamp.candle", mote: Lime, wallTop: "top.refuse",
			ground: tones(Tan, 1), dirt: tones(Tan, 1), stones: tones(Moss, 1),
			faceRamp: ramp{Ink, Peat, Umber, Rust.Dim(1)}, top: ramp{Ink, Slate, Iron, Ash.Dim(1)}, shadier: -8,
			onWalls: []string{"tyre", "wall-bottle", "outfall"}, onFloor: []string{"puddle", "pebbles", "moss", "bones"},
		}.build(),
		"incinerator": lookPlan{
			floor: "floor.plates", face: "face.bricks", lamp: "lamp.furnace", mote: Orange,
			ground: tones(Taupe, 0), dirt: tones(Taupe, 1), stones: tones(Rust, 2),
			faceRamp: ramp{Orange.Dim(1), Ink, Peat, Umber}, top: ramp{Ink, Peat, Umber, Orange.Dim(2)}, shadier: 8,
			onWalls: []string{"gauge", "pipe", "vent"}, onFloor: []string{"oil", "cracks", "pebbles"},
		}.build(),
		"tomb": lookPlan{
			floor: "floor.slabs", face: "face.ossuary", lamp: "lamp.spectral", mote: Sky,
			ground: tones(Taupe, 1), dirt: tones(Taupe, 1), stones: tones(Teal, 2),
			faceRamp: ramp{Ink, Teal.Dim(3), Teal.Dim(1), Silver.Dim(1)}, top: ramp{Teal.Dim(2), Teal.Dim(1), Teal, Sky.Dim(1)},
			onWalls: []string{"cobweb", "skull-niche", "inscription", "banner"},
			onFloor: []string{"cracks", "slab-chips", "slab-worn"},
		}.build(),
		"works": lookPlan{
			floor: "floor.plates", face: "face.girders", lamp: "lamp", mote: Orange,
			ground: tones(Ash, 0), dirt: tones(Taupe, 0), stones: tones(Rust, 1),
			faceRamp: ramp{Peat.Dim(1), Peat, Umber, Rust}, top: ramp{Peat, Wine.Dim(1), Wine, Salmon.Dim(2)},
			onWalls: []string{"gauge", "pipe", "vent"}, onFloor: []string{"oil", "pebbles"},
		}.build(),
	}
})

// LookNames lists every look.
func LookNames() []string { return slices.Sorted(maps.Keys(looks())) }

// LookNamed returns a look, or the cellar if there is none of that name.
func LookNamed(name string) *Look { return cmp.Or(looks()[name], looks()["cellar"]) }

func (p lookPlan) build() *Look {
	look := &Look{
		Floor:   p.ground.paint(p.floor),
		Dirt:    p.dirt.paint("floor.dirt"),
		Lamp:    Named(p.lamp),
		Mote:    p.mote,
		Shadier: p.shadier,
		Wall:    Block{Top: p.top.paint(cmp.Or(p.wallTop, "top.wall")), Face: p.faceRamp.paint(p.face), Rim: p.top[3]},
		Rock:    Block{Top: p.stones.paint("top.rock"), Face: p.stones.paint("face.rock"), Rim: p.stones[3]},
	}
	for _, name := range p.onWalls {
		look.OnWalls = append(look.OnWalls, Named(name))
	}
	for _, name := range p.onFloor {
		look.OnFloor = append(look.OnFloor, p.ground.paint(name))
	}
	return look
}

func (r ramp) paint(name string) (painted Sprite) {
	for _, frame := range Named(name) {
		pix := slices.Clone(frame.Pix)
		for i, shade := range pix {
			if shade >= Slate && shade <= Ash {
				pix[i] = r[shade-Slate]
			}
		}
		painted = append(painted, &Bitmap{frame.Size, pix})
	}
	return painted
}
