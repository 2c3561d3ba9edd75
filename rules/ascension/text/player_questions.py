"""What players ask, in their own words and those of other games. Search matches these."""

_CHECKS = {
    "ascension-scope": """When do I have to roll? What does this system cover? Can I ask for a roll
        myself? Can a player call for a check? Do I roll for everything? Is there a roll for social
        scenes or exploration? What is Strange Paths? What is this game about?""",
    "check": """How do I make a check? How do rolls work? What do I roll? What is the core mechanic?
        How do I know if I succeed? How do I resolve an action? What are the basics of Ascension? Do
        I add anything to my roll? What happens if I roll a 1? Is a natural 1 a critical failure or
        a fumble in Ascension?""",
    "tiered-dc": """What does DC 4/8 mean? I rolled 6 against DC 4/8, or 8 against DC 5/10 or DC
        6/12, do I pass? Why are there two DCs? What if I beat the lower number but not the higher?
        Is there a mixed or partial success, or success at a cost? Can I choose to fail on purpose?
        What is a split DC with a slash? My total is between the two numbers, now what?""",
    "taking-half": """Can I skip the roll? Can I pass without rolling? Do I have to roll for an easy
        task? Can I auto succeed? Can I take the average instead of rolling? Is there take 10 or
        take 20? What is half of a d8? Can I take my time and prepare carefully? Can I take half on
        a snap decision? Is there a guaranteed success?""",
    "dragon": """Who is the Dragon? What is the GM called? Who runs the game? Is the Dragon a
        monster? Who sets the difficulty? Who is the storyteller?""",
    "check-dc": """What is a DC? What does DC stand for? What does DC 12 mean? What number do I need
        to roll? Who picks the target number? How hard is a check? What is the difficulty?""",
    "rite-of-the-dragon": """How does combat work? How do I attack an enemy? Are there rules for
        fighting, weapons, armour or damage? How do I hit someone with a sword? Who goes first in a
        battle? Is there PvP, a duel or an opposed roll?""",
    "meeting-the-dc": """Do I pass if I roll exactly the DC? Does a tie succeed? Do I need to meet
        or beat the DC? I rolled the same number as the DC, is that a pass? Must I roll over the
        target or just match it? Who wins ties? Is equal enough?""",
    "lowered-dcs": """Do DC reductions stack? Can I combine a Techne with Starlight? Do two Techne
        add together? Does a lower DC apply to both tiers? Does a reduced DC help me take half? How
        can I make a check easier?""",
    "tier-arete": """How much Arete do I get for aiming high? What do I gain for failing the higher
        tier on purpose? What if I miss both tiers? What if I roll under the lower DC?""",
    "more-tiers": """What if there are three or more DCs, or levels of difficulty? How does DC
        4/8/12 work? Can I reroll after choosing to fail a tier? Which tier do I pick with
        several?""",
    "half-after-a-roll": """Can I take half after I already rolled badly? Do I get Arete if I take
        half? Do I get my spent Arete back when I take half instead?""",
    "odds-assumptions": """How are the Ascension odds calculated? What does the calculator assume?
        Do the percentages count Arete and explosions? What does best play mean?""",
}

