// Package seeded makes property tests repeat exactly, unless -rapid.seed says
// otherwise. Tests import it for that effect alone.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // defines the flag
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
