room-connecting = Подключение...
room-cannot-return = Не удалось вернуться в прошлую комнату. { $reason }
room-no-web-build = У этой игры нет веб-версии, и друзьям нужна игра на компьютере. Как добавить веб-версию, сказано в меню «Позвать друзей».
room-map-test-tip = Esc, Start или кнопка меню — назад в редактор.
room-synctest-started =
    { $ticks ->
        [one] SyncTest: каждый тик откатывается на { $ticks } тик и проверяется. Подробности — F3.
        [few] SyncTest: каждый тик откатывается на { $ticks } тика и проверяется. Подробности — F3.
        [many] SyncTest: каждый тик откатывается на { $ticks } тиков и проверяется. Подробности — F3.
       *[other] SyncTest: каждый тик откатывается на { $ticks } тика и проверяется. Подробности — F3.
    }
room-synctest-passed =
    { $ticks ->
        [one] SyncTest пройден: { $ticks } тик.
        [few] SyncTest пройден: { $ticks } тика.
        [many] SyncTest пройден: { $ticks } тиков.
       *[other] SyncTest пройден: { $ticks } тика.
    }

room-menu = Меню
room-players = Игроки
room-leave = Выйти
room-leave-anyway = Всё равно выйти
room-leave-stops-server = Ваша игра — это сервер. Если вы выйдете, никто новый не войдёт, а друзья без прямой связи друг с другом отключатся.
room-chat = Чат
room-take-seat = Занять место
room-copy-invite = Копировать ссылку
room-invite-copied = Приглашение скопировано.
room-invite-not-copied = Браузер не скопировал приглашение. Оно в адресной строке.
room-keep-map = Сохранить карту
room-map-kept = Карта «{ $map }» сохранена: «Ещё», «Карты».

room-menu-paused = Пауза
room-menu-resume = Продолжить
room-menu-camp = Лагерь
room-menu-camp-hint = Стройка, обмен или поход.
room-menu-restart = Заново
room-menu-settings = Настройки
room-menu-controls = Управление
room-menu-watch = Смотреть
room-menu-team-chat = Чат команды

room-lobby = Лобби
room-lobby-custom = Своя игра
room-lobby-public-room = Комната { $room }.
room-lobby-private-room = Закрытая комната { $room }.
room-lobby-players-and-maps = Игроки и карты
room-lobby-settings = Настройки матча
room-lobby-name = Ваше имя
room-lobby-name-placeholder = Введите
room-lobby-warm-up = Разминка
room-lobby-warm-up-hint = Разомнитесь на арене, пока ждёте.
room-lobby-monsters = Ваши монстры
room-lobby-chosen-variants = Мутаторы: { $variants }
room-lobby-map-unfit = На карте «{ $map }» нет точек A, B и C, и «Захват» пройдёт на другой.

room-start = Начать
room-start-ready = Готов
room-start-not-ready = Не готов
room-start-next-match = Новый матч
room-start-new-cup = Новый кубок
room-start-camp = В лагерь
room-start-expedition = В путь
room-start-rematch = Реванш

room-status-countdown = Начало через { $seconds }...
room-status-offline = Вы не в сети. Когда связь появится, вы снова войдёте в комнату.
room-status-server-gone = Сервер недоступен, новые игроки не войдут. Пробуем снова...
room-status-connecting = Подключение, осталось: { $count }...
room-status-add-bots = Нужны двое: добавьте ботов.
room-status-invite-or-add-bots = Нужны двое: позовите друга или добавьте ботов.
room-status-deadline-for-you = Ждём вашей готовности. Матч всё равно начнётся через { $seconds } с.
room-status-deadline-for-others = Ещё не готовы: { $count }. Матч всё равно начнётся через { $seconds } с.
room-status-waiting-for-others = Ещё не готовы: { $count }.
room-status-waiting-for-all = Матч начнётся, когда все будут готовы.

