package terminal

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/screen"
	"github.com/binday-game/binday/internal/ui/symbol"
	"github.com/binday-game/binday/internal/ui/things"
)

// The badges of an enemy that is about to strike, or to mark.
const strikeBadge, markBadge = '!', '+'

// noteWidth is the cells under a face. A longer note takes the ground's cell too.
const noteWidth = 3

var (
	blastGlyph = pair("**", art.Yellow)
	ghostSides = pair("()", art.Silver)
)

// plot is what a large tile adds to a small one's face and badge.
type plot struct {
	// sides go left and right of those. The note goes below them, after the ground, which is
	// the face of any terrain.
	sides, ground glyph
	note          line
	// front takes the ground's place under a body whose sides differ.
	front rune
	// coming is who is due through a hatch that a body stands on. It goes before a short note.
	coming glyph
	// trap is one that a body stands on. It takes the place of the ground and the front.
	trap glyph
	// opening says that the badge is who is due through a hatch.
	opening bool
}

// plots lays out a yard in large tiles.
type plots struct {
	*floor
	extras *grid.Grid[plot]
}

func (y plots) change(p image.Point, how func(*plot)) {
	if p.In(y.area) {
		extra := y.extras.At(p)
		how(&extra)
		y.extras.Set(p, extra)
	}
}

func (y plots) note(p image.Point, l line) { y.change(p, func(extra *plot) { extra.note = l }) }

func (y plots) flank(p image.Point, sides glyph) {
	y.change(p, func(extra *plot) { extra.sides = sides })
}

func (p *painter) drawPlots(frame *screen.Frame, makers markMakers) {
	area := p.camera.tiles
	y := plots{p.newFloor(frame.Board, makers), grid.New[plot](area.Dx(), area.Dy())}
	y.layTerrain(p.colourful)
	y.layThings()
	y.layGround()
	y.layHero()
	y.layBodies()
	y.uncoverTraps()
	y.layCourses()
	y.layLandings()
	y.layThreats()
	y.layBlasts()
	y.flankMarks()
	y.flankAim()
	y.laySigns()
	y.layPassing(frame.Settings)
	for at := range grid.Points(area) {
		p.drawPlot(y, at)
	}
	for _, body := range slices.Concat(y.View.Enemies, y.View.Props) {
		if body.Box().Dx() > 1 {
			p.drawLargeBody(y, body)
		}
	}
}

// layGround tints the terrain, and chequers it so that tiles can be counted. It sweeps up the
// scraps, and plays down the walls.
func (y plots) layGround() {
	for p := range grid.Points(y.area) {
		switch t := y.at(p); {
		case y.View.Terrain.At(p).Walk:
			t.back = art.Slate.Dim(1 + (p.X+p.Y)%2)
			y.scatter(p, pair("· ", art.Ash))
		case t.layer == groundLayer:
			t.faceShade, t.plain = t.faceShade.Dim(2), tcell.AttrDim
		}
	}
	for _, t := range y.Things.In(things.Landmarks) {
		shown := y.glyphs.of(t.Symbol)
		if matters(t) {
			y.change(t.At, func(extra *plot) { extra.ground = shown })
		}
		if t.Tile != nil && t.Tile.Walk {
			y.at(t.At).back = shown.faceShade.Dim(5 + (t.At.X+t.At.Y)%2)
		}
		if len(t.Due) > 0 && t.Due[0].Next {
			y.layArrival(t.At, t.Due[0])
		}
	}
}

// matters reports whether a landmark is more than floor, and so must show under a body.
func matters(t things.Thing) bool {
	return len(t.Due) > 0 || t.Tile != nil && !t.Tile.IsPlain()
}

// layArrival shows who is about to come through a hatch, and when.
func (y plots) layArrival(p image.Point, due view.Arrival) {
	kind := y.glyphs.of(symbol.Creature(due.Kind))
	if t := y.at(p); t.layer != bodyLayer {
		t.badge, t.badgeShade = kind.face, kind.faceShade
		t.pinned = true
		y.change(p, func(extra *plot) { extra.opening = true })
	}
	if y.View.HasBody(p) || p == y.View.Hero.At {
		y.change(p, func(extra *plot) { extra.coming = kind })
	}
	when := "in" + strconv.Itoa(due.In)
	if due.NoRoom {
		when = "full"
	}
	y.note(p, line{when, pen(art.Yellow)})
}

