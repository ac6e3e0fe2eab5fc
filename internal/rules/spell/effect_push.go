package spell

func init() {
	register("push", Effect{Phrase: "pushes", Apply: func(w World, h Hit) {
		w.Shove(h.Target, Towards(h.From, w.At(h.Target), h.Way))
	}})
}
