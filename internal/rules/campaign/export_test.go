package campaign

import "io"

// Check is [Read], with the warnings that [Load] gives.
func Check(r io.Reader, filename string, art *Art) (c *Campaign, warnings []error, err error) {
	return reader{art: art}.check(r, &tomlFile{filename: filename})
}
