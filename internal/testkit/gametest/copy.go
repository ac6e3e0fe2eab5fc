package gametest

import (
	"reflect"
	"sync"
	"testing"

	"github.com/binday-game/binday/internal/rules/campaign"
)

// builtins has each that has been read, since copying one is far quicker than checking it again.
var builtins = struct {
	sync.Mutex
	named map[string]*campaign.Campaign
}{named: map[string]*campaign.Campaign{}}

// ownCopy returns a built-in campaign that a test may change.
func ownCopy(tb testing.TB, name string) *campaign.Campaign {
	tb.Helper()
	builtins.Lock()
	defer builtins.Unlock()
	if builtins.named[name] == nil {
		rules, err := campaign.Builtin(name)
		if err != nil {
			tb.Fatal(err)
		}
		builtins.named[name] = rules
	}
	own := *builtins.named[name]
	unshare(reflect.ValueOf(&own).Elem())
	return &own
}

// unshare replaces every list within a value by a copy. A campaign has no maps or pointers.
func unshare(value reflect.Value) {
	switch {
	case value.Kind() == reflect.Struct:
		for _, field := range value.Fields() {
			unshare(field)
		}
	case value.Kind() == reflect.Slice && !value.IsNil():
		own := reflect.MakeSlice(value.Type(), value.Len(), value.Len())
		reflect.Copy(own, value)
		value.Set(own)
		for i := range own.Len() {
			unshare(own.Index(i))
		}
	}
}
