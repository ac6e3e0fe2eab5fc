package spell

func init() {
	register("swap", Effect{
		Phrase:      "swaps places {with target}",
		NeedsCaster: true,
		Raises:      []Moment{Entered},
		OnBody:      func(w World, h *Hit) { w.Swap(h.Caster, h.Target) },
	})
}
