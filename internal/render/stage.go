package render

import "github.com/binday-game/binday/internal/screen"

func (r *Renderer) drawStage(*screen.Frame) {}
