package spell

// These effects act on the hero's queue of cans, whoever casts them and whatever they hit.
func init() {
	onQueue := func(name, phrase string, needs Keys, do func(World, *Hit)) {
		register(name, Effect{
			Phrase: phrase, Needs: needs, Targets: []Target{Caster}, NeedsCaster: true, OnQueue: true, OnBody: do,
		})
	}
	onQueue("prime", "your next can deals {amount} more", AmountKey, func(w World, h *Hit) { w.Prime(h.Amount) })
	onQueue("reload", "stays at the front of your bin", 0, func(w World, _ *Hit) { w.Reload() })
	onQueue("dud", "puts a dud at the front of your bin", 0, func(w World, _ *Hit) { w.AddDud() })
	onQueue("steal", "steals one of your tabs", 0, func(w World, h *Hit) { w.StealTab(h.Target) })
	onQueue("swallow", "swallows your front can", 0, func(w World, h *Hit) { w.SwallowCan(h.Target) })
}
