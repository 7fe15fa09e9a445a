store-cannot-load = 无法使用 { $file }：{ $cause }。改动只会保留到游戏关闭。
store-cannot-save = 无法保存 { $file }：{ $cause }。之前保存的内容不受影响，游戏会继续尝试。
store-cannot-save-replay = 无法保存回放：{ $cause }。之前保存的内容不受影响，游戏会继续尝试。
store-saving-works-again = 保存已恢复正常，没有丢失任何内容。
storage-export-is-in-the-wilds = 可在“荒野”中导出。

store-file-missing = { $file } 丢失了。
store-file-unreadable = 无法读取 { $file }（{ $cause }）。
store-file-not-utf8 = { $file } 未以 UTF-8 保存，导致第 { $line } 行损坏。
store-file-empty =
    { $position ->
        [1] { $file } 是空的。
       *[other] 它还是个空文件。
    }
store-file-cut-short =
    { $position ->
        [1] { $file } 不完整：缺少最后一行 { "[end]" }。
       *[other] 它也不完整：缺少最后一行 { "[end]" }。
    }
store-file-damaged =
    { $position ->
        [1] { $file } 已损坏（{ $errors }）。
       *[other] 它还有损坏（{ $errors }）。
    }
store-file-has-unknown-keys =
    { $position ->
        [1] { $file } 含有 Riposte 无法识别的内容：{ $keys }。
       *[other] 它还含有 Riposte 无法识别的内容：{ $keys }。
    }
store-parse-error = 第 { $line } 行，{ $cause }
store-key-below-ending = { $key }（在 { "[end]" } 之后）
setting-input-delay-expected = 帧数或 "automatic"
setting-out-of-range = { $number } 不在 { $least } 至 { $most } 之间
setting-unbindable-key = { $name } 不是可绑定的按键

store-restored = 已从备份恢复。
store-started-anew = 它还没有备份，已重新创建。
store-partly-restored = 缺少的部分已从备份恢复。原文件保留为 { $file }。
store-rest-used = 其余部分照常使用。原文件保留为 { $file }。

file-from-newer-release = 它来自更新版本的 Riposte
file-is-a-folder = 这是文件夹，不是文件
file-exists = 已有同名文件
file-no-home-folder = 没有用户主目录
file-no-dialog = 此桌面需要安装 xdg-desktop-portal 或 zenity 才能打开文件选择框
file-browser-refused = 浏览器拒绝了请求
file-browser-downloads = 下载文件夹

profile-title = 存档
profile-about = 你的怪物、营地、公会、奖牌、地图、设置和已锁定的回放会导出为一个文件，可在任何设备上导入。导入前可预览，新内容会并入现有存档。
profile-export = 导出
profile-exporting = 导出中……
profile-exported = 已保存到 { $place }。
profile-cannot-export = 无法导出存档：{ $cause }。
profile-import = 导入
profile-reading = 正在读取文件……
profile-cannot-import = 无法导入：{ $cause }。未做任何改动。
profile-preview-heading = 将会添加：
profile-preview-nothing-new = 这些内容你都已经有了。
profile-preview-copy-kept = 会先备份你的收藏和设置。
profile-saving = 保存中…
profile-imported = 存档已导入：{ $added }。
profile-import-stopped = 导入中断：{ $cause }。目前已保存：{ $added }。请重试以导入其余内容。
profile-older-copies = 历史备份
profile-no-older-copies = 暂无。只要收藏有变动，当天就会备份一次。
profile-dated-copy = { $age }：{ $contents }
profile-window-settings-copy = 窗口 { $window } 的设置备份
profile-restore = 恢复
profile-cannot-restore = 无法恢复该备份：{ $cause }。
profile-copy-restored = 备份已恢复：{ $added }。
profile-afresh = 从头开始
profile-afresh-confirm = 全部封存？
profile-afresh-about = 你的怪物、营地、公会、远征和奖牌会封存为备份，可在这里恢复。设置、地图和回放保持不变。
profile-afresh-about-in-guild = 你的怪物、营地、公会、远征和奖牌会封存为备份，可在这里恢复。设置、地图和回放保持不变。除非先退出公会，否则公会仍会把你算作成员。
profile-starting-afresh = 正在重置……
profile-started-afresh = 你已从头开始。原有内容在最新的备份里。
profile-cannot-start-afresh = 无法从头开始：{ $cause }。没有丢失任何内容。

copy-of-monsters = { $count } 只怪物
copy-of-monsters-and-guild = { $count } 只怪物、{ $guild }
copy-of-keys = 密钥
copy-of-settings = 设置
copy-of-medals = 奖牌
copy-of-expeditions = 远征

export-left-out = 未导出：{ $names }，因为{ $cause }。
export-all-replays = 所有回放
export-replays-unlisted = 无法列出：{ $cause }
export-replay-unreadable = 无法读取：{ $cause }
export-document-unreadable = 无法读取 { $file }：{ $cause }
export-full = 导出文件最大为 { $megabytes } MB
export-no-room = 空间不足：{ $cause }

