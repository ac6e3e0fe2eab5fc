package spell

func init() {
	register("charge", Effect{Phrase: "charges", OnCaster: true, Apply: func(w World, h Hit) { w.Slide(h.Caster, h.Way, h.Tiles) }})
}
