package export

import (
	"fmt"
	"io"

	"github.com/binday-game/binday/dungeon"
	"github.com/binday-game/binday/internal/toolkit/tileset"
)

// maxRoomTiles bounds the work on rooms that overlap.
const maxRoomTiles = 2 * dungeon.MaxSide * dungeon.MaxSide

// writeDot writes the graph of rooms for Graphviz. Each room is labelled with its
// size, its top left tile, and the objects and exit that are nearest to it.
func writeDot(w io.Writer, job Job) error {
	if err := tileset.CheckRoomTiles(job.Level.Rooms, maxRoomTiles, "a graph"); err != nil {
		return err
	}
	graph, err := job.Level.Graph()
	if err != nil {
		return err
	}
	holds := make([][]byte, len(graph.Rooms))
	for _, object := range job.Level.Objects {
		if room := graph.Nearest.At(object.At); room >= 0 {
			holds[room] = append(holds[room], "\n"+object.Kind...)
			if number := object.Properties["key"]; number != "" {
				holds[room] = append(holds[room], " "+number...)
			}
		}
	}
	if exit, found := job.Level.Exit(); found {
		room := graph.Nearest.At(exit)
		holds[room] = append(holds[room], "\nexit"...)
	}
	text := []byte("// version 1\ngraph rooms {\n")
	for i, room := range graph.Rooms {
		label := fmt.Sprintf("%dx%d at %d,%d%s", room.Dx(), room.Dy(), room.Min.X, room.Min.Y, holds[i])
		text = fmt.Appendf(text, "\t%d [label=%q]\n", i, label)
		for _, next := range graph.Links[i] {
			if next > i {
				text = fmt.Appendf(text, "\t%d -- %d\n", i, next)
			}
		}
	}
	_, err = w.Write(append(text, "}\n"...))
	return err
}
