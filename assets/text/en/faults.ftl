# Faults in files. English is also what the command line and its JSON say.
# A `$fault` is another whole message, and so is a `$cause`. `$said` is what a parser or the system said, in English.
# Words in backquotes are spelt as files spell them, and stay as they are.

## What is added to another fault

fault-with-guess = { $fault }; did you mean `{ $meant }`?
fault-with-place = { $file }:{ $line }:{ $column }: { $fault }
fault-in-english = { $words }
# Another language gets this as `$said`, in place of the English. English itself never shows it.
fault-gloss = { $kind }

## Files

fault-of-system = { $kind ->
       *[other] { $said }
    }
fault-none = { $file }: no faults
fault-encoding = cannot tell this file's encoding: it is not UTF-8, nor UTF-16 with a byte order mark
    .hint = save it again as UTF-8
fault-file-large = the file is larger than the limit of { $most } MiB
fault-unreadable = cannot read it: { $cause }
fault-not-ordinary = this is not an ordinary file
fault-changed-elsewhere = something else has changed { $file }
fault-not-written = cannot write { $file }: { $cause }

## Files in the editor

fault-by-hand = pack.toml is written in a way that the editor cannot follow, so change it in a text editor
fault-edit-map = the editor opens only `.level` files
    .hint = make one from this map with `kado convert IN OUT.level`
fault-edit-other = { fault-edit-map }
    .hint = end the name in `.level`; `kado convert` makes one from a Tiled or Pyxel map

## A level's text

fault-header-full = the header is past the limit of { $most } keys
fault-header-line = this header line is not `key: value`
    .hint = the grid goes below the line of dashes, and a comment starts with `;`
fault-glyph-twice = the glyph `{ $glyph }` is defined twice
    .hint = line { $line } defines it too: give one of them another character
fault-second-dashes = a second line of dashes
    .hint = keep only the one between the header and the grid
fault-key-in-grid = the header key `{ $key }` has no line of dashes after it
    .hint = put `---` on a line of its own between the header and the grid
fault-tab = a tab in the grid
    .hint = editors draw tabs at different widths; use dots or spaces
advice-coin = a coin is the letter `O`
advice-floor = a one-way floor is `=`, and solid ground is `#`
advice-comment = a comment needs a line of its own
advice-dashes = a header needs a line of dashes, `---`, after it
advice-glyphs = a `glyph` line in the header can give it a meaning; without one the glyphs are { $glyphs }
fault-unknown-glyph = unknown glyph `{ $glyph }` (U+{ $code })
fault-bad-glyph = `{ $glyph }` cannot be a glyph
    .hint = use one printable character, but not a space, `.`, `-`, `;`, `:` or `=`
fault-no-kind = this glyph has no kind
    .hint = a legend line looks like `glyph !: switch channel=red time=4`
fault-property-twice = `{ $name }` is set twice
    .hint = keep one of them
fault-not-setting = `{ $text }` is not `property=value`
    .hint = a value with spaces needs quotes: text="Mind the gap."
fault-no-value = `{ $name }` has no value
    .hint = { fault-no-kind.hint }
fault-open-quote = this quote is never closed
    .hint = end the value with `"`, and write one inside it as `\"`
fault-unknown-key = unknown header key `{ $key }`
    .hint = the keys are { $keys }, and `name-` with any language's code
fault-no-edition = there is no edition of the rules called `{ $name }`
    .hint = use one of { $choices }
fault-no-move = there is no move called `{ $name }`
    .hint = use one of { $choices }
fault-header-number = `{ $value }` is not a value for `{ $name }`
    .hint = use a whole number from 1 to { $most }
fault-no-theme = there is no theme called `{ $name }`
    .hint = use one of { $choices }, or give the pack a folder under `themes/`
fault-no-tune = there is no tune called `{ $name }`
    .hint = use one of { $choices }, or give the pack a score under `music/`
advice-no-properties = it has no properties
advice-only-property = its only property is `{ $only }`
advice-properties = its properties are { $names }
fault-no-property = `{ $kind }` has no property called `{ $name }`
fault-unknown-kind = there is no kind called `{ $name }`
    .hint = the nearest is `{ $nearest }`
