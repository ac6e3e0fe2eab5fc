package input

// RowsPerNotch is how far a list goes for one click of a mouse's wheel.
const RowsPerNotch = 3

// Wheel turns the small movements of a touchpad into whole rows. The zero Wheel is ready.
type Wheel struct{ spare float64 }

// AppendIntents takes what the wheel did in a frame, in notches, with down as positive.
func (w *Wheel) AppendIntents(intents []Intent, notches float64) []Intent {
	w.spare += notches * RowsPerNotch
	rows := int(w.spare)
	if rows == 0 {
		return intents
	}
	w.spare -= float64(rows)
	return append(intents, Intent{Command: Scroll, Rows: rows, From: Source{Device: ByKeys}})
}
