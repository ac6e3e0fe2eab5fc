package gif

import (
	"bufio"
	"bytes"
	"image"
	"time"

	"github.com/binday-game/binday/internal/ui/render"
	"github.com/binday-game/binday/internal/ui/screen"
)

// clipSize has room for a yard in large tiles, and for its words.
var clipSize = image.Pt(480, 270)

// clip is a GIF in memory, where no write fails.
type clip struct {
	file     bytes.Buffer
	out      *bufio.Writer
	writer   *Writer
	renderer render.Renderer
}

// NewClip is for [screen.Config.NewGIF].
func NewClip() screen.GIF {
	c := &clip{}
	c.out = bufio.NewWriter(&c.file)
	c.writer = NewWriter(c.out, clipSize, 1)
	return c
}

func (c *clip) Add(f *screen.Frame) time.Duration {
	_ = c.writer.WriteFrame(c.renderer.Shades(f, clipSize))
	return time.Second / Rate
}

func (c *clip) Finish() []byte {
	_ = c.writer.End()
	_ = c.out.Flush()
	return c.file.Bytes()
}