_DICE = {
    "die-ranks": """What dice do I start with? What dice do I need to play? What is the order of the
        die sizes? What comes after a d12? What is the next die up? What is the biggest or smallest
        die? What are the steps of the dice ladder? What does a new character begin with?""",
    "explosion": """Does a boosted maximum explode? What happens when I roll the maximum? I rolled
        the highest number on my die, what now? Do I roll again and add on the top face? Can a die
        keep exploding forever? Is there a limit to chained explosions? How can a d4 beat a DC
        higher than 4? Are there critical hits? I rolled a 6 on my d6, a 4 on my d4, an 8 on my d8,
        a 10 on my d10 or a 12 on my d12, now what? What happens on a natural 20? Are rolls
        open-ended? If I spend Arete to reach the max does it blow up? What does the exclamation
        mark or point after a number mean?""",
    "ascending": """I rolled the maximum twice, now what? How do I make my die bigger? How do I
        level up or improve a stat? How does a d4 become a d6? What happens if I explode two times
        in a row? Can I Ascend twice in one check? Is the upgrade permanent? How do dice grow or
        step up? How does my character get stronger? What happens on double sixes? I rolled a 4 then
        a 4, a 6 then another 6, or two 8s, back to back, what then? How do I increase an
        element? How do I get a bigger die?""",
    "declining": """Do I have to Ascend? Can I refuse the bigger die? Can I say no to an upgrade?
        Can I stay at my current die? Why would I keep the smaller die? Is Ascending optional or
        mandatory? Can I turn down a level up? What if I don’t want to Ascend? Can I keep my d12
        instead of taking the d20? Can I reach 40 and keep my d20 without a sacrifice?""",
    "after-ascending": """Do I keep rolling after I Ascend? Which die do I roll after it upgrades?
        Can the new die explode in the same check? Can I stop once I have Ascended? Do I use the
        bigger die right away?""",
    "boosted-maximum": """Do I spend Arete before or after I roll? Can I boost after seeing the
        result? Can I boost past the die’s maximum? Can I Ascend with Arete? Does a boosted maximum
        count toward Ascension? Can I buy a level up by boosting? Which of two dice gets the boost?
        Is there a cap on boosting?""",
}

