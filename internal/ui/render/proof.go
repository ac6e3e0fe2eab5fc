package render

import (
	"image"
	"slices"
)

// proof lists the lines of text in plain view, so that a test can check a layout. A
// nil proof lists nothing.
type proof struct {
	lines []proofLine
	// cards are the opaque things that lie over panels.
	cards []image.Rectangle
}

type proofLine struct {
	text string
	area image.Rectangle
	// lost is the end of the text, if it did not fit.
	lost string
}

func (p *proof) add(line proofLine) {
	if p != nil && line.text != "" {
		p.lines = append(p.lines, line)
	}
}

// cover forgets the lines under something that is meant to hide them.
func (p *proof) cover(area image.Rectangle) {
	if p != nil {
		p.lines = slices.DeleteFunc(p.lines, func(line proofLine) bool { return line.area.Overlaps(area) })
	}
}

func (p *proof) card(area image.Rectangle) {
	if p.cover(area); p != nil {
		p.cards = append(p.cards, area)
	}
}

// cut says that the last line has lost its end.
func (p *proof) cut(rest string) {
	if p != nil && len(p.lines) > 0 {
		p.lines[len(p.lines)-1].lost += rest
	}
}

func (p *proof) move(by image.Point) {
	for i := 0; p != nil && i < len(p.lines); i++ {
		p.lines[i].area = p.lines[i].area.Add(by)
	}
	for i := 0; p != nil && i < len(p.cards); i++ {
		p.cards[i] = p.cards[i].Add(by)
	}
}
