title-map-loaded = Карта «{ $map }» выбрана для пунктов «Играть», «Своя игра» и «Создать комнату».
title-hall-not-found = Зал не найден: { $cause }.
title-main-menu = Главное меню
title-motto = Любой выстрел можно отразить.
player-name = Имя
title-learn = Научиться за минуту
title-learn-note = Впервые здесь? Шесть коротких уроков.
title-try-again = Повторить
title-play = Играть
title-play-note = Против трёх ботов. Уровень: { $level }
title-friends = Друзья
title-friends-note = Игра по сети с друзьями и не только.
title-quick-play = Быстрая игра в сети
title-quick-play-note = Играйте с теми, кто сейчас в сети.
title-host = Создать комнату
title-host-note = Позовите друзей в свою игру.
title-join = Войти в комнату
title-join-note = По приглашению, коду или из списка.
title-host-camp-note = Обмен и совместные походы в Дебри.
wilds-title = Дебри
title-wilds-note = Походы, ловля монстров, свой лагерь.
title-more = Ещё
title-more-note = Своя игра, испытания, редактор, повторы.
camp-title = Лагерь
title-practice = Обучение
title-practice-note = Шесть коротких уроков.
trials-title = Испытания
title-trials-note = Короткие бои за медали и гребни.
title-custom = Своя игра
title-custom-note = Свой матч или кубок с ботами.
title-replays = Повторы
title-replays-note = Смотрите матчи и сохраняйте клипы.
maps-title = Карты
title-maps-note = Создавайте карты и делитесь ими.
settings-title = Настройки
title-quit = Выход
title-game-name = Riposte
title-logo = RIPOSTE

name-prompt-title = Ваше имя
name-prompt-about = Его видят другие игроки. Сменить можно в настройках.
name-prompt-continue = Далее

trials-rule = Каждая победа открывает новое испытание. Бронза — одна звезда, серебро — две, золото — три. За звёзды дают гребни на шлем.
settings-crest = Гребень
trials-heading =
    { $total ->
        [one] Испытания: { $stars } из { $total } звезды
        [few] Испытания: { $stars } из { $total } звёзд
        [many] Испытания: { $stars } из { $total } звёзд
       *[other] Испытания: { $stars } из { $total } звезды
    }
trials-locked = { $trial }, закрыто
trials-crest-price =
    { $stars ->
        [one] { $name }: { $stars } звезда
        [few] { $name }: { $stars } звезды
        [many] { $name }: { $stars } звёзд
       *[other] { $name }: { $stars } звезды
    }
trials-won = { $trial }, { $medal } за { $time }
trials-not-won = { $trial }, не пройдено

settings-your-fighter = Ваш боец
settings-sound-picture-and-network = Звук, графика и сеть
controls-title = Управление
accessibility-title = Доступность
settings-profile = Профиль
settings-fullscreen = Весь экран
settings-language = Язык
settings-language-automatic = Авто
settings-colour = Цвет
settings-any-colour = Любой
settings-body = Тело
settings-crest-hint = Их дают за медали и задания.
settings-no-crest = Нет
settings-reticle = Прицел
settings-hide-my-address = Скрыть мой адрес
settings-hide-my-address-effect = Со следующей комнаты игра идёт через сервер, и другие игроки не видят ваш IP-адрес.
settings-link-with-strangers = Открыть его всем: ниже пинг
settings-sounds = Звуки
settings-music = Музыка
settings-shake = Тряска
settings-flashes = Вспышки
settings-detail = Детализация
settings-detail-automatic = Авто
settings-detail-low = Низкая
settings-detail-medium = Средняя
settings-detail-high = Высокая
settings-colour-blind-palette = Цвета для дальтоников
settings-text-size = Размер текста
settings-input-delay = Задержка ввода
settings-input-delay-hint = В сетевой игре чем выше задержка, тем меньше рывков, а чем ниже, тем быстрее отклик. «Авто» убирает её при низком пинге и повышает при высоком.
settings-input-delay-automatic = Авто
settings-percent = { $percent }%
settings-input-delay-ticks =
    { $count ->
        [one] { $count } тик
        [few] { $count } тика
        [many] { $count } тиков
       *[other] { $count } тика
    }

