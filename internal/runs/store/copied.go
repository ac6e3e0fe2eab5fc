package store

// SaveCopied keeps the last text that may not have reached the clipboard, and says where.
func (s *Store) SaveCopied(text string) (path string, err error) {
	path = s.backend.path("copied.txt")
	return path, s.backend.replace(path, []byte(text+"\n"))
}
