package spell

func init() {
	register("heal", Effect{
		Phrase:  "heals {target} {amount} {HP}",
		Needs:   AmountKey,
		Helpful: true,
		Useful: func(p Patient, _ Values) bool {
			now, most := p.HP()
			return now < most
		},
		OnBody: func(w World, h *Hit) { w.Heal(h.Target, h.Amount) },
	})
}
