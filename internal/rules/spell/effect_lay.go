package spell

func init() {
	register("lay", Effect{
		Phrase:  "turns the ground to {tile}",
		Needs:   TileKey,
		Targets: []Target{Tiles},
		OnTiles: func(w World, h *Hit) { w.Lay(h.Tiles, h.Tile) },
	})
}
