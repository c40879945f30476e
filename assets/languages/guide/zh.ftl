# Simplified Chinese, written by a language model.

language-name = 简体中文

## Words that go into others

move-count = { $count } 步
up = 向上
down = 向下
left = 向左
right = 向右
proven = 已证明最短
unproven = 未证明最短
goal-standard = 标准
goal-blank-first = 空格在前
goal-snail = 螺旋
goal-custom = 自定义

## Causes, which go into other sentences

on-line = 第 { $line } 行：{ $cause }
system-said = 系统报告“{ $message }”
not-found = 文件不存在
not-allowed = 没有访问权限
disk-full = 磁盘已满
file-too-large = 文件超过了 { $limit }
no-board = 没有找到棋盘；请照 4 1 3/7 2 5/0 8 6 这样写
several-boards = 这里有多个棋盘，但只需要一个
not-text = 这不是文本；请另存为 UTF-8 纯文本
stray-word = “{ $word }”不是方块：请写整数，空格用 0 表示
huge-number = 方块 { $word } 对任何棋盘都太大了
uneven-row = 棋盘第 { $row } 行应有 { $expected } 格，却有 { $found } 格
unknown-shape = { $count } 格排不成正方形：请用 / 分隔各行
wrong-header = 开头写的是 { $header }，棋盘却是 { $size }
wrong-board-count = 开头说有 { $expected } 个棋盘，实际有 { $found } 个
unpaired = 这个棋盘没有配对：每个初始棋盘需要一个目标
unknown-goal = “{ $word }”不是目标：请写 standard、blank-first、snail 或一个棋盘
brackets = 各行的括号没有配对
not-a-size = “{ $word }”不是尺寸
unplayable = 棋盘是 { $size }，但每边至少 { $least } 格，最多 { $most } 格
wrong-tile-count = { $size } 的棋盘有 { $expected } 格，却给了 { $found } 个数
tile-too-high = 方块 { $tile } 对 { $size } 的棋盘来说太大了；缺少{ $missing }
tile-repeated = { $tile } 出现了两次，而缺少{ $missing }
a-tile = 方块 { $tile }
the-blank = 空格（0）
sizes-differ = 棋盘是 { $start }，目标却是 { $goal }
picture-unknown = 这不是 PNG、JPEG、WebP、GIF 或 BMP 图片
picture-too-large = 图片太大：上限是 { $bytes } 和 { $megapixels } 百万像素
picture-damaged = 图片已损坏（{ $message }）
time-ran-out = 时间已用完
memory-ran-out = 已达到 { $limit } 的内存上限
