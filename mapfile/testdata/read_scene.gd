# Loads the main scene in Godot 3, and writes what it finds to report.json.
extends SceneTree

var map
var frames = 0


func _initialize():
	var scene = load(ProjectSettings.get_setting("application/run/main_scene"))
	if scene == null:
		quit(1)
		return
	map = scene.instance()
	root.add_child(map)


func _iteration(_delta):
	# Shapes reach the physics world a frame after they enter the tree.
	frames += 1
	if map == null or frames != 3:
		return
	var report = {"seed": map.get_meta("seed"), "cells": [], "markers": []}
	var terrain = map.get_node("Terrain")
	var space = map.get_world_2d().direct_space_state
	for cell in terrain.get_used_cells():
		report.cells.append(read_cell(terrain, space, cell))
	for marker in map.get_node("Doors").get_children() + map.get_node("Objects").get_children():
		report.markers.append(read_marker(marker))
	var texture = terrain.tile_set.tile_get_texture(0)
	report.texture = texture.resource_path
	if "::" in texture.resource_path:
		report.pixels = Marshalls.raw_to_base64(texture.get_data().get_data())
	var file = File.new()
	file.open("res://report.json", File.WRITE)
	file.store_string(JSON.print(report))
	file.close()
	print("SCENE READ")
	quit()


func read_cell(terrain, space, cell):
	var id = terrain.get_cellv(cell)
	var region = terrain.tile_set.tile_get_region(id)
	var read = {"x": cell.x, "y": cell.y, "solid": 0, "rooms": 0}
	read.name = terrain.tile_set.tile_get_name(id)
	read.region = {"x": region.position.x, "y": region.position.y}
	for corner in [Vector2(1, 1), Vector2(15, 1), Vector2(1, 15), Vector2(15, 15)]:
		var point = terrain.map_to_world(cell) + corner
		read.solid += space.intersect_point(point).size()
		read.rooms += space.intersect_point(point, 32, [], 1, false, true).size()
	return read


func read_marker(marker):
	var kind = marker.get_meta("kind")
	return {
		"name": marker.name,
		"kind": kind,
		"grouped": marker.is_in_group(kind),
		"at": {"x": marker.global_position.x, "y": marker.global_position.y},
		"properties": marker.get_meta("properties"),
	}
