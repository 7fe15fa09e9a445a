arena-own-ghost = Вы
arena-snore = z

spectate-action = Гуща боя
spectate-whole-arena = Вся арена

hud-chat = Чат
hud-chat-line = { $name }: { $line }
hud-chat-team-line = { $name } (команде): { $line }
hud-chat-to-all = Всем
hud-chat-to-team = Своим
hud-chat-placeholder = Сообщение

announce-riposte = Рипост!
announce-perfect = Идеально!
announce-rally = Розыгрыш ×{ $count }
announce-streak =
    { $count ->
        [3] { $name } в ударе: { $count } подряд
        [5] { $name } сеет страх: { $count } подряд
        [7] { $name } не знает пощады: { $count } подряд
       *[other] { $name } не знает равных: { $count } подряд
    }
announce-round = Раунд { $number }
announce-border = Граница сужается
announce-point-captured = Точка { $letter } захвачена
announce-point-neutral = Точка { $letter } нейтральна

hud-kills = Убийства

kill-by-border =
    { $who ->
        [you] Вас погубила граница
        [you-own] Вас погубила граница
       *[other] { $victim } гибнет от границы
    }
kill-by-serve =
    { $who ->
        [you] Вас сразила подача
        [you-own] Вас сразила подача
       *[other] { $victim } гибнет от подачи
    }
kill-by-wild-monster =
    { $who ->
        [you] Вас убивает { $species }
        [you-own] Вас убивает { $species }
       *[other] { $victim } гибнет: { $species }
    }
kill-by-wild-return =
    { $who ->
        [you] Вас сразил отражённый выстрел
        [you-own] Вас сразил отражённый выстрел
       *[other] { $victim } гибнет от отражения
    }
kill-by-weapon =
    { $who ->
        [you] Вас убивает { $killer }: { LOWERCASE($weapon) }
        [you-own] Вы убили себя: { LOWERCASE($weapon) }
        [own] { $victim } убивает себя: { LOWERCASE($weapon) }
       *[other] { $victim } гибнет: { LOWERCASE($weapon) } ({ $killer })
    }
kill-by-return =
    { $who ->
        [you] { $killer } убивает вас отражением
        [you-own] Вы погибли от своего отражения
        [own] { $victim } гибнет от своего отражения
       *[other] { $victim } гибнет от отражения ({ $killer })
    }
kill-by-rally =
    { $who ->
        [you] { $killer } убивает вас отражением, розыгрыш ×{ $count }
        [you-own] Вы погибли от своего отражения, розыгрыш ×{ $count }
        [own] { $victim } гибнет от своего отражения, розыгрыш ×{ $count }
       *[other] { $victim } гибнет от отражения ({ $killer }), розыгрыш ×{ $count }
    }
kill-by-pet =
    { $who ->
        [you] Вас убивает { $species } ({ $killer })
        [you-own] Вас убил ваш питомец { $species }
        [own] { $victim } гибнет от своего питомца: { $species }
       *[other] { $victim } гибнет: { $species } ({ $killer })
    }
kill-unknown-species = монстр
kill-by-barrel =
    { $who ->
        [you] { $killer } убивает вас бочкой
        [you-own] Вы погибли от своей бочки
        [own] { $victim } гибнет от своей бочки
       *[other] { $victim } гибнет от бочки ({ $killer })
    }
kill-by-ghost =
    { $who ->
        [you] Вас сразил призрак ({ $killer })
        [you-own] Вас сразил ваш же призрак
        [own] { $victim } гибнет от своего призрака
       *[other] { $victim } гибнет от призрака ({ $killer })
    }
kill-by-mine =
    { $who ->
        [you] { $killer } убивает вас миной
        [you-own] Вы погибли от своей мины
        [own] { $victim } гибнет от своей мины
       *[other] { $victim } гибнет от мины ({ $killer })
    }
kill-by-ram =
    { $who ->
        [you] { $killer } убивает вас тараном
        [you-own] Вы погибли от своего тарана
        [own] { $victim } гибнет от своего тарана
       *[other] { $victim } гибнет от тарана ({ $killer })
    }
kill-by-fire =
    { $who ->
        [you] { $killer } сжигает вас
        [you-own] Вы погибли от своего огня
        [own] { $victim } гибнет от своего огня
       *[other] { $victim } гибнет от огня ({ $killer })
    }

lesson-move = Движение
lesson-fire = Огонь
lesson-roll = Перекат
lesson-block = Блок
lesson-reflect = Отражение
lesson-rally = Розыгрыш
lesson-progress = Этот шаг
lesson-move-with-keys = Двигайтесь: { $keys }.
lesson-move-with-pad = Двигайтесь левым стиком.
lesson-move-with-left-thumb = Ведите левым пальцем, чтобы идти.
lesson-move-with-right-thumb = Ведите правым пальцем, чтобы идти.
lesson-fire-with-keys = Цельтесь в тренера и стреляйте: { $control } или { $keys }.
lesson-fire-with-pad = Цельтесь в тренера и стреляйте: { $control }.
lesson-fire-with-left-thumb = Ведите левым пальцем к тренеру, чтобы стрелять.
lesson-fire-with-right-thumb = Ведите правым пальцем к тренеру, чтобы стрелять.
lesson-roll-instruction = Перекат: { $control }. В первой половине переката выстрелы вам не страшны.
lesson-block-instruction = Держите { $control } для блока. Встаньте лицом к выстрелу: спина открыта.
lesson-block-with-thumb = Держите «Щит» для блока. Тяните его к выстрелу, чтобы повернуть.
lesson-reflect-instruction = Опустите щит. По сигналу «ЖМИ» нажмите { $control } и отразите выстрел.
lesson-rally-instruction = Теперь отражает и тренер, да так, что блок не спасёт. Отразите снова!

