package spell

func init() {
	register("summon", Effect{
		Phrase:  "summons {enemy} {by target}",
		Needs:   EnemyKey,
		Takes:   AmountKey | LimitKey,
		Targets: []Target{Caster, Tiles, Foes, Allies, Other},
		Raises:  []Moment{Summoned, Entered},
		Useful:  Patient.HasRoomFor,
		OnBody:  func(w World, h *Hit) { w.SummonAround(h.Target, h.Values) },
		OnTiles: func(w World, h *Hit) { w.SummonOn(h.Tiles, h.Values) },
	})
}
