package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../../.."

var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

// anchors names a page's headings as GitHub does.
func (p Page) anchors() (names []string) {
	repeats := map[string]int{}
	for _, heading := range p.Headings {
		name := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
		if repeats[name]++; repeats[name] > 1 {
			name += "-" + strconv.Itoa(repeats[name]-1)
		}
		names = append(names, name)
	}
	return names
}

// targets returns the page's relative links, from the top of the clone.
func (p Page) targets() (targets []string) {
	for _, link := range p.Links {
		if strings.HasPrefix(link, "#") {
			targets = append(targets, p.Path+link)
		} else if !strings.Contains(link, "://") {
			targets = append(targets, path.Join(path.Dir(p.Path), link))
		}
	}
	return targets
}

func resolves(pages []Page, target string) bool {
	file, anchor, hasAnchor := strings.Cut(target, "#")
	if hasAnchor {
		return slices.ContainsFunc(pages, func(p Page) bool { return p.Path == file && slices.Contains(p.anchors(), anchor) })
	}
	_, err := os.Stat(path.Join(root, file))
	return err == nil
}

// filesUnder lists a folder of the clone, without Git's files and what a release builds.
func filesUnder(t *testing.T, folder string) (files []string) {
	t.Helper()
	must(t, fs.WalkDir(os.DirFS(root), folder, func(name string, entry fs.DirEntry, err error) error {
		switch left := slices.Contains([]string{".git", "build", "dist", "binday"}, name); {
		case err != nil:
			return err
		case left && entry.IsDir():
			return fs.SkipDir
		case !left && entry.Type().IsRegular():
			files = append(files, name)
		}
		return nil
	}))
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryLinkResolves(t *testing.T) {
	pages := Pages(t, root)
	for _, page := range pages {
		t.Run(page.name(), func(t *testing.T) {
			for _, target := range page.targets() {
				if !resolves(pages, target) {
					t.Errorf("%s links to %s, which does not exist", page.Path, target)
				}
			}
		})
	}
}

func TestEveryPageIsInTheIndexAndEveryPictureIsUsed(t *testing.T) {
	const index = "docs/README.md"
	listed, used := map[string]bool{index: true}, map[string]bool{}
	for _, page := range Pages(t, root) {
		for _, target := range page.targets() {
			used[target] = true
			listed[target] = listed[target] || page.Path == index
		}
	}
	for _, file := range filesUnder(t, "docs") {
		if isPage := path.Ext(file) == ".md"; isPage && !listed[file] {
			t.Errorf("%s does not list %s", index, file)
		} else if !isPage && !used[file] {
			t.Errorf("no page shows %s", file)
		}
	}
}

func TestEveryPageThatTheSourceNamesExists(t *testing.T) {
	mention := regexp.MustCompile(`(?:^|[^\w/]|\.\./)(docs/[\w/-]*\w(?:\.\w+)?(?:#[\w-]+)?)`)
	kinds := []string{".go", ".toml", ".yml", ".yaml", ".js", ".html", ".css", ".txt", ".gd", ""}
	pages := Pages(t, root)
	for _, file := range filesUnder(t, ".") {
		// What a release stored is never edited.
		if !slices.Contains(kinds, path.Ext(file)) || strings.Contains(file, "/testdata/") {
			continue
		}
		source, err := os.ReadFile(path.Join(root, file))
		must(t, err)
		for _, match := range mention.FindAllSubmatch(source, -1) {
			if target := string(match[1]); !resolves(pages, target) {
				t.Errorf("%s names %s, which does not exist", file, target)
			}
		}
	}
}
