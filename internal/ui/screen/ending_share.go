package screen

import "slices"

// shareChoices are all the ways to pass the run on, in groups that may be empty.
func (e *ending) shareChoices() []choice {
	return slices.Concat(
		e.resultChoices(),
		e.ui.outbox.copyChoices(e.run.session.Run()),
		e.gifChoices(),
	)
}

// shareEntry leads to them, if there are any.
func (e *ending) shareEntry() []choice {
	choices, stack := e.shareChoices(), &e.ui.stack
	if len(choices) == 0 {
		return nil
	}
	return []choice{action("Share", func() { stack.push(backMenu(stack, Page{Title: "Share"}, choices...)) })}
}

// resultChoices has a daily run's line.
func (e *ending) resultChoices() []choice {
	if e.run.daily.date == "" {
		return nil
	}
	share := func() { e.sharer.share(resultOf(e.run)) }
	return []choice{{label: "Share the result", note: "A line that spoils nothing.", do: share}}
}
