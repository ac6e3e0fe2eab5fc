package spell

func init() {
	register("remove", Effect{
		Phrase: "kills {target} outright ({amount} damage to you or a boss)",
		Needs:  AmountKey,
		Wounds: true,
		Raises: []Moment{Hurt, Hits},
		OnBody: func(w World, h *Hit) {
			if !w.Remove(h.Target) {
				w.Damage(h.Target, h.Amount)
			}
		},
	})
}