room-form-mode = Режим
room-form-teams = По командам
room-form-score = Лимит очков
room-form-time-limit = Время
room-form-no-time-limit = Нет
room-form-minutes = { $minutes } мин
room-form-cup-hint = Серия матчей с общей таблицей. После первого все голосуют за следующий.
room-form-no-cup = Нет
room-form-cup-matches =
    { $count ->
        [one] { $count } матч
        [few] { $count } матча
        [many] { $count } матчей
       *[other] { $count } матча
    }
room-form-bots = Боты
room-form-no-bots = Нет
room-form-fill-to = Добор до { $fighters }
room-form-bot-level = Уровень ИИ
room-form-rollback = Откат
room-form-rollback-hint = Насколько могут опаздывать действия игрока, пока это не сочтут лагом.
room-form-ticks =
    { $count ->
        [one] { $count } тик
        [few] { $count } тика
        [many] { $count } тиков
       *[other] { $count } тика
    }

room-map = Карта
room-map-preview = Карта: { $map }
room-map-best-fit = Автовыбор
room-map-best-fit-hint = Карта под число бойцов. В раундах — каждый раз новая.
room-map-own-hint = Ваша. Все получат её вместе с матчем.
room-map-others-hint = Загрузится вместе с матчем.

room-variants = Мутаторы
room-variants-locked = Менять их может только игрок с короной.
room-variant-and-effect = { $variant }: { $effect }
room-variants-sets = Наборы
room-variants-empty-set = Нет
room-variants-set-name = Имя
room-variants-numbered-set = Набор { $number }
room-variants-keep = Сохранить
room-variants-forget = Удалить набор
room-variants-bring-back = Вернуть «{ $set }»
room-variants-bring-back-hint = Последний удалённый или заменённый набор.

room-players-shuffle = Смешать команды
room-players-end-match = Завершить матч
room-players-start-now = Начать сразу
room-players-start-now-hint = Не дожидаясь тех, кто не готов.
room-players-move = Перевести: { $team }
room-players-allow-switch = Пустить: { $team }
room-players-join-team = Перейти: { $team }
room-players-ask-to-switch = Проситься: { $team }
room-players-stay-in-team = Остаться: { $team }
room-players-handicap = Гандикап: { $handicap }
room-players-handicap-about = С малым или большим гандикапом игрок получает больше урона, а его окно короче. С форой — наоборот.
room-players-mute = Заглушить
room-players-unmute = Включить
room-players-crown = Дать корону
room-players-kick = Выгнать
room-players-confirm = Точно?

room-welcome-mouse = Нажмите { $shield } в момент удара, чтобы отразить выстрел. { $help } — управление.
room-welcome-pad = Нажмите { $shield } в момент удара, чтобы отразить выстрел.
room-welcome-touch = Нажмите «Щит» в момент удара, чтобы отразить выстрел.
room-welcome-unnamed = Вы — { $name }. Выберите имя в меню, в «Настройках».
room-tip-mirror = Зеркало возвращает вам ваш выстрел. Отразите его, и он усилится.
room-tip-crate = Ящики ломаются и появляются снова.
room-tip-barrel = Стреляйте в бочку, когда враг рядом с ней, а вы — нет.
room-tip-gate = Портал переносит к парному порталу и вас, и ваши выстрелы.
room-tip-door = Встаньте на плиту, чтобы открыть двери с её знаком.

room-hud-server-gone = Сервер недоступен. Матч продолжается, но новые игроки не войдут.
room-hud-offline = Вы не в сети.
room-hud-waiting-for = Ждём: { $players }...
room-hud-cannot-reach = Нет связи: { $players }.
room-hud-watching-action = В кадре гуща боя. Клик — другой вид, Esc — занять место.
room-hud-watching-arena = В кадре вся арена. Клик — другой вид, Esc — занять место.
room-hud-watching-fighter = В кадре { $name }. Клик — другой вид, Esc — занять место.
room-hud-turn-phone = Для игры поверните телефон набок.
room-hud-too-hard-to-block = Блок не спасёт: отражение или перекат
room-hud-respawn = В бой через { $seconds }
room-hud-haunting = Вы — призрак на границе. Скользите вдоль неё и стреляйте навесом.
room-hud-out = Ждите следующего раунда
room-hud-round-won = Победа в раунде: { $winner }
room-hud-round-drawn = Никто не выжил

