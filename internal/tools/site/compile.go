// Package site builds the folder of static files that is the game in a browser.
// docs/browser.md describes it.
package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const mainPackage = "github.com/binday-game/binday/cmd/binday-web"

// Program is the game as WebAssembly.
type Program struct {
	// gzipped is unpacked by the page, so the download is small from any host.
	gzipped []byte
	// support is the script that this release of Go needs beside it.
	support []byte
}

// Compile needs the go command, and the working directory to be in the module.
func Compile() (Program, error) {
	scratch, err := os.MkdirTemp("", "binday-site")
	if err != nil {
		return Program{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "game.wasm")
	if _, err := goTool("build", "-trimpath", "-ldflags=-s -w", "-o", path, mainPackage); err != nil {
		return Program{}, fmt.Errorf("the game cannot be compiled, which needs Go and a clone to run in: %w", err)
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	support, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Program{}, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return Program{}, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(wasm)
	err = errors.Join(err, packer.Close())
	return Program{packed.Bytes(), support}, err
}

func goTool(args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