fault-many-properties = this is past the limit of { $most } properties
    .hint = put the translations in the pack's Fluent files
fault-bad-value = `{ $value }` is not a value for `{ $name }`
advice-count = use a whole number from { $least } to { $most }
advice-pixels = use a whole number from { $least } to { $most } px
advice-speed = use a whole number from { $least } to { $most } px a second
advice-tiles = use a whole number from { $least } to { $most } tiles
advice-seconds = use { $least } to { $most } seconds
advice-flag = use true or false
advice-choice = use one of { $choices }
advice-name = use a name within the limit of { $most } characters
advice-text = use a text within the limit of { $most } characters

## A level's checks

fault-key-twice = `{ $key }` is set twice
    .hint = the last value counts
fault-idle-gift = the hero has this gift's move from the start
    .hint = put `without: { $name }` in the header
fault-unused-glyph = the glyph `{ $glyph }` is not used
    .hint = put it in the grid, or delete this line
fault-level-wide = the level is { $width } tiles wide, past the limit of { $most } tiles a side
    .hint = split the level into several
fault-level-tall = the level is { $height } tiles tall, past the limit of { $most } tiles a side
    .hint = { fault-level-wide.hint }
fault-level-large = the level has { $width }×{ $height } tiles, past the limit of { $most } tiles
    .hint = { fault-level-wide.hint }
fault-many-actors = the level is past the limit of { $most } actors and items
    .hint = { fault-level-wide.hint }
fault-many-blocks = the level is past the limit of { $most } blocks, doors and moving walls
    .hint = { fault-level-wide.hint }
fault-no-start = the level has no `P`
    .hint = put a `P` where the player starts
fault-no-goal = the level has no `G`
    .hint = put a `G` where the level ends
fault-second-start = a second `P`
    .hint = a level has exactly one start
fault-start-in-spikes = the player would start in spikes
    .hint = leave an empty tile between `P` and spikes
fault-start-over-spikes = the player would fall from the start onto spikes, again after each death
    .hint = put `P` over a floor without spikes, and not on a door or a gate
fault-checkpoint = this checkpoint will not work: the player has no safe place to come back to
    .hint = give it 2×2 tiles of room, on a floor without spikes
fault-no-room = `{ $glyph }` ({ $kind }) does not fit here
    .hint = its hitbox is { $side }×{ $side } px and stands on this tile's bottom edge: clear the tiles above and beside it
fault-lone-track = no moving wall touches this track
    .hint = put a rectangle of `M` at one end
fault-many-channels = the level is past the limit of { $most } channels
    .hint = let some switches share a channel
fault-unswitched = nothing switches this { $kind }
    .hint = add a switch with `channel={ $channel }`
fault-warp-room = the player does not fit at this warp
    .hint = give it 2×2 tiles of room
fault-warp-crossed = a moving wall passes through this warp
    .hint = move one of them
fault-no-partner = the warp `{ $pair }` has no partner
    .hint = exactly two warps share each `pair`
fault-third-warp = the warp `{ $pair }` has more than one partner
    .hint = { fault-no-partner.hint }
fault-slope-floats = this slope floats
    .hint = put `#` under each of its tiles
