## What is added to another fault

fault-with-guess = { $fault }；你是指 `{ $meant }` 吗？
fault-with-place = { $file }:{ $line }:{ $column }: { $fault }
fault-in-english = { $words }
fault-gloss =
    { $kind ->
        [last-comma] 末尾多了一个 `,`
        [after-end] 结尾之后还有多余内容
        [comma] 缺少 `,` 或右括号
        [colon] 缺少 `:`
        [equals] 缺少 `=`
        [quotes] 缺少引号
        [escape] `\` 后的字符无效
        [control] 含有控制字符
        [twice] 有名称重复
        [unclosed] 括号不配对
        [tag] 结束标签不匹配
        [checksum] 校验和不符
        [locked] 设有密码
        [unsupported] 不支持此格式
        [other-format] 这是别的格式
        [cut-short] 数据提前结束
        [limit] 超过了上限
        [damaged] 内容已损坏
        [value] 缺少值
        [number] 数字写法有误
        [unknown-name] 有未知的名称或字符
        [misplaced] 有字符位置不对
       *[other] 原因不明
    }

## Files

fault-of-system =
    { $kind ->
        [not-found] 找不到文件或文件夹
        [denied] 没有访问权限
        [exists] 已有同名项目
        [folder] 这是文件夹
        [not-folder] 路径中有一段不是文件夹
        [read-only] 磁盘是只读的
        [full] 磁盘已满
        [too-large] 文件太大
        [bad-name] 文件名无效
        [busy] 其他程序正在使用
        [cut-short] 数据不完整
        [no-memory] 内存不足
       *[other] 系统错误（{ $said }）
    }
fault-none = { $file }：没有错误
fault-encoding = 无法识别文件编码：既不是 UTF-8，也不是带 BOM 的 UTF-16
    .hint = 请另存为 UTF-8
fault-file-large = 文件超过了 { $most } MiB 的上限
fault-unreadable = 无法读取：{ $cause }
fault-not-ordinary = 这不是普通文件
fault-changed-elsewhere = { $file } 已被其他程序修改
fault-not-written = 无法写入 { $file }：{ $cause }

## A level's text

advice-coin = 金币是字母 `O`
advice-floor = 薄地板是 `=`，实心地面是 `#`
advice-comment = 注释必须单独占一行
advice-dashes = 文件头之后需要一行 `---`
advice-glyphs = 可在文件头用 `glyph` 行来定义；否则可用的符号是 { $glyphs }
fault-unknown-glyph = 未知符号 `{ $glyph }`（U+{ $code }）
fault-no-edition = 没有名为 `{ $name }` 的规则版本
    .hint = 请从 { $choices } 中选择
fault-unknown-kind = 没有名为 `{ $name }` 的种类
    .hint = 最接近的是 `{ $nearest }`

## A level's checks

fault-no-start = 关卡里没有 `P`
    .hint = 请在起点放一个 `P`
fault-no-goal = 关卡里没有 `G`
    .hint = 请在终点放一个 `G`

## Replays

fault-replay-level = 这段回放录自别的关卡：它的哈希是 { $recorded }，而本关是 { $own }
    .hint = 请重新录制，或删掉 `level:` 行强行播放
fault-replay-long = 回放超过了{ $most }帧（24小时）的上限
fault-replay-version = 回放格式的版本是 { $version }，而 Kado 读取的是版本 { $known }
    .hint = 它可能来自更新版本的 Kado，请更新游戏
fault-not-replay = 这不是回放
    .hint = 回放的第一行是 `{ $format } { $version }`
fault-replay-ticks = `{ $part }` 不是帧数
    .hint = 每行先写帧数再写按键，例如 `30 RJ`
fault-replay-no-buttons = 这一行没有按键
    .hint = 没有按键时请写 `-`
fault-replay-button = 未知按键 `{ $part }`
    .hint = 按键有 L R U D、J 跳跃、A 旋转、X 冲刺、Q 重试，- 表示不按
fault-replay-hash = `{ $part }` 不是关卡的哈希
    .hint = 哈希是16位十六进制数
fault-replay-rules = Kado 没有版本为 `{ $part }` 的规则
    .hint = { fault-replay-version.hint }
fault-replay-assist = 未知的辅助功能 `{ $part }`
    .hint = 辅助功能有 invincible 和 endless-dashes
fault-replay-unfinished = 这段回放没有在一小时内到达终点
fault-run-version = 这不是当前的 Kado 能读取的马拉松回放
    .hint = 马拉松回放的第一行是 `{ $format } { $version }`
fault-run-stray = 此处应为 `leg:` 和关卡名
fault-run-empty = 这段马拉松回放没有赛段
fault-run-level = 赛段 `{ $name }` 的关卡有错误：{ $cause }
fault-run-unknown = { $pack } 里没有关卡 `{ $name }`
    .hint = 请先指定关卡包：kado replay PACK RUN
fault-run-other-level = 这段马拉松回放没有录自本关的赛段
fault-ghost-unused = 已忽略此幽灵：它无法不靠辅助通过现在的关卡
    .hint = 请重新录制，否则本关没有奖牌

## Any map

fault-empty-folder = 此文件夹里没有关卡
    .hint = 关卡文件名以 `.level`、`.tmx`、`.tmj` 或 `.ldtk` 结尾

## Pyxel

fault-zip-entries = zip 超过了{ $most }个条目的上限

## XML and JSON

fault-file-empty = 文件是空的
fault-cut-short = 文件提前结束：内容不完整

## Tiled

fault-linked-not-ordinary = 它不是普通文件

## A pack's files

fault-link-outside = 此链接指向关卡包之外
    .hint = 请换成文件的副本
fault-no-file = 关卡包里没有这个文件
fault-text-large = 文件超过了 { $most } KiB 的上限
fault-lies-outside = 它在关卡包之外
    .hint = 请把它移入关卡包
fault-pack-deep = 关卡包超过了{ $most }层文件夹的上限
fault-pack-files = 关卡包超过了{ $most }个文件的上限
fault-pack-zips = 关卡包超过了内含{ $most }个 zip 的上限
fault-zip-link = `{ $name }` 是链接
    .hint = 请压缩文件本身
fault-zip-large = zip 解压后超过了 { $most } MiB 的上限
fault-zip-twice = zip 里有两个 `{ $name }`
fault-zip-outside = `{ $name }` 指向关卡包之外
    .hint = 请重新压缩关卡包的文件夹
fault-zip-damaged = 无法解压此 zip：{ $said }
    .hint = 它可能不完整、已损坏、有密码，或不是 zip
fault-zip-size = 无法解压此 zip：有文件的大小与声明不符
    .hint = { fault-zip-damaged.hint }
fault-pack-levels = 关卡包超过了{ $most }关的上限
fault-empty-pack = 此关卡包里没有关卡
    .hint = { fault-empty-folder.hint }
fault-left-out = 已略过：{ $fault }
