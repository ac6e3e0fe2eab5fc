package render

import (
	"fmt"
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawBossOffer takes the room for a boss from an area: beside its yard's card, or above it.
func (r *Renderer) drawBossOffer(f *screen.Frame, boss *screen.Boss, area *image.Rectangle) {
	const posterWidth, bannerHeight, leastBeside, leastBelow = 220, 66, 310, 190
	var card image.Rectangle
	switch {
	case area.Dx() >= leastBeside+posterWidth*2/3:
		card = cutLeft(area, min(posterWidth, area.Dx()-leastBeside))
		cutLeft(area, padding)
	case area.Dy() >= leastBelow+bannerHeight:
		card = cutTop(area, min(2*bannerHeight, max(bannerHeight, area.Dy()-tallYard-bannerHeight)))
		cutTop(area, margin)
	default:
		words := boss.Name + ": " + boss.Question
		row := cutTop(area, min(2*art.LineHeight, paint.ParagraphHeight(words, area.Dx()))+1)
		r.drawCentredLines(appendWrapped(nil, words, art.Salmon, row), row)
		return
	}
	r.Fill(card.Inset(1), art.Wine.Dim(4))
	r.Outline(card, art.Red)
	r.claimTopic(f.Between, boss.Topic, card)
	words := card.Inset(margin)
	var picture image.Rectangle
	if card.Dy() > card.Dx()*2/3 {
		picture = cutTop(&words, words.Dy()-paint.HeadingHeight-4*art.LineHeight)
	} else {
		picture = cutLeft(&words, min(words.Dy()+padding, words.Dx()*2/5))
	}
	sprite := r.sprites.Named(boss.Sprite).Frame(paint.Periods(r.calm.Motion(f.Clock), paint.IdlePeriod))
	middle := middleOf(picture)
	for ring, radius := 4, min(picture.Dx(), picture.Dy())/2; ring > 1; ring, radius = ring-1, radius*4/5 {
		r.Disc(middle, radius, art.Wine.Dim(ring-1))
	}
	scale := max(1, min(3, picture.Dx()/sprite.Size.X, picture.Dy()/sprite.Size.Y))
	r.drawIcon(sprite, middle, scale, grid.East, 0)
	r.drawBossWords(boss, words)
}

func (r *Renderer) drawBossWords(boss *screen.Boss, area image.Rectangle) {
	height := paint.HeadingHeight + art.LineHeight + paint.ParagraphHeight(boss.Question, area.Dx())
	area = centred(image.Pt(area.Dx(), min(area.Dy(), height)), area)
	middle, width := middleOf(area).X, paint.HeadingWidth(boss.Name)
	var lines []shadedLine
	if width <= area.Dx() && area.Dy() == height {
		r.Heading(boss.Name, image.Pt(middle-width/2, cutTop(&area, paint.HeadingHeight).Min.Y+1), art.Salmon)
	} else {
		lines = append(lines, shadedLine{elide(boss.Name, area.Dx()), art.Salmon})
	}
	lines = append(lines, shadedLine{fmt.Sprintf("Boss, %d HP", boss.HP), art.Silver})
	r.drawCentredLines(appendWrapped(lines, boss.Question, art.White, area), area)
}