fault-slope-gap = this slope does not join the tile beside it
    .hint = each `/` or `\` is one row further up or down, and gentle slopes come in pairs: `12` and `34`
fault-wall-shape = this { $kind ->
        [moving-wall] moving wall
       *[other] { $kind }
    } is not a rectangle
    .hint = touching tiles of it are one wall
fault-no-track = this { $kind ->
        [moving-wall] moving wall
       *[other] { $kind }
    } has no track
    .hint = draw its path with `+`, starting next to it
fault-shared-track = two moving walls share this track
    .hint = leave a tile between a track and any other wall
fault-fork = the track forks here
    .hint = a track is one line of `+`, one tile thick
fault-long-track = this track is past the limit of { $most } tiles
    .hint = split it between several walls
fault-track-touches = the track touches its wall here too
    .hint = let it touch at one end, or at both ends for a loop

## Replays

fault-replay-level = this replay was recorded on a different level: its hash is { $recorded }, and the level's is { $own }
    .hint = record it again, or delete its `level:` line to play it anyway
fault-replay-long = the replay is past the limit of { $most } ticks (24 hours)
fault-replay-version = this is version { $version } of the replay format, and Kado reads version { $known }
    .hint = it may come from a newer Kado: update the game to play it
fault-not-replay = this is not a replay
    .hint = a replay starts with the line `{ $format } { $version }`
fault-replay-ticks = `{ $part }` is not a number of ticks
    .hint = a line is ticks and then buttons, such as `30 RJ`
fault-replay-no-buttons = this line has no buttons
    .hint = write `-` for none
fault-replay-button = unknown button `{ $part }`
    .hint = the buttons are L R U D, J jump, A attack, X dash, Q retry, and - for none
fault-replay-hash = `{ $part }` is not a level's hash
    .hint = a hash is 16 hexadecimal digits
fault-replay-rules = Kado does not have version `{ $part }` of the rules
    .hint = { fault-replay-version.hint }
fault-replay-assist = unknown assist `{ $part }`
    .hint = the assists are invincible and endless-dashes
fault-replay-unfinished = this replay does not reach the goal within an hour
fault-run-version = this is not a long run that this version of Kado reads
    .hint = a long run starts with the line `{ $format } { $version }`
fault-run-stray = expected `leg:` and the name of a level
fault-run-empty = this long run has no legs
fault-run-level = the level that the leg `{ $name }` holds has a fault: { $cause }
fault-run-unknown = { $pack } has no level `{ $name }`
    .hint = name the run's pack first: kado replay PACK RUN
fault-run-other-level = no leg of this long run was recorded on this level
fault-ghost-unused = this ghost is ignored: it does not finish the level as it is now, without assists
    .hint = record it again, or the level has no medals

## Any map

fault-empty-folder = this folder holds no levels
    .hint = a level's name ends in `.level`, `.tmx`, `.tmj` or `.ldtk`
fault-no-rows = the level has no rows, so there is nothing to convert
fault-is-tileset = this is a tileset, not a map
    .hint = a Tiled map's name ends in `.tmx` or `.tmj`
fault-is-zip = this is a pack in a zip, not a single level
    .hint = `kado play` takes the zip as it is. For one of its levels, unpack it
fault-is-template = this is a template, not a map
    .hint = { fault-is-tileset.hint }
fault-foreign = this map is not drawn with Kado's tiles: make a level of it with `kado convert IN OUT --solid SET`
    .hint = a set looks like { $example }; without --solid, `convert` lists the tiles
fault-many-tiles = the map is past the limit of { $most } different tiles
fault-idle-set = the map uses no tile of the set given to { $flag }
    .hint = `kado convert` without --solid lists the tiles that it uses
advice-scale = that is with --scale { $scale }: use a smaller one
fault-header-would-fill = the header would be past the limit of { $most } keys
fault-slow-unpacking = unpacking the data is past the limit of { $seconds } s

## Pyxel

fault-zip-entries = the zip is past the limit of { $most } entries
fault-pyxel-old = this file has an older format version, from before Pyxel 2.0
    .hint = open it in Pyxel 2.0 and save it again
fault-not-pyxel = this zip holds no `{ $file }`, so it is not a Pyxel resource file
fault-pyxel-large = `{ $file }` unpacks past the limit of { $most } MiB
fault-pyxel-damaged = cannot unpack this Pyxel file: { $said }
    .hint = a `.pyxres` file is a zip, and this one is cut short, damaged or something else
fault-tilemap-empty = tilemap { $index } has no data, or a row without any
fault-tilemap-rows = tilemap { $index } has { $rows } rows, but its height is { $height }
fault-tilemap-row = tilemap { $index } has more tiles in row { $row } than its width of { $width }
fault-no-tilemap = there is no tilemap { $index }
advice-no-tilemaps = this file has no tilemaps
advice-tilemaps = --tilemap takes 0 to { $last } for this file
fault-pyxel-older = this file has Pyxel's format version { $version }, which is older than any that Kado reads
    .hint = Kado reads versions { $first } to { $last }
fault-pyxel-newer = this file has Pyxel's format version { $version }, which is newer than any that Kado reads
    .hint = Kado reads versions { $first } to { $last }
fault-table-large = a table of `{ $file }` is past the limit of { $most } MiB
fault-table-keys = a table of `{ $file }` is past the limit of { $most } keys
fault-table-deep = a table of `{ $file }` is past the limit of { $most } levels of nesting
fault-pyxel-syntax = line { $line } of `{ $file }` cannot be read: { $said }

## XML and JSON

fault-file-empty = the file is empty
fault-cut-short = the file ends too early: it is truncated
fault-not-tiled = this is not a Tiled file: it is neither XML nor a JSON object
fault-field-missing = `{ $name }` is missing
fault-bad-xml = this is not well-formed XML: { $said }
fault-many-tags = the file is past the limit of { $most } XML tags
    .hint = in Tiled's map properties, set the tile layer format to CSV or Base64
fault-many-attributes = the file is past the limit of { $most } XML attributes
    .hint = { fault-many-tags.hint }
fault-entities = a DOCTYPE that declares entities is refused: entity expansion could pass any limit
fault-deep = the file is past the limit of { $most } levels of nesting
fault-tag-attributes = the file is past the limit of { $most } attributes in a tag
fault-many-namespaces = the file is past the limit of { $most } XML namespaces
fault-bad-json = this is not well-formed JSON: { $said }
fault-many-numbers = the file is past the limit of { $most } tiles in all layers together
fault-many-values = the file is past the limit of { $most } JSON values

## Tiled

fault-many-keys = the file is past the limit of { $most } header keys
fault-record-damaged = the property `{ $name }` is damaged, so comments, characters and the order of keys are lost
    .hint = delete it
fault-class-left-out = the property `{ $name }` is a class, and is left out
    .hint = { fault-class.hint }
fault-not-a-key = the property `{ $name }` cannot be a header key, and is left out
    .hint = a key has no `:` or `=`, and does not start with `;`; in a map, objects make the legend
fault-class = the property `{ $name }` is a class, which Kado cannot read
    .hint = make it a string, a number, a bool or a list
fault-many-things = the file is past the limit of { $most } header keys and different things
fault-not-map = this is not a Tiled map, but a `{ $found }`
fault-orientation = the map's orientation is { $shape ->
        [staggered] staggered isometric
       *[other] { $shape }
    }, which Kado cannot read
    .hint = a level is a grid of squares: use an orthogonal map
fault-no-size = the map's width or height is 0
fault-no-layers = the map has no layers
fault-many-layers = the file is past the limit of { $most } layers
fault-many-objects = the file is past the limit of { $most } chunks and objects
fault-chunks = this layer has chunks, but the map is not marked as infinite
fault-layer-size = the layer `{ $name }` is { $width }×{ $height }, but the map is { $columns }×{ $rows }
fault-layer-tiles = the layer `{ $name }` has { $count } tiles, but its size of { $width }×{ $height } needs { $needed }
fault-chunk-tiles = this chunk has { $count } tiles, but its size of { $width }×{ $height } needs { $needed }
fault-data-item = an item of `data` is not a tile's number
fault-data-value = `{ $value }`, value { $place } of the data, is not a tile's number
fault-data-encoding = unknown encoding `{ $name }`: Kado reads `csv` and `base64`
fault-data-compression = unknown compression `{ $name }`: Kado reads `gzip`, `zlib` and `zstd`
fault-base64 = the base64 data is damaged: { $said }
fault-half-tile = the data ends in the middle of a tile: it is truncated
fault-zstd = the zstd data is damaged, or unpacks past the limit of { $most } MiB: { $said }
fault-zstd-checksum = the zstd data is damaged: its checksum is wrong
fault-data-large = the { $packing } data unpacks past the limit of { $most } MiB
fault-data-damaged = the { $packing } data is truncated or damaged: { $said }
fault-many-cells = the layers together are past the limit of { $most } tiles, which is { $size } MiB unpacked
fault-infinite-empty = this infinite map holds no tiles
advice-reach = its tiles reach from { $left }, { $top } to { $right }, { $bottom }
fault-at-tile = { $fault } (at tile { $x }, { $y })
fault-not-point = `{ $text }` is not a point
fault-flipped = `{ $kind }` cannot lie this way, and is read as `{ $nearest }`
    .hint = slopes and one-way floors can only be flipped from left to right
fault-stray-tile = tile { $tile } is in none of the map's tilesets
    .hint = a tileset was removed or has shrunk
fault-foreign-left-out = tiles that are not Kado's are left out, such as tile { $tile } of `{ $tileset }`
    .hint = `kado convert` with --solid SET makes terrain of them
fault-between-cells = an offset puts these tiles between cells, so each takes the nearest
    .hint = see the offsets of the layer, its groups and the tileset
fault-tiles-outside = an offset puts some of these tiles outside the map, so they are left out
    .hint = { fault-between-cells.hint }
fault-outside = this `{ $kind }` is outside the map, and is left out
    .hint = move it, or resize the map
fault-crowded = `{ $kept }` replaces the `{ $lost }` below it
    .hint = a cell holds one thing: erase one of them
fault-object-properties = the file is past the limit of { $most } properties of objects
fault-object-cells = the file is past the limit of { $most } cells under objects
fault-other-picture = this `{ $kind }` has the picture of a `{ $pictured }`
    .hint = its class counts: clear that to go by the picture
fault-object-left-out = { $fault }, so this object is left out
fault-text-left-out = the text `{ $text }` is left out
    .hint = to show it, give the object the class `{ $one }` or `{ $other }`
fault-no-class = this object has no class, and is left out
    .hint = set its class (its type, in Tiled 1.8) to a kind
fault-line = this `{ $kind }` is a line, and is left out
    .hint = use a rectangle, an ellipse, a polygon, a point or a tile
fault-partly-outside = part of this `{ $kind }` is outside the map
    .hint = { fault-outside.hint }
fault-stretched = this stretched `{ $kind }` covers only its middle cell
    .hint = for more, draw a rectangle with the class `{ $kind }`
fault-tileset = cannot use the tileset `{ $file }`: { $cause }
fault-tilesets-large = the map's tileset files are past the limit of { $most } MiB, with the others that it names
fault-not-tileset = it is not a tileset, but a `{ $found }`
fault-template = cannot use the template `{ $file }`: { $cause }
fault-templates-large = the map's template files are past the limit of { $most } MiB, with the others that it names
fault-not-template = it is not a template, but a `{ $found }`
fault-network-path = it is a network path
fault-in-linked = { $fault } (its line { $line }, column { $column })
fault-linked-not-ordinary = it is not an ordinary file
fault-many-templates = the file is past the limit of { $most } templates
fault-template-missing = the template `{ $file }` is missing
    .hint = its path is relative to the map; without it, its objects have only what the map says
fault-no-object = it holds no object
fault-many-tilesets = the file is past the limit of { $most } tilesets
fault-tileset-missing = the tileset `{ $file }` is missing
advice-own-tileset = its tiles are read in the order that `kado convert` writes them
advice-lost-tileset = its path is relative to the map; without it, its tiles are known only by number

## LDtk

fault-not-ldtk = this is not an LDtk project: it is not a JSON object with `levels` or `worlds`
fault-is-ldtk-level = this is one level of an LDtk project, and only the project has the names of its values
    .hint = name the level through its project, as in `world.ldtk/Level_0`
fault-empty-project = this project has no levels
fault-project-levels = the project is past the limit of { $most } levels
fault-no-ldtk-level = the project has no level called `{ $name }`
    .hint = its levels are { $names }
fault-ldtk-ambiguous = more than one level is called `{ $name }`
    .hint = use one of { $names }
fault-in-level = { $fault } (in `{ $level }`)
fault-level-file = cannot use the level's file `{ $file }`: { $cause }
fault-level-file-missing = it is missing
    .hint = its path is relative to the project: copy that folder along with the project
advice-old-ldtk = open the project in LDtk 1.0 or later, and save it again
fault-no-int-grid = the level has no IntGrid layer
    .hint = Kado's terrain comes from IntGrid values, and not from tiles
fault-no-layer = the level has no IntGrid layer called `{ $name }`
    .hint = its IntGrid layers are { $names }
fault-layer-left-out = the layer `{ $name }` is left out: only the first IntGrid layer, `{ $first }`, is read
    .hint = paint all terrain in one layer, or choose one with `kado convert --layer NAME`
fault-int-grid-item = item { $place } of `intGridCsv` is not an IntGrid value
fault-foreign-project = no IntGrid value in this level is named for one of Kado's kinds
    .hint = name them in LDtk, such as `solid` and `one_way`, or choose them with `kado convert IN OUT --solid 1,3`
fault-value-left-out = the IntGrid value { $value } is not named for a kind, and is left out
    .hint = name it in LDtk, such as `solid`, `one_way` or `spikes_up`
fault-entity-left-out = the entity `{ $name }` is not named for a kind, and is left out
    .hint = name it in LDtk, such as `start`, `goal` or `walker`
advice-entity = place an entity called `{ $kind }`
fault-field-type = the field `{ $name }` holds a point, a tile or a reference, which Kado cannot read
    .hint = make it a string, a number, a bool or an enum
fault-not-pair = `{ $name }` is not two numbers
fault-many-entities = the level is past the limit of { $most } entities
fault-entity-cells = the level is past the limit of { $most } cells under entities

## A pack's files

fault-link-outside = this link leads out of the pack
    .hint = put a copy of the file in its place
fault-no-file = the pack has no such file
fault-text-large = the file is larger than the limit of { $most } KiB
fault-lies-outside = it lies outside the pack
    .hint = move it into the pack
fault-pack-deep = the pack is past the limit of { $most } folders inside each other
fault-pack-files = the pack is past the limit of { $most } files
fault-pack-zips = the pack is past the limit of { $most } zips inside it
fault-zip-link = `{ $name }` is a link
    .hint = zip the file itself
fault-zip-large = the zip unpacks past the limit of { $most } MiB
fault-zip-twice = the zip holds `{ $name }` twice
fault-zip-outside = `{ $name }` leads out of the pack
    .hint = zip the pack's folder again
fault-zip-damaged = cannot unpack this zip: { $said }
    .hint = it is cut short, damaged, locked or something else
fault-zip-size = cannot unpack this zip: a file is not of the size that it claims
    .hint = { fault-zip-damaged.hint }
fault-pack-levels = the pack is past the limit of { $most } levels
fault-empty-pack = this pack holds no levels
    .hint = { fault-empty-folder.hint }
fault-left-out = left out: { $fault }

## A pack's assets and stray files

fault-pack-themes = the pack is past the limit of { $most } themes
fault-pack-tunes = the pack is past the limit of { $most } tunes
fault-not-png = cannot read this picture as a PNG: { $said }
fault-sheet-size = this sheet is { $width }×{ $height } px, and its limit and only size is { $wanted }
    .hint = start from a copy of the built-in sheet
fault-ignored = this file is ignored: { $cause }
fault-stray-unlisted = { $manifest } does not list it
fault-stray-twin = a level of the same name, in another format, is played in its place
fault-stray-link = it is a link that leads out of the pack
fault-stray-meant = did you mean `{ $path }`?
fault-stray-manifest = a manifest is called `{ $manifest }`, and lies at the top of its pack
fault-stray-level = a level's name ends in `.level`
fault-stray-pyxel = make a level of it with `kado convert`
fault-stray-sound = a pack cannot change the sound effects
fault-stray-tune = a tune is `music/NAME.score`, and NAME has up to { $longest } small letters, digits, `-` and `_`
fault-stray-words = a language's words are in `text/CODE.ftl`, such as `text/ja.ftl`
fault-stray-theme = a theme is `themes/NAME/` with tiles, sky, far, mid and near, each a `.png`, and NAME has up to { $longest } small letters, digits, `-` and `_`
fault-stray-scene = { $manifest } does not use it
fault-stray-sheet = the game has no sheet of this name
fault-stray-picture = pictures go in `sprites/`, `themes/` and `scenes/`
fault-stray-type = a picture is a `.png`, a tune a `.score`, and words are a `.ftl`

## A pack's words

fault-pack-languages = the pack is past the limit of { $most } languages
fault-bad-fluent = { $said }
    .hint = a message is `id = words`, and its further lines start with a space
fault-message-empty = this message has no words
fault-message-long = this message is past the limit of { $most } bytes
fault-message-unfilled = cannot fill in this message: { $said }
fault-message-twice = `{ $id }` is here twice
    .hint = the last one counts
fault-message-brackets = this message is past the limit of { $most } brackets
fault-untranslated = nothing here translates `{ $text }`
    .hint = add a line `{ $id } = …`
fault-idle-message = no text in the pack has the id `{ $id }`
fault-shared-id = this stands for both `{ $one }` and `{ $other }`
    .hint = make their first six words differ

## Manifests

fault-set-twice = `{ $key }` is set twice
fault-manifest-key = unknown key `{ $key }`
    .hint = the keys here are { $keys }
fault-takes-flag = `{ $key }` takes `true` or `false`
fault-takes-text = `{ $key }` takes text in quotes
fault-takes-number = `{ $key }` takes a whole number from { $least } to { $most }
fault-takes-table = `{ $key }` takes a table with keys such as `{ $example }`
fault-text-long = this text is past the limit of { $most } bytes
fault-text-empty = `{ $key }` is empty
fault-list-long = `{ $key }` is past the limit of { $most } items
fault-bad-toml = { $said }
advice-wide-marks = outside quotes, use only plain spaces, `=` and straight quotes
advice-backslash = a path has `/` between its parts, and a backslash in quotes is `\\`
advice-toml = a line is `key = "text"`, a list has commas between its items, and a comment starts with `#`
fault-manifest-lacks = the manifest has no `{ $key }`
    .hint = put `{ $key } = "…"` above the first line in square brackets
