package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/binday-game/binday/internal/ui/input"
)

// onFace moves commands from a gamepad's shoulders, which some lack, to its face buttons.
var onFace = map[input.Command]input.Command{input.Explore: input.Actions, input.Examine: input.Wait}

var detailsButton = Button{Label: "Details", Command: input.Examine}

func (r *runScreen) composeBetween(u *ui, f *Frame) {
	b := r.gap()
	if b == nil || !b.opens(r) {
		return
	}
	v := b.view(r)
	shown := &Between{
		Title: fmt.Sprintf("Yard %d of %d cleared", v.Floor, v.Floors), Hero: v.Hero.Sprite(),
		HP: v.Hero.HP, NextHP: v.Yard.Choice.Next[0].Hero.HP, MaxHP: v.Hero.MaxHP,
		Bin: binCards(v), Linings: liningCards(v.Linings), Selected: b.can, Held: b.held, Pointed: none,
	}
	for _, o := range b.offers(r) {
		shown.Offers = append(shown.Offers, o.Prize)
	}
	if b.atCans {
		b.composeCans(r, shown)
	} else {
		b.composeYards(r, waitingPrize(b.offered), shown)
	}
	f.Between, f.Route = shown, r.route()
	if r.watched {
		shown.Prompt, shown.Buttons = b.commentary(shown), nil
		return
	}
	if u.prompts.typed {
		shown.Buttons = nil // the page has a choice for each
	}
	for i, button := range shown.Buttons {
		if u.prompts.device == input.ByPad {
			shown.Buttons[i].Command = cmp.Or(onFace[button.Command], button.Command)
		}
	}
	shown.Buttons = u.prompts.keyed(shown.Buttons)
	f.Page = betweenPage(shown, f.Route, u.prompts.typed)
}

func (b *between) composeCans(r *runScreen, shown *Between) {
	mayOrder, offers := r.session.View().Yard.Choice.MayOrder, len(shown.Offers)
	switch {
	case b.held >= offers && b.can >= offers:
		shown.Changes = swapChanges(b.view(r), b.held-offers, b.can-offers)
	case b.can != none && b.can < offers:
		shown.Changes = shown.Offers[b.can].Changes
	case b.held != none:
		shown.Changes = shown.Offers[b.held].Changes
	}
	if b.can != none && b.can < offers && shown.Offers[b.can].Sort == RecyclePrize {
		shown.NextHP += b.view(r).Yard.Choice.Recycle
	}
	if b.pointed < len(shown.Linings) {
		shown.Pointed = b.pointed
	}
	if r.watched {
		return
	}
	shown.Asking = b.held != none && shown.Cans()[b.held].Sort == RecyclePrize
	shown.Prompt, shown.Buttons = cansPrompt(shown, mayOrder), cansButtons(shown, mayOrder)
}

func cansPrompt(b *Between, mayOrder bool) string {
	switch {
	case b.Held != none:
		return heldPrompt(b)
	case b.Selected >= len(b.Offers) && mayOrder:
		return "Pick a can to change its place."
	case len(b.Offers) == 0:
		return "Your bin is ready."
	case b.Offers[0].Sort == LiningPrize && len(b.Offers) > 1 && b.Offers[1].Sort == LiningPrize:
		return "Choose one lining."
	case b.Offers[0].Sort == ChutePrize:
		return "You may ride the chute for a can."
	case !b.Offers[len(b.Offers)-1].Stolen:
		return "You may take the prize."
	case b.Offers[0].Stolen:
		return "You may keep one stolen can."
	}
	return "You may take the prize and a stolen can."
}

func heldPrompt(b *Between) string {
	switch held := b.Cans()[b.Held]; {
	case b.Held >= len(b.Offers):
		return fmt.Sprintf("Move %s to which place?", held.Title)
	case held.Sort == RecyclePrize:
		return fmt.Sprintf("Give up the prize for %s?", held.Title)
	case held.Sort == TabPrize:
		return fmt.Sprintf("Fit the %s to which place?", held.Title)
	case held.Enlarges:
		return fmt.Sprintf("Make your %s large?", held.Title)
	default:
		return fmt.Sprintf("Put %s in place of which can?", held.Title)
	}
}

