### Russian. These files are model-translated from the English ones. The player is addressed as "вы".
### An inserted name stays in the nominative, and a verb that follows it is in the present tense, which has no gender.
###
### Glossary:
### return, reflect = отражение, отразить; rally = розыгрыш; window = окно; riposte = рипост; shield = щит
### parry = парировать; block = блок; roll = перекат; shot = выстрел; round = раунд (of ammunition: патрон)
### stamina = энергия; health = здоровье; stun = оглушить; dazed = ошеломлён; kill = убийство (in a table: фраги)
### upgrade = улучшение; variant = мутатор; cup = кубок; trial = испытание; crest = гребень; replay = повтор
### the Wilds = Дебри; expedition = поход; trail = тропа; seed = сид; clearing = поляна; quest = задание
### companion = питомец; meter = шкала; level = уровень; tier = ранг; camp = лагерь; structure = постройка
### trade = обмен; swap = размен; guild = гильдия; hall = зал; leader = глава; room = комната; seat = место
### host = хост (to host: создать комнату); coordinator = координатор; relay = ретранслятор; border = граница
### gate = портал; plate = плита; spawn = спавн; pad (on a map) = площадка; pad (in the hand) = геймпад
### deathmatch = схватка; monster duel = дуэль монстров (as a mode, where space is short: дуэль)
### name = имя (of a map, room or guild: название)

language-name = Русский
language-download-failed = Не удалось загрузить язык «{ $language }». Проверьте соединение и выберите его снова.

back = Назад
cancel = Отмена
close = Закрыть
done = Готово
storage-may-be-cleared = Браузер может стереть данные Riposte (Safari — после недели перерыва). Экспортируйте профиль, чтобы не потерять монстров.
file-is-not-text = это не текстовый файл: пересохраните его в UTF-8
file-is-a-map = это карта: она открывается в разделе «Ещё», «Карты»
file-is-a-replay = это повтор: он открывается в разделе «Ещё», «Повторы»
file-is-an-export = это экспорт профиля: он импортируется в разделе «Настройки», «Профиль»
file-is-a-profile-document = это отдельный файл из папки профиля. Чтобы перенести профиль, экспортируйте его в разделе «Настройки», «Профиль»
file-is-an-invite = это приглашение: его вставляют в разделе «Друзья», «Войти в комнату»
file-is-no-map = это не карта Riposte
nobody-there = В этой комнате никого нет. Проверьте код или приглашение либо подождите остальных здесь.

list-separator = { ", " }
clause-separator = { "; " }
sentence-separator = { " " }
list-and-more = { $items } и ещё { $count }
age-just-now = только что
age-minutes = { $count } мин назад
age-hours =
    { $count ->
        [one] { $count } час назад
        [few] { $count } часа назад
        [many] { $count } часов назад
       *[other] { $count } часа назад
    }
age-days =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
        [many] { $count } дней назад
       *[other] { $count } дня назад
    }

notice-joined = { $name } входит в комнату.
notice-left = { $name } покидает комнату.
notice-watches = { $name } наблюдает.
notice-lost = Связь с игроком { $name } потеряна.
notice-benched-for-lagging = { $name } пока вне игры: связь постоянно тормозила.
notice-benched-for-diverging = { $name } пока вне игры из-за постоянной рассинхронизации.
notice-slept = Игра была в спящем режиме или перегружена, и остальные ушли вперёд. Возвращаемся к ним...
notice-kicked = Игрок { $name } исключён.
notice-repaired = Рассинхронизация с другими игроками ({ $field }) устранена.
notice-merged = Вы снова с остальными, в их матче.
notice-match-damaged = Матч повреждён, продолжить его нельзя.
notice-peer-cut-off = Один из участников отключён: он присылал неверные данные.
notice-other-version = { $name } использует другую версию Riposte ({ $version }) и не может играть с вами.
notice-chat-no-teams = Не отправлено: в этом режиме нет команд.
notice-chat-too-fast = Не отправлено: вы пишете слишком часто.

unseated-watching = Вы наблюдаете.
unseated-nothing-to-watch = Сейчас в этой комнате никто не играет.
unseated-joining = Подключаемся к игре...
unseated-full = В комнате нет мест: занято { $count } из { $count }.
unseated-benched-for-diverging = Вы вне игры на { $seconds } с из-за постоянной рассинхронизации.
unseated-benched-for-lagging = Вы вне игры на { $seconds } с: связь постоянно тормозила.
unseated-kicked = Координатор исключил вас из комнаты.
unreachable-silent = Нет связи: { $names }. Ответа нет. Возможно, устройство спит или меняет сеть.
unreachable-relay-off = Нет связи: { $names }. Прямого пути нет, а ретранслятор сервера выключен: смените сеть или сообщите владельцу сервера.
unreachable-relay-full = Нет связи: { $names }. Прямого пути нет, а ретранслятор сервера переполнен: подождите или смените сеть.
unreachable-server-lost = Нет связи, пока не вернётся сервер: { $names }. Пути нет ни напрямую, ни через другого игрока.

