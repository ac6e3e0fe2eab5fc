// Package manual reads the README and the pages in docs, for the tests that keep them true.
// Its own tests run every command and follow every link: see docs/testing.md.
package manual

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// Page is what tests need of a Markdown file. Every list is in the page's order.
type Page struct {
	Path     string // from the top of the clone, with slashes
	Text     string
	Headings []string
	Links    []string // the targets of links and pictures
	Code     []Code
	Rows     []Row
}

// Code is a fenced block, or else inline code.
type Code struct {
	Text   string
	Line   int
	Fenced bool
	Info   string // what follows the opening fence
}

// Row is a row of a table's body, without its markup.
type Row struct {
	Heading string // the last one above it
	Cells   []string
}

// Pages reads the whole manual of the clone at root.
func Pages(t *testing.T, root string) []Page {
	t.Helper()
	clone := os.DirFS(root)
	paths, err := fs.Glob(clone, "docs/*.md")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no pages in %s: %v", root, err)
	}
	var pages []Page
	for _, path := range append(paths, "README.md") {
		source, err := fs.ReadFile(clone, path)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, parse(path, source))
	}
	return pages
}

func parse(path string, source []byte) Page {
	page := Page{Path: path, Text: string(source)}
	lineOf := func(node ast.Node) int { return 1 + bytes.Count(source[:node.Pos()], []byte("\n")) }
	heading := ""
	var visit func(ast.Node)
	visit = func(node ast.Node) {
		switch node := node.(type) {
		case *ast.Heading:
			heading = plain(node, source)
			page.Headings = append(page.Headings, heading)
		case *ast.Link:
			page.Links = append(page.Links, string(node.Destination))
		case *ast.Image:
			page.Links = append(page.Links, string(node.Destination))
		case *ast.CodeSpan:
			page.Code = append(page.Code, Code{Text: plain(node, source), Line: lineOf(node)})
		case *ast.FencedCodeBlock:
			block := Code{Text: string(node.Lines().Value(source)), Line: lineOf(node), Fenced: true}
			if node.Info != nil {
				block.Info = string(node.Info.Value(source))
			}
			page.Code = append(page.Code, block)
		case *table.TableRow:
			row := Row{Heading: heading}
			for cell := node.FirstChild(); cell != nil; cell = cell.NextSibling() {
				row.Cells = append(row.Cells, plain(cell, source))
			}
			page.Rows = append(page.Rows, row)
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child)
		}
	}
	visit(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source)))
	return page
}

// plain returns a node's text on one line, without its markup.
func plain(node ast.Node, source []byte) string {
	if leaf, ok := node.(*ast.Text); ok {
		return strings.ReplaceAll(string(leaf.Value(source)), "\n", " ")
	}
	var all strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(plain(child, source))
	}
	return all.String()
}
