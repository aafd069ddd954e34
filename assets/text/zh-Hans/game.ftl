language-name = 简体中文

title-play = 开始游戏
title-continue = 继续游戏
title-challenges = 挑战
title-packs = 关卡包
title-extras = 更多
title-options = 设置
title-credits = 制作名单
title-quit = 退出
title-demo = 按任意键

hint-select = 选择
hint-back = 返回
hint-next = 下一页
hint-skip = 跳过
hint-play = 开始
hint-resume = 继续
hint-pause = 暂停
menu-back = 返回

credits-thanks = 感谢游玩！
credits-font = 小号字体
credits-font-by = 源自 TakWolf 的缝合像素字体
credits-engine = 开发工具
credits-engine-by = Rust、Bevy 和 bevy_ecs_tilemap

world-meadow = 青苔草原
world-works = 发条深渊
world-sky = 星光尖塔
boss-burr = 刺球
boss-tock = 嘀嗒
boss-luna = 露娜
boss-murk = 阿幽
boss-gale = 疾风
boss-curl = 卷卷
par = 标准 { $time }
hud-ticks = { $ticks }帧

gift-dash = 学会了冲刺！
gift-dash-how =
    按住任意方向，再按下此键。
    落地或弹跳后即可恢复。
gift-wall-jump = 学会了蹬墙跳！
gift-wall-jump-how =
    跳向墙壁，再按一次。
    原来爪子是这么用的。
gift-jump = 学会了跳跃！
gift-jump-how = 按住可以跳得更高。
gift-spin = 学会了旋转！
gift-spin-how = 能打到身边的一切。
gift-drop = 学会了下落！
gift-drop-how = 同时按下，可以穿过薄地板。
gift-bounce = 学会了弹跳！
gift-bounce-how = 在空中旋转，撞上东西。

pause-resume = 继续
pause-retry = 从检查点重试
pause-restart = 重玩本关
pause-leave = 离开关卡
pause-away = 按任意键继续
pause-show-me = 示范一下
show-looking = 正在寻找最简单的路线……观看后，本次成绩会标为“使用辅助”。
show-no-way = 从这里没有找到出路。请先“从检查点重试”，再试一次。
show-caption = 最简单的路线
show-my-turn = 我来
show-slower = 减速
show-faster = 加速

results-title = { $level }：过关！
results-time = 用时
results-best = 新纪录！
results-assisted = 使用辅助
results-par = 标准时间
results-coins = 金币
results-gems = 宝石
results-deaths = 死亡次数
results-continue = 继续
results-again = 再玩一次

option-music = 音乐
option-effects = 音效
option-language = 语言 / Language
option-full-screen = 全屏
option-timer = 速通计时器
option-ghost = 最佳纪录幽灵
option-rumble = 手柄震动
option-controls = 按键设置
option-assists = 辅助功能
option-on = 开
option-off = 关

assist-speed = 游戏速度
assist-invincible = 无敌
assist-dashes = 无限冲刺
assist-calm = 关闭震屏和闪光
assist-open = 解锁全部挑战
assist-note =
    怎么开心就怎么玩。
    前三项会给成绩标上一根羽毛。

action-left = 左
action-right = 右
action-up = 上
action-down = 下
action-jump = 跳跃
action-spin = 旋转
action-dash = 冲刺
action-retry = 重试
action-restart = 重新比赛
controls-reset = 恢复默认
controls-note = 方向键、Enter 和 Esc 在菜单中始终可用。
controls-press = 请按下新的按键（{ $seconds }）
pad-connected = 手柄已连接
pad-lost = 手柄已断开

pack-by = 作者：{ $author }
pack-old-time = 旧版 { $time }
pack-hidden-exit = 还有另一个出口
pack-needs-secret = 还藏着什么
pack-needs-level = 请先通过{ $level }
pack-needs-gems = 再找到{ $count }颗宝石
pack-needs-coins = 再找到{ $count }枚金币
pack-needs-cleared = 再通过{ $count }关

scarves-title = 围巾
scarves-new = 新围巾！
scarves-own = 老伙计
scarves-wear = 戴上
scarves-worn = 卡多正戴着它
scarves-spent = 冲刺用完时，它照样会变蓝

reload-done = 已重新载入
reload-faults = { $count }处错误
reload-unavailable = 保存文件后不会自动重新载入：{ $cause }
record-impossible = 回放必须从起点开始，且中途不能更改辅助功能

store-restored = 有存档损坏，已改用最近的完好备份。损坏的文件保留为 { $file }
store-lost = 有存档损坏，且没有完好的备份。该文件保留为 { $file }
store-missing = 找不到 { $file }，已改用最近的完好备份。
store-newer = 不会保存：{ $file } 来自更新版本的 Kado，将保持原样。
store-unreadable = 不会保存：无法使用 { $file }：{ $cause }
store-not-written = 无法保存 { $file }：{ $cause }

title-editor = 关卡编辑器

title-lab = 碰撞实验室

inspect-hitbox = 碰撞箱
inspect-melee = 攻击
inspect-sample = 角点
inspect-contact = 接触
inspect-grid = 网格
inspect-rewind = 倒退
inspect-step = 单步