_CHARACTER = {
    "elements": """Which die do I roll? What are the stats or attributes? What do the colours mean?
        Which element fits my action? How many elements are there? What is the colour wheel? Which
        die do I use for sneaking, hiding or stealth?""",
    "red": """Which die is for strength, athletics or anything physical? For climbing a cliff or a
        wall? For running, sprinting or a chase? For jumping or leaping across a gap? For swimming a
        river? For lifting or pushing something heavy? For kicking, smashing or breaking down a
        door? For dodging or acrobatics? For charging in recklessly? For a passionate, rousing
        speech? For being brave, angry or acting on emotion? For rebelling, or escaping bonds? For
        punching, wrestling, grappling or a brawl? For endurance, stamina, toughness or speed? For
        riding, dancing or a daring stunt? For inspiring troops, shouting or taunting? For STR, DEX
        or CON?""",
    "blue": """Which die is for intelligence or knowledge? For investigating or searching a room for
        clues? For solving a puzzle or a riddle? For deciphering a code or reading an old book? For
        recalling history or lore? For making a plan or a strategy? For persuading or convincing
        someone in a debate? For outsmarting or tricking someone? For picking a lock or disarming a
        trap? For analysing, deducing or calculating? For smarts, memory or being clever? For
        figuring out runes, a map or a language? For hacking, repairing or engineering? For
        research, science or tactics? For examining evidence, or spotting a lie? For INT?""",
    "green": """Which die is for wisdom, intuition or a gut feeling? For survival in the wilderness
        or a forest? For tracking or hunting an animal? For calming or taming a beast? For healing a
        wound, medicine or first aid? For foraging for plants and herbs? For reading the weather?
        For perception, or sensing danger? For waiting with patience? For bandaging the injured, or
        curing poison and disease? For empathy, insight or listening? For gardening, fishing or
        finding food and shelter? For meditating, or keeping calm? For WIS?""",
    "white": """Which die is for protecting, shielding or defending a friend? For keeping an oath, a
        vow or my word? For leadership, or rallying a crowd to work together? For diplomacy or
        making peace? For justice, duty, honour and order? For enforcing the law? For sacrificing
        myself to save others? For rescuing the innocent, or taking a blow for a child? For charity,
        honesty or loyalty? For mediating a dispute, or judging fairly? For following or giving
        orders?""",
    "black": """Which die is for intimidating or threatening a guard? For blackmail or a bribe? For
        haggling, negotiating or making a deal? For lying, deceiving or manipulating someone? For
        exploiting a weakness? For stealing or betraying for my own gain? For interrogating a
        prisoner? For being ruthless or selfish? For scaring, frightening or bullying? For bluffing,
        cheating or a con? For extortion, coercion or torture? For greed, revenge or assassination?
        For bartering with a merchant or a shopkeeper?""",
    "empty": """Which die is for magic? What is the void? What do I roll for casting a spell or a
        ritual? For arcana, the occult or the supernatural? For talking to spirits or gods? For
        bending reality? What is the sixth, colourless element? For summoning a demon, or banishing
        a ghost? For sorcery, a curse or a portal? For visions, dreams or prophecy? For the
        eldritch, weird or mystical?""",
    "arete": """What is Arete? What are motes? What can I spend Arete on? What is the meta currency?
        Are there luck points, bennies or tokens? What is Arete good for? Can I save Arete between
        sessions, and is there a cap?""",
    "gaining-arete": """What happens when I fail a check? How do I get Arete? Do I get anything for
        failing? How do I earn more motes or experience? How much Arete is a failure worth? What
        about a funny or spectacular failure? I rolled a 1, what do I get? What if I roll too low
        and miss the DC?""",
    "boosting": """Can I help an ally’s roll? How do I add to my roll? I missed by one, can I fix
        it? What if I am just short of the DC? How much does a +1 cost? Can I spend points to raise
        my result? Can I give my Arete to a friend or another player? How many motes can I spend on
        one roll? Can I bump up a teammate’s die? How does teamwork work?""",
    "failure-arete": """Can I spend the Arete from a failure on that same roll? When do I get the
        Arete for failing? Can I use the mote I just earned right away? Do I keep the Arete if I
        turn the failure into a pass?""",
    "techne": """How much does a Techne cost? What is a Techne? How do I learn a new skill or
        special ability? Can I make up my own homebrew Techne? What can I buy with Arete? Is there a
        list of feats or class features? Are Techne permanent?""",
    "protector": """Is there a bonus for guarding someone? What lowers a White DC? Which Techne
        helps me defend an ally?""",
    "academic": """Is there a bonus for research in a library? What lowers a Blue DC? Which Techne
        helps with books and study?""",
    "always-prepared": """Do I happen to have the right item? Can I pull a rope or a tool out of my
        bag? Can I say that I brought or packed something, in a flashback?""",
    "second-wind": """Can I reroll a failed check? Do I get a second chance or a do-over? How often
        can I reroll? Is there a mulligan?""",
    "second-wind-reroll": """Do I get my Arete back when I use Second Wind? Does Starlight apply to
        the reroll? Can I Ascend on a reroll? Do I earn Arete twice if the reroll fails too? Do I
        keep an Ascension after Second Wind?""",
    "starlight": """How do I get advantage? What does Starlight do? What does Starlit mean? What
        bonus does my constellation give? When do I roll two dice and take the best? How many dice
        do I roll with Starlight and a [redacted] die? Do I choose the benefit before rolling? Can I
        raise the stakes?""",
    "starlight-on": """Does Starlight apply to explosions? Do I roll two dice again after I explode?
        Is advantage on every throw or only the first?""",
    "constellation": """What are the constellations? Which star sign should I pick? Can I have more
        than one constellation? Where is the list of triggers? What is my birth sign?""",
    "empty-space": "Which constellation is for cosmic horror, fear of the unknown or destiny?",
    "key-and-gate": "Which constellation is for unlocking doors, finding a way or persuading?",
    "lantern-and-eye": "Which constellation is for a detective, investigation or mysteries?",
    "beating-heart": "Which constellation is for never giving up, stubbornness or determination?",
    "duelists-mask": "Which constellation is for stealth, sneaking, hiding, a spy or a disguise?",
    "unburnt-book": "Which constellation is for saving books, a librarian or defending freedom?",
    "sundered-wolf": "Which constellation is for destruction, breaking rules or a taboo?",
    "hollow-skull": "Which constellation is for finishing the job, death or inevitability?",
    "golden-lion": "Which constellation is for an underdog, or being underestimated?",
    "fiend-engine": "Which constellation is for an inventor, engineering or crafting machines?",
    "soldier-and-brother": "Which constellation is for a last stand, a lost cause or romance?",
    "falling-leaf": "Which constellation is for mercy, kindness, grief or comforting the dying?",
    "dreaming-serpent": "Which constellation is for a schemer, plotting or the long game?",
}

