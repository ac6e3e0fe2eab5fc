package site

import (
	"fmt"
	"net/http"
	"os"
)

// Handler serves a built folder as a plain web host would, and follows no link out
// of it.
func Handler(folder string) (http.Handler, error) {
	root, err := os.OpenRoot(folder)
	if err == nil {
		_, err = root.Stat(indexName)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a built site, so run build first: %w", folder, err)
	}
	files := http.FileServerFS(root.FS())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a rebuild shows
		files.ServeHTTP(w, r)
	}), nil
}
