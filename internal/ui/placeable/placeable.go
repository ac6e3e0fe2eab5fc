// Package placeable lists what can be put on a campaign's maps, as classes for Tiled.
package placeable

import (
	"image"
	"maps"
	"slices"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
	"github.com/binday-game/binday/mapfile"
)

// Classes returns the enemies, tiles, items and cans that a campaign's maps may name, with their sprites.
func Classes(rules *campaign.Campaign) (classes mapfile.ObjectClasses) {
	sprites := art.NewSet(rules.Drawings())
	legend := slices.Collect(maps.Values(rules.FullLegend()))
	add := func(kind, sprite string, way grid.Direction) {
		if slices.Contains(legend, kind) {
			classes = append(classes, mapfile.ObjectClass{Kind: kind, Picture: picture(sprites.Named(sprite).Frame(0), way)})
		}
	}
	for _, enemy := range rules.Enemies {
		add(enemy.Name, enemy.Sprite, grid.East)
	}
	for _, tile := range rules.Tiles {
		for _, kind := range tile.Kinds() {
			add(kind.Name, tile.Sprite, kind.Way)
		}
	}
	for _, item := range rules.Items {
		for _, look := range item.Looks() {
			add(campaign.LabelledName(item.Name, look.Name), look.Sprite, grid.East)
		}
	}
	for _, index := range rules.Cans() {
		can := rules.Spells[index]
		add(campaign.LabelledName(campaign.CanKind, can.Name), can.Sprite, grid.East)
	}
	return classes
}

// picture turns a bitmap that points east, and trims one that would have to shrink.
func picture(b *art.Bitmap, way grid.Direction) image.Image {
	side := max(b.Size.X, b.Size.Y)
	drawn, size := image.NewRGBA(image.Rect(0, 0, side, side)), image.Pt(side, side)
	corner := size.Sub(b.Size).Div(2)
	var ink image.Rectangle
	for i, shade := range b.Pix {
		if shade != art.Transparent {
			p := paint.Turned(corner.Add(image.Pt(i%b.Size.X, i/b.Size.X)), size, way)
			drawn.SetRGBA(p.X, p.Y, art.Shades()[shade])
			ink = ink.Union(image.Rect(0, 0, 1, 1).Add(p))
		}
	}
	if side > art.TileSize && !ink.Empty() {
		return drawn.SubImage(ink)
	}
	return drawn
}
