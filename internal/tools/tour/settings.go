package tour

import (
	"github.com/binday-game/binday/grid"
	"github.com/binday-game/binday/internal/ui/input"
)

// settings looks at every page of them, and changes nothing.
func (v visit) settings() {
	device := v.Frame().Device
	v.Choose("Settings")
	v.shoot("settings", 0)
	v.Choose("Sound")
	v.Press(input.Mute)
	v.shoot("sound", 0)
	v.Press(input.Mute, input.Back)
	v.Choose("Picture")
	v.shoot("picture", 0)
	v.Press(input.Back)
	v.Choose("Gamepad")
	v.Move(grid.West)
	v.shoot("buttons", 0)
	v.Press(input.Back)
	v.Choose("Keys")
	v.shoot("keys", 0)
	v.Choose("Wait, jump")
	v.shoot("rebind", 0)
	v.Handle(v.Bindings().Intent(input.Key{Code: "KeyC"}, 'c'))
	v.Handle(input.Intent{From: input.Source{Device: device}})
	v.shoot("conflict", 0)
	v.Press(input.Back, input.Back, input.Back)
}
