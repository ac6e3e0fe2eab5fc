// Package workshop is what the site's workshop page asks for: its form, and the maps,
// overlays, films and files that its address describes. docs/workshop.md describes it.
package workshop

import (
	"cmp"

	"github.com/binday-game/binday/internal/toolkit/export"
	"github.com/binday-game/binday/internal/toolkit/recipe"
)

// Form is the part of the page's form that follows the toolkit's tables.
type Form struct {
	Generators []Choice
	Formats    []Choice
	Lakes      []string
	// Steps holds the steps' options by name.
	Steps                 map[string]Number
	Width, Height, Radius Number
	// Format is the one that is chosen at first.
	Format string
}

// Choice is a generator or a format. Name is its word in the address.
type Choice struct {
	Name, Label, Hint string
	Numbers           []Number
}

// Number is a box and a slider.
type Number struct {
	// ID is unique in the page, and Name is the option's in the address.
	ID, Name, Label string
	Low, High       int
	// Usual is what an empty box means, or 0 if Blank says that in words.
	Usual int
	Blank string
	// Slide is where the slider ends. The box takes more.
	Slide int
}

// numbers holds what the recipe's options lack, by flag or by "generator/flag".
var numbers = map[string]Number{
	"rooms":                   {Label: "Rooms", Blank: "auto", Slide: 80},
	"min-room-side":           {Label: "Shortest room side", Usual: 5, Slide: 20},
	"max-room-side":           {Label: "Longest room side", Usual: 8},
	"partition/max-room-side": {Label: "Longest room side", Usual: 14},
	"min-walk":                {Label: "Shortest walk", Usual: 5, Slide: 40},
	"max-walk":                {Label: "Longest walk", Usual: 12, Slide: 40},
	"walk-width":              {Label: "Passage width", Usual: 1, Slide: 10},
	"small-room":              {Label: "Small room side", Usual: 3, Slide: 20},
	"large-room":              {Label: "Large room side", Usual: 5, Slide: 20},
	"spawn-percent":           {Label: "Spawn points, %", Usual: 50},
	"fill-percent":            {Label: "Rock to begin, %", Usual: 48},
	"min-region":              {Label: "Smallest pocket", Usual: 12, Slide: 200},
	"passage-width":           {Label: "Passage width", Usual: 1},
	"branch-percent":          {Label: "Branching, %"},
	"loop-percent":            {Label: "Loops, %"},
	"wing-side":               {Label: "Longest wing", Usual: 30, Slide: 100},
	"spacing":                 {Label: "Room spacing", Usual: 12},
	"side-room-percent":       {Label: "Side rooms, %", Usual: 50},
	"lake-tiles":              {Label: "Tiles in each lake", Blank: "auto", Slide: 500},
	"min-exit-steps":          {Label: "Least steps to exit", Blank: "any", Slide: 200},
	"locks":                   {Label: "Locks and keys", Blank: "none", Slide: 8},
	"radius":                  {Label: "Sight radius", Usual: usualRadius, Slide: 40},
}

var generators = map[string]Choice{
	"rooms":     {Label: "Rooms", Hint: "Walled rooms with doors, joined by corridors."},
	"walker":    {Label: "Walker", Hint: "Square chambers along a random walk, with spawn points."},
	"cellular":  {Label: "Cavern", Hint: "A cellular cave, smoothed out of noise."},
	"maze":      {Label: "Maze", Hint: "Passages that fill the map."},
	"partition": {Label: "Building", Hint: "A partition into halls, and rooms that share their walls."},
	"loops":     {Label: "Loops", Hint: "Round, pillared and cross-shaped halls, with two ways to each."},
}

var formats = map[string]Choice{
	"godot4": {Label: "Godot 4 scene", Hint: "Put the scene in a project of Godot 4.3 or later, and open it. Its tiles are inside."},
	"godot3": {Label: "Godot 3 scene", Hint: "Put the scene in a project of Godot 3, and open it. Its tiles are inside."},
	"tmx":    {Label: "Tiled map, TMX", Hint: "Unzip the map and its tiles into one folder, and open the map in Tiled."},
	"tmj":    {Label: "Tiled map, JSON", Hint: "Unzip the map and its tiles into one folder, and open the map in Tiled."},
	"json":   {Label: "Plain JSON", Hint: "The terrain, rooms and objects, for any engine."},
	"text":   {Label: "Text", Hint: "One character for each tile."},
	"png":    {Label: "PNG picture", Hint: "A picture of the map, without the overlay."},
	"gif":    {Label: "GIF of the digging", Hint: "A film of the generator at work, and then of each step."},
	"dot":    {Label: "Graph of rooms", Hint: "Which rooms lead to which, for Graphviz."},
}

// NewForm lists every generator, option and format that the toolkit has.
func NewForm() Form {
	form := Form{Steps: map[string]Number{}, Radius: numberFor("sight", radius), Format: usualFormat}
	form.Width = Number{ID: "width", Name: "width", Label: "Width", Low: minSide, High: maxSide, Usual: usualSize.X, Slide: 200}
	form.Height = Number{ID: "height", Name: "height", Label: "Height", Low: minSide, High: maxSide, Usual: usualSize.Y, Slide: 200}
	for _, o := range recipe.StepOptions {
		form.Steps[o.Flag] = numberFor("step", o)
	}
	for _, g := range recipe.Generators {
		choice := generators[g.Name]
		choice.Name = g.Name
		for _, o := range g.Options {
			choice.Numbers = append(choice.Numbers, numberFor(g.Name, o))
		}
		form.Generators = append(form.Generators, choice)
	}
	for _, f := range export.Formats {
		choice := formats[f.Name]
		choice.Name = f.Name
		form.Formats = append(form.Formats, choice)
	}
	for _, kind := range recipe.LakeKinds {
		form.Lakes = append(form.Lakes, kind.Name)
	}
	return form
}

func numberFor(owner string, o recipe.Option) Number {
	n := cmp.Or(numbers[owner+"/"+o.Flag], numbers[o.Flag])
	n.ID, n.Name, n.Low, n.High, n.Slide = owner+"-"+o.Flag, o.Flag, o.Low, o.High, cmp.Or(n.Slide, o.High)
	return n
}
