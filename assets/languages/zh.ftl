# Simplified Chinese, written by a language model.

title = 滑块拼图 — { $size } — { $state }

## The state at the end of the title

state-ready = 就绪
state-playing = 进行中
state-paused = 已暂停
state-searching = 搜索中
state-found = 已找到
state-solved = 已完成

## Pages

page-play = 游戏
page-levels = 关卡
page-records = 纪录
page-pictures = 图片
page-solver = 求解器
page-options = 选项
page-keys = 按键
page-new-game = 新游戏
page-open = 打开文件
page-compare = 比较
page-review = 复盘
page-learn = 学习
page-solves = 战绩
page-lab = 实验室
page-prompt = 按 Esc 回到棋盘。
alert-dismiss = 知道了
alert-next = 下一条（共 { $count } 条）

## The board

random-board = 随机 { $size }
custom-board = 自定义 { $size }
seed-shown = 种子 { $seed }
series-place = 第 { $number } / { $count } 盘 · 种子 { $seed }
goal-shown = { $goal }目标
size-and-par = { $size } · 参考 { $par } 步
size-and-par-in-tiles = { $size } · 参考移动 { $par } 块
unsolvable-board = 无解 · { $details }
time = 用时
moves = 步数
slide-count = 滑动 { $count } 次
tile-count = 移动 { $count } 块
slides = 滑动次数
tiles-moved = 移动块数
moves-as-slides = 步数（连滑算一步）
remaining = 剩余
goal = 目标
goal-close-up = 目标（局部）
whole-picture = 完整图片
goal-order = 滑动方块，排成这个顺序。
goal-picture = 把图片拼回原样。
green-is-home = 方块归位后会变绿。
close-up = 局部放大
beginner = 第一次玩？先学怎么解
stuck = 别的游戏里卡住了？帮你解
standing = 你的最佳：{ $time } · { $moves }
times-now = 当前
times-best = 最佳
times-single = 单次
times-latest = 最近
times-splits = 分段
sets-no-record = 本局不计纪录：{ $reason }。
cover-lift = 按空格键或走一步即可继续

new-game = 新游戏
more = 更多…
edit = 编辑
restart = 重来
start = 开始
pause = 暂停
resume = 继续
undo = 撤销
redo = 重做
hint = 提示
explain = 讲解
daily = 每日
daily-done = 每日 ✓
daily-board = 每日一局
streak = { $count ->
    [0] 独立完成，即可开始累计连续天数。
   *[other] 已连续完成 { $count } 天。
}
solve = 求解
stop = 停止
speed = 速度 { $level }
copy-moves = 复制步骤

prompt-ready = 点击或拖动与空格同行、同列的方块，也可以用方向键。
prompt-playing = 按空格键暂停，按 H 看提示，按 G 看讲解，按 Ctrl+Z 撤销。
prompt-paused = 已暂停。按空格键或走一步即可继续。
prompt-explaining = 讲解会跟着你的走法更新。按 Esc 关闭讲解。
prompt-solved = 已完成。按 N 开始新的一局。
prompt-watching = 按空格键播放或暂停，按 ← → 逐步查看，按 F1、F2 调速度，按 Esc 停止。
prompt-unsolvable = 这个棋盘无解。在编辑器里交换 { $first } 和 { $second } 就有解了；也可以点“求解”，看看最接近的结果。
game-replaced = 已换新棋盘。“撤销”可以找回上一局。
board-copied = 已复制棋盘。
solve-summary = { $size }，用时 { $time }，{ $moves }，每秒 { $pace } 步
solve-copied = 已复制这一局的用时、棋盘和步骤。
moves-copied = 已复制 { $moves }，每一步记的是方块移动的方向。
nothing-pasted = 未能粘贴：{ $cause }。

## Hints, searches and playback

