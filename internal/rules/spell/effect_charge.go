package spell

func init() {
	register("charge", Effect{
		Phrase:      "charges {way}",
		Targets:     []Target{Caster},
		NeedsCaster: true,
		Runs:        true,
		Raises:      []Moment{Entered},
		OnBody:      func(w World, h *Hit) { w.Slide(h.Target, h.Way, len(h.Tiles)) },
	})
}
