package spell

func init() {
	register("lay", Effect{
		Phrase:  "leaves {tile}",
		Needs:   TileKey,
		Targets: []Target{Tiles},
		OnTiles: func(w World, h *Hit) { w.Lay(h.Tiles, h.Tile) },
	})
}
