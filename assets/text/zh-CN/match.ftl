arena-own-ghost = 你
arena-snore = z

spectate-action = 跟随战况
spectate-whole-arena = 全场

hud-chat = 聊天
hud-chat-line = { $name }：{ $line }
hud-chat-team-line = { $name }（队伍）：{ $line }
hud-chat-to-all = 全体
hud-chat-to-team = 队伍
hud-chat-placeholder = 说点什么

announce-riposte = 还击！
announce-perfect = 完美！
announce-rally = 对打 { $count } 次
announce-streak =
    { $count ->
        [3] { $name } 渐入佳境：{ $count } 连杀
        [5] { $name } 锋芒毕露：{ $count } 连杀
        [7] { $name } 势不可挡：{ $count } 连杀
       *[other] { $name } 无人能敌：{ $count } 连杀
    }
announce-round = 第 { $number } 回合
announce-border = 边界正在收缩
announce-point-captured = 据点 { $letter } 被占领
announce-point-neutral = 据点 { $letter } 变为中立

hud-kills = 击杀

kill-by-border =
    { $who ->
        [you] 你被边界击倒
        [you-own] 你被边界击倒
       *[other] { $victim } 被边界击倒
    }
kill-by-serve =
    { $who ->
        [you] 你被发球击倒
        [you-own] 你被发球击倒
       *[other] { $victim } 被发球击倒
    }
kill-by-wild-monster =
    { $who ->
        [you] 你被{ $species }击倒
        [you-own] 你被{ $species }击倒
       *[other] { $victim } 被{ $species }击倒
    }
kill-by-wild-return =
    { $who ->
        [you] 你被反弹的子弹击倒
        [you-own] 你被反弹的子弹击倒
       *[other] { $victim } 被反弹的子弹击倒
    }
kill-by-weapon =
    { $who ->
        [you] 你被 { $killer } 的{ $weapon }击倒
        [you-own] 你被自己的{ $weapon }击倒
        [own] { $victim } 被自己的{ $weapon }击倒
       *[other] { $victim } 被 { $killer } 的{ $weapon }击倒
    }
kill-by-return =
    { $who ->
        [you] 你被 { $killer } 的反弹击倒
        [you-own] 你被自己的反弹击倒
        [own] { $victim } 被自己的反弹击倒
       *[other] { $victim } 被 { $killer } 的反弹击倒
    }
kill-by-rally =
    { $who ->
        [you] 你被 { $killer } 的反弹击倒（对打 { $count } 次）
        [you-own] 你被自己的反弹击倒（对打 { $count } 次）
        [own] { $victim } 被自己的反弹击倒（对打 { $count } 次）
       *[other] { $victim } 被 { $killer } 的反弹击倒（对打 { $count } 次）
    }
kill-by-pet =
    { $who ->
        [you] 你被 { $killer } 的{ $species }击倒
        [you-own] 你被自己的{ $species }击倒
        [own] { $victim } 被自己的{ $species }击倒
       *[other] { $victim } 被 { $killer } 的{ $species }击倒
    }
kill-unknown-species = 怪物
kill-by-barrel =
    { $who ->
        [you] 你被 { $killer } 的炸药桶击倒
        [you-own] 你被自己的炸药桶击倒
        [own] { $victim } 被自己的炸药桶击倒
       *[other] { $victim } 被 { $killer } 的炸药桶击倒
    }
kill-by-ghost =
    { $who ->
        [you] 你被 { $killer } 的幽灵击倒
        [you-own] 你被自己的幽灵击倒
        [own] { $victim } 被自己的幽灵击倒
       *[other] { $victim } 被 { $killer } 的幽灵击倒
    }
kill-by-mine =
    { $who ->
        [you] 你被 { $killer } 的地雷击倒
        [you-own] 你被自己的地雷击倒
        [own] { $victim } 被自己的地雷击倒
       *[other] { $victim } 被 { $killer } 的地雷击倒
    }
kill-by-ram =
    { $who ->
        [you] 你被 { $killer } 的盾冲击倒
        [you-own] 你被自己的盾冲击倒
        [own] { $victim } 被自己的盾冲击倒
       *[other] { $victim } 被 { $killer } 的盾冲击倒
    }
kill-by-fire =
    { $who ->
        [you] 你被 { $killer } 的火焰击倒
        [you-own] 你被自己的火焰击倒
        [own] { $victim } 被自己的火焰击倒
       *[other] { $victim } 被 { $killer } 的火焰击倒
    }

