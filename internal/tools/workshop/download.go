package workshop

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"time"

	"github.com/binday-game/binday/internal/toolkit/export"
)

func (r request) stem() string {
	origin := r.plan.Origin()
	return fmt.Sprintf("%s-%d", origin.Generator, origin.Seed)
}

func (r request) fileName() string { return r.stem() + cmp.Or(r.format.Extension, "."+r.format.Name) }

// download zips a format of several files, since a browser would rename a second copy
// of one, and the map would then refer to the first.
func (b *Bench) download(r request, send func(Reply)) error {
	job, err := r.format.Prepare(r.size, export.Request{Path: r.fileName()})
	if err != nil {
		return err
	}
	job.Plan, job.Origin, job.Classes = r.plan, r.plan.Origin(), b.classes
	if job.Level, _, err = r.plan.Make(); err != nil {
		return err
	}
	files, err := job.Files()
	if err != nil {
		return err
	}
	file := files[0]
	if len(files) > 1 {
		file.Path = r.stem() + ".zip"
		if file.Content, err = zipped(files); err != nil {
			return err
		}
	}
	send(Reply{File: file.Path, Data: file.Content})
	return nil
}

func zipped(files []export.File) ([]byte, error) {
	var whole bytes.Buffer
	archive := zip.NewWriter(&whole)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Path, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(file.Content); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return whole.Bytes(), err
}
