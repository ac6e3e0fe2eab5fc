package render

import (
	"image"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	coachTrackHeight = 12
	// roomyCoach is the least height at which the title is a heading.
	roomyCoach = 300
	// roomyLane is the least height at which a lane's yard has full tiles, and room for a stamp.
	roomyLane = 165
)

// drawCoach fills the picture. Its lanes are side by side, or one over the other if it is upright.
func (r *Renderer) drawCoach(f *screen.Frame) {
	c := f.Coach
	r.Fill(r.Bounds(), art.Ink.Dim(1))
	r.claim(r.Bounds(), input.Target{})
	rest := r.Bounds().Inset(margin)
	r.drawCoachButtons(c.Buttons, &rest)
	r.drawCoachTitle(c, &rest)
	r.drawCoachText(c, &rest)
	if track := cutBottom(&rest, coachTrackHeight); c.Searching {
		r.drawSearchBar(c.Percent, track)
	} else if c.Track != nil {
		r.drawCoachTrack(c.Track, track)
	}
	r.drawLanes(f, rest)
}

// drawLanes shares out an area. If that makes them small, a lane that is past gives up its share.
func (r *Renderer) drawLanes(f *screen.Frame, area image.Rectangle) {
	lanes := f.Coach.Lanes
	cells := image.Pt(len(lanes), 1)
	if r.Size.Y > r.Size.X {
		cells = image.Pt(1, len(lanes))
	}
	for i, lane := range lanes {
		share := cell(area, image.Pt(i%cells.X, i/cells.X), cells)
		if lane.Past && (share.Dy() < roomyLane || share.Dx() < roomyLane*4/3) {
			r.drawLane(f, i+1, area)
			return
		}
		r.drawLane(f, i, share)
	}
}

// drawCoachButtons takes the foot of an area, or for fingers on a low picture a rail at its side.
func (r *Renderer) drawCoachButtons(buttons []screen.Button, rest *image.Rectangle) {
	if r.touch && r.Size.X > r.Size.Y {
		const mostKeys = 4
		rail := cutRight(rest, railWidth-margin)
		cutRight(rest, margin)
		for i, button := range buttons {
			r.drawKey(button, cell(rail, image.Pt(0, mostKeys-len(buttons)+i), image.Pt(1, mostKeys)))
		}
		return
	}
	if !r.touch && len(buttons) > 2 && buttonsWidth(buttons) > rest.Dx() {
		buttons = buttons[2:] // the arrows
	}
	r.drawFoot(buttons, cutBottom(rest, r.footHeight()))
	cutBottom(rest, margin)
}

func (r *Renderer) drawCoachTitle(c *screen.Coach, rest *image.Rectangle) {
	switch roomy := r.Size.Y >= roomyCoach; {
	case roomy && paint.HeadingWidth(c.Title)+art.TextWidth(c.Subtitle)+2*padding <= rest.Dx():
		row := cutTop(rest, paint.HeadingHeight+barGap)
		r.Heading(c.Title, row.Min.Add(image.Pt(barGap, 1)), art.Sand)
		r.Text(c.Subtitle, image.Pt(row.Max.X-art.TextWidth(c.Subtitle)-barGap, textTop(row)), art.Ash)
	case r.Size.Y > r.Size.X:
		r.CentredText(c.Title, middleOf(*rest).X, cutTop(rest, art.LineHeight).Min.Y, art.Sand)
		if r.Size.Y >= roomyCoach+100 && art.TextWidth(c.Subtitle) <= rest.Dx() {
			r.CentredText(c.Subtitle, middleOf(*rest).X, cutTop(rest, art.LineHeight).Min.Y, art.Ash)
		}
	case r.Size.Y >= MinHeight:
		row := cutTop(rest, art.LineHeight)
		r.Text(c.Title, row.Min, art.Sand)
		if art.TextWidth(c.Title)+art.TextWidth(c.Subtitle)+padding <= row.Dx() {
			r.Text(c.Subtitle, image.Pt(row.Max.X-art.TextWidth(c.Subtitle), row.Min.Y), art.Ash)
		}
	}
}

// drawCoachText takes all the room that the words need. If it can be spared, each half of the
// sentence starts a line, in its lane's colour.
func (r *Renderer) drawCoachText(c *screen.Coach, rest *image.Rectangle) {
	width, x := rest.Dx()-2*margin, middleOf(*rest).X
	whole := strings.TrimSpace(c.Text + " " + c.Remedy)
	together := paint.ParagraphHeight(whole, width)
	apart := paint.ParagraphHeight(c.Text, width) + paint.ParagraphHeight(c.Remedy, width)
	if c.Remedy == "" || apart > together && r.Size.Y < roomyCoach {
		r.CentredParagraph(whole, x, cutBottom(rest, together+barGap).Min.Y+barGap, width, art.White)
		return
	}
	y := cutBottom(rest, apart+barGap).Min.Y + barGap
	y = r.CentredParagraph(c.Text, x, y, width, toneShade(c.Lanes[0].Tone))
	r.CentredParagraph(c.Remedy, x, y, width, toneShade(c.Lanes[1].Tone))
}

func (r *Renderer) drawSearchBar(percent int, row image.Rectangle) {
	const widest = 240
	width := min(widest, row.Dx())
	bar := paint.Box(middleOf(row).X-width/2, row.Min.Y+margin, width, 7)
	r.Outline(bar, art.Steel)
	r.Fill(paint.Box(bar.Min.X+1, bar.Min.Y+1, max(1, (width-2)*percent/100), bar.Dy()-2), art.Sky)
}

func (r *Renderer) drawCoachTrack(t *screen.Timeline, row image.Rectangle) {
	label := cutRight(&row, art.TextWidth("000/000"))
	r.Text(t.Label, image.Pt(label.Max.X-art.TextWidth(t.Label), label.Min.Y+3), art.Ash)
	r.drawTrack(t, paint.Box(row.Min.X+barGap, row.Min.Y+5, row.Dx()-2*barGap, 4))
	r.Fill(paint.Box(r.timeline.X(t.Floors[0])-1, row.Min.Y+3, 3, 8), art.Salmon)
	if !r.touch { // it is too thin for a finger, which swipes instead
		r.claim(row, input.Target{Kind: input.Moment})
	}
}
