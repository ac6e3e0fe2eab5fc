package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"go/format"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/binday-game/binday/internal/testkit/outside"
	"github.com/binday-game/binday/internal/toolkit/export"
	"github.com/binday-game/binday/internal/tools/site"
	"github.com/binday-game/binday/internal/tools/workshop"
)

const awkwardVault = "; version 2\n; tile ` lava: passable\n#####\n#a`%+\n#####\n"

var everyStep = "lake=Swamp,water&lake-tiles=30&min-exit-steps=20&far-exit&locks=2&vault=" + url.QueryEscape(awkwardVault)

// workshopQueries give every generator with all of its options, and every step.
func workshopQueries() []string {
	queries := []string{
		"seed=wet+%24(tuesday)&" + everyStep,
		"seed=18446744073709551615&algo=cellular&rule=2,6,4&rule=1,+4,0&lake=water&lake=swamp",
		"seed=0&algo=walker&spawn-percent=0",
	}
	for _, g := range workshop.NewForm().Generators {
		query := []byte("seed=7&size=61x47&algo=" + g.Name)
		for _, n := range g.Numbers {
			query = fmt.Appendf(query, "&%s=%d", n.Name, n.Usual+2)
		}
		queries = append(queries, string(query))
	}
	return queries
}

var sitesBench = sync.OnceValues(func() (*workshop.Bench, error) {
	classes, err := site.Classes()
	if err != nil {
		return nil, err
	}
	return workshop.NewBench(classes)
})

func fromWorkshop(t *testing.T, job, query string) (last workshop.Reply) {
	t.Helper()
	bench, err := sitesBench()
	if err != nil {
		t.Fatal(err)
	}
	bench.Do(job, query, func(reply workshop.Reply) { last = reply })
	if last.Fault != nil {
		t.Fatal(query, last.Fault)
	}
	return last
}

// unpacked returns the files of a download.
func unpacked(t *testing.T, download workshop.Reply) map[string]string {
	t.Helper()
	if filepath.Ext(download.File) != ".zip" {
		return map[string]string{download.File: string(download.Data)}
	}
	archive, err := zip.NewReader(bytes.NewReader(download.Data), int64(len(download.Data)))
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range archive.File {
		content, _ := fs.ReadFile(archive, file.Name)
		files[file.Name] = string(content)
	}
	return files
}

func TestTheWorkshopsCommandWritesItsDownload(t *testing.T) {
	queries := workshopQueries()
	for _, f := range export.Formats {
		queries = append(queries, "seed=3&algo=partition&size=30x20&format="+f.Name+"&"+everyStep)
	}
	for _, query := range queries {
		t.Chdir(t.TempDir())
		if err := os.WriteFile("vault1.txt", []byte(awkwardVault), 0o644); err != nil {
			t.Fatal(err)
		}
		line := fromWorkshop(t, "show", query).Map.Command
		_, messages, status := command("", strings.Fields(line)[1:]...)
		written := filesHere()
		delete(written, "vault1.txt")
		if status != 0 || !reflect.DeepEqual(written, unpacked(t, fromWorkshop(t, "download", query))) {
			t.Errorf("%s is not what %s gives: %s", query, line, messages)
		}
	}
}

// The programs are linked as one, each under names of its own, since linking is slow.
func TestTheWorkshopsGoCodePrintsItsMap(t *testing.T) {
	outside.Need(t, "go")
	folder, arguments := t.TempDir(), []string{"run"}
	add := func(code string) {
		path := filepath.Join(folder, fmt.Sprint(len(arguments), ".go"))
		arguments = append(arguments, path)
		if err := os.WriteFile(path, []byte(code), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var calls, want bytes.Buffer
	for i, query := range workshopQueries() {
		code := fromWorkshop(t, "show", query).Map.Code
		if tidy, err := format.Source([]byte(code)); string(tidy) != code {
			t.Errorf("gofmt would change this: %v\n%s", err, code)
		}
		add(strings.NewReplacer("main(", fmt.Sprint("main", i, "("), "check(", fmt.Sprint("check", i, "(")).Replace(code))
		fmt.Fprintf(&calls, "main%d();", i)
		want.Write(fromWorkshop(t, "download", query+"&format=json").Data)
	}
	add("package main; func main() {" + calls.String() + "}")
	got, err := exec.CommandContext(t.Context(), "go", arguments...).CombinedOutput()
	if err != nil || !bytes.Equal(got, want.Bytes()) {
		t.Errorf("the programs print other maps: %v\n%.2000s", err, got)
	}
}
