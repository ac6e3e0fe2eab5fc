package spell

func init() {
	register("push", Effect{
		Phrase: "pushes {target} {distance} {way}",
		Takes:  DistanceKey | AmountKey,
		Raises: []Moment{Shoved, Entered, Hurt, Hits, Rammed},
		OnBody: func(w World, h *Hit) {
			w.Push(h.Target, Towards(h.From, w.At(h.Target), h.Way), max(1, h.Distance), h.Amount)
		},
	})
}
