package narrate

import "testing"

func TestANameInAnyLanguageGetsItsCapitalAndArticle(t *testing.T) {
	for name, want := range map[string][2]string{
		"archer": {"Archer", "an"}, "gum": {"Gum", "a"}, "": {"", "a"}, `"x" key`: {`"x" key`, "a"},
		"écureuil": {"Écureuil", "an"}, "e\u0301cureuil": {"E\u0301cureuil", "an"}, "ørn": {"Ørn", "an"},
		"żuk": {"Żuk", "a"}, "ışık": {"Işık", "an"}, "i\u0307blis": {"I\u0307blis", "an"}, "ǆin": {"ǅin", "a"},
		"άλογο": {"Άλογο", "an"}, "λύκος": {"Λύκος", "a"},
		"орк": {"Орк", "an"}, "ёж": {"Ёж", "a"}, "йети": {"Йети", "a"}, "їжак": {"Їжак", "a"},
		"¡olé!": {"¡Olé!", "an"}, "« ogre »": {"« Ogre »", "an"}, "«": {"«", "a"},
		"მგელი": {"მგელი", "a"}, // Georgian has no capitals in running text
	} {
		if Capital(name) != want[0] || an(name) != want[1]+" "+name {
			t.Errorf("got %q and %q, want %q", Capital(name), an(name), want)
		}
	}
}
