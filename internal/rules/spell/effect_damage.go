package spell

func init() {
	register("damage", Effect{Phrase: "%d damage", Apply: func(w World, h Hit) { w.Damage(h.Target, h.Amount) }})
}
