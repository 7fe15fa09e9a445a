store-cannot-load = Файл { $file } недоступен: { $cause }. Изменения пропадут, когда игра закроется.
store-cannot-save = Не удалось сохранить { $file }: { $cause }. Прежние данные целы, игра пробует снова.
store-cannot-save-replay = Не удалось сохранить повтор: { $cause }. Прежние данные целы, игра пробует снова.
store-saving-works-again = Сохранение снова работает, ничего не потеряно.
storage-export-is-in-the-wilds = Кнопка — в меню «Дебри».

store-file-missing = Файл { $file } не найден.
store-file-unreadable = Не удалось прочитать файл { $file } ({ $cause }).
store-file-not-utf8 = Файл { $file } сохранён не в UTF-8, и строка { $line } испорчена.
store-file-empty =
    { $position ->
        [1] Файл { $file } был пуст.
       *[other] К тому же он был пуст.
    }
store-file-cut-short =
    { $position ->
        [1] Файл { $file } был обрезан: не было последней строки, { "[end]" }.
       *[other] К тому же он был обрезан: не было последней строки, { "[end]" }.
    }
store-file-damaged =
    { $position ->
        [1] Файл { $file } был повреждён ({ $errors }).
       *[other] К тому же он был повреждён ({ $errors }).
    }
store-file-has-unknown-keys =
    { $position ->
        [1] В файле { $file } было то, чего Riposte не знает: { $keys }.
       *[other] Ещё в нём было то, чего Riposte не знает: { $keys }.
    }
store-parse-error = строка { $line }, { $cause }
store-key-below-ending = { $key } (после { "[end]" })
setting-input-delay-expected = число тиков или "automatic"
setting-out-of-range = { $number } вне диапазона от { $least } до { $most }
setting-unbindable-key = клавишу { $name } назначить нельзя

store-restored = Он восстановлен из копии.
store-started-anew = Копии ещё не было, и он создан заново.
store-partly-restored = Недостающее восстановлено из копии. Файл сохранён как { $file }.
store-rest-used = Остальное загружено. Файл сохранён как { $file }.

file-from-newer-release = он из более новой версии Riposte
file-is-a-folder = это папка, а не файл
file-exists = файл с таким именем уже есть
file-no-home-folder = нет домашней папки
file-no-dialog = в системе нет окна выбора файла: установите xdg-desktop-portal или zenity
file-browser-refused = браузер отказал
file-browser-downloads = папка загрузок

profile-title = Профиль
profile-about = Экспорт сохраняет в один файл монстров, лагерь, гильдию, медали, карты, закреплённые повторы и настройки. Файл откроется в Riposte на любом устройстве. Импорт дополняет ваши данные и заранее показывает, что добавится.
profile-export = Экспорт
profile-exporting = Экспорт...
profile-exported = Сохранено: { $place }.
profile-cannot-export = Ошибка экспорта профиля: { $cause }.
profile-import = Импорт
profile-reading = Чтение файла...
profile-cannot-import = Ошибка импорта: { $cause }. Ничего не изменилось.
profile-preview-heading = Добавится:
profile-preview-nothing-new = Всё это у вас уже есть.
profile-preview-copy-kept = Сначала сохранится копия коллекции и настроек.
profile-saving = Сохранение...
profile-imported = Профиль импортирован: { $added }.
profile-import-stopped = Импорт прерван: { $cause }. Уже сохранено: { $added }. Повторите, чтобы получить остальное.
profile-older-copies = Резервные копии
profile-no-older-copies = Пока нет. Копия создаётся раз в день, если коллекция изменилась.
profile-dated-copy = Создана { $age }: { $contents }
profile-window-settings-copy = Копия настроек окна { $window }
profile-restore = Вернуть
profile-cannot-restore = Не удалось восстановить копию: { $cause }.
profile-copy-restored = Копия восстановлена: { $added }.
profile-afresh = Начать заново
profile-afresh-confirm = Сбросить всё?
profile-afresh-about = Монстры, лагерь, гильдия, походы и медали сбросятся, но их можно будет вернуть из резервной копии. Настройки, карты и повторы останутся.
profile-afresh-about-in-guild = Монстры, лагерь, гильдия, походы и медали сбросятся, но их можно будет вернуть из резервной копии. Настройки, карты и повторы останутся. Вы будете числиться в гильдии, если сначала не покинете её.
profile-starting-afresh = Начинаем заново...
profile-started-afresh = Вы начинаете заново. Всё прежнее — в самой новой копии.
profile-cannot-start-afresh = Не удалось начать заново: { $cause }. Ничего не потеряно.