// layBodies gives each its HP, what the forecast would leave of that, and its intent.
func (y plots) layBodies() {
	for _, t := range y.Things.In(things.Bodies) {
		for p := range grid.Points(t.Box()) {
			y.at(p).back = art.Iron
		}
		if !t.Body.Creature.IsProp() {
			y.at(t.At).faceShade = art.White
		}
		if t.Body.ID == view.HeroID {
			y.at(t.At).back = art.Moss
			y.note(t.At, line{})
			continue
		}
		room := noteWidth
		if t.At.In(y.area) && y.extras.At(t.At).coming.face != 0 {
			room--
		}
		y.note(t.At, y.healthNote(*t.Body, room))
		if narrate.HasSides(t.Body.Creature) {
			y.change(t.At, func(extra *plot) { extra.front = fronts[t.Body.Facing] })
		}
	}
	for _, intent := range y.Intents {
		if intent.HP > 0 {
			t := y.at(intent.At)
			t.badge, t.badgeShade = intentBadge(intent)
			t.pinned = t.badge != ' '
		}
	}
}

// uncoverTraps shows each trap, or dead enemy with a spell still to cast, that a body stands on.
func (y plots) uncoverTraps() {
	for _, t := range y.Things.In(things.Traps) {
		if y.at(t.At).layer == bodyLayer {
			y.change(t.At, func(extra *plot) { extra.trap = y.glyphs.of(t.Symbol) })
		}
	}
}

func intentBadge(intent outlook.Intent) (rune, art.Shade) {
	switch intent.Deed {
	case outlook.Strikes:
		return strikeBadge, art.Salmon
	case outlook.Marks:
		return markBadge, art.Orange
	case outlook.Flees, outlook.Escapes:
		return symbol.HatchFace, art.Yellow
	default:
		return ' ', art.Ash
	}
}

// healthNote has a body's HP, and what the forecast would make of that if it is hit or healed. The HP
// before gives way where there is no room.
func (y plots) healthNote(body view.Body, room int) line {
	change, k := y.Aim.MendOf(body.ID)-y.Aim.WoundOf(body.ID).HP, strong(art.Yellow)
	parries := slices.ContainsFunc(y.Parries, func(p outlook.Parry) bool { return p.Body.ID == body.ID })
	switch {
	case change != 0:
	case parries:
		k = pen(art.Ash)
	case body.Shield > 0:
		return line{fmt.Sprintf("%d%c", body.HP, symbol.Shield.Glyph.Face), pen(art.Sky)}
	default:
		return line{strconv.Itoa(body.HP), pen(art.Silver)}
	}
	after := fmt.Sprint("→", max(0, body.HP+change))
	if both := strconv.Itoa(body.HP) + after; columns(both) <= room {
		return line{both, k}
	}
	return line{after, k}
}

// layCourses shows a body again where the forecast would send it.
func (y plots) layCourses() {
	for _, course := range y.Courses {
		ghost := y.glyphs.of(symbol.Creature(course.Body.Creature))
		if course.Body.ID == view.HeroID {
			ghost = fixed(symbol.HeroGlyph(0))
		}
		ghost.badge, ghost.badgeShade = symbol.Arrow(course.Way), art.Silver
		for p := range grid.Points(course.Body.Creature.Box(course.To)) {
			if y.at(p).layer != bodyLayer {
				y.put(p, ghost, thingLayer)
				y.at(p).plain = tcell.AttrDim
				y.flank(p, ghostSides)
			}
		}
	}
}

// layLandings shows each body that the forecast would bring on. One whose tile has yet to be cleared
// goes before the note of whoever is there.
func (y plots) layLandings() {
	for _, landing := range y.Landings {
		ghost := y.glyphs.of(symbol.Creature(landing.Kind))
		y.flank(landing.At, ghostSides)
		if y.at(landing.At).layer == bodyLayer {
			y.change(landing.At, func(extra *plot) { extra.ground = ghost })
			continue
		}
		y.put(landing.At, ghost, thingLayer)
		y.at(landing.At).plain = tcell.AttrDim
		y.note(landing.At, line{"new", pen(art.Silver)})
	}
}

// blastTiles returns those that the forecast would hit with neither a mark nor the hero's aim to show it.
func blastTiles(b *screen.Board) []image.Point {
	tiles := slices.Clone(b.Blasts)
	for _, rebound := range b.Rebounds {
		tiles = append(tiles, rebound.Tiles...)
	}
	for _, arc := range b.Arcs {
		bracketed := slices.Contains(b.Aim.Aim, arc.To) || slices.Contains(b.Aim.Counter, arc.To)
		if !bracketed || arc.To == b.Aim.Hero.At {
			tiles = append(tiles, arc.To)
		}
	}
	return tiles
}

// layBlasts puts its stars either side of a badge that must stay.
func (y plots) layBlasts() {
	for _, p := range blastTiles(y.Board) {
		t := y.at(p)
		if t.plain&tcell.AttrReverse != 0 {
			continue
		}
		if t.pinned {
			y.flank(p, blastGlyph)
		}
		y.warn(p, blastGlyph, art.Orange.Dim(3))
	}
}

