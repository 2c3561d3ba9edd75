"""What players ask, in their own words and those of other games. Search matches these."""

_TEST = {
    "growth-test": """How do I level up? How does Growth work? How do I make a Growth test? How do I
        improve or advance my character? What do I spend Growth dice on? Why do I keep failing
        Growth tests? Why is advancement random? How do I get stronger in Relics?""",
    "growth-pool": """How do I get Growth dice? How many dice can my pool hold? What happens when my
        pool is full? Is there a cap on Growth dice? How do I earn experience? How much Stress gives
        one die? Do extra dice overflow or carry over? Can I save up or bank dice? Can I test at the
        end of a scenario? Where do the dice come from? What if I earn more than 10 dice?""",
    "growth-stake": """How many dice can I stake? What is the minimum or maximum that I can spend?
        Do I lose my dice if I pass? Do I get the dice back on a success? Can I roll just one die?
        Can I bet my whole pool, all in? Can I roll more than 5 dice? How many dice do I roll for
        Growth? How many dice can I put into one test, or risk? What is the most Growth dice per
        roll?""",
    "agony": """What does Agony do? What is Agony? Is Agony good or bad? How does Agony help my
        roll? How do I gain Agony? What bonus does Agony 3 give? Does pain or suffering help me
        grow? Is Agony spent when I use it? Why would I want to keep Agony?""",
    "growth-modifiers": """Can anything else help a Growth test? Can a friend help my Growth roll,
        or lend me dice? Can I use gear, Powers or other bonuses on it? What is a Relationship
        Spotlight? Which modifiers are allowed?""",
    "growth-failure": """What happens when I fail a Growth test? Do I get any dice back? Do I lose
        everything if I fail? Is there a consolation or a penalty? What if I don’t roll enough
        successes?""",
    "growth-retry": """Can I try again after failing? How many times can I retry? How many dice do I
        need for another attempt? Why can’t I retry? Can I redo a failed Growth test? I failed and
        have 2 or 3 dice left, can I go again? Do I get a second chance, or another go at it?""",
    "downtime": """Can I grow more than one thing at once? How many tests can I make in one
        downtime? When can I make a Growth test? When do I spend my dice? Can I level up twice in a
        rest, a scene, or between sessions?""",
    "growth-pace": """How many dice should the GM hand out? How often should players get to grow?
        How fast should characters advance? How much XP do I award each session?""",
    "growth-goals": """What can I grow? How many successes do I need? What can I buy with Growth
        dice? Where is the list of upgrades and their costs? What are my advancement options?""",
    "retry-limit": """Does the refunded die count toward a retry? Do I need as many dice as
        successes on my first try? When does the retry limit reset? Can I attempt a goal with fewer
        dice than it requires? Can I try again next scene?""",
    "same-growth": """Is it a retry if I switch to a different Power? Can I try something else after
        failing? Does the same goal for another Faction count as a new attempt?""",
    "narrative-requirement": """What is a narrative requirement? Do I need a story reason? Do I have
        to roleplay it or get the GM’s permission first? What is a story prerequisite?""",
    "removing-agony": """Does Agony count on the test to remove it? Do I still get the bonus while
        healing Agony? Can I remove Agony at 0?""",
    "spotlight-stunts": """How do I add extra dice from a trait in the calculator? Where do I enter
        a Spotlight Stunt?""",
    "pace-assumptions": """What do the campaign odds assume? How are odds over many sessions
        calculated?""",
}

