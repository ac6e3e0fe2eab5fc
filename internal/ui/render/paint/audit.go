package paint

import (
	"image"
	"slices"
)

// A TextAudit lists the lines of text in plain view, so that a test can check a
// layout. A nil one lists nothing.
type TextAudit struct {
	Lines []AuditedLine
	// Overlays are the opaque things that lie over panels.
	Overlays []image.Rectangle
}

// An AuditedLine is a line of text, and where it was drawn.
type AuditedLine struct {
	Text string
	Area image.Rectangle
	// Lost is the end of the text, if it did not fit.
	Lost string
}

func (a *TextAudit) add(text string, area image.Rectangle) {
	if a != nil && text != "" {
		a.Lines = append(a.Lines, AuditedLine{Text: text, Area: area})
	}
}

// Cover forgets the lines under something that is meant to hide them.
func (a *TextAudit) Cover(area image.Rectangle) {
	if a != nil {
		a.Lines = slices.DeleteFunc(a.Lines, func(line AuditedLine) bool { return line.Area.Overlaps(area) })
	}
}

// Overlay is Cover for something whose own text may cross the edges of panels below.
func (a *TextAudit) Overlay(area image.Rectangle) {
	if a != nil {
		a.Cover(area)
		a.Overlays = append(a.Overlays, area)
	}
}

// Cut says that the last line has lost its end.
func (a *TextAudit) Cut(rest string) {
	if a != nil && len(a.Lines) > 0 {
		a.Lines[len(a.Lines)-1].Lost += rest
	}
}

// Move follows a picture that has been moved.
func (a *TextAudit) Move(by image.Point) {
	if a == nil {
		return
	}
	for i := range a.Lines {
		a.Lines[i].Area = a.Lines[i].Area.Add(by)
	}
	for i := range a.Overlays {
		a.Overlays[i] = a.Overlays[i].Add(by)
	}
}
