# Loads the main scene in Godot 3, and writes what it finds to report.json.
extends SceneTree

var map
var frames = 0
var report = {"cells": [], "markers": [], "path": [], "entered": []}


func _initialize():
	var scene = load(ProjectSettings.get_setting("application/run/main_scene"))
	if scene == null:
		quit(1)
		return
	map = scene.instance()
	for room in map.get_node("Rooms").get_children():
		room.connect("body_entered", self, "note_entry", [room])
	root.add_child(map)


func note_entry(body, room):
	report.entered.append(body.name + " in " + room.name)


# A body with Godot's default layers, as a new game's player has.
func add_player():
	var shape = CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = 6
	var player = KinematicBody2D.new()
	player.name = "Player"
	player.position = map.get_node("Objects/Start").position
	player.add_child(shape)
	map.add_child(player)


func _iteration(_delta):
	# Shapes reach the physics world a frame after they enter the tree.
	frames += 1
	if map == null:
		return
	if frames == 3:
		read_map()
		add_player()
	elif frames == 7:
		write_report()


func read_map():
	report.seed = map.get_meta("seed")
	var start = map.get_node("Objects/Start").position
	for point in map.get_simple_path(start, map.get_node("Objects/Exit").position, false):
		report.path.append(read_point(point))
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


func write_report():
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
	read.region = read_point(region.position)
	read.navigable = terrain.tile_set.tile_get_navigation_polygon(id) != null
	var occluder = terrain.tile_set.tile_get_light_occluder(id)
	if occluder != null:
		read.shadow = {"min": read_point(occluder.polygon[0]), "max": read_point(occluder.polygon[2])}
	for corner in [Vector2(1, 1), Vector2(15, 1), Vector2(1, 15), Vector2(15, 15)]:
		var point = terrain.map_to_world(cell) + corner
		read.solid += space.intersect_point(point).size()
		read.rooms += space.intersect_point(point, 32, [], 1, false, true).size()
	return read


func read_point(point):
	return {"x": point.x, "y": point.y}


func read_marker(marker):
	var kind = marker.get_meta("kind")
	return {
		"name": marker.name,
		"kind": kind,
		"grouped": marker.is_in_group(kind),
		"at": read_point(marker.global_position),
		"properties": marker.get_meta("properties"),
	}
