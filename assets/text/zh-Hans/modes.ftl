## The challenges

challenge-trials = 计时赛
challenge-trials-about = 一个关卡，一块秒表，一个幽灵。拿下全部四枚奖牌吧。
challenge-daily = 每日挑战
challenge-daily-about = 每天三个新关卡，人人都一样。
challenge-endless = 无尽模式
challenge-endless-about = 三条命，新关卡越来越难。
challenge-courses = 马拉松
challenge-courses-about = 一整个世界或整个游戏，连续计时。
challenge-bosses = 头目连战
challenge-bosses-about = 所有头目，一个接一个。
challenge-one-life = 一命通关
challenge-one-life-about = 整个游戏。死一次就结束。
challenge-timed = 已计时 { $count }/{ $total }
challenge-done = 已通过 { $count }/{ $total }
challenge-locked = 也可以在辅助功能中全部解锁。

## Time attack

hint-race = 比赛
hint-restart = 立即重来
medal-none = 没有奖牌
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-ghost = 幽灵牌
medal-next = { $medal }需 { $time }
mark-no-deaths = 零死亡
mark-all-coins = 全金币
trial-ready = 一动就开始计时
trial-best = 个人最佳
trial-no-medals = 本关没有奖牌
trial-to-best = 个人最佳
trial-to-ghost = 幽灵
trial-again = 再比一次
trial-choose-ghost = 选择幽灵
trial-save = 保存回放
trial-saved = 已保存为 { $file }
rival-title = 要和谁比？
rival-own = 个人最佳
rival-steady = 稳健的幽灵
rival-fastest = 最快的幽灵
rival-friend = 你的朋友
rival-nobody = 不和谁比
rival-help = 想和朋友比赛，就把对方的回放拖进窗口。

## Long runs

course-world = 世界{ $number }
course-game = 整个游戏
course-everything = 全部关卡
course-bosses = 头目连战
course-one-life = 一命通关
course-world-about = 一个世界，不含隐藏关。
course-game-about = 从开头到结局。
course-everything-about = 包括隐藏关和之后的一切。
course-bosses-about = 所有头目，一个接一个。
course-one-life-about = 死一次就结束。
course-levels = { $count }关
course-locked = 请先到达其中的所有关卡。
run-restart = 重新挑战
run-leave = 退出挑战
run-sure = 要放弃这次挑战吗？
run-go-on = 继续
run-again = 再来一次
run-level-time = 本关
run-total = 总计
run-best = 新纪录！
run-complete = 完成！
run-over = 挑战结束
run-saved = 回放已保存为 { $file }
run-copy = 复制成绩
run-copied = 已复制：{ $line }
run-making = 正在生成关卡……
run-making-about = 每一关交给你之前，都会先跑通一遍。

## Generated levels

daily-title = 每日挑战 { $date }
daily-when = UTC 零点更新关卡
daily-weekdays = 一 二 三 四 五 六 日
daily-waiting = 尚未挑战
daily-missed = 仍可挑战
daily-streak = 连续{ $days }天
daily-longest = 最长：{ $days }
daily-nothing-to-copy = 请先完成这一天的挑战。
daily-boast =
    Kado 每日挑战 { $date }：{ $time }（{ $times }），{ $deaths ->
        [0] 零死亡
       *[other] 死亡{ $deaths }次
    }{ $streak ->
        [0] {""}
       *[other] ，连续{ $streak }天
    }{ $assisted ->
        [0] {""}
       *[other] ，使用辅助
    }

endless-title = 无尽模式：{ $seed }
endless-depth = 深度 { $depth }
endless-level = 第{ $number }关
endless-best = 个人最佳
endless-never = 还没有成绩
endless-ladder = 各关难度
endless-seed = 种子
endless-new-seed = 换个种子
endless-best-seed = 最佳成绩的种子
endless-type = 输入种子
endless-about = 种子相同，关卡就相同。
endless-boast =
    Kado 无尽模式，种子“{ $seed }”：深度 { $depth }，用时 { $time }{ $assisted ->
        [0] {""}
       *[other] ，使用辅助
    }

preview-making = 生成中……
keep-title = 收藏或编辑
keep-keep = 收藏
keep-kept = 已收藏！
keep-edit = 编辑
keep-help = 收藏的关卡在“关卡包”里。