_DICE = {
    "counting-successes": """What counts as a success? How do I read the dice? What number do I need
        on each die? Is a 4 a success? What is a 5 or a 6 worth? What does a 7, 8 or 9 give? What is
        a critical? Do sixes explode or count double in Relics? What kind of dice does Relics use?
        How do I score a roll?""",
    "botch": """What happens if I roll a 1? Do ones cancel successes? What is a natural 1? Is there
        a critical fail? What is a major botch? What about snake eyes, or a result of 0?""",
    "growth-botches": """Do 1s subtract on a Growth test? Do botches count when I level up? Can a 1
        take away a success in Growth?""",
    "disaster": """What if my total is negative? What happens below zero successes? What if I roll
        all 1s? Does a Disaster do anything in Growth?""",
    "reading-modifiers": """What does +2 / 3d mean? How do I read +1 / 2d? What is the d after the
        slash? Can I put the whole bonus on one die? What is this notation?""",
    "modifier-order": """Do I add bonuses before or after rolling? When do I apply modifiers? In
        what order do modifiers go?""",
    "ranked-modifier": """What bonus does each Rank give? What is a Rank 1, Rank 2 or Rank 3
        modifier? What is a Rank 4 modifier? What is a Rank 5 modifier? What does Beneficial(+)
        mean? Where is the modifier chart?""",
    "rank-table": "Where does the Rank table come from? Is the trading table the right one?",
    "bonus-placement": """Which dice get my Agony bonus? Do I choose where the bonus goes? Can I
        assign bonuses after I see the roll? What if I have more bonuses than dice? Can I use a
        bonus to fix a 1? What happens to leftover bonuses?""",
    "agony-as": """Is each point of Agony its own bonus? Is Agony one Rank or separate points? What
        if I have more than 5 Agony? Does Agony 6 or 7 do anything more? Is there a limit to the
        Agony bonus?""",
    "stacking": """Can two bonuses go on the same die? Do modifiers stack? Can both +1s go on one
        die? Can I combine or split bonuses? What is the most that I can add to one die?""",
    "add-dice": "What are Add Dice? Can a trait give me more dice to roll?",
    "relics-test": "What is a Test? Is a Test the same as a check? What is a Challenge?",
    "story-goals": """Do we get dice for finishing a quest or a mission? What is a story goal? Does
        completing an objective give Growth dice?""",
}

_POWERS = {
    "ranking-up": """What does it cost to rank up a Power? How do I upgrade my Power or make it
        stronger? Do I lose the Moonshard if I fail? Is the resource used up either way? Are the
        shards spent on a failed test? What Rank of resource do I need? Can I use Moonshards on
        Solartech? Can I use a higher Rank shard? What do I need to upgrade Ethertech or
        Solartech?""",
    "relic-powers": """How do I get a new Power? How do I use a Moon Relic? How do I learn a new
        ability from a Relic? Does the Relic’s Rank matter? What is the difference between infusing
        and integrating?""",
    "relic-on-failure": """Do I lose the Moon Relic if I fail? Does the Relic break or shatter? Can
        the GM let me keep the Relic? Is the Relic destroyed?""",
    "relic-on-pass": """Do I keep the Relic after a success? Is the Relic consumed when I pass? Can
        I reuse a Relic? What happens to the Relic when it succeeds?""",
    "found-items": """Can I keep an item that I found? How do I make loot permanent? Do I lose the
        item if I fail? Which Rank do I test for an item with two Powers? What if an item has
        several Powers? How do I attune to a weapon or gear that we picked up? Can we store an item
        for later?""",
    "different-ethos": """What if the item’s Ethos doesn’t match mine? What if it matches only one
        of my two? When do I need the extra success for Ethos? Is there a penalty for the wrong
        Ethos? The item is Valor and I am Cunning and Luck, or Flair and Discipline, what then?""",
    "bonded-companions": """How do I level up my pet? Can I upgrade a companion, a mount or a
        sidekick? Which rules does my animal use?""",
    "legendary-powers": """What is the highest Rank of Power? What happens at Rank 5? How rare are
        the strongest Powers? Is there a downside to a maxed Power?""",
    "legendary-solartech": """Can Solartech reach Rank 5? Where do I build top Rank Solartech? What
        are the labs of Helis?""",
    "legendary-ethertech": """What is the price of using Rank 5 Ethertech? Does a Rank 5 Power cause
        Stress or side effects? Who are the Archons? Does it warp reality?""",
    "power": "What is a Power? Is there magic, or psychic abilities? How many do I start with?",
    "stunt": "How many Stunts can a Power have? What is a Stunt? At what Rank do I get Stunts?",
    "ethertech": "What is Ethertech? What is the difference between Ethertech and Solartech?",
    "solartech": "What is Solartech? What is sun technology? How does it differ from Ethertech?",
    "moonshards": "What are Moonshards for? What is the money? What are moon shards or crystals?",
    "moon-relic": "What is a Moon Relic? How is a Relic different from a Moonshard?",
    "resource": """Who owns the resources? What is a resource? Who carries our loot and supplies?
        How many slots do we have? Are Moonshards shared?""",
}

