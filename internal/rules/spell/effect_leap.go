package spell

func init() {
	register("leap", Effect{
		Phrase:      "leaps to the far end",
		Targets:     []Target{Caster},
		NeedsCaster: true,
		Runs:        true,
		Raises:      []Moment{Entered},
		OnBody:      func(w World, h *Hit) { w.Leap(h.Target, h.Way, h.Tiles) },
	})
}