hint-looking = 正在寻找提示…
hint-shown = 把 { $tile } { $way }滑
hint-shown-on-picture = 把框出的那一块{ $way }滑
hint-to-go = 还需 { $moves }，{ $proof }。
hint-failed = 无法提示：{ $cause }。
already-solved = 棋盘已经完成。按 N 开始新的一局。
searching = 正在搜索（{ $strategy }）：{ $nodes } 个节点，下界 { $bound }，{ $time }。按 Esc 停止。
searching-with-best = 正在搜索（{ $strategy }）：{ $nodes } 个节点，下界 { $bound }，目前最短 { $best }，{ $time }。按 Esc 停止。
building-for-search = 正在生成求解用的数据表：{ $percent }%。按 Esc 停止。
found-shortest = 用时 { $time }，找到 { $moves }的解，已证明最短。按空格键播放。
found-short = 用时 { $time }，找到 { $moves }的解，未证明最短（至少需要 { $bound } 步）。按空格键播放。
found-nearest = 无解。最接近的结果中方块 { $first } 和 { $second } 位置互换：共 { $moves }，用时 { $time }。
played-to-goal = 播放完毕，共 { $moves }。
played-to-nearest = 只能到这里了：方块 { $first } 和 { $second } 位置互换。
solution-summary = { $moves }，{ $proof }
solution-nearest = { $moves }，{ $first } 和 { $second } 位置互换
stopped = 已停止。移动方块即可从这里接着玩。
speed-changed = 播放速度 { $level }（共 { $levels } 档）：每秒 { $moves }。
search-out-of-time = 已超过 { $limit } 的时间上限。请在“求解器”中放宽时间，或改用“{ $other }”。
search-out-of-memory = 已达到 { $limit } 的内存上限。请在“求解器”中放宽内存，或改用“{ $other }”。
search-failed = 搜索失败：{ $cause }。
failure-with-bound = { $failure }任何解至少需要 { $moves }。
failure-unsolvable = 无解：方块 { $first } 和 { $second } 最终会位置互换。{ $failure }

## The finish

finish = 完成！
finish-status = 已完成，用时 { $time }，共 { $moves }。按空格键开始下一局。
moves-per-second = 每秒步数
par = 参考步数
boards = 盘数
par-shortest = 参考步数（最短）
par-found = 参考步数（已知最短）
review-this = 复盘本局
next-level = 下一关
best-both = ★ 用时和步数都是你的新纪录
best-time-set = ★ 你的最快用时
fewest-moves-set = ★ 你的最少步数
best-time-stands = 你的最快用时是 { $time }。
no-record = 不计纪录：{ $reason }。
unranked-assisted = 用过提示
unranked-counted = 这一局已经计过了
unranked-custom = 这是自定义棋盘
unranked-known = 这一局重来过，或指定了种子
unranked-goal = 用的不是标准目标
unranked-unfinished = 尚未完成

## Choosing a board

random-heading = 随机棋盘
width = 宽
height = 高
seed = 种子
seed-placeholder = 留空则每次不同
seed-note = 同一个种子，人人得到同一个棋盘。
variant = 玩法
variant-single = 普通
variant-marathon = 马拉松
variant-marathon-of = 马拉松（{ $count } 盘）
variant-relay = 接力
variant-blindfold = 盲解
variant-first-row = 第一行
variant-fringe = 首行首列
variant-of-size = { $size } { $name }
rules-marathon = 连续还原 { $count } 个棋盘，中间不停表。
rules-relay = 从这个尺寸起，一个比一个小，一直还原到 2×2，中间不停表。
rules-blindfold = 先慢慢记住棋盘。走出第一步后，方块上的数字就看不见了。
rules-first-row = 只需还原第一行，其余方块在哪里都行。
rules-fringe = 只需还原最上一行和最左一列，其余方块在哪里都行。
generate = 打乱并开始
own-heading = 自己的棋盘
own-note = 自己摆放方块，或者打开、粘贴一个棋盘。
open-file = 打开…
copy = 复制
paste = 粘贴
bad-sides = 宽和高须在 { $least } 到 { $most } 之间
bad-seed = 种子须是不超过 { $most } 的整数

open-how = 选择文件、把文件拖到这个窗口，或输入路径。
open-what = 棋盘是文本文件，例如排成方阵的数字。图片可以是 PNG、JPEG、WebP、GIF 或 BMP。
open-browse = 选择文件…
open-no-dialog = 没有选择文件。如果没有弹出对话框，请在下面输入文件路径，或把文件拖到这个窗口里。
open-path = 文件路径
open-typed = 打开
open-dialog = 打开棋盘或图片
opening = 正在打开 { $name }…
cannot-open = 无法打开 { $name }：{ $cause }。
cannot-play = 无法开始这一关：{ $cause }。

## Levels and records

