package unlocks

import (
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

const head = "format = 'binday progress'\nversion = 1\n"

// FuzzDecode holds the decoder to the library's reading of whatever both accept.
func FuzzDecode(f *testing.F) {
	for _, text := range spellings {
		f.Add(head + text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var want file
		got, err := decode([]byte(text))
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
		if got, err := decode([]byte(head + text)); err != nil || !reflect.DeepEqual(got.Campaigns["round"], want) {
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
		got, err := decode([]byte(head + line + "\nalso = 1"))
		if err == nil || err.Error() != "line 3 cannot be read" || got.Format != formatName {
			t.Errorf("%.60s: the error is %v, and the format %q", line, err, got.Format)
		}
	}
}
