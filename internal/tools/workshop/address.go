package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/toolkit/export"
	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/internal/toolkit/seedtext"
)

const (
	// minSide is the least that any generator takes.
	minSide = 5
	// maxSide is the most at which every format can be written, and a phone has the memory.
	maxSide = 1024
	// maxQuery leaves room for a path within the 8,192 bytes that web servers commonly take.
	maxQuery = 8000

	// Links that leave these out are kept, so they can never change.
	usualFormat = "godot4"
	usualRadius = 12
)

var (
	usualSize = image.Pt(80, 50)
	radius    = recipe.Option{Flag: "radius", Low: 1, High: maxSide}
)

// request is an address that has been checked.
type request struct {
	plan    recipe.Plan
	size    image.Point
	format  export.Format
	overlay string
	// from is the overlay's tile, or nil for the map's start.
	from   *image.Point
	radius int
	// unknown are the names in the address that mean nothing.
	unknown []string
}

// address is a query, from which options are taken as they are read.
type address url.Values

func parseAddress(query string) (address, error) {
	if len(query) > maxQuery {
		return nil, fmt.Errorf("the address has %d characters, and the limit is %d: use fewer or smaller vaults", len(query), maxQuery)
	}
	a := address{}
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		name, badName := url.QueryUnescape(name)
		value, badValue := url.QueryUnescape(value)
		if cmp.Or(badName, badValue) != nil {
			return nil, fmt.Errorf("the address has %.60q, in which a %% must be written %%25", pair)
		}
		if name = word(name); name != "" {
			a[name] = append(a[name], value)
		}
	}
	return a, nil
}

func word(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// all takes an option that may be repeated.
func (a address) all(name string) []string {
	values := a[name]
	delete(a, name)
	return values
}

// one takes an option's last value, as gen does, or "" if there is none.
func (a address) one(name string) (last string) {
	for _, value := range a.all(name) {
		last = strings.TrimSpace(value)
	}
	return last
}

// choice takes an option that is one of some words, the first if it is left out.
func (a address) choice(name string, words ...string) (string, error) {
	typed := a.one(name)
	chosen := cmp.Or(word(typed), words[0])
	if !slices.Contains(words, chosen) {
		return "", fmt.Errorf("--%s is %.40q, and must be one of %s", name, typed, strings.Join(words, ", "))
	}
	return chosen, nil
}

// pair takes two numbers within an area, or returns nil if they are left out.
func (a address) pair(name, between string, area image.Rectangle) (*image.Point, error) {
	typed := a.one(name)
	if typed == "" {
		return nil, nil
	}
	first, second, _ := strings.Cut(word(typed), between)
	x, badX := recipe.Whole(name, first, area.Min.X, area.Max.X-1)
	y, badY := recipe.Whole(name, second, area.Min.Y, area.Max.Y-1)
	if cmp.Or(badX, badY) != nil {
		const message = "--%s is %.40q, and must be from %[4]d%[3]s%[5]d to %[6]d%[3]s%[7]d"
		return nil, fmt.Errorf(message, name, typed, between, area.Min.X, area.Min.Y, area.Max.X-1, area.Max.Y-1)
	}
	return &image.Point{x, y}, nil
}

// readRequest names any bad option first in its error, as a flag.
func readRequest(query string) (r request, err error) {
	a, err := parseAddress(query)
	if err != nil {
		return r, err
	}
	asked, err := a.recipe()
	if err != nil {
		return r, err
	}
	r.size = image.Pt(asked.Width, asked.Height)
	var bad [5]error
	r.plan, bad[0] = asked.Plan()
	r.format, bad[1] = export.Choose(new(cmp.Or(a.one("format"), usualFormat)), "")
	r.overlay, bad[2] = a.choice("overlay", noOverlay, distanceOverlay, sightOverlay)
	r.from, bad[3] = a.pair("from", ",", image.Rectangle{Max: r.size})
	r.radius, bad[4] = recipe.Whole(radius.Flag, cmp.Or(a.one(radius.Flag), fmt.Sprint(usualRadius)), radius.Low, radius.High)
	r.unknown = slices.Sorted(maps.Keys(a))
	return r, cmp.Or(bad[:]...)
}

func (a address) recipe() (recipe.Recipe, error) {
	size, badSize := a.pair("size", "x", image.Rect(minSide, minSide, maxSide+1, maxSide+1))
	size = cmp.Or(size, &usualSize)
	seed := a.one("seed")
	if seed == "" {
		return recipe.Recipe{}, errors.New("--seed is empty, and must be a number or any text")
	}
	farExit, badFarExit := a.farExit()
	vaults, badVault := a.vaults()
	return recipe.Recipe{
		Generator: cmp.Or(word(a.one("algo")), recipe.Generators[0].Name),
		Width:     size.X, Height: size.Y, Seed: seedtext.Parse(seed),
		Numbers: a.numbers(), Rules: a.all("rule"), Vaults: vaults, Lakes: a.lakes(), FarExit: farExit,
	}, cmp.Or(badSize, badFarExit, badVault)
}

func (a address) numbers() map[string]string {
	options := slices.Clone(recipe.StepOptions)
	for _, g := range recipe.Generators {
		options = append(options, g.Options...)
	}
	given := map[string]string{}
	for _, o := range options {
		if text := a.one(o.Flag); text != "" {
			given[o.Flag] = text
		}
	}
	return given
}

func (a address) lakes() (kinds []string) {
	for _, list := range a.all("lake") {
		kinds = append(kinds, strings.Split(list, ",")...)
	}
	return kinds
}

func (a address) farExit() (bool, error) {
	_, given := a["far-exit"]
	chosen, err := a.choice("far-exit", "true", "false")
	return given && chosen == "true", err
}

// vaults names each as the page saves it.
func (a address) vaults() (vaults []recipe.Vault, err error) {
	for i, text := range a.all("vault") {
		vault, err := recipe.ReadVault(fmt.Sprintf("vault%d.txt", i+1), strings.NewReader(text))
		if err != nil {
			return nil, fmt.Errorf("--vault %s: %w", vault.Name, err)
		}
		vaults = append(vaults, vault)
	}
	return vaults, nil
}