levels-progress = 共 { $count } 关，已完成 { $solved } 关，其中 { $starred } 关达到参考步数（★）。
levels-more = 显示更多
levels-up-to = { $side }×{ $side } 以内（至多 { $tiles } 块）
levels-own = 自己的关卡
not-solved = 尚未完成
best-time = 最快用时
fewest-moves = 最少步数
average-of = 近 { $count } 局平均
size = 尺寸
games-solved = 完成 { $count } 局
no-records = 还没有纪录。完成一个随机棋盘，创下第一项纪录吧。
records-rules = 只统计新生成的随机棋盘，而且要用标准目标、不看提示完成。平均用时不含最快和最慢的一局。

## Explained hints

advice-in-row = 第 { $number } 行
advice-in-column = 第 { $number } 列
advice-at-end = 快完成了
advice-walk = 把 { $tile } 移到标着 { $tile } 的格子。先让空格绕到它前面，再把它滑进去，如此反复。
advice-park = { $tile } 和 { $other } 必须一起归位。先把 { $tile } 放到这一行的最后，也就是 { $other } 该在的位置。
advice-park-column = { $tile } 和 { $other } 必须一起归位。先把 { $tile } 放到角上，也就是 { $other } 该在的位置。
advice-follow = { $other } 先别动，把 { $tile } 移到紧挨着它的标记格。
advice-turn = { $tile } 和 { $other } 已经排好。别碰它们，把空格移到 { $tile } 该在的位置，然后依次滑入 { $tile } 和 { $other }。
advice-escape = 卡住了：{ $tile } 离得太近，绕不到 { $other } 后面。先把 { $tile } 挪到标记格，再把 { $other } 放回角上。
advice-last-square = 只剩三块了。按箭头方向让它们在小方格里转圈，直到全部归位。
advice-slide-back = 顺序已经排好。把橙色的方块滑到各自的标记格就完成了。

## Review

review-of = { $size }，用时 { $time }
review-so-far = 本局至今
review-nothing = 还没有可以复盘的步骤。先走几步，或从“战绩”中选一局。
review-failed = 无法复盘：{ $cause }。
review-loose-goal = 复盘要求目标里每个方块都有确定的位置，所以这一局不能复盘。可以在“战绩”里看回放。
review-working = 正在计算…
review-proven = ✓ 已证明
review-best-known = 已知最佳，未经证明
review-shortest = 最短
review-shortest-known = 已知最短
review-lost = 多走
review-accuracy = 最佳步占比
review-graph = 每步之后到目标的距离
review-graph-dashed = 到目标的距离；虚线部分未经证明
review-prompt = 在图上拖动，或按 ← → 逐步查看。按空格键回放，按 Esc 回到棋盘。
review-is-help = 没下完就复盘等于看了提示，本局不计纪录。按 Esc 回到棋盘。
review-place = 第 { $number } / { $count } 步 · { $time }
review-at-start = 起始局面，距目标 { $moves }。
review-good-move = 这一步是最佳走法，距目标还有 { $moves }。
review-bad-move = 这一步有更好的走法，距目标还有 { $moves }。
review-unproven-move = 从这里起，已知最短的走法要 { $moves }。
mistakes = 多走最多的几段
mistake-span = { $count ->
    [1] 第 { $to } 步
   *[other] 第 { $from }–{ $to } 步
}
mistake-cost = 多走 { $count } 步
no-mistakes = 没有，一步都没多走。
no-mistakes-known = 没有发现多走的步数。
stops = • 停下来思考的地方
stop-before = 第 { $number } 步前 { $time }
better-way = 更好的走法
better-way-note = 从第 { $number } 步起走同样多步，离目标近 { $moves }。
try-again = 再试一次
retry-start = 从这里接着走，每一步都会与原局比较。
retry-better = ✓ 更好
retry-same = 一样
retry-worse = 更差
retry-ahead = 比原局领先 { $moves }。
retry-level = 与原局持平。
retry-behind = 比原局落后 { $moves }。
as-far-as-known = { $verdict }（未经证明）
retry-prompt = 点击或拖动方块，也可以用方向键。按 Ctrl+Z 撤销，按 R 重来。
replay = 回放
back = 返回

## Lessons