accessibility-eyes-and-ears = Зрение и слух
accessibility-hands = Руки
accessibility-high-contrast = Высокий контраст
accessibility-show-unseen-sounds = Указатели звуков
accessibility-motion = Анимация
accessibility-motion-hint = «Меньше»: без тряски, меньше вспышек, спокойная камера и неподвижные меню.
accessibility-game-speed = Скорость игры
accessibility-game-speed-hint = В матчах без сети.
accessibility-elsewhere = Размер текста, цвета для дальтоников, тряска и вспышки — в «Настройках». Клавиши, кнопки и сенсорная раскладка — в «Управлении».
accessibility-shield = Щит
accessibility-fire = Огонь
accessibility-sneak = Красться
accessibility-toggle-hint = «Нажатие»: первое включает, второе выключает.
accessibility-toggle = Нажатие
accessibility-hold = Удержание
accessibility-aim-assist = Автоприцел
accessibility-aim-assist-hint = Для стиков, сенсора и клавиш, но не для мыши.
accessibility-left-dead-zone = Мёртвая зона (Л)
accessibility-right-dead-zone = Мёртвая зона (П)
accessibility-dead-zone-hint = Увеличьте, если стик дрейфует.
accessibility-rumble = Вибрация
accessibility-motion-system = Как в ОС
accessibility-motion-reduced = Меньше
accessibility-motion-full = Полная
accessibility-aim-assist-off = Выкл.
accessibility-aim-assist-usual = Обычный
accessibility-aim-assist-strong = Сильный

controls-note-reflect = Чтобы отразить выстрел, поднимите щит в момент удара или стреляйте из-за щита. Клавиши 1–6 выбирают оружие, а в режиме граффити — рисунок.
controls-note-keyboard = Мышь не нужна: клавиши прицела ещё и стреляют, если щит опущен. F11 — полный экран.
controls-note-pad = Геймпад: стики — движение и прицел, крестовина — граффити, Y на другом геймпаде добавляет игрока.
controls-set-up-the-pad = Настроить геймпад
controls-keys-and-pads = Кнопки
controls-touch = Сенсор
controls-prompt = Нажмите клавишу или кнопку геймпада либо кликните здесь кнопкой мыши. Esc или Start — отмена.
controls-cannot-bind = Эту клавишу назначить нельзя. Действие «{ $action }» не изменилось.
controls-reset = Сброс на { $keys }
controls-binding = { $action }: { $keys }
controls-binding-with-pad = { $action }: { $keys }, геймпад { $button }
controls-either-key = { $first } или { $second }
controls-swapped = Кнопка была занята. «{ $action }» теперь на { $key }.
controls-unbound = Кнопка была занята. «{ $action }» теперь без кнопки.

touch-help-move-left = Коснитесь левой половины экрана в любом месте и ведите пальцем, чтобы идти.
touch-help-move-right = Коснитесь правой половины экрана в любом месте и ведите пальцем, чтобы идти.
touch-help-aim-left = Ведите левым пальцем, чтобы целиться. Отведите его дальше, чтобы стрелять.
touch-help-aim-right = Ведите правым пальцем, чтобы целиться. Отведите его дальше, чтобы стрелять.
touch-help-block = Держите «Щит» для блока. Он смотрит на ближайшего врага; тяните, чтобы повернуть.
touch-help-reflect = Нажмите «Щит» в момент удара, чтобы отразить выстрел.
touch-help-weapon = Коснитесь оружия, чтобы сменить его. Удерживайте счёт, чтобы увидеть очки и здоровье всех.
touch-help-size = Размер
touch-help-swap-hands = Сменить руки
touch-help-move-the-buttons = Сдвинуть кнопки
touch-help-drag = Перетащите «Щит» и «Перекат» туда, где вам удобно.
touch-help-reset = Сброс

