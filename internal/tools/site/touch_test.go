package site_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render"
)

// phone is a tab with a touchscreen, whose twin is given the same touches.
type phone struct {
	tab
	pixel   float64 // CSS pixels to one of the picture's
	twin    *twin
	fingers input.Touchscreen
}

func (v *visit) newPhone(width, height int, query string) *phone {
	v.t.Helper()
	return v.newDensePhone(width, height, 2, query)
}

func (v *visit) newDensePhone(width, height int, density float64, query string) *phone {
	v.t.Helper()
	times := func(by float64) image.Point {
		return image.Pt(int(math.Round(float64(width)*by)), int(math.Round(float64(height)*by)))
	}
	scale, squeeze := render.PhoneScale(times(density), density), render.PhoneSqueeze(times(density), density)
	p := &phone{tab: v.newTab(), pixel: float64(scale) / squeeze / density}
	p.do(chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateScale(density), chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.load("?" + query)
	p.twin = v.newTwin(query, render.PictureSize(times(density*squeeze), scale))
	p.twin.Handle(input.Intent{From: input.Source{Device: input.ByTouch}})
	return p
}

// find returns the middle of a target.
func (p *phone) find(target input.Target) image.Point {
	p.t.Helper()
	p.eval("skipTime(1000)")
	p.settle()
	return p.twin.middleOf(target)
}

func (p *phone) touch(phase input.Phase, at image.Point) {
	p.t.Helper()
	event := cdpinput.DispatchTouchEventParams{Type: cdpinput.DispatchTouchEventTypeTouchEnd, TouchPoints: []*cdpinput.TouchPoint{}}
	if phase == input.Began || phase == input.Moved {
		event.TouchPoints = append(event.TouchPoints, &cdpinput.TouchPoint{X: (float64(at.X) + 0.5) * p.pixel, Y: (float64(at.Y) + 0.5) * p.pixel})
		event.Type = cdpinput.DispatchTouchEventTypeTouchStart
		if phase == input.Moved {
			event.Type = cdpinput.DispatchTouchEventTypeTouchMove
		}
	}
	call(p.tab, cdpinput.DispatchTouchEvent, event)
	p.twin.Update(0, p.fingers.AppendIntents(nil, []input.Touch{{Phase: phase, At: at}}, p.twin.renderer.TargetAt, 0)...)
}

// tap lands on a target, and swipes by any distances before it lifts.
func (p *phone) tap(target input.Target, swipe ...image.Point) {
	p.t.Helper()
	at := p.find(target)
	p.briefly(func() {
		p.touch(input.Began, at)
		for _, by := range swipe {
			p.touch(input.Moved, at.Add(by))
		}
		p.touch(input.Ended, at)
	})
}

// hold keeps a finger on a target until something has happened.
func (p *phone) hold(target input.Target, until func()) {
	p.t.Helper()
	at := p.find(target)
	p.touch(input.Began, at)
	until()
	p.touch(input.Cancelled, at) // it lifts; the twin, for which no time has passed, must not take it for a tap
}

func (p *phone) tapChoice(label string) {
	p.t.Helper()
	choice := p.twin.choice(label)
	for shown, count := render.Leaves(p.twin.Frame(), p.twin.size); shown+1 < count && !p.shows(choice); shown++ {
		p.tap(input.Target{Kind: input.Button, Command: input.Move, Way: grid.East})
	}
	p.tap(choice)
}

func (p *phone) shows(target input.Target) bool {
	for at := range grid.Points(p.twin.renderer.Draw(p.twin.Frame(), p.twin.size).Rect) {
		if p.twin.renderer.TargetAt(at) == target {
			return true
		}
	}
	return false
}

func tile(at image.Point) input.Target { return input.Target{Kind: input.Tile, Tile: at} }

func pad(command input.Command, way grid.Direction) input.Target {
	return input.Target{Kind: input.Pad, Command: command, Way: way}
}

func TestAnUprightPhoneSwipesTapsAndHolds(t *testing.T) {
	p := newVisit(t).newPhone(360, 640, "seed=7")
	p.picture("upright-title")
	p.await("audio.state", "suspended")
	p.tapChoice("Play Bin Day")
	p.await("loud()", "true")
	start := p.position()
	p.tap(tile(start), east.Mul(30))
	p.sees("Turn 1.")
	p.isAt(start.Add(east))
	p.tap(tile(start))
	p.sees("Turn 2.")
	p.isAt(start)
	p.tap(input.Target{Kind: input.Button, Command: input.Wait})
	p.sees("Turn 3.")
	p.hold(tile(start.Add(east)), func() { p.sees("Examining"); p.picture("upright-examine") })
	p.settle()
	p.sees("Turn 3.")
	if view := p.eval("[visualViewport.scale, scrollX, scrollY]"); view != "1,0,0" {
		t.Errorf("the page has zoomed or scrolled: %s", view)
	}
}

func TestALowDensePhoneTurnsToTheChoicesThatDoNotFit(t *testing.T) {
	p := newVisit(t).newDensePhone(802, 293, 2.75, "seed=7")
	p.tapChoice("Settings")
	p.tapChoice("Picture")
	p.sees("Picture")
	p.picture("dense-picture")
}

func TestASidewaysPhonePlaysCryptAndAStageOnPads(t *testing.T) {
	v := newVisit(t)
	p := v.newPhone(640, 360, "campaign=crypt&seed=7")
	p.picture("sideways-title")
	p.tapChoice("Play Crypt")
	start := p.position()
	p.picture("sideways-crypt")
	p.tap(pad(input.Move, grid.West))
	p.isAt(start.Sub(east))

	p.tap(input.Target{Kind: input.Button, Command: input.Back})
	p.tapChoice("Title screen")
	p.tapChoice("More games")
	p.tapChoice("World One")
	p.tapChoice("1-1")
	p.sees("Paper 0/")
	start = p.position()
	p.hold(pad(input.Wait, 0), func() {
		until(t, func() (string, bool) {
			return "the bin has not jumped", p.eval(fmt.Sprintf(`said.some((line) => /Paper.* At \d+, (\d+)/.exec(line)?.[1] < %d)`, start.Y)) == "true"
		})
	})
	p.hold(pad(input.Move, grid.East), func() {
		until(t, func() (string, bool) { return "the bin has not run", p.position().X > start.X })
	})
	p.picture("sideways-stage")
}

func TestASlidingThumbAndADoubleTapCostNoExtraTurn(t *testing.T) {
	p := newVisit(t).newPhone(360, 640, "seed=7")
	p.tapChoice("Play Bin Day")
	start := p.position()
	p.tap(input.Target{Kind: input.Button, Command: input.Wait}, image.Pt(-20, 0))
	p.sees("Turn 1.")
	p.isAt(start)
	p.tap(input.Target{Kind: input.Button, Command: input.Face})
	doIt := p.find(input.Target{Kind: input.Button, Command: input.Confirm})
	p.briefly(func() {
		for range 2 {
			p.touch(input.Began, doIt)
			p.touch(input.Ended, doIt)
			p.settle()
		}
	})
	p.settle()
	p.sees("Turn 2.")
}
