copy-failed = 其他程序无法粘贴此内容：{ $said }

## Codes

fault-code-none = 这里没有分享码
    .hint = 分享码以 `kado1:` 开头
fault-code-newer = 此分享码的版本是 { $version }，当前的 Kado 无法读取
    .hint = 请更新游戏
fault-code-stub = 分享码不完整：只有开头
    .hint = 请重新完整复制
fault-code-cut = 分享码不完整：缺少{ $missing }个字符
    .hint = 请重新完整复制。聊天软件可能把它分成了两段
fault-code-damaged = 分享码已损坏：有字符错误或缺失
    .hint = 请重新完整复制，或让对方发文本文件
fault-code-too-large = 分享码解压后超过了 { $most } MiB 的上限
fault-code-too-long = 关卡压缩后超过了分享码 { $most } KiB 的上限
    .hint = 请直接发送文件
fault-code-intricate = 图块超过了分享码{ $most }次预测的上限
    .hint = 请直接发送文件
fault-code-long-run = 分享码中的回放超过了{ $most }分钟的上限
fault-code-unplayable = 只有能玩的关卡才有分享码
    .hint = 请先修正错误
fault-run-of-another = 这段回放录自别的关卡，或录于本关修改之前
    .hint = 请重新录制
fault-run-no-proof = 这段回放没有在{ $most }分钟内不靠辅助到达终点
    .hint = 请录一段能到达的

## Packs in one file

fault-pack-in-the-way = 那里已经有东西了
    .hint = 请指定新的或空的文件夹
fault-unwritten = 无法写入此处：{ $cause }
fault-zip-no-index = 无法解压此 zip：文件列表缺失或损坏
    .hint = 它可能不完整，或根本不是 zip。请重新下载
fault-zip-garbled = 无法解压此 zip：其中有文件损坏
    .hint = 请重新下载
fault-zip-locked = 无法解压此 zip：它有密码
    .hint = 请不设密码重新压缩
fault-name-unsafe = `{ $name }` 在 Windows 上不能用作文件名
    .hint = 请改名，不要包含 `: * ? " < > | \`，也不要用 `con`、`aux` 等设备名
fault-names-alike = `{ $name }` 和 `{ $other }` 在 Windows 和 macOS 上是同一个文件
    .hint = 请给其中一个改名
fault-unproved = 没有找到通往终点的路，关卡未通过验证
    .hint = 请修改关卡，或把一段通关回放录为 `{ $replay }`

bundle-working = 正在打包
bundle-checking = 正在检查关卡包
bundle-proving = 正在验证 { $level }
bundle-stop = 停止
bundle-written = 打包完成
bundle-send = 全部{ $count }关均已验证。把这个文件发给朋友，拖进游戏就能玩。
bundle-warnings = `kado check` 对它有{ $count }条警告。
bundle-copy-path = 复制路径
bundle-path-copied = 路径已复制
bundle-refused = 没有生成 zip
bundle-more-faults = 另有{ $count }处错误。

packs-new = 新建关卡包
new-pack-title = 标题
new-pack-author = 作者
new-pack-art = 美术和音乐
new-pack-built-in = 内置
new-pack-copies = 可修改的副本
new-pack-create = 创建
new-pack-untitled = 我的关卡包
new-pack-anonymous = 匿名

## The browser

packs-bundle = 打包
packs-paste = 粘贴分享码
packs-built-in = 内置
packs-copied = 你正在编辑副本，它已加入你的关卡包
packs-invitation = 粘贴朋友的分享码，或把关卡、zip、回放拖进窗口。关卡包存放在
folder-my-levels = 我的关卡
folder-kept-levels = 收藏的关卡
difficulty-awaited = 评估中……
difficulty-unknown = 未评估
difficulty-unreachable = 无法通关

## The card

paste-no-code = 剪贴板里没有分享码
card-of-level = 送你一个关卡
card-of-pack = 送你一个关卡包
card-of-replay = 等你超越的成绩
card-untitled = 未命名关卡
card-difficulty = 难度
card-authors-run = 作者成绩
card-friends-run = 目标时间
card-levels = { $count }关
card-broken = { $count }关有错误
card-play = 开始
card-race = 比赛
card-watch = 观看
card-keep = 收藏
card-kept = 已收藏
card-edit = 编辑
card-kept-level = 已放入“关卡包”的“收藏的关卡”
card-kept-pack = 已放入“关卡包”
card-kept-replay = 已加入计时赛中本关的幽灵
card-refused = 没能成功
fault-drop-unknown = Kado 无法打开这种文件
    .hint = 请拖入关卡、地图、关卡包的 zip 或文件夹、回放，或含有分享码的文本文件
fault-drop-no-level = 你没有这段回放对应的关卡，或者版本不同
    .hint = 请向对方要来关卡，收藏后再拖入回放
fault-drop-long-run = 这段回放跨越多个关卡，而比赛只能比一关
    .hint = 可以用 `kado replay` 验证