address-unknown-scheme = адрес сервера начинается с http, https, ws или wss, а не с { $scheme }
address-bad-port = { $port } — не номер порта
address-bad-server = { $address } — не адрес сервера: нужен адрес вида 192.0.2.7:{ $port }
address-bad-room-name = в названии комнаты от 1 до { $most } символов: буквы A–Z, цифры, дефисы и подчёркивания
server-closed-connection = он закрыл соединение
server-did-not-answer = он не ответил
server-is-not-riposte = это не сервер Riposte
server-is-not-riposte-with-status = это не сервер Riposte (HTTP { $status })
server-connection-failed = соединение не удалось или закрыто
server-is-insecure = защищённой странице нужен защищённый сервер
server-offline = Вы не в сети, поэтому сервер { $server } недоступен. Подключитесь к сети.
server-unreachable = Сервер { $server } недоступен: { $cause }. Проверьте адрес и убедитесь, что сервер запущен.
server-unreachable-on-its-network = Сервер { $server } недоступен: { $cause }. Этот адрес работает только в сети хоста. Если вы в другой сети, попросите хоста нажать «Пригласить через интернет» и прислать новую ссылку.
server-unreachable-by-proxy = Сервер { $server } недоступен через прокси этого устройства: { $cause }. Проверьте прокси и адрес.
server-proxy-failed = прокси этого устройства не смог соединиться ({ $cause })
server-refused = Сервер отказал: { $cause }.
server-room-has-other-version = В этой комнате другая версия Riposte ({ $theirs }; у вас { $ours }). Тому, у кого она старее, нужно обновиться.
server-has-no-relay = У этого сервера нет ретранслятора, а без него адрес не скрыть.

check-title = Проверка связи
check-start = Проверить
check-running = Проверка...
check-bad-address = Не проверено: { $cause }.
check-server-answers = Сервер { $server } отвечает.
check-relay-works = Ретранслятор работает: там можно играть с кем угодно.
check-relay-off = Ретранслятор выключен: играть можно только напрямую. Попросите владельца включить его.
check-relay-full = Ретранслятор переполнен: играть можно только напрямую. Попробуйте позже.
check-relay-silent = Ретранслятор не ответил. Возможно, прокси или фильтр не пропускает сообщения WebSocket: попробуйте другую сеть.
check-no-nat = STUN отвечает, и это устройство не за NAT. Прямая связь должна работать.
check-nat-keeps-ports = STUN отвечает, и ваш роутер сохраняет номера портов. Прямая связь должна работать.
check-nat-changes-ports = STUN отвечает, но ваш роутер меняет номера портов. Иногда будет нужен ретранслятор, а он добавляет задержку: в другой сети может быть лучше.
check-stun-not-offered = На сервере нет STUN, поэтому прямая связь работает только внутри одной сети. Попросите владельца включить STUN.
check-no-webrtc = Устройство или браузер не поддерживает WebRTC, поэтому вся игра идёт через ретранслятор. Попробуйте другой браузер или сеть с IPv4.
check-stun-silent = STUN не ответил, поэтому игра пойдёт через ретранслятор, а он добавляет задержку. Либо эта сеть блокирует UDP, либо владельцу сервера нужно открыть UDP-порт.

material-wood = дерево
material-stone = камень
material-berries = ягоды
material-amber = янтарь
build-error-not-enough = Не хватает ресурса: { $material }. Его добывают в походах.
build-error-no-guild = Вы не в гильдии.
build-error-missing-key = В профиле нет ключа, с которым вы вступили в гильдию. Восстановите копию или импортируйте файл в разделе «Профиль».
offer-monster = { $species } (ур. { $level })
offer-rare-monster = { $species } (редк., ур. { $level })
offer-nothing = ничего
camp-event-traded = Обмен с игроком { $partner }. Отдано: { $given }. Получено: { $received }.
camp-event-trade-called-off = Обмен отменён. Всё предложенное осталось у вас.
camp-event-trade-interrupted = Обмен прерван. Он завершится при следующей встрече в лагере.
camp-event-partner-left = Партнёр вышел из обмена.
camp-event-offer-unavailable = Того, что вы предложили, у вас уже нет.
camp-event-joined-guild = Вы в гильдии «{ $guild }».
camp-event-removed-from-guild = Вы больше не в гильдии «{ $guild }». Ресурсы за ваши постройки возвращены.
camp-event-message-too-large = Данные от другого игрока отклонены: превышен лимит в { $kilobytes } кБ.
camp-event-message-too-new = Данные от другого игрока отклонены: они из более новой версии Riposte.
camp-event-message-damaged = Данные от другого игрока отклонены: они повреждены.
camp-event-message-forged = Данные от другого игрока отклонены: подпись подделана.
