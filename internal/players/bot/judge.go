package bot

import "github.com/binday-game/binday/internal/rules/game"

// Judge returns what a position is worth to a bot that means to win the fight.
func Judge(s game.Guess) int { return fighting(2)(s) }
