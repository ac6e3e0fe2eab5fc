package mods_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/runs/store"
	"github.com/binday-game/binday/internal/ui/render"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// folder has files' contents by their paths.
type folder map[string]string

func nest(tb testing.TB) folder {
	tb.Helper()
	files := folder{}
	for _, name := range []string{"nest.toml", "loft.txt", "art/moth.png"} {
		data, err := os.ReadFile("testdata/nest/" + name)
		must(tb, err)
		files[name] = string(data)
	}
	return files
}

func (f folder) with(more folder) folder {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f folder) renamed(rename func(string) string) folder {
	all := folder{}
	for name, text := range f {
		all[rename(name)] = text
	}
	return all
}

func (f folder) under(top string) folder {
	return f.renamed(func(name string) string { return top + name })
}

func (f folder) edited(old, text string) folder {
	return f.with(folder{"nest.toml": strings.Replace(f["nest.toml"], old, text, 1)})
}

// zipped returns a drop of one zip. Any further entries have just the headers and bytes that are given.
func (f folder) zipped(tb testing.TB, raw ...rawEntry) folder {
	tb.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, err := archive.Create(name)
		must(tb, err)
		_, err = io.WriteString(entry, f[name])
		must(tb, err)
	}
	for _, r := range raw {
		entry, err := archive.CreateRaw(&r.header)
		must(tb, err)
		_, err = entry.Write(r.data)
		must(tb, err)
	}
	must(tb, archive.Close())
	return folder{"Mod.ZIP": data.String()}
}

type rawEntry struct {
	header zip.FileHeader
	data   []byte
}

