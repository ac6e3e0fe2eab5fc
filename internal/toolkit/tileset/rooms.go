package tileset

import (
	"fmt"
	"image"
)

// CheckRoomTiles bounds an export's work on rooms that overlap. The format is as in "a graph".
func CheckRoomTiles(rooms []image.Rectangle, limit int, format string) error {
	tiles := 0
	for _, room := range rooms {
		if tiles += room.Dx() * room.Dy(); tiles > limit {
			return fmt.Errorf("the rooms overlap too much for %s: the limit is %d tiles in all", format, limit)
		}
	}
	return nil
}
