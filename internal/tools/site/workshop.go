package site

import (
	"bytes"
	"fmt"
	"html/template"
	"image/png"
	"slices"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/tools/workshop"
	"github.com/binday-game/binday/internal/ui/placeable"
)

const workshopName = "workshop.html"

var workshopPage = template.Must(template.ParseFS(page, "page/workshop/index.html", "page/workshop/style.css"))

// Classes packs those that gen gives a map for Tiled when it is asked for no others.
func Classes() ([]byte, error) {
	rules, err := campaign.Builtin(campaign.Default)
	if err != nil {
		return nil, err
	}
	return workshop.PackClasses(placeable.Classes(rules))
}

// assembleWorkshop returns the workshop's own files by name. The game loads none of them.
func assembleWorkshop(program Program, version string) (map[string][]byte, error) {
	files := map[string][]byte{}
	add := func(extension string, parts ...[]byte) (name string) {
		content := slices.Concat(parts...)
		name = "workshop-" + digest(content) + extension
		files[name] = content
		return name
	}
	own := func(name string) []byte { return source("workshop/" + name) }
	form, samples := workshop.NewForm(), map[string]string{}
	for _, generator := range form.Generators {
		picture, err := workshop.Sample(generator.Name)
		if err != nil {
			return nil, err
		}
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return nil, err
		}
		samples[generator.Name] = add(".png", file.Bytes())
	}
	classes, err := Classes()
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = workshopPage.Execute(&html, struct {
		workshop.Form
		Samples                             map[string]string
		Version, Wasm, Worker, Script, Font string
	}{
		Form: form, Samples: samples, Version: version,
		Wasm:   add(".wasm.gz", program.workshop),
		Worker: add(".js", program.support, fmt.Appendf(nil, "self.classes = %q;\n", classes), own("worker.js")),
		Script: add(".js", source("download.js"), own("form.js"), own("lane.js"), own("view.js"), own("film.js"), own("main.js")),
		Font:   add(".ttf", trueType()),
	})
	files[workshopName] = html.Bytes()
	return files, err
}
