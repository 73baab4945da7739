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
        <source>Board</source>
        <translation>圖板</translation>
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
        <source>Chat ({n})</source>
        <translation>聊天（{n}）</translation>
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
    <message numerus="yes">
        <source>Income: %n gold a cycle.</source>
        <translation>
            <numerusform>收入：每循環 %n 金幣。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s) in reserve.</source>
        <translation>
            <numerusform>庫存還有 %n 支軍隊。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fleet(s) in reserve.</source>
        <translation>
            <numerusform>庫存還有 %n 艘船艦。</numerusform>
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
        <source>Save the game</source>
        <translation>儲存遊戲</translation>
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
        <source>Copy the &amp;address</source>
        <translation>複製位址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Seats and people</source>
        <translation>座位與成員(&amp;S)</translation>
    </message>
    <message>
        <source>Copied: {address}</source>
        <translation>已複製：{address}</translation>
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
        <source>&amp;Animation speed</source>
        <translation>動畫速度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Bots&apos; pace</source>
        <translation>電腦玩家速度(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Chime when I am needed</source>
        <translation>輪到我時播放提示音(&amp;C)</translation>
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
    <message>
        <source>not saved</source>
        <translation>未儲存</translation>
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
        <source>Found it here</source>
        <translation>在此建立</translation>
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
        <source>Take {amount} gold</source>
        <translation>領取 {amount} 金幣</translation>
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
        <source>Make an offering: click a number under a god, or pray to Apollo for free.</source>
        <translation>請獻祭：點選神祇下方的數字出價，或免費向阿波羅祈禱。</translation>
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
    <message>
        <source>Finished in cycle {n}</source>
        <translation>於第 {n} 循環結束</translation>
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
        <source>Your games</source>
        <translation>你的遊戲</translation>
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
        <source>For example 192.168.1.20, or example.org:7455</source>
        <translation>例如 192.168.1.20 或 example.org:7455</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>區域網路上的遊戲</translation>
    </message>
    <message>
        <source>Or an address</source>
        <translation>或輸入位址</translation>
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
        <source>away</source>
        <translation>離線</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>桌主</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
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
        <source>{name} is watching</source>
        <translation>{name} 觀戰中</translation>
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
        <source>Cycle {cycle} · step {step} of {steps}</source>
        <translation>第 {cycle} 循環 · 第 {step} / {steps} 步</translation>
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
        <source>Winner: {winners}</source>
        <translation>勝利者：{winners}</translation>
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
        <source>Network</source>
        <translation>網路</translation>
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
        <source>The game goes on in cycle {n}.</source>
        <translation>遊戲將從第 {n} 循環繼續。</translation>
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
        <source>Rejoin: {table}</source>
        <translation>重新加入：{table}</translation>
    </message>
    <message numerus="yes">
        <source>%n open seat(s)</source>
        <translation>
            <numerusform>%n 個空位</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已結束</translation>
    </message>
    <message>
        <source>your seat waits</source>
        <translation>已保留你的座位</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 位玩家</numerusform>
        </translation>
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
        <source>You are hosting: leaving stops the table for everybody. A game that has begun stays in your list of games, ready to host again.</source>
        <translation>你是主持人，離開後整桌都會中止。已開始的遊戲會留在你的遊戲清單中，可再次主持。</translation>
    </message>
    <message>
        <source>The others will have to wait, or let a bot play. You can come back later.</source>
        <translation>其他人必須等你，或讓電腦代打。你可以稍後再回來。</translation>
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
        <source>Let a bot play</source>
        <translation>讓電腦代打</translation>
    </message>
    <message>
        <source>How many:</source>
        <translation>數量：</translation>
    </message>
    <message>
        <source>{n}%</source>
        <translation>{n}%</translation>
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
        <source>Attacker wins {percent} if nobody retreats</source>
        <translation>若無人撤退，攻方勝率為 {percent}</translation>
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
        <source>That is all for now. End your turn.</source>
        <translation>這回合就到這裡，請結束回合。</translation>
    </message>
    <message>
        <source>Put it on Amorgos, which has room for four buildings.</source>
        <translation>蓋在阿莫戈斯島吧，那裡容得下四棟建築。</translation>
    </message>
    <message>
        <source>Welcome! You lead Sparta, in red, from the islands of Delos and Amorgos. Cities race to own metropolises: two usually win, and in this longer game three.</source>
        <translation>歡迎！你將率領紅色的斯巴達，從提洛島與阿莫戈斯島起家。各方勢力競相建立城邦：通常兩座就能獲勝，這局較長，需要三座。</translation>
    </message>
    <message>
        <source>Each cycle, every horn of plenty on your islands pays you 1 gold. Here is your gold, which only you can see. Point at anything to have it explained.</source>
        <translation>每個循環，你島上的每個豐饒之角都會帶來 1 金幣。這裡是你的金幣，只有你看得到。將游標移到任何東西上，就能看到說明。</translation>
    </message>
    <message>
        <source>All you can do in a cycle comes from one god, and each god helps only the highest bidder. Cities offer in the order shown under the gods, and you are first: offer 1 gold to Ares.</source>
        <translation>你在一個循環裡能做什麼，全看你得到哪位神祇的眷顧，而每位神祇只幫助出價最高的人。獻祭順序顯示在神祇下方，由你先開始：請向阿瑞斯出價 1 金幣。</translation>
    </message>
    <message>
        <source>Outbid! That costs you nothing, but you must turn to a different god. You can do the same to a rival by offering more. For now, offer 1 to Athena.</source>
        <translation>有人出價更高！你不必付錢，但必須改向其他神祇獻祭。你也可以用更高的出價擠下對手。現在請先向雅典娜出價 1 金幣。</translation>
    </message>
    <message>
        <source>Athena has given you a philosopher. Four philosophers found a metropolis, so pay 4 gold for a second.</source>
        <translation>雅典娜賜給你一位哲人。集滿四位哲人就能建立城邦，請花 4 金幣再招募一位。</translation>
    </message>
    <message>
        <source>A new cycle, and other gods are listening. Offer 1 to Poseidon, lord of the sea.</source>
        <translation>新的循環開始，換其他神祇聆聽祈求了。請向海洋之主波賽頓出價 1 金幣。</translation>
    </message>
    <message>
        <source>Your first recruit of a turn is free. Launch a fleet here, next to Delos.</source>
        <translation>每回合的第一次招募免費。請在提洛島旁的這片海域招募一艘船艦。</translation>
    </message>
    <message>
        <source>Sailing up to three steps costs 1 gold. Click your new fleet.</source>
        <translation>花 1 金幣最多可航行三步。請點選你的新船艦。</translation>
    </message>
    <message>
        <source>Sail to this trade route. It pays 1 gold a cycle while your fleet is there.</source>
        <translation>航行到這條貿易航線。只要你的船艦留在這裡，每個循環就能獲得 1 金幣。</translation>
    </message>
    <message>
        <source>You have two steps left, but this is the place. Stop here.</source>
        <translation>你還能走兩步，不過目的地已經到了，就此停下吧。</translation>
    </message>
    <message>
        <source>The second way to a metropolis is four different buildings, one from each great god. Poseidon&apos;s is the port, which also helps your fleets defend.</source>
        <translation>建立城邦的第二種方法是集滿四種建築，四位主神各提供一種。波賽頓的建築是港口，還能協助你的船艦防守。</translation>
    </message>
    <message>
        <source>Your purse is light. Apollo is free and has room for everyone: you do nothing that turn, but you save gold and gain a little more.</source>
        <translation>你的錢包快見底了。阿波羅不收錢，而且來者不拒：那個回合你無法行動，但能省下金幣，還能小賺一筆。</translation>
    </message>
    <message>
        <source>The first to reach Apollo also makes an island richer for good. Choose Delos.</source>
        <translation>最先來到阿波羅面前的人，還能讓一座島嶼永久增加收入。請選擇提洛島。</translation>
    </message>
    <message>
        <source>Now you can afford a war. Offer 1 to Ares.</source>
        <translation>現在你有本錢開戰了。請向阿瑞斯出價 1 金幣。</translation>
    </message>
    <message>
        <source>Ares gives troops. Put the free one on Delos.</source>
        <translation>阿瑞斯會賜予軍隊。請把免費的那一支放在提洛島。</translation>
    </message>
    <message>
        <source>More troops cost gold. Recruit another for 2.</source>
        <translation>想要更多軍隊就得花錢。請花 2 金幣再招募一支。</translation>
    </message>
    <message>
        <source>Put it on Delos too.</source>
        <translation>這一支也放在提洛島。</translation>
    </message>
    <message>
        <source>Troops cross the sea only over a chain of your own fleets. One of yours joins Delos to Syros. Choose March.</source>
        <translation>軍隊只能沿著相連的己方船艦渡海。你有一艘船艦正連接著提洛島與錫羅斯島。請選擇「行軍」。</translation>
    </message>
    <message>
        <source>Click your troops on Delos. In your own games you can also drag them.</source>
        <translation>請點選你在提洛島上的軍隊。在一般遊戲中，你也可以直接拖曳。</translation>
    </message>
    <message>
        <source>All three will go. Click Syros, which Corinth defends.</source>
        <translation>三支軍隊將全數出動。請點選科林斯防守的錫羅斯島。</translation>
    </message>
    <message>
        <source>In each round both sides add a die, from 0 to 3, to their troops. The lower total loses one, and then either side may retreat. The odds are good: attack!</source>
        <translation>每輪戰鬥，雙方各擲一顆骰子（0 至 3），加上軍隊數量。總和較低的一方損失一支軍隊，接著雙方都可選擇撤退。勝算不小，進攻吧！</translation>
    </message>
    <message>
        <source>Syros is yours, with its income. Delos stays yours even without troops. Now build Ares&apos;s fortress, which adds 1 to an island&apos;s defence.</source>
        <translation>錫羅斯島連同它的收入都歸你了。提洛島即使沒有駐軍，也仍是你的。現在請建造阿瑞斯的要塞，它能讓島嶼的防禦加 1。</translation>
    </message>
    <message>
        <source>One great god is still new to you. Offer 1 to Zeus.</source>
        <translation>還有一位主神你沒見識過。請向宙斯出價 1 金幣。</translation>
    </message>
    <message>
        <source>Zeus has given you a priest, who takes 1 gold off every later offering. Build his temple, which takes 1 off a creature each cycle.</source>
        <translation>宙斯賜給你一位祭司，今後每次獻祭都能少付 1 金幣。請建造他的神廟，每個循環可讓一隻神獸便宜 1 金幣。</translation>
    </message>
    <message>
        <source>Under any great god you may call creatures. They act at once, and grow cheaper each cycle. Call the Satyr, who steals a philosopher.</source>
        <translation>在任何主神的回合都能召喚神獸。神獸會立即發揮效果，價格則逐循環下降。請召喚薩堤洛斯，他能偷來一位哲人。</translation>
    </message>
    <message>
        <source>You have three philosophers and three kinds of building. Offer 1 to Athena.</source>
        <translation>你已有三位哲人和三種建築。請向雅典娜出價 1 金幣。</translation>
    </message>
    <message>
        <source>Your fourth philosopher has come, and the four found a metropolis. Choose Delos.</source>
        <translation>第四位哲人到了，他們將合力建立一座城邦。請選擇提洛島。</translation>
    </message>
    <message>
        <source>Now build Athena&apos;s university, the fourth kind of building.</source>
        <translation>現在請建造雅典娜的大學，也就是第四種建築。</translation>
    </message>
    <message>
        <source>The four buildings make way for your second metropolis. Found it on Amorgos.</source>
        <translation>四棟建築將換來你的第二座城邦。請把它建在阿莫戈斯島。</translation>
    </message>
    <message>
        <source>You know the game! Own a third metropolis when a cycle ends, and you win. Guard the ones you have, for they can be conquered. Hint gives advice, and F1 the rules.</source>
        <translation>你已經學會了！只要在循環結束時擁有三座城邦，你就獲勝。城邦可能被攻占，務必守好。需要建議請按「提示」，查閱規則請按 F1。</translation>
    </message>
    <message>
        <source>Follow the arrow for now. You will soon play freely.</source>
        <translation>請先跟著箭頭操作，很快就能自由行動了。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接著玩</translation>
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
        <source>Two players: priests count once for both offers</source>
        <translation>雙人遊戲：兩筆獻祭共用祭司折扣</translation>
    </message>
    <message>
        <source>Table password</source>
        <translation>入桌密碼</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允許提示</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限時</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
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
        <source>The {building} on {place} makes way for the metropolis.</source>
        <translation>{place}的{building}因興建城邦而拆除。</translation>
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
        <source>{city} wins as the last city standing.</source>
        <translation>{city}是唯一倖存的勢力，贏得勝利。</translation>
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
        <source>{city} offers {amount} to {god}.</source>
        <translation>{city}向{god}出價 {amount} 金幣。</translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god}, outbidding {rival}.</source>
        <translation>{city}向{god}出價 {amount} 金幣，擠下{rival}。</translation>
    </message>
    <message>
        <source>{city} begins its turn with {god}.</source>
        <translation>{city}開始{god}的回合。</translation>
    </message>
    <message>
        <source>{city} has lost its last island and is out.</source>
        <translation>{city}失去最後一座島嶼，就此出局。</translation>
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
        <source>{city} takes {place} from {rival}.</source>
        <translation>{city}從{rival}手中奪下{place}。</translation>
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
        <source>A creature appears: {creature}.</source>
        <translation>神獸現身：{creature}。</translation>
    </message>
    <message>
        <source>Creatures appear: {list}.</source>
        <translation>神獸現身：{list}。</translation>
    </message>
    <message>
        <source>{city} has Zeus send a creature away: {creature}.</source>
        <translation>{city}請宙斯遣走{creature}。</translation>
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
        <source>{hint} It is worth an offer of up to {limit}.</source>
        <translation>{hint}最多值得出價 {limit}。</translation>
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
        <source>the open sea</source>
        <translation>遠洋</translation>
    </message>
    <message>
        <source>a trade route</source>
        <translation>貿易航線</translation>
    </message>
    <message>
        <source>the waters off {island}</source>
        <translation>{island}近海</translation>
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
        <source>All eight are on the board already.</source>
        <translation>八個棋子都已在圖板上。</translation>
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
        <source>{name} takes an action back.</source>
        <translation>{name} 復原了一個行動。</translation>
    </message>
    <message>
        <source>{name} saved a copy of the game, which shows everyone&apos;s gold.</source>
        <translation>{name} 儲存了遊戲副本，其中可看到所有人的金幣。</translation>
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
        <source>The certificate of {address} has changed from {pinned} to {fingerprint}. Go on only if the server&apos;s keeper confirms the new one.</source>
        <translation>{address} 的憑證已從 {pinned} 變更為 {fingerprint}。請先向伺服器管理員確認新憑證無誤，再繼續連線。</translation>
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
</context>
</TS>