_PEOPLE = {
    "relics-pc": "What does PC stand for?",
    "stress": """What is Stress? How much Stress can I take? What happens at maximum Stress? Is
        there health, or wounds?""",
    "bioform": "What is a Bioform? What are the species or races? What kind of body do I have?",
    "ethos": "What are the five Ethos? What is an Ethos? How many do I have? What are my values?",
    "motto": "What is a Motto? What is my character’s saying or belief?",
    "faction": "What is a Faction? Do I have to belong to one? How many Faction Ranks are there?",
    "cohort": "What is a Cohort? What is the party, team or crew called?",
    "cohort-cry": "What is a Rallying Cry? What is our war cry or slogan?",
    "tactic": "What is a Tactic? What are group abilities, or team combos?",
    "cohort-growth": """How do we grow as a group? How many players must contribute? Can we pool our
        dice together? How does the whole party level up? Can two of us do a Cohort test? Does
        everyone have to chip in?""",
    "cohort-surcharge": """Is it harder with a big party? What if we have 6 or 7 players? How many
        extra successes does a large group need? What about more than five members? Is there a
        penalty for a party of 8?""",
    "cohort-size": """Do absent players count toward the Cohort’s size? Does someone who gives no
        dice still count? What if a member sits out or misses the session?""",
    "cohort-agony": """Whose Agony counts in a group test? Do we add everyone’s Agony together? Does
        each player get their Agony bonus?""",
    "cohort-dice": """How many dice can each member put in? Is there a total cap on a group roll? Is
        it 1 to 3 or 2 to 5 dice each?""",
    "cohort-failure": """Who gets the die back when the group fails? Does everyone get a refund? Can
        the party retry a failed Cohort test?""",
}

_GOALS = {
    "bioform-trait": "How do I unlock a new trait? How do I get a racial or species ability?",
    "swap-motto": "How do I change my Motto? Can I rewrite it, or pick a new Motto?",
    "swap-ethos": "How do I change my Ethos? Can I switch alignment, or respec my personality?",
    "remove-agony": """How do I get rid of Agony? Can I heal, cure, reduce or recover from Agony?
        How do I lower or clear my Agony?""",
    "faction-1": "How do I join a Faction? How do I become a member of a guild, or sign up?",
    "faction-2": "How do I rank up in my Faction? How do I get promoted, or raise my standing?",
    "infuse-relic": "How do I put a Relic into my body? How do I absorb or implant a Relic?",
    "integrate-relic": "How do I put a Relic into a weapon or gear? How do I enchant an item?",
    "build-solartech": """How do I craft or invent a gadget? Can I make a Power without a Relic? Can
        I get a Power with dice alone?""",
    "power-stunt": "How do I learn a new Stunt? How do I add a trick to my Power?",
    "rallying-cry": "How do we change our Rallying Cry? Can we pick a new battle cry?",
    "cohort-tactic": "How do we learn a new Tactic? How do we unlock a team move?",
}

ASKED = _TEST | _DICE | _POWERS | _PEOPLE | _GOALS

PAGES = {
    "growth-odds": """What are my chances of passing a Growth test? How likely am I to succeed with
        4 dice? Is there a probability calculator for Growth?""",
    "growth-plan": """How many dice should I stake? What is the best strategy? Is it better to go
        all in or keep dice for a retry? What is the optimal bet?""",
    "afford": """What should I spend my dice on? Which growth is cheapest or easiest? What can I get
        with my pool?""",
    "cohort-odds": "What are the chances for our group test? How likely is the party to pass?",
    "growth-pace": """How long will it take to reach Rank 5? How many sessions until I rank up? How
        many dice a session should I give over a campaign?""",
}

FAQ = (
    "growth-test",
    "growth-pool",
    "growth-stake",
    "counting-successes",
    "botch",
    "agony",
    "reading-modifiers",
    "bonus-placement",
    "stacking",
    "growth-failure",
    "growth-retry",
    "downtime",
    "ranking-up",
    "relic-on-failure",
    "found-items",
    "cohort-growth",
)