room-warm-up-mouse = Здесь нет урона. Esc — назад в лобби.
room-warm-up-pad = Здесь нет урона. Start — назад в лобби.
room-warm-up-touch = Здесь нет урона. Кнопка меню — назад в лобби.
room-warm-up-bot = Спарринг-бот

room-draft-pick = Выберите улучшение
room-draft-others-pick = Проигравшие берут улучшения
room-draft-picked = Ваш выбор: { $upgrade }
room-draft-upgrades = Улучшения
room-draft-card = { $upgrade }: { $effect } { $drawback }
room-draft-time = Время на выбор
room-draft-seconds = { $seconds } с
room-draft-next-round = Далее раунд { $number }
room-draft-standings = Таблица
room-draft-rounds-won =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
        [many] { $count } раундов
       *[other] { $count } раунда
    }
room-draft-picking = выбирает
room-ladder-up = Отличная игра. Боты стали сильнее: { $level }.
room-ladder-down = Боты стали слабее: { $level }.

room-practice-cue = ЖМИ
room-practice-cue-spoken = Жми
room-practice-perfect = Идеально! Отражение в последний миг летит по прицелу и возвращает энергию и патрон.
room-practice-keep-shield-up = Повернитесь к тренеру и держите щит.
room-practice-blocked = Это блок. Отпустите щит и ждите сигнала «ЖМИ».
room-practice-missed = Мимо. Повернитесь к тренеру и ждите сигнала «ЖМИ».
room-practice-passed = Это и есть рипост
room-practice-ready = Вы готовы.
room-practice-play = Сыграть матч

room-wilds-species-tip = { $species }: { $advice }
room-wilds-lent-companion = { $species } с вами, пока вы не поймаете своего питомца.
room-wilds-you-caught =
    { $rarity ->
        [rare] Ваш редкий улов: { $species }!
       *[common] Ваш улов: { $species }!
    }
room-wilds-friend-caught =
    { $rarity ->
        [rare] { $name } ловит редкого монстра: { $species }!
       *[common] { $name } ловит монстра: { $species }!
    }
room-wilds-new-move = { $species } осваивает приём «{ $attack }»!
room-wilds-grown = { $species } растёт: теперь это { $grown }!
room-wilds-level-up = { $species } достигает уровня { $level }
room-wilds-boss-wakes = { $species } просыпается
room-wilds-boss-angry = { $species } злится
room-wilds-armour-broken = Броня сломана!
room-wilds-boss-cornered = { $species } подаёт. Отражайте!
room-wilds-boss-furious = { $species } в ярости
room-wilds-boss-beaten = Босс повержен: { $species }!
room-wilds-cleared = Тернии отступают
room-wilds-you-found-chest = Вы нашли тайный сундук
room-wilds-friend-found-chest = { $name } находит тайный сундук
room-wilds-quest-taken = Новое задание: { $quest }
room-wilds-quest-done = Выполнено «{ $quest }»: { $reward }

room-advice-being-helped = Вас поднимают
room-advice-down = Вы повержены. Друг может поднять вас или выиграть бой.
room-advice-help-friend = { $name } ждёт помощи: встаньте рядом.
room-advice-catch-limit =
    { $count ->
        [one] Унести можно только { $count } монстра.
        [few] Унести можно только { $count } монстров.
        [many] Унести можно только { $count } монстров.
       *[other] Унести можно только { $count } монстра.
    }
room-advice-collection-full = Коллекция заполнена. Отпустите кого-нибудь, чтобы ловить ещё.
room-advice-dazed = Монстр ошеломлён! Подойдите, встаньте лицом и держите { $shield }.
room-advice-weak = Монстр ослаб. Не стреляйте и нажмите { $shield } в момент его удара.
room-advice-weaken-first = Чтобы поймать монстра, сначала снимите ему половину здоровья.
room-advice-riding = Вы стали питомцем! «Огонь» — его приём.
room-advice-become-touch = Коснитесь карточки питомца, чтобы стать им.
room-advice-become = Нажмите { $key }, чтобы стать питомцем.
room-advice-fill-meter = Каждая отражённая атака заполняет шкалу питомца.
room-advice-unseen = Вас не заметили. Нападите (первый удар ×2) или прокрадитесь мимо.
room-advice-follow-arrow = Идите за золотой стрелкой. Череп на карте — это босс.

