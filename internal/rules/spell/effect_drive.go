package spell

func init() {
	register("drive", Effect{
		Phrase:      "drives over everything ({amount} damage to you)",
		Needs:       AmountKey,
		Targets:     []Target{Tiles},
		Wounds:      true,
		NeedsCaster: true,
		Runs:        true,
		Raises:      []Moment{Entered, Hurt, Hits, Stalled},
		OnTiles:     func(w World, h *Hit) { w.Drive(h.Caster, h.Way, h.Tiles, h.Amount) },
	})
}
