package manual

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

var errNoRule = errors.New("no rule says how to run this: add one to rules_test.go")

// plan says how to run a command, and how to know that it worked.
type plan struct {
	words   []string // as they are run, which may be a shortened form
	folder  string   // the reader's own if empty
	needs   []string
	slow    bool
	opens   sight  // if it does not end by itself
	printed string // a pattern that its output must match
}

// plan applies the rules to a pipeline, and shortens its commands in place.
func (r *reader) plan(statement *syntax.Stmt) (plan, error) {
	switch command := statement.Cmd.(type) {
	case *syntax.BinaryCmd:
		if command.Op != syntax.Pipe {
			return plan{}, errNoRule
		}
		from, fromErr := r.plan(command.X)
		to, toErr := r.plan(command.Y)
		to.needs = append(to.needs, from.needs...)
		to.slow = to.slow || from.slow
		if to.folder == "" {
			to.folder = from.folder
		}
		return to, errors.Join(fromErr, toErr)
	case *syntax.CallExpr:
		return r.planCall(command)
	}
	return plan{}, errNoRule
}

func (r *reader) planCall(call *syntax.CallExpr) (plan, error) {
	var typed []string
	words := map[string]*syntax.Word{}
	for _, word := range call.Args {
		text, err := expand.Literal(nil, word)
		if err != nil { // it holds a command, which is left to the shell
			text = printed(word)
		}
		if filepath.IsAbs(text) {
			return plan{}, fmt.Errorf("%s is outside the scratch folder", text)
		}
		typed, words[text] = append(typed, text), word
	}
	if len(typed) == 0 {
		return plan{}, errNoRule
	}
	asksForSlow := slices.ContainsFunc(call.Assigns, func(a *syntax.Assign) bool { return a.Name.Value == "BINDAY_SLOW" })
	planned, err := r.rule(typed, asksForSlow)
	call.Args = nil
	for _, text := range planned.words {
		if words[text] == nil {
			words[text] = &syntax.Word{Parts: []syntax.WordPart{&syntax.SglQuoted{Value: text}}}
		}
		call.Args = append(call.Args, words[text])
	}
	return planned, err
}

// rule is the list of all the programs that the manual may use.
func (r *reader) rule(words []string, asksForSlow bool) (plan, error) {
	switch program := words[0]; program {
	case "binday":
		return gameRule(words[:1], words[1:]), nil
	case "go":
		return r.goRule(words, asksForSlow)
	case "cd":
		return plan{words: []string{"true"}}, r.enter(words[len(words)-1])
	case "cat", "cp", "echo", "grep", "head", "ls", "mkdir", "printf", "sed", "tail", "unzip":
		return plan{words: words, needs: words[:1]}, nil
	case "tiled":
		return plan{words: words, needs: words[:1], opens: tiledWindow}, nil
	case "goreleaser": // for one platform, and the web
		words = append([]string{"env", "BINDAY_QUICK_RELEASE=1"}, words...)
		return plan{words: words, folder: r.clone(), needs: []string{program}, slow: true}, nil
	case ".ci/run": // it runs this test, so it is only parsed
		return plan{words: []string{"bash", "-n", program}, folder: r.clone()}, nil
	}
	return plan{}, errNoRule
}

// gameRule runs a command of the game's as it is typed, except that sim plays few runs.
func gameRule(program, args []string) plan {
	has := func(words ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(words, arg) })
	}
	command := "play"
	if len(args) > 0 {
		command = args[0]
	}
	var planned plan
	switch {
	case has("--help", "--version", "--verify", "--check"):
	case command == "sim":
		args = fewRuns(args)
	case slices.Contains([]string{"pipe", "coach", "movie", "gen", "convert", "campaign", "help"}, command):
		if slices.ContainsFunc(args, func(arg string) bool { return strings.HasSuffix(arg, ".mp4") }) {
			planned.needs = []string{"ffmpeg"}
		}
	case has("--describe"): // it ends with its input
		planned.printed = `\w`
	case has("--terminal"):
		planned.opens = terminalScreen
	default:
		planned.opens = window("^Bin Day$")
	}
	planned.words = slices.Concat(program, args)
	return planned
}

// fewRuns leaves up to five runs alone, since a page may use their files. Any more become two.
func fewRuns(args []string) []string {
	at := slices.Index(args, "--runs")
	if at < 0 || at == len(args)-1 {
		return append(args, "--runs", "2")
	}
	if runs, _ := strconv.Atoi(args[at+1]); runs > 5 {
		args[at+1] = "2"
	}
	return args
}

// goRule runs Go in the clone, unless the reader is in a module or is making one.
func (r *reader) goRule(words []string, asksForSlow bool) (plan, error) {
	if len(words) < 3 {
		return plan{}, errNoRule
	}
	folder := r.folder
	if !exists(folder, "go.mod") && words[1] != "mod" {
		folder = r.clone()
	} else if words[1] == "mod" {
		r.clone() // the reader's module may point at it
	}
	if at := slices.Index(words, "-C"); at > 0 && at < len(words)-1 {
		folder = filepath.Join(folder, words[at+1])
		words = slices.Delete(words, at, at+2)
	}
	planned, err := plan{words: words}, error(nil)
	switch words[1] {
	case "test":
		planned, err = testRule(folder, words[2:], asksForSlow)
	case "run":
		planned, err = runRule(folder, words)
	case "build", "install", "vet":
		planned.slow = true
		_, err = readPackages(folder, words[2:])
	case "doc", "mod":
	default:
		err = errNoRule
	}
	planned.folder = folder
	return planned, err
}

func runRule(folder string, words []string) (plan, error) {
	program, args := words[2], words[3:]
	if program == "./cmd/binday" {
		return gameRule(words[:3], args), nil
	}
	source, err := readPackages(folder, words[2:3])
	if err != nil {
		return plan{}, err
	}
	for _, arg := range args {
		if name, _, isFlag := cutFlag(arg); isFlag && !source.hasFlag(name) {
			return plan{}, fmt.Errorf("%s has no flag -%s", program, name)
		}
	}
	isBench := filepath.Base(folder) == "bench"
	planned := plan{words: words, slow: isBench || strings.HasPrefix(program, "./internal/") || program == "./cmd/binday-site"}
	switch {
	case isBench:
		planned.words = append(planned.words, "-quick")
	case program == "./cmd/binday-site" && slices.Contains(args, "serve"): // on any free port
		planned.words = slices.Insert(words, len(words)-1, "-port", "0")
		planned.opens = site
	}
	return planned, nil
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}
