package art

import "strings"

// Site is one place in a district, such as a basement's laundry. It says how a yard and all
// round it appear.
type Site struct {
	// Floors alternate like a chessboard's squares.
	Floors [2]Sprite
	Wall   Block
	// Pillar is a wall that stands alone.
	Pillar Sprite
	// Lamp, Fixtures and the one Centrepiece, which is two tiles wide, hang on the walls.
	Lamp, Centrepiece Sprite
	Fixtures          []Sprite
	// Beyond is the ground outside the walls, and Props stand on it.
	Beyond Sprite
	Props  []Sprite
}

// districtPlan is what a look's sites share.
type districtPlan struct {
	// asFloor is the look of a floor that is no yard.
	asFloor                    lookPlan
	floor, top, pillar, beyond string
	beyondRamp                 ramp
	sites                      []sitePlan
}

type sitePlan struct {
	// squares are the colours of the floor's light and dark tiles.
	squares                 [2]Shade
	face, lamp, centrepiece string
	faceRamp, top           ramp
	// These are names with spaces between. One that is repeated is more common.
	fixtures, props string
}

var (
	brickRamp    = ramp{Peat, Umber, Rust.Dim(1), Rust}
	ironRamp     = ramp{Ink, Slate, Iron, Steel}
	stoneRamp    = ramp{Umber, Tan.Dim(1), Sand.Dim(1), Sand}
	rustRamp     = ramp{Umber, Rust.Dim(1), Tan.Dim(1), Tan}
	concreteRamp = ramp{Iron, Steel, Ash, Silver}
	sootyRamp    = ramp{Ink, Peat, Umber, Orange.Dim(1)}
	timberRamp   = ramp{Peat.Dim(1), Peat, Umber, Rust}
)

var basement = districtPlan{
	asFloor: lookPlan{
		floor: "floor.concrete", face: "face.bricks", lamp: "lamp", mote: Sand,
		ground: tones(Taupe, 0), dirt: tones(Taupe, 0), stones: tones(Taupe, 2), faceRamp: brickRamp, top: brickRamp,
	},
	floor: "floor.concrete", top: "top.coping", pillar: "pillar.pier",
	beyond: "beyond.boards", beyondRamp: ramp{Ink, Peat, Peat, Umber},
	sites: []sitePlan{{
		squares: [2]Shade{Taupe.Dim(1), Taupe.Dim(2)}, face: "brick", faceRamp: brickRamp, top: rustRamp,
		lamp: "bulb", centrepiece: "heater", fixtures: "valve fuses window",
		props: "boiler boiler tank tank coal coal radiator mop",
	}, {
		squares: [2]Shade{Silver.Dim(2), Silver.Dim(3)}, face: "tile",
		faceRamp: ramp{Iron, Silver.Dim(1), White.Dim(1), White}, top: stoneRamp,
		lamp: "tube", centrepiece: "washing", fixtures: "notice window fuses",
		props: "washer washer washer basket basket mop radiator",
	}, {
		squares: [2]Shade{White.Dim(3), White.Dim(4)}, face: "block", faceRamp: tones(Sand, 0), top: rustRamp,
		lamp: "bulb", centrepiece: "shelf", fixtures: "tools dartboard window",
		props: "shelves shelves boxes boxes armchair bicycle",
	}, {
		squares: [2]Shade{Taupe.Dim(1), Taupe.Dim(2)}, face: "stone", faceRamp: tones(Tan, 0), top: stoneRamp,
		lamp: "lantern", centrepiece: "rack", fixtures: "window notice",
		props: "cask cask cask rack rack barrel",
	}},
}

