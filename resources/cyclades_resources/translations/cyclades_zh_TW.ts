<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name></name>
    <message>
        <source>until cycle {n}</source>
        <translation>至第 {n} 循環</translation>
    </message>
    <message>
        <source>leaves soon</source>
        <translation>即將離開</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Board&apos;s name</source>
        <translation>圖板名稱</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Play on it</source>
        <translation>用它來玩</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>圖板</translation>
    </message>
    <message>
        <source>Undo puts it all back.</source>
        <translation>按「復原」即可全部還原。</translation>
    </message>
    <message>
        <source>not saved, kept as a draft</source>
        <translation>尚未儲存，已保留草稿</translation>
    </message>
    <message>
        <source>No draft can be kept, so save the board before you close the window.</source>
        <translation>無法保留草稿，請在關閉視窗前儲存圖板。</translation>
    </message>
    <message>
        <source>The board in the editor has changes that are not saved. Discard them?</source>
        <translation>編輯器中的圖板有尚未儲存的變更。要捨棄嗎？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Empty sea</source>
        <translation>空白海洋</translation>
    </message>
    <message>
        <source>Printed board</source>
        <translation>原版圖板</translation>
    </message>
    <message>
        <source>Balanced start</source>
        <translation>均衡配置</translation>
    </message>
    <message>
        <source>Generated archipelago</source>
        <translation>隨機產生的群島</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>開啟圖板</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>儲存圖板</translation>
    </message>
    <message>
        <source>{file} has been changed outside the editor. Replace it and lose those changes? To keep both, cancel and save under another name.</source>
        <translation>{file} 已在編輯器之外被修改。要取代它並捨棄那些變更嗎？若要兩者都保留，請取消並以其他名稱儲存。</translation>
    </message>
    <message>
        <source>The board was not saved as {file}. Any file of that name is as it was.</source>
        <translation>圖板未能儲存為 {file}。若已有同名檔案，其內容不受影響。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>詳細資訊請見 {path}</translation>
    </message>
    <message>
        <source>Something went wrong in Cyclades. Your game is safe: if the window misbehaves, restart it and choose Continue.</source>
        <translation>《群島爭霸》發生錯誤。你的遊戲進度安然無恙；若視窗運作異常，請重新啟動並選擇「繼續遊戲」。</translation>
    </message>
    <message>
        <source>Cyclades</source>
        <translation>群島爭霸</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>ask me</source>
        <translation>問我</translation>
    </message>
    <message>
        <source>God</source>
        <translation>神祇</translation>
    </message>
    <message>
        <source>Highest offer</source>
        <translation>最高獻祭</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>else</source>
        <translation>否則</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首先</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>預設指令</translation>
    </message>
    <message>
        <source>Keep them for every auction</source>
        <translation>每次競標都沿用</translation>
    </message>
    <message>
        <source>In a battle, while I am away</source>
        <translation>我不在時的戰鬥</translation>
    </message>
    <message>
        <source>When you must offer, the first god within his limit gets the lowest offer that leads. A god who is absent or too dear is passed over. No other player sees your orders.</source>
        <translation>輪到你獻祭時，會向第一位未超過上限的神獻上足以領先的最低金額。未出場或太貴的神會被略過。其他玩家看不到你的指令。</translation>
    </message>
    <message>
        <source>Give the orders</source>
        <translation>下達指令</translation>
    </message>
    <message>
        <source>In this auction</source>
        <translation>本次競標</translation>
    </message>
    <message>
        <source>In the next auction</source>
        <translation>下次競標</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密碼</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>編年史</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Since your last move</source>
        <translation>自你上次行動以來</translation>
    </message>
    <message>
        <source>See it again (A)</source>
        <translation>再看一次（A）</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>回顧</translation>
    </message>
    <message>
        <source>Chat ({n})</source>
        <translation>聊天（{n}）</translation>
    </message>
    <message>
        <source>You can win with {god}</source>
        <translation>你靠{god}即可獲勝</translation>
    </message>
    <message>
        <source>You can win with {god} and {gold} gold</source>
        <translation>你靠{god}與 {gold} 金幣即可獲勝</translation>
    </message>
    <message>
        <source>Has the metropolises to win this cycle!</source>
        <translation>城邦數已達標，本循環即可獲勝！</translation>
    </message>
    <message>
        <source>One philosopher from winning!</source>
        <translation>再一位哲人就能獲勝！</translation>
    </message>
    <message>
        <source>One building from winning!</source>
        <translation>再一棟建築就能獲勝！</translation>
    </message>
    <message>
        <source>a philosopher</source>
        <translation>哲人</translation>
    </message>
    <message>
        <source>a fourth philosopher</source>
        <translation>第四位哲人</translation>
    </message>
    <message>
        <source>How: {steps}.</source>
        <translation>方法：{steps}。</translation>
    </message>
    <message>
        <source>{city} wins with {god} and {gold} gold</source>
        <translation>{city}靠{god}與 {gold} 金幣即可獲勝</translation>
    </message>
    <message>
        <source>{city} wins with {god}</source>
        <translation>{city}靠{god}即可獲勝</translation>
    </message>
    <message>
        <source>Hold to see your gold</source>
        <translation>按住以查看金幣</translation>
    </message>
    <message>
        <source>Hold to see your gold, or hold G when it is your move.</source>
        <translation>按住以查看你的金幣；輪到你時也可按住 G。</translation>
    </message>
    <message>
        <source>Could win by taking {island}!</source>
        <translation>攻下{island}就能獲勝！</translation>
    </message>
    <message>
        <source>Fair: no start is more than 10 points above an even share.</source>
        <translation>公平：沒有任何起始位置的勝率高出平均 10 個百分點以上。</translation>
    </message>
    <message>
        <source>Start {n} has an edge.</source>
        <translation>起始位置 {n} 占有優勢。</translation>
    </message>
    <message>
        <source>Too few games to tell yet.</source>
        <translation>局數還太少，無法判斷。</translation>
    </message>
    <message>
        <source>Start {n}</source>
        <translation>起始位置 {n}</translation>
    </message>
    <message numerus="yes">
        <source>Income: %n gold a cycle.</source>
        <translation>
            <numerusform>收入：每循環 %n 金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>The share of wins, with its 95% interval. The line marks an even share.</source>
        <translation>勝率及其 95% 信賴區間。虛線表示平均勝率。</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>公平性</translation>
    </message>
    <message>
        <source>The test broke off, because a bot failed.</source>
        <translation>電腦玩家發生錯誤，測試已中斷。</translation>
    </message>
    <message>
        <source>Play more games</source>
        <translation>再測幾局</translation>
    </message>
    <message>
        <source>Test fairness</source>
        <translation>測試公平性</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>停止測試</translation>
    </message>
    <message numerus="yes">
        <source>Bots play %n game(s) in the background, to see which start wins most.</source>
        <translation>
            <numerusform>電腦玩家會在背景對戰 %n 局，看看哪個起始位置最常獲勝。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played.</source>
        <translation>
            <numerusform>已完成 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A game lasts about %n cycle(s).</source>
        <translation>
            <numerusform>每局約 %n 個循環。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) did not end.</source>
        <translation>
            <numerusform>有 %n 局未能結束。</numerusform>
        </translation>
    </message>
    <message>
        <source>A city may have {n}.</source>
        <translation>每個勢力最多 {n} 個。</translation>
    </message>
    <message numerus="yes">
        <source>%n island(s).</source>
        <translation>
            <numerusform>%n 座島嶼。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s) on the board.</source>
        <translation>
            <numerusform>圖板上有 %n 支軍隊。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fleet(s) on the board.</source>
        <translation>
            <numerusform>圖板上有 %n 艘船艦。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n priest(s). Each takes 1 off an offering.</source>
        <translation>
            <numerusform>%n 位祭司。每位讓獻祭少付 1 金幣。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n philosopher(s). Four found a metropolis.</source>
        <translation>
            <numerusform>%n 位哲人。集滿四位即可建立城邦。</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>已出局</translation>
    </message>
    <message numerus="yes">
        <source>%n gold.</source>
        <translation>
            <numerusform>%n 金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gold is secret.</source>
        <translation>金幣數量保密。</translation>
    </message>
    <message>
        <source>Metropolises: {owned} of the {goal} needed to win.</source>
        <translation>城邦：已有 {owned} 座，獲勝需要 {goal} 座。</translation>
    </message>
    <message>
        <source>One building of each kind founds a metropolis.</source>
        <translation>集滿四種建築即可建立城邦。</translation>
    </message>
    <message>
        <source>Empty slot</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Your temples bring its price down from {price}.</source>
        <translation>原價 {price} 金幣，已扣除你的神廟折扣。</translation>
    </message>
    <message>
        <source>Right-click for the rules.</source>
        <translation>按右鍵查看規則。</translation>
    </message>
    <message>
        <source>Deck {n}</source>
        <translation>牌庫 {n}</translation>
    </message>
    <message>
        <source>Discards {n}</source>
        <translation>棄牌 {n}</translation>
    </message>
    <message>
        <source>Closed · opens next cycle</source>
        <translation>下個循環才開放</translation>
    </message>
    <message>
        <source>Closed this cycle</source>
        <translation>本循環不開放</translation>
    </message>
    <message>
        <source>{city} is acting</source>
        <translation>{city}行動中</translation>
    </message>
    <message>
        <source>In place of {god}</source>
        <translation>取代{god}</translation>
    </message>
    <message>
        <source>{city} is waiting</source>
        <translation>{city}等待中</translation>
    </message>
    <message>
        <source>{city} is done</source>
        <translation>{city}已行動</translation>
    </message>
    <message>
        <source>{city} outbid {rival} with {amount}</source>
        <translation>{city}出價 {amount}，擠下{rival}</translation>
    </message>
    <message>
        <source>{city} offers {amount}</source>
        <translation>{city}出價 {amount}</translation>
    </message>
    <message>
        <source>{city} offers {amount}, pays {price}</source>
        <translation>{city}出價 {amount}，實付 {price}</translation>
    </message>
    <message>
        <source>Offer {amount}: you pay {price} in all</source>
        <translation>出價 {amount}：共須支付 {price}</translation>
    </message>
    <message>
        <source>Still to offer</source>
        <translation>尚未出價</translation>
    </message>
    <message>
        <source>Next offering order</source>
        <translation>下次獻祭順序</translation>
    </message>
    <message>
        <source>Whoever acts last in a cycle offers first in the next.</source>
        <translation>本循環最後行動的人，下個循環最先出價。</translation>
    </message>
    <message>
        <source>Look up in the rules</source>
        <translation>查閱規則</translation>
    </message>
    <message>
        <source>Cyclades saves</source>
        <translation>群島爭霸存檔</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>資料夾：</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>檔案類型：</translation>
    </message>
    <message>
        <source>Open a save</source>
        <translation>開啟存檔</translation>
    </message>
    <message>
        <source>{file} exists already. Replace it?</source>
        <translation>{file} 已存在。要取代它嗎？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>儲存遊戲</translation>
    </message>
    <message>
        <source>Cyclades boards</source>
        <translation>群島爭霸圖板</translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation>無法開啟 {file}。</translation>
    </message>
    <message>
        <source>The game was not saved as {file}. Any file of that name is as it was.</source>
        <translation>未能將遊戲儲存為 {file}。若已有同名檔案，其內容並未變動。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>要永久刪除這局遊戲嗎？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Wrong password. Try again.</source>
        <translation>密碼錯誤，請再試一次。</translation>
    </message>
    <message>
        <source>This game is still being played at its table. It can be resumed elsewhere once the others have left that table.</source>
        <translation>這局遊戲仍在原本的遊戲桌進行。等其他人都離開那一桌，才能在別處繼續。</translation>
    </message>
    <message>
        <source>Trust the new certificate</source>
        <translation>信任新憑證</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Tab and Shift+Tab: go between the board, the buttons and the docks</source>
        <translation>Tab 與 Shift+Tab：在圖板、按鈕與面板之間切換</translation>
    </message>
    <message>
        <source>Arrow keys: go between targets; on the board, with Shift, between all places</source>
        <translation>方向鍵：切換目標；在圖板上加按 Shift 可移至任何地點</translation>
    </message>
    <message>
        <source>Enter or Space: choose</source>
        <translation>Enter 或空白鍵：選擇</translation>
    </message>
    <message>
        <source>I: explain the place under the board&apos;s cursor</source>
        <translation>I：說明圖板游標所在的地點</translation>
    </message>
    <message>
        <source>R, B, M, S, E: recruit, build, move, swap a creature, end</source>
        <translation>R、B、M、S、E：招募、建造、移動、更換神獸、結束</translation>
    </message>
    <message>
        <source>Z, X, C: the three creatures</source>
        <translation>Z、X、C：三張神獸</translation>
    </message>
    <message>
        <source>A: see again what happened since your last move</source>
        <translation>A：重播你上次行動之後發生的事</translation>
    </message>
    <message>
        <source>1 to 8: how many to move</source>
        <translation>1 至 8：要移動的數量</translation>
    </message>
    <message>
        <source>Esc or a right click on the board: back out</source>
        <translation>Esc 或在圖板上按右鍵：返回</translation>
    </message>
    <message>
        <source>H: hint</source>
        <translation>H：提示</translation>
    </message>
    <message>
        <source>G, held: see your gold when several people share this computer</source>
        <translation>按住 G：多人共用這台電腦時，查看自己的金幣</translation>
    </message>
    <message>
        <source>Ctrl+M: mute or unmute</source>
        <translation>Ctrl+M：靜音或取消靜音</translation>
    </message>
    <message>
        <source>Mouse wheel: zoom; drag the sea to pan</source>
        <translation>滑鼠滾輪：縮放；拖曳海面可平移</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>遊戲桌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新遊戲(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Host a network game…</source>
        <translation>主持連線遊戲(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Join a network game…</source>
        <translation>加入連線遊戲(&amp;J)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt game that waits for me</source>
        <translation>下一場等我的遊戲(&amp;X)</translation>
    </message>
    <message>
        <source>Board &amp;editor…</source>
        <translation>圖板編輯器(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟的存檔(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;play this game</source>
        <translation>重播這局遊戲(&amp;P)</translation>
    </message>
    <message>
        <source>Resume it with other seats, or elsewhere…</source>
        <translation>更換座位或地點後繼續…</translation>
    </message>
    <message>
        <source>Back to the start screen</source>
        <translation>回到主畫面</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>尚無項目</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>聊天(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the &amp;invitation</source>
        <translation>複製邀請(&amp;I)</translation>
    </message>
    <message>
        <source>Standing &amp;orders…</source>
        <translation>預設指令(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>認輸(&amp;R)…</translation>
    </message>
    <message>
        <source>Results on this ser&amp;ver</source>
        <translation>此伺服器的戰績(&amp;V)</translation>
    </message>
    <message>
        <source>Other &amp;tables on this server</source>
        <translation>此伺服器的其他遊戲桌(&amp;T)</translation>
    </message>
    <message>
        <source>Every seat stays with its player</source>
        <translation>每個座位都固定屬於原玩家</translation>
    </message>
    <message>
        <source>Copied. Friends paste it into Join.</source>
        <translation>已複製。朋友可在「加入」畫面貼上。</translation>
    </message>
    <message>
        <source>&amp;Seats and people</source>
        <translation>座位與成員(&amp;S)</translation>
    </message>
    <message>
        <source>Let a bot play {city}</source>
        <translation>讓電腦代打{city}</translation>
    </message>
    <message>
        <source>Take over {city}</source>
        <translation>接手{city}</translation>
    </message>
    <message>
        <source>Remove {name} from the table</source>
        <translation>將 {name} 移出遊戲桌</translation>
    </message>
    <message>
        <source>Resign as {player}? A bot plays on, the game counts as your loss, and you cannot take the seat back.</source>
        <translation>要以{player}的身分認輸嗎？電腦會接手，這場遊戲算你落敗，且無法取回座位。</translation>
    </message>
    <message>
        <source>Resign as {player}? The game is rated, and it counts as your loss.</source>
        <translation>要以{player}的身分認輸嗎？這是計分對局，會算你落敗。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>顯示整個圖板(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>面板(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重設版面(&amp;R)</translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation>全螢幕(&amp;S)</translation>
    </message>
    <message>
        <source>This takes effect the next time you start Cyclades.</source>
        <translation>此設定將在下次啟動《群島爭霸》時生效。</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>無聲</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>動畫速度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Bots&apos; pace</source>
        <translation>電腦玩家速度(&amp;B)</translation>
    </message>
    <message>
        <source>Volume of &amp;effects</source>
        <translation>音效音量(&amp;E)</translation>
    </message>
    <message>
        <source>Volume of the &amp;sea and lyre</source>
        <translation>海浪與里拉琴音量(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Chime when I am needed</source>
        <translation>輪到我時播放提示音(&amp;C)</translation>
    </message>
    <message>
        <source>Close to the system &amp;tray</source>
        <translation>關閉時縮到系統匣(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>介面縮放(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高對比(&amp;H)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>規則(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>新手教學(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keyboard and mouse</source>
        <translation>鍵盤與滑鼠(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Cyclades</source>
        <translation>關於群島爭霸(&amp;A)</translation>
    </message>
    <message>
        <source>Cyclades is a board game by Bruno Cathala and Ludovic Maublanc, published by Matagot. This is an unofficial fan implementation with its own art and text, under the MIT licence.</source>
        <translation>《群島爭霸》（Cyclades）是由 Bruno Cathala 與 Ludovic Maublanc 設計、Matagot 出版的桌上遊戲。本程式為非官方的同好作品，美術與文字皆為自製，以 MIT 授權條款釋出。</translation>
    </message>
    <message>
        <source>Settings and autosaves are in {path}</source>
        <translation>設定與自動存檔位於 {path}</translation>
    </message>
    <message>
        <source>Cycle {n}</source>
        <translation>第 {n} 循環</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>觀戰中</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>未連線</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已儲存</translation>
    </message>
    <message numerus="yes">
        <source>Your move in %n other game(s)</source>
        <translation>
            <numerusform>另有 %n 場遊戲輪到你</numerusform>
        </translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未儲存</translation>
    </message>
    <message>
        <source>rated</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>encrypted</source>
        <translation>已加密</translation>
    </message>
    <message>
        <source>{player} is making an offering.</source>
        <translation>{player}正在獻祭。</translation>
    </message>
    <message>
        <source>{player} is taking a turn with {god}.</source>
        <translation>{player}正在進行{god}的回合。</translation>
    </message>
    <message>
        <source>{player} is choosing an island to enrich.</source>
        <translation>{player}正在選擇要放置繁榮標記的島嶼。</translation>
    </message>
    <message>
        <source>{player} is sailing.</source>
        <translation>{player}正在航行。</translation>
    </message>
    <message>
        <source>{player} is in battle, and may retreat.</source>
        <translation>{player}正在交戰，可選擇撤退。</translation>
    </message>
    <message>
        <source>{player} is choosing buildings to give up for a metropolis.</source>
        <translation>{player}正在選擇要用來換取城邦的建築。</translation>
    </message>
    <message>
        <source>{player} is choosing the site of a metropolis.</source>
        <translation>{player}正在選擇建立城邦的地點。</translation>
    </message>
    <message>
        <source>{player} is playing a creature: {creature}.</source>
        <translation>{player}正在使用神獸：{creature}。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>遊戲已結束。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Fight on, or click a lit place to retreat there.</source>
        <translation>繼續戰鬥，或點選亮起的地點撤退。</translation>
    </message>
    <message>
        <source>Retreat here</source>
        <translation>撤退至此</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>撤退</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>繼續戰鬥</translation>
    </message>
    <message>
        <source>Apollo&apos;s gift: click an island to raise its income by 1 for good.</source>
        <translation>阿波羅的恩賜：點選一座島嶼，使其收入永久增加 1。</translation>
    </message>
    <message>
        <source>Add prosperity here</source>
        <translation>在此放置繁榮標記</translation>
    </message>
    <message>
        <source>{island} is not yours, and its income goes to its owner. Enrich it anyway?</source>
        <translation>{island}不是你的島嶼，收入會歸島主所有。仍要放置繁榮標記嗎？</translation>
    </message>
    <message>
        <source>Enrich it</source>
        <translation>仍要放置</translation>
    </message>
    <message>
        <source>A metropolis takes one building of each kind. Click one to give up.</source>
        <translation>建立城邦須交出四種建築各一棟。請點選要交出的建築。</translation>
    </message>
    <message>
        <source>Give up this building</source>
        <translation>交出這棟建築</translation>
    </message>
    <message>
        <source>Click the island where your metropolis rises.</source>
        <translation>點選要建立城邦的島嶼。</translation>
    </message>
    <message>
        <source>Found the metropolis here</source>
        <translation>在此建立城邦</translation>
    </message>
    <message>
        <source>A metropolis on {island} destroys what is on its site: {list}. Go ahead?</source>
        <translation>在{island}建立城邦，會拆除預定地上的{list}。確定嗎？</translation>
    </message>
    <message>
        <source>A metropolis on {island} removes your Necropolis. Go ahead?</source>
        <translation>在{island}建立城邦，會移除你的亡者之城。確定嗎？</translation>
    </message>
    <message>
        <source>Found it here</source>
        <translation>在此建立</translation>
    </message>
    <message>
        <source>{player} is choosing a unit to lose.</source>
        <translation>{player}正在選擇要損失的單位。</translation>
    </message>
    <message>
        <source>None of your undead can sail or march.</source>
        <translation>你沒有能航行或行軍的亡靈。</translation>
    </message>
    <message>
        <source>Raise undead</source>
        <translation>喚起亡靈</translation>
    </message>
    <message>
        <source>Necropolis</source>
        <translation>亡者之城</translation>
    </message>
    <message>
        <source>Sail or march</source>
        <translation>航行或行軍</translation>
    </message>
    <message>
        <source>Raise an undead troop</source>
        <translation>喚起亡靈軍隊</translation>
    </message>
    <message>
        <source>Raise an undead fleet</source>
        <translation>喚起亡靈船艦</translation>
    </message>
    <message>
        <source>Click a lit island for an undead troop, or the sea for a fleet.</source>
        <translation>點選亮起的島嶼喚起亡靈軍隊，或點選海域喚起船艦。</translation>
    </message>
    <message>
        <source>Click the island whose metropolis site takes the Necropolis.</source>
        <translation>點選一座島嶼，亡者之城將建在它的城邦預定地上。</translation>
    </message>
    <message>
        <source>Click where they go, for {price} gold.</source>
        <translation>點選目的地，花費 {price} 金幣。</translation>
    </message>
    <message>
        <source>Click your undead to move them, or choose an action below.</source>
        <translation>點選你的亡靈來移動，或在下方選擇行動。</translation>
    </message>
    <message>
        <source>Build the Necropolis</source>
        <translation>建造亡者之城</translation>
    </message>
    <message>
        <source>The Necropolis would destroy your own metropolis on {island}. Go ahead?</source>
        <translation>亡者之城會摧毀你自己在{island}的城邦。確定嗎？</translation>
    </message>
    <message>
        <source>Destroy my metropolis</source>
        <translation>摧毀我的城邦</translation>
    </message>
    <message>
        <source>The Necropolis on {island} destroys what is on its site: {list}. Go ahead?</source>
        <translation>在{island}建造亡者之城，會拆除預定地上的{list}。確定嗎？</translation>
    </message>
    <message>
        <source>Build it here</source>
        <translation>在此建造</translation>
    </message>
    <message>
        <source>Which unit do you lose?</source>
        <translation>要損失哪個單位？</translation>
    </message>
    <message>
        <source>Without this last undead, the others cannot move on.</source>
        <translation>少了這最後一個亡靈，其餘單位就無法再移動。</translation>
    </message>
    <message>
        <source>A living one puts 1 gold on the Necropolis.</source>
        <translation>損失生者會在亡者之城放上 1 金幣。</translation>
    </message>
    <message>
        <source>Lose an undead</source>
        <translation>損失亡靈</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>亡靈</translation>
    </message>
    <message>
        <source>Lose a living one</source>
        <translation>損失生者</translation>
    </message>
    <message>
        <source>Living</source>
        <translation>生者</translation>
    </message>
    <message>
        <source>Click a rival&apos;s lone fleet to replace it with one of yours.</source>
        <translation>點選對手一艘落單的船艦，換成你的船艦。</translation>
    </message>
    <message>
        <source>Click the building to destroy.</source>
        <translation>點選要摧毀的建築。</translation>
    </message>
    <message>
        <source>Click the island that loses a troop.</source>
        <translation>點選一座島嶼，移除島上一支軍隊。</translation>
    </message>
    <message>
        <source>Choose the rival who loses half their gold.</source>
        <translation>選擇一位對手，奪取其一半金幣。</translation>
    </message>
    <message>
        <source>Choose the rival who loses a philosopher.</source>
        <translation>選擇一位對手，奪取其一位哲人。</translation>
    </message>
    <message>
        <source>Choose the rival who loses a priest.</source>
        <translation>選擇一位對手，奪取其一位祭司。</translation>
    </message>
    <message>
        <source>Click the sea space where it rises.</source>
        <translation>點選牠要現身的海域。</translation>
    </message>
    <message>
        <source>Click the island that he will defend.</source>
        <translation>點選他要防守的島嶼。</translation>
    </message>
    <message>
        <source>Click the island that he will shield.</source>
        <translation>點選他要庇護的島嶼。</translation>
    </message>
    <message>
        <source>Click the island that no troop may leave.</source>
        <translation>點選一座島嶼，禁止島上軍隊離開。</translation>
    </message>
    <message>
        <source>Click the island that he will clear of fleets.</source>
        <translation>點選一座島嶼，驅離周圍的船艦。</translation>
    </message>
    <message>
        <source>Make your choice.</source>
        <translation>請做出選擇。</translation>
    </message>
    <message>
        <source>This creature has no target now. Call it all the same, to no effect?</source>
        <translation>這隻神獸目前沒有目標，不會有任何效果。仍要召喚嗎？</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>仍要召喚</translation>
    </message>
    <message>
        <source>{creature}: {task}</source>
        <translation>{creature}：{task}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Let it go unused</source>
        <translation>放棄使用</translation>
    </message>
    <message>
        <source>A figure stands there already, and the two would destroy each other.</source>
        <translation>那裡已經有一個模型，兩者會同歸於盡。</translation>
    </message>
    <message>
        <source>Destroy both</source>
        <translation>一併摧毀</translation>
    </message>
    <message>
        <source>Your reserve is empty. Click the fleet of yours that answers her call.</source>
        <translation>你的庫存已空。請點選你的一艘船艦，回應她的呼喚。</translation>
    </message>
    <message>
        <source>Click the island where the troops land.</source>
        <translation>點選軍隊要登陸的島嶼。</translation>
    </message>
    <message>
        <source>Click the island that your troops fly from.</source>
        <translation>點選軍隊要起飛的島嶼。</translation>
    </message>
    <message>
        <source>Use this creature</source>
        <translation>使用這隻神獸</translation>
    </message>
    <message>
        <source>Choose a creature from the discard pile.</source>
        <translation>從棄牌堆選擇一隻神獸。</translation>
    </message>
    <message>
        <source>Choose below what the building becomes.</source>
        <translation>在下方選擇要改建成哪種建築。</translation>
    </message>
    <message>
        <source>Click the building of yours to change.</source>
        <translation>點選你要改建的建築。</translation>
    </message>
    <message>
        <source>Sell a {piece}</source>
        <translation>賣出{piece}</translation>
    </message>
    <message>
        <source>Click pieces to sell them for {price} gold each. Sold so far: {count}, for {gold} gold.</source>
        <translation>點選單位賣出，每個 {price} 金幣。已賣 {count} 個，共 {gold} 金幣。</translation>
    </message>
    <message>
        <source>Walk it on for {price} gold a step, or leave it here. Paid so far: {gold}.</source>
        <translation>每付 {price} 金幣可再移動一步，也可就此停下。已支付 {gold} 金幣。</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left. Click where the fleets sail.</source>
        <translation>
            <numerusform>還剩 %n 步。點選船艦的目的地。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left. Click the fleets to move.</source>
        <translation>
            <numerusform>還剩 %n 步。點選要移動的船艦。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added prosperity</source>
        <translation>後加的繁榮標記</translation>
    </message>
    <message>
        <source>Click the island that loses an added prosperity.</source>
        <translation>點選要失去一個繁榮標記的島嶼。</translation>
    </message>
    <message>
        <source>Click the island of yours that gains it.</source>
        <translation>點選你要獲得該標記的島嶼。</translation>
    </message>
    <message>
        <source>Take {amount} gold</source>
        <translation>領取 {amount} 金幣</translation>
    </message>
    <message>
        <source>Take the gold on the Necropolis.</source>
        <translation>拿走亡者之城上的金幣。</translation>
    </message>
    <message>
        <source>Gold that he would bring you at the next income</source>
        <translation>下次收入時他會帶給你的金幣</translation>
    </message>
    <message numerus="yes">
        <source>He would bring you %n gold.</source>
        <translation>
            <numerusform>他會帶給你 %n 金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the island whose income he takes.</source>
        <translation>點選要由他收取收入的島嶼。</translation>
    </message>
    <message>
        <source>Take your income again.</source>
        <translation>再領一次收入。</translation>
    </message>
    <message>
        <source>Move the Kraken here</source>
        <translation>將克拉肯移至此處</translation>
    </message>
    <message>
        <source>Push these fleets</source>
        <translation>推開這些船艦</translation>
    </message>
    <message>
        <source>Click the next stack of fleets to push away. Stacks to go: {n}.</source>
        <translation>點選下一群要推開的船艦。還剩 {n} 群。</translation>
    </message>
    <message>
        <source>Push them here</source>
        <translation>推至此處</translation>
    </message>
    <message>
        <source>Click where he pushes these fleets.</source>
        <translation>點選要將這些船艦推往何處。</translation>
    </message>
    <message>
        <source>Sail here with {units}</source>
        <translation>派 {units}航行至此</translation>
    </message>
    <message>
        <source>Land here with {units}</source>
        <translation>派 {units}在此登陸</translation>
    </message>
    <message numerus="yes">
        <source>Sail on for up to %n more step(s), picking up or dropping fleets, or stop here.</source>
        <translation>
            <numerusform>最多可再航行 %n 步，沿途可帶上或留下船艦；也可就此停下。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>就此停下</translation>
    </message>
    <message>
        <source>Move from here</source>
        <translation>從這裡出發</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>留在原地</translation>
    </message>
    <message>
        <source>Attack with {units}</source>
        <translation>派 {units}進攻</translation>
    </message>
    <message>
        <source>Attack {place} with {units}?</source>
        <translation>要派 {units}進攻{place}嗎？</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>進攻</translation>
    </message>
    <message>
        <source>Offer more than 10</source>
        <translation>出價超過 10</translation>
    </message>
    <message>
        <source>Pray to Apollo</source>
        <translation>向阿波羅祈禱</translation>
    </message>
    <message>
        <source>Now your second marker: click a number under a god, or pray to Apollo.</source>
        <translation>輪到你的第二個標記：點選神祇下方的數字，或向阿波羅祈禱。</translation>
    </message>
    <message>
        <source>With two players, each has two markers: two offerings to pay for, and two turns. Click a number under a god, or pray to Apollo.</source>
        <translation>兩人遊戲中每人有兩個標記：獻祭兩次、都要付錢，也行動兩回合。請點選神祇下方的數字，或向阿波羅祈禱。</translation>
    </message>
    <message>
        <source>Make an offering: click a number under a god, or pray to Apollo for free.</source>
        <translation>請獻祭：點選神祇下方的數字出價，或免費向阿波羅祈禱。</translation>
    </message>
    <message>
        <source>You outbid your own marker, and {god} is still yours. Place it on another god.</source>
        <translation>你擠下了自己的標記，{god}仍然屬於你。請把被擠下的標記改放到其他神祇。</translation>
    </message>
    <message>
        <source>{rival} outbid you for {god}. Make an offering to another god.</source>
        <translation>{rival}出價更高，搶走了{god}。請改向其他神祇獻祭。</translation>
    </message>
    <message>
        <source>Offer {amount} to {god}</source>
        <translation>向{god}出價 {amount} 金幣</translation>
    </message>
    <message>
        <source>How much do you offer to {god}?</source>
        <translation>你要向{god}出價多少？</translation>
    </message>
    <message>
        <source>Recruit a fleet</source>
        <translation>招募船艦</translation>
    </message>
    <message>
        <source>Recruit a troop</source>
        <translation>招募軍隊</translation>
    </message>
    <message>
        <source>Recruit a priest</source>
        <translation>招募祭司</translation>
    </message>
    <message>
        <source>Recruit a philosopher</source>
        <translation>招募哲人</translation>
    </message>
    <message>
        <source>Build a port</source>
        <translation>建造港口</translation>
    </message>
    <message>
        <source>Build a fortress</source>
        <translation>建造要塞</translation>
    </message>
    <message>
        <source>Build a temple</source>
        <translation>建造神廟</translation>
    </message>
    <message>
        <source>Build a university</source>
        <translation>建造大學</translation>
    </message>
    <message>
        <source>Your turn with {god}. {task}</source>
        <translation>你的{god}回合。{task}</translation>
    </message>
    <message>
        <source>Swap this creature for the top card</source>
        <translation>將這隻神獸換成牌庫頂的牌</translation>
    </message>
    <message>
        <source>Call this creature</source>
        <translation>召喚這隻神獸</translation>
    </message>
    <message>
        <source>Click a lit sea space to recruit a fleet.</source>
        <translation>點選亮起的海域以招募船艦。</translation>
    </message>
    <message>
        <source>Click a lit island to recruit a troop.</source>
        <translation>點選亮起的島嶼以招募軍隊。</translation>
    </message>
    <message>
        <source>Click a lit island to build there.</source>
        <translation>點選亮起的島嶼以建造建築。</translation>
    </message>
    <message>
        <source>Click the creature to send away.</source>
        <translation>點選要換掉的神獸。</translation>
    </message>
    <message>
        <source>Click where the fleets sail for {price} gold, up to three steps away.</source>
        <translation>點選船艦的目的地，最遠三步，花費 {price} 金幣。</translation>
    </message>
    <message>
        <source>Click the island where the troops land for {price} gold.</source>
        <translation>點選軍隊要登陸的島嶼，花費 {price} 金幣。</translation>
    </message>
    <message>
        <source>Click your fleets to sail, or choose an action below.</source>
        <translation>點選你的船艦來航行，或在下方選擇行動。</translation>
    </message>
    <message>
        <source>Click your troops to march, or choose an action below.</source>
        <translation>點選你的軍隊來行軍，或在下方選擇行動。</translation>
    </message>
    <message>
        <source>Choose an action below, call a creature, or end your turn.</source>
        <translation>在下方選擇行動、召喚神獸，或結束回合。</translation>
    </message>
    <message>
        <source>No sea space next to your islands is free.</source>
        <translation>你的島嶼周圍沒有可用的海域。</translation>
    </message>
    <message>
        <source>None of your islands has a free plot.</source>
        <translation>你的島嶼都沒有空的建地。</translation>
    </message>
    <message>
        <source>Sail</source>
        <translation>航行</translation>
    </message>
    <message>
        <source>You have no fleet that can sail.</source>
        <translation>你沒有能航行的船艦。</translation>
    </message>
    <message>
        <source>March</source>
        <translation>行軍</translation>
    </message>
    <message>
        <source>No chain of your fleets leads your troops to an island they may land on.</source>
        <translation>沒有相連的己方船艦能將你的軍隊送往可登陸的島嶼。</translation>
    </message>
    <message>
        <source>Swap a creature</source>
        <translation>更換神獸</translation>
    </message>
    <message>
        <source>There is no creature on the track.</source>
        <translation>神獸列上沒有神獸。</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>結束回合</translation>
    </message>
    <message>
        <source>You have not placed your free recruit. End your turn without it?</source>
        <translation>你還沒使用免費的招募。要放棄並結束回合嗎？</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>搜尋規則</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>找不到相符的內容。</translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n 位電腦玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>open in another window</source>
        <translation>已在其他視窗開啟</translation>
    </message>
    <message>
        <source>an earlier copy</source>
        <translation>較早的備份</translation>
    </message>
    <message>
        <source>your copy</source>
        <translation>你的副本</translation>
    </message>
    <message>
        <source>With the moves that {server} lost</source>
        <translation>含有 {server} 遺失的步驟</translation>
    </message>
    <message>
        <source>{server} cannot be reached</source>
        <translation>無法連上 {server}</translation>
    </message>
    <message>
        <source>{server} no longer has this game</source>
        <translation>{server} 已沒有這場遊戲</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>我的遊戲</translation>
    </message>
    <message>
        <source>Other tables there</source>
        <translation>該處的其他遊戲桌</translation>
    </message>
    <message numerus="yes">
        <source>Your move in %n game(s)</source>
        <translation>
            <numerusform>%n 場遊戲輪到你</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>前往遊戲桌</translation>
    </message>
    <message>
        <source>Try to connect</source>
        <translation>嘗試連線</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Seats or hosting…</source>
        <translation>座位與連線…</translation>
    </message>
    <message>
        <source>Forget the server</source>
        <translation>忘記此伺服器</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名稱</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>區域網路上的遊戲</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address such as 192.168.1.20</source>
        <translation>貼上邀請，或輸入位址，例如 192.168.1.20</translation>
    </message>
    <message>
        <source>Or elsewhere</source>
        <translation>或其他地方</translation>
    </message>
    <message>
        <source>People and computers…</source>
        <translation>使用者與電腦…</translation>
    </message>
    <message>
        <source>Join a network game</source>
        <translation>加入連線遊戲</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n 桌</numerusform>
        </translation>
    </message>
    <message>
        <source>password</source>
        <translation>需要密碼</translation>
    </message>
    <message>
        <source>Looking… A game appears here once it is hosted.</source>
        <translation>搜尋中…有人主持遊戲時，就會顯示在這裡。</translation>
    </message>
    <message>
        <source>Type the name that the others will see.</source>
        <translation>請輸入要讓其他人看到的名稱。</translation>
    </message>
    <message>
        <source>Choose a game from the list, or type its address.</source>
        <translation>請從清單選擇遊戲，或輸入位址。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>連線中…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>加入電腦玩家</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>空出座位</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Open seat, was {name}</source>
        <translation>空位（原為 {name}）</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>已準備</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>未準備</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>已認輸</translation>
    </message>
    <message>
        <source>forfeited</source>
        <translation>已棄權</translation>
    </message>
    <message>
        <source>away</source>
        <translation>離線</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>桌主</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>開始遊戲</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>離開遊戲桌</translation>
    </message>
    <message>
        <source>Friends join at {address}</source>
        <translation>朋友可連至 {address} 加入</translation>
    </message>
    <message>
        <source>Everybody is ready.</source>
        <translation>所有人都準備好了。</translation>
    </message>
    <message>
        <source>No password</source>
        <translation>不設密碼</translation>
    </message>
    <message>
        <source>Kept for {name}</source>
        <translation>保留給 {name}</translation>
    </message>
    <message>
        <source>signed up</source>
        <translation>已報名</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>複製邀請</translation>
    </message>
    <message>
        <source>A password is set</source>
        <translation>已設定密碼</translation>
    </message>
    <message>
        <source>Not ready after all</source>
        <translation>取消準備</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>準備好了</translation>
    </message>
    <message>
        <source>This game comes from a save.</source>
        <translation>這局遊戲載入自存檔。</translation>
    </message>
    <message>
        <source>The terms are fixed, since others have agreed to them.</source>
        <translation>其他人已同意這些條件，因此無法更改。</translation>
    </message>
    <message>
        <source>You can leave: seats wait for their players.</source>
        <translation>你可以先離開：座位會為玩家保留。</translation>
    </message>
    <message>
        <source>The game begins when the last seat is taken.</source>
        <translation>最後一個座位有人坐下時，遊戲就會開始。</translation>
    </message>
    <message>
        <source>{name} is watching</source>
        <translation>{name} 觀戰中</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s).</source>
        <translation>
            <numerusform>還在等待 %n 位玩家。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a person or a bot in %n more seat(s).</source>
        <translation>
            <numerusform>還有 %n 個座位等待玩家或電腦入座。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ready yet: {list}.</source>
        <translation>尚未準備：{list}。</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>查看結果</translation>
    </message>
    <message>
        <source>You can undo your own actions until dice roll, a card shows or another decides.</source>
        <translation>在擲骰、翻牌或輪到他人決定之前，你可以復原自己的行動。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Nobody played, so nobody won.</source>
        <translation>沒有人進行遊戲，因此無人獲勝。</translation>
    </message>
    <message>
        <source>Another player must decide now.</source>
        <translation>現在輪到其他玩家決定。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A hint may give away how much gold you have.</source>
        <translation>提示可能會洩漏你有多少金幣。</translation>
    </message>
    <message>
        <source>After a hint, this game no longer counts for the rating in your record.</source>
        <translation>使用提示後，這場對局就不再計入你戰績中的評分。</translation>
    </message>
    <message>
        <source>Nothing has happened since your last move.</source>
        <translation>你上次行動之後沒有發生任何事。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>戰鬥</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>城邦</translation>
    </message>
    <message>
        <source>Jump to</source>
        <translation>跳至</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一段</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一段</translation>
    </message>
    <message>
        <source>Play on from here…</source>
        <translation>從這裡接著玩…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>There is none further that way.</source>
        <translation>這個方向已經沒有了。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>step {step} of {steps}</source>
        <translation>第 {step} 步，共 {steps} 步</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金幣</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島嶼</translation>
    </message>
    <message>
        <source>Troops and fleets</source>
        <translation>軍隊與船艦</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n 回合</numerusform>
        </translation>
    </message>
    <message>
        <source>{gold} gold in {turns}</source>
        <translation>{turns}共 {gold} 金幣</translation>
    </message>
    <message>
        <source>Paid to the gods</source>
        <translation>獻給眾神的金幣</translation>
    </message>
    <message>
        <source>Metropolises</source>
        <translation>城邦</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n cycle(s).</source>
        <translation>
            <numerusform>本局共進行 %n 個循環。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>查看圖板</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>覆盤這一局</translation>
    </message>
    <message>
        <source>The last seven days</source>
        <translation>最近七天</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未遊玩</translation>
    </message>
    <message>
        <source>Drawing the board…</source>
        <translation>正在繪製圖板…</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>尚未遊玩</translation>
    </message>
    <message>
        <source>Everyone gets this board, these seats and these bots today. The bots grow stronger from Monday to Sunday. Only your first try is rated.</source>
        <translation>今天所有人都使用這張圖板、這些座位和這些電腦玩家。電腦從週一到週日逐漸變強。只有第一次挑戰會計分。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>連續 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again, not rated</source>
        <translation>再玩一次（不計分）</translation>
    </message>
    <message>
        <source>Play today&apos;s game</source>
        <translation>開始今日對局</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>每日對局</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>{city} founds a metropolis on {island}!</source>
        <translation>{city}在{island}建立了城邦！</translation>
    </message>
    <message>
        <source>Your metropolis rises on {island}!</source>
        <translation>你在{island}建立了城邦！</translation>
    </message>
    <message>
        <source>{city} takes the metropolis on {island} from {rival}!</source>
        <translation>{city}從{rival}手中奪下{island}的城邦！</translation>
    </message>
    <message>
        <source>{city} takes your metropolis on {island}!</source>
        <translation>{city}奪走了你在{island}的城邦！</translation>
    </message>
    <message>
        <source>You take the metropolis on {island} from {rival}!</source>
        <translation>你從{rival}手中奪下{island}的城邦！</translation>
    </message>
    <message>
        <source>{city} takes {island} from you!</source>
        <translation>{city}奪走了你的{island}！</translation>
    </message>
    <message>
        <source>{city} attacks your fleets in {place}!</source>
        <translation>{city}在{place}進攻你的船艦！</translation>
    </message>
    <message>
        <source>{city} attacks you on {place}!</source>
        <translation>{city}進攻你的{place}！</translation>
    </message>
    <message>
        <source>{city} attacks your metropolis on {place}!</source>
        <translation>{city}進攻你在{place}的城邦！</translation>
    </message>
    <message>
        <source>It comes with {units}.</source>
        <translation>來犯兵力：{units}。</translation>
    </message>
    <message>
        <source>You are out of the game</source>
        <translation>你已出局</translation>
    </message>
    <message>
        <source>{city} is out of the game</source>
        <translation>{city}出局</translation>
    </message>
    <message>
        <source>The last island has fallen.</source>
        <translation>最後一座島嶼已失守。</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>勝利！</translation>
    </message>
    <message>
        <source>A shared victory!</source>
        <translation>共同勝利！</translation>
    </message>
    <message>
        <source>You end the cycle with the metropolises that win.</source>
        <translation>循環結束時，你的城邦數已達標。</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>落敗</translation>
    </message>
    <message>
        <source>Winner: {winners}</source>
        <translation>勝利者：{winners}</translation>
    </message>
    <message>
        <source>{name}, your move</source>
        <translation>{name}，輪到你了</translation>
    </message>
    <message>
        <source>{city} now has {owned} of the {goal} metropolises needed to win.</source>
        <translation>{city}現有 {owned} 座城邦，獲勝需要 {goal} 座。</translation>
    </message>
    <message>
        <source>{city} has enough to win when this cycle ends.</source>
        <translation>{city}的城邦已足以在本循環結束時獲勝。</translation>
    </message>
    <message>
        <source>A rematch is waiting for you.</source>
        <translation>新的一局正在等你加入。</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>由誰操作</translation>
    </message>
    <message>
        <source>Person at this computer</source>
        <translation>本機玩家</translation>
    </message>
    <message>
        <source>Guest over the network</source>
        <translation>連線玩家</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>在這台電腦上</translation>
    </message>
    <message>
        <source>Hosted here, for the local network</source>
        <translation>由本機主持，開放區域網路</translation>
    </message>
    <message>
        <source>On a server</source>
        <translation>在伺服器上</translation>
    </message>
    <message>
        <source>On this server</source>
        <translation>在這台伺服器上</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>地點</translation>
    </message>
    <message>
        <source>Table name</source>
        <translation>桌名</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>連接埠</translation>
    </message>
    <message>
        <source>Resume a game</source>
        <translation>接續遊戲</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Each guest&apos;s seat is kept for their name.</source>
        <translation>每位訪客的座位會依名字保留。</translation>
    </message>
    <message>
        <source>The game goes on before its first cycle.</source>
        <translation>遊戲將從第一個循環開始之前繼續。</translation>
    </message>
    <message>
        <source>The game goes on in cycle {n}.</source>
        <translation>遊戲將從第 {n} 循環繼續。</translation>
    </message>
    <message>
        <source>Your rivals&apos; seats go to guests or bots, so their gold stays a secret.</source>
        <translation>對手的座位會交給連線玩家或電腦，讓他們的金幣保持祕密。</translation>
    </message>
    <message>
        <source>Several people can share this computer: each sees their gold only by peeking.</source>
        <translation>可多人共用這台電腦：各自的金幣只在按住查看時顯示。</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>開桌</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>與先前相同</translation>
    </message>
    <message>
        <source>Type it again</source>
        <translation>請重新輸入</translation>
    </message>
    <message>
        <source>A port is a number up to 65535.</source>
        <translation>連接埠必須是不超過 65535 的數字。</translation>
    </message>
    <message>
        <source>{name}&apos;s table</source>
        <translation>{name} 的遊戲桌</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續遊戲</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>Host a network game</source>
        <translation>主持連線遊戲</translation>
    </message>
    <message>
        <source>Open a save…</source>
        <translation>開啟存檔…</translation>
    </message>
    <message>
        <source>Win the favour of the gods. Rule the Aegean.</source>
        <translation>贏得眾神眷顧，稱霸愛琴海。</translation>
    </message>
    <message>
        <source>An unofficial fan edition of the board game by Bruno Cathala and Ludovic Maublanc.</source>
        <translation>Bruno Cathala 與 Ludovic Maublanc 所設計桌遊的非官方同好版本。</translation>
    </message>
    <message>
        <source>Playing as {name}…</source>
        <translation>目前身分：{name}…</translation>
    </message>
    <message>
        <source>Rejoin: {table}</source>
        <translation>重新加入：{table}</translation>
    </message>
    <message>
        <source>Delete your copy of this game? Your seat stays yours if its host returns.</source>
        <translation>要刪除你的遊戲副本嗎？若主持人回來，座位仍是你的。</translation>
    </message>
    <message>
        <source>Stop looking for games on this server? Your seats there stay yours.</source>
        <translation>不再查看此伺服器上的遊戲嗎？你在那裡的座位仍會保留。</translation>
    </message>
    <message>
        <source>To move: {name}</source>
        <translation>輪到：{name}</translation>
    </message>
    <message numerus="yes">
        <source>You missed %n deadline(s), and a bot moved for you.</source>
        <translation>
            <numerusform>你錯過了 %n 次期限，已由電腦代打。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Miss %n more in a row, and you lose the game.</source>
        <translation>
            <numerusform>再連續錯過 %n 次，你就會輸掉這場對局。</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed a deadline</source>
        <translation>你錯過了期限</translation>
    </message>
    <message>
        <source>You resigned</source>
        <translation>你已認輸</translation>
    </message>
    <message>
        <source>You forfeited</source>
        <translation>你已棄權</translation>
    </message>
    <message numerus="yes">
        <source>%n open seat(s)</source>
        <translation>
            <numerusform>%n 個空位</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the start</source>
        <translation>等待開始</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>無人獲勝</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>From the server&apos;s keeper: {text}</source>
        <translation>伺服器管理員公告：{text}</translation>
    </message>
    <message>
        <source>The server restarts: {when}. No game is lost.</source>
        <translation>伺服器將重新啟動：{when}。遊戲不會遺失。</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged line(s) of the record could not be read.</source>
        <translation>
            <numerusform>戰績中有 %n 行已損毀，無法讀取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by number of players</source>
        <translation>依人數的勝場</translation>
    </message>
    <message>
        <source>Wins by strongest rival</source>
        <translation>依最強對手的勝場</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>已結束的對局</translation>
    </message>
    <message>
        <source>Only rated games</source>
        <translation>只看計分對局</translation>
    </message>
    <message>
        <source>My record</source>
        <translation>我的戰績</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 場</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 勝</numerusform>
        </translation>
    </message>
    <message>
        <source>The games that you finish will appear here.</source>
        <translation>你完成的對局會出現在這裡。</translation>
    </message>
    <message>
        <source>Rating {rating} ({gain})</source>
        <translation>評分 {rating}（{gain}）</translation>
    </message>
    <message>
        <source>This game ended while you were away. Open its table once to keep its replay.</source>
        <translation>這場對局在你離開時結束了。開啟它的遊戲桌一次，即可保存重播。</translation>
    </message>
    <message>
        <source>The others are still playing. Open its table once it has ended.</source>
        <translation>其他人還在對局。等它結束後再開啟它的遊戲桌。</translation>
    </message>
    <message>
        <source>over days</source>
        <translation>多日制</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>你有座位</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>遊戲桌</translation>
    </message>
    <message>
        <source>There is no table yet. Open one!</source>
        <translation>目前還沒有遊戲桌，開一桌吧！</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀戰</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>Leave the server</source>
        <translation>離開伺服器</translation>
    </message>
    <message>
        <source>New table…</source>
        <translation>開新桌…</translation>
    </message>
    <message>
        <source>Table from a save…</source>
        <translation>用存檔開桌…</translation>
    </message>
    <message>
        <source>Tables at {address}</source>
        <translation>{address} 的遊戲桌</translation>
    </message>
    <message>
        <source>This table needs its password.</source>
        <translation>這一桌需要密碼。</translation>
    </message>
    <message>
        <source>The game is stored only on the server, which cannot be reached now. To keep it whatever happens, cancel and save a copy first.</source>
        <translation>這局遊戲只儲存在伺服器上，而伺服器目前無法連線。若要確保不會遺失，請先取消並儲存副本。</translation>
    </message>
    <message>
        <source>This game could not be stored. To keep it, cancel and save a copy first.</source>
        <translation>這局遊戲未能儲存。若要保留，請取消並先儲存一份副本。</translation>
    </message>
    <message>
        <source>You are hosting: leaving stops the table for everybody. A game that has begun stays in your list of games, ready to host again.</source>
        <translation>你是主持人，離開後整桌都會中止。已開始的遊戲會留在你的遊戲清單中，可再次主持。</translation>
    </message>
    <message>
        <source>This game is rated. If you stay away for some minutes while a rival waits at the table, you lose it.</source>
        <translation>這是計分對局。若對手在桌上等候，而你離開達數分鐘，就算你落敗。</translation>
    </message>
    <message>
        <source>The others will have to wait, or let a bot play. You can come back later.</source>
        <translation>其他人必須等你，或讓電腦代打。你可以稍後再回來。</translation>
    </message>
    <message>
        <source>This game cannot be entered in your record for now.</source>
        <translation>目前無法將這場對局記入你的戰績。</translation>
    </message>
    <message>
        <source>The game at your table has begun. Go back to play.</source>
        <translation>你那一桌的遊戲已經開始。請返回以進行遊戲。</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>已儲存為 {file}</translation>
    </message>
    <message>
        <source>Trying to reconnect…</source>
        <translation>正在嘗試重新連線…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>儲存副本…</translation>
    </message>
    <message>
        <source>Play on here…</source>
        <translation>在本機接著玩…</translation>
    </message>
    <message>
        <source>Host it again…</source>
        <translation>重新主持…</translation>
    </message>
    <message>
        <source>The server is back, but with another certificate.</source>
        <translation>伺服器恢復了，但憑證已經不同。</translation>
    </message>
    <message>
        <source>Look at it…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>Play waits until it can be.</source>
        <translation>遊戲將暫停，直到能夠儲存為止。</translation>
    </message>
    <message>
        <source>Save it elsewhere.</source>
        <translation>請另存到其他位置。</translation>
    </message>
    <message>
        <source>{name} asks to take over {city}.</source>
        <translation>{name} 請求接手{city}。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允許</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Waiting for the table to let you take over {city}.</source>
        <translation>正在等待同桌玩家同意你接手{city}。</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>取回我的座位</translation>
    </message>
    <message>
        <source>A bot is playing {city} for you.</source>
        <translation>電腦正在替你代打{city}。</translation>
    </message>
    <message>
        <source>{name} is away, and loses the game unless back by {time}.</source>
        <translation>{name} 目前離線，若未在 {time} 前回來就會落敗。</translation>
    </message>
    <message>
        <source>Ask for the seat</source>
        <translation>請求接手</translation>
    </message>
    <message>
        <source>{name}, who plays {city}, is away.</source>
        <translation>操作{city}的 {name} 目前離線。</translation>
    </message>
    <message>
        <source>{name} has lost the connection. The table waits when {city} must decide.</source>
        <translation>{name} 已斷線。輪到{city}決定時，遊戲會暫停等候。</translation>
    </message>
    <message>
        <source>{name} has left. The table waits when {city} must decide.</source>
        <translation>{name} 已離開。輪到{city}決定時，遊戲會暫停等候。</translation>
    </message>
    <message>
        <source>{name}, who plays {city}, has missed a deadline.</source>
        <translation>{name}（{city}）錯過了期限。</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>讓電腦代打</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Your orders have run out ({list}), so this offering is yours to choose.</source>
        <translation>你的指令已用盡（{list}），這次獻祭請自行決定。</translation>
    </message>
    <message>
        <source>Give orders for the next auction, and it need not wait for you.</source>
        <translation>為下次競標下達指令，大家就不必等你。</translation>
    </message>
    <message>
        <source>Give orders for this auction, and it need not wait for you.</source>
        <translation>為本次競標下達指令，大家就不必等你。</translation>
    </message>
    <message>
        <source>Give orders…</source>
        <translation>下達指令…</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>How many:</source>
        <translation>數量：</translation>
    </message>
    <message>
        <source>Living:</source>
        <translation>生者：</translation>
    </message>
    <message>
        <source>Undead:</source>
        <translation>亡靈：</translation>
    </message>
    <message>
        <source>{n}%</source>
        <translation>{n}%</translation>
    </message>
    <message numerus="yes">
        <source>%n metropolis(es)</source>
        <translation>
            <numerusform>%n 座城邦</numerusform>
        </translation>
    </message>
    <message>
        <source>You win {percent} if nobody retreats</source>
        <translation>若無人撤退，你的勝率為 {percent}</translation>
    </message>
    <message>
        <source>{city} wins {percent} if nobody retreats</source>
        <translation>若無人撤退，{city}的勝率為 {percent}</translation>
    </message>
    <message>
        <source>Nobody holds it.</source>
        <translation>無人控制此地。</translation>
    </message>
    <message>
        <source>{city} holds it.</source>
        <translation>{city}守住此地。</translation>
    </message>
    <message>
        <source>{city} wins the battle!</source>
        <translation>{city}贏得戰鬥！</translation>
    </message>
    <message>
        <source>Battle for {place}</source>
        <translation>{place}之戰</translation>
    </message>
    <message>
        <source>loses one, {n} left</source>
        <translation>損失 1，剩下 {n}</translation>
    </message>
    <message>
        <source>the Minotaur falls</source>
        <translation>彌諾陶洛斯倒下</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>回合時限</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left for your move.</source>
        <translation>
            <numerusform>你這一步還剩 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>No creature has been discarded.</source>
        <translation>棄牌堆裡還沒有神獸。</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>棄牌堆</translation>
    </message>
    <message>
        <source>Gods</source>
        <translation>眾神</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>神獸</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>勢力</translation>
    </message>
    <message>
        <source>Fill your purse</source>
        <translation>充實金庫</translation>
    </message>
    <message>
        <source>Pray to Apollo and hold trade routes.</source>
        <translation>向阿波羅祈禱，並占據貿易航線。</translation>
    </message>
    <message>
        <source>The richer city gets the god it wants, so gold is power. You have just 1, and an income of 2. Watch your rivals bid.</source>
        <translation>較富有的勢力能得到想要的神祇，所以金幣就是力量。你只有 1 金幣，收入是 2。先看看對手出價。</translation>
    </message>
    <message>
        <source>You cannot outbid either of them. One god asks for nothing and has room for everyone. Find him.</source>
        <translation>兩邊的出價你都擠不下。有一位神祇分文不取，而且來者不拒。把祂找出來。</translation>
    </message>
    <message>
        <source>Under Apollo you do nothing else, but he gave you 1 gold. The first to reach him also adds a horn of plenty to an island, for good. Choose one.</source>
        <translation>選了阿波羅就不能做別的事，但祂給了你 1 金幣。最先到的人還能為一座島嶼永久加上一個豐饒之角。請選一座島。</translation>
    </message>
    <message>
        <source>A horn pays whoever owns the island. Choose one of yours.</source>
        <translation>豐饒之角的收入歸島嶼的主人。請選你自己的島。</translation>
    </message>
    <message>
        <source>You acted last, so you offer first, with 5 gold. Fleets can earn gold too. Bid for the god of fleets, and keep at least 1 to sail with.</source>
        <translation>你最後行動，所以這次最先獻祭，手上有 5 金幣。船艦也能賺錢。向掌管船艦的神祇出價，並至少留 1 金幣航行。</translation>
    </message>
    <message>
        <source>You would have Poseidon, and no gold left to sail with.</source>
        <translation>這樣能得到波賽頓，卻沒有金幣航行了。</translation>
    </message>
    <message>
        <source>That god has no fleets. Each god&apos;s card says what he gives.</source>
        <translation>這位神祇不提供船艦。每位神祇的卡片都寫著祂給什麼。</translation>
    </message>
    <message>
        <source>A trade route is a dotted ring with a horn, and pays 1 a cycle to the fleet on it. An empty one lies off your own shore. Recruit your free fleet there.</source>
        <translation>貿易航線是帶有豐饒之角的虛線圓圈，船艦停在上面，每個循環可得 1 金幣。你的岸邊就有一條空著，把免費的船艦招募到那裡。</translation>
    </message>
    <message>
        <source>That is no trade route. Look for the empty ring next to Amorgos.</source>
        <translation>那裡不是貿易航線。找找阿莫戈斯島旁的空圓圈。</translation>
    </message>
    <message>
        <source>One more route is free, at the top of the map. Sailing up to three steps costs 1 gold. Click your nearest fleet, then that route.</source>
        <translation>地圖最上方還有一條航線空著。航行最多三步，花費 1 金幣。先點選你最近的船艦，再點選那條航線。</translation>
    </message>
    <message>
        <source>Take the fleet next to Delos to the empty ring at the top of the map.</source>
        <translation>把提洛島旁的船艦開到地圖最上方的空圓圈。</translation>
    </message>
    <message>
        <source>You have two steps left, but this is the place. Stop here.</source>
        <translation>你還能走兩步，不過目的地已經到了，就此停下吧。</translation>
    </message>
    <message>
        <source>A route pays only while your fleet stays on it.</source>
        <translation>船艦要留在航線上才有收入。</translation>
    </message>
    <message>
        <source>Your income has grown from 2 to 5. Gold that you do not spend is kept, so a quiet cycle now can win the auction that matters later.</source>
        <translation>你的收入從 2 增加到 5。沒花掉的金幣會留著，所以現在安靜一個循環，之後就能贏下關鍵的競標。</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>說點什麼…</translation>
    </message>
    <message>
        <source>Let those not at the table hear me</source>
        <translation>讓不在桌上的人也看得到</translation>
    </message>
    <message>
        <source>{name} (not at the table)</source>
        <translation>{name}（不在桌上）</translation>
    </message>
    <message>
        <source>{action}: you pay {price} gold</source>
        <translation>{action}：須支付 {price} 金幣</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>快速鍵：{key}</translation>
    </message>
    <message>
        <source>City</source>
        <translation>勢力</translation>
    </message>
    <message>
        <source>No decision of this city was clearly worse than the best.</source>
        <translation>這個勢力沒有明顯不如最佳選擇的決定。</translation>
    </message>
    <message>
        <source>Try it again from here</source>
        <translation>從這裡重下</translation>
    </message>
    <message numerus="yes">
        <source>Better: %n point(s) more chance to win</source>
        <translation>
            <numerusform>更好：勝率高 %n 個百分點</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>轉折點</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>觀看</translation>
    </message>
    <message>
        <source>The chances shifted only little by little.</source>
        <translation>獲勝機率只是一點一點地變化。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家人數</translation>
    </message>
    <message>
        <source>Standard: 2, or 3 with two players</source>
        <translation>標準：2 座（雙人 3 座）</translation>
    </message>
    <message>
        <source>Metropolises to win</source>
        <translation>獲勝所需城邦</translation>
    </message>
    <message>
        <source>Open gold: everybody&apos;s gold is shown</source>
        <translation>公開金幣：顯示所有人的金幣</translation>
    </message>
    <message>
        <source>Ties go to the most metropolises, then to gold</source>
        <translation>平手時先比城邦數，再比金幣</translation>
    </message>
    <message>
        <source>A metropolis must go on an empty site while its owner has one</source>
        <translation>只要還有空的預定地，城邦就必須建在那裡</translation>
    </message>
    <message>
        <source>A free site first</source>
        <translation>空的預定地優先</translation>
    </message>
    <message>
        <source>Ties by metropolises</source>
        <translation>平手先比城邦</translation>
    </message>
    <message>
        <source>Two players: priests count once for both offers</source>
        <translation>雙人遊戲：兩筆獻祭共用祭司折扣</translation>
    </message>
    <message>
        <source>Priests count once</source>
        <translation>祭司只算一次</translation>
    </message>
    <message>
        <source>Modules and rules…</source>
        <translation>模組與規則…</translation>
    </message>
    <message>
        <source>More rules…</source>
        <translation>更多規則…</translation>
    </message>
    <message>
        <source>Creatures in the deck</source>
        <translation>牌庫中的神獸</translation>
    </message>
    <message numerus="yes">
        <source>%n creature(s) left out</source>
        <translation>
            <numerusform>移除 %n 隻神獸</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: {list}</source>
        <translation>已移除：{list}</translation>
    </message>
    <message>
        <source>Shuffle the seats: starts are dealt at random</source>
        <translation>隨機座位：起始位置隨機分配</translation>
    </message>
    <message>
        <source>Table password</source>
        <translation>入桌密碼</translation>
    </message>
    <message>
        <source>Live, in one sitting</source>
        <translation>即時，一次玩完</translation>
    </message>
    <message>
        <source>Over days</source>
        <translation>多日制</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>節奏</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>每步時限</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允許提示</translation>
    </message>
    <message>
        <source>Rated: the game counts in the standings</source>
        <translation>計分：這場對局列入排名</translation>
    </message>
    <message>
        <source>Only people play, with no hints. Resigning, walking out, or missing three deadlines in a row is a loss.</source>
        <translation>僅限真人對局，不能使用提示。認輸、中途離開或連續錯過三次期限，都算落敗。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限時</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n 小時</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day} {time}</translation>
    </message>
    <message>
        <source>by {when}</source>
        <translation>期限：{when}</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分鐘</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>{city} launches a fleet in {place}.</source>
        <translation>{city}在{place}招募一艘船艦。</translation>
    </message>
    <message>
        <source>{city} recruits a troop on {place}.</source>
        <translation>{city}在{place}招募一支軍隊。</translation>
    </message>
    <message>
        <source>{city} gains a priest.</source>
        <translation>{city}獲得一位祭司。</translation>
    </message>
    <message>
        <source>{city} gains a philosopher.</source>
        <translation>{city}獲得一位哲人。</translation>
    </message>
    <message>
        <source>{city} collects {amount} gold.</source>
        <translation>{city}獲得 {amount} 金幣的收入。</translation>
    </message>
    <message>
        <source>Apollo gives {city} {amount} gold.</source>
        <translation>阿波羅賜給{city} {amount} 金幣。</translation>
    </message>
    <message>
        <source>The Fates bring {city} {amount} gold.</source>
        <translation>摩伊賴為{city}帶來 {amount} 金幣。</translation>
    </message>
    <message>
        <source>The Griffon carries {amount} gold to {city}.</source>
        <translation>格里芬為{city}叼來 {amount} 金幣。</translation>
    </message>
    <message>
        <source>{city} sails {units} to {place}.</source>
        <translation>{city}的 {units}航行至{place}。</translation>
    </message>
    <message>
        <source>{city} marches {units} from {origin} to {place}.</source>
        <translation>{city}的 {units}從{origin}行軍至{place}。</translation>
    </message>
    <message>
        <source>{city} flies {units} from {origin} to {place}.</source>
        <translation>{city}的 {units}從{origin}飛抵{place}。</translation>
    </message>
    <message>
        <source>The Siren calls a fleet of {city} to {place}.</source>
        <translation>賽蓮將{city}的一艘船艦喚至{place}。</translation>
    </message>
    <message>
        <source>Polyphemus drives {units} of {city} to {place}.</source>
        <translation>波呂斐摩斯將{city}的 {units}趕到{place}。</translation>
    </message>
    <message>
        <source>Four philosophers of {city} plan a metropolis.</source>
        <translation>{city}的四位哲人著手籌建城邦。</translation>
    </message>
    <message>
        <source>The Siren lures a fleet of {city} from {place}.</source>
        <translation>賽蓮從{place}誘走{city}的一艘船艦。</translation>
    </message>
    <message>
        <source>The Harpy carries off a troop of {city} from {place}.</source>
        <translation>哈比從{place}擄走{city}的一支軍隊。</translation>
    </message>
    <message>
        <source>{city} sells a {piece} to the Sphinx for {price} gold.</source>
        <translation>{city}將{piece}賣給斯芬克斯，獲得 {price} 金幣。</translation>
    </message>
    <message>
        <source>The Kraken sinks {units} of {city}.</source>
        <translation>克拉肯擊沉{city}的 {units}。</translation>
    </message>
    <message>
        <source>Polyphemus sinks {units} of {city}.</source>
        <translation>波呂斐摩斯擊沉{city}的 {units}。</translation>
    </message>
    <message>
        <source>{city} gives up its {building} on {place}.</source>
        <translation>{city}交出{place}的{building}。</translation>
    </message>
    <message>
        <source>The Giant destroys a {building} on {place}.</source>
        <translation>巨人摧毀{place}的一座{building}。</translation>
    </message>
    <message>
        <source>{creature} leaves {place}.</source>
        <translation>{creature}離開{place}。</translation>
    </message>
    <message>
        <source>{creature} falls in a clash of figures on {place}.</source>
        <translation>{creature}在{place}的神獸相爭中倒下。</translation>
    </message>
    <message>
        <source>{creature} is slain on {place}.</source>
        <translation>{creature}在{place}戰死。</translation>
    </message>
    <message>
        <source>{city} wins with its metropolises.</source>
        <translation>{city}的城邦數達標，贏得勝利。</translation>
    </message>
    <message>
        <source>{city} wins with the most metropolises.</source>
        <translation>{city}擁有最多城邦，贏得勝利。</translation>
    </message>
    <message>
        <source>Several cities have enough metropolises; {city} wins as the richest.</source>
        <translation>多方勢力的城邦數達標，{city}以最多金幣勝出。</translation>
    </message>
    <message>
        <source>Level on metropolises and gold, these cities share the win: {city}.</source>
        <translation>{city}的城邦與金幣不相上下，共享勝利。</translation>
    </message>
    <message>
        <source>{island} (metropolis)</source>
        <translation>{island}（城邦）</translation>
    </message>
    <message>
        <source>The gods who listen: {list}.</source>
        <translation>聆聽祈求的神祇：{list}。</translation>
    </message>
    <message>
        <source>Income: {list}.</source>
        <translation>收入：{list}。</translation>
    </message>
    <message>
        <source>{city} pays {amount} gold to the gods.</source>
        <translation>{city}向眾神獻上 {amount} 金幣。</translation>
    </message>
    <message>
        <source>Paid to the gods: {list}.</source>
        <translation>獻給神祇：{list}。</translation>
    </message>
    <message>
        <source>{city} has to show {amount} gold.</source>
        <translation>{city}被迫亮出 {amount} 金幣。</translation>
    </message>
    <message>
        <source>{city} prays to Apollo.</source>
        <translation>{city}向阿波羅祈禱。</translation>
    </message>
    <message>
        <source>The Griffon takes {amount} gold from {city}.</source>
        <translation>格里芬從{city}奪走 {amount} 金幣。</translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god} with its second marker, and moves its first.</source>
        <translation>{city}以第二個標記向{god}出價 {amount} 金幣，並移動自己的第一個標記。</translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god}.</source>
        <translation>{city}向{god}出價 {amount} 金幣。</translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god}, outbidding {rival}.</source>
        <translation>{city}向{god}出價 {amount} 金幣，擠下{rival}。</translation>
    </message>
    <message>
        <source>{city} takes {island} from {rival}.</source>
        <translation>{city}從{rival}手中奪下{island}。</translation>
    </message>
    <message>
        <source>{city} has lost its last island and is out.</source>
        <translation>{city}失去最後一座島嶼，就此出局。</translation>
    </message>
    <message>
        <source>The {building} on {place} is pulled down to clear the site.</source>
        <translation>{place}的{building}被拆除，以清出預定地。</translation>
    </message>
    <message>
        <source>{city} wins, since no rival is left in the game.</source>
        <translation>遊戲中已沒有對手，{city}贏得勝利。</translation>
    </message>
    <message>
        <source>{city} takes a {piece} from {rival}.</source>
        <translation>{city}從{rival}手中奪走一位{piece}。</translation>
    </message>
    <message>
        <source>{city} claims {place}.</source>
        <translation>{city}占領{place}。</translation>
    </message>
    <message>
        <source>{city} adds prosperity to {place}.</source>
        <translation>{city}在{place}放置繁榮標記。</translation>
    </message>
    <message>
        <source>{city} builds a {building} on {place}.</source>
        <translation>{city}在{place}建造{building}。</translation>
    </message>
    <message>
        <source>The Cyclops turns a {old} on {place} into a {new}.</source>
        <translation>庫克洛普斯將{place}的{old}改建為{new}。</translation>
    </message>
    <message>
        <source>Given up for a metropolis: {list}.</source>
        <translation>為建立城邦而交出：{list}。</translation>
    </message>
    <message>
        <source>{city} founds a metropolis on {place}!</source>
        <translation>{city}在{place}建立了城邦！</translation>
    </message>
    <message>
        <source>{city} has no island left for another metropolis.</source>
        <translation>{city}已沒有島嶼可再建立城邦。</translation>
    </message>
    <message>
        <source>{city} brings {units} against {rival}, to fight for {place}.</source>
        <translation>{city}派出 {units}，與{rival}爭奪{place}。</translation>
    </message>
    <message>
        <source>{attack} against {defence}: both sides take a loss.</source>
        <translation>{attack} 比 {defence}：雙方各損失一個單位。</translation>
    </message>
    <message>
        <source>{attack} against {defence}: {city} takes a loss.</source>
        <translation>{attack} 比 {defence}：{city}損失一個單位。</translation>
    </message>
    <message>
        <source>{city} retreats with {units} to {place}.</source>
        <translation>{city}的 {units}撤退至{place}。</translation>
    </message>
    <message>
        <source>The battle for {place} leaves it to nobody.</source>
        <translation>{place}之戰結束，無人控制此地。</translation>
    </message>
    <message>
        <source>{city} wins the battle for {place}.</source>
        <translation>{city}贏得{place}之戰。</translation>
    </message>
    <message>
        <source>{city} holds {place} after the battle.</source>
        <translation>戰鬥結束，{city}守住{place}。</translation>
    </message>
    <message>
        <source>{city} has Zeus swap a creature: {creature} appears.</source>
        <translation>{city}請宙斯更換神獸：{creature}現身。</translation>
    </message>
    <message>
        <source>{city} has Zeus swap {count} creatures. The last to appear: {last}.</source>
        <translation>{city}請宙斯更換了 {count} 次神獸。最後現身的是{last}。</translation>
    </message>
    <message>
        <source>A creature appears: {creature}.</source>
        <translation>神獸現身：{creature}。</translation>
    </message>
    <message>
        <source>Creatures appear: {list}.</source>
        <translation>神獸現身：{list}。</translation>
    </message>
    <message>
        <source>The discarded creatures are shuffled into the deck.</source>
        <translation>棄牌堆的神獸洗回牌庫。</translation>
    </message>
    <message>
        <source>{city} pays {amount} gold to call a creature: {creature}.</source>
        <translation>{city}支付 {amount} 金幣，召喚{creature}。</translation>
    </message>
    <message>
        <source>The Chimera takes another shape: {creature}.</source>
        <translation>喀邁拉化身為{creature}。</translation>
    </message>
    <message>
        <source>{city} lets the creature go unused.</source>
        <translation>{city}放棄使用這隻神獸。</translation>
    </message>
    <message>
        <source>{creature} now stands on {place}.</source>
        <translation>{creature}進駐{place}。</translation>
    </message>
    <message>
        <source>The Kraken rises in {place}.</source>
        <translation>克拉肯在{place}浮出水面。</translation>
    </message>
    <message>
        <source>The Kraken moves on to {place}.</source>
        <translation>克拉肯游向{place}。</translation>
    </message>
    <message>
        <source>it gives you the metropolises that win</source>
        <translation>這能讓你湊齊獲勝所需的城邦</translation>
    </message>
    <message>
        <source>{rival} could win otherwise</source>
        <translation>不這麼做，{rival}就可能獲勝</translation>
    </message>
    <message>
        <source>it leads to a metropolis this turn</source>
        <translation>這能讓你在本回合取得城邦</translation>
    </message>
    <message>
        <source>it brings a metropolis closer</source>
        <translation>這能讓你離城邦更近一步</translation>
    </message>
    <message>
        <source>{god} is worth the most to you at that price</source>
        <translation>以這個價格來說，{god}對你最有利</translation>
    </message>
    <message>
        <source>it keeps {god} from {rival}</source>
        <translation>這能阻止{rival}得到{god}</translation>
    </message>
    <message>
        <source>your gold will buy more later</source>
        <translation>金幣留到之後更有用</translation>
    </message>
    <message>
        <source>the richest of the leaders wins</source>
        <translation>領先者之中，金幣最多的人獲勝</translation>
    </message>
    <message>
        <source>it brings you more gold</source>
        <translation>這能帶來更多金幣</translation>
    </message>
    <message>
        <source>it leads to taking {island}</source>
        <translation>這有助於拿下{island}</translation>
    </message>
    <message>
        <source>it puts your fleets where your troops need them</source>
        <translation>這能讓船艦就位，替軍隊開路</translation>
    </message>
    <message>
        <source>it makes {island} safer</source>
        <translation>這能讓{island}更安全</translation>
    </message>
    <message>
        <source>it strengthens your forces</source>
        <translation>這能壯大你的兵力</translation>
    </message>
    <message>
        <source>it makes later offerings or creatures cheaper</source>
        <translation>這能讓之後的獻祭或神獸更便宜</translation>
    </message>
    <message>
        <source>it sets {rival} back</source>
        <translation>這能打擊{rival}</translation>
    </message>
    <message>
        <source>the next creature may serve you better</source>
        <translation>下一隻神獸也許對你更有用</translation>
    </message>
    <message>
        <source>you win this battle {percent} times in 100</source>
        <translation>這場戰鬥你有 {percent}% 的勝率</translation>
    </message>
    <message>
        <source>you win this battle only {percent} times in 100</source>
        <translation>這場戰鬥你只有 {percent}% 的勝率</translation>
    </message>
    <message>
        <source>retreating would cost more than fighting on</source>
        <translation>撤退的代價比繼續戰鬥更高</translation>
    </message>
    <message>
        <source>it costs you the least</source>
        <translation>這樣損失最小</translation>
    </message>
    <message>
        <source>nothing else is worth doing</source>
        <translation>沒有其他值得做的事</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>沒有別的選擇</translation>
    </message>
    <message>
        <source>it leads to the metropolises that win, whatever the dice</source>
        <translation>無論骰子結果如何，接著都能取得致勝的城邦</translation>
    </message>
    <message>
        <source>it leads to the metropolises that win, {chance} times in 100</source>
        <translation>接著有 {chance}% 的機會取得致勝的城邦</translation>
    </message>
    <message>
        <source>{rival} could otherwise win with {god} and {gold} gold, by a fourth philosopher</source>
        <translation>不這麼做，{rival}就能靠{god}和 {gold} 金幣湊齊第四位哲人而獲勝</translation>
    </message>
    <message>
        <source>{rival} could otherwise win with {god} and {gold} gold, by a set of buildings</source>
        <translation>不這麼做，{rival}就能靠{god}和 {gold} 金幣湊齊四種建築而獲勝</translation>
    </message>
    <message>
        <source>{rival} could otherwise win with {god} and {gold} gold, by taking {island}</source>
        <translation>不這麼做，{rival}就能靠{god}和 {gold} 金幣攻下{island}而獲勝</translation>
    </message>
    <message>
        <source>{rival} could win with {god}, but you would move first and can hinder that</source>
        <translation>{rival}可能靠{god}獲勝，但你會先行動，可以加以阻撓</translation>
    </message>
    <message>
        <source>it leads to a landing on {island} that you win {chance} times in 100</source>
        <translation>接著可以登陸{island}，勝率 {chance}%</translation>
    </message>
    <message>
        <source>it leads to taking the metropolis on {island}, {chance} times in 100</source>
        <translation>接著有 {chance}% 的機會攻下{island}的城邦</translation>
    </message>
    <message>
        <source>it leads to a sea battle with {rival} that you win {chance} times in 100</source>
        <translation>接著可以與{rival}海戰，勝率 {chance}%</translation>
    </message>
    <message>
        <source>it cuts the chance of the strongest march on {island}, by {rival}, from {before} to {chance} in 100</source>
        <translation>對{island}最強的進軍（來自{rival}）勝率會從 {before}% 降到 {chance}%</translation>
    </message>
    <message>
        <source>your troops can then march to {island}</source>
        <translation>你的軍隊就能進軍{island}</translation>
    </message>
    <message>
        <source>you then have {count} of the four philosophers that found a metropolis</source>
        <translation>建立城邦所需的四位哲人，你就有了 {count} 位</translation>
    </message>
    <message>
        <source>you then have {count} of the four kinds of building that found a metropolis</source>
        <translation>建立城邦所需的四種建築，你就有了 {count} 種</translation>
    </message>
    <message>
        <source>your income then rises from {before} to {gold} gold a cycle</source>
        <translation>你每個循環的收入會從 {before} 金幣增加到 {gold} 金幣</translation>
    </message>
    <message>
        <source>your priests then take up to {count} gold off each offering</source>
        <translation>你的祭司就能讓每次獻祭最多少付 {count} 金幣</translation>
    </message>
    <message>
        <source>you end up {gold} gold richer</source>
        <translation>你會多出 {gold} 金幣</translation>
    </message>
    <message>
        <source>you can then take half the gold of {rival}</source>
        <translation>你就能拿走{rival}一半的金幣</translation>
    </message>
    <message>
        <source>{rival} then has fewer fleets</source>
        <translation>{rival}的船艦就會減少</translation>
    </message>
    <message>
        <source>{rival} then loses a troop</source>
        <translation>{rival}就會失去一支軍隊</translation>
    </message>
    <message>
        <source>the {building} on {island} is then destroyed</source>
        <translation>{island}的{building}就會被摧毀</translation>
    </message>
    <message>
        <source>{creature} then stands on {island} until your turn in the next cycle</source>
        <translation>{creature}就會留在{island}，直到你下個循環的回合</translation>
    </message>
    <message>
        <source>the two figures on {island} then destroy each other</source>
        <translation>{island}上的兩隻神獸就會同歸於盡</translation>
    </message>
    <message>
        <source>a port adds 1 to your fleets when they defend the waters off {island}</source>
        <translation>你的船艦防守{island}周圍海域時，港口提供 +1</translation>
    </message>
    <message>
        <source>a fortress adds 1 to your troops when they defend {island}</source>
        <translation>你的軍隊防守{island}時，要塞提供 +1</translation>
    </message>
    <message>
        <source>a temple takes 1 off a creature&apos;s price in each cycle</source>
        <translation>神廟每個循環可讓神獸便宜 1 金幣</translation>
    </message>
    <message>
        <source>your troops on {island} then number {count}</source>
        <translation>你在{island}就有 {count} 支軍隊</translation>
    </message>
    <message>
        <source>a fleet off {island} keeps that space out of any rival&apos;s chain</source>
        <translation>船艦停在{island}外海，對手的船鏈就無法經過那一格</translation>
    </message>
    <message>
        <source>your fleets on that space then number {count}</source>
        <translation>你在那一格就有 {count} 艘船艦</translation>
    </message>
    <message>
        <source>no rival can then buy this card from the track: {creature}</source>
        <translation>對手就無法從牌列買到這張牌：{creature}</translation>
    </message>
    <message>
        <source>a swap turns up {creature} 1 time in {count}</source>
        <translation>每次更換有 1/{count} 的機會翻出{creature}</translation>
    </message>
    <message>
        <source>no rival&apos;s troops can march there now</source>
        <translation>目前沒有對手的軍隊能進軍到那裡</translation>
    </message>
    <message>
        <source>no rival&apos;s troops can march there now, while {rival} can land {count} on {island}</source>
        <translation>目前沒有對手的軍隊能進軍到那裡，而{rival}能派 {count} 支軍隊登陸{island}</translation>
    </message>
    <message>
        <source>the strongest march there, of {count} from {rival}, wins {chance} times in 100</source>
        <translation>對那裡最強的進軍是{rival}的 {count} 支軍隊，勝率 {chance}%</translation>
    </message>
    <message>
        <source>you have another {building}</source>
        <translation>你還有另一座{building}</translation>
    </message>
    <message>
        <source>it costs nothing, and gives you {gold} gold and a prosperity for an island</source>
        <translation>不必花費，還能得到 {gold} 金幣和一個放在島上的繁榮標記</translation>
    </message>
    <message>
        <source>it gives you {gold} gold, and any other god takes an offer of {amount} or more</source>
        <translation>你能得到 {gold} 金幣，而其他神至少要出價 {amount}</translation>
    </message>
    <message>
        <source>you then keep {gold} gold for the offerings to come</source>
        <translation>你就能留下 {gold} 金幣用於之後的獻祭</translation>
    </message>
    <message>
        <source>you have no gold left</source>
        <translation>你沒有金幣了</translation>
    </message>
    <message>
        <source>you still win this battle {percent} times in 100, and never by retreating</source>
        <translation>這場戰鬥你仍有 {percent}% 的勝率，撤退則毫無機會</translation>
    </message>
    <message>
        <source>{advice}, because {reason}.</source>
        <translation>{advice}，因為{reason}。</translation>
    </message>
    <message>
        <source>{advice}. The plan is {steps}, because {reason}.</source>
        <translation>{advice}。計畫是{steps}，因為{reason}。</translation>
    </message>
    <message>
        <source>{advice}, because {reason}. Then: {steps}.</source>
        <translation>{advice}，因為{reason}。接著：{steps}。</translation>
    </message>
    <message>
        <source>{hint} It is worth an offer of up to {limit}.</source>
        <translation>{hint}最多值得出價 {limit}。</translation>
    </message>
    <message>
        <source>Pray to Apollo this cycle</source>
        <translation>本循環向阿波羅祈禱</translation>
    </message>
    <message>
        <source>Recruit a {piece}: {place}</source>
        <translation>在{place}招募{piece}</translation>
    </message>
    <message>
        <source>Recruit a {piece}</source>
        <translation>招募{piece}</translation>
    </message>
    <message>
        <source>Build a {building} on {place}</source>
        <translation>在{place}建造{building}</translation>
    </message>
    <message>
        <source>Move {units} from {origin} to {place}</source>
        <translation>將 {units}從{origin}移至{place}</translation>
    </message>
    <message>
        <source>Call this creature: {creature}</source>
        <translation>召喚{creature}</translation>
    </message>
    <message>
        <source>Swap this creature: {creature}</source>
        <translation>換掉{creature}</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>結束你的回合</translation>
    </message>
    <message>
        <source>Retreat to {place}</source>
        <translation>撤退至{place}</translation>
    </message>
    <message>
        <source>Choose {place}</source>
        <translation>選擇{place}</translation>
    </message>
    <message>
        <source>Choose the {building} on {place}</source>
        <translation>選擇{place}的{building}</translation>
    </message>
    <message>
        <source>Turn the {old} on {place} into a {new}</source>
        <translation>將{place}的{old}改建為{new}</translation>
    </message>
    <message>
        <source>Push the fleets from {origin} to {place}</source>
        <translation>將船艦從{origin}推至{place}</translation>
    </message>
    <message>
        <source>Take your income</source>
        <translation>領取收入</translation>
    </message>
    <message>
        <source>Fleets · ports · sailing</source>
        <translation>船艦 · 港口 · 航行</translation>
    </message>
    <message>
        <source>Troops · fortresses · marching</source>
        <translation>軍隊 · 要塞 · 行軍</translation>
    </message>
    <message>
        <source>Priests · temples · creature swap</source>
        <translation>祭司 · 神廟 · 更換神獸</translation>
    </message>
    <message>
        <source>Philosophers · universities</source>
        <translation>哲人 · 大學</translation>
    </message>
    <message>
        <source>Free · gold, and prosperity for the first</source>
        <translation>免費 · 金幣 · 先到者得繁榮</translation>
    </message>
    <message>
        <source>Recruit fleets (free, then {second}, {third} and {fourth} gold), build ports for {building}, and sail up to three steps for {special}.</source>
        <translation>招募船艦（第一艘免費，之後依序為 {second}、{third}、{fourth} 金幣）、花 {building} 金幣建造港口、花 {special} 金幣航行最多三步。</translation>
    </message>
    <message>
        <source>Recruit troops (free, then {second}, {third} and {fourth} gold), build fortresses for {building}, and march along a chain of your fleets for {special}.</source>
        <translation>招募軍隊（第一支免費，之後依序為 {second}、{third}、{fourth} 金幣）、花 {building} 金幣建造要塞、花 {special} 金幣沿相連的己方船艦行軍。</translation>
    </message>
    <message>
        <source>Gain a priest and buy a second for {second} gold, build temples for {building}, and swap a creature on the track for {special}.</source>
        <translation>獲得一位祭司，並可花 {second} 金幣再招募一位；花 {building} 金幣建造神廟、花 {special} 金幣更換神獸列上的一隻神獸。</translation>
    </message>
    <message>
        <source>Gain a philosopher and buy a second for {second} gold, and build universities for {building}.</source>
        <translation>獲得一位哲人，並可花 {second} 金幣再招募一位；花 {building} 金幣建造大學。</translation>
    </message>
    <message>
        <source>Costs nothing and gives {gift} gold, or {large_gift} if you own a single island. The first to arrive also adds prosperity to an island. You do nothing else that turn.</source>
        <translation>不必付錢，還能獲得 {gift} 金幣；若你只有一座島嶼，則獲得 {large_gift} 金幣。最先抵達者另可在一座島嶼放置繁榮標記。該回合不能進行其他行動。</translation>
    </message>
    <message>
        <source>+1 when its owner defends a sea space next to this island.</source>
        <translation>島主防守與此島相鄰的海域時，戰力 +1。</translation>
    </message>
    <message>
        <source>+1 when its owner defends this island.</source>
        <translation>島主防守此島時，戰力 +1。</translation>
    </message>
    <message>
        <source>Takes 1 gold off a creature&apos;s price, once a cycle.</source>
        <translation>每循環一次，讓一隻神獸便宜 1 金幣。</translation>
    </message>
    <message>
        <source>Does nothing itself, but a metropolis needs one.</source>
        <translation>本身沒有效果，但建立城邦需要一座。</translation>
    </message>
    <message>
        <source>Turn a lone rival fleet into yours.</source>
        <translation>奪取對手一艘落單的船艦。</translation>
    </message>
    <message>
        <source>Replace a rival&apos;s fleet that is alone on its space with one of yours.</source>
        <translation>將對手單獨位於某海域的一艘船艦，換成你的船艦。</translation>
    </message>
    <message>
        <source>Fly troops to any island.</source>
        <translation>讓你的軍隊飛往任一島嶼。</translation>
    </message>
    <message>
        <source>Move troops from one of your islands to any island, with no chain of fleets.</source>
        <translation>將軍隊從你的一座島嶼移至任一島嶼，不需要船艦相連。</translation>
    </message>
    <message>
        <source>Destroy a building.</source>
        <translation>摧毀一棟建築。</translation>
    </message>
    <message>
        <source>Destroy any one building. A metropolis is safe from him.</source>
        <translation>摧毀任意一棟建築，但無法摧毀城邦。</translation>
    </message>
    <message>
        <source>Use a discarded creature.</source>
        <translation>使用棄牌堆中的一隻神獸。</translation>
    </message>
    <message>
        <source>Use a creature from the discard pile for free. The pile then returns to the deck.</source>
        <translation>免費使用棄牌堆中的一隻神獸，然後將棄牌堆洗回牌庫。</translation>
    </message>
    <message>
        <source>Change one of your buildings.</source>
        <translation>改建一棟你自己的建築。</translation>
    </message>
    <message>
        <source>Turn one of your buildings into a building of another kind.</source>
        <translation>將你的一棟建築改建為另一種建築。</translation>
    </message>
    <message>
        <source>Sell pieces for {sale} gold each.</source>
        <translation>賣出單位，每個 {sale} 金幣。</translation>
    </message>
    <message>
        <source>Sell any of your fleets, troops, priests and philosophers for {sale} gold each.</source>
        <translation>賣出你任意數量的船艦、軍隊、祭司與哲人，每個可得 {sale} 金幣。</translation>
    </message>
    <message>
        <source>Put it on any sea space, then move it for {step} gold a step. It sinks every fleet it meets, and blocks the space where it stops.</source>
        <translation>放在任一海域，之後每付 {step} 金幣可移動一步。牠會擊沉遇到的所有船艦，並封鎖最後停留的海域。</translation>
    </message>
    <message>
        <source>Guards an island as {strength} troops.</source>
        <translation>守島時視同 {strength} 支軍隊。</translation>
    </message>
    <message>
        <source>Defends an island as {strength} troops would. He never retreats, and falls last.</source>
        <translation>防守一座島嶼，視同 {strength} 支軍隊。他絕不撤退，而且最後才倒下。</translation>
    </message>
    <message>
        <source>Ten steps for your fleets.</source>
        <translation>你的船艦總共可航行十步。</translation>
    </message>
    <message>
        <source>Take up to ten steps at sea, shared among your fleets. They may start battles.</source>
        <translation>在海上航行最多十步，可分配給你的各艘船艦，也可引發戰鬥。</translation>
    </message>
    <message>
        <source>Remove a rival&apos;s troop.</source>
        <translation>移除對手的一支軍隊。</translation>
    </message>
    <message>
        <source>Remove one rival troop from any island.</source>
        <translation>從任一島嶼移除對手的一支軍隊。</translation>
    </message>
    <message>
        <source>Take half a rival&apos;s gold.</source>
        <translation>奪取對手一半的金幣。</translation>
    </message>
    <message>
        <source>A rival shows their gold to everyone, and you take half of it, rounded down.</source>
        <translation>一位對手向所有人亮出金幣，你取走其中一半（無條件捨去）。</translation>
    </message>
    <message>
        <source>Collect your income a second time this cycle.</source>
        <translation>本循環可再領取一次收入。</translation>
    </message>
    <message>
        <source>Steal a philosopher.</source>
        <translation>偷走一位哲人。</translation>
    </message>
    <message>
        <source>Take a philosopher from a rival.</source>
        <translation>從一位對手那裡奪走一位哲人。</translation>
    </message>
    <message>
        <source>Steal a priest.</source>
        <translation>偷走一位祭司。</translation>
    </message>
    <message>
        <source>Take a priest from a rival.</source>
        <translation>從一位對手那裡奪走一位祭司。</translation>
    </message>
    <message>
        <source>Sinks every fleet it meets.</source>
        <translation>擊沉遇到的所有船艦。</translation>
    </message>
    <message>
        <source>Wards off Giant, Harpy, Pegasus.</source>
        <translation>抵擋巨人、哈比與珀伽索斯。</translation>
    </message>
    <message>
        <source>Protects an island from the Giant, the Harpy and a rival&apos;s Pegasus.</source>
        <translation>保護一座島嶼，不受巨人、哈比與對手的珀伽索斯侵擾。</translation>
    </message>
    <message>
        <source>No troop can leave an island.</source>
        <translation>軍隊不得離開她所在的島嶼。</translation>
    </message>
    <message>
        <source>No troop can leave her island, not even to retreat. Troops may still arrive.</source>
        <translation>任何軍隊都不能離開她所在的島嶼，連撤退也不行；但軍隊仍可登島。</translation>
    </message>
    <message>
        <source>Drives fleets from an island.</source>
        <translation>驅離島嶼周圍的船艦。</translation>
    </message>
    <message>
        <source>Pushes every fleet away from an island and lets none come near. Fleets with nowhere to go sink.</source>
        <translation>推開一座島嶼周圍的所有船艦，且不准任何船艦靠近。無處可去的船艦會沉沒。</translation>
    </message>
    <message>
        <source>Sparta</source>
        <translation>斯巴達</translation>
    </message>
    <message>
        <source>Athens</source>
        <translation>雅典</translation>
    </message>
    <message>
        <source>Corinth</source>
        <translation>科林斯</translation>
    </message>
    <message>
        <source>Thebes</source>
        <translation>底比斯</translation>
    </message>
    <message>
        <source>Argos</source>
        <translation>阿爾戈斯</translation>
    </message>
    <message>
        <source>Poseidon</source>
        <translation>波賽頓</translation>
    </message>
    <message>
        <source>Ares</source>
        <translation>阿瑞斯</translation>
    </message>
    <message>
        <source>Zeus</source>
        <translation>宙斯</translation>
    </message>
    <message>
        <source>Athena</source>
        <translation>雅典娜</translation>
    </message>
    <message>
        <source>Apollo</source>
        <translation>阿波羅</translation>
    </message>
    <message>
        <source>port</source>
        <translation>港口</translation>
    </message>
    <message>
        <source>fortress</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>temple</source>
        <translation>神廟</translation>
    </message>
    <message>
        <source>university</source>
        <translation>大學</translation>
    </message>
    <message>
        <source>fleet</source>
        <translation>船艦</translation>
    </message>
    <message>
        <source>troop</source>
        <translation>軍隊</translation>
    </message>
    <message>
        <source>priest</source>
        <translation>祭司</translation>
    </message>
    <message>
        <source>philosopher</source>
        <translation>哲人</translation>
    </message>
    <message>
        <source>Siren</source>
        <translation>賽蓮</translation>
    </message>
    <message>
        <source>Pegasus</source>
        <translation>珀伽索斯</translation>
    </message>
    <message>
        <source>Giant</source>
        <translation>巨人</translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation>喀邁拉</translation>
    </message>
    <message>
        <source>Cyclops</source>
        <translation>庫克洛普斯</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>斯芬克斯</translation>
    </message>
    <message>
        <source>Sylph</source>
        <translation>希爾芙</translation>
    </message>
    <message>
        <source>Harpy</source>
        <translation>哈比</translation>
    </message>
    <message>
        <source>Griffon</source>
        <translation>格里芬</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>摩伊賴</translation>
    </message>
    <message>
        <source>Satyr</source>
        <translation>薩堤洛斯</translation>
    </message>
    <message>
        <source>Dryad</source>
        <translation>德律阿德斯</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>克拉肯</translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation>彌諾陶洛斯</translation>
    </message>
    <message>
        <source>Chiron</source>
        <translation>喀戎</translation>
    </message>
    <message>
        <source>Medusa</source>
        <translation>梅杜莎</translation>
    </message>
    <message>
        <source>Polyphemus</source>
        <translation>波呂斐摩斯</translation>
    </message>
    <message>
        <source>random bot</source>
        <translation>隨機電腦</translation>
    </message>
    <message>
        <source>easy bot</source>
        <translation>簡單電腦</translation>
    </message>
    <message>
        <source>normal bot</source>
        <translation>普通電腦</translation>
    </message>
    <message>
        <source>hard bot</source>
        <translation>困難電腦</translation>
    </message>
    <message>
        <source>master bot</source>
        <translation>大師電腦</translation>
    </message>
    <message>
        <source>Amorgos</source>
        <translation>阿莫戈斯島</translation>
    </message>
    <message>
        <source>Andros</source>
        <translation>安德羅斯島</translation>
    </message>
    <message>
        <source>Delos</source>
        <translation>提洛島</translation>
    </message>
    <message>
        <source>Ios</source>
        <translation>伊奧斯島</translation>
    </message>
    <message>
        <source>Kea</source>
        <translation>凱阿島</translation>
    </message>
    <message>
        <source>Keros</source>
        <translation>克羅斯島</translation>
    </message>
    <message>
        <source>Milos</source>
        <translation>米洛斯島</translation>
    </message>
    <message>
        <source>Mykonos</source>
        <translation>米克諾斯島</translation>
    </message>
    <message>
        <source>Naxos</source>
        <translation>納克索斯島</translation>
    </message>
    <message>
        <source>Paros</source>
        <translation>帕羅斯島</translation>
    </message>
    <message>
        <source>Serifos</source>
        <translation>塞里福斯島</translation>
    </message>
    <message>
        <source>Syros</source>
        <translation>錫羅斯島</translation>
    </message>
    <message>
        <source>Thera</source>
        <translation>錫拉島</translation>
    </message>
    <message>
        <source>Tinos</source>
        <translation>蒂諾斯島</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>布陣</translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n 支軍隊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fleet(s)</source>
        <translation>
            <numerusform>%n 艘船艦</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fortress(es)</source>
        <translation>
            <numerusform>%n 座要塞</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port(s)</source>
        <translation>
            <numerusform>%n 座港口</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>That is not one of the choices now.</source>
        <translation>目前不能這麼做。</translation>
    </message>
    <message>
        <source>You cannot pay {price} gold.</source>
        <translation>你付不起 {price} 金幣。</translation>
    </message>
    <message>
        <source>This god is closed this cycle.</source>
        <translation>這位神祇本循環不開放。</translation>
    </message>
    <message>
        <source>You were just outbid here, so you must choose another god.</source>
        <translation>你剛在這裡被擠下，必須改選其他神祇。</translation>
    </message>
    <message>
        <source>The offer must be at least {lowest}.</source>
        <translation>至少必須出價 {lowest} 金幣。</translation>
    </message>
    <message>
        <source>You have recruited all you may this turn.</source>
        <translation>本回合的招募次數已達上限。</translation>
    </message>
    <message>
        <source>All the pieces of that kind are on the board already.</source>
        <translation>這種棋子已全部在圖板上。</translation>
    </message>
    <message>
        <source>That island is not yours.</source>
        <translation>那不是你的島嶼。</translation>
    </message>
    <message>
        <source>There is no free plot.</source>
        <translation>沒有空的建地。</translation>
    </message>
    <message>
        <source>A new fleet must be next to an island of yours.</source>
        <translation>新船艦必須放在你的島嶼旁。</translation>
    </message>
    <message>
        <source>A rival&apos;s fleets are there.</source>
        <translation>那裡有對手的船艦。</translation>
    </message>
    <message>
        <source>The Kraken is there.</source>
        <translation>克拉肯盤據在那裡。</translation>
    </message>
    <message>
        <source>Polyphemus keeps fleets away from here.</source>
        <translation>波呂斐摩斯不准船艦靠近這裡。</translation>
    </message>
    <message>
        <source>Medusa lets no troop leave.</source>
        <translation>梅杜莎不准任何軍隊離開。</translation>
    </message>
    <message>
        <source>Chiron guards that island.</source>
        <translation>喀戎守護著那座島嶼。</translation>
    </message>
    <message>
        <source>You do not have enough pieces there.</source>
        <translation>你在那裡的單位不夠。</translation>
    </message>
    <message>
        <source>That is too far to sail.</source>
        <translation>距離太遠，無法航行抵達。</translation>
    </message>
    <message>
        <source>No chain of your fleets joins those islands.</source>
        <translation>這兩座島嶼之間沒有相連的己方船艦。</translation>
    </message>
    <message>
        <source>You may land on a player&apos;s last island only if that would win the game.</source>
        <translation>除非能因此獲勝，否則不能登陸玩家的最後一座島嶼。</translation>
    </message>
    <message>
        <source>That creature is not on the track.</source>
        <translation>那隻神獸不在神獸列上。</translation>
    </message>
    <message>
        <source>The metropolis must go on an island whose site is empty.</source>
        <translation>城邦必須建在預定地空著的島上。</translation>
    </message>
    <message>
        <source>The server did not understand that: {detail}</source>
        <translation>伺服器無法理解這項要求：{detail}</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>操作太頻繁了，請稍候。</translation>
    </message>
    <message>
        <source>The connection is down, so that was not sent.</source>
        <translation>連線已中斷，因此未能送出。</translation>
    </message>
    <message>
        <source>That needs a newer server, one with: {features}</source>
        <translation>這需要較新的伺服器，須支援：{features}</translation>
    </message>
    <message>
        <source>The server failed to do that. Nothing was lost.</source>
        <translation>伺服器未能完成這項操作，但沒有遺失任何資料。</translation>
    </message>
    <message>
        <source>A name has 1 to {limit} characters, on one line.</source>
        <translation>名稱須為 1 至 {limit} 個字元，且不能換行。</translation>
    </message>
    <message>
        <source>A chat message has 1 to {limit} characters, on one line.</source>
        <translation>聊天訊息須為 1 至 {limit} 個字元，且不能換行。</translation>
    </message>
    <message>
        <source>The server has no bot of that level.</source>
        <translation>伺服器沒有這個難度的電腦玩家。</translation>
    </message>
    <message>
        <source>The server cannot use that save: {detail}</source>
        <translation>伺服器無法使用這個存檔：{detail}</translation>
    </message>
    <message>
        <source>That game has {players} seats.</source>
        <translation>那局遊戲有 {players} 個座位。</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>那局遊戲已在其他視窗開啟。</translation>
    </message>
    <message>
        <source>Another table has that name. Choose a different one.</source>
        <translation>這個桌名已有人使用，請換一個。</translation>
    </message>
    <message>
        <source>No more tables can be opened here. Join one, or try later.</source>
        <translation>這裡無法再開新桌。請加入現有的遊戲桌，或稍後再試。</translation>
    </message>
    <message>
        <source>That table is no longer there.</source>
        <translation>那一桌已不存在。</translation>
    </message>
    <message>
        <source>That table has no room for more spectators.</source>
        <translation>那一桌的觀戰人數已滿。</translation>
    </message>
    <message>
        <source>That is not the table&apos;s password.</source>
        <translation>入桌密碼不正確。</translation>
    </message>
    <message>
        <source>Too many wrong passwords. Wait a minute and try again.</source>
        <translation>密碼錯誤次數過多，請等一分鐘後再試。</translation>
    </message>
    <message>
        <source>The owner has removed you from that table. Try again in some minutes.</source>
        <translation>桌主已將你移出該遊戲桌，請過幾分鐘再試。</translation>
    </message>
    <message>
        <source>Join a table first.</source>
        <translation>請先加入遊戲桌。</translation>
    </message>
    <message>
        <source>That is not allowed here.</source>
        <translation>這裡不允許這項操作。</translation>
    </message>
    <message>
        <source>Only the table&apos;s owner can do that.</source>
        <translation>只有桌主才能這麼做。</translation>
    </message>
    <message>
        <source>Only a seated player can do that.</source>
        <translation>只有已入座的玩家才能這麼做。</translation>
    </message>
    <message>
        <source>The table has no such seat.</source>
        <translation>這一桌沒有這個座位。</translation>
    </message>
    <message>
        <source>That person is no longer here.</source>
        <translation>那個人已經不在這裡了。</translation>
    </message>
    <message>
        <source>Somebody has that seat.</source>
        <translation>那個座位已經有人了。</translation>
    </message>
    <message>
        <source>Somebody has that city.</source>
        <translation>那個勢力已經有人選了。</translation>
    </message>
    <message>
        <source>Nobody who could give you that seat is here. Try again later.</source>
        <translation>能同意你入座的人目前都不在，請稍後再試。</translation>
    </message>
    <message>
        <source>You were not given that seat.</source>
        <translation>你的入座請求未獲同意。</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>遊戲已經開始。</translation>
    </message>
    <message>
        <source>The game has not begun.</source>
        <translation>遊戲尚未開始。</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>遊戲尚未結束。</translation>
    </message>
    <message>
        <source>A resumed game keeps its seats and options.</source>
        <translation>接續的遊戲必須沿用原本的座位與選項。</translation>
    </message>
    <message>
        <source>Every seat needs a person or a bot.</source>
        <translation>每個座位都必須有玩家或電腦。</translation>
    </message>
    <message>
        <source>Not everybody is ready.</source>
        <translation>還有人尚未準備好。</translation>
    </message>
    <message>
        <source>The game has moved on since.</source>
        <translation>遊戲局勢已經改變了。</translation>
    </message>
    <message>
        <source>A bot is playing that seat now.</source>
        <translation>那個座位目前由電腦代打。</translation>
    </message>
    <message>
        <source>That can no longer be taken back.</source>
        <translation>這個行動已無法復原。</translation>
    </message>
    <message>
        <source>You resigned from this game.</source>
        <translation>你已在這局認輸。</translation>
    </message>
    <message>
        <source>At this table a seat waits for its player until they miss a deadline.</source>
        <translation>在這一桌，座位會為玩家保留，直到對方錯過期限。</translation>
    </message>
    <message>
        <source>A rated table has only people, with one seat each.</source>
        <translation>計分的遊戲桌僅限真人，且每人只能有一個座位。</translation>
    </message>
    <message>
        <source>A game from a save cannot be rated.</source>
        <translation>從存檔繼續的遊戲不能計分。</translation>
    </message>
    <message>
        <source>In a rated game every seat stays with its player.</source>
        <translation>在計分對局中，每個座位都固定屬於原玩家。</translation>
    </message>
    <message>
        <source>Others have agreed to these terms, so they cannot be changed now.</source>
        <translation>其他人已同意這些條件，現在無法更改。</translation>
    </message>
    <message>
        <source>That seat was a rival&apos;s in this game, and its gold is still a secret.</source>
        <translation>那個座位在這局原屬於對手，它的金幣仍是祕密。</translation>
    </message>
    <message>
        <source>This game&apos;s table had a password. Type one for the new table.</source>
        <translation>這局遊戲原本的遊戲桌設有密碼。請為新桌輸入密碼。</translation>
    </message>
    <message>
        <source>Only the host can open a table on that computer.</source>
        <translation>只有主持人才能在那台電腦上開桌。</translation>
    </message>
    <message>
        <source>Only those who have given the table&apos;s password can chat here.</source>
        <translation>只有輸入過入桌密碼的人才能在這裡聊天。</translation>
    </message>
    <message>
        <source>That auction is over, so the orders were not given.</source>
        <translation>那次競標已經結束，因此指令並未下達。</translation>
    </message>
    <message>
        <source>This table does not allow hints.</source>
        <translation>這一桌不允許使用提示。</translation>
    </message>
    <message>
        <source>The table is paused until the server can write to its disk again.</source>
        <translation>遊戲已暫停，待伺服器能再次寫入磁碟後才會繼續。</translation>
    </message>
    <message>
        <source>{name} joins the table.</source>
        <translation>{name} 加入了遊戲桌。</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} 回來了。</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} 已離開。</translation>
    </message>
    <message>
        <source>{name} has lost the connection.</source>
        <translation>{name} 已斷線。</translation>
    </message>
    <message>
        <source>{name} was removed from the table.</source>
        <translation>{name} 已被移出遊戲桌。</translation>
    </message>
    <message>
        <source>{name} now owns the table.</source>
        <translation>{name} 成為桌主。</translation>
    </message>
    <message>
        <source>A bot now plays for {name}.</source>
        <translation>電腦開始替 {name} 代打。</translation>
    </message>
    <message>
        <source>{name} takes the seat back from the bot.</source>
        <translation>{name} 從電腦手中取回座位。</translation>
    </message>
    <message>
        <source>{name} is given the seat of {previous}.</source>
        <translation>{name} 接手了 {previous} 的座位。</translation>
    </message>
    <message>
        <source>Time is up for {name}: a bot plays the rest of the turn.</source>
        <translation>{name} 的時間已到，本回合剩下的行動由電腦代打。</translation>
    </message>
    <message>
        <source>{name} needs a newer Cyclades to join. The printed board with no modules would do.</source>
        <translation>{name} 需要較新版的 Cyclades 才能加入。改用原版圖板且不加模組即可。</translation>
    </message>
    <message>
        <source>{name} resigns, and a bot plays on.</source>
        <translation>{name} 認輸，由電腦接手。</translation>
    </message>
    <message>
        <source>{name} takes an action back.</source>
        <translation>{name} 復原了一個行動。</translation>
    </message>
    <message>
        <source>{name} resigns, and loses the game.</source>
        <translation>{name} 認輸，輸掉這場對局。</translation>
    </message>
    <message>
        <source>{name} has missed three deadlines in a row, and loses the game.</source>
        <translation>{name} 連續錯過三次期限，輸掉這場對局。</translation>
    </message>
    <message>
        <source>{name} has abandoned the game, and loses it.</source>
        <translation>{name} 中途棄局，輸掉這場對局。</translation>
    </message>
    <message>
        <source>A bot has moved for you. Deadlines missed in a row: {count}.</source>
        <translation>電腦已替你行動。你已連續錯過 {count} 次期限。</translation>
    </message>
    <message>
        <source>The server went back to a backup ({when}). Any later moves are undone.</source>
        <translation>伺服器已還原至備份（{when}）。在那之後的步驟都已撤銷。</translation>
    </message>
    <message>
        <source>The server has lost steps of this game that you had seen: {steps}. Your copy with them is kept under My games.</source>
        <translation>伺服器遺失了這局遊戲中你已看過的 {steps} 個步驟。含有這些步驟的副本保留在「我的遊戲」中。</translation>
    </message>
    <message>
        <source>Meanwhile the host has played other people&apos;s seats, and could see their gold.</source>
        <translation>在這段期間，主持人曾操作其他人的座位，因此能看到他們的金幣。</translation>
    </message>
    <message>
        <source>{name} saved a copy of the game.</source>
        <translation>{name} 儲存了遊戲副本。</translation>
    </message>
    <message>
        <source>This game was resumed from a save.</source>
        <translation>這局遊戲是從存檔接續的。</translation>
    </message>
    <message>
        <source>The autosave was damaged, so play goes on from its earlier copy.</source>
        <translation>自動存檔已損毀，因此改從較早的備份繼續。</translation>
    </message>
    <message>
        <source>The last move stored was damaged, so play goes on from before it.</source>
        <translation>最後儲存的一步已損毀，因此遊戲從該步之前繼續。</translation>
    </message>
    <message>
        <source>{name} offers a rematch.</source>
        <translation>{name} 邀請大家再來一局。</translation>
    </message>
    <message>
        <source>The game cannot be stored because the disk is full.</source>
        <translation>磁碟已滿，無法儲存遊戲。</translation>
    </message>
    <message>
        <source>The game cannot be stored: {reason}</source>
        <translation>無法儲存遊戲：{reason}</translation>
    </message>
    <message>
        <source>The game is being stored again.</source>
        <translation>遊戲已恢復正常儲存。</translation>
    </message>
    <message>
        <source>You left the table.</source>
        <translation>你已離開遊戲桌。</translation>
    </message>
    <message>
        <source>The owner removed you from the table.</source>
        <translation>桌主已將你移出遊戲桌。</translation>
    </message>
    <message>
        <source>You joined this table again from elsewhere.</source>
        <translation>你已從別處重新加入這一桌。</translation>
    </message>
    <message>
        <source>The table was closed.</source>
        <translation>遊戲桌已關閉。</translation>
    </message>
    <message>
        <source>That is not an address. Type a name or IP address, then :port if needed.</source>
        <translation>位址格式不正確。請輸入主機名稱或 IP 位址，必要時再加上「:連接埠」。</translation>
    </message>
    <message>
        <source>No computer is called {host}. Check the spelling and your network.</source>
        <translation>找不到名為 {host} 的電腦。請檢查拼字與網路連線。</translation>
    </message>
    <message>
        <source>Nothing listens at {address}. Check the port, and that the game is hosted.</source>
        <translation>{address} 沒有接受連線。請檢查連接埠，並確認有人正在主持遊戲。</translation>
    </message>
    <message>
        <source>{address} does not answer. Check the address and that computer&apos;s firewall.</source>
        <translation>{address} 沒有回應。請檢查位址與該電腦的防火牆。</translation>
    </message>
    <message>
        <source>There is no route to {address}. Check that you are on the same network.</source>
        <translation>無法連到 {address}。請確認你們位於同一個網路。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>連線已中斷。</translation>
    </message>
    <message>
        <source>The server no longer has this game. Wait for its host, or keep a copy.</source>
        <translation>伺服器上已沒有這局遊戲。請等候主持人，或保留一份副本。</translation>
    </message>
    <message>
        <source>What answers at {address} is not a Cyclades server. Check the port.</source>
        <translation>{address} 不是《群島爭霸》伺服器。請檢查連接埠。</translation>
    </message>
    <message>
        <source>The server sent something that this version cannot read. Update Cyclades. ({detail})</source>
        <translation>伺服器傳來了此版本無法讀取的內容。請更新遊戲。（{detail}）</translation>
    </message>
    <message>
        <source>No secure connection to {address} could be made. Ask if it still uses TLS.</source>
        <translation>無法與 {address} 建立安全連線。請詢問對方是否仍使用 TLS。</translation>
    </message>
    <message>
        <source>{address} does not encrypt its connections, so nothing was sent to it. Its server needs a newer Cyclades.</source>
        <translation>{address} 的連線沒有加密，因此未傳送任何資料。該伺服器需要較新版的《群島爭霸》。</translation>
    </message>
    <message>
        <source>The certificate of {address} has changed from {pinned} to {fingerprint}. Go on only if the server&apos;s keeper confirms the new one.</source>
        <translation>{address} 的憑證已從 {pinned} 變更為 {fingerprint}。請先向伺服器管理員確認新憑證無誤，再繼續連線。</translation>
    </message>
    <message>
        <source>What answers at {address} is not the server that the invitation is for.</source>
        <translation>在 {address} 回應的並非邀請所指的伺服器。</translation>
    </message>
    <message>
        <source>This computer&apos;s keys cannot be used just now: {reason}</source>
        <translation>目前無法使用這台電腦的金鑰：{reason}</translation>
    </message>
    <message>
        <source>Port {port} is in use. Close the other server or choose another port.</source>
        <translation>連接埠 {port} 已被占用。請關閉另一個伺服器，或改用其他連接埠。</translation>
    </message>
    <message>
        <source>Cannot listen on {address}: {reason}. Choose another port.</source>
        <translation>無法在 {address} 接受連線：{reason}。請改用其他連接埠。</translation>
    </message>
    <message>
        <source>This server needs its password. Ask its keeper for it.</source>
        <translation>這台伺服器需要密碼，請向管理員索取。</translation>
    </message>
    <message>
        <source>The server speaks protocol {server} and this program {client}. Update the older one.</source>
        <translation>伺服器的通訊協定版本為 {server}，本程式為 {client}。請更新較舊的一方。</translation>
    </message>
    <message>
        <source>This server accepts only secure connections.</source>
        <translation>這台伺服器只接受安全連線。</translation>
    </message>
    <message>
        <source>The server heard nothing for too long.</source>
        <translation>伺服器太久沒有收到回應。</translation>
    </message>
    <message>
        <source>A message was longer than the server&apos;s limit of {limit} bytes.</source>
        <translation>訊息長度超過伺服器的上限（{limit} 位元組）。</translation>
    </message>
    <message>
        <source>The server is full. Try again later.</source>
        <translation>伺服器已滿，請稍後再試。</translation>
    </message>
    <message>
        <source>There are too many connections from your address. Close some.</source>
        <translation>來自你這個位址的連線過多，請關閉其中一些。</translation>
    </message>
    <message>
        <source>The server&apos;s keeper has disconnected you.</source>
        <translation>伺服器管理員已中斷你的連線。</translation>
    </message>
    <message>
        <source>The server&apos;s keeper has barred you.</source>
        <translation>伺服器管理員已禁止你連線。</translation>
    </message>
    <message>
        <source>The server or the host has closed down.</source>
        <translation>伺服器或主機已關閉。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>找不到這個檔案。</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}</source>
        <translation>無法讀取檔案：{reason}</translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}</source>
        <translation>無法寫入檔案：{reason}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁碟已滿。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB, far more than any game needs.</source>
        <translation>檔案超過 {megabytes} MB，遠大於任何一局遊戲所需。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translation>檔案不是 UTF-8 或 UTF-16 文字檔。</translation>
    </message>
    <message>
        <source>The file is not a Cyclades save.</source>
        <translation>這不是《群島爭霸》的存檔。</translation>
    </message>
    <message>
        <source>The file stops short: it was not copied or written to its end.</source>
        <translation>檔案不完整：複製或寫入的過程中斷了。</translation>
    </message>
    <message>
        <source>The file has format version {version}. Update Cyclades to open it.</source>
        <translation>檔案的格式版本為 {version}，請更新《群島爭霸》後再開啟。</translation>
    </message>
    <message>
        <source>A board is for 2 to 5 players, not {number}.</source>
        <translation>圖板須供 2 至 5 人遊玩，而非 {number} 人。</translation>
    </message>
    <message>
        <source>A board has 1 to {most} rows, not {number}.</source>
        <translation>圖板須有 1 至 {most} 列，而非 {number} 列。</translation>
    </message>
    <message>
        <source>Row {place} has {number} cells; a row has 1 to {most}.</source>
        <translation>{place} 列有 {number} 格；每列須有 1 至 {most} 格。</translation>
    </message>
    <message>
        <source>The lengths of rows {other} and {place} must differ by an odd number.</source>
        <translation>{other} 列與 {place} 列的長度差必須是奇數。</translation>
    </message>
    <message>
        <source>A board has at most {most} islands, not {number}.</source>
        <translation>圖板最多只能有 {most} 座島嶼，而非 {number} 座。</translation>
    </message>
    <message>
        <source>A game needs at least {least} islands; this board has {number}.</source>
        <translation>遊戲至少需要 {least} 座島嶼；此圖板有 {number} 座。</translation>
    </message>
    <message>
        <source>More cells are listed than the largest board has, which is {most}.</source>
        <translation>列出的格子超過最大圖板的 {most} 格。</translation>
    </message>
    <message>
        <source>The board&apos;s name must be one line of at most {most} characters.</source>
        <translation>圖板名稱須為一行，且不超過 {most} 個字元。</translation>
    </message>
    <message>
        <source>The name of island {number}, {place}, must be one line of 1 to {most} characters.</source>
        <translation>第 {number} 座島嶼（{place}）的名稱須為一行，長 1 至 {most} 個字元。</translation>
    </message>
    <message>
        <source>Two islands are named {place}.</source>
        <translation>有兩座島嶼都叫{place}。</translation>
    </message>
    <message>
        <source>The island {place} has the name of a cell.</source>
        <translation>島嶼 {place} 與某個格子同名。</translation>
    </message>
    <message>
        <source>The island {place} has no cell.</source>
        <translation>{place}沒有任何格子。</translation>
    </message>
    <message>
        <source>The island {place} is on {cell}, which is off the board.</source>
        <translation>{place}位於圖板之外的 {cell}。</translation>
    </message>
    <message>
        <source>The island {place} lists {cell} twice.</source>
        <translation>{place}重複列出了 {cell}。</translation>
    </message>
    <message>
        <source>The islands {other} and {place} overlap on {cell}.</source>
        <translation>{other}與{place}在 {cell} 重疊。</translation>
    </message>
    <message>
        <source>The island {place} is in pieces: {cell} is not joined to {other}.</source>
        <translation>{place}不相連：{cell} 與 {other} 沒有接在一起。</translation>
    </message>
    <message>
        <source>The island {place} has {number} plots; an island has 1 to {most}.</source>
        <translation>{place}有 {number} 塊建地；每座島嶼須有 1 至 {most} 塊。</translation>
    </message>
    <message>
        <source>The metropolis site of {place} covers {number} plots; it can cover 1 to {most}.</source>
        <translation>{place}的城邦預定地占 {number} 塊建地；只能占 1 至 {most} 塊。</translation>
    </message>
    <message>
        <source>The island {place} has a prosperity of {number}; it can be 0 to {most}.</source>
        <translation>{place}的繁榮度為 {number}；只能是 0 至 {most}。</translation>
    </message>
    <message>
        <source>No fleet can reach the island {place}: it touches no sea space.</source>
        <translation>船艦到不了{place}：它不與任何海域相鄰。</translation>
    </message>
    <message>
        <source>No fleet can reach the island {place} from {other}.</source>
        <translation>船艦無法從{other}抵達{place}。</translation>
    </message>
    <message>
        <source>The trade route {place} is off the board.</source>
        <translation>貿易航線 {place} 在圖板之外。</translation>
    </message>
    <message>
        <source>The trade route {place} is on land, on {other}.</source>
        <translation>貿易航線 {place} 在陸地上，位於{other}。</translation>
    </message>
    <message>
        <source>The trade route {place} is listed twice.</source>
        <translation>貿易航線 {place} 重複列出。</translation>
    </message>
    <message>
        <source>{players} players need {players} starts, not {number}.</source>
        <translation>{players} 位玩家需要 {players} 個起始位置，而非 {number} 個。</translation>
    </message>
    <message>
        <source>Start {start} has {number} troops; a start has 1 to {most}.</source>
        <translation>起始位置 {start} 有 {number} 支軍隊；須有 1 至 {most} 支。</translation>
    </message>
    <message>
        <source>Start {start} has {number} fleets; a start has at most {most}.</source>
        <translation>起始位置 {start} 有 {number} 艘船艦；最多只能有 {most} 艘。</translation>
    </message>
    <message>
        <source>Start {start} has a troop on {place}, which is no island.</source>
        <translation>起始位置 {start} 的軍隊位於{place}，但沒有這座島嶼。</translation>
    </message>
    <message>
        <source>Start {start} has a fleet on {place}, which is off the board.</source>
        <translation>起始位置 {start} 的船艦位於圖板之外的 {place}。</translation>
    </message>
    <message>
        <source>Start {start} has a fleet on {place}, which is on land, on {other}.</source>
        <translation>起始位置 {start} 的船艦位於 {place}，那是{other}的陸地。</translation>
    </message>
    <message>
        <source>Start {start} lists {place} twice.</source>
        <translation>起始位置 {start} 重複列出了 {place}。</translation>
    </message>
    <message>
        <source>Starts {first} and {start} both have a piece on {place}.</source>
        <translation>起始位置 {first} 與 {start} 都有棋子在{place}。</translation>
    </message>
    <message>
        <source>The file is damaged: {detail}</source>
        <translation>檔案已損毀：{detail}</translation>
    </message>
    <message>
        <source>The file describes an impossible game: {detail}</source>
        <translation>檔案記載了不可能出現的局面：{detail}</translation>
    </message>
    <message>
        <source>The history does not fit the game: {detail}</source>
        <translation>歷史紀錄與這局遊戲不符：{detail}</translation>
    </message>
    <message>
        <source>That is not a Cyclades identity, or not all of it.</source>
        <translation>這不是 Cyclades 的身分資料，或內容不完整。</translation>
    </message>
    <message>
        <source>Another window is at a server as that person. Close it first.</source>
        <translation>另一個視窗正以該使用者的身分連線到伺服器。請先關閉它。</translation>
    </message>
    <message>
        <source>The other players&apos; gold cannot be counted from this game&apos;s history.</source>
        <translation>無法從這局遊戲的歷史紀錄推算其他玩家的金幣。</translation>
    </message>
    <message>
        <source>Everybody at that table needs a newer Cyclades, one with: {features}</source>
        <translation>這一桌的每個人都需要較新版的遊戲，須支援：{features}</translation>
    </message>
    <message>
        <source>Nobody owns it: the first to land takes it.</source>
        <translation>無主島嶼：最先登陸者即可占領。</translation>
    </message>
    <message>
        <source>{city}, with {units}.</source>
        <translation>屬於{city}，駐有 {units}。</translation>
    </message>
    <message numerus="yes">
        <source>Prosperity: %n gold a cycle.</source>
        <translation>
            <numerusform>繁榮：每循環 %n 金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buildings: {list}.</source>
        <translation>建築：{list}。</translation>
    </message>
    <message>
        <source>Its metropolis works as a port, a fortress and a temple.</source>
        <translation>島上的城邦兼具港口、要塞與神廟的效果。</translation>
    </message>
    <message numerus="yes">
        <source>A metropolis would cover the %n plot(s) framed in gold.</source>
        <translation>
            <numerusform>城邦會占用金框內的 %n 塊建地。</numerusform>
        </translation>
    </message>
    <message>
        <source>It defends with a strength of {n}.</source>
        <translation>防守戰力為 {n}。</translation>
    </message>
    <message>
        <source>Next to: {list}.</source>
        <translation>鄰近：{list}。</translation>
    </message>
    <message>
        <source>A trade route: 1 gold a cycle for whoever has a fleet here.</source>
        <translation>貿易航線：在此有船艦的玩家，每循環獲得 1 金幣。</translation>
    </message>
    <message>
        <source>The Kraken lets no fleet in until somebody moves it again.</source>
        <translation>在克拉肯再次被移動之前，任何船艦都不能進入。</translation>
    </message>
    <message>
        <source>Placed by {city}. Leaves when that city&apos;s turn begins in cycle {cycle}.</source>
        <translation>由{city}放置，會在該勢力第 {cycle} 循環的回合開始時離開。</translation>
    </message>
    <message>
        <source>{city} ({name})</source>
        <translation>{city}（{name}）</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>It cannot be read, so the defaults hold: {detail}</source>
        <translation>無法讀取，因此使用預設值：{detail}</translation>
    </message>
    <message>
        <source>It could not be put in order: {detail}</source>
        <translation>無法整理這個檔案：{detail}</translation>
    </message>
    <message>
        <source>It is read-only, so no change is remembered.</source>
        <translation>檔案是唯讀的，因此不會記住任何變更。</translation>
    </message>
    <message>
        <source>{key}: the file was not saved as UTF-8. Check that this is right: {detail}</source>
        <translation>{key}：檔案不是以 UTF-8 儲存。請確認這是否正確：{detail}</translation>
    </message>
    <message>
        <source>Line {key} is not of the form key=value, and is left out.</source>
        <translation>第 {key} 行不是「鍵=值」的形式，已略過。</translation>
    </message>
    <message>
        <source>{key}: there is no such setting.</source>
        <translation>{key}：沒有這項設定。</translation>
    </message>
    <message>
        <source>{key}: it is set twice. The last value holds: {detail}</source>
        <translation>{key}：設定了兩次。以最後的值為準：{detail}</translation>
    </message>
    <message>
        <source>{key}: its value is not understood, so the default holds. Expected: {detail}</source>
        <translation>{key}：無法理解其值，因此使用預設值。應為：{detail}</translation>
    </message>
    <message>
        <source>Did you mean {key}?</source>
        <translation>你是指 {key} 嗎？</translation>
    </message>
    <message>
        <source>Something is wrong in {path}</source>
        <translation>{path} 有問題</translation>
    </message>
    <message>
        <source>loses one</source>
        <translation>損失一個</translation>
    </message>
    <message>
        <source>Four philosophers founded the deciding metropolis on {island}, in cycle {n}.</source>
        <translation>第 {n} 循環，四位哲人在{island}建立了致勝的城邦。</translation>
    </message>
    <message>
        <source>Four buildings became the deciding metropolis on {island}, in cycle {n}.</source>
        <translation>第 {n} 循環，四座建築在{island}化為致勝的城邦。</translation>
    </message>
    <message>
        <source>The deciding metropolis was conquered on {island}, in cycle {n}.</source>
        <translation>第 {n} 循環，攻下了{island}上致勝的城邦。</translation>
    </message>
    <message>
        <source>With Ares, {city} can land {units} from {origin}.</source>
        <translation>{city}靠阿瑞斯可從{origin}登陸{units}。</translation>
    </message>
    <message>
        <source>With the Pegasus, {city} can land {units} from {origin}.</source>
        <translation>{city}靠珀伽索斯可從{origin}登陸{units}。</translation>
    </message>
    <message>
        <source>Your chance to hold it: {percent}.</source>
        <translation>你守住的機率：{percent}。</translation>
    </message>
    <message>
        <source>Chance to take it: {percent}.</source>
        <translation>攻下的機率：{percent}。</translation>
    </message>
    <message>
        <source>No rival can land here as the fleets stand.</source>
        <translation>依目前船艦的位置，沒有對手能在此登陸。</translation>
    </message>
    <message>
        <source>You held {place} against {city}.</source>
        <translation>你擊退{city}，守住了{place}。</translation>
    </message>
    <message>
        <source>You lost {place} to an attack by {city}.</source>
        <translation>{city}進攻，你失去了{place}。</translation>
    </message>
    <message>
        <source>It is cycle {cycle}. You have {owned} of the {goal} metropolises that win.</source>
        <translation>現在是第 {cycle} 循環。你有 {owned} 座城邦，獲勝需要 {goal} 座。</translation>
    </message>
    <message>
        <source>the waters east of {island}</source>
        <translation>{island}東方近海</translation>
    </message>
    <message>
        <source>the waters north-east of {island}</source>
        <translation>{island}東北近海</translation>
    </message>
    <message>
        <source>the waters north of {island}</source>
        <translation>{island}北方近海</translation>
    </message>
    <message>
        <source>the waters north-west of {island}</source>
        <translation>{island}西北近海</translation>
    </message>
    <message>
        <source>the waters west of {island}</source>
        <translation>{island}西方近海</translation>
    </message>
    <message>
        <source>the waters south-west of {island}</source>
        <translation>{island}西南近海</translation>
    </message>
    <message>
        <source>the waters south of {island}</source>
        <translation>{island}南方近海</translation>
    </message>
    <message>
        <source>the waters south-east of {island}</source>
        <translation>{island}東南近海</translation>
    </message>
    <message>
        <source>the open sea east of {island}</source>
        <translation>{island}東方遠洋</translation>
    </message>
    <message>
        <source>the open sea north-east of {island}</source>
        <translation>{island}東北遠洋</translation>
    </message>
    <message>
        <source>the open sea north of {island}</source>
        <translation>{island}北方遠洋</translation>
    </message>
    <message>
        <source>the open sea north-west of {island}</source>
        <translation>{island}西北遠洋</translation>
    </message>
    <message>
        <source>the open sea west of {island}</source>
        <translation>{island}西方遠洋</translation>
    </message>
    <message>
        <source>the open sea south-west of {island}</source>
        <translation>{island}西南遠洋</translation>
    </message>
    <message>
        <source>the open sea south of {island}</source>
        <translation>{island}南方遠洋</translation>
    </message>
    <message>
        <source>the open sea south-east of {island}</source>
        <translation>{island}東南遠洋</translation>
    </message>
    <message>
        <source>the waters near {island} ({cell})</source>
        <translation>{island}附近海域（{cell}）</translation>
    </message>
    <message>
        <source>{chapter} (finished)</source>
        <translation>{chapter}（已完成）</translation>
    </message>
    <message>
        <source>Play against easy bots</source>
        <translation>與簡單電腦對戰</translation>
    </message>
    <message>
        <source>Each chapter is a few moves of a real game. Take them in order, or pick any.</source>
        <translation>每一章都是真實對局中的幾步。可以依序進行，也可以任選一章。</translation>
    </message>
    <message>
        <source>Four buildings</source>
        <translation>四種建築</translation>
    </message>
    <message>
        <source>Bid for the god you need, and found a metropolis.</source>
        <translation>標下需要的神祇，建立城邦。</translation>
    </message>
    <message>
        <source>The other way to a metropolis is four different buildings, on any of your islands. Each god but Apollo builds one kind. You have a port, a fortress and a university.</source>
        <translation>建立城邦的另一條路，是在你的任何島嶼上集齊四種建築。阿波羅以外的神祇各蓋一種。你已有港口、要塞和大學。</translation>
    </message>
    <message>
        <source>Win the god who builds what you lack, and keep 2 of your 5 gold for the building. Your priest helps: each one takes 1 off what you pay for an offering.</source>
        <translation>標下能蓋出所缺建築的神祇，並從 5 金幣中留 2 金幣來建造。你的祭司幫得上忙：每位祭司讓獻祭少付 1 金幣。</translation>
    </message>
    <message>
        <source>Even with your priest, that leaves less than 2 gold for the temple.</source>
        <translation>就算有祭司，剩下的也不到蓋神廟所需的 2 金幣。</translation>
    </message>
    <message>
        <source>Poseidon builds ports, and you have one. You lack a temple.</source>
        <translation>波賽頓蓋的是港口，你已經有了。你缺的是神廟。</translation>
    </message>
    <message>
        <source>Apollo is free, but he lets you neither recruit, build nor move.</source>
        <translation>阿波羅不用錢，但你將無法招募、建造或移動。</translation>
    </message>
    <message>
        <source>Zeus is yours, and he has given you a second priest. Now build his temple on a free plot.</source>
        <translation>宙斯是你的了，祂還給了你第二位祭司。現在在空的建地上蓋祂的神廟。</translation>
    </message>
    <message>
        <source>The four buildings make way for a metropolis. Choose its island.</source>
        <translation>四種建築換成一座城邦。請選擇它所在的島嶼。</translation>
    </message>
    <message>
        <source>A metropolis works as a port, a fortress and a temple. Four buildings take four different gods, so you will have to bid high for some, or conquer a rival&apos;s buildings.</source>
        <translation>城邦兼具港口、要塞和神廟的效果。四種建築需要四位不同的神祇，所以有時得出高價，或是攻占對手的建築。</translation>
    </message>
    <message>
        <source>Stand or retreat</source>
        <translation>堅守或撤退</translation>
    </message>
    <message>
        <source>Read the odds when a rival lands.</source>
        <translation>對手登陸時，判斷勝算。</translation>
    </message>
    <message>
        <source>Athens has Ares, and its fleets reach both Amorgos and Ios. Battles on land go as at sea, and your fortress adds 1 to the defence of Amorgos. Here they come.</source>
        <translation>雅典得到阿瑞斯，船艦也通往阿莫戈斯島和伊奧斯島。陸戰的打法與海戰相同，你的要塞讓阿莫戈斯島的防禦加 1。他們來了。</translation>
    </message>
    <message>
        <source>Athens lost the first round. One attacker is left, against your two troops and a fortress. Look at the odds: fight on, or retreat?</source>
        <translation>雅典輸了第一輪，只剩一支軍隊，面對你的兩支軍隊和要塞。看看勝算：繼續戰鬥，還是撤退？</translation>
    </message>
    <message>
        <source>You are far ahead. A retreat would give Athens the island and its fortress.</source>
        <translation>你占盡優勢。撤退會把島嶼和要塞都送給雅典。</translation>
    </message>
    <message>
        <source>Amorgos holds. But Athens can march again for 1 gold, and its main army is on Milos.</source>
        <translation>阿莫戈斯島守住了。但雅典再花 1 金幣就能再次行軍，而他們的主力在米洛斯島。</translation>
    </message>
    <message>
        <source>You lost a troop. Now it is five against two, with no fortress. Troops can retreat over your fleets to an island of yours. Fight on, or retreat?</source>
        <translation>你損失了一支軍隊。現在是五對二，又沒有要塞。軍隊可以沿你的船艦撤回你的島嶼。繼續戰鬥，還是撤退？</translation>
    </message>
    <message>
        <source>You cannot win this battle: you would lose both troops, and Ios as well.</source>
        <translation>這一仗贏不了：你會失去兩支軍隊，伊奧斯島也保不住。</translation>
    </message>
    <message>
        <source>Ios is lost, but its two troops are saved, and four now hold Amorgos. Keep a fleet beside an island in danger: without it there is no way back.</source>
        <translation>伊奧斯島丟了，但兩支軍隊保住了，現在有四支軍隊守著阿莫戈斯島。在有危險的島嶼旁留一艘船艦，否則就沒有退路。</translation>
    </message>
    <message>
        <source>Win a god&apos;s favour</source>
        <translation>贏得神祇的眷顧</translation>
    </message>
    <message>
        <source>Outbid your rivals and claim an island.</source>
        <translation>出價擠下對手，並占領一座島嶼。</translation>
    </message>
    <message>
        <source>Welcome! You lead Sparta, in red, from Delos and Amorgos. The game goes in cycles: own two metropolises when one ends, and you win. You can found them, or take them from a rival.</source>
        <translation>歡迎！你率領紅色的斯巴達，從提洛島與阿莫戈斯島起家。循環結束時擁有兩座城邦就獲勝。城邦可以自己建立，也可以從對手那裡奪取。</translation>
    </message>
    <message>
        <source>Gods, troops and buildings all cost gold. You have 7, which your rivals cannot see. Each horn of plenty on your islands pays 1 more every cycle, and Delos has two.</source>
        <translation>神祇、軍隊和建築都要花金幣。你有 7 金幣，對手看不到。你島上的每個豐饒之角，每個循環再帶來 1 金幣：提洛島上有兩個。</translation>
    </message>
    <message>
        <source>What you can do in a cycle depends on your god, and each god serves only the highest bidder. Ares moves troops, and the rich island of Ios lies empty. Offer 1 to Ares.</source>
        <translation>一個循環裡能做什麼取決於你的神祇，而每位神祇只幫出價最高的人。阿瑞斯能調動軍隊，富饒的伊奧斯島又正空著。向祂出價 1 金幣。</translation>
    </message>
    <message>
        <source>Begin with 1 to Ares, and see what comes of it.</source>
        <translation>先向阿瑞斯出價 1 金幣，看看會怎麼樣。</translation>
    </message>
    <message>
        <source>Athens outbid you: an offer of 1 is cheap to beat. You pay nothing, but must turn to another god. Do the same to Corinth, as cheaply as you can.</source>
        <translation>雅典把你擠下了：出價 1 太容易被超過。你不必付錢，但必須改選其他神祇。用最低的代價，照樣擠下科林斯吧。</translation>
    </message>
    <message>
        <source>Corinth offers only 1, so 2 is enough to take Athena.</source>
        <translation>科林斯只出 1，所以出 2 就能拿下雅典娜。</translation>
    </message>
    <message>
        <source>Corinth pushed Athens off Ares, and Athens pushed you off Athena, so you may go back to Ares. Offer enough to put your rivals off, but keep 1 gold for the march.</source>
        <translation>科林斯從雅典手中搶走阿瑞斯，雅典又從你手中搶走雅典娜，所以你可以回到阿瑞斯。出個讓對手卻步的價，但要留 1 金幣行軍。</translation>
    </message>
    <message>
        <source>You would have Ares, and no gold left to march with.</source>
        <translation>這樣能得到阿瑞斯，卻沒有金幣行軍了。</translation>
    </message>
    <message>
        <source>Corinth gave up, and the offers are paid. Turns go down the column of gods, and Ares is on top, so you act first. Your first troop is free: put it on Amorgos.</source>
        <translation>科林斯放棄了，獻祭也已付清。回合依神祇由上而下進行，阿瑞斯在最上面，所以你先行動。第一支軍隊免費：把它放在阿莫戈斯島。</translation>
    </message>
    <message>
        <source>Ios is next to Amorgos, so that is where you need the troop.</source>
        <translation>伊奧斯島在阿莫戈斯島旁邊，所以軍隊要放在阿莫戈斯島。</translation>
    </message>
    <message>
        <source>Troops cross the sea only over your own fleets, and an island with no defender falls without a fight. Claim Ios: click your troops, then where they land.</source>
        <translation>軍隊只能沿著己方船艦渡海，而無人防守的島嶼不必戰鬥就能拿下。占領伊奧斯島：先點選你的軍隊，再點選登陸的地方。</translation>
    </message>
    <message>
        <source>That island is defended. Ios pays more, and nobody guards it.</source>
        <translation>那座島有人防守。伊奧斯島收入更多，又沒人看守。</translation>
    </message>
    <message>
        <source>Ios is yours, with its two horns. An island stays yours even with no troops on it, until a rival lands there. Now end your turn.</source>
        <translation>伊奧斯島和它的兩個豐饒之角都是你的了。島上就算沒有軍隊也仍屬於你，直到對手登陸為止。現在結束你的回合。</translation>
    </message>
    <message>
        <source>A new cycle, and your income has doubled to 4. See the order under the gods: it is the last turns in reverse. You acted first, so you offer last, knowing the others&apos; bids.</source>
        <translation>新的循環，你的收入加倍成 4。看看神祇下方的獻祭順序：正好與剛才的回合相反。你最先行動，所以最後獻祭，能先看到別人的出價。</translation>
    </message>
    <message>
        <source>Four philosophers</source>
        <translation>四位哲人</translation>
    </message>
    <message>
        <source>Call a creature and found a metropolis.</source>
        <translation>召喚神獸，建立城邦。</translation>
    </message>
    <message>
        <source>Four philosophers found a metropolis. You had one, and Athena has just given you a second. She sells one more each turn, for 4 gold. Recruit him.</source>
        <translation>四位哲人能建立一座城邦。你原有一位，雅典娜剛給了你第二位。每回合還能向祂花 4 金幣再招募一位。招募他吧。</translation>
    </message>
    <message>
        <source>The philosopher first: there will be gold left for a creature.</source>
        <translation>先招募哲人，剩下的金幣還夠召喚神獸。</translation>
    </message>
    <message>
        <source>Athena has no more, but under any god except Apollo you may call creatures. Your temple takes 1 off a price each cycle. Which creature brings the fourth philosopher?</source>
        <translation>雅典娜給不了更多了，但只要不是阿波羅，你都可以召喚神獸。你的神廟每個循環可折抵 1 金幣。哪隻神獸能帶來第四位哲人？</translation>
    </message>
    <message>
        <source>The Dryad steals a priest, not a philosopher. Read the other cards.</source>
        <translation>德律阿德斯偷的是祭司，不是哲人。看看其他的牌。</translation>
    </message>
    <message>
        <source>A university is a building, and brings no philosopher.</source>
        <translation>大學是建築，不會帶來哲人。</translation>
    </message>
    <message>
        <source>A creature acts at once. Look at each city&apos;s philosophers, and rob the rival who is closest to a metropolis.</source>
        <translation>神獸會立刻生效。看看各勢力的哲人數，從最接近城邦的對手那裡偷一位。</translation>
    </message>
    <message>
        <source>Corinth has only one. Athens has three, and needs just one more.</source>
        <translation>科林斯只有一位。雅典有三位，只差一位了。</translation>
    </message>
    <message>
        <source>You have paid for the Satyr, so use him.</source>
        <translation>你已經為薩堤洛斯付了錢，就用上他吧。</translation>
    </message>
    <message>
        <source>That makes four! A metropolis belongs to whoever holds its island, and goes on a free site if you have one. Choose the better island.</source>
        <translation>湊滿四位了！誰占有島嶼，城邦就歸誰；只要你有空的預定地，城邦就得建在那裡。請選比較好的那座島。</translation>
    </message>
    <message>
        <source>Delos has no troops, and Athens can reach it.</source>
        <translation>提洛島沒有軍隊，而且雅典到得了。</translation>
    </message>
    <message>
        <source>One metropolis: you are halfway to victory, and Athens is set back. Creatures grow cheaper each cycle and can turn a game, so read them before you bid.</source>
        <translation>一座城邦：你離勝利只剩一半，雅典也受挫了。神獸每個循環都會降價，還可能扭轉戰局，所以出價前先看看牠們。</translation>
    </message>
    <message>
        <source>Fight at sea</source>
        <translation>海上作戰</translation>
    </message>
    <message>
        <source>Gather your fleets and stop an invasion.</source>
        <translation>集結船艦，阻止入侵。</translation>
    </message>
    <message>
        <source>Corinth acts next, with Ares. Its four troops on Syros can cross its two fleets to Delos, where you have one. But Poseidon is higher in the column, so you strike first.</source>
        <translation>接下來輪到科林斯和阿瑞斯。錫羅斯島的四支軍隊能經由他們的兩艘船艦登上提洛島，而你在那裡只有一支。不過波賽頓排得較前，你可以先下手。</translation>
    </message>
    <message>
        <source>Numbers win battles. Add your free fleet to your largest stack.</source>
        <translation>戰鬥靠的是數量。把免費的船艦加進你最大的船隊。</translation>
    </message>
    <message>
        <source>Your largest stack is the two fleets next to Delos.</source>
        <translation>你最大的船隊是提洛島旁的那兩艘。</translation>
    </message>
    <message>
        <source>A voyage has three steps, and can pick up fleets on the way. Sail all three to your lone fleet next to Delos.</source>
        <translation>一次航行有三步，途中可以帶上其他船艦。把三艘全部開到提洛島旁落單的那艘己方船艦處。</translation>
    </message>
    <message>
        <source>Gather first: take all three fleets one step, to the fourth.</source>
        <translation>先集結：三艘船艦一起走一步，與第四艘會合。</translation>
    </message>
    <message>
        <source>Each round, both sides add a die of 0 to 3 to their fleets, and the port on Syros gives Corinth 1 more. The lower total loses a fleet; on a tie both do. Attack!</source>
        <translation>每一輪，雙方把 0 到 3 點的骰子加上船艦數，錫羅斯島的港口再讓科林斯加 1。總和較低的一方損失一艘，平手則雙方都損失。進攻吧！</translation>
    </message>
    <message>
        <source>Attack Corinth&apos;s two fleets, and with all four: each one adds 1 to your total.</source>
        <translation>用全部四艘攻擊科林斯的兩艘船艦：每艘都讓你的總和加 1。</translation>
    </message>
    <message>
        <source>Corinth lost a fleet and chose to stay. After each round the defender may retreat, and then the attacker. It is four against one: what do you do?</source>
        <translation>科林斯損失一艘船艦，但選擇留下。每輪過後，防守方可以先撤退，接著換進攻方。現在是四對一：你怎麼做？</translation>
    </message>
    <message>
        <source>One fleet is enough to carry Corinth&apos;s troops to Delos.</source>
        <translation>一艘船艦就足以把科林斯的軍隊送上提洛島。</translation>
    </message>
    <message>
        <source>The sea is yours. A port adds 1 to your defence on every space around its island. Build one where it guards these four fleets.</source>
        <translation>這片海是你的了。港口讓你在該島周圍每個海域的防禦加 1。把港口蓋在能保護這四艘船艦的地方。</translation>
    </message>
    <message>
        <source>A port on Amorgos guards only the sea around Amorgos.</source>
        <translation>阿莫戈斯島的港口只能保護該島周圍的海域。</translation>
    </message>
    <message>
        <source>With no chain of fleets, Corinth&apos;s army cannot march to Delos. Fleets never take an island, but they decide who can reach one.</source>
        <translation>沒有相連的船艦，科林斯的大軍就無法行軍到提洛島。船艦不能占領島嶼，卻決定了誰到得了。</translation>
    </message>
    <message>
        <source>Stop a rival&apos;s win</source>
        <translation>阻止對手獲勝</translation>
    </message>
    <message>
        <source>See the danger, and pay what it takes.</source>
        <translation>看出危險，付出該付的代價。</translation>
    </message>
    <message>
        <source>Before you bid, look at your rivals. Athens has a metropolis and three philosophers. Gold lies open in this chapter; in a real game, you judge it from income and spending.</source>
        <translation>出價前先看看對手。雅典有一座城邦和三位哲人。本章的金幣是公開的；在正式對局中，你得從收入和花費來推算。</translation>
    </message>
    <message>
        <source>One god would win Athens the game, and Athens offers after you. Take that god, with the lowest offer that Athens cannot beat.</source>
        <translation>有一位神祇能讓雅典獲勝，而雅典在你之後獻祭。用雅典無法超過的最低出價，拿下那位神祇。</translation>
    </message>
    <message>
        <source>Athens has 5 gold and would outbid you, and you could not bid straight back.</source>
        <translation>雅典有 5 金幣，會把你擠下，而你不能馬上再對同一位神祇出價。</translation>
    </message>
    <message>
        <source>That works, but wastes gold: Athens must offer more than you, and has only 5.</source>
        <translation>行得通，但浪費金幣：雅典必須出得比你高，而他們只有 5 金幣。</translation>
    </message>
    <message>
        <source>Then Athens takes Athena, whose free philosopher founds a second metropolis.</source>
        <translation>那樣雅典就會得到雅典娜，靠免費的哲人建立第二座城邦。</translation>
    </message>
    <message>
        <source>Athens could not offer 6, and went to Apollo. A god can be worth a high offer only to keep a rival away. End your turn.</source>
        <translation>雅典出不起 6 金幣，只好去找阿波羅。有時光是為了不讓對手得到某位神祇，就值得出高價。結束你的回合。</translation>
    </message>
    <message>
        <source>The cycle is over and Athens has not won. But it is richer than you now, so you have only bought time: to steal a philosopher, or to take that metropolis.</source>
        <translation>循環結束，雅典沒有獲勝。但他們現在比你富有，所以你只是爭取到時間：去偷一位哲人，或攻下那座城邦。</translation>
    </message>
    <message>
        <source>Your fleets lead to a metropolis only from Delos. Gather your troops there.</source>
        <translation>你的船艦只有從提洛島才通往對手的城邦。把軍隊集結在那裡。</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>贏得遊戲</translation>
    </message>
    <message>
        <source>Take a metropolis in the very last turn.</source>
        <translation>在最後一回合奪下城邦。</translation>
    </message>
    <message>
        <source>Athens has two metropolises and you have one. But a game is won only when the cycle ends, and the last turn is yours, with Ares and 3 gold.</source>
        <translation>雅典有兩座城邦，你有一座。但勝負要到循環結束才算數，而最後一回合是你的：你有阿瑞斯和 3 金幣。</translation>
    </message>
    <message>
        <source>Take one of them, and the victory is yours instead. Find the one that you can reach, and put your free troop where the attack will start.</source>
        <translation>奪下其中一座，勝利就換成你的。找出你到得了的那座，把免費的軍隊放在發動進攻的島上。</translation>
    </message>
    <message>
        <source>Recruit before you march: every troop betters your odds.</source>
        <translation>先招募再行軍：每多一支軍隊，勝算就更高。</translation>
    </message>
    <message>
        <source>A metropolis defends like a fortress, so be as strong as you can. The march costs 1. What is the best use of your other 2 gold?</source>
        <translation>城邦的防禦如同要塞，所以兵力越強越好。行軍要 1 金幣，另外 2 金幣怎麼用最好？</translation>
    </message>
    <message>
        <source>That will not help the attack, and this turn is your last chance.</source>
        <translation>那對進攻沒有幫助，而這回合是你最後的機會。</translation>
    </message>
    <message>
        <source>Five troops, and gold for one march. Make it count.</source>
        <translation>五支軍隊，金幣只夠行軍一次。好好把握。</translation>
    </message>
    <message>
        <source>Only Mykonos wins the game, and all five troops give the best odds.</source>
        <translation>只有拿下米克諾斯島才能獲勝，五支軍隊全上勝算最高。</translation>
    </message>
    <message>
        <source>Athens lost a troop, and has no fleet there to retreat over. Finish the battle.</source>
        <translation>雅典損失一支軍隊，那裡也沒有船艦可供撤退。打完這一仗吧。</translation>
    </message>
    <message>
        <source>If you retreat, Athens keeps both metropolises and wins.</source>
        <translation>你一撤退，雅典就保住兩座城邦並獲勝。</translation>
    </message>
    <message>
        <source>Mykonos is yours, with its metropolis. You have two, and nobody acts after you. End your turn, and the cycle with it.</source>
        <translation>米克諾斯島連同城邦都是你的了。你有兩座城邦，之後也沒有人行動。結束回合，這個循環也隨之結束。</translation>
    </message>
    <message>
        <source>You have won! Had a rival also owned two, the richer would win. Now try a real game against easy bots: there, Hint gives advice and F1 opens the rules.</source>
        <translation>你獲勝了！若對手也有兩座城邦，則由較富有者獲勝。現在和簡單電腦來一場正式對局吧：「提示」會給你建議，F1 可開啟規則。</translation>
    </message>
    <message>
        <source>Do not end your turn yet: there is still something to do.</source>
        <translation>先別結束回合：還有事情要做。</translation>
    </message>
    <message>
        <source>The rules allow that, but it is not the move we are looking for.</source>
        <translation>規則允許這麼做，但這不是我們要找的那一步。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>指給我看</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>開始對局</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章節</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>顯示解答</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>所有謎題</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重來</translation>
    </message>
    <message>
        <source>Hint {n}/{all}</source>
        <translation>提示 {n}/{all}</translation>
    </message>
    <message>
        <source>Ending the turn now wins nothing.</source>
        <translation>現在結束回合無法獲勝。</translation>
    </message>
    <message>
        <source>No hint can help from here.</source>
        <translation>走到這一步，提示也幫不上忙了。</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>易主</translation>
    </message>
    <message>
        <source>founded</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>falls {percent}</source>
        <translation>攻下 {percent}</translation>
    </message>
    <message>
        <source>you hold {percent}</source>
        <translation>守住 {percent}</translation>
    </message>
    <message>
        <source>Bear in mind: {warning}.</source>
        <translation>請留意：{warning}。</translation>
    </message>
    <message>
        <source>a fleet</source>
        <translation>船艦</translation>
    </message>
    <message>
        <source>a troop</source>
        <translation>軍隊</translation>
    </message>
    <message>
        <source>a priest</source>
        <translation>祭司</translation>
    </message>
    <message>
        <source>a swap</source>
        <translation>更換神獸</translation>
    </message>
    <message>
        <source>sailing</source>
        <translation>航行</translation>
    </message>
    <message>
        <source>a march to {island}</source>
        <translation>行軍至{island}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>場數</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝場</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>評分</translation>
    </message>
    <message>
        <source>Finish a game without hints to get a rating.</source>
        <translation>不用提示完成一場對局，即可獲得評分。</translation>
    </message>
    <message>
        <source>{wins} of {games} · {share}</source>
        <translation>{games} 場 {wins} 勝 · {share}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Latest games</source>
        <translation>最近的遊戲</translation>
    </message>
    <message>
        <source>Results at {address}</source>
        <translation>{address} 的戰績</translation>
    </message>
    <message>
        <source>not rated</source>
        <translation>不計分</translation>
    </message>
    <message>
        <source>Only tables that were opened as rated count in the standings.</source>
        <translation>只有開桌時設為計分的遊戲桌才會列入排名。</translation>
    </message>
    <message>
        <source>No game has been finished here yet.</source>
        <translation>這裡還沒有已結束的遊戲。</translation>
    </message>
    <message>
        <source>Paste your identity here</source>
        <translation>在此貼上你的身分</translation>
    </message>
    <message>
        <source>People and computers</source>
        <translation>使用者與電腦</translation>
    </message>
    <message>
        <source>Another person&apos;s name</source>
        <translation>另一位使用者的名字</translation>
    </message>
    <message>
        <source>Each person has their own seats on servers, their own rating and their record.</source>
        <translation>每位使用者都有自己的伺服器座位、評分與戰績。</translation>
    </message>
    <message>
        <source>Servers know you by a secret that this computer keeps. Copy it, and sign in with it on another computer. Whoever has it can play as you, so show it to nobody.</source>
        <translation>伺服器靠這台電腦保存的祕密來認出你。複製它，再用它到另一台電腦登入。任何人拿到它都能冒用你的身分，請勿給別人看。</translation>
    </message>
    <message>
        <source>You join the people above. On somebody else&apos;s computer, sign out afterwards.</source>
        <translation>你會加入上方的名單。若使用別人的電腦，用完請登出。</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>誰在玩</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>To another computer</source>
        <translation>帶到另一台電腦</translation>
    </message>
    <message>
        <source>Copy my identity</source>
        <translation>複製我的身分</translation>
    </message>
    <message>
        <source>From another computer</source>
        <translation>從另一台電腦帶來</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登入</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>正在玩</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切換</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>登出</translation>
    </message>
    <message>
        <source>You now play as {name}.</source>
        <translation>你現在以 {name} 的身分遊玩。</translation>
    </message>
    <message>
        <source>Copied. Paste it into this same dialog on the other computer.</source>
        <translation>已複製。請在另一台電腦的同一個對話框貼上。</translation>
    </message>
    <message>
        <source>Sign {name} out? This computer forgets their identity. Unless another computer has it too, or it was copied and kept, their seats and rating on servers are lost.</source>
        <translation>要將 {name} 登出嗎？這台電腦會忘記此人的身分。除非另一台電腦也有這個身分，或已複製保存，否則此人在伺服器上的座位與評分都會遺失。</translation>
    </message>
    <message>
        <source>{name} is signed out.</source>
        <translation>{name} 已登出。</translation>
    </message>
    <message>
        <source>Show the window</source>
        <translation>顯示視窗</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>輪到你</translation>
    </message>
    <message>
        <source>{god} up to {n}</source>
        <translation>{god}最多 {n}</translation>
    </message>
    <message>
        <source>, else </source>
        <translation>，否則</translation>
    </message>
    <message>
        <source>Wait for me to decide</source>
        <translation>等我決定</translation>
    </message>
    <message>
        <source>Retreat unless I am sure to win</source>
        <translation>除非必勝，否則撤退</translation>
    </message>
    <message>
        <source>Never retreat</source>
        <translation>絕不撤退</translation>
    </message>
    <message>
        <source>Retreat if my chance is under {n}%</source>
        <translation>勝算低於 {n}% 就撤退</translation>
    </message>
    <message>
        <source>Every auction: {list}.</source>
        <translation>每次競標：{list}。</translation>
    </message>
    <message>
        <source>Your orders: {list}.</source>
        <translation>你的指令：{list}。</translation>
    </message>
    <message>
        <source>While away: {order}.</source>
        <translation>不在時：{order}。</translation>
    </message>
    <message>
        <source>Island {n}</source>
        <translation>島嶼 {n}</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陸地</translation>
    </message>
    <message>
        <source>Drag to raise land. Click an island to change it.</source>
        <translation>拖曳以繪製陸地。點選島嶼即可修改。</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Drag to sink land. The right button does so with any tool.</source>
        <translation>拖曳以擦除陸地。使用任何工具時，按右鍵也有同樣效果。</translation>
    </message>
    <message>
        <source>Trade route</source>
        <translation>貿易航線</translation>
    </message>
    <message>
        <source>Click a sea space to add or remove a trade route.</source>
        <translation>點選海域以新增或移除貿易航線。</translation>
    </message>
    <message>
        <source>Click an island for a troop or the sea for a fleet, and again to remove it.</source>
        <translation>點選島嶼放置軍隊，點選海域放置船艦；再點一次即可移除。</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六邊形</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Island&apos;s name</source>
        <translation>島嶼名稱</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>建地</translation>
    </message>
    <message>
        <source>Plots under a metropolis</source>
        <translation>城邦占用的建地</translation>
    </message>
    <message>
        <source>Prosperity</source>
        <translation>繁榮度</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>島嶼</translation>
    </message>
    <message>
        <source>Click an island</source>
        <translation>請點選島嶼</translation>
    </message>
    <message>
        <source>Archipelago {seed}</source>
        <translation>群島 {seed}</translation>
    </message>
    <message>
        <source>Custom board</source>
        <translation>自訂圖板</translation>
    </message>
    <message>
        <source>Ours, not the publisher&apos;s: the printed islands with two even starts.</source>
        <translation>本版自訂，並非出版社的配置：原版的島嶼，搭配兩個勢均力敵的起始位置。</translation>
    </message>
    <message>
        <source>The reconstructed start for two, in which the first has a clear edge.</source>
        <translation>重建的雙人起始配置，第一個起始位置明顯占優。</translation>
    </message>
    <message numerus="yes">
        <source>%n trade route(s).</source>
        <translation>
            <numerusform>%n 條貿易航線。</numerusform>
        </translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>隨機產生</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>來自檔案</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>換一個</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>開啟其他檔案…</translation>
    </message>
    <message>
        <source>Edit this board…</source>
        <translation>編輯此圖板…</translation>
    </message>
    <message>
        <source>Choose a board…</source>
        <translation>選擇圖板…</translation>
    </message>
    <message>
        <source>Look closer…</source>
        <translation>放大查看…</translation>
    </message>
    <message>
        <source>The threat of Hades: {threat} of {limit}</source>
        <translation>黑帝斯的威脅：{threat}／{limit}</translation>
    </message>
    <message>
        <source>Hades is here for this cycle</source>
        <translation>黑帝斯已在本循環降臨</translation>
    </message>
    <message>
        <source>Two dice raise it in each cycle, and he comes when it reaches the skull.</source>
        <translation>每個循環擲兩顆骰子使它上升；到達骷髏時，他就會降臨。</translation>
    </message>
    <message>
        <source>The chance that he comes next cycle: {percent}.</source>
        <translation>他在下個循環降臨的機率：{percent}。</translation>
    </message>
    <message>
        <source>here</source>
        <translation>降臨</translation>
    </message>
    <message>
        <source>Hades comes!</source>
        <translation>黑帝斯降臨！</translation>
    </message>
    <message>
        <source>He takes the place of {god} for this cycle.</source>
        <translation>本循環由他取代{god}。</translation>
    </message>
    <message>
        <source>The threat of Hades</source>
        <translation>黑帝斯的威脅</translation>
    </message>
    <message>
        <source>Call on Hades</source>
        <translation>召喚黑帝斯</translation>
    </message>
    <message>
        <source>An optional module: the undead and the Necropolis.</source>
        <translation>選用模組：亡靈與亡者之城。</translation>
    </message>
    <message>
        <source>With the Hades option, two dice raise the threat track above the gods in every cycle. It stands at 7, and at 9 he comes. End your turn, and watch the roll.</source>
        <translation>啟用黑帝斯後，每個循環都會擲兩顆骰子，推進眾神上方的威脅軌。現在是 7，到 9 他就會降臨。結束回合，看看擲骰結果。</translation>
    </message>
    <message>
        <source>Hades covers the last open god, for this cycle only. Bid for him as for any other: offer 3.</source>
        <translation>黑帝斯蓋住最後一位開放的神，只限本循環。像對其他神一樣競標：出價 3。</translation>
    </message>
    <message>
        <source>Offer exactly 3, and keep the rest for his turn.</source>
        <translation>出價剛好 3，其餘留到他的回合再用。</translation>
    </message>
    <message>
        <source>He raises undead troops and fleets in any mix, and the first is free. Raise a fleet that joins Syros to Mykonos.</source>
        <translation>他能任意搭配喚起亡靈軍隊與船艦，第一個免費。喚起一艘船艦，連接錫羅斯島與米克諾斯島。</translation>
    </message>
    <message>
        <source>Look for a sea space that touches both Syros and Mykonos.</source>
        <translation>找一格同時鄰接錫羅斯島與米克諾斯島的海域。</translation>
    </message>
    <message>
        <source>Under Hades, the living move only with the undead. Raise a troop on Syros.</source>
        <translation>在黑帝斯的回合，生者只能跟著亡靈移動。在錫羅斯島喚起一支軍隊。</translation>
    </message>
    <message>
        <source>The Necropolis gains 1 gold for every living piece that anybody loses, but it takes an island&apos;s metropolis site. A battle is coming: build it on Delos.</source>
        <translation>任何人每損失一個生者棋子，亡者之城就得到 1 金幣，但它會占用島上的城邦預定地。戰鬥在即：把它建在提洛島。</translation>
    </message>
    <message>
        <source>Keep the two plots of Syros for buildings.</source>
        <translation>錫羅斯島的兩塊建地還是留給建築吧。</translation>
    </message>
    <message>
        <source>The numbers under the board set how many of each kind go. Attack Mykonos with all three troops.</source>
        <translation>圖板下方的數字決定兩種棋子各去多少。用全部三支軍隊進攻米克諾斯島。</translation>
    </message>
    <message>
        <source>Take both living troops and the undead one.</source>
        <translation>帶上兩支生者軍隊和那支亡靈軍隊。</translation>
    </message>
    <message>
        <source>A tie: each side loses one. You have both kinds, so you choose. Who falls?</source>
        <translation>平手：雙方各損失一個。你兩種都有，所以由你選擇。誰會倒下？</translation>
    </message>
    <message>
        <source>That would earn 1 gold, but a living troop is yours for good.</source>
        <translation>那樣能賺 1 金幣，但生者軍隊可以一直留著。</translation>
    </message>
    <message>
        <source>Athens&apos;s fallen troop put 1 gold on the Necropolis. It is two against one.</source>
        <translation>雅典倒下的軍隊為亡者之城帶來 1 金幣。現在是二對一。</translation>
    </message>
    <message>
        <source>The odds are well on your side.</source>
        <translation>勝算明顯在你這邊。</translation>
    </message>
    <message>
        <source>Mykonos is yours, and the Necropolis holds 2 gold. End your turn: the undead leave with the cycle, and that gold comes with your income.</source>
        <translation>米克諾斯島是你的了，亡者之城上有 2 金幣。結束回合：亡靈會隨循環結束而離場，那些金幣則隨收入進帳。</translation>
    </message>
    <message>
        <source>The undead are gone, but the island and the Necropolis stay. Switch Hades on when you set up a game, with free placement and his creatures if you like.</source>
        <translation>亡靈已經離去，但島嶼與亡者之城還在。設定遊戲時可以啟用黑帝斯，也可以加上自由布陣與冥界神獸。</translation>
    </message>
    <message>
        <source>Hades</source>
        <translation>黑帝斯</translation>
    </message>
    <message>
        <source>About every third cycle he takes a god&apos;s place, with his undead and the Necropolis.</source>
        <translation>大約每三個循環，他會帶著亡靈與亡者之城取代一位神。</translation>
    </message>
    <message>
        <source>Undead · the Necropolis</source>
        <translation>亡靈 · 亡者之城</translation>
    </message>
    <message>
        <source>Raise undead troops and fleets for this cycle (free, then {second}, {third}, {fourth} and {fifth} gold), build the Necropolis for {building}, and sail or march with undead for {special}.</source>
        <translation>喚起本循環可用的亡靈軍隊與船艦（第一個免費，之後依序為 {second}、{third}、{fourth}、{fifth} 金幣），花 {building} 金幣建造亡者之城，花 {special} 金幣帶著亡靈航行或行軍。</translation>
    </message>
    <message>
        <source>U, L: with Hades, lose an undead or a living unit; U also moves fewer undead</source>
        <translation>U、L：使用黑帝斯時，損失亡靈或生者；U 也可減少移動的亡靈</translation>
    </message>
    <message>
        <source>the undead leave when the cycle ends anyway</source>
        <translation>亡靈在循環結束時本來就會離場</translation>
    </message>
    <message>
        <source>your last undead there lets the others move again</source>
        <translation>那裡最後一個亡靈能讓其他棋子再次移動</translation>
    </message>
    <message>
        <source>each living piece that falls then puts 1 gold on {island}</source>
        <translation>之後每個倒下的生者棋子都會為{island}帶來 1 金幣</translation>
    </message>
    <message>
        <source>Under Hades, every move must take at least one undead.</source>
        <translation>在黑帝斯的回合，每次移動都必須帶上至少一個亡靈。</translation>
    </message>
    <message>
        <source>The Sphinx does not buy the undead.</source>
        <translation>斯芬克斯不收購亡靈。</translation>
    </message>
    <message>
        <source>The undead do not answer the Siren.</source>
        <translation>亡靈不會回應賽蓮的呼喚。</translation>
    </message>
    <message>
        <source>The Necropolis stands there.</source>
        <translation>亡者之城就在那裡。</translation>
    </message>
    <message numerus="yes">
        <source>%n undead fleet(s)</source>
        <translation>
            <numerusform>%n 艘亡靈船艦</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undead troop(s)</source>
        <translation>
            <numerusform>%n 支亡靈軍隊</numerusform>
        </translation>
    </message>
    <message>
        <source>{living} and {undead}</source>
        <translation>{living}與 {undead}</translation>
    </message>
    <message>
        <source>{city} raises an undead troop on {place}.</source>
        <translation>{city}在{place}喚起一支亡靈軍隊。</translation>
    </message>
    <message>
        <source>{city} raises an undead fleet in {place}.</source>
        <translation>{city}在{place}喚起一艘亡靈船艦。</translation>
    </message>
    <message>
        <source>The undead leave when this cycle ends.</source>
        <translation>亡靈會在本循環結束時離場。</translation>
    </message>
    <message>
        <source>The Necropolis gains 1 gold for each living troop or fleet that anybody loses.</source>
        <translation>任何人每損失一個生者軍隊或船艦，亡者之城就得到 1 金幣。</translation>
    </message>
    <message numerus="yes">
        <source>%n gold here will go to the island&apos;s owner at income.</source>
        <translation>
            <numerusform>這裡的 %n 金幣會在收入時歸島主。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Necropolis will add %n gold to the next.</source>
        <translation>
            <numerusform>亡者之城會為下次收入增加 %n 金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>Raise an undead: {place}</source>
        <translation>在{place}喚起亡靈</translation>
    </message>
    <message>
        <source>Build the Necropolis on {place}</source>
        <translation>在{place}建造亡者之城</translation>
    </message>
    <message>
        <source>an undead troop</source>
        <translation>亡靈軍隊</translation>
    </message>
    <message>
        <source>an undead fleet</source>
        <translation>亡靈船艦</translation>
    </message>
    <message>
        <source>The threat of Hades rises by {first} + {second}, to {threat} of {limit}.</source>
        <translation>黑帝斯的威脅上升 {first} + {second}，達到 {threat}／{limit}。</translation>
    </message>
    <message>
        <source>Hades comes, in place of {god}!</source>
        <translation>黑帝斯降臨，取代{god}！</translation>
    </message>
    <message>
        <source>{city} loses {units}.</source>
        <translation>{city}損失 {units}。</translation>
    </message>
    <message>
        <source>The undead of {city} return to the underworld.</source>
        <translation>{city}的亡靈回到冥界。</translation>
    </message>
    <message>
        <source>{city} razes its metropolis on {island}!</source>
        <translation>{city}拆毀了自己在{island}的城邦！</translation>
    </message>
    <message>
        <source>{city} builds the Necropolis on {place}.</source>
        <translation>{city}在{place}建造亡者之城。</translation>
    </message>
    <message>
        <source>{city} moves the Necropolis from {origin} to {place}.</source>
        <translation>{city}將亡者之城從{origin}遷至{place}。</translation>
    </message>
    <message>
        <source>The Necropolis on {place} makes way for the metropolis.</source>
        <translation>{place}的亡者之城讓位給城邦。</translation>
    </message>
    <message>
        <source>The fallen bring {amount} gold to the Necropolis.</source>
        <translation>陣亡者為亡者之城帶來 {amount} 金幣。</translation>
    </message>
    <message>
        <source>{city} takes {amount} gold of the dead from {place}.</source>
        <translation>{city}從{place}拿走 {amount} 枚亡者的金幣。</translation>
    </message>
    <message>
        <source>Underworld creatures</source>
        <translation>冥界神獸</translation>
    </message>
    <message>
        <source>The Erinyes and Cerberus join the deck, and with Hades so does Empusa.</source>
        <translation>厄里倪厄斯與刻耳柏洛斯加入牌庫；啟用黑帝斯時，恩浦薩也會加入。</translation>
    </message>
    <message>
        <source>Erinyes</source>
        <translation>厄里倪厄斯</translation>
    </message>
    <message>
        <source>Take an added prosperity.</source>
        <translation>奪走一個繁榮標記。</translation>
    </message>
    <message>
        <source>Move one added prosperity from any island to another of yours, unless Chiron guards it.</source>
        <translation>將任一島嶼上一個後加的繁榮標記移到你的另一座島嶼；有喀戎守護的除外。</translation>
    </message>
    <message>
        <source>Empusa</source>
        <translation>恩浦薩</translation>
    </message>
    <message>
        <source>Rob the Necropolis.</source>
        <translation>洗劫亡者之城。</translation>
    </message>
    <message>
        <source>Take all the gold on the Necropolis, unless Chiron guards it.</source>
        <translation>拿走亡者之城上的所有金幣；有喀戎守護時除外。</translation>
    </message>
    <message>
        <source>Cerberus</source>
        <translation>刻耳柏洛斯</translation>
    </message>
    <message>
        <source>Collects an island&apos;s income.</source>
        <translation>收取一座島嶼的收入。</translation>
    </message>
    <message>
        <source>At income, his island&apos;s prosperity pays whoever placed him, and not its owner.</source>
        <translation>領取收入時，他所在島嶼的繁榮歸放置他的玩家，而不歸島主。</translation>
    </message>
    <message>
        <source>Wards off Giant, Harpy, Pegasus, Erinyes, Empusa.</source>
        <translation>抵擋巨人、哈比、珀伽索斯、厄里倪厄斯與恩浦薩。</translation>
    </message>
    <message>
        <source>Protects an island from the Giant, the Harpy, a rival&apos;s Pegasus, the Erinyes and Empusa.</source>
        <translation>保護一座島嶼，不受巨人、哈比、對手的珀伽索斯、厄里倪厄斯與恩浦薩侵擾。</translation>
    </message>
    <message>
        <source>{island} then yields 1 more gold in every cycle</source>
        <translation>{island}之後每循環多帶來 1 金幣</translation>
    </message>
    <message>
        <source>Cerberus then gives you the {gold} gold of {island} at the next income</source>
        <translation>刻耳柏洛斯會在下次收入時把{island}的 {gold} 金幣交給你</translation>
    </message>
    <message>
        <source>That island has no added prosperity.</source>
        <translation>那座島嶼沒有後加的繁榮標記。</translation>
    </message>
    <message>
        <source>The prosperity must go to another island.</source>
        <translation>繁榮標記必須移到另一座島嶼。</translation>
    </message>
    <message>
        <source>The Erinyes carry a prosperity from {origin} to {place}.</source>
        <translation>厄里倪厄斯將一個繁榮標記從{origin}帶到{place}。</translation>
    </message>
    <message>
        <source>Cerberus takes the {gold} gold of {place} from {rival}, for {city}.</source>
        <translation>刻耳柏洛斯從{rival}手中奪走{place}的 {gold} 金幣，交給{city}。</translation>
    </message>
    <message>
        <source>Cerberus takes the {gold} gold of {place} for {city}.</source>
        <translation>刻耳柏洛斯替{city}收取{place}的 {gold} 金幣。</translation>
    </message>
    <message>
        <source>Cerberus leaves before the next income.</source>
        <translation>刻耳柏洛斯會在下次收入前離開。</translation>
    </message>
    <message>
        <source>Cerberus takes its income for {city}.</source>
        <translation>刻耳柏洛斯替{city}收取它的收入。</translation>
    </message>
    <message>
        <source>That is without the {gold} that Cerberus takes from {island}.</source>
        <translation>不含刻耳柏洛斯從{island}拿走的 {gold} 金幣。</translation>
    </message>
    <message>
        <source>That is with the {gold} that Cerberus brings from {island}.</source>
        <translation>已含刻耳柏洛斯從{island}帶來的 {gold} 金幣。</translation>
    </message>
    <message>
        <source>Gift: a third fleet</source>
        <translation>贈禮：第三艘船艦</translation>
    </message>
    <message>
        <source>Gift: a third troop</source>
        <translation>贈禮：第三支軍隊</translation>
    </message>
    <message>
        <source>Gift: a priest</source>
        <translation>贈禮：一位祭司</translation>
    </message>
    <message>
        <source>Gift: a philosopher</source>
        <translation>贈禮：一位哲人</translation>
    </message>
    <message>
        <source>Free, for one only · gift: a prosperity</source>
        <translation>免費，限一人 · 贈禮：繁榮標記</translation>
    </message>
    <message>
        <source>Choose your first island: click a lit one to land a troop there.</source>
        <translation>選擇你的第一座島嶼：點選亮起的島嶼，讓一支軍隊登陸。</translation>
    </message>
    <message>
        <source>Choose your second island.</source>
        <translation>選擇你的第二座島嶼。</translation>
    </message>
    <message>
        <source>Ares&apos;s gift: land a third troop, on a new island or on one of yours.</source>
        <translation>阿瑞斯的贈禮：讓第三支軍隊登上新的島嶼或你已有的島嶼。</translation>
    </message>
    <message>
        <source>Place your first fleet on a lit sea space.</source>
        <translation>將你的第一艘船艦放在亮起的海域。</translation>
    </message>
    <message>
        <source>Place your second fleet.</source>
        <translation>放置你的第二艘船艦。</translation>
    </message>
    <message>
        <source>Poseidon&apos;s gift: place a third fleet, on a new space or with one of yours.</source>
        <translation>波賽頓的贈禮：將第三艘船艦放在新的海域，或與你的船艦放在一起。</translation>
    </message>
    <message>
        <source>Gold a cycle</source>
        <translation>每循環的金幣</translation>
    </message>
    <message>
        <source>Islands one fleet away</source>
        <translation>隔一艘船艦可達的島嶼</translation>
    </message>
    <message>
        <source>Plots for buildings</source>
        <translation>建地</translation>
    </message>
    <message>
        <source>Land a troop here.</source>
        <translation>讓軍隊在此登陸。</translation>
    </message>
    <message>
        <source>Islands that your troops can then march to</source>
        <translation>你的軍隊因此能行軍抵達的島嶼</translation>
    </message>
    <message>
        <source>Place a fleet here.</source>
        <translation>在此放置船艦。</translation>
    </message>
    <message>
        <source>Bid with two markers, for two gifts: the top god places first.</source>
        <translation>用兩個標記競標兩份贈禮：得到最上方那位神的人先布陣。</translation>
    </message>
    <message>
        <source>Bid for a gift and an early choice: the top god places first.</source>
        <translation>競標贈禮與優先權：得到最上方那位神的人先布陣。</translation>
    </message>
    <message>
        <source>Cycle 1 pays no income, so keep gold for it.</source>
        <translation>第 1 循環沒有收入，請預留金幣。</translation>
    </message>
    <message>
        <source>{player} is choosing where to start.</source>
        <translation>{player}正在選擇起始位置。</translation>
    </message>
    <message numerus="yes">
        <source>It brings %n gold a cycle.</source>
        <translation>
            <numerusform>每循環帶來 %n 金幣。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n plot(s).</source>
        <translation>
            <numerusform>有 %n 塊建地。</numerusform>
        </translation>
    </message>
    <message>
        <source>Within reach: {list}.</source>
        <translation>可抵達：{list}。</translation>
    </message>
    <message>
        <source>Free placement</source>
        <translation>自由布陣</translation>
    </message>
    <message>
        <source>Start on an empty board, and bid for the order of choosing your islands.</source>
        <translation>從空白的圖板開始，競標選擇島嶼的順序。</translation>
    </message>
    <message>
        <source>you then take turn {count} of the placing, with the gift of {god}</source>
        <translation>你將第 {count} 個布陣，並得到{god}的贈禮</translation>
    </message>
    <message>
        <source>{island} pays {gold} gold a cycle and has room for {count} of your buildings</source>
        <translation>{island}每循環帶來 {gold} 金幣，並可容納 {count} 座建築</translation>
    </message>
    <message>
        <source>In this round Apollo takes only one marker.</source>
        <translation>這一輪阿波羅只接受一個標記。</translation>
    </message>
    <message>
        <source>You must keep 1 gold for your other marker.</source>
        <translation>你必須為另一個標記留下 1 金幣。</translation>
    </message>
    <message>
        <source>Choose an island that nobody owns.</source>
        <translation>請選擇無主島嶼。</translation>
    </message>
    <message>
        <source>Choose a sea space with no fleets.</source>
        <translation>請選擇沒有船艦的海域。</translation>
    </message>
    <message>
        <source>{city} lands a troop on {place}.</source>
        <translation>{city}的一支軍隊登上{place}。</translation>
    </message>
    <message>
        <source>No income in cycle 1: each city has the gold that it kept.</source>
        <translation>第 1 循環沒有收入：各城只有先前留下的金幣。</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模組</translation>
    </message>
    <message>
        <source>This board is too small for it.</source>
        <translation>這張圖板太小，無法使用。</translation>
    </message>
    <message>
        <source>{module}: not on this board</source>
        <translation>{module}：此圖板無法使用</translation>
    </message>
    <message>
        <source>Every theme</source>
        <translation>所有主題</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Each is a turn from a game, with a sure win that the obvious move misses.</source>
        <translation>每題都取自對局中的一個回合：有必勝之路，但直覺的走法會錯過它。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Sure wins that you miss in your own games will appear here.</source>
        <translation>你在自己的對局中錯過的必勝機會，會出現在這裡。</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>來自我的對局</translation>
    </message>
    <message>
        <source>wins that I missed</source>
        <translation>我錯過的勝利</translation>
    </message>
    <message>
        <source>{n} of {all} solved</source>
        <translation>已解 {n}／{all} 題</translation>
    </message>
    <message>
        <source>Philosophers</source>
        <translation>哲人</translation>
    </message>
    <message>
        <source>The fourth building</source>
        <translation>第四種建築</translation>
    </message>
    <message>
        <source>A metropolis by force</source>
        <translation>武力奪取城邦</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>竊取</translation>
    </message>
    <message>
        <source>The Chimera</source>
        <translation>喀邁拉</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>斯芬克斯</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>一次兩座</translation>
    </message>
    <message>
        <source>Citizen</source>
        <translation>公民</translation>
    </message>
    <message>
        <source>Hoplite</source>
        <translation>重裝步兵</translation>
    </message>
    <message>
        <source>Strategos</source>
        <translation>將軍</translation>
    </message>
    <message>
        <source>Archon</source>
        <translation>執政官</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>英雄</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已解開</translation>
    </message>
    <message>
        <source>solved with help</source>
        <translation>靠提示解開</translation>
    </message>
    <message>
        <source>won by luck</source>
        <translation>靠運氣獲勝</translation>
    </message>
    <message>
        <source>solution seen</source>
        <translation>看過解答</translation>
    </message>
    <message>
        <source>Solved! No roll, card or retreat could have stopped you.</source>
        <translation>解開了！任何骰點、卡牌或撤退都擋不住你。</translation>
    </message>
    <message>
        <source>Solved, with some help. No roll, card or retreat could have stopped you.</source>
        <translation>在提示下解開了。任何骰點、卡牌或撤退都擋不住你。</translation>
    </message>
    <message>
        <source>You won, but by luck: other dice or cards would have stopped you. There is a sure way.</source>
        <translation>你贏了，但靠的是運氣：換個骰點或卡牌就會失敗。另有必勝的走法。</translation>
    </message>
    <message>
        <source>That is the solution. Try it yourself, or go on to the next puzzle.</source>
        <translation>這就是解答。你可以自己試一次，或前往下一題。</translation>
    </message>
    <message>
        <source>A rival has the metropolises too, and no less gold. Try again.</source>
        <translation>對手的城邦也夠了，而且金幣不比你少。請再試一次。</translation>
    </message>
    <message>
        <source>Four philosophers found a metropolis.</source>
        <translation>四位哲人可以建立一座城邦。</translation>
    </message>
    <message>
        <source>Four different buildings make a metropolis.</source>
        <translation>四種不同的建築可以組成一座城邦。</translation>
    </message>
    <message>
        <source>A metropolis can be taken from a rival.</source>
        <translation>城邦可以從對手那裡奪過來。</translation>
    </message>
    <message>
        <source>Puzzle {n}</source>
        <translation>謎題 {n}</translation>
    </message>
    <message>
        <source>A win that you missed</source>
        <translation>你錯過的勝利</translation>
    </message>
    <message>
        <source>Win this turn, whatever the dice.</source>
        <translation>無論骰點如何，都要在這回合獲勝。</translation>
    </message>
    <message numerus="yes">
        <source>You need %n more metropolis(es), and nobody moves after you.</source>
        <translation>
            <numerusform>你還需要 %n 座城邦，而且你之後沒有人行動。</numerusform>
        </translation>
    </message>
    <message>
        <source>A rival has enough already, so gold may decide.</source>
        <translation>有位對手的城邦已經足夠，勝負可能取決於金幣。</translation>
    </message>
    <message>
        <source>The sure win is gone.</source>
        <translation>必勝的機會已經沒了。</translation>
    </message>
    <message>
        <source>I can find no sure win from here.</source>
        <translation>從這裡我找不到必勝的走法。</translation>
    </message>
    <message>
        <source>With luck you could still win: {chance}.</source>
        <translation>運氣好的話仍能獲勝：{chance}。</translation>
    </message>
    <message>
        <source>Undo, or start again.</source>
        <translation>請復原，或重新開始。</translation>
    </message>
    <message>
        <source>Start again.</source>
        <translation>請重新開始。</translation>
    </message>
    <message>
        <source>Creatures to call: {creatures}.</source>
        <translation>需要的神獸：{creatures}。</translation>
    </message>
    <message>
        <source>You need call no creature.</source>
        <translation>不需要任何神獸。</translation>
    </message>
    <message>
        <source>Only the last choices are left.</source>
        <translation>只剩最後幾個選擇了。</translation>
    </message>
    <message>
        <source>The way to win: {steps}.</source>
        <translation>致勝之路：{steps}。</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>已解 %n 題</numerusform>
        </translation>
    </message>
    <message>
        <source>Win in one turn</source>
        <translation>一回合獲勝</translation>
    </message>
    <message>
        <source>Won {wins} of {games}</source>
        <translation>{games} 場 {wins} 勝</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>尚無對局</translation>
    </message>
    <message>
        <source>Won in cycle {n}</source>
        <translation>第 {n} 循環獲勝</translation>
    </message>
    <message>
        <source>Lost in cycle {n}</source>
        <translation>第 {n} 循環落敗</translation>
    </message>
    <message>
        <source>Resigned in cycle {n}</source>
        <translation>第 {n} 循環認輸</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>用過提示</translation>
    </message>
    <message>
        <source>played on from a position</source>
        <translation>從中途局面續玩</translation>
    </message>
    <message>
        <source>several seats here</source>
        <translation>多個座位共用電腦</translation>
    </message>
    <message>
        <source>seats changed</source>
        <translation>座位有變動</translation>
    </message>
    <message>
        <source>not the first try</source>
        <translation>不是第一次挑戰</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>Ended in cycle {n}</source>
        <translation>第 {n} 循環結束</translation>
    </message>
    <message>
        <source>Not rated: {reasons}</source>
        <translation>不計分：{reasons}</translation>
    </message>
    <message>
        <source>Chances of winning</source>
        <translation>獲勝機率</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Cards and gods</source>
        <translation>卡牌與眾神</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <translation>運氣與實力</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運氣</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>The master bot is going over every decision. You can watch meanwhile.</source>
        <translation>大師電腦正在檢視每個決定。你可以先看重播。</translation>
    </message>
    <message>
        <source>The review stopped before it was done.</source>
        <translation>覆盤還沒完成就中斷了。</translation>
    </message>
    <message>
        <source>That let a sure win go.</source>
        <translation>這錯過了必勝的機會。</translation>
    </message>
    <message>
        <source>{rival} could then win with {god}, {chance} times in 100.</source>
        <translation>這樣{rival}就能靠{god}獲勝，機率 {chance}%。</translation>
    </message>
    <message>
        <source>That is {gold} gold more for the same god.</source>
        <translation>同一位神，卻多出了 {gold} 金幣。</translation>
    </message>
    <message>
        <source>{rival} could afford to outbid that.</source>
        <translation>{rival}出得起更高的價。</translation>
    </message>
    <message>
        <source>That leaves no gold for the turn.</source>
        <translation>這樣回合中就沒有金幣可用。</translation>
    </message>
    <message>
        <source>That costs {gold} gold more.</source>
        <translation>這要多花 {gold} 金幣。</translation>
    </message>
    <message>
        <source>That attack wins only {chance} times in 100.</source>
        <translation>這次進攻的勝率只有 {chance}%。</translation>
    </message>
    <message>
        <source>That attack cannot win.</source>
        <translation>這次進攻不可能獲勝。</translation>
    </message>
    <message>
        <source>A march on {island}, by {rival}, then wins {chance} times in 100.</source>
        <translation>這樣{rival}進軍{island}的勝率是 {chance}%。</translation>
    </message>
    <message>
        <source>That leaves {gold} gold unused.</source>
        <translation>還有 {gold} 金幣沒有用上。</translation>
    </message>
    <message>
        <source>{rival} founds a metropolis on {island}.</source>
        <translation>{rival}在{island}建立城邦。</translation>
    </message>
    <message>
        <source>{rival} takes {island}.</source>
        <translation>{rival}佔領{island}。</translation>
    </message>
    <message>
        <source>{rival} attacks.</source>
        <translation>{rival}發動進攻。</translation>
    </message>
    <message>
        <source>{rival} calls a creature: {creature}.</source>
        <translation>{rival}召喚神獸：{creature}。</translation>
    </message>
    <message>
        <source>{rival} takes a turn with {god}.</source>
        <translation>{rival}進行{god}的回合。</translation>
    </message>
    <message>
        <source>{rival} gets {god} at the offerings.</source>
        <translation>{rival}在獻祭中得到{god}。</translation>
    </message>
    <message>
        <source>New gods and creatures are turned up.</source>
        <translation>翻開了新的眾神與神獸。</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>錯失勝利</translation>
    </message>
    <message>
        <source>Win not blocked</source>
        <translation>未阻止對手獲勝</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>嚴重失誤</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>{advice}.</source>
        <translation>{advice}。</translation>
    </message>
    <message>
        <source>Why: {reason}.</source>
        <translation>原因：{reason}。</translation>
    </message>
    <message>
        <source>The turn: {steps}.</source>
        <translation>整個回合：{steps}。</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>實際</translation>
    </message>
    <message>
        <source>{city}: the chance of winning rises from {before} to {after}.</source>
        <translation>{city}：勝率從 {before} 升到 {after}。</translation>
    </message>
    <message>
        <source>Luck had a part in that: {points}.</source>
        <translation>其中運氣佔了 {points}。</translation>
    </message>
    <message>
        <source>The taller a city&apos;s band, the likelier it was to win, as things stood then.</source>
        <translation>勢力的色帶越寬，當時獲勝的機率就越高。</translation>
    </message>
    <message>
        <source>What each added to a city&apos;s chance of winning over the whole game, in points of 100. Luck is what came, less what could be expected. Mistakes are judged before the dice.</source>
        <translation>各項在整局中為勢力增減的勝率，以百分點計。運氣是實際結果減去期望值。失誤以擲骰前的情況評判。</translation>
    </message>
    <message numerus="yes">
        <source>There was no time to judge %n calmer step(s).</source>
        <translation>
            <numerusform>有 %n 個較平靜的步驟來不及評判。</numerusform>
        </translation>
    </message>
    <message>
        <source>With Hades, {city} can land {units} from {origin}.</source>
        <translation>{city}靠黑帝斯可從{origin}登陸{units}。</translation>
    </message>
    <message>
        <source>But Hades may come next cycle, and raise the fleets that are lacking.</source>
        <translation>但黑帝斯可能在下個循環降臨，喚起欠缺的船艦。</translation>
    </message>
    <message>
        <source>Some land no longer fits.</source>
        <translation>部分陸地已超出範圍。</translation>
    </message>
    <message>
        <source>No longer on the board: {list}.</source>
        <translation>已不在圖板上：{list}。</translation>
    </message>
    <message>
        <source>Start {n} has fewer troops.</source>
        <translation>起始位置 {n} 的軍隊變少了。</translation>
    </message>
    <message>
        <source>Start {n} has fewer fleets.</source>
        <translation>起始位置 {n} 的船艦變少了。</translation>
    </message>
    <message>
        <source>A fleet of start {n} has moved aside.</source>
        <translation>起始位置 {n} 有一艘船艦移到了旁邊。</translation>
    </message>
    <message>
        <source>The pieces of start {n} are gone.</source>
        <translation>起始位置 {n} 的棋子已被移除。</translation>
    </message>
    <message>
        <source>There are fewer trade routes.</source>
        <translation>貿易航線變少了。</translation>
    </message>
    <message>
        <source>A trade route has moved aside.</source>
        <translation>有一條貿易航線移到了旁邊。</translation>
    </message>
</context>
</TS>
