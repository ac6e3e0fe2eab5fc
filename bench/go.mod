module github.com/binday-game/binday/bench

go 1.26.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/binday-game/binday v0.0.0
)

replace github.com/binday-game/binday => ..