func cansButtons(b *Between, mayOrder bool) []Button {
	pick := Button{Label: pickLabel(b), Command: input.Confirm}
	pick.Off = b.Held == none && b.Selected >= len(b.Offers) && !mayOrder
	pick.Lit = b.Held != none || b.Selected < len(b.Offers)
	leave := Button{Label: "Yards", Command: input.Explore, Lit: len(b.Offers) == 0 && !pick.Lit}
	if len(b.Offers) > 0 {
		leave.Label = "Skip"
	}
	back := menuButton
	if b.Held != none {
		back.Label = "Cancel"
	}
	return []Button{back, leave, detailsButton, pick}
}

func pickLabel(b *Between) string {
	if b.Selected < len(b.Offers) {
		labels := map[PrizeSort]string{RecyclePrize: "Recycle", ChutePrize: "Ride"}
		return cmp.Or(labels[b.Offers[b.Selected].Sort], "Take")
	}
	switch {
	case b.Held == none:
		return "Move"
	case b.Held >= len(b.Offers):
		return "Swap"
	case b.Offers[b.Held].Sort == TabPrize:
		return "Fit"
	case b.Offers[b.Held].Enlarges:
		return "Enlarge"
	}
	return "Replace"
}

// composeYards is given the name of any prize that is still waiting.
func (b *between) composeYards(r *runScreen, waiting string, shown *Between) {
	choice := b.view(r).Yard.Choice
	shown.Prompt, shown.Selected = "Choose the next yard.", max(0, b.yard)
	for _, yard := range choice.Next {
		shown.addYard(yard, r.session.HasMet)
	}
	first := shown.Yards[0]
	if len(shown.Yards) == 1 && first.Boss != nil {
		shown.Prompt = first.Boss.Name + " is waiting."
	} else if len(shown.Yards) == 1 {
		shown.Prompt = "This yard is next."
	}
	shown.Changes = shown.Yards[shown.Selected].Prize.Changes
	if b.pointed < len(shown.Topics) {
		shown.Pointed = b.pointed
	}
	shown.Left = leftBehind(shown.Offers)
	shown.Buttons = []Button{
		menuButton,
		{Label: "Cans", Command: input.Explore},
		detailsButton,
		{Label: "Go", Command: input.Confirm, Lit: true},
	}
	if !b.leaving {
		return
	}
	shown.Asking, shown.Prompt = true, fmt.Sprintf("Go on, and leave %s behind?", waiting)
	shown.Buttons[0].Label, shown.Buttons[3].Label = "To the prize", "Leave it"
	if choice.Recycle > 0 {
		shown.Prompt = fmt.Sprintf("Go on, and recycle %s for %d HP?", waiting, choice.Recycle)
		shown.Buttons[3].Label = "Recycle"
		shown.NextHP += choice.Recycle
	}
}

// leftBehind names the offers that going on would lose, or is empty.
func leftBehind(offers []Prize) string {
	var names []string
	for _, o := range offers {
		switch o.Sort {
		case RecyclePrize:
		case LiningPrize:
			names = append(names, "a lining")
		case ChutePrize:
			names = append(names, "the chute")
		default:
			names = append(names, o.Title)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "Leaving " + strings.Join(slices.Compact(names), ", ")
}

// commentary says what a replay's player is about to do.
func (b *between) commentary(shown *Between) string {
	switch {
	case !b.atCans && b.yard == none:
		return "The run stops here."
	case !b.atCans:
		return "On to " + shown.Yards[shown.Selected].Title + "."
	case b.can == none:
		return "The cans go in this order."
	case b.held != none:
		return placing(shown.Offers[b.held], b.can-len(shown.Offers))
	}
	switch taken := shown.Offers[b.can]; taken.Sort {
	case RecyclePrize:
		return "The prize is recycled for " + taken.Title + "."
	case ChutePrize:
		return "Down the chute."
	default:
		return taken.Title + " lines the bin."
	}
}

// placing says what comes of putting a can or a tab in a place.
func placing(taken Prize, place int) string {
	switch change := taken.Changes[place]; change.Sort {
	case Replaced:
		return fmt.Sprintf("%s replaces %s.", taken.Title, change.Before.Title)
	case Enlarged:
		return taken.Title + " becomes large."
	default:
		return fmt.Sprintf("The %s goes on the %s place.", taken.Title, ordinals[place])
	}
}