_SACRIFICE = {
    "redacted": """What does [redacted] mean? Why is a word censored, blacked out, hidden or
        missing? Is the text in brackets a placeholder? How do I roll a [redacted] die? Why do I
        roll two dice and keep the higher? How does a die become [redacted]? Is there permanent
        advantage?""",
    "unto": """What does “unto d8” mean? When does [redacted] wear off? How long does the mark last?
        When does a die stop being [redacted] and go back to normal? Is it still [redacted] at the
        marked rank? What if a die is marked twice?""",
    "sacrifice": """Why would I sacrifice a die? What kinds of sacrifice are there? Can a die go
        down or get smaller? What do I get for giving up ranks? How do sacrifices work?""",
    "voluntary-sacrifice": """Can I give up my d20 whenever I want? Can I trade or cash in my d20
        for Arete? Can I lower my own die on purpose? Can I choose to sacrifice a d12 or a smaller
        die? How does a d20 drop to a d10?""",
    "redacted-sacrifice": """What happens when a d20 would Ascend? I rolled two 20s in a row, now
        what? What comes next after a maxed d20? Can I go past the biggest die? How do I get a
        [redacted] d20? Why would a d20 reset to a d4? What if a d20 explodes twice?""",
    "claimed-sacrifice": """Can the Dragon take my die away? Can the GM force a sacrifice? Can my
        die be lowered without my consent? Can the GM shrink or downgrade my die as a price or a
        punishment? What happens when a die is claimed?""",
    "claimed-mark": """What rank is a claimed die [redacted] unto? Is the mark the old rank or the
        one below? The Dragon took my d10, what is it marked to?""",
    "truth": """What is a truth? Can I declare a fact about the world? Can I change the story or
        make something canon? Can the Dragon veto or undo my truth? Do I get narrative control?""",
    "payout": """How much Arete do I get for a sacrifice? How big is the payout? How many points or
        motes does sacrificing pay? What is the reward for giving up a die?""",
    "sacrifice-ends-check": """Do I keep rolling after the d20’s sacrifice? Do I get both the
        sacrifice and the truth? What is my total when I sacrifice in the middle of a check?""",
    "dragon-decides": """Who decides the price of a Techne? Who sets the payout? How far does a
        claimed die fall? How many ranks do I lose? What should the GM charge?""",
}

ASKED = _CHECKS | _DICE | _CHARACTER | _SACRIFICE

PAGES = {
    "check-odds": """What are my chances of passing a check? What are the odds of a d8 against DC
        12? What is the chance to beat a DC with a d4, d6, d10, d12 or d20? How likely am I to
        succeed? Is there a probability calculator for exploding dice? How much Arete should I
        spend?""",
    "dragon-dc": """What DC should I set? How do I choose a fair difficulty as the GM? What is an
        easy, medium or hard DC? Which DC gives a 50% chance?""",
    "sacrifice-odds": """Is a sacrifice worth it? Should I sacrifice my d20? Is a [redacted] d10
        better than a d20?""",
    "ascension-pace": """How long does it take to reach a d20? How many rolls until I Ascend? How
        often do dice level up? What is the chance to Ascend?""",
}

FAQ = (
    "check",
    "elements",
    "meeting-the-dc",
    "gaining-arete",
    "taking-half",
    "explosion",
    "ascending",
    "declining",
    "boosting",
    "boosted-maximum",
    "failure-arete",
    "tiered-dc",
    "starlight",
    "redacted",
    "redacted-sacrifice",
    "rite-of-the-dragon",
)
