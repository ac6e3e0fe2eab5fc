package runfile_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/rules/view"
	"github.com/binday-game/binday/internal/runs/runfile"
)

var (
	header = runfile.Header{
		Label: runfile.Label{Started: time.Date(2026, 1, 31, 9, 0, 0, 0, time.UTC), Daily: "2026-01-31"},
		Seed:  1<<64 - 1, Variant: runfile.Variant{Title: "Café \"end {\""}, Campaign: "version = 1\n", Map: "@>\n",
	}
	steps = []runfile.Step{
		{Action: view.StepTo(grid.East), Digest: 1},
		{Action: view.Action{Verb: view.Counter, Way: grid.North}, Digest: 1<<32 - 1},
		{Action: view.Action{Verb: view.Ride, Outcome: view.WithCan}, Ride: &runfile.Ride{Stage: "@>\n##", Frames: 9, Changes: [][2]int{{0, 2}}}},
		{Action: view.Action{Verb: view.Take, Slot: 2}},
	}
	summary = runfile.Summary{Won: true, Score: 7, Turns: 4, Cans: []string{"Fizz"}}
)

// sample returns a whole file, and where its header and each step end.
func sample() (data []byte, ends []int) {
	var e runfile.Encoder
	data = e.AppendHeader(nil, header)
	for _, step := range steps {
		ends, data = append(ends, len(data)), e.AppendStep(data, step)
	}
	return e.AppendSummary(data, summary), append(ends, len(data))
}

func mustRead(t *testing.T, data []byte) *runfile.File {
	t.Helper()
	f, err := runfile.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%v in\n%s", err, data)
	}
	return f
}

func TestAFileReadsBackHoweverItWasSaved(t *testing.T) {
	clean, _ := sample()
	crlf := bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	for name, data := range map[string][]byte{
		"clean": clean, "CRLF": crlf, "UTF-16": wide, "BOM": append([]byte("\ufeff"), clean...), "blank lines": append(slices.Clone(clean), "\n \n"...),
	} {
		f := mustRead(t, data)
		if f.Header != header || !reflect.DeepEqual(f.Steps, steps) || !reflect.DeepEqual(f.Summary, &summary) || f.Damage != nil || !f.Ended {
			t.Errorf("%s: %+v", name, f)
		}
		if reencoded := name == "UTF-16" || name == "BOM"; (f.Size == 0) != reencoded {
			t.Errorf("%s: its size is %d", name, f.Size)
		}
	}
}

func TestAFileCutAtAnyByteCarriesOnFromItsLastWholeAction(t *testing.T) {
	whole, ends := sample()
	for cut := range len(whole) - 1 {
		f, err := runfile.Read(bytes.NewReader(whole[:cut]))
		if cut < ends[0]-1 {
			if err == nil {
				t.Fatalf("cut at %d, in the header: %+v", cut, f)
			}
			continue
		}
		kept := len(slices.DeleteFunc(slices.Clone(ends), func(end int) bool { return end-1 > cut })) - 1
		if err != nil || f.Damage != nil || f.Ended || len(f.Steps) != kept || f.Size != min(cut, ends[kept]) {
			t.Fatalf("cut at %d: %+v, %v", cut, f, err)
		}
		mended := slices.Clone(whole[:f.Size])
		for _, step := range steps[kept:] {
			mended = f.Encoder.AppendStep(mended, step)
		}
		if !bytes.Equal(f.Encoder.AppendSummary(mended, summary), whole) {
			t.Fatalf("cut at %d, it carries on differently", cut)
		}
	}
}

func TestASoundLastLineNeedsNoLineEnd(t *testing.T) {
	whole, ends := sample()
	for _, tail := range []string{"", "\r", " ", "\t \r"} {
		if f := mustRead(t, slices.Concat(whole[:len(whole)-1], []byte(tail))); f.Summary == nil || f.Damage != nil {
			t.Errorf("%q: %+v", tail, f)
		}
		data := slices.Concat(whole[:ends[2]-1], []byte(tail))
		f := mustRead(t, data)
		longer := mustRead(t, f.Encoder.AppendStep(f.Encoder.AppendStep(data[:f.Size], steps[2]), steps[3]))
		if len(f.Steps) != 2 || longer.Damage != nil || !reflect.DeepEqual(longer.Steps, steps) {
			t.Errorf("%q: %+v carries on as %+v", tail, f, longer)
		}
	}
}

