package workshop

import (
	"image"

	"github.com/binday-game/binday/internal/toolkit/recipe"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// Sample is a small picture of what a generator makes, twice as wide as it is high.
func Sample(generator string) (image.Image, error) {
	plan, err := recipe.Recipe{Generator: generator, Width: 50, Height: 25, Seed: 38}.Plan()
	if err != nil {
		return nil, err
	}
	level, err := plan.Generate(nil)
	if err != nil {
		return nil, err
	}
	return tileset.Draw(level, 2), nil
}
