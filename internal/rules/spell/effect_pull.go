package spell

func init() {
	register("pull", Effect{Phrase: "pulls", Apply: func(w World, h Hit) {
		at := w.At(h.Target)
		d := at.Sub(h.From)
		w.Slide(h.Target, Towards(at, h.From, h.Way), max(d.X, -d.X, d.Y, -d.Y)-1)
	}})
}
