package settings_test

import (
	"bytes"
	"testing"

	"github.com/binday-game/binday/internal/ui/settings"
)

func TestOpenAllIsOnlyAKeyWhileItIsOn(t *testing.T) {
	for _, on := range []bool{false, true} {
		s := settings.Defaults()
		s.OpenAll = on
		read, _, err := settings.Read(s.Text())
		if err != nil || read.OpenAll != on || bytes.Contains(s.Text(), []byte("\nopen_all")) != on {
			t.Errorf("with %t, it reads %t (%v) from\n%s", on, read.OpenAll, err, s.Text())
		}
	}
}
