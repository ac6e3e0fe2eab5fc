version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - forbidigo
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^rand\.(Int|Uint|Float|N$|Perm|Shuffle|Norm|Exp)
          msg: draw from a seeded stream
    gocognit:
      min-complexity: 35
    misspell:
      locale: UK
      mode: restricted
    # A package imports only those before it: see docs/architecture.md.
    depguard:
      rules:
        toolkit:
          files: ["**/grid/*.go", "**/fov/*.go", "**/pathfind/*.go", "**/dungeon/*.go", "**/mapfile/*.go", "**/turn/*.go", "**/brain/*.go", "**/platformer/*.go", "**/internal/textgrid/*.go", "**/internal/raster/*.go", "**/internal/tileset/*.go", "!$test"]
          list-mode: strict
          allow:
            - github.com/binday-game/binday/internal/textgrid
            - github.com/binday-game/binday/internal/raster
            - github.com/binday-game/binday/internal/tileset
            - $gostd
            - golang.org/x
            - github.com/binday-game/binday/grid
            - github.com/binday-game/binday/fov
            - github.com/binday-game/binday/pathfind
            - github.com/binday-game/binday/dungeon
        pure-rules:
          files: ["**/internal/game/*.go", "**/internal/view/*.go", "**/internal/spell/*.go", "**/brain/*.go", "**/platformer/*.go", "**/internal/chute/*.go", "!$test"]
          deny:
            - { pkg: time, desc: the rules read no clock }
            - { pkg: os, desc: the rules touch no files }
            - { pkg: sync, desc: the rules have no goroutines }
        pure-format:
          files: ["**/internal/run/*.go", "!$test"]
          deny: [{ pkg: os, desc: the format touches no files }]
        raster:
          files: ["**/internal/raster/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
        grid:
          files: ["**/grid/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/raster
        fov:
          files: ["**/fov/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/raster
            - github.com/binday-game/binday/grid
        pathfind:
          files: ["**/pathfind/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/grid
        dungeon:
          files: ["**/dungeon/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/raster
            - github.com/binday-game/binday/grid
        tileset:
          files: ["**/internal/tileset/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/grid
            - github.com/binday-game/binday/dungeon
        timelapse:
          files: ["**/internal/timelapse/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/tileset
        mapfile:
          files: ["**/mapfile/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/textgrid
            - github.com/binday-game/binday/internal/tileset
            - github.com/binday-game/binday/grid
            - github.com/binday-game/binday/dungeon
        turn:
          files: ["**/turn/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
        brain:
          files: ["**/brain/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/grid
        platformer:
          files: ["**/platformer/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/grid
        spell:
          files: ["**/internal/spell/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
        view:
          files: ["**/internal/view/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/spell
        campaign:
          files: ["**/internal/campaign/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/spell
            - github.com/binday-game/binday/internal/view
        game:
          files: ["**/internal/game/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/spell
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
        chute:
          files: ["**/internal/chute/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/textgrid
        run:
          files: ["**/internal/run/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/view
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/run$
            - github.com/binday-game/binday/internal/promise
        gametest:
          files: ["**/internal/gametest/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/game$
        route:
          files: ["**/internal/route/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
        bot:
          files: ["**/internal/bot/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/game$
            - github.com/binday-game/binday/internal/route
        play:
          files: ["**/internal/play/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/run$
            - github.com/binday-game/binday/internal/narrate
            - github.com/binday-game/binday/internal/chute
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/game$
            - github.com/binday-game/binday/internal/route
        runtest:
          files: ["**/internal/runtest/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/game$
            - github.com/binday-game/binday/internal/chute
            - github.com/binday-game/binday/internal/run$
            - github.com/binday-game/binday/internal/route
            - github.com/binday-game/binday/internal/bot
            - github.com/binday-game/binday/internal/play
        sim:
          files: ["**/internal/sim/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/game$
            - github.com/binday-game/binday/internal/run$
            - github.com/binday-game/binday/internal/bot
            - github.com/binday-game/binday/internal/play
        input:
          files: ["**/internal/input/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
        settings:
          files: ["**/internal/settings/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/input
        narrate:
          files: ["**/internal/narrate/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/spell
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
        soundtrack:
          files: ["**/internal/soundtrack/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/chute
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/play
            - github.com/binday-game/binday/internal/sound$
        screen:
          files: ["**/internal/screen/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/run$
            - github.com/binday-game/binday/internal/chute
            - github.com/binday-game/binday/internal/store
            - github.com/binday-game/binday/internal/settings
            - github.com/binday-game/binday/internal/sound
            - github.com/binday-game/binday/internal/spell
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/game$
            - github.com/binday-game/binday/internal/route
            - github.com/binday-game/binday/internal/play
            - github.com/binday-game/binday/internal/input
            - github.com/binday-game/binday/internal/narrate
        art:
          files: ["**/internal/art/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
        sound:
          files: ["**/internal/sound/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/sound
        render:
          files: ["**/internal/render/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/chute
            - github.com/binday-game/binday/internal/sound
            - github.com/binday-game/binday/internal/spell
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/play
            - github.com/binday-game/binday/internal/input
            - github.com/binday-game/binday/internal/narrate
            - github.com/binday-game/binday/internal/screen
            - github.com/binday-game/binday/internal/art
        tour:
          files: ["**/internal/tour/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/store
            - github.com/binday-game/binday/internal/play
            - github.com/binday-game/binday/internal/chute
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/game$
            - github.com/binday-game/binday/internal/bot
            - github.com/binday-game/binday/internal/input
            - github.com/binday-game/binday/internal/screen
            - github.com/binday-game/binday/internal/render
            - github.com/binday-game/binday/internal/tour
            - github.com/binday-game/binday/internal/art
        site:
          files: ["**/internal/site/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/art
            - github.com/binday-game/binday/internal/render
        host:
          files: ["**/internal/host/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/play
            - github.com/binday-game/binday/internal/art
            - github.com/binday-game/binday/internal/promise
            - github.com/binday-game/binday/internal/host/speaker
            - github.com/binday-game/binday/internal/spell
            - github.com/binday-game/binday/internal/chute
            - github.com/binday-game/binday/internal/settings
            - github.com/binday-game/binday/internal/view
            - github.com/binday-game/binday/internal/campaign
            - github.com/binday-game/binday/internal/game$
            - github.com/binday-game/binday/internal/input
            - github.com/binday-game/binday/internal/narrate
            - github.com/binday-game/binday/internal/screen
            - github.com/binday-game/binday/internal/render
            - github.com/binday-game/binday/internal/sound

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/binday-game/binday]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
