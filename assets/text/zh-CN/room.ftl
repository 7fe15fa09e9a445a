room-connecting = 连接中……
room-cannot-return = 无法回到你上次所在的房间。{ $reason }
room-no-web-build = 此游戏未附带网页版，好友需要使用桌面版。添加方法见“邀请好友”。
room-map-test-tip = 按 Esc、Start 或菜单按钮返回编辑器。
room-synctest-started = SyncTest：每帧都会回滚 { $ticks } 帧并校验。按 F3 查看。
room-synctest-passed = SyncTest 通过：{ $ticks } 帧。

room-menu = 菜单
room-players = 玩家
room-leave = 离开
room-leave-anyway = 仍要离开
room-leave-stops-server = 你的游戏就是服务器。你离开后，新玩家将无法加入，彼此连不上的好友也会断线。
room-chat = 聊天
room-take-seat = 参战
room-copy-invite = 复制邀请
room-invite-copied = 邀请链接已复制。
room-invite-not-copied = 浏览器不允许复制邀请链接，请从地址栏复制。
room-keep-map = 保存此地图
room-map-kept = “{ $map }”已保存到“地图”。

room-menu-paused = 已暂停
room-menu-resume = 继续
room-menu-camp = 营地
room-menu-camp-hint = 建造、交易或出发。
room-menu-restart = 重新开始
room-menu-settings = 设置
room-menu-controls = 操作
room-menu-watch = 观战
room-menu-team-chat = 队伍聊天

room-lobby = 大厅
room-lobby-custom = 自定义比赛
room-lobby-public-room = 房间 { $room }。
room-lobby-private-room = 私密房间 { $room }。
room-lobby-players-and-maps = 玩家与地图
room-lobby-settings = 比赛设置
room-lobby-name = 你的名字
room-lobby-name-placeholder = 请输入
room-lobby-warm-up = 热身
room-lobby-warm-up-hint = 等待时到竞技场里热热身。
room-lobby-monsters = 你的怪物
room-lobby-chosen-variants = 变体：{ $variants }
room-lobby-map-unfit = “{ $map }”没有据点 A、B、C，占点模式将改用其他地图。

room-start = 开始
room-start-ready = 准备
room-start-not-ready = 取消准备
room-start-next-match = 下一场
room-start-new-cup = 新杯赛
room-start-camp = 前往营地
room-start-expedition = 出发
room-start-rematch = 再战

room-status-countdown = { $seconds } 秒后开始……
room-status-offline = 你已离线。网络恢复后会重新加入房间。
room-status-server-gone = 服务器已断开，新玩家无法加入。正在重试……
room-status-connecting = 正在连接另外 { $count } 人……
room-status-add-bots = 比赛至少需要两人，请添加人机。
room-status-invite-or-add-bots = 比赛至少需要两人，请邀请好友或添加人机。
room-status-deadline-for-you = 等待你准备。比赛最迟 { $seconds } 秒后开始。
room-status-deadline-for-others = 还有 { $count } 人未准备。比赛最迟 { $seconds } 秒后开始。
room-status-waiting-for-others = 还有 { $count } 人未准备。
room-status-waiting-for-all = 所有人准备好后比赛开始。

room-form-mode = 模式
room-form-teams = 分队
room-form-score = 获胜分数
room-form-time-limit = 时限
room-form-no-time-limit = 无
room-form-minutes = { $minutes } 分钟
room-form-cup-hint = 连打多场，累计积分。第一场之后，由大家投票决定下一场。
room-form-no-cup = 无
room-form-cup-matches = { $count } 场
room-form-bots = 人机
room-form-no-bots = 无
room-form-fill-to = 补至 { $fighters } 人
room-form-bot-level = 人机难度
room-form-rollback = 回滚
room-form-rollback-hint = 玩家的操作延迟超过此值即视为卡顿。
room-form-ticks = { $count } 帧

room-map = 地图
room-map-preview = 地图：{ $map }
room-map-best-fit = 自动选择
room-map-best-fit-hint = 按人数选择合适的地图。分回合的模式每回合换一张。
room-map-own-hint = 你的地图，会随比赛发给所有人。
room-map-others-hint = 会随比赛一起发来。

room-variants = 变体
room-variants-locked = 只有戴王冠的房主才能更改。
room-variant-and-effect = { $variant }：{ $effect }
room-variants-sets = 组合
room-variants-empty-set = 无
room-variants-set-name = 名称
room-variants-numbered-set = 组合{ $number }
room-variants-keep = 保存
room-variants-forget = 删除此组合
room-variants-bring-back = 找回“{ $set }”
room-variants-bring-back-hint = 最近删除或覆盖的组合。

