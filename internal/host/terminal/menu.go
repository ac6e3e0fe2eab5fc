package terminal

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/screen"
)

func valueText(value screen.Value) string {
	if value.Adjustable {
		return "← " + value.Text + " →"
	}
	return value.Text
}

func choicesWidth(page *screen.Page) (width int) {
	for index, label := range page.Menu {
		width = max(width, columns("► "+label+"  "+valueText(page.Values[index])+" "))
	}
	return width
}

// drawMenu shows the choices that fit an area, a whole area's worth at a time, so
// that they do not slide under the pointer.
func (p *painter) drawMenu(page *screen.Page, area image.Rectangle) {
	if area.Empty() {
		return
	}
	first := max(0, min(page.Selected/area.Dy()*area.Dy(), len(page.Menu)-area.Dy()))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		index, row := first+y-area.Min.Y, box(area.Min.X, y, area.Dx(), 1)
		pointer, name, setting := "  ", pen(art.Silver), pen(art.Yellow)
		if index == page.Selected {
			pointer, name, setting = "► ", lit, ink{art.Yellow, lit.back, lit.plain}
		}
		value := fit(valueText(page.Values[index]), max(area.Dx()/2, area.Dx()-columns(page.Menu[index])-4))
		x := area.Max.X - 1 - columns(value)
		p.fill(row, " ", name)
		p.text(area.Min.X, y, fit(pointer+page.Menu[index], x-1-area.Min.X), name)
		p.text(x, y, value, setting)
		p.claim(row, input.Target{Kind: input.Choice, Index: index})
		if page.Values[index].Adjustable {
			p.claim(image.Rect(x, y, area.Max.X, y+1), input.Target{Kind: input.Choice, Index: index, Way: grid.East})
			p.claim(box(x-1, y, 3, 1), input.Target{Kind: input.Choice, Index: index, Way: grid.West})
		}
	}
	if first > 0 {
		p.text(area.Max.X, area.Min.Y, "↑", pen(art.Sand))
	}
	if first+area.Dy() < len(page.Menu) {
		p.text(area.Max.X, area.Max.Y-1, "↓", pen(art.Sand))
	}
}
