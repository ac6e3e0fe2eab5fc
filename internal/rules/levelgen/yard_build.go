package levelgen

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
)

// mostFeatures is how many kinds of terrain, trap and prop a yard's pieces may bring. A
// landmark may have more.
const mostFeatures = 2

// triesEach is how many places a piece is tried in, and mostTried how many pieces a yard tries
// for each that it wants. A yard goes without what it finds no place for.
const triesEach, mostTried = 40, 6

// builder lays out the yards of one run, and uses every landmark before it repeats one.
type builder struct {
	rules    *campaign.Campaign
	outlines []sketch
	pieces   []*piece
}

type sketch struct {
	name      string
	districts []string
	poses     []campaign.Sketch
}

type piece struct {
	sketch
	landmark bool
	features []string
	uses     int
}

func newBuilder(rules *campaign.Campaign) *builder {
	b := &builder{rules: rules}
	for _, outline := range rules.Outlines {
		s, _ := rules.ReadSketch(outline.Map) // the check has read it
		// A yard is wider than it is high, so an outline is never stood on end.
		halfTurned := s.Turned().Turned()
		poses := []campaign.Sketch{s, s.Mirrored(), halfTurned, halfTurned.Mirrored()}
		b.outlines = append(b.outlines, sketch{outline.Name, outline.Districts, poses})
	}
	for _, written := range rules.Pieces {
		s, _ := rules.ReadSketch(written.Map) // the check has read it
		p := &piece{sketch: sketch{written.Name, written.Districts, s.Poses()}, landmark: written.Landmark}
		for _, cell := range s.Cells {
			if cell.Kind != "" && !slices.Contains(p.features, cell.Kind) {
				p.features = append(p.features, cell.Kind)
			}
		}
		b.pieces = append(b.pieces, p)
	}
	return b
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// build returns a yard and its name.
func (b *builder) build(plan campaign.Floor, random *rand.Rand) (plot campaign.Plot, title string) {
	outlines := slices.DeleteFunc(shuffled(random, b.outlines), func(s sketch) bool {
		return !campaign.ServesDistrict(s.districts, plan.District)
	})
	plot, landmark := b.placeLandmark(plan, outlines, random)
	title = outlines[0].name
	var features []string
	if landmark != nil {
		landmark.uses++
		title, features = landmark.name, landmark.features
	}
	extras := b.choices(plan, false, random)
	placed := 0
	for _, p := range extras[:min(len(extras), mostTried*int(plan.Pieces))] {
		all := union(features, p.features)
		repeats := len(all) < len(features)+len(p.features)
		if placed == int(plan.Pieces) || repeats || len(all) > max(mostFeatures, len(features)) {
			continue
		}
		if next, fits := placeTwice(plot, p, random); fits {
			plot, features = next, all
			placed++
		}
	}
	return plot, title
}

// choices returns a district's landmarks or its other pieces, the least used first.
func (b *builder) choices(plan campaign.Floor, landmarks bool, random *rand.Rand) []*piece {
	pieces := slices.DeleteFunc(shuffled(random, b.pieces), func(p *piece) bool {
		return p.landmark != landmarks || !campaign.ServesDistrict(p.districts, plan.District)
	})
	slices.SortStableFunc(pieces, func(a, b *piece) int { return cmp.Compare(a.uses, b.uses) })
	return pieces
}

// placeLandmark falls back on the first outline, with no landmark.
func (b *builder) placeLandmark(plan campaign.Floor, outlines []sketch, random *rand.Rand) (campaign.Plot, *piece) {
	landmarks := b.choices(plan, true, random)
	for _, landmark := range landmarks[:min(len(landmarks), mostTried)] {
		for _, outline := range outlines[:min(len(outlines), mostTried)] {
			empty := b.rules.NewPlot(pick(random, outline.poses))
			if plot, _, _, fits := place(empty, landmark, random); fits {
				return plot, landmark
			}
		}
	}
	return b.rules.NewPlot(pick(random, outlines[0].poses)), nil
}

func pick[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

// place finds a piece somewhere to lie. A landmark keeps towards the middle, where the fight is.
func place(plot campaign.Plot, p *piece, random *rand.Rand) (
	next campaign.Plot, pose campaign.Sketch, corner image.Point, fits bool,
) {
	for range triesEach {
		pose = pick(random, p.poses)
		corners := plot.Corners(pose)
		if len(corners) == 0 {
			continue
		}
		corner = pick(random, corners)
		if other := pick(random, corners); p.landmark && offCentre(plot, pose, other) < offCentre(plot, pose, corner) {
			corner = other
		}
		next, fits = plot.With(pose, corner)
		if fits {
			return next, pose, corner, true
		}
	}
	return plot, pose, corner, false
}

func offCentre(plot campaign.Plot, pose campaign.Sketch, corner image.Point) int {
	off := corner.Mul(2).Add(pose.Size).Sub(plot.Size)
	return off.X*off.X + off.Y*off.Y
}

// placeTwice adds a piece, and its twin on the other side of the yard if that fits, so that
// the yard looks built and not scattered.
func placeTwice(plot campaign.Plot, p *piece, random *rand.Rand) (campaign.Plot, bool) {
	plot, pose, corner, fits := place(plot, p, random)
	if !fits {
		return plot, false
	}
	opposite := plot.Size.Sub(pose.Size).Sub(corner)
	if twinned, fits := plot.With(pose.Turned().Turned(), opposite); fits {
		return twinned, true
	}
	if twinned, fits := plot.With(pose.Mirrored(), image.Pt(opposite.X, corner.Y)); fits {
		return twinned, true
	}
	return plot, true
}
