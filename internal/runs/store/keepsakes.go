package store

import "time"

// ExportProgress gives the player a file of what they have unlocked, and says where it is.
func (s *Store) ExportProgress(text []byte, now time.Time) (string, error) {
	return s.handOverDated("exports", "progress-", ".toml", text, now)
}

// SaveScreenshot gives the player a PNG, and says where it is.
func (s *Store) SaveScreenshot(png []byte, now time.Time) (string, error) {
	return s.handOverDated("screenshots", "", ".png", png, now)
}

// SaveGIF gives the player one, beside the screenshots, and says where it is.
func (s *Store) SaveGIF(gif []byte, now time.Time) (string, error) {
	return s.handOverDated("screenshots", "best-beat-", ".gif", gif, now)
}

func (s *Store) handOverDated(folder, prefix, suffix string, data []byte, now time.Time) (path string, err error) {
	err = numbered(now, func(date string) (err error) {
		path, err = s.backend.handOver(folder, prefix+date+suffix, data)
		return err
	})
	return path, err
}

// SaveShareLine keeps a line where it can be copied from, and says where.
func (s *Store) SaveShareLine(line string) (string, error) { return s.saveLine("daily.txt", line) }

// SaveCopied keeps the last text that may not have reached the clipboard, and says where.
func (s *Store) SaveCopied(text string) (string, error) { return s.saveLine("copied.txt", text) }

func (s *Store) saveLine(name, line string) (string, error) {
	path := s.backend.path(name)
	return path, s.backend.replace(path, []byte(line+"\n"))
}
