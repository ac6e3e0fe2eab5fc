package spell

// These effects give a status for some turns. The campaign says what it does.
func init() {
	afflict := func(w World, h *Hit) { w.Afflict(h.Target, h.Status, h.Amount) }
	lacks := func(p Patient, v Values) bool { return p.Lacks(v.Status, v.Amount) }
	register("status", Effect{
		Phrase: "{status} for {amount} {to target}", Needs: StatusKey | AmountKey, Useful: lacks, OnBody: afflict,
	})
	for _, short := range [...]struct{ name, phrase, status string }{
		{"root", "roots {target} for {amount}", "rooted"},
		{"stun", "stuns {target} for {amount}", "stunned"},
		{"sleep", "sleep for {amount} {to target}", "asleep"},
		{"poison", "poisons {target} for {amount}", "poisoned"},
		{"blind", "blinds {target} for {amount}", "blind"},
	} {
		register(short.name, Effect{
			Phrase: short.phrase, Needs: AmountKey, Status: short.status, Useful: lacks, OnBody: afflict,
		})
	}
}
