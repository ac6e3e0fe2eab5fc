package art

import (
	"image"
	"testing"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/campaign"
)

// mostOverlap is the most that two enemies may share of what either covers.
const mostOverlap = 0.8

// silhouette is the pixels that a body covers, from the middle of its feet.
type silhouette map[image.Point]bool

// silhouettes returns one for each frame, and one for its mirror image, which faces west.
func silhouettes(sprite Sprite) (all []silhouette) {
	for _, frame := range sprite {
		east, west := silhouette{}, silhouette{}
		for p := range grid.Points(image.Rectangle{Max: frame.Size}) {
			if frame.Pix[p.Y*frame.Size.X+p.X] != Transparent {
				at := p.Sub(image.Pt(frame.Size.X/2, frame.Size.Y))
				east[at], west[image.Pt(-1-at.X, at.Y)] = true, true
			}
		}
		all = append(all, east, west)
	}
	return all
}

// overlap returns the intersection over the union of the two that are most alike.
func overlap(these, those []silhouette) (most float64) {
	for _, a := range these {
		for _, b := range those {
			shared := 0
			for p := range a {
				if b[p] {
					shared++
				}
			}
			most = max(most, float64(shared)/float64(len(a)+len(b)-shared))
		}
	}
	return most
}

func TestOverlapGoesByShapeWhereABodyStands(t *testing.T) {
	set := NewSet(map[string]string{"boot": "k.\nkk", "turned": "....\n..r.\n.rr.", "block": "kk\nkk"})
	for name, want := range map[string]float64{"turned": 1, "block": 0.75} {
		if got := overlap(silhouettes(set["boot"]), silhouettes(set[name])); got != want {
			t.Errorf("boot and %s overlap by %v, not %v", name, got, want)
		}
	}
}

// With -v, this lists the pairs that come near the limit.
func TestTheRoundsEnemiesDifferInSilhouette(t *testing.T) {
	round, err := campaign.Builtin("round")
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string][]silhouette{}
	for _, enemy := range round.Enemies {
		isScenery := enemy.Brain == campaign.Trap || enemy.Brain == campaign.Prop
		// A boss is known by its size, and its phases are meant to look alike.
		if enemy.Boss || isScenery || seen[enemy.Sprite] != nil {
			continue
		}
		shapes := silhouettes(Named(enemy.Sprite))
		for other, otherShapes := range seen {
			switch share := overlap(shapes, otherShapes); {
			case share > mostOverlap:
				t.Errorf("%s and %s overlap by %.3f: redraw one", enemy.Sprite, other, share)
			case share > mostOverlap-0.05:
				t.Logf("%s and %s overlap by %.3f", enemy.Sprite, other, share)
			}
		}
		seen[enemy.Sprite] = shapes
	}
	if len(seen) < 2 {
		t.Errorf("only %d enemies were compared", len(seen))
	}
}
