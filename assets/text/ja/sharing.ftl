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
