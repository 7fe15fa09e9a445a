### The files in this folder are model-translated from English into Simplified Chinese.
###
### Glossary:
### return, reflect 反弹; rally 对打; riposte (the move) 还击; parry 招架; block 格挡; roll 翻滚; bounce 弹跳
### shield 护盾; window 反弹判定; shot 子弹; health 生命; stamina 体力; upgrade 强化; variant 变体; fighter 战士
### match 比赛; round 回合; cup 杯赛; trial 试炼; crest 盔饰; bot 人机; handicap 让分
### the Wilds 荒野; expedition 远征; trail 路线; clearing 空地; monster 怪物; boss 首领; companion 伙伴; meter 能量
### camp 营地; a camp's host 营主; guild 公会; leader 会长; hall 会馆; trade 交易; quest 任务
### room 房间; lobby 大厅; seat 席位; coordinator 房主; to host 创建房间; relay 中继; direct link 直连; tick 帧
### replay 回放; pin 锁定; clip 片段; profile 存档; copy 备份; collection 收藏
### pad (on a map) 补给点; point 据点; spawn 出生点; gate 传送门; plate 踏板; barrel 炸药桶

language-name = 简体中文
language-download-failed = 无法下载{ $language }。请检查网络连接，然后在设置中重新选择。

back = 返回
cancel = 取消
close = 关闭
done = 完成

storage-may-be-cleared = 此浏览器可能会清除 Riposte 的数据，例如 Safari 会在一周未访问后清除。导出存档，怪物就不会丢失。
file-is-not-text = 该文件不是文本，请以 UTF-8 重新保存
file-is-a-map = 这是地图，请在“更多”的“地图”中打开
file-is-a-replay = 这是回放，请在“更多”的“回放”中打开
file-is-an-export = 这是导出的存档，请在“设置”的“存档”中导入
file-is-a-profile-document = 这只是存档文件夹中的一个文件。要转移存档，请在“设置”的“存档”中导出
file-is-an-invite = 这是邀请链接，请粘贴到“好友”的“加入房间”中
file-is-no-map = 这不是 Riposte 地图
nobody-there = 那个房间里没有人。请检查房间码或邀请链接，也可以在这里等其他人。

list-separator = 、
clause-separator = ；
sentence-separator = { "" }
list-and-more = { $items }（另有 { $count } 个）
age-just-now = 刚刚
age-minutes = { $count } 分钟前
age-hours = { $count } 小时前
age-days = { $count } 天前

notice-joined = { $name } 加入了。
notice-left = { $name } 离开了。
notice-watches = { $name } 正在观战。
notice-lost = 与 { $name } 的连接已断开。
notice-benched-for-lagging = { $name } 因网络持续卡顿，暂时离场。
notice-benched-for-diverging = { $name } 因游戏持续与其他人不同步，暂时离场。
notice-slept = 游戏刚才休眠或过于繁忙，其他人已继续。正在重新加入……
notice-kicked = { $name } 被踢出了。
notice-repaired = 你的游戏与其他人出现偏差（{ $field }），现已修正。
notice-merged = 已与其他玩家重新连上，回到了比赛中。
notice-match-damaged = 比赛数据损坏，无法继续。
notice-peer-cut-off = 有玩家持续发送无效数据，已断开其连接。
notice-other-version = { $name } 的 Riposte 版本不同（{ $version }），无法与你同场。
notice-chat-no-teams = 此模式没有队伍，消息未发送。
notice-chat-too-fast = 你发言太快，消息未发送。

unseated-watching = 你正在观战。
unseated-nothing-to-watch = 这个房间现在没有人在玩。
unseated-joining = 正在加入……
unseated-full = 房间已满：{ $count } 个席位都有人了。
unseated-benched-for-diverging = 离场 { $seconds } 秒：你的游戏持续与其他人不同步。
unseated-benched-for-lagging = 离场 { $seconds } 秒：你的网络持续卡顿。
unseated-kicked = 你被房主踢出了房间。
unreachable-silent = 连不上 { $names }：没有响应。可能有设备在休眠或切换网络。
unreachable-relay-off = 连不上 { $names }。无法直连，服务器也未开启中继：请换个网络，或联系服务器管理员。
unreachable-relay-full = 连不上 { $names }。无法直连，服务器的中继也已满：请稍等，或换个网络。
unreachable-server-lost = 服务器恢复前连不上 { $names }。无法直连，也无法经其他玩家转发。