network-panel = Сеть
network-ticks = Голова, хвост
network-ticks-value = { $head }, { $tail } (-{ $gap })
network-rollback = Откат
network-rollback-value = глубина { $depth }, всего { $count }
network-epoch = Эпоха
network-traffic = Вх., исх.
network-traffic-value = { $received }, { $sent } кБ/с
network-packets = Исх. пакеты
network-packets-value = { $count }/с
network-packets-on-thin-line = { $count }/с, под ваш канал
network-frame = Кадр, отрисовки
network-frame-value = { $ms } мс, { $calls }
network-ping = { $ms } мс
network-ping-direct = напрямую, { $ms } мс
network-ping-relayed = ретранс., { $ms } мс
network-ping-friend = { $ms } мс, через игрока
network-ping-turn = TURN, { $ms } мс
network-silent = молчит

roster-players = Игроки
roster-players-and-watchers = Игроки (зрителей: { $count })
roster-coming-bots =
    { $count ->
        [one] { $count } бот, уровень: { $level }
        [few] { $count } бота, уровень: { $level }
        [many] { $count } ботов, уровень: { $level }
       *[other] { $count } бота, уровень: { $level }
    }
roster-kills = Фраги
roster-deaths = Смерти
roster-rounds = Раунды
roster-perfect = Идеал.
roster-beaten = Убито
roster-falls = Падения
roster-reflects = Отраж.
roster-rally = Розыгр.
roster-ping = Пинг
roster-score = { $heading } { $score }
roster-coordinator = координатор
roster-ready = готов
roster-asks-to-switch = просит сменить команду
roster-handicapped = с гандикапом
roster-helped = с форой
roster-running-about = на разминке
roster-relayed = через сервер
roster-away = отошёл
roster-lagging = лагает
roster-you = вы

hud-side-score = { $name } { $score }
hud-score-target = до { $score }
hud-point-held = Точка { $letter }: { $team }
hud-point-neutral = Точка { $letter }: нейтральна

hud-touch-menu = Меню
hud-touch-move = Бег
hud-touch-aim = Цель, огонь
hud-touch-roll = Перекат
hud-touch-shield = Щит

hud-health = Здоровье
hud-shield = Щит
hud-stamina = Энергия
hud-reloading = Перезарядка
hud-weapon = { $weapon }, патронов: { $count }

hud-rare-monster = { $name } (редк.)
hud-region = { $title }, регион { $number } из { $total }
hud-fight-left = До конца боя
hud-map = Карта
hud-ways = Пути
hud-way = { $foe }: { $prize }
hud-way-fight = Бой
hud-way-elites = Элита
hud-way-grove = Роща
hud-way-mirror-hall = Зеркальный зал
hud-way-powder-store = Пороховой склад
hud-prize-healing = исцеление
hud-prize-experience = опыт
hud-prize-upgrade = улучшение
hud-kit = Ваш билд
hud-revival = Питомец может вас поднять
hud-boss-armour = Броня
hud-boss-armoured = Отражения ломают броню
hud-boss-bare = Броня сбита: огонь!
hud-boss-rally = Победите в розыгрыше
hud-quests = Задания
hud-quest-progress = { $task } { $done }/{ $total }
hud-pet = { $name }. { $note }
hud-pet-tap = Тап
hud-pet-move = { $control }: { $attack }
hud-pet-become = { $control }: стать им
hud-pet-level = Ур. { $level }
hud-pet-time-left = Осталось
hud-pet-meter = Шкала

clip-watermark = RIPOSTE
clip-saving = Сохранение клипа
clip-too-many =
    { $count ->
        [one] Ещё сохраняется { $count } клип. Повторите чуть позже.
        [few] Ещё сохраняются { $count } клипа. Повторите чуть позже.
        [many] Ещё сохраняются { $count } клипов. Повторите чуть позже.
       *[other] Ещё сохраняются { $count } клипа. Повторите чуть позже.
    }
clip-saved = Клип сохранён: { $place }
clip-failed = Не удалось сохранить клип: { $cause }.

widget-button-about = { $action }: { $subject }
widget-labelled-value = { $label }: { $value }
widget-previous = { $label }: назад
widget-next = { $label }: вперёд
widget-chosen = { $name }, выбрано
widget-not-chosen = { $name }, не выбрано
widget-percent = { $percent }%
widget-status-bar = Состояние
widget-pad-typing = X — добавить, Y — стереть, LB и RB — сменить букву.

advice-updated = Вышло обновление Riposte. Обновите страницу, чтобы играть с теми, у кого новая версия.
advice-no-sound = Этот браузер не включает звук от геймпада. Один раз кликните, коснитесь экрана или нажмите клавишу.
advice-unknown-pad = Браузер не знает ваш геймпад, и кнопки могут быть перепутаны. Настройте его в «Управлении».
