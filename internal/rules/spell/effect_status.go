package spell

// These effects give a status for some turns. The campaign says what it does.
func init() {
	for _, e := range [...]struct{ name, phrase, status string }{
		{"root", "roots for %d", "rooted"},
		{"stun", "stuns for %d", "stunned"},
		{"sleep", "sleep for %d", "asleep"},
		{"poison", "poisons for %d", "poisoned"},
		{"blind", "blinds for %d", "blind"},
	} {
		register(e.name, Effect{Phrase: e.phrase, Status: e.status, Apply: func(w World, h Hit) { w.Afflict(h.Target, e.status, h.Amount) }})
	}
}
