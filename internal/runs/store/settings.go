package store

// SettingsName is the name of the settings file, for messages.
const SettingsName = "settings.toml"

// Settings returns up to some bytes of the settings file, or none if there is no file.
func (s *Store) Settings(most int64) ([]byte, error) { return s.readIfThere(SettingsName, most) }

// SaveSettings replaces the settings file, whole or not at all.
func (s *Store) SaveSettings(text []byte) error {
	return s.backend.replace(s.backend.path(SettingsName), text)
}