copy-of-monsters =
    { $count ->
        [one] { $count } монстр
        [few] { $count } монстра
        [many] { $count } монстров
       *[other] { $count } монстра
    }
copy-of-monsters-and-guild =
    { $count ->
        [one] { $count } монстр, { $guild }
        [few] { $count } монстра, { $guild }
        [many] { $count } монстров, { $guild }
       *[other] { $count } монстра, { $guild }
    }
copy-of-keys = ключи
copy-of-settings = настройки
copy-of-medals = медали
copy-of-expeditions = походы

export-left-out = Пропущено: { $names }. Причина: { $cause }.
export-all-replays = повторы
export-replays-unlisted = список недоступен: { $cause }
export-replay-unreadable = ошибка чтения: { $cause }
export-document-unreadable = файл { $file } не читается: { $cause }
export-full = экспорт вмещает не более { $megabytes } МБ
export-no-room = нет места: { $cause }

import-not-a-profile = это не профиль Riposte
import-not-text = это не профиль Riposte и не текст в UTF-8
import-cut-short = файл обрезан
import-too-large = файл слишком велик для профиля (лимит { $megabytes } МБ)
import-part-too-large = одна из частей превышает лимит в { $megabytes } МБ
import-bad-toml = файл повреждён: строка { $line }, { $cause }
import-text-after-ending = файл повреждён: строка { $line }, есть текст после { "[end]" }
import-not-a-replay = файл повреждён: строка { $line }, это не повтор
import-not-base64 = файл повреждён: строка { $line }, { $replay } — не base64
import-bad-replay-name = { $name } — не имя повтора
import-unknown-document = эта версия Riposte не знает файл { $file }
import-bad-document = в его файле { $file }: { $cause }
import-own-document-unreadable = ваш файл { $file } не читается: { $cause }
import-cannot-save = файл { $file } не сохраняется: { $cause }
import-unknown-keys = Не распознано и осталось в файле: { $keys }.
import-unknown-key = { $key } в { $file }

import-adds-nothing = ничего нового
import-adds-monsters =
    { $count ->
        [one] { $count } монстр
        [few] { $count } монстра
        [many] { $count } монстров
       *[other] { $count } монстра
    }
import-adds-training =
    { $count ->
        [one] опыт { $count } монстра
        [few] опыт { $count } монстров
        [many] опыт { $count } монстров
       *[other] опыт { $count } монстра
    }
import-adds-fewer-monsters =
    { $count ->
        [one] минус { $count } монстр, отданный в обмен
        [few] минус { $count } монстра, отданных в обмен
        [many] минус { $count } монстров, отданных в обмен
       *[other] минус { $count } монстра, отданных в обмен
    }
import-adds-materials =
    { $count ->
        [one] { $count } ресурс
        [few] { $count } ресурса
        [many] { $count } ресурсов
       *[other] { $count } ресурса
    }
import-adds-structures =
    { $count ->
        [one] { $count } постройка
        [few] { $count } постройки
        [many] { $count } построек
       *[other] { $count } постройки
    }
import-adds-expeditions =
    { $count ->
        [one] { $count } поход
        [few] { $count } похода
        [many] { $count } походов
       *[other] { $count } похода
    }
import-adds-maps =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карты
    }
import-adds-replays =
    { $count ->
        [one] { $count } повтор
        [few] { $count } повтора
        [many] { $count } повторов
       *[other] { $count } повтора
    }
import-adds-trial-times =
    { $count ->
        [one] { $count } рекорд в испытаниях
        [few] { $count } рекорда в испытаниях
        [many] { $count } рекордов в испытаниях
       *[other] { $count } рекорда в испытаниях
    }