import-not-a-profile = 这不是 Riposte 存档
import-not-text = 这不是 Riposte 存档，它不是 UTF-8 文本
import-cut-short = 文件不完整
import-too-large = 文件超出存档的大小上限（{ $megabytes } MB）
import-part-too-large = 其中一部分超出 { $megabytes } MB 的上限
import-bad-toml = 文件第 { $line } 行损坏，{ $cause }
import-text-after-ending = 文件第 { $line } 行损坏，{ "[end]" } 之后还有内容
import-not-a-replay = 文件第 { $line } 行损坏，内容不是回放
import-not-base64 = 文件第 { $line } 行损坏，{ $replay } 不是 base64
import-bad-replay-name = { $name } 不是回放的名称
import-unknown-document = 此版本的 Riposte 无法识别 { $file }
import-bad-document = 其中的 { $file } 有误，{ $cause }
import-own-document-unreadable = 无法读取你自己的 { $file }：{ $cause }
import-cannot-save = 无法保存 { $file }：{ $cause }
import-unknown-keys = 无法识别，因此未导入：{ $keys }。
import-unknown-key = { $file } 中的 { $key }

import-adds-nothing = 没有新内容
import-adds-monsters = { $count } 只怪物
import-adds-training = { $count } 只怪物的训练进度
import-adds-fewer-monsters = 扣除已交易出去的 { $count } 只怪物
import-adds-materials = { $count } 份材料
import-adds-structures = { $count } 座建筑
import-adds-expeditions = { $count } 次远征
import-adds-maps = { $count } 张地图
import-adds-replays = { $count } 场回放
import-adds-trial-times = { $count } 项更好的试炼成绩
import-adds-variant-sets = { $count } 个变体组合
import-adds-keys = { $count } 个密钥
import-adds-settings = 其他设置
import-adds-graffiti = 涂鸦
import-adds-progress = 其他进度
import-adds-guild = 公会“{ $guild }”
import-adds-waiting-guild = 公会“{ $guild }”（退出现有公会后生效）

replays-title = 回放
replays-about = 每场比赛都会录制，只保留最近十场和你锁定的回放。
replays-none = 打一场比赛，回放就会出现在这里。
replays-name = { $mode }（{ $map }）
replays-name-and-age = { $name }，{ $age }
replays-summary = { $result }，{ $length }。{ $players }
replays-unfinished = 未完成
replays-draw = 平局
replays-expedition-won = 远征胜利
replays-expedition-lost = 全队倒下
replays-team-won = { $team }获胜
replays-fighter-won = { $name } 获胜
replays-watch = 观看{ $replay }。{ $summary }
replays-pin = 锁定
replays-unpin = 解锁
replays-export = 导出
replays-exported = 已保存到 { $place }
replays-open-file = 打开文件
replays-cannot-list = 无法列出回放：{ $cause }。
replays-cannot-pin = 无法锁定：{ $cause }。
replays-cannot-export = 无法导出：{ $cause }。
replays-cannot-play = 无法播放：{ $cause }。

window-title = Riposte
window-title-with-name = Riposte：{ $name }
player-default-name = 玩家{ $number }
host-failed = 无法创建房间：{ $cause }。
host-not-in-a-page = 网页无法运行服务器。
link-wrong = 此链接有误：{ $cause }。
link-parameter-out-of-range = { $parameter } 必须在 { $least } 至 { $most } 之间
link-no-such-scene = 没有名为 { $scene } 的场景
link-result = 结果：{ $json }
session-crashed = Riposte 出现程序错误，比赛已中止。重新加入即可回到你的席位。
synctest-failed = SyncTest 失败：{ $cause }。
synctest-mismatch = 模拟不具确定性：第 { $tick } 帧重新模拟后结果不同

replay-error-not-a-replay = 这不是 Riposte 回放
replay-error-too-large = 文件超出回放的大小上限（{ $megabytes } MB）
replay-error-newer-format = 它来自更新版本的 Riposte（格式为 { $theirs }，此版本最高支持 { $ours }）。请更新后再打开
replay-error-damaged = 文件在第 { $offset } 字节处损坏
replay-error-empty = 文件里没有任何比赛内容
replay-error-newer-rules = 它使用规则版本 { $theirs }，而此 Riposte 使用 { $ours }，因此只能观看，无法校验
replay-error-no-snapshot = 在第一个快照之前就有输入
replay-error-differs = 从第 { $tick } 帧起与记录不符

