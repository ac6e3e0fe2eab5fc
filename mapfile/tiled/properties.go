package tiled

import (
	"fmt"
	"maps"
	"strconv"
)

const (
	// maxPropertyMiB stops a small template or class from being multiplied into a huge map.
	maxPropertyMiB = 64
	// propertyOverhead is about what a property takes in a Go map, beside its text.
	propertyOverhead = 128
)

// properties returns an element's properties as text, or nil. A member of a class is "class.member".
func (r *reader) properties(e *element) (map[string]string, error) {
	var all map[string]string
	err := r.addProperties(&all, "", e)
	return all, err
}

func (r *reader) addProperties(all *map[string]string, prefix string, owner *element) error {
	if wrapper := owner.first("properties"); wrapper != nil {
		owner = wrapper
	}
	for property := range owner.all("property") {
		name, value := prefix+property.text("name"), valueOf(property)
		err := r.spendOn(name, value)
		switch {
		case err != nil:
		case property.text("type") == "list":
			r.notes.Of("skipped for being a list").Add(func() string { return fmt.Sprintf("the property %.40q", name) })
		case property.text("type") == "class" || len(property.children) > 0:
			err = r.addProperties(all, name+".", property)
		case *all == nil:
			*all = map[string]string{name: value}
		default:
			(*all)[name] = value
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// valueOf spells a float one way, where TMX has 1e+06 and JSON 1000000.
func valueOf(property *element) string {
	value, found := property.lookUp("value")
	if !found {
		return string(property.content)
	}
	if property.text("type") != "float" {
		return value
	}
	if number, ok := parseNumber(value); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return value
}

// merged returns a new map in which later properties replace earlier ones, or nil.
func (r *reader) merged(layers ...map[string]string) (map[string]string, error) {
	var all map[string]string
	for _, properties := range layers {
		for name, value := range properties {
			if err := r.spendOn(name, value); err != nil {
				return nil, err
			}
		}
		if all == nil {
			all = maps.Clone(properties)
		} else {
			maps.Copy(all, properties)
		}
	}
	return all, nil
}

func (r *reader) spendOn(name, value string) error {
	return r.spend(propertyOverhead + len(name) + len(value))
}

func (r *reader) spend(bytes int) error {
	r.propertyBytes += bytes
	if r.propertyBytes > maxPropertyMiB<<20 {
		const message = "the objects' classes and properties are too large: the limit is %d MiB, with all that is inherited"
		return fmt.Errorf(message, maxPropertyMiB)
	}
	return nil
}