room-outcome-fighter = { $name } побеждает
room-outcome-team = { $team } побеждают, { $high }:{ $low }
room-outcome-draw = Ничья
room-outcome-expedition-won = Поход завершён победой
room-outcome-expedition-lost = Поход окончен
results-title = Итоги
results-set-out-again = Снова в путь
results-route = Тропа
results-ended-here = Здесь отряд пал
results-not-reached = Не дошли
results-brought-home = Ваша добыча

room-summary-facts =
    { $fights ->
        [one] { $region }, { $fights } победа в бою, { $time }. { $difficulty }, сид { $seed }.
        [few] { $region }, { $fights } победы в бою, { $time }. { $difficulty }, сид { $seed }.
        [many] { $region }, { $fights } побед в бою, { $time }. { $difficulty }, сид { $seed }.
       *[other] { $region }, { $fights } победы в бою, { $time }. { $difficulty }, сид { $seed }.
    }
room-summary-quest = Выполнено: { $quest }
room-summary-opened = Победа на этой тропе откроет: { $things }.
room-summary-companion = Питомец, ур. { $level }
room-summary-caught = Улов, ур. { $level }
room-summary-monster = { $monster }, { $note }

room-highlights = Моменты
room-highlight-watch = Смотреть: { $title } — { $name }
room-highlight-caption = { $title } — { $name }
room-highlight-kill = Чистая работа
room-highlight-catch = Монстр пойман
room-highlight-boss = Босс повержен
room-highlight-decider = Решающий удар
room-highlight-riposte = Рипост
room-highlight-from-beyond = С того света
room-highlight-kills =
    { $count ->
        [2] Двойное убийство
        [one] { $count } убийство разом
        [few] { $count } убийства разом
        [many] { $count } убийств разом
       *[other] { $count } убийства разом
    }
room-highlight-rally = Розыгрыш ×{ $returns }
room-highlight-speed = Скорость
room-highlight-speed-factor = { $factor }×
room-highlight-save = Сохранить GIF

room-cup = Кубок
room-cup-progress = Кубок: сыграно { $played } из { $length }
room-cup-points = Очки
room-cup-tie-break = Побед: { $wins }, фрагов: { $kills }
room-cup-tie-rule = При равенстве очков решают победы, затем фраги.
room-cup-won = { $name } берёт кубок
room-cup-shared = Кубок: ничья
room-cup-podium = Подиум
room-cup-place = Место { $place }: { $name }
room-cup-vote = Голосуйте за следующий матч
room-cup-score-target = До { $score }
room-cup-ballot-option = { $mode }. { $details }. Голосов: { $votes }

room-awards = Награды
room-award = { $title }. { $detail }
room-award-rally = Лучший розыгрыш
room-award-rally-detail =
    { $count ->
        [one] { $name }: { $count } отражение
        [few] { $name }: { $count } отражения
        [many] { $name }: { $count } отражений
       *[other] { $name }: { $count } отражения
    }
room-award-nemesis = Заклятый враг
room-award-nemesis-detail = { $name } убивает { $victim } ×{ $count }
room-award-comeback = Лучший камбэк
room-award-comeback-detail = { $name }: победа при отставании в { $percent }%
room-award-perfectionist = Перфекционист
room-award-perfectionist-detail = { $name }: идеально ×{ $count }
room-award-deadliest = Гроза арены
room-award-deadliest-detail =
    { $count ->
        [one] { $name }: { $count } фраг
        [few] { $name }: { $count } фрага
        [many] { $name }: { $count } фрагов
       *[other] { $name }: { $count } фрага
    }

