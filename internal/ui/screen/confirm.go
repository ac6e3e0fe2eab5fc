package screen

// confirm asks a question whose first answer changes nothing.
func confirm(s *stack, page Page, refusal string, answers ...choice) {
	choices := []choice{action(refusal, s.pop)}
	for _, answer := range answers {
		choices = append(choices, action(answer.label, func() {
			s.pop()
			answer.do()
		}))
	}
	s.push(&menu{page: page, back: s.pop, choices: fixed(choices...)})
}
