package spell

func init() {
	register("spread", Effect{
		Phrase:  "turns the whole patch to {tile}",
		Needs:   TileKey,
		Targets: []Target{Tiles},
		OnTiles: func(w World, h *Hit) { w.Lay(w.Patches(h.Tiles), h.Tile) },
	})
}
