package chute

import (
	"embed"
	"strings"
)

//go:embed stages/*.txt
var files embed.FS

// Level is a stage with what is shown of it.
type Level struct {
	// ID names it in the player's best times, so it never changes.
	ID          string
	Title, Look string
	// Lesson is the one thing that it teaches. A name in braces stands for a control.
	Lesson string
	Stage  *Stage
}

// WorldOne returns the authored stages, in order.
func WorldOne() []Level {
	levels := []Level{
		{ID: "1-1", Title: "Kerb Hopping", Look: "cellar", Lesson: "Jump with {jump}. Tap for a hop, and hold for a leap."},
		{ID: "1-2", Title: "Bag Drop", Look: "drains", Lesson: "Land on a bag to burst it, and bounce high."},
		{ID: "1-3", Title: "Crosswinds", Look: "landfill", Lesson: "Fans blow on the clock. Ride a gust, or wait one out."},
		{ID: "1-4", Title: "The Press", Look: "incinerator", Lesson: "A compactor shakes before it slams. Go as it lifts."},
	}
	for i := range levels {
		levels[i].Stage = mustParse(builtin(levels[i].ID))
	}
	return levels
}

// builtin and mustParse panic on a fault, which is one in the program's own source.
func builtin(name string) string {
	text, err := files.ReadFile("stages/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	return string(text)
}

func mustParse(text string) *Stage {
	stage, err := Read(strings.NewReader(text))
	if err != nil {
		panic(err)
	}
	return stage
}
