// Package dungeon generates tile maps, and adds to them in steps.
//
// The generators are [Rooms] joined by corridors, caves dug by a [Walker],
// [Cellular] caverns, a [Maze], a building cut up by [Partition], and halls
// joined in [Loops]. Each promises that every open tile can be reached from the
// start, that the border is closed, and that start and exit differ.
//
// The steps work on any map, generated or drawn by hand. In their best order
// they are [Map.Join], [Map.Stamp], [Map.Flood], [Map.MoveExit] and [Map.Lock];
// [Map.Graph] tells which rooms lead to which. A step never opens the border or
// cuts off an open tile, and one that returns an error has changed nothing. Each
// refuses a map that fails [Map.CheckTerrain] or has a side past [MaxSide].
//
// Walks are in four directions. To the steps, an impassable kind of tile with
// [LookDoor] is a door that the game has some way to open: it joins what lies on
// either side, but no exit or key is put behind it.
//
// A seed with the same options gives the same map on every platform and in
// every later release.
package dungeon
