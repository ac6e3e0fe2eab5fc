package examples_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func words(t *testing.T, pattern string) string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatal(pattern, err)
	}
	var all []string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, strings.Fields(string(text))...)
	}
	return strings.Join(all, " ")
}

func TestTheGuideQuotesThePrograms(t *testing.T) {
	tiny, marsh, _ := strings.Cut(words(t, "../docs/guide.md"), "## A fuller game")
	for program, part := range map[string]string{"tiny": tiny, "marsh": marsh} {
		source := words(t, program+"/*.go")
		blocks := regexp.MustCompile("```go (.*?) ```").FindAllStringSubmatch(part, -1)
		if len(blocks) == 0 {
			t.Errorf("nothing is quoted from %s", program)
		}
		for _, block := range blocks {
			if !strings.Contains(source, block[1]) {
				t.Errorf("%s does not hold:\n%s", program, block[1])
			}
		}
	}
}