fault-language-code = `{ $code }` is not a language's code
    .hint = use one such as `en` or `ja`
fault-open = `open` is "all" or "in-order"
fault-credit = a credit needs both `for` and `by`
    .hint = such as `{"{"} for = "Music", by = "Ann" {"}"}`
fault-levels-and-worlds = a pack with worlds lists its levels in them
    .hint = move these into a `[[world]]`
fault-map-needs-levels = a map needs a list of levels
    .hint = such as `levels = [{"{"} file = "cave", at = [40, 90] {"}"}]`
fault-no-levels-listed = this lists no levels
    .hint = such as `levels = ["1-cave", "2-tower"]`
fault-exit-from-nothing = no level comes before this, so there is no exit to take
fault-no-exit = `{ $level }` has no exit called `{ $name }`
    .hint = give it a line such as `glyph E: goal exit={ $name }`
fault-exit-unproved = no way to the exit `{ $name }` was found, so what lies behind it is not proved
    .hint = mend the level, or record a run that leaves by that exit as `{ $replay }`
fault-level-lacks-file = this level has no `file`
fault-listed-twice = `{ $name }` is listed twice
fault-listed-later = `{ $name }` is not listed before this
    .hint = list it above whatever waits for it
fault-level-outside = `{ $name }` lies outside the pack
    .hint = copy the level into the pack
