page-description = Твин-стик-шутер на арене, где любой выстрел можно отразить.
page-link-preview = Любой выстрел можно отразить. Откройте ссылку — и вы в матче.

page-canvas-label = Арена
page-progress-label = Загрузка

page-needs-javascript = Для Riposte нужен JavaScript.
page-needs-webgl =
    Для Riposte нужен WebGL, а в этом браузере он отключён или недоступен.
    Включите аппаратное ускорение или попробуйте другой браузер.
page-needs-webassembly =
    Для Riposte нужен WebAssembly, а в этом браузере он отключён.
    Разрешите его для этого сайта или попробуйте другой браузер.
page-download-failed =
    Не удалось загрузить Riposte: сбой скачивания.
    Обновите страницу, чтобы повторить.
page-download-failed-in-sandbox =
    Не удалось загрузить Riposte: сбой скачивания.
    Обновите страницу, чтобы повторить.
    В изолированном фрейме сайт должен отдаваться с заголовком Access-Control-Allow-Origin: *.
page-download-refused =
    Не удалось загрузить Riposte: сервер ответил { $status }.
    Обновите страницу, чтобы повторить.
page-load-failed =
    Не удалось загрузить Riposte: { $error }.
    Обновите страницу, чтобы повторить.
page-crashed =
    В Riposte произошёл сбой. Обновите страницу, и вы вернётесь на своё место.

    { $error }
page-graphics-lost =
    Браузер отключил графику. Игра продолжится, когда она вернётся.
    Если этого не случится, обновите страницу, и вы вернётесь на своё место.

page-error-storage-full = хранилище браузера заполнено
page-error-storage-blocked = хранилище в этом браузере заблокировано
page-error-no-storage = в этом браузере нет хранилища
page-error-replay-missing = его больше нет
page-error-file-unreadable = браузер не может его прочитать
page-error-file-too-large = в браузере для него нет места
page-error-file-dialog = этот браузер открывает файлы только по клику, касанию или клавише, но не с геймпада
