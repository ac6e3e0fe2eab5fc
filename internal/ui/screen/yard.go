package screen

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/rules/spell"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/narrate"
	"github.com/binday-game/binday/internal/ui/outlook"
)

// inYard returns what an intent means in a yard, where there is nowhere to travel to and nothing
// to zoom in on. A click on the HUD's rewind presses it.
func (r *runScreen) inYard(intent input.Intent) input.Intent {
	v, target := r.session.View(), intent.Target
	if v.Yard == nil {
		return intent
	}
	switch intent.Command {
	case input.Explore:
		intent.Command = input.Examine
	case input.Descend, input.Zoom:
		intent.Command = input.None
	case input.Click:
		all := fields(r.rules(), v)
		if target.Kind == input.Field && target.Index < len(all) && all[target.Index].Group == Rewind {
			intent.Command = input.Rewind
		}
	default:
	}
	return intent
}

// approach answers a click on a tile of a yard that is not next to the hero. Every turn counts
// there, so it takes one step, and only a harmless one. On a body or a wall, it examines.
func (r *runScreen) approach(u *ui, click input.Intent) {
	v, tile := r.session.View(), click.Target.Tile
	r.asked = nil
	if v.HasBody(tile) || !v.Terrain.At(tile).Walk {
		r.pointed = click.Target
		return
	}
	step, harm, found := r.stepTowards(tile)
	switch {
	case !found:
		r.warn("The way there is blocked.")
	case harm > 0:
		r.warn(fmt.Sprintf("A step %v would cost %d HP. Take it yourself.", step.Way, harm))
	default:
		r.record(u, r.session.Act(step))
	}
}

// stepTowards returns the least harmful step straight towards a tile, and along the longer side if
// both will do. Where bodies or walls block both, it starts on the way round.
func (r *runScreen) stepTowards(tile image.Point) (best view.Action, harm int, found bool) {
	v := r.session.View()
	hero := v.Hero.At
	try := func(way grid.Direction) {
		preview, err := r.session.Preview(view.StepTo(way))
		if err == nil && !v.HasBody(way.Step(hero)) && (!found || preview.Harm < harm) {
			best, harm, found = view.StepTo(way), preview.Harm, true
		}
	}
	try(spell.Towards(hero, tile, v.Hero.Facing))
	for _, way := range grid.Directions() {
		if view.Distance(way.Step(hero), tile) < view.Distance(hero, tile) {
			try(way)
		}
	}
	if round := r.session.Way(tile); !found && len(round) > 0 {
		try(round[0])
	}
	return best, harm, found
}

// pathTo returns the tiles that a click on one would lead over.
func (r *runScreen) pathTo(tile image.Point) (path []image.Point) {
	v := r.session.View()
	at := v.Hero.At
	if v.Yard == nil {
		for _, way := range r.session.Way(tile) {
			at = way.Step(at)
			path = append(path, at)
		}
		return path
	}
	if view.Distance(at, tile) < 2 || v.HasBody(tile) || !v.Terrain.At(tile).Walk {
		return nil
	}
	if step, harm, found := r.stepTowards(tile); found && harm == 0 {
		path = append(path, step.Way.Step(at))
	}
	return path
}

// yardButtons lists the prompts of a fight in a yard, least needed first. For a thumb, they keep
// their places.
func (r *runScreen) yardButtons(p *prompts) []Button {
	rewind, counter := r.rewindButtons(), counterButton
	counter.Lit = canCounter(r.session.View())
	counter.Off = !counter.Lit
	switch p.device {
	case input.ByPad:
		likeliest := r.likeliest(p)
		likeliest.Key = p.caption(input.Confirm, 0)
		return append(rewind, likeliest, waitButton, moreButton, menuButton)
	case input.ByTouch:
		if len(rewind) == 0 {
			rewind = []Button{examineButton}
		}
		return append(rewind, faceButton, counter, waitButton, moreButton, menuButton)
	default:
		all := slices.Concat([]Button{helpButton, examineButton, previewButton}, rewind)
		return append(all, faceButton, waitButton, counter, menuButton)
	}
}

// adviseInYard gives the hint, if any, for what a wait would come to.
func (r *runScreen) adviseInYard(b *Board) {
	v := b.View
	threats := v.ThreatsAt(v.Hero.At)
	hatch := slices.IndexFunc(threats, func(t view.Threat) bool { return t.Danger == view.FromHatch && t.In == 1 })
	switch {
	case outlook.Clears(b.Aim) && b.Aim.Harm == 0:
		b.Hint = cmp.Or(b.Hint, "A wait would clear the yard.")
	case hatch >= 0:
		b.Hint = fmt.Sprintf("You are on a hatch. Stay to hold it shut, for %d HP.", threats[hatch].Harm)
	default:
		adviseOnMark(b)
	}
}

// showTrade sets an action on a mark beside the best of the other sort: a counter beside the
// front can, or the front can beside a counter.
func (r *runScreen) showTrade(b *Board, chosen view.Action) {
	v, preview := r.session.View(), r.session.Preview
	if v.Yard == nil || !canCounter(v) {
		return
	}
	if chosen.Verb != view.Counter {
		chosen = outlook.BestCounter(v, preview)
	}
	counter, _ := outlook.Weigh(v, preview, chosen) // legal every way, if any
	b.Trade = []outlook.Option{counter, outlook.BestWithoutCounter(v, preview)}
}

// upshot words what an action in a yard would come to, to follow its name.
func upshot(preview *game.Preview) string {
	switch price := outlook.PriceOf(preview); {
	case preview.Outcome == view.Lost:
		return ": it would be fatal"
	case outlook.Clears(preview) && preview.Harm > 0:
		return fmt.Sprintf(": it clears the yard, for %d HP", preview.Harm)
	case outlook.Clears(preview):
		return ": it clears the yard"
	case len(price) > 0:
		return " (" + price.With(preview.Harm) + ")"
	case preview.Harm > 0:
		return fmt.Sprintf(": you lose %d HP%s", preview.Harm, groundToBlame(preview))
	}
	switch parries := outlook.Parries(preview); {
	case len(parries) == 0:
		return ""
	case parries[0].ByShield:
		return ": the " + parries[0].Body.Kind + "'s shield takes the hit"
	default:
		return ": no damage to the " + parries[0].Body.Kind
	}
}

// groundToBlame names the tile or the collision that does all the harm, since no enemy's sign tells of it.
func groundToBlame(preview *game.Preview) string {
	hurts := slices.DeleteFunc(slices.Clone(preview.Events), func(e view.Event) bool { return !e.HurtsHero() })
	switch {
	case len(hurts) != 1:
	case hurts[0].Tile != nil:
		return " to the " + hurts[0].Tile.Name
	case hurts[0].IsCollision():
		return " to a collision"
	}
	return ""
}

// whereTo words where a shove would send a body, if that is worth words.
func whereTo(v *view.View, preview *game.Preview) string {
	courses := outlook.Courses(preview)
	switch {
	case len(courses) == 0 || !slices.ContainsFunc(preview.Events, isShoveOf(courses[0].Body)):
		return ""
	case courses[0].Falls:
		return " into the " + v.Terrain.At(courses[0].To).Name
	case view.Distance(courses[0].From, courses[0].To) > 1:
		return " " + narrate.Count(view.Distance(courses[0].From, courses[0].To), "tile")
	}
	return ""
}

func isShoveOf(body view.Ref) func(view.Event) bool {
	return func(e view.Event) bool { return e.Type == view.Shoved && e.Object.ID == body.ID }
}