fault-no-level = the pack has no level called `{ $name }`
    .hint = a level goes by its file's name
fault-ambiguous = more than one level is called `{ $name }`
    .hint = put its folder in front
fault-unplaced = this level has no place on the map
    .hint = write it as `{"{"} file = "…", at = [40, 90] {"}"}`
fault-at = `at` takes two numbers
    .hint = pixels from the map's left and top, such as `[40, 90]`
fault-under-panel = a panel will cover this level on the map
    .hint = keep its second number from { $least } to { $most }
fault-overlap = this level overlaps `{ $other }` on the map
fault-many-paths = more than { $most } paths meet at this level
    .hint = a path comes from the first level in `after`
fault-never-open = this level can never open
    .hint = its `gems` or `cleared`, or its world's, is more than the levels that open before it can give
fault-scarf-twice = another scarf is called `{ $name }`
fault-scarf-never = this scarf can never be earned
    .hint = coins in the pack: { $coins }; gems: { $gems }; levels: { $levels }
fault-scarf-lacks = a scarf needs a `name` and `colours`
    .hint = such as `name = "Moss"` and `colours = ["#7fc94f"]`
fault-scarf-spent = this scarf looks like a spent dash
    .hint = keep away from light blue
fault-colour = `{ $text }` is not a colour
    .hint = write red, green and blue in six hex digits, such as "#7fc94f"
