// Command licences writes, as one text file, the licences of Go and of every
// module that is linked into a program.
//
//	go run ./internal/tools/release/licences OUT PACKAGE GOOS/GOARCH...
package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|unlicense)([-.].*)?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents)([-.].*)?$`)
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "licences:", err)
		os.Exit(1)
	}
}

// module is somebody's code. Its folders run from each linked package up to its
// root, since code that it has borrowed may have a licence of its own.
type module struct {
	root    string
	folders map[string]bool
}

func run(args []string) error {
	if len(args) < 3 {
		return errors.New("give a file to write, a package, and platforms such as linux/amd64")
	}
	modules, err := linked(args[1], args[2:])
	if err != nil {
		return err
	}
	text := bytes.NewBufferString("Bin Day includes the software below, under these licences.\n")
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		if err := modules[name].write(text, name); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(args[0]), 0o777); err != nil {
		return err
	}
	return os.WriteFile(args[0], text.Bytes(), 0o666)
}

// linked returns modules by name and version.
func linked(program string, platforms []string) (map[string]module, error) {
	toolchain, err := goTool(nil, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(toolchain), "\n")
	modules := map[string]module{"Go " + version: {root, map[string]bool{root: true}}}
	for _, platform := range platforms {
		const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
		system, processor, _ := strings.Cut(platform, "/")
		env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
		packages, err := goTool(env, "list", "-deps", "-f", format, program)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(packages) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			name, root := fields[0], fields[1]
			if _, known := modules[name]; !known {
				modules[name] = module{root, map[string]bool{}}
			}
			for folder := fields[2]; len(folder) >= len(root); folder = filepath.Dir(folder) {
				modules[name].folders[folder] = true
			}
		}
	}
	return modules, nil
}

// write fails if the module has no licence, since it could not then be passed on.
func (m module) write(out *bytes.Buffer, name string) error {
	licensed := false
	for _, folder := range slices.Sorted(maps.Keys(m.folders)) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			isLicence := licenceName.MatchString(entry.Name())
			if !isLicence && !noticeName.MatchString(entry.Name()) || entry.IsDir() || filepath.Ext(entry.Name()) == ".go" {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			licensed = licensed || isLicence
			inModule := filepath.ToSlash(path[len(m.root)+1:])
			fmt.Fprintf(out, "\n==== %s: %s ====\n\n%s\n", name, inModule, bytes.TrimRight(text, "\n"))
		}
	}
	if !licensed {
		return fmt.Errorf("%s has no licence file in %s", name, m.root)
	}
	return nil
}

func goTool(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
