package render

import (
	"image"
	"strings"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

const (
	widestYard = 380
	tabHeight  = 17
	// tallYard is the least height at which a card's title is large.
	tallYard = 250
	// A wave has room for two lines of names at its full height.
	waveHeight, leastWaveHeight = 21, tile
)

// drawYards draws a card for each yard, or tabs and one card if they do not fit. Beside is the
// buttons' spare room.
func (r *Renderer) drawYards(f *screen.Frame, rest, beside image.Rectangle) {
	b, low := f.Between, r.Size.Y < lowBetween
	tabbed := len(b.Yards) > 1 && (rest.Dx() < twoCards || low)
	height := tabHeight
	if r.touch && len(b.Buttons) > 0 {
		height = fingerHeight
	}
	var tabs, route image.Rectangle
	if tabbed && low && height == fingerHeight && rest.Dx() >= 360 {
		route = cutTop(&rest, binRowHeight)
		tabs = cutTop(&rest, height)
		r.drawStatus(b, cutRight(&tabs, art.TextWidth(b.Title)+padding))
	} else {
		row := r.drawBetweenHead(f, &rest)
		switch {
		case beside.Empty() && b.Left != "":
			r.drawPrompt(b.Left, row, art.Orange)
		case art.TextWidth(b.Prompt) <= row.Dx() && !b.Asking:
			r.drawPrompt(b.Prompt, row, art.White)
		}
		route = r.cutRoute(&rest)
	}
	r.drawBinUnderYards(f, &rest, route, beside)
	if boss := b.Yards[0].Boss; boss != nil && len(b.Yards) == 1 {
		rest = centred(image.Pt(min(rest.Dx(), 2*widestYard), rest.Dy()), rest)
		r.drawBossOffer(f, boss, &rest)
		rest = rest.Inset(-1)
	}
	if tabbed && tabs.Empty() && r.touch && stacks(b, rest.Inset(1)) {
		for i := range b.Yards {
			r.drawYardCard(f, i, stacked(rest.Inset(1), i, len(b.Yards)), true)
		}
		return
	}
	if tabbed && tabs.Empty() {
		tabs = cutTop(&rest, height)
	}
	rest = rest.Inset(1)
	if tabbed {
		r.drawTabs(b, tabs)
		r.drawYardCard(f, b.Selected, rest, false)
	} else {
		rest = centred(image.Pt(min(rest.Dx(), len(b.Yards)*widestYard), rest.Dy()), rest)
		for i := range b.Yards {
			r.drawYardCard(f, i, share(rest, i, len(b.Yards), padding), true)
		}
	}
	if b.Pointed >= 0 {
		r.drawTip(b.Pointed, b.Topics[b.Pointed].Entry)
	}
}

// drawBinUnderYards draws the route, and takes what room can be spared for the bin. With none, the
// bin shares the route's row.
func (r *Renderer) drawBinUnderYards(f *screen.Frame, rest *image.Rectangle, route, beside image.Rectangle) {
	const leastCards, narrowestBrief = 215, 150
	b := f.Between
	if !beside.Empty() {
		r.drawBinRow(b, beside)
	}
	switch {
	case !beside.Empty() && rest.Dy() >= leastCards+binStripHeight && rest.Dx() >= len(b.Bin)*narrowestBrief:
		strip := cutBottom(rest, binStripHeight)
		r.drawBinStrip(b, centred(image.Pt(min(strip.Dx(), 2*widestYard), strip.Dy()), strip))
		cutBottom(rest, barGap)
	case route.Empty() || route.Dy() == routeHeight || rest.Dy() >= leastCards+binRowHeight:
		r.drawBinChips(b, cutBottom(rest, binRowHeight))
		cutBottom(rest, 1)
	default:
		needed := len(b.Bin)*placeChipWidth + len(b.Linings)*liningWidth
		if route.Dx()-needed < f.Route.Yards*tile*2/3 {
			needed = route.Dx()
		}
		r.drawBinChips(b, cutRight(&route, needed))
		cutRight(&route, barGap)
	}
	r.drawRoute(f, route)
}

// stacked returns one of some equal rows of an area.
func stacked(area image.Rectangle, index, count int) image.Rectangle {
	return cell(area, image.Pt(0, index), image.Pt(1, count))
}

// stacks reports whether an area holds every yard's card, one above another, with its picture at
// full size.
func stacks(b *screen.Between, area image.Rectangle) bool {
	inner := stacked(area, 0, len(b.Yards)).Inset(1)
	cutTop(&inner, yardTitleHeight(inner))
	return layOutYard(b, inner.Inset(barGap)).tile == tile
}

// drawStatus stands in for the head, in two lines.
func (r *Renderer) drawStatus(b *screen.Between, area image.Rectangle) {
	title := cutTop(&area, area.Dy()/2)
	if b.Left == "" {
		r.drawPrompt(b.Title, title, art.Sand)
	} else {
		r.drawPrompt(b.Left, title.Inset(barGap), art.Orange)
	}
	r.drawHealing(b, &area)
}

func (r *Renderer) drawTabs(b *screen.Between, row image.Rectangle) {
	for i, yard := range b.Yards {
		tab := share(row, i, len(b.Yards), barGap)
		if len(b.Buttons) > 0 {
			r.claim(tab, input.Target{Kind: input.Choice, Index: i})
		}
		tab = tab.Inset(1)
		fill, edge, shade := art.Ink, art.Iron, art.Ash
		if i == b.Selected {
			fill, edge, shade = art.Navy, art.Sky, art.White
		}
		r.Fill(tab.Inset(1), fill)
		r.Outline(tab, edge)
		r.drawPrizeIcon(yard.Prize, middleOf(cutRight(&tab, tile+barGap)), 1)
		tab = tab.Inset(barGap)
		lines := elidedLines(yard.Title, tab)
		top := textTop(tab) - (len(lines)-1)*art.LineHeight/2
		for j, line := range lines {
			r.CentredText(line, middleOf(tab).X, top+j*art.LineHeight, shade)
		}
	}
}

func (r *Renderer) drawYardCard(f *screen.Frame, index int, card image.Rectangle, titled bool) {
	b, selected := f.Between, index == f.Between.Selected
	yard, inner := b.Yards[index], card.Inset(1)
	r.Fill(inner, art.Ink)
	r.Outline(card, art.Steel)
	if titled {
		fill, shade := art.Slate, art.Silver
		if selected {
			fill, shade = art.Navy, art.White
			r.highlight(card)
		}
		r.drawYardTitle(yard.Title, &inner, fill, shade)
		if len(b.Buttons) > 0 {
			r.claim(card, input.Target{Kind: input.Choice, Index: index})
		}
	}
	l := layOutYard(b, inner.Inset(barGap))
	r.drawYardPicture(f, index, l.picture, l.tile)
	r.drawTerrainList(b, yard, l.terrain)
	r.drawPrizeBrief(yard.Prize, l.prize)
	r.drawWaves(b, yard, l.waves)
}

func yardTitleHeight(card image.Rectangle) int {
	if card.Dy() >= tallYard {
		return paint.HeadingHeight + 1
	}
	return captionHeight + 1
}

func (r *Renderer) drawYardTitle(title string, inner *image.Rectangle, fill, shade art.Shade) {
	middle, width := middleOf(*inner).X, paint.HeadingWidth(title)
	row := cutTop(inner, yardTitleHeight(*inner))
	r.Fill(row, fill)
	if row.Dy() > paint.HeadingHeight && width <= row.Dx()-padding {
		r.Heading(title, image.Pt(middle-width/2, row.Min.Y+3), shade)
	} else {
		r.CentredText(elide(title, row.Dx()-padding), middle, textTop(row), shade)
	}
}

// drawTerrainList goes down a column or along a row, and drops the names if they do not fit.
func (r *Renderer) drawTerrainList(b *screen.Between, yard screen.YardOffer, area image.Rectangle) {
	const pitch = tile + 1
	if area.Dy() < tile {
		return
	}
	if len(yard.Terrain) == 0 {
		r.elidedText("Open ground", area.Min.Add(image.Pt(barGap, margin)), area.Dx()-barGap, art.Ash)
		return
	}
	rows := max(1, (area.Dy()+1)/pitch)
	perRow := (len(yard.Terrain) + rows - 1) / rows
	for i, index := range yard.Terrain {
		topic := b.Topics[index]
		chip := share(paint.Box(area.Min.X, area.Min.Y+i/perRow*pitch, area.Dx(), tile), i%perRow, perRow, 1)
		if chip.Dx() < tile {
			return
		}
		r.claimTopic(b, index, chip)
		r.BlitCentred(r.sprites.Named(topic.Sprite).Frame(0), cutLeft(&chip, tile))
		r.elidedText(topic.Label, image.Pt(chip.Min.X+3, textTop(chip)), chip.Dx()-3, art.Silver)
	}
}

// drawWaves gives each a row, in two columns if one has no room.
func (r *Renderer) drawWaves(b *screen.Between, yard screen.YardOffer, area image.Rectangle) {
	rows := max(1, min(len(yard.Waves), area.Dy()/leastWaveHeight))
	columns, pitch := (len(yard.Waves)+rows-1)/rows, min(waveHeight+margin, area.Dy()/rows)
	for i, wave := range yard.Waves {
		row := share(paint.Box(area.Min.X, area.Min.Y+i%rows*pitch, area.Dx(), pitch), i/rows, columns, barGap)
		if i%rows%2 == 0 {
			r.Fill(row, art.Slate.Dim(1))
		}
		r.drawWave(b, wave, row)
	}
}

func (r *Renderer) drawWave(b *screen.Between, wave screen.WaveOffer, row image.Rectangle) {
	const whenWidth, overlap = 38, 9
	when := cutLeft(&row, max(whenWidth, art.TextWidth(wave.When)+padding))
	r.Text(wave.When, image.Pt(when.Min.X+3, textTop(when)), art.Sand)
	extra := 0
	for _, crowd := range wave.Crowds {
		extra += crowd.Count - 1
	}
	// Those of a kind stand behind each other, as closely as they must.
	step := max(0, min(overlap, (row.Dx()-len(wave.Crowds)*(tile+1))/max(1, extra)))
	var strangers []string
	for _, crowd := range wave.Crowds {
		topic := b.Topics[crowd.Topic]
		width := tile + (crowd.Count-1)*step
		if width > row.Dx() {
			return
		}
		faces := cutLeft(&row, width+1)
		r.claimTopic(b, crowd.Topic, faces)
		if crowd.New {
			strangers = append(strangers, topic.Label)
			r.Fill(faces, art.Yellow.Dim(5))
			r.Outline(faces, art.Yellow.Dim(1))
		}
		for i := range crowd.Count {
			r.drawWaveFace(topic.Sprite, paint.Box(faces.Min.X+i*step, faces.Min.Y, tile, faces.Dy()))
		}
		if crowd.New {
			r.Blit(art.Named("route.new").Frame(0), image.Pt(faces.Max.X-5, faces.Min.Y-1), paint.Style{})
		}
	}
	cutLeft(&row, margin)
	var lines []shadedLine
	if len(strangers) > 0 {
		lines = append(lines, shadedLine{elide("New: "+strings.Join(strangers, ", "), row.Dx()), art.Yellow})
	}
	names := screen.Fitting(wave.Packs, []string{wave.Size}, func(text string) bool { return fits(text, below(lines, row)) })
	lines = appendWrapped(lines, names, art.Silver, row)
	if row.Dx() < 2*tile {
		return
	}
	top := row.Min.Y + (row.Dy()-len(lines)*art.LineHeight+3)/2
	for i, line := range lines {
		r.Text(line.text, image.Pt(row.Min.X, top+i*art.LineHeight), line.shade)
	}
}

// drawWaveFace centres an enemy's sprite. One that is larger than a tile is stood for by a boss's sign.
func (r *Renderer) drawWaveFace(sprite string, area image.Rectangle) {
	face := r.sprites.Named(sprite).Frame(0)
	if face.Size.X >= 2*tile {
		face = art.Named("route.boss").Frame(0)
	}
	r.BlitCentred(face, area)
}

// drawTip explains the field under the pointer, beside it.
func (r *Renderer) drawTip(field int, entry narrate.Entry) {
	const width = 220
	for _, z := range r.zones {
		if z.target != (input.Target{Kind: input.Field, Index: field}) {
			continue
		}
		size := image.Pt(width, entryHeight(entry, width-2*padding)+2*margin)
		corner := image.Pt(z.area.Min.X, z.area.Min.Y-size.Y-barGap)
		if corner.Y < 0 {
			corner.Y = z.area.Max.Y + barGap
		}
		tip := paint.Sized(paint.Clamp(corner, image.Rectangle{Max: r.Size.Sub(size)}), size)
		r.Audit.Overlay(tip)
		r.Fill(tip.Inset(1), art.Ink)
		r.Outline(tip, art.Sky)
		r.drawEntry(entry, tip.Min.Add(image.Pt(padding, margin)), width-2*padding)
		return
	}
}
