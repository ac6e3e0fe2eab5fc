package unlocks

import (
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/binday-game/binday/internal/toolkit/tomltext"
)

const head = "format = 'binday progress'\nversion = 1\n"

// FuzzDecode holds the decoder to the library's reading of whatever both accept.
func FuzzDecode(f *testing.F) {
	for _, text := range spellings {
		f.Add(head + text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var want file
		got, err := tomltext.Decode[file]([]byte(text))
		if err != nil || toml.Unmarshal([]byte(text), &want) != nil {
			return
		}
		ours, _ := toml.Marshal(got) // to which an empty list is none
		theirs, _ := toml.Marshal(want)
		if string(ours) != string(theirs) {
			t.Errorf("got\n%s\nwant\n%s", ours, theirs)
		}
	})
}

var spellings = []string{
	"[campaigns.round]\ncans = ['fizz']\nwon = [{bin = 'pedal', missed = 10}]\nchosen = {missed = 2}",
	"campaigns.round.cans = [ # all\n\"\\u0066izz\",\n]\ncampaigns.round.chosen.missed = +2\n" +
		"[[campaigns.round.won]]\nBin = 'pedal'\nmissed = 1_0",
	"campaigns = {'round' = {cans = ['fizz'], won = [{bin = 'pedal', missed = 0xa}], chosen.missed = 2}}",
}

func TestAnySpellingOfTOMLIsRead(t *testing.T) {
	want := &fileCampaign{Cans: []string{"fizz"}, Won: []start{{"pedal", 10}}, Chosen: &start{Missed: 2}}
	for _, text := range spellings {
		if got, err := tomltext.Decode[file]([]byte(head + text)); err != nil || !reflect.DeepEqual(got.Campaigns["round"], want) {
			t.Errorf("%s\nis read as %+v, with the error %v", text, got.Campaigns["round"], err)
		}
	}
}

func TestAFaultIsGivenByItsLine(t *testing.T) {
	for _, line := range []string{
		"version = 1", "what = 1", "'' = 1", "runs = 1", "runs.counted = 'yes'", "runs.counted.far = true", "[version]",
		"[[runs]]", "[campaigns.round.cans]", "[[campaigns.round.cans]]", "campaigns.round.cans = [1]",
		"campaigns.round.won = [{missed = 1, missed = 2}]", "campaigns.round.won = [{missed = 99999999999999999999}]",
		"campaigns.round.cans = ['", "k = " + strings.Repeat("[", 100_000),
	} {
		got, err := tomltext.Decode[file]([]byte(head + line + "\nalso = 1"))
		if err == nil || !strings.HasPrefix(err.Error(), "line 3: ") || got.Format != formatName {
			t.Errorf("%.60s: the error is %v, and the format %q", line, err, got.Format)
		}
	}
}

func TestAFaultNamesItsKeyAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"format = “binday progress”\nversion = 1":     `line 1: column 10 has a curly quote (U+201C): type " instead`,
		"format = 'binday progress'\nversion = \"1\"": `line 2: "version" must be a whole number, not text in quotes: write 1 without the quotes`,
		head + "[runs]\ncounted\u00a0= true":          "line 4: column 8 has a no-break space (U+00A0): type a plain space instead",
		head + "[campaigns.round]\ncans = [7]":        `line 4: "cans" has an entry that must be text in quotes, not 7: write "7"`,
		head + "campaigns.round.chosen = {bn = 'a'}":  `line 3: "campaigns.round.chosen" is a table in which "bn" is not part of the format`,
		head + "\"\\u001b[2J\" = 1":                   `line 3: "\x1b[2J" is not part of the format`,
		"version = 1\ntitle = “Mine”":                 ErrNotProgress.Error(),
	} {
		if _, err := parse([]byte(text)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
