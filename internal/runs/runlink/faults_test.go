package runlink

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/play"
	"github.com/binday-game/binday/internal/runs/runfile"
)

const linkStart = NoAddress + runKey

func bodyOf(link string) []byte { return must(unseal(strings.TrimPrefix(link, linkStart))) }

func refused(t *testing.T, what, text string, want error) {
	t.Helper()
	if link, err := Read(text); !errors.Is(err, want) || link.Run != nil {
		t.Errorf("%s: got %v, want %v", what, err, want)
	}
}

func TestALinkThatIsCutAnywhereIsCutShort(t *testing.T) {
	chatter := strings.Repeat("beat that ", len(pinned)/8)
	for end := len(linkStart); end < len(pinned); end++ {
		for _, mark := range []string{"", "...", "…)", " " + chatter, "…\nsee " + chatter, "%20" + chatter} {
			refused(t, pinned[:end]+mark, pinned[:end]+mark, ErrCutShort)
		}
	}
	for end := len(NoAddress) + 1; end < len(linkStart); end++ {
		if text := pinned[:end]; !IsLink(text) {
			t.Errorf("%s is taken for a seed", text)
		}
		refused(t, pinned[:end], pinned[:end], ErrEmpty)
	}
}

func TestALinkThatIsChangedAnywhereIsAltered(t *testing.T) {
	for at := len(linkStart); at < len(pinned); at++ {
		for _, other := range "aq70" {
			if text := pinned[:at] + string(other) + pinned[at+1:]; text != pinned {
				refused(t, text, text, ErrAltered)
				refused(t, text, wrap(text, 30, "\n")+" beat that", ErrAltered)
			}
		}
	}
}

func TestALinkToASeedThatStopsInANameOrAValueIsCutShort(t *testing.T) {
	const start = "binday?campaign=round@"
	for _, rest := range []string{
		"", "1&", "1&d", "1&difficulty=ha", "1&bin", "1&bin=ped", "1&bin=pedal&missed=", "1&bin=pedal&se",
		"1&bin=pedal&seed=", "1&seed=…", "1&dail", "1&daily&diff",
	} {
		refused(t, rest, start+rest, ErrCutShort)
	}
	for _, query := range []string{
		"campaign=round@1", "campaign=round@1&bin=pedal", "campaign=round@1&missed=2", "campaign=round@1&daily",
		"campaign=round@1&seed=5&", "campaign=round@1&fbclid=", "campaign=crypt&seed=", "seed=",
	} {
		if _, err := Read("binday?" + query); err != nil {
			t.Errorf("%s: %v", query, err)
		}
	}
}

func TestAWellSealedLinkIsStillChecked(t *testing.T) {
	body := bodyOf(riddenLink())
	ride := func(p *packed) *runfile.Step {
		return &p.steps[slices.IndexFunc(p.steps, hasRide)]
	}
	for what, c := range map[string]struct {
		forge func(*packed)
		want  error
	}{
		"a newer edition":    {func(p *packed) { p.edition = "round@99" }, ErrNewerEdition},
		"a dungeon":          {func(p *packed) { p.edition = "binday" }, ErrAltered},
		"another seed":       {func(p *packed) { p.seed++ }, ErrAltered},
		"another proof":      {func(p *packed) { p.proof++ }, ErrAltered},
		"no such bin":        {func(p *packed) { p.start.Bin = "\x1b[2J" }, ErrAltered},
		"no date":            {func(p *packed) { p.daily = "<b>today</b>" }, ErrAltered},
		"no chutes":          {func(p *packed) { p.noChutes = true }, ErrAltered},
		"unfinished":         {func(p *packed) { p.steps, p.proof = nil, 0 }, ErrAltered},
		"a turn after death": {func(p *packed) { p.steps = append(p.steps, runfile.Step{}) }, ErrAltered},
		"an illegal action":  {func(p *packed) { p.steps[0].Action = view.Action{Verb: view.Keep, Pick: -9, Slot: 99} }, ErrAltered},
		"an idle ride":       {func(p *packed) { ride(p).Ride.Changes = nil }, ErrAltered},
		"an endless ride":    {func(p *packed) { ride(p).Ride.Frames = runfile.MaxRideFrames + 1 }, ErrTooLong},
		"too many turns":     {func(p *packed) { p.steps = make([]runfile.Step, maxTurns+1) }, ErrTooLong},
	} {
		p := must(decode(body))
		c.forge(&p)
		refused(t, what, runKey+seal(p.encode()), c.want)
	}
	refused(t, "a bomb", runKey+seal(make([]byte, 8<<20)), ErrTooLong)
	refused(t, "a long text", pinned+strings.Repeat("a", MaxText), ErrTooLong)
	refused(t, "a newer version", runKey+letters.EncodeToString(head(version+1, 0)), ErrNewerFormat)
}

// FuzzRead tries its input as a text, and as a body that is sealed, since no change gets past a checksum.
func FuzzRead(f *testing.F) {
	f.Add([]byte(pinned))
	f.Add([]byte("(https://example.org/?campaign=round@1&bin=pedal&seed=12)."))
	f.Add(bodyOf(riddenLink()))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range []string{string(data), runKey + seal(data)} {
			Seed(text).Readings()
			link, err := Read(text)
			if err != nil && strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Fatalf("the error repeats the link: %q", err)
			}
			if link.Run == nil {
				continue
			}
			if rebuilt, err := play.Rebuild(link.Run, nil); err != nil || rebuilt.Fault != nil || !rebuilt.Over() {
				t.Fatalf("it passes a run that does not verify: %v, %v", err, rebuilt.Fault)
			}
		}
	})
}
