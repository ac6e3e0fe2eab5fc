package spell

func init() {
	register("pull", Effect{
		Phrase: "pulls {target} {distance}",
		Takes:  DistanceKey,
		Raises: []Moment{Entered},
		OnBody: pull,
	})
}

func pull(w World, h *Hit) {
	at := w.At(h.Target)
	gap := at.Sub(h.From)
	tiles := max(gap.X, -gap.X, gap.Y, -gap.Y) - 1
	if h.Distance > 0 {
		tiles = min(tiles, h.Distance)
	}
	w.Slide(h.Target, Towards(at, h.From, h.Way), tiles)
}
