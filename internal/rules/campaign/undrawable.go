package campaign

import (
	"fmt"
	"slices"
	"strings"
)

// maxListed is how many characters one warning names.
const maxListed = 3

// keyedText is a value in the file, and the path of its key.
type keyedText struct {
	path, text string
	isName     bool
}

// warnOfUndrawable reports each text with characters that the font lacks. A name is
// reported once, however often it is referred to.
func (k checker) warnOfUndrawable() {
	if k.art == nil || k.art.Undrawable == nil {
		return
	}
	for _, t := range k.texts {
		if !t.isShown() {
			continue
		}
		shown := t.text
		if t.isName {
			shown = normalName(shown)
		}
		if lacking := k.art.Undrawable(shown); len(lacking) > 0 {
			k.warn(t.path, undrawableWarning(lacking))
		}
	}
}

// isShown is false for a sprite's name, a file's, and for a name that only refers to another.
func (t keyedText) isShown() bool {
	key := t.path[strings.LastIndexByte(t.path, '.')+1:]
	isReference := t.isName && !slices.Contains([]string{"name", "label", "verb"}, key)
	return !isReference && key != "file" && key != "extends" && !strings.HasPrefix(t.path, "sprites[")
}

func undrawableWarning(lacking []string) string {
	var listed []string
	for _, character := range lacking {
		codes := strings.Trim(fmt.Sprintf("%U", []rune(character)), "[]")
		entry := fmt.Sprintf(`"%s" (%s)`, character, codes)
		if !slices.Contains(listed, entry) {
			listed = append(listed, entry)
		}
	}
	if len(listed) == 1 {
		return fmt.Sprintf("has %s, which the font lacks: it is drawn as a box", listed[0])
	}
	list := strings.Join(listed[:min(len(listed), maxListed)], ", ")
	if len(listed) > maxListed {
		list += fmt.Sprintf(" and %d more", len(listed)-maxListed)
	}
	return fmt.Sprintf("has %s, which the font lacks: they are drawn as boxes", list)
}
