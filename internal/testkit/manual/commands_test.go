package manual

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"

	"github.com/binday-game/binday/internal/testkit/outside"
)

// Commands that cost real time are checked here, and run by the next test.
func TestCommands(t *testing.T) { followPages(t, false) }

func TestSlowCommands(t *testing.T) {
	outside.Slow(t)
	followPages(t, true)
}

func followPages(t *testing.T, slow bool) {
	if runtime.GOOS != "linux" {
		t.Skip("the test watches for windows through X11, on Linux")
	}
	outside.Need(t, "go", "bash")
	bin := install(t)
	for _, page := range Pages(t, root) {
		t.Run(page.name(), func(t *testing.T) {
			t.Parallel()
			reader := newReader(t, bin, slow)
			for _, code := range page.Code {
				if err := reader.follow(code); err != nil {
					t.Errorf("%s:%d: %v", page.Path, code.Line, err)
				}
			}
		})
	}
}

func (p Page) name() string {
	if p.Path == "docs/README.md" {
		return "index"
	}
	return strings.TrimSuffix(path.Base(p.Path), ".md")
}

var (
	placeholder = regexp.MustCompile(`\b(DIR|FILE|NAME|OUT|LINK|PACKAGE)\b`)
	inlineGo    = regexp.MustCompile(`^(\w+=\S+ )*go (-C|test|run|build|install|vet|doc|mod|generate) .*\.`)
	inlineGame  = regexp.MustCompile(`^(\w+=\S+ )*binday [a-z"'-]`)
	onlyNames   = regexp.MustCompile(`^binday( [a-z-]+)+$`)
	fileHeader  = regexp.MustCompile(`^binday [a-z]+ \d+$`)
)

// follow does with a piece of code what the page's reader would.
func (r *reader) follow(code Code) error {
	language, option, _ := strings.Cut(code.Info, " ")
	file, isFile := strings.CutPrefix(option, "file=")
	switch {
	case isFile:
		return r.write(file, code.Text)
	case language == "sh":
		return r.script(code.Text)
	case code.Fenced && slices.Contains([]string{"", "bash", "shell", "console"}, language):
		return errors.New("mark this block as sh if it holds commands, or else as text")
	case code.Fenced, fileHeader.MatchString(code.Text):
		return nil
	case onlyNames.MatchString(code.Text):
		return r.script(code.Text + " --help")
	case inlineGo.MatchString(code.Text), inlineGame.MatchString(code.Text):
		return r.script(code.Text)
	}
	return nil
}

func (r *reader) script(text string) error {
	script, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return err
	}
	// A visit to a folder of the clone ends with its block.
	defer func(start string) {
		if strings.HasPrefix(r.folder, r.clonePath()) {
			r.folder = start
		}
	}(r.folder)
	var faults []error
	for _, statement := range script.Stmts {
		faults = append(faults, r.statement(statement))
	}
	return errors.Join(faults...)
}

func (r *reader) statement(statement *syntax.Stmt) error {
	if both, ok := statement.Cmd.(*syntax.BinaryCmd); ok && both.Op == syntax.AndStmt {
		return errors.Join(r.statement(both.X), r.statement(both.Y))
	}
	typed := printed(statement)
	if word := placeholder.FindString(typed); word != "" {
		return fmt.Errorf("%s\nit cannot be typed as it stands, because of %s", typed, word)
	}
	plan, err := r.plan(statement)
	if err == nil && (r.slow || !plan.slow) {
		err = r.run(printed(statement), plan)
	}
	if err != nil {
		return fmt.Errorf("%s\n%w", typed, err)
	}
	return nil
}

func printed(node syntax.Node) string {
	var text strings.Builder
	_ = syntax.NewPrinter().Print(&text, node) // a Builder never fails
	return strings.TrimSpace(text.String())
}

func TestFaultyCommandsAreFound(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the commands are run on Linux")
	}
	outside.Need(t, "go", "bash")
	reader := newReader(t, install(t), false)
	for command, want := range map[string]string{
		"frobnicate":                                 "no rule",
		"for i in 1 2; do binday gen; done":          "no rule",
		"binday replay FILE --verify":                "because of FILE",
		"binday gen -o /nonexistent/floor.txt":       "outside the scratch folder",
		"binday replay missing.run --verify":         "exit status 1",
		"binday gen --algo none | cat":               "exit status 2",
		"binday --map missing.txt":                   "ended before",
		"binday --map missing.txt --terminal":        "ended before",
		"go test ./nowhere":                          "no package",
		"go test ./grid -run Nonesuch":               "selects nothing",
		"go test ./grid -run none":                   "selects nothing",
		"go test ./fov -run none -bench Nonesuch":    "selects nothing",
		"go test ./grid -seeds 9":                    "no flag -seeds",
		"go run ./internal/tools/tour/shoot -deep x": "no flag -deep",
	} {
		if err := reader.script(command); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, and not %q", command, err, want)
		}
	}
}
