// An extension for Tiled. It paints a floor with Tiled's own layers, tiles and objects, as a
// plan's characters say, so that "tiled --export-map tmx floor.plan floor.tmx" saves that map.
tiled.registerMapFormat("plan", {
	name: "Plan",
	extension: "plan",
	read: function (fileName) {
		const rows = new TextFile(fileName).readAll().trim().split("\n");
		const classes = { "@": "start", ">": "ladder", "m": "moth" };
		const tileset = new Tileset("mine");
		tileset.setTileSize(16, 16);
		tileset.image = fileName.replace(/[^\/]*$/, "tiles.png");

		const map = new TileMap();
		map.setSize(rows[0].length, rows.length);
		map.setTileSize(16, 16);
		map.layerDataFormat = TileMap.Base64Zlib;
		map.addTileset(tileset);
		const ground = new TileLayer("Ground"), walls = new TileLayer("Walls"), things = new ObjectGroup("Things");
		[ground, walls, things].forEach(layer => map.addLayer(layer));

		const onGround = ground.edit(), onWalls = walls.edit();
		rows.forEach((row, y) => row.split("").forEach((glyph, x) => {
			onGround.setTile(x, y, tileset.tile(0));
			if (glyph === "#") {
				onWalls.setTile(x, y, tileset.tile(1));
			} else if (classes[glyph]) {
				const object = new MapObject();
				object.type = classes[glyph];
				object.x = 16 * x + 1; // a little off the grid, as a mouse leaves it
				object.y = 16 * y - 1;
				object.width = object.height = 16;
				things.addObject(object);
			}
		}));
		onGround.apply();
		onWalls.apply();
		return map;
	},
});
