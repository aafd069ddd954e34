copy-failed = ほかのアプリには貼り付けられません: { $said }

## Codes

fault-code-none = 共有コードが 見つかりません
    .hint = コードは `kado1:` で はじまります
fault-code-newer = バージョン { $version } の コードは、この Kado では よめません
    .hint = ゲームを 新しくしてください
fault-code-stub = コードが とちゅうで きれています。はじめの 部分しか ありません
    .hint = ぜんぶを コピーしなおしてください
fault-code-cut = コードが とちゅうで きれています。{ $missing }文字 たりません
    .hint = ぜんぶを コピーしなおしてください。チャットで 2つに わかれたのかも しれません
fault-code-damaged = コードが こわれています。文字が ちがうか、たりません
    .hint = ぜんぶを コピーしなおすか、テキストファイルで おくってもらってください
fault-code-too-large = コードを てんかいすると 上限の { $most } MiB を こえます
fault-code-too-long = ステージが コードの 上限の { $most } KiB を こえています
    .hint = ファイルそのものを おくってください
fault-code-intricate = タイルが ふくざつで、コードの 上限（{ $most }回の 予測）を こえています
    .hint = ファイルそのものを おくってください
fault-code-long-run = コードの リプレイが 上限の { $most }分を こえています
fault-code-unplayable = あそべない ステージは コードに できません
    .hint = さきに エラーを なおしてください
fault-run-of-another = この リプレイは、べつの ステージか、編集する まえの ものです
    .hint = とりなおしてください
fault-run-no-proof = この リプレイは、アシストなしで { $most }分までに ゴールしません
    .hint = ゴールする リプレイを とってください

## Packs in one file

fault-pack-in-the-way = そこには もう なにかが あります
    .hint = 新しい フォルダーか、からの フォルダーに してください
fault-unwritten = ここには かきこめません（{ $cause }）
fault-zip-no-index = この zip は てんかいできません。ファイルの 一覧が ないか、こわれています
    .hint = とちゅうで きれているか、zip では ないかも しれません。ダウンロードしなおしてください
fault-zip-garbled = この zip は てんかいできません。中の ファイルが こわれています
    .hint = ダウンロードしなおしてください
fault-zip-locked = この zip には パスワードが かかっています
    .hint = パスワードなしで zip に しなおしてください
fault-name-unsafe = `{ $name }` は Windows で ファイル名に できません
    .hint = `: * ? " < > | \` や、`con` `aux` などを つかわない 名前に してください
fault-names-alike = `{ $name }` と `{ $other }` は、Windows と macOS では おなじ ファイルです
    .hint = どちらかの 名前を かえてください
fault-unproved = ゴールへの 道が 見つからず、クリアできるか わかりません
    .hint = ステージを なおすか、クリアした リプレイを `{ $replay }` に してください

bundle-working = zip を つくっています
bundle-checking = パックを しらべています
bundle-proving = { $level } を たしかめています
bundle-stop = やめる
bundle-written = zip が できました
bundle-send = { $count }ステージ すべて クリアできます。この ファイルを おくって、ゲームに ドロップしてもらいましょう。
bundle-warnings = `kado check` の 警告が { $count }こ あります。
bundle-copy-path = パスを コピー
bundle-path-copied = パスを コピーしました
bundle-refused = zip を つくれません
bundle-more-faults = ほかに { $count }この エラーが あります。

packs-new = 新しいパック
new-pack-title = タイトル
new-pack-author = 作者
new-pack-art = 絵と音楽
new-pack-built-in = そのまま
new-pack-copies = コピーして かえる
new-pack-create = つくる
new-pack-untitled = わたしのパック
new-pack-anonymous = ななし

## The browser

packs-bundle = zipにする
packs-paste = コードをはる
packs-built-in = 付属
packs-copied = コピーを 編集します。パックの 一覧に 入りました
packs-invitation = コードを はりつけるか、ステージ・zip・リプレイを ドロップしてね。パックの 場所:
folder-my-levels = じぶんのステージ
folder-kept-levels = 保存したステージ
difficulty-awaited = 計算中…
difficulty-unknown = 不明
difficulty-unreachable = クリア不能

## The card

paste-no-code = クリップボードに 共有コードが ありません
card-of-level = ステージが とどいたよ
card-of-pack = パックが とどいたよ
card-of-replay = ちょうせんが とどいたよ
card-untitled = 名前のないステージ
card-difficulty = むずかしさ
card-authors-run = 作者のタイム
card-friends-run = あいてのタイム
card-levels = { $count }ステージ
card-broken = { $count }ステージに エラー
card-play = あそぶ
card-race = きょうそう
card-watch = みる
card-keep = 保存
card-kept = 保存ずみ
card-edit = 編集
card-kept-level = ステージパックの「保存したステージ」に 入れました
card-kept-pack = ステージパックに 入れました
card-kept-replay = タイムアタックの ゴーストに 入れました
card-refused = うまく いきませんでした
fault-drop-unknown = この しゅるいの ファイルは ひらけません
    .hint = ステージ、マップ、パックの zip や フォルダー、リプレイ、コードの テキストファイルを ドロップしてください
fault-drop-no-level = この リプレイの ステージを もっていないか、バージョンが ちがいます
    .hint = ステージを もらって 保存してから、もう一度 ドロップしてください
fault-drop-long-run = これは いくつもの ステージの リプレイです。きょうそうは 1ステージずつです
    .hint = `kado replay` で たしかめられます
