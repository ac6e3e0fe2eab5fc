package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/binday-game/binday/internal/players/sim"
)

func TestSimPlaysAModdersCampaignAndKeepsItsRuns(t *testing.T) {
	text, _, _ := command("", "campaign", "show", "classic")
	folder := t.TempDir()
	chart, kept := filepath.Join(folder, "chart.png"), filepath.Join(folder, "runs")
	args := []string{"sim", "--campaign", mapFile(t, strings.Replace(text, `name = "classic"`, `name = "mine"`, 1)), "--runs", "3", "--seed", "40", "--json", "--chart", chart, "--record-dir", kept}
	out, messages, status := command("", args...)
	var report sim.Report
	if err := json.Unmarshal([]byte(out), &report); err != nil || status != 0 || report.Campaign != "mine" || report.Wins+report.Losses != 3 || messages != "" {
		t.Fatalf("status %d, output %q, messages %q: %v", status, out, messages, err)
	}
	if _, err := os.Stat(chart); err != nil {
		t.Error(err)
	}
	if out, messages, status := command("", "replay", "--verify", filepath.Join(kept, "42.run")); status != 0 {
		t.Error(out, messages)
	}
	if _, messages, status := command("", args...); status != 1 || !strings.Contains(messages, "never overwritten") {
		t.Errorf("recording over the same runs gave status %d: %s", status, messages)
	}
}

func TestSimStartsWithABinMissedCollectionsAndWhatIsHeld(t *testing.T) {
	kept := t.TempDir()
	out, messages, status := command("", "sim", "--campaign", "round", "--bot", "brawler", "--runs", "1", "--seed", "4",
		"--bin", "pedal", "--missed", "2", "--hold", "straw,rattle", "--json", "--record-dir", kept)
	var r sim.Report
	if err := json.Unmarshal([]byte(out), &r); err != nil || status != 0 {
		t.Fatalf("status %d, messages %q: %v", status, messages, err)
	}
	run := r.Results[0]
	if r.Bin != "pedal" || r.Missed != 2 || r.StartingTabs[0] != "straw" || run.Seed != 4 || !slices.Contains(run.Linings, "rattle") {
		t.Errorf("the report is %s", out)
	}
	if out, messages, status := command("", "replay", "--verify", filepath.Join(kept, "4.run")); status != 0 {
		t.Error(out, messages)
	}
	if _, messages, status := command("", "sim", "--hold", "straw"); status == 0 || !strings.Contains(messages, "no tabs or linings") {
		t.Errorf("holding a tab in binday gave status %d: %s", status, messages)
	}
}
