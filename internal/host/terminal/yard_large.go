package terminal

import (
	"fmt"
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
)

// edge is how one side of a large body is drawn, where that runs across and where it runs down.
type edge struct {
	across, down string
	shade        art.Shade
}

var edges = [...]edge{
	outlook.Plain: {"─", "│", art.Silver},
	outlook.Soft:  {"~", "~", art.Lime},
	outlook.Tough: {"═", "║", art.Ash},
	outlook.Hard:  {"█", "█", art.Silver},
}

// fronts point the way that an armoured body faces. They are not arrows, which are for moves and belts.
var fronts = [...]rune{0: ' ', grid.North: '▲', grid.East: '►', grid.South: '▼', grid.West: '◄'}

// drawLargeBody draws one frame over all of its tiles, which keep their backgrounds.
func (p *painter) drawLargeBody(y plots, body view.Body) {
	tiles := body.Box()
	area := p.camera.cellsOf(tiles.Min).Union(p.camera.cellsOf(tiles.Max.Sub(image.Pt(1, 1))))
	write := func(at image.Point, text string, shade art.Shade) {
		for _, character := range text {
			t := y.at(p.camera.tileAt(at))
			p.set(at, cell{string(character), ink{shade, t.back, t.plain &^ tcell.AttrDim}})
			at.X++
		}
	}
	for at := range grid.Points(area) {
		write(at, " ", art.Silver)
	}
	sides := outlook.Sides(body.Creature, body.Facing)
	for _, way := range [...]grid.Direction{grid.North, grid.South, grid.East, grid.West} {
		side := edges[sides[way]]
		text := side.across
		if way == grid.East || way == grid.West {
			text = side.down
		}
		for at := range grid.Points(area) {
			if !way.Step(at).In(area) {
				write(at, text, side.shade)
			}
		}
	}
	if !narrate.HasSides(body.Creature) {
		last := area.Max.Sub(image.Pt(1, 1))
		for i, at := range [...]image.Point{area.Min, {last.X, area.Min.Y}, {area.Min.X, last.Y}, last} {
			write(at, string([]rune("┌┐└┘")[i]), edges[outlook.Plain].shade)
		}
	}
	for tile := range grid.Points(tiles) {
		if trap := y.extras.At(tile).trap; trap.face != 0 {
			write(p.camera.cellOf(tile).Add(image.Pt(-1, 1)), string(trap.face), trap.faceShade)
		}
	}
	middle := area.Min.Add(area.Size().Div(2))
	corner, sidesOf := y.at(body.At), y.flanksOf(tiles)
	write(middle.Add(image.Pt(-1, -1)), string(corner.face), art.White)
	write(middle.Add(image.Pt(0, -1)), string(corner.badge), corner.badgeShade)
	if sidesOf.face != 0 {
		write(middle.Add(image.Pt(-2, -1)), string(sidesOf.face), sidesOf.faceShade)
		write(middle.Add(image.Pt(1, -1)), string(sidesOf.badge), sidesOf.faceShade)
	}
	if narrate.HasSides(body.Creature) {
		write(middle.Add(image.Pt(-3, -1)), string(fronts[body.Facing]), art.White)
	}
	health := y.healthNote(body, area.Dx()-2)
	write(middle.Sub(image.Pt((columns(health.text)+1)/2, 0)), health.text, health.fore)
}

// flanksOf returns what goes either side of a face on some tiles. An aim on any of them comes first.
func (y plots) flanksOf(tiles image.Rectangle) (sides glyph) {
	for p := range grid.Points(tiles) {
		here := y.extras.At(p).sides
		if sides.face == 0 || here.face == aimGlyph.face || here.face == counterGlyph.face {
			sides = here
		}
	}
	return sides
}

// leastBossBar is the cells that a boss's phase and its coming spells leave for its bar.
const leastBossBar = 9

// drawRotation takes up to some width from the right of a row, for as many spells as fit.
func (p *painter) drawRotation(spells []*content.Spell, row *image.Rectangle, width int) {
	if len(spells) == 0 {
		return
	}
	now, then := outlook.BeatName(spells[0]), ""
	for _, s := range spells[1:] {
		longer := then + "→" + outlook.BeatName(s)
		if columns(now+longer) >= width {
			break
		}
		then = longer
	}
	room := *row
	row.Max.X -= min(max(0, width), columns(now+then)+1)
	room.Min.X = row.Max.X
	p.put(&room, now, strong(art.Orange))
	p.put(&room, then, pen(art.Silver))
}

// drawBossBar has its name, its HP in a part for each phase, what the forecast would take of that,
// and its coming spells.
func (p *painter) drawBossBar(b *screen.Board, boss view.Body, row image.Rectangle) {
	kind, left := boss.Creature, boss.HP-b.Aim.WoundOf(boss.ID).HP
	name := " " + narrate.Capital(boss.Kind)
	health := fmt.Sprintf(" %*d/%d ", len(fmt.Sprint(boss.MaxHP)), boss.HP, boss.MaxHP)
	p.fill(row, " ", pen(art.Silver))
	p.drawRotation(outlook.Rotation(b.View, boss), &row, row.Dx()-columns(name+health)-leastBossBar)
	if phased := name + ": " + kind.PhaseName; kind.PhaseName != "" && columns(phased+health)+leastBossBar <= row.Dx() {
		name = phased
	}
	p.put(&row, fit(name, max(row.Dx()/2, row.Dx()-columns(health)-leastBossBar))+" ", strong(art.Sand))
	row.Max.X -= columns(health)
	p.text(row.Max.X, row.Min.Y, health, strong(art.Salmon))
	phases := kind.Phases
	width := row.Dx() - max(0, len(phases)-1)
	filled := func(hp int) int { return strings.Count(meter("■", "", max(0, width), hp, boss.MaxHP), "■") }
	for i := range width {
		for _, phase := range phases {
			if phase.Phase > 0 && filled(phase.PhaseHP) == i {
				p.put(&row, "│", pen(art.Silver))
			}
		}
		switch {
		case i < filled(left):
			p.put(&row, "■", pen(art.Red))
		case i < filled(boss.HP):
			p.put(&row, string(markGlyph.face), strong(art.Yellow))
		default:
			p.put(&row, "·", faint(art.Steel))
		}
	}
}

// layLarge fills the rest of a large body's tiles with its face.
func (f *floor) layLarge(body *view.Body) {
	shown := f.glyphs.of(symbol.Creature(body.Creature))
	shown.badge = shown.face
	for p := range grid.Points(body.Box()) {
		if p != body.At || f.View.Yard != nil {
			f.put(p, shown, bodyLayer)
		}
	}
}
