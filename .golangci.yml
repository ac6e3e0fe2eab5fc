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
      ignore-enum-members: FirstOwnTile # a bound, and not a tile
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
          files: ["**/grid/*.go", "**/fov/*.go", "**/pathfind/*.go", "**/dungeon/*.go", "**/mapfile/*.go", "**/turn/*.go", "**/brain/*.go", "**/platformer/*.go", "**/internal/toolkit/textgrid/*.go", "**/internal/toolkit/pasted/*.go", "**/internal/toolkit/raster/*.go", "**/internal/toolkit/saved/*.go", "**/internal/toolkit/tileset/*.go", "**/internal/toolkit/tilefile/*.go", "!$test"]
          list-mode: strict
          allow:
            - github.com/binday-game/binday/internal/toolkit/tilefile
            - github.com/binday-game/binday/internal/toolkit/textgrid
            - github.com/binday-game/binday/internal/toolkit/raster
            - github.com/binday-game/binday/internal/toolkit/tileset
            - github.com/binday-game/binday/internal/toolkit/saved
            - $gostd
            - golang.org/x
            - github.com/binday-game/binday/grid
            - github.com/binday-game/binday/fov
            - github.com/binday-game/binday/pathfind
            - github.com/binday-game/binday/dungeon
            - github.com/binday-game/binday/internal/toolkit/pasted
        pure-rules:
          files: ["**/internal/rules/{game,view,spell,content,terrain,levelgen}/*.go", "**/brain/*.go", "**/platformer/*.go", "**/internal/rules/chute/*.go", "!$test"]
          deny:
            - { pkg: time, desc: the rules read no clock }
            - { pkg: os, desc: the rules touch no files }
            - { pkg: sync, desc: the rules have no goroutines }
        pure-format:
          files: ["**/internal/runs/runfile/*.go", "!$test"]
          deny: [{ pkg: os, desc: the format touches no files }]
        raster:
          files: ["**/internal/toolkit/raster/*.go", "**/internal/toolkit/saved/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
        grid:
          files: ["**/grid/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/saved
            - github.com/binday-game/binday/internal/toolkit/raster
        fov:
          files: ["**/fov/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/saved
            - github.com/binday-game/binday/internal/toolkit/raster
            - github.com/binday-game/binday/grid
        pathfind:
          files: ["**/pathfind/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/saved
            - github.com/binday-game/binday/grid
        dungeon:
          files: ["**/dungeon/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/raster
            - github.com/binday-game/binday/grid
        tileset:
          files: ["**/internal/toolkit/tileset/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/grid
            - github.com/binday-game/binday/dungeon
        recipe:
          files: ["**/internal/toolkit/recipe/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/textgrid
        export:
          files: ["**/internal/toolkit/export/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/recipe
            - github.com/binday-game/binday/internal/toolkit/tileset
            - github.com/binday-game/binday/internal/toolkit/timelapse
        timelapse:
          files: ["**/internal/toolkit/timelapse/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/tileset
        mapfile:
          files: ["**/mapfile/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/textgrid
            - github.com/binday-game/binday/internal/toolkit/tilefile
            - github.com/binday-game/binday/internal/toolkit/tileset
            - github.com/binday-game/binday/grid
            - github.com/binday-game/binday/dungeon
            - github.com/binday-game/binday/internal/toolkit/pasted
        tiled:
          files: ["**/mapfile/tiled/*.go", "**/internal/toolkit/anymap/*.go", "**/internal/toolkit/tally/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - golang.org/x
            - github.com/klauspost/compress/zstd
            - github.com/binday-game/binday/internal/toolkit/tally
            - github.com/binday-game/binday/internal/toolkit/tilefile
            - github.com/binday-game/binday/grid
            - github.com/binday-game/binday/dungeon
            - github.com/binday-game/binday/mapfile
            - github.com/binday-game/binday/internal/toolkit/pasted
        turn:
          files: ["**/turn/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/saved
        brain:
          files: ["**/brain/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/saved
            - github.com/binday-game/binday/grid
        platformer:
          files: ["**/platformer/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/saved
            - github.com/binday-game/binday/grid
        spell:
          files: ["**/internal/rules/spell/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/pasted
        campaign:
          files: ["**/internal/rules/campaign/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/textgrid
            - github.com/binday-game/binday/internal/toolkit/anymap
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/toolkit/pasted
            - github.com/binday-game/binday/internal/toolkit/tomltext
        content:
          files: ["**/internal/rules/content/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/campaign
        terrain:
          files: ["**/internal/rules/terrain/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/content
        view:
          files: ["**/internal/rules/view/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/terrain
        levelgen:
          files: ["**/internal/rules/levelgen/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/terrain
            - github.com/binday-game/binday/internal/rules/view
        game:
          files: ["**/internal/rules/game/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/seedtext
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/terrain
            - github.com/binday-game/binday/internal/rules/levelgen
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
        chute:
          files: ["**/internal/rules/chute/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/textgrid
        run:
          files: ["**/internal/runs/runfile/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/view
        safefile:
          files: ["**/internal/runs/safefile/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/runs/runfile$
        store:
          files: ["**/internal/runs/store/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/tomltext
            - github.com/binday-game/binday/internal/runs/runfile$
            - github.com/binday-game/binday/internal/runs/promise
            - github.com/binday-game/binday/internal/runs/safefile
        gametest:
          files: ["**/internal/testkit/gametest/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/testkit/campaigntest
        route:
          files: ["**/internal/players/route/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
        bot:
          files: ["**/internal/players/bot/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/players/route
        play:
          files: ["**/internal/runs/play/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/runs/runfile$
            - github.com/binday-game/binday/internal/ui/narrate
            - github.com/binday-game/binday/internal/rules/chute
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/players/route
        progress:
          files: ["**/internal/runs/progress/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/runs/runfile$
        unlocks:
          files: ["**/internal/runs/unlocks/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/runs/play
            - github.com/binday-game/binday/internal/runs/progress
            - github.com/binday-game/binday/internal/runs/store
            - github.com/binday-game/binday/internal/toolkit/tomltext
        daily:
          files: ["**/internal/runs/daily/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/game$
        recap:
          files: ["**/internal/runs/recap/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/runs/runfile$
        runlink:
          files: ["**/internal/runs/runlink/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/chute
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/runs/runfile$
            - github.com/binday-game/binday/internal/runs/play
        mods:
          files: ["**/internal/runs/mods/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/runs/store
        demo:
          files: ["**/internal/runs/demo/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/runs/play
        runtest:
          files: ["**/internal/testkit/runtest/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/rules/chute
            - github.com/binday-game/binday/internal/runs/runfile$
            - github.com/binday-game/binday/internal/players/route
            - github.com/binday-game/binday/internal/players/bot
            - github.com/binday-game/binday/internal/runs/play
        coach:
          files: ["**/internal/players/coach/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/runs/runfile$
            - github.com/binday-game/binday/internal/players/bot
            - github.com/binday-game/binday/internal/runs/play
            - github.com/binday-game/binday/internal/ui/narrate
        sim:
          files: ["**/internal/players/sim/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/runs/runfile$
            - github.com/binday-game/binday/internal/players/bot
            - github.com/binday-game/binday/internal/runs/play
        input:
          files: ["**/internal/ui/input/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
        settings:
          files: ["**/internal/ui/settings/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/ui/input
            - github.com/binday-game/binday/internal/toolkit/pasted
            - github.com/binday-game/binday/internal/toolkit/tomltext
        narrate:
          files: ["**/internal/ui/narrate/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/ui/symbol
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
        outlook:
          files: ["**/internal/ui/outlook/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/ui/narrate
        symbol:
          files: ["**/internal/ui/symbol/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/ui/art
        placeable:
          files: ["**/internal/ui/placeable/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/ui/art
            - github.com/binday-game/binday/internal/ui/render/paint
        things:
          files: ["**/internal/ui/things/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/ui/symbol
            - github.com/binday-game/binday/internal/ui/narrate
        soundtrack:
          files: ["**/internal/ui/soundtrack/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/chute
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/runs/play
            - github.com/binday-game/binday/internal/ui/sound$
        screen:
          files: ["**/internal/ui/screen/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/runs/mods
            - github.com/binday-game/binday/internal/runs/runlink
            - github.com/binday-game/binday/internal/runs/progress
            - github.com/binday-game/binday/internal/runs/unlocks
            - github.com/binday-game/binday/internal/ui/outlook
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/ui/symbol
            - github.com/binday-game/binday/internal/ui/things
            - github.com/binday-game/binday/internal/runs/runfile$
            - github.com/binday-game/binday/internal/rules/chute
            - github.com/binday-game/binday/internal/runs/store
            - github.com/binday-game/binday/internal/ui/settings
            - github.com/binday-game/binday/internal/ui/sound
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/players/route
            - github.com/binday-game/binday/internal/players/coach
            - github.com/binday-game/binday/internal/runs/daily
            - github.com/binday-game/binday/internal/runs/demo
            - github.com/binday-game/binday/internal/runs/recap
            - github.com/binday-game/binday/internal/runs/play
            - github.com/binday-game/binday/internal/ui/input
            - github.com/binday-game/binday/internal/ui/narrate
        spoken:
          files: ["**/internal/ui/spoken/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/players/route
            - github.com/binday-game/binday/internal/runs/play
            - github.com/binday-game/binday/internal/ui/input
            - github.com/binday-game/binday/internal/ui/narrate
            - github.com/binday-game/binday/internal/ui/outlook
            - github.com/binday-game/binday/internal/ui/things
            - github.com/binday-game/binday/internal/ui/screen
        art:
          files: ["**/internal/ui/art/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/pasted
        sound:
          files: ["**/internal/ui/sound/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/ui/sound
        render-paint:
          files: ["**/internal/ui/render/paint/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/ui/art
        render-scene:
          files: ["**/internal/ui/render/scene/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/ui/screen
            - github.com/binday-game/binday/internal/ui/art
            - github.com/binday-game/binday/internal/ui/render/paint
        render-scenery:
          files: ["**/internal/ui/render/scenery/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/ui/art
            - github.com/binday-game/binday/internal/ui/render/paint
        render-stage:
          files: ["**/internal/ui/render/stage/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/rules/chute
            - github.com/binday-game/binday/internal/ui/screen
            - github.com/binday-game/binday/internal/ui/art
            - github.com/binday-game/binday/internal/ui/render/paint
        render:
          files: ["**/internal/ui/render/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/ui/outlook
            - github.com/binday-game/binday/internal/ui/symbol
            - github.com/binday-game/binday/internal/ui/things
            - github.com/binday-game/binday/internal/ui/sound
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/runs/play
            - github.com/binday-game/binday/internal/ui/input
            - github.com/binday-game/binday/internal/ui/narrate
            - github.com/binday-game/binday/internal/ui/screen
            - github.com/binday-game/binday/internal/ui/art
            - github.com/binday-game/binday/internal/ui/render/paint
            - github.com/binday-game/binday/internal/ui/render/scene
            - github.com/binday-game/binday/internal/ui/render/scenery
            - github.com/binday-game/binday/internal/ui/render/stage
        tour:
          files: ["**/internal/tools/tour/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/recipe
            - github.com/binday-game/binday/internal/host/movie/gif
            - github.com/binday-game/binday/internal/runs/runlink
            - github.com/binday-game/binday/internal/runs/runfile
            - github.com/binday-game/binday/internal/runs/store
            - github.com/binday-game/binday/internal/runs/play
            - github.com/binday-game/binday/internal/rules/chute
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/players/bot
            - github.com/binday-game/binday/internal/ui/input
            - github.com/binday-game/binday/internal/ui/screen
            - github.com/binday-game/binday/internal/ui/render
            - github.com/binday-game/binday/internal/tools/tour
            - github.com/binday-game/binday/internal/ui/art
        workshop:
          files: ["**/internal/tools/workshop/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/toolkit/
        site:
          files: ["**/internal/tools/site/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/tools/workshop
            - github.com/binday-game/binday/internal/runs/safefile
            - github.com/binday-game/binday/internal/host/ending
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/ui/placeable
            - github.com/binday-game/binday/internal/ui/art
            - github.com/binday-game/binday/internal/ui/render
        host:
          files: ["**/internal/host/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/binday-game/binday/internal/, desc: allow it only if it comes earlier in the order }]
          allow:
            - github.com/binday-game/binday/internal/runs/mods
            - github.com/binday-game/binday/internal/runs/runlink
            - github.com/binday-game/binday/internal/ui/outlook
            - github.com/binday-game/binday/internal/rules/content
            - github.com/binday-game/binday/internal/ui/symbol
            - github.com/binday-game/binday/internal/ui/things
            - github.com/binday-game/binday/internal/runs/play
            - github.com/binday-game/binday/internal/ui/art
            - github.com/binday-game/binday/internal/runs/promise
            - github.com/binday-game/binday/internal/host/speaker
            - github.com/binday-game/binday/internal/host/ending
            - github.com/binday-game/binday/internal/runs/safefile
            - github.com/binday-game/binday/internal/host/movie/gif
            - github.com/binday-game/binday/internal/ui/spoken
            - github.com/binday-game/binday/internal/rules/spell
            - github.com/binday-game/binday/internal/rules/chute
            - github.com/binday-game/binday/internal/ui/settings
            - github.com/binday-game/binday/internal/rules/view
            - github.com/binday-game/binday/internal/rules/campaign
            - github.com/binday-game/binday/internal/rules/game$
            - github.com/binday-game/binday/internal/ui/input
            - github.com/binday-game/binday/internal/ui/narrate
            - github.com/binday-game/binday/internal/ui/screen
            - github.com/binday-game/binday/internal/ui/render
            - github.com/binday-game/binday/internal/ui/sound

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/binday-game/binday]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
