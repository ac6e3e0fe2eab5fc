package spell

func init() {
	register("heal", Effect{
		Phrase:  "heals {target} {amount}",
		Needs:   AmountKey,
		Helpful: true,
		Mends:   true,
		OnBody:  func(w World, h *Hit) { w.Heal(h.Target, h.Amount) },
	})
}
