# See the notes in en/faults.ftl.

## What is added to another fault

fault-with-guess = { $fault }。`{ $meant }` の まちがいでは？
fault-with-place = { $file }:{ $line }:{ $column }: { $fault }
fault-in-english = { $words }
fault-gloss = { $kind ->
        [last-comma] さいごの `,` が よぶんです
        [after-end] おわりの あとに よぶんな 文字が あります
        [comma] `,` か とじかっこが ぬけています
        [colon] `:` が ぬけています
        [equals] `=` が ぬけています
        [quotes] `"` で かこまれていません
        [escape] `\` の あとの 文字が ちがいます
        [control] かいぎょうなどの つかえない 文字が あります
        [twice] おなじ なまえが 2回 あります
        [unclosed] かっこが あっていません
        [tag] とじる タグが あっていません
        [checksum] チェックサムが あいません
        [locked] パスワードが かかっています
        [unsupported] たいおうしていない けいしきです
        [other-format] べつの けいしきの ファイルです
        [cut-short] とちゅうで きれているか、べつの けいしきです
        [limit] 上限を こえています
        [damaged] なかみが こわれています
        [value] あたいが ありません
        [number] かずの かきかたが ちがいます
        [unknown-name] しらない なまえか 文字が あります
        [misplaced] ここには かけない 文字が あります
       *[other] くわしい げんいんは わかりません
    }

## Files

fault-of-system = { $kind ->
        [not-found] ファイルか フォルダーが 見つかりません
        [denied] アクセスする けんげんが ありません
        [exists] おなじ なまえのものが すでに あります
        [folder] これは フォルダーです
        [not-folder] パスの とちゅうが フォルダーでは ありません
        [read-only] この ドライブには かきこめません
        [full] ディスクに あきが ありません
        [too-large] ファイルが 大きすぎます
        [bad-name] その ファイル名は つかえません
        [busy] ほかの プログラムが つかっています
        [cut-short] データが とちゅうで きれています
        [no-memory] メモリが たりません
       *[other] システムの エラーです（{ $said }）
    }
fault-none = { $file }: エラーは ありません
fault-encoding = 文字コードが わかりません。UTF-8 でも、BOM つきの UTF-16 でも ありません
    .hint = UTF-8 で 保存しなおしてください
fault-file-large = ファイルが 上限の { $most } MiB を こえています
fault-unreadable = よみこめません：{ $cause }
fault-not-ordinary = これは ふつうの ファイルでは ありません
fault-changed-elsewhere = { $file } は ほかで へんこうされています
fault-not-written = { $file } に かきこめません：{ $cause }
fault-by-hand = この pack.toml の かきかたは エディタでは あつかえません。テキストエディタで なおしてください
fault-edit-map = エディターで ひらけるのは `.level` ファイルだけです
    .hint = `kado convert IN OUT.level` で この マップから つくれます
fault-edit-other = { fault-edit-map }
    .hint = なまえの さいごを `.level` に してください。Tiled や Pyxel の マップは `kado convert` で へんかんできます

## A level's text

fault-header-full = ヘッダーの キーが 上限の { $most }こを こえています
fault-header-line = この行は `キー: あたい` の かたちでは ありません
    .hint = グリッドは `---` の行の下に かきます。コメントは `;` で はじめます
fault-glyph-twice = 文字 `{ $glyph }` が 2回 きめられています
    .hint = { $line }行めにも あります。どちらかを べつの文字に してください
fault-second-dashes = `---` の行が 2つ あります
    .hint = ヘッダーと グリッドの あいだの 1つだけを のこしてください
fault-key-in-grid = ヘッダーの キー `{ $key }` の あとに `---` の行が ありません
    .hint = ヘッダーと グリッドの あいだに `---` だけの行を 入れてください
fault-tab = グリッドに タブが あります
    .hint = タブの はばは エディターごとに ちがいます。`.` か スペースを つかってください
advice-coin = コインは アルファベットの `O` です
advice-floor = すりぬけゆかは `=`、じめんは `#` です
advice-comment = コメントは それだけで 1行に してください
advice-dashes = ヘッダーの あとには `---` の行が ひつようです
advice-glyphs = ヘッダーの `glyph` の行で いみを きめられます。そのまま つかえる文字：{ $glyphs }
fault-unknown-glyph = しらない文字 `{ $glyph }`（U+{ $code }）です
fault-bad-glyph = `{ $glyph }` は グリッドの文字に できません
    .hint = 見える文字を 1つ つかってください。スペースと `.` `-` `;` `:` `=` は つかえません
fault-no-kind = この文字には しゅるいが ありません
    .hint = `glyph !: switch channel=red time=4` のように かきます
fault-property-twice = `{ $name }` が 2回 あります
    .hint = どちらかを けしてください
fault-not-setting = `{ $text }` は `プロパティ=あたい` の かたちでは ありません
    .hint = スペースを ふくむ あたいは text="あしもと ちゅうい" のように かこんでください
fault-no-value = `{ $name }` に あたいが ありません
    .hint = { fault-no-kind.hint }
fault-open-quote = `"` が とじていません
    .hint = あたいの おわりに `"` を つけてください。とちゅうの `"` は `\"` と かきます
fault-unknown-key = ヘッダーに しらない キー `{ $key }` が あります
    .hint = つかえる キーは { $keys } と、`name-` に げんごコードを つけたものです
fault-no-edition = `{ $name }` という ルールの はんは ありません
    .hint = { $choices } から えらんでください
fault-no-move = `{ $name }` という わざは ありません
    .hint = { $choices } から えらんでください
fault-header-number = `{ $value }` は `{ $name }` の あたいに できません
    .hint = 1 から { $most } までの せいすうに してください
fault-no-theme = `{ $name }` という テーマは ありません
    .hint = { $choices } から えらぶか、パックの `themes/` に フォルダーを つくってください
fault-no-tune = `{ $name }` という きょくは ありません
    .hint = { $choices } から えらぶか、パックの `music/` に がくふを おいてください
advice-no-properties = プロパティは ありません
advice-only-property = プロパティは `{ $only }` だけです
advice-properties = プロパティは { $names } です
fault-no-property = `{ $kind }` に `{ $name }` という プロパティは ありません
fault-unknown-kind = `{ $name }` という しゅるいは ありません
    .hint = いちばん ちかいのは `{ $nearest }` です
fault-many-properties = プロパティが 上限の { $most }こを こえています
    .hint = ほんやくは パックの Fluent ファイルに かいてください
fault-bad-value = `{ $value }` は `{ $name }` の あたいに できません
advice-count = { $least } から { $most } までの せいすうに してください
advice-pixels = { $least } から { $most } までの せいすう（ピクセル）に してください
advice-speed = { $least } から { $most } までの せいすう（ピクセル／びょう）に してください
advice-tiles = { $least } から { $most } までの せいすう（タイル）に してください
advice-seconds = { $least } から { $most } びょうに してください
advice-flag = true か false に してください
advice-choice = { $choices } から えらんでください
advice-name = { $most }文字までの なまえに してください
advice-text = { $most }文字までの ぶんに してください

## A level's checks

fault-key-twice = `{ $key }` が 2回 あります
    .hint = あとの あたいを つかいます
fault-idle-gift = この プレゼントの わざは はじめから つかえます
    .hint = ヘッダーに `without: { $name }` と かいてください
fault-unused-glyph = 文字 `{ $glyph }` は つかわれていません
    .hint = グリッドに おくか、この行を けしてください
fault-level-wide = ステージの はばが { $width }タイルで、上限の { $most }タイルを こえています
    .hint = ステージを いくつかに わけてください
fault-level-tall = ステージの 高さが { $height }タイルで、上限の { $most }タイルを こえています
    .hint = { fault-level-wide.hint }
fault-level-large = ステージが { $width }×{ $height } タイルで、上限の { $most }タイルを こえています
    .hint = { fault-level-wide.hint }
fault-many-actors = てきと アイテムが 上限の { $most }こを こえています
    .hint = { fault-level-wide.hint }
fault-many-blocks = ブロック、とびら、うごくかべが 上限の { $most }こを こえています
    .hint = { fault-level-wide.hint }
fault-no-start = ステージに `P` が ありません
    .hint = スタートする ばしょに `P` を おいてください
fault-no-goal = ステージに `G` が ありません
    .hint = ゴールの ばしょに `G` を おいてください
fault-second-start = `P` が 2つ あります
    .hint = スタートは 1つだけです
fault-start-in-spikes = スタートが トゲに ふれています
    .hint = `P` と トゲは 1タイル はなしてください
fault-start-over-spikes = スタートから トゲに おちてしまいます。ミスのたびに くりかえします
    .hint = `P` は トゲのない ゆかの上に おいてください。とびらや ゲートの上は さけてください
fault-checkpoint = この チェックポイントは つかえません。あんぜんに もどれる ばしょが ありません
    .hint = トゲのない ゆかの上に、2×2 タイルの あきを つくってください
fault-no-room = `{ $glyph }`（`{ $kind }`）を おくには せますぎます
    .hint = あたりはんていは { $side }×{ $side } ピクセルで、この タイルの下の へんに 立ちます。上と よこの タイルを あけてください
fault-lone-track = この レールには うごくかべが ふれていません
    .hint = はしに `M` を しかく おいてください
fault-many-channels = チャンネルが 上限の { $most }こを こえています
    .hint = いくつかの スイッチを おなじ チャンネルに してください
fault-unswitched = この `{ $kind }` を うごかす スイッチが ありません
    .hint = `channel={ $channel }` の スイッチを おいてください
fault-warp-room = この ワープには 出るばしょが ありません
    .hint = 2×2 タイルの あきを つくってください
fault-warp-crossed = うごくかべが この ワープを とおります
    .hint = どちらかを うごかしてください
fault-no-partner = ワープ `{ $pair }` には あいてが いません
    .hint = おなじ `pair` の ワープは ちょうど 2つに してください
fault-third-warp = ワープ `{ $pair }` には あいてが 2つ いじょう います
    .hint = { fault-no-partner.hint }
fault-slope-floats = さかが ういています
    .hint = さかの下に `#` を おいてください
fault-slope-gap = さかが となりの タイルと つながっていません
    .hint = `/` と `\` は 1タイルごとに 1だん ずらします。ゆるい さかは `12` と `34` の くみで つかいます
fault-wall-shape = この `{ $kind }` は しかくでは ありません
    .hint = となりあう タイルは 1つの かべに なります
fault-no-track = この `{ $kind }` には レールが ありません
    .hint = となりから `+` で 道を かいてください
fault-shared-track = 2つの うごくかべが おなじ レールに ふれています
    .hint = レールと ほかの かべは 1タイル はなしてください
fault-fork = レールが ここで わかれています
    .hint = レールは はば 1タイルの `+` の線 1本に してください
fault-long-track = レールが 上限の { $most }タイルを こえています
    .hint = いくつかの かべに わけてください
fault-track-touches = レールが ここでも かべに ふれています
    .hint = ふれるのは かたほうの はしだけ、ループなら りょうはしだけに してください

## Replays

fault-replay-level = この リプレイは べつの ステージの ものです。ハッシュは { $recorded } で、この ステージは { $own } です
    .hint = とりなおしてください。`level:` の行を けせば そのまま さいせいできます
fault-replay-long = リプレイが 上限の { $most }ティック（24時間）を こえています
fault-replay-version = この リプレイは バージョン { $version } です。Kado が よめるのは バージョン { $known } です
    .hint = あたらしい Kado の ものかも しれません。ゲームを こうしんしてください
fault-not-replay = これは リプレイでは ありません
    .hint = リプレイは `{ $format } { $version }` の行で はじまります
fault-replay-ticks = `{ $part }` は ティックの かずでは ありません
    .hint = `30 RJ` のように、ティックの かずと ボタンを かきます
fault-replay-no-buttons = この行には ボタンが ありません
    .hint = なにも おさないときは `-` と かきます
fault-replay-button = しらない ボタン `{ $part }` です
    .hint = ボタンは L R U D、J ジャンプ、A こうげき、X ダッシュ、Q リトライ、- なし です
fault-replay-hash = `{ $part }` は ステージの ハッシュでは ありません
    .hint = ハッシュは 16けたの 16しんすうです
fault-replay-rules = この Kado には バージョン `{ $part }` の ルールが ありません
    .hint = { fault-replay-version.hint }
fault-replay-assist = しらない アシスト `{ $part }` です
    .hint = アシストは invincible と endless-dashes です
fault-replay-unfinished = この リプレイは 1時間 いないに ゴールしません
fault-run-version = この Kado で よめる ロングランでは ありません
    .hint = ロングランは `{ $format } { $version }` の行で はじまります
fault-run-stray = ここには `leg:` と ステージの なまえが ひつようです
fault-run-empty = この ロングランには ステージが ありません
fault-run-level = `{ $name }` に はいっている ステージに エラーが あります：{ $cause }
fault-run-unknown = { $pack } に ステージ `{ $name }` は ありません
    .hint = さきに パックを していしてください：kado replay PACK RUN
fault-run-other-level = この ロングランに この ステージの きろくは ありません
fault-ghost-unused = この ゴーストは つかわれません。いまの ステージを アシストなしで クリアしていません
    .hint = とりなおしてください。このままでは メダルが ありません

## Any map

fault-empty-folder = この フォルダーには ステージが ありません
    .hint = ステージの なまえは `.level`、`.tmx`、`.tmj`、`.ldtk` の どれかで おわります
fault-no-rows = ステージに 行が ないので、へんかんするものが ありません
fault-is-tileset = これは タイルセットで、マップでは ありません
    .hint = Tiled の マップの なまえは `.tmx` か `.tmj` で おわります
fault-is-zip = これは パックの zip で、1つの ステージでは ありません
    .hint = `kado play` なら そのまま あそべます。中の ステージを つかうには、展開してください
fault-is-template = これは テンプレートで、マップでは ありません
    .hint = { fault-is-tileset.hint }
fault-foreign = この マップは Kado の タイルで かかれていません。`kado convert IN OUT --solid SET` で ステージに してください
    .hint = SET は { $example } のように かきます。--solid なしの `convert` で タイルの いちらんが 出ます
fault-many-tiles = タイルの しゅるいが 上限の { $most }こを こえています
fault-idle-set = { $flag } の タイルは この マップに ありません
    .hint = --solid なしの `kado convert` で、つかわれている タイルの いちらんが 出ます
advice-scale = --scale { $scale } での 大きさです。もっと 小さくしてください
fault-header-would-fill = ヘッダーの キーが 上限の { $most }こを こえてしまいます
fault-slow-unpacking = データの てんかいが 上限の { $seconds }びょうを こえています

## Pyxel

fault-zip-entries = zip の なかみが 上限の { $most }こを こえています
fault-pyxel-old = この ファイルは Pyxel 2.0 より まえの けいしきです
    .hint = Pyxel 2.0 で ひらいて 保存しなおしてください
fault-not-pyxel = この zip には `{ $file }` が ないので、Pyxel の リソースファイルでは ありません
fault-pyxel-large = `{ $file }` を てんかいすると 上限の { $most } MiB を こえます
fault-pyxel-damaged = この Pyxel ファイルは てんかいできません（{ $said }）
    .hint = `.pyxres` は zip ですが、これは きれているか、こわれているか、べつのものです
fault-tilemap-empty = タイルマップ { $index } に データが ないか、からの行が あります
fault-tilemap-rows = タイルマップ { $index } は { $rows }行 ありますが、高さは { $height } です
fault-tilemap-row = タイルマップ { $index } の 行 { $row } が、はばの { $width }タイルを こえています
fault-no-tilemap = タイルマップ { $index } は ありません
advice-no-tilemaps = この ファイルには タイルマップが ありません
advice-tilemaps = この ファイルの --tilemap は 0 から { $last } までです
fault-pyxel-older = Pyxel の けいしき バージョン { $version } は、Kado には ふるすぎます
    .hint = よめるのは バージョン { $first } から { $last } までです
fault-pyxel-newer = Pyxel の けいしき バージョン { $version } は、Kado には あたらしすぎます
    .hint = よめるのは バージョン { $first } から { $last } までです
fault-table-large = `{ $file }` の テーブルが 上限の { $most } MiB を こえています
fault-table-keys = `{ $file }` の テーブルの キーが 上限の { $most }こを こえています
fault-table-deep = `{ $file }` の テーブルの 入れ子が 上限の { $most }だんを こえています
fault-pyxel-syntax = `{ $file }` の { $line }行めが よめません（{ $said }）

## XML and JSON

fault-file-empty = ファイルが からです
fault-cut-short = ファイルが とちゅうで きれています
fault-not-tiled = これは Tiled の ファイルでは ありません。XML でも JSON の オブジェクトでも ありません
fault-field-missing = `{ $name }` が ありません
fault-bad-xml = XML の かきかたが ただしくありません（{ $said }）
fault-many-tags = XML の タグが 上限の { $most }こを こえています
    .hint = Tiled の マップの プロパティで、タイルレイヤーの けいしきを CSV か Base64 に してください
fault-many-attributes = XML の ぞくせいが 上限の { $most }こを こえています
    .hint = { fault-many-tags.hint }
fault-entities = エンティティを きめる DOCTYPE は よみません。てんかいすると いくらでも 大きくなるからです
fault-deep = 入れ子が 上限の { $most }だんを こえています
fault-tag-attributes = 1つの タグの ぞくせいが 上限の { $most }こを こえています
fault-many-namespaces = XML の なまえくうかんが 上限の { $most }こを こえています
fault-bad-json = JSON の かきかたが ただしくありません（{ $said }）
fault-many-numbers = すべての レイヤーの タイルが あわせて 上限の { $most }こを こえています
fault-many-values = JSON の あたいが 上限の { $most }こを こえています

## Tiled

fault-many-keys = ヘッダーの キーが 上限の { $most }こを こえています
fault-record-damaged = プロパティ `{ $name }` が こわれているので、コメントと 文字と キーの じゅんばんは もどせません
    .hint = けしてください
fault-class-left-out = プロパティ `{ $name }` は クラスなので つかいません
    .hint = { fault-class.hint }
fault-not-a-key = プロパティ `{ $name }` は ヘッダーの キーに できないので つかいません
    .hint = キーには `:` と `=` を つかえず、`;` で はじめることも できません。マップでは オブジェクトが 文字の いみを きめます
fault-class = プロパティ `{ $name }` は クラスなので よめません
    .hint = 文字れつ、かず、しんぎち、リストの どれかに してください
fault-many-things = ヘッダーの キーと ものの しゅるいが あわせて 上限の { $most }こを こえています
fault-not-map = これは Tiled の マップでは なく `{ $found }` です
fault-orientation = マップの むきが `{ $shape }` なので、Kado では よめません
    .hint = ステージは しかくい マスめです。ちょっこうの マップを つかってください
fault-no-size = マップの はばか 高さが 0 です
fault-no-layers = マップに レイヤーが ありません
fault-many-layers = レイヤーが 上限の { $most }まいを こえています
fault-many-objects = チャンクと オブジェクトが 上限の { $most }こを こえています
fault-chunks = この レイヤーには チャンクが ありますが、マップは むげんでは ありません
fault-layer-size = レイヤー `{ $name }` は { $width }×{ $height } ですが、マップは { $columns }×{ $rows } です
fault-layer-tiles = レイヤー `{ $name }` の タイルは { $count }こ ですが、{ $width }×{ $height } には { $needed }こ ひつようです
fault-chunk-tiles = この チャンクの タイルは { $count }こ ですが、{ $width }×{ $height } には { $needed }こ ひつようです
fault-data-item = `data` に タイルの ばんごうでは ないものが あります
fault-data-value = データの { $place }ばんめの `{ $value }` は タイルの ばんごうでは ありません
fault-data-encoding = しらない エンコード `{ $name }` です。よめるのは `csv` と `base64` です
fault-data-compression = しらない あっしゅく `{ $name }` です。よめるのは `gzip`、`zlib`、`zstd` です
fault-base64 = base64 の データが こわれています（{ $said }）
fault-half-tile = データが タイルの とちゅうで きれています
fault-zstd = zstd の データが こわれているか、てんかいすると 上限の { $most } MiB を こえます（{ $said }）
fault-zstd-checksum = zstd の データが こわれています。チェックサムが あいません
fault-data-large = { $packing } の データを てんかいすると 上限の { $most } MiB を こえます
fault-data-damaged = { $packing } の データが きれているか こわれています（{ $said }）
fault-many-cells = レイヤーの タイルが あわせて 上限の { $most }こ（てんかいして { $size } MiB）を こえています
fault-infinite-empty = この むげんマップには タイルが ありません
advice-reach = タイルは { $left }, { $top } から { $right }, { $bottom } まで あります
fault-at-tile = { $fault }（タイル { $x }, { $y }）
fault-not-point = `{ $text }` は ざひょうでは ありません
fault-flipped = `{ $kind }` は この むきに できないので、`{ $nearest }` として よみます
    .hint = さかと すりぬけゆかは、さゆうの はんてんだけ できます
fault-stray-tile = タイル { $tile } は どの タイルセットにも ありません
    .hint = タイルセットが けされたか、小さくなっています
fault-foreign-left-out = Kado の ものでは ない タイルは つかいません。たとえば `{ $tileset }` の タイル { $tile } です
    .hint = `kado convert` の --solid SET で じめんに できます
fault-between-cells = オフセットで タイルが マスの あいだに くるので、いちばん ちかい マスに おきます
    .hint = レイヤー、グループ、タイルセットの オフセットを たしかめてください
fault-tiles-outside = オフセットで マップの そとに 出た タイルは つかいません
    .hint = { fault-between-cells.hint }
fault-outside = この `{ $kind }` は マップの そとに あるので つかいません
    .hint = うごかすか、マップの 大きさを かえてください
fault-crowded = `{ $kept }` が 下の `{ $lost }` を おきかえます
    .hint = 1マスに おけるのは 1つだけです。どちらかを けしてください
fault-object-properties = オブジェクトの プロパティが 上限の { $most }こを こえています
fault-object-cells = オブジェクトの下の マスが 上限の { $most }こを こえています
fault-other-picture = この `{ $kind }` の えは `{ $pictured }` です
    .hint = クラスの ほうを つかいます。えに あわせるには クラスを からに してください
fault-object-left-out = { $fault }。この オブジェクトは つかいません
fault-text-left-out = テキスト `{ $text }` は つかいません
    .hint = ひょうじするには、クラスを `{ $one }` か `{ $other }` に してください
fault-no-class = この オブジェクトには クラスが ないので つかいません
    .hint = クラス（Tiled 1.8 では タイプ）に しゅるいを かいてください
fault-line = この `{ $kind }` は 線なので つかいません
    .hint = しかく、だえん、たかくけい、点、タイルの どれかに してください
fault-partly-outside = この `{ $kind }` は マップから はみ出しています
    .hint = { fault-outside.hint }
fault-stretched = のばした `{ $kind }` は まんなかの 1マスだけに なります
    .hint = ひろく おくには、クラスが `{ $kind }` の しかくを かいてください
fault-tileset = タイルセット `{ $file }` は つかえません：{ $cause }
fault-tilesets-large = タイルセットと、マップが よぶ ほかの ファイルが あわせて 上限の { $most } MiB を こえています
fault-not-tileset = タイルセットでは なく `{ $found }` です
fault-template = テンプレート `{ $file }` は つかえません：{ $cause }
fault-templates-large = テンプレートと、マップが よぶ ほかの ファイルが あわせて 上限の { $most } MiB を こえています
fault-not-template = テンプレートでは なく `{ $found }` です
fault-network-path = ネットワークの パスです
fault-in-linked = { $fault }（その ファイルの { $line }行、{ $column }文字め）
fault-linked-not-ordinary = ふつうの ファイルでは ありません
fault-many-templates = テンプレートが 上限の { $most }こを こえています
fault-template-missing = テンプレート `{ $file }` が ありません
    .hint = パスは マップから 見たものです。テンプレートが ないと、マップに かかれたことだけを つかいます
fault-no-object = オブジェクトが ありません
fault-many-tilesets = タイルセットが 上限の { $most }こを こえています
fault-tileset-missing = タイルセット `{ $file }` が ありません
advice-own-tileset = タイルは `kado convert` が かく じゅんばんで よみます
advice-lost-tileset = パスは マップから 見たものです。タイルセットが ないと、タイルは ばんごうしか わかりません

## LDtk

fault-not-ldtk = これは LDtk の プロジェクトでは ありません。`levels` か `worlds` の ある JSON が ひつようです
fault-is-ldtk-level = これは LDtk の プロジェクトの 1ステージです。あたいの なまえは プロジェクトにしか ありません
    .hint = `world.ldtk/Level_0` のように、プロジェクトから ステージを えらんでください
fault-empty-project = この プロジェクトには ステージが ありません
fault-project-levels = プロジェクトの ステージが 上限の { $most }こを こえています
fault-no-ldtk-level = プロジェクトに `{ $name }` という ステージは ありません
    .hint = ステージは { $names } です
fault-ldtk-ambiguous = `{ $name }` という ステージが いくつも あります
    .hint = { $names } の どれかに してください
fault-in-level = { $fault }（ステージ `{ $level }`）
fault-level-file = ステージの ファイル `{ $file }` は つかえません：{ $cause }
fault-level-file-missing = 見つかりません
    .hint = パスは プロジェクトから たどります。その フォルダーも いっしょに コピーしてください
advice-old-ldtk = LDtk 1.0 いこうで ひらいて、保存しなおしてください
fault-no-int-grid = この ステージには IntGrid レイヤーが ありません
    .hint = Kado の じめんは、タイルではなく IntGrid の あたいから つくります
fault-no-layer = この ステージに `{ $name }` という IntGrid レイヤーは ありません
    .hint = IntGrid レイヤーは { $names } です
fault-layer-left-out = レイヤー `{ $name }` は つかいません。よむのは さいしょの IntGrid レイヤー `{ $first }` だけです
    .hint = じめんを 1つの レイヤーに まとめるか、`kado convert --layer NAME` で えらんでください
fault-int-grid-item = `intGridCsv` の { $place }ばんめが IntGrid の あたいでは ありません
fault-foreign-project = この ステージの IntGrid の あたいには、Kado の しゅるいの なまえが ついていません
    .hint = LDtk で `solid` や `one_way` と なづけるか、`kado convert IN OUT --solid 1,3` で えらんでください
fault-value-left-out = IntGrid の あたい { $value } は しゅるいの なまえでは ないので つかいません
    .hint = LDtk で `solid`、`one_way`、`spikes_up` などと なづけてください
fault-entity-left-out = エンティティ `{ $name }` は しゅるいの なまえでは ないので つかいません
    .hint = LDtk で `start`、`goal`、`walker` などと なづけてください
advice-entity = `{ $kind }` という エンティティを おいてください
fault-field-type = フィールド `{ $name }` は 点か タイルか さんしょうなので よめません
    .hint = 文字、かず、しんぎち、れっきょがたの どれかに してください
fault-not-pair = `{ $name }` が 2つの かずでは ありません
fault-many-entities = エンティティが 上限の { $most }こを こえています
fault-entity-cells = エンティティの下の マスが 上限の { $most }こを こえています

## A pack's files

fault-link-outside = この リンクは パックの そとを さしています
    .hint = かわりに ファイルの コピーを おいてください
fault-no-file = パックに その ファイルは ありません
fault-text-large = ファイルが 上限の { $most } KiB を こえています
fault-lies-outside = パックの そとに あります
    .hint = パックの 中に うつしてください
fault-pack-deep = パックの フォルダーの 入れ子が 上限の { $most }だんを こえています
fault-pack-files = パックの ファイルが 上限の { $most }こを こえています
fault-pack-zips = パックの 中の zip が 上限の { $most }こを こえています
fault-zip-link = `{ $name }` は リンクです
    .hint = ファイルそのものを zip に してください
fault-zip-large = zip を てんかいすると 上限の { $most } MiB を こえます
fault-zip-twice = zip に `{ $name }` が 2つ あります
fault-zip-outside = `{ $name }` は パックの そとを さしています
    .hint = パックの フォルダーを zip に しなおしてください
fault-zip-damaged = この zip は てんかいできません（{ $said }）
    .hint = きれているか、こわれているか、ロックされているか、べつのものです
fault-zip-size = この zip は てんかいできません。ファイルの 大きさが かかれたものと ちがいます
    .hint = { fault-zip-damaged.hint }
fault-pack-levels = パックの ステージが 上限の { $most }こを こえています
fault-empty-pack = この パックには ステージが ありません
    .hint = { fault-empty-folder.hint }
fault-left-out = つかいません：{ $fault }
fault-pack-themes = パックの テーマが 上限の { $most }こを こえています
fault-pack-tunes = パックの きょくが 上限の { $most }きょくを こえています
fault-not-png = この えは PNG として よめません（{ $said }）
fault-sheet-size = この シートは { $width }×{ $height } ピクセルですが、つかえるのは { $wanted } だけです
    .hint = もとの シートの コピーから かきはじめてください
fault-ignored = この ファイルは つかわれません：{ $cause }
fault-stray-unlisted = { $manifest } に のっていません
fault-stray-twin = おなじ なまえで べつの けいしきの ステージが かわりに つかわれます
fault-stray-link = パックの そとを さす リンクです
fault-stray-meant = `{ $path }` の まちがいでは？
fault-stray-manifest = マニフェストは `{ $manifest }` という なまえで、パックの いちばん上に おきます
fault-stray-level = ステージの なまえは `.level` で おわります
fault-stray-pyxel = `kado convert` で ステージに してください
fault-stray-sound = パックで こうかおんは かえられません
fault-stray-tune = きょくは `music/NAME.score` です。NAME は 小文字、すうじ、`-`、`_` で { $longest }文字までです
fault-stray-words = げんごごとの ことばは `text/ja.ftl` のように `text/CODE.ftl` に かきます
fault-stray-theme = テーマは `themes/NAME/` に tiles、sky、far、mid、near の `.png` を おきます。NAME は 小文字、すうじ、`-`、`_` で { $longest }文字までです
fault-stray-scene = { $manifest } で つかわれていません
fault-stray-sheet = この なまえの シートは ゲームに ありません
fault-stray-picture = えは `sprites/`、`themes/`、`scenes/` に おきます
fault-stray-type = えは `.png`、きょくは `.score`、ことばは `.ftl` です

## A pack's words

fault-pack-languages = パックの げんごが 上限の { $most }こを こえています
fault-bad-fluent = Fluent の かきかたが ただしくありません（{ $said }）
    .hint = メッセージは `id = ことば` と かき、つづきの行は スペースで はじめます
fault-message-empty = この メッセージには ことばが ありません
fault-message-long = この メッセージは 上限の { $most }バイトを こえています
fault-message-unfilled = この メッセージの `{"{"} {"}"}` を うめられません（{ $said }）
fault-message-twice = `{ $id }` が 2回 あります
    .hint = あとの ものを つかいます
fault-message-brackets = この メッセージの かっこが 上限の { $most }こを こえています
fault-untranslated = `{ $text }` の ほんやくが ありません
    .hint = `{ $id } = …` の行を 足してください
fault-idle-message = ID が `{ $id }` の ぶんは パックに ありません
fault-shared-id = これは `{ $one }` と `{ $other }` の りょうほうを さします
    .hint = はじめの 6ごが ちがうように してください

## Manifests

fault-set-twice = `{ $key }` が 2回 あります
fault-manifest-key = しらない キー `{ $key }` です
    .hint = ここで つかえる キーは { $keys } です
fault-takes-flag = `{ $key }` は `true` か `false` に してください
fault-takes-text = `{ $key }` は `"` で かこんだ ぶんに してください
fault-takes-number = `{ $key }` は { $least } から { $most } までの せいすうに してください
fault-takes-table = `{ $key }` は `{ $example }` などの キーを もつ テーブルに してください
fault-text-long = この ぶんは 上限の { $most }バイトを こえています
fault-text-empty = `{ $key }` が からです
fault-list-long = `{ $key }` の こうもくが 上限の { $most }こを こえています
fault-bad-toml = TOML の かきかたが ただしくありません（{ $said }）
advice-wide-marks = `"` の そとでは、はんかくの スペースと `=` と `"` だけを つかってください
advice-backslash = パスは `/` で くぎります。`"` の 中の `\` は `\\` と かきます
advice-toml = `キー = "ぶん"` と かきます。リストは `,` で くぎり、コメントは `#` で はじめます
fault-manifest-lacks = マニフェストに `{ $key }` が ありません
    .hint = さいしょの `[ ]` の行より 上に `{ $key } = "…"` と かいてください
fault-language-code = `{ $code }` は げんごコードでは ありません
    .hint = `en` や `ja` のように かいてください
fault-open = `open` は "all" か "in-order" です
fault-credit = クレジットには `for` と `by` の りょうほうが ひつようです
    .hint = たとえば `{"{"} for = "Music", by = "Ann" {"}"}` です
fault-levels-and-worlds = ワールドの ある パックでは、ステージは ワールドの 中に かきます
    .hint = `[[world]]` の 中に うつしてください
fault-map-needs-levels = マップには ステージの リストが ひつようです
    .hint = たとえば `levels = [{"{"} file = "cave", at = [40, 90] {"}"}]` です
fault-no-levels-listed = ステージが 1つも かかれていません
    .hint = たとえば `levels = ["1-cave", "2-tower"]` です
fault-exit-from-nothing = これより まえに ステージが ないので、とおる 出口が ありません
fault-no-exit = `{ $level }` に `{ $name }` という 出口は ありません
    .hint = その ステージに `glyph E: goal exit={ $name }` のような 行を 足してください
fault-exit-unproved = 出口 `{ $name }` への 道が 見つからないので、その先へ 行けるか わかりません
    .hint = ステージを なおすか、その 出口から 出る リプレイを `{ $replay }` に 記録してください
fault-level-lacks-file = この ステージには `file` が ありません
fault-listed-twice = `{ $name }` が 2回 かかれています
fault-listed-later = `{ $name }` は これより まえに かかれていません
    .hint = それを まつものより 上に かいてください
fault-level-outside = `{ $name }` は パックの そとに あります
    .hint = ステージを パックの 中に コピーしてください
fault-no-level = パックに `{ $name }` という ステージは ありません
    .hint = ステージは ファイルの なまえで よびます
fault-ambiguous = `{ $name }` という ステージが 2つ いじょう あります
    .hint = まえに フォルダーを つけてください
fault-unplaced = この ステージには マップの上の ばしょが ありません
    .hint = `{"{"} file = "…", at = [40, 90] {"}"}` のように かいてください
fault-at = `at` には かずを 2つ かきます
    .hint = `[40, 90]` のように、マップの 左と 上からの ピクセルです
fault-under-panel = この ステージは マップで パネルに かくれます
    .hint = 2つめの かずを { $least } から { $most } までに してください
fault-overlap = この ステージは マップで `{ $other }` と かさなります
fault-many-paths = この ステージに あつまる 道が { $most }本を こえています
    .hint = 道は `after` の さいしょの ステージから のびます
fault-never-open = この ステージは いつまでも ひらきません
    .hint = この ステージか ワールドの `gems` か `cleared` が、さきに ひらく ステージだけでは たりません
fault-scarf-twice = `{ $name }` という マフラーが ほかにも あります
fault-scarf-never = この マフラーは いつまでも 手に 入りません
    .hint = パックの コイン：{ $coins }、宝石：{ $gems }、ステージ：{ $levels }
fault-scarf-lacks = マフラーには `name` と `colours` が ひつようです
    .hint = たとえば `name = "Moss"` と `colours = ["#7fc94f"]` です
fault-scarf-spent = この マフラーは ダッシュを つかったあとの いろに 見えます
    .hint = みずいろは さけてください
fault-colour = `{ $text }` は いろでは ありません
    .hint = "#7fc94f" のように、あか、みどり、あおを 6けたの 16しんすうで かきます
fault-map-lacks-picture = マップに `picture` が ありません
fault-map-small = マップは { $width }×{ $height } ピクセル いじょうに してください
fault-story-hidden = まえの おはなしが いつも これの かわりに 出ます
    .hint = おなじ ばめんでは、さいしょに あてはまる おはなしが 出ます。むずかしいものを さきに かいてください
fault-story-never = この おはなしは いつまでも 出ません
    .hint = パックの 宝石：{ $gems }、ステージ：{ $levels }
fault-no-cards = この おはなしには カードが ありません
    .hint = たとえば `cards = ["むかしむかし"]` です
fault-before = `before` は `after` や `ending` と いっしょには つかえません
fault-exit-needs-after = `exit` には、その 出口の ある ステージを かいた `after` が ひつようです
fault-empty-card = この カードには `text` も `picture` も ありません
fault-no-picture = パックに `{ $name }` という えは ありません
    .hint = えは パックの `scenes/` フォルダーの `.png` です
fault-pack-pictures = パックの えが 上限の { $most }まいを こえています
fault-picture-large = この えは { $width }×{ $height } ピクセルですが、ここでの 上限は { $most } です

## Scores

fault-found = { $fault }（かかれているのは { $word }）
fault-wants-beats = ここには 1ぷんの はくの かずを { $least } から { $most } までで かきます
fault-wants-steps-a-beat = ここには 1はくの ステップの かずを { $least } から { $most } までで かきます
fault-wants-steps-a-bar = ここには 1しょうせつの ステップの かずを { $least } から { $most } までで かきます
fault-wants-percentage = ここには パーセントを { $least } から { $most } までで かきます
fault-wants-delay = ここには おくれの ステップの かずを { $least } から { $most } までで かきます
fault-wants-repeats = ここには くりかえしの かずを { $least } から { $most } までで かきます
fault-wants-length = ここには ながさの ステップの かずを { $least } から { $most } までで かきます
fault-wants-milliseconds = ここには ミリびょうの せいすうを { $least } から { $most } までで かきます
fault-wants-hertz = ここには ヘルツを { $least } から { $most } までで かきます
fault-wants-slide = ここには 1びょうの はんおんの かずを { $least } から { $most } までで かきます
fault-wants-semitones = ここには はんおんの かずを { $least } から { $most } までで かきます
fault-wants-end = ここで 行を おわりに してください
fault-wants-wave = ここには はけい（pulse、triangle、noise、metal）を かきます
fault-wants-pair = ここには `せってい=あたい` を かきます
fault-wants-setting = ここには せってい（volume、duty、attack、decay、sustain、release、gate、slide、glide、vibrato、rate、delay、arp、lowpass、highpass、echo、note）を かきます
fault-score-twice = { $word } が 2回 あります
fault-score-large = がくふは { $most }バイトまでです
fault-score-instruments = がくふの がっきは { $most }こまでです
fault-score-patterns = がくふの パターンは { $most }こまでです
fault-score-notes = がくふの おんぷと きゅうふは { $most }こまでです
fault-after-pattern = { $word } は さいしょの パターンより まえに かいてください
fault-wants-like = ここには `like` を かくか、行を おわりに します
fault-wants-instrument = ここには がっきの なまえか、{ $keywords } の どれかを かきます
fault-wants-pattern = ここには まえに ある パターンの なまえを かきます
fault-wants-name = ここには アルファベット、すうじ、`-`、`_` で 24文字までの なまえを かきます
fault-notes-outside = おんぷは `pattern` の 中に かいてください
fault-pattern-empty = パターン { $name } には おんぷが ありません
fault-uneven = `{ $instrument }` の { $length }ステップでは、パターンの { $steps }ステップを わりきれません
fault-play-after-loop = `loop` の あとの `play` は えんそうされません
fault-order-long = えんそうの じゅんばんは { $most }こまでです
fault-order-slow = えんそうは { $most }びょうまでです
fault-echo = エコーの おくれは 1びょうまでです
fault-no-order = がくふに `play` か `loop` の行が ありません
fault-name-taken = なまえ { $name } は もう つかわれています
fault-inside-repeat = { $word } は くりかえしの 中に かけません
fault-repeat-unopened = `)` に あう `(` が ありません
fault-repeat-unclosed = `(` が おなじ行で とじていません
fault-bar-line = この しょうせつせんは、{ $bar }ステップの しょうせつの { $over }ステップめに あります
fault-wants-repeat = ここには `)*4` のように くりかえしの かずを かきます
fault-tie = この タイの まえに おんぷが ありません
fault-glide = この グライドの まえに おんぷが ありません
fault-part-long = 1つの パートは { $most }ステップまでです
fault-chord = わおんは { $most }おんまでです
fault-wants-note = ここには `c4`、`f#5`、`bb2` のような おんぷ（オクターブは 0 から 8）を かきます
