package play

import "errors"

// ErrStopped is the error of work that its [Meter] has stopped.
var ErrStopped = errors.New("it was cancelled")

// Meter hears, after every turn or so, how much of some long work is done, and says
// whether to go on. It may take its time. With a nil Meter, the work goes on to its end.
type Meter func(done, total int) (goOn bool)

// Tell returns [ErrStopped] if the work must stop.
func (m Meter) Tell(done, total int) error {
	if m != nil && !m(done, total) {
		return ErrStopped
	}
	return nil
}

// Part returns the meter for one of some equal parts of the work, from 1.
func (m Meter) Part(part, parts int) Meter {
	return func(done, total int) bool { return m.Tell((part-1)*total+done, parts*total) == nil }
}

// At returns the meter for one step of the work, whose own progress is too fine to show.
func (m Meter) At(done, total int) Meter {
	return func(int, int) bool { return m.Tell(done, total) == nil }
}
