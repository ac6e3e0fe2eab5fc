package stage

import (
	"cmp"
	"image"
	"sync"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// look is how a stage's ground and backdrop appear. Its pictures are made on
// first use, and only read after that.
type look struct {
	texture, topping string
	// ramp replaces the texture's greys, darkest first, and rim lights its sides.
	ramp [4]art.Shade
	rim  art.Shade
	// sky goes from top to bottom, and scenery paints each layer, farthest first.
	sky     []art.Shade
	scenery func(c *paint.Canvas, depth int)
	// Motes drift this many pixels in 64 frames.
	mote  art.Shade
	drift image.Point

	once   sync.Once
	blocks [1 << len(neighbours)]art.Sprite
	layers [sceneryLayers]sceneryLayer
}

var looks = map[string]*look{
	"cellar": {
		texture: "side.bricks", topping: "side.cap.kerb",
		ramp: [4]art.Shade{art.Peat, art.Umber, art.Rust, art.Tan}, rim: art.Tan,
		sky:     []art.Shade{art.Navy.Dim(2), art.Navy.Dim(1), art.Navy.Dim(1), art.Navy.Dim(1), art.Plum.Dim(1), art.Plum},
		scenery: paintCellar, mote: art.Sky.Dim(3), drift: image.Pt(5, 3),
	},
	"drains": {
		texture: "side.stones", topping: "side.cap.moss",
		ramp: [4]art.Shade{art.Slate, art.Iron, art.Steel, art.Ash}, rim: art.Silver.Dim(1),
		sky:     []art.Shade{art.Teal.Dim(6), art.Teal.Dim(5), art.Teal.Dim(4), art.Teal.Dim(4), art.Teal.Dim(3)},
		scenery: paintDrains, mote: art.Lime.Dim(3), drift: image.Pt(-3, -4),
	},
	"landfill": {
		texture: "side.refuse", topping: "side.cap.sand",
		ramp: [4]art.Shade{art.Peat, art.Umber, art.Rust, art.Tan}, rim: art.Tan,
		sky: []art.Shade{
			art.Plum.Dim(2), art.Plum.Dim(1), art.Plum, art.Violet.Dim(2), art.Lilac.Dim(3),
			art.Salmon.Dim(2), art.Salmon.Dim(1), art.Salmon.Dim(1), art.Salmon.Dim(1),
		},
		scenery: paintLandfill, mote: art.Sand.Dim(3), drift: image.Pt(4, 2),
	},
	"incinerator": {
		texture: "side.plates", topping: "side.cap.tread",
		ramp: [4]art.Shade{art.Ink, art.Iron.Dim(1), art.Steel.Dim(1), art.Ash}, rim: art.Salmon.Dim(1),
		sky: []art.Shade{
			art.Wine.Dim(5), art.Wine.Dim(4), art.Wine.Dim(3), art.Wine.Dim(2),
			art.Red.Dim(4), art.Red.Dim(3), art.Orange.Dim(3),
		},
		scenery: paintIncinerator, mote: art.Orange.Dim(1), drift: image.Pt(6, -20),
	},
}

// nearestLooks stand in for the dungeon's other looks.
var nearestLooks = map[string]string{
	"works": "incinerator", "freezer": "drains", "tomb": "drains",
	"yard-landfill": "landfill", "yard-incinerator": "incinerator",
}

// lookNamed returns a look, or the cellar if there is nothing like it.
func lookNamed(name string) *look {
	look := cmp.Or(looks[name], looks[nearestLooks[name]], looks["cellar"])
	look.once.Do(func() {
		look.cutBlocks()
		for depth := range look.layers {
			look.layers[depth] = paintLayer(look.scenery, depth)
		}
	})
	return look
}
