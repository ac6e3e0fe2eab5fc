package lock

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

// A filter returns the released part of one of the pipe's lines.
type filter func(line []byte) ([]byte, error)

// fields are the pipe's at one release, by paths such as ".hero.hp". Each file of
// recordings but the first has its list beside it.
type fields map[string]bool

// sentences may be reworded, so no release pins them.
var sentences = []string{"text", "about", "effect", "changes", "error"}

func fieldsPath(recordings string) string {
	return strings.TrimSuffix(recordings, ".json.gz") + ".fields"
}

func loadFilter(t *testing.T, recordings string) filter {
	t.Helper()
	list, err := os.ReadFile(fieldsPath(recordings))
	if errors.Is(err, fs.ErrNotExist) {
		return firstFields
	} else if err != nil {
		t.Fatal(err)
	}
	known := fields{}
	for path := range strings.FieldsSeq(string(list)) {
		known[path] = true
	}
	return func(line []byte) ([]byte, error) {
		return pruned(line, "", func(path string) bool { return known[path] })
	}
}

// learn is the filter of a release that is being recorded. It adds the fields that it sees.
func (f fields) learn(line []byte) ([]byte, error) {
	return pruned(line, "", func(path string) bool {
		name := path[strings.LastIndex(path, ".")+1:]
		if !slices.Contains(sentences, name) {
			f[path] = true
		}
		return f[path]
	})
}

func (f fields) save(recordings string) error {
	list := strings.Join(slices.Sorted(maps.Keys(f)), "\n") + "\n"
	return os.WriteFile(fieldsPath(recordings), []byte(list), 0o644)
}

// pruned returns a value with its keys sorted, and only the fields that are kept.
func pruned(whole value, path string, keeps func(path string) bool) (_ value, err error) {
	switch whole[0] {
	case '[':
		var list []value
		err = json.Unmarshal(whole, &list)
		for i := 0; i < len(list) && err == nil; i++ {
			list[i], err = pruned(list[i], path, keeps)
		}
		if err != nil {
			return nil, err
		}
		return json.Marshal(list)
	case '{':
		var object map[string]value
		if err := json.Unmarshal(whole, &object); err != nil {
			return nil, err
		}
		for key, field := range object {
			if !keeps(path + "." + key) {
				delete(object, key)
			} else if object[key], err = pruned(field, path+"."+key, keeps); err != nil {
				return nil, err
			}
		}
		return json.Marshal(object)
	}
	return whole, nil
}

func TestOnlyTheFieldsOfAReleaseArePinned(t *testing.T) {
	known := fields{}
	line := `{"turn":1,"events":[{"text":"Ouch.","amount":2}]}`
	if got, err := known.learn([]byte(line)); err != nil || string(got) != `{"events":[{"amount":2}],"turn":1}` {
		t.Errorf("it records %s: %v", got, err)
	}
	later := `{"amount":7,"events":[{"amount":3,"turn":4}],"turn":1}`
	got, err := pruned(value(later), "", func(path string) bool { return known[path] })
	if err != nil || string(got) != `{"events":[{"amount":3}],"turn":1}` {
		t.Errorf("of a later release's line it keeps %s: %v", got, err)
	}
}