learn-prompt = 点击或拖动与空格同行、同列的方块，也可以用方向键。按 Esc 回到棋盘。
learn-prompt-helped = 用过提示，这一题就不算数。可以做完它，也可以点“换一题”。
learn-prompt-done = 按空格键继续，按 Esc 回到棋盘。
show-me = 演示
another-board = 换一题
next-exercise = 下一题
next-lesson = 下一课
practise-more = 再练一题
play-for-real = 开始一局
exercise-count = 独立完成 { $done } / { $count }
exercise-done = ✓ 完成，共 { $moves }。
exercise-helped = 就是这样。现在不看提示试一题。
exercise-disturbed = 你挪动了已经归位的 { $tile }。可以撤销、把它放回去，或者重来。
exercise-trapped = 卡住了：{ $tile } 离得太近，绕不到 { $other } 后面。先把 { $tile } 挪到离它该在的位置两格远，再把 { $other } 放到角上。
lesson-passed = ★ 本课通过！
course-passed = ★ 你独立完成了整个 4×4。更大的棋盘也是同样的方法。
lesson-blank = 移动空格
lesson-blank-text = 只有与空格同行或同列的方块才能滑动，滑走后空格就到了它原来的位置。
    可以把它看成是在移动空格：想让空格去旁边哪一格，就点哪一格。变淡的方块不用管。
    方向键和提示中的箭头，指的都是方块滑动的方向。
lesson-blank-task = 把空格移到橙色的那一格。
lesson-walk = 移动一个方块
lesson-walk-text = 方块只能滑进空格。所以先把空格移到方块要去的那一侧，再把方块滑进去。
    这时空格到了它身后。让空格绕过方块，不要原路退回，然后再滑一次。
lesson-walk-task = 把 1 移到左上角的标记格。
lesson-row-start = 一行的开头
lesson-row-start-text = 从左到右完成第一行。方块归位后会变绿，此后就把它当作一堵墙。
    如果墙挡住了空格绕行的路，就从另一侧绕。
lesson-row-start-task = 让 2 归位，不要动 1。
lesson-row-end = 一行的最后两块
lesson-row-end-text = 3 一旦归位，4 就进不去了，所以它们要一起进：
    1. 把 3 停在角上，也就是 4 的位置；即使它已经变绿也要挪。
    2. 把 4 送到它的正下方。
    3. 把空格移到 3 的位置，3 左滑，4 上滑。
lesson-row-end-task = 让 3 和 4 归位。
lesson-trap = 陷阱
lesson-trap-text = 有时 4 卡在 3 旁边，怎么转顺序都不对。把它们分开：
    1. 把 4 挪到第三行，3 可以动。
    2. 避开 4，把 3 停到角上。
    3. 把 4 送到它下方，再一起转进去。
lesson-second-row = 下一行
lesson-second-row-text = 完成的行不要再碰。下一行和第一行一样：先让 5、6 归位，把 7 停在末端，把 8 送到它下方，再一起转进去。
    如果 8 掉进陷阱，先把它挪到最下面一行。
lesson-second-row-task = 完成第二行：5、6、7、8。
lesson-columns = 最后两行
lesson-columns-text = 最后两行按列来做，还是那一招，只是横了过来：
    1. 把 9 停在角上，也就是 13 的位置。
    2. 把 13 送到它的右边。
    3. 把空格移到 9 上方，9 上滑，13 左滑。
    然后是 10 和 14。遇到陷阱时，先把 13 或 14 挪到它的位置往右两格。
lesson-columns-task = 先让 9 和 13 归位，再做 10 和 14。
lesson-last-square = 最后三块
lesson-last-square-text = 只剩三个方块和空格在一个小方格里。让它们一直朝同一个方向转圈，就会全部归位。
lesson-parity = 为什么一半棋盘无解
lesson-parity-text = 每走一步，都是空格与一个方块对调；而空格绕一圈回到原处，步数总是偶数。所以怎么走都不能只对调两块，一半的棋盘因此无解。这里的随机棋盘总是有解的。
    从 11 起顺时针读最后三块就能分辨，也可以动手转一转：11、12、15 有解，11、15、12 无解。
lesson-parity-task = 这个棋盘有解吗？
quiz-yes = 有解
quiz-no = 无解
quiz-right = ✓ 答对了。{ $reason }
quiz-wrong = 不对。{ $reason }重新计数。
quiz-solvable = 顺时针看是 11、12、15。
quiz-unsolvable = 顺时针看是 11、15、12。
lesson-whole = 完整的一局
lesson-whole-text = 现在连起来做：
    1. 第一行，3 和 4 一起进。
    2. 第二行，7 和 8 一起进。
    3. 按列：先 9 和 13，再 10 和 14。
    4. 转动最后三块。
    在任何一局中，“讲解”都会告诉你下一步。
