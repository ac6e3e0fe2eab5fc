package render

import (
	"image"

	"github.com/binday-game/binday/internal/rules/content"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/outlook"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

const (
	// leastBossBar is what a rotation leaves of a strip, for the HP and the bar.
	leastBossBar = 64
	thenArrow    = "→"
)

// shownRotation returns a boss's, as it was before any turn whose spells are still being played.
func (r *Renderer) shownRotation(boss *view.Body) []*content.Spell {
	v := r.floor.view
	if turn, moving := r.floor.unsettled(); moving && turn.Before != nil && r.floor.spellsShowing() {
		v = turn.Before
	}
	body, alive := bodyIn(v, boss.ID)
	if !alive {
		return nil
	}
	return outlook.Rotation(v, body)
}

// drawRotation takes its room from the right of a strip: the same for any order of the spells, so that
// the bar keeps still.
func (r *Renderer) drawRotation(boss *view.Body, strip *image.Rectangle) {
	spells := r.shownRotation(boss)
	if len(spells) == 0 {
		return
	}
	width, gap := 0, art.TextWidth(thenArrow)+2
	for _, s := range spells {
		width = max(width, art.TextWidth(outlook.BeatName(s))+padding)
	}
	count := min(len(spells), (strip.Dx()-leastBossBar)/(width+gap))
	row := cutRight(strip, max(0, count)*(width+gap))
	for i := range count {
		arrow := cutLeft(&row, gap)
		if i > 0 {
			r.Text(thenArrow, image.Pt(arrow.Min.X+1, textTop(arrow)), art.Ash)
		}
		r.drawComingSpell(spells[i], cutLeft(&row, width), i == 0)
	}
}

// drawComingSpell names one on a plate, which for this Beat's is lit like the tag on its marks.
func (r *Renderer) drawComingSpell(s *content.Spell, area image.Rectangle, now bool) {
	back, fore := art.Slate, art.Silver
	if now && s != nil {
		back, fore = art.Orange.Dim(1), art.White
	}
	plate := paint.Box(area.Min.X, area.Min.Y+1, area.Dx(), area.Dy()-2)
	name := elide(outlook.BeatName(s), plate.Dx()-2)
	r.Fill(plate, back)
	r.Text(name, image.Pt(middleOf(plate).X-art.TextWidth(name)/2, plate.Min.Y+2), fore)
}
