<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name></name>
    <message>
        <source>until cycle {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong in Cyclades. Your game is safe: if the window misbehaves, restart it and choose Continue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyclades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat ({n})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the metropolises to win this cycle!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One philosopher from winning!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One building from winning!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to see your gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to see your gold, or hold G when it is your move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Income: %n gold a cycle.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s) in reserve.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fleet(s) in reserve.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n priest(s). Each takes 1 off an offering.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n philosopher(s). Four found a metropolis.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n gold.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Gold is secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metropolises: {owned} of the {goal} needed to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One building of each kind founds a metropolis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your temples bring its price down from {price}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click for the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed · opens next cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed this cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} is acting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} outbid {rival} with {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} offers {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} offers {amount}, pays {price}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer {amount}: you pay {price} in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next offering order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever acts last in a cycle offers first in the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up in the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not saved as {file}. Any file of that name is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the new certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab and Shift+Tab: go between the board, the buttons and the docks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys: go between targets; on the board, with Shift, between all places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter or Space: choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I: explain the place under the board&apos;s cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R, B, M, S, E: recruit, build, move, swap a creature, end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 8: how many to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc or a right click on the board: back out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H: hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G, held: see your gold when several people share this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse wheel: zoom; drag the sea to pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Host a network game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join a network game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;play this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume it with other seats, or elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the start screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the &amp;address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seats and people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a bot play {city}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over {city}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {name} from the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bots&apos; pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chime when I am needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Cyclades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyclades is a board game by Bruno Cathala and Ludovic Maublanc, published by Matagot. This is an unofficial fan implementation with its own art and text, under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings and autosaves are in {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} is making an offering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} is taking a turn with {god}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} is choosing an island to enrich.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} is sailing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} is in battle, and may retreat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} is choosing buildings to give up for a metropolis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} is choosing the site of a metropolis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player} is playing a creature: {creature}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight on, or click a lit place to retreat there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retreat here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apollo&apos;s gift: click an island to raise its income by 1 for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add prosperity here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{island} is not yours, and its income goes to its owner. Enrich it anyway?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrich it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A metropolis takes one building of each kind. Click one to give up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the island where your metropolis rises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found the metropolis here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A metropolis on {island} destroys what is on its site: {list}. Go ahead?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a rival&apos;s lone fleet to replace it with one of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the building to destroy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the island that loses a troop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the rival who loses half their gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the rival who loses a philosopher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the rival who loses a priest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the sea space where it rises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the island that he will defend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the island that he will shield.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the island that no troop may leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the island that he will clear of fleets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{creature}: there is no target for it now. Call it all the same, to no effect?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{creature}: {task}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it go unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your reserve is empty. Click the fleet of yours that answers her call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the island where the troops land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the island that your troops fly from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this creature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a creature from the discard pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose below what the building becomes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the building of yours to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell a {piece}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click pieces to sell them for 2 gold each. Sold so far: {count}, for {gold} gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left. Click where the fleets sail.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left. Click the fleets to move.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take {amount} gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your income again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Kraken here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk it on for 1 gold a step, or leave it here. Paid so far: {gold}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push these fleets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the next stack of fleets to push away. Stacks to go: {n}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push them here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where he pushes these fleets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sail here with {units}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land here with {units}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Sail on for up to %n more step(s), picking up or dropping fleets, or stop here.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack with {units}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack {place} with {units}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer more than 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pray to Apollo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an offering: click a number under a god, or pray to Apollo for free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rival} outbid you for {god}. Make an offering to another god.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer {amount} to {god}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much do you offer to {god}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recruit a fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recruit a troop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recruit a priest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recruit a philosopher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a fortress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a temple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a university</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn with {god}. {task}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap this creature for the top card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call this creature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a lit sea space to recruit a fleet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a lit island to recruit a troop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a lit island to build there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the creature to send away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the fleets sail, up to three steps away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click your fleets to sail, or choose an action below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click your troops to march, or choose an action below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an action below, call a creature, or end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sea space next to your islands is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of your islands has a free plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no fleet that can sail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>March</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chain of your fleets leads your troops to an island they may land on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap a creature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no creature on the track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not placed your free recruit. End your turn without it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished in cycle {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>open in another window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats or hosting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example 192.168.1.20, or example.org:7455</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or an address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a network game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking… A game appears here once it is hosted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the name that the others will see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game from the list, or type its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends join at {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game comes from a save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a person or a bot in %n more seat(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not ready yet: {list}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {task}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can undo your own actions until dice roll, a card shows or another decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another player must decide now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is none further that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle {cycle} · step {step} of {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Income</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops and fleets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standings</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{gold} gold in {turns}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid to the gods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metropolises</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The game took %n cycle(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory: {winners}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person at this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest over the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosted here, for the local network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on in cycle {n}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several people can share this computer: each sees their gold only by peeking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port is a number up to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}&apos;s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host a network game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win the favour of the gods. Rule the Aegean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unofficial fan edition of the board game by Bruno Cathala and Ludovic Maublanc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n open seat(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your seat waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table yet. Open one!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table from a save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables at {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table needs its password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are hosting: leaving stops the table for everybody. A game that has begun stays in your list of games, ready to host again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others will have to wait, or let a bot play. You can come back later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying to reconnect…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play waits until it can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asks to take over {city}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the table to let you take over {city}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot is playing {city} for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, who plays {city}, is away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has lost the connection. The table waits when {city} must decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has left. The table waits when {city} must decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{n}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker wins {percent} if nobody retreats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle for {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses {units}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Minotaur falls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No creature has been discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is all for now. End your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on Amorgos, which has room for four buildings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome! You lead Sparta, in red, from the islands of Delos and Amorgos. Cities race to own metropolises: two usually win, and in this longer game three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cycle, every horn of plenty on your islands pays you 1 gold. Here is your gold, which only you can see. Point at anything to have it explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All you can do in a cycle comes from one god, and each god helps only the highest bidder. Offer 1 gold to Ares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outbid! That costs you nothing, but you must turn to a different god. Offer 1 to Athena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Athena has given you a philosopher. Four philosophers found a metropolis, so pay 4 gold for a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new cycle, and other gods are listening. Offer 1 to Poseidon, lord of the sea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first recruit of a turn is free. Launch a fleet here, next to Delos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sailing up to three steps costs 1 gold. Click your new fleet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sail to this trade route. It pays 1 gold a cycle while your fleet is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have two steps left, but this is the place. Stop here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second way to a metropolis is four different buildings, one from each great god. Poseidon&apos;s is the port, which also helps your fleets defend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your purse is light. Apollo is free and has room for everyone: you do nothing that turn, but you save gold and gain a little more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first to reach Apollo also makes an island richer for good. Choose Delos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you can afford a war. Offer 1 to Ares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ares gives troops. Put the free one on Delos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More troops cost gold. Recruit another for 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on Delos too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops cross the sea only over a chain of your own fleets. One of yours joins Delos to Syros. Choose March.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click your troops on Delos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three will go. Click Syros, which Corinth defends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each round both sides add a die, from 0 to 3, to their troops. The lower total loses one, and then either side may retreat. The odds are good: attack!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syros is yours, with its income. Delos stays yours even without troops. Now build Ares&apos;s fortress, which adds 1 to an island&apos;s defence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One great god is still new to you. Offer 1 to Zeus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeus has given you a priest, who takes 1 gold off every later offering. Build his temple, which takes 1 off a creature each cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under any great god you may call creatures. They act at once, and grow cheaper each cycle. Call the Satyr, who steals a philosopher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have three philosophers and three kinds of building. Offer 1 to Athena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your fourth philosopher has come, and the four found a metropolis. Choose Delos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now build Athena&apos;s university, the fourth kind of building.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four buildings make way for your second metropolis. Found it on Amorgos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You know the game! Own a third metropolis when a cycle ends, and you win. Guard the ones you have, for they can be conquered. Hint gives advice, and F1 the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the arrow for now. You will soon play freely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch what happens…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{action}: you pay {price} gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard: 2, or 3 with two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metropolises to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open gold: everybody&apos;s gold is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties go to the most metropolises, then to gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players: priests count once for both offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} launches a fleet in {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} recruits a troop on {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} gains a priest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} gains a philosopher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} collects {amount} gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apollo gives {city} {amount} gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Fates bring {city} {amount} gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Griffon carries {amount} gold to {city}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} sails {units} to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} marches {units} from {origin} to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} flies {units} from {origin} to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Siren calls a fleet of {city} to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polyphemus drives {units} of {city} to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four philosophers of {city} plan a metropolis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Siren lures a fleet of {city} from {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Harpy carries off a troop of {city} from {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} sells a {piece} to the Sphinx for 2 gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Kraken sinks {units} of {city}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polyphemus sinks {units} of {city}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} gives up its {building} on {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {building} on {place} makes way for the metropolis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Giant destroys a {building} on {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{creature} leaves {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{creature} falls in a clash of figures on {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{creature} is slain on {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} wins with its metropolises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} wins with the most metropolises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several cities have enough metropolises; {city} wins as the richest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level on metropolises and gold, these cities share the win: {city}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} wins as the last city standing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gods who listen: {list}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} pays {amount} gold to the gods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} has to show {amount} gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} prays to Apollo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} offers {amount} to {god}, outbidding {rival}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} begins its turn with {god}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} has lost its last island and is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} takes a {piece} from {rival}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} claims {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} takes {place} from {rival}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} adds prosperity to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} builds a {building} on {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Cyclops turns a {old} on {place} into a {new}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} founds a metropolis on {place}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} has no island left for another metropolis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} brings {units} against {rival}, to fight for {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{attack} against {defence}: both sides take a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{attack} against {defence}: {city} takes a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} retreats with {units} to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle for {place} leaves it to nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} holds {place} after the battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A creature appears: {creature}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} has Zeus send a creature away: {creature}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The discarded creatures are shuffled into the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} pays {amount} gold to call a creature: {creature}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Chimera takes another shape: {creature}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city} lets the creature go unused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{creature} now stands on {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Kraken rises in {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Kraken moves on to {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gives you the metropolises that win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rival} could win otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it leads to a metropolis this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it brings a metropolis closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{god} is worth the most to you at that price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it keeps {god} from {rival}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your gold will buy more later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the richest of the leaders wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it brings you more gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it leads to taking {island}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it puts your fleets where your troops need them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it makes {island} safer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it strengthens your forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it makes later offerings or creatures cheaper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sets {rival} back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the next creature may serve you better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you win this battle {percent} times in 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you win this battle only {percent} times in 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retreating would cost more than fighting on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it costs you the least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing else is worth doing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{advice}, because {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recruit a {piece}: {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recruit a {piece}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a {building} on {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {units} from {origin} to {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call this creature: {creature}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap this creature: {creature}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retreat to {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the {building} on {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the {old} on {place} into a {new}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push the fleets from {origin} to {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your income</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleets · ports · sailing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recruit fleets (free, then 1, 2 and 3 gold), build ports for 2, and sail up to three steps for 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops · fortresses · marching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recruit troops (free, then 2, 3 and 4 gold), build fortresses for 2, and march along a chain of your fleets for 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priests · temples · creature swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain a priest and buy a second for 4 gold, build temples for 2, and swap a creature on the track for 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Philosophers · universities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain a philosopher and buy a second for 4 gold, and build universities for 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free · gold, and prosperity for the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs nothing and gives 1 gold, or 4 if you own a single island. The first to arrive also adds prosperity to an island. You do nothing else that turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+1 when its owner defends a sea space next to this island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+1 when its owner defends this island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes 1 gold off a creature&apos;s price, once a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does nothing itself, but a metropolis needs one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a lone rival fleet into yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a rival&apos;s fleet that is alone on its space with one of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly troops to any island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move troops from one of your islands to any island, with no chain of fleets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy a building.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy any one building. A metropolis is safe from him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a discarded creature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a creature from the discard pile for free. The pile then returns to the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one of your buildings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn one of your buildings into a building of another kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell pieces for 2 gold each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell any of your fleets, troops, priests and philosophers for 2 gold each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten steps for your fleets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take up to ten steps at sea, shared among your fleets. They may start battles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a rival&apos;s troop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove one rival troop from any island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take half a rival&apos;s gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rival shows their gold to everyone, and you take half of it, rounded down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect your income a second time this cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steal a philosopher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a philosopher from a rival.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steal a priest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a priest from a rival.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinks every fleet it meets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on any sea space, then move it for 1 gold a step. It sinks every fleet it meets, and blocks the space where it stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards an island as 2 troops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defends an island as 2 troops would. He never retreats, and falls last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shields an island from three beasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protects an island from the Giant, the Harpy and a rival&apos;s Pegasus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No troop can leave an island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No troop can leave her island, not even to retreat. Troops may still arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drives fleets from an island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushes every fleet away from an island and lets none come near. Fleets with nowhere to go sink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Athens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corinth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thebes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poseidon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Athena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apollo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fortress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>university</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>troop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>philosopher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siren</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegasus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chimera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyclops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sylph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harpy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Griffon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satyr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dryad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minotaur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chiron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medusa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polyphemus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>easy bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hard bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amorgos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Andros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mykonos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naxos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serifos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tinos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the open sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the waters off {island}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fleet(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fortress(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not one of the choices now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot pay {price} gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This god is closed this cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You were just outbid here, so you must choose another god.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offer must be at least {lowest}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have recruited all you may this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All eight are on the board already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That island is not yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no free plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new fleet must be next to an island of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rival&apos;s fleets are there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Kraken is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polyphemus keeps fleets away from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medusa lets no troop leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chiron guards that island.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have enough pieces there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too far to sail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chain of your fleets joins those islands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may land on a player&apos;s last island only if that would win the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That creature is not on the track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not understand that: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is down, so that was not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server failed to do that. Nothing was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name has 1 to {limit} characters, on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chat message has 1 to {limit} characters, on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no bot of that level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot use that save: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game has {players} seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another table has that name. Choose a different one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more tables can be opened here. Join one, or try later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That table is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That table has no room for more spectators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the table&apos;s password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong passwords. Wait a minute and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner has removed you from that table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a table first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not allowed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the table&apos;s owner can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a seated player can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no such seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That person is no longer here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody has that seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody has that city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody who could give you that seat is here. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You were not given that seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has not begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A resumed game keeps its seats and options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every seat needs a person or a bot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everybody is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has moved on since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot is playing that seat now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That can no longer be taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table does not allow hints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is paused until the server can write to its disk again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} joins the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has lost the connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was removed from the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} now owns the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot now plays for {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes the seat back from the bot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is given the seat of {previous}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up for {name}: a bot plays the rest of the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes an action back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} saved a copy of the game, which shows everyone&apos;s gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was resumed from a save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autosave was damaged, so play goes on from its earlier copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} offers a rematch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be stored because the disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be stored: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is being stored again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You left the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner removed you from the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You joined this table again from elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table was closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not an address. Type a name or IP address, then :port if needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No computer is called {host}. Check the spelling and your network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing listens at {address}. Check the port, and that the game is hosted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{address} does not answer. Check the address and that computer&apos;s firewall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route to {address}. Check that you are on the same network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server no longer has this game. Wait for its host, or keep a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What answers at {address} is not a Cyclades server. Check the port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secure connection to {address} could be made. Ask if it still uses TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of {address} has changed from {pinned} to {fingerprint}. Go on only if the server&apos;s keeper confirms the new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port {port} is in use. Close the other server or choose another port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on {address}: {reason}. Choose another port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server needs its password. Ask its keeper for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server speaks protocol {server} and this program {client}. Update the older one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server accepts only secure connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server heard nothing for too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message was longer than the server&apos;s limit of {limit} bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is full. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many connections from your address. Close some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is shutting down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than {megabytes} MB, far more than any game needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a Cyclades save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stops short: it was not copied or written to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format version {version}. Update Cyclades to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file describes an impossible game: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history does not fit the game: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other players&apos; gold cannot be counted from this game&apos;s history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody owns it: the first to land takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{city}, with {units}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Prosperity: %n gold a cycle.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Buildings: {list}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its metropolis works as a port, a fortress and a temple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A metropolis would cover the %n plot(s) framed in gold.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It defends with a strength of {n}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next to: {list}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trade route: 1 gold a cycle for whoever has a fleet here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Kraken lets no fleet in until somebody moves it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed by {city}. Leaves when that city&apos;s turn begins in cycle {cycle}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
