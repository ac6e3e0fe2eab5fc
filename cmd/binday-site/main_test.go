package main

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestMistakesAreAnsweredWithTheUsage(t *testing.T) {
	for _, line := range []string{"", "publish x", "build", "build a b", "build -port 1 a", "serve -port x a"} {
		if err := run(strings.Fields(line), io.Discard); !errors.Is(err, errUsage) {
			t.Errorf("%q gives %v", line, err)
		}
	}
	if err := run([]string{"serve", t.TempDir()}, io.Discard); err == nil || !strings.Contains(err.Error(), "run build first") {
		t.Errorf("an empty folder gives %v", err)
	}
}