func (f folder) find() (mods.Mod, error) {
	drop := fstest.MapFS{}
	for name, text := range f {
		drop[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return find(drop)
}

func find(drop fs.FS) (mods.Mod, error) {
	files, err := mods.List(drop)
	if err != nil {
		return mods.Mod{}, err
	}
	return mods.Find(files, render.Art())
}

func newShelf(home string) mods.Shelf { return mods.Shelf{Store: store.At(home), Art: render.Art()} }

func TestAModIsTheSameHoweverItIsPackedAndOnceItIsKept(t *testing.T) {
	plain := nest(t)
	want, err := plain.find()
	must(t, err)
	backslashes := func(name string) string { return strings.ReplaceAll(name, "/", `\`) }
	accented := plain.edited("art/moth", "art/mit\u00e9")
	moth := func(to string) func(string) string {
		return func(name string) string { return strings.Replace(name, "moth", to, 1) }
	}
	for name, drop := range map[string]folder{
		"a folder":  plain.under("nest/").with(folder{"nest/.git/config.toml": "", "nest/old/nest.toml": "", "nest/notes.zip": ""}),
		"a zip":     plain.zipped(t),
		"dot paths": plain.under("./").with(folder{"./": ""}).zipped(t),
		"macOS": plain.under("nest/").with(folder{
			"nest/": "", "nest/.DS_Store": "x", "nest/._nest.toml": "x", "__MACOSX/._nest.toml": "x", "__MACOSX/nest.toml": "x",
		}).zipped(t),
		"macOS's accents":   accented.renamed(moth("mite\u0301")).zipped(t),
		"Windows":           plain.under("nest/").renamed(backslashes).with(folder{`nest\art\`: ""}).zipped(t),
		"Windows' accents":  accented.renamed(moth("mit\x82")).zipped(t),
		"other letter case": plain.renamed(strings.ToUpper).zipped(t),
		"a file that extends another": plain.with(folder{
			"top.toml": "version = 1\nextends = \"nest.toml\"\nname = \"nest\"\ntitle = \"The Nest\"\n",
		}).zipped(t),
	} {
		t.Run(name, func(t *testing.T) {
			found, err := drop.find()
			must(t, err)
			shelf := newShelf(t.TempDir())
			must(t, shelf.Add(found))
			kept, err := shelf.Open(want.ID)
			must(t, err)
			if !reflect.DeepEqual(found.Campaign, want.Campaign) || !reflect.DeepEqual(kept.Campaign, want.Campaign) {
				t.Error("it is another campaign")
			}
		})
	}
}

// zeros is a Deflate stream of some mebibytes of them, which does not end.
func zeros(tb testing.TB, mebibytes int) []byte {
	tb.Helper()
	var block bytes.Buffer
	packer, err := flate.NewWriter(&block, flate.BestCompression)
	must(tb, err)
	_, err = packer.Write(make([]byte, 1<<20))
	must(tb, err)
	must(tb, packer.Flush())
	return bytes.Repeat(block.Bytes(), mebibytes)
}

func TestABadDropIsRefusedWithItsCause(t *testing.T) {
	plain, mapless := nest(t), nest(t)
	delete(mapless, "loft.txt")
	loft := func(header zip.FileHeader, data []byte) folder {
		header.Name, header.CompressedSize64 = "loft.txt", uint64(len(data))
		return mapless.zipped(t, rawEntry{header, data})
	}
	link := zip.FileHeader{UncompressedSize64: 9}
	link.SetMode(fs.ModeSymlink)
	crowd, halves := folder{}, zip.FileHeader{Name: "half", UncompressedSize64: mods.MaxBytes / 2}
	for i := range mods.MaxFiles + 1 {
		crowd[strconv.Itoa(i)] = ""
	}
	otherHalf, bomb := halves, zeros(t, 2048)
	otherHalf.Name = "other half"
	extending := func(name string) string {
		return "version = 1\nname = \"a\"\ntitle = \"A\"\nextends = " + strconv.Quote(name)
	}
	for name, test := range map[string]struct {
		drop folder
		want string
	}{
		"gigabytes":          {loft(zip.FileHeader{Method: zip.Deflate, UncompressedSize64: 2 << 30}, bomb), `"loft.txt", it unpacks to more`},
		"gigabytes unstated": {loft(zip.FileHeader{Method: zip.Deflate, UncompressedSize64: 40}, bomb), "damaged"},
		"a huge claim":       {loft(zip.FileHeader{UncompressedSize64: math.MaxUint64}, nil), "unpacks to more"},
		"too much in all":    {plain.zipped(t, rawEntry{header: halves}, rawEntry{header: otherHalf}), "unpacks to more"},
		"a huge zip":         {folder{"a.zip": strings.Repeat("x", mods.MaxBytes+1)}, "a.zip: it is over the limit of 16 MiB"},
		"a huge map":         {plain.with(folder{"loft.txt": strings.Repeat("#", mods.MaxBytes)}), "over the limit of 16 MiB"},
		"many entries":       {crowd.zipped(t), "more than 2000 files"},
		"many files":         {crowd, "more than 2000 files"},
		"a parent":           {plain.with(folder{"a/../../x": ""}).zipped(t), `"../x" leads out`},
		"a Windows parent":   {plain.with(folder{`..\x`: ""}).zipped(t), "leads out"},
		"the root":           {plain.with(folder{"/x": ""}).zipped(t), "leads out"},
		"a drive":            {plain.with(folder{`C:\x`: ""}).zipped(t), "leads out"},
		"a link":             {loft(link, []byte("nest.toml")), "no such file"},
		"a password":         {loft(zip.FileHeader{Flags: 1}, nil), "password"},
		"another method":     {loft(zip.FileHeader{Method: 14}, nil), "Deflate"},
		"a name twice":       {plain.with(folder{`art\moth.png`: ""}).zipped(t), "twice"},
		"no zip":             {folder{"a.zip": "shopping"}, "a.zip: it is not a zip"},
		"two zips":           {folder{"a.zip": "", "b.zip": ""}, "several zips (a.zip, b.zip)"},
		"no campaign":        {folder{"loft.txt": "@"}.zipped(t), "no campaign file"},
		"two campaigns":      {plain.under("a/").with(plain.under("b/")).zipped(t), "several campaign files (a/nest.toml, b/nest.toml)"},
		"a loop":             {folder{"a.toml": extending("b.toml"), "b.toml": extending("a.toml")}, "a.toml"},
		"a missing map":      {mapless, `"loft.txt"`},
		"a map outside":      {plain.edited("loft.txt", "../loft.txt").under("a/").with(folder{"loft.txt": "@>"}), "outside"},
		"a fault":            {plain.edited("hp = 4", "hp = four"), "nest.toml: line 15"},
	} {
		if _, err := test.drop.find(); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

// placed is a file as a desktop's window gives it.
type placed struct{ *os.File }

func (p placed) AbsPath() string { return p.Name() }

func TestAFileFromADesktopBringsWhatIsInItsFolderAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "nest"), os.DirFS("testdata/nest")))
	path, loft := filepath.Join(dir, "nest", "nest.toml"), filepath.Join(dir, "nest", "loft.txt")
	drop := []mods.File{{Path: "nest.toml", Open: func() (io.ReadCloser, error) {
		file, err := os.Open(path)
		return placed{file}, err
	}}}
	mod, err := mods.Find(drop, render.Art())
	must(t, err)
	if mod.Path != path || len(mod.Files) != 3 || !slices.Contains(mod.Files, loft) {
		t.Error(mod.Path, mod.Files)
	}
	must(t, os.Rename(loft, filepath.Join(dir, "outside.txt")))
	if os.Symlink("../outside.txt", loft) != nil {
		t.Skip("this system makes no links")
	}
	if _, err := mods.Find(drop, render.Art()); err == nil || !strings.Contains(err.Error(), "loft.txt") {
		t.Error("a link out of the folder gives", err)
	}
}

func TestDroppingAgainReplacesOnlyTheSameMod(t *testing.T) {
	plain, shelf := nest(t), newShelf(t.TempDir())
	borrowed := plain.edited(`"nest"`, `"classic"`)
	for _, drop := range []folder{
		plain, plain.edited("The Nest", "Nest II"),
		plain.edited(`"nest"`, `"../con"`), borrowed, borrowed,
		borrowed.renamed(func(name string) string { return strings.Replace(name, "nest", "other", 1) }),
	} {
		mod, err := drop.find()
		must(t, err)
		must(t, shelf.Add(mod))
	}
	entries, err := shelf.List()
	must(t, err)
	var got []string
	for _, entry := range entries {
		name, _, _ := strings.Cut(entry.ID, "-")
		got = append(got, name+": "+entry.Title)
	}
	if want := []string{"nest: Nest II", "classic: The Nest", "classic: The Nest", "con: The Nest"}; !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestTheFirstFormatOpensAndALaterOneIsNamed(t *testing.T) {
	home := t.TempDir()
	must(t, os.CopyFS(home, os.DirFS("testdata/format-1")))
	shelf := newShelf(home)
	entries, err := shelf.List()
	must(t, err)
	want, err := nest(t).find()
	must(t, err)
	if !slices.Equal(entries, []mods.Entry{{ID: want.ID, Title: "The Nest"}}) {
		t.Fatal(entries)
	}
	if kept, err := shelf.Open(want.ID); err != nil || !reflect.DeepEqual(kept.Campaign, want.Campaign) {
		t.Error("it is another campaign:", err)
	}
	data, err := shelf.Store.Mod(want.ID, mods.MaxBytes)
	must(t, err)
	must(t, shelf.Store.SaveMod(want.ID, bytes.Replace(data, []byte("binday mod 1"), []byte("binday mod 2"), 1)))
	if _, err := shelf.Open(want.ID); err == nil || !strings.Contains(err.Error(), `format "2"`) {
		t.Error(err)
	}
}

func FuzzZip(f *testing.F) {
	f.Add([]byte(nest(f).under("nest/").zipped(f)["Mod.ZIP"]))
	f.Fuzz(func(t *testing.T, data []byte) {
		mod, err := folder{"a.zip": string(data)}.find()
		if err != nil {
			return
		}
		shelf := newShelf(t.TempDir())
		must(t, shelf.Add(mod))
		_, err = shelf.Open(mod.ID)
		must(t, err)
	})
}

func TestATilesetsPictureIsNeitherReadNorKept(t *testing.T) {
	const drawn = `<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="own" tilewidth="16" tileheight="16" tilecount="2"><image source="tiles.png"/>
<tile id="0" type="floor"/><tile id="1" type="ladder"/></tileset>
<layer name="ground" width="3" height="1"><data encoding="csv">1,1,2</data></layer>
<objectgroup><object id="1" type="start" x="8" y="8"/></objectgroup></map>`
	bare := folder{
		"own.toml": "version = 1\nextends = 'classic'\n[[floors]]\nname = 'Own'\nlook = 'cellar'\nfile = 'own.tmx'\n",
		"own.tmx":  drawn,
	}
	if mod, err := bare.find(); err != nil || len(mod.Warnings) != 1 {
		t.Fatalf("with no picture: %v, %v", err, mod.Warnings)
	}
	for _, size := range []int{1000, mods.MaxBytes + 1} {
		mod, err := bare.with(folder{"tiles.png": strings.Repeat("x", size)}).find()
		must(t, err)
		shelf := newShelf(t.TempDir())
		must(t, shelf.Add(mod))
		kept, err := shelf.Open(mod.ID)
		if err != nil || mod.Warnings != nil || kept.Warnings != nil {
			t.Errorf("%v, with the warnings %v and then %v", err, mod.Warnings, kept.Warnings)
		}
		data, err := shelf.Store.Mod(mod.ID, mods.MaxBytes)
		must(t, err)
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		must(t, err)
		if picture, _ := fs.ReadFile(archive, "tiles.png"); len(picture) > 0 {
			t.Errorf("%d bytes of the picture are kept", len(picture))
		}
	}
}