lesson-move = 移动
lesson-fire = 开火
lesson-roll = 翻滚
lesson-block = 格挡
lesson-reflect = 反弹
lesson-rally = 对打
lesson-progress = 当前步骤
lesson-move-with-keys = 用 { $keys } 移动。
lesson-move-with-pad = 用左摇杆移动。
lesson-move-with-left-thumb = 滑动左手拇指来移动。
lesson-move-with-right-thumb = 滑动右手拇指来移动。
lesson-fire-with-keys = 瞄准教练，按 { $control } 开火。也可以用 { $keys }。
lesson-fire-with-pad = 瞄准教练，按 { $control } 开火。
lesson-fire-with-left-thumb = 左手拇指朝教练滑动即可开火。
lesson-fire-with-right-thumb = 右手拇指朝教练滑动即可开火。
lesson-roll-instruction = 按 { $control } 翻滚。翻滚的前半段不会中弹。
lesson-block-instruction = 按住 { $control } 格挡。要面向子弹，背后没有防护。
lesson-block-with-thumb = 按住“护盾”格挡，朝子弹拖动可转向。
lesson-reflect-instruction = 放下护盾。出现“按！”时，按 { $control } 反弹子弹。
lesson-rally-instruction = 这次教练会把子弹弹回来，威力大到无法格挡。再反弹一次！

network-panel = 网络
network-ticks = 预测，确认
network-ticks-value = { $head }，{ $tail } (-{ $gap })
network-rollback = 回滚
network-rollback-value = 深度 { $depth }，共 { $count } 次
network-epoch = 纪元
network-traffic = 收，发
network-traffic-value = { $received }，{ $sent } kB/s
network-packets = 发包
network-packets-value = { $count }/s
network-packets-on-thin-line = { $count }/s，已适应带宽
network-frame = 帧耗时，绘制调用
network-frame-value = { $ms } ms，{ $calls }
network-ping = { $ms } ms
network-ping-direct = 直连，{ $ms } ms
network-ping-relayed = 中继，{ $ms } ms
network-ping-friend = { $ms } ms，经玩家转发
network-ping-turn = TURN，{ $ms } ms
network-silent = 无响应

roster-players = 玩家
roster-players-and-watchers = 玩家（{ $count } 人观战）
roster-coming-bots = { $count } 个人机，{ $level }
roster-kills = 击杀
roster-deaths = 阵亡
roster-rounds = 回合
roster-perfect = 完美
roster-beaten = 击败
roster-falls = 倒地
roster-reflects = 反弹
roster-rally = 对打
roster-ping = 延迟
roster-score = { $heading } { $score }
roster-coordinator = 房主
roster-ready = 已准备
roster-asks-to-switch = 申请换队
roster-handicapped = 让分中
roster-helped = 辅助中
roster-running-about = 热身中
roster-relayed = 经中继
roster-away = 暂离
roster-lagging = 卡顿
roster-you = 你

hud-side-score = { $name } { $score }
hud-score-target = 先得 { $score } 分
hud-point-held = 据点 { $letter }：{ $team }
hud-point-neutral = 据点 { $letter }：中立

hud-touch-menu = 菜单
hud-touch-move = 移动
hud-touch-aim = 瞄准开火
hud-touch-roll = 翻滚
hud-touch-shield = 护盾

hud-health = 生命
hud-shield = 护盾
hud-stamina = 体力
hud-reloading = 换弹中
hud-weapon = { $weapon }，剩 { $count } 发

hud-rare-monster = 稀有{ $name }
hud-region = { $title }，区域 { $number }/{ $total }
hud-fight-left = 本场剩余敌人
hud-map = 地图
hud-ways = 前路
hud-way = { $foe }：{ $prize }
hud-way-fight = 战斗
hud-way-elites = 精英
hud-way-grove = 树林
hud-way-mirror-hall = 镜厅
hud-way-powder-store = 火药库
hud-prize-healing = 奖励回满生命
hud-prize-experience = 奖励经验
hud-prize-upgrade = 奖励强化
hud-kit = 你的搭配
hud-revival = 伙伴可以扶起你
hud-boss-armour = 护甲
hud-boss-armoured = 用反弹击破护甲
hud-boss-bare = 护甲已破，开火！
hud-boss-rally = 赢下对打
hud-quests = 任务
hud-quest-progress = { $task } { $done }/{ $total }
hud-pet = { $name }。{ $note }
hud-pet-tap = 点按
hud-pet-move = { $control }：{ $attack }
hud-pet-become = { $control }：化身
hud-pet-level = { $level } 级
hud-pet-time-left = 剩余时间
hud-pet-meter = 能量

clip-watermark = RIPOSTE
clip-saving = 正在保存片段
clip-too-many = 还有 { $count } 个片段正在保存，请稍后再试。
clip-saved = 片段已保存到 { $place }
clip-failed = 无法保存片段：{ $cause }。

widget-button-about = { $action } { $subject }
widget-labelled-value = { $label }：{ $value }
widget-previous = 上一个{ $label }
widget-next = 下一个{ $label }
widget-chosen = { $name }，已选
widget-not-chosen = { $name }，未选
widget-percent = { $percent }%
widget-status-bar = 状态
widget-pad-typing = X 添加，Y 删除，LB 和 RB 切换字母。

advice-updated = Riposte 已更新。请刷新页面，以便和新版本的玩家一起玩。
advice-no-sound = 只用手柄时，此浏览器不会播放声音。单击、点按或按一下键盘即可开启声音。
advice-unknown-pad = 此浏览器无法识别你的手柄，按键可能错乱。请在“操作”中设置。