import-adds-variant-sets =
    { $count ->
        [one] { $count } набор мутаторов
        [few] { $count } набора мутаторов
        [many] { $count } наборов мутаторов
       *[other] { $count } набора мутаторов
    }
import-adds-keys =
    { $count ->
        [one] { $count } ключ
        [few] { $count } ключа
        [many] { $count } ключей
       *[other] { $count } ключа
    }
import-adds-settings = другие настройки
import-adds-graffiti = граффити
import-adds-progress = прочий прогресс
import-adds-guild = гильдия «{ $guild }»
import-adds-waiting-guild = гильдия «{ $guild }» (когда покинете свою)

replays-title = Повторы
replays-about = Каждый матч записывается. Хранятся последние десять и все закреплённые.
replays-none = Сыграйте матч, и он появится здесь.
replays-name = { $mode }, { $map }
replays-name-and-age = { $name }, { $age }
replays-summary = { $result }, { $length }. { $players }
replays-unfinished = Не завершён
replays-draw = Ничья
replays-expedition-won = Отряд победил
replays-expedition-lost = Отряд пал
replays-team-won = Победа: { $team }
replays-fighter-won = Победа: { $name }
replays-watch = Смотреть: { $replay }. { $summary }
replays-pin = Закрепить
replays-unpin = Открепить
replays-export = Экспорт
replays-exported = Сохранено: { $place }
replays-open-file = Открыть файл
replays-cannot-list = Список повторов недоступен: { $cause }.
replays-cannot-pin = Не удалось закрепить: { $cause }.
replays-cannot-export = Ошибка экспорта: { $cause }.
replays-cannot-play = Не удалось открыть: { $cause }.

window-title = Riposte
window-title-with-name = Riposte: { $name }
player-default-name = Игрок { $number }
host-failed = Комната не создана: { $cause }.
host-not-in-a-page = В браузере сервер не запустить.
link-wrong = Неверная ссылка: { $cause }.
link-parameter-out-of-range = { $parameter }: нужно от { $least } до { $most }
link-no-such-scene = нет сцены с именем { $scene }
link-result = Результат: { $json }
session-crashed = Матч прерван из-за ошибки в Riposte. Войдите снова, чтобы вернуться на своё место.
synctest-failed = SyncTest не пройден: { $cause }.
synctest-mismatch = симуляция недетерминирована: тик { $tick } при повторном расчёте дал другой результат

replay-error-not-a-replay = это не повтор Riposte
replay-error-too-large = файл слишком велик для повтора (лимит { $megabytes } МБ)
replay-error-newer-format = он из более новой версии Riposte (формат { $theirs }; эта читает до { $ours }). Обновите игру
replay-error-damaged = файл повреждён на байте { $offset }
replay-error-empty = он обрывается до начала матча
replay-error-newer-rules = он сыгран по правилам { $theirs }, а в этой версии Riposte правила { $ours }: посмотреть его можно, а проверить нельзя
replay-error-no-snapshot = в нём есть ввод до первого снимка
replay-error-differs = первое расхождение с записью — на тике { $tick }