room-trial-medal-under = { $medal }: быстрее { $time }
room-trial-medal-for-win = { $medal } за победу
room-trial-won = { $trial }: { $medal }
room-trial-lost = { $trial }: провал
room-trial-any-win = За любую победу — бронза.
room-trial-first-time = Победа за { $time }
room-trial-best-time = { $time }: рекорд улучшен на { $seconds } с
room-trial-slower-time = Победа за { $time }. Ваш рекорд — { $best }.
room-trial-medal-times = Золото — быстрее { $gold }, серебро — быстрее { $silver }.
room-trial-wear-crest = Надеть новый гребень: { $crest }
room-trial-wearing-crest = На вас новый гребень: { $crest }
room-trial-next = Следующее
room-trial-again = Ещё раз
room-trial-all = Все испытания

invite-title = Позвать друзей
invite-for-this-machine = Ссылка работает только на этом устройстве.
invite-for-this-network = Ссылка работает только в этой сети.
invite-for-ipv6 = Ссылка работает у всех, у кого есть IPv6.
invite-for-typed-address = Ссылка работает у всех, если указанный вами адрес ведёт сюда.
invite-for-anyone = Ссылка работает у всех и везде.
invite-ways-to-reach-elsewhere = Чтобы играть через интернет, создайте комнату в игре на компьютере и нажмите «Пригласить через интернет» или встретьтесь на публичном сервере.
invite-elsewhere = Пригласить через интернет
invite-elsewhere-hint = Просит роутер впускать друзей, пока вы не выйдете. Любой, у кого есть ссылка, видит ваш IP-адрес.
invite-ask-router-again = Снова запросить роутер
invite-asking-router = Запрос к роутеру...
invite-at-home = В этой сети: { $link }
invite-by-ipv6 = Для друзей с IPv6, если роутер их впустит: { $link }
invite-no-page = Друзьям нужна игра на компьютере: у этой нет веб-версии. Чтобы добавить её, скопируйте папку site из архива Riposte в { $folder }.
invite-public-url = Или адрес
invite-public-url-placeholder = Проброшенный адрес или URL туннеля
invite-use-url = ОК
invite-bad-url = Не принято: { $cause }.
invite-qr-code = QR-код приглашения
invite-qr-code-caption = Наведите телефон
invite-show-on-network = Видна в этой сети в меню «Войти в комнату»
invite-make-public = Открытая комната: видна всем в общем списке

reach-no-router = У этого устройства нет роутера с выходом в интернет.
reach-no-answer = Роутер не ответил. Возможно, на нём выключен UPnP, NAT-PMP или PCP.
reach-refused = Роутер отказался открыть порт ({ $cause }).
reach-no-outside-port = Роутер не может выделить внешний порт. Обычно это значит, что он за вторым NAT, например провайдерским.
reach-second-nat = Роутер находится за вторым NAT, обычно провайдерским, поэтому его порты недоступны извне.
reach-ways-round = Можно пробросить на нём TCP-порт { $tcp } и UDP-порт { $udp } на { $address } и указать свой внешний адрес. Или открыть туннель к порту { $tcp } и указать его URL, или играть на сервере.
reach-ways-round-a-nat = Можно открыть туннель к порту { $tcp } и указать его URL, сделать хостом друга или играть на сервере.

privacy-title = Ваш адрес скрыт
privacy-question = В эту комнату могут войти незнакомцы, поэтому вы играете через сервер, и ваш IP-адрес им не виден. У прямой связи задержка меньше, но она раскрывает адрес.
privacy-relay-off = В эту комнату могут войти незнакомцы, а у сервера нет ретранслятора, чтобы скрыть от них ваш IP-адрес. Играть здесь можно только напрямую, а это раскроет адрес.
privacy-relay-full = В эту комнату могут войти незнакомцы, а ретранслятор, скрывающий от них ваш IP-адрес, переполнен. Можно подождать или связаться напрямую, раскрыв адрес.
privacy-stay-hidden = Скрывать адрес
privacy-link-directly = Играть напрямую
