package stage

import (
	"image"

	"github.com/binday-game/binday/internal/ui/art"
	"github.com/binday-game/binday/internal/ui/render/paint"
)

// Scenery has no outlines and no lit, level edges, which belong to what is solid.

func paintCellar(c *paint.Canvas, depth int) {
	switch depth {
	case 0:
		paintBricks(c, art.Navy.Dim(2))
		for x := 60; x < sceneryWidth; x += 192 {
			c.Arch(paint.Box(x-4, 76, 44, 68), art.Navy.Dim(3))
			c.Arch(paint.Box(x, 80, 36, 60), art.Cobalt.Dim(2))
			c.Arch(paint.Box(x+4, 84, 28, 56), art.Cobalt.Dim(1))
			for y := 144; y < 270; y++ {
				for dx := range 36 + (y-144)/5 {
					if at := x + dx + (y-140)/2; (at+y)%2 == 0 && (y < 220 || y%2 == 0) || y < 180 {
						c.Set(image.Pt(at, y), art.Navy)
					}
				}
			}
			c.Fill(paint.Box(x+11, 80, 2, 60), art.Navy.Dim(2))
			c.Fill(paint.Box(x+23, 80, 2, 60), art.Navy.Dim(2))
			c.Fill(paint.Box(x, 108, 36, 2), art.Navy.Dim(2))
		}
	case 1:
		paintArcade(c, 128, 20, 22, art.Navy.Dim(3), art.Navy)
		paintHeap(c, 262, 14, 1, art.Navy.Dim(3))
	default:
		paintPipes(c, art.Navy.Dim(5), art.Navy.Dim(2))
		paintChains(c, art.Navy.Dim(5))
		paintHeap(c, 296, 12, 2, art.Navy.Dim(5))
	}
}

func paintDrains(c *paint.Canvas, depth int) {
	switch depth {
	case 0:
		paintBricks(c, art.Teal.Dim(5))
		for n := range 6 {
			mouth, radius := image.Pt(64+n*128, 110+n*37%70), 18+n%3*9
			c.Disc(mouth, radius+5, art.Teal.Dim(3))
			c.Disc(mouth.Add(image.Pt(1, 1)), radius+4, art.Teal.Dim(5))
			c.Disc(mouth, radius, art.Teal.Dim(6))
			for dx := -radius + 4; dx < radius; dx += 7 {
				half := paint.HalfChord(radius, dx)
				c.Fill(paint.Box(mouth.X+dx, mouth.Y-half, 1, 2*half), art.Teal.Dim(5))
			}
			for dx := -radius / 2; dx < radius/2; dx++ {
				for y := mouth.Y + radius - 5; y < sceneryHeight; y++ {
					c.Set(image.Pt(mouth.X+dx, y), art.Teal.Dim(2+min(1, paint.Noise(dx, (y+paint.Noise(dx, n, 0)%20)/20, n)%4)))
				}
			}
		}
	case 1:
		paintArcade(c, 192, 30, 6, art.Pine.Dim(1), art.Teal.Dim(4))
		paintHeap(c, 280, 6, 3, art.Pine.Dim(1))
	default:
		paintPipes(c, art.Pine.Dim(3), art.Pine.Dim(2))
		for x := 0; x < sceneryWidth; x += 2 {
			fringe := 14 + wave(x/4, 9) + paint.Noise(x, 0, 1)%8
			strand := paint.Noise(x, 0, 2) % 9 / 8 * (paint.Noise(x, 0, 3) % 60)
			c.Fill(paint.Box(x, 0, 2, fringe+strand), art.Pine.Dim(3))
		}
		paintHeap(c, 304, 8, 4, art.Pine.Dim(3))
	}
}

