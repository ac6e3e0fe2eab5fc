package spell

func init() {
	register("swap", Effect{Phrase: "swaps places", Apply: func(w World, h Hit) { w.Swap(h.Caster, h.Target) }})
}
