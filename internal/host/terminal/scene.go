package terminal

import (
	"image"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/screen"
)

// drawScene is a night sky, with the hero and an enemy either side of the menu.
func (p *painter) drawScene(f *screen.Frame) {
	for at := range grid.Points(p.bounds()) {
		if scatter := uint32(at.X*at.X*31+at.Y*at.Y*57+at.X*at.Y) * 0x9e3779b1 >> 16; p.colourful && scatter%53 == 0 {
			p.text(at.X, at.Y, "·", pen(art.Sky.Dim(1+int(scatter%4))))
		}
	}
	if page := f.Page; !p.colourful || f.ShownHighlight() != nil || page != nil && (page.Wide || len(page.Menu) == 0) {
		return
	}
	hero, enemies := p.glyphs.sprites.Named(f.Rules.Hero.Sprite), f.Rules.Enemies
	if f.Scene == screen.LossScene {
		hero = p.glyphs.sprites.Pose(f.Rules.Hero.Sprite, "dead", "hurt")
	}
	feet, middle := p.size.Y/2+9, p.size.X/2
	p.fill(box(0, feet, p.size.X, 1), "▀", ink{fore: art.Iron, back: art.Ink})
	p.fill(image.Rect(0, feet+1, p.size.X, p.size.Y), " ", ink{fore: art.Iron, back: art.Ink})
	p.drawBitmap(hero.Frame(0), middle-menuWidth/2-1-hero.Frame(0).Size.X, feet)
	if len(enemies) > 0 {
		enemy := p.glyphs.sprites.Named(enemies[0].Sprite)
		if f.Scene == screen.WinScene && enemies[0].Corpse != "" {
			enemy = p.glyphs.sprites.Named(enemies[0].Corpse)
		}
		p.drawBitmap(enemy.Frame(0), middle+menuWidth/2+1, feet)
	}
}

// drawBitmap stands one on top of a row, with two pixels in each cell.
func (p *painter) drawBitmap(b *art.Bitmap, x, feet int) {
	pixel := func(x, y int) art.Shade {
		if y < 0 || b.Pix[y*b.Size.X+x] == art.Transparent {
			return art.Void
		}
		return b.Pix[y*b.Size.X+x]
	}
	for y := b.Size.Y - 1; y >= 0; y -= 2 {
		feet--
		for i := range b.Size.X {
			switch upper, lower := pixel(i, y-1), pixel(i, y); {
			case upper == art.Void && lower == art.Void:
				p.text(x+i, feet, " ", ink{})
			case upper == art.Void:
				p.text(x+i, feet, "▄", pen(lower))
			case lower == art.Void:
				p.text(x+i, feet, "▀", pen(upper))
			default:
				p.text(x+i, feet, "█", pen(upper))
				if p.colourful && upper != lower {
					p.text(x+i, feet, "▀", ink{fore: upper, back: lower})
				}
			}
		}
	}
}

// logo is the game's name in its own font, made bold.
func logo() *art.Bitmap {
	const name = "BIN DAY"
	shades := [art.CapHeight]art.Shade{art.White, art.Lime, art.Lime, art.Lime, art.Green, art.Green, art.Moss}
	b := &art.Bitmap{Size: image.Pt(art.TextWidth(name)+2*len(name), art.CapHeight)}
	b.Pix = make([]art.Shade, b.Size.X*b.Size.Y)
	x := 1
	for _, letter := range name {
		g := art.Glyph(letter)
		for at := range grid.Points(box(0, 0, g.Size.X, min(g.Size.Y, art.CapHeight))) {
			if g.Pix[at.Y*g.Size.X+at.X] != art.Transparent {
				i := at.Y*b.Size.X + x + at.X
				b.Pix[i], b.Pix[i+1] = shades[at.Y], shades[at.Y]
			}
		}
		x += g.Size.X + 3
	}
	return b
}

// drawTitle puts the logo over the title screen's menu.
func (p *painter) drawTitle(f *screen.Frame) {
	const logoRows = 4
	page, name := f.Page, logo()
	subtitle := wrap(page.Subtitle, minWidth-4)
	subtitle = subtitle[:min(len(subtitle), 3)]
	above := logoRows + 1 + len(subtitle)
	choices := min(len(page.Menu), p.size.Y-above-4)
	top := (p.size.Y - above - choices - 3) / 2
	p.drawBitmap(name, (p.size.X-name.Size.X)/2, top+logoRows)
	y := p.centredLines(p.bounds(), top+logoRows+1, subtitle, pen(art.Sand))
	width := min(p.size.X, max(menuWidth, choicesWidth(page)+2*pagePadding))
	panel := box((p.size.X-width)/2, y, width, choices+2)
	p.panel(panel, "", pen(art.Steel))
	p.drawMenu(page, box(panel.Min.X+pagePadding, y+1, width-2*pagePadding, choices))
	if page.Note != "" {
		p.centred(p.bounds(), panel.Max.Y, " "+fit(page.Note, p.size.X-2)+" ", pen(art.Silver))
	}
}
