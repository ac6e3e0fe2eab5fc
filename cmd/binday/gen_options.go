package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/binday-game/binday/internal/toolkit/recipe"
)

type generatorFlags struct {
	Rooms *numberFlag `group:"With --algo rooms or walker" placeholder:"N" help:"How many rooms, ${roomsRooms}. Follows the map's area if left out."`

	MinRoomSide *numberFlag `group:"With --algo rooms or partition" placeholder:"5" help:"The shortest side of a room, walls included, ${roomsMinRoomSide}, or for partition ${partitionMinRoomSide}."`
	MaxRoomSide *numberFlag `group:"With --algo rooms or partition" placeholder:"8" help:"The longest side of a room, ${roomsMaxRoomSide}. For partition it is ${partitionMaxRoomSide}, and 14 if left out."`

	MinWalk      *numberFlag `group:"With --algo walker" placeholder:"5" help:"The fewest steps between rooms, ${walkerMinWalk}."`
	MaxWalk      *numberFlag `group:"With --algo walker" placeholder:"12" help:"The most steps between rooms, ${walkerMaxWalk}."`
	WalkWidth    *numberFlag `group:"With --algo walker" placeholder:"1" help:"The width of a passage, ${walkerWalkWidth}."`
	SmallRoom    *numberFlag `group:"With --algo walker" placeholder:"3" help:"The side of a small room, ${walkerSmallRoom}."`
	LargeRoom    *numberFlag `group:"With --algo walker" placeholder:"5" help:"The side of a large room, ${walkerLargeRoom}."`
	SpawnPercent *numberFlag `group:"With --algo walker" placeholder:"50" help:"Each room's chance of a spawn point, ${walkerSpawnPercent}."`

	FillPercent *numberFlag `group:"With --algo cellular" placeholder:"48" help:"Each tile's chance of beginning as rock, ${cellularFillPercent}."`
	MinRegion   *numberFlag `group:"With --algo cellular" placeholder:"12" help:"The smallest pocket that is joined and not filled in, ${cellularMinRegion} tiles."`
	Rule        []string    `group:"With --algo cellular" sep:"none" placeholder:"P,A,F" help:"For P passes, a tile becomes rock if at least A of its 3x3 square are, or fewer than F of its 5x5. May be repeated. 4,5,3 and then 3,5,0 if left out."`

	PassageWidth  *numberFlag `group:"With --algo maze" placeholder:"1" help:"The width of a passage, ${mazePassageWidth}."`
	BranchPercent *numberFlag `group:"With --algo maze" placeholder:"0" help:"How often the digging branches, ${mazeBranchPercent}."`
	LoopPercent   *numberFlag `group:"With --algo maze" placeholder:"0" help:"Each dead end's chance of being dug through, ${mazeLoopPercent}."`

	WingSide *numberFlag `group:"With --algo partition" placeholder:"30" help:"The longest part of the building that has no hall, ${partitionWingSide}."`

	Spacing         *numberFlag `group:"With --algo loops" placeholder:"12" help:"The tiles from one room's middle to the next, ${loopsSpacing}."`
	SideRoomPercent *numberFlag `group:"With --algo loops" placeholder:"50" help:"Each gap's chance of a room with one door, ${loopsSideRoomPercent}."`
}

// recipeVars give gen's help the generators' names, and each option's range under the name
// of its generator, or "step", and its field.
func recipeVars() kong.Vars {
	vars := kong.Vars{}
	addRanges := func(owner string, options []recipe.Option) {
		for _, o := range options {
			vars[owner+o.Field] = fmt.Sprintf("from %d to %d", o.Low, o.High)
		}
	}
	var names []string
	for _, g := range recipe.Generators {
		names = append(names, g.Name)
		addRanges(g.Name, g.Options)
	}
	addRanges("step", recipe.StepOptions)
	vars["algos"] = strings.Join(names, ",")
	return vars
}

// numberFlag is a whole number as it was typed, so that any bad one, even one that
// starts with a hyphen, is answered with the flag's range.
type numberFlag string

func (n *numberFlag) Decode(ctx *kong.DecodeContext) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return errors.New("give a whole number")
	}
	*n = numberFlag(token.String())
	return nil
}

// recipe leaves all checks to the recipe.
func (c *genCommand) recipe(seed uint64, vaults []recipe.Vault) recipe.Recipe {
	numbers := map[string]string{}
	for name, flag := range map[string]*numberFlag{
		"rooms": c.Rooms, "min-room-side": c.MinRoomSide, "max-room-side": c.MaxRoomSide,
		"min-walk": c.MinWalk, "max-walk": c.MaxWalk, "walk-width": c.WalkWidth,
		"small-room": c.SmallRoom, "large-room": c.LargeRoom, "spawn-percent": c.SpawnPercent,
		"fill-percent": c.FillPercent, "min-region": c.MinRegion,
		"passage-width": c.PassageWidth, "branch-percent": c.BranchPercent, "loop-percent": c.LoopPercent,
		"wing-side": c.WingSide, "spacing": c.Spacing, "side-room-percent": c.SideRoomPercent,
		"lake-tiles": c.LakeTiles, "min-exit-steps": c.MinExitSteps, "locks": c.Locks,
	} {
		if flag != nil {
			numbers[name] = string(*flag)
		}
	}
	return recipe.Recipe{
		Generator: c.Algo, Width: c.Size.width, Height: c.Size.height, Seed: seed,
		Numbers: numbers, Rules: c.Rule, Vaults: vaults, Lakes: c.Lake, FarExit: c.FarExit,
	}
}
