package e2e

import "testing"

func TestInTmuxSavingAMapShowsItsFaultOrRestartsIt(t *testing.T) {
	s := installInShell(t)
	s.write("floor.txt", "#######/#@...>#/#######")
	s.keys("binday --terminal --campaign classic --map floor.txt", "Enter")
	s.expect("► Play Classic")
	s.keys("Enter", "Right")
	s.write("floor.txt", "#######/#....>#/#######")
	s.expect("The mod has a fault")
	s.write("floor.txt", "#######/#@b+.>#/#######")
	s.expect("##@ b ++")
	s.keys("Escape")
	s.expect("Back to your run")
	s.keys("C-c") // or it may still be writing as its folder is removed
	s.awaitPrompt()
}
