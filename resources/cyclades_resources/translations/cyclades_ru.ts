<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name></name>
    <message>
        <source>until cycle {n}</source>
        <translation>до раунда {n}</translation>
    </message>
    <message>
        <source>leaves soon</source>
        <translation>скоро уйдёт</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Что не так</translation>
    </message>
    <message>
        <source>Board&apos;s name</source>
        <translation>Название поля</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Play on it</source>
        <translation>Играть на нём</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новое</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Игровое поле</translation>
    </message>
    <message>
        <source>Undo puts it all back.</source>
        <translation>«Отменить» вернёт всё как было.</translation>
    </message>
    <message>
        <source>not saved, kept as a draft</source>
        <translation>не сохранено, есть черновик</translation>
    </message>
    <message>
        <source>No draft can be kept, so save the board before you close the window.</source>
        <translation>Черновик не записывается: сохраните поле, прежде чем закрыть окно.</translation>
    </message>
    <message>
        <source>The board in the editor has changes that are not saved. Discard them?</source>
        <translation>В поле, открытом в редакторе, есть несохранённые изменения. Отказаться от них?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отказаться</translation>
    </message>
    <message>
        <source>Empty sea</source>
        <translation>Пустое море</translation>
    </message>
    <message>
        <source>Printed board</source>
        <translation>Печатное поле</translation>
    </message>
    <message>
        <source>Balanced start</source>
        <translation>Равный старт</translation>
    </message>
    <message>
        <source>Generated archipelago</source>
        <translation>Случайный архипелаг</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Открыть поле</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Сохранить поле</translation>
    </message>
    <message>
        <source>{file} has been changed outside the editor. Replace it and lose those changes? To keep both, cancel and save under another name.</source>
        <translation>Файл {file} изменён вне редактора. Заменить его и потерять эти изменения? Чтобы оставить обе версии, нажмите «Отмена» и сохраните под другим именем.</translation>
    </message>
    <message>
        <source>The board was not saved as {file}. Any file of that name is as it was.</source>
        <translation>Поле не сохранено в {file}. Если такой файл был, он не изменился.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Подробности — в файле {path}</translation>
    </message>
    <message>
        <source>Something went wrong in Cyclades. Your game is safe: if the window misbehaves, restart it and choose Continue.</source>
        <translation>В «Кикладах» произошёл сбой. Партия не пострадала: если окно работает неправильно, перезапустите игру и выберите «Продолжить».</translation>
    </message>
    <message>
        <source>Cyclades</source>
        <translation>Киклады</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>ask me</source>
        <translation>спросить меня</translation>
    </message>
    <message>
        <source>God</source>
        <translation>Бог</translation>
    </message>
    <message>
        <source>Highest offer</source>
        <translation>Наибольшее подношение</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>не выше</translation>
    </message>
    <message>
        <source>else</source>
        <translation>иначе</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Сначала</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Распоряжения</translation>
    </message>
    <message>
        <source>Keep them for every auction</source>
        <translation>Сохранять их для всех торгов</translation>
    </message>
    <message>
        <source>In a battle, while I am away</source>
        <translation>В бою, пока меня нет</translation>
    </message>
    <message>
        <source>When you must offer, the first god within his limit gets the lowest offer that leads. A god who is absent or too dear is passed over. No other player sees your orders.</source>
        <translation>Когда наступает ваш черёд, первый бог, на которого хватает предела, получает наименьшее подношение, дающее первенство. Отсутствующий или слишком дорогой бог пропускается. Другие игроки ваших распоряжений не видят.</translation>
    </message>
    <message>
        <source>Give the orders</source>
        <translation>Распорядиться</translation>
    </message>
    <message>
        <source>In this auction</source>
        <translation>На этих торгах</translation>
    </message>
    <message>
        <source>In the next auction</source>
        <translation>На следующих торгах</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Летопись</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Since your last move</source>
        <translation>После вашего хода</translation>
    </message>
    <message>
        <source>See it again (A)</source>
        <translation>Показать ещё раз (A)</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Chat ({n})</source>
        <translation>Чат ({n})</translation>
    </message>
    <message>
        <source>You can win with {god}</source>
        <translation>Вам даёт победу {god}</translation>
    </message>
    <message>
        <source>You can win with {god} and {gold} gold</source>
        <translation>Вам дают победу {god} и {gold} зол.</translation>
    </message>
    <message>
        <source>Has the metropolises to win this cycle!</source>
        <translation>Метрополий хватает для победы!</translation>
    </message>
    <message>
        <source>One philosopher from winning!</source>
        <translation>До победы — один философ!</translation>
    </message>
    <message>
        <source>One building from winning!</source>
        <translation>До победы — одно здание!</translation>
    </message>
    <message>
        <source>a philosopher</source>
        <translation>философ</translation>
    </message>
    <message>
        <source>a fourth philosopher</source>
        <translation>четвёртый философ</translation>
    </message>
    <message>
        <source>How: {steps}.</source>
        <translation>Как: {steps}.</translation>
    </message>
    <message>
        <source>{city} wins with {god} and {gold} gold</source>
        <translation>{city}: победу дают {god} и {gold} зол.</translation>
    </message>
    <message>
        <source>{city} wins with {god}</source>
        <translation>{city}: победу даёт {god}</translation>
    </message>
    <message>
        <source>Hold to see your gold</source>
        <translation>Удерживайте, чтобы увидеть золото</translation>
    </message>
    <message>
        <source>Hold to see your gold, or hold G when it is your move.</source>
        <translation>Чтобы увидеть своё золото, удерживайте кнопку мыши или, в свой ход, клавишу G.</translation>
    </message>
    <message>
        <source>Could win by taking {island}!</source>
        <translation>Может победить, взяв {island}!</translation>
    </message>
    <message>
        <source>Fair: no start is more than 10 points above an even share.</source>
        <translation>Поле честное: ни один старт не превышает равную долю больше чем на 10 пунктов.</translation>
    </message>
    <message>
        <source>Start {n} has an edge.</source>
        <translation>У старта {n} есть преимущество.</translation>
    </message>
    <message>
        <source>Too few games to tell yet.</source>
        <translation>Партий пока мало для вывода.</translation>
    </message>
    <message>
        <source>Start {n}</source>
        <translation>Старт {n}</translation>
    </message>
    <message numerus="yes">
        <source>Income: %n gold a cycle.</source>
        <translation>
            <numerusform>Доход: %n золотой за раунд.</numerusform>
            <numerusform>Доход: %n золотых за раунд.</numerusform>
            <numerusform>Доход: %n золотых за раунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>The share of wins, with its 95% interval. The line marks an even share.</source>
        <translation>Доля побед и её 95%-й интервал. Линия отмечает равную долю.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Равенство шансов</translation>
    </message>
    <message>
        <source>The test broke off, because a bot failed.</source>
        <translation>Проверка прервалась из-за сбоя бота.</translation>
    </message>
    <message>
        <source>Play more games</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Test fairness</source>
        <translation>Проверить шансы</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Остановить проверку</translation>
    </message>
    <message numerus="yes">
        <source>Bots play %n game(s) in the background, to see which start wins most.</source>
        <translation>
            <numerusform>Боты сыграют в фоне %n партию, и станет видно, какой старт побеждает чаще.</numerusform>
            <numerusform>Боты сыграют в фоне %n партии, и станет видно, какой старт побеждает чаще.</numerusform>
            <numerusform>Боты сыграют в фоне %n партий, и станет видно, какой старт побеждает чаще.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played.</source>
        <translation>
            <numerusform>Сыграна %n партия.</numerusform>
            <numerusform>Сыграно %n партии.</numerusform>
            <numerusform>Сыграно %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A game lasts about %n cycle(s).</source>
        <translation>
            <numerusform>Партия длится примерно %n раунд.</numerusform>
            <numerusform>Партия длится примерно %n раунда.</numerusform>
            <numerusform>Партия длится примерно %n раундов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) did not end.</source>
        <translation>
            <numerusform>%n партия не закончилась.</numerusform>
            <numerusform>%n партии не закончились.</numerusform>
            <numerusform>%n партий не закончилось.</numerusform>
        </translation>
    </message>
    <message>
        <source>A city may have {n}.</source>
        <translation>У города может быть не больше {n}.</translation>
    </message>
    <message numerus="yes">
        <source>%n island(s).</source>
        <translation>
            <numerusform>%n остров.</numerusform>
            <numerusform>%n острова.</numerusform>
            <numerusform>%n островов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s) on the board.</source>
        <translation>
            <numerusform>На поле %n отряд.</numerusform>
            <numerusform>На поле %n отряда.</numerusform>
            <numerusform>На поле %n отрядов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fleet(s) on the board.</source>
        <translation>
            <numerusform>На поле %n флотилия.</numerusform>
            <numerusform>На поле %n флотилии.</numerusform>
            <numerusform>На поле %n флотилий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n priest(s). Each takes 1 off an offering.</source>
        <translation>
            <numerusform>%n жрец. Каждый удешевляет подношение на 1.</numerusform>
            <numerusform>%n жреца. Каждый удешевляет подношение на 1.</numerusform>
            <numerusform>%n жрецов. Каждый удешевляет подношение на 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n philosopher(s). Four found a metropolis.</source>
        <translation>
            <numerusform>%n философ. Четверо основывают метрополию.</numerusform>
            <numerusform>%n философа. Четверо основывают метрополию.</numerusform>
            <numerusform>%n философов. Четверо основывают метрополию.</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Вне игры</translation>
    </message>
    <message numerus="yes">
        <source>%n gold.</source>
        <translation>
            <numerusform>%n золотой.</numerusform>
            <numerusform>%n золотых.</numerusform>
            <numerusform>%n золотых.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gold is secret.</source>
        <translation>Золото держат в тайне.</translation>
    </message>
    <message>
        <source>Metropolises: {owned} of the {goal} needed to win.</source>
        <translation>Метрополии: {owned}, для победы нужно {goal}.</translation>
    </message>
    <message>
        <source>One building of each kind founds a metropolis.</source>
        <translation>Четыре разных здания дают метрополию.</translation>
    </message>
    <message>
        <source>Empty slot</source>
        <translation>Пустая ячейка</translation>
    </message>
    <message>
        <source>Your temples bring its price down from {price}.</source>
        <translation>Цена снижена вашими храмами; без скидки — {price}.</translation>
    </message>
    <message>
        <source>Right-click for the rules.</source>
        <translation>Правый щелчок откроет правила.</translation>
    </message>
    <message>
        <source>Deck {n}</source>
        <translation>Колода {n}</translation>
    </message>
    <message>
        <source>Discards {n}</source>
        <translation>Сброс {n}</translation>
    </message>
    <message>
        <source>Closed · opens next cycle</source>
        <translation>Откроется в следующем раунде</translation>
    </message>
    <message>
        <source>Closed this cycle</source>
        <translation>В этом раунде закрыто</translation>
    </message>
    <message>
        <source>{city} is acting</source>
        <translation>{city}: идёт ход</translation>
    </message>
    <message>
        <source>In place of {god}</source>
        <translation>Закрывает бога: {god}</translation>
    </message>
    <message>
        <source>{city} is waiting</source>
        <translation>{city}: ход впереди</translation>
    </message>
    <message>
        <source>{city} is done</source>
        <translation>{city}: ход сделан</translation>
    </message>
    <message>
        <source>{city} outbid {rival} with {amount}</source>
        <translation>{city}: {amount}, {rival} — ни с чем</translation>
    </message>
    <message>
        <source>{city} offers {amount}</source>
        <translation>{city}: ставка {amount}</translation>
    </message>
    <message>
        <source>{city} offers {amount}, pays {price}</source>
        <translation>{city}: ставка {amount}, плата {price}</translation>
    </message>
    <message>
        <source>Offer {amount}: you pay {price} in all</source>
        <translation>Поднести {amount}: всего вы заплатите {price}</translation>
    </message>
    <message>
        <source>Still to offer</source>
        <translation>Ждут очереди</translation>
    </message>
    <message>
        <source>Next offering order</source>
        <translation>Новый порядок</translation>
    </message>
    <message>
        <source>Whoever acts last in a cycle offers first in the next.</source>
        <translation>Кто ходит в раунде последним, в следующем делает подношение первым.</translation>
    </message>
    <message>
        <source>Look up in the rules</source>
        <translation>Найти в правилах</translation>
    </message>
    <message>
        <source>Cyclades saves</source>
        <translation>Сохранения «Киклад»</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Папка:</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>Тип файлов:</translation>
    </message>
    <message>
        <source>Open a save</source>
        <translation>Открыть сохранение</translation>
    </message>
    <message>
        <source>{file} exists already. Replace it?</source>
        <translation>Файл {file} уже существует. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Cyclades boards</source>
        <translation>Поля «Киклад»</translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation>Не удаётся открыть {file}.</translation>
    </message>
    <message>
        <source>The game was not saved as {file}. Any file of that name is as it was.</source>
        <translation>Не удалось сохранить партию как {file}. Если такой файл уже был, он не изменился.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>Удалить эту партию безвозвратно?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Wrong password. Try again.</source>
        <translation>Неверный пароль. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>This game is still being played at its table. It can be resumed elsewhere once the others have left that table.</source>
        <translation>Эта партия ещё идёт за своим столом. Продолжить её в другом месте можно будет, когда остальные покинут тот стол.</translation>
    </message>
    <message>
        <source>Trust the new certificate</source>
        <translation>Доверять новому сертификату</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Мгновенно</translation>
    </message>
    <message>
        <source>Tab and Shift+Tab: go between the board, the buttons and the docks</source>
        <translation>Tab и Shift+Tab: переход между полем, кнопками и панелями</translation>
    </message>
    <message>
        <source>Arrow keys: go between targets; on the board, with Shift, between all places</source>
        <translation>Стрелки: переход между целями; на поле с Shift — между всеми местами</translation>
    </message>
    <message>
        <source>Enter or Space: choose</source>
        <translation>Enter или пробел: выбрать</translation>
    </message>
    <message>
        <source>I: explain the place under the board&apos;s cursor</source>
        <translation>I: сведения о месте под курсором на поле</translation>
    </message>
    <message>
        <source>R, B, M, S, E: recruit, build, move, swap a creature, end</source>
        <translation>R, B, M, S, E: нанять, построить, переместить, заменить существо, завершить</translation>
    </message>
    <message>
        <source>Z, X, C: the three creatures</source>
        <translation>Z, X, C: три существа</translation>
    </message>
    <message>
        <source>A: see again what happened since your last move</source>
        <translation>A: ещё раз показать, что случилось после вашего хода</translation>
    </message>
    <message>
        <source>1 to 8: how many to move</source>
        <translation>От 1 до 8: сколько фигурок переместить</translation>
    </message>
    <message>
        <source>Esc or a right click on the board: back out</source>
        <translation>Esc или правый щелчок по полю: назад</translation>
    </message>
    <message>
        <source>H: hint</source>
        <translation>H: совет</translation>
    </message>
    <message>
        <source>G, held: see your gold when several people share this computer</source>
        <translation>G (удерживать): увидеть своё золото, когда за компьютером несколько игроков</translation>
    </message>
    <message>
        <source>Ctrl+M: mute or unmute</source>
        <translation>Ctrl+M: выключить или включить звук</translation>
    </message>
    <message>
        <source>Mouse wheel: zoom; drag the sea to pan</source>
        <translation>Колесо мыши: масштаб; перетаскивание моря: сдвиг поля</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Стол</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>С&amp;правка</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Новая игра…</translation>
    </message>
    <message>
        <source>&amp;Host a network game…</source>
        <translation>Созд&amp;ать сетевую игру…</translation>
    </message>
    <message>
        <source>&amp;Join a network game…</source>
        <translation>&amp;Войти в сетевую игру…</translation>
    </message>
    <message>
        <source>Ne&amp;xt game that waits for me</source>
        <translation>&amp;Следующая партия, где мой ход</translation>
    </message>
    <message>
        <source>Board &amp;editor…</source>
        <translation>&amp;Редактор полей…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Н&amp;едавние партии</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Re&amp;play this game</source>
        <translation>Смотреть &amp;запись партии</translation>
    </message>
    <message>
        <source>Resume it with other seats, or elsewhere…</source>
        <translation>Продолжить с другими игроками или в другом месте…</translation>
    </message>
    <message>
        <source>Back to the start screen</source>
        <translation>На главный экран</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить действие</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Совет</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>&amp;Чат</translation>
    </message>
    <message>
        <source>Copy the &amp;invitation</source>
        <translation>Скопировать &amp;приглашение</translation>
    </message>
    <message>
        <source>Standing &amp;orders…</source>
        <translation>&amp;Распоряжения…</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>С&amp;даться…</translation>
    </message>
    <message>
        <source>Results on this ser&amp;ver</source>
        <translation>&amp;Итоги на этом сервере</translation>
    </message>
    <message>
        <source>Other &amp;tables on this server</source>
        <translation>Дру&amp;гие столы на этом сервере</translation>
    </message>
    <message>
        <source>Every seat stays with its player</source>
        <translation>Все места закреплены за своими игроками</translation>
    </message>
    <message>
        <source>Copied. Friends paste it into Join.</source>
        <translation>Скопировано. Друзья вставят его при подключении.</translation>
    </message>
    <message>
        <source>&amp;Seats and people</source>
        <translation>&amp;Места и игроки</translation>
    </message>
    <message>
        <source>Let a bot play {city}</source>
        <translation>Передать боту город {city}</translation>
    </message>
    <message>
        <source>Take over {city}</source>
        <translation>Взять себе город {city}</translation>
    </message>
    <message>
        <source>Remove {name} from the table</source>
        <translation>Удалить из-за стола: {name}</translation>
    </message>
    <message>
        <source>Resign as {player}? A bot plays on, the game counts as your loss, and you cannot take the seat back.</source>
        <translation>{player}: сдаться? Партию доиграет бот, вам засчитают поражение, и вернуть место будет нельзя.</translation>
    </message>
    <message>
        <source>Resign as {player}? The game is rated, and it counts as your loss.</source>
        <translation>{player}: сдаться? Партия рейтинговая, и вам засчитают поражение.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Приблизить</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Отдалить</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>Поле &amp;целиком</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>П&amp;анели</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>&amp;Сбросить расположение</translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>This takes effect the next time you start Cyclades.</source>
        <translation>Изменение вступит в силу при следующем запуске «Киклад».</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>Скорость &amp;анимации</translation>
    </message>
    <message>
        <source>&amp;Bots&apos; pace</source>
        <translation>Темп &amp;ботов</translation>
    </message>
    <message>
        <source>Volume of &amp;effects</source>
        <translation>Громкость &amp;эффектов</translation>
    </message>
    <message>
        <source>Volume of the &amp;sea and lyre</source>
        <translation>Громкость &amp;моря и лиры</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Выключить звук</translation>
    </message>
    <message>
        <source>&amp;Chime when I am needed</source>
        <translation>&amp;Звук, когда ждут меня</translation>
    </message>
    <message>
        <source>Close to the system &amp;tray</source>
        <translation>При закрытии сворачивать в &amp;трей</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Масштаб</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Высокая &amp;контрастность</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>&amp;Keyboard and mouse</source>
        <translation>&amp;Клавиатура и мышь</translation>
    </message>
    <message>
        <source>&amp;About Cyclades</source>
        <translation>Об &amp;игре «Киклады»</translation>
    </message>
    <message>
        <source>Cyclades is a board game by Bruno Cathala and Ludovic Maublanc, published by Matagot. This is an unofficial fan implementation with its own art and text, under the MIT licence.</source>
        <translation>«Киклады» — настольная игра Бруно Каталы и Людовика Моблана, изданная Matagot. Это неофициальная любительская версия с собственными иллюстрациями и текстами; она распространяется по лицензии MIT.</translation>
    </message>
    <message>
        <source>Settings and autosaves are in {path}</source>
        <translation>Настройки и автосохранения находятся в {path}</translation>
    </message>
    <message>
        <source>Cycle {n}</source>
        <translation>Раунд {n}</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>вы зритель</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>нет связи</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>сохранено</translation>
    </message>
    <message numerus="yes">
        <source>Your move in %n other game(s)</source>
        <translation>
            <numerusform>Ваш ход ещё в %n партии</numerusform>
            <numerusform>Ваш ход ещё в %n партиях</numerusform>
            <numerusform>Ваш ход ещё в %n партиях</numerusform>
        </translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>не сохранено</translation>
    </message>
    <message>
        <source>rated</source>
        <translation>на рейтинг</translation>
    </message>
    <message>
        <source>encrypted</source>
        <translation>зашифровано</translation>
    </message>
    <message>
        <source>{player} is making an offering.</source>
        <translation>{player}: выбор подношения.</translation>
    </message>
    <message>
        <source>{player} is taking a turn with {god}.</source>
        <translation>{player}: идёт ход, помогает {god}.</translation>
    </message>
    <message>
        <source>{player} is choosing an island to enrich.</source>
        <translation>{player}: выбор острова для маркера процветания.</translation>
    </message>
    <message>
        <source>{player} is sailing.</source>
        <translation>{player}: флотилии в плавании.</translation>
    </message>
    <message>
        <source>{player} is in battle, and may retreat.</source>
        <translation>{player}: сражаться или отступить?</translation>
    </message>
    <message>
        <source>{player} is choosing buildings to give up for a metropolis.</source>
        <translation>{player}: выбор зданий для обмена на метрополию.</translation>
    </message>
    <message>
        <source>{player} is choosing the site of a metropolis.</source>
        <translation>{player}: выбор места для метрополии.</translation>
    </message>
    <message>
        <source>{player} is playing a creature: {creature}.</source>
        <translation>{player}: в игре существо — {creature}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Fight on, or click a lit place to retreat there.</source>
        <translation>Сражайтесь дальше или выберите подсвеченное место для отступления.</translation>
    </message>
    <message>
        <source>Retreat here</source>
        <translation>Отступить сюда</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Отступить</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Сражаться</translation>
    </message>
    <message>
        <source>Apollo&apos;s gift: click an island to raise its income by 1 for good.</source>
        <translation>Дар Аполлона: выберите остров, и его доход навсегда вырастет на 1.</translation>
    </message>
    <message>
        <source>Add prosperity here</source>
        <translation>Положить сюда маркер процветания</translation>
    </message>
    <message>
        <source>{island} is not yours, and its income goes to its owner. Enrich it anyway?</source>
        <translation>{island} — не ваш остров, а доход получает владелец. Всё равно положить маркер?</translation>
    </message>
    <message>
        <source>Enrich it</source>
        <translation>Положить</translation>
    </message>
    <message>
        <source>A metropolis takes one building of each kind. Click one to give up.</source>
        <translation>На метрополию уходит по одному зданию каждого вида. Выберите, какое отдать.</translation>
    </message>
    <message>
        <source>Give up this building</source>
        <translation>Отдать это здание</translation>
    </message>
    <message>
        <source>Click the island where your metropolis rises.</source>
        <translation>Выберите остров для своей метрополии.</translation>
    </message>
    <message>
        <source>Found the metropolis here</source>
        <translation>Основать метрополию здесь</translation>
    </message>
    <message>
        <source>A metropolis on {island} destroys what is on its site: {list}. Go ahead?</source>
        <translation>Ради метрополии на острове {island} придётся снести: {list}. Продолжить?</translation>
    </message>
    <message>
        <source>A metropolis on {island} removes your Necropolis. Go ahead?</source>
        <translation>Метрополия на острове {island} уберёт ваш Некрополь. Продолжить?</translation>
    </message>
    <message>
        <source>Found it here</source>
        <translation>Основать</translation>
    </message>
    <message>
        <source>{player} is choosing a unit to lose.</source>
        <translation>{player}: выбор потери.</translation>
    </message>
    <message>
        <source>None of your undead can sail or march.</source>
        <translation>Вашей нежити некуда плыть или идти.</translation>
    </message>
    <message>
        <source>Raise undead</source>
        <translation>Поднять нежить</translation>
    </message>
    <message>
        <source>Necropolis</source>
        <translation>Некрополь</translation>
    </message>
    <message>
        <source>Sail or march</source>
        <translation>Плыть или идти</translation>
    </message>
    <message>
        <source>Raise an undead troop</source>
        <translation>Поднять отряд нежити</translation>
    </message>
    <message>
        <source>Raise an undead fleet</source>
        <translation>Поднять флотилию нежити</translation>
    </message>
    <message>
        <source>Click a lit island for an undead troop, or the sea for a fleet.</source>
        <translation>Щёлкните подсвеченный остров для отряда нежити или море для флотилии.</translation>
    </message>
    <message>
        <source>Click the island whose metropolis site takes the Necropolis.</source>
        <translation>Щёлкните остров: Некрополь займёт его место под метрополию.</translation>
    </message>
    <message>
        <source>Click where they go, for {price} gold.</source>
        <translation>Щёлкните, куда им идти. Цена: {price}.</translation>
    </message>
    <message>
        <source>Click your undead to move them, or choose an action below.</source>
        <translation>Щёлкните свою нежить, чтобы переместить её, или выберите действие внизу.</translation>
    </message>
    <message>
        <source>Build the Necropolis</source>
        <translation>Построить Некрополь</translation>
    </message>
    <message>
        <source>The Necropolis would destroy your own metropolis on {island}. Go ahead?</source>
        <translation>Некрополь разрушит вашу собственную метрополию на острове {island}. Продолжить?</translation>
    </message>
    <message>
        <source>Destroy my metropolis</source>
        <translation>Разрушить мою метрополию</translation>
    </message>
    <message>
        <source>The Necropolis on {island} destroys what is on its site: {list}. Go ahead?</source>
        <translation>Ради Некрополя на острове {island} придётся снести: {list}. Продолжить?</translation>
    </message>
    <message>
        <source>Build it here</source>
        <translation>Построить</translation>
    </message>
    <message>
        <source>Which unit do you lose?</source>
        <translation>Кого вы теряете?</translation>
    </message>
    <message>
        <source>Without this last undead, the others cannot move on.</source>
        <translation>Без последней нежити остальные дальше не пойдут.</translation>
    </message>
    <message>
        <source>A living one puts 1 gold on the Necropolis.</source>
        <translation>Гибель живого даёт Некрополю 1 золото.</translation>
    </message>
    <message>
        <source>Lose an undead</source>
        <translation>Потерять нежить</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>Нежить</translation>
    </message>
    <message>
        <source>Lose a living one</source>
        <translation>Потерять живого</translation>
    </message>
    <message>
        <source>Living</source>
        <translation>Живой</translation>
    </message>
    <message>
        <source>Click a rival&apos;s lone fleet to replace it with one of yours.</source>
        <translation>Выберите одиночную флотилию соперника, чтобы заменить её своей.</translation>
    </message>
    <message>
        <source>Click the building to destroy.</source>
        <translation>Выберите здание, которое будет разрушено.</translation>
    </message>
    <message>
        <source>Click the island that loses a troop.</source>
        <translation>Выберите остров, который лишится отряда.</translation>
    </message>
    <message>
        <source>Choose the rival who loses half their gold.</source>
        <translation>Выберите соперника, который лишится половины золота.</translation>
    </message>
    <message>
        <source>Choose the rival who loses a philosopher.</source>
        <translation>Выберите соперника, который лишится философа.</translation>
    </message>
    <message>
        <source>Choose the rival who loses a priest.</source>
        <translation>Выберите соперника, который лишится жреца.</translation>
    </message>
    <message>
        <source>Click the sea space where it rises.</source>
        <translation>Выберите клетку моря, где он всплывёт.</translation>
    </message>
    <message>
        <source>Click the island that he will defend.</source>
        <translation>Выберите остров, который он будет оборонять.</translation>
    </message>
    <message>
        <source>Click the island that he will shield.</source>
        <translation>Выберите остров, который он будет оберегать.</translation>
    </message>
    <message>
        <source>Click the island that no troop may leave.</source>
        <translation>Выберите остров, который не сможет покинуть ни один отряд.</translation>
    </message>
    <message>
        <source>Click the island that he will clear of fleets.</source>
        <translation>Выберите остров, от которого он отгонит флотилии.</translation>
    </message>
    <message>
        <source>Make your choice.</source>
        <translation>Сделайте выбор.</translation>
    </message>
    <message>
        <source>This creature has no target now. Call it all the same, to no effect?</source>
        <translation>У этого существа сейчас нет цели. Всё равно призвать его впустую?</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>Призвать</translation>
    </message>
    <message>
        <source>{creature}: {task}</source>
        <translation>{creature}. {task}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Let it go unused</source>
        <translation>Не применять</translation>
    </message>
    <message>
        <source>A figure stands there already, and the two would destroy each other.</source>
        <translation>Там уже стоит фигурка: обе будут уничтожены.</translation>
    </message>
    <message>
        <source>Destroy both</source>
        <translation>Уничтожить обе</translation>
    </message>
    <message>
        <source>Your reserve is empty. Click the fleet of yours that answers her call.</source>
        <translation>Ваш запас пуст. Выберите свою флотилию, которая откликнется на её зов.</translation>
    </message>
    <message>
        <source>Click the island where the troops land.</source>
        <translation>Выберите остров для высадки.</translation>
    </message>
    <message>
        <source>Click the island that your troops fly from.</source>
        <translation>Выберите остров, с которого полетят ваши отряды.</translation>
    </message>
    <message>
        <source>Use this creature</source>
        <translation>Применить это существо</translation>
    </message>
    <message>
        <source>Choose a creature from the discard pile.</source>
        <translation>Выберите существо из сброса.</translation>
    </message>
    <message>
        <source>Choose below what the building becomes.</source>
        <translation>Выберите ниже, чем станет это здание.</translation>
    </message>
    <message>
        <source>Click the building of yours to change.</source>
        <translation>Выберите своё здание для перестройки.</translation>
    </message>
    <message>
        <source>Sell a {piece}</source>
        <translation>Продать {piece}</translation>
    </message>
    <message>
        <source>Click pieces to sell them for {price} gold each. Sold so far: {count}, for {gold} gold.</source>
        <translation>Выберите, что продать по {price} золотых. Уже продано: {count}, выручка — {gold}&#xa0;зол.</translation>
    </message>
    <message>
        <source>Walk it on for {price} gold a step, or leave it here. Paid so far: {gold}.</source>
        <translation>Ведите его дальше по {price} золотому за шаг или оставьте здесь. Уплачено: {gold}.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left. Click where the fleets sail.</source>
        <translation>
            <numerusform>Остался %n шаг. Выберите, куда плыть.</numerusform>
            <numerusform>Осталось %n шага. Выберите, куда плыть.</numerusform>
            <numerusform>Осталось %n шагов. Выберите, куда плыть.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left. Click the fleets to move.</source>
        <translation>
            <numerusform>Остался %n шаг. Выберите флотилии.</numerusform>
            <numerusform>Осталось %n шага. Выберите флотилии.</numerusform>
            <numerusform>Осталось %n шагов. Выберите флотилии.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added prosperity</source>
        <translation>Добавленное процветание</translation>
    </message>
    <message>
        <source>Click the island that loses an added prosperity.</source>
        <translation>Щёлкните остров, который лишится маркера процветания.</translation>
    </message>
    <message>
        <source>Click the island of yours that gains it.</source>
        <translation>Щёлкните свой остров, который его получит.</translation>
    </message>
    <message>
        <source>Take {amount} gold</source>
        <translation>Взять {amount}&#xa0;зол.</translation>
    </message>
    <message>
        <source>Take the gold on the Necropolis.</source>
        <translation>Заберите золото с Некрополя.</translation>
    </message>
    <message>
        <source>Gold that he would bring you at the next income</source>
        <translation>Сколько золота он принесёт вам со следующим доходом</translation>
    </message>
    <message numerus="yes">
        <source>He would bring you %n gold.</source>
        <translation>
            <numerusform>Он принесёт вам %n золотой.</numerusform>
            <numerusform>Он принесёт вам %n золотых.</numerusform>
            <numerusform>Он принесёт вам %n золотых.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the island whose income he takes.</source>
        <translation>Щёлкните остров, доход с которого он заберёт.</translation>
    </message>
    <message>
        <source>Take your income again.</source>
        <translation>Получите доход ещё раз.</translation>
    </message>
    <message>
        <source>Move the Kraken here</source>
        <translation>Переместить Кракена сюда</translation>
    </message>
    <message>
        <source>Push these fleets</source>
        <translation>Отогнать эти флотилии</translation>
    </message>
    <message>
        <source>Click the next stack of fleets to push away. Stacks to go: {n}.</source>
        <translation>Выберите, какие флотилии отогнать теперь. Осталось групп: {n}.</translation>
    </message>
    <message>
        <source>Push them here</source>
        <translation>Отогнать сюда</translation>
    </message>
    <message>
        <source>Click where he pushes these fleets.</source>
        <translation>Выберите, куда он отгонит эти флотилии.</translation>
    </message>
    <message>
        <source>Sail here with {units}</source>
        <translation>Плыть сюда ({units})</translation>
    </message>
    <message>
        <source>Land here with {units}</source>
        <translation>Высадить здесь {units}</translation>
    </message>
    <message numerus="yes">
        <source>Sail on for up to %n more step(s), picking up or dropping fleets, or stop here.</source>
        <translation>
            <numerusform>Остался %n шаг: плывите дальше, забирая или оставляя флотилии, либо остановитесь.</numerusform>
            <numerusform>Осталось %n шага: плывите дальше, забирая или оставляя флотилии, либо остановитесь.</numerusform>
            <numerusform>Осталось %n шагов: плывите дальше, забирая или оставляя флотилии, либо остановитесь.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Остановиться</translation>
    </message>
    <message>
        <source>Move from here</source>
        <translation>Выступить отсюда</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Остаться здесь</translation>
    </message>
    <message>
        <source>Attack with {units}</source>
        <translation>Атаковать ({units})</translation>
    </message>
    <message>
        <source>Attack {place} with {units}?</source>
        <translation>Атаковать {place}? Ваши силы: {units}.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атаковать</translation>
    </message>
    <message>
        <source>Offer more than 10</source>
        <translation>Поднести больше 10</translation>
    </message>
    <message>
        <source>Pray to Apollo</source>
        <translation>К Аполлону</translation>
    </message>
    <message>
        <source>Now your second marker: click a number under a god, or pray to Apollo.</source>
        <translation>Теперь второй маркер: выберите число под именем бога или помолитесь Аполлону.</translation>
    </message>
    <message>
        <source>With two players, each has two markers: two offerings to pay for, and two turns. Click a number under a god, or pray to Apollo.</source>
        <translation>Вдвоём у каждого два маркера: два подношения и два хода. Выберите число под богом или Аполлона.</translation>
    </message>
    <message>
        <source>Make an offering: click a number under a god, or pray to Apollo for free.</source>
        <translation>Сделайте подношение: выберите число под именем бога или бесплатно помолитесь Аполлону.</translation>
    </message>
    <message>
        <source>You outbid your own marker, and {god} is still yours. Place it on another god.</source>
        <translation>Вы перебили собственную ставку, {god} по-прежнему с вами. Поставьте вытесненный маркер к другому богу.</translation>
    </message>
    <message>
        <source>{rival} outbid you for {god}. Make an offering to another god.</source>
        <translation>Вашу ставку перебили: {god} выбирает город {rival}. Сделайте подношение другому богу.</translation>
    </message>
    <message>
        <source>Offer {amount} to {god}</source>
        <translation>{god}: поднести {amount}</translation>
    </message>
    <message>
        <source>How much do you offer to {god}?</source>
        <translation>{god} ждёт подношения. Сколько предложите?</translation>
    </message>
    <message>
        <source>Recruit a fleet</source>
        <translation>Нанять флотилию</translation>
    </message>
    <message>
        <source>Recruit a troop</source>
        <translation>Нанять отряд</translation>
    </message>
    <message>
        <source>Recruit a priest</source>
        <translation>Нанять жреца</translation>
    </message>
    <message>
        <source>Recruit a philosopher</source>
        <translation>Нанять философа</translation>
    </message>
    <message>
        <source>Build a port</source>
        <translation>Построить порт</translation>
    </message>
    <message>
        <source>Build a fortress</source>
        <translation>Построить крепость</translation>
    </message>
    <message>
        <source>Build a temple</source>
        <translation>Построить храм</translation>
    </message>
    <message>
        <source>Build a university</source>
        <translation>Построить университет</translation>
    </message>
    <message>
        <source>Your turn with {god}. {task}</source>
        <translation>Ваш ход, с вами {god}. {task}</translation>
    </message>
    <message>
        <source>Swap this creature for the top card</source>
        <translation>Заменить это существо верхней картой колоды</translation>
    </message>
    <message>
        <source>Call this creature</source>
        <translation>Призвать это существо</translation>
    </message>
    <message>
        <source>Click a lit sea space to recruit a fleet.</source>
        <translation>Выберите клетку моря для новой флотилии.</translation>
    </message>
    <message>
        <source>Click a lit island to recruit a troop.</source>
        <translation>Выберите остров для нового отряда.</translation>
    </message>
    <message>
        <source>Click a lit island to build there.</source>
        <translation>Выберите подсвеченный остров для постройки.</translation>
    </message>
    <message>
        <source>Click the creature to send away.</source>
        <translation>Выберите существо, которое уйдёт в сброс.</translation>
    </message>
    <message>
        <source>Click where the fleets sail for {price} gold, up to three steps away.</source>
        <translation>Выберите, куда плыть за {price}&#xa0;зол.: не дальше трёх шагов.</translation>
    </message>
    <message>
        <source>Click the island where the troops land for {price} gold.</source>
        <translation>Выберите остров для высадки за {price}&#xa0;зол.</translation>
    </message>
    <message>
        <source>Click your fleets to sail, or choose an action below.</source>
        <translation>Выберите флотилии для плавания или действие ниже.</translation>
    </message>
    <message>
        <source>Click your troops to march, or choose an action below.</source>
        <translation>Выберите отряды для похода или действие ниже.</translation>
    </message>
    <message>
        <source>Choose an action below, call a creature, or end your turn.</source>
        <translation>Выберите действие ниже, призовите существо или завершите ход.</translation>
    </message>
    <message>
        <source>No sea space next to your islands is free.</source>
        <translation>У ваших островов нет свободных клеток моря.</translation>
    </message>
    <message>
        <source>None of your islands has a free plot.</source>
        <translation>На ваших островах нет свободных участков.</translation>
    </message>
    <message>
        <source>Sail</source>
        <translation>Плыть</translation>
    </message>
    <message>
        <source>You have no fleet that can sail.</source>
        <translation>У вас нет флотилий, которые могут плыть.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>В поход</translation>
    </message>
    <message>
        <source>No chain of your fleets leads your troops to an island they may land on.</source>
        <translation>Нет цепочки ваших флотилий, ведущей к острову, где отряды могут высадиться.</translation>
    </message>
    <message>
        <source>Swap a creature</source>
        <translation>Заменить существо</translation>
    </message>
    <message>
        <source>There is no creature on the track.</source>
        <translation>В ряду нет ни одного существа.</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Конец хода</translation>
    </message>
    <message>
        <source>You have not placed your free recruit. End your turn without it?</source>
        <translation>Вы не воспользовались бесплатным наймом. Всё равно завершить ход?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Поиск по правилам</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n бот</numerusform>
            <numerusform>%n бота</numerusform>
            <numerusform>%n ботов</numerusform>
        </translation>
    </message>
    <message>
        <source>open in another window</source>
        <translation>открыта в другом окне</translation>
    </message>
    <message>
        <source>an earlier copy</source>
        <translation>более ранняя копия</translation>
    </message>
    <message>
        <source>your copy</source>
        <translation>ваша копия</translation>
    </message>
    <message>
        <source>With the moves that {server} lost</source>
        <translation>С ходами, которые потерял сервер {server}</translation>
    </message>
    <message>
        <source>{server} cannot be reached</source>
        <translation>{server}: нет связи</translation>
    </message>
    <message>
        <source>{server} no longer has this game</source>
        <translation>{server}: этой партии там больше нет</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Other tables there</source>
        <translation>Другие столы сервера</translation>
    </message>
    <message numerus="yes">
        <source>Your move in %n game(s)</source>
        <translation>
            <numerusform>Ваш ход в %n партии</numerusform>
            <numerusform>Ваш ход в %n партиях</numerusform>
            <numerusform>Ваш ход в %n партиях</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>К столу</translation>
    </message>
    <message>
        <source>Try to connect</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Seats or hosting…</source>
        <translation>Места и сеть…</translation>
    </message>
    <message>
        <source>Forget the server</source>
        <translation>Забыть сервер</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Игры в этой сети</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address such as 192.168.1.20</source>
        <translation>Вставьте приглашение или введите адрес: 192.168.1.20</translation>
    </message>
    <message>
        <source>Or elsewhere</source>
        <translation>Или в другом месте</translation>
    </message>
    <message>
        <source>People and computers…</source>
        <translation>Люди и компьютеры…</translation>
    </message>
    <message>
        <source>Join a network game</source>
        <translation>Войти в сетевую игру</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n стол</numerusform>
            <numerusform>%n стола</numerusform>
            <numerusform>%n столов</numerusform>
        </translation>
    </message>
    <message>
        <source>password</source>
        <translation>с паролем</translation>
    </message>
    <message>
        <source>Looking… A game appears here once it is hosted.</source>
        <translation>Идёт поиск… Игра появится здесь, как только её создадут.</translation>
    </message>
    <message>
        <source>Type the name that the others will see.</source>
        <translation>Введите имя, которое увидят остальные.</translation>
    </message>
    <message>
        <source>Choose a game from the list, or type its address.</source>
        <translation>Выберите игру из списка или введите её адрес.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Сесть сюда</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Добавить бота</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Освободить</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Свободное место</translation>
    </message>
    <message>
        <source>Open seat, was {name}</source>
        <translation>Свободно (раньше: {name})</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>готов</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>не готов</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>игрок сдался</translation>
    </message>
    <message>
        <source>forfeited</source>
        <translation>техническое поражение</translation>
    </message>
    <message>
        <source>away</source>
        <translation>не в сети</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>хозяин</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Начать партию</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Покинуть стол</translation>
    </message>
    <message>
        <source>Friends join at {address}</source>
        <translation>Адрес для друзей: {address}</translation>
    </message>
    <message>
        <source>Everybody is ready.</source>
        <translation>Все готовы.</translation>
    </message>
    <message>
        <source>No password</source>
        <translation>Без пароля</translation>
    </message>
    <message>
        <source>Kept for {name}</source>
        <translation>Место ждёт: {name}</translation>
    </message>
    <message>
        <source>signed up</source>
        <translation>в списке</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Скопировать приглашение</translation>
    </message>
    <message>
        <source>A password is set</source>
        <translation>Пароль задан</translation>
    </message>
    <message>
        <source>Not ready after all</source>
        <translation>Отменить готовность</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Можно начинать</translation>
    </message>
    <message>
        <source>This game comes from a save.</source>
        <translation>Эта партия загружена из сохранения.</translation>
    </message>
    <message>
        <source>The terms are fixed, since others have agreed to them.</source>
        <translation>Условия изменить нельзя: другие уже согласились на них.</translation>
    </message>
    <message>
        <source>You can leave: seats wait for their players.</source>
        <translation>Можно уйти: места ждут своих игроков.</translation>
    </message>
    <message>
        <source>The game begins when the last seat is taken.</source>
        <translation>Партия начнётся, когда займут последнее место.</translation>
    </message>
    <message>
        <source>{name} is watching</source>
        <translation>{name} наблюдает</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>Ждём ещё %n игрока.</numerusform>
            <numerusform>Ждём ещё %n игроков.</numerusform>
            <numerusform>Ждём ещё %n игроков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a person or a bot in %n more seat(s).</source>
        <translation>
            <numerusform>Нужен человек или бот ещё на %n место.</numerusform>
            <numerusform>Нужны люди или боты ещё на %n места.</numerusform>
            <numerusform>Нужны люди или боты ещё на %n мест.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ready yet: {list}.</source>
        <translation>Ждём готовности: {list}.</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Показать итоги</translation>
    </message>
    <message>
        <source>You can undo your own actions until dice roll, a card shows or another decides.</source>
        <translation>Свои действия можно отменять, пока не брошены кубики, не открыта карта и не принял решение другой игрок.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Nobody played, so nobody won.</source>
        <translation>Никто не играл, поэтому победителя нет.</translation>
    </message>
    <message>
        <source>Another player must decide now.</source>
        <translation>Сейчас решает другой игрок.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>A hint may give away how much gold you have.</source>
        <translation>Совет может выдать, сколько у вас золота.</translation>
    </message>
    <message>
        <source>After a hint, this game no longer counts for the rating in your record.</source>
        <translation>После совета эта партия уже не идёт в рейтинг в ваших итогах.</translation>
    </message>
    <message>
        <source>Nothing has happened since your last move.</source>
        <translation>После вашего хода ничего не произошло.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>Метрополия</translation>
    </message>
    <message>
        <source>Jump to</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Play on from here…</source>
        <translation>Играть отсюда…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>There is none further that way.</source>
        <translation>В этом направлении больше ничего нет.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>step {step} of {steps}</source>
        <translation>шаг {step} из {steps}</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Доход</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Острова</translation>
    </message>
    <message>
        <source>Troops and fleets</source>
        <translation>Отряды и флотилии</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Результаты</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>{gold} gold in {turns}</source>
        <translation>{gold}&#xa0;зол. за {turns}</translation>
    </message>
    <message>
        <source>Paid to the gods</source>
        <translation>Поднесено богам</translation>
    </message>
    <message>
        <source>Metropolises</source>
        <translation>Метрополии</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n cycle(s).</source>
        <translation>
            <numerusform>Партия длилась %n раунд.</numerusform>
            <numerusform>Партия длилась %n раунда.</numerusform>
            <numerusform>Партия длилась %n раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Взглянуть на поле</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>The last seven days</source>
        <translation>Последние семь дней</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Не сыграна</translation>
    </message>
    <message>
        <source>Drawing the board…</source>
        <translation>Рисуем поле…</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ещё не сыграна</translation>
    </message>
    <message>
        <source>Everyone gets this board, these seats and these bots today. The bots grow stronger from Monday to Sunday. Only your first try is rated.</source>
        <translation>Сегодня у всех это поле, эти места и эти боты. С понедельника по воскресенье боты становятся сильнее. В рейтинг идёт только первая попытка.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again, not rated</source>
        <translation>Сыграть ещё, без рейтинга</translation>
    </message>
    <message>
        <source>Play today&apos;s game</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>Партия дня</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Смотреть запись</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>{city} founds a metropolis on {island}!</source>
        <translation>{city}: на острове {island} основана метрополия!</translation>
    </message>
    <message>
        <source>Your metropolis rises on {island}!</source>
        <translation>Вы основали метрополию на острове {island}!</translation>
    </message>
    <message>
        <source>{city} takes the metropolis on {island} from {rival}!</source>
        <translation>{city}: метрополия на острове {island} отнята у города {rival}!</translation>
    </message>
    <message>
        <source>{city} takes your metropolis on {island}!</source>
        <translation>Город {city} захватил вашу метрополию на острове {island}!</translation>
    </message>
    <message>
        <source>You take the metropolis on {island} from {rival}!</source>
        <translation>Вы отняли у города {rival} метрополию на острове {island}!</translation>
    </message>
    <message>
        <source>{city} takes {island} from you!</source>
        <translation>Город {city} отнял у вас остров {island}!</translation>
    </message>
    <message>
        <source>{city} attacks your fleets in {place}!</source>
        <translation>Город {city} атакует ваш флот: {place}!</translation>
    </message>
    <message>
        <source>{city} attacks you on {place}!</source>
        <translation>Город {city} атакует вас на острове {place}!</translation>
    </message>
    <message>
        <source>{city} attacks your metropolis on {place}!</source>
        <translation>Город {city} атакует вашу метрополию на острове {place}!</translation>
    </message>
    <message>
        <source>It comes with {units}.</source>
        <translation>Силы противника: {units}.</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>Вы выбыли из игры</translation>
    </message>
    <message>
        <source>{city} is out of the game</source>
        <translation>Город {city} выбывает из игры</translation>
    </message>
    <message>
        <source>The last island has fallen.</source>
        <translation>Пал последний остров.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>A shared victory!</source>
        <translation>Общая победа!</translation>
    </message>
    <message>
        <source>You end the cycle with the metropolises that win.</source>
        <translation>Вы завершили раунд с нужным числом метрополий.</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Winner: {winners}</source>
        <translation>Победа: {winners}</translation>
    </message>
    <message>
        <source>{name}, your move</source>
        <translation>{name}, ваш ход</translation>
    </message>
    <message>
        <source>{city} now has {owned} of the {goal} metropolises needed to win.</source>
        <translation>{city}: метрополий теперь {owned}, для победы нужно {goal}.</translation>
    </message>
    <message>
        <source>{city} has enough to win when this cycle ends.</source>
        <translation>{city}: этого хватит для победы в конце раунда.</translation>
    </message>
    <message>
        <source>A rematch is waiting for you.</source>
        <translation>Вас ждёт реванш.</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Person at this computer</source>
        <translation>Человек за этим компьютером</translation>
    </message>
    <message>
        <source>Guest over the network</source>
        <translation>Гость по сети</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>За этим компьютером</translation>
    </message>
    <message>
        <source>Hosted here, for the local network</source>
        <translation>Здесь, для локальной сети</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>На сервере</translation>
    </message>
    <message>
        <source>On this server</source>
        <translation>На этом сервере</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Table name</source>
        <translation>Название стола</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Порт</translation>
    </message>
    <message>
        <source>Resume a game</source>
        <translation>Продолжение партии</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Each guest&apos;s seat is kept for their name.</source>
        <translation>Место каждого гостя закреплено за его именем.</translation>
    </message>
    <message>
        <source>The game goes on before its first cycle.</source>
        <translation>Игра продолжится с расстановки.</translation>
    </message>
    <message>
        <source>The game goes on in cycle {n}.</source>
        <translation>Партия продолжится с раунда {n}.</translation>
    </message>
    <message>
        <source>Your rivals&apos; seats go to guests or bots, so their gold stays a secret.</source>
        <translation>Места ваших соперников достаются гостям или ботам, чтобы их золото осталось тайной.</translation>
    </message>
    <message>
        <source>Several people can share this computer: each sees their gold only by peeking.</source>
        <translation>За этим компьютером могут играть несколько человек: золото скрыто, и каждый подглядывает только в своё.</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Открыть стол</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Как раньше</translation>
    </message>
    <message>
        <source>Type it again</source>
        <translation>Введите его снова</translation>
    </message>
    <message>
        <source>A port is a number up to 65535.</source>
        <translation>Порт — это число не больше 65535.</translation>
    </message>
    <message>
        <source>{name}&apos;s table</source>
        <translation>Стол игрока {name}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Host a network game</source>
        <translation>Создать сетевую игру</translation>
    </message>
    <message>
        <source>Open a save…</source>
        <translation>Открыть сохранение…</translation>
    </message>
    <message>
        <source>Win the favour of the gods. Rule the Aegean.</source>
        <translation>Милость богов — власть над Эгеидой.</translation>
    </message>
    <message>
        <source>An unofficial fan edition of the board game by Bruno Cathala and Ludovic Maublanc.</source>
        <translation>Неофициальная любительская версия настольной игры Бруно Каталы и Людовика Моблана.</translation>
    </message>
    <message>
        <source>Playing as {name}…</source>
        <translation>Вы играете как {name}…</translation>
    </message>
    <message>
        <source>Rejoin: {table}</source>
        <translation>Вернуться: {table}</translation>
    </message>
    <message>
        <source>Delete your copy of this game? Your seat stays yours if its host returns.</source>
        <translation>Удалить вашу копию этой партии? Если хозяин вернётся, место останется за вами.</translation>
    </message>
    <message>
        <source>Stop looking for games on this server? Your seats there stay yours.</source>
        <translation>Больше не искать партии на этом сервере? Ваши места там останутся за вами.</translation>
    </message>
    <message>
        <source>To move: {name}</source>
        <translation>Ход: {name}</translation>
    </message>
    <message numerus="yes">
        <source>You missed %n deadline(s), and a bot moved for you.</source>
        <translation>
            <numerusform>Вы пропустили %n срок хода, и за вас сходил бот.</numerusform>
            <numerusform>Вы пропустили %n срока хода, и за вас ходил бот.</numerusform>
            <numerusform>Вы пропустили %n сроков хода, и за вас ходил бот.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Miss %n more in a row, and you lose the game.</source>
        <translation>
            <numerusform>Пропустите ещё %n срок подряд — и вы проиграете партию.</numerusform>
            <numerusform>Пропустите ещё %n срока подряд — и вы проиграете партию.</numerusform>
            <numerusform>Пропустите ещё %n сроков подряд — и вы проиграете партию.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed a deadline</source>
        <translation>Вы пропустили срок хода</translation>
    </message>
    <message>
        <source>You resigned</source>
        <translation>Вы сдались</translation>
    </message>
    <message>
        <source>You forfeited</source>
        <translation>Вам засчитано поражение</translation>
    </message>
    <message numerus="yes">
        <source>%n open seat(s)</source>
        <translation>
            <numerusform>%n свободное место</numerusform>
            <numerusform>%n свободных места</numerusform>
            <numerusform>%n свободных мест</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the start</source>
        <translation>Ожидает начала</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Победителя нет</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Идёт</translation>
    </message>
    <message>
        <source>From the server&apos;s keeper: {text}</source>
        <translation>От администратора сервера: {text}</translation>
    </message>
    <message>
        <source>The server restarts: {when}. No game is lost.</source>
        <translation>Перезапуск сервера: {when}. Партии не пропадут.</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged line(s) of the record could not be read.</source>
        <translation>
            <numerusform>Не удалось прочитать %n повреждённую строку ваших итогов.</numerusform>
            <numerusform>Не удалось прочитать %n повреждённые строки ваших итогов.</numerusform>
            <numerusform>Не удалось прочитать %n повреждённых строк ваших итогов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by number of players</source>
        <translation>Победы по числу игроков</translation>
    </message>
    <message>
        <source>Wins by strongest rival</source>
        <translation>Победы по силе соперников</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Законченные партии</translation>
    </message>
    <message>
        <source>Only rated games</source>
        <translation>Только рейтинговые</translation>
    </message>
    <message>
        <source>My record</source>
        <translation>Мои итоги</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n партия</numerusform>
            <numerusform>%n партии</numerusform>
            <numerusform>%n партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message>
        <source>The games that you finish will appear here.</source>
        <translation>Здесь появятся законченные партии.</translation>
    </message>
    <message>
        <source>Rating {rating} ({gain})</source>
        <translation>Рейтинг {rating} ({gain})</translation>
    </message>
    <message>
        <source>This game ended while you were away. Open its table once to keep its replay.</source>
        <translation>Эта партия закончилась без вас. Откройте её стол один раз, чтобы сохранить запись.</translation>
    </message>
    <message>
        <source>The others are still playing. Open its table once it has ended.</source>
        <translation>Остальные ещё играют. Откройте стол этой партии, когда она закончится.</translation>
    </message>
    <message>
        <source>over days</source>
        <translation>по переписке</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>У вас здесь место</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Столы</translation>
    </message>
    <message>
        <source>There is no table yet. Open one!</source>
        <translation>Столов пока нет. Откройте свой!</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Наблюдать</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Leave the server</source>
        <translation>Покинуть сервер</translation>
    </message>
    <message>
        <source>New table…</source>
        <translation>Новый стол…</translation>
    </message>
    <message>
        <source>Table from a save…</source>
        <translation>Стол из сохранения…</translation>
    </message>
    <message>
        <source>Tables at {address}</source>
        <translation>Столы на {address}</translation>
    </message>
    <message>
        <source>This table needs its password.</source>
        <translation>Для этого стола нужен пароль.</translation>
    </message>
    <message>
        <source>The game is stored only on the server, which cannot be reached now. To keep it whatever happens, cancel and save a copy first.</source>
        <translation>Партия хранится только на сервере, а он сейчас недоступен. Чтобы точно её не потерять, нажмите «Отмена» и сначала сохраните копию.</translation>
    </message>
    <message>
        <source>This game could not be stored. To keep it, cancel and save a copy first.</source>
        <translation>Эту партию не удалось записать. Чтобы не потерять её, нажмите «Отмена» и сначала сохраните копию.</translation>
    </message>
    <message>
        <source>You are hosting: leaving stops the table for everybody. A game that has begun stays in your list of games, ready to host again.</source>
        <translation>Игра идёт на вашем компьютере: если вы выйдете, стол закроется для всех. Начатая партия останется в вашем списке, и её можно будет открыть снова.</translation>
    </message>
    <message>
        <source>This game is rated. If you stay away for some minutes while a rival waits at the table, you lose it.</source>
        <translation>Это рейтинговая партия. Если вас не будет несколько минут, пока соперник ждёт за столом, вы проиграете.</translation>
    </message>
    <message>
        <source>The others will have to wait, or let a bot play. You can come back later.</source>
        <translation>Остальным придётся ждать или передать ваше место боту. Вы сможете вернуться позже.</translation>
    </message>
    <message>
        <source>This game cannot be entered in your record for now.</source>
        <translation>Пока не удаётся внести эту партию в ваши итоги.</translation>
    </message>
    <message>
        <source>The game at your table has begun. Go back to play.</source>
        <translation>Партия за вашим столом началась. Вернитесь, чтобы играть.</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Сохранено как {file}</translation>
    </message>
    <message>
        <source>Trying to reconnect…</source>
        <translation>Восстанавливаем связь…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Play on here…</source>
        <translation>Доиграть здесь…</translation>
    </message>
    <message>
        <source>Host it again…</source>
        <translation>Открыть у себя…</translation>
    </message>
    <message>
        <source>The server is back, but with another certificate.</source>
        <translation>Сервер снова на связи, но с другим сертификатом.</translation>
    </message>
    <message>
        <source>Look at it…</source>
        <translation>Посмотреть…</translation>
    </message>
    <message>
        <source>Play waits until it can be.</source>
        <translation>Игра ждёт, пока сохранение не станет возможным.</translation>
    </message>
    <message>
        <source>Save it elsewhere.</source>
        <translation>Сохраните её в другом месте.</translation>
    </message>
    <message>
        <source>{name} asks to take over {city}.</source>
        <translation>{name} хочет играть за город {city}.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разрешить</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>Waiting for the table to let you take over {city}.</source>
        <translation>Ждём, когда вам разрешат играть за город {city}.</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Вернуть своё место</translation>
    </message>
    <message>
        <source>A bot is playing {city} for you.</source>
        <translation>За ваш город ({city}) играет бот.</translation>
    </message>
    <message>
        <source>{name} is away, and loses the game unless back by {time}.</source>
        <translation>{name} не в сети и проиграет партию, если не вернётся до {time}.</translation>
    </message>
    <message>
        <source>Ask for the seat</source>
        <translation>Попросить место</translation>
    </message>
    <message>
        <source>{name}, who plays {city}, is away.</source>
        <translation>{name} ({city}) сейчас не в сети.</translation>
    </message>
    <message>
        <source>{name} has lost the connection. The table waits when {city} must decide.</source>
        <translation>{name}: связь потеряна. Когда решать будет город {city}, стол подождёт.</translation>
    </message>
    <message>
        <source>{name} has left. The table waits when {city} must decide.</source>
        <translation>{name} покидает игру. Когда решать будет город {city}, стол подождёт.</translation>
    </message>
    <message>
        <source>{name}, who plays {city}, has missed a deadline.</source>
        <translation>{name} ({city}): срок хода пропущен.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Передать боту</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Your orders have run out ({list}), so this offering is yours to choose.</source>
        <translation>Ваши распоряжения исчерпаны ({list}), так что это подношение выбираете вы.</translation>
    </message>
    <message>
        <source>Give orders for the next auction, and it need not wait for you.</source>
        <translation>Оставьте распоряжения на следующие торги, и вас не придётся ждать.</translation>
    </message>
    <message>
        <source>Give orders for this auction, and it need not wait for you.</source>
        <translation>Оставьте распоряжения на эти торги, и вас не придётся ждать.</translation>
    </message>
    <message>
        <source>Give orders…</source>
        <translation>Распорядиться…</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>How many:</source>
        <translation>Сколько:</translation>
    </message>
    <message>
        <source>Living:</source>
        <translation>Живые:</translation>
    </message>
    <message>
        <source>Undead:</source>
        <translation>Нежить:</translation>
    </message>
    <message>
        <source>{n}%</source>
        <translation>{n}%</translation>
    </message>
    <message numerus="yes">
        <source>%n metropolis(es)</source>
        <translation>
            <numerusform>%n метрополия</numerusform>
            <numerusform>%n метрополии</numerusform>
            <numerusform>%n метрополий</numerusform>
        </translation>
    </message>
    <message>
        <source>You win {percent} if nobody retreats</source>
        <translation>Ваш шанс на победу без отступлений: {percent}</translation>
    </message>
    <message>
        <source>{city} wins {percent} if nobody retreats</source>
        <translation>{city}: шанс на победу без отступлений {percent}</translation>
    </message>
    <message>
        <source>Nobody holds it.</source>
        <translation>Не выстоял никто.</translation>
    </message>
    <message>
        <source>{city} holds it.</source>
        <translation>{city}: атака отбита.</translation>
    </message>
    <message>
        <source>{city} wins the battle!</source>
        <translation>{city}: победа в битве!</translation>
    </message>
    <message>
        <source>Battle for {place}</source>
        <translation>Битва за {place}</translation>
    </message>
    <message>
        <source>loses one, {n} left</source>
        <translation>потеря; осталось: {n}</translation>
    </message>
    <message>
        <source>the Minotaur falls</source>
        <translation>Минотавр повержен</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Время на ход</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left for your move.</source>
        <translation>
            <numerusform>На ваш ход осталась %n секунда.</numerusform>
            <numerusform>На ваш ход осталось %n секунды.</numerusform>
            <numerusform>На ваш ход осталось %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>No creature has been discarded.</source>
        <translation>В сбросе пока нет существ.</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Gods</source>
        <translation>Боги</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Существа</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Города</translation>
    </message>
    <message>
        <source>Fill your purse</source>
        <translation>Наполните казну</translation>
    </message>
    <message>
        <source>Pray to Apollo and hold trade routes.</source>
        <translation>Помолитесь Аполлону и займите торговые пути.</translation>
    </message>
    <message>
        <source>The richer city gets the god it wants, so gold is power. You have just 1, and an income of 2. Watch your rivals bid.</source>
        <translation>Кто богаче, тот и получает нужного бога, так что золото — это сила. У вас всего 1 золотой, а доход — 2. Посмотрите на ставки соперников.</translation>
    </message>
    <message>
        <source>You cannot outbid either of them. One god asks for nothing and has room for everyone. Find him.</source>
        <translation>Вам не перебить ни одну из ставок. Но один бог ничего не просит и принимает всех. Найдите его.</translation>
    </message>
    <message>
        <source>Under Apollo you do nothing else, but he gave you 1 gold. The first to reach him also adds a horn of plenty to an island, for good. Choose one.</source>
        <translation>С Аполлоном больше ничего делать нельзя, зато он дал вам 1 золотой. А первый, кто к нему пришёл, навсегда добавляет острову рог изобилия. Выберите остров.</translation>
    </message>
    <message>
        <source>A horn pays whoever owns the island. Choose one of yours.</source>
        <translation>Рог приносит доход владельцу острова. Выберите свой.</translation>
    </message>
    <message>
        <source>You acted last, so you offer first, with 5 gold. Fleets can earn gold too. Bid for the god of fleets, and keep at least 1 to sail with.</source>
        <translation>Вы ходили последним, поэтому ставку делаете первым; у вас 5 золотых. Флотилии тоже приносят доход. Сделайте подношение богу флотилий и оставьте хотя бы 1 на плавание.</translation>
    </message>
    <message>
        <source>You would have Poseidon, and no gold left to sail with.</source>
        <translation>Посейдон будет ваш, но на плавание золота не останется.</translation>
    </message>
    <message>
        <source>That god has no fleets. Each god&apos;s card says what he gives.</source>
        <translation>Этот бог не даёт флотилий. Что даёт каждый, написано на его карточке.</translation>
    </message>
    <message>
        <source>A trade route is a dotted ring with a horn, and pays 1 a cycle to the fleet on it. An empty one lies off your own shore. Recruit your free fleet there.</source>
        <translation>Торговый путь — это пунктирный круг с рогом: флотилия на нём приносит 1 золотой за раунд. Один свободный лежит у вашего берега. Наймите туда бесплатную флотилию.</translation>
    </message>
    <message>
        <source>That is no trade route. Look for the empty ring next to Amorgos.</source>
        <translation>Это не торговый путь. Ищите пустой круг рядом с Аморгосом.</translation>
    </message>
    <message>
        <source>One more route is free, at the top of the map. Sailing up to three steps costs 1 gold. Click your nearest fleet, then that route.</source>
        <translation>Свободен ещё один путь, вверху карты. Плавание длиной до трёх шагов стоит 1 золотой. Выберите ближайшую свою флотилию, а затем этот путь.</translation>
    </message>
    <message>
        <source>Take the fleet next to Delos to the empty ring at the top of the map.</source>
        <translation>Ведите флотилию от Делоса к пустому кругу вверху карты.</translation>
    </message>
    <message>
        <source>You have two steps left, but this is the place. Stop here.</source>
        <translation>Осталось ещё два шага, но вы уже на месте. Остановитесь.</translation>
    </message>
    <message>
        <source>A route pays only while your fleet stays on it.</source>
        <translation>Путь приносит доход, только пока на нём стоит ваша флотилия.</translation>
    </message>
    <message>
        <source>Your income has grown from 2 to 5. Gold that you do not spend is kept, so a quiet cycle now can win the auction that matters later.</source>
        <translation>Ваш доход вырос с 2 до 5. Непотраченное золото остаётся у вас, так что тихий раунд сейчас поможет выиграть важные торги потом.</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Напишите что-нибудь…</translation>
    </message>
    <message>
        <source>Let those not at the table hear me</source>
        <translation>Слышно и тем, кто не за столом</translation>
    </message>
    <message>
        <source>{name} (not at the table)</source>
        <translation>{name} (не за столом)</translation>
    </message>
    <message>
        <source>{action}: you pay {price} gold</source>
        <translation>{action} — за {price}&#xa0;зол.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Клавиша: {key}</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>No decision of this city was clearly worse than the best.</source>
        <translation>Ни одно решение этого города не было явно хуже лучшего.</translation>
    </message>
    <message>
        <source>Try it again from here</source>
        <translation>Переиграть отсюда</translation>
    </message>
    <message numerus="yes">
        <source>Better: %n point(s) more chance to win</source>
        <translation>
            <numerusform>Лучше: шанс победы выше на %n пункт</numerusform>
            <numerusform>Лучше: шанс победы выше на %n пункта</numerusform>
            <numerusform>Лучше: шанс победы выше на %n пунктов</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Переломы</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Посмотреть</translation>
    </message>
    <message>
        <source>The chances shifted only little by little.</source>
        <translation>Шансы менялись лишь понемногу.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Standard: 2, or 3 with two players</source>
        <translation>Как обычно: 2, а вдвоём — 3</translation>
    </message>
    <message>
        <source>Metropolises to win</source>
        <translation>Метрополий для победы</translation>
    </message>
    <message>
        <source>Open gold: everybody&apos;s gold is shown</source>
        <translation>Открытое золото: видна казна каждого</translation>
    </message>
    <message>
        <source>Ties go to the most metropolises, then to gold</source>
        <translation>При ничьей решают метрополии, затем золото</translation>
    </message>
    <message>
        <source>A metropolis must go on an empty site while its owner has one</source>
        <translation>Метрополию ставят на незастроенное место, пока такое есть</translation>
    </message>
    <message>
        <source>A free site first</source>
        <translation>Сначала свободное место</translation>
    </message>
    <message>
        <source>Ties by metropolises</source>
        <translation>Ничья по метрополиям</translation>
    </message>
    <message>
        <source>Two players: priests count once for both offers</source>
        <translation>Вдвоём: одна скидка жрецов на оба подношения</translation>
    </message>
    <message>
        <source>Priests count once</source>
        <translation>Жрецы считаются раз</translation>
    </message>
    <message>
        <source>Modules and rules…</source>
        <translation>Модули и правила…</translation>
    </message>
    <message>
        <source>More rules…</source>
        <translation>Ещё правила…</translation>
    </message>
    <message>
        <source>Creatures in the deck</source>
        <translation>Существа в колоде</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) left out</source>
        <translation>
            <numerusform>Убрано %n существо</numerusform>
            <numerusform>Убраны %n существа</numerusform>
            <numerusform>Убрано %n существ</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: {list}</source>
        <translation>Убраны: {list}</translation>
    </message>
    <message>
        <source>Shuffle the seats: starts are dealt at random</source>
        <translation>Перемешать места: старты по жребию</translation>
    </message>
    <message>
        <source>Table password</source>
        <translation>Пароль стола</translation>
    </message>
    <message>
        <source>Live, in one sitting</source>
        <translation>Вживую, за один вечер</translation>
    </message>
    <message>
        <source>Over days</source>
        <translation>По переписке, днями</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Время на ход</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Разрешить советы</translation>
    </message>
    <message>
        <source>Rated: the game counts in the standings</source>
        <translation>На рейтинг: партия учитывается в результатах</translation>
    </message>
    <message>
        <source>Only people play, with no hints. Resigning, walking out, or missing three deadlines in a row is a loss.</source>
        <translation>Играют только люди, без советов. Кто сдастся, бросит партию или пропустит три срока хода подряд, тот проиграет.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без ограничения</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n день</numerusform>
            <numerusform>%n дня</numerusform>
            <numerusform>%n дней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n час</numerusform>
            <numerusform>%n часа</numerusform>
            <numerusform>%n часов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n секунда</numerusform>
            <numerusform>%n секунды</numerusform>
            <numerusform>%n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>вчера</translation>
    </message>
    <message>
        <source>today</source>
        <translation>сегодня</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>завтра</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day}, {time}</translation>
    </message>
    <message>
        <source>by {when}</source>
        <translation>срок: {when}</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n минута</numerusform>
            <numerusform>%n минуты</numerusform>
            <numerusform>%n минут</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>{city} launches a fleet in {place}.</source>
        <translation>{city}: новая флотилия выходит в {place}.</translation>
    </message>
    <message>
        <source>{city} recruits a troop on {place}.</source>
        <translation>{city}: новый отряд на острове {place}.</translation>
    </message>
    <message>
        <source>{city} gains a priest.</source>
        <translation>{city}: новый жрец.</translation>
    </message>
    <message>
        <source>{city} gains a philosopher.</source>
        <translation>{city}: новый философ.</translation>
    </message>
    <message>
        <source>{city} collects {amount} gold.</source>
        <translation>{city}: доход — {amount}&#xa0;зол.</translation>
    </message>
    <message>
        <source>Apollo gives {city} {amount} gold.</source>
        <translation>{city}: Аполлон дарует {amount}&#xa0;зол.</translation>
    </message>
    <message>
        <source>The Fates bring {city} {amount} gold.</source>
        <translation>{city}: Мойры приносят {amount}&#xa0;зол.</translation>
    </message>
    <message>
        <source>The Griffon carries {amount} gold to {city}.</source>
        <translation>{city}: Грифон приносит {amount}&#xa0;зол.</translation>
    </message>
    <message>
        <source>{city} sails {units} to {place}.</source>
        <translation>{city}: плавание в {place} ({units}).</translation>
    </message>
    <message>
        <source>{city} marches {units} from {origin} to {place}.</source>
        <translation>{city}: поход с острова {origin} на {place} ({units}).</translation>
    </message>
    <message>
        <source>{city} flies {units} from {origin} to {place}.</source>
        <translation>{city}: Пегас переносит {units} с острова {origin} на {place}.</translation>
    </message>
    <message>
        <source>The Siren calls a fleet of {city} to {place}.</source>
        <translation>{city}: на зов Сирены флотилия приходит в {place}.</translation>
    </message>
    <message>
        <source>Polyphemus drives {units} of {city} to {place}.</source>
        <translation>{city}: Полифем отгоняет корабли в {place} ({units}).</translation>
    </message>
    <message>
        <source>Four philosophers of {city} plan a metropolis.</source>
        <translation>{city}: четыре философа замышляют метрополию.</translation>
    </message>
    <message>
        <source>The Siren lures a fleet of {city} from {place}.</source>
        <translation>{city}: заслушавшись Сирену, флотилия покидает {place}.</translation>
    </message>
    <message>
        <source>The Harpy carries off a troop of {city} from {place}.</source>
        <translation>{city}: Гарпия уносит отряд с острова {place}.</translation>
    </message>
    <message>
        <source>{city} sells a {piece} to the Sphinx for {price} gold.</source>
        <translation>{city}: Сфинкс покупает {piece} за {price} золотых.</translation>
    </message>
    <message>
        <source>The Kraken sinks {units} of {city}.</source>
        <translation>{city}: Кракен топит корабли ({units}).</translation>
    </message>
    <message>
        <source>Polyphemus sinks {units} of {city}.</source>
        <translation>{city}: Полифем топит корабли ({units}).</translation>
    </message>
    <message>
        <source>{city} gives up its {building} on {place}.</source>
        <translation>{city}: {building} на острове {place} идёт в обмен на метрополию.</translation>
    </message>
    <message>
        <source>The Giant destroys a {building} on {place}.</source>
        <translation>Гигант разрушает {building} на острове {place}.</translation>
    </message>
    <message>
        <source>{creature} leaves {place}.</source>
        <translation>{creature} покидает {place}.</translation>
    </message>
    <message>
        <source>{creature} falls in a clash of figures on {place}.</source>
        <translation>{creature} гибнет в столкновении существ на острове {place}.</translation>
    </message>
    <message>
        <source>{creature} is slain on {place}.</source>
        <translation>{creature} гибнет в битве за {place}.</translation>
    </message>
    <message>
        <source>{city} wins with its metropolises.</source>
        <translation>{city}: метрополии приносят победу.</translation>
    </message>
    <message>
        <source>{city} wins with the most metropolises.</source>
        <translation>{city}: победа по числу метрополий.</translation>
    </message>
    <message>
        <source>Several cities have enough metropolises; {city} wins as the richest.</source>
        <translation>Метрополий хватает нескольким городам; побеждает самый богатый — {city}.</translation>
    </message>
    <message>
        <source>Level on metropolises and gold, these cities share the win: {city}.</source>
        <translation>Метрополий и золота поровну, и победу делят: {city}.</translation>
    </message>
    <message>
        <source>{island} (metropolis)</source>
        <translation>{island} (метрополия)</translation>
    </message>
    <message>
        <source>The gods who listen: {list}.</source>
        <translation>Мольбам внемлют: {list}.</translation>
    </message>
    <message>
        <source>Income: {list}.</source>
        <translation>Доход: {list}.</translation>
    </message>
    <message>
        <source>{city} pays {amount} gold to the gods.</source>
        <translation>{city}: богам уплачено {amount}&#xa0;зол.</translation>
    </message>
    <message>
        <source>Paid to the gods: {list}.</source>
        <translation>Уплачено богам: {list}.</translation>
    </message>
    <message>
        <source>{city} has to show {amount} gold.</source>
        <translation>{city}: приходится показать казну — {amount}&#xa0;зол.</translation>
    </message>
    <message>
        <source>{city} prays to Apollo.</source>
        <translation>{city}: молитва Аполлону.</translation>
    </message>
    <message>
        <source>The Griffon takes {amount} gold from {city}.</source>
        <translation>Грифон уносит золото города {city}: {amount}.</translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god} with its second marker, and moves its first.</source>
        <translation>{city}: {god}, ставка {amount} вторым маркером; первый маркер уходит к другому богу.</translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god}.</source>
        <translation>{city}: {god}, ставка {amount}.</translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god}, outbidding {rival}.</source>
        <translation>{city}: {god}, ставка {amount}. Город {rival} уступает.</translation>
    </message>
    <message>
        <source>{city} takes {island} from {rival}.</source>
        <translation>{city}: остров {island} отнят у города {rival}.</translation>
    </message>
    <message>
        <source>{city} has lost its last island and is out.</source>
        <translation>Город {city} теряет последний остров и выбывает.</translation>
    </message>
    <message>
        <source>The {building} on {place} is pulled down to clear the site.</source>
        <translation>На острове {place} расчищают место и сносят: {building}.</translation>
    </message>
    <message>
        <source>{city} wins, since no rival is left in the game.</source>
        <translation>Соперников в партии не осталось: побеждает город {city}.</translation>
    </message>
    <message>
        <source>{city} takes a {piece} from {rival}.</source>
        <translation>Город {city} похищает {piece} у города {rival}.</translation>
    </message>
    <message>
        <source>{city} claims {place}.</source>
        <translation>{city}: занят остров {place}.</translation>
    </message>
    <message>
        <source>{city} adds prosperity to {place}.</source>
        <translation>{city}: маркер процветания на острове {place}.</translation>
    </message>
    <message>
        <source>{city} builds a {building} on {place}.</source>
        <translation>{city}: на острове {place} строится {building}.</translation>
    </message>
    <message>
        <source>The Cyclops turns a {old} on {place} into a {new}.</source>
        <translation>Циклоп перестраивает {old} на острове {place} в {new}.</translation>
    </message>
    <message>
        <source>Given up for a metropolis: {list}.</source>
        <translation>Отдано ради метрополии: {list}.</translation>
    </message>
    <message>
        <source>{city} founds a metropolis on {place}!</source>
        <translation>{city}: на острове {place} основана метрополия!</translation>
    </message>
    <message>
        <source>{city} has no island left for another metropolis.</source>
        <translation>{city}: для новой метрополии не осталось острова.</translation>
    </message>
    <message>
        <source>{city} brings {units} against {rival}, to fight for {place}.</source>
        <translation>Битва за {place}: в атаке — {city} ({units}), в обороне — {rival}.</translation>
    </message>
    <message>
        <source>{attack} against {defence}: both sides take a loss.</source>
        <translation>{attack} против {defence}: потери несут обе стороны.</translation>
    </message>
    <message>
        <source>{attack} against {defence}: {city} takes a loss.</source>
        <translation>{attack} против {defence}: потери несёт одна сторона — {city}.</translation>
    </message>
    <message>
        <source>{city} retreats with {units} to {place}.</source>
        <translation>{city}: отступление ({units}), курс на {place}.</translation>
    </message>
    <message>
        <source>The battle for {place} leaves it to nobody.</source>
        <translation>В битве за {place} не выстоял никто.</translation>
    </message>
    <message>
        <source>{city} wins the battle for {place}.</source>
        <translation>{city}: победа в битве за {place}.</translation>
    </message>
    <message>
        <source>{city} holds {place} after the battle.</source>
        <translation>{city}: атака на {place} отбита.</translation>
    </message>
    <message>
        <source>{city} has Zeus swap a creature: {creature} appears.</source>
        <translation>{city}: Зевс меняет существо, появляется {creature}.</translation>
    </message>
    <message>
        <source>{city} has Zeus swap {count} creatures. The last to appear: {last}.</source>
        <translation>{city}: Зевс меняет существ, замен: {count}. Последняя карта: {last}.</translation>
    </message>
    <message>
        <source>A creature appears: {creature}.</source>
        <translation>Появляется существо: {creature}.</translation>
    </message>
    <message>
        <source>Creatures appear: {list}.</source>
        <translation>Появляются существа: {list}.</translation>
    </message>
    <message>
        <source>The discarded creatures are shuffled into the deck.</source>
        <translation>Существа из сброса замешаны в колоду.</translation>
    </message>
    <message>
        <source>{city} pays {amount} gold to call a creature: {creature}.</source>
        <translation>{city}: за {amount}&#xa0;зол. призвано существо — {creature}.</translation>
    </message>
    <message>
        <source>The Chimera takes another shape: {creature}.</source>
        <translation>Химера принимает новый облик: {creature}.</translation>
    </message>
    <message>
        <source>{city} lets the creature go unused.</source>
        <translation>{city}: существо уходит без дела.</translation>
    </message>
    <message>
        <source>{creature} now stands on {place}.</source>
        <translation>{creature} теперь на острове {place}.</translation>
    </message>
    <message>
        <source>The Kraken rises in {place}.</source>
        <translation>Из пучины в {place} поднимается Кракен.</translation>
    </message>
    <message>
        <source>The Kraken moves on to {place}.</source>
        <translation>Кракен уплывает в {place}.</translation>
    </message>
    <message>
        <source>it gives you the metropolises that win</source>
        <translation>так у вас хватит метрополий для победы</translation>
    </message>
    <message>
        <source>{rival} could win otherwise</source>
        <translation>иначе может победить город {rival}</translation>
    </message>
    <message>
        <source>it leads to a metropolis this turn</source>
        <translation>это даст метрополию уже в этот ход</translation>
    </message>
    <message>
        <source>it brings a metropolis closer</source>
        <translation>это приблизит вас к метрополии</translation>
    </message>
    <message>
        <source>{god} is worth the most to you at that price</source>
        <translation>за такую цену вам полезнее всего {god}</translation>
    </message>
    <message>
        <source>it keeps {god} from {rival}</source>
        <translation>так {god} не поможет городу {rival}</translation>
    </message>
    <message>
        <source>your gold will buy more later</source>
        <translation>позже золото принесёт больше пользы</translation>
    </message>
    <message>
        <source>the richest of the leaders wins</source>
        <translation>из лидеров побеждает самый богатый</translation>
    </message>
    <message>
        <source>it brings you more gold</source>
        <translation>это принесёт больше золота</translation>
    </message>
    <message>
        <source>it leads to taking {island}</source>
        <translation>это поможет взять {island}</translation>
    </message>
    <message>
        <source>it puts your fleets where your troops need them</source>
        <translation>флотилии встанут там, где они нужны отрядам</translation>
    </message>
    <message>
        <source>it makes {island} safer</source>
        <translation>это обезопасит {island}</translation>
    </message>
    <message>
        <source>it strengthens your forces</source>
        <translation>это усилит ваше войско</translation>
    </message>
    <message>
        <source>it makes later offerings or creatures cheaper</source>
        <translation>так подношения или существа станут дешевле</translation>
    </message>
    <message>
        <source>it sets {rival} back</source>
        <translation>это ослабит город {rival}</translation>
    </message>
    <message>
        <source>the next creature may serve you better</source>
        <translation>следующее существо может оказаться полезнее</translation>
    </message>
    <message>
        <source>you win this battle {percent} times in 100</source>
        <translation>ваш шанс выиграть эту битву — {percent} из 100</translation>
    </message>
    <message>
        <source>you win this battle only {percent} times in 100</source>
        <translation>ваш шанс выиграть эту битву — лишь {percent} из 100</translation>
    </message>
    <message>
        <source>retreating would cost more than fighting on</source>
        <translation>отступление обойдётся дороже битвы</translation>
    </message>
    <message>
        <source>it costs you the least</source>
        <translation>так вы потеряете меньше всего</translation>
    </message>
    <message>
        <source>nothing else is worth doing</source>
        <translation>ничего полезного больше не сделать</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>другого выбора нет</translation>
    </message>
    <message>
        <source>it leads to the metropolises that win, whatever the dice</source>
        <translation>это ведёт к победным метрополиям при любых бросках</translation>
    </message>
    <message>
        <source>it leads to the metropolises that win, {chance} times in 100</source>
        <translation>это ведёт к победным метрополиям: ваш шанс — {chance} из 100</translation>
    </message>
    <message>
        <source>{rival} could otherwise win with {god} and {gold} gold, by a fourth philosopher</source>
        <translation>иначе город {rival} может победить, получив четвёртого философа (бог: {god}, золото: {gold})</translation>
    </message>
    <message>
        <source>{rival} could otherwise win with {god} and {gold} gold, by a set of buildings</source>
        <translation>иначе город {rival} может победить, собрав все здания (бог: {god}, золото: {gold})</translation>
    </message>
    <message>
        <source>{rival} could otherwise win with {god} and {gold} gold, by taking {island}</source>
        <translation>иначе город {rival} может победить, захватив остров {island} (бог: {god}, золото: {gold})</translation>
    </message>
    <message>
        <source>{rival} could win with {god}, but you would move first and can hinder that</source>
        <translation>город {rival} может победить (бог: {god}), но вы сходите раньше и сможете помешать</translation>
    </message>
    <message>
        <source>it leads to a landing on {island} that you win {chance} times in 100</source>
        <translation>это ведёт к высадке на остров {island}: ваш шанс — {chance} из 100</translation>
    </message>
    <message>
        <source>it leads to taking the metropolis on {island}, {chance} times in 100</source>
        <translation>это ведёт к захвату метрополии на острове {island}: ваш шанс — {chance} из 100</translation>
    </message>
    <message>
        <source>it leads to a sea battle with {rival} that you win {chance} times in 100</source>
        <translation>это ведёт к морскому бою с городом {rival}: ваш шанс — {chance} из 100</translation>
    </message>
    <message>
        <source>it cuts the chance of the strongest march on {island}, by {rival}, from {before} to {chance} in 100</source>
        <translation>шанс сильнейшего похода на остров {island} (город {rival}) падает с {before} до {chance} из 100</translation>
    </message>
    <message>
        <source>your troops can then march to {island}</source>
        <translation>тогда ваши отряды смогут дойти до острова {island}</translation>
    </message>
    <message>
        <source>you then have {count} of the four philosophers that found a metropolis</source>
        <translation>тогда у вас будет {count} из четырёх философов, нужных для метрополии</translation>
    </message>
    <message>
        <source>you then have {count} of the four kinds of building that found a metropolis</source>
        <translation>тогда у вас будет {count} из четырёх видов зданий, нужных для метрополии</translation>
    </message>
    <message>
        <source>your income then rises from {before} to {gold} gold a cycle</source>
        <translation>тогда ваш доход за раунд вырастет с {before} до {gold}</translation>
    </message>
    <message>
        <source>your priests then take up to {count} gold off each offering</source>
        <translation>тогда жрецы будут снижать цену каждого подношения на величину до {count}</translation>
    </message>
    <message>
        <source>you end up {gold} gold richer</source>
        <translation>золота у вас станет больше на {gold}</translation>
    </message>
    <message>
        <source>you can then take half the gold of {rival}</source>
        <translation>тогда вы сможете забрать половину золота у города {rival}</translation>
    </message>
    <message>
        <source>{rival} then has fewer fleets</source>
        <translation>тогда у города {rival} станет меньше флотилий</translation>
    </message>
    <message>
        <source>{rival} then loses a troop</source>
        <translation>тогда город {rival} потеряет отряд</translation>
    </message>
    <message>
        <source>the {building} on {island} is then destroyed</source>
        <translation>тогда на острове {island} будет разрушено здание: {building}</translation>
    </message>
    <message>
        <source>{creature} then stands on {island} until your turn in the next cycle</source>
        <translation>тогда {creature} будет стоять на острове {island} до вашего хода в следующем раунде</translation>
    </message>
    <message>
        <source>the two figures on {island} then destroy each other</source>
        <translation>тогда две фигуры на острове {island} уничтожат друг друга</translation>
    </message>
    <message>
        <source>a port adds 1 to your fleets when they defend the waters off {island}</source>
        <translation>порт даёт +1 вашим флотилиям при защите вод у острова {island}</translation>
    </message>
    <message>
        <source>a fortress adds 1 to your troops when they defend {island}</source>
        <translation>крепость даёт +1 вашим отрядам при защите острова {island}</translation>
    </message>
    <message>
        <source>a temple takes 1 off a creature&apos;s price in each cycle</source>
        <translation>храм раз в раунд снижает цену существа на 1</translation>
    </message>
    <message>
        <source>your troops on {island} then number {count}</source>
        <translation>тогда число ваших отрядов на острове {island} составит {count}</translation>
    </message>
    <message>
        <source>a fleet off {island} keeps that space out of any rival&apos;s chain</source>
        <translation>флотилия у острова {island} не даст соперникам провести цепь через эту клетку</translation>
    </message>
    <message>
        <source>your fleets on that space then number {count}</source>
        <translation>тогда число ваших флотилий на этой клетке составит {count}</translation>
    </message>
    <message>
        <source>no rival can then buy this card from the track: {creature}</source>
        <translation>тогда соперники не смогут купить эту карту из ряда: {creature}</translation>
    </message>
    <message>
        <source>a swap turns up {creature} 1 time in {count}</source>
        <translation>при замене с шансом 1 из {count} выйдет {creature}</translation>
    </message>
    <message>
        <source>no rival&apos;s troops can march there now</source>
        <translation>сейчас туда не могут дойти отряды ни одного соперника</translation>
    </message>
    <message>
        <source>no rival&apos;s troops can march there now, while {rival} can land {count} on {island}</source>
        <translation>сейчас туда не могут дойти отряды соперников, а на остров {island} город {rival} может высадить отрядов: {count}</translation>
    </message>
    <message>
        <source>the strongest march there, of {count} from {rival}, wins {chance} times in 100</source>
        <translation>шанс сильнейшего похода туда (город {rival}, отрядов: {count}) — {chance} из 100</translation>
    </message>
    <message>
        <source>you have another {building}</source>
        <translation>у вас есть ещё одно такое здание: {building}</translation>
    </message>
    <message>
        <source>it costs nothing, and gives you {gold} gold and a prosperity for an island</source>
        <translation>это бесплатно и даёт вам золото ({gold}) и маркер процветания для острова</translation>
    </message>
    <message>
        <source>it gives you {gold} gold, and any other god takes an offer of {amount} or more</source>
        <translation>это даёт вам золото ({gold}), а любому другому богу нужно предложить не меньше {amount}</translation>
    </message>
    <message>
        <source>you then keep {gold} gold for the offerings to come</source>
        <translation>тогда для будущих подношений у вас останется золота: {gold}</translation>
    </message>
    <message>
        <source>you have no gold left</source>
        <translation>у вас не осталось золота</translation>
    </message>
    <message>
        <source>you still win this battle {percent} times in 100, and never by retreating</source>
        <translation>ваш шанс выиграть эту битву всё же {percent} из 100, а при отступлении его нет</translation>
    </message>
    <message>
        <source>{advice}, because {reason}.</source>
        <translation>{advice}, потому что {reason}.</translation>
    </message>
    <message>
        <source>{advice}. The plan is {steps}, because {reason}.</source>
        <translation>{advice}. План: {steps}, потому что {reason}.</translation>
    </message>
    <message>
        <source>{advice}, because {reason}. Then: {steps}.</source>
        <translation>{advice}, потому что {reason}. Затем: {steps}.</translation>
    </message>
    <message>
        <source>{hint} It is worth an offer of up to {limit}.</source>
        <translation>{hint} Стоит предлагать до {limit}.</translation>
    </message>
    <message>
        <source>Pray to Apollo this cycle</source>
        <translation>Помолитесь в этом раунде Аполлону</translation>
    </message>
    <message>
        <source>Recruit a {piece}: {place}</source>
        <translation>Нанять {piece} ({place})</translation>
    </message>
    <message>
        <source>Recruit a {piece}</source>
        <translation>Нанять {piece}</translation>
    </message>
    <message>
        <source>Build a {building} on {place}</source>
        <translation>Построить {building} на острове {place}</translation>
    </message>
    <message>
        <source>Move {units} from {origin} to {place}</source>
        <translation>Переместить силы ({units}): {origin} → {place}</translation>
    </message>
    <message>
        <source>Call this creature: {creature}</source>
        <translation>Призвать существо: {creature}</translation>
    </message>
    <message>
        <source>Swap this creature: {creature}</source>
        <translation>Заменить существо: {creature}</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Завершить ход</translation>
    </message>
    <message>
        <source>Retreat to {place}</source>
        <translation>Отступить: {place}</translation>
    </message>
    <message>
        <source>Choose {place}</source>
        <translation>Выбрать: {place}</translation>
    </message>
    <message>
        <source>Choose the {building} on {place}</source>
        <translation>Выбрать {building} на острове {place}</translation>
    </message>
    <message>
        <source>Turn the {old} on {place} into a {new}</source>
        <translation>Перестроить {old} на острове {place} в {new}</translation>
    </message>
    <message>
        <source>Push the fleets from {origin} to {place}</source>
        <translation>Отогнать флотилии: {origin} → {place}</translation>
    </message>
    <message>
        <source>Take your income</source>
        <translation>Получить доход</translation>
    </message>
    <message>
        <source>Fleets · ports · sailing</source>
        <translation>Флотилии · порты · плавание</translation>
    </message>
    <message>
        <source>Troops · fortresses · marching</source>
        <translation>Отряды · крепости · походы</translation>
    </message>
    <message>
        <source>Priests · temples · creature swap</source>
        <translation>Жрецы · храмы · замена существ</translation>
    </message>
    <message>
        <source>Philosophers · universities</source>
        <translation>Философы · университеты</translation>
    </message>
    <message>
        <source>Free · gold, and prosperity for the first</source>
        <translation>Даром · золото, а первому и процветание</translation>
    </message>
    <message>
        <source>Recruit fleets (free, then {second}, {third} and {fourth} gold), build ports for {building}, and sail up to three steps for {special}.</source>
        <translation>Нанимайте флотилии (бесплатно, затем за {second}, {third} и {fourth} золотых), стройте порты за {building} и плывите до трёх шагов за {special}.</translation>
    </message>
    <message>
        <source>Recruit troops (free, then {second}, {third} and {fourth} gold), build fortresses for {building}, and march along a chain of your fleets for {special}.</source>
        <translation>Нанимайте отряды (бесплатно, затем за {second}, {third} и {fourth} золотых), стройте крепости за {building} и ходите в походы по цепочке своих флотилий за {special}.</translation>
    </message>
    <message>
        <source>Gain a priest and buy a second for {second} gold, build temples for {building}, and swap a creature on the track for {special}.</source>
        <translation>Получите жреца и наймите второго за {second} золотых, стройте храмы за {building} и заменяйте существ в ряду за {special}.</translation>
    </message>
    <message>
        <source>Gain a philosopher and buy a second for {second} gold, and build universities for {building}.</source>
        <translation>Получите философа и наймите второго за {second} золотых, стройте университеты за {building}.</translation>
    </message>
    <message>
        <source>Costs nothing and gives {gift} gold, or {large_gift} if you own a single island. The first to arrive also adds prosperity to an island. You do nothing else that turn.</source>
        <translation>Не требует платы и даёт {gift} золотой, а если у вас всего один остров — {large_gift}. Пришедший первым ещё и кладёт на остров маркер процветания. Других действий в этот ход нет.</translation>
    </message>
    <message>
        <source>+1 when its owner defends a sea space next to this island.</source>
        <translation>+1, когда владелец обороняет клетку моря у этого острова.</translation>
    </message>
    <message>
        <source>+1 when its owner defends this island.</source>
        <translation>+1, когда владелец обороняет этот остров.</translation>
    </message>
    <message>
        <source>Takes 1 gold off a creature&apos;s price, once a cycle.</source>
        <translation>Раз в раунд снижает цену существа на 1 золотой.</translation>
    </message>
    <message>
        <source>Does nothing itself, but a metropolis needs one.</source>
        <translation>Сам ничего не даёт, но нужен для метрополии.</translation>
    </message>
    <message>
        <source>Turn a lone rival fleet into yours.</source>
        <translation>Переманивает одиночную флотилию.</translation>
    </message>
    <message>
        <source>Replace a rival&apos;s fleet that is alone on its space with one of yours.</source>
        <translation>Замените своей флотилией флотилию соперника, которая стоит на клетке одна.</translation>
    </message>
    <message>
        <source>Fly troops to any island.</source>
        <translation>Переносит отряды по воздуху.</translation>
    </message>
    <message>
        <source>Move troops from one of your islands to any island, with no chain of fleets.</source>
        <translation>Перенесите отряды со своего острова на любой другой без цепочки флотилий.</translation>
    </message>
    <message>
        <source>Destroy a building.</source>
        <translation>Разрушает здание.</translation>
    </message>
    <message>
        <source>Destroy any one building. A metropolis is safe from him.</source>
        <translation>Разрушьте любое здание. Метрополия ему не по силам.</translation>
    </message>
    <message>
        <source>Use a discarded creature.</source>
        <translation>Копирует существо из сброса.</translation>
    </message>
    <message>
        <source>Use a creature from the discard pile for free. The pile then returns to the deck.</source>
        <translation>Бесплатно примените существо из сброса. Затем сброс возвращается в колоду.</translation>
    </message>
    <message>
        <source>Change one of your buildings.</source>
        <translation>Меняет вид вашего здания.</translation>
    </message>
    <message>
        <source>Turn one of your buildings into a building of another kind.</source>
        <translation>Превратите одно из своих зданий в здание другого вида.</translation>
    </message>
    <message>
        <source>Sell pieces for {sale} gold each.</source>
        <translation>Скупает фигурки по {sale} золотых.</translation>
    </message>
    <message>
        <source>Sell any of your fleets, troops, priests and philosophers for {sale} gold each.</source>
        <translation>Продайте сколько угодно своих флотилий, отрядов, жрецов и философов по {sale} золотых.</translation>
    </message>
    <message>
        <source>Put it on any sea space, then move it for {step} gold a step. It sinks every fleet it meets, and blocks the space where it stops.</source>
        <translation>Поставьте его на любую клетку моря и ведите по {step} золотому за шаг. Он топит все флотилии на пути и перекрывает клетку, где остановится.</translation>
    </message>
    <message>
        <source>Guards an island as {strength} troops.</source>
        <translation>Защищает остров как {strength} отряда.</translation>
    </message>
    <message>
        <source>Defends an island as {strength} troops would. He never retreats, and falls last.</source>
        <translation>Обороняет остров как {strength} отряда. Никогда не отступает и гибнет последним.</translation>
    </message>
    <message>
        <source>Ten steps for your fleets.</source>
        <translation>Десять шагов для флотилий.</translation>
    </message>
    <message>
        <source>Take up to ten steps at sea, shared among your fleets. They may start battles.</source>
        <translation>Сделайте до десяти шагов по морю, распределив их между своими флотилиями. Можно вступать в битвы.</translation>
    </message>
    <message>
        <source>Remove a rival&apos;s troop.</source>
        <translation>Уносит отряд соперника.</translation>
    </message>
    <message>
        <source>Remove one rival troop from any island.</source>
        <translation>Уберите один отряд соперника с любого острова.</translation>
    </message>
    <message>
        <source>Take half a rival&apos;s gold.</source>
        <translation>Отнимает половину золота.</translation>
    </message>
    <message>
        <source>A rival shows their gold to everyone, and you take half of it, rounded down.</source>
        <translation>Соперник показывает всем своё золото, и вы забираете половину с округлением вниз.</translation>
    </message>
    <message>
        <source>Collect your income a second time this cycle.</source>
        <translation>Получите доход второй раз за этот раунд.</translation>
    </message>
    <message>
        <source>Steal a philosopher.</source>
        <translation>Похищает философа.</translation>
    </message>
    <message>
        <source>Take a philosopher from a rival.</source>
        <translation>Заберите философа у соперника.</translation>
    </message>
    <message>
        <source>Steal a priest.</source>
        <translation>Похищает жреца.</translation>
    </message>
    <message>
        <source>Take a priest from a rival.</source>
        <translation>Заберите жреца у соперника.</translation>
    </message>
    <message>
        <source>Sinks every fleet it meets.</source>
        <translation>Топит все флотилии на пути.</translation>
    </message>
    <message>
        <source>Wards off Giant, Harpy, Pegasus.</source>
        <translation>Отгоняет Гиганта, Гарпию, Пегаса.</translation>
    </message>
    <message>
        <source>Protects an island from the Giant, the Harpy and a rival&apos;s Pegasus.</source>
        <translation>Защищает остров от Гиганта, Гарпии и чужого Пегаса.</translation>
    </message>
    <message>
        <source>No troop can leave an island.</source>
        <translation>Не выпускает отряды с острова.</translation>
    </message>
    <message>
        <source>No troop can leave her island, not even to retreat. Troops may still arrive.</source>
        <translation>Отряды не могут покинуть её остров, даже отступая. Прибывать на него можно.</translation>
    </message>
    <message>
        <source>Drives fleets from an island.</source>
        <translation>Гонит флотилии от острова.</translation>
    </message>
    <message>
        <source>Pushes every fleet away from an island and lets none come near. Fleets with nowhere to go sink.</source>
        <translation>Отгоняет от острова все флотилии и не подпускает новые. Те, кому некуда уйти, тонут.</translation>
    </message>
    <message>
        <source>Sparta</source>
        <translation>Спарта</translation>
    </message>
    <message>
        <source>Athens</source>
        <translation>Афины</translation>
    </message>
    <message>
        <source>Corinth</source>
        <translation>Коринф</translation>
    </message>
    <message>
        <source>Thebes</source>
        <translation>Фивы</translation>
    </message>
    <message>
        <source>Argos</source>
        <translation>Аргос</translation>
    </message>
    <message>
        <source>Poseidon</source>
        <translation>Посейдон</translation>
    </message>
    <message>
        <source>Ares</source>
        <translation>Арес</translation>
    </message>
    <message>
        <source>Zeus</source>
        <translation>Зевс</translation>
    </message>
    <message>
        <source>Athena</source>
        <translation>Афина</translation>
    </message>
    <message>
        <source>Apollo</source>
        <translation>Аполлон</translation>
    </message>
    <message>
        <source>port</source>
        <translation>порт</translation>
    </message>
    <message>
        <source>fortress</source>
        <translation>крепость</translation>
    </message>
    <message>
        <source>temple</source>
        <translation>храм</translation>
    </message>
    <message>
        <source>university</source>
        <translation>университет</translation>
    </message>
    <message>
        <source>fleet</source>
        <translation>флотилию</translation>
    </message>
    <message>
        <source>troop</source>
        <translation>отряд</translation>
    </message>
    <message>
        <source>priest</source>
        <translation>жреца</translation>
    </message>
    <message>
        <source>philosopher</source>
        <translation>философа</translation>
    </message>
    <message>
        <source>Siren</source>
        <translation>Сирена</translation>
    </message>
    <message>
        <source>Pegasus</source>
        <translation>Пегас</translation>
    </message>
    <message>
        <source>Giant</source>
        <translation>Гигант</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>Химера</translation>
    </message>
    <message>
        <source>Cyclops</source>
        <translation>Циклоп</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Сфинкс</translation>
    </message>
    <message>
        <source>Sylph</source>
        <translation>Сильфида</translation>
    </message>
    <message>
        <source>Harpy</source>
        <translation>Гарпия</translation>
    </message>
    <message>
        <source>Griffon</source>
        <translation>Грифон</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>Мойры</translation>
    </message>
    <message>
        <source>Satyr</source>
        <translation>Сатир</translation>
    </message>
    <message>
        <source>Dryad</source>
        <translation>Дриада</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>Кракен</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>Минотавр</translation>
    </message>
    <message>
        <source>Chiron</source>
        <translation>Хирон</translation>
    </message>
    <message>
        <source>Medusa</source>
        <translation>Медуза</translation>
    </message>
    <message>
        <source>Polyphemus</source>
        <translation>Полифем</translation>
    </message>
    <message>
        <source>random bot</source>
        <translation>случайный бот</translation>
    </message>
    <message>
        <source>easy bot</source>
        <translation>лёгкий бот</translation>
    </message>
    <message>
        <source>normal bot</source>
        <translation>средний бот</translation>
    </message>
    <message>
        <source>hard bot</source>
        <translation>сильный бот</translation>
    </message>
    <message>
        <source>master bot</source>
        <translation>бот-мастер</translation>
    </message>
    <message>
        <source>Amorgos</source>
        <translation>Аморгос</translation>
    </message>
    <message>
        <source>Andros</source>
        <translation>Андрос</translation>
    </message>
    <message>
        <source>Delos</source>
        <translation>Делос</translation>
    </message>
    <message>
        <source>Ios</source>
        <translation>Иос</translation>
    </message>
    <message>
        <source>Kea</source>
        <translation>Кеа</translation>
    </message>
    <message>
        <source>Keros</source>
        <translation>Керос</translation>
    </message>
    <message>
        <source>Milos</source>
        <translation>Милос</translation>
    </message>
    <message>
        <source>Mykonos</source>
        <translation>Миконос</translation>
    </message>
    <message>
        <source>Naxos</source>
        <translation>Наксос</translation>
    </message>
    <message>
        <source>Paros</source>
        <translation>Парос</translation>
    </message>
    <message>
        <source>Serifos</source>
        <translation>Серифос</translation>
    </message>
    <message>
        <source>Syros</source>
        <translation>Сирос</translation>
    </message>
    <message>
        <source>Thera</source>
        <translation>Санторин</translation>
    </message>
    <message>
        <source>Tinos</source>
        <translation>Тинос</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Расстановка</translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n отряд</numerusform>
            <numerusform>%n отряда</numerusform>
            <numerusform>%n отрядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fleet(s)</source>
        <translation>
            <numerusform>%n флотилия</numerusform>
            <numerusform>%n флотилии</numerusform>
            <numerusform>%n флотилий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fortress(es)</source>
        <translation>
            <numerusform>%n крепость</numerusform>
            <numerusform>%n крепости</numerusform>
            <numerusform>%n крепостей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port(s)</source>
        <translation>
            <numerusform>%n порт</numerusform>
            <numerusform>%n порта</numerusform>
            <numerusform>%n портов</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>That is not one of the choices now.</source>
        <translation>Сейчас так сделать нельзя.</translation>
    </message>
    <message>
        <source>You cannot pay {price} gold.</source>
        <translation>Не хватает золота: нужно {price}.</translation>
    </message>
    <message>
        <source>This god is closed this cycle.</source>
        <translation>В этом раунде этот бог недоступен.</translation>
    </message>
    <message>
        <source>You were just outbid here, so you must choose another god.</source>
        <translation>Здесь вашу ставку только что перебили: выберите другого бога.</translation>
    </message>
    <message>
        <source>The offer must be at least {lowest}.</source>
        <translation>Подношение должно быть не меньше {lowest}.</translation>
    </message>
    <message>
        <source>You have recruited all you may this turn.</source>
        <translation>В этот ход нанимать больше нельзя.</translation>
    </message>
    <message>
        <source>All the pieces of that kind are on the board already.</source>
        <translation>Все такие фишки уже на поле.</translation>
    </message>
    <message>
        <source>That island is not yours.</source>
        <translation>Это не ваш остров.</translation>
    </message>
    <message>
        <source>There is no free plot.</source>
        <translation>Нет свободного участка.</translation>
    </message>
    <message>
        <source>A new fleet must be next to an island of yours.</source>
        <translation>Новую флотилию можно поставить только у своего острова.</translation>
    </message>
    <message>
        <source>A rival&apos;s fleets are there.</source>
        <translation>Там флотилии соперника.</translation>
    </message>
    <message>
        <source>The Kraken is there.</source>
        <translation>Там Кракен.</translation>
    </message>
    <message>
        <source>Polyphemus keeps fleets away from here.</source>
        <translation>Полифем не подпускает сюда флотилии.</translation>
    </message>
    <message>
        <source>Medusa lets no troop leave.</source>
        <translation>Медуза не выпускает отряды.</translation>
    </message>
    <message>
        <source>Chiron guards that island.</source>
        <translation>Этот остров оберегает Хирон.</translation>
    </message>
    <message>
        <source>You do not have enough pieces there.</source>
        <translation>У вас там не хватает фигурок.</translation>
    </message>
    <message>
        <source>That is too far to sail.</source>
        <translation>Так далеко не доплыть.</translation>
    </message>
    <message>
        <source>No chain of your fleets joins those islands.</source>
        <translation>Эти острова не соединены цепочкой ваших флотилий.</translation>
    </message>
    <message>
        <source>You may land on a player&apos;s last island only if that would win the game.</source>
        <translation>Высадиться на последний остров игрока можно, только если это принесёт вам победу.</translation>
    </message>
    <message>
        <source>That creature is not on the track.</source>
        <translation>Этого существа нет в ряду.</translation>
    </message>
    <message>
        <source>The metropolis must go on an island whose site is empty.</source>
        <translation>Метрополию нужно основать на острове, где её место свободно.</translation>
    </message>
    <message>
        <source>The server did not understand that: {detail}</source>
        <translation>Сервер не понял запрос: {detail}</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>Слишком много запросов сразу. Немного подождите.</translation>
    </message>
    <message>
        <source>The connection is down, so that was not sent.</source>
        <translation>Не отправлено: нет связи.</translation>
    </message>
    <message>
        <source>That needs a newer server, one with: {features}</source>
        <translation>Для этого нужен более новый сервер, с поддержкой: {features}</translation>
    </message>
    <message>
        <source>The server failed to do that. Nothing was lost.</source>
        <translation>Серверу не удалось это сделать. Ничего не потеряно.</translation>
    </message>
    <message>
        <source>A name has 1 to {limit} characters, on one line.</source>
        <translation>Имя — это одна строка; число символов — от 1 до {limit}.</translation>
    </message>
    <message>
        <source>A chat message has 1 to {limit} characters, on one line.</source>
        <translation>Сообщение — это одна строка; число символов — от 1 до {limit}.</translation>
    </message>
    <message>
        <source>The server has no bot of that level.</source>
        <translation>На сервере нет бота такого уровня.</translation>
    </message>
    <message>
        <source>The server cannot use that save: {detail}</source>
        <translation>Серверу не подходит это сохранение: {detail}</translation>
    </message>
    <message>
        <source>That game has {players} seats.</source>
        <translation>Мест в этой партии: {players}.</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>Эта партия открыта в другом окне.</translation>
    </message>
    <message>
        <source>Another table has that name. Choose a different one.</source>
        <translation>Стол с таким названием уже есть. Выберите другое.</translation>
    </message>
    <message>
        <source>No more tables can be opened here. Join one, or try later.</source>
        <translation>Здесь больше нельзя открыть стол. Сядьте за один из открытых или попробуйте позже.</translation>
    </message>
    <message>
        <source>That table is no longer there.</source>
        <translation>Этого стола больше нет.</translation>
    </message>
    <message>
        <source>That table has no room for more spectators.</source>
        <translation>За этим столом больше нет мест для зрителей.</translation>
    </message>
    <message>
        <source>That is not the table&apos;s password.</source>
        <translation>Неверный пароль стола.</translation>
    </message>
    <message>
        <source>Too many wrong passwords. Wait a minute and try again.</source>
        <translation>Слишком много неверных паролей. Подождите минуту и попробуйте снова.</translation>
    </message>
    <message>
        <source>The owner has removed you from that table. Try again in some minutes.</source>
        <translation>Хозяин удалил вас из-за этого стола. Попробуйте через несколько минут.</translation>
    </message>
    <message>
        <source>Join a table first.</source>
        <translation>Сначала сядьте за стол.</translation>
    </message>
    <message>
        <source>That is not allowed here.</source>
        <translation>Здесь это запрещено.</translation>
    </message>
    <message>
        <source>Only the table&apos;s owner can do that.</source>
        <translation>Это может сделать только хозяин стола.</translation>
    </message>
    <message>
        <source>Only a seated player can do that.</source>
        <translation>Это может сделать только игрок, занявший место.</translation>
    </message>
    <message>
        <source>The table has no such seat.</source>
        <translation>За столом нет такого места.</translation>
    </message>
    <message>
        <source>That person is no longer here.</source>
        <translation>Этого человека здесь больше нет.</translation>
    </message>
    <message>
        <source>Somebody has that seat.</source>
        <translation>Это место занято.</translation>
    </message>
    <message>
        <source>Somebody has that city.</source>
        <translation>Этот город занят.</translation>
    </message>
    <message>
        <source>Nobody who could give you that seat is here. Try again later.</source>
        <translation>Сейчас здесь нет никого, кто мог бы отдать вам это место. Попробуйте позже.</translation>
    </message>
    <message>
        <source>You were not given that seat.</source>
        <translation>Вам не отдали это место.</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>Партия уже началась.</translation>
    </message>
    <message>
        <source>The game has not begun.</source>
        <translation>Партия ещё не началась.</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>Партия ещё не окончена.</translation>
    </message>
    <message>
        <source>A resumed game keeps its seats and options.</source>
        <translation>В возобновлённой партии места и параметры не меняются.</translation>
    </message>
    <message>
        <source>Every seat needs a person or a bot.</source>
        <translation>На каждом месте должен быть человек или бот.</translation>
    </message>
    <message>
        <source>Not everybody is ready.</source>
        <translation>Не все готовы.</translation>
    </message>
    <message>
        <source>The game has moved on since.</source>
        <translation>Партия уже ушла вперёд.</translation>
    </message>
    <message>
        <source>A bot is playing that seat now.</source>
        <translation>На этом месте сейчас играет бот.</translation>
    </message>
    <message>
        <source>That can no longer be taken back.</source>
        <translation>Это уже нельзя отменить.</translation>
    </message>
    <message>
        <source>You resigned from this game.</source>
        <translation>Вы сдались в этой партии.</translation>
    </message>
    <message>
        <source>At this table a seat waits for its player until they miss a deadline.</source>
        <translation>За этим столом место ждёт своего игрока, пока тот не пропустит срок.</translation>
    </message>
    <message>
        <source>A rated table has only people, with one seat each.</source>
        <translation>За рейтинговым столом играют только люди, и у каждого одно место.</translation>
    </message>
    <message>
        <source>A game from a save cannot be rated.</source>
        <translation>Партия из сохранения не может быть рейтинговой.</translation>
    </message>
    <message>
        <source>In a rated game every seat stays with its player.</source>
        <translation>В рейтинговой партии все места закреплены за своими игроками.</translation>
    </message>
    <message>
        <source>Others have agreed to these terms, so they cannot be changed now.</source>
        <translation>Другие уже согласились на эти условия, поэтому изменить их нельзя.</translation>
    </message>
    <message>
        <source>That seat was a rival&apos;s in this game, and its gold is still a secret.</source>
        <translation>В этой партии это место занимал соперник, и золото на нём всё ещё тайна.</translation>
    </message>
    <message>
        <source>This game&apos;s table had a password. Type one for the new table.</source>
        <translation>У стола этой партии был пароль. Введите пароль для нового стола.</translation>
    </message>
    <message>
        <source>Only the host can open a table on that computer.</source>
        <translation>Открыть стол на том компьютере может только его хозяин.</translation>
    </message>
    <message>
        <source>Only those who have given the table&apos;s password can chat here.</source>
        <translation>Писать в этот чат могут только те, кто ввёл пароль стола.</translation>
    </message>
    <message>
        <source>That auction is over, so the orders were not given.</source>
        <translation>Эти торги уже закончились, поэтому распоряжения не приняты.</translation>
    </message>
    <message>
        <source>This table does not allow hints.</source>
        <translation>За этим столом советы запрещены.</translation>
    </message>
    <message>
        <source>The table is paused until the server can write to its disk again.</source>
        <translation>Игра приостановлена, пока сервер не сможет снова писать на диск.</translation>
    </message>
    <message>
        <source>{name} joins the table.</source>
        <translation>{name} присоединяется к столу.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} снова с нами.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} покидает стол.</translation>
    </message>
    <message>
        <source>{name} has lost the connection.</source>
        <translation>{name}: связь потеряна.</translation>
    </message>
    <message>
        <source>{name} was removed from the table.</source>
        <translation>Игрок {name} удалён из-за стола.</translation>
    </message>
    <message>
        <source>{name} now owns the table.</source>
        <translation>Теперь хозяин стола — {name}.</translation>
    </message>
    <message>
        <source>A bot now plays for {name}.</source>
        <translation>Игрока {name} теперь заменяет бот.</translation>
    </message>
    <message>
        <source>{name} takes the seat back from the bot.</source>
        <translation>{name} забирает своё место у бота.</translation>
    </message>
    <message>
        <source>{name} is given the seat of {previous}.</source>
        <translation>{name} получает место игрока {previous}.</translation>
    </message>
    <message>
        <source>Time is up for {name}: a bot plays the rest of the turn.</source>
        <translation>{name}: время вышло, ход доиграет бот.</translation>
    </message>
    <message>
        <source>{name} needs a newer Cyclades to join. The printed board with no modules would do.</source>
        <translation>{name}: чтобы войти, нужна более новая версия Cyclades. Подошло бы печатное поле без модулей.</translation>
    </message>
    <message>
        <source>{name} resigns, and a bot plays on.</source>
        <translation>{name}: игрок сдаётся, дальше играет бот.</translation>
    </message>
    <message>
        <source>{name} takes an action back.</source>
        <translation>{name} отменяет действие.</translation>
    </message>
    <message>
        <source>{name} resigns, and loses the game.</source>
        <translation>{name} сдаётся и проигрывает партию.</translation>
    </message>
    <message>
        <source>{name} has missed three deadlines in a row, and loses the game.</source>
        <translation>{name} пропускает три срока хода подряд и проигрывает партию.</translation>
    </message>
    <message>
        <source>{name} has abandoned the game, and loses it.</source>
        <translation>{name} бросает партию и проигрывает её.</translation>
    </message>
    <message>
        <source>A bot has moved for you. Deadlines missed in a row: {count}.</source>
        <translation>За вас сходил бот. Сроков пропущено подряд: {count}.</translation>
    </message>
    <message>
        <source>The server went back to a backup ({when}). Any later moves are undone.</source>
        <translation>Сервер восстановлен из резервной копии ({when}). Все более поздние ходы отменены.</translation>
    </message>
    <message>
        <source>The server has lost steps of this game that you had seen: {steps}. Your copy with them is kept under My games.</source>
        <translation>Сервер потерял шаги этой партии, которые вы уже видели: {steps}. Ваша копия с ними хранится в списке «Мои партии».</translation>
    </message>
    <message>
        <source>Meanwhile the host has played other people&apos;s seats, and could see their gold.</source>
        <translation>Тем временем за чужие места играли с компьютера хозяина, и там было видно их золото.</translation>
    </message>
    <message>
        <source>{name} saved a copy of the game.</source>
        <translation>{name} сохраняет копию партии.</translation>
    </message>
    <message>
        <source>This game was resumed from a save.</source>
        <translation>Партия возобновлена из сохранения.</translation>
    </message>
    <message>
        <source>The autosave was damaged, so play goes on from its earlier copy.</source>
        <translation>Автосохранение повреждено, поэтому партия продолжается с его более ранней копии.</translation>
    </message>
    <message>
        <source>The last move stored was damaged, so play goes on from before it.</source>
        <translation>Последний записанный ход повреждён, поэтому игра продолжается с позиции перед ним.</translation>
    </message>
    <message>
        <source>{name} offers a rematch.</source>
        <translation>{name} предлагает реванш.</translation>
    </message>
    <message>
        <source>The game cannot be stored because the disk is full.</source>
        <translation>Не удаётся сохранить партию: диск заполнен.</translation>
    </message>
    <message>
        <source>The game cannot be stored: {reason}</source>
        <translation>Не удаётся сохранить партию: {reason}</translation>
    </message>
    <message>
        <source>The game is being stored again.</source>
        <translation>Партия снова сохраняется.</translation>
    </message>
    <message>
        <source>You left the table.</source>
        <translation>Вы покинули стол.</translation>
    </message>
    <message>
        <source>The owner removed you from the table.</source>
        <translation>Хозяин удалил вас из-за стола.</translation>
    </message>
    <message>
        <source>You joined this table again from elsewhere.</source>
        <translation>Вы подключились к этому столу из другого места.</translation>
    </message>
    <message>
        <source>The table was closed.</source>
        <translation>Стол закрыт.</translation>
    </message>
    <message>
        <source>That is not an address. Type a name or IP address, then :port if needed.</source>
        <translation>Это не адрес. Введите имя или IP-адрес, а при необходимости добавьте :порт.</translation>
    </message>
    <message>
        <source>No computer is called {host}. Check the spelling and your network.</source>
        <translation>Компьютер {host} не найден. Проверьте написание и подключение к сети.</translation>
    </message>
    <message>
        <source>Nothing listens at {address}. Check the port, and that the game is hosted.</source>
        <translation>По адресу {address} нет сервера. Проверьте порт и убедитесь, что игра создана.</translation>
    </message>
    <message>
        <source>{address} does not answer. Check the address and that computer&apos;s firewall.</source>
        <translation>{address} не отвечает. Проверьте адрес и брандмауэр на том компьютере.</translation>
    </message>
    <message>
        <source>There is no route to {address}. Check that you are on the same network.</source>
        <translation>Нет маршрута до {address}. Убедитесь, что вы в одной сети.</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Связь потеряна.</translation>
    </message>
    <message>
        <source>The server no longer has this game. Wait for its host, or keep a copy.</source>
        <translation>На сервере больше нет этой партии. Дождитесь её хозяина или сохраните копию.</translation>
    </message>
    <message>
        <source>What answers at {address} is not a Cyclades server. Check the port.</source>
        <translation>По адресу {address} отвечает не сервер «Киклад». Проверьте порт.</translation>
    </message>
    <message>
        <source>The server sent something that this version cannot read. Update Cyclades. ({detail})</source>
        <translation>Сервер прислал то, что эта версия не умеет читать. Обновите «Киклады». ({detail})</translation>
    </message>
    <message>
        <source>No secure connection to {address} could be made. Ask if it still uses TLS.</source>
        <translation>Не удалось установить защищённое соединение с {address}. Узнайте, использует ли он ещё TLS.</translation>
    </message>
    <message>
        <source>{address} does not encrypt its connections, so nothing was sent to it. Its server needs a newer Cyclades.</source>
        <translation>{address} не шифрует соединения, поэтому туда ничего не отправлено. Этому серверу нужна более новая версия «Киклад».</translation>
    </message>
    <message>
        <source>The certificate of {address} has changed from {pinned} to {fingerprint}. Go on only if the server&apos;s keeper confirms the new one.</source>
        <translation>Сертификат {address} изменился: был {pinned}, стал {fingerprint}. Продолжайте, только если администратор сервера подтвердит новый.</translation>
    </message>
    <message>
        <source>What answers at {address} is not the server that the invitation is for.</source>
        <translation>По адресу {address} отвечает не тот сервер, на который вас пригласили.</translation>
    </message>
    <message>
        <source>This computer&apos;s keys cannot be used just now: {reason}</source>
        <translation>Сейчас не удаётся воспользоваться ключами этого компьютера: {reason}</translation>
    </message>
    <message>
        <source>Port {port} is in use. Close the other server or choose another port.</source>
        <translation>Порт {port} занят. Закройте другой сервер или выберите другой порт.</translation>
    </message>
    <message>
        <source>Cannot listen on {address}: {reason}. Choose another port.</source>
        <translation>Не удаётся принимать подключения на {address}: {reason}. Выберите другой порт.</translation>
    </message>
    <message>
        <source>This server needs its password. Ask its keeper for it.</source>
        <translation>Для этого сервера нужен пароль. Узнайте его у администратора.</translation>
    </message>
    <message>
        <source>The server speaks protocol {server} and this program {client}. Update the older one.</source>
        <translation>Версия протокола у сервера — {server}, а у этой программы — {client}. Обновите то, что старее.</translation>
    </message>
    <message>
        <source>This server accepts only secure connections.</source>
        <translation>Этот сервер принимает только защищённые соединения.</translation>
    </message>
    <message>
        <source>The server heard nothing for too long.</source>
        <translation>Сервер слишком долго не получал ответа.</translation>
    </message>
    <message>
        <source>A message was longer than the server&apos;s limit of {limit} bytes.</source>
        <translation>Сообщение длиннее, чем допускает сервер (предел в байтах: {limit}).</translation>
    </message>
    <message>
        <source>The server is full. Try again later.</source>
        <translation>Сервер заполнен. Попробуйте позже.</translation>
    </message>
    <message>
        <source>There are too many connections from your address. Close some.</source>
        <translation>С вашего адреса слишком много подключений. Закройте лишние.</translation>
    </message>
    <message>
        <source>The server&apos;s keeper has disconnected you.</source>
        <translation>Администратор сервера отключил вас.</translation>
    </message>
    <message>
        <source>The server&apos;s keeper has barred you.</source>
        <translation>Администратор сервера закрыл вам доступ.</translation>
    </message>
    <message>
        <source>The server or the host has closed down.</source>
        <translation>Сервер остановлен, или хозяин закрыл игру.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}</source>
        <translation>Не удаётся прочитать файл: {reason}</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}</source>
        <translation>Не удаётся записать файл: {reason}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Диск заполнен.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB, far more than any game needs.</source>
        <translation>Файл больше {megabytes} МБ — намного больше, чем нужно любой партии.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translation>Файл не является текстом в UTF-8 или UTF-16.</translation>
    </message>
    <message>
        <source>The file is not a Cyclades save.</source>
        <translation>Это не файл сохранения «Киклад».</translation>
    </message>
    <message>
        <source>The file stops short: it was not copied or written to its end.</source>
        <translation>Файл обрывается: он скопирован или записан не до конца.</translation>
    </message>
    <message>
        <source>The file has format version {version}. Update Cyclades to open it.</source>
        <translation>Версия формата файла — {version}. Обновите «Киклады», чтобы открыть его.</translation>
    </message>
    <message>
        <source>A board is for 2 to 5 players, not {number}.</source>
        <translation>Число игроков на поле — от 2 до 5, а не {number}.</translation>
    </message>
    <message>
        <source>A board has 1 to {most} rows, not {number}.</source>
        <translation>Рядов на поле может быть от 1 до {most}, а не {number}.</translation>
    </message>
    <message>
        <source>Row {place} has {number} cells; a row has 1 to {most}.</source>
        <translation>Клеток в ряду {place}: {number}, а можно от 1 до {most}.</translation>
    </message>
    <message>
        <source>The lengths of rows {other} and {place} must differ by an odd number.</source>
        <translation>Длины рядов {other} и {place} должны различаться на нечётное число.</translation>
    </message>
    <message>
        <source>A board has at most {most} islands, not {number}.</source>
        <translation>Островов может быть не больше {most}, а не {number}.</translation>
    </message>
    <message>
        <source>A game needs at least {least} islands; this board has {number}.</source>
        <translation>Для игры нужно не меньше {least} островов, а на этом поле их {number}.</translation>
    </message>
    <message>
        <source>More cells are listed than the largest board has, which is {most}.</source>
        <translation>Клеток перечислено больше, чем на самом большом поле ({most}).</translation>
    </message>
    <message>
        <source>The board&apos;s name must be one line of at most {most} characters.</source>
        <translation>Название поля — одна строка, символов не больше {most}.</translation>
    </message>
    <message>
        <source>The name of island {number}, {place}, must be one line of 1 to {most} characters.</source>
        <translation>Название острова № {number} ({place}) — одна строка, символов от 1 до {most}.</translation>
    </message>
    <message>
        <source>Two islands are named {place}.</source>
        <translation>Два острова носят название {place}.</translation>
    </message>
    <message>
        <source>The island {place} has the name of a cell.</source>
        <translation>Остров {place} назван так же, как клетка.</translation>
    </message>
    <message>
        <source>The island {place} has no cell.</source>
        <translation>У острова {place} нет ни одной клетки.</translation>
    </message>
    <message>
        <source>The island {place} is on {cell}, which is off the board.</source>
        <translation>Остров {place} занимает клетку {cell} за краем поля.</translation>
    </message>
    <message>
        <source>The island {place} lists {cell} twice.</source>
        <translation>У острова {place} клетка {cell} указана дважды.</translation>
    </message>
    <message>
        <source>The islands {other} and {place} overlap on {cell}.</source>
        <translation>Острова {other} и {place} перекрываются на клетке {cell}.</translation>
    </message>
    <message>
        <source>The island {place} is in pieces: {cell} is not joined to {other}.</source>
        <translation>Остров {place} разорван: клетка {cell} не соединена с {other}.</translation>
    </message>
    <message>
        <source>The island {place} has {number} plots; an island has 1 to {most}.</source>
        <translation>Участков на острове {place}: {number}, а можно от 1 до {most}.</translation>
    </message>
    <message>
        <source>The metropolis site of {place} covers {number} plots; it can cover 1 to {most}.</source>
        <translation>Участков под метрополию на острове {place}: {number}, а можно от 1 до {most}.</translation>
    </message>
    <message>
        <source>The island {place} has a prosperity of {number}; it can be 0 to {most}.</source>
        <translation>Процветание острова {place}: {number}, а можно от 0 до {most}.</translation>
    </message>
    <message>
        <source>No fleet can reach the island {place}: it touches no sea space.</source>
        <translation>До острова {place} не доплыть: он не граничит с морем.</translation>
    </message>
    <message>
        <source>No fleet can reach the island {place} from {other}.</source>
        <translation>До острова {place} не доплыть от острова {other}.</translation>
    </message>
    <message>
        <source>The trade route {place} is off the board.</source>
        <translation>Торговый путь {place} лежит за краем поля.</translation>
    </message>
    <message>
        <source>The trade route {place} is on land, on {other}.</source>
        <translation>Торговый путь {place} лежит на суше, на острове {other}.</translation>
    </message>
    <message>
        <source>The trade route {place} is listed twice.</source>
        <translation>Торговый путь {place} указан дважды.</translation>
    </message>
    <message>
        <source>{players} players need {players} starts, not {number}.</source>
        <translation>Игроков {players}, значит, и стартов нужно {players}, а не {number}.</translation>
    </message>
    <message>
        <source>Start {start} has {number} troops; a start has 1 to {most}.</source>
        <translation>Отрядов у старта {start}: {number}, а нужно от 1 до {most}.</translation>
    </message>
    <message>
        <source>Start {start} has {number} fleets; a start has at most {most}.</source>
        <translation>Флотилий у старта {start}: {number}, а можно не больше {most}.</translation>
    </message>
    <message>
        <source>Start {start} has a troop on {place}, which is no island.</source>
        <translation>У старта {start} отряд стоит на острове {place}, но такого острова нет.</translation>
    </message>
    <message>
        <source>Start {start} has a fleet on {place}, which is off the board.</source>
        <translation>У старта {start} флотилия стоит на клетке {place} за краем поля.</translation>
    </message>
    <message>
        <source>Start {start} has a fleet on {place}, which is on land, on {other}.</source>
        <translation>У старта {start} флотилия стоит на суше: клетка {place}, остров {other}.</translation>
    </message>
    <message>
        <source>Start {start} lists {place} twice.</source>
        <translation>У старта {start} место {place} указано дважды.</translation>
    </message>
    <message>
        <source>Starts {first} and {start} both have a piece on {place}.</source>
        <translation>У стартов {first} и {start} фигурки стоят в одном месте: {place}.</translation>
    </message>
    <message>
        <source>The file is damaged: {detail}</source>
        <translation>Файл повреждён: {detail}</translation>
    </message>
    <message>
        <source>The file describes an impossible game: {detail}</source>
        <translation>В файле описана невозможная партия: {detail}</translation>
    </message>
    <message>
        <source>The history does not fit the game: {detail}</source>
        <translation>История не соответствует партии: {detail}</translation>
    </message>
    <message>
        <source>That is not a Cyclades identity, or not all of it.</source>
        <translation>Это не ключ игрока Cyclades, или он скопирован не целиком.</translation>
    </message>
    <message>
        <source>Another window is at a server as that person. Close it first.</source>
        <translation>Другое окно подключено к серверу от имени этого человека. Сначала закройте его.</translation>
    </message>
    <message>
        <source>The other players&apos; gold cannot be counted from this game&apos;s history.</source>
        <translation>По истории этой партии нельзя подсчитать золото других игроков.</translation>
    </message>
    <message>
        <source>Everybody at that table needs a newer Cyclades, one with: {features}</source>
        <translation>Всем за этим столом нужна более новая версия игры, с поддержкой: {features}</translation>
    </message>
    <message>
        <source>Nobody owns it: the first to land takes it.</source>
        <translation>Остров ничей: его займёт первый, кто высадится.</translation>
    </message>
    <message>
        <source>{city}, with {units}.</source>
        <translation>{city}: {units}.</translation>
    </message>
    <message numerus="yes">
        <source>Prosperity: %n gold a cycle.</source>
        <translation>
            <numerusform>Процветание: %n золотой за раунд.</numerusform>
            <numerusform>Процветание: %n золотых за раунд.</numerusform>
            <numerusform>Процветание: %n золотых за раунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buildings: {list}.</source>
        <translation>Здания: {list}.</translation>
    </message>
    <message>
        <source>Its metropolis works as a port, a fortress and a temple.</source>
        <translation>Метрополия действует как порт, крепость и храм.</translation>
    </message>
    <message numerus="yes">
        <source>A metropolis would cover the %n plot(s) framed in gold.</source>
        <translation>
            <numerusform>Метрополия займёт %n участок в золотой рамке.</numerusform>
            <numerusform>Метрополия займёт %n участка в золотой рамке.</numerusform>
            <numerusform>Метрополия займёт %n участков в золотой рамке.</numerusform>
        </translation>
    </message>
    <message>
        <source>It defends with a strength of {n}.</source>
        <translation>Сила обороны: {n}.</translation>
    </message>
    <message>
        <source>Next to: {list}.</source>
        <translation>Рядом: {list}.</translation>
    </message>
    <message>
        <source>A trade route: 1 gold a cycle for whoever has a fleet here.</source>
        <translation>Торговый путь: 1 золотой за раунд тому, чья флотилия стоит здесь.</translation>
    </message>
    <message>
        <source>The Kraken lets no fleet in until somebody moves it again.</source>
        <translation>Кракен не пустит сюда флотилии, пока его снова не переместят.</translation>
    </message>
    <message>
        <source>Placed by {city}. Leaves when that city&apos;s turn begins in cycle {cycle}.</source>
        <translation>Призыв города {city}. Уйдёт в начале хода этого города в раунде {cycle}.</translation>
    </message>
    <message>
        <source>{city} ({name})</source>
        <translation>{city} ({name})</translation>
    </message>
    <message>
        <source>you</source>
        <translation>вы</translation>
    </message>
    <message>
        <source>It cannot be read, so the defaults hold: {detail}</source>
        <translation>Файл не читается, действуют значения по умолчанию: {detail}</translation>
    </message>
    <message>
        <source>It could not be put in order: {detail}</source>
        <translation>Не удалось привести файл в порядок: {detail}</translation>
    </message>
    <message>
        <source>It is read-only, so no change is remembered.</source>
        <translation>Файл доступен только для чтения, поэтому изменения не запоминаются.</translation>
    </message>
    <message>
        <source>{key}: the file was not saved as UTF-8. Check that this is right: {detail}</source>
        <translation>{key}: файл сохранён не в UTF-8. Проверьте, верно ли прочитано: {detail}</translation>
    </message>
    <message>
        <source>Line {key} is not of the form key=value, and is left out.</source>
        <translation>Строка {key} не имеет вида ключ=значение и пропущена.</translation>
    </message>
    <message>
        <source>{key}: there is no such setting.</source>
        <translation>{key}: такой настройки нет.</translation>
    </message>
    <message>
        <source>{key}: it is set twice. The last value holds: {detail}</source>
        <translation>{key}: задано дважды. Действует последнее значение: {detail}</translation>
    </message>
    <message>
        <source>{key}: its value is not understood, so the default holds. Expected: {detail}</source>
        <translation>{key}: значение непонятно, действует значение по умолчанию. Ожидается: {detail}</translation>
    </message>
    <message>
        <source>Did you mean {key}?</source>
        <translation>Возможно, имелось в виду {key}?</translation>
    </message>
    <message>
        <source>Something is wrong in {path}</source>
        <translation>В файле {path} есть ошибки</translation>
    </message>
    <message>
        <source>loses one</source>
        <translation>теряет одного</translation>
    </message>
    <message>
        <source>Four philosophers founded the deciding metropolis on {island}, in cycle {n}.</source>
        <translation>Решающую метрополию основали четыре философа: остров {island}, раунд {n}.</translation>
    </message>
    <message>
        <source>Four buildings became the deciding metropolis on {island}, in cycle {n}.</source>
        <translation>Решающая метрополия выросла из четырёх зданий: остров {island}, раунд {n}.</translation>
    </message>
    <message>
        <source>The deciding metropolis was conquered on {island}, in cycle {n}.</source>
        <translation>Решающая метрополия была завоёвана: остров {island}, раунд {n}.</translation>
    </message>
    <message>
        <source>With Ares, {city} can land {units} from {origin}.</source>
        <translation>С Аресом город {city} может высадить с острова {origin}: {units}.</translation>
    </message>
    <message>
        <source>With the Pegasus, {city} can land {units} from {origin}.</source>
        <translation>С Пегасом город {city} может высадить с острова {origin}: {units}.</translation>
    </message>
    <message>
        <source>Your chance to hold it: {percent}.</source>
        <translation>Ваш шанс удержать остров: {percent}.</translation>
    </message>
    <message>
        <source>Chance to take it: {percent}.</source>
        <translation>Шанс захвата: {percent}.</translation>
    </message>
    <message>
        <source>No rival can land here as the fleets stand.</source>
        <translation>При нынешнем положении флотилий соперникам сюда не высадиться.</translation>
    </message>
    <message>
        <source>You held {place} against {city}.</source>
        <translation>Вы отбили атаку города {city}: {place}.</translation>
    </message>
    <message>
        <source>You lost {place} to an attack by {city}.</source>
        <translation>Вы не устояли перед атакой города {city}: {place}.</translation>
    </message>
    <message>
        <source>It is cycle {cycle}. You have {owned} of the {goal} metropolises that win.</source>
        <translation>Идёт раунд {cycle}. Ваших метрополий: {owned}, для победы нужно {goal}.</translation>
    </message>
    <message>
        <source>the waters east of {island}</source>
        <translation>воды к востоку от острова {island}</translation>
    </message>
    <message>
        <source>the waters north-east of {island}</source>
        <translation>воды к северо-востоку от острова {island}</translation>
    </message>
    <message>
        <source>the waters north of {island}</source>
        <translation>воды к северу от острова {island}</translation>
    </message>
    <message>
        <source>the waters north-west of {island}</source>
        <translation>воды к северо-западу от острова {island}</translation>
    </message>
    <message>
        <source>the waters west of {island}</source>
        <translation>воды к западу от острова {island}</translation>
    </message>
    <message>
        <source>the waters south-west of {island}</source>
        <translation>воды к юго-западу от острова {island}</translation>
    </message>
    <message>
        <source>the waters south of {island}</source>
        <translation>воды к югу от острова {island}</translation>
    </message>
    <message>
        <source>the waters south-east of {island}</source>
        <translation>воды к юго-востоку от острова {island}</translation>
    </message>
    <message>
        <source>the open sea east of {island}</source>
        <translation>открытое море к востоку от острова {island}</translation>
    </message>
    <message>
        <source>the open sea north-east of {island}</source>
        <translation>открытое море к северо-востоку от острова {island}</translation>
    </message>
    <message>
        <source>the open sea north of {island}</source>
        <translation>открытое море к северу от острова {island}</translation>
    </message>
    <message>
        <source>the open sea north-west of {island}</source>
        <translation>открытое море к северо-западу от острова {island}</translation>
    </message>
    <message>
        <source>the open sea west of {island}</source>
        <translation>открытое море к западу от острова {island}</translation>
    </message>
    <message>
        <source>the open sea south-west of {island}</source>
        <translation>открытое море к юго-западу от острова {island}</translation>
    </message>
    <message>
        <source>the open sea south of {island}</source>
        <translation>открытое море к югу от острова {island}</translation>
    </message>
    <message>
        <source>the open sea south-east of {island}</source>
        <translation>открытое море к юго-востоку от острова {island}</translation>
    </message>
    <message>
        <source>the waters near {island} ({cell})</source>
        <translation>воды близ острова {island} ({cell})</translation>
    </message>
    <message>
        <source>{chapter} (finished)</source>
        <translation>{chapter} (пройдено)</translation>
    </message>
    <message>
        <source>Play against easy bots</source>
        <translation>Сыграть с лёгкими ботами</translation>
    </message>
    <message>
        <source>Each chapter is a few moves of a real game. Take them in order, or pick any.</source>
        <translation>Каждая глава — несколько ходов настоящей партии. Идите по порядку или выберите любую.</translation>
    </message>
    <message>
        <source>Four buildings</source>
        <translation>Четыре здания</translation>
    </message>
    <message>
        <source>Bid for the god you need, and found a metropolis.</source>
        <translation>Добейтесь нужного бога и создайте метрополию.</translation>
    </message>
    <message>
        <source>The other way to a metropolis is four different buildings, on any of your islands. Each god but Apollo builds one kind. You have a port, a fortress and a university.</source>
        <translation>Второй путь к метрополии — четыре разных здания на любых ваших островах. Каждый бог, кроме Аполлона, строит своё. У вас есть порт, крепость и университет.</translation>
    </message>
    <message>
        <source>Win the god who builds what you lack, and keep 2 of your 5 gold for the building. Your priest helps: each one takes 1 off what you pay for an offering.</source>
        <translation>Добейтесь бога, который строит недостающее, и оставьте 2 из своих 5 золотых на здание. Поможет жрец: каждый снижает плату за подношение на 1.</translation>
    </message>
    <message>
        <source>Even with your priest, that leaves less than 2 gold for the temple.</source>
        <translation>Даже со жрецом на храм останется меньше 2 золотых.</translation>
    </message>
    <message>
        <source>Poseidon builds ports, and you have one. You lack a temple.</source>
        <translation>Посейдон строит порты, а порт у вас есть. Не хватает храма.</translation>
    </message>
    <message>
        <source>Apollo is free, but he lets you neither recruit, build nor move.</source>
        <translation>Аполлон бесплатен, но с ним нельзя ни нанимать, ни строить, ни двигаться.</translation>
    </message>
    <message>
        <source>Zeus is yours, and he has given you a second priest. Now build his temple on a free plot.</source>
        <translation>Зевс ваш, и он дал вам второго жреца. Теперь постройте его храм на свободном участке.</translation>
    </message>
    <message>
        <source>The four buildings make way for a metropolis. Choose its island.</source>
        <translation>Четыре здания уступают место метрополии. Выберите для неё остров.</translation>
    </message>
    <message>
        <source>A metropolis works as a port, a fortress and a temple. Four buildings take four different gods, so you will have to bid high for some, or conquer a rival&apos;s buildings.</source>
        <translation>Метрополия действует как порт, крепость и храм. Для четырёх зданий нужны четыре разных бога, так что за кого-то придётся заплатить дорого — или захватить здания соперника.</translation>
    </message>
    <message>
        <source>Stand or retreat</source>
        <translation>Стоять или отступить</translation>
    </message>
    <message>
        <source>Read the odds when a rival lands.</source>
        <translation>Оцените шансы, когда высаживается соперник.</translation>
    </message>
    <message>
        <source>Athens has Ares, and its fleets reach both Amorgos and Ios. Battles on land go as at sea, and your fortress adds 1 to the defence of Amorgos. Here they come.</source>
        <translation>У Афин Арес, а их флотилии достают до Аморгоса и Иоса. На суше сражаются так же, как на море; ваша крепость добавляет 1 к защите Аморгоса. Они идут!</translation>
    </message>
    <message>
        <source>Athens lost the first round. One attacker is left, against your two troops and a fortress. Look at the odds: fight on, or retreat?</source>
        <translation>Афины проиграли первую схватку. Остался один нападающий против двух ваших отрядов и крепости. Взгляните на шансы: сражаться или отступить?</translation>
    </message>
    <message>
        <source>You are far ahead. A retreat would give Athens the island and its fortress.</source>
        <translation>Вы намного сильнее. Отступив, вы отдадите Афинам остров с крепостью.</translation>
    </message>
    <message>
        <source>Amorgos holds. But Athens can march again for 1 gold, and its main army is on Milos.</source>
        <translation>Аморгос устоял. Но Афины могут снова выступить в поход за 1 золотой, а их главное войско стоит на Милосе.</translation>
    </message>
    <message>
        <source>You lost a troop. Now it is five against two, with no fortress. Troops can retreat over your fleets to an island of yours. Fight on, or retreat?</source>
        <translation>Вы потеряли отряд. Теперь пятеро против двоих, и крепости нет. Отряды могут отступить по вашим флотилиям на ваш остров. Сражаться или отступить?</translation>
    </message>
    <message>
        <source>You cannot win this battle: you would lose both troops, and Ios as well.</source>
        <translation>Этот бой не выиграть: вы потеряете и оба отряда, и Иос.</translation>
    </message>
    <message>
        <source>Ios is lost, but its two troops are saved, and four now hold Amorgos. Keep a fleet beside an island in danger: without it there is no way back.</source>
        <translation>Иос потерян, но два отряда спасены, и Аморгос теперь защищают четыре. Держите флотилию у острова, которому грозит удар: без неё отступать некуда.</translation>
    </message>
    <message>
        <source>Win a god&apos;s favour</source>
        <translation>Добейтесь милости бога</translation>
    </message>
    <message>
        <source>Outbid your rivals and claim an island.</source>
        <translation>Перебейте ставки соперников и займите остров.</translation>
    </message>
    <message>
        <source>Welcome! You lead Sparta, in red, from Delos and Amorgos. The game goes in cycles: own two metropolises when one ends, and you win. You can found them, or take them from a rival.</source>
        <translation>Добро пожаловать! Вы правите Спартой (красные) с Делоса и Аморгоса. Для победы нужно владеть двумя метрополиями в конце раунда. Их можно основать или отнять у соперника.</translation>
    </message>
    <message>
        <source>Gods, troops and buildings all cost gold. You have 7, which your rivals cannot see. Each horn of plenty on your islands pays 1 more every cycle, and Delos has two.</source>
        <translation>Боги, отряды и здания стоят золота. У вас 7 золотых, и соперники их не видят. Каждый рог изобилия на ваших островах приносит ещё 1 за раунд; на Делосе их два.</translation>
    </message>
    <message>
        <source>What you can do in a cycle depends on your god, and each god serves only the highest bidder. Ares moves troops, and the rich island of Ios lies empty. Offer 1 to Ares.</source>
        <translation>Что вы можете сделать за раунд, зависит от бога, а бог помогает лишь тому, кто даст больше всех. Арес водит отряды в поход, а богатый Иос пустует. Поднесите Аресу 1.</translation>
    </message>
    <message>
        <source>Begin with 1 to Ares, and see what comes of it.</source>
        <translation>Для начала поднесите 1 Аресу и посмотрите, что выйдет.</translation>
    </message>
    <message>
        <source>Athens outbid you: an offer of 1 is cheap to beat. You pay nothing, but must turn to another god. Do the same to Corinth, as cheaply as you can.</source>
        <translation>Афины перебили вашу ставку: единицу перебить легко. Платить не нужно, но придётся идти к другому богу. Поступите так же с Коринфом, и как можно дешевле.</translation>
    </message>
    <message>
        <source>Corinth offers only 1, so 2 is enough to take Athena.</source>
        <translation>Коринф предлагает всего 1, так что для Афины хватит и 2.</translation>
    </message>
    <message>
        <source>Corinth pushed Athens off Ares, and Athens pushed you off Athena, so you may go back to Ares. Offer enough to put your rivals off, but keep 1 gold for the march.</source>
        <translation>Коринф отнял Ареса у Афин, а те отняли у вас Афину, так что можно вернуться к Аресу. Предложите столько, чтобы отпугнуть соперников, но оставьте 1 золотой на поход.</translation>
    </message>
    <message>
        <source>You would have Ares, and no gold left to march with.</source>
        <translation>Арес будет ваш, но на поход золота не останется.</translation>
    </message>
    <message>
        <source>Corinth gave up, and the offers are paid. Turns go down the column of gods, and Ares is on top, so you act first. Your first troop is free: put it on Amorgos.</source>
        <translation>Коринф сдался, подношения оплачены. Ходят по списку богов сверху вниз; Арес наверху, и вы начинаете. Первый отряд бесплатный: поставьте его на Аморгос.</translation>
    </message>
    <message>
        <source>Ios is next to Amorgos, so that is where you need the troop.</source>
        <translation>Иос лежит рядом с Аморгосом, поэтому отряд нужен там.</translation>
    </message>
    <message>
        <source>Troops cross the sea only over your own fleets, and an island with no defender falls without a fight. Claim Ios: click your troops, then where they land.</source>
        <translation>Отряды пересекают море только по вашим флотилиям, а остров без защитников сдаётся без боя. Займите Иос: выберите свои отряды, а затем место высадки.</translation>
    </message>
    <message>
        <source>That island is defended. Ios pays more, and nobody guards it.</source>
        <translation>Этот остров защищён. Иос приносит больше, и его никто не охраняет.</translation>
    </message>
    <message>
        <source>Ios is yours, with its two horns. An island stays yours even with no troops on it, until a rival lands there. Now end your turn.</source>
        <translation>Иос ваш, а с ним и два рога изобилия. Остров остаётся вашим даже без отрядов, пока там не высадится соперник. Теперь закончите ход.</translation>
    </message>
    <message>
        <source>A new cycle, and your income has doubled to 4. See the order under the gods: it is the last turns in reverse. You acted first, so you offer last, knowing the others&apos; bids.</source>
        <translation>Новый раунд, и ваш доход удвоился до 4. Порядок ставок, что под богами, обратен порядку прошлых ходов. Вы ходили первым, поэтому ставите последним, уже зная чужие ставки.</translation>
    </message>
    <message>
        <source>Four philosophers</source>
        <translation>Четыре философа</translation>
    </message>
    <message>
        <source>Call a creature and found a metropolis.</source>
        <translation>Призовите существо и создайте метрополию.</translation>
    </message>
    <message>
        <source>Four philosophers found a metropolis. You had one, and Athena has just given you a second. She sells one more each turn, for 4 gold. Recruit him.</source>
        <translation>Четыре философа основывают метрополию. Один у вас был, второго только что дала Афина. Ещё одного за ход она отдаёт за 4 золотых. Наймите его.</translation>
    </message>
    <message>
        <source>The philosopher first: there will be gold left for a creature.</source>
        <translation>Сначала философ: на существо золото останется.</translation>
    </message>
    <message>
        <source>Athena has no more, but under any god except Apollo you may call creatures. Your temple takes 1 off a price each cycle. Which creature brings the fourth philosopher?</source>
        <translation>Больше Афина не даст, но с любым богом, кроме Аполлона, можно призывать существ. Ваш храм раз в раунд снижает цену на 1. Какое существо приведёт четвёртого философа?</translation>
    </message>
    <message>
        <source>The Dryad steals a priest, not a philosopher. Read the other cards.</source>
        <translation>Дриада крадёт жреца, а не философа. Прочтите другие карты.</translation>
    </message>
    <message>
        <source>A university is a building, and brings no philosopher.</source>
        <translation>Университет — это здание, философов он не даёт.</translation>
    </message>
    <message>
        <source>A creature acts at once. Look at each city&apos;s philosophers, and rob the rival who is closest to a metropolis.</source>
        <translation>Существо действует сразу. Посмотрите, сколько философов у каждого города, и ограбьте того, кто ближе всех к метрополии.</translation>
    </message>
    <message>
        <source>Corinth has only one. Athens has three, and needs just one more.</source>
        <translation>У Коринфа только один. У Афин три, и им не хватает лишь одного.</translation>
    </message>
    <message>
        <source>You have paid for the Satyr, so use him.</source>
        <translation>За Сатира уже заплачено, так воспользуйтесь им.</translation>
    </message>
    <message>
        <source>That makes four! A metropolis belongs to whoever holds its island, and goes on a free site if you have one. Choose the better island.</source>
        <translation>Теперь их четыре! Метрополия принадлежит хозяину острова и ставится на свободное место, если оно у вас есть. Выберите остров получше.</translation>
    </message>
    <message>
        <source>Delos has no troops, and Athens can reach it.</source>
        <translation>На Делосе нет отрядов, и до него достают Афины.</translation>
    </message>
    <message>
        <source>One metropolis: you are halfway to victory, and Athens is set back. Creatures grow cheaper each cycle and can turn a game, so read them before you bid.</source>
        <translation>Одна метрополия: вы на полпути к победе, а Афины отброшены назад. Существа дешевеют с каждым раундом и могут перевернуть игру, так что читайте их карты до ставок.</translation>
    </message>
    <message>
        <source>Fight at sea</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Gather your fleets and stop an invasion.</source>
        <translation>Соберите флотилии и сорвите вторжение.</translation>
    </message>
    <message>
        <source>Corinth acts next, with Ares. Its four troops on Syros can cross its two fleets to Delos, where you have one. But Poseidon is higher in the column, so you strike first.</source>
        <translation>Следующим ходит Коринф, с Аресом. Четыре его отряда с Сироса могут по двум флотилиям перейти на Делос, где у вас один. Но Посейдон выше в списке, и вы бьёте первым.</translation>
    </message>
    <message>
        <source>Numbers win battles. Add your free fleet to your largest stack.</source>
        <translation>В бою решает численность. Добавьте бесплатную флотилию к самой большой своей группе.</translation>
    </message>
    <message>
        <source>Your largest stack is the two fleets next to Delos.</source>
        <translation>Самая большая группа — две флотилии у Делоса.</translation>
    </message>
    <message>
        <source>A voyage has three steps, and can pick up fleets on the way. Sail all three to your lone fleet next to Delos.</source>
        <translation>В плавании три шага, и по пути можно подбирать флотилии. Ведите все три к своей одинокой флотилии у Делоса.</translation>
    </message>
    <message>
        <source>Gather first: take all three fleets one step, to the fourth.</source>
        <translation>Сначала соберитесь: все три флотилии на один шаг, к четвёртой.</translation>
    </message>
    <message>
        <source>Each round, both sides add a die of 0 to 3 to their fleets, and the port on Syros gives Corinth 1 more. The lower total loses a fleet; on a tie both do. Attack!</source>
        <translation>В каждой схватке стороны прибавляют к числу флотилий кубик (0–3), а порт на Сиросе даёт Коринфу ещё 1. У кого меньше, тот теряет флотилию; при ничьей — оба. В атаку!</translation>
    </message>
    <message>
        <source>Attack Corinth&apos;s two fleets, and with all four: each one adds 1 to your total.</source>
        <translation>Атакуйте две флотилии Коринфа всеми четырьмя: каждая даёт вам 1.</translation>
    </message>
    <message>
        <source>Corinth lost a fleet and chose to stay. After each round the defender may retreat, and then the attacker. It is four against one: what do you do?</source>
        <translation>Коринф потерял флотилию, но не ушёл. После каждой схватки отступить может сначала защитник, затем нападающий. Четверо против одного: что будете делать?</translation>
    </message>
    <message>
        <source>One fleet is enough to carry Corinth&apos;s troops to Delos.</source>
        <translation>Чтобы перевезти отряды Коринфа на Делос, хватит и одной флотилии.</translation>
    </message>
    <message>
        <source>The sea is yours. A port adds 1 to your defence on every space around its island. Build one where it guards these four fleets.</source>
        <translation>Море ваше. Порт добавляет 1 к вашей защите на всех морских клетках вокруг своего острова. Постройте его так, чтобы он прикрывал эти четыре флотилии.</translation>
    </message>
    <message>
        <source>A port on Amorgos guards only the sea around Amorgos.</source>
        <translation>Порт на Аморгосе прикрывает только море вокруг Аморгоса.</translation>
    </message>
    <message>
        <source>With no chain of fleets, Corinth&apos;s army cannot march to Delos. Fleets never take an island, but they decide who can reach one.</source>
        <translation>Без цепочки флотилий войску Коринфа не дойти до Делоса. Флотилии не захватывают острова, но решают, кто до них доберётся.</translation>
    </message>
    <message>
        <source>Stop a rival&apos;s win</source>
        <translation>Не дайте сопернику победить</translation>
    </message>
    <message>
        <source>See the danger, and pay what it takes.</source>
        <translation>Заметьте угрозу и заплатите, сколько нужно.</translation>
    </message>
    <message>
        <source>Before you bid, look at your rivals. Athens has a metropolis and three philosophers. Gold lies open in this chapter; in a real game, you judge it from income and spending.</source>
        <translation>Перед ставкой посмотрите на соперников. У Афин метрополия и три философа. В этой главе золото открыто; в настоящей партии о нём судят по доходам и тратам.</translation>
    </message>
    <message>
        <source>One god would win Athens the game, and Athens offers after you. Take that god, with the lowest offer that Athens cannot beat.</source>
        <translation>Один из богов принесёт Афинам победу, а ставят они после вас. Заберите этого бога наименьшей ставкой, которую Афинам не перебить.</translation>
    </message>
    <message>
        <source>Athens has 5 gold and would outbid you, and you could not bid straight back.</source>
        <translation>У Афин 5 золотых: они перебьют ставку, а сразу ответить вы не сможете.</translation>
    </message>
    <message>
        <source>That works, but wastes gold: Athens must offer more than you, and has only 5.</source>
        <translation>Сработает, но это переплата: Афинам нужно дать больше вас, а у них только 5.</translation>
    </message>
    <message>
        <source>Then Athens takes Athena, whose free philosopher founds a second metropolis.</source>
        <translation>Тогда соперник получит Афину, а с её бесплатным философом — вторую метрополию.</translation>
    </message>
    <message>
        <source>Athens could not offer 6, and went to Apollo. A god can be worth a high offer only to keep a rival away. End your turn.</source>
        <translation>Афины не смогли предложить 6 и ушли к Аполлону. Иногда за бога стоит дорого заплатить лишь затем, чтобы он не достался сопернику. Закончите ход.</translation>
    </message>
    <message>
        <source>The cycle is over and Athens has not won. But it is richer than you now, so you have only bought time: to steal a philosopher, or to take that metropolis.</source>
        <translation>Раунд окончен, и Афины не победили. Но теперь они богаче вас, так что вы лишь выиграли время — чтобы украсть философа или захватить эту метрополию.</translation>
    </message>
    <message>
        <source>Your fleets lead to a metropolis only from Delos. Gather your troops there.</source>
        <translation>К метрополии ваши флотилии ведут только с Делоса. Собирайте отряды там.</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Победите</translation>
    </message>
    <message>
        <source>Take a metropolis in the very last turn.</source>
        <translation>Захватите метрополию самым последним ходом.</translation>
    </message>
    <message>
        <source>Athens has two metropolises and you have one. But a game is won only when the cycle ends, and the last turn is yours, with Ares and 3 gold.</source>
        <translation>У Афин две метрополии, у вас одна. Но победа наступает только в конце раунда, а последний ход за вами — с Аресом и 3 золотыми.</translation>
    </message>
    <message>
        <source>Take one of them, and the victory is yours instead. Find the one that you can reach, and put your free troop where the attack will start.</source>
        <translation>Захватите одну из них, и победа будет вашей. Найдите ту, до которой можно добраться, и поставьте бесплатный отряд туда, откуда начнётся атака.</translation>
    </message>
    <message>
        <source>Recruit before you march: every troop betters your odds.</source>
        <translation>Сначала наймите, потом выступайте: каждый отряд повышает шансы.</translation>
    </message>
    <message>
        <source>A metropolis defends like a fortress, so be as strong as you can. The march costs 1. What is the best use of your other 2 gold?</source>
        <translation>Метрополия защищает как крепость, так что соберите все силы. Поход стоит 1. На что лучше потратить остальные 2 золотых?</translation>
    </message>
    <message>
        <source>That will not help the attack, and this turn is your last chance.</source>
        <translation>Атаке это не поможет, а этот ход — ваш последний шанс.</translation>
    </message>
    <message>
        <source>Five troops, and gold for one march. Make it count.</source>
        <translation>Пять отрядов и золото на один поход. Не упустите шанс.</translation>
    </message>
    <message>
        <source>Only Mykonos wins the game, and all five troops give the best odds.</source>
        <translation>Победу принесёт только Миконос, а лучшие шансы — у всех пяти отрядов.</translation>
    </message>
    <message>
        <source>Athens lost a troop, and has no fleet there to retreat over. Finish the battle.</source>
        <translation>Афины потеряли отряд, и флотилии для отступления у них там нет. Доведите бой до конца.</translation>
    </message>
    <message>
        <source>If you retreat, Athens keeps both metropolises and wins.</source>
        <translation>Если отступить, Афины сохранят обе метрополии и победят.</translation>
    </message>
    <message>
        <source>Mykonos is yours, with its metropolis. You have two, and nobody acts after you. End your turn, and the cycle with it.</source>
        <translation>Миконос ваш, а с ним и метрополия. У вас их две, и после вас никто не ходит. Закончите ход, а с ним и раунд.</translation>
    </message>
    <message>
        <source>You have won! Had a rival also owned two, the richer would win. Now try a real game against easy bots: there, Hint gives advice and F1 opens the rules.</source>
        <translation>Вы победили! Будь две метрополии и у соперника, выиграл бы тот, кто богаче. Теперь сыграйте настоящую партию с лёгкими ботами: там поможет «Совет», а F1 откроет правила.</translation>
    </message>
    <message>
        <source>Do not end your turn yet: there is still something to do.</source>
        <translation>Заканчивать ход рано: осталось ещё одно дело.</translation>
    </message>
    <message>
        <source>The rules allow that, but it is not the move we are looking for.</source>
        <translation>Правила это разрешают, но мы ищем другой ход.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Покажите</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Следующая глава</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Сыграть партию</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Главы</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Все задачи</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Hint {n}/{all}</source>
        <translation>Совет {n}/{all}</translation>
    </message>
    <message>
        <source>Ending the turn now wins nothing.</source>
        <translation>Если закончить ход сейчас, победы не будет.</translation>
    </message>
    <message>
        <source>No hint can help from here.</source>
        <translation>Отсюда совет уже не поможет.</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>захват</translation>
    </message>
    <message>
        <source>founded</source>
        <translation>основана</translation>
    </message>
    <message>
        <source>falls {percent}</source>
        <translation>падёт: {percent}</translation>
    </message>
    <message>
        <source>you hold {percent}</source>
        <translation>удержите: {percent}</translation>
    </message>
    <message>
        <source>Bear in mind: {warning}.</source>
        <translation>Не забывайте — {warning}.</translation>
    </message>
    <message>
        <source>a fleet</source>
        <translation>флотилия</translation>
    </message>
    <message>
        <source>a troop</source>
        <translation>отряд</translation>
    </message>
    <message>
        <source>a priest</source>
        <translation>жрец</translation>
    </message>
    <message>
        <source>a swap</source>
        <translation>замена существа</translation>
    </message>
    <message>
        <source>sailing</source>
        <translation>плавание</translation>
    </message>
    <message>
        <source>a march to {island}</source>
        <translation>поход на остров {island}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Finish a game without hints to get a rating.</source>
        <translation>Закончите партию без советов, чтобы получить рейтинг.</translation>
    </message>
    <message>
        <source>{wins} of {games} · {share}</source>
        <translation>{wins} из {games} · {share}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Играли</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>Последние партии</translation>
    </message>
    <message>
        <source>Results at {address}</source>
        <translation>Итоги на {address}</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>без рейтинга</translation>
    </message>
    <message>
        <source>Only tables that were opened as rated count in the standings.</source>
        <translation>В результатах учитываются только столы, открытые как рейтинговые.</translation>
    </message>
    <message>
        <source>No game has been finished here yet.</source>
        <translation>Здесь ещё не закончено ни одной партии.</translation>
    </message>
    <message>
        <source>Paste your identity here</source>
        <translation>Вставьте сюда свой ключ игрока</translation>
    </message>
    <message>
        <source>People and computers</source>
        <translation>Люди и компьютеры</translation>
    </message>
    <message>
        <source>Another person&apos;s name</source>
        <translation>Имя другого человека</translation>
    </message>
    <message>
        <source>Each person has their own seats on servers, their own rating and their record.</source>
        <translation>У каждого человека свои места на серверах, свой рейтинг и свои итоги.</translation>
    </message>
    <message>
        <source>Servers know you by a secret that this computer keeps. Copy it, and sign in with it on another computer. Whoever has it can play as you, so show it to nobody.</source>
        <translation>Серверы узнают вас по тайному ключу игрока, который хранит этот компьютер. Скопируйте его и войдите с ним на другом компьютере. Любой, у кого есть ключ, может играть за вас, поэтому никому его не показывайте.</translation>
    </message>
    <message>
        <source>You join the people above. On somebody else&apos;s computer, sign out afterwards.</source>
        <translation>Вы появитесь в списке выше. На чужом компьютере не забудьте потом выйти.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>To another computer</source>
        <translation>На другой компьютер</translation>
    </message>
    <message>
        <source>Copy my identity</source>
        <translation>Скопировать мой ключ игрока</translation>
    </message>
    <message>
        <source>From another computer</source>
        <translation>С другого компьютера</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>играет сейчас</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Переключиться</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>You now play as {name}.</source>
        <translation>Теперь вы играете как {name}.</translation>
    </message>
    <message>
        <source>Copied. Paste it into this same dialog on the other computer.</source>
        <translation>Скопировано. Вставьте его в такое же окно на другом компьютере.</translation>
    </message>
    <message>
        <source>Sign {name} out? This computer forgets their identity. Unless another computer has it too, or it was copied and kept, their seats and rating on servers are lost.</source>
        <translation>{name}: выйти? Этот компьютер забудет ключ игрока. Если ключа нет на другом компьютере и его копия не сохранена, места и рейтинг этого человека на серверах будут потеряны.</translation>
    </message>
    <message>
        <source>{name} is signed out.</source>
        <translation>{name}: выход выполнен.</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>Показать окно</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>{god} up to {n}</source>
        <translation>{god} не выше {n}</translation>
    </message>
    <message>
        <source>, else </source>
        <translation>, иначе </translation>
    </message>
    <message>
        <source>Wait for me to decide</source>
        <translation>Ждать моего решения</translation>
    </message>
    <message>
        <source>Retreat unless I am sure to win</source>
        <translation>Отступать, если победа не гарантирована</translation>
    </message>
    <message>
        <source>Never retreat</source>
        <translation>Не отступать</translation>
    </message>
    <message>
        <source>Retreat if my chance is under {n}%</source>
        <translation>Отступать при шансах ниже {n}%</translation>
    </message>
    <message>
        <source>Every auction: {list}.</source>
        <translation>На всех торгах: {list}.</translation>
    </message>
    <message>
        <source>Your orders: {list}.</source>
        <translation>Ваши распоряжения: {list}.</translation>
    </message>
    <message>
        <source>While away: {order}.</source>
        <translation>Пока вас нет: {order}.</translation>
    </message>
    <message>
        <source>Island {n}</source>
        <translation>Остров {n}</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Суша</translation>
    </message>
    <message>
        <source>Drag to raise land. Click an island to change it.</source>
        <translation>Ведите мышью, чтобы поднять сушу. Щёлкните по острову, чтобы изменить его.</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Море</translation>
    </message>
    <message>
        <source>Drag to sink land. The right button does so with any tool.</source>
        <translation>Ведите мышью, чтобы затопить сушу. Правая кнопка делает это с любым инструментом.</translation>
    </message>
    <message>
        <source>Trade route</source>
        <translation>Торговый путь</translation>
    </message>
    <message>
        <source>Click a sea space to add or remove a trade route.</source>
        <translation>Щёлкните по клетке моря, чтобы добавить или убрать торговый путь.</translation>
    </message>
    <message>
        <source>Click an island for a troop or the sea for a fleet, and again to remove it.</source>
        <translation>Щелчок по острову ставит отряд, по морю — флотилию; повторный убирает.</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Шестиугольник</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Island&apos;s name</source>
        <translation>Название острова</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Участки</translation>
    </message>
    <message>
        <source>Plots under a metropolis</source>
        <translation>Участки под метрополию</translation>
    </message>
    <message>
        <source>Prosperity</source>
        <translation>Процветание</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Остров</translation>
    </message>
    <message>
        <source>Click an island</source>
        <translation>Щёлкните по острову</translation>
    </message>
    <message>
        <source>Archipelago {seed}</source>
        <translation>Архипелаг {seed}</translation>
    </message>
    <message>
        <source>Custom board</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>Ours, not the publisher&apos;s: the printed islands with two even starts.</source>
        <translation>Наш вариант, а не издательский: печатные острова и два равных старта.</translation>
    </message>
    <message>
        <source>The reconstructed start for two, in which the first has a clear edge.</source>
        <translation>Восстановленная расстановка для двоих: у первого старта явное преимущество.</translation>
    </message>
    <message numerus="yes">
        <source>%n trade route(s).</source>
        <translation>
            <numerusform>%n торговый путь.</numerusform>
            <numerusform>%n торговых пути.</numerusform>
            <numerusform>%n торговых путей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Печатное</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Случайное</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Из файла</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Равный старт</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Другой</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Открыть другой файл…</translation>
    </message>
    <message>
        <source>Edit this board…</source>
        <translation>Изменить это поле…</translation>
    </message>
    <message>
        <source>Choose a board…</source>
        <translation>Выбрать поле…</translation>
    </message>
    <message>
        <source>Look closer…</source>
        <translation>Рассмотреть…</translation>
    </message>
    <message>
        <source>The threat of Hades: {threat} of {limit}</source>
        <translation>Угроза Аида: {threat} из {limit}</translation>
    </message>
    <message>
        <source>Hades is here for this cycle</source>
        <translation>В этом раунде Аид здесь</translation>
    </message>
    <message>
        <source>Two dice raise it in each cycle, and he comes when it reaches the skull.</source>
        <translation>Каждый раунд её поднимают два кубика; когда она дойдёт до черепа, он придёт.</translation>
    </message>
    <message>
        <source>The chance that he comes next cycle: {percent}.</source>
        <translation>Шанс, что он придёт в следующем раунде: {percent}.</translation>
    </message>
    <message>
        <source>here</source>
        <translation>здесь</translation>
    </message>
    <message>
        <source>Hades comes!</source>
        <translation>Аид идёт!</translation>
    </message>
    <message>
        <source>He takes the place of {god} for this cycle.</source>
        <translation>В этом раунде ему уступает место {god}.</translation>
    </message>
    <message>
        <source>The threat of Hades</source>
        <translation>Угроза Аида</translation>
    </message>
    <message>
        <source>Call on Hades</source>
        <translation>Призовите Аида</translation>
    </message>
    <message>
        <source>An optional module: the undead and the Necropolis.</source>
        <translation>Дополнительный модуль: нежить и Некрополь.</translation>
    </message>
    <message>
        <source>With the Hades option, two dice raise the threat track above the gods in every cycle. It stands at 7, and at 9 he comes. End your turn, and watch the roll.</source>
        <translation>С модулем «Аид» каждый раунд два кубика двигают шкалу угрозы над богами. Сейчас на ней 7, а на 9 он приходит. Завершите ход и следите за броском.</translation>
    </message>
    <message>
        <source>Hades covers the last open god, for this cycle only. Bid for him as for any other: offer 3.</source>
        <translation>Аид закрывает последнего открытого бога, только на этот раунд. За него торгуются как обычно: поднесите 3.</translation>
    </message>
    <message>
        <source>Offer exactly 3, and keep the rest for his turn.</source>
        <translation>Поднесите ровно 3, а остальное сберегите для его хода.</translation>
    </message>
    <message>
        <source>He raises undead troops and fleets in any mix, and the first is free. Raise a fleet that joins Syros to Mykonos.</source>
        <translation>Он поднимает отряды и флотилии нежити в любом сочетании, и первая фишка бесплатна. Поднимите флотилию, которая свяжет Сирос с Миконосом.</translation>
    </message>
    <message>
        <source>Look for a sea space that touches both Syros and Mykonos.</source>
        <translation>Найдите морскую клетку, которая касается и Сироса, и Миконоса.</translation>
    </message>
    <message>
        <source>Under Hades, the living move only with the undead. Raise a troop on Syros.</source>
        <translation>С Аидом живые ходят только вместе с нежитью. Поднимите отряд на Сиросе.</translation>
    </message>
    <message>
        <source>The Necropolis gains 1 gold for every living piece that anybody loses, but it takes an island&apos;s metropolis site. A battle is coming: build it on Delos.</source>
        <translation>Некрополь получает 1 золотой за каждую живую фишку, кто бы её ни потерял, но занимает место под метрополию. Скоро битва: постройте его на Делосе.</translation>
    </message>
    <message>
        <source>Keep the two plots of Syros for buildings.</source>
        <translation>Два участка Сироса лучше оставить для зданий.</translation>
    </message>
    <message>
        <source>The numbers under the board set how many of each kind go. Attack Mykonos with all three troops.</source>
        <translation>Числа под полем задают, сколько пойдёт живых и сколько нежити. Атакуйте Миконос всеми тремя отрядами.</translation>
    </message>
    <message>
        <source>Take both living troops and the undead one.</source>
        <translation>Возьмите оба живых отряда и отряд нежити.</translation>
    </message>
    <message>
        <source>A tie: each side loses one. You have both kinds, so you choose. Who falls?</source>
        <translation>Ничья: каждая сторона теряет по отряду. У вас есть и живые, и нежить, так что выбор за вами. Кто погибнет?</translation>
    </message>
    <message>
        <source>That would earn 1 gold, but a living troop is yours for good.</source>
        <translation>Это принесло бы 1 золотой, но живой отряд остаётся с вами насовсем.</translation>
    </message>
    <message>
        <source>Athens&apos;s fallen troop put 1 gold on the Necropolis. It is two against one.</source>
        <translation>За павший афинский отряд на Некрополь лёг 1 золотой. Теперь двое против одного.</translation>
    </message>
    <message>
        <source>The odds are well on your side.</source>
        <translation>Шансы явно на вашей стороне.</translation>
    </message>
    <message>
        <source>Mykonos is yours, and the Necropolis holds 2 gold. End your turn: the undead leave with the cycle, and that gold comes with your income.</source>
        <translation>Миконос ваш, а на Некрополе 2 золотых. Завершите ход: нежить уйдёт с концом раунда, а это золото придёт вместе с доходом.</translation>
    </message>
    <message>
        <source>The undead are gone, but the island and the Necropolis stay. Switch Hades on when you set up a game, with free placement and his creatures if you like.</source>
        <translation>Нежить ушла, а остров и Некрополь остались. Включите Аида при создании игры, а по желанию — и свободную расстановку, и его существ.</translation>
    </message>
    <message>
        <source>Hades</source>
        <translation>Аид</translation>
    </message>
    <message>
        <source>About every third cycle he takes a god&apos;s place, with his undead and the Necropolis.</source>
        <translation>Примерно раз в три раунда он занимает место бога, со своей нежитью и Некрополем.</translation>
    </message>
    <message>
        <source>Undead · the Necropolis</source>
        <translation>Нежить · Некрополь</translation>
    </message>
    <message>
        <source>Raise undead troops and fleets for this cycle (free, then {second}, {third}, {fourth} and {fifth} gold), build the Necropolis for {building}, and sail or march with undead for {special}.</source>
        <translation>Поднимайте отряды и флотилии нежити на этот раунд (бесплатно, затем за {second}, {third}, {fourth} и {fifth}), стройте Некрополь за {building}, плавайте и ходите в походы с нежитью за {special}.</translation>
    </message>
    <message>
        <source>U, L: with Hades, lose an undead or a living unit; U also moves fewer undead</source>
        <translation>U, L: с Аидом — потерять нежить или живого; U также берёт в ход меньше нежити</translation>
    </message>
    <message>
        <source>the undead leave when the cycle ends anyway</source>
        <translation>нежить всё равно уйдёт в конце раунда</translation>
    </message>
    <message>
        <source>your last undead there lets the others move again</source>
        <translation>последняя нежить там позволит остальным пойти снова</translation>
    </message>
    <message>
        <source>each living piece that falls then puts 1 gold on {island}</source>
        <translation>тогда за каждую павшую живую фишку на остров {island} ляжет 1 золотой</translation>
    </message>
    <message>
        <source>Under Hades, every move must take at least one undead.</source>
        <translation>С Аидом в каждом перемещении должна участвовать нежить.</translation>
    </message>
    <message>
        <source>The Sphinx does not buy the undead.</source>
        <translation>Сфинкс не покупает нежить.</translation>
    </message>
    <message>
        <source>The undead do not answer the Siren.</source>
        <translation>Нежить не откликается на зов Сирены.</translation>
    </message>
    <message>
        <source>The Necropolis stands there.</source>
        <translation>Там стоит Некрополь.</translation>
    </message>
    <message numerus="yes">
        <source>%n undead fleet(s)</source>
        <translation>
            <numerusform>%n флотилия нежити</numerusform>
            <numerusform>%n флотилии нежити</numerusform>
            <numerusform>%n флотилий нежити</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undead troop(s)</source>
        <translation>
            <numerusform>%n отряд нежити</numerusform>
            <numerusform>%n отряда нежити</numerusform>
            <numerusform>%n отрядов нежити</numerusform>
        </translation>
    </message>
    <message>
        <source>{living} and {undead}</source>
        <translation>{living} и {undead}</translation>
    </message>
    <message>
        <source>{city} raises an undead troop on {place}.</source>
        <translation>{city}: на острове {place} встаёт отряд нежити.</translation>
    </message>
    <message>
        <source>{city} raises an undead fleet in {place}.</source>
        <translation>{city}: флотилия нежити выходит в {place}.</translation>
    </message>
    <message>
        <source>The undead leave when this cycle ends.</source>
        <translation>Нежить уйдёт в конце этого раунда.</translation>
    </message>
    <message>
        <source>The Necropolis gains 1 gold for each living troop or fleet that anybody loses.</source>
        <translation>Некрополь получает 1 золотой за каждый живой отряд или флотилию, кто бы их ни потерял.</translation>
    </message>
    <message numerus="yes">
        <source>%n gold here will go to the island&apos;s owner at income.</source>
        <translation>
            <numerusform>Здесь лежит %n золотой: владелец острова получит его с доходом.</numerusform>
            <numerusform>Здесь лежат %n золотых: владелец острова получит их с доходом.</numerusform>
            <numerusform>Здесь лежат %n золотых: владелец острова получит их с доходом.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Necropolis will add %n gold to the next.</source>
        <translation>
            <numerusform>Некрополь добавит к следующему %n золотой.</numerusform>
            <numerusform>Некрополь добавит к следующему %n золотых.</numerusform>
            <numerusform>Некрополь добавит к следующему %n золотых.</numerusform>
        </translation>
    </message>
    <message>
        <source>Raise an undead: {place}</source>
        <translation>Поднять нежить ({place})</translation>
    </message>
    <message>
        <source>Build the Necropolis on {place}</source>
        <translation>Построить Некрополь на острове {place}</translation>
    </message>
    <message>
        <source>an undead troop</source>
        <translation>отряд нежити</translation>
    </message>
    <message>
        <source>an undead fleet</source>
        <translation>флотилия нежити</translation>
    </message>
    <message>
        <source>The threat of Hades rises by {first} + {second}, to {threat} of {limit}.</source>
        <translation>Угроза Аида растёт на {first} + {second}: теперь {threat} из {limit}.</translation>
    </message>
    <message>
        <source>Hades comes, in place of {god}!</source>
        <translation>Приходит Аид, и {god} уступает ему место!</translation>
    </message>
    <message>
        <source>{city} loses {units}.</source>
        <translation>{city}: потеря ({units}).</translation>
    </message>
    <message>
        <source>The undead of {city} return to the underworld.</source>
        <translation>{city}: нежить возвращается в подземный мир.</translation>
    </message>
    <message>
        <source>{city} razes its metropolis on {island}!</source>
        <translation>{city}: своя метрополия на острове {island} снесена!</translation>
    </message>
    <message>
        <source>{city} builds the Necropolis on {place}.</source>
        <translation>{city}: на острове {place} построен Некрополь.</translation>
    </message>
    <message>
        <source>{city} moves the Necropolis from {origin} to {place}.</source>
        <translation>{city}: Некрополь перенесён с острова {origin} на {place}.</translation>
    </message>
    <message>
        <source>The Necropolis on {place} makes way for the metropolis.</source>
        <translation>Некрополь на острове {place} уступает место метрополии.</translation>
    </message>
    <message>
        <source>The fallen bring {amount} gold to the Necropolis.</source>
        <translation>Павшие приносят Некрополю золото: {amount}.</translation>
    </message>
    <message>
        <source>{city} takes {amount} gold of the dead from {place}.</source>
        <translation>{city}: золото мёртвых с острова {place}, +{amount}.</translation>
    </message>
    <message>
        <source>Underworld creatures</source>
        <translation>Подземные существа</translation>
    </message>
    <message>
        <source>The Erinyes and Cerberus join the deck, and with Hades so does Empusa.</source>
        <translation>В колоду входят Эринии и Цербер, а вместе с Аидом — и Эмпуса.</translation>
    </message>
    <message>
        <source>Erinyes</source>
        <translation>Эринии</translation>
    </message>
    <message>
        <source>Take an added prosperity.</source>
        <translation>Уносят маркер процветания.</translation>
    </message>
    <message>
        <source>Move one added prosperity from any island to another of yours, unless Chiron guards it.</source>
        <translation>Перенесите один добавленный маркер процветания с любого острова, где нет Хирона, на другой, свой.</translation>
    </message>
    <message>
        <source>Empusa</source>
        <translation>Эмпуса</translation>
    </message>
    <message>
        <source>Rob the Necropolis.</source>
        <translation>Грабит Некрополь.</translation>
    </message>
    <message>
        <source>Take all the gold on the Necropolis, unless Chiron guards it.</source>
        <translation>Заберите всё золото с Некрополя, если его не охраняет Хирон.</translation>
    </message>
    <message>
        <source>Cerberus</source>
        <translation>Цербер</translation>
    </message>
    <message>
        <source>Collects an island&apos;s income.</source>
        <translation>Забирает доход острова.</translation>
    </message>
    <message>
        <source>At income, his island&apos;s prosperity pays whoever placed him, and not its owner.</source>
        <translation>Процветание его острова приносит доход тому, кто его поставил, а не владельцу.</translation>
    </message>
    <message>
        <source>Wards off Giant, Harpy, Pegasus, Erinyes, Empusa.</source>
        <translation>Отгоняет Гиганта, Гарпию, Пегаса, Эриний, Эмпусу.</translation>
    </message>
    <message>
        <source>Protects an island from the Giant, the Harpy, a rival&apos;s Pegasus, the Erinyes and Empusa.</source>
        <translation>Защищает остров от Гиганта, Гарпии, чужого Пегаса, Эриний и Эмпусы.</translation>
    </message>
    <message>
        <source>{island} then yields 1 more gold in every cycle</source>
        <translation>остров {island} будет давать на 1 золото больше в каждом раунде</translation>
    </message>
    <message>
        <source>Cerberus then gives you the {gold} gold of {island} at the next income</source>
        <translation>тогда Цербер отдаст вам следующий доход острова {island} ({gold})</translation>
    </message>
    <message>
        <source>That island has no added prosperity.</source>
        <translation>На этом острове нет добавленного процветания.</translation>
    </message>
    <message>
        <source>The prosperity must go to another island.</source>
        <translation>Маркер нужно перенести на другой остров.</translation>
    </message>
    <message>
        <source>The Erinyes carry a prosperity from {origin} to {place}.</source>
        <translation>Эринии уносят маркер процветания с острова {origin} на {place}.</translation>
    </message>
    <message>
        <source>Cerberus takes the {gold} gold of {place} from {rival}, for {city}.</source>
        <translation>Цербер забирает доход острова {place} ({gold}) у города {rival} для города {city}.</translation>
    </message>
    <message>
        <source>Cerberus takes the {gold} gold of {place} for {city}.</source>
        <translation>Цербер забирает доход острова {place} ({gold}) для города {city}.</translation>
    </message>
    <message>
        <source>Cerberus leaves before the next income.</source>
        <translation>Цербер уйдёт до следующего дохода.</translation>
    </message>
    <message>
        <source>Cerberus takes its income for {city}.</source>
        <translation>Цербер забирает его доход для города {city}.</translation>
    </message>
    <message>
        <source>That is without the {gold} that Cerberus takes from {island}.</source>
        <translation>Не считая того, что Цербер забирает с острова {island} ({gold}).</translation>
    </message>
    <message>
        <source>That is with the {gold} that Cerberus brings from {island}.</source>
        <translation>Включая то, что Цербер приносит с острова {island} ({gold}).</translation>
    </message>
    <message>
        <source>Gift: a third fleet</source>
        <translation>Дар: третья флотилия</translation>
    </message>
    <message>
        <source>Gift: a third troop</source>
        <translation>Дар: третий отряд</translation>
    </message>
    <message>
        <source>Gift: a priest</source>
        <translation>Дар: жрец</translation>
    </message>
    <message>
        <source>Gift: a philosopher</source>
        <translation>Дар: философ</translation>
    </message>
    <message>
        <source>Free, for one only · gift: a prosperity</source>
        <translation>Бесплатно, для одного · дар: процветание</translation>
    </message>
    <message>
        <source>Choose your first island: click a lit one to land a troop there.</source>
        <translation>Выберите первый остров: щёлкните подсвеченный, чтобы высадить там отряд.</translation>
    </message>
    <message>
        <source>Choose your second island.</source>
        <translation>Выберите второй остров.</translation>
    </message>
    <message>
        <source>Ares&apos;s gift: land a third troop, on a new island or on one of yours.</source>
        <translation>Дар Ареса: высадите третий отряд на новый остров или на один из своих.</translation>
    </message>
    <message>
        <source>Place your first fleet on a lit sea space.</source>
        <translation>Поставьте первую флотилию на подсвеченную морскую клетку.</translation>
    </message>
    <message>
        <source>Place your second fleet.</source>
        <translation>Поставьте вторую флотилию.</translation>
    </message>
    <message>
        <source>Poseidon&apos;s gift: place a third fleet, on a new space or with one of yours.</source>
        <translation>Дар Посейдона: поставьте третью флотилию на новую клетку или к одной из своих.</translation>
    </message>
    <message>
        <source>Gold a cycle</source>
        <translation>Золота за раунд</translation>
    </message>
    <message>
        <source>Islands one fleet away</source>
        <translation>Островов через одну флотилию</translation>
    </message>
    <message>
        <source>Plots for buildings</source>
        <translation>Участков для зданий</translation>
    </message>
    <message>
        <source>Land a troop here.</source>
        <translation>Высадить отряд здесь.</translation>
    </message>
    <message>
        <source>Islands that your troops can then march to</source>
        <translation>Островов, куда смогут пойти ваши отряды</translation>
    </message>
    <message>
        <source>Place a fleet here.</source>
        <translation>Поставить флотилию здесь.</translation>
    </message>
    <message>
        <source>Bid with two markers, for two gifts: the top god places first.</source>
        <translation>Два маркера — два дара. У кого верхний бог, тот расставляет первым.</translation>
    </message>
    <message>
        <source>Bid for a gift and an early choice: the top god places first.</source>
        <translation>Торг за дар и очередь: с верхним богом расставляют первыми.</translation>
    </message>
    <message>
        <source>Cycle 1 pays no income, so keep gold for it.</source>
        <translation>В раунде 1 дохода нет: берегите золото.</translation>
    </message>
    <message>
        <source>{player} is choosing where to start.</source>
        <translation>{player}: выбор начальных мест.</translation>
    </message>
    <message numerus="yes">
        <source>It brings %n gold a cycle.</source>
        <translation>
            <numerusform>Приносит %n золотой за раунд.</numerusform>
            <numerusform>Приносит %n золотых за раунд.</numerusform>
            <numerusform>Приносит %n золотых за раунд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n plot(s).</source>
        <translation>
            <numerusform>Здесь %n участок.</numerusform>
            <numerusform>Здесь %n участка.</numerusform>
            <numerusform>Здесь %n участков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Within reach: {list}.</source>
        <translation>В пределах досягаемости: {list}.</translation>
    </message>
    <message>
        <source>Free placement</source>
        <translation>Свободная расстановка</translation>
    </message>
    <message>
        <source>Start on an empty board, and bid for the order of choosing your islands.</source>
        <translation>Начните на пустом поле и поторгуйтесь за очередь выбора островов.</translation>
    </message>
    <message>
        <source>you then take turn {count} of the placing, with the gift of {god}</source>
        <translation>тогда ваш номер в очереди расстановки — {count}, а дар даёт {god}</translation>
    </message>
    <message>
        <source>{island} pays {gold} gold a cycle and has room for {count} of your buildings</source>
        <translation>остров {island} даёт {gold} зол. за раунд и вмещает зданий: {count}</translation>
    </message>
    <message>
        <source>In this round Apollo takes only one marker.</source>
        <translation>В этом круге Аполлон принимает только один маркер.</translation>
    </message>
    <message>
        <source>You must keep 1 gold for your other marker.</source>
        <translation>Нужно оставить 1 золотой для второго маркера.</translation>
    </message>
    <message>
        <source>Choose an island that nobody owns.</source>
        <translation>Выберите ничей остров.</translation>
    </message>
    <message>
        <source>Choose a sea space with no fleets.</source>
        <translation>Выберите морскую клетку без флотилий.</translation>
    </message>
    <message>
        <source>{city} lands a troop on {place}.</source>
        <translation>{city}: отряд высаживается на остров {place}.</translation>
    </message>
    <message>
        <source>No income in cycle 1: each city has the gold that it kept.</source>
        <translation>В первом раунде дохода нет: у городов только то золото, что осталось.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Модули</translation>
    </message>
    <message>
        <source>This board is too small for it.</source>
        <translation>Это поле для него слишком мало.</translation>
    </message>
    <message>
        <source>{module}: not on this board</source>
        <translation>{module}: не на этом поле</translation>
    </message>
    <message>
        <source>Every theme</source>
        <translation>Все темы</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>Each is a turn from a game, with a sure win that the obvious move misses.</source>
        <translation>Каждая задача — ход из партии, где есть верная победа, но очевидный ход её упускает.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Sure wins that you miss in your own games will appear here.</source>
        <translation>Здесь появятся верные победы, упущенные в ваших партиях.</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>Из моих партий</translation>
    </message>
    <message>
        <source>wins that I missed</source>
        <translation>упущенные победы</translation>
    </message>
    <message>
        <source>{n} of {all} solved</source>
        <translation>Решено {n} из {all}</translation>
    </message>
    <message>
        <source>Philosophers</source>
        <translation>Философы</translation>
    </message>
    <message>
        <source>The fourth building</source>
        <translation>Четвёртое здание</translation>
    </message>
    <message>
        <source>A metropolis by force</source>
        <translation>Захват метрополии</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>Кража</translation>
    </message>
    <message>
        <source>The Chimera</source>
        <translation>Химера</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>Сфинкс</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Две сразу</translation>
    </message>
    <message>
        <source>Citizen</source>
        <translation>Гражданин</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>Гоплит</translation>
    </message>
    <message>
        <source>Strategos</source>
        <translation>Стратег</translation>
    </message>
    <message>
        <source>Archon</source>
        <translation>Архонт</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Герой</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решена</translation>
    </message>
    <message>
        <source>solved with help</source>
        <translation>решена с помощью</translation>
    </message>
    <message>
        <source>won by luck</source>
        <translation>повезло</translation>
    </message>
    <message>
        <source>solution seen</source>
        <translation>решение показано</translation>
    </message>
    <message>
        <source>Solved! No roll, card or retreat could have stopped you.</source>
        <translation>Решено! Ни бросок, ни карта, ни отступление не могли вам помешать.</translation>
    </message>
    <message>
        <source>Solved, with some help. No roll, card or retreat could have stopped you.</source>
        <translation>Решено, хоть и с помощью. Ни бросок, ни карта, ни отступление не могли вам помешать.</translation>
    </message>
    <message>
        <source>You won, but by luck: other dice or cards would have stopped you. There is a sure way.</source>
        <translation>Вы победили, но вам повезло: другие броски или карты помешали бы. Есть и верный путь.</translation>
    </message>
    <message>
        <source>That is the solution. Try it yourself, or go on to the next puzzle.</source>
        <translation>Вот и решение. Повторите его сами или переходите к следующей задаче.</translation>
    </message>
    <message>
        <source>A rival has the metropolises too, and no less gold. Try again.</source>
        <translation>У соперника тоже хватает метрополий, и золота не меньше. Попробуйте снова.</translation>
    </message>
    <message>
        <source>Four philosophers found a metropolis.</source>
        <translation>Четыре философа основывают метрополию.</translation>
    </message>
    <message>
        <source>Four different buildings make a metropolis.</source>
        <translation>Четыре разных здания дают метрополию.</translation>
    </message>
    <message>
        <source>A metropolis can be taken from a rival.</source>
        <translation>Метрополию можно отнять у соперника.</translation>
    </message>
    <message>
        <source>Puzzle {n}</source>
        <translation>Задача {n}</translation>
    </message>
    <message>
        <source>A win that you missed</source>
        <translation>Упущенная победа</translation>
    </message>
    <message>
        <source>Win this turn, whatever the dice.</source>
        <translation>Победите в этот ход при любых бросках.</translation>
    </message>
    <message numerus="yes">
        <source>You need %n more metropolis(es), and nobody moves after you.</source>
        <translation>
            <numerusform>Нужна ещё %n метрополия, и после вас никто не ходит.</numerusform>
            <numerusform>Нужны ещё %n метрополии, и после вас никто не ходит.</numerusform>
            <numerusform>Нужно ещё %n метрополий, и после вас никто не ходит.</numerusform>
        </translation>
    </message>
    <message>
        <source>A rival has enough already, so gold may decide.</source>
        <translation>У соперника их уже хватает, так что решить может золото.</translation>
    </message>
    <message>
        <source>The sure win is gone.</source>
        <translation>Верная победа упущена.</translation>
    </message>
    <message>
        <source>I can find no sure win from here.</source>
        <translation>Верной победы я отсюда не нахожу.</translation>
    </message>
    <message>
        <source>With luck you could still win: {chance}.</source>
        <translation>При удаче ещё можно победить: {chance}.</translation>
    </message>
    <message>
        <source>Undo, or start again.</source>
        <translation>Отмените действие или начните заново.</translation>
    </message>
    <message>
        <source>Start again.</source>
        <translation>Начните заново.</translation>
    </message>
    <message>
        <source>Creatures to call: {creatures}.</source>
        <translation>Нужные существа: {creatures}.</translation>
    </message>
    <message>
        <source>You need call no creature.</source>
        <translation>Существа не понадобятся.</translation>
    </message>
    <message>
        <source>Only the last choices are left.</source>
        <translation>Осталось сделать последний выбор.</translation>
    </message>
    <message>
        <source>The way to win: {steps}.</source>
        <translation>Путь к победе: {steps}.</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>Решена %n</numerusform>
            <numerusform>Решены %n</numerusform>
            <numerusform>Решено %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Win in one turn</source>
        <translation>Победа за ход</translation>
    </message>
    <message>
        <source>Won {wins} of {games}</source>
        <translation>Побед: {wins} из {games}</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
    <message>
        <source>Won in cycle {n}</source>
        <translation>Победа в раунде {n}</translation>
    </message>
    <message>
        <source>Lost in cycle {n}</source>
        <translation>Поражение в раунде {n}</translation>
    </message>
    <message>
        <source>Resigned in cycle {n}</source>
        <translation>Вы сдались в раунде {n}</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>с советами</translation>
    </message>
    <message>
        <source>played on from a position</source>
        <translation>начата с готовой позиции</translation>
    </message>
    <message>
        <source>several seats here</source>
        <translation>несколько мест за одним компьютером</translation>
    </message>
    <message>
        <source>seats changed</source>
        <translation>места менялись</translation>
    </message>
    <message>
        <source>not the first try</source>
        <translation>не первая попытка</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Не закончена</translation>
    </message>
    <message>
        <source>Ended in cycle {n}</source>
        <translation>Закончена в раунде {n}</translation>
    </message>
    <message>
        <source>Not rated: {reasons}</source>
        <translation>Без рейтинга: {reasons}</translation>
    </message>
    <message>
        <source>Chances of winning</source>
        <translation>Шансы на победу</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубики</translation>
    </message>
    <message>
        <source>Cards and gods</source>
        <translation>Карты и боги</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <translation>Удача и мастерство</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>The master bot is going over every decision. You can watch meanwhile.</source>
        <translation>Бот-мастер разбирает каждое решение. Пока можно смотреть запись.</translation>
    </message>
    <message>
        <source>The review stopped before it was done.</source>
        <translation>Разбор прервался, не дойдя до конца.</translation>
    </message>
    <message>
        <source>That let a sure win go.</source>
        <translation>Упущена верная победа.</translation>
    </message>
    <message>
        <source>{rival} could then win with {god}, {chance} times in 100.</source>
        <translation>После этого город {rival} может победить (бог: {god}), шанс — {chance} из 100.</translation>
    </message>
    <message>
        <source>That is {gold} gold more for the same god.</source>
        <translation>Бог тот же, а золота больше на {gold}.</translation>
    </message>
    <message>
        <source>{rival} could afford to outbid that.</source>
        <translation>У города {rival} хватает золота перебить эту ставку.</translation>
    </message>
    <message>
        <source>That leaves no gold for the turn.</source>
        <translation>На сам ход золота не остаётся.</translation>
    </message>
    <message>
        <source>That costs {gold} gold more.</source>
        <translation>Золота уходит больше на {gold}.</translation>
    </message>
    <message>
        <source>That attack wins only {chance} times in 100.</source>
        <translation>Шанс этой атаки — всего {chance} из 100.</translation>
    </message>
    <message>
        <source>That attack cannot win.</source>
        <translation>У этой атаки нет шансов.</translation>
    </message>
    <message>
        <source>A march on {island}, by {rival}, then wins {chance} times in 100.</source>
        <translation>После этого шанс похода на остров {island} (город {rival}) — {chance} из 100.</translation>
    </message>
    <message>
        <source>That leaves {gold} gold unused.</source>
        <translation>Без дела остаётся золота: {gold}.</translation>
    </message>
    <message>
        <source>{rival} founds a metropolis on {island}.</source>
        <translation>{rival}: метрополия на острове {island}.</translation>
    </message>
    <message>
        <source>{rival} takes {island}.</source>
        <translation>{rival}: захват острова {island}.</translation>
    </message>
    <message>
        <source>{rival} attacks.</source>
        <translation>{rival}: атака.</translation>
    </message>
    <message>
        <source>{rival} calls a creature: {creature}.</source>
        <translation>{rival}: призвано существо — {creature}.</translation>
    </message>
    <message>
        <source>{rival} takes a turn with {god}.</source>
        <translation>{rival}: ход (бог: {god}).</translation>
    </message>
    <message>
        <source>{rival} gets {god} at the offerings.</source>
        <translation>{rival}: по итогам подношений бог — {god}.</translation>
    </message>
    <message>
        <source>New gods and creatures are turned up.</source>
        <translation>Открыты новые боги и существа.</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>Упущена победа</translation>
    </message>
    <message>
        <source>Win not blocked</source>
        <translation>Не остановлен соперник</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Грубая ошибка</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>{advice}.</source>
        <translation>{advice}.</translation>
    </message>
    <message>
        <source>Why: {reason}.</source>
        <translation>Почему: {reason}.</translation>
    </message>
    <message>
        <source>The turn: {steps}.</source>
        <translation>Весь ход: {steps}.</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>{city}: the chance of winning rises from {before} to {after}.</source>
        <translation>{city}: шанс победы растёт с {before} до {after}.</translation>
    </message>
    <message>
        <source>Luck had a part in that: {points}.</source>
        <translation>Вклад удачи: {points}.</translation>
    </message>
    <message>
        <source>The taller a city&apos;s band, the likelier it was to win, as things stood then.</source>
        <translation>Чем шире полоса города, тем выше были его шансы на победу в тот момент.</translation>
    </message>
    <message>
        <source>What each added to a city&apos;s chance of winning over the whole game, in points of 100. Luck is what came, less what could be expected. Mistakes are judged before the dice.</source>
        <translation>Сколько это добавило к шансу города на победу за всю партию, в процентных пунктах. Удача — это выпавшее за вычетом ожидаемого. Ошибки оцениваются до броска кубиков.</translation>
    </message>
    <message numerus="yes">
        <source>There was no time to judge %n calmer step(s).</source>
        <translation>
            <numerusform>Не хватило времени оценить %n спокойный шаг.</numerusform>
            <numerusform>Не хватило времени оценить %n спокойных шага.</numerusform>
            <numerusform>Не хватило времени оценить %n спокойных шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>With Hades, {city} can land {units} from {origin}.</source>
        <translation>С Аидом город {city} может высадить с острова {origin}: {units}.</translation>
    </message>
    <message>
        <source>But Hades may come next cycle, and raise the fleets that are lacking.</source>
        <translation>Но в следующем раунде может прийти Аид и поднять недостающие флотилии.</translation>
    </message>
    <message>
        <source>Some land no longer fits.</source>
        <translation>Часть суши больше не помещается.</translation>
    </message>
    <message>
        <source>No longer on the board: {list}.</source>
        <translation>Убрано с поля: {list}.</translation>
    </message>
    <message>
        <source>Start {n} has fewer troops.</source>
        <translation>У старта {n} стало меньше отрядов.</translation>
    </message>
    <message>
        <source>Start {n} has fewer fleets.</source>
        <translation>У старта {n} стало меньше флотилий.</translation>
    </message>
    <message>
        <source>A fleet of start {n} has moved aside.</source>
        <translation>Флотилия старта {n} сдвинулась в сторону.</translation>
    </message>
    <message>
        <source>The pieces of start {n} are gone.</source>
        <translation>Фигурки старта {n} убраны.</translation>
    </message>
    <message>
        <source>There are fewer trade routes.</source>
        <translation>Торговых путей стало меньше.</translation>
    </message>
    <message>
        <source>A trade route has moved aside.</source>
        <translation>Торговый путь сдвинулся в сторону.</translation>
    </message>
</context>
</TS>
