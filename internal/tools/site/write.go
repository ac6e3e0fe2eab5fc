package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/binday-game/binday/internal/host/ending"
	"github.com/binday-game/binday/internal/runs/safefile"
)

//go:embed page
var page embed.FS

const (
	indexName  = "index.html"
	workerName = "worker.js"
	// signature tells our page from someone else's.
	signature = `<meta name="generator" content="binday-site">`
)

var (
	index        = template.Must(template.ParseFS(page, "page/"+indexName))
	validVersion = regexp.MustCompile(`^[\w.+-]{1,64}$`)
	hashedName   = regexp.MustCompile(`^(game|workshop)-[0-9a-f]{12}\.(js|wasm\.gz|ttf|png)$`)
)

func source(name string) []byte {
	text, _ := page.ReadFile("page/" + name) // it is embedded
	return text
}

// Write makes a folder, or replaces an earlier build in one. Other files stay.
func Write(folder string, program Program, version string) error {
	if !validVersion.MatchString(version) {
		return fmt.Errorf("the version %.70q is not 1 to 64 letters, digits and . + - _", version)
	}
	for _, name := range []string{indexName, workshopName} {
		if old, err := os.ReadFile(filepath.Join(folder, name)); err == nil && !bytes.Contains(old, []byte(signature)) {
			return fmt.Errorf("%s holds another site's %s, so choose another folder", folder, name)
		}
	}
	files, err := assemble(program, version)
	if err != nil {
		return err
	}
	workshopFiles, err := assembleWorkshop(program, version)
	if err != nil {
		return err
	}
	maps.Copy(files, workshopFiles)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if err := writeAll(folder, files); err != nil {
		return err
	}
	return removeStale(folder, files)
}

func writeAll(folder string, files map[string][]byte) error {
	var all []safefile.File
	var added []string
	// The worker and the workshop's page each sort after all that they list, so a
	// visitor who finds a new one finds those too.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		all = append(all, safefile.File{Path: path, Content: bytes.NewReader(files[name])})
		if _, err := os.Stat(path); err != nil {
			added = append(added, path)
		}
	}
	ctx, stop := ending.Context()
	defer stop()
	if err := safefile.WriteTogether(ctx, all...); err != nil {
		return err
	}
	for _, path := range added {
		if err := os.Chmod(path, 0o644); err != nil { // for a web server's own user
			return err
		}
	}
	return nil
}

func removeStale(folder string, current map[string][]byte) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); err == nil && hashedName.MatchString(name) && current[name] == nil {
			err = os.Remove(filepath.Join(folder, name))
		}
	}
	return err
}

// assemble returns the game's files by name. The program and its script are named for
// their content, so that no cache can pair one build's with another's.
func assemble(program Program, version string) (map[string][]byte, error) {
	files, err := pictures()
	if err != nil {
		return nil, err
	}
	files["manifest.json"] = source("manifest.json")
	script := slices.Concat(program.support, source("sound.js"), source("reader.js"), source("download.js"), source("page.js"))
	wasmName, scriptName := "game-"+digest(program.game)+".wasm.gz", "game-"+digest(script)+".js"
	files[wasmName], files[scriptName] = program.game, script

	whole := slices.Concat([]byte(version), source(indexName), source(workerName))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		whole = append(whole, digest(files[name])...)
	}
	build := digest(whole)
	var html bytes.Buffer
	if err := index.Execute(&html, struct {
		Version, Build, Wasm, Script string
		Size                         int
	}{version, build, wasmName, scriptName, len(program.game)}); err != nil {
		return nil, err
	}
	files[indexName] = html.Bytes()
	names, err := json.Marshal(slices.Sorted(maps.Keys(files)))
	files[workerName] = fmt.Appendf(nil, "const build = %q;\nconst files = %s;\n\n%s", build, names, source(workerName))
	return files, err
}

func digest(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }
