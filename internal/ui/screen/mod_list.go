package screen

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/rules/campaign"
	"github.com/binday-game/binday/internal/rules/game"
	"github.com/binday-game/binday/internal/runs/mods"
	"github.com/binday-game/binday/internal/ui/narrate"
)

const modsTitle = "Mods"

// modList takes in the mods that are dropped, and offers those that are kept.
type modList struct {
	ui       *ui
	shelf    mods.Shelf // with no store if nothing is kept
	title    *title
	reloader *reloader
	// pick asks for a file. It is nil if the host cannot.
	pick func()
	// shown is the latest page of one mod, which may have been closed.
	shown   *menu
	shownID string
}

// titleChoices has the way to the list, once there is anything in it.
func (l *modList) titleChoices() []choice {
	if l.shelf.Store == nil {
		return nil
	}
	ids, _ := l.shelf.Store.Mods() // the list tells of any trouble
	if len(ids) == 0 {
		return nil
	}
	return []choice{{label: modsTitle, note: narrate.Count(len(ids), "mod") + " of your own.", do: l.show}}
}

// gameChoices has it among the other games, where it also says how to add the first.
func (l *modList) gameChoices() []choice {
	if l.shelf.Store == nil {
		return nil
	}
	return []choice{{label: modsTitle, note: "Campaigns of your own.", do: l.show}}
}

func (l *modList) show() {
	const perPage = 8
	stack := &l.ui.stack
	page := Page{Title: modsTitle, Subtitle: "To add one, drop its file, folder or zip on the game."}
	if l.ui.host == Terminal {
		page.Subtitle = "To add one, drop it on the game's window. To play a file here, use --campaign."
	}
	entries, err := l.shelf.List()
	if err != nil {
		page.Rows = []Row{{Label: "Not listed", Text: sentence(err), Tone: narrate.Bad}}
	}
	var choices []choice
	for _, entry := range entries {
		choices = append(choices, action(entry.Title, func() { l.open(entry) }))
	}
	if l.pick != nil {
		choices = append(choices, action("Add a mod", l.pick))
	}
	m := backMenu(stack, page, choices...)
	m.scene, m.perPage = TitleScene, perPage
	stack.push(m)
}

// showAfresh is for when the list has changed.
func (l *modList) showAfresh() {
	l.title.show()
	l.show()
}

func (l *modList) open(entry mods.Entry) {
	mod, err := l.shelf.Open(entry.ID)
	if err == nil && mod.Campaign.Rules.RealTime && l.ui.prompts.typed {
		err = errors.New("it runs in real time, so it cannot be played by ear")
	}
	if err == nil {
		l.showMod(entry, mod)
		return
	}
	page := faultPage("It cannot be played", entry.Title, err)
	confirm(&l.ui.stack, page, "Back", l.removeChoice(entry))
}

func (l *modList) showMod(entry mods.Entry, mod mods.Mod) {
	stack, offered := &l.ui.stack, &l.title.lineup.mod
	*offered = mod.Campaign
	page := Page{Title: entry.Title, Subtitle: mod.Campaign.About, Wide: len(mod.Warnings) > 0}
	page.Rows = faultRows(errors.Join(mod.Warnings...), narrate.Warning)
	l.shown = &menu{scene: TitleScene, page: page, back: stack.pop, choices: func() []choice {
		play := l.title.offer(offered)
		play.label = "Play"
		if play.adjust == nil {
			play.note = l.title.lineup.extent(*offered)
		}
		return []choice{play, l.removeChoice(entry), action("Back", stack.pop)}
	}}
	l.shownID = entry.ID
	stack.push(l.shown)
}

// keepEdited stores a new version of a mod under the same ID, so that a slip in its name replaces no other.
func (l *modList) keepEdited(id string, mod mods.Mod) {
	mod.ID = id
	if err := l.shelf.Add(mod); err != nil {
		l.ui.notices.post("The game's copy of the mod is not replaced. " + sentence(err))
	} else if l.ui.stack.top() == l.shown && l.shownID == id {
		l.showAfresh()
		l.showMod(mods.Entry{ID: id, Title: mod.Campaign.Title}, mod)
	}
}

func (l *modList) removeChoice(entry mods.Entry) choice {
	remove := func() {
		if err := l.shelf.Store.RemoveMod(entry.ID); err != nil {
			l.ui.stack.push(problemPage("It cannot be removed", err))
			return
		}
		l.reloader.forget(entry.ID)
		l.showAfresh()
		l.ui.notices.post(entry.Title + " is removed.")
	}
	page := Page{Title: "Remove this mod?", Subtitle: "The game's copy of " + entry.Title + " goes. Your runs of it stay."}
	ask := func() { confirm(&l.ui.stack, page, "Keep it", action("Remove it", remove)) }
	return choice{label: "Remove", note: "Take it off the list.", do: ask}
}

// add keeps a mod that has been dropped, and shows it unless that would interrupt another game.
func (l *modList) add(files []mods.File) {
	mod, err := mods.Find(files, l.shelf.Art)
	if err == nil {
		_, err = game.New(game.Setup{Campaign: mod.Campaign})
	}
	if err != nil {
		l.refuse(err, mod.Lacking)
		return
	}
	ids, _ := l.shelf.Store.Mods() // if that fails, so will adding it
	news, before := "added to Mods.", *mod.Campaign
	if slices.Contains(ids, mod.ID) {
		news, before.Title = "replaced in Mods.", l.shelf.Title(mod.ID)
	}
	if err := l.shelf.Add(mod); err != nil {
		l.refuse(err, false)
		return
	}
	l.ui.notices.post(fmt.Sprintf("%s is %s", mod.Campaign.Title, news))
	l.reloader.followDropped(mod, &before, l.shelf.Art, func(edited mods.Mod) { l.keepEdited(mod.ID, edited) })
	if l.ui.stack.isAtTitle() {
		l.showAfresh()
		l.showMod(mods.Entry{ID: mod.ID, Title: mod.Campaign.Title}, mod)
	}
}

func (l *modList) refuse(err error, lacking bool) {
	advice := "Nothing has changed."
	if lacking {
		advice = "Drop it with all its files, as a folder or a zip."
	}
	l.reloader.showFault(faultPage("The mod is not added", advice, err))
}

func faultPage(title, subtitle string, faults error) Page {
	return Page{Title: title, Subtitle: subtitle, Rows: faultRows(faults, narrate.Bad), Wide: true}
}

// faultRows gives the first few lines of an error, which may be nil.
func faultRows(faults error, tone narrate.Tone) (rows []Row) {
	const most = 3
	if faults == nil {
		return nil
	}
	lines := strings.Split(faults.Error(), "\n")
	for _, line := range lines[:min(len(lines), most)] {
		rows = append(rows, Row{Text: faultLine(line), Tone: tone})
	}
	if len(lines) > most {
		rows = append(rows, Row{Text: fmt.Sprintf("And %d more.", len(lines)-most)})
	}
	return rows
}

// faultLine leaves the letter case of a file's name alone.
func faultLine(line string) string {
	const longest = 240
	if first, _, _ := strings.Cut(line, " "); !strings.ContainsAny(first, ".:") {
		line = narrate.Capital(line)
	}
	if text := []rune(line); len(text) > longest {
		line = string(text[:longest]) + "…"
	}
	return campaign.Printable(line)
}
