language-name = 日本語

title-play = はじめる
title-continue = つづきから
title-challenges = チャレンジ
title-packs = ステージパック
title-extras = おまけ
title-options = オプション
title-credits = クレジット
title-quit = おわる
title-demo = ボタンをおしてね

hint-select = けってい
hint-back = もどる
hint-next = つぎへ
hint-skip = スキップ
hint-play = あそぶ
hint-resume = つづきから
hint-pause = ポーズ
menu-back = もどる

credits-thanks =
    あそんでくれて
    ありがとう！
credits-font = 小さいフォント
credits-font-by = Fusion Pixel（TakWolf）をもとに作成
credits-engine = つかった技術
credits-engine-by = Rust、Bevy、bevy_ecs_tilemap

world-meadow = こけの草原
world-works = からくりの地下
world-sky = 星あかりの塔
boss-burr = バー
boss-tock = トック
boss-luna = ルナ
boss-murk = マーク
boss-gale = ゲイル
boss-curl = カール
par = 目標 { $time }
hud-ticks = { $ticks } ティック

gift-dash = ダッシュを おぼえた！
gift-dash-how =
    いきたい ほうこうと いっしょに おそう。
    ちゃくちか バウンドで また つかえるよ。
gift-wall-jump = かべキックを おぼえた！
gift-wall-jump-how =
    かべに とびついて、もういちど おそう。
    ツメは このために あったのか。
gift-jump = ジャンプを おぼえた！
gift-jump-how = ながく おすと 高く とべるよ。
gift-spin = スピンを おぼえた！
gift-spin-how = まわり ぜんぶに あたるよ。
gift-drop = おりかたを おぼえた！
gift-drop-how = いっしょに おすと うすい ゆかを ぬけられるよ。
gift-bounce = バウンドを おぼえた！
gift-bounce-how = くうちゅうで スピンを あてよう。

pause-resume = つづける
pause-retry = チェックポイントからやりなおす
pause-restart = はじめからやりなおす
pause-leave = ステージをでる
pause-away = ボタンをおすと はじまります
pause-show-me = おてほんをみる
show-looking = いちばん かんたんな 道を さがしています… みると、タイムは アシストつきに なります。
show-no-way = ここからの 道は 見つかりません。チェックポイントから やりなおしてみてください。
show-caption = いちばん かんたんな 道
show-my-turn = やってみる
show-slower = ゆっくり
show-faster = はやく

results-title = { $level } クリア！
results-time = タイム
results-best = ベストタイム！
results-assisted = アシストあり
results-par = 目標タイム
results-coins = コイン
results-gems = 宝石
results-deaths = ミス
results-continue = つぎへ
results-again = もういちど

option-music = 音楽
option-effects = 効果音
option-language = 言語 / Language
option-full-screen = フルスクリーン
option-timer = タイマー
option-ghost = ベストのゴースト
option-rumble = ゲームパッドの振動
option-controls = そうさ
option-assists = アシスト
option-on = オン
option-off = オフ

assist-speed = ゲームのはやさ
assist-invincible = むてき
assist-dashes = むげんダッシュ
assist-calm = ゆれ・点滅なし
assist-open = チャレンジを ぜんぶ あける
assist-note =
    たのしく あそべるように、じゆうに つかってね。
    上の三つを つかうと、タイムに はねの印が つきます。

action-left = 左
action-right = 右
action-up = 上
action-down = 下
action-jump = ジャンプ
action-spin = スピン
action-dash = ダッシュ
action-retry = リトライ
action-restart = タイムやりなおし
controls-reset = もとにもどす
controls-note = メニューでは 矢印・Enter・Esc が いつでも つかえます。
controls-press = あたらしいキーかボタンを おしてください（{ $seconds }）
pad-connected = ゲームパッドが つながりました
pad-lost = ゲームパッドが はずれました

pack-by = 作者：{ $author }
pack-old-time = まえの地形 { $time }
pack-hidden-exit = べつの出口あり
pack-needs-secret = まだ ひみつが あります
pack-needs-level = さきに { $level } を クリア
pack-needs-gems = 宝石が あと { $count }こ
pack-needs-coins = コインが あと { $count }まい
pack-needs-cleared = あと { $count }ステージ クリア

scarves-title = マフラー
scarves-new = あたらしい マフラー！
scarves-own = いつもの
scarves-wear = まく
scarves-worn = いま まいています
scarves-spent = ダッシュが ないときは 青くなります

reload-done = 読みこみました
reload-faults = エラー：{ $count }件
reload-unavailable = ファイルを保存しても 自動では読みこめません：{ $cause }
record-impossible = リプレイにできるのは、アシストを変えずに最初から遊んだプレイだけです

store-restored = セーブがこわれていたので、最後の正常なコピーを使います。こわれたファイル：{ $file }
store-lost = セーブがこわれていて、正常なコピーもありません。こわれたファイル：{ $file }
store-missing = { $file } が見つからないので、最後の正常なコピーを使います。
store-newer = セーブしません：{ $file } は新しいバージョンのものなので、そのままにします。
store-unreadable = セーブしません：{ $file } を使えません：{ $cause }
store-not-written = { $file } を保存できませんでした：{ $cause }