lesson-whole-task = 完成这个棋盘。

## Solves

solves-reading = 正在读取战绩…
solves-none = 你完成的每一局都会列在这里，附有回放和分段用时。
solves-no-times = 独立完成的用时会画在这里，每次只显示一种玩法。
solves-chart = 独立完成的用时
solves-chart-random = 独立完成的随机棋盘
solves-chart-trend = { $times }；折线为近 { $count } 局平均
solves-prompt = 按 ↑ ↓ 选择一局，按空格键回放，按 V 复盘，按 Ctrl+C 复制。
all-sizes = 所有尺寸
all-boards = 所有棋盘
source-random = 随机
source-seeded = 指定种子
source-custom = 自定义
board = 棋盘
helped = 用过提示
struck = 不计入
strike = 不计这局
unstrike = 恢复计入
split-row = 第 { $number } 行
split-fringe = 第 { $number } 层
split-rest = 其余
split-board = 第 { $number } 盘，{ $size }

## The lab

lab-step = 单步
lab-run = 运行
lab-reset = 重置
lab-distance = 3×3 · { $moves }
lab-game = 当前棋盘
lab-pair = 并排对比
lab-tree = 搜索树
lab-whole = 整棵树
lab-boards = 放大查看
lab-bound = 本轮上界 { $bound }
lab-depth-limit = 深度界限 { $depth }
lab-no-depth-limit = 不限深度
lab-none-within-limit = 深度界限内没有解
lab-found = ✓ 找到 { $moves }的解
lab-open = OPEN 表 { $count }
lab-closed = CLOSED 表 { $count }
lab-no-closed = 不用 CLOSED 表
lab-expanded = 已扩展 { $count }
lab-generated = 已生成 { $count }
lab-cut = 只画出了前 { $count } 个节点。
lab-key-sum = g + h = f
lab-key-weighted = g + { $weight }h = f
lab-key-greedy = f = h
lab-key-blind = 只看 g
lab-prompt = g 是已走步数，h 是剩余步数的估计，f 最小的先扩展。带底色的局面已经扩展过。按“.”键执行一步，按空格键连续运行，拖动可以查看别处。
lab-prompt-whole = 每个点是一个局面，结束时的粗线就是解的路径。点击任意位置可查看那里的棋盘。
lab-prompt-folded = 这棵树太深，所以折起来画：从左上角开始，一列向下、一列向上。点击圆点可以查看那个局面。
lab-is-help = 搜索当前棋盘等于看了提示，本局不计纪录。
lab-refused = 实验室只能搜索 { $side }×{ $side } 以内且有解的棋盘，所以这里显示的不是你的棋盘。
strategy-greedy = 贪心搜索
strategy-idastar = IDA*
strategy-iddfs = 迭代加深
heuristic-misplaced = 错位方块数
heuristic-manhattan = 曼哈顿距离
heuristic-conflicts = 线性冲突
heuristic-none = 不用启发函数

## Pictures

no-picture = 数字
picture-dusk = 黄昏
picture-balloons = 热气球
picture-orbit = 星轨
picture-bloom = 繁花
own-picture = 自己的图片
import = 导入…
import-note = 支持 PNG、JPEG、WebP、GIF 和 BMP。也可以把文件拖到窗口里。
numbers-on-picture = 在图片上显示数字
show-whole-picture = 用完整图片显示目标

## The solver

