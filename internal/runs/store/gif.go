package store

import "time"

// SaveGIF gives the player one, beside the screenshots, and says where it is.
func (s *Store) SaveGIF(gif []byte, now time.Time) (path string, err error) {
	err = numbered(now, func(name string) (err error) {
		path, err = s.backend.handOver("screenshots", "best-beat-"+name+".gif", gif)
		return err
	})
	return path, err
}
