package render

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/internal/ui/render/scene"
	"github.com/binday-game/binday/internal/ui/screen"
)

// sceneScale doubles the illustration wherever there is room.
func (r *Renderer) sceneScale() int {
	if r.compact() && r.Size.Y < 480 || r.Size.X < MinWidth {
		return 1
	}
	return 2
}

// besideScene returns the middle of the space that the illustration leaves for
// a menu: to its right, or above it in an upright picture.
func (r *Renderer) besideScene() image.Point {
	if r.Size.Y > r.Size.X {
		return image.Pt(r.Size.X/2, r.Size.Y*3/10)
	}
	return image.Pt(min(r.Size.X*3/4, r.Size.X-menuWidth/2-margin), r.Size.Y/2)
}

func (r *Renderer) logoBottom() int { return min(max(0, r.Size.Y-MinHeight)/4, 60) + 34*r.sceneScale() }

// drawScene draws the illustration behind a page, and the logo over the title menu.
func (r *Renderer) drawScene(f *screen.Frame) {
	scale := r.sceneScale()
	layer := r.layer(scale)
	scene.Draw(layer, scene.Options{
		Scene:    f.Scene,
		Backdrop: f.Backdrop,
		Clock:    f.Clock,
		Calm:     r.calm,
		Upright:  r.Size.Y > r.Size.X,
		Doubled:  scale == 2,
		NoLadder: f.Route != nil,
		Hero:     heroOf(f),
		Sprites:  r.sprites,
	})
	if f.Backdrop != scene.Tomb && isTitleMenu(f) {
		logo := art.Named("logo").Frame(0)
		foot := image.Pt(r.logoMiddle(f), r.logoBottom()).Div(scale)
		layer.Blit(logo, foot.Sub(image.Pt(logo.Size.X/2, logo.Size.Y+4)), paint.Style{})
	}
	r.flatten(layer)
}

// heroOf returns the sprite of the bin that a frame is about, if it is about one.
func heroOf(f *screen.Frame) string {
	switch {
	case f.Route != nil:
		return f.Route.Hero
	case f.Rules != nil:
		return f.Rules.Hero.Sprite
	}
	return ""
}
