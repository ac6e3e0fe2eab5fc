package spell

func init() {
	register("heal", Effect{Phrase: "heals %d", Helpful: true, Apply: func(w World, h Hit) { w.Heal(h.Target, h.Amount) }})
}