map-file-too-large = 地图超出 { $kilobytes } kB 的上限
map-file-mistake = 第 { $line } 行第 { $column } 列：{ $cause }
map-file-code-fence = 请删除反引号所在的行，它们不属于地图
map-file-newer-format = 此地图的格式为 { $version }，需要更新版本的 Riposte
map-file-version-not-a-number = 版本必须是数字，例如 { $version }
map-file-name-not-quoted = 请给名称加上英文引号
map-file-author-not-quoted = 请给作者名加上英文引号
map-file-unknown-theme = 主题必须是以下之一：{ $themes }
map-file-no-grid = 请先写 { "grid" } = '''，然后每行写一排格子，最后写 '''
map-file-grid-too-large = 网格最大为 { $width }×{ $height } 格
map-file-mixed-indentation = 这一行用{ $character }缩进，与其他行不同，请使用普通空格
map-file-space-is-not-a-tile = { $character }不是有效的格子：场外请用普通空格，地面请用 '.'
map-file-not-a-tile = { $character }不是有效的格子，请使用以下之一：{ $tiles }
map-file-bad-name = 名称须为 1 至 { $most } 个可打印字符
map-file-bad-author = 作者名最多 { $most } 个可打印字符
map-file-open-border = 这里的边界有缺口，请用墙 '#' 封上
map-file-no-red-spawn = 网格中没有红队出生点，请至少添加一个 '{ $symbol }'
map-file-no-blue-spawn = 网格中没有蓝队出生点，请至少添加一个 '{ $symbol }'
map-file-part-without-red-spawn = 此出生点所在的区域没有红队出生点：请添加一个，或用一对传送门连通各区域
map-file-part-without-blue-spawn = 此出生点所在的区域没有蓝队出生点：请添加一个，或用一对传送门连通各区域
map-file-unreachable-point = 从任何出生点都走不到据点 '{ $symbol }'
map-file-unreachable-plate = 从任何出生点都走不到踏板 '{ $symbol }'
map-file-unreachable-pad = 从任何出生点都走不到补给点 '{ $symbol }'
map-file-no-point = 有据点 { $present }，但缺少据点 { $missing }
map-file-second-point = 据点 { $point } 已存在
map-file-lone-gate = 传送门 '{ $gate }' 没有出口，请添加另一端
map-file-third-gate = 传送门 '{ $gate }' 已经有两端了
map-file-no-plate = 门 '{ $door }' 缺少用来开门的踏板 '{ $plate }'
map-file-no-door = 踏板 '{ $plate }' 缺少对应的门 '{ $door }'
map-file-too-many-spawns = 一张地图最多有 { $most } 个出生点
map-file-too-many-pads = 一张地图最多有 { $most } 个补给点
map-file-too-many-props = 一张地图的木箱、炸药桶和门合计最多 { $most } 个
map-link-error-incomplete = 链接被截断了。请向对方索取完整链接或地图文件
map-link-error-damaged = 链接不完整或已损坏。请向对方重新索取链接或地图文件
map-link-error-too-large = 链接中的地图超出 { $kilobytes } kB 的上限
map-link-error-newer = 链接来自更新版本的 Riposte

character-tab = 制表符
character-non-breaking-space = 不换行空格
character-ellipsis = 省略号（原本是三个点）
character-unusual-space = 特殊空格（{ $code }）
character-invisible = 不可见字符（{ $code }）

action-up = 向上移动
action-down = 向下移动
action-left = 向左移动
action-right = 向右移动
action-fire = 开火
action-shield = 护盾
action-roll = 翻滚
action-sneak = 潜行
action-reload = 换弹
action-next-weapon = 下一把武器
action-spray = 喷涂
action-bond = 化身伙伴
action-aim-up = 向上瞄准
action-aim-down = 向下瞄准
action-aim-left = 向左瞄准
action-aim-right = 向右瞄准
action-chat-all = 全体聊天
action-chat-team = 队伍聊天
action-scoreboard = 计分板
action-hit-points = 全员生命
action-zoom-in = 放大
action-zoom-out = 缩小
action-camera = 镜头
action-help = 帮助
action-network = 网络

key-name-space = 空格
key-name-enter = Enter
key-name-tab = Tab
key-name-capslock = CapsLock
key-name-leftshift = 左Shift
key-name-rightshift = 右Shift
key-name-up = 上箭头
key-name-down = 下箭头
key-name-left = 左箭头
key-name-right = 右箭头
key-name-insert = Insert
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-pageup = PageUp
key-name-pagedown = PageDown
key-name-tilde = 波浪号
key-name-f1 = F1
key-name-f2 = F2
key-name-f3 = F3
key-name-f4 = F4
key-name-f6 = F6
key-name-f7 = F7
key-name-f8 = F8
key-name-f9 = F9
key-name-f10 = F10
key-name-kp0 = 小键盘0
key-name-kp1 = 小键盘1
key-name-kp2 = 小键盘2
key-name-kp3 = 小键盘3
key-name-kp4 = 小键盘4
key-name-kp5 = 小键盘5
key-name-kp6 = 小键盘6
key-name-kp7 = 小键盘7
key-name-kp8 = 小键盘8
key-name-kp9 = 小键盘9
key-name-left-click = 左键
key-name-right-click = 右键
key-name-middle-click = 中键
key-name-wheel = 滚轮

pad-button-south = A
pad-button-east = B
pad-button-west = X
pad-button-north = Y
pad-button-left-bumper = LB
pad-button-right-bumper = RB
pad-button-left-trigger = LT
pad-button-right-trigger = RT
pad-button-select = Select
pad-button-start = Start
pad-button-left-stick = L3
pad-button-right-stick = R3
pad-button-up = 十字上
pad-button-down = 十字下
pad-button-left = 十字左
pad-button-right = 十字右
