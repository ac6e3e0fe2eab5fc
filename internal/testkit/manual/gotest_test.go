package manual

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// source is what some packages declare.
type source struct {
	functions []string
	flags     map[string]string // each one's default, as it is written
}

var (
	declaredTest = regexp.MustCompile(`(?m)^func ((?:Test|Example|Fuzz|Benchmark)\w*)\(`)
	declaredFlag = regexp.MustCompile(`\bflags?\.\w+\("([\w-]+)", ([^,]+),`)
)

// readPackages reads those of the words that are packages.
func readPackages(folder string, words []string) (source, error) {
	found := source{flags: map[string]string{}}
	for i, word := range words {
		if !isPackage(word) || i > 0 && words[i-1] == "-bench" {
			continue
		}
		top, deep := strings.CutSuffix(word, "/...")
		files, read := os.DirFS(filepath.Join(folder, top)), 0
		err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || !deep && strings.Contains(name, "/") {
				return err
			}
			text, err := fs.ReadFile(files, name)
			found.add(string(text))
			read++
			return err
		})
		if err != nil || read == 0 {
			return found, fmt.Errorf("there is no package %s", word)
		}
	}
	return found, nil
}

func isPackage(word string) bool { return word == "." || strings.HasPrefix(word, "./") }

func (s *source) add(text string) {
	for _, match := range declaredTest.FindAllStringSubmatch(text, -1) {
		s.functions = append(s.functions, match[1])
	}
	for _, match := range declaredFlag.FindAllStringSubmatch(text, -1) {
		s.flags[match[1]] = match[2]
	}
}

func (s source) hasFlag(name string) bool { return s.flags[name] != "" }

// selects reports whether a pattern of go test's matches a function of one of the kinds.
func (s source) selects(pattern string, kinds ...string) bool {
	top, _, _ := strings.Cut(pattern, "/")
	return slices.ContainsFunc(s.functions, func(name string) bool {
		matches, _ := regexp.MatchString(top, name) // a bad pattern selects nothing
		return matches && slices.ContainsFunc(kinds, func(kind string) bool { return strings.HasPrefix(name, kind) })
	})
}

func cutFlag(word string) (name, value string, isFlag bool) {
	name, value, _ = strings.Cut(strings.TrimLeft(word, "-"), "=")
	return name, value, strings.HasPrefix(word, "-") && name != ""
}

// The flags of Go's and rapid's that the manual uses.
var (
	switches = []string{"v", "short", "benchmem"}
	lengths  = []string{"benchtime", "fuzztime", "count", "timeout", "rapid.checks"}
	choices  = []string{"run", "bench", "fuzz", "rapid.seed"}
)

// testLine is the arguments of go test.
type testLine struct {
	packages []string
	flags    map[string]string
}

func (s source) parseTestLine(args []string) (testLine, error) {
	line := testLine{flags: map[string]string{}}
	for i := 0; i < len(args); i++ {
		name, value, isFlag := cutFlag(args[i])
		switch {
		case isPackage(args[i]):
			line.packages = append(line.packages, args[i])
			continue
		case !isFlag:
			return line, fmt.Errorf("there is no package %s", args[i])
		case !s.hasFlag(name) && !slices.Contains(slices.Concat(switches, lengths, choices), name):
			return line, fmt.Errorf("there is no flag -%s", name)
		case value != "":
		case slices.Contains(switches, name) || s.flags[name] == "false":
			value = "true"
		case i+1 < len(args):
			i++
			value = args[i]
		}
		line.flags[name] = value
	}
	return line, nil
}

// testRule checks the packages, flags and names of a go test, and shortens it.
func testRule(folder string, args []string, asksForSlow bool) (plan, error) {
	source, err := readPackages(folder, args)
	if err != nil {
		return plan{}, err
	}
	line, err := source.parseTestLine(args)
	if err != nil {
		return plan{}, err
	}
	planned := plan{words: append([]string{"go", "test", "-v", "-timeout=0"}, line.packages...), slow: true, printed: `(?m)^--- PASS`}
	selector, kinds := "run", []string{"Test", "Example", "Fuzz"}
	switch {
	case line.flags["bench"] != "":
		selector, kinds = "bench", []string{"Benchmark"}
		planned.words, planned.printed = append(planned.words, "-benchtime=1x"), `(?m)^Benchmark`
	case line.flags["fuzz"] != "":
		selector, kinds = "fuzz", []string{"Fuzz"}
		planned.words = append(planned.words, "-run=none", "-fuzztime=1x")
	}
	pattern := line.flags[selector]
	if !source.selects(pattern, kinds...) {
		return plan{}, fmt.Errorf("-%s %s selects nothing", selector, pattern)
	}
	// The whole suite and the slow tests include this one, so they are only built and listed.
	if asksForSlow || slices.Contains(line.packages, "./...") || slices.Contains(line.packages, "./internal/testkit/manual") {
		top, _, _ := strings.Cut(pattern, "/")
		planned.words, planned.printed = append(planned.words, "-list=.*"+top), `(?m)^`+kinds[0]
		return planned, nil
	}
	for name, value := range line.flags {
		if !slices.Contains(lengths, name) {
			planned.words = append(planned.words, "-"+name+"="+source.shortened(name, value))
		}
	}
	return planned, nil
}

// shortened lowers a number to what the test uses unasked, or to 2 if that is none.
func (s source) shortened(flag, value string) string {
	asked, askedErr := strconv.Atoi(value)
	usual, usualErr := strconv.Atoi(s.flags[flag])
	if askedErr != nil || usualErr != nil {
		return value
	}
	return strconv.Itoa(min(asked, max(usual, 2)))
}
