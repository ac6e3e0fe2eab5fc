package tiled

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"
)

// These limit the elements of a map with its tilesets and templates.
const (
	maxElements   = 1 << 20
	maxAttributes = 4 << 20
	// maxOwnAttributes is for one element, and far more than any of Tiled's has.
	maxOwnAttributes = 10_000
	maxDepth         = 100
	// maxWhole keeps the sum of a few whole numbers within 32 bits.
	maxWhole = 1 << 28
)

var (
	errTooDeep = fmt.Errorf("the elements are nested too deeply: the limit is %d", maxDepth)
	errTooWide = fmt.Errorf("an element has too many attributes: the limit is %d", maxOwnAttributes)
)

// element is a part of a file, named as in TMX whichever format it came from.
type element struct {
	name       string
	attributes []attribute
	children   []*element
	// content is the cells of a layer or a chunk, or a property's lines.
	content []byte
}

type attribute struct{ name, value string }

func (e *element) lookUp(name string) (string, bool) {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

func (e *element) has(name string) bool {
	_, found := e.lookUp(name)
	return found
}

func (e *element) text(name string) string {
	value, _ := e.lookUp(name)
	return value
}

// class is that of a tile or an object. Only Tiled 1.9 writes it as "class".
func (e *element) class() string {
	class := cmp.Or(e.text("class"), e.text("type"))
	if strings.TrimSpace(class) == "" {
		return ""
	}
	return class
}

func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for _, child := range e.children {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}

// first returns nil if there is no such child.
func (e *element) first(name string) *element {
	for child := range e.all(name) {
		return child
	}
	return nil
}

// treeBuilder makes elements, within the limits.
type treeBuilder struct{ elements, attributes int }

func (b *treeBuilder) add(parent *element, name string, depth int) (*element, error) {
	b.elements++
	if b.elements > maxElements {
		return nil, fmt.Errorf("there are too many objects, properties and other elements: the limit is %d", maxElements)
	}
	if depth > maxDepth {
		return nil, errTooDeep
	}
	child := &element{name: name}
	parent.children = append(parent.children, child)
	return child, nil
}

func (b *treeBuilder) set(e *element, name, value string) error {
	b.attributes++
	if len(e.attributes) == maxOwnAttributes {
		return errTooWide
	}
	if b.attributes > maxAttributes {
		return fmt.Errorf("there are too many attributes: the limit is %d", maxAttributes)
	}
	e.attributes = append(e.attributes, attribute{name, value})
	return nil
}

// fields reads an element's attributes, and keeps the first fault. A missing one is zero.
type fields struct {
	*element
	err error
}

func (f *fields) refuse(name, want string) {
	if f.err == nil {
		f.err = fmt.Errorf("%s is %.40q, and must be %s", name, f.text(name), want)
	}
}

func (f *fields) number(name string) float64 { return f.numberOr(name, 0) }

func (f *fields) numberOr(name string, fallback float64) float64 {
	text, found := f.lookUp(name)
	if !found {
		return fallback
	}
	value, ok := parseNumber(text)
	if !ok {
		f.refuse(name, "a number")
	}
	return value
}

func parseNumber(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, false
	}
	return value, true
}

func (f *fields) whole(name string) int { return int(f.wholeIn(name, -maxWhole, maxWhole)) }

// gid returns the number of a tile, without its flags.
func (f *fields) gid(name string) uint32 {
	return uint32(f.wholeIn(name, 0, math.MaxUint32)) &^ gidFlags
}

func (f *fields) wholeIn(name string, least, most int64) int64 {
	value := f.number(name)
	if value != math.Trunc(value) || value < float64(least) || value > float64(most) {
		f.refuse(name, fmt.Sprintf("a whole number from %d to %d", least, most))
		return 0
	}
	return int64(value)
}

func (f *fields) flag(name string, fallback bool) bool {
	text, found := f.lookUp(name)
	if !found {
		return fallback
	}
	value, err := strconv.ParseBool(fold(text))
	if err != nil {
		f.refuse(name, "true or false")
	}
	return value
}
