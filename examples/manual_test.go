package examples_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var toolkit = []string{"grid", "fov", "pathfind", "turn", "brain", "dungeon", "mapfile", "mapfile/tiled", "platformer"}

// pages are the game makers', each with the packages whose names it may leave unqualified.
var pages = map[string][]string{
	"toolkit": {"grid", "dungeon"}, "guide": {"dungeon", "pathfind", "brain"}, "sight": {"fov"},
	"paths": {"pathfind", "dungeon"}, "time": {"turn"}, "brains": {"brain", "pathfind"},
	"generators": {"dungeon"}, "platformer": {"platformer"},
	"maps": nil, "workshop": nil, "map-formats": {"mapfile", "dungeon"}, "tiled-export": {"mapfile"}, "tiled-rules": {"tiled"},
	"saving": {"grid", "fov", "pathfind", "turn", "brain", "dungeon", "platformer"},
	"speed":  {"pathfind", "dungeon", "turn"},
}

// foreign are the names that are not the toolkit's: Go's, gruid's, and those of layers, a lock and a file.
var foreign = []string{
	"image.Point", "image.Rectangle", "io.LimitReader", "fs.FS", "time.Time",
	"JPSPath", "AstarPath", "BreadthFirstMap", "DijkstraMap", "SSCVisionMap", "CellularAutomataCave", "RandomWalkCave",
	"Outer_Walls", "WallLayer", "A", "NAME.tiles.png",
}

func contentOf(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func goFiles(t *testing.T, folder, pattern string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(folder, pattern))
	if err != nil || len(files) == 0 {
		t.Fatal(folder, err)
	}
	return files
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestTheManualQuotesExamplesThatRun(t *testing.T) {
	function := regexp.MustCompile(`(?ms)^func Example.*?^}`)
	var examples []string
	for _, name := range toolkit {
		for _, file := range goFiles(t, "../"+name, "*_test.go") {
			for _, example := range function.FindAllString(contentOf(t, file), -1) {
				if strings.Contains(example, "// Output:") {
					examples = append(examples, squeezed(example))
				}
			}
		}
	}
	for page := range pages {
		if page == "guide" { // it quotes whole programs, and has a test of its own
			continue
		}
		text := contentOf(t, "../docs/"+page+".md")
		for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(text, -1) {
			if !slices.ContainsFunc(examples, func(e string) bool { return strings.Contains(e, squeezed(block[1])) }) {
				t.Errorf("%s quotes no example:\n%s", page, block[1])
			}
		}
	}
}

// declared returns a package's names. A field or a method is there alone, and as Type.Name.
func declared(t *testing.T, folder string) map[string]bool {
	t.Helper()
	names := map[string]bool{}
	member := func(owner, name string) { names[name], names[owner+"."+name] = true, true }
	for _, file := range goFiles(t, folder, "*.go") {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		tree, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(tree, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				member(receiverOf(node), node.Name.Name)
				return false
			case *ast.ValueSpec:
				for _, name := range node.Names {
					names[name.Name] = true
				}
			case *ast.TypeSpec:
				names[node.Name.Name] = true
				for _, name := range fieldsOf(node) {
					member(node.Name.Name, name.Name)
				}
			}
			return true
		})
	}
	return names
}

func receiverOf(function *ast.FuncDecl) string {
	if function.Recv != nil {
		for node := range ast.Preorder(function.Recv.List[0].Type) {
			if name, is := node.(*ast.Ident); is {
				return name.Name
			}
		}
	}
	return ""
}

func fieldsOf(spec *ast.TypeSpec) (names []*ast.Ident) {
	if table, is := spec.Type.(*ast.StructType); is {
		for _, field := range table.Fields.List {
			names = append(names, field.Names...)
		}
	}
	return names
}

func TestEveryGoNameInTheManualExists(t *testing.T) {
	packages := map[string]map[string]bool{}
	for _, name := range toolkit {
		packages[path.Base(name)] = declared(t, "../"+name)
	}
	// A name may follow a package or a variable, and may be called.
	mention := regexp.MustCompile("`(?:([a-z]+)\\.)?([A-Z][\\w.]*)(?:\\(.*?\\))?`")
	for page, own := range pages {
		for _, m := range mention.FindAllStringSubmatch(contentOf(t, "../docs/"+page+".md"), -1) {
			scope, name := own, m[2]
			if packages[m[1]] != nil {
				scope = []string{m[1]}
			}
			if !slices.Contains(foreign, strings.Trim(m[0], "`")) && !slices.ContainsFunc(scope, func(p string) bool { return packages[p][name] }) {
				t.Errorf("%s mentions %s, which is not in %v", page, m[0], scope)
			}
		}
	}
}