fault-map-lacks-picture = the map has no `picture`
fault-map-small = a map is at least { $width }×{ $height } px
fault-story-hidden = an earlier story is always told in place of this one
    .hint = of the stories for one moment, the first that fits is told: put the hardest to earn first
fault-story-never = this story can never be told
    .hint = gems in the pack: { $gems }; levels: { $levels }
fault-no-cards = this story has no cards
    .hint = such as `cards = ["Once upon a time"]`
fault-before = `before` goes with neither `after` nor `ending`
fault-exit-needs-after = `exit` needs `after`, with the level that has the exit
fault-empty-card = this card has neither `text` nor `picture`
fault-no-picture = the pack has no picture called `{ $name }`
    .hint = a picture is a `.png` in the pack's `scenes/` folder
fault-pack-pictures = the pack is past the limit of { $most } pictures
fault-picture-large = this picture is { $width }×{ $height } px, and its limit here is { $most }

## Scores

fault-found = { $fault }, found { $word }
fault-wants-beats = expected beats a minute from { $least } to { $most }
fault-wants-steps-a-beat = expected steps a beat from { $least } to { $most }
fault-wants-steps-a-bar = expected steps a bar from { $least } to { $most }
fault-wants-percentage = expected a percentage from { $least } to { $most }
fault-wants-delay = expected a delay in steps from { $least } to { $most }
fault-wants-repeats = expected a repeat count from { $least } to { $most }
fault-wants-length = expected a length in steps from { $least } to { $most }
fault-wants-milliseconds = expected whole milliseconds from { $least } to { $most }
fault-wants-hertz = expected hertz from { $least } to { $most }
fault-wants-slide = expected semitones a second from { $least } to { $most }
fault-wants-semitones = expected semitones from { $least } to { $most }
fault-wants-end = expected the end of the line
fault-wants-wave = expected a wave (pulse, triangle, noise or metal)
fault-wants-pair = expected `setting=value`
fault-wants-setting = expected a setting (volume, duty, attack, decay, sustain, release, gate, slide, glide, vibrato, rate, delay, arp, lowpass, highpass, echo or note)
fault-score-twice = { $word } is set twice
fault-score-large = a score has at most { $most } bytes
fault-score-instruments = a score has at most { $most } instruments
fault-score-patterns = a score has at most { $most } patterns
fault-score-notes = a score has at most { $most } notes and rests
fault-after-pattern = { $word } must come before the first pattern
fault-wants-like = expected `like` or the end of the line
fault-wants-instrument = expected an instrument's name or one of { $keywords }
fault-wants-pattern = expected the name of an earlier pattern
fault-wants-name = expected a name of 1 to 24 letters, digits, `-` or `_`
fault-notes-outside = notes must be inside a `pattern`
fault-pattern-empty = pattern { $name } has no notes
fault-uneven = the { $length } steps of `{ $instrument }` do not divide the pattern's { $steps }
fault-play-after-loop = `play` after `loop` would never be reached
fault-order-long = the order has at most { $most } entries
fault-order-slow = the order lasts at most { $most } seconds
fault-echo = an echo's delay is at most 1 second
fault-no-order = the score has no `play` or `loop` line
fault-name-taken = the name { $name } is taken
fault-inside-repeat = { $word } cannot be inside a repeat
fault-repeat-unopened = `)` has no `(`
fault-repeat-unclosed = `(` is not closed on its line
fault-bar-line = this bar line comes { $over } steps into a bar of { $bar }
fault-wants-repeat = expected a repeat count, as in `)*4`
fault-tie = this tie follows no note
fault-glide = this glide follows no note
fault-part-long = a part has at most { $most } steps
fault-chord = a chord has at most { $most } notes
fault-wants-note = expected a note such as `c4`, `f#5` or `bb2` (octaves 0 to 8)
