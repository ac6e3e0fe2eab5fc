// Package game is the rules: an action goes in, and events come out.
//
// Campaign, seed and actions decide everything. The package uses no wall
// clock, globals, goroutines, floats or map iteration order.
//
// A [Game] wraps a world, whose playTurn gives the order of a turn. The world's parts
// each have a file: the floor and its bodies, the clock, the bin, the minds of enemies,
// the casting of a spell, the queue of reactions, and the witness, who notes what the
// hero perceives. A [Guess] and a [Forecaster] play a world rebuilt from a view.
package game