var landfill = districtPlan{
	asFloor: lookPlan{
		floor: "floor.earth", face: "face.refuse", lamp: "lamp.candle", mote: Lime, wallTop: "top.refuse",
		ground: tones(Sand, 2), dirt: tones(Sand, 2), stones: tones(Moss, 1), faceRamp: timberRamp, top: ironRamp,
	},
	floor: "floor.earth", top: "top.coping", pillar: "pillar.block", beyond: "beyond.tip", beyondRamp: ironRamp,
	sites: []sitePlan{{
		squares: [2]Shade{Sand.Dim(3), Sand.Dim(4)}, face: "iron", faceRamp: tones(Silver, 0), top: concreteRamp,
		lamp: "floodlight", centrepiece: "tyres", fixtures: "hubcaps weeds warning",
		props: "tyres tyres tyres tyre mound heap",
	}, {
		squares: [2]Shade{Tan.Dim(2), Tan.Dim(3)}, face: "iron", faceRamp: tones(Teal, 0), top: concreteRamp,
		lamp: "floodlight", centrepiece: "scrap", fixtures: "plates hubcaps weeds",
		props: "car crushed crushed crushed drums tyre",
	}, {
		squares: [2]Shade{Sand.Dim(3), Sand.Dim(4)}, face: "planks", faceRamp: brickRamp, top: concreteRamp,
		lamp: "lantern", centrepiece: "tip", fixtures: "weeds warning notice",
		props: "tellies tellies cooker bath armchair heap heap",
	}, {
		squares: [2]Shade{Tan.Dim(2), Tan.Dim(3)}, face: "planks", faceRamp: tones(Blue, 1), top: concreteRamp,
		lamp: "floodlight", centrepiece: "gate", fixtures: "warning notice weeds",
		props: "digger cabin skip cone cone drums heap",
	}},
}

var incinerator = districtPlan{
	asFloor: lookPlan{
		floor: "floor.steel", face: "face.girders", lamp: "lamp.furnace", mote: Orange,
		ground: tones(Ash, 0), dirt: tones(Ash, 1), stones: tones(Rust, 2), faceRamp: timberRamp, top: ironRamp,
	},
	floor: "floor.steel", top: "top.girder", pillar: "pillar.flue", beyond: "beyond.grating", beyondRamp: ironRamp,
	sites: []sitePlan{{
		squares: [2]Shade{Ash.Dim(1), Ash.Dim(2)}, face: "firebrick", faceRamp: ramp{Orange.Dim(2), Ink, Peat, Umber},
		top:  sootyRamp,
		lamp: "porthole", centrepiece: "furnace", fixtures: "dials extinguisher",
		props: "kiln kiln kiln chimney coal",
	}, {
		squares: [2]Shade{Ash.Dim(1), Ash.Dim(2)}, face: "rivets", faceRamp: tones(Cobalt, 0), top: sootyRamp,
		lamp: "cage", centrepiece: "panel", fixtures: "dials fuses extinguisher",
		props: "console console console lockers pipes",
	}, {
		squares: [2]Shade{Silver.Dim(2), Silver.Dim(3)}, face: "firebrick", faceRamp: tones(Taupe, 1), top: sootyRamp,
		lamp: "porthole", centrepiece: "ash", fixtures: "fan warning",
		props: "hopper hopper tub tub ash ash chimney",
	}, {
		squares: [2]Shade{Ash.Dim(1), Ash.Dim(2)}, face: "rivets",
		faceRamp: tones(Sand, 0), top: sootyRamp,
		lamp: "cage", centrepiece: "fans", fixtures: "valve dials warning",
		props: "turbine turbine pipes pipes tank",
	}},
}

func (d districtPlan) build() *Look {
	look := d.asFloor.build()
	for _, plan := range d.sites {
		site := Site{
			Wall:        Block{Top: plan.top.paint(d.top), Face: plan.faceRamp.paint("wall." + plan.face), Rim: plan.top[3]},
			Pillar:      Named(d.pillar),
			Lamp:        Named("hung." + plan.lamp),
			Centrepiece: Named("hung." + plan.centrepiece),
			Fixtures:    allNamed("hung.", plan.fixtures),
			Beyond:      d.beyondRamp.paint(d.beyond),
			Props:       allNamed("prop.", plan.props),
		}
		for i, colour := range plan.squares {
			// Each square's details are in the colour of the other, so that they stay faint.
			seam := plan.squares[1].Dim(1)
			site.Floors[i] = ramp{seam.Dim(1), seam, colour, plan.squares[1-i]}.paint(d.floor)
		}
		look.Sites = append(look.Sites, site)
	}
	return look
}

func allNamed(prefix, names string) (all []Sprite) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, Named(prefix+name))
	}
	return all
}