map-file-too-large = карта превышает лимит в { $kilobytes } кБ
map-file-mistake = строка { $line }, столбец { $column }: { $cause }
map-file-code-fence = уберите строки с обратными кавычками: это не часть карты
map-file-newer-format = карта в формате { $version }, для неё нужна более новая версия Riposte
map-file-version-not-a-number = версия должна быть числом, например { $version }
map-file-name-not-quoted = возьмите название в кавычки
map-file-author-not-quoted = возьмите имя автора в кавычки
map-file-unknown-theme = тема должна быть одной из этих: { $themes }
map-file-no-grid = напишите { "grid" } = ''', затем по одному ряду в строке, а в конце '''
map-file-grid-too-large = размер сетки в клетках — не более { $width } на { $height }
map-file-mixed-indentation = в отступе этого ряда есть { $character }, а в других нет: используйте обычные пробелы
map-file-space-is-not-a-tile = { $character } — не клетка: для пустоты нужен обычный пробел, для пола — '.'
map-file-not-a-tile = { $character } — не клетка: допустимы { $tiles }
map-file-bad-name = в названии должно быть от 1 до { $most } печатных символов
map-file-bad-author = имя автора — не более { $most } печатных символов
map-file-open-border = здесь граница открыта: закройте её стеной, '#'
map-file-no-red-spawn = в сетке нет спавна красных: добавьте хотя бы один '{ $symbol }'
map-file-no-blue-spawn = в сетке нет спавна синих: добавьте хотя бы один '{ $symbol }'
map-file-part-without-red-spawn = в части карты с этим спавном нет спавна красных: добавьте его или соедините части парой порталов
map-file-part-without-blue-spawn = в части карты с этим спавном нет спавна синих: добавьте его или соедините части парой порталов
map-file-unreachable-point = до точки '{ $symbol }' не дойти ни от одного спавна
map-file-unreachable-plate = до плиты '{ $symbol }' не дойти ни от одного спавна
map-file-unreachable-pad = до площадки '{ $symbol }' не дойти ни от одного спавна
map-file-no-point = есть точка { $present }, но нет точки { $missing }
map-file-second-point = точка { $point } уже есть
map-file-lone-gate = портал '{ $gate }' никуда не ведёт: добавьте ему пару
map-file-third-gate = у портала '{ $gate }' уже есть оба конца
map-file-no-plate = для двери '{ $door }' нет плиты '{ $plate }'
map-file-no-door = для плиты '{ $plate }' нет двери '{ $door }'
map-file-too-many-spawns = спавнов на карте — не более { $most }
map-file-too-many-pads = площадок на карте — не более { $most }
map-file-too-many-props = ящиков, бочек и дверей на карте — не более { $most }
map-link-error-incomplete = ссылка обрезана. Попросите прислать её целиком или файл карты
map-link-error-damaged = ссылка обрезана или повреждена. Попросите прислать её снова или файл карты
map-link-error-too-large = карта в ссылке превышает лимит в { $kilobytes } кБ
map-link-error-newer = ссылка из более новой версии Riposte

character-tab = табуляция
character-non-breaking-space = неразрывный пробел
character-ellipsis = многоточие (бывшие три точки)
character-unusual-space = необычный пробел ({ $code })
character-invisible = невидимый символ ({ $code })

action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-fire = Огонь
action-shield = Щит
action-roll = Перекат
action-sneak = Красться
action-reload = Перезарядка
action-next-weapon = Смена оружия
action-spray = Граффити
action-bond = Стать питомцем
action-aim-up = Прицел вверх
action-aim-down = Прицел вниз
action-aim-left = Прицел влево
action-aim-right = Прицел вправо
action-chat-all = Общий чат
action-chat-team = Чат команды
action-scoreboard = Счёт
action-hit-points = Здоровье всех
action-zoom-in = Приблизить
action-zoom-out = Отдалить
action-camera = Камера
action-help = Помощь
action-network = Сеть

key-name-space = Пробел
key-name-enter = Enter
key-name-tab = Tab
key-name-capslock = CapsLock
key-name-leftshift = LeftShift
key-name-rightshift = RightShift
key-name-up = Вверх
key-name-down = Вниз
key-name-left = Влево
key-name-right = Вправо
key-name-insert = Insert
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-pageup = PageUp
key-name-pagedown = PageDown
key-name-tilde = Тильда
key-name-f1 = F1
key-name-f2 = F2
key-name-f3 = F3
key-name-f4 = F4
key-name-f6 = F6
key-name-f7 = F7
key-name-f8 = F8
key-name-f9 = F9
key-name-f10 = F10
key-name-kp0 = Kp0
key-name-kp1 = Kp1
key-name-kp2 = Kp2
key-name-kp3 = Kp3
key-name-kp4 = Kp4
key-name-kp5 = Kp5
key-name-kp6 = Kp6
key-name-kp7 = Kp7
key-name-kp8 = Kp8
key-name-kp9 = Kp9
key-name-left-click = ЛКМ
key-name-right-click = ПКМ
key-name-middle-click = СКМ
key-name-wheel = Колесо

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
pad-button-up = Вверх
pad-button-down = Вниз
pad-button-left = Влево
pad-button-right = Вправо