room-players-shuffle = 随机分队
room-players-end-match = 结束比赛
room-players-start-now = 立即开始
room-players-start-now-hint = 不再等待未准备的玩家。
room-players-move = 去{ $team }
room-players-allow-switch = 准许换到{ $team }
room-players-join-team = 加入{ $team }
room-players-ask-to-switch = 申请加入{ $team }
room-players-stay-in-team = 留在{ $team }
room-players-handicap = 让分：{ $handicap }
room-players-handicap-about = 轻度或重度让分时，受到的伤害更高，反弹判定更短。“辅助”则相反。
room-players-mute = 屏蔽
room-players-unmute = 取消屏蔽
room-players-crown = 设为房主
room-players-kick = 踢出
room-players-confirm = 确定？

room-welcome-mouse = 在子弹命中瞬间按 { $shield } 即可反弹。按 { $help } 查看全部操作。
room-welcome-pad = 在子弹命中瞬间按 { $shield } 即可反弹。
room-welcome-touch = 在子弹命中瞬间点按“护盾”即可反弹。
room-welcome-unnamed = 你现在叫 { $name }。可在菜单的“设置”中改名。
room-tip-mirror = 镜子会把你的子弹弹回来。再反弹一次，它会变得更强。
room-tip-crate = 木箱可以打碎，之后会复原。
room-tip-barrel = 趁敌人靠近炸药桶时射爆它，自己记得站远点。
room-tip-gate = 传送门会把你和你的子弹送到另一端。
room-tip-door = 站上踏板，就能打开标记相同的门。

room-hud-server-gone = 服务器已断开。比赛继续，但新玩家无法加入。
room-hud-offline = 你已离线。
room-hud-waiting-for = 等待 { $players }……
room-hud-cannot-reach = 连不上 { $players }。
room-hud-watching-action = 正在跟随战况。单击切换视角，按 Esc 参战。
room-hud-watching-arena = 正在观看全场。单击切换视角，按 Esc 参战。
room-hud-watching-fighter = 正在观看 { $name }。单击切换视角，按 Esc 参战。
room-hud-turn-phone = 请把手机横过来玩。
room-hud-too-hard-to-block = 无法格挡：反弹或翻滚
room-hud-respawn = { $seconds }秒后复活
room-hud-haunting = 你成了边界上的幽灵。沿边界滑动，开火可抛出子弹。
room-hud-out = 已出局，等待下回合
room-hud-round-won = { $winner } 赢下本回合
room-hud-round-drawn = 无人生还

room-warm-up-mouse = 这里不会受伤。按 Esc 返回大厅。
room-warm-up-pad = 这里不会受伤。按 Start 返回大厅。
room-warm-up-touch = 这里不会受伤。点按菜单按钮返回大厅。
room-warm-up-bot = 陪练人机

room-draft-pick = 选择一项强化
room-draft-others-pick = 输家正在选择强化
room-draft-picked = 你选了{ $upgrade }
room-draft-upgrades = 强化
room-draft-card = { $upgrade }：{ $effect }{ $drawback }
room-draft-time = 选择时间
room-draft-seconds = { $seconds }秒
room-draft-next-round = 即将进入第 { $number } 回合
room-draft-standings = 排名
room-draft-rounds-won = { $count } 回合
room-draft-picking = 选择中
room-ladder-up = 打得好！人机难度升至“{ $level }”。
room-ladder-down = 人机难度降至“{ $level }”。

room-practice-cue = 按！
room-practice-cue-spoken = 按
room-practice-perfect = 完美！在最后一刻按下，子弹会飞向你瞄准的方向，还会返还体力和一发弹药。
room-practice-keep-shield-up = 面向教练，保持举盾。
room-practice-blocked = 那是格挡。先松开，等“按！”出现。
room-practice-missed = 没接到。面向教练，看到“按！”时再按。
room-practice-passed = 这就是还击
room-practice-ready = 你可以上场了。
room-practice-play = 来一场比赛

room-wilds-species-tip = { $species }：{ $advice }
room-wilds-lent-companion = { $species }暂时借给你，直到你捕捉到自己的伙伴。
room-wilds-you-caught =
    { $rarity ->
        [rare] 你捕获了稀有{ $species }！
       *[common] 你捕获了{ $species }！
    }