pad-setup-title = Ваш геймпад
pad-setup-progress = Настроено кнопок
pad-setup-let-go = Отпустите.
pad-setup-skip = Пропуск
pad-setup-skip-hint = Если такой кнопки нет, зажмите A, чтобы пропустить.
pad-setup-a = Зажмите A, нижнюю кнопку.
pad-setup-b = Зажмите B, правую кнопку.
pad-setup-x = Зажмите X, левую кнопку.
pad-setup-y = Зажмите Y, верхнюю кнопку.
pad-setup-left-bumper = Зажмите LB, левый бампер.
pad-setup-right-bumper = Зажмите RB, правый бампер.
pad-setup-left-trigger = Зажмите LT, левый курок.
pad-setup-right-trigger = Зажмите RT, правый курок.
pad-setup-select = Зажмите Select.
pad-setup-start = Зажмите Start.
pad-setup-left-stick-in = Нажмите на левый стик и держите.
pad-setup-right-stick-in = Нажмите на правый стик и держите.
pad-setup-up = Зажмите крестовину вверх.
pad-setup-down = Зажмите крестовину вниз.
pad-setup-left = Зажмите крестовину влево.
pad-setup-right = Зажмите крестовину вправо.
pad-setup-left-stick-right = Держите левый стик вправо.
pad-setup-left-stick-down = Держите левый стик вниз.
pad-setup-right-stick-right = Держите правый стик вправо.
pad-setup-right-stick-down = Держите правый стик вниз.

join-title = Поиск матча
join-needs-server = Для быстрой игры нужен сервер, а общего у Riposte нет. Введите адрес, вставьте приглашение или вернитесь и нажмите «Создать комнату».
join-server = Сервер
join-server-placeholder = Адрес или приглашение
join-room = Комната
join-room-placeholder = Название или код
join-join = Войти
join-watch = Смотреть
join-quick-play = Быстрая игра
join-new-public = Новая открытая
join-new-public-hint = Её увидит любой в этом списке.
join-new-private = Новая закрытая
join-new-private-hint = Вход только по коду или приглашению.
join-failed = Ошибка входа: { $cause }.
join-no-such-room = такой комнаты нет. Проверьте название или код либо создайте её кнопкой «Новая открытая»
join-nearby = Игры в этой сети
join-nearby-room = Комната: { $name }
join-state-playing = Идёт игра
join-state-results = Итоги
join-state-lobby = Лобби
join-mode = Режим
join-map = Карта
join-any = Все
page-label = Стр.
join-public-rooms = Открытые комнаты
join-needs-address = Вставьте приглашение или введите адрес сервера.
join-asking = Запрос к серверу...
join-no-rooms = Открытых комнат нет. «Быстрая игра» создаст новую, с ботами.
join-no-matching-rooms = Нет комнат с таким режимом и картой.
join-other-version = Другая версия
page-number = { $page } из { $pages }
join-cannot-list = Не удалось получить список комнат: { $cause }. Проверьте адрес и убедитесь, что сервер запущен.
join-room-game = { $mode }, { $map }
join-room-players = { $players } из { $seats }, { $state }
join-room-label = { $room }: { $game }, { $players }

viewer-playback = Просмотр
viewer-cut-short = Повтор неполный: его файл обрезан.
viewer-time = Время
viewer-pause = Пауза
viewer-play = Пуск
viewer-tick-back = На тик назад
viewer-tick-forward = На тик вперёд
viewer-speed = Скорость
viewer-camera = Камера
viewer-unmark = Убрать метку
viewer-mark = Отметить начало клипа
viewer-leave = Выйти
viewer-cannot-go-on = Повтор нельзя продолжить: { $cause }.
viewer-damaged = Повтор неполный: { $cause }.
viewer-position = { $now } из { $end }
viewer-speed-factor = { $factor }×
viewer-clip = Клип { $seconds } с
viewer-clip-hint = Сохраняет GIF длиной до { $seconds } с: от метки до этого места или то, что сейчас показано.
viewer-cannot-save-clip = Не удалось сохранить клип: { $cause }.