func TestEveryChangeOfAByteIsNoticed(t *testing.T) {
	whole, ends := sample()
	for at := range whole {
		for _, to := range []byte{whole[at] ^ 1, whole[at] ^ 0x20, whole[at] ^ 0x80, 0, ' ', '\n'} {
			if to == whole[at] || to == ' ' && at == len(whole)-1 { // a stray space, and no line end
				continue
			}
			data := slices.Clone(whole)
			data[at] = to
			f, err := runfile.Read(bytes.NewReader(data))
			good := len(slices.DeleteFunc(slices.Clone(ends), func(end int) bool { return end > at })) - 1
			if (err != nil) != (good < 0) || err == nil && (f.Damage == nil || f.Size != 0 || len(f.Steps) != good) {
				t.Fatalf("byte %d from %q to %q: %+v, %v", at, whole[at], to, f, err)
			}
			if err == nil && at < ends[len(steps)] && !f.Ended {
				t.Fatalf("byte %d: a finished run could be carried on", at)
			}
		}
	}
}

func TestALineCannotBeLostOrAddedAfterTheEnd(t *testing.T) {
	whole, ends := sample()
	if f := mustRead(t, slices.Concat(whole[:ends[1]], whole[ends[2]:])); len(f.Steps) != 1 || fmt.Sprint(f.Damage) != "line 4 is damaged" {
		t.Errorf("%+v", f)
	}
	if f := mustRead(t, mustRead(t, whole).Encoder.AppendStep(whole, steps[0])); len(f.Steps) != len(steps) || f.Damage == nil {
		t.Errorf("%+v", f)
	}
}

func TestWhatIsNoRunSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"": "not a Bin Day run", "#@>#\n": "not a Bin Day run", "binday run x\n": "not a Bin Day run",
		"binday run 3\nanything": "from a newer version", "binday run 1\n0": "cut short",
	} {
		if _, err := runfile.Read(strings.NewReader(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, err := runfile.Read(rand.Reader); !strings.Contains(fmt.Sprint(err), "too large: the limit is 64 MiB") {
		t.Error(err)
	}
}

func TestARideThatIsTooLongKeepsItsOutcome(t *testing.T) {
	var e runfile.Encoder
	long := runfile.Step{Action: steps[2].Action, Ride: &runfile.Ride{Frames: runfile.MaxRideFrames + 1}}
	if f := mustRead(t, e.AppendStep(e.AppendHeader(nil, header), long)); f.Damage != nil || f.Steps[0] != (runfile.Step{Action: long.Action}) {
		t.Errorf("%+v", f)
	}
}

func BenchmarkReadTheLargestFile(b *testing.B) {
	var e runfile.Encoder
	data := e.AppendHeader(nil, header)
	for len(data) < runfile.MaxBytes-100 {
		data = e.AppendStep(data, steps[0])
	}
	for b.Loop() {
		if _, err := runfile.Read(bytes.NewReader(data)); err != nil {
			b.Fatal(err)
		}
	}
}

// FuzzRead gives every line a true checksum, so that its records are reached.
func FuzzRead(f *testing.F) {
	whole, ends := sample()
	f.Add(whole)
	f.Add(whole[:ends[1]]) // only an unfinished run can be carried on
	f.Fuzz(func(t *testing.T, data []byte) {
		signed, sum := []byte("binday run 1\n"), uint32(0)
		for _, line := range bytes.Split(data, []byte("\n"))[1:] {
			record := line[min(9, len(line)):]
			sum = crc32.Update(sum, crc32.IEEETable, record)
			signed = fmt.Appendf(signed, "%08x %s\n", sum, record)
		}
		for _, data := range [][]byte{data, signed} {
			file, err := runfile.Read(bytes.NewReader(data))
			if err != nil || file.Size == 0 || file.Summary != nil {
				continue
			}
			longer := mustRead(t, file.Encoder.AppendStep(slices.Clone(data[:file.Size]), steps[0]))
			if longer.Damage != nil || len(longer.Steps) != len(file.Steps)+1 {
				t.Fatalf("it cannot be carried on: %+v", longer)
			}
		}
	})
}