room-wilds-friend-caught =
    { $rarity ->
        [rare] { $name } 捕获了稀有{ $species }！
       *[common] { $name } 捕获了{ $species }！
    }
room-wilds-new-move = { $species }学会了{ $attack }！
room-wilds-grown = { $species }进化成了{ $grown }！
room-wilds-level-up = { $species }升到了 { $level } 级
room-wilds-boss-wakes = { $species }苏醒了
room-wilds-boss-angry = { $species }发怒了
room-wilds-armour-broken = 护甲碎了！
room-wilds-boss-cornered = { $species }发球了，反弹回去！
room-wilds-boss-furious = { $species }狂暴了
room-wilds-boss-beaten = 击败了{ $species }！
room-wilds-cleared = 荆棘退去了
room-wilds-you-found-chest = 你找到了隐藏宝箱
room-wilds-friend-found-chest = { $name } 找到了隐藏宝箱
room-wilds-quest-taken = 新任务：{ $quest }
room-wilds-quest-done = 完成“{ $quest }”：{ $reward }

room-advice-being-helped = 正在扶你起来
room-advice-down = 你倒下了。等队友来扶你，或等他们赢下战斗。
room-advice-help-friend = 站到 { $name } 身边，扶起对方。
room-advice-catch-limit = 你最多只能携带 { $count } 只捕获的怪物。
room-advice-collection-full = 收藏已满。放生一些才能继续捕捉。
room-advice-dazed = 它晕了！走上前面向它，按住 { $shield }。
room-advice-weak = 它很虚弱。先别开火，在它的攻击命中瞬间按 { $shield }。
room-advice-weaken-first = 想捕捉怪物，先把它的生命打到一半。
room-advice-riding = 你已化身伙伴！开火即可使用招式。
room-advice-become-touch = 点按伙伴的卡片即可化身。
room-advice-become = 按 { $key } 化身伙伴。
room-advice-fill-meter = 每反弹一次攻击，都会积攒伙伴能量。
room-advice-unseen = 它们还没发现你。偷袭首击伤害加倍，你也可以悄悄溜过去。
room-advice-follow-arrow = 跟着金色箭头走。地图上的骷髅就是首领。

room-outcome-fighter = { $name } 获胜
room-outcome-team = { $team }以 { $high } 比 { $low } 获胜
room-outcome-draw = 平局
room-outcome-expedition-won = 远征胜利
room-outcome-expedition-lost = 远征结束
results-title = 结算
results-set-out-again = 再次出发
results-route = 路线
results-ended-here = 止步于此
results-not-reached = 尚未到达
results-brought-home = 你的收获

room-summary-facts = { $region }，赢下 { $fights } 场战斗，用时 { $time }。{ $difficulty }，种子 { $seed }。
room-summary-quest = 任务完成：{ $quest }
room-summary-opened = 在此路线获胜可解锁：{ $things }。
room-summary-companion = 伙伴，{ $level } 级
room-summary-caught = 捕获，{ $level } 级
room-summary-monster = { $monster }，{ $note }

room-highlights = 精彩时刻
room-highlight-watch = 观看：{ $name } 的{ $title }
room-highlight-caption = { $name }：{ $title }
room-highlight-kill = 精彩击杀
room-highlight-catch = 捕获怪物
room-highlight-boss = 击败首领
room-highlight-decider = 制胜一击
room-highlight-riposte = 还击
room-highlight-from-beyond = 亡者一击
room-highlight-kills =
    { $count ->
        [2] 双杀
       *[other] 一举 { $count } 杀
    }
room-highlight-rally = 对打 { $returns } 次
room-highlight-speed = 速度
room-highlight-speed-factor = { $factor }x
room-highlight-save = 存为 GIF

room-cup = 杯赛
room-cup-progress = 杯赛，已赛 { $played }/{ $length } 场
room-cup-points = 积分
room-cup-tie-break = 胜场 { $wins }，击杀 { $kills }
room-cup-tie-rule = 积分相同时，先比胜场，再比击杀。
room-cup-won = { $name } 夺得杯赛冠军
room-cup-shared = 并列冠军
room-cup-podium = 领奖台
room-cup-place = 第 { $place } 名：{ $name }
room-cup-vote = 投票决定下一场
room-cup-score-target = 先得 { $score } 分
room-cup-ballot-option = { $mode }。{ $details }。票数：{ $votes }

