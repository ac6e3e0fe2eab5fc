package campaign

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/toolkit/pasted"
)

// maxChain is how many files may extend one another in a row.
const maxChain = 8

// extend returns a campaign laid over the one that it extends, and makes the document that of
// both. The chain is the files that have led to it, itself last.
func (r reader) extend(d *document, c *Campaign, chain []string) (*Campaign, error) {
	base, under, err := r.readBase(d, strings.TrimSpace(c.Extends), chain)
	if err != nil {
		return nil, err
	}
	if d.has("hero.cans") {
		under.pinCans()
	}
	m := merger{d, map[string]bool{}, map[string]string{}}
	m.table("", reflect.ValueOf(under).Elem(), reflect.ValueOf(c).Elem())
	m.join(base)
	under.Extends = ""
	if len(under.Bins) > 0 && !d.isOwn("bins[0]") {
		d.followHero(&under.Bins[0], under.Hero)
	}
	return under, d.err()
}

// pinCans gives each lesson and demo that relies on the hero's cans those same cans.
func (c *Campaign) pinCans() {
	pin := func(cans *[]string) {
		if len(*cans) == 0 {
			*cans = names(c.Hero.Cans, normalName)
		}
	}
	for i := range c.Lessons {
		pin(&c.Lessons[i].Cans)
	}
	for i := range c.Demos {
		pin(&c.Demos[i].Cans)
	}
}

// followHero keeps an inherited first bin the same as the hero, as it must be.
func (d *document) followHero(first *Bin, hero Hero) {
	first.HP = hero.MaxHP
	first.Cans, first.Tabs = names(hero.Cans, normalName), names(hero.Tabs, normalName)
	first.Linings = names(hero.Linings, normalName)
	follow := func(key string, its *string, heros string) {
		if d.has(key) && d.isOwn(key) {
			*its = heros
		}
	}
	follow("hero.name", &first.Title, hero.Name)
	follow("hero.sprite", &first.Sprite, hero.Sprite)
	follow("hero.about", &first.About, hero.About)
}

func (r reader) readBase(d *document, name string, chain []string) (*document, *Campaign, error) {
	refuse := func(why string) (*document, *Campaign, error) {
		d.fault("extends", fmt.Sprintf("is %q, %s", name, why))
		return nil, nil, d.err()
	}
	if r.frozen {
		return refuse("but a run carries all that it needs")
	}
	if name == "" {
		return refuse("and must name a campaign or a file")
	}
	text, unknown := Source(name)
	if unknown == nil {
		return r.readMerged(strings.NewReader(text), &tomlFile{filename: normalName(name), extendedBy: d.spotOf("extends")}, nil)
	}
	file, err := r.find(d.tomlFile, name)
	lookalike, isPasted := pasted.In(name)
	switch {
	case errors.Is(err, errNoSuchFile) && isPasted && isBuiltinName(pasted.Retyped(name)):
		return refuse("which has " + lookalike.Advice())
	case errors.Is(err, errNoSuchFile):
		return refuse(fmt.Sprintf("and %v (%v)", err, unknown))
	case err != nil:
		return refuse("which cannot be read: " + err.Error())
	case slices.Contains(chain, file):
		return refuse("which makes a loop: " + strings.Join(append(chain, file), " extends "))
	case len(chain) == maxChain:
		return refuse(fmt.Sprintf("and only %d files may extend one another in a row", maxChain))
	}
	opened, err := r.shelf.Open(file)
	if err != nil {
		return refuse("which cannot be read: " + withoutPath(err).Error())
	}
	base, c, err := r.readMerged(opened, &tomlFile{filename: Printable(r.shelf.pathOf(file)), name: file}, chain)
	return base, c, errors.Join(err, opened.Close())
}

func isBuiltinName(name string) bool {
	_, unknown := Source(name)
	return unknown == nil
}

// merger lays a document's campaign over another.
type merger struct {
	*document
	// replaced has the paths of the other that are gone, and moved the new path of each entry of this one.
	replaced map[string]bool
	moved    map[string]string
}

func (m merger) table(path string, under, over reflect.Value) {
	for field, value := range over.Fields() {
		key, _ := keyOf(field)
		key, target := join(path, key), under.FieldByIndex(field.Index)
		switch {
		case !m.has(key):
		case value.Kind() == reflect.Struct:
			m.table(key, target, value)
		case value.Kind() == reflect.Slice && path == "" && key != "floors":
			m.list(key, target, value)
		default:
			target.Set(value)
			m.replaced[key] = true
		}
	}
}

func (m merger) list(path string, under, over reflect.Value) {
	var inherited []string
	for _, entry := range under.Seq2() {
		inherited = append(inherited, nameOfEntry(entry))
	}
	for i := range over.Len() {
		// A name that is given twice is added the second time, so that the check finds it.
		at := slices.Index(inherited, nameOfEntry(over.Index(i)))
		if at < 0 || m.replaced[entryPath(path, at)] {
			at = under.Len()
			under.Set(reflect.Append(under, over.Index(i)))
		}
		under.Index(at).Set(over.Index(i))
		m.replaced[entryPath(path, at)] = true
		m.moved[entryPath(path, i)] = entryPath(path, at)
	}
	m.require(under.Len() <= maxListLength, path,
		fmt.Sprintf("has more than %d entries, with those that it inherits", maxListLength))
}

// nameOfEntry calls a demo by what it shows.
func nameOfEntry(entry reflect.Value) string {
	if demo, isDemo := reflect.TypeAssert[Demo](entry); isDemo {
		return strings.Join(names(demo.subjects(), func(s Subject) string { return string(s.Sort) + " " + normalName(s.Name) }), ", ")
	}
	return normalName(entry.FieldByName("Name").String())
}

// join gives the document the places of all that the merged campaign has, in whichever file.
func (m merger) join(base *document) {
	spots, texts := map[string]spot{}, []keyedText(nil)
	for path, at := range base.spots {
		if !m.isReplaced(path) {
			spots[path] = at
		}
	}
	for path, at := range m.spots {
		spots[m.newPath(path)] = at
	}
	for _, t := range base.texts {
		if !m.isReplaced(t.path) {
			texts = append(texts, t)
		}
	}
	for _, t := range m.texts {
		t.path = m.newPath(t.path)
		texts = append(texts, t)
	}
	m.spots, m.texts = spots, texts
}

func (m merger) isReplaced(path string) bool {
	for path != "" && !m.replaced[path] {
		path = parentOf(path)
	}
	return path != ""
}

func (m merger) newPath(path string) string {
	entry, _, _ := strings.Cut(path, ".")
	if to, isMoved := m.moved[entry]; isMoved {
		return to + path[len(entry):]
	}
	return path
}

// keepFitting checks each entry of a list. One that comes from a built-in campaign and no
// longer fits is left out, with a warning, since it is no fault of the mod's.
func keepFitting[T any](k checker, list string, entries []T, check func(path string, entry T)) []T {
	var unfit []int
	for i, entry := range entries {
		path, earlier := entryPath(list, i), len(k.faults)
		if check(path, entry); len(k.faults) > earlier && k.isBuiltin(path) {
			k.faults, unfit = k.faults[:earlier], append(unfit, i)
		}
	}
	if len(unfit) > 0 {
		const message = "brings %s that do not fit the mod, and are left out: %d in all, of which the first is %q"
		k.warn("extends", fmt.Sprintf(message, list, len(unfit), nameOfEntry(reflect.ValueOf(entries[unfit[0]]))))
	}
	for _, i := range slices.Backward(unfit) {
		entries = slices.Delete(entries, i, i+1)
	}
	return entries
}
