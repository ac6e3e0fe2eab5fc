package spell

func init() {
	register("split", Effect{
		Phrase:  "splits {target} in two",
		Targets: []Target{Caster, Tiles, Foes, Allies, Other},
		Helpful: true, // the hero is never split
		Raises:  []Moment{Summoned, Entered},
		Useful: func(p Patient, v Values) bool {
			now, _ := p.HP()
			return now > 1 && p.HasRoomFor(v)
		},
		OnBody: func(w World, h *Hit) { w.Split(h.Target) },
	})
}