wilds-tent = Палатка
wilds-set-out = В путь
wilds-set-out-anew = Новый поход
wilds-set-out-hint = Три региона и три босса, примерно на четверть часа.
wilds-set-out-anew-hint = Прежний поход сохранится.
wilds-bots = Боты
wilds-no-bots = Нет
wilds-your-camp = Ваш лагерь
wilds-your-camp-hint = Стройте, готовьте, берите задания и тренируйте монстров.
wilds-camp-with-friends = Лагерь с друзьями
wilds-camp-with-friends-hint = Открывает лагерь по приглашению: для обмена и совместных походов.
wilds-how-to-catch = Чтобы поймать монстра, ослабьте его и отразите его атаку обратно.
wilds-export = Экспорт профиля
guild-found-a-guild = Создать гильдию
wilds-monster-duel = Дуэль монстров
wilds-monster-duel-hint = Бой вашей командой против ботов.
wilds-packed = С собой: { $items }.
wilds-next-opening = Следующая победа откроет: { $things }.
wilds-bots-along = { $count } с вами
wilds-companion = С вами идёт { $monster }, ур. { $level }.
wilds-expedition-count = Ваши походы: { $count }
wilds-monster-count = Ваши монстры: { $count }
wilds-bestiary-count = Бестиарий: { $met } из { $total }
plan-difficulty = Сложность
plan-trail = Тропа
plan-trail-hint = Тот же сид даёт ту же тропу.
plan-new-seed = Новая
plan-daily-seed = Тропа дня
plan-typed-seed = По сиду
plan-seed = Сид
plan-seed-placeholder = Из итогов похода
plan-locked-seed = Сид { $seed }
plan-bad-seed = Сид — это число не длиннее { $digits } цифр.
plan-easy = { $name } 1/3
plan-medium = { $name } 2/3
plan-hard = { $name } 3/3

expeditions-title = Ваши походы
expeditions-resume = Продолжить
expeditions-abandoned = брошен
expeditions-bring-back = Вернуть
expeditions-abandon = Бросить
expeditions-resume-in = Продолжить: { $region }
expeditions-rule =
    { $days ->
        [one] Поход хранится, пока не завершится. Брошенный можно вернуть ещё { $days } день.
        [few] Поход хранится, пока не завершится. Брошенный можно вернуть ещё { $days } дня.
        [many] Поход хранится, пока не завершится. Брошенный можно вернуть ещё { $days } дней.
       *[other] Поход хранится, пока не завершится. Брошенный можно вернуть ещё { $days } дня.
    }
expeditions-health = здоровье { $health }
expeditions-fights-won =
    { $count ->
        [one] { $count } победа в бою
        [few] { $count } победы в бою
        [many] { $count } побед в бою
       *[other] { $count } победы в бою
    }
expeditions-bots =
    { $count ->
        [one] { $count } бот
        [few] { $count } бота
        [many] { $count } ботов
       *[other] { $count } бота
    }

bestiary-title = Бестиарий
bestiary-species = Виды
bestiary-not-yet-met = Не встречался
bestiary-boss = Поймать нельзя.
bestiary-locked =
    { $wins ->
        [one] Появится после { $wins } победы в походах.
        [few] Появится после { $wins } побед в походах.
        [many] Появится после { $wins } побед в походах.
       *[other] Появится после { $wins } победы в походах.
    }
bestiary-as-companion = Как питомец: { $effect }
bestiary-not-caught = Ещё не пойман.
bestiary-caught = Пойман. Новая форма на уровне { $level }: { $grown_name }.
bestiary-lives-in = Где живёт: { $regions }.
bestiary-both-regions = { $first } и { $second }

monsters-sort-highest = Сильные
monsters-sort-lowest = Слабые
monsters-sort-species = По виду
monsters-level = Ур. { $level }
monsters-level-in-trade = Ур. { $level }, в обмене
monsters-level-companion = Ур. { $level }, питомец
monsters-level-on-team = Ур. { $level }, в команде
monsters-moves = { $first } и { $second }
monsters-moves-to-learn = { $first }, а с уровня { $level } — { $second }
monsters-filter-all = Все
monsters-filter-rare = Редкие
monsters-filter-grown = Взрослые
monsters-sort-by = Порядок
monsters-show = Фильтр
monsters-list = Монстры
monsters-none = Вы ещё никого не поймали.
monsters-bring-it-back = Вернуть
monsters-experience = Опыт
monsters-take-along = Взять с собой
monsters-take-along-hint = Последние трое — ваша команда в дуэли.
monsters-release = Отпустить
monsters-merge = Объединить
monsters-merge-question = Точно объединить?
monsters-merge-hint = { $monster } (ур. { $level }) исчезнет, а этот монстр получит не меньше одного уровня.
monsters-release-hint = Его можно будет вернуть.
monsters-released-title = Отпущенные
monsters-card-label = { $monster }, { $note }
monsters-full = Коллекция заполнена ({ $capacity }). Чтобы ловить новых монстров, отпустите кого-нибудь.
monsters-full-for-released = Коллекция заполнена ({ $capacity }), вернуть никого нельзя.
monsters-released-count = Отпущенные: { $count }
monsters-released = { $monster }, ур. { $level }, возвращается в Дебри.
monsters-name-and-level = { $monster }, ур. { $level }
monsters-released-hint = Нажмите, чтобы вернуть. Здесь последние: до { $count }.

