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
wall = “{ $word }”像是一堵墙，但每一格都得是能滑动的方块或空格
wrong-size = 它是 { $found } 的，但应该是 { $expected }
long-face = “{ $word }”太长了，每个方块最多显示 { $most } 个字符
no-face = 方块上不能显示“{ $word }”
wrong-cell-count = 需要 { $expected } 格，却给了 { $found } 格
no-blank = 棋盘上没有空格，请用 0 表示
several-blanks = 有 { $count } 个空格，但空格只能有一个
face-lacking = 目标里有 { $wanted } 个“{ $face }”，棋盘上却有 { $found } 个
free-cell-on-board = “?”只能写在目标里，表示这一格放什么都行
in-goal = 目标有误：{ $cause }

## The steps

guide-title = 帮我解题
step-give = 棋盘
step-check = 核对
step-goal = 目标
step-follow = 走法
guide-give = 粘贴或拖入拼图的截图，也可以直接输入方块。
guide-type = 逐行输入方块，空格写 0
guide-type-goal = 目标（按通常顺序则不用填）
guide-columns = 列数
guide-rows = 行数
guide-size-by-text = 按输入判断大小
guide-not-yet = 这还不是一道题：{ $cause }。
guide-bad-image = 这张图片用不了：{ $cause }。
guide-choose-image = 选择图片…
guide-other-image = 换一张图片…
guide-new-screenshot = 新的截图…
guide-choose-picture = 完整的图片…
guide-reading = 正在识别棋盘…
guide-matching = 正在对照图片找每一块的位置…
guide-no-board = 这张图片里没有找到棋盘。
guide-other-tiles = 这些方块不像是正在解的这道题。要解别的题，请先点“换一道题”。
guide-corners = 把四个角拖到棋盘的四角，再选好行数和列数。
guide-bad-corners = 四个角要围住棋盘，连线不能交叉。
guide-too-many-cells = 最大只能识别 { $most }×{ $most } 的棋盘。
guide-read = 识别棋盘
guide-adjust = 调整四角和大小
guide-check = 和你的棋盘一样吗？不一样的话，点两个方块就能交换。
guide-check-doubtful = 标出的方块没看清。如果有错，点两个方块就能交换。
guide-correct = 把它改得和你的拼图一样：点两个方块，或一个方块和空格，就能交换。
guide-unsolvable = 这样是解不开的：要么有方块抄错了，要么目标不是这个。请先核对标出的方块。
guide-unsolvable-goal = 这个目标走不到：目标里或棋盘上还有两块放反了。请先核对标出的方块。
guide-your-board = 你的棋盘
guide-your-image = 你的图片
guide-as-read = 识别结果
guide-the-goal = 拼好的样子
guide-change-goal = 修改目标
guide-to-goal = 设定目标
guide-wants-picture = 请再粘贴完整的图片。没有的话，每次点两块交换，自己把它拼好。
guide-wrong-picture = 这些方块和那张图片对不上。可以换一张、检查四角和大小，或者自己来拼。
guide-matched = 图片拼对了吗？不对的话，点两块就能交换。
guide-arrange = 点两块交换，直到排成拼好的样子。空格也要放到它该在的位置。
guide-alike = 点两个可以互相代替的方块。再点一遍就取消。
guide-free = 点出放什么都行的格子。
guide-blank = 点一下其实是空格的那一块。
guide-tool = 点击时
tool-exchange = 交换
tool-alike = 标为相同
tool-free = 不限此格
tool-blank = 指定空格
guide-order = 顺序
guide-metric = 我的游戏每次能推动
guide-one-tile = 一块
guide-whole-run = 一整排
guide-solve = 告诉我怎么走
guide-searching = 正在寻找走法…
guide-improving = 已找到 { $moves }的走法。还在找更短的，至少要 { $bound } 步…
guide-no-solution = 没有找到走法：{ $cause }。
guide-stop = 停止
guide-next = 下一步
guide-back = 上一步
guide-progress = 第 { $number } 步，共 { $total } 步 · { $proof }
guide-length = 共 { $moves } · { $proof }
guide-solved = 好了，拼图完成！
guide-slipped = 我的棋盘不一样
guide-back-to-moves = 回到走法
guide-new = 换一道题
guide-restore = 回到上一道题
push-up = { $count ->
    [1] 把空格下面的那一块向上推。
   *[other] 把空格下面的 { $count } 块一起向上推。
}
push-down = { $count ->
    [1] 把空格上面的那一块向下推。
   *[other] 把空格上面的 { $count } 块一起向下推。
}
push-left = { $count ->
    [1] 把空格右边的那一块向左推。
   *[other] 把空格右边的 { $count } 块一起向左推。
}
push-right = { $count ->
    [1] 把空格左边的那一块向右推。
   *[other] 把空格左边的 { $count } 块一起向右推。
}

## A cell, for a screen reader

cell-place = 第 { $row } 行第 { $column } 列：{ $content }
cell-note = { $cell }，{ $note }
cell-unknown = 还没输入
cell-blank = 空格
cell-piece = 第 { $number } 块
cell-doubtful = 需要核对
cell-free = 放什么都行
cell-alike = 属于相同的 { $letter } 组
cell-push = { $direction }推

## The web page

web-solve = 解题
web-play = 玩一局
web-sections = 栏目
web-steps = 步骤
web-give = 给拼图拍张照，选择或粘贴截图，也可以直接输入方块。
web-wants-picture = 请再选择完整的图片。没有的话，每次点两块交换，自己把它拼好。
web-camera = 拍照
web-automatic = 自动
web-private = 图片不会离开这台设备。
web-licences = 许可证
web-corner = { $corner ->
    [0] 左上角
    [1] 右上角
    [2] 右下角
   *[3] 左下角
}
web-corner-keys = 用方向键移动，按住 Shift 移得更远。
web-moves-made = 已走步数
web-go-to-move = 第 { $number } 步：{ $push }
web-copy-link = 复制链接
web-link-copied = 链接已复制
web-play-prompt = 把方块按顺序排好。点一下与空格同行或同列的方块，它就会滑动。
web-play-solved = 完成了，共 { $moves }！
web-size = 尺寸
web-size-option = { $size }
web-hint = 提示
web-hint-looking = 正在寻找提示…
web-make-move = 走这一步
web-undo = 撤销
web-new-board = 新的一局
web-worker-failed = 处理意外中断。请再试一次，或刷新页面。
web-not-saved = 这个浏览器不允许页面保存进度，完成之前请不要关闭。
web-not-restored = 之前保存的内容无法打开，已另行保留：{ $cause }。
