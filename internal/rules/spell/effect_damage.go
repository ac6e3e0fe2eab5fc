package spell

func init() {
	register("damage", Effect{
		Phrase: "{amount} damage {to target}",
		Needs:  AmountKey,
		Wounds: true,
		Raises: []Moment{Hurt, Hits},
		OnBody: func(w World, h *Hit) { w.Damage(h.Target, h.Amount) },
	})
}
