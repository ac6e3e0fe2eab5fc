// Package pathfind finds paths, distances and regions on a grid. A [Finder] is
// for tiles that are open or closed, and a [Weighted] for tiles that each have
// a cost. Both fill a [Field], which many bodies can then walk down.
//
// They know terrain only. Leave bodies out, or a monster blocks its own path;
// check whether a tile is taken when stepping onto it.
//
// Maps of up to 4096x4096 tiles are tested, on 32-bit platforms too. Beyond
// that the limit is memory: about 6 bytes a tile for distances, 9 more once a
// path is asked for, and 4 more for regions.
package pathfind
