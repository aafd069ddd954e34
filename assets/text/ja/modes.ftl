## チャレンジ

challenge-trials = タイムアタック
challenge-trials-about = ゴーストと きょうそうして、4つの メダルを ねらおう。
challenge-daily = デイリーラン
challenge-daily-about = まいにち あたらしい 3ステージ。みんな おなじ コース。
challenge-endless = エンドレス
challenge-endless-about = いのちは 3つ。すすむほど むずかしくなる。
challenge-courses = ロングラン
challenge-courses-about = ワールドや ゲームぜんたいを とおして はしろう。
challenge-bosses = ボスラッシュ
challenge-bosses-about = すべての ボスと つづけて たたかおう。
challenge-one-life = いのち ひとつ
challenge-one-life-about = さいしょから さいごまで。1回 ミスしたら おわり。
challenge-timed = きろく { $count }/{ $total }
challenge-done = クリア { $count }/{ $total }
challenge-locked = アシストで ぜんぶ あけることも できます。

## タイムアタック

hint-race = はしる
hint-restart = すぐ やりなおす
medal-none = メダルなし
medal-bronze = ブロンズ
medal-silver = シルバー
medal-gold = ゴールド
medal-ghost = ゴースト
medal-next = { $medal }は { $time }
mark-no-deaths = ノーミス
mark-all-coins = コイン ぜんぶ
trial-ready = うごくと タイマーが スタート
trial-best = ベスト
trial-no-medals = このステージに メダルは ありません
trial-to-best = ベストと
trial-to-ghost = ゴーストと
trial-again = もういちど はしる
trial-choose-ghost = ゴーストを えらぶ
trial-save = リプレイを 保存する
trial-saved = 保存しました：{ $file }
rival-title = だれと はしる？
rival-own = じぶんの ベスト
rival-steady = おてほんの ゴースト
rival-fastest = さいそくの ゴースト
rival-friend = ともだち
rival-nobody = ひとりで
rival-help = ともだちの リプレイを ここに ドロップすると、いっしょに はしれます。

## ロングラン

course-world = ワールド { $number }
course-game = エンディングまで
course-everything = ぜんステージ
course-bosses = ボスラッシュ
course-one-life = いのち ひとつ
course-world-about = ひみつの ステージは ふくみません。
course-game-about = さいしょから エンディングまで。
course-everything-about = ひみつも そのさきも ぜんぶ。
course-bosses-about = すべての ボスと つづけて たたかう。
course-one-life-about = 1回 ミスしたら おわり。
course-levels = { $count }ステージ
course-locked = さきに ぜんぶの ステージまで すすもう。
run-restart = さいしょから はしる
run-leave = ランを やめる
run-sure = このランを あきらめる？
run-go-on = つづける
run-again = もういちど
run-level-time = このステージ
run-total = ごうけい
run-best = しんきろく！
run-complete = かんそう！
run-over = ここまで
run-saved = リプレイの 保存先：{ $file }
run-copy = きろくをコピー
run-copied = コピーしました：{ $line }
run-making = ステージを つくっています…
run-making-about = クリアできるか たしかめてから とどけます。

## じどうで つくる ステージ

daily-title = デイリーラン { $date }
daily-when = UTC の 0時に かわります
daily-weekdays = 月 火 水 木 金 土 日
daily-waiting = きろく なし
daily-missed = いまでも あそべる
daily-streak = { $days }日 れんぞく
daily-longest = さいこう { $days }日
daily-nothing-to-copy = さきに この日の ランを かんそうしよう。
daily-boast = Kado デイリー { $date }：{ $time }（{ $times }）、{ $deaths ->
        [0] ノーミス
       *[other] ミス { $deaths }回
    }{ $streak ->
        [0] {""}
       *[other] 、{ $streak }日 れんぞく
    }{ $assisted ->
        [0] {""}
       *[other] 、アシストあり
    }

endless-title = エンドレス：{ $seed }
endless-depth = ふかさ { $depth }
endless-level = ステージ { $number }
endless-best = ベスト
endless-never = きろく なし
endless-ladder = ステージごとの むずかしさ
endless-seed = シード
endless-new-seed = あたらしい シード
endless-best-seed = ベストの シード
endless-type = シードを にゅうりょく
endless-about = おなじ シードなら おなじ ステージ。
endless-boast = Kado エンドレス、シード「{ $seed }」：ふかさ { $depth }、{ $time }{ $assisted ->
        [0] {""}
       *[other] 、アシストあり
    }

preview-making = つくっています…
keep-title = 保存・へんしゅう
keep-keep = 保存
keep-kept = 保存ずみ
keep-edit = へんしゅう
keep-help = 保存した ステージは ステージパックに はいります。
