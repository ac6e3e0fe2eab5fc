package spell

func init() {
	register("shield", Effect{
		Phrase:  "a shield of {amount} {to target}",
		Needs:   AmountKey,
		Helpful: true,
		Useful:  func(p Patient, v Values) bool { return p.Shield() < v.Amount },
		OnBody:  func(w World, h *Hit) { w.Shield(h.Target, h.Amount) },
	})
}
