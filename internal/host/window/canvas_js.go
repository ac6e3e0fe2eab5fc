package window

import (
	"image"
	"syscall/js"
)

// canvas shows pictures on an element that fills the page. The element holds the enlarged
// picture, so the browser scales nothing unless it is squeezed.
type canvas struct {
	element, context js.Value
	// source is a canvas of the picture's own size, out of sight, and pixels is an ImageData for it.
	source, sourceContext, pixels js.Value
	fitted                        fitting
}

func newCanvas(element js.Value) *canvas {
	source := document.Call("createElement", "canvas")
	opaque := js.Global().Get("Object").New()
	opaque.Set("alpha", false)
	return &canvas{
		element: element, context: element.Call("getContext", "2d", opaque),
		source: source, sourceContext: source.Call("getContext", "2d", opaque),
	}
}

// measure returns the element's size in CSS pixels, and the device pixels to each.
func (c *canvas) measure() (width, height, density float64) {
	area := c.element.Call("getBoundingClientRect")
	return area.Get("width").Float(), area.Get("height").Float(), js.Global().Get("devicePixelRatio").Float()
}

func (c *canvas) show(picture *image.RGBA, f fitting) {
	size := picture.Rect.Size()
	if f != c.fitted {
		c.fitted = f
		setSize(c.element, f.size)
		setSize(c.source, size)
		c.pixels = c.sourceContext.Call("createImageData", size.X, size.Y)
		c.element.Get("classList").Call("toggle", "squeezed", f.squeeze > 1)
	}
	js.CopyBytesToJS(c.pixels.Get("data"), picture.Pix)
	c.sourceContext.Call("putImageData", c.pixels, 0, 0)
	c.context.Set("imageSmoothingEnabled", false) // a context forgets it when it is resized or restored
	c.context.Call("drawImage", c.source, 0, 0, size.X*f.scale, size.Y*f.scale)
}

func setSize(element js.Value, size image.Point) {
	element.Set("width", size.X)
	element.Set("height", size.Y)
}

// pixelAt returns the pixel of the enlarged picture that is under a mouse's event or a touch.
func pixelAt(element, pointer js.Value) image.Point {
	area := element.Call("getBoundingClientRect")
	along := func(client, edge, length string) int {
		part := (pointer.Get(client).Float() - area.Get(edge).Float()) / area.Get(length).Float()
		return int(part * element.Get(length).Float())
	}
	return image.Pt(along("clientX", "left", "width"), along("clientY", "top", "height"))
}
