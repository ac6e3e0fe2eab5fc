// Package pathfind finds paths, distances and regions on a grid. A [Finder] is
// for tiles that are open or closed, and a [Weighted] for tiles that each have
// a cost. Both fill a [Field], which many bodies can then walk down.
//
// They know terrain only. Leave bodies out, or a monster blocks its own path;
// check whether a tile is taken when stepping onto it.
//
// A finder or a field that is copied by value shares its memory with the
// original, so use only one of the two. A nil pointer to either, or a nil map, panics.
//
// Maps of up to 4096x4096 tiles are tested, on 32-bit platforms too. Beyond
// that the limit is memory: about 6 bytes a tile for distances, 9 more once a
// path is asked for, 4 more for regions, and 40 more for a flee map.
package pathfind
