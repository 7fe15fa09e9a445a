page-description = 一款双摇杆竞技场射击游戏，任何子弹都能反弹回去。
page-link-preview = 任何子弹都能反弹回去。打开链接，即刻参战。

page-canvas-label = 竞技场
page-progress-label = 加载中

page-needs-javascript = Riposte 需要 JavaScript。
page-needs-webgl =
    Riposte 需要 WebGL，但此浏览器已将其关闭或无法使用。
    请开启硬件加速，或换个浏览器。
page-needs-webassembly =
    Riposte 需要 WebAssembly，但此浏览器已将其关闭。
    请允许本站使用，或换个浏览器。
page-download-failed =
    无法加载 Riposte：下载失败。
    请刷新页面重试。
page-download-failed-in-sandbox =
    无法加载 Riposte：下载失败。
    请刷新页面重试。
    在沙盒框架中运行时，网站的响应必须带有 Access-Control-Allow-Origin: *。
page-download-refused =
    无法加载 Riposte：服务器返回 { $status }。
    请刷新页面重试。
page-load-failed =
    无法加载 Riposte：{ $error }。
    请刷新页面重试。
page-crashed =
    Riposte 崩溃了。刷新页面即可回到你的席位。

    { $error }
page-graphics-lost =
    浏览器收回了图形资源，恢复后 Riposte 会继续运行。
    如果一直没有恢复，刷新页面即可回到你的席位。

page-error-storage-full = 浏览器的存储空间已满
page-error-storage-blocked = 此浏览器禁止了存储
page-error-no-storage = 此浏览器不支持存储
page-error-replay-missing = 它已不存在
page-error-file-unreadable = 浏览器无法读取
page-error-file-too-large = 浏览器空间不足
page-error-file-dialog = 此浏览器只能通过鼠标、触屏或键盘打开文件，不能用手柄
