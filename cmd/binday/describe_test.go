package main

import (
	"strings"
	"testing"
)

func TestDescribePlaysThroughAPipeAndOffersNothingInRealTime(t *testing.T) {
	t.Setenv("BINDAY_HOME", t.TempDir())
	out, messages, status := command("1\nwait\nquit\nhelp\n", "play", "--describe", "--seed", "7")
	if status != 0 || messages != "" || !strings.Contains(out, "Floor 1 of 9") || strings.Contains(out, "Crypt") || strings.Contains(out, "short form") {
		t.Errorf("status %d: %s%s", status, out, messages)
	}
	if out, _, _ := command("", "--describe"); !strings.Contains(out, "Bin Day, after 1 turn") {
		t.Errorf("there is no run to continue: %s", out)
	}
	for want, args := range map[string][]string{"real time": {"--campaign", "crypt"}, "can't be used together": {"--terminal"}} {
		if _, messages, status := command("", append(args, "--describe")...); status == 0 || !strings.Contains(messages, want) {
			t.Errorf("%v: status %d: %s", args, status, messages)
		}
	}
}