strategy = 策略
strategy-auto = 限时最佳
strategy-auto-when = 一般选它就行：时间够就给出最短解，不够就给出目前最好的解。
strategy-optimal = 证明最短
strategy-optimal-when = 需要证明时选用。适用于任何 4×4，以及更大但较容易的棋盘。
strategy-beam = 又短又快
strategy-beam-when = 适用于 5×5 及以上。束搜索，不断改进直到时间用完。
strategy-human = 逐行还原
strategy-human-when = 看看人是怎么解的。任何棋盘都能立刻给出。
strategy-astar = A*
strategy-astar-when = 供学习：教科书里求最短解的算法，很占内存。
strategy-weighted = 加权 A*
strategy-weighted-when = 供学习：用三个权重以步数换速度。最大 5×5。
strategy-bfs = 广度优先
strategy-bfs-when = 供学习：由近到远尝试每个局面。最大 3×3。
strategy-dfs = 深度优先
strategy-dfs-when = 供学习：会绕上成千上万步。最大 3×3。
weight-depth = 已走步数的权重
weight-estimate = 估计距离的权重
weight-adjacency = 相邻关系的权重
limits = 上限
time-limit = 时间上限
memory-limit = 内存上限
solve-now = 求解当前棋盘
search-only = 只搜索
compare = 全部比较
tables = 大型数据表
tables-note = 只需生成一次并保存在磁盘上，此后证明这个尺寸的最短解会快得多。
tables-build = 生成大型数据表
tables-cancel = 取消生成
tables-building = 正在生成大型数据表：{ $percent }%
tables-built = { $size } 的 { $partition } 数据表已生成（{ $bytes }），搜索和提示都会用到它。
tables-failed = 未能生成数据表：{ $cause }。

compare-about = { $size }，每种策略最多 { $limit }。条形按对数刻度绘制。✓ 表示已证明最短。
compare-this = 用各种策略求解这个棋盘
compare-game = 用各种策略求解当前棋盘
compare-slides = 只有前三种策略以滑动次数最少为目标，教科书里的算法按移动块数计算。
compare-unsolvable = 这个棋盘无解，所以每种结果中方块 { $first } 和 { $second } 都位置互换。
nodes = 节点
memory = 内存
running = 运行中…
waiting = 等待中
out-of-time = 超时
out-of-memory = 内存不足
failed = 失败

## Options

language = 语言
theme = 主题
follow-system = 跟随系统
light = 浅色
dark = 深色
tile-colours = 方块颜色
colours-plain = 单色
colours-rows = 按行
colours-fringe = 按层
rows-meaning = 属于同一行的方块颜色相同。
fringe-meaning = 最上一行和最左一列同色，依次向内。
moving = 移动
animate = 动画
slide-on-hover = 鼠标移到方块上就滑动
reverse-arrows = 方向键移动空格
move-keys = 移动按键
arrows-only = 只用方向键
move-keys-note = 可以在这里输入任意按键，方向键仍然有效。被占用的快捷键需加按 Shift。
metric = 计步方式
metric-single = 每移一块算一步
metric-multi = 连续同向算一步
metric-note = 选“连续同向算一步”时，朝同一方向连着滑几块都只算一步。步数、提示和复盘都按所选方式计算，两种方式的最少步数分别保存。

## Keys

space-bar = 空格键
step-keys = “,”和“.”
does-slide = 把方块滑入空格
does-pause = 开始、暂停或继续；完成后开始下一局
does-hint = 提示、讲解
does-review = 复盘、战绩
does-learn = 学习、实验室
does-undo = 撤销、重做
does-new = 新棋盘、重来本局
does-levels = 关卡、编辑棋盘
does-search = 只搜索解法，不播放
does-escape = 关闭页面，或停止搜索、播放
does-speed = 减速、加速
does-step = 后退一步、前进一步
does-jump = 向后跳、向前跳
does-ends = 跳到第一步、最后一步
does-copy = 复制棋盘、粘贴棋盘
does-tab = 移到下一个控件、按下它
does-keys = 显示按键说明、退出

## The editor

editor-title = 编辑棋盘
editor-heading = 编辑棋盘
editor-how = 把方块拖到另一块上、点两块交换，或者直接输入。方块可以是文字，也可以重复；目标里的 ? 表示这一格不限。
editor-start = 初始
editor-placeholder = 输入或粘贴，如 1,2,3,4,0,5,6,7,8
shuffle = 打乱
same-as-goal = 与目标相同
reaches = 这个棋盘有解
reaches-not = 这个棋盘无解
not-a-puzzle = 这还不是一个完整的棋盘
keep-typing = 请继续输入
typed-so-far = { $size } 的棋盘共 { $count } 格，已输入 { $typed } 格。空格请输入 0。其他形状请用 / 分隔各行。
why-interchangeable = 有两个方块相同，或者放在哪里都行。它们互换也不影响目标，所以任何起始局面都有解。
why-solvable = 按蛇形（先从左到右，再折返）读各行，与目标顺序相反的方块有 { $count } 对。无论怎么走，这个数都是偶数；而只要它是偶数，就一定能到达目标。
why-unsolvable = 按蛇形（先从左到右，再折返）读各行，与目标顺序相反的方块有 { $count } 对。无论怎么走，这个数都是奇数，永远到不了 0。
fault-in-start = 初始局面有误：{ $cause }。
fault-in-goal = 目标有误：{ $cause }。
mend = 交换 { $first } 和 { $second } 使其有解
keep-anyway = 仍然保留
play-this = 玩这个棋盘
cancel = 取消

