# 当たり判定ラボと、F3 のオーバーレイ。

title-lab = 当たり判定ラボ

inspect-hitbox = ボックス
inspect-melee = こうげき円
inspect-sample = かど
inspect-contact = せっしょく
inspect-grid = マス
inspect-rewind = もどす
inspect-step = コマ送り

lab-verdict-hit = HIT 当たり
lab-verdict-miss = はずれ
lab-verdict-touch = ぴったり：はずれ

lab-page = ページ
lab-reset = リセット
lab-move = うごかす
lab-resize = 大きさ
lab-swap = きりかえ
lab-touch = ぴったり

lab-circles = 円
lab-circles-title = 円と円
lab-circles-rule = d < r₁ + r₂ なら当たり
lab-circles-bars = 中心のきょりと、半径の和を くらべる
lab-with-root = ルートをつかう
lab-without-root = 2乗ならルートなし
lab-circles-lesson =
    中心どうしの きょりが 半径の和より 小さければ、2つの円は かさなります。
    どちらも 0 以上なので、2乗しても 大小は かわらず、ルートは いりません。
    ぴったり ふれるだけの円は、ここでは はずれです（≤ で 当たりにする エンジンも あります）。

lab-boxes = 四角
lab-boxes-title = 四角と四角
lab-centre-form = 中心でくらべる
lab-centre-key = c：中心、w：はば
lab-edge-form = はしでくらべる
lab-shadows-overlap = かげが かさなる
lab-shadows-apart = かげが かさならない
lab-forms-agree = どちらの式も 答えは同じ
lab-boxes-hit = X でも Y でも かげが かさなっています。
lab-boxes-miss = かさならない じくが 1つでもあれば はずれ。
lab-boxes-lesson =
    四角は、x が よこのかげに、y が たてのかげに 入っている点の あつまりです。
    だから X と Y の両方で かげが かさなるときだけ、四角どうしも かさなります。
    2つの式は 同じ不等式の 書きかえで、へりが ふれるだけなら どちらも はずれです。

lab-point = 点
lab-point-title = 点と四角
lab-box-from = 四角 { $from } から { $to }
lab-point-at = 点 { $at }
lab-point-x = 左 ≤ x < 右
lab-point-y = 上 ≤ y < 下
lab-edge-in = 中 ≤
lab-edge-out = < 外
lab-half-open = へりの あつかい（半開区間）
lab-edges-in = 実線：左と上の へりは 中です。
lab-edges-out = 点線：右と下の へりは 外です。
lab-tiling = 9つの四角を すきまなく ならべると
lab-holders = この点を ふくむ四角：{ $count }こ
lab-point-lesson =
    X でも Y でも へりと へりの あいだに あれば、点は 四角の中です。
    左と上の へりは 中に ふくめ、右と下の へりは ふくめません。
    こうすると タイルのように ならべたとき、どの点も ちょうど 1つの四角に 入ります。

lab-rotated = 回転
lab-rotated-title = 回転した四角
lab-rotated-rule = 4本の じく すべてで なりたてば当たり
lab-rotated-key = c：かげの中心、e：かげの長さの半分
lab-exact-test = 分離軸（ぶんりじく）
lab-axis-separates = { $axis } で はなれる
lab-no-axis-separates = 見つからない
lab-bounds = 外わくだけで見ると
lab-false-hit = にせの当たり
lab-turn-left = 左にまわす
lab-turn-right = 右にまわす
lab-rotated-lesson =
    はなれた 2つの四角の あいだには、どれかの へりと平行な 直線が ひけます。
    そこで へりと直角な 4本の じくに かげを おとし、1本でも すきまが あれば はずれです。
    点線の外わくで しらべると はやいけれど、何もない すみで にせの当たりが おきます。

lab-axes = X→Y
lab-axes-title = X のつぎに Y
lab-axes-places = プレイヤー 8×8 { $player }  かべ 32×8 { $wall }
lab-first-x = 1. X に うごく
lab-then-y = 2. そこから Y に うごく
lab-free = すすめる
lab-blocked = 止まる
lab-snapped = かべの中：へりに もどす
lab-clamped = 画面の外：はしに もどす
lab-slides = すべって すすむ
lab-stuck = はりつく
lab-both-at-once = バグ：X と Y を いちどに しらべる
lab-bug-at-once = バグ：いちどに
lab-cure-axes = 正解：X のつぎに Y
lab-axes-lesson =
    まず X に うごき、ぶつかったら へりに ぴったり もどしてから、Y でも 同じことを します。
    止まるのは ぶつかった じくだけなので、かべを ななめに おすと すべって すすみます。
    このかべは タイルのマスから ずれているので、うごく かべと同じく 四角として しらべます。
lab-axes-bug-lesson =
    いちどに しらべると、かさなったのが X と Y の どちらのせいか わかりません。
    そのため、すすめるはずの じくまで いっしょに 止めてしまいます。
    かべを ななめに おすと、はりついて うごけません。