func paintLandfill(c *paint.Canvas, depth int) {
	switch depth {
	case 0:
		c.Disc(image.Pt(430, 168), 40, art.Salmon.Dim(2))
		c.Disc(image.Pt(430, 168), 35, art.Salmon.Dim(1))
		for n := range 14 {
			at, length := image.Pt(20+n*46, 24+paint.Noise(n, 0, 1)%96), 40+paint.Noise(n, 0, 2)%60
			for row, inset := range [...]int{22, 14, 11, 2, 0, 5, 16} {
				c.Fill(paint.Box(at.X+inset, at.Y+row, length-inset*3/2, 1), art.Violet.Dim(3-at.Y/56))
			}
		}
		for x := 0; x < sceneryWidth; x += 12 {
			top := 204 + wave(x/4, 10) - paint.Noise(x, 0, 3)%22
			c.Fill(paint.Box(x, top, 12, sceneryHeight), art.Violet.Dim(2))
			c.Fill(paint.Box(x+4, top-paint.Noise(x, 0, 4)%4/3*18, 2, 20), art.Violet.Dim(2))
		}
	case 1:
		shade := art.Plum.Dim(1)
		for x := 130; x < sceneryWidth; x += 384 {
			paintTruss(c, x, 120, 8, shade)
			mast, tip := image.Pt(x+4, 104), image.Pt(x+90, 84)
			c.Stroke(image.Pt(x-16, 134), tip, 3, shade)
			c.Stroke(mast, tip, 1, shade)
			c.Stroke(mast, image.Pt(x-16, 134), 1, shade)
			c.Fill(paint.Box(mast.X, mast.Y, 2, 20), shade)
			c.Fill(paint.Box(tip.X, tip.Y, 1, 56), shade)
			c.Outline(paint.Box(tip.X-2, tip.Y+56, 5, 6), shade)
		}
		paintHeap(c, 228, 22, 5, shade)
	default:
		paintHeap(c, 270, 20, 6, art.Plum.Dim(3))
	}
}

func paintIncinerator(c *paint.Canvas, depth int) {
	switch depth {
	case 0:
		shade := art.Wine.Dim(3)
		for n := range 12 {
			x, top := n*64+4, 150+paint.Noise(n, 0, 1)%60
			c.Arch(paint.Box(x, top, 52, sceneryHeight), shade)
			c.Fill(paint.Box(x+19, top-70, 14, 80), shade)
			c.Fill(paint.Box(x+17, top-72, 18, 5), shade)
			for puff := range 6 {
				c.Disc(image.Pt(x+26+puff*puff/2, top-82-puff*9), 4+puff, art.Wine.Dim(4))
			}
			c.Arch(paint.Box(x+14, top+34, 24, 30), art.Red.Dim(3))
			for lick := range 24 {
				height := 4 + paint.Noise(n, lick/2, 2)%10
				c.Fill(paint.Box(x+14+lick, top+64-height, 1, height), art.Red.Dim(2))
			}
			for bar := range 4 {
				c.Fill(paint.Box(x+17+bar*5, top+34, 2, 30), shade)
			}
		}
	case 1:
		for x := 40; x < sceneryWidth; x += 192 {
			paintTruss(c, x, 0, 20, art.Wine.Dim(5))
			middle, radius := image.Pt(x+36, 60+x%5*22), 24+x%3*6
			c.Disc(middle, radius, art.Wine.Dim(5))
			for tooth := 0; tooth < 64; tooth += 4 {
				c.Disc(middle.Add(spoke(tooth, radius)), 4, art.Wine.Dim(5))
			}
			for hole := 3; hole < 64; hole += 13 {
				c.Disc(middle.Add(spoke(hole, radius*3/5)), radius/5, art.Transparent)
			}
		}
		paintHeap(c, 290, 10, 7, art.Wine.Dim(5))
	default:
		paintPipes(c, art.Wine.Dim(6), art.Wine.Dim(3))
		paintChains(c, art.Wine.Dim(6))
	}
}

// paintBricks scatters patches of brickwork.
func paintBricks(c *paint.Canvas, shade art.Shade) {
	for y := 6; y < sceneryHeight-6; y += 6 {
		for x := y / 6 % 2 * 6; x < sceneryWidth; x += 12 {
			if paint.Noise(x/48, y/24, 1)%3 == 0 && paint.Noise(x, y, 2)%3 > 0 {
				c.Fill(paint.Box(x, y, 11, 5), shade)
			}
		}
	}
}

