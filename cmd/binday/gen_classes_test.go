package main

import (
	"os"
	"strings"
	"testing"
)

func TestATiledMapHasItsCampaignsClasses(t *testing.T) {
	const paper, mage = `type="paper"></tile>`, `type="undead mage"></tile>`
	for line, want := range map[string]string{
		"gen":                                  paper,
		"gen --campaign crypt":                 mage,
		"gen --campaign crypt --tileset b.png": mage,
		"gen --tileset b.png":                  "",
		"convert in.txt":                       paper,
		"convert in.txt --campaign crypt":      mage,
		"convert in.txt --tileset b.png":       "",
	} {
		t.Chdir(t.TempDir())
		if err := os.WriteFile("in.txt", []byte("@.>"), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, messages, status := command("", strings.Fields(line+" -o a.tmx")...); status != 0 {
			t.Fatalf("%s: %s", line, messages)
		}
		for _, class := range []string{paper, mage} {
			if has := strings.Contains(filesHere()["a.tmx"], class); has != (class == want) {
				t.Errorf("%s: it is %t that the map has %s", line, has, class)
			}
		}
	}
}