guild-wins = Побед: { $wins }.
guild-wins-and-best = Побед: { $wins }, рекорд { $time } ({ $difficulty }).
guild-catches-and-quests = Поймано видов: { $species }, редких: { $rare }. Заданий: { $quests }.
guild-leave-warning = Ваши постройки снесут, а ресурсы вернут.
guild-title = Ваша гильдия
guild-to-the-hall = В зал
guild-build-offline = Строить без сети
guild-build-offline-hint = Остальные увидят это при встрече.
guild-change = Изменить
guild-leave = Покинуть гильдию
guild-leave-question = Уйти навсегда?
guild-rejoin-warning = Снова пригласить вас сможет только глава.
guild-remove-warning = Постройки игрока исчезнут, а зал переедет туда, где он его не найдёт.
guild-how-to-invite = Чтобы позвать игрока, встретьтесь в лагере и откройте «Обмен и гости».
guild-unnamed-member = Новичок
guild-remove = Выгнать
guild-remove-question = Выгнать навсегда?
guild-next-leader = Гильдию возглавит { $name }.
guild-member-count = Участников: { $count }
guild-leader = { $name }, глава
guild-about = В гильдии до 32 игроков. У неё есть знамя, зал для встреч и дом, который строят все. Чтобы вступить в гильдию друга, зайдите в его лагерь.
guild-name = Название
guild-name-placeholder = Как её назвать?
guild-motto = Девиз
guild-motto-placeholder = По желанию
guild-server = Сервер
guild-server-placeholder = Где будет зал
guild-colour = Цвет
guild-pattern = Узор
guild-emblem = Эмблема
guild-found-it = Создать
guild-save = Сохранить
guild-needs-name = Гильдии нужно название.
guild-needs-server = Для зала гильдии нужен сервер, доступный всем её участникам.
guild-not-saved = Не сохранено: { $cause }.
guild-server-too-long = Адрес сервера должен быть не длиннее { $count } симв.
guild-hall-asking = Заглядываем в зал...
guild-hall-no-answer = Сервер зала не отвечает.
guild-hall-empty = В зале никого нет.
guild-hall-count =
    { $count ->
        [one] В зале { $count } соратник.
        [few] В зале { $count } соратника.
        [many] В зале { $count } соратников.
       *[other] В зале { $count } соратника.
    }

camp-build = Строить
camp-guests = Обмен и гости
camp-your-monsters = Ваши монстры
camp-into-the-wilds = В Дебри
camp-guest-asks-to-trade = { $name } предлагает обмен
camp-guest-invites = { $name } приглашает вас
camp-host-prompt = Стройка, обмен, поход
camp-visitor-prompt = Обмен и другое
camp-tap-here = Коснитесь
camp-of-host = Лагерь: { $name }
camp-press = Нажмите { $key }
camp-prompt-label = { $action }. { $button }
camp-host-leads = Хост ведёт, а все, кто здесь, идут с ним.
camp-fill-to = Добор до { $count }

guests-none = Больше здесь никого нет. Меняться можно только лично, с игроком, у которого есть свой профиль.
guests-copy-invite = Копировать ссылку
guests-open-to-friends = Открыть друзьям
guests-asks-to-trade = Предлагает обмен
guests-in-your-guild = В вашей гильдии
guests-invited = Приглашение отправлено
guests-guild-full = В гильдии нет мест
guests-only-by-leader = Позвать обратно может только глава
guests-must-meet-leader = Приглашать можно после встречи с главой
guests-invites-in-vain = Приглашает, но вы уже в гильдии
guests-trade = Обмен
guests-invite-to-guild = Позвать в гильдию
guests-join-the-guild = Вступить
guests-take-it-back = Отозвать
guests-take-it-back-hint = Если партнёр успел завершить обмен, он состоится при встрече.
guests-guild-facts = { $motto } Участников: { $members }. Зал на сервере { $server }.
guests-unfinished-trade = Не завершён обмен с игроком { $partner }. Отдаёте: { $gives }. Получаете: { $gets }. Он завершится при встрече в лагере.