func paintArcade(c *paint.Canvas, bay, pier, top int, shade, edge art.Shade) {
	c.Fill(c.Bounds(), shade)
	for x := pier / 2; x < sceneryWidth; x += bay {
		width := bay - pier
		c.Arch(paint.Box(x-2, top-2, width+4, sceneryHeight), edge)
		middle := image.Pt(x+width/2, top+width/2)
		for turn := 32; turn <= 64; turn += 2 {
			c.Stroke(middle, middle.Add(spoke(turn, width/2+8)), 1, edge)
		}
		for y := middle.Y + 10; y < sceneryHeight-1; y += 12 {
			c.Fill(paint.Box(x-8, y, width+16, 1), edge)
		}
		c.Arch(paint.Box(x, top, width, sceneryHeight), art.Transparent)
	}
}

// paintHeap piles up sacks, tyres and poles along a rolling line.
func paintHeap(c *paint.Canvas, middle, swell, salt int, shade art.Shade) {
	for x := range sceneryWidth {
		y := middle + (wave(x/6+salt*9, 4*swell)+wave(x/4+salt*23, 2*swell))/5
		c.Fill(paint.Box(x, y, 1, sceneryHeight), shade)
		if x%6 != 0 || x < 12 || x > sceneryWidth-12 {
			continue
		}
		switch at, roll := image.Pt(x, y), paint.Noise(x, 0, salt); roll % 8 {
		case 0:
			c.Disc(at.Sub(image.Pt(0, 3)), 6, shade)
			c.Disc(at.Sub(image.Pt(0, 4)), 2, art.Transparent)
		case 1:
			c.Stroke(at, at.Add(image.Pt(roll/8%13-6, -12)), 2, shade)
		case 2:
			c.Fill(paint.Box(x-4, y-6, 9, 12), shade)
		default:
			c.Disc(at.Add(image.Pt(0, 2)), 3+roll/8%4, shade)
		}
	}
}

func paintPipes(c *paint.Canvas, shade, shine art.Shade) {
	for n, x := range [...]int{150, 168, 470, 690} {
		width := 11 - n%2*5
		c.Fill(paint.Box(x, 0, width, sceneryHeight), shade)
		c.Fill(paint.Box(x+1, 0, 2, sceneryHeight), shine)
		for y := 30 + n*13; y < sceneryHeight-8; y += 84 {
			c.Fill(paint.Box(x-2, y, width+4, 5), shade)
		}
		if valve := image.Pt(x-12, 130+n*20); n%2 == 0 {
			c.Disc(valve, 9, shade)
			c.Disc(valve, 6, art.Transparent)
			c.Fill(paint.Box(valve.X-8, valve.Y-1, 22, 2), shade)
			c.Fill(paint.Box(valve.X-1, valve.Y-8, 2, 16), shade)
		}
	}
}

func paintChains(c *paint.Canvas, shade art.Shade) {
	for _, x := range [...]int{50, 300, 318, 580} {
		for y := 0; y < 50+paint.Noise(x, 0, 1)%80; y += 8 {
			c.Fill(paint.Box(x+2, y, 1, 4), shade)
			c.Outline(paint.Box(x, y+3, 5, 6), shade)
		}
	}
}

func paintTruss(c *paint.Canvas, x, top, width int, shade art.Shade) {
	thick := 1 + width/8
	c.Fill(paint.Box(x, top, thick, sceneryHeight), shade)
	c.Fill(paint.Box(x+width, top, thick, sceneryHeight), shade)
	for y := top; y < sceneryHeight; y += width {
		c.Stroke(image.Pt(x, y), image.Pt(x+width, y+width), thick-1, shade)
		c.Stroke(image.Pt(x+width, y), image.Pt(x, y+width), thick-1, shade)
	}
}