room-awards = 奖项
room-award = { $title }。{ $detail }
room-award-rally = 最长对打
room-award-rally-detail = { $name }：反弹 { $count } 次
room-award-nemesis = 克星
room-award-nemesis-detail = { $name } 击倒 { $victim } { $count } 次
room-award-comeback = 最佳逆转
room-award-comeback-detail = { $name } 落后 { $percent }% 后反败为胜
room-award-perfectionist = 完美主义者
room-award-perfectionist-detail = { $name }：完美 { $count } 次
room-award-deadliest = 击杀王
room-award-deadliest-detail = { $name }：击杀 { $count } 次

room-trial-medal-under = { $time } 内得{ $medal }
room-trial-medal-for-win = 获胜得{ $medal }
room-trial-won = { $trial }：{ $medal }
room-trial-lost = { $trial }：失败
room-trial-any-win = 获胜即得铜牌。
room-trial-first-time = 用时 { $time }
room-trial-best-time = { $time }：新纪录，快了 { $seconds } 秒
room-trial-slower-time = 用时 { $time }。你的最佳纪录是 { $best }。
room-trial-medal-times = { $gold } 内得金牌，{ $silver } 内得银牌。
room-trial-wear-crest = 戴上新盔饰：{ $crest }
room-trial-wearing-crest = 已戴上新盔饰：{ $crest }
room-trial-next = 下一项
room-trial-again = 再来
room-trial-all = 全部试炼

invite-title = 邀请好友
invite-for-this-machine = 此链接仅限本机使用。
invite-for-this-network = 此链接仅限当前局域网使用。
invite-for-ipv6 = 网络支持 IPv6 的人都能使用此链接。
invite-for-typed-address = 只要你填写的地址指向本机，任何人都能使用此链接。
invite-for-anyone = 任何人在任何地方都能使用此链接。
invite-ways-to-reach-elsewhere = 要和异地好友一起玩，请在桌面版中创建房间并点击“邀请异地好友”，或使用公共服务器。
invite-elsewhere = 邀请异地好友
invite-elsewhere-hint = 请求路由器放行好友，直到你离开。拿到链接的人都能看到你的 IP 地址。
invite-ask-router-again = 再次请求路由器
invite-asking-router = 正在请求路由器……
invite-at-home = 局域网内：{ $link }
invite-by-ipv6 = 供有 IPv6 的好友使用（需路由器放行）：{ $link }
invite-no-page = 此游戏未附带网页版，好友需要使用桌面版。如需添加，请把 Riposte 压缩包中的 site 文件夹复制到 { $folder }。
invite-public-url = 或使用
invite-public-url-placeholder = 端口转发地址或隧道 URL
invite-use-url = 使用
invite-bad-url = 未能使用：{ $cause }。
invite-qr-code = 邀请二维码
invite-qr-code-caption = 身边的好友可扫码加入
invite-show-on-network = 在局域网的“加入房间”中显示
invite-make-public = 公开：任何人都能在“加入房间”中找到

reach-no-router = 本机没有通往互联网的路由器。
reach-no-answer = 你的路由器没有响应，它的 UPnP、NAT-PMP 或 PCP 可能未开启。
reach-refused = 你的路由器拒绝开放端口（{ $cause }）。
reach-no-outside-port = 你的路由器没有可分配的外部端口。这通常说明它外面还有一层 NAT，比如运营商的。
reach-second-nat = 你的路由器外面还有一层 NAT（通常是运营商的），外部无法访问它的任何端口。
reach-ways-round = 你可以在路由器上把 TCP 端口 { $tcp } 和 UDP 端口 { $udp } 转发到 { $address }，再填写你的公网地址。也可以建立通往端口 { $tcp } 的隧道并填写其 URL，或到服务器上玩。
reach-ways-round-a-nat = 你可以建立通往端口 { $tcp } 的隧道并填写其 URL，或让好友创建房间，或到服务器上玩。

privacy-title = 你的 IP 已隐藏
privacy-question = 陌生人可以加入这个房间，所以你通过服务器游玩，他们看不到你的 IP 地址。直连延迟更低，但会暴露地址。
privacy-relay-off = 陌生人可以加入这个房间，而此服务器没有中继来隐藏你的 IP 地址。要和这里的人一起玩，必须直连，这会暴露地址。
privacy-relay-full = 陌生人可以加入这个房间，而用来隐藏你 IP 地址的中继已满。你可以等待，也可以直连，但直连会暴露地址。
privacy-stay-hidden = 保持隐藏
privacy-link-directly = 直连