lab-tiles = タイル
lab-tiles-title = タイルと かど
lab-sprite-at = スプライト 16×16 { $at }
lab-hitbox-at = ボックス 12×12 { $sprite } + (2, 2) = { $at }
lab-columns = 列：左はしと 右はし
lab-rows = 行：上はしと 下はし
lab-samples = かど → タイル
lab-no-samples = うごくと かどが 光ります
lab-bug = バグ
lab-cure = 正解
lab-cure-tiles = 正解：ゲームの うごき
lab-real-mover = ゲームが さいごに しらべた かど
lab-inside-wall = めりこんだ！
lab-went-through = すりぬけた！
lab-four-corners = バグ：4すみ
lab-long-step = バグ：大また
lab-pencil = カド／えんぴつ
lab-paint = ぬる（クリック）
lab-tiles-lesson =
    位置を 8 で わって きりすてると、タイルの番号に なります。
    前のへりが 新しい列や行に 入るとき、8 px 以下の かんかくで かどを しらべるので、見のがしません。
    タイルを ぬったり、2つのバグを ためしたり してみましょう。
lab-four-corners-lesson =
    12 px の へりは 3つのタイルに またがることが あり、両はしだけでは まん中が 見えません。
    右を おしつづけると、タイルが かどと かどの あいだを すりぬけます。
    正解は へりを 8 px ごとに しらべることで、ここでは かどが 3つに なります。
lab-long-step-lesson =
    このバグは 24 px を ひととびして、ついた場所だけを しらべます。
    右を おすと、うすい かべを とびこえて しまいます。
    正解は 同じ きょりを 1タイルずつ すすみ、とちゅうの列も すべて しらべることです。

lab-broad = ペア
lab-broad-title = しぼってから しらべる
lab-all-pairs = すべてのペア
lab-candidates = ブロードフェーズ：こうほのペア（{ $side } px のマス）
lab-hits = ナローフェーズ：円の判定で 当たったペア
lab-own-body = 赤い円は、青いマスだけを さがします
lab-own-counts = あいて：{ $others }   こうほ：{ $candidates }   当たり：{ $hits }
lab-fewer = へらす
lab-more = ふやす
lab-cell-size = マス
lab-broad-lesson =
    円が 2ばいに ふえると、ペアは 4ばいに なります。
    そこで 円を 左上のかどで マスに ふりわけ、近くのマスの円だけを こうほに します。
    遠くの円は とどかないので、こうほだけを くわしく しらべても 当たりは 見のがしません。

lab-quiz = クイズ
lab-quiz-title = 当たり？ はずれ？
lab-question = もんだい { $number }
lab-circle-at = 円 中心 { $at } 半径 { $radius }
lab-bullet = たま 中心 { $at } 半径 { $radius }
lab-enemy = てき 中心 { $at } 半径 { $radius }
lab-ask-overlap = 2つは 当たっている？
lab-ask-inside = 点は 四角の中に ある？
lab-say-hit = 当たり
lab-say-miss = はずれ
lab-next-question = つぎの もんだい
lab-score = { $asked }もん中 { $right }もん せいかい
lab-reminder = 当たりの じょうけん
lab-rule-circles = dx² + dy² < (r₁ + r₂)²
lab-rule-boxes = X も Y も min₁ < max₂ かつ min₂ < max₁
lab-rule-point = X も Y も min ≤ 点 < max
lab-right = せいかい！
lab-wrong = ざんねん
lab-picture-hidden = 答えると 図が 出ます
lab-quiz-lesson =
    ゲームと同じように、数字だけで 考えてみましょう。Y は 下むきです。
    ぴったり ふれている もんだいに 気をつけて。
lab-why-circles-hit =
    中心どうしの きょりが 半径の和より 小さいので、円は かさなります。
    2乗で くらべれば、ルートなしでも 同じ答えに なります。
lab-why-circles-miss =
    中心どうしの きょりが 半径の和より 大きいので、すきまが のこります。
    2乗で くらべれば、ルートなしでも 同じ答えに なります。
lab-why-circles-touch =
    きょりが 半径の和と ちょうど同じなので、円は 1点で ふれています。
    判定は < なので はずれです。≤ を つかう エンジンなら 当たりに なります。
lab-why-boxes-hit =
    どちらの じくでも、あいてが おわる前に 自分が はじまっています。
    X でも Y でも かげが かさなるので、当たりです。
lab-why-boxes-miss =
    かたほうの じくで、あいてが おわった あとに はじまっています。
    かげの すきまが 1つでも あれば、はずれです。
lab-why-boxes-touch =
    かたほうが おわる ちょうど その場所で、もうかたほうが はじまっています。
    へりが ふれるだけで かさなっては いないので、はずれです。
lab-why-point-hit =
    X でも Y でも、点は へりと へりの あいだに あります。
    左と上の へりは 四角の中なので、その上に あっても 当たりです。
lab-why-point-miss =
    かたほうの じくで、点が へりの外に 出ています。
    そんな じくが 1つでも あれば、はずれです。
lab-why-point-touch =
    点は ちょうど 右か下の へりの上に あります。
    その2つの へりは となりの四角の ものなので、はずれです。