## Stored files

cannot-save = 无法保存到 { $folder }：{ $cause }。你可以继续玩，但进度不会保留。
folder-held = 另一个正在运行的游戏占用了它
file-newer = { $path } 来自更新版本的游戏。它将保持原样，不会被写入。
file-unreadable = 无法使用 { $path }：{ $cause }。它将保持原样，不会被写入。
file-set-aside = { $name } 已损坏（{ $cause }），已另存为 { $path }。
no-such-version = 不存在版本 { $version }
impossible-game = 其中的步骤与棋盘不符
log-skipped = 对局日志中有 { $count } 行已损坏或来自更新的版本，这里不显示，但仍保留在文件中。
log-unreadable = 无法读取对局日志：{ $cause }。
log-changed = 打开本页后它被改动过
level-skipped = 跳过了一个关卡。{ $cause }。
levels-skipped = 跳过了 { $count } 个关卡，详见“关卡”页。{ $cause }。

## Causes, which go into the sentences above

in-file = { $path }：{ $cause }
in-field = { $field } 有误：{ $cause }
toml-fault = 文件格式有误（{ $message }）
not-a-file = 这不是文件
guessed-encoding = 文件不是 UTF-8，名称按 { $encoding } 读取，可能有误；请另存为 UTF-8
too-many-values = 键或值太多，不像是关卡
id-taken = 已有同名关卡，请给文件改名
level-version = 本程序无法读取版本 { $version }
level-unsolvable = 棋盘无法到达目标；交换方块 { $first } 和 { $second } 即可有解
par-too-low = 参考步数太少：这个棋盘至少需要 { $moves }
no-goal = 请写 standard、blank-first、snail 或一个棋盘

## Solve my puzzle, beyond what the web page says too

guide-paste = 粘贴
guide-type-rows = 棋盘不是正方形的话，在第一行末尾加 /。
guide-small-window = 小窗口
guide-full-window = 完整窗口
guide-prompt = 按 Ctrl+V 粘贴图片或棋盘。所有内容都只留在这台电脑上。
guide-keys = 在你的游戏里走这一步，再按空格键或 →；按 ← 退一步。走错了就粘贴一张新的截图。
clipboard-empty = 剪贴板里没有文字，也没有图片
image-question = 这张图片里没有找到棋盘。它是：
image-to-solve = 要解的拼图
image-to-play = 用来玩的图片
follow = 一步一步跟着走
follow-playing = 太快了？可以按自己的节奏来。

## The built-in levels, by id

name-01-first-steps = 初试身手
name-02-warming-up = 热身
name-03-round-the-block = 绕个圈
name-04-tight-corner = 狭窄角落
name-05-finding-your-feet = 站稳脚跟
name-06-mind-the-gap = 小心空隙
name-07-garden-snail = 花园蜗牛
name-08-corridor = 走廊
name-09-countdown = 倒计时
name-10-proper-muddle = 一团乱麻
name-11-postcard = 明信片
name-12-bookshelf = 书架
name-13-chimney = 烟囱
name-14-hardest-eight = 最难八数码
name-15-switchback = 之字路
name-16-conveyor-belt = 传送带
name-17-meet-the-fifteen = 初见十五
name-18-getting-serious = 动真格
name-19-pillars = 立柱
name-20-panorama = 全景
name-21-whirlpool = 漩涡
name-22-magic-square = 幻方
name-23-the-classic = 经典
name-24-deep-water = 深水区
name-25-room-to-move = 海阔天空
name-26-billboard = 广告牌
name-27-two-dozen = 两打
name-28-nautilus = 鹦鹉螺
name-29-city-blocks = 街区
name-30-seven-seas = 七大洋
name-31-chessboard = 棋盘
name-32-century = 百格