address-unknown-scheme = 服务器地址应以 http、https、ws 或 wss 开头，而不是 { $scheme }
address-bad-port = { $port } 不是端口号
address-bad-server = { $address } 不是服务器地址，格式应类似 192.0.2.7:{ $port }
address-bad-room-name = 房间名须为 1 至 { $most } 个字符，只能包含字母 A 至 Z、数字、连字符和下划线
server-closed-connection = 对方关闭了连接
server-did-not-answer = 对方没有响应
server-is-not-riposte = 对方不是 Riposte 服务器
server-is-not-riposte-with-status = 对方不是 Riposte 服务器（HTTP { $status }）
server-connection-failed = 连接失败或已关闭
server-is-insecure = 加密网页只能使用加密的服务器
server-offline = 你已离线，连不上 { $server }。请连接网络。
server-unreachable = 连不上服务器 { $server }：{ $cause }。请检查地址，并确认服务器正在运行。
server-unreachable-on-its-network = 连不上服务器 { $server }：{ $cause }。该地址只在主机所在的局域网内有效。如果你在别处，请让创建房间的玩家点击“邀请异地好友”，再把新链接发给你。
server-unreachable-by-proxy = 无法通过本机代理连接服务器 { $server }：{ $cause }。请检查代理和地址。
server-proxy-failed = 本机代理未能连通（{ $cause }）
server-refused = 服务器拒绝了请求：{ $cause }。
server-room-has-other-version = 这个房间的 Riposte 版本不同（房间为 { $theirs }，你的是 { $ours }）。版本较旧的一方需要更新。
server-has-no-relay = 此服务器没有中继，而隐藏地址需要中继。

check-title = 检测我的网络
check-start = 检测
check-running = 检测中…
check-bad-address = 未能检测：{ $cause }。
check-server-answers = 服务器 { $server } 响应正常。
check-relay-works = 中继正常，你可以和那里的任何人一起玩。
check-relay-off = 中继未开启，你只能通过直连游玩。请让管理员开启中继。
check-relay-full = 中继已满，你只能通过直连游玩。请稍后再试。
check-relay-silent = 中继没有响应。可能有代理或过滤器丢弃了 WebSocket 消息，请换个网络。
check-no-nat = STUN 响应正常，本机不在 NAT 之后，应该可以直连。
check-nat-keeps-ports = STUN 响应正常，你的路由器会保留端口号，应该可以直连。
check-nat-changes-ports = STUN 响应正常，但你的路由器会改变端口号。部分连接可能需要中继，延迟会增加，换个网络也许更好。
check-stun-not-offered = 服务器不提供 STUN，只能在同一网络内直连。请让管理员开启 STUN。
check-no-webrtc = 本机或浏览器无法使用 WebRTC，游戏将全程经过中继。请换个浏览器，或换用支持 IPv4 的网络。
check-stun-silent = STUN 没有响应，游戏将经过中继，延迟会增加。可能是当前网络屏蔽了 UDP，或服务器管理员尚未开放 UDP 端口。

material-wood = 木材
material-stone = 石料
material-berries = 浆果
material-amber = 琥珀
build-error-not-enough = { $material }不足，可通过远征获得。
build-error-no-guild = 你还没有加入公会。
build-error-missing-key = 你的存档缺少加入此公会时使用的密钥。请在“存档”中恢复备份，或导入之前导出的文件。
offer-monster = { $species }（{ $level } 级）
offer-rare-monster = 稀有{ $species }（{ $level } 级）
offer-nothing = 无
camp-event-traded = 已与 { $partner } 交易：付出{ $given }，获得{ $received }。
camp-event-trade-called-off = 交易已取消，你拿出的东西仍归你。
camp-event-trade-interrupted = 交易中断，将在你们下次于营地见面时结算。
camp-event-partner-left = 对方离开了交易。
camp-event-offer-unavailable = 你要交易的东西已不再属于你。
camp-event-joined-guild = 你已加入“{ $guild }”。
camp-event-removed-from-guild = 你已不在“{ $guild }”。在那里建造所用的材料已退还。
camp-event-message-too-large = 已拒收其他玩家发来的数据：超出 { $kilobytes } kB 的上限。
camp-event-message-too-new = 已拒收其他玩家发来的数据：来自更新版本的 Riposte。
camp-event-message-damaged = 已拒收其他玩家发来的数据：内容已损坏。
camp-event-message-forged = 已拒收其他玩家发来的数据：签名是伪造的。
