package input

import (
	"image"
	"slices"
	"strconv"
	"time"
)

const (
	// swipeDistance is in the picture's pixels.
	swipeDistance = 18
	longPress     = 350 * time.Millisecond
	// tapSlack is how far apart the halves of a double tap may land.
	tapSlack = 2 * swipeDistance
)

// Swipe is the name in the source of a step that was swiped. Its target is the choice that it
// began on, if any.
const Swipe = "Swipe"

// Phase is what a finger has just done.
type Phase uint8

// The phases. The system cancels a touch that it takes for a gesture of its own.
const (
	Began Phase = iota
	Moved
	Ended
	Cancelled
)

// Touch is something that a finger did, at a pixel of the picture.
type Touch struct {
	Finger int
	Phase  Phase
	At     image.Point
}

// Touchscreen turns touches into intents. The zero Touchscreen is ready.
type Touchscreen struct {
	holds
	fingers []finger
	spot    Spot
}

// gesture is what a finger has turned out to be doing.
type gesture uint8

const (
	tapping gesture = iota
	swiping
	examining
	pressing  // a pad
	straying  // off a button
	scrolling // a bar
)

type finger struct {
	id      int
	gesture gesture
	anchor  image.Point
	target  Target // where it landed, or what it now presses
	age     time.Duration
	again   bool // it landed where the last one did
}

var byFinger = Source{Device: ByTouch}

// AppendIntents is as for a [Keyboard]. A tap is a click, a long press points, a
// swipe is a direction until it lifts, and a pad is a key. Only the first thing that
// a finger does is a fresh press, so one touch never spends several turns in danger. One that
// lands on a button presses that or nothing.
func (t *Touchscreen) AppendIntents(
	intents []Intent, touches []Touch, targetAt func(image.Point) Target, elapsed time.Duration,
) []Intent {
	for _, touch := range touches {
		index := slices.IndexFunc(t.fingers, func(f finger) bool { return f.id == touch.Finger })
		switch {
		case touch.Phase == Began:
			intents = t.land(intents, finger{id: touch.Finger, anchor: touch.At, target: targetAt(touch.At)})
		case index < 0:
		case touch.Phase == Moved:
			f := &t.fingers[index]
			if f.gesture == scrolling { // it keeps hold of the bar, however far sideways it goes
				touch.At.X = f.anchor.X
			}
			intents = t.drag(intents, f, touch.At, targetAt(touch.At))
		default:
			if f := t.fingers[index]; f.gesture == tapping && touch.Phase == Ended {
				intents = append(intents, Intent{Command: Click, Target: f.target, Again: f.again, From: byFinger})
			}
			t.release(strconv.Itoa(touch.Finger))
			t.fingers = slices.Delete(t.fingers, index, index+1)
		}
	}
	for i := range t.fingers {
		f := &t.fingers[i]
		f.age += min(elapsed, longestFrame)
		examinable := f.target.Kind == Tile || f.target.Kind == Field
		if f.age > longPress && f.gesture == tapping && examinable {
			f.gesture = examining
			intents = append(intents, Intent{Command: Point, Target: f.target, From: byFinger})
		}
	}
	return t.endFrame(intents, false, elapsed)
}

func (t *Touchscreen) land(intents []Intent, f finger) []Intent {
	// Two fingers on the map are a pinch or a palm, not two steps.
	onMap := func(f finger) bool { return f.target.Kind == Tile }
	if onMap(f) && slices.ContainsFunc(t.fingers, onMap) {
		t.fingers = slices.DeleteFunc(t.fingers, func(f finger) bool { return onMap(f) && f.gesture == tapping })
		return intents
	}
	f.again = t.spot.Press(f.anchor, tapSlack)
	if f.target.Kind == Pad {
		f.gesture = pressing
		intents = t.hold(intents, &f, Intent{Command: f.target.Command, Way: f.target.Way, Again: f.again, From: byFinger})
	}
	if f.target.Kind == Bar {
		f.gesture = scrolling
		intents = append(intents, Intent{Command: Click, Target: f.target, From: byFinger})
	}
	t.fingers = append(t.fingers, f)
	return intents
}

func (t *Touchscreen) drag(intents []Intent, f *finger, at image.Point, under Target) []Intent {
	switch f.gesture {
	case examining:
		return append(intents, Intent{Command: Point, Target: under, From: byFinger})
	case scrolling:
		if under.Kind == Bar {
			return append(intents, Intent{Command: Click, Target: under, Repeat: true, From: byFinger})
		}
	case pressing:
		// A thumb that slides off keeps what it had.
		if under.Kind == Pad && under.Command == Move && f.target.Command == Move && under.Way != f.target.Way {
			f.target = under
			return t.hold(intents, f, Intent{Command: Move, Way: under.Way, Repeat: true, From: byFinger})
		}
	case tapping, swiping, straying:
		if f.target.Kind != Button {
			return t.swipe(intents, f, at)
		}
		f.gesture = straying
		if under == f.target || reach(at.Sub(f.anchor)) <= swipeDistance {
			f.gesture = tapping
		}
	}
	return intents
}

func (t *Touchscreen) swipe(intents []Intent, f *finger, at image.Point) []Intent {
	moved := at.Sub(f.anchor)
	way := lean(float64(moved.X), float64(moved.Y), swipeDistance, 0)
	if way == 0 {
		return intents
	}
	f.anchor = at
	if f.gesture == swiping && way == f.target.Way {
		return intents
	}
	intent := Intent{Command: Move, Way: way, Repeat: f.gesture == swiping, From: Source{Device: ByTouch, Name: Swipe}}
	if f.target.Kind == Choice {
		intent.Target = Target{Kind: Choice, Index: f.target.Index}
	}
	f.gesture = swiping
	f.target.Way = way
	return t.hold(intents, f, intent)
}

func (t *Touchscreen) hold(intents []Intent, f *finger, intent Intent) []Intent {
	name := strconv.Itoa(f.id)
	t.release(name)
	t.press(name, intent)
	return append(intents, intent)
}
