package settings_test

import (
	"fmt"
	"testing"

	"github.com/binday-game/binday/internal/ui/input"
	"github.com/binday-game/binday/internal/ui/settings"
)

func TestAFileThatUsesAQuestionsKeyKeepsItWithNoConflict(t *testing.T) {
	for digit := '1'; digit <= '8'; digit++ {
		key := input.Key{Code: "Digit" + string(digit)}
		for _, name := range []string{string(digit), key.Code} {
			s, conflicts, err := settings.Read(fmt.Appendf(nil, "version = 1\n[keys]\ncounter = [%q]", name))
			if got := s.Bindings.Intent(key, digit).Command; err != nil || conflicts != nil || got != input.Counter {
				t.Errorf("%s gives command %d, %v, %v", name, got, conflicts, err)
			}
			if left := s.Bindings.Names(input.ByKeys, input.AskEnemies+input.Command(digit-'1'), 0); len(left) > 0 {
				t.Errorf("with %s taken, its question still claims %v", name, left)
			}
		}
	}
}

func TestAQuestionKeepsTheKeyThatTheFileGivesIt(t *testing.T) {
	s, conflicts, err := settings.Read([]byte("version = 1\n[keys]\nsay_bin = [\"b\"]\ncounter = [\"b\"]"))
	if got := s.Bindings.Intent(input.Key{Code: "KeyB"}, 'b').Command; err != nil || len(conflicts) != 1 || got != input.AskBin {
		t.Errorf("command %d, %v, %v", got, conflicts, err)
	}
}

func TestAFileThatUsesRewindsKeyOrButtonKeepsItWithNoConflict(t *testing.T) {
	for _, name := range []string{"z", "KeyZ", "u", "KeyU"} {
		file := fmt.Appendf(nil, "version = 1\n[keys]\ncounter = [%q]\n[buttons]\nface = [\"L3\"]", name)
		s, conflicts, err := settings.Read(file)
		if err != nil || conflicts != nil {
			t.Errorf("%s gives %v, %v", name, conflicts, err)
		}
		keys, buttons := s.Bindings.Names(input.ByKeys, input.Rewind, 0), s.Bindings.Names(input.ByPad, input.Rewind, 0)
		if len(keys) != 1 || input.Caption(keys[0]) == input.Caption(name) || len(buttons) > 0 {
			t.Errorf("with %s and L3 taken, rewind has %v and %v", name, keys, buttons)
		}
	}
}
