package site_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// exposes waits for the accessibility tree to have some nodes, each given as a role and a name.
func (p tab) exposes(nodes ...string) {
	p.t.Helper()
	until(p.t, func() (string, bool) {
		var tree strings.Builder
		for _, node := range call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
			if !node.Ignored && node.Role != nil && node.Name != nil {
				fmt.Fprintf(&tree, "%s %s", strings.Trim(string(node.Role.Value), `"`), strings.Trim(string(node.Name.Value), `"`))
				for _, property := range node.Properties {
					if property.Name == "live" {
						fmt.Fprintf(&tree, " live=%s", property.Value.Value)
					}
				}
				tree.WriteString("\n")
			}
		}
		for _, node := range nodes {
			if !strings.Contains(tree.String(), node) {
				return fmt.Sprintf("there is no %q in:\n%s", node, &tree), false
			}
		}
		return "", true
	})
}

func TestAScreenReaderCanHearBrowseAndPressTheGame(t *testing.T) {
	const latest, focused = `document.getElementById("speech").lastChild.textContent`, "document.activeElement.textContent"
	p := newVisit(t).newTab().load("?seed=31")
	push := func(label string) {
		p.eval(fmt.Sprintf(`[...document.querySelectorAll("#outline button")].find((b) => b.textContent.startsWith(%q)).focus()`, label))
		p.press(kb.Enter)
	}
	p.exposes("application Bin Day", `log Said lately live="polite"`, "heading Bin Day as text", "button Play Bin Day, normal", "button Settings")
	p.await(latest, "8 gives it as text")

	push("Play Bin Day")
	p.await(latest, "Floor 1 of 9, The Basement. HP 8 of 8.")
	p.await(focused, "Floor 1 of 9")
	p.exposes("heading Danger", "heading Enemies", "heading Bin", "list ", "listitem", "StaticText Next: Fizz.", "button North", "button Go to Door, 3 south 2 west")
	push("East")
	p.sees("Turn 1.")
	p.press(kb.Enter)
	p.await(latest, "Blocked: wall to the east.")
	p.await(focused, "East")

	p.press(kb.Escape, "3")
	p.await(latest, "Next: Fizz. Line of 3")
	p.press("8")
	p.await(focused, "Bin Day as text")
	p.sees("Turn 1.")
	if *pictures != "" {
		p.do(chromedp.EmulateViewport(1280, 720))
		p.settle()
		p.picture("reader")
	}
}