trade-you-give = Отдаёте
trade-you-give-confirmed = Отдаёте, подтверждено
trade-you-get = Получаете
trade-you-get-confirmed = Получаете, подтверждено
trade-signing = Подпись...
trade-cannot-take = У вас нет места, или один из этих монстров уже ваш.
trade-choose = Выберите, что отдать. Любое изменение снимает оба подтверждения.
trade-walk-away = Уйти
trade-unconfirm = Пока нет
trade-confirm = Принять
trade-nothing-to-confirm-yet = Пока нечего принимать
trade-offer-label = { $side }: { $offer }
trade-waiting-for-partner = Ждём, когда { $partner } подойдёт. Выберите, что отдать.
trade-waiting-for-confirmation = Ждём, когда { $partner } подтвердит.
trade-title = Обмен: { $partner }
trade-too-many = Ваших монстров в одном обмене — не более { $count }.

station-trophies-hint = В гильдии здесь висят трофеи всех.
station-recipes = Рецепты
station-packed = Взято в следующий поход
station-one-dish = Взять можно одно блюдо. Выберете другое — ресурсы за первое вернутся.
station-quests = Задания
station-swaps = Размен
station-in-trade = Монстр в незавершённом обмене.
station-top-level = Учиться больше нечему.
station-quest-goal = { $goal }.
station-quest-goal-with-count = { $goal } ({ $count }).
station-quest-done-before = Уже выполнено.
station-choice-label = { $name }. { $about } { $price }
station-too-costly = Нужно: { $materials }. Ресурсы добывают в походах.
station-quest-pay = Награда: { $materials }
station-too-many-quests = Заданий уже { $count }. Нажмите на одно из них, чтобы отказаться.
station-swap-gets = Взять: { $materials }
station-swap-gives = Цена: { $materials }
station-trained = { $monster }: уровень { $level }, опыт до следующего — { $experience } из { $needed }.
station-trained-fully = { $monster }: высший уровень.
station-tiers = Ранги
station-tier = Ранг { $tier }: { $effect }
station-raise = Поднять до ранга { $tier }
station-hearth =
    { $wins ->
        [0] Присядь. Одолей всех трёх боссов, и Дебри покажут тебе больше.
        [1] Одна победа — и Дебри тебя заметили. Вот что говорят.
        [one] { $wins } победа! Вот что говорят.
        [few] { $wins } победы! Вот что говорят.
        [many] { $wins } побед! Вот что говорят.
       *[other] { $wins } победы! Вот что говорят.
    }
station-training-price = Нажмите на монстра: опыт +{ $experience }, цена — { $materials }.

builder-cost = { $structure }: { $materials }.
builder-cost-and-workbench = { $structure }: { $materials }, нужен верстак.
builder-lure = Сюда придёт { $species }.
builder-cursor-on = Лагерь. Под курсором: { $structure }
builder-cursor-on-nothing = Лагерь. Под курсором пусто
builder-place = Ставить
builder-line = Линия
builder-frame = Рамка
builder-move = Сдвиг
builder-take-down = Снести
builder-back-to-the-camp = Назад в лагерь
builder-choose-hint = Выбрать постройку: W
editor-undo = Отмена
editor-undo-hint = Отмена: Z
builder-move-help = Перетащите на свободную клетку.
builder-take-down-help = Все ресурсы вернутся тому, кто строил.
builder-mouse-help = ЛКМ или пробел — строить, ПКМ — снести. W — выбор, Z — отмена, Esc — назад.
builder-pad-help = A — строить, X — выбор, Y — инструмент, LB — отмена, B — назад.
builder-choose-title = Что построим?
builder-things-to-use = Полезное
builder-decorations = Украшения
builder-to-the-ground = К площадке
builder-needs-workbench = Нужен верстак: { LOWERCASE($structure) }.
builder-chosen = Строим: { $structure }
builder-tool-hint = { $tool }: { $key }