// flankMarks puts crosses beside a body or a hatch whose badge leaves no room for one. It brightens
// the hero's mark, so that the hero can be found among many.
func (y plots) flankMarks() {
	for _, t := range y.Things.In(things.Marks) {
		over := y.at(t.At)
		switch {
		case !t.IsMark(), y.extras.At(t.At).sides == ghostSides:
		case t.Early > 0:
			if over.layer > groundLayer && over.plain&tcell.AttrReverse == 0 {
				y.flank(t.At, earlyGlyph)
			}
		case over.layer == bodyLayer && over.badge != markGlyph.badge, y.extras.At(t.At).opening:
			y.flank(t.At, markGlyph)
		}
		if t.IsMark() && t.Early == 0 && t.At == y.View.Hero.At {
			over.back = art.Red.Dim(1)
		}
	}
}

// flankAim brackets the tiles that the hero would hit, unless a ghost has its brackets there.
func (y plots) flankAim() {
	if y.Aim == nil {
		return
	}
	bracket := func(tiles []image.Point, sides glyph, back art.Shade) {
		for _, p := range tiles {
			if t := y.at(p); p != y.Aim.Hero.At && t.plain&tcell.AttrReverse == 0 {
				t.back, t.faceShade = back, art.White
			}
			if p != y.Aim.Hero.At && y.extras.At(p).sides != ghostSides {
				y.flank(p, sides)
			}
		}
	}
	if y.CastIsNear() {
		bracket(y.Aim.Aim, pair(aimGlyph.String(), art.White), art.Cobalt)
	} else {
		bracket(y.Aim.Aim, aimGlyph, art.Navy)
	}
	bracket(y.Aim.Counter, counterGlyph, art.Plum)
}

// laySigns puts the cost of the forecast under the hero, and that of each step on the tile that
// it leads to. A safe step has a sign only if staying is not safe.
func (y plots) laySigns() {
	if y.Aim == nil {
		return
	}
	staying := outlook.Outcome(y.View, y.Aim)
	if staying.Costs() {
		y.note(y.Aim.Hero.At, sign(staying))
	}
	for _, step := range y.Steps {
		if !y.Previewing && !y.View.HasBody(step.To) && (step.Costs() || step.Clears || staying.Costs()) {
			y.note(step.To, sign(step))
		}
	}
}

// sign sums up an action in three cells.
func sign(step outlook.Step) line {
	switch {
	case step.Fatal:
		return line{"die", strong(art.Salmon)}
	case step.Harm > 0:
		return line{"-" + strconv.Itoa(step.Harm), strong(art.Salmon)}
	case step.UsesShield:
		return line{"-" + string(symbol.Shield.Glyph.Face), strong(art.Salmon)}
	case step.Clears:
		return line{"win", strong(art.Yellow)}
	}
	return line{"ok", strong(art.Lime)}
}

func (p *painter) drawPlot(y plots, at image.Point) {
	t, extra, terrain := y.at(at), y.extras.At(at), y.View.Terrain.At(at)
	whole, face := p.camera.cellsOf(at).Intersect(p.camera.area), p.camera.cellOf(at)
	write := func(right, down int, character rune, shade art.Shade) {
		p.set(face.Add(image.Pt(right, down)), cell{string(character), ink{shade, t.back, t.plain}})
	}
	if !terrain.Own && !terrain.Passable() {
		p.fill(whole, "#", ink{t.faceShade, t.back, t.plain})
		if t.badge == cursorBadge {
			p.fill(whole, string(cursorBadge), ink{t.faceShade, t.back, t.plain})
		}
		return
	}
	p.fill(whole, " ", ink{t.faceShade, t.back, t.plain})
	write(0, 0, t.face, t.faceShade)
	write(1, 0, t.badge, t.badgeShade)
	if extra.sides.face != 0 {
		write(-1, 0, extra.sides.face, extra.sides.faceShade)
		write(2, 0, extra.sides.badge, extra.sides.faceShade)
	}
	switch ground := extra.ground; {
	case extra.trap.face != 0:
		write(-1, 1, extra.trap.face, extra.trap.faceShade)
	case extra.front != 0:
		write(-1, 1, extra.front, art.White)
	case ground.face == 0:
	case extra.note.text == "" && (terrain.Way != 0 || !terrain.Walk):
		write(0, 1, ground.face, ground.faceShade)
		write(1, 1, ground.face, ground.faceShade)
	case t.face != ground.face:
		write(-1, 1, ground.face, ground.faceShade)
	}
	note := []rune(fit(extra.note.text, noteWidth+1))
	start := min(0, noteWidth-len(note))
	if extra.coming.face != 0 && len(note) < noteWidth {
		write(0, 1, extra.coming.face, extra.coming.faceShade)
		start = 1
	}
	for i, character := range note {
		write(start+i, 1, character, extra.note.fore)
	}
}
